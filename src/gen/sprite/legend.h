/* What the characters of a typed picture stand for, and reading its rows. */
#pragma once

#include "paint/stamp.h"
#include "param/param.h"
#include "sheet/plan.h"

typedef struct {
    Ramp ramp;
    int shade;
    Color color;
    int lit;
} LegendEntry;

typedef MAP_OF(LegendEntry) Legend;
typedef LIST_OF(const char *) Rows;

enum {
    LEGEND_MAX = 96,
    ROWS_SIDE_MAX = 512,
    TONE_PLAIN = 2, /* the position of a character's own colour among its tones */
    TONE_COUNT = 5
};

extern const Param legend_item;

/* A typed picture holds a number for each character, or 0 where it is clear. These give that
 * number's slots in the plan's palette. */
typedef struct {
    const char *characters[INK_COUNT];
    uint8_t tones[INK_COUNT][TONE_COUNT]; /* from two steps darker to two lighter */
    uint8_t lines[INK_COUNT];             /* for a tinted outline */
    uint8_t by_ascii[STAMP_MARKS];        /* the number of each such character, plus 1; or 0 */
    int count;
} Swatches;

RampSet legend_ramps(Legend legend);

/* The legend's characters, and then those of the stamp dialect for `ramp`. Only a picture that is
 * `shaded` or `tinted` takes slots for its colours' other tones. */
bool legend_read(Legend legend, Ramp ramp, bool shaded, bool tinted, Plan *plan, Swatches *swatches,
                 Error *error);

/* A short row is clear on its right, unless `even` refuses it. */
bool legend_read_rows(const Swatches *swatches, Rows rows, bool even, Arena *arena, Canvas *numbers,
                      Error *error);
