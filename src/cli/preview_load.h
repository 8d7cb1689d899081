/* The presets of a `preview`, read, planned and staged. */
#pragma once

#include "cli/command.h"
#include "view/stage.h"

typedef struct {
    Batch *batch;  /* owns all of this; its jobs hold the errors */
    Stages stages; /* of the jobs that did not fail; there may be none */
    const char *title;
    const char *note; /* what was left out to stay within the limits, or "" */
} Preview;

typedef enum {
    PREVIEW_MOVING,
    PREVIEW_STILL /* only the cels that a still picture shows are drawn */
} PreviewMotion;

Preview preview_load(const Request *request, PreviewMotion motion, Pool *pool);
void preview_free(Preview *preview);
