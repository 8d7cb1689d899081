/* What each material looks like. `weave_` functions draw a swatch, and `paint_` ones a clear piece.
 */
#pragma once

#include "gen/terrain/piece.h"

/* The step of a ramp that most of a material has. */
enum {
    BASE_STEP = 3,
    PALE_STEP = 4, /* of sand and snow */
    CORE_STEP = 2  /* of earth seen from the side */
};

Ramp material_ramp(Material material);

/* A shadow on a material, or a translucent one on none. */
Ink material_shade(Material material);

/* Soil has pebbles in it. */
static inline bool material_is_soil(Material material)
{
    return material == MATERIAL_DIRT || material == MATERIAL_SAND;
}

/* From the side, dirt and stone are solid, and the other materials lie on dirt. */
static inline bool look_has_cover(const Look *look)
{
    return look->side_view && look->material != MATERIAL_DIRT && look->material != MATERIAL_STONE;
}

/* Green grass on a ground of the same is a darker tone of it, for the large shapes of a field. */
static inline bool look_is_deep_grass(const Look *look)
{
    return look->ground == MATERIAL_GRASS && look->ramp == RAMP_GRASS;
}

/* The ramp of what lies within the edge. */
static inline Ramp look_body_ramp(const Look *look)
{
    return look_has_cover(look) ? RAMP_DIRT : look->ramp;
}

/* Paints a tile, with its ground, on a clear canvas. A `texture` of the canvas's size and form, if
 * there is one, takes the place of the material within its edge. */
void paint_tile(const Look *look, Shot shot, const Canvas *texture, const Canvas *canvas,
                Arena *scratch);

/* Draws the swatches of the material and the ground. */
void look_weave(Look *look, int variants, Arena *arena);

void weave_grass(const Piece *swatch);
void weave_dirt(const Piece *swatch);
void weave_sand(const Piece *swatch);
void weave_snow(const Piece *swatch);
void weave_stone(const Piece *swatch);
void weave_water(const Piece *swatch);

void paint_grass(const Piece *piece);

/* Grass that hangs over the edge of a path. */
void paint_verge(const Piece *verge);

/* Blades and flowers that stand on a surface seen from the side, at these heights. A negative
 * height is a column with no turf. */
void plant_turf(const Piece *piece, const int *heights);

void paint_dirt(const Piece *piece);
void paint_sand(const Piece *piece);
void paint_snow(const Piece *piece);
void paint_stone(const Piece *piece);
void paint_water(const Piece *piece);

/* Earth seen from the side: bare, and with the material lying on top. */
void weave_earth(const Piece *swatch);
void paint_earth(const Piece *earth);
void paint_cross_section(const Piece *piece);
