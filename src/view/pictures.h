/* A preview as a picture file. */
#pragma once

#include "view/board.h"

typedef enum {
    ANIMATION_GIF,
    ANIMATION_APNG
} AnimationFormat;

/* The bytes are allocated in `work->scratch`. A `zoom` of 0 is chosen to suit. These fail if the
 * picture would be too large. */
bool picture_png(const Stages *stages, int zoom, const Workspace *work, Bytes *bytes, Error *error);
bool picture_moving(const Stages *stages, AnimationFormat format, int zoom, const Workspace *work,
                    Bytes *bytes, Error *error);
