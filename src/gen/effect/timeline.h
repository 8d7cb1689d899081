/* Laying an effect's layers on a frame. */
#pragma once

#include "gen/effect/effect.h"
#include "sheet/clip.h"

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

void timeline_draw(const void *timeline, int frame, const Canvas *canvas, const Workspace *work);
