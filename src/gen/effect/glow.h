/* The glow sheet covers the same pixels as the plain one, so the two are trimmed and packed alike.
 * What gives light keeps its colour, and the rest is black, which adds nothing. */
#pragma once

#include "param/param.h"
#include "sheet/plan.h"

typedef enum {
    OUTPUT_BAKED,
    OUTPUT_GLOW
} GlowOutput;

#define PARAM_GLOW_OUTPUT(Struct)                                                                  \
    PARAM_CHOICE(Struct, output, ((const char *const[]){"baked", "glow", NULL})),                  \
        .fallback = "baked",                                                                       \
        .help = "`glow` is an emission map in register with the plain sheet, for an engine to "    \
                "add or bloom: what gives light keeps its colour, and the rest is black."

/* Blackens the pixels of `canvas` that are set and have no pixel in `light`, a mask of its size.
 * The canvas is RGBA. */
void glow_keep(const Canvas *canvas, const Canvas *light);
