/* A diorama's keys, and what diorama.c builds from them for diorama_draw.c. */
#pragma once

#include "gen/depth/scenery.h"

enum {
    DEPTH_STEP = 3 /* grey levels a slice */
};

typedef struct {
    Source source;
    const char *animation;
    double position[2];
    int layer, slice;
    bool thickness, glow;
} DioramaSprite;

/* A sprite's animation, ready to be drawn on a surface. */
typedef struct {
    const Plan *source;
    Animation clip;
    const Frame *frames; /* of the clip */
    Shell *shells;
    Rect extent; /* around the pixels of all its shells, from the pivot */
} SlicedClip;

/* Finds the frames of an animation, or of "auto", but makes no shells. */
bool sliced_clip_find(SlicedClip *sliced, const Plan *source, const char *animation, Error *error);
bool sliced_clip_load(SlicedClip *sliced, const DioramaSprite *sprite, Paints *paints,
                      Error *error);

typedef struct {
    double position[2];
    int layer, slice;
    Color color;
    double radius, strength, flicker;
    bool torch;
} DioramaLight;

typedef enum {
    OUTPUT_LIT,
    OUTPUT_DEPTH,
    OUTPUT_NORMAL,
    OUTPUT_LIGHT_MAP
} DioramaOutput;

typedef enum {
    LIGHTING_SMOOTH,
    LIGHTING_MAP
} LightingKind;

typedef struct {
    DioramaOutput output;
    Source tiles;
    TileLegend legend;
    LayerList layers;
    LIST_OF(DioramaSprite) sprites;
    LIST_OF(DioramaLight) lights;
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
    KitLevel levels[LAYER_MAX];
    SlicedClip *clips;
    SlicedClip backdrop;
    double unit; /* pixels in a unit of `grid` */
    Paints *paints;
    Plan *plan;
    int width, height, frames;
    Camera camera;
    Surface still; /* the level, where the camera does not pan */
} DioramaModel;

/* Where a position of the preset is seen at a depth in slices. */
static inline Point diorama_project(const DioramaModel *model, Camera camera,
                                    const double *position, int depth)
{
    Point place = {position[0] * model->unit, position[1] * model->unit};
    return scenery_project(&model->scenery, camera, place, depth);
}

/* The tiles alone, outlined. */
Surface diorama_draw_level(const DioramaModel *model, Camera camera, Arena *arena, Arena *scratch);

/* Its model is a DioramaModel. */
DrawFunction diorama_draw;
