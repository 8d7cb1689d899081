/* A diorama's keys, and the stage that diorama.c builds from them for shot.c to draw. */
#pragma once

#include "gen/depth/layers.h"
#include "gen/depth/reel.h"

enum {
    DEPTH_STEP = 3 /* grey levels a slice */
};

typedef struct {
    Source source;
    const char *animation;
    double position[2];
    int layer, slice;
    bool thickness, glow;
} Sprite;

typedef struct {
    double position[2];
    int layer, slice;
    Color color;
    double radius, strength, flicker;
    bool torch;
} Light;

typedef enum {
    OUTPUT_LIT,
    OUTPUT_DEPTH,
    OUTPUT_NORMAL,
    OUTPUT_LIGHT_MAP
} Output;

typedef enum {
    LIGHTING_SMOOTH,
    LIGHTING_MAP
} LightingKind;

typedef struct {
    Output output;
    Source tiles;
    Legend legend;
    LayerList layers;
    LIST_OF(Sprite) sprites;
    LIST_OF(Light) lights;
    Source backdrop;
    int grid;
    double view[2];
    int width, height;
    int frames;
    double fps;
    double perspective, angle, length;
    double camera[2], pan[2];
    bool outline, shadows;
    LightingKind lighting;
    int bands;
    Color ambient, background;
    double haze;
    GreenAxis green;
} Diorama;

typedef struct {
    const Diorama *diorama;
    Scenery scenery;
    Level levels[LAYER_MAX];
    Reel *reels;
    Reel backdrop;
    double unit; /* pixels in a unit of `grid` */
    Paints *paints;
    Plan *plan;
    int width, height, frames;
    Camera camera;
    Surface still; /* the level, where the camera does not pan */
} Stage;

/* Where a position of the preset is seen at a depth in slices. */
static inline Point stage_project(const Stage *stage, Camera camera, const double *position,
                                  int depth)
{
    Point place = {position[0] * stage->unit, position[1] * stage->unit};
    return scenery_project(&stage->scenery, camera, place, depth);
}

/* The tiles alone, outlined. */
Surface shot_level(const Stage *stage, Camera camera, Arena *arena, Arena *scratch);

/* Its model is a Stage. */
DrawFunction shot_draw;
