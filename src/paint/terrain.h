/* Painting one square tile of a material. Where the material lies is told by a field of depths, and
 * every painter keeps one promise: a border's pixels depend only on the depths along that border.
 * So tiles of any shape join, as long as their fields do. */
#pragma once

#include "base/pool.h"
#include "paint/mosaic.h"

enum {
    TERRAIN_SIDE_MAX = 256, /* of a tile, in pixels */
    VARIANT_KINDS = 8       /* after so many, variants repeat their pieces and how busy they are */
};

/* The busyness above which a tile is busy, and that above which it is showy instead. */
#define BUSY 0.8
#define SHOWY 1.3

#define USUAL_BLADE_HEIGHT 3.0 /* units */

/* How much detail a variant has, around 1. */
double variant_busyness(int variant);

/* Pixels for each one of a tile of 16. Details grow slowly, so that a large tile has more. */
static inline double terrain_unit(int tile_size)
{
    return sqrt(tile_size / 16.0);
}

/* What all the tiles of one material share. */
typedef struct {
    Material material;
    int size;
    double unit;
    double blade_height; /* in pixels */
    double density;      /* of the rocks and blades of a side view, around 1 */
    int frames;
    Seams seams;
    bool is_core;    /* it lies within a crust, whose rocks it carries on into the dark */
    bool is_upright; /* it is seen from the side */
    bool is_cliff;   /* the same, and its rocks are tall and do not sink into a core */
    bool is_bare;    /* only its edge is drawn, for a texture to fill */
    bool is_unlit;   /* its facets are left to the caller */
    /* It is a quarter of a tile, and a pattern within so little would be a grid. One pattern then
     * spans the four, and its kinds are the quarters. */
    bool is_quarter;
    Stream stream;

    /* Set by terrain_prepare(). The mosaics are by kind and then by frame. */
    const Mosaic *patterns, *fringes;
    const float *noises[2], *freedom;
} TerrainStyle;

void terrain_prepare(TerrainStyle *style, Arena *arena, Pool *pool);

typedef struct {
    const TerrainStyle *style;
    Stream stream;
    int variant, step;
    Mosaic pattern, fringe; /* the pieces of its surface and of its edge; either may be all NULL */
    /* For each pixel, its distance inside the edge; NULL for a tile with no edge. It is held at
     * `reach` where the material is whole, and at minus `room` where nothing may be drawn. */
    const float *depth;
    float reach, room;
    /* From the side, for a slope: the first row of ground in each column, which may lie above or
     * below the tile. Otherwise NULL, and the depths tell. */
    const int *tops;
    bool is_ledge; /* it is so thin that its cap has to be thin too */
    Arena *scratch;
} TerrainTile;

/* With no edge yet. The style need not be prepared for a tile that will have none. */
TerrainTile terrain_tile(const TerrainStyle *style, Stream stream, int variant, int step,
                         Arena *scratch);

/* How far the wind bends a plant that stands at `x`, from -1 to 1. It is 0 in still tiles. */
double terrain_gust(const TerrainTile *tile, int x);

typedef enum {
    NOISE_BROAD,
    NOISE_FINE
} NoiseWidth;

/* From about -1 to 1 for each pixel. It fades to 0 at the borders. */
const float *terrain_noise(const TerrainTile *tile, NoiseWidth width, const char *name);

/* For a row of pixels, how much the nearest edge faces up the picture, from about -1 to 1. */
void terrain_slopes(const TerrainTile *tile, int y, float *slopes);

/* Covers the canvas with the pattern, and scatters stamps where the depth is above 0. */
void terrain_fill(const TerrainTile *tile, const Canvas *canvas);

/* The stamps that stray outside the edge. */
void terrain_scatter_fringe(const TerrainTile *tile, const Canvas *canvas);

/* From the side, the stamps that stand on the ground: `tops` has a row for each column, or
 * one that is not above 0. */
void terrain_plant(const TerrainTile *tile, const int *tops, const Canvas *canvas);

/* From above: lays the material and its edge over `canvas`, which shows `ground` or, for NULL, is
 * clear. */
void terrain_paint_edge(const TerrainTile *tile, const Material *ground, const Canvas *canvas);

/* Darkens a canvas that shows the material, in whole pieces, where the depth is above 0. */
void terrain_paint_tone(const TerrainTile *tile, const Canvas *canvas);

/* From the side, on a clear canvas: rocks or a wall that sink into the dark. */
void terrain_paint_body(const TerrainTile *tile, const Canvas *canvas);

/* Whether that body is of rocks. */
bool terrain_is_rocky(const Material *material);

/* The same with rocks, whatever the material. */
void terrain_paint_rocks(const TerrainTile *tile, const Canvas *canvas);

/* From the side: what lies on top of that body, if anything does. */
void terrain_paint_cap(const TerrainTile *tile, const Canvas *canvas);

/* An angular stone that fills `box`, in the brush's ink and a step to either side. At the few
 * pixels that a tile can spare, the many facets of rock.h would be noise. */
void stone_draw(const Brush *brush, Rect box, Stream stream);
