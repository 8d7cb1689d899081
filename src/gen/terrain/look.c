/* From the keys of `autotile` to what its tiles share. */
#include "gen/terrain/autotile.h"
#include "gen/terrain/materials.h"

Ramp autotile_ramp(const Autotile *autotile)
{
    return autotile->season == SEASON_AUTUMN   ? RAMP_AUTUMN
           : autotile->season == SEASON_WINTER ? RAMP_SNOW
                                               : material_ramp(autotile->material);
}

static Material ground_of(const Autotile *autotile)
{
    return autotile->ground ? (Material)(autotile->ground - 1) : MATERIAL_NONE;
}

RampSet autotile_ramps(const void *values)
{
    const Autotile *autotile = values;
    RampSet ramps = RAMP_BIT(autotile_ramp(autotile)) | RAMP_BIT(RAMP_SHADOW);
    ramps |= material_is_soil(autotile->material) || material_is_soil(ground_of(autotile))
                 ? RAMP_BIT(RAMP_STONE)
                 : 0;
    ramps |= autotile->ground ? RAMP_BIT(material_ramp(ground_of(autotile))) : 0;
    ramps |= autotile->view == VIEW_SIDE && autotile->material != MATERIAL_STONE
                 ? RAMP_BIT(RAMP_DIRT)
                 : 0;
    ramps |= autotile->material == MATERIAL_WATER ? RAMP_BIT(RAMP_FOAM) | RAMP_BIT(RAMP_DIRT) : 0;
    ramps |=
        autotile->material == MATERIAL_GRASS ? RAMP_BIT(RAMP_FLOWER) | RAMP_BIT(RAMP_AUTUMN) : 0;
    return ramps;
}

/* As a share of the tile. */
static double usual_inset(const Autotile *autotile)
{
    const TileLayout *layout = &tile_layouts[autotile->layout];
    if (layout->match == MATCH_CORNERS) {
        return 0;
    }
    if (layout->match == MATCH_SIDES) {
        return autotile->view == VIEW_SIDE ? 0 : 0.12;
    }
    if (autotile->view == VIEW_SIDE) {
        return 0.18;
    }
    /* Inner corners, and so the holes in a field, are rounded within this room. */
    return layout->quartered ? 0.14 : autotile->material == MATERIAL_GRASS ? 0.36 : 0.32;
}

bool autotile_look(const Autotile *autotile, int size, uint32_t seed, Look *look, Error *error)
{
    bool side_view = autotile->view == VIEW_SIDE;
    *look = (Look){
        .layout = &tile_layouts[autotile->layout],
        .material = autotile->material,
        .ground = ground_of(autotile),
        .ramp = autotile_ramp(autotile),
        .side_view = side_view,
        .tile_size = size,
        .frames = autotile->frames,
        .inset = round_int(
            OR_AUTO(autotile->inset, min_real(usual_inset(autotile) * size, size * 3 / 8))),
        .blade_height = round_int(OR_AUTO(autotile->blade_height, 1.3 + size / 8.0)),
        .raggedness = OR_AUTO(autotile->raggedness, side_view                              ? 0.2
                                                    : autotile->material == MATERIAL_GRASS ? 0.8
                                                                                           : 0.55),
        .roundness = OR_AUTO(autotile->roundness, side_view ? 0.45 : 1),
        .density = OR_AUTO(autotile->density, 0.5),
        .flowers = OR_AUTO(autotile->flowers, autotile->season == SEASON_SPRING ? 0.4 : 0),
        .seed = seed};
    if (look->inset > size * 3 / 8) {
        return FAIL(error, "inset: %d is more than the %d that tiles of %d pixels have room for",
                    look->inset, size * 3 / 8, size);
    }
    if (look->blade_height > size / 3) {
        return FAIL(error,
                    "blade_height: %d is more than the %d that tiles of %d pixels have room for",
                    look->blade_height, size / 3, size);
    }
    if (look->layout->quartered && size % 2) {
        return FAIL(error, "tile_size: rpgmaker cuts tiles in half, so %d must be even", size);
    }
    if (side_view && (look->layout->rotates || look->material == MATERIAL_WATER)) {
        return FAIL(
            error, "view: %s",
            look->layout->rotates
                ? "the tiles of the layout six are turned, so they have no top for a side view"
                : "water from the side is drawn by the generator \"water\"");
    }
    return true;
}
