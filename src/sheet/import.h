/* A source's frames in the colours and the form of the plan that uses them. */
#pragma once

#include "sheet/plan.h"

typedef struct {
    const Plan *source;
    const Plan *target;
    uint8_t slots[INK_COUNT]; /* from the source's palette to the target's */
    bool same_slots;
} Import;

/* Adds the source's colours to the plan's palette. The plan turns RGBA if they do not fit or the
 * source is not indexed, so drawing code must serve both forms, as canvas_put() does. */
const Import *import_source(Plan *plan, const Plan *source);

/* For drawing a plan's frames in its own form. */
Import import_self(const Plan *plan);

/* Refuses a source whose pixels are data. `key` names it in the error. */
bool import_check_colors(const Plan *source, const char *key, Error *error);

/* Draws a frame of the source on a clear canvas of its size in the target's form. */
void import_draw(const Import *import, int frame, const Canvas *canvas, const Workspace *work);

/* The same on a new canvas in `work->scratch`. */
Canvas import_render(const Import *import, int frame, const Workspace *work);
