/* What there is to see in a plan, before anything is drawn. */
#pragma once

#include "sheet/tilemap.h"

/* Consecutive frames, or the steps of a map's animated tiles. */
typedef struct {
    const char *name;
    const TileMap *map; /* or NULL */
    int first, count;
    bool loops;
    TileAxes tiles;
    Rect box; /* around every frame, with the pivots at the origin */
} Subject;

typedef struct {
    Subject *items;
    int count;
} Subjects;

/* A tile set becomes its sample map, or else a map for each of its terrains, unless that map
 * would have more than `map_pixels_max` pixels. */
Subjects subjects_find(const Plan *plan, int64_t map_pixels_max, Arena *arena);

/* Where a step lies, in the coordinates of the subject's box. */
Rect subject_rect(const Plan *plan, const Subject *subject, int step);

int subject_duration(const Plan *plan, const Subject *subject, int step);

/* On a new canvas in `work->scratch`. */
Canvas subject_render(const Plan *plan, const Subject *subject, int step, const Workspace *work);
