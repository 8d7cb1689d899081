/* Pictures piled up into a volume. */
#pragma once

#include "gen/depth/volume.h"

typedef enum {
    ORDER_AUTO,
    ORDER_BOTTOM_FIRST,
    ORDER_TOP_FIRST,
    ORDER_FRONT_FIRST,
    ORDER_BACK_FIRST
} Order;

typedef struct {
    const Picture *pictures; /* the slices, or one strip of them */
    int picture_count;
    bool is_strip;
    int count; /* of slices, or AUTO */
    Order order;
} SlicePile;

/* An error starts with `source` or `count`. */
bool pile_up(SlicePile pile, Volume *volume, Arena *arena, Error *error);

/* A sprite that stands before its copies. With `peel`, none has its outermost pixels. */
Volume pile_copies(const Picture *sprite, int copies, bool peel, Arena *arena);
