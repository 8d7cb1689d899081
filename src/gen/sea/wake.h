/* What water does to a picture that lies in it: it dims what is under the waterline, laps around it
 * as foam, and carries ripples away. */
#pragma once

#include "gen/sea/shader.h"

/* Where a picture lies in one frame. */
typedef struct {
    const Canvas *picture;
    int x, y;     /* on the canvas */
    int dry_rows; /* of the picture, above the waterline; below 0 when it lies deeper */
    double phase;
} Afloat;

typedef struct {
    double clarity;            /* from 0, for a flat silhouette, to 1 */
    uint8_t shades[INK_COUNT]; /* how light each slot of the palette is */
} Underwater;

/* `palette` must hold the picture's colours. */
Underwater underwater_new(const Palette *palette, double clarity);

/* Gives a row of the picture as steps of the water ramp. */
void underwater_row(const Underwater *water, const Afloat *afloat, int y, Ink *row);

/* One for each animation, so that its ripples hold still while the sprite moves. */
typedef struct {
    Stream stream;
    double squash; /* the height of a ring for each pixel of its width */
    int ripples;
    /* The rest is set by wake_fit(). */
    double middle, radius, travel; /* in pixels: where the ripples start, and how far they go */
    double girth;                  /* of the foam */
    int lip;                       /* pixels that a collar stands out at each side */
    Rect bounds; /* of all that it may draw: columns of the picture, and rows from the waterline */
} Wake;

/* The pictures have `level` rows under water, and up to `bob` more. If none of them crosses the
 * waterline, the bounds stay empty, and there is nothing to draw. */
void wake_fit(Wake *wake, const Canvas *pictures, int count, int level, int bob);

/* On an indexed canvas that holds the sunken part of the picture, and not yet the dry part. */
void wake_draw_ripples(const Wake *wake, const Afloat *afloat, const Canvas *canvas);

/* On a canvas in the picture's form, which holds all of it. */
void wake_draw_collars(const Wake *wake, const Afloat *afloat, const Canvas *canvas);
