/* Where clouds go: each on a frame of its own, or many along a strip that tiles. */
#pragma once

#include "gen/sky/cloud.h"

typedef enum {
    DEPTH_FAR,
    DEPTH_MIDDLE,
    DEPTH_NEAR,
    DEPTH_COUNT
} CloudDepth;

typedef struct {
    CloudSpec spec;
    Stream stream;
    int x, y;           /* of its top left corner in the picture */
    const Cloud *cloud; /* built ahead where several frames share it, else NULL */
} PlacedCloud;

/* One picture, from back to front. Its sides wrap. */
typedef struct {
    PlacedCloud *clouds;
    int count;

} Cloudscape;

typedef struct {
    Arena *arena;
    Stream stream;
    CloudKind kind;
    CloudStyle style;
    int width, height; /* of the strip, or the most that a cloud of the set may have */
    int count;         /* in the set, or in the near scattered layer */
    double smallest;   /* the width of a set's last cloud, as a share of its first's */
} Weather;

/* The height that a kind needs, as a share of its width. */
double cloudscape_aspect(CloudKind kind);

/* Cloud `index` of a set, which runs from large to small. */
PlacedCloud cloudscape_single(const Weather *weather, int index);

/* Each adds one layer: an unbroken bank on the bottom edge, or clouds afloat. */
void cloudscape_add_bank(Cloudscape *scape, const Weather *weather, CloudDepth depth);
void cloudscape_add_scatter(Cloudscape *scape, const Weather *weather, CloudDepth depth);

void cloudscape_paint(const Cloudscape *scape, double phase, const Canvas *canvas, Arena *scratch);
