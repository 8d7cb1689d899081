#pragma once

#include "raster/canvas.h"

/* Whether every pixel of an RGBA canvas is opaque. */
static inline bool canvas_is_opaque(const Canvas *canvas)
{
    uint32_t alpha = color_bits((Color){.a = UINT8_MAX});
    uint32_t all = alpha;
    for (int y = 0; all == alpha && y < canvas->height; y++) {
        const Color *row = canvas_rgba_row(canvas, y);
        for (int x = 0; x < canvas->width; x++) {
            all &= color_bits(row[x]);
        }
    }
    return all == alpha;
}
