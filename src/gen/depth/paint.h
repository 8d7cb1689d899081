/* A paint is a colour together with its lighter and darker steps, so that inks and imported
 * colours are shaded alike. */
#pragma once

#include "paint/surface.h"
#include "sheet/plan.h"

/* An ink is the paint of its own number, and 0 is none. Imported colours follow. */
typedef uint16_t Paint;

typedef struct {
    Plan *plan;
    Swatch *swatches;
    int count;
    Paint *by_color; /* a hash table of the imported ones */
} Paints;

/* Starts with the inks of the plan's scheme. A `base` gives all paints but the plan's own ramps. */
Paints *paints_new(Plan *plan, const Paints *base);

/* The paint of an imported colour, which lies in a `slot` of the palette of `source` or, for 0, in
 * none. The plan turns RGBA once its shades outgrow the palette. */
bool paints_add(Paints *paints, Color color, const Plan *source, int slot, Paint *paint,
                Error *error);

typedef struct {
    int width, height;
    Paint *paints; /* row by row */
} Picture;

/* None outside the picture. */
static inline Paint picture_at(const Picture *picture, int x, int y)
{
    bool inside = (unsigned)x < (unsigned)picture->width && (unsigned)y < (unsigned)picture->height;
    return inside ? picture->paints[y * picture->width + x] : 0;
}

/* Draws frames of `source` in paints, which lie one after another in memory. Each pixel will `cost`
 * so many steps of work. NULL for an error, which names the key `source`. */
Picture *paints_import(Paints *paints, const Plan *source, Animation clip, double cost,
                       Error *error);

static inline Color paint_color(const Paints *paints, Paint paint, int shade)
{
    return paints->swatches[paint].colors[swatch_position(shade)];
}
