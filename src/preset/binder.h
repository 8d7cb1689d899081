/* What the files that bind a preset share. */
#pragma once

#include "preset/preset.h"
#include "preset/shape.h"

typedef struct {
    Loader *loader;
    Arena *arena;
    Error *error;
    int *uses;          /* of sources, in the whole sheet */
    const char *suffix; /* of the sheet's name */
    int depth;
    Inheritance inheritance; /* what this preset's sources inherit */
    Preset *preset;
    const KeyPath *root; /* where that preset stands */
} Binder;

/* Both are always false; see shape.h. */
static inline bool bind_fail_at(const Binder *binder, const Node *node, const KeyPath *path)
{
    return shape_fail_at(binder->arena, node, path, binder->error);
}

static inline bool bind_refuse(const Binder *binder, const Param *param, const Node *node,
                               const KeyPath *path)
{
    return shape_refuse(binder->arena, param, node, path, binder->error);
}

bool bind_value(const Binder *binder, const Param *param, const Node *node, void *field,
                const KeyPath *path);

/* bind_colors.c */

bool bind_scheme(const Binder *binder, const Param *param, const Node *node, SchemeChoice *scheme,
                 const KeyPath *path);
bool bind_scheme_file(const Binder *binder, const Node *object, SchemeFile *file,
                      const KeyPath *path);
bool bind_palette(const Binder *binder, const Param *param, const Node *node,
                  PaletteChoice *palette, const KeyPath *path);

/* Gives a ramp that C does not name the preset's next spare Ramp. The preset's `scheme` and
 * `new_ramps` must be bound already. */
bool bind_ramp(const Binder *binder, const Param *param, const Node *node, Ramp *ramp,
               const KeyPath *path);

/* Checks the preset's `colors` and `new_ramps` once its sources, whose ramps it may colour too,
 * are bound. */
bool bind_check_ramps(const Binder *binder, const Node *object, const KeyPath *path);
