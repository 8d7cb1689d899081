/* GIF and APNG draw each frame as a patch on what the last one left. */
#pragma once

#include "raster/canvas.h"

/* What becomes of a patch once its frame was shown, in APNG's order. */
typedef enum {
    DISPOSE_KEEP,
    DISPOSE_CLEAR,
    DISPOSE_RESTORE
} Disposal;

/* Call disposal_begin() before drawing a patch on `screen`. */
typedef struct {
    Canvas screen;
    Canvas saved;
    Rect patch;
    Disposal disposal;
    Arena *arena;
} Patchwork;

static inline Patchwork disposal_start(Arena *arena, int width, int height)
{
    return (Patchwork){canvas_new(arena, width, height, CANVAS_RGBA, NULL), .arena = arena};
}

static inline void disposal_begin(Patchwork *patchwork, Rect patch, Disposal disposal)
{
    Rect last = patchwork->patch;
    if (patchwork->disposal == DISPOSE_CLEAR) {
        canvas_fill_color(&patchwork->screen, last, (Color){0});
    } else if (patchwork->disposal == DISPOSE_RESTORE) {
        Canvas saved = canvas_window(&patchwork->saved, last);
        canvas_copy(&patchwork->screen, &saved, last.x, last.y);
    }
    patchwork->patch = patch = rect_overlap(patch, canvas_rect(&patchwork->screen));
    patchwork->disposal = disposal;
    if (disposal == DISPOSE_RESTORE) {
        const Canvas *screen = &patchwork->screen;
        if (!patchwork->saved.pixels) {
            patchwork->saved = canvas_like(patchwork->arena, screen, screen->width, screen->height);
        }
        Canvas shown = canvas_window(screen, patch);
        canvas_copy(&patchwork->saved, &shown, patch.x, patch.y);
    }
}
