/* What each material looks like. Each function paints a clear piece. */
#pragma once

#include "gen/terrain/piece.h"

/* The step of a ramp that most of a material has. */
enum {
    BASE_STEP = 3
};

Ramp material_ramp(Material material);

/* Paints a tile, with its ground, on a clear canvas. A `texture` of the canvas's size and form, if
 * there is one, takes the place of the material within its edge. */
void paint_tile(const Look *look, Shot shot, const Canvas *texture, const Canvas *canvas,
                Arena *scratch);

void paint_grass(const Piece *piece);

/* Blades and flowers that stand on a surface seen from the side, at these heights. A negative
 * height is a column with no turf. */
void plant_turf(const Piece *piece, const int *heights);

void paint_dirt(const Piece *piece);
void paint_sand(const Piece *piece);
void paint_snow(const Piece *piece);
void paint_stone(const Piece *piece);
void paint_water(const Piece *piece);

/* Earth seen from the side, with the material lying on top. */
void paint_cross_section(const Piece *piece);

/* A stone lit from the upper left that fills `rect` but for a row of shadow. */
void draw_pebble(const Piece *piece, Rect rect, Ink ink);

/* The steps of its ramp that a material's outermost pixels take, by the way they face, or -1 to
 * leave them. */
typedef struct {
    int top, left, right, bottom;
    int lip; /* just above the bottom */
} Rim;

void shade_rim(const Piece *piece, Rim rim);
