/* Blades of grass: single, or as the fringe of an area. */
#pragma once

#include "gen/terrain/piece.h"

typedef struct {
    int x, y;     /* of the root */
    Point aim;    /* the way it grows */
    int length;   /* in pixels along the larger part of `aim` */
    double width; /* at the root */
    double bend;  /* pixels that the tip is pushed sideways */
    Ink ink, tip;
} Blade;

/* A leaning triangle. One that would reach a border is made shorter, so that it keeps its point. */
void draw_blade(const Piece *piece, Blade blade);

/* Breaks the line where `field` crosses 0 into pointed blades. */
void add_fringe(const Piece *piece, const char *name, const Depth *field, Ink ink);
