#include "gen/terrain/autotile.h"

#include "gen/terrain/drawn.h"

static const char *const form_names[] = {"flat", "cliff", "fence", "bridge", NULL};
static const char *const view_names[] = {"top", "side", NULL};
static const char *const season_names[] = {"summer", "spring", "autumn", "winter", NULL};

static const Param params[] = {
    {PARAM_INT(Autotile, tile_size, TILE_SIZE_MIN, TILE_SIZE_MAX), .fallback = "auto",
     .help = "Side of a tile in pixels. Auto is 16, or the size of the source's tiles."},
    {PARAM_CHOICE(Autotile, layout, layout_names), .fallback = "blob47",
     .help = "Which tiles the sheet holds, and where."},
    {PARAM_INT(Autotile, variants, 1, VARIANTS_MAX), .fallback = "auto",
     .help = "Versions of every tile, in blocks one below the other. Any of them joins any other. "
             "The first has an even grain, to be used alone; others are quiet or busy. Auto is 8; "
             "1 for gamemaker and rpgmaker; or as many as the source has."},
    {PARAM_MATERIAL(Autotile, material), .fallback = "grass",
     .help = "What the terrain is made of. Its lengths are in pixels of a tile of 16, and grow "
             "slowly with the tile. With a texture, it gives the kind of edge."},
    {PARAM_CHOICE(Autotile, form, form_names), .fallback = "flat",
     .help =
         "Level ground; a plateau with a rim, a face, stairs and caves, in a layout of 47 tiles; "
         "or a fence or a bridge, in the layout edge16."},
    {PARAM_MATERIAL(Autotile, rock), .fallback = "crag", .when = "form=cliff",
     .help = "The rim, from its `pattern`, and the face: courses if its wall has them, and "
             "otherwise tall rocks."},
    {PARAM_CHOICE(Autotile, view, view_names), .fallback = "top", .when = "form=flat",
     .help = "From above, or from the side for a platformer, with collision shapes. There a "
             "material with a `core` lies on rocks, one with a plain edge is a wall, and any other "
             "is rocks. Water and lava are pools, which do not collide. The layout six has no side "
             "view."},
    {PARAM_BOOL(Autotile, slopes), .fallback = "false", .when = "view=side",
     .help = "Adds rows of slopes, sloping ceilings, one-way platforms, a back wall, a dark core "
             "and bare blocks, to a layout of 47 tiles."},
    {PARAM_MATERIAL(Autotile, ground), .fallback = "none", .when = "view=top",
     .help = "What lies around the terrain. Any but none is drawn, and has a fill tile of its own. "
             "The one with the higher `layer` laps over the other, and a material on itself is a "
             "darker tone. A shore has a beach on sand, and otherwise a bank where the layout has "
             "inner corners."},
    {PARAM_BOOL(Autotile, tones), .fallback = "false", .when = "view=top",
     .help = "Adds rows of corner tiles in a darker tone, for the terrain and for its ground. "
             "Maps lay them over wide fields in broad patches, and editors paint them as terrains "
             "of their own. The layouts rpgmaker and six have none."},
    {PARAM_INT(Autotile, inset, 0, TILE_SIZE_MAX * 3 / 8), .fallback = "auto",
     .when = "form=flat|cliff",
     .help =
         "Pixels from a cell's open side to the edge of the terrain, up to 3/8 of a tile. "
         "Blades and bulges grow into this room. For a pool, it is the room above the surface."},
    {PARAM_REAL(Autotile, raggedness, 0, 1), .fallback = "auto", .when = "form=flat|cliff",
     .help = "How far the edge wanders. Auto suits the material and the view."},
    {PARAM_REAL(Autotile, roundness, 0, 1), .fallback = "auto", .when = "form=flat|cliff",
     .help = "The radius of outer corners, in tiles. Auto is 1 from above. From the side it is "
             "0.45, and lower corners have twice as much."},
    {PARAM_REAL(Autotile, density, 0, 1), .fallback = "auto", .when = "form=flat|cliff|bridge",
     .help = "How thickly stamps, blades and buried rocks lie. Auto is 0.5."},
    {PARAM_INT(Autotile, blade_height, 1, 16), .fallback = "auto",
     .when = "material.edge.kind=blades",
     .help =
         "Height of the blades in pixels, up to a third of a tile. Auto follows the tile size."},
    {PARAM_CHOICE(Autotile, season, season_names), .fallback = "summer",
     .when = "material.edge.kind=blades",
     .help = "Spring is in flower, autumn takes the ramp of that name, and winter is frosted."},
    {PARAM_REAL(Autotile, flowers, 0, 1), .fallback = "auto", .when = "material.edge.kind=blades",
     .help = "How many of the stamps named flowers there are. Auto is 0.4 in spring, and otherwise "
             "what the material says."},
    {PARAM_INT(Autotile, frames, 1, TILE_FRAMES_MAX), .fallback = "1",
     .when = "material.moves=true",
     .help = "With more than 1, blades sway or the shore laps in a loop, for which 6 are enough. "
             "Frames are blocks side by side."},
    {PARAM_REAL(Autotile, fps, 0.1, 240), .fallback = "auto",
     .help = "Frames per second of tiles that move. Auto is 6, or what an animated source has."},
    {PARAM_SOURCE(Autotile, source), .fallback = "none", .when = "form=flat",
     .help =
         "Your own tiles to expand into `layout`, or a texture of one tile to cut edges around."},
    {PARAM_CHOICE(Autotile, source_layout, source_layouts), .fallback = "auto",
     .help = "What the source holds. Auto tells by its size, where only one fits."},
    {PARAM_INT(Autotile, block, 0, A2_BLOCKS - 1), .fallback = "0",
     .when = "source_layout=rpgmaker_a1|rpgmaker_a2",
     .help = "Which autotile of the sheet, counted from 0 as RPG Maker's editor shows them, eight "
             "to a row. A1 has 16: its waters play, and 5, 7 and so on are waterfalls."},
    {PARAM_COLOR(Autotile, color_key), .fallback = "none",
     .help = "A colour of the source to make clear."},
    {PARAM_SWITCH(Autotile, recolor), .fallback = "auto",
     .help = "Colours the source from the material's ramp, by brightness. Auto does so for a grey "
             "source with a `color_key`."},
    {0},
};

enum {
    USUAL_VARIANTS = 8,
    USUAL_FPS = 6
};

static const double SHADOW_OPACITY = 0.3;

static TilePainter *const form_painters[] = {[FORM_CLIFF] = paint_cliff_tile,
                                             [FORM_FENCE] = paint_fence_tile,
                                             [FORM_BRIDGE] = paint_bridge_tile};

typedef struct {
    TileStyle style;
    TilePainter *paint_form; /* NULL for level ground and blocks */
    TileStyle tone;          /* for its outlines */
    const Drawn *drawn;      /* NULL without a source */
    const TileKey *keys;
} Model;

/* The first key that is set although the source, or the lack of one, leaves it nothing to do. */
static const char *idle_key(const Autotile *autotile, const Drawn *drawn)
{
    bool is_whole = drawn && !drawn->is_texture;
    const struct {
        const char *key;
        bool is_idle;
    } keys[] = {
        {"source_layout", !drawn && autotile->source_layout},
        {"color_key", !drawn && autotile->color_key.a},
        {"recolor", !drawn && autotile->recolor != AUTO},
        {"raggedness", is_whole && autotile->raggedness != AUTO},
        {"roundness", is_whole && autotile->roundness != AUTO},
        {"blade_height", is_whole && autotile->blade_height != AUTO},
        {"flowers", is_whole && autotile->flowers != AUTO},
        {"density", is_whole && !autotile->ground.name && autotile->density != AUTO},
        {"slopes", drawn && autotile->slopes},
        {"tones", drawn && autotile->tones},
        {"inset", is_whole && autotile->view == SEEN_FROM_TOP && autotile->inset != AUTO},
        {"frames", (is_whole || (drawn && drawn->frames > 1)) && autotile->frames > 1},
    };
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (keys[i].is_idle) {
            return keys[i].key;
        }
    }
    return NULL;
}

static bool check_source(const Autotile *autotile, const Drawn *drawn, Error *error)
{
    const char *key = idle_key(autotile, drawn);
    if (key) {
        return FAIL(error, "%s: this key %s", key,
                    drawn ? "does not apply to what the source has already drawn"
                          : "applies only with a `source`");
    }
    /* `show` has printed the usual rate for still tiles, so that one passes. */
    if (OR_AUTO(autotile->fps, USUAL_FPS) != USUAL_FPS &&
        max_int(autotile->frames, drawn ? drawn->frames : 1) == 1) {
        return FAIL(error, "fps: these tiles are still; set `frames` too");
    }
    if (!drawn || drawn->is_texture) {
        return true;
    }
    if (drawn->match == MATCH_SIDES && tile_layouts[autotile->layout].match != MATCH_SIDES) {
        return FAIL(error,
                    "layout: %s needs inner corners, which the source lacks; use edge16 or six",
                    layout_names[autotile->layout]);
    }
    return autotile->variants <= drawn->variants ||
           FAIL(error, "variants: %d is more than the %d that the source has", autotile->variants,
                drawn->variants);
}

/* A key may be refused only because the source is not what it was taken for. */
static bool tell_guess(const Drawn *drawn, Error *error)
{
    if (drawn && drawn->guess) {
        Error cause = *error;
        error_set(error, cause.kind,
                  "%s. By its size, the source was read as %s with tiles of %d pixels; "
                  "`source_layout` can say otherwise",
                  cause.message, drawn->guess, drawn->size);
    }
    return false;
}

static unsigned choose_parts(const Autotile *autotile)
{
    bool has_ground_tone = autotile->tones && autotile->ground.name && autotile->ground.tone;
    return (autotile->tones && autotile->material.tone ? 1U << PART_TONE : 0) |
           (has_ground_tone ? 1U << PART_GROUND_TONE : 0) |
           (autotile->slopes
                ? 1U << PART_SLOPES | 1U << PART_PLATFORM | 1U << PART_BACK | 1U << PART_BARE
                : 0) |
           (autotile->slopes && terrain_is_rocky(&autotile->material) ? 1U << PART_CORE : 0) |
           (autotile_is_liquid(autotile) ? 1U << PART_DEEP | 1U << PART_FALL : 0) |
           (autotile->form == FORM_BRIDGE ? 1U << PART_NORTH_SOUTH : 0) |
           (autotile->form == FORM_CLIFF
                ? 1U << PART_FACE | 1U << PART_WET_FACE | 1U << PART_STAIRS | 1U << PART_CAVE
                : 0);
}

static SampleKind choose_sample(const Autotile *autotile)
{
    return autotile->slopes                   ? SAMPLE_SLOPES
           : autotile_is_liquid(autotile)     ? SAMPLE_POOLS
           : autotile->view == SEEN_FROM_SIDE ? SAMPLE_LEVEL
           : autotile->form == FORM_FLAT      ? SAMPLE_ISLANDS
           : autotile->form == FORM_CLIFF     ? SAMPLE_CLIFFS
                                              : SAMPLE_LINES;
}

static Tiling choose_tiling(const Autotile *autotile, const Model *model, const Plan *plan)
{
    const TileStyle *style = &model->style;
    const Drawn *drawn = model->drawn;
    bool is_whole = drawn && !drawn->is_texture;
    bool is_fixed = autotile->layout == LAYOUT_GAMEMAKER || autotile->layout == LAYOUT_RPGMAKER;
    bool plays_source = drawn && drawn->frames > 1;
    bool is_flush = style_is_pinched(style) || (is_whole && autotile->inset == AUTO);
    int variants = is_whole ? drawn->variants : is_fixed ? 1 : USUAL_VARIANTS;
    return (Tiling){.layout = style->layout,
                    .material = &style->terrain.material,
                    .ground = &style->ground.material,
                    .colors = plan->palette.colors,
                    .tile_size = style->tile_size,
                    .variants = OR_AUTO(autotile->variants, variants),
                    .frames = plays_source ? drawn->frames : autotile->frames,
                    .fps = OR_AUTO(autotile->fps, plays_source ? drawn->fps : USUAL_FPS),
                    .has_ground = style_has_ground(style) ||
                                  (is_whole && drawn_tile(drawn, (TileKey){.mask = NO_MASK})),
                    .parts = choose_parts(autotile),
                    .is_weighted = !drawn,
                    .collides = (style->side_view && !autotile_is_liquid(autotile)) ||
                                autotile->form == FORM_FENCE,
                    .collision_inset = autotile->form == FORM_FENCE ? style->tile_size * 3 / 8
                                       : is_flush                   ? 0
                                                                    : style->inset,
                    .undercut =
                        is_whole || autotile->form == FORM_FENCE ? 0 : style_undercut(style)};
}

static void draw(const void *context, int frame, const Canvas *canvas, const Workspace *work)
{
    const Model *model = context;
    const TileStyle *style = &model->style;
    const Drawn *drawn = model->drawn;
    TileKey key = model->keys[frame];
    if (model->paint_form) {
        model->paint_form(style, key, canvas, work->scratch);
    } else if (key.part >= PART_SLOPES) {
        paint_side_part(style, key, canvas, work->scratch);
    } else if (key.part) {
        paint_tone_tile(style, &model->tone, key, canvas, work->scratch);
    } else if (!drawn) {
        paint_tile(style, key, NULL, canvas, work->scratch);
    } else if (drawn->is_texture) {
        TileKey texture = {MASK_FULL, key.variant % drawn->variants,
                           .step = key.step % drawn->frames};
        paint_tile(style, key, drawn_tile(drawn, texture), canvas, work->scratch);
    } else {
        if (style_has_ground(style)) {
            paint_tile(style, (TileKey){NO_MASK, .variant = key.variant}, NULL, canvas,
                       work->scratch);
        }
        drawn_compose(drawn, style->layout->match, key, canvas, work->scratch);
    }
}

/* Maps are made of whole tiles, so a block of quarters is expanded as its engine would. */
static bool expand_block(const Plan *block, Tiling tiling, const Plan **whole, Error *error)
{
    Drawn *drawn = ARENA_NEW(block->arena, Drawn);
    *drawn = drawn_from_plan(block);
    tiling.layout = &tile_layouts[LAYOUT_GAMEMAKER];
    Model *model = ARENA_NEW(block->arena, Model);
    *model = (Model){{.layout = tiling.layout}, .drawn = drawn};
    Plan *plan = ARENA_NEW(block->arena, Plan);
    *plan = (Plan){.arena = block->arena,
                   .pool = block->pool,
                   .name = block->name,
                   .generator = block->generator,
                   .seed = block->seed,
                   .scheme = block->scheme,
                   .palette = block->palette,
                   .draw = draw,
                   .model = model,
                   .kind = block->kind,
                   .backdrop = block->backdrop};
    *whole = plan;
    return tiling_plan(&tiling, plan, &model->keys, error);
}

/* Of `material`. */
static const char *unused_keys(const Autotile *autotile)
{
    return autotile->form == FORM_FENCE    ? "tone core layer beach moves pattern wall stamps edge "
           : autotile->form == FORM_BRIDGE ? "tone core layer beach moves wall edge "
           : autotile_is_liquid(autotile)
               ? "tone core layer beach pattern edge.relief edge.stain edge.rim edge.shadow "
           : autotile->view == SEEN_FROM_SIDE ? "tone layer beach edge.inset edge.relief "
                                                "edge.stain edge.rim edge.shadow edge.bands "
                                              : "wall ";
}

static bool plan_autotile(const void *values, Plan *plan, Error *error)
{
    const Autotile *autotile = values;
    Model *model = ARENA_NEW(plan->arena, Model);
    TileStyle *style = &model->style;
    palette_fade(&plan->palette, ink_of(RAMP_SHADOW, 0), SHADOW_OPACITY);
    if (!material_check(&autotile->material, unused_keys(autotile), error)) {
        return FAIL_IN(error, "material");
    }
    if (autotile->ground.name &&
        !material_check(&autotile->ground, "wall moves edge.inset edge.raggedness ", error)) {
        return FAIL_IN(error, "ground");
    }
    if (autotile->form == FORM_CLIFF &&
        !material_check(&autotile->rock, "tone layer beach moves edge.inset edge.raggedness ",
                        error)) {
        return FAIL_IN(error, "rock");
    }
    Drawn *drawn = autotile->source.plan ? ARENA_NEW(plan->arena, Drawn) : NULL;
    SourceReading reading = {autotile->source_layout + SOURCE_AUTO,
                             autotile->tile_size,
                             .key = autotile->color_key,
                             autotile->recolor,
                             autotile_ramp(autotile),
                             autotile->block};
    if (drawn && !drawn_read(drawn, autotile->source.plan, reading, plan, error)) {
        return false;
    }
    model->drawn = drawn;
    int size = model->drawn ? model->drawn->size : OR_AUTO(autotile->tile_size, 16);
    if (!check_source(autotile, model->drawn, error) ||
        !autotile_style(autotile, size, plan, style, error)) {
        return tell_guess(model->drawn, error);
    }
    Tiling tiling = choose_tiling(autotile, model, plan);
    if (!tiling_plan(&tiling, plan, &model->keys, error)) {
        return false;
    }
    if (!model->drawn || model->drawn->is_texture) {
        style_measure(style, plan->arena, plan->pool);
        /* A texture replaces the inks of one ramp, which the ground must not share. */
        style->terrain.is_bare = model->drawn != NULL;
        if (model->drawn && !style->side_view) {
            style->terrain.material.ramp = RAMP_COUNT - 1;
        }
        terrain_prepare(&style->terrain, plan->arena, plan->pool);
    }
    if (style_has_ground(style)) {
        terrain_prepare(&style->ground, plan->arena, plan->pool);
    }
    if (autotile->form == FORM_CLIFF || autotile->slopes) {
        terrain_prepare(&style->rim, plan->arena, plan->pool);
        terrain_prepare(&style->face, plan->arena, plan->pool);
    }
    model->paint_form =
        autotile_is_liquid(autotile) ? paint_liquid_tile : form_painters[autotile->form];
    if (autotile->tones) {
        model->tone = (TileStyle){&tile_layouts[LAYOUT_CORNER16], .tile_size = size,
                                  .raggedness = 1, .roundness = 1, .seed = plan->seed};
        style_measure(&model->tone, plan->arena, plan->pool);
    }
    plan->model = model;
    plan->backdrop = style->side_view ? BACKDROP_SKY : BACKDROP_GROUND;
    const Plan *whole = plan;
    if (style->layout->quartered && !expand_block(plan, tiling, &whole, error)) {
        return false;
    }
    plan->sample = tiling_sample(whole, choose_sample(autotile));
    return true;
}

const Generator autotile_generator = {
    .name = "autotile",
    .summary = "Grass and other ground as autotile sheets.",
    .details =
        "An autotile is a set of tiles for one terrain. An editor or an engine picks each tile by "
        "its neighbours. Any two tiles that may lie side by side join, in every variant and "
        "frame.\n\n"
        "The layouts blob47 (12 by 4), blob47_cr31 (7 by 7) and gamemaker (8 by 6) hold 47 tiles, "
        "which are chosen by all eight neighbours. corner16 is chosen by the terrain at a tile's "
        "own corners, as on a dual grid. edge16 is chosen by the four sides. The layout six holds "
        "the tiles for no side, N, N and E, N and S, all but W, and all four. Those are turned to "
        "fit, so they have no direction of light. edge16 and six have no inner corners, so their "
        "edges run out to the corners of the cells. rpgmaker is one block of 2 by 3, which that "
        "engine cuts into quarters. Other engines cannot, so they get it as plain tiles.\n\n"
        "A material is data, and `show` prints all of it. You can name a built-in one, or change "
        "one of its keys, as in -s material.ramp=autumn. You can also write your own, with a ramp, "
        "a pattern, stamps to scatter and an edge. Its `extends` names one to start from.\n\n"
        "Some keys add parts, in rows below all the variants. Each part is a terrain of its own, "
        "with frames named as face-124-0. The generator `level` lays them all for you. `tones` "
        "adds "
        "the parts tone and ground-tone. A bridge runs east and west, and adds north-south.\n\n"
        "A cliff adds face, wet-face, stairs and cave. Paint the face on a lower layer: under the "
        "plateau, and as many cells below it as the cliff is high. Use wet-face where it stands in "
        "water. Paint stairs and caves on a higher layer.\n\n"
        "`slopes` adds four parts. A platform is one-way. The back wall goes on a lower layer. The "
        "core goes on a higher layer, over the blocks that have no edge, and fades their rocks "
        "into "
        "the dark. Bare blocks have no grass, for the bed of a pool.\n\n"
        "Slopes are placed by hand. They are slope_up, slope_down, gentle_up_low, gentle_up_high, "
        "gentle_down_high and gentle_down_low. Paint ground where a slope will be, then put the "
        "slope there. Put its foot, such as slope_up_foot, on the block under it, which needs "
        "blocks "
        "beside and below it. A ceiling, such as ceiling_slope_up, is the same upside down, with "
        "its "
        "foot above it. Each has a version with no grass, such as bare_slope_up.\n\n"
        "Water and lava from the side add deep and fall. Paint the pool on a layer behind the "
        "blocks, and one cell into them. Paint deep over its lower rows. Paint a fall on a higher "
        "layer, down into the pool's top row.\n\n"
        "A frame is named by its mask and variant, as 028-0. The mask adds up the neighbours that "
        "have the same terrain: N=1, NE=2, E=4, SE=8, S=16, SW=32, W=64 and NW=128. In "
        "meta.pixloom, `mask_tiles` gives the tile for each of the 256 masks, or -1 for none. "
        "Tiles "
        "are counted along the sheet's rows from 0. Add `variant_step` for each further variant, "
        "and `frame_step` for each frame. For six, `mask_turns` gives the clockwise quarter turns. "
        "`ground_tile` is the ground's fill. It lies in the spare cell of blob47 and corner16, and "
        "otherwise below the block. For rpgmaker, `mask_quarters` gives four numbers for each "
        "mask: "
        "the block's quarters, counted along its rows, for the top left, top right, bottom left "
        "and "
        "bottom right.\n\n"
        "A `source` turns your own art into any layout. It may be a sheet in one of the layouts, "
        "with no gaps and with any variants one below the other. It may be that sheet's cells as "
        "separate pictures, a texture, or another autotile preset. Several sheets or textures are "
        "the frames of an animation. From a whole A1 or A2 sheet of RPG Maker VX, MV or MZ, "
        "`block` "
        "takes one autotile. rpgmaker_xp is a block of 3 by 4 tiles, with any further frames to "
        "its "
        "right. edge16 and six expand only into each other. In corner16, art that passes the "
        "middle "
        "of a tile is cut off there.",
    .example = "{\"generator\": \"autotile\", \"material\": \"snow\", \"layout\": \"corner16\"}",
    .params = params,
    .values_size = sizeof(Autotile),
    .choose_ramps = autotile_ramps,
    .plan = plan_autotile,
    .draw = draw,
};
