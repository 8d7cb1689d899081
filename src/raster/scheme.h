/* A scheme gives every ink a colour. One name means one world across all generators. */
#pragma once

#include "raster/color.h"
#include "raster/ramp.h"

typedef struct {
    Color inks[INK_COUNT];
} Scheme;

/* The built-in schemes, NULL-terminated. The first is the default. */
extern const char *const scheme_names[];

const char *scheme_summary(int builtin);
void scheme_load(Scheme *scheme, int builtin);

/* Replaces a ramp with up to ramp_steps() colours, darkest first. Fewer are spread over the steps
 * with mixes between them, and a single one becomes the middle step, with shades around it. */
void scheme_set_ramp(Scheme *scheme, Ramp ramp, ColorList colors);
