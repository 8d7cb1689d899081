/* From the keys of `autotile` to what its tiles share. */
#include "gen/terrain/autotile.h"

/* Insets, in tiles, where the layout or the view has its own needs. */
static const double SIDE_INSET = 0.18, PINCHED_INSET = 0.12, QUARTERED_INSET = 0.14;
static const double SIDE_RAGGEDNESS = 0.2, SIDE_ROUNDNESS = 0.45;
static const double SPRING_FLOWERS = 0.4;

Ramp autotile_ramp(const Autotile *autotile)
{
    return autotile->season == SEASON_AUTUMN   ? RAMP_AUTUMN
           : autotile->season == SEASON_WINTER ? RAMP_SNOW
                                               : autotile->material.ramp;
}

/* A bank with no ground is of dirt. */
RampSet autotile_ramps(const void *values)
{
    const Autotile *autotile = values;
    return material_ramps(&autotile->material) | material_ramps(&autotile->ground) |
           (autotile->form == FORM_CLIFF
                ? material_ramps(&autotile->rock) | RAMP_BIT(RAMP_FOAM) | RAMP_BIT(RAMP_LINE)
                : 0) |

           (autotile->slopes ? RAMP_BIT(RAMP_STONE) | RAMP_BIT(RAMP_LINE) : 0) |
           RAMP_BIT(autotile_ramp(autotile)) | RAMP_BIT(RAMP_SHADOW) |
           (autotile->material.edge.kind == EDGE_SHORE ? RAMP_BIT(RAMP_DIRT) : 0);
}

static double usual_inset(const Autotile *autotile)
{
    const TileLayout *layout = &tile_layouts[autotile->layout];
    bool side_view = autotile->view == SEEN_FROM_SIDE;
    return autotile_is_liquid(autotile)     ? autotile->material.edge.inset
           : layout->match == MATCH_CORNERS ? 0
           : layout->match == MATCH_SIDES   ? PINCHED_INSET * !side_view
           : side_view || autotile->form    ? SIDE_INSET
           : layout->quartered              ? QUARTERED_INSET
                                            : autotile->material.edge.inset;
}

/* Flowers keep company: a few tiles have them all, unless there are very many. */
static bool set_flowers(const Autotile *autotile, Decal *stamps, Error *error)
{
    const double FEWEST = 0.1, MOST = 0.6, EVERYWHERE = 0.6;
    const Material *material = &autotile->material;
    if (autotile->flowers == AUTO && autotile->season != SEASON_SPRING) {
        return true;
    }
    double flowers = OR_AUTO(autotile->flowers, SPRING_FLOWERS);
    bool has_flowers = false;
    for (int i = 0; i < material->stamps.count; i++) {
        if (!strncmp(material->stamps.keys[i], "flowers", strlen("flowers"))) {
            has_flowers = true;
            stamps[i].density = flowers > 0 ? lerp(FEWEST, MOST, flowers) : 0;
            stamps[i].where = flowers > EVERYWHERE ? PLACE_ANY : stamps[i].where;
        }
    }
    return has_flowers ||
           FAIL(error, "%s: the material has no stamps whose name starts with flowers",
                autotile->flowers == AUTO ? "season" : "flowers");
}

static bool check_room(const Autotile *autotile, const TileStyle *style, Error *error)
{
    int size = style->tile_size;
    const TileLayout *layout = style->layout;
    if (style->inset > size * 3 / 8) {
        return FAIL(error, "inset: %d is more than the %d that tiles of %d pixels have room for",
                    style->inset, size * 3 / 8, size);
    }
    if (autotile->blade_height > size / 3) {
        return FAIL(error,
                    "blade_height: %d is more than the %d that tiles of %d pixels have room for",
                    autotile->blade_height, size / 3, size);
    }
    if (layout->quartered && size % 2) {
        return FAIL(error, "tile_size: rpgmaker cuts tiles in half, so %d must be even", size);
    }
    if (autotile->tones && (layout->quartered || layout->rotates)) {
        return FAIL(error, "tones: the layout %s has none", layout_names[autotile->layout]);
    }
    bool is_blob = layout->match == MATCH_BLOB && !layout->quartered;
    if ((autotile->slopes || autotile->form == FORM_CLIFF) && !is_blob) {
        return FAIL(error, "layout: slopes and cliffs need blob47, blob47_cr31 or gamemaker");
    }
    if (autotile->form > FORM_CLIFF &&
        (autotile->layout != LAYOUT_EDGE16 || autotile->frames > 1)) {
        return FAIL(error, "form: a fence or a bridge needs the layout edge16, and has one frame");
    }
    if (style->side_view && layout->rotates) {
        return FAIL(error, "view: the tiles of the layout six are turned, so they have no top for "
                           "a side view");
    }
    if (!autotile_is_liquid(autotile)) {
        return true;
    }
    if (layout->quartered || layout->match == MATCH_CORNERS) {
        return FAIL(error, "layout: a liquid from the side needs edge16 or a layout of 47 tiles");
    }
    return !(autotile->slopes || autotile->source.plan) ||
           FAIL(error, "%s: this key does not apply to a liquid from the side",
                autotile->slopes ? "slopes" : "source");
}

/* Refuses the keys that this material and form leave nothing to do. */
static bool check_growth(const Autotile *autotile, Error *error)
{
    const char *plant_key = autotile->flowers != AUTO        ? "flowers"
                            : autotile->blade_height != AUTO ? "blade_height"
                            : autotile->season               ? "season"
                                                             : NULL;
    if (autotile->form == FORM_FENCE && plant_key) {
        return FAIL(error, "%s: nothing grows on a fence", plant_key);
    }
    bool has_own_details = autotile_is_liquid(autotile) || (autotile->view == SEEN_FROM_SIDE &&
                                                            terrain_is_rocky(&autotile->material));
    return autotile->density == AUTO || has_own_details || autotile->material.stamps.count ||
           autotile->ground.stamps.count ||
           FAIL(error, "density: the material has no stamps to scatter");
}

/* The wall behind a level is dark, cool rock, or its own masonry in the darkest steps. */
static Material back_wall(const Material *material)
{
    static const Pattern rubble = {
        PATTERN_CELLS, {9, 7}, 0.9, .joint = {RAMP_LINE, 0}, .bevel = 0.4};
    const double MASONRY_FADE = 0.3;
    Material back = {.name = "back",
                     .ramp = RAMP_STONE,
                     .core = RAMP_NONE,
                     .pattern = rubble,
                     .edge = {.kind = EDGE_STONES}};
    if (material->core == RAMP_NONE && material_wall(material)->kind == PATTERN_COURSES) {
        back.ramp = material->ramp;
        back.shade = 1;
        back.pattern = *material_wall(material);
        back.pattern.joint = (Tone){RAMP_NONE, -1};
        back.pattern.variety = 0;
        back.pattern.fade = MASONRY_FADE;
        back.pattern.bevel = rubble.bevel;
    }
    return back;
}

bool autotile_style(const Autotile *autotile, int size, const Plan *plan, TileStyle *style,
                    Error *error)
{
    const TileLayout *layout = &tile_layouts[autotile->layout];
    bool side_view = autotile->view == SEEN_FROM_SIDE;
    bool is_liquid = autotile_is_liquid(autotile);
    double inset = min_real(usual_inset(autotile) * size, size * 3 / 8);
    *style =
        (TileStyle){.layout = layout,
                    .side_view = side_view,
                    .tile_size = size,
                    .inset = round_int(OR_AUTO(autotile->inset, inset)),
                    .raggedness = OR_AUTO(
                        autotile->raggedness,
                        min_real((side_view && !is_liquid) || autotile->form ? SIDE_RAGGEDNESS : 1,
                                 autotile->material.edge.raggedness)),
                    .roundness = OR_AUTO(autotile->roundness, side_view ? SIDE_ROUNDNESS : 1),
                    .seed = plan->seed};
    int piece = style_piece_size(style);
    TerrainStyle shared = {.size = piece,
                           .unit = terrain_unit(piece),
                           .blade_height = USUAL_BLADE_HEIGHT * terrain_unit(piece),
                           .density = 2 * OR_AUTO(autotile->density, 0.5),
                           .frames = 1,
                           .seams = layout->rotates           ? SEAMS_TURNED
                                    : style_is_pinched(style) ? SEAMS_LOOSE
                                                              : SEAMS_SHARED,

                           .is_upright = side_view,
                           .is_quarter = layout->quartered};
    Decal *stamps = NULL;
    style->terrain = style->ground = shared;
    style->ground.material =
        material_thinned(&autotile->ground, shared.density, &stamps, plan->arena);
    style->ground.stream = stream_named(plan->seed, "ground");
    style->rim = style->face = shared;
    style->rim.is_upright = false;
    style->rim.stream = style->face.stream = stream_named(plan->seed, "rock");
    style->face.is_upright = true;
    style->face.is_cliff = !side_view;
    style->face.is_core = side_view;
    style->face.material = side_view ? autotile->material : autotile->rock;

    style->face.material.core = side_view ? autotile->material.core : RAMP_NONE;
    style->rim.material = autotile->slopes ? back_wall(&autotile->material) : autotile->rock;
    TerrainStyle *terrain = &style->terrain;
    terrain->material = material_thinned(&autotile->material, shared.density, &stamps, plan->arena);
    terrain->material.ramp = autotile_ramp(autotile);
    terrain->material.pattern.kind = is_liquid ? PATTERN_NONE : terrain->material.pattern.kind;
    terrain->stream = stream_named(plan->seed, "terrain");
    terrain->blade_height = OR_AUTO(autotile->blade_height, shared.blade_height);
    terrain->frames = autotile->frames;
    terrain->material.edge.relief /= autotile->form == FORM_CLIFF ? 2 : 1; /* a plateau is level */
    return check_room(autotile, style, error) && check_growth(autotile, error) &&
           set_flowers(autotile, stamps, error);
}
