#include "base/arena.h"

#include <pthread.h>
#include <stdalign.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/system_memory.h"

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define UNDER_ASAN
#endif
#endif

/* Allocations up to SHARED_MAX bytes share blocks. Under ASan none does, so that it sees an
 * overrun of each. Blocks double from the first size to the last: small jobs touch few pages. */
#if defined(UNDER_ASAN) || defined(__SANITIZE_ADDRESS__)
enum {
    SHARED_MAX = 0
};
#else
enum {
    SHARED_MAX = 16 << 10
};
#endif
enum {
    FIRST_BLOCK = 16 << 10,
    LAST_BLOCK = 1 << 20,
    FIRST_CAPACITY = 4
};

typedef struct Block {
    struct Block *next;
    alignas(max_align_t) uint8_t bytes[];
} Block;

struct Arena {
    pthread_mutex_t lock;
    Block *full; /* every block but `open` */
    Block *open;
    size_t used, capacity; /* of `open` */
};

static void (*on_failure)(void) = abort;

void memory_on_failure(void (*end_process)(void))
{
    on_failure = end_process;
}

void *memory_required(void *memory)
{
    while (!memory) {
        on_failure();
    }
    return memory;
}

Arena *arena_new(void)
{
    Arena *arena = memory_required(calloc(1, sizeof *arena));
    pthread_mutex_init(&arena->lock, NULL);
    return arena;
}

void arena_reset(Arena *arena)
{
    while (arena->full) {
        Block *block = arena->full;
        arena->full = block->next;
        free(block);
    }
    arena->used = 0;
}

void arena_free(Arena *arena)
{
    if (arena) {
        arena_reset(arena);
        free(arena->open);
        pthread_mutex_destroy(&arena->lock);
        free(arena);
    }
}

static void retire(Arena *arena, Block *block)
{
    block->next = arena->full;
    arena->full = block;
}

static void *alloc_alone(Arena *arena, size_t bytes)
{
    Block *block = memory_required(calloc(1, sizeof(Block) + bytes));
    system_expect_use(block->bytes, bytes);
    pthread_mutex_lock(&arena->lock);
    retire(arena, block);
    pthread_mutex_unlock(&arena->lock);
    return block->bytes;
}

static void *alloc_shared(Arena *arena, size_t bytes)
{
    size_t step = (bytes + alignof(max_align_t) - 1) / alignof(max_align_t) * alignof(max_align_t);
    pthread_mutex_lock(&arena->lock);
    if (!arena->open || arena->used + step > arena->capacity) {
        if (arena->open) {
            retire(arena, arena->open);
        }
        if (arena->capacity < LAST_BLOCK) {
            arena->capacity = arena->capacity ? 2 * arena->capacity : FIRST_BLOCK;
        }
        arena->open = memory_required(malloc(sizeof(Block) + arena->capacity));
        arena->used = 0;
    }
    uint8_t *memory = arena->open->bytes + arena->used;
    arena->used += step;
    pthread_mutex_unlock(&arena->lock);
    return memset(memory, 0, bytes);
}

void *arena_alloc(Arena *arena, size_t count, size_t size)
{
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > PTRDIFF_MAX) {
        return memory_required(NULL);
    }
    return bytes > SHARED_MAX ? alloc_alone(arena, bytes) : alloc_shared(arena, bytes);
}

void *arena_copy(Arena *arena, const void *items, size_t count, size_t size)
{
    void *copy = arena_alloc(arena, count, size);
    return count ? memcpy(copy, items, count * size) : copy;
}

void *arena_grow(Arena *arena, void *items, size_t count, size_t size)
{
    if (!items || count == 0) {
        return arena_alloc(arena, FIRST_CAPACITY, size);
    }
    if (count < FIRST_CAPACITY || (count & (count - 1)) != 0) {
        return items;
    }
    return memcpy(arena_alloc(arena, 2 * count, size), items, count * size);
}
