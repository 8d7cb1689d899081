/* A diorama's keys, and what diorama.c builds from them for the files that draw it. */
#pragma once

#include "gen/depth/scenery.h"

enum {
    DEPTH_STEP = 3, /* grey levels a slice */
    CHUNK_SIDE = 10 /* pixels; a chunk of a light map holds 100 depths */
};

/* Where a sprite or a light is. */
typedef struct {
    double position[2];
    int layer, slice;
} DioramaPlace;

typedef struct {
    DioramaPlace place;
    Source source;
    const char *animation;
    bool thickness, glow;
} DioramaSprite;

typedef struct {
    DioramaPlace place;
    double radius, strength, flicker;
    Color color;
    bool torch;
} DioramaLight;

/* A sprite's animation, ready to be drawn on a surface. */
typedef struct {
    Animation clip;
    Shell *shells;
    Rect extent; /* around the pixels of all its shells, from the pivot */
} SlicedClip;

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
    SlicedClip *clips;
    Animation backdrop;
    double unit; /* pixels in a unit of `grid` */
    Paints *paints;
    Plan *plan;
    int width, height, frames;
    Camera camera;
    Surface still; /* the level, where the camera does not pan */
} DioramaModel;

static inline int place_depth(DioramaPlace place)
{
    return place.layer * SLICE_COUNT + place.slice;
}

/* Where a place of the preset is seen, or what lies so many slices `behind` it. */
static inline Point diorama_project(const DioramaModel *model, Camera camera, DioramaPlace place,
                                    int behind)
{
    Point at = {place.position[0] * model->unit, place.position[1] * model->unit};
    return scenery_project(&model->scenery, camera, at, place_depth(place) + behind);
}

/* The side of the light map for a picture of this side. */
static inline int whole_chunks(int length)
{
    return divide_up(length, CHUNK_SIDE) * CHUNK_SIDE;
}

/* A light as one frame sees it. */
typedef struct {
    Point at; /* on the screen */
    double radius;
    Vec3 color; /* 255 is daylight */
    int depth;
} Lamp;

/* One frame, as it is being drawn. */
typedef struct {
    const DioramaModel *model;
    Camera camera;
    int frame;
    double phase;
    Lamp *lamps; /* one for each light */
    Surface surface;
    Canvas map, canvas; /* the light map, if it is needed, and the picture */
} DioramaFrame;

/* The tiles alone, outlined. */
Surface diorama_draw_level(const DioramaModel *model, Camera camera, Arena *arena, Arena *scratch);

/* Its model is a DioramaModel. */
DrawFunction diorama_draw;

/* Fills the light map. */
void lighting_draw_map(DioramaFrame *now, Pool *pool);

/* Draws the surface on the canvas, which it leaves alone where the surface is empty. */
void lighting_draw(DioramaFrame *now, Pool *pool);

/* A torch on a bracket. `size` is 1 for tiles of 16, and the flame's loop has run for `turns`. */
void torch_draw(const Surface *surface, const Lamp *lamp, double size, Stream stream, double turns,
                Arena *scratch);
