#include "base/pool.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

#include "base/maths.h"
#include "base/system.h"

enum {
    BAND_PIXELS = 1 << 16, /* smaller bands spend their gain on waking a thread */
    STACK_BYTES = 1 << 20, /* far below the default, so that many threads fit under ulimit -v */
};

typedef struct Loop {
    struct Loop *older;
    Task *task;
    void *context;
    int count;
    atomic_int next;
    int helpers; /* threads inside the loop besides its caller */
} Loop;

struct Pool {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    Loop *newest;
    bool closing;
    int started, wanted;
    pthread_t threads[];
};

static void run_tasks(Pool *pool, Loop *loop)
{
    Workspace work = {arena_new(), pool};
    for (int index; (index = atomic_fetch_add(&loop->next, 1)) < loop->count;) {
        loop->task(loop->context, index, &work);
        arena_reset(work.scratch);
    }
    arena_free(work.scratch);
}

/* Works on the oldest unfinished loop that is newer than `own`, or else sleeps until something
 * changes. Leaving older loops alone keeps a caller from starting a second preset in the middle
 * of its first. The lock is held on entry and on return. */
static void help_or_wait(Pool *pool, const Loop *own)
{
    Loop *chosen = NULL;
    for (Loop *loop = pool->newest; loop != own; loop = loop->older) {
        chosen = atomic_load(&loop->next) < loop->count ? loop : chosen;
    }
    if (!chosen) {
        pthread_cond_wait(&pool->changed, &pool->lock);
        return;
    }
    chosen->helpers++;
    pthread_mutex_unlock(&pool->lock);
    run_tasks(pool, chosen);
    pthread_mutex_lock(&pool->lock);
    chosen->helpers--;
    pthread_cond_broadcast(&pool->changed);
}

static void *serve(void *context)
{
    Pool *pool = context;
    pthread_mutex_lock(&pool->lock);
    while (!pool->closing) {
        help_or_wait(pool, NULL);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

static void start_threads(Pool *pool, int useful)
{
    while (pool->started < min_int(useful, pool->wanted)) {
        pthread_attr_t attributes;
        pthread_attr_init(&attributes);
        pthread_attr_setstacksize(&attributes, STACK_BYTES);
        system_place_thread(&attributes, pool->wanted);
        if (pthread_create(&pool->threads[pool->started], &attributes, serve, pool) == 0) {
            pool->started++;
        } else {
            pool->wanted = pool->started; /* the work gets done with fewer */
        }
        pthread_attr_destroy(&attributes);
    }
}

Pool *pool_new(int threads)
{
    if (threads <= 1) {
        return NULL;
    }
    Pool *pool = memory_required(calloc(1, sizeof *pool + (size_t)threads * sizeof(pthread_t)));
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->changed, NULL);
    pool->wanted = threads - 1;
    return pool;
}

void pool_free(Pool *pool)
{
    if (!pool) {
        return;
    }
    pthread_mutex_lock(&pool->lock);
    pool->closing = true;
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
    for (int i = 0; i < pool->started; i++) {
        pthread_join(pool->threads[i], NULL);
    }
    pthread_cond_destroy(&pool->changed);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

void parallel_for(Pool *pool, int count, Task *task, void *context)
{
    Loop loop = {.task = task, .context = context, .count = count};
    if (!pool || count <= 1) {
        run_tasks(pool, &loop);
        return;
    }
    pthread_mutex_lock(&pool->lock);
    loop.older = pool->newest;
    pool->newest = &loop;
    start_threads(pool, pool->started + count - 1);
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->lock);

    run_tasks(pool, &loop);

    pthread_mutex_lock(&pool->lock);
    while (loop.helpers > 0) {
        help_or_wait(pool, &loop);
    }
    Loop **link = &pool->newest;
    while (*link != &loop) {
        link = &(*link)->older;
    }
    *link = loop.older;
    pthread_mutex_unlock(&pool->lock);
}

typedef struct {
    FallibleTask *task;
    void *context;
    pthread_mutex_t lock;
    atomic_int failed; /* the lowest index so far */
    Error *error;
} Attempts;

static void run_attempt(void *context, int index, const Workspace *work)
{
    Attempts *attempts = context;
    Error error;
    if (index > attempts->failed || attempts->task(attempts->context, index, work, &error)) {
        return;
    }
    pthread_mutex_lock(&attempts->lock);
    if (index < attempts->failed) {
        attempts->failed = index;
        *attempts->error = error;
    }
    pthread_mutex_unlock(&attempts->lock);
}

bool parallel_try(Pool *pool, int count, FallibleTask *task, void *context, Error *error)
{
    Attempts attempts = {task, context, PTHREAD_MUTEX_INITIALIZER, count, error};
    parallel_for(pool, count, run_attempt, &attempts);
    return attempts.failed == count;
}

typedef struct {
    RowsTask *task;
    void *context;
    int height, band;
} Bands;

static void run_band(void *context, int index, const Workspace *work)
{
    const Bands *bands = context;
    int top = index * bands->band;
    bands->task(bands->context, top, min_int(top + bands->band, bands->height), work);
}

void parallel_rows(Pool *pool, int width, int height, RowsTask *task, void *context)
{
    Bands bands = {task, context, height, divide_up(BAND_PIXELS, max_int(width, 1))};
    parallel_for(pool, divide_up(height, bands.band), run_band, &bands);
}
