/* What shines in a sky: a sun or a moon, its halo, and stars. */
#pragma once

#include "base/random.h"
#include "raster/canvas.h"

typedef struct {
    Point centre;
    double radius;  /* of the disc, in pixels */
    double reach;   /* past the disc */
    double level;   /* among the bands, at the disc's edge: band n starts at n - 0.5 */
    double lowness; /* from 0 to 1: a low body's glow spreads along the horizon */
    double dither;  /* the share of each ring that is blended */
    bool lined;     /* it blends with level lines, not a check */
    Ink first_band;
} Halo;

/* Lightens row `y` of a sky, which holds only the band `darkest` and the next. */
void halo_draw_row(const Halo *halo, const Canvas *sky, int y, int darkest);

Canvas orb_sun(Arena *arena, int size);

/* `fullness` is the share of the disc that is lit, from the upper left. The rest is clear. */
Canvas orb_moon(Arena *arena, int size, double fullness);

typedef struct {
    int x, y;
    int glow; /* its usual brightness, from 0 */
    bool twinkles;
    double phase;
} Star;

typedef struct {
    Star *items;
    int count;
} Stars;

typedef struct {
    int width, height;
    double density; /* 0 to 1 */
    Point glare;    /* the centre of a disc in which no star shows */
    double glare_radius;
} StarField;

/* There are none if the glare leaves no room. The first is always a bright one that twinkles. */
Stars stars_scatter(Arena *arena, Stream stream, StarField field);

/* Draws over a sky that is already on the canvas. */
void stars_draw(Stars stars, double phase, const Canvas *canvas);
