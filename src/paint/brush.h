/* What a shape does to the pixels that it covers. Every shape is cut into spans of one row, so any
 * shape goes with any brush: `oval_draw(&(Brush){canvas, BRUSH_SHADE, .steps = -1}, box)`. */
#pragma once

#include "paint/wrap.h"

/* Only the first serves an RGBA canvas. */
typedef enum {
    BRUSH_PAINT,   /* lays `ink`, which may be clear */
    BRUSH_BEHIND,  /* the same on clear pixels alone */
    BRUSH_WITHIN,  /* the same on pixels that are set */
    BRUSH_REPLACE, /* the same on pixels that hold `under` */
    BRUSH_RANKED,  /* the same on pixels whose rank in `table` is no higher than the ink's */
    BRUSH_SHADE,   /* moves each ink by `steps` along its ramp */
    BRUSH_TABLE,   /* turns each ink into `table[ink]` */
    BRUSH_DITHER,  /* lays `ink` on the share `cover` of the pixels, in a fixed pattern */
    BRUSH_MEASURE, /* draws nothing, and grows `*bounds` around all but inks of rank 0 */
} BrushMode;

typedef struct {
    const Canvas *canvas;
    BrushMode mode;
    Ink ink, under;
    int steps;
    const Ink *table;
    Rect *bounds;
    int x, y; /* where the shapes' origin lies on the canvas */
    Wrap wrap;
    double cover;
} Brush;

#define BRUSH_OF(on, with) (&(Brush){.canvas = (on), .ink = (with)})

/* The pixels of row `y` from `left` up to `right`. Those off the canvas wrap or are left out. */
void brush_span(const Brush *brush, int left, int right, int y);

static inline void brush_dot(const Brush *brush, int x, int y)
{
    brush_span(brush, x, x + 1, y);
}

/* Most spans are so short that calling memset() would cost more than two stores that overlap. */
static inline void inks_fill(Ink *pixels, Ink ink, int count)
{
    if (count > 16) {
        memset(pixels, ink, (size_t)count);
    } else if (count >= 8) {
        memset(pixels, ink, 8);
        memset(pixels + count - 8, ink, 8);
    } else if (count >= 4) {
        memset(pixels, ink, 4);
        memset(pixels + count - 4, ink, 4);
    } else if (count > 0) {
        pixels[0] = pixels[count / 2] = pixels[count - 1] = ink;
    }
}

void brush_box(const Brush *brush, Rect box);

/* The pixels that are set in `body`, laid at (x, y). With a brush that shades and a small offset
 * it is the contact shadow of a body that is then blitted. */
void brush_silhouette(const Brush *brush, const Canvas *body, int x, int y);

/* The pixels of `body` that have a clear one `toward_x` and `toward_y` from them: a rim light on
 * the side of the light, or a shaded edge on the other. `body` may be the brush's own canvas if
 * the brush clears nothing. */
void brush_rim(const Brush *brush, const Canvas *body, int toward_x, int toward_y);
