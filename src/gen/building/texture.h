/* What walls and roofs are made of. */
#pragma once

#include "gen/building/facade.h"

/* Of `materials`, for each Walling. */
extern const char *const material_keys[WALLS_COUNT + 1];

/* The ink that most of a wall has. */
Ink walling_ink(const BuildingKeys *keys, Walling walling);

/* Paints its texture. Those of several may be painted at once. */
void walling_paint(Facade *facade, Walling walling, Arena *scratch);

/* Fills a box with the wall, lighter by `light` steps. Its top left shows the texture at `along`
 * and `down`. */
void walling_fill(const Facade *facade, Walling walling, Rect box, int along, int down, int light);

/* The `light` of a flank, which is in shade. */
static inline int walling_shade(const Facade *facade, Walling walling)
{
    return 1 - ink_step(facade->textures[walling].plain);
}

enum {
    ROOFING_FLAT = 3 /* in its texture; 0 is a notch in the lowest course */
};

/* Paints that texture, for slopes of about this `height`. Higher courses are lighter. */
void roofing_paint(Facade *facade, int height, Arena *scratch);

/* Ramp steps to add. `along` runs with the courses, and `up` from 0 at the eaves. */
static inline int roofing_relief(const Facade *facade, int along, int up)
{
    const Canvas *roofing = &facade->roofing;
    int pair = 2 * facade->course; /* a longer slope repeats the last two courses */
    int row = up < roofing->height ? up : up - divide_up(up - roofing->height + 1, pair) * pair;
    return canvas_row(roofing, max_int(0, row))[wrap_int(along, roofing->width)] - ROOFING_FLAT;
}
