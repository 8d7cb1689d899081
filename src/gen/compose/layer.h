/* A scene and its layers as the preset gives them. */
#pragma once

#include "filter/recolor.h"
#include "gen/compose/skylight.h"
#include "gen/generator.h"

typedef enum {
    ANCHOR_TOP_LEFT,
    ANCHOR_CENTER,
    ANCHOR_BOTTOM,
    ANCHOR_PIVOT
} LayerAnchor;

/* Below "auto" and "path", the values are bits. */
typedef enum {
    AXES_NONE,
    AXES_X,
    AXES_Y,
    AXES_XY,
    REPEAT_AUTO,
    FLIP_PATH = REPEAT_AUTO
} LayerAxes;

typedef enum {
    EXTEND_NONE,
    EXTEND_UP,
    EXTEND_DOWN
} LayerExtend;

typedef struct {
    Source source;
    const char *name;
    const char *animation;
    int frame;
    int cycles;
    double phase;
    double crop[4];
    double origin[2];
    double position[2];
    LayerAnchor anchor;
    LIST_OF(Point) copies;
    LIST_OF(Point) path;
    bool smooth;
    LayerAxes flip;
    LayerAxes repeat;
    double gap[2];
    LayerExtend extend;
    double scroll[2];
    double parallax;
    double clip[4];
    RampSwaps ramps;
    int shade;
    int lit;
    Ramp outline;
    double opacity;
    BlendMode blend;
} SceneLayer;

typedef enum {
    OUTPUT_FLAT,
    OUTPUT_LAYERS
} SceneOutput;

typedef struct {
    LIST_OF(SceneLayer) layers;
    int width, height;
    int frames;
    double fps;
    bool loop;
    double pan[2];
    Color background;
    Skylight light;
    SceneOutput output;
} Scene;

extern const Param layer_params[];
extern const char *const layer_repeats[];

/* A `crop` or a `clip`, in whole pixels. */
static inline Rect layer_rect(const double sides[4])
{
    return (Rect){round_int(sides[0]), round_int(sides[1]), round_int(sides[2]),
                  round_int(sides[3])};
}

static inline int layer_copy_count(const SceneLayer *layer)
{
    return max_int(1, layer->copies.count);
}

static inline bool layer_flips_y(const SceneLayer *layer)
{
    return layer->flip == AXES_Y || layer->flip == AXES_XY;
}
