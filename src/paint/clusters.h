/* The small clusters of an indexed picture: pixels of one ink, or clear ones, that touch.
 *
 *     for (Cluster at = cluster_search(...); cluster_next(&at);) { ... } */
#pragma once

#include "paint/wrap.h"

typedef struct {
    Canvas copy; /* of the picture, with a clear margin of a pixel. A cluster may be repainted. */
    int *pixels; /* of this cluster, as offsets into the copy; the first is its first when read */
    int count;
    int ways, steps[8]; /* from a pixel to those that touch it */
    int limits[2];      /* these two are the search's own */
    uint8_t *marks;
} Cluster;

/* Finds those of fewer than `fewest` pixels, and holes of fewer than `fewest_clear`. With
 * `corners`, pixels touch there too. */
Cluster cluster_search(const Canvas *picture, int fewest, int fewest_clear, bool corners,
                       Arena *scratch);

bool cluster_next(Cluster *cluster);
