/* A solid is a picture whose every pixel is on or off in each of a few slices, front first. */
#pragma once

#include "gen/depth/paint.h"

enum {
    SLICE_COUNT = 7, /* of a tile */
    SLICES_ALL = (1 << SLICE_COUNT) - 1,
    SLICE_MAX = 8, /* a sprite and its seven copies */
};

/* Aligned so that it is copied as two whole words. */
typedef struct {
    _Alignas(8) Paint face; /* of a slice that has nothing directly in front of it */
    Paint body;             /* of the others, which show as tops and sides */
    Paint coat;             /* takes the place of `body` in the slices that are `coated` */
    Tilt tilt;              /* of the face */
    uint8_t slices, coated;
    uint8_t dimmed, brightened; /* the slices that are a step darker or lighter */
} Texel;

typedef struct {
    int width, height;
    Texel *texels; /* row by row */
    int joins;     /* the sides, as MASK_N and so on, past which it goes on and so has no edge */
} Solid;

/* The bits of the slices from `first` to `last`. */
static inline uint8_t slices_between(int first, int last)
{
    return (uint8_t)((2 << last) - (1 << first));
}

static inline Texel *solid_at(const Solid *solid, int x, int y)
{
    return &solid->texels[(size_t)y * (size_t)solid->width + (size_t)x];
}

/* None outside the solid. */
static inline int solid_slices(const Solid *solid, int x, int y)
{
    bool inside = (unsigned)x < (unsigned)solid->width && (unsigned)y < (unsigned)solid->height;
    return inside ? solid_at(solid, x, y)->slices : 0;
}

Solid solid_new(Arena *arena, int width, int height);

/* A sprite with `copies` more behind it. With `peel`, the copies' rim takes the colour of the pixel
 * inside it, so that an outline does not become the colour of the whole side. */
Solid solid_of_sprite(const Picture *sprite, int copies, bool peel, Arena *arena);

/* With `lit`, the shade includes what the light does to the voxel's side of the solid. */
Fragment solid_voxel(const Solid *solid, int x, int y, int slice, bool lit);

typedef struct {
    Fragment voxel;
    int16_t x, y;
    bool continues;   /* the slice before it is on here too, so it also fills the way from there */
    int8_t way_shade; /* of that way: a mark on one slice alone stays a line a pixel thick */
    uint8_t borders;  /* if it shows only past the solid's borders, those sides, as MASK_N... */
} ShellVoxel;

/* The voxels of a solid that can be seen from anywhere in front of it, slice by slice. */
typedef struct {
    int width, height;
    ShellVoxel *voxels;
    int starts[SLICE_MAX + 1];
} Shell;

/* `flush` promises that the first two slices will be drawn in one place. */
Shell solid_shell(const Solid *solid, bool flush, bool lit, Arena *arena);
