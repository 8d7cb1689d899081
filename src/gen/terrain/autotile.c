#include "gen/generator.h"
#include "gen/terrain/materials.h"
#include "sheet/tilemap.h"

typedef enum {
    VIEW_TOP,
    VIEW_SIDE
} View;

typedef enum {
    SEASON_SUMMER,
    SEASON_SPRING,
    SEASON_AUTUMN,
    SEASON_WINTER
} Season;

typedef struct {
    int tile_size;
    LayoutKind layout;
    int variants;
    Material material;
    View view;
    int ground;
    int inset;
    double raggedness, roundness, density;
    int blade_height;
    double flowers;
    Season season;
    bool animated;
    int frames;
    double fps;
} Autotile;

enum {
    TILE_SIZE_MIN = 8,
    TILE_SIZE_MAX = 64,
    VARIANTS_MAX = 32,
};

static const char *const material_names[] = {"grass", "dirt",  "sand", "snow",
                                             "stone", "water", NULL};
/* After the first, in the order of the materials. */
static const char *const ground_names[] = {"none", "grass", "dirt", "sand", "snow", NULL};
static const char *const view_names[] = {"top", "side", NULL};
static const char *const season_names[] = {"summer", "spring", "autumn", "winter", NULL};

static const Param params[] = {
    {PARAM_INT(Autotile, tile_size, TILE_SIZE_MIN, TILE_SIZE_MAX), .fallback = "auto",
     .help = "Side of a tile in pixels. Auto is 16, or the size of the source's tiles."},
    {PARAM_CHOICE(Autotile, layout, layout_names), .fallback = "blob47",
     .help = "Which tiles the sheet holds, and where."},
    {PARAM_INT(Autotile, variants, 1, VARIANTS_MAX), .fallback = "auto",
     .help = "Versions of every tile, in blocks one below the other. Any of them joins any other. "
             "Auto is 8; 1 for gamemaker and rpgmaker; or as many as the source has."},
    {PARAM_CHOICE(Autotile, material, material_names), .fallback = "grass",
     .help = "What the terrain is made of. With a texture, it gives the kind of edge."},
    {PARAM_CHOICE(Autotile, view, view_names), .fallback = "top",
     .help = "From above, or from the side for a platformer: earth with the material on top, and "
             "collision shapes. Water and the layout six have no side view."},
    {PARAM_CHOICE(Autotile, ground, ground_names), .fallback = "none", .when = "view=top",
     .help =
         "What lies around the terrain. Any but none is drawn, and has a fill tile of its own."},
    {PARAM_INT(Autotile, inset, 0, TILE_SIZE_MAX * 3 / 8), .fallback = "auto",
     .help = "Pixels from a cell's open side to the edge of the terrain, up to 3/8 of a tile. "
             "Blades and bulges grow into this room."},
    {PARAM_REAL(Autotile, raggedness, 0, 1), .fallback = "auto",
     .help = "How far the edge wanders. Auto suits the material and the view."},
    {PARAM_REAL(Autotile, roundness, 0, 1), .fallback = "auto",
     .help = "The radius of outer corners, in tiles. Auto is 1 from above and 0.4 from the side."},
    {PARAM_REAL(Autotile, density, 0, 1), .fallback = "auto",
     .help = "How thickly blades, tufts, pebbles, ripples and glints lie. Auto is 0.5."},
    {PARAM_INT(Autotile, blade_height, 1, 16), .fallback = "auto", .when = "material=grass",
     .help =
         "Height of the blades in pixels, up to a third of a tile. Auto follows the tile size."},
    {PARAM_CHOICE(Autotile, season, season_names), .fallback = "summer", .when = "material=grass",
     .help = "Spring is in flower, autumn takes the ramp of that name, and winter is frosted."},
    {PARAM_REAL(Autotile, flowers, 0, 1), .fallback = "auto", .when = "material=grass",
     .help = "Share of the tiles that bear flowers. Auto is 0.4 in spring and otherwise 0."},
    {PARAM_BOOL(Autotile, animated), .fallback = "false", .when = "material=grass|water",
     .help = "Blades sway, or the shore laps, in a loop. Frames are blocks side by side."},
    {PARAM_INT(Autotile, frames, 2, 32), .fallback = "6", .when = "animated=true",
     .help = "Frames in each tile's loop."},
    {PARAM_FPS(Autotile), .fallback = "6", .when = "animated=true"},
    {0},
};

static const double SHADOW_OPACITY = 0.3;

typedef struct {
    Look look;
    const Shot *shots;
} Model;

static double or_auto(double value, double automatic)
{
    return value == AUTO ? automatic : value;
}

static Ramp ramp_of(const Autotile *autotile)
{
    return autotile->season == SEASON_AUTUMN   ? RAMP_AUTUMN
           : autotile->season == SEASON_WINTER ? RAMP_ICE
                                               : material_ramp(autotile->material);
}

static Material ground_of(const Autotile *autotile)
{
    return autotile->ground ? (Material)(autotile->ground - 1) : MATERIAL_NONE;
}

static RampSet choose_ramps(const void *values)
{
    const Autotile *autotile = values;
    RampSet ramps = RAMP_BIT(ramp_of(autotile)) | RAMP_BIT(RAMP_SHADOW);
    ramps |= autotile->ground ? RAMP_BIT(material_ramp(ground_of(autotile))) : 0;
    ramps |= autotile->view == VIEW_SIDE ? RAMP_BIT(RAMP_DIRT) : 0;
    ramps |= autotile->material == MATERIAL_WATER ? RAMP_BIT(RAMP_FOAM) : 0;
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
        return 0.17;
    }
    return autotile->view == VIEW_SIDE || layout->quartered ? 0.2 : 0.3;
}

static bool choose_look(const Autotile *autotile, int size, uint32_t seed, Look *look, Error *error)
{
    bool side_view = autotile->view == VIEW_SIDE;
    *look = (Look){
        .layout = &tile_layouts[autotile->layout],
        .material = autotile->material,
        .ground = ground_of(autotile),
        .ramp = ramp_of(autotile),
        .side_view = side_view,
        .tile_size = size,
        .frames = autotile->animated ? autotile->frames : 1,
        .inset = round_int(or_auto(autotile->inset, usual_inset(autotile) * size)),
        .blade_height = round_int(or_auto(autotile->blade_height, 1 + size / 8.0 - size / 32)),
        .raggedness = or_auto(autotile->raggedness, side_view ? 0.25 : 0.7),
        .roundness = or_auto(autotile->roundness, side_view ? 0.4 : 1),
        .density = or_auto(autotile->density, 0.5),
        .flowers = or_auto(autotile->flowers, autotile->season == SEASON_SPRING ? 0.4 : 0),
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

static void draw(const void *context, int frame, const Canvas *canvas, const Workspace *work)
{
    const Model *model = context;
    paint_tile(&model->look, model->shots[frame], canvas, work->scratch);
}

static bool plan_autotile(const void *values, Plan *plan, Error *error)
{
    const Autotile *autotile = values;
    Model *model = ARENA_NEW(plan->arena, Model);
    Look *look = &model->look;
    if (!choose_look(autotile, round_int(or_auto(autotile->tile_size, 16)), plan->seed, look,
                     error)) {
        return false;
    }
    bool is_fixed = autotile->layout == LAYOUT_GAMEMAKER || autotile->layout == LAYOUT_RPGMAKER;
    Tiling tiling = {.layout = look->layout,
                     .terrain = material_names[look->material],
                     .color = plan->palette.colors[ink_of(look->ramp, BASE_STEP)],
                     .tile_size = look->tile_size,
                     .variants = round_int(or_auto(autotile->variants, is_fixed ? 1 : 8)),
                     .frames = look->frames,
                     .fps = autotile->fps,
                     .has_ground = look->ground != MATERIAL_NONE,
                     .collides = look->side_view,
                     .collision_inset = look->inset};
    if (!tiling_plan(&tiling, plan, &model->shots, error)) {
        return false;
    }
    look_measure(look, plan->arena, plan->pool);
    palette_fade(&plan->palette, ink_of(RAMP_SHADOW, 0), SHADOW_OPACITY);
    plan->model = model;
    plan->backdrop = look->side_view ? BACKDROP_SKY : BACKDROP_GROUND;
    plan->sample = tiling_sample(plan, look->side_view);
    return true;
}

const Generator autotile_generator = {
    .name = "autotile",
    .summary = "Grass and other ground as autotile sheets.",
    .details = "Tiles that join.",
    .example = "{\"generator\": \"autotile\", \"material\": \"snow\", \"layout\": \"corner16\"}",
    .params = params,
    .values_size = sizeof(Autotile),
    .choose_ramps = choose_ramps,
    .plan = plan_autotile,
    .draw = draw,
};
