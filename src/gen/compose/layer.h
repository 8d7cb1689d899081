/* A scene's layers as the preset gives them. */
#pragma once

#include "gen/generator.h"
#include "raster/blend.h"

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
    double at[2];
} Waypoint;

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
    LIST_OF(Waypoint) copies;
    LIST_OF(Waypoint) path;
    bool smooth;
    LayerAxes flip;
    LayerAxes repeat;
    double gap[2];
    LayerExtend extend;
    double scroll[2];
    double parallax;
    double clip[4];
    MAP_OF(Ramp) ramps;
    int shade;
    Ramp outline;
    double opacity;
    BlendMode blend;
} Layer;

extern const Param layer_params[];
extern const char *const layer_blends[];
extern const char *const layer_repeats[];

/* The colours of the layer's source after its `ramps` and `shade`. Slots stay as they are. */
bool layer_recolor(const Layer *layer, const Scheme *scheme, Palette *palette, Error *error);

/* A `crop` or a `clip`, in whole pixels. */
static inline Rect layer_rect(const double sides[4])
{
    return (Rect){round_int(sides[0]), round_int(sides[1]), round_int(sides[2]),
                  round_int(sides[3])};
}

static inline int layer_copy_count(const Layer *layer)
{
    return max_int(1, layer->copies.count);
}

static inline bool layer_flips_y(const Layer *layer)
{
    return layer->flip == AXES_Y || layer->flip == AXES_XY;
}
