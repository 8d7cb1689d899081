/* What a kit's tile is made of: the face of a wall, and what covers its open top. */
#pragma once

#include "gen/depth/solid.h"
#include "paint/terrain.h"

typedef enum {
    COVER_AUTO,
    COVER_NONE,
    COVER_GRASS,
    COVER_AUTUMN,
    COVER_MOSS,
    COVER_SNOW,
    COVER_SAND,
    COVER_FROST,
} Cover;

#define USUAL_WEAR 0.3

enum {
    TILE_SIZE_MAX = 128,
    USUAL_TILE = 16 /* pixels; lengths are given for this size */
};

/* All that decides how one tile looks, apart from its form. */
typedef struct {
    const Material *material;
    Cover cover;
    double wear; /* 0 to 1 */
    int size;
    int variant;
    Stream shared; /* by all tiles of the material, for what crosses their borders */
    Stream own;
} KitLook;

/* Edges that catch the light or turn from it. */
#define TILT_UP ((Tilt){0, 70})
#define TILT_DOWN ((Tilt){0, -70})
#define TILT_UP_LEFT ((Tilt){-70, 30})

typedef struct {
    Solid solid;
    bool is_seam[TILE_SIZE_MAX]; /* the rows whose joint runs on round an open side */
} Wall;

/* The ground is open to the air outside `room`, and above the line from `left` to `right`. */
Wall wall_new(const KitLook *look, Rect room, double left, double right, Arena *arena);

RampSet cover_ramps(const Material *material, Cover cover);

/* A picture of the cover as it hangs from a level top. Any two variants meet at their ends. */
Canvas cover_paint(const KitLook *look, Arena *arena);

/* Dresses the texels of column `x` from an open `top` down to `bottom`. The cover hangs by that
 * `share` of its depth. */
void cover_lay(const KitLook *look, const Canvas *cover, const Solid *solid, int x, int top,
               int bottom, double share);
