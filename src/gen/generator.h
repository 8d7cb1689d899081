/* A generator turns a preset's values into a plan. It does no I/O and keeps no state. */
#pragma once

#include "param/param.h"
#include "sheet/plan.h"

typedef LIST_OF(const char *) TextList;

/* How the files that a generator's own sources name are read. */
typedef struct {
    TextList exclude;             /* patterns of paths */
    TextList layers, hide_layers; /* of Aseprite files */
    bool shows_all; /* its frames hold all their pixels again, which counts toward the limit */
} FileChoice;

typedef struct {
    const char *name;
    const char *summary; /* one line */
    const char *details; /* for help and the manual; a blank line starts a paragraph */
    const char *example; /* a short preset that renders with no other file */
    const Param *params;
    size_t values_size; /* of the struct that `params` fills */
    RampSet ramps;      /* those it may draw with; they are in the plan's palette */
    /* Where the preset chooses them: the ramps that these values need, in place of `ramps`. */
    RampSet (*choose_ramps)(const void *values);
    bool passes_seed;  /* an explicit seed goes down to its sources */
    bool shares_scale; /* its `scale` counts toward its sources' own, and does not multiply them */
    /* Whether these values ask for depths, normals or the like. The plan then starts as
     * PIXELS_DATA, and no palette applies to it or to its sources. NULL for never. */
    bool (*makes_data)(const void *values);
    bool passes_data;                               /* it makes data if its first source does */
    FileChoice (*choose_files)(const void *values); /* NULL takes the files as they are */

    /* Adds the frames and sets the model. An error starts with the key to change. `values` lives
     * as long as the plan. */
    bool (*plan)(const void *values, Plan *plan, Error *error);
    DrawFunction *draw;
} Generator;

static inline FileChoice generator_file_choice(const Generator *generator, const void *values)
{
    return generator->choose_files ? generator->choose_files(values) : (FileChoice){0};
}

/* The registry: the generators, family by family. NULL past the last. */
const Generator *generator_at(int position);

/* NULL-terminated. */
const char *const *generator_names(Arena *arena);

/* By a name as people type it, or NULL. */
const Generator *generator_find(const char *name);
