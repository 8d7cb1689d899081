/* Round things lit from the upper left in flat bands: a billow of cloud, a clump of leaves. */
#pragma once

#include "paint/oval.h"

/* A ball's tone is a position among the inks that it is drawn with. It runs from `tone + contrast`
 * on the side of the light to `tone - contrast` on the other, and is rounded down. */
typedef struct {
    Rect box; /* up to BALL_HEIGHT_MAX rows */
    float tone, contrast;
} Ball;

enum {
    BALL_HEIGHT_MAX = 1024
};

/* Each band is the part of the oval that a copy of it, moved toward the light, still covers. So the
 * lit edge is crisp, and the shade is a crescent. Tones past either end take the ink there. */
void ball_draw(const Brush *brush, Ball ball, const Ink *inks, int count);
