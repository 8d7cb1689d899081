/* A preset with every key bound to a value. */
#pragma once

#include "base/file.h"
#include "gen/generator.h"
#include "preset/node.h"
#include "sheet/options.h"

typedef MAP_OF(ColorList) RampColors;

typedef struct {
    int builtin;       /* the scheme itself, or what the file starts from */
    const char *file;  /* NULL for a built-in */
    RampColors colors; /* the file's */
} SchemeChoice;

typedef struct {
    const char *file; /* either this */
    ColorList colors; /* or these, or neither */
} PaletteChoice;

/* The keys that every generator has. */
typedef struct {
    const char *name;
    const char *description;
    int format;
    uint32_t seed;
    SchemeChoice scheme;
    RampColors colors;
    PaletteChoice palette;
    int scale;
    SheetOptions sheet;
    LIST_OF(int) export; /* positions in exporter_names */
} Common;

/* A key that passes down to sources, and the depth of the preset that was given it. */
typedef struct {
    const Node *node;
    int depth;
} Heirloom;

typedef struct {
    Heirloom scheme, seed, colors;
} Heritage;

/* Whether the preset that passes a key down also wrote the source's `own` in place, and so meant
 * it. */
static inline bool is_in_place(const Node *own, Heirloom heirloom)
{
    return own && own->origin->depth <= heirloom.depth;
}

typedef struct Preset {
    const Generator *generator;
    Common common;
    void *values;     /* the generator's */
    Source **sources; /* every one within `values` */
    int source_count;
    const char *stem;    /* the name before `vary` added to it */
    const Node *written; /* its flattened object, before it inherited anything */
    Heritage heritage;   /* what its parents passed down */
} Preset;

/* What a source is: a preset, or else PNG files. */
typedef struct SourceSpec {
    const char *key; /* as in "layers.0.source" */
    Preset *preset;
    const char *path; /* of the file, the folder or the glob */
    FoundFiles files;
} SourceSpec;

/* The rows of Common. */
extern const Param common_params[];

/* `generator`, `extends`, `vary` and `$schema`, which shape the tree and are bound to no field. */
extern const Param header_params[];

/* The list that a palette written in place is, and the ramps of a scheme file. */
extern const Param palette_colors_param;
extern const Param ramp_colors_param;

/* The scheme with the file's and the preset's own ramps applied. */
void preset_scheme(const Preset *preset, Scheme *scheme);
