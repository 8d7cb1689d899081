/* A JSON tree whose nodes remember where they were written. Trees never change: an edit copies
 * the path to the changed node and shares the rest. */
#pragma once

#include "base/file.h"

/* One reading of a file or a built-in preset, or the command line. */
typedef struct Origin {
    const char *label;  /* for messages */
    const char *folder; /* what its paths are relative to; NULL for a built-in */
    FileStatus file;
    const struct Origin *parent;    /* what asked for it to be read */
    const struct Origin *picked_in; /* for a value that `pick` chose: where that was written */
    int level;                      /* a lower level overrides a higher; the top preset's is 0 */
    int depth;                      /* how deep among sources it was read; the top preset's is 0 */
} Origin;

enum {
    LEVEL_VARY = -2,
    LEVEL_SET = -1,
    LEVEL_DEFAULT = 1000
};

/* Of what was typed on the command line. */
extern const Origin set_origin;

typedef enum {
    NODE_NULL,
    NODE_LITERAL,
    NODE_STRING,
    NODE_LIST,
    NODE_OBJECT
} NodeKind;

typedef struct {
    const char *key; /* NULL in a list */
    uint32_t hash;   /* word_hash() of the key */
    const struct Node *value;
} Member;

typedef struct Node {
    NodeKind kind;
    int count;
    const char *text; /* of a string, or of a literal: a number, true or false */
    const Member *members;
    const Origin *origin;
    const struct Node *under; /* the string that this object was merged over, if any */
    bool is_legend;           /* its keys are characters, so "r" is not "R" */
} Node;

static inline bool node_is_scalar(const Node *node)
{
    return node->kind == NODE_LITERAL || node->kind == NODE_STRING;
}

/* False for NULL and for null. */
static inline bool node_is_given(const Node *node)
{
    return node && node->kind != NODE_NULL;
}

/* Whether the object under `key` is a legend. */
bool node_key_is_legend(const char *key);

/* `text` is for a string or a literal. */
const Node *node_new(Arena *arena, NodeKind kind, const char *text, const Origin *origin);

/* The member of an object by a key as people type it, or NULL. `object` may be NULL. */
const Node *node_get(const Node *object, const char *key);

/* A copy in which `key` holds `value`, or is gone if `value` is NULL. */
const Node *node_with(Arena *arena, const Node *object, const char *key, const Node *value);

/* A copy of a list with one item replaced, or added when `position` is its length. */
const Node *node_with_item(Arena *arena, const Node *list, int position, const Node *value);

/* A list itself, or anything else as a list of one. */
const Node *node_as_list(Arena *arena, const Node *node);

/* Objects merge, and anything else in `over` replaces. `base` may be NULL. */
const Node *node_merge(Arena *arena, const Node *base, const Node *over);

/* The preset `base` without the entries of its `pick` for keys that `over` gives a value. */
const Node *node_drop_picks_under(Arena *arena, const Node *base, const Node *over);

/* As node_merge(), inside a preset, where a source that names another generator or parent replaces.
 */
const Node *node_merge_member(Arena *arena, const Node *base, const Node *over);

/* A deep copy with another origin. Adds the nodes it makes to `*count`. */
const Node *node_stamp(Arena *arena, const Node *node, const Origin *origin, int64_t *count);

/* A string's comma-separated parts, as a list. */
const Node *node_split(Arena *arena, const Node *string);

/* For messages: a scalar as written, or "a list" and the like. */
const char *node_describe(Arena *arena, const Node *node);
