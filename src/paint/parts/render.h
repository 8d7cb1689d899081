/* From a pose to the pixels of a frame. */
#pragma once

#include "paint/parts/pose.h"
#include "paint/surface.h"

typedef struct {
    OutlineKind outline;
    double line_depth; /* model pixels by which a part must stand out to earn a line; 0 for none */
    int shadow_reach;  /* pixels */
    int blend;         /* rounds */
    bool rim_light, dim_far_side;
    SurfaceOutput output; /* its depth is in pixels from the pivot */
    int pivot_x, pivot_y;
} PoseStyle;

void pose_render(const Pose *pose, const PoseStyle *style, const Canvas *canvas, Arena *scratch);

/* The box around `known` and the pixels that the pose does cover. No ray is cast inside `known`. */
Rect pose_bounds(const Pose *pose, Rect known, Arena *scratch);

/* Pixels from the pivot to the furthest corner of one that the pose covers. */
double pose_radius(const Pose *pose, Arena *scratch);

/* About how many steps it takes to draw, as plan_check_work() counts them. */
double pose_cost(const Pose *pose);
