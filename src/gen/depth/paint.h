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

/* The paint of an imported colour. The plan turns RGBA once its shades outgrow the palette. */
bool paints_add(Paints *paints, Color color, Paint *paint, Error *error);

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

static inline bool picture_is_inner(const Picture *picture, int x, int y)
{
    return picture_at(picture, x, y) && picture_at(picture, x - 1, y) &&
           picture_at(picture, x + 1, y) && picture_at(picture, x, y - 1) &&
           picture_at(picture, x, y + 1);
}

/* Draws a frame of `source`, whose pixels must be colours, in paints. */
bool paints_import(Paints *paints, const Plan *source, int frame, Picture *picture, Error *error);

static inline Color paint_color(const Paints *paints, Paint paint, int shade)
{
    return paints->swatches[paint].colors[swatch_position(shade)];
}

/* Sets a pixel inside a canvas of either form. */
static inline void paint_put(const Paints *paints, const Canvas *canvas, int x, int y, Paint paint,
                             int shade)
{
    if (canvas->depth == CANVAS_RGBA) {
        canvas_rgba_row(canvas, y)[x] = paint_color(paints, paint, shade);
    } else {
        canvas_row(canvas, y)[x] = paints->swatches[paint].slots[swatch_position(shade)];
    }
}
