/* An effect is a timeline of layers. At any time a layer is some marks, copies of one shape. */
#pragma once

#include "base/random.h"
#include "paint/shape.h"
#include "param/param.h"
#include "sheet/clip.h"

typedef enum {
    MARK_FLASH,
    MARK_RING,
    MARK_STAR,
    MARK_ARC,
    MARK_PUFFS,
    MARK_BOLT,
    MARK_BEAM,
    MARK_SPARKS,
    MARK_SPIKE,
    MARK_SHARD,
    MARK_CROSS,
    MARK_SPRITE
} MarkShape;

typedef enum {
    EASING_LINEAR,
    EASING_OUT,
    EASING_IN,
    EASING_SMOOTH
} Easing;

/* Values at even times through a mark's life. */
typedef LIST_OF(double) Keyframes;

/* effect_layer_params explains each field. */
typedef struct {
    MarkShape shape;
    Source source;
    int start, life;
    int count;
    double stagger, variety;
    Easing ease;
    Keyframes size, thickness, x, y, distance, angle, sweep, shade, erosion;
    double spread, fill, scatter[2], gravity, flatten, tilt, bend;
    int points, tones;
    double core;
    Ramp ramp, smoke;
    bool glows;
    int from_size;
} EffectLayer;

extern const Param effect_layer_params[];

enum {
    COPIES_MAX = 64,
    SHADE_TOP = 5 /* a layer's shades are those of a ramp of six steps */
};

/* Where and when an effect is drawn. */
typedef struct {
    Point origin;  /* in pixels */
    Point heading; /* where its right points */
    double unit;   /* pixels in a length of 1 */
    int frames;
    bool loops;
    Ramp ramp;
} Staging;

/* One copy of a layer's shape at one time, in pixels. */
typedef struct {
    const EffectLayer *layer;
    Stream stream;
    Ramp ramp;
    Point centre;
    Point heading;       /* the unit vector along which it points */
    Point along, across; /* the same and a quarter turn clockwise, once flattened */
    double age, spent;   /* in frames, and as a share of its life */
    double size, thickness;
    double sweep; /* in turns */
    double shade, erosion;
    double nearness; /* among its layer's copies; it holds through their life */
} EffectMark;

/* False if that copy does not show at `time`, which is in frames. */
bool mark_at(const EffectLayer *layer, const Staging *staging, Stream stream, int copy, double time,
             EffectMark *mark);

static inline Ink mark_ink(Ramp ramp, double shade)
{
    return ink_of(ramp, round_int(shade * (ramp_steps(ramp) - 1) / SHADE_TOP));
}

/* Draws any shape but a sprite on a clear indexed canvas, or measures it, with no `scratch`. */
void mark_draw(const Brush *brush, const EffectMark *mark, Arena *scratch);

/* Whether mark_draw() sees to its erosion. */
bool mark_erodes_itself(const EffectMark *mark);

/* The shapes with files of their own. */
void band_draw(const Brush *brush, const EffectMark *mark, Arena *scratch);
void billow_draw(const Brush *brush, const EffectMark *mark);

typedef struct {
    const EffectLayer *layer;
    Stream stream;
    const Plan *source; /* these three are a sprite's */
    Animation clip;
    const Canvas *pictures;
} TimelineLayer;

typedef struct {
    TimelineLayer *layers;
    int count;
    Staging staging;
    int steps;   /* drawn frames for each of the timeline's */
    bool ground; /* nothing shows below the origin */
    bool is_glow;
} EffectTimeline;

/* The largest unit at which nothing reaches farther from the origin than `before`, to the left and
 * up, or `after`. It is `staging.unit` at most. */
double timeline_fit(const EffectTimeline *timeline, Point before, Point after);

void timeline_draw(const void *context, int frame, const Canvas *canvas, const Workspace *work);
