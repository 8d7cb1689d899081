#include "base/notes.h"

#include <pthread.h>
#include <stdlib.h>

#include "base/words.h"

enum {
    PATHS_NAMED_MAX = 8
};

struct Notes {
    pthread_mutex_t lock;
    WordSet set;
};

Notes *notes_new(Arena *arena)
{
    Notes *notes = ARENA_NEW(arena, Notes);
    *notes = (Notes){PTHREAD_MUTEX_INITIALIZER, {.arena = arena}};
    return notes;
}

void notes_add(Notes *notes, const char *note)
{
    if (notes) {
        pthread_mutex_lock(&notes->lock);
        if (!word_set_has(&notes->set, note)) {
            word_set_add(&notes->set, string_copy(notes->set.arena, note));
        }
        pthread_mutex_unlock(&notes->lock);
    }
}

void notes_add_paths(Notes *notes, const char *const *paths, int count, const char *rest)
{
    if (!notes || !count) {
        return;
    }
    Arena *scratch = arena_new();
    Text note = text_new(scratch);
    for (int i = 0; i < count && i < PATHS_NAMED_MAX; i++) {
        text_printf(&note, "%s%s", i ? ", " : "", paths[i]);
    }
    if (count > PATHS_NAMED_MAX) {
        text_printf(&note, " and %d more", count - PATHS_NAMED_MAX);
    }
    text_add(&note, rest);
    notes_add(notes, note.chars);
    arena_free(scratch);
}

static int compare_notes(const void *a, const void *b)
{
    return word_compare_naturally(*(const char *const *)a, *(const char *const *)b);
}

const char *const *notes_sorted(Notes *notes)
{
    const WordSet *set = &notes->set;
    const char **sorted = ARENA_ARRAY(set->arena, const char *, set->count + 1);
    for (size_t slot = 0, count = 0; slot < set->capacity; slot++) {
        if (set->slots[slot]) {
            sorted[count++] = set->slots[slot];
        }
    }
    qsort(sorted, set->count, sizeof *sorted, compare_notes);
    return sorted;
}
