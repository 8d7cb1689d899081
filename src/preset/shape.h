/* What the tables say that a tree may hold. Both editing and binding read trees through this. */
#pragma once

#include "gen/generator.h"
#include "preset/loader.h"

/* Where a value stands, for messages. */
typedef struct KeyPath {
    const struct KeyPath *parent;
    const char *key; /* NULL in a list */
    int position;
} KeyPath;

/* As in "layers.0.source": the keys below `root`, which is NULL for the top. */
const char *key_path_text(Arena *arena, const KeyPath *path, const KeyPath *root);

/* Puts the node's file and the path in front of the error's message. Always false. */
bool shape_fail_at(Arena *arena, const Node *node, const KeyPath *path, Error *error);

/* The error for a value that `param` does not allow. Always false. */
bool shape_refuse(Arena *arena, const Param *param, const Node *node, const KeyPath *path,
                  Error *error);

/* Finds `key` in a NULL-terminated list of tables, or fails with the nearest name. */
bool shape_find_key(Arena *arena, const Param *const *tables, const char *key, const Param **param,
                    Error *error);

bool shape_find_generator(Arena *arena, const Node *object, const Generator **generator,
                          Error *error);

/* The default of `param` in a preset of `generator`, `depth` sources down; NULL if it has none. */
bool shape_default(Loader *loader, const Param *param, const Generator *generator, int depth,
                   const Node **node, Error *error);

/* Undoes the short forms: one item or "a,b" for a list, and the first field for an object. */
const Node *shape_expand(Arena *arena, const Param *param, const Node *node);

/* An expanded object, laid over the one of `param`'s library that it names, if any. */
const Node *shape_inherit(Arena *arena, const Param *param, const Node *node);

/* The further keys that an expanded object has by its tag, or NULL if it has none. */
const Param *shape_variant(const Param *param, const Node *node);
