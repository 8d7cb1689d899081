/* Coloured point lights in a picture with depth, and the light map that stores them. */
#pragma once

#include "gen/depth/extrusion.h"

enum {
    CHUNK_SIDE = 10, /* pixels; a chunk of a light map holds 100 depths */
    CHANNELS = 3,
    DAYLIGHT = 255,
    GLOW_MAX = 2 * DAYLIGHT,
};

/* The side of the light map for a picture of this side. */
static inline int whole_chunks(int length)
{
    return divide_up(length, CHUNK_SIDE) * CHUNK_SIDE;
}

/* A light as one frame sees it. */
typedef struct {
    double x, y; /* on the screen */
    int depth;   /* in slices */
    double radius;
    double color[CHANNELS]; /* on the scale of DAYLIGHT */
} Lamp;

typedef struct {
    const Lamp *lamps;
    int count;
    double slice_size; /* in pixels */
} Lamps;

/* `map` is RGBA, with sides that are multiples of CHUNK_SIDE. */
void lamps_draw_map(const Lamps *lamps, const Canvas *map, Pool *pool);

/* The light of all lamps on one pixel. */
typedef struct {
    uint16_t channels[CHANNELS];
} Glow;

typedef struct {
    Lamps lamps;
    const Canvas *map; /* if not NULL, the light comes from here and not from `lamps` */
    int bands;
    bool shadows;
} Lamplight;

/* Adds the light that falls on row `y` of a surface. */
void lamplight_row(const Lamplight *light, const Surface *surface, int y, Glow *glows);

typedef struct {
    const Paints *paints;
    Color ambient;
    Lamplight lamplight;
    Color haze_color;
    double haze; /* the share of its colour that each layer loses */
} Lighting;

/* Draws the surface on an RGBA canvas of its size, and leaves the canvas alone where it is empty.
 */
void lighting_draw(const Lighting *lighting, const Surface *surface, const Canvas *canvas,
                   Pool *pool);
