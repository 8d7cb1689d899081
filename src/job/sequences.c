#include "job/sequences.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/path.h"
#include "base/words.h"

typedef struct {
    FoundFile file;
    const char *stem; /* the name without its number; NULL if it has none */
    int position;
} Entry;

/* Also takes "walk (2)", as file managers number copies. */
static const char *stem_of(Arena *arena, const char *name)
{
    size_t end = strlen(name);
    end -= end && name[end - 1] == ')';
    size_t start = end;
    while (start && isdigit((uint8_t)name[start - 1])) {
        start--;
    }
    bool is_bracketed = start && name[start - 1] == '(';
    return start < end && (!name[end] || is_bracketed) ? string_slice(arena, name, start) : NULL;
}

/* Natural order would put "walk_1b" among the frames of "walk_". */
static int compare_entries(const void *a, const void *b)
{
    const Entry *p = a;
    const Entry *q = b;
    int order = word_compare_naturally(p->stem ? p->stem : p->file.relative,
                                       q->stem ? q->stem : q->file.relative);
    order = order ? order : !!p->stem - !!q->stem;
    return order ? order : p->position - q->position;
}

/* The stem without its separator, unless another sequence has that name. */
static const char *animation_name(Arena *arena, const Entry *entry, WordSet *taken)
{
    size_t length = strlen(entry->stem);
    while (length && strchr("_-. (/", entry->stem[length - 1])) {
        length--;
    }
    const char *folder = path_name(path_folder(arena, entry->file.path));
    const char *name = length                          ? string_slice(arena, entry->stem, length)
                       : folder[0] && folder[0] != '.' ? folder
                                                       : "frames";
    return word_set_add(taken, name) ? entry->file.relative : name;
}

const FoundFile *sequences_find(FoundFiles files, Plan *plan)
{
    Arena *arena = plan->arena;
    Entry *entries = ARENA_ARRAY(arena, Entry, files.count);
    bool any = false;
    for (int i = 0; i < files.count; i++) {
        const char *name = path_without_extension(arena, files.items[i].relative);
        entries[i] = (Entry){{files.items[i].path, name}, stem_of(arena, name), i};
        any |= entries[i].stem != NULL;
    }
    if (any) {
        qsort(entries, (size_t)files.count, sizeof *entries, compare_entries);
    }
    FoundFile *ordered = ARENA_ARRAY(arena, FoundFile, files.count);
    WordSet taken = {.arena = arena};
    for (int first = 0, end = 0; first < files.count; first = end) {
        const char *stem = entries[first].stem;
        do {
            ordered[end] = entries[end].file;
            end++;
        } while (stem && end < files.count && entries[end].stem &&
                 strcmp(entries[end].stem, stem) == 0);
        if (end - first > 1) {
            *ARENA_PUSH(arena, plan->animations, plan->animation_count) =
                (Animation){animation_name(arena, &entries[first], &taken), first, end - first,
                            1000.0 / STILL_DURATION, true};
        }
    }
    return ordered;
}
