/* A preset with every key bound to a value. */
#pragma once

#include "base/file.h"
#include "filter/filter.h"
#include "gen/generator.h"
#include "preset/node.h"
#include "preset/scheme_file.h"
#include "sheet/options.h"

typedef struct {
    int builtin;      /* the scheme itself, or what the file starts from */
    const char *path; /* NULL for a built-in */
    SchemeFile file;  /* with the files that it extends merged in */
} SchemeChoice;

typedef struct {
    const char *file; /* either this */
    ColorList colors; /* or these, or neither */
    const char *name; /* of the built-in that `colors` are, or NULL */
} PaletteChoice;

/* The keys that every generator has. */
typedef struct {
    const char *name;
    const char *description;
    int format;
    uint32_t seed;
    SchemeChoice scheme;
    NewRamps new_ramps;
    RampColors colors;
    FilterList filters;
    PaletteChoice palette;
    bool solid;
    int scale;
    SheetOptions sheet;
    LIST_OF(int) export; /* positions in exporter_names */
} Common;

/* A key that passes down to sources, and the depth of the preset that was given it. */
typedef struct {
    const Node *node;
    int depth;
} Inherited;

typedef struct {
    Inherited scheme, seed, new_ramps, colors;
} Inheritance;

/* Whether the preset that passes a key down also wrote the source's `own` in place, and so meant
 * it. */
static inline bool is_in_place(const Node *own, Inherited inherited)
{
    return own && own->origin->depth <= inherited.depth;
}

typedef struct Preset {
    const Generator *generator;
    Common common;
    void *values;     /* the generator's */
    Source **sources; /* every one within `values`, in order, and with no plans */
    int source_count;
    const char *stem;        /* the name before `vary` added to it */
    const Node *written;     /* its flattened object, before it inherited anything */
    Inheritance inheritance; /* what its parents passed down */
    /* The scheme that it names itself, where another takes its place. Its new ramps remain. */
    SchemeChoice replaced_scheme;
    const char *spare_ramps[SPARE_RAMP_COUNT + 1]; /* the names that took them, then NULL */
    bool picks;                                    /* the seed chose some of its keys or parents */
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

/* `generator`, `extends`, `vary`, `pick` and `$schema`, which shape the tree and are bound to no
 * field. */
extern const Param header_params[];

/* The list that a palette written in place is. */
extern const Param palette_colors_param;

/* The colours of the ramps that C names, and of those that the preset's keys do. */
void preset_scheme(const Preset *preset, Scheme *scheme);

/* The same with the ramp `name`, which the preset must have, in place of those of its keys. */
Ramp preset_scheme_with(const Preset *preset, const char *name, Scheme *scheme);

/* As param_format(), for a key of this preset, which knows the names of its spare ramps. */
const char *preset_format(Arena *arena, const Preset *preset, const Param *param,
                          const void *field);

/* Whether the preset may name this ramp, and all that it may, NULL-terminated. */
bool preset_has_ramp(const Preset *preset, const char *name);
const char *const *preset_ramp_names(Arena *arena, const Preset *preset);
