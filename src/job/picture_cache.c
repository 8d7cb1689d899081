#include "job/picture_cache.h"

#include <pthread.h>

#include "base/words.h"

/* What is kept stays to the end, so these bound the memory of a batch of any length. */
enum {
    KEPT_SOURCES_MAX = 64,
    KEPT_PIXELS_MAX = 1 << 23
};

typedef struct {
    const char *key;
    const Plan *_Atomic plan; /* NULL until it is decoded, and for good if that fails */
    const char *const *notes;
    int64_t pixels;
} KeptPictures;

struct PictureCache {
    Arena *arena;
    pthread_mutex_t lock;
    WordSet seen; /* the paths of the sources so far */
    KeptPictures kept[KEPT_SOURCES_MAX];
    int count;
    atomic_llong pixels; /* of those */
};

PictureCache *picture_cache_new(void)
{
    Arena *arena = arena_new();
    PictureCache *cache = ARENA_NEW(arena, PictureCache);
    cache->arena = cache->seen.arena = arena;
    pthread_mutex_init(&cache->lock, NULL);
    return cache;
}

void picture_cache_free(PictureCache *cache)
{
    pthread_mutex_destroy(&cache->lock);
    arena_free(cache->arena);
}

/* Most sources are named once, and are not worth keeping. */
static bool was_seen(PictureCache *cache, const char *path)
{
    pthread_mutex_lock(&cache->lock);
    bool seen = word_set_has(&cache->seen, path);
    if (!seen) {
        word_set_add(&cache->seen, string_copy(cache->arena, path));
    }
    pthread_mutex_unlock(&cache->lock);
    return seen;
}

static void add_words(Text *key, const char *const *words, int count)
{
    for (int i = 0; i < count; i++) {
        text_add_json(key, words[i]);
    }
    text_add_char(key, ';');
}

/* All that pictures_plan() makes a plan from. */
static const char *key_of(const SourceSpec *source, const FileChoice *choice, Arena *arena)
{
    Text key = text_new(arena);
    text_printf(&key, "%zu:%s", strlen(source->path), source->path);
    for (int i = 0; i < source->files.count; i++) {
        const FoundFile *file = &source->files.items[i];
        text_printf(&key, "%zu,%zu:%s", strlen(file->path), strlen(file->relative), file->path);
    }
    add_words(&key, choice->layers.items, choice->layers.count);
    add_words(&key, choice->hide_layers.items, choice->hide_layers.count);
    return key.chars;
}

/* NULL when there is no room for another. `*is_new` tells the caller to decode it. */
static KeptPictures *find_or_add(PictureCache *cache, const char *key, bool *is_new)
{
    pthread_mutex_lock(&cache->lock);
    int at = 0;
    while (at < cache->count && strcmp(cache->kept[at].key, key) != 0) {
        at++;
    }
    *is_new = at == cache->count && at < KEPT_SOURCES_MAX;
    if (*is_new) {
        cache->kept[cache->count++].key = string_copy(cache->arena, key);
    }
    pthread_mutex_unlock(&cache->lock);
    return at < KEPT_SOURCES_MAX ? &cache->kept[at] : NULL;
}

static void decode(PictureCache *cache, KeptPictures *kept, const SourceSpec *source,
                   const FileChoice *choice, Pool *pool)
{
    kept->pixels = pictures_pixels(source->files);
    if (atomic_fetch_add(&cache->pixels, kept->pixels) + kept->pixels > KEPT_PIXELS_MAX) {
        cache->pixels -= kept->pixels;
        return;
    }
    Plan *plan = ARENA_NEW(cache->arena, Plan);
    plan->arena = cache->arena;
    plan->pool = pool;
    plan->notes = notes_new(cache->arena);
    atomic_llong pixels = 0;
    Error ignored; /* each preset reports it, when it decodes for itself */
    if (pictures_plan(source, choice, &pixels, plan, &ignored)) {
        kept->pixels = pixels;
        kept->notes = notes_sorted(plan->notes);
        kept->plan = plan;
    }
}

bool picture_cache_plan(PictureCache *cache, const SourceSpec *source, const FileChoice *choice,
                        atomic_llong *pixels, Plan *plan, Error *error)
{
    bool is_new = false;
    KeptPictures *kept = cache && was_seen(cache, source->path)
                             ? find_or_add(cache, key_of(source, choice, plan->arena), &is_new)
                             : NULL;
    if (kept && is_new) {
        decode(cache, kept, source, choice, plan->pool);
    }
    /* No thread waits for another's decoding. Near the limit, pictures_plan() does the judging. */
    const Plan *shared = kept ? kept->plan : NULL;
    if (!shared || *pixels + 2 * kept->pixels >= SHEET_PIXELS_MAX) {
        return pictures_plan(source, choice, pixels, plan, error);
    }
    *pixels += kept->pixels;
    Plan own = *plan;
    *plan = *shared;
    plan->arena = own.arena;
    plan->pool = own.pool;
    plan->notes = own.notes;
    for (const char *const *note = kept->notes; *note; note++) {
        notes_add(plan->notes, *note);
    }
    return true;
}
