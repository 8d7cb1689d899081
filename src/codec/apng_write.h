/* Writes animated PNG files that carry pixloom's mark. */
#pragma once

#include "codec/animation_write.h"
#include "codec/png_write.h"

/* Every colour, alpha and time is kept. The file is indexed if its colours fit a palette, unless
 * `options.rgba` forbids that. The bytes, and two frames, are allocated in `work->scratch`. */
Bytes apng_encode(const AnimationFrames *frames, PngOptions options, const Workspace *work);
