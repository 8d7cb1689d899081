/* What a scheme file holds, whether built in or the user's. */
#pragma once

#include "param/param.h"
#include "raster/scheme.h"

typedef MAP_OF(ColorList) RampColors;

typedef struct {
    ColorList colors; /* by daylight */
    bool glows;
    const char *description;
} NewRamp;

typedef MAP_OF(NewRamp) NewRamps;

typedef struct {
    const char *description;
    SchemeLighting lighting;
    NewRamps new_ramps;
    RampColors colors; /* every other key of the file */
} SchemeFile;

enum {
    NAMED_RAMPS_MAX = 1024 /* in one `colors` or `new_ramps` */
};

/* The rows of SchemeFile, but for its `colors`. */
extern const Param scheme_file_params[];

/* A RampColors, an item of one, and an item of NewRamps. */
extern const Param ramp_colors_param;
extern const Param ramp_colors_item;
extern const Param new_ramp_item;

/* By its position in scheme_names. It is read on first use, on any thread, and kept. The first
 * declares every built-in ramp. */
const SchemeFile *builtin_scheme(int position);

/* NULL-terminated. */
static inline const char *const *builtin_ramp_names(void)
{
    return builtin_scheme(0)->new_ramps.keys;
}
