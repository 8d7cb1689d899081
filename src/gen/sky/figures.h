/* The outlines that heaped and layered clouds start from. */
#pragma once

#include "base/random.h"

typedef enum {
    CLOUD_CUMULUS,
    CLOUD_STRATUS,
    CLOUD_CIRRUS,
    CLOUD_STORM,
    CLOUD_MIXED, /* a choice among the others, never one cloud's kind */
} CloudKind;

enum {
    FIGURE_WIDTH = 100,
    FIGURE_BELLY = 4, /* about how far a round one hangs below the level of a flat base */
    FIGURE_MOUNDS_MAX = 5,
    MOUND_LOBES_MAX = 9
};

/* In hundredths of the figure's width. `up` is from the level at which a flat base is cut. */
typedef struct {
    int8_t x, up, radius_x, radius_y;
} Lobe;

/* Mounds run from back to front, and each starts with its head. Unused lobes are all 0. */
typedef struct {
    Lobe mounds[FIGURE_MOUNDS_MAX][MOUND_LOBES_MAX];
} Figure;

/* Card `index` of a shuffled pack of those with as much detail as suits a cloud `width` pixels
 * wide. Cirrus has none. */
const Figure *figure_deal(CloudKind kind, double width, Stream stream, int index);

int figure_mounds(const Figure *figure);

/* Its height over its width. */
double figure_aspect(const Figure *figure);
