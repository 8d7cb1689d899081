/* What the writers of animated pictures share. */
#pragma once

#include "base/pool.h"
#include "base/text.h"
#include "raster/canvas.h"

typedef struct {
    Canvas shape;         /* the size and the form of every frame, with no pixels */
    const int *durations; /* in milliseconds */
    int count;            /* at least 1 */
    bool loops;
    /* Replaces every pixel of `canvas`, which is in that form or RGBA. It may be called on any
     * thread, but on one at a time. */
    void (*draw)(const void *context, int frame, const Canvas *canvas);
    const void *context;
} AnimationFrames;

/* A patch is what a frame changes. Each is cut from the one before, and then compressed alone. */
typedef struct {
    /* Gives the next patch, in `scratch`, or NULL when there are no more. */
    void *(*cut)(void *writer, Arena *scratch);
    Bytes (*compress)(const void *writer, const void *patch, Arena *scratch);
    void *writer;
    int most; /* patches that there can be */
} Patcher;

/* Cuts the patches in turn and compresses them side by side. Gives the bytes of each, in
 * `work->scratch`, and then empty ones up to `most`. */
const Bytes *animation_patches(Patcher patcher, const Workspace *work);

/* Around the pixels that differ between two canvases of one size and form. */
Rect animation_changes(const Canvas *before, const Canvas *after);
