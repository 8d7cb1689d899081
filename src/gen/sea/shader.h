/* The one shader for all that is water: it turns a mask into an outline and bands of depth. */
#pragma once

#include "base/random.h"
#include "raster/canvas.h"

enum {
    BANDS_MAX = 5,
    /* Steps of the water ramp. The bands lie between these two. */
    STEP_SILHOUETTE = 0,
    STEP_SUNLIT = 6,
};

typedef enum {
    DITHER_LINES,
    DITHER_BAYER,
    DITHER_NONE
} WaterDither;

typedef struct {
    int bands;
    int shallow; /* rows of the first band */
    WaterDither dither;
    bool outline;
    int depth;     /* rows from rest to the bottom, which the other bands share */
    double follow; /* from 0 to 1: how much the deep bands move with the surface */
} Shading;

/* Where one deep band gives way to the next. */
typedef struct {
    int row, blend; /* where it lies under still water, and the rows over which the two mix */
    float follow;   /* how far it moves for each row that the surface does */
    float *starts;  /* where the mixing starts in each column, from `row` */
} Border;

typedef struct {
    Shading shading;
    int width, rest;
    uint8_t *shallows; /* the first band's rows in each column */
    uint8_t *pattern;  /* dither thresholds, for rows that repeat downward from rest */
    Ink inks[BANDS_MAX];
    Border borders[BANDS_MAX - 2];
} Shader;

/* `rest` is the first row of still water. */
const Shader *shader_new(Arena *arena, Stream stream, Shading shading, int width, int rest);

/* `mask` is 1 for water and 0 for air. Its sides wrap; above it is air and below it is water, so
 * it need be no taller than its lowest air. `canvas` must be clear. */
void shader_paint(const Shader *shader, const Canvas *mask, const Canvas *canvas, Arena *scratch);

/* A mask that is water from each column's top down, with `height` rows. No top lies above `crest`.
 */
Canvas shader_mask(Arena *arena, const int16_t *tops, int width, int crest, int height);

/* Makes the water's body translucent. Its outline and foam stay solid. */
void shader_fade(Palette *palette, double opacity);

static inline bool is_water(Ink ink)
{
    return (uint8_t)(ink - ink_of(RAMP_WATER, 0)) <= STEP_SUNLIT;
}

/* Water takes a lighter step; anything else stays as it is. */
static inline Ink water_lit(Ink ink, uint8_t steps)
{
    Ink lit = (Ink)(ink + steps);
    Ink lightest = ink_of(RAMP_WATER, STEP_SUNLIT);
    lit = lit < lightest ? lit : lightest;
    return is_water(ink) ? lit : ink;
}
