#include "job/sequences.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "base/words.h"

const char *sequences_stem(Arena *arena, const char *name)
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
    const Numbered *p = a;
    const Numbered *q = b;
    int order = word_compare_naturally(p->stem ? p->stem : p->name, q->stem ? q->stem : q->name);
    order = order ? order : !!p->stem - !!q->stem;
    order = order ? order : word_compare_naturally(p->name, q->name);
    return order ? order : p->position - q->position;
}

/* The stem without its separator, unless another sequence has that name. */
static const char *animation_name(Arena *arena, const Numbered *entry, WordSet *taken)
{
    size_t length = strlen(entry->stem);
    while (length && strchr("_-. (/", entry->stem[length - 1])) {
        length--;
    }
    const char *folder = path_name(path_folder(arena, entry->path));
    const char *name = length                          ? string_slice(arena, entry->stem, length)
                       : folder[0] && folder[0] != '.' ? folder
                                                       : "frames";
    return word_set_add(taken, name) ? entry->name : name;
}

void sequences_find(Numbered *items, int count, Arena *arena)
{
    WordSet taken = {.arena = arena};
    bool any = false;
    for (Numbered *item = items; item < items + count; item++) {
        item->stem = item->is_still ? sequences_stem(arena, item->name) : NULL;
        any |= item->stem != NULL;
        if (!item->is_still) {
            word_set_add(&taken, item->name);
        }
    }
    if (any) {
        qsort(items, (size_t)count, sizeof *items, compare_entries);
    }
    for (int first = 0, end = 0; first < count; first = end) {
        const char *stem = items[first].stem;
        do {
            end++;
        } while (stem && end < count && items[end].stem && strcmp(items[end].stem, stem) == 0);
        if (end - first > 1) {
            items[first].animation = animation_name(arena, &items[first], &taken);
            items[first].count = end - first;
        }
    }
}
