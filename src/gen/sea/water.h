/* The water generator's model, which rays and splashes read from a source. */
#pragma once

#include "gen/generator.h"
#include "gen/sea/pieces.h"
#include "gen/sea/springs.h"
#include "gen/sea/strip.h"
#include "gen/sea/sunlight.h"

enum {
    USUAL_BAND = 4, /* pixels */
    DEPTH_MIN = 3,  /* rows of water under the lowest trough */
};

typedef enum {
    SURFACE_WAVES,
    SURFACE_WALK,
    SURFACE_SPRING
} SurfaceKind;

typedef enum {
    OUTPUT_STRIP,
    OUTPUT_TILES
} WaterOutput;

typedef struct {
    int width, height, level;
    SurfaceKind surface;
    int band;
    double step_chance;
    double wavelength, chop, curl;
    int speed;
    bool far_wave;
    double sway;
    Springs springs;
    int bands, shallow;
    WaterDither dither;
    bool outline;
    double opacity;
    double glints, foam, caustics, motes, seabed;
    RaySpec rays;
    bool reflection;
    int sun_x, sun_width;
    WaterOutput output;
    int tile_size;
    bool heights;
    int frames;
    double fps;
} Water;

typedef struct Sea {
    Water water; /* with nothing left "auto" */
    Waterline line, far_line;
    const Shader *shader;
    const Sunlight *light; /* NULL for none */
    const Seabed *seabed;  /* likewise */
    uint32_t seed;
    Pieces pieces; /* for tiles: the strip, with a row of deep tiles below it */
} Sea;

/* The model of a source, or an error that starts with "source" unless it is a strip of water. */
bool water_of_source(const Plan *source, const Sea **sea, Error *error);

/* Replaces each "auto", or says which key does not fit the others. */
bool water_settle(Water *water, Error *error);

static inline bool water_loops(const Water *water)
{
    return water->surface != SURFACE_SPRING || water->springs.loop;
}

void water_draw_strip(const Sea *sea, int frame, const Canvas *canvas, Arena *scratch);

/* The strip, and below it the deep water that repeats downward. */
DrawFunction water_draw_tiled;
