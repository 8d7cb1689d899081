#include "cli/tweak.h"

static int find_open(const Tweak *tweak, const char *path)
{
    for (int i = 0; i < tweak->open.count; i++) {
        if (strcmp(tweak->open.items[i], path) == 0) {
            return i;
        }
    }
    return -1;
}

bool tweak_is_open(const Tweak *tweak, const char *path)
{
    return find_open(tweak, path) >= 0;
}

void tweak_set_open(Tweak *tweak, const char *path, bool open)
{
    Arena *arena = tweak->draft.invocation->arena;
    int at = find_open(tweak, path);
    if (at >= 0 && !open) {
        tweak->open.items[at] = "";
    } else if (at < 0 && open) {
        *ARENA_PUSH(arena, tweak->open.items, tweak->open.count) = string_copy(arena, path);
    }
}

/* 0 for the key itself, and more the less surely it is what was typed; -1 if it is not. */
static int search_rank(const Key *key, const char *typed, Arena *arena)
{
    const char *wanted = string_slice(arena, typed, strcspn(typed, "="));
    return word_equal(key->path, wanted)                               ? 0
           : word_equal(key->name, wanted)                             ? 1
           : word_holds(key->path, wanted)                             ? 2
           : key->help && word_holds(key->help, wanted) && !key->depth ? 3
                                                                       : -1;
}

enum {
    RANKS = 4
};

void tweak_list_rows(Tweak *tweak)
{
    Keys all = tweak->mode == MODE_BROWSE ? tweak->builtins : tweak->draft.keys;
    bool searches = tweak->prompt == PROMPT_SEARCH && tweak->typed.length;
    arena_reset(tweak->row_arena);
    Keys rows = {ARENA_ARRAY(tweak->row_arena, Key, all.count + 1), 0};
    for (int rank = 0; searches && rank < RANKS; rank++) {
        for (int i = 0; i < all.count; i++) {
            if (search_rank(&all.items[i], tweak->typed.chars, tweak->row_arena) == rank) {
                Key *row = &rows.items[rows.count++];
                *row = all.items[i];
                row->name = row->path;
                row->depth = 0;
            }
        }
    }
    for (int i = 0, deepest = 0; !searches && i < all.count; i++) {
        const Key *key = &all.items[i];
        if (key->depth <= deepest) {
            rows.items[rows.count++] = *key;
            deepest = key->depth + (key->has_keys && tweak_is_open(tweak, key->path));
        }
    }
    tweak->rows = rows;
    int at = keys_find(rows, tweak->chosen);
    tweak_move_to(tweak, at >= 0 ? at : tweak->cursor);
}

void tweak_move_to(Tweak *tweak, int row)
{
    int height = tweak_list_height(tweak);
    tweak->cursor = clamp_int(row, 0, max_int(0, tweak->rows.count - 1));
    int context = height / 4; /* rows that stay in view on each side of the cursor */
    int top = clamp_int(tweak->top, tweak->cursor + context - height + 1, tweak->cursor - context);
    tweak->top = clamp_int(top, 0, max_int(0, tweak->rows.count - height));
    if (tweak_row(tweak) && strcmp(tweak->chosen, tweak_row(tweak)->path) != 0) {
        tweak->chosen = string_copy(tweak->draft.invocation->arena, tweak_row(tweak)->path);
        tweak->refused = NULL;
    }
}

void tweak_reveal(Tweak *tweak, const char *path)
{
    Arena *arena = tweak->draft.invocation->arena;
    for (const char *dot = strchr(path, '.'); dot; dot = strchr(dot + 1, '.')) {
        tweak_set_open(tweak, string_slice(arena, path, (size_t)(dot - path)), true);
    }
    tweak->chosen = string_copy(arena, path);
    tweak->refused = NULL;
}

const Key *tweak_row(const Tweak *tweak)
{
    return tweak->rows.count ? &tweak->rows.items[tweak->cursor] : NULL;
}
