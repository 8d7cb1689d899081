/* Changing colours one by one, in either form of plan. A step of a ramp stays one, so that later
 * filters and layers can still move along it. */
#pragma once

#include "param/param.h"
#include "sheet/plan.h"

/* What a slot of a palette holds. */
typedef struct {
    Color color;
    const Scheme *scheme;
    Ink ink; /* INK_CLEAR for a colour of no ramp */
} PaletteEntry;

PaletteEntry entry_in(const Palette *palette, int slot);
PaletteEntry entry_of_ink(const Scheme *scheme, Ink ink);

/* Lighter by `steps` of its ramp, or darker when negative. Alpha is kept. */
PaletteEntry entry_shade(PaletteEntry entry, int steps);

/* The slot for an entry. If none is free, the plan turns RGBA. */
uint8_t entry_add(Plan *plan, PaletteEntry entry);

/* The keys with which a filter names one colour: `color`, or `ramp` and `shade`. */
#define PARAMS_OF_COLOR(Struct, color_help)                                                        \
    {PARAM_COLOR(Struct, color), .fallback = "none", .help = (color_help)},                        \
        {PARAM_RAMP(Struct, ramp), .fallback = "none",                                             \
         .help = "A ramp in place of `color`, so that it follows the scheme."},                    \
    {                                                                                              \
        PARAM_INT(Struct, shade, 0, RAMP_STEPS_MAX - 1),                                           \
            .fallback = "auto", .help = "The step of that ramp, from 0 for the darkest."           \
    }

/* Reads those keys. With none of them, `entry` stays as it is. `usual_share` is how far up its ramp
 * an auto shade lies, from 0 to 1. */
bool entry_choose(const Scheme *scheme, Color color, Ramp ramp, int shade, double usual_share,
                  PaletteEntry *entry, Error *error);

/* Never asked about a clear pixel. In an RGBA plan it is given colours of no ramp. */
typedef PaletteEntry ColorFunction(const void *context, PaletteEntry entry);

typedef struct {
    ColorFunction *function;
    const void *context;
    uint8_t slots[INK_COUNT]; /* in an indexed plan, what each of the source's becomes */
} ColorMap;

/* For a map that only some pixels take. Its colours join the plan's, which turns RGBA if they do
 * not fit. Data is left alone. */
ColorMap colormap_add(Plan *plan, const Plan *source, ColorFunction *function, const void *context);

/* Applies such a map to the part of `canvas` within `rect`. */
void colormap_apply(const ColorMap *map, const Canvas *canvas, Rect rect);

/* The whole of a filter that changes every pixel by `function`, and its drawing. */
bool colormap_plan(Plan *plan, const Plan *source, ColorFunction *function, const void *context,
                   Error *error);
DrawFunction colormap_draw;
