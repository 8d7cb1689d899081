/* Voronoi cells: each pixel belongs to the nearest site. They are cobbles, clods and caustics. */
#pragma once

#include "paint/wrap.h"

enum {
    VORONOI_UNIT = 16,     /* a squared distance of one pixel */
    VORONOI_REACH_MAX = 31 /* pixels across, so that squared distances fit 16 bits */
};

typedef struct {
    Point centre;  /* pixel (0, 0) has its centre at (0.5, 0.5) */
    double reach;  /* in pixels across; it claims nothing outside this */
    double squash; /* how much wider than tall its cell is, less 1 */

    uint16_t owner;
} Site;

/* Each array is row by row. Where no site reaches, the owner is 0 and the distances INT16_MAX. */
typedef struct {
    int width, height;
    Wrap wrap;
    uint16_t *owners;
    int16_t *nearest, *next; /* squared distances; they are equal on a border */
} Voronoi;

Voronoi voronoi_new(int width, int height, Wrap wrap, Arena *arena);
void voronoi_add(const Voronoi *voronoi, Site site);
