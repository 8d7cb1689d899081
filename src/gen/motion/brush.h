/* What particle shapes draw with. A shade counts steps down from the lightest of a ramp, or is
 * one of three veils, which are see-through and never cover anything stronger. */
#pragma once

#include "gen/motion/disc.h"

enum {
    VEIL_THICK = 'a' - '0', /* so that any mark of a stamp, less '0', is its shade */
    VEIL_THIN,
    VEIL_FAINT,
    VEILS = 3
};

typedef struct {
    const Canvas *canvas; /* NULL to measure: `bounds` then grows around what would be drawn */
    Rect *bounds;
    int x, y; /* where the emitter's origin lies on the canvas */
    bool wraps;
    bool outlines; /* draws only the line around each solid pixel, in the darkest step */
    bool hard;     /* the veils are solid inks too */
    Ramp ramp;
    uint8_t veils[VEILS]; /* their slots, from the thickest; INK_CLEAR leaves one out */
} Brush;

/* Rows of equal length with a space between them. A digit is a shade, a to c are the veils, and a
 * dot is clear. */
typedef const char *Stamp;

/* How a stamp is laid down. Its rows become columns before it is mirrored. */
enum {
    MIRROR_X = 1,
    MIRROR_Y = 2,
    TRANSPOSE = 4,
    LIT = 8 /* a shade lighter along its top and darker underneath, however it is turned */
};

/* The pixels of row `y` from `left` up to `right`. */
void brush_run(const Brush *brush, int left, int right, int y, int shade);

static inline void brush_dot(const Brush *brush, int x, int y, int shade)
{
    brush_run(brush, x, x + 1, y, shade);
}

/* Centred on `at`, with its solid marks `darker` shades down. */
void brush_stamp(const Brush *brush, Point at, Stamp stamp, int darker, int manner);

/* A straight line of `length` pixels that trails `head` as it moves by `step`. The marks of
 * `shades`, a stamp of one row, are spread along it from the head. */
void brush_trail(const Brush *brush, Point head, Point step, int length, Stamp shades);

/* With its top left corner at (x, y). */
void brush_picture(const Brush *brush, const Canvas *picture, int x, int y);

void brush_disc(const Brush *brush, Disc disc, int shade);

/* As brush_disc(), but for what lies within `bite`. */
void brush_crescent(const Brush *brush, Disc disc, Disc bite, int shade);
