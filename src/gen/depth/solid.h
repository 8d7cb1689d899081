/* A solid is a picture whose every pixel is on or off in each of a few slices, front first. */
#pragma once

#include "gen/depth/paint.h"

enum {
    SLICE_COUNT = 7, /* of a tile */
    SLICES_ALL = (1 << SLICE_COUNT) - 1,
    SLICE_MAX = 8,   /* a sprite and its seven copies */
    SOLID_MARGIN = 2 /* texels around the box, which may be read */
};

typedef struct {
    Paint face; /* of a slice that has nothing directly in front of it, or that is `coated` */
    Paint body; /* of the others, which show as tops and sides */
    Tilt tilt;  /* of the face */
    uint8_t slices, coated;
    uint8_t dimmed, brightened; /* the slices that are a step darker or lighter */
    uint8_t heart;              /* from heart_at(), or 0 */
} Texel;

static inline Texel texel_of(Paint paint, int slices)
{
    return (Texel){.face = paint, .body = paint, .slices = (uint8_t)slices};
}

/* The way from a texel to the middle of its stone, so that a lamp can light the stone as a whole.
 * Its face carries that as its owner. */
static inline uint8_t heart_at(int x, int y)
{
    return (uint8_t)((clamp_int(x, -15, 15) + 16) | (clamp_int(y, -4, 3) + 4) << 5);
}

static inline Point heart_way(uint8_t heart)
{
    return heart ? (Point){(heart & 31) - 16, (heart >> 5) - 4} : (Point){0, 0};
}

/* The bits of the slices from `first` to `last`. */
static inline uint8_t slices_between(int first, int last)
{
    return (uint8_t)((2 << last) - (1 << first));
}

typedef struct {
    Rect box; /* which holds (0, 0) */
    int stride;
    Texel *origin;
    bool is_bared; /* its borders are drawn even where it runs on */
} Solid;

static inline Texel *solid_at(const Solid *solid, int x, int y)
{
    return solid->origin + (ptrdiff_t)y * solid->stride + x;
}

Solid solid_new(Rect box, Arena *arena);

/* A sprite with `copies` more behind it. */
Solid solid_of_sprite(const Picture *sprite, int copies, Arena *arena);

/* Repeats its border into the margin at these sides, as MASK_N and so on. It has no edge there. */
void solid_run_on(const Solid *solid, int sides);

/* Each colour of the rim would run back as a stripe, so tops and sides take the commonest colour
 * near them. With `peel` the rim's own colours do not count, as they are an outline. */
void solid_calm_rim(const Solid *solid, bool peel);

/* With `lit`, the shade includes what the light does to the voxel's side of the solid. */
Fragment solid_voxel(const Solid *solid, int x, int y, int slice, bool lit);

typedef struct {
    Fragment voxel;
    int16_t x, y;
    bool continues;   /* the slice before it is on here too, so it also fills the way from there */
    int8_t way_shade; /* of that way: a mark on one slice alone stays a line a pixel thick */
} ShellVoxel;

/* The voxels of a solid that can be seen from anywhere in front of it, slice by slice. */
typedef struct {
    int width, height;
    ShellVoxel *voxels;
    int starts[SLICE_MAX + 1];
} Shell;

/* `flush` promises that the first two slices will be drawn in one place. */
Shell solid_shell(const Solid *solid, bool flush, bool lit, Arena *arena);
