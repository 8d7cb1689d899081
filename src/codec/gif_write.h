/* Writes GIF files that carry pixloom's mark. */
#pragma once

#include "codec/animation_write.h"

/* The bytes, and three RGBA frames, are allocated in `work->scratch`. Translucent areas become a
 * dither of opaque and clear pixels, thin lines stay whole, and more than 256 colours are reduced.
 * Times are rounded to 10 ms without drift. Browsers slow down a frame shorter than 20 ms, so above
 * 50 frames a second some are dropped. */
Bytes gif_encode(const AnimationFrames *frames, const Workspace *work);
