/* Plans a bound preset, its sources first. */
#pragma once

#include "job/picture_cache.h"

typedef struct {
    const Plan *plan;
    int64_t source_pixels; /* what the sources count toward the limit */
    Notes *notes;
} Planned;

/* Reads the pictures and palettes that the preset names. `cache` may be NULL. */
bool planner_plan(const Preset *preset, Arena *arena, Pool *pool, PictureCache *cache,
                  Planned *planned, Error *error);

/* Adds what planning noted to a batch's notes. */
void planner_pass_notes(const Planned *planned, Notes *notes);

/* The pixels of the files that planning will decode, by their headers. */
int64_t planner_picture_pixels(const Preset *preset);
