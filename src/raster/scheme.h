/* A scheme gives every ink of a plan a colour. One name means one world across all generators. */
#pragma once

#include "raster/color.h"
#include "raster/ramp.h"

typedef struct Scheme {
    Color inks[INK_COUNT];
    /* The colours that the ramps were declared with. They are the same in every scheme, so
     * whatever decides where pixels go judges by these. */
    Color daylight[INK_COUNT];
    /* The colours before the preset's own keys and any palette: what other sheets are drawn in. */
    Color shared[INK_COUNT];
    bool dithered[INK_COUNT]; /* a small palette shows it as a check of the steps beside it */
    const char *names[RAMP_COUNT + 1]; /* by Ramp; NULL from the first spare that is not taken */
    const struct Scheme *unmapped; /* as it was before a palette took its ramps; NULL with none */
    const struct Recolor *palette; /* which takes only the ramps that the plan draws with */
} Scheme;

/* What a scheme does to the ramps that it gives no colours of its own. */
typedef struct {
    Color color;     /* multiplies the daylight colours; clear leaves them alone */
    Color haze;      /* what the darks sink into */
    double greyness; /* 0 to 1 */
} SchemeLighting;

/* The files of presets/schemes/, NULL-terminated. The first is the default. */
extern const char *const scheme_names[];

/* Those that have names, and so colours. */
RampSet scheme_ramps(const Scheme *scheme);

/* Fills `count` steps from up to that many colours, darkest first. Fewer are spread over the steps
 * with mixes between them, and a single one becomes the middle step, with shades around it. */
void scheme_spread(ColorList colors, Color *steps, int count);

Color scheme_light(SchemeLighting lighting, Color color);
