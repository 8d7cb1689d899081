/* Coloured point lights in a picture with depth, and the light map that stores them. */
#pragma once

#include "gen/depth/relief.h"

enum {
    CHUNK_SIDE = 10 /* pixels; a chunk of a light map holds 100 depths */
};

/* The side of the light map for a picture of this side. */
static inline int whole_chunks(int length)
{
    return divide_up(length, CHUNK_SIDE) * CHUNK_SIDE;
}

/* A light as one frame sees it. */
typedef struct {
    double x, y;  /* on the screen */
    double depth; /* in slices */
    double radius;
    double color[3]; /* 255 is as much as daylight */
} Lamp;

typedef struct {
    const Lamp *lamps;
    int count;
    double slice_size; /* in pixels */
} Lamps;

/* `map` is RGBA, with sides that are multiples of CHUNK_SIDE. */
void lamps_draw_map(const Lamps *lamps, const Canvas *map, Pool *pool);

/* The shade of a voxel that gives its own light. Shadows may take a little off it. */
enum {
    SHADE_GLOWING = 100
};

typedef struct {
    const Paints *paints;
    Color ambient;
    const Canvas *map; /* if not NULL, the light comes from here and not from `lamps` */
    Lamps lamps;
    int bands;
    Color background;
    Color haze_color;
    double haze; /* the share of its colour that each layer loses */
} Lighting;

/* Draws the relief, lit, on an RGBA canvas of its size. */
void lighting_draw(const Lighting *lighting, const Relief *relief, const Canvas *canvas,
                   Pool *pool);
