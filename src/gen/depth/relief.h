/* A relief is a picture with a depth buffer: the nearest voxel at each pixel. Solids are drawn
 * into it in any order, and colours, depths and normals are read from it, so they are in register.
 */
#pragma once

#include "gen/depth/solid.h"

typedef struct {
    int width, height;
    Voxel *voxels; /* row by row */
} Relief;

Relief relief_new(Arena *arena, int width, int height);

static inline Voxel *relief_at(const Relief *relief, int x, int y)
{
    return &relief->voxels[(size_t)y * (size_t)relief->width + (size_t)x];
}

static inline bool relief_contains(const Relief *relief, int x, int y)
{
    return (unsigned)x < (unsigned)relief->width && (unsigned)y < (unsigned)relief->height;
}

/* Keeps the voxel if it is inside the relief and nearer than what is there. */
static inline void relief_put(const Relief *relief, int x, int y, Voxel voxel)
{
    if (relief_contains(relief, x, y)) {
        Voxel *there = relief_at(relief, x, y);
        if (!there->paint || voxel.depth < there->depth) {
            *there = voxel;
        }
    }
}

/* Where a slice is drawn: its top left, and its scale, which is at most 1. */
typedef struct {
    double x, y, scale;
} Stance;

/* Slices that recede in a straight line, each a whole number of pixels from the front one. */
typedef struct {
    int x, y; /* of the last slice; y runs down */
    int slice_count;
    bool flush; /* the first two lie in one place */
} Extrusion;

/* `angle` is in degrees, anticlockwise from the right. */
Extrusion extrusion_new(double angle, double length, int slice_count, bool flush);

/* How far a slice lies on the way from the front to the back, from 0 to 1. */
double extrusion_share(Extrusion extrusion, int slice);

/* Fills SLICE_MAX stances for a solid whose front has its top left at (x, y). */
void extrusion_stances(Extrusion extrusion, int x, int y, Stance *stances);

/* The rectangle that a solid of this size sweeps, from the top left of its front. */
Rect extrusion_bounds(Extrusion extrusion, int width, int height);

/* Draws a solid's slices from `depth` back, and fills the gaps between them. `hidden` has the
 * sides, as MASK_N and so on, at which another solid hides this one's border. */
void relief_add(const Relief *relief, const Shell *shell, const Stance *stances, int depth,
                int hidden);

#define LINE_INK ink_of(RAMP_LINE, 0)

/* Draws a line around everything, and around what stands `gap` slices or more before a face. */
void relief_outline(const Relief *relief, Paint line, int gap, Arena *scratch);

enum {
    GAP_NEVER = 256
};

/* Darkens what lies just below and right of something nearer, up to `reach` pixels from it. */
void relief_cast_shadows(const Relief *relief, int reach, Arena *scratch);

typedef enum {
    SHOW_COLOR,
    SHOW_DEPTH,
    SHOW_NORMAL
} Showing;

typedef struct {
    Showing showing;
    const Paints *paints;
    int depth_step; /* grey levels from one depth to the next */
    GreenAxis green;
} Finish;

/* `canvas` is clear and has the relief's size. */
void relief_draw(const Relief *relief, const Finish *finish, const Canvas *canvas);
