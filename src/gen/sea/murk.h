/* A picture seen through water: its light and shade as steps of the water ramp. */
#pragma once

#include "gen/sea/shader.h"

/* Where a picture lies in one frame. */
typedef struct {
    Canvas picture, canvas; /* in the same form */
    Rect art;               /* the bounds of what is set in the picture */
    int x, y;               /* of the picture on the canvas */
    int dry_rows;           /* of the picture, above the waterline; below 0 when it lies deeper */
    double phase;
} Afloat;

typedef struct {
    double clarity;            /* from 0, for a flat silhouette, to 1 */
    uint8_t shades[INK_COUNT]; /* how light each slot of the palette is */
} Murk;

/* `palette` must hold the picture's colours. */
Murk murk_new(const Palette *palette, double clarity);

/* Draws a row of the picture that is under water, `shift` pixels to the right. */
void murk_draw_row(const Murk *murk, const Afloat *afloat, int y, int shift);
