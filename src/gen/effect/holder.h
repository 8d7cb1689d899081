/* What a flame burns on. */
#pragma once

#include "base/random.h"
#include "raster/canvas.h"

typedef enum {
    HOLDER_NONE,
    HOLDER_CANDLE,
    HOLDER_TORCH,
    HOLDER_LOGS
} Holder;

#define HOLDER_RAMPS                                                                               \
    (RAMP_BIT(RAMP_WOOD) | RAMP_BIT(RAMP_METAL) | RAMP_BIT(RAMP_CREAM) | RAMP_BIT(RAMP_STONE) |    \
     RAMP_BIT(RAMP_AUTUMN))

/* As shares of the frame's height. */
typedef struct {
    double foot;  /* where the flame's foot is, from the top */
    double girth; /* the flame's usual width, as a share of its own height */
    double width; /* of the holder */
    double vigor; /* the flame's usual */
} HolderFit;

HolderFit holder_fit(Holder holder);

/* In front of the flame, on an indexed canvas of even width that is the whole frame. */
void holder_draw(const Canvas *canvas, Holder holder, Stream stream, Arena *scratch);
