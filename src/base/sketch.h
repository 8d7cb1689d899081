/* A map as its editor saved it, before a legend says what it means. */
#pragma once

#include <stdint.h>

enum {
    MAP_SIDE_MAX = 1024 /* in cells */
};

typedef struct {
    const char *name;
    const uint32_t *tiles; /* row by row; 0 for an empty cell */
} SketchLayer;

typedef struct {
    const char *name;
    int column, row;
} SketchObject;

typedef struct Sketch {
    int columns, rows;
    SketchLayer *layers; /* from the bottom */
    int layer_count;
    SketchObject *objects;
    int object_count;
} Sketch;
