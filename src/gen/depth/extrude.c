#include "gen/depth/bake.h"
#include "gen/depth/packed.h"
#include "gen/generator.h"

typedef struct {
    int tile_size;
    ExtrudeOutput output;
    LIST_OF(Material) materials;
    LIST_OF(KitShape) shapes;
    int variants;
    int autotile;
    Cover cover;
    double wear;
    Source source;
    Profile profile;
    double angle, length;
    bool flush;
    bool shading;
    int outline;
    double shadow;
    int cube;
    GreenAxis green;
    Forms forms;
} Extrude;

#define USUAL_MATERIALS "turf,brick,stone,wood,metal,ice"

static const char *const output_names[] = {"baked", "slices", "packed", "depth", "normal", NULL};
static const char *const cover_names[] = {"auto", "none", "grass", "autumn", "moss",
                                          "snow", "sand", "frost", NULL};
static const char *const profile_names[] = {"auto",       "flat",  "bevel",  "round",
                                            "brightness", "alpha", "packed", NULL};

static const Param material_item = {ITEM_MATERIAL};
static const Param shape_item = {ITEM_CHOICE(shape_names)};

static const Param params[] = {
    {PARAM_INT(Extrude, tile_size, 8, TILE_SIZE_MAX), .fallback = "auto",
     .help = "Side of a tile in pixels. Auto is 16, or a source's whole frame if it has several "
             "or 16 does not divide it."},
    {PARAM_CHOICE(Extrude, output, output_names), .fallback = "baked",
     .help = "Finished tiles; seven frames a tile, front first; data for a shader; or the depth "
             "or the normals of the finished tiles."},
    {PARAM_LIST(Extrude, materials, &material_item, 0, 32), .fallback = USUAL_MATERIALS,
     .help = "The materials of the kit, in the sheet's order, each with the keys of `autotile`'s "
             "`material`. One with a `core`, or with no pattern, is rocks. An empty list is the "
             "default."},
    {PARAM_LIST(Extrude, shapes, &shape_item, 0, SHAPE_COUNT), .fallback = "[]",
     .help = "The shapes that each material comes in. None means all but the sloping ceilings and "
             "the back wall."},
    {PARAM_INT(Extrude, variants, 1, 16), .fallback = "auto",
     .help = "Versions of each block, which all join; auto is 6, or 3 for tiles over 48 pixels. "
             "More only add rows to the sheet."},
    {PARAM_SWITCH(Extrude, autotile), .fallback = "auto",
     .help = "Bakes each block for all 16 mixes of neighbours, with the hidden faces removed, and "
             "gives ends to whatever runs sideways. Auto is true for the kit."},
    {PARAM_CHOICE(Extrude, cover, cover_names), .fallback = "auto",
     .help =
         "What lies on open tops. Auto is the material itself if it has a `core`, frost if it has "
         "icicles, and otherwise nothing."},
    {PARAM_REAL(Extrude, wear, 0, 1), .fallback = "auto",
     .help = "How much of the kit is cracked, chipped and lumpy; auto is 0.3."},
    {PARAM_SOURCE(Extrude, source), .fallback = "none",
     .help = "Your own tiles, to extrude in place of the kit."},
    {PARAM_CHOICE(Extrude, profile, profile_names), .fallback = "auto",
     .help = "Where a source's slices come from: a flat, bevelled or round body; brightness, the "
             "brightest in front; the 8 bits of alpha; or a packed sheet. Auto is packed for data "
             "and otherwise flat."},
    {PARAM_REAL(Extrude, angle, -360, 360), .fallback = "60",
     .help = "The way that slices recede, in degrees: 0 is right and 90 is up."},
    {PARAM_REAL(Extrude, length, 0, 128), .fallback = "auto",
     .help = "Pixels from the front slice to the back one; auto is 3/8 of a tile. With `autotile`, "
             "at most half a tile."},
    {PARAM_BOOL(Extrude, flush), .fallback = "true", .when = "output=baked|depth|normal",
     .help = "Draws the front slice right on the second, so that lines carved into it stay crisp. "
             "Otherwise all seven are evenly spaced."},
    {PARAM_BOOL(Extrude, shading), .fallback = "true", .when = "output=baked|slices",
     .help = "Makes tops a step lighter, and sides and undersides darker."},
    {PARAM_SWITCH(Extrude, outline), .fallback = "auto", .when = "output=baked|depth|normal",
     .help = "A dark line around open edges. Auto follows `autotile`, since without it the line "
             "also runs between tiles."},
    {PARAM_REAL(Extrude, shadow, 0, 1), .fallback = "auto", .when = "output=baked|depth|normal",
     .help = "Opacity of the shadow that crates, pillars and fences cast on a floor, which shows "
             "when slices recede upward. Auto is 0.35 with `autotile`, else 0."},
    {PARAM_INT(Extrude, cube, CUBE_DEFAULT, CUBE_PLAIN), .fallback = "auto",
     .help = "Levels in each channel of a packed colour, written or read; auto is 5, and 6 darkens "
             "nothing. Given for baked tiles or slices, it rounds their colours to that cube."},
    {PARAM_GREEN(Extrude), .when = "output=normal"},
    {PARAM_MAP(Extrude, forms, &form_item, 1, 64), .borrowed = true, .when = "source=none",
     .help = "How each tile is built, by its name. Extend `extrude` to change one or to add your "
             "own. Lengths are in pixels of a tile of 16, from its top left."},
    {0},
};

enum {
    DEFAULT_VARIANTS = 6,
    LARGE_VARIANTS = 3,
    DEPTH_STEP = 32, /* grey levels a slice */
    SLICE_COST = 40, /* steps of work for a pixel of a frame, for each pixel of length */
};

static const double DEFAULT_LENGTH = 0.375; /* in tiles */
static const double DEFAULT_SHADOW = 0.35;

static RampSet choose_ramps(const void *values)
{
    const Extrude *extrude = values;
    RampSet ramps = RAMP_BIT(RAMP_LINE) | RAMP_BIT(RAMP_SHADOW);
    for (int i = 0; !extrude->source.spec && i < extrude->materials.count; i++) {
        const Material *material = &extrude->materials.items[i];
        ramps |=
            material_ramps(material) | cover_ramps(material, extrude->cover) | RAMP_BIT(RAMP_GRASS);
    }
    return ramps;
}

/* A kit has no ground to meet, and shows only rocks or a wall. */
static const char *unused_keys(const Material *material)
{
#define FROM_ABOVE                                                                                 \
    "tone layer beach moves edge.inset edge.raggedness edge.relief edge.stain edge.rim "           \
    "edge.shadow edge.bands "
    return material->core != RAMP_NONE ? FROM_ABOVE "pattern wall stamps "
           : material->wall.kind       ? FROM_ABOVE "pattern "
                                       : FROM_ABOVE;
}

static bool check_kit(const Extrude *extrude, Arena *arena, Error *error)
{
    const Material *materials = extrude->materials.items;
    WordSet names = {.arena = arena};
    for (int i = 0; i < extrude->materials.count; i++) {
        if (!material_check(&materials[i], unused_keys(&materials[i]), error)) {
            return FAIL_IN(error, "materials.%d", i);
        }
        if (word_set_add(&names, materials[i].name)) {
            return FAIL(error, "materials: %s is listed twice; give one another `name`",
                        materials[i].name);
        }
    }
    for (int i = 0; i < extrude->forms.count; i++) {
        const Form *form = &extrude->forms.items[i];
        const char *name = extrude->forms.keys[i];
        if (form->shape == SHAPE_BLOCK &&
            (!word_equal(name, "block") || form->ends != SIDES_ALL || form->joins)) {
            return FAIL(error, "forms.%s: only `block` has that shape, and all its sides end",
                        name);
        }
        if (form->collision.count && form->collision.count < 3) {
            return FAIL(error, "forms.%s.collision: a polygon needs three corners", name);
        }
    }
    return extrude->profile == PROFILE_AUTO ||
           FAIL(error, "profile: this shapes a `source`, and there is none");
}

static bool order_kit(const Extrude *extrude, Kit *kit, Plan *plan, Error *error)
{
    unsigned shapes = extrude->shapes.count ? 0 : (1U << SHAPE_CEILING) - 1;
    for (int i = 0; i < extrude->shapes.count; i++) {
        shapes |= 1U << extrude->shapes.items[i];
    }
    kit->tile_width = kit->tile_height = OR_AUTO(extrude->tile_size, USUAL_TILE);
    kit->cover = extrude->cover;
    kit->wear = OR_AUTO(extrude->wear, USUAL_WEAR);
    int usual_variants = kit->tile_width > TILE_SIZE_LARGE ? LARGE_VARIANTS : DEFAULT_VARIANTS;
    kit->variants = OR_AUTO(extrude->variants, usual_variants);
    kit->joined = extrude->autotile != 0;
    kit_list_pieces(kit, extrude->materials.items, extrude->materials.count, extrude->forms,
                    shapes);
    if (!kit->count) {
        return FAIL(error, "shapes: none of the `forms` has one of these");
    }
    if (extrude->variants > 1 && !kit->pieces[kit->count - 1].variant) {
        return FAIL(error, "variants: only blocks have variants, and `shapes` has no block");
    }
    plan->sample = extrude->output == OUTPUT_SLICES ? NULL : sample_level(kit, plan);
    return true;
}

/* The first key that is set although it concerns only the kit, or NULL. */
static const char *kit_key(const Extrude *extrude, Arena *arena)
{
    Text names = text_new(arena);
    bool changed = false;
    for (int i = 0; i < extrude->materials.count; i++) {
        text_printf(&names, "%s%s", i ? "," : "", extrude->materials.items[i].name);
        LibraryUse base = extrude->materials.items[i].library;
        changed |= base.extends && base.change_count;
    }
    return changed || strcmp(names.chars, USUAL_MATERIALS) != 0 ? "materials"
           : extrude->shapes.count                              ? "shapes"
           : extrude->variants != AUTO                          ? "variants"
           : extrude->autotile > 0                              ? "autotile"
           : extrude->cover != COVER_AUTO                       ? "cover"
           : extrude->wear != AUTO                              ? "wear"
           : extrude->shadow > 0                                ? "shadow"
                                                                : NULL;
}

static bool import_tiles(const Extrude *extrude, Baking *baking, Arena *arena, Error *error)
{
    const Plan *source = extrude->source.plan;
    const char *key = kit_key(extrude, arena);
    if (key) {
        return FAIL(error, "%s: this concerns the kit, which `source` replaces", key);
    }
    Profile usual = source->kind == PIXELS_DATA ? PROFILE_PACKED : PROFILE_FLAT;
    Profile profile = extrude->profile == PROFILE_AUTO ? usual : extrude->profile;
    const Frame *first = &source->frames[0];
    bool is_grid = source->frame_count == 1 && first->width % USUAL_TILE == 0 &&
                   first->height % USUAL_TILE == 0;
    int size = extrude->tile_size == AUTO && is_grid ? USUAL_TILE : extrude->tile_size;
    baking->kit.tile_width = OR_AUTO(size, first->width);
    baking->kit.tile_height = OR_AUTO(size, first->height);
    return (profile == PROFILE_PACKED || import_check_colors(source, "source", error)) &&
           plan_check_work((double)source->pixels * SLICE_COST * SLICE_COUNT, "the size of source",
                           error) &&
           profile_import(&baking->kit, source, profile, baking->cube, error);
}

static bool choose_bake(const Extrude *extrude, Baking *baking, Plan *plan, Error *error)
{
    const Kit *kit = &baking->kit;
    int side = min_int(kit->tile_width, kit->tile_height);
    double length = OR_AUTO(extrude->length, DEFAULT_LENGTH * side);
    if (kit->joined && length > side / 2) {
        return FAIL(error,
                    "length: %g is more than half a tile of %d; lower it or turn `autotile` off",
                    length, side);
    }
    double shadow = OR_AUTO(extrude->shadow, DEFAULT_SHADOW * kit->joined);
    baking->extrusion = extrusion_new(extrude->angle, length, SLICE_COUNT, extrude->flush);
    baking->outline = OR_AUTO(extrude->outline, kit->joined);
    baking->shadow = shadow > 0 && baking->extrusion.y < 0;
    palette_fade(&plan->palette, SHADOW_INK, shadow);
    return plan_check_work((double)(kit->count * rect_area(bake_frame(baking))) *
                               (SLICE_COST + length),
                           "tile_size, length or variants", error);
}

static void round_to_cube(Paints *paints, int cube)
{
    Palette *palette = &paints->plan->palette;
    for (int slot = 0; slot < INK_COUNT; slot++) {
        palette->colors[slot] = cube_round(palette->colors[slot], cube);
    }
    for (int i = 0; i < paints->count * SHADE_COUNT; i++) {
        Color *color = &paints->swatches[i / SHADE_COUNT].colors[i % SHADE_COUNT];
        *color = cube_round(*color, cube);
    }
}

static void describe(const Baking *baking, Plan *plan)
{
    SlicePlace places[SLICE_MAX];
    extrusion_places(baking->extrusion, places);
    double *offsets = extras_add_numbers(plan->arena, &plan->extras, "slice_offsets",
                                         2 * SLICE_COUNT, UNIT_VECTORS);
    for (int slice = 0; slice < SLICE_COUNT; slice++) {
        offsets[2 * slice] = places[slice].x;
        offsets[2 * slice + 1] = places[slice].y;
    }
    if (baking->output == OUTPUT_PACKED) {
        extras_add_number(plan->arena, &plan->extras, "cube", baking->cube, UNIT_PLAIN);
    } else if (baking->output == OUTPUT_DEPTH) {
        extras_add_number(plan->arena, &plan->extras, "depth_step", DEPTH_STEP, UNIT_PLAIN);
    }
}

static bool makes_data(const void *values)
{
    const Extrude *extrude = values;
    return extrude->output != OUTPUT_BAKED && extrude->output != OUTPUT_SLICES;
}

static bool plan_extrude(const void *values, Plan *plan, Error *error)
{
    const Extrude *extrude = values;
    ExtrudeOutput output = extrude->output;
    bool has_colors = plan->kind != PIXELS_DATA;
    plan->backdrop = has_colors ? BACKDROP_SKY : BACKDROP_PLAIN;
    Baking *baking = ARENA_NEW(plan->arena, Baking);
    Kit *kit = &baking->kit;
    *baking = (Baking){.kit.paints = paints_new(plan, NULL),
                       .output = output,
                       .cube = OR_AUTO(extrude->cube, CUBE_DEFAULT),
                       .lit = extrude->shading};
    if (!(extrude->source.plan
              ? import_tiles(extrude, baking, plan->arena, error)
              : check_kit(extrude, plan->arena, error) && order_kit(extrude, kit, plan, error)) ||
        !choose_bake(extrude, baking, plan, error)) {
        return false;
    }
    if (output > OUTPUT_PACKED && extrude->cube != AUTO && !extrude->source.plan) {
        return FAIL(error, "cube: the kit's depths and normals have no colours");
    }
    if (has_colors && extrude->cube != AUTO) {
        round_to_cube(kit->paints, extrude->cube);
    }
    Showing showing = has_colors ? SHOW_COLOR : output == OUTPUT_DEPTH ? SHOW_DEPTH : SHOW_NORMAL;
    baking->finish = (SurfaceOutput){showing, kit->paints->swatches, DEPTH_STEP, 0, extrude->green};
    describe(baking, plan);
    plan->model = baking;
    plan->facts.kit = kit;
    plan->facts.normals = (Normals){output == OUTPUT_NORMAL, extrude->green};
    return bake_add_frames(baking, plan, error);
}

const Generator extrude_generator = {
    .name = "extrude",
    .summary = "Side-view tiles with depth, each built from seven slices.",
    .details =
        "The kit has every material in every shape. The frame brick/block_esw_2 is the second "
        "variant of a brick block that joins neighbours to the east, south and west. A frame's "
        "pivot is the top left of its map cell, and the rest of it overhangs. Tiles have collision "
        "polygons, except fences, ladders and vines. A platform's is one-way.\n\n"
        "Each material's blocks are a terrain that an editor can paint, and they may be drawn in "
        "any order. Put the other tiles on a layer above, drawn from the bottom row up and from "
        "left to right. Without `autotile`, all tiles need that order. To place a slope, first "
        "paint a block there, so that its neighbours join it. Slopes and half blocks run on into "
        "the block below, and the block under a slope's low end is its foot.\n\n"
        "With `autotile`, an open side and its outline lie inside the cell, so the front is a few "
        "pixels narrower there. Slopes then recede straight up or down, to meet a block's top.\n\n"
        "A `source` is cut into tiles, which keep their places and are named SOURCE/NUMBER. Each "
        "collides as the box around its pixels. Still tiles of `autotile` keep their terrains, "
        "unless they must be turned. Tops and sides take the commonest colour near them. Dark "
        "pixels that are less than half opaque count as shadows, and are left out.\n\n"
        "Baked, depth and normal sheets match pixel for pixel. Depth is a grey that grows by 32 "
        "with each slice. Slices and packed frames have no overhang, and a packed sheet has the "
        "grid of a baked one. meta.pixloom.slice_offsets gives the x and y of each slice in turn. "
        "Draw the slices there, back to front, and you have the baked tile without `autotile`. "
        "Baking also fills any gap of more than a pixel between two slices.\n\n"
        "In a packed pixel, red is 0 and alpha is 255. Green is the colour, as 25r + 5g + b, where "
        "r, g and b count the levels 0, 64, 128, 191 and 255. With a `cube` of 6 it is 36r + 6g + "
        "b. Blue has the 8 bits: bit 0 is the front slice, bit 6 the back, and bit 7 darkens the "
        "front. A pixel with no slice is all zeros. The alpha profile reads those bits from alpha.",
    .example = "{\"generator\": \"extrude\", \"materials\": [\"brick\", \"stone\"],\n"
               " \"shapes\": [\"block\", \"arch\", \"pillar\"], \"cover\": \"moss\"}",
    .params = params,
    .values_size = sizeof(Extrude),
    .choose_ramps = choose_ramps,
    .makes_data = makes_data,
    .plan = plan_extrude,
    .draw = bake_draw,
};
