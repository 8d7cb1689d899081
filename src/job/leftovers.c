#include "job/leftovers.h"

#include <pthread.h>
#include <stdlib.h>

#include "base/path.h"

typedef struct {
    FileNames names; /* sorted */
    char folder[];
} Listing;

struct Listings {
    pthread_mutex_t lock;
    WordSet folders; /* each is the `folder` of a Listing */
};

Listings *listings_new(Arena *arena)
{
    Listings *listings = ARENA_NEW(arena, Listings);
    *listings = (Listings){PTHREAD_MUTEX_INITIALIZER, {.arena = arena}};
    return listings;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static FileNames names_in(Listings *listings, const char *folder)
{
    Arena *arena = listings->folders.arena;
    pthread_mutex_lock(&listings->lock);
    if (!word_set_has(&listings->folders, folder)) {
        size_t size = strlen(folder) + 1;
        Listing *listing = arena_alloc(arena, 1, sizeof *listing + size);
        listing->names = file_list(arena, folder);
        if (listing->names.count > 1) {
            qsort(listing->names.items, (size_t)listing->names.count, sizeof(char *),
                  compare_names);
        }
        word_set_add(&listings->folders, memcpy(listing->folder, folder, size));
    }
    const char *known = word_set_find(&listings->folders, folder);
    pthread_mutex_unlock(&listings->lock);
    FileNames names;
    memcpy(&names, known - offsetof(Listing, folder), sizeof names);
    return names;
}

static int first_from(FileNames names, const char *prefix)
{
    int low = 0;
    for (int high = names.count; low < high;) {
        int middle = low + (high - low) / 2;
        if (strcmp(names.items[middle], prefix) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

typedef struct {
    Arena *arena;
    const char *folder;
    uint32_t sheet;
    WordSet written;
    Leftovers found;
} Finder;

static void consider(Finder *finder, const char *name)
{
    if (word_set_has(&finder->written, name)) {
        return;
    }
    Arena *arena = finder->arena;
    const char *path = path_join(arena, finder->folder, name);
    FileStatus status = file_own_status(path);
    FileNames inside = status.kind == FILE_FOLDER ? file_list(arena, path) : (FileNames){0};
    for (int i = 0; i < inside.count; i++) {
        consider(finder, path_join(arena, name, inside.items[i]));
    }
    Mark mark = status.kind == FILE_PLAIN ? mark_peek(path) : (Mark){0};
    Bytes bytes;
    Error ignored;
    if (status.kind == FILE_PLAIN && mark.kind != MARK_SEALED && word_ends_with(name, ".json") &&
        file_read(arena, path, MARKED_FILE_MAX, &bytes, &ignored)) {
        mark = mark_parse(bytes); /* a formatter may have sorted its keys */
    }
    if (mark.identity.sheet == finder->sheet && mark.identity.name == mark_hash(name)) {
        *ARENA_PUSH(arena, finder->found.items, finder->found.count) =
            (Leftover){name, path, status, mark};
    }
}

Leftovers leftovers_find(Listings *listings, const char *folder, const char *sheet,
                         OutputFiles written, Arena *scratch)
{
    Finder finder = {scratch, folder, mark_hash(sheet), {.arena = scratch}, {0}};
    for (int i = 0; i < written.count; i++) {
        word_set_add(&finder.written, written.items[i].name);
    }
    FileNames names = names_in(listings, folder);
    const char *prefix = string_printf(scratch, "%s.", sheet);
    for (int i = first_from(names, prefix);
         i < names.count && strncmp(names.items[i], prefix, strlen(prefix)) == 0; i++) {
        consider(&finder, names.items[i]);
    }
    if (finder.found.count > 1) {
        qsort(finder.found.items, (size_t)finder.found.count, sizeof(Leftover), compare_names);
    }
    return finder.found;
}

static const Leftover *find_named(Leftovers all, const char *name)
{
    return bsearch(&name, all.items, (size_t)all.count, sizeof(Leftover), compare_names);
}

static void keep_if_true(Leftovers all, OutputFiles fresh, uint32_t role, bool *is_true)
{
    for (int i = 0; i < fresh.count; i++) {
        const Leftover *old = find_named(all, fresh.items[i].name);
        if (old && old->mark.checksum != mark_parse(fresh.items[i].bytes).checksum) {
            return;
        }
    }
    for (int i = 0; i < fresh.count; i++) {
        const Leftover *old = find_named(all, fresh.items[i].name);
        if (old && old->mark.identity.role == role) {
            is_true[old - all.items] = true;
        }
    }
}

Leftovers leftovers_stale(Leftovers all, const Rendered *rendered, Arena *scratch)
{
    bool *is_true = ARENA_ARRAY(scratch, bool, all.count);
    uint32_t *roles = NULL;
    int role_count = 0;
    Leftovers stale = {0};
    for (int i = 0; i < all.count; i++) {
        uint32_t role = all.items[i].mark.identity.role;
        int known = 0;
        while (known < role_count && roles[known] != role) {
            known++;
        }
        if (known == role_count) {
            *ARENA_PUSH(scratch, roles, role_count) = role;
            keep_if_true(all, render_other_export(rendered, role), role, is_true);
        }
        if (!is_true[i]) {
            *ARENA_PUSH(scratch, stale.items, stale.count) = all.items[i];
        }
    }
    return stale;
}
