/* A sheet the way it will be used, drawn once and kept apart from its plan. */
#pragma once

#include "sheet/plan.h"

/* An animation, a still or a painted map. Its pictures, the cels, are aligned by their pivots. */
typedef struct {
    const char *name; /* "" when it needs no caption */
    int width, height;
    Canvas cels; /* RGBA, each below the one before */
    int count;
    int64_t *ends; /* for each cel, milliseconds from the start to its end */
    int poster;    /* the cel that stands for the clip in a still */
    TileAxes tiles;
    int across, down; /* copies to show */
} Clip;

typedef struct {
    const char *label;
    Color backdrop;
    Clip *clips;
    int clip_count;
    int columns;          /* clips that belong in one row, or 0 */
    bool bare;            /* its one clip runs to its edges, so a margin would mislead */
    bool cropped;         /* to stay within the budget */
    bool thinned;         /* clips or frames were left out for the same reason */
    int64_t pixels_drawn; /* what staging cost */
} Stage;

typedef struct {
    Stage *items;
    int count;
    int columns; /* stages that belong in one row, or 0 */
} Stages;

static inline Canvas clip_cel(const Clip *clip, int cel)
{
    return canvas_window(&clip->cels, (Rect){0, cel * clip->height, clip->width, clip->height});
}
