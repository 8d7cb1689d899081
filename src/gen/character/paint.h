/* From a pose to the pixels of a frame. */
#pragma once

#include "gen/character/pose.h"
#include "paint/light.h"
#include "paint/outline.h"

typedef enum {
    OUTPUT_BAKED,
    OUTPUT_DEPTH,
    OUTPUT_NORMAL
} Output;

enum {
    DEPTH_OF_PIVOT = 128 /* the grey in a depth sheet */
};

typedef struct {
    Output output;
    OutlineKind outline;
    bool inner_lines;
    GreenAxis green;
    double pixels_per_grey; /* pixels from one grey to the next */
    int pivot_x, pivot_y;
} Style;

/* The canvas must hold the pose's box and its outline. */
void paint_pose(const Pose *pose, const Style *style, const Canvas *canvas, Arena *scratch);
