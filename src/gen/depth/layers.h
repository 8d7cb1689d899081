/* A level written as rows of text. */
#pragma once

#include "gen/depth/scenery.h"
#include "param/param.h"

enum {
    LEVEL_SIDE_MAX = 512 /* tiles */
};

typedef struct {
    LIST_OF(const char *) rows;
} DioramaLayer;

typedef LIST_OF(DioramaLayer) LayerList;
typedef MAP_OF(const char *) TileLegend;

/* Sets the size of a scenery whose kit is set, and fills a level for each layer. */
bool layers_read(LayerList layers, TileLegend legend, Scenery *scenery, Level *levels, Arena *arena,
                 Error *error);
