/* A rectangle of pixels: one byte each (a slot of a palette) or four (a Color). In both forms a
 * clear pixel is all zeros, so trimming, hashing and blitting are written once. */
#pragma once

#include "base/arena.h"
#include "base/maths.h"
#include "raster/palette.h"

typedef struct {
    int x, y, width, height;
} Rect;

typedef struct {
    double x, y;
} Point;

/* The unit vector at an angle in turns. */
static inline Point heading_of(double turns)
{
    return (Point){cos_turns(turns), sin_turns(turns)};
}

/* A canvas does not own its pixels and is often a window on a larger one: go row by row. */
typedef struct {
    uint8_t *pixels;
    int width, height;
    size_t stride;          /* bytes from one row to the next */
    int depth;              /* bytes in a pixel: CANVAS_INDEXED or CANVAS_RGBA */
    const Palette *palette; /* what slots and inks look like; may be NULL for RGBA and for masks */
} Canvas;

enum {
    CANVAS_INDEXED = 1,
    CANVAS_RGBA = 4
};

static inline uint8_t *canvas_row(const Canvas *canvas, int y)
{
    return canvas->pixels + (size_t)y * canvas->stride;
}

static inline uint8_t *canvas_at(const Canvas *canvas, int x, int y)
{
    return canvas_row(canvas, y) + (size_t)x * (size_t)canvas->depth;
}

static inline Color *canvas_rgba_row(const Canvas *canvas, int y)
{
    return (Color *)(void *)canvas_row(canvas, y);
}

static inline bool canvas_contains(const Canvas *canvas, int x, int y)
{
    return (unsigned)x < (unsigned)canvas->width && (unsigned)y < (unsigned)canvas->height;
}

/* False outside the canvas. */
static inline bool canvas_is_set(const Canvas *canvas, int x, int y)
{
    return canvas_contains(canvas, x, y) && canvas_at(canvas, x, y)[canvas->depth - 1] != 0;
}

/* The colour of a pixel inside the canvas, in either form. */
static inline Color canvas_color(const Canvas *canvas, int x, int y)
{
    return canvas->depth == CANVAS_RGBA ? canvas_rgba_row(canvas, y)[x]
                                        : canvas->palette->colors[canvas_row(canvas, y)[x]];
}

/* The same by palette_daylight(). */
static inline Color canvas_daylight(const Canvas *canvas, int x, int y)
{
    return canvas->depth == CANVAS_RGBA
               ? canvas_rgba_row(canvas, y)[x]
               : palette_daylight(canvas->palette, canvas_row(canvas, y)[x]);
}

/* Sets a pixel inside the canvas to one of another canvas of its form. */
static inline void canvas_take(const Canvas *canvas, int x, int y, const uint8_t *pixel)
{
    if (canvas->depth == CANVAS_RGBA) {
        memcpy(canvas_rgba_row(canvas, y) + x, pixel, CANVAS_RGBA);
    } else {
        canvas_row(canvas, y)[x] = *pixel;
    }
}

/* Sets a pixel in either form, if it is inside the canvas. */
static inline void canvas_put(const Canvas *canvas, int x, int y, Ink ink)
{
    if (!canvas_contains(canvas, x, y)) {
        return;
    }
    if (canvas->depth == CANVAS_RGBA) {
        canvas_rgba_row(canvas, y)[x] = canvas->palette->colors[ink];
    } else {
        canvas_row(canvas, y)[x] = ink;
    }
}

static inline Rect canvas_rect(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->width, canvas->height};
}

static inline int64_t rect_area(Rect rect)
{
    return (int64_t)rect.width * rect.height;
}

static inline bool rect_holds(Rect rect, int x, int y)
{
    return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

static inline Rect rect_moved(Rect rect, int x, int y)
{
    return (Rect){rect.x + x, rect.y + y, rect.width, rect.height};
}

/* With `margin` more on every side. */
static inline Rect rect_grown(Rect rect, int margin)
{
    return (Rect){rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                  rect.height + 2 * margin};
}

/* The overlap has no width or height when there is none. */
Rect rect_overlap(Rect a, Rect b);

/* The smallest rectangle around both. An empty one adds nothing. */
Rect rect_union(Rect a, Rect b);

/* All clear. */
Canvas canvas_new(Arena *arena, int width, int height, int depth, const Palette *palette);

/* All clear, in the form and with the palette of `model`. */
Canvas canvas_like(Arena *arena, const Canvas *model, int width, int height);

/* A window that shares its pixels with `canvas`. `rect` must lie inside. */
Canvas canvas_window(const Canvas *canvas, Rect rect);

void canvas_fill(const Canvas *canvas, Rect rect, Ink ink);

/* The same with any colour, on an RGBA canvas. */
void canvas_fill_color(const Canvas *canvas, Rect rect, Color color);

/* Replaces pixels, clear ones included. Clips. An indexed source may go onto an RGBA target. */
void canvas_copy(const Canvas *target, const Canvas *source, int x, int y);

/* As canvas_copy(), but clear pixels leave the target alone, and on an RGBA target translucent
 * ones blend. */
void canvas_blit(const Canvas *target, const Canvas *source, int x, int y);

/* Fills `target`, which is `factor` times the size of `source` and in the same form. */
void canvas_upscale(const Canvas *target, const Canvas *source, int factor);

/* A copy turned clockwise by quarter turns. */
Canvas canvas_turned(Arena *arena, const Canvas *source, int turns);

/* Replaces each slot of an indexed canvas by `slots[slot]`. */
void canvas_remap(const Canvas *canvas, const uint8_t *slots);

/* The smallest rectangle around the pixels that are set; empty when none is. */
Rect canvas_bounds(const Canvas *canvas);

/* Size and bytes. The hash is for look-ups only: it depends on the CPU's byte order. */
bool canvas_equal(const Canvas *a, const Canvas *b);
uint64_t canvas_hash(const Canvas *canvas);
