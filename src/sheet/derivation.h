/* Says which frame of a source each frame of a derived plan shows, and where its pixels go. */
#pragma once

#include "raster/affine.h"
#include "sheet/plan.h"

/* How an animation or a still of the source is played. */
typedef struct {
    Animation from;
    const char *name; /* NULL keeps its name */
    /* With a `count`, it becomes an animation of that many frames. Without, it stays as it is. */
    int count;
    double fps; /* 0 keeps its timing */
    bool loops;
    bool stretches; /* it plays once in those frames, and does not repeat to fill them */
} DerivedClip;

typedef struct {
    int source;   /* the frame that it shows */
    int clip;     /* among the derivation's */
    int position; /* in that clip */
    int width, height;
    Affine affine; /* from the source's frame to this one */
} DerivedFrame;

/* Where a bend that no Affine describes takes a point of the source's frame, before the frame's
 * affine does its part. The pivot does not follow it. */
typedef Point BendFunction(const void *context, int frame, Point point);

/* Start with the source, add clips, and then edit the frames. */
typedef struct {
    const Plan *source;
    /* Frames still join their neighbours. With tile sets, this needs every clip as it is, and one
     * size and affine for all the frames of a set. */
    bool keeps_tiles;
    BendFunction *bend; /* may be NULL */
    const void *context;

    DerivedClip *clips;
    int clip_count;
    DerivedFrame *frames;
    int frame_count;
    int64_t pixels; /* of the frames as they were added */
} Derivation;

typedef struct {
    int left, top, right, bottom;
} Margins;

/* These fail past a limit. The new frames start as copies of the source's. */
bool derivation_add(Derivation *derivation, DerivedClip clip, Error *error);

/* Adds, as they are, the clips that start in `range`, a run of the source's frames. */
bool derivation_add_range(Derivation *derivation, Animation range, Error *error);

/* Adds every clip of the source as it is. */
bool derivation_add_all(Derivation *derivation, Error *error);

/* Whether it has all the source's frames, in clips that stay as they are. */
bool derivation_keeps_clips(const Derivation *derivation);

/* Makes every frame `factor` times as large. */
void derivation_scale(Derivation *derivation, int factor);

/* A negative margin crops. */
void derived_frame_pad(DerivedFrame *frame, Margins margins);

/* A copy with the same margins around every frame. */
Derivation derivation_padded(const Derivation *derivation, Margins margins);
