/* A building is painted from back to front on a surface, with its walls square to the viewer, as
 * in a tile map. The origin is the left end of its foot, so all of it has a y below 0. */
#pragma once

#include "base/random.h"
#include "paint/material.h"
#include "paint/surface.h"

typedef enum {
    BUILDING_HOUSE,
    BUILDING_SHOP,
    BUILDING_BARN,
    BUILDING_TOWER
} BuildingKind;

typedef enum {
    ROOF_RIDGE,
    ROOF_HIP,
    ROOF_GABLE,
    ROOF_CROSS,
    ROOF_GAMBREL,
    ROOF_CONE,
    ROOF_FLAT
} RoofForm;

typedef enum {
    ROOFING_TILES,
    ROOFING_SLATES,
    ROOFING_THATCH
} Roofing;

typedef enum {
    WALLS_TIMBER,
    WALLS_STONE,
    WALLS_BRICK,
    WALLS_PLANKS,
    WALLS_BOARDS,
    WALLS_CHIMNEY,
    WALLS_COUNT
} Walling;

typedef enum {
    SEEN_FROM_ABOVE,
    SEEN_FROM_SIDE
} SeenFrom;

typedef struct {
    BuildingKind kind;
    SeenFrom view;
    int tile_size, columns, rows, storeys;
    RoofForm roof;
    Roofing roofing;
    Walling walls;
    Ramp roof_ramp, wall_ramp, trim, glass;
    double plants;
    bool open;
    OutlineKind outline;
    Showing output;
    GreenAxis green;
    MAP_OF(Material) materials;
} BuildingKeys;

typedef struct {
    Canvas inks; /* a square that repeats */
    Ink plain;
} WallTexture;

typedef struct {
    const BuildingKeys *keys;
    Surface surface;
    Arena *arena;
    WallTexture textures[WALLS_COUNT];
    Canvas roofing; /* from the eaves up: see roofing_relief() */
    Stream stream;
    Ramp roof_ramp;
    int course; /* pixels from one of the roof's to the next */
    int depth;  /* of what is being painted, in pixels behind the foot */
    Tilt tilt;  /* of the same */
    int tip;    /* what a step of relief adds to its y */
    Rect door;  /* once it is painted */
} Facade;

#define FACING_VIEWER ((Vec3){0, 0, 1})

/* A length that is given for tiles of 16, in pixels. It is at least 1. */
static inline int facade_length(const Facade *facade, double length)
{
    return max_int(1, round_int(length * facade->keys->tile_size / 16));
}

/* Bricks and slates grow half as fast, so that larger walls have more. */
static inline double facade_grain_unit(const Facade *facade)
{
    return (facade->keys->tile_size + 16) / 32.0;
}

static inline int facade_grain(const Facade *facade, double length)
{
    return max_int(1, round_int(length * facade_grain_unit(facade)));
}

/* A choice that holds for the whole building, from 0 up to `count`. */
static inline int facade_choice(const Facade *facade, const char *name, int count)
{
    return random_int(stream_named(facade->stream.key, name), 0, 0, 0, count - 1);
}

/* Sets the way that what is painted next faces. */
void facade_face(Facade *facade, Vec3 normal);

/* `relief` is the steps of a bump or a hollow, which tip the normal. */
static inline Fragment facade_fragment(const Facade *facade, Ink ink, int relief)
{
    int up = clamp_int(facade->tilt.y + facade->tip * relief, -TILT_FULL, TILT_FULL);
    return (Fragment){ink, {facade->tilt.x, (int8_t)up}, .depth = (int16_t)facade->depth};
}

/* Here the relief shades the ink too. */
static inline void facade_dot(const Facade *facade, int x, int y, Ink ink, int relief)
{
    if (rect_holds(facade->surface.box, x, y)) {
        *surface_at(&facade->surface, x, y) =
            facade_fragment(facade, ink_shade(ink, relief), relief);
    }
}

void facade_box(const Facade *facade, Rect box, Ink ink);

/* A shadow of that many steps on what is there. Shadows do not add up. */
void facade_shade(const Facade *facade, Rect box, int steps);

/* A timber or a ledge that stands out, with a lit edge and a shadow. */
void facade_beam(Facade *facade, Rect box, Ink ink);

/* Lays down an indexed picture, with its shadow. */
void facade_lay(const Facade *facade, const Canvas *picture, int x, int y);

/* Turns the normal as a round wall is at `across`, from -1 to 1, and gives the steps of its light.
 */
int facade_turn(Facade *facade, double across, double rise);
