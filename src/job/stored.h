/* Decoded pictures as they are held: trimmed, and numbered by their own colours where those fit,
 * since there may be thousands. */
#pragma once

#include "sheet/plan.h"

typedef struct {
    int x, y; /* of `pixels` in the frame */
    Canvas pixels;
    Color *colors; /* of the numbers in `pixels`; NULL when it is RGBA */
    int color_count;
    bool renumbered; /* some slot differs from its number */
    uint8_t *slots;  /* of those colours in the plan's palette */
} StoredPicture;

/* An indexed `whole` is renumbered in place. */
StoredPicture stored_new(Canvas whole, Arena *arena, Arena *scratch);

/* Gives the plan its colours and its drawing: frame i shows pictures[shown[i]]. */
void stored_attach(Plan *plan, StoredPicture *pictures, int count, const int *shown);
