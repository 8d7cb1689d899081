/* Layers of tiles, one behind another, and the camera that sees them. */
#pragma once

#include "gen/depth/extrusion.h"
#include "gen/depth/kit.h"
#include "param/param.h"

enum {
    LAYER_MAX = 11,
    PLANE_COUNT = LAYER_MAX + 1 /* the front of each layer, and the back of the last */
};

typedef struct {
    int width, height; /* of a tile, in whole pixels, so that all of a layer's are alike */
    int x, y;          /* what the extrusion adds at this depth */
} LayerPlane;

typedef struct {
    const Kit *kit;
    int columns, rows;
    LayerPlane planes[PLANE_COUNT];
    KitLevel levels[LAYER_MAX]; /* families of pieces, and the pieces themselves once built */
    Shell *shells[LAYER_MAX];   /* by piece */
    int layer_count;
} Scenery;

/* `perspective` is the thickness of a layer over its distance from the camera. `angle` and `length`
 * are those of the first layer's extrusion. */
void scenery_set_planes(Scenery *scenery, double perspective, double angle, double length);

/* Picks and carves the tiles of a layer, whose planes must be set. Layers may be built at once. */
void scenery_build_layer(Scenery *scenery, int layer, Stream stream, Arena *arena, Arena *scratch);

typedef struct {
    Point eye;    /* the place in the level, in pixels, toward which things shrink */
    Point centre; /* where that is on the screen */
} Camera;

/* Where a place in the level is seen at a depth in slices. Depths before the first slice and after
 * the last are seen where those are. */
Point scenery_project(const Scenery *scenery, Camera camera, Point place, int depth);

/* What the level's box covers on the screen. */
Rect scenery_bounds(const Scenery *scenery, Camera camera);

/* About how many steps it takes to draw on a screen of this size. */
double scenery_cost(const Scenery *scenery, Camera camera, int width, int height);

void scenery_draw(const Scenery *scenery, Camera camera, const Surface *surface);

enum {
    LEVEL_SIDE_MAX = 512 /* tiles */
};

typedef struct {
    LIST_OF(const char *) rows;
} DioramaLayer;

typedef LIST_OF(DioramaLayer) LayerList;
typedef MAP_OF(const char *) TileLegend;

/* Sets the size of a scenery whose kit is set, and fills its levels. */
bool layers_read(LayerList layers, TileLegend legend, Scenery *scenery, Arena *arena, Error *error);
