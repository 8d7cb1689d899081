/* What a kit's tile is made of, and the measures that its painters share. */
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
    TILE_SIZE_SMALL = 12, /* under this, forms lose their finer parts */
    TILE_SIZE_MAX = 128,
    TIMBER_STEP = 3,
    SLICES_CARVED = SLICES_ALL - 1,
};

/* All that decides how one tile looks, apart from its shape. */
typedef struct {
    const Material *material;
    Cover cover;
    double wear; /* 0 to 1 */
    int size;
    int variant;
    Stream stream; /* of this material and variant */
} KitLook;

/* A length that is `pixels` in a tile of 16, and never less than 1. */
static inline int look_scaled(const KitLook *look, double pixels)
{
    return max_int(1, round_int(pixels * look->size / 16));
}

/* The same for details, which grow more slowly than the tile, so that a large one has more. */
static inline int look_detail(const KitLook *look, double pixels)
{
    return max_int(1, round_int(pixels * terrain_unit(look->size)));
}

/* The ink of things that are built from the material, such as crates. */
static inline Ink look_timber(const KitLook *look)
{
    return ink_of(ink_ramp(material_body(look->material)), TIMBER_STEP);
}

/* How far under an open top its cover can change anything. */
static inline int look_weathered(const KitLook *look)
{
    return look->size * 5 / 8;
}

/* Edges that catch the light or turn from it. */
#define TILT_UP ((Tilt){0, 70})
#define TILT_DOWN ((Tilt){0, -70})
#define TILT_UP_LEFT ((Tilt){-70, 30})

static inline Texel texel_of(Ink ink, int slices)
{
    return (Texel){.face = ink, .body = ink, .slices = (uint8_t)slices};
}

static inline void texel_shade(Texel *texel, int steps)
{
    texel->face = ink_shade((Ink)texel->face, steps);
}

typedef struct {
    Solid solid;
    bool is_seam[TILE_SIZE_MAX]; /* the rows whose joint runs on round an open side */
} Wall;

/* Where a tile's ground is open to the air, in pixels from the top left of its cell. */
typedef struct {
    Rect room;
    double left, right; /* its top at either side */
} WallOpenings;

/* Whatever crosses its border is the same for every tile of one `shared` stream, so all join. */
Wall wall_new(const KitLook *look, Stream shared, WallOpenings openings, Arena *arena);

extern const char *const cover_names[];

/* What lies on one column of a tile. Depths are in pixels from the open top. */
typedef struct {
    Ink ink;
    bool is_drift, is_patchy;
    int depth;
    uint8_t coated, dimmed, brightened; /* slices of the top */
} Topping;

RampSet cover_ramps(const Material *material, Cover cover);

/* One for each column. Any two variants meet at their ends. */
Topping *cover_toppings(const KitLook *look, Arena *arena);

/* Dresses a texel that lies `below` pixels under an open top, which is 0. */
void cover_apply(const KitLook *look, const Topping *topping, Texel *texel, int below);
