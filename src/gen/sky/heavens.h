/* A sky's keys, and what shines in it: a sun or a moon, its halo, and stars. */
#pragma once

#include "base/random.h"
#include "raster/canvas.h"

typedef enum {
    PATTERN_DOTS,
    PATTERN_LINES
} SkyPattern;

typedef enum {
    BODY_SUN,
    BODY_LOW_SUN,
    BODY_MOON,
    BODY_NONE
} SkyBody;

typedef struct {
    int width, height;
    int bands;
    double curve, dither;
    SkyPattern pattern;
    SkyBody body;
    double position[2];
    int size;
    double halo, fullness;
    bool stars;
    double density;
    int frames;
    double fps;
} Sky;

enum {
    BANDS_MAX = 6
};

typedef struct {
    int x, y;
    int glow; /* its usual brightness, from 0 */
    bool twinkles;
    double phase;
} Star;

typedef struct {
    const Sky *sky;
    Ink first_band;
    Rect disc; /* empty when there is no body */
    Point centre;
    Canvas orb;
    double rings[BANDS_MAX][2]; /* of the halo, by band: the radii between which each blends */
    double widening;            /* of those, along the horizon */
    int ring_count, star_count;
    Star *stars;
    Canvas backdrop; /* all but the stars */
} SkyModel;

/* `behind` is the level of the sky at the body: band n starts at n - 0.5. */
void halo_add_rings(SkyModel *model, double behind);

/* Lightens row `y` of the backdrop, which holds only the band `darkest` and the next. */
void halo_draw_row(const SkyModel *model, int y, int darkest);

Canvas orb_sun(Arena *arena, int size);

/* `fullness` is the share of the disc that is lit, from the upper left. The rest is clear. */
Canvas orb_moon(Arena *arena, int size, double fullness);

/* There are none if the body leaves no room. The first is always a bright one that twinkles. */
void stars_scatter(SkyModel *model, Stream stream, Arena *arena);

/* Draws over a sky that is already on the canvas. */
void stars_draw(const SkyModel *model, double phase, const Canvas *canvas);
