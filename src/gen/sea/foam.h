/* White caps, with lace trailing behind them and spray above. */
#pragma once

#include "gen/sea/details.h"

typedef struct Foam Foam;

/* `amount` runs up to 1. */
const Foam *foam_new(Arena *arena, Stream stream, const Surface *surface, double amount);

/* `mask` is the one that the frame was shaded from. */
void foam_draw(const Foam *foam, const Moment *moment, const Canvas *mask);
