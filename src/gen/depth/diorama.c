#include "gen/depth/diorama.h"

#include "gen/depth/lamp.h"
#include "gen/generator.h"

enum {
    SPRITES_MAX = 256,
    LIGHTS_MAX = 256,
};

static const char *const output_names[] = {"lit", "depth", "normal", "light_map", NULL};
static const char *const lighting_names[] = {"smooth", "map", NULL};

static const Param text_item = {ITEM_TEXT};

static const Param layer_params[] = {
    {PARAM_LIST(Layer, rows, &text_item, 0, LEVEL_SIDE_MAX),
     .help = "Rows of text from the top, a character for each tile. A space or a full stop is "
             "empty. Layers line up at the bottom left."},
    {0},
};

#define PARAM_POSITION(Struct) PARAM_VECTOR(Struct, position, -FRAME_SIDE_MAX, FRAME_SIDE_MAX)
#define PARAM_LAYER(Struct)                                                                        \
    PARAM_INT(Struct, layer, 0, LAYER_MAX - 1), .fallback = "0",                                   \
                                                .help = "Its layer; 0 is the front."
#define PARAM_SLICE(Struct)                                                                        \
    PARAM_INT(Struct, slice, 0, SLICE_COUNT - 1),                                                  \
        .fallback = "3", .help = "Its slice within the layer; 0 is the front."

static const Param sprite_params[] = {
    {PARAM_SOURCE(Sprite, source), .help = "What to show. It keeps its size in any layer."},
    {PARAM_TEXT(Sprite, animation), .fallback = "auto",
     .help =
         "The source's animation or still to show; auto is its first, or else its first frame."},
    {PARAM_POSITION(Sprite), .fallback = "[0, 0]",
     .help = "Where its pivot is, in pixels from the top left of the level."},
    {PARAM_LAYER(Sprite)},
    {PARAM_SLICE(Sprite)},
    {PARAM_BOOL(Sprite, thickness), .fallback = "false", .help = "Places 7 copies behind it."},
    {PARAM_BOOL(Sprite, glow), .fallback = "false",
     .help = "Keeps its own colours in any light, as a spark should."},
    {0},
};

static const Param light_params[] = {
    {PARAM_POSITION(Light), .fallback = "[0, 0]",
     .help = "In pixels from the top left of the level."},
    {PARAM_LAYER(Light)},
    {PARAM_SLICE(Light)},
    {PARAM_COLOR(Light, color), .fallback = "#ff9d42", .help = "What it adds at its centre."},
    {PARAM_REAL(Light, radius, 1, 4096), .fallback = "96",
     .help = "How far it reaches, in pixels."},
    {PARAM_REAL(Light, strength, 0, 8), .fallback = "1", .help = "Multiplies its colour."},
    {PARAM_REAL(Light, flicker, 0, 1), .fallback = "0", .help = "How much its reach wavers."},
    {PARAM_BOOL(Light, torch), .fallback = "false", .help = "Draws a burning torch there."},
    {0},
};

static const Param layer_item = {ITEM_OBJECT(Layer, layer_params), .shorthand = true};
static const Param sprite_item = {ITEM_OBJECT(Sprite, sprite_params)};
static const Param light_item = {ITEM_OBJECT(Light, light_params)};

static const Param params[] = {
    {PARAM_CHOICE(Diorama, output, output_names), .fallback = "lit",
     .help = "The lit picture, its depth or normals, or the light map."},
    {PARAM_SOURCE(Diorama, tiles), .fallback = "extrude",
     .help = "An `extrude` preset, whose tiles build the level."},
    {PARAM_MAP(Diorama, legend, &text_item, 0, 128), .borrowed = true,
     .help = "The tile that each character stands for: a material and a form, as in "
             "brick/arch_left, or the frame name of one of your own. Letter case is ignored."},
    {PARAM_LIST(Diorama, layers, &layer_item, 1, LAYER_MAX), .borrowed = true,
     .help = "The level, front layer first. Each tile joins its neighbours by itself."},
    {PARAM_LIST(Diorama, sprites, &sprite_item, 0, SPRITES_MAX), .fallback = "[]",
     .help = "Sprites, each seen only where it is in front. Pixels less than half opaque are left "
             "out."},
    {PARAM_LIST(Diorama, lights, &light_item, 0, LIGHTS_MAX), .fallback = "[]",
     .help = "Coloured point lights."},
    {PARAM_SOURCE(Diorama, backdrop), .fallback = "none", .when = "output=lit",
     .help = "A sky behind everything, which no light or camera changes. It hangs from the middle "
             "of the top, enlarged by a whole number if the picture is wider, and its last row "
             "runs on to the bottom."},
    {PARAM_INT(Diorama, grid, 1, 1024), .fallback = "auto",
     .help = "The width of tile that positions, radii, `view`, `camera` and `pan` are written for, "
             "so that the picture stays the same with other `tiles`. With 1 they count in tiles. "
             "Auto is the tiles' own width."},
    {PARAM_VECTOR(Diorama, view, 0, FRAME_SIDE_MAX), .fallback = "[0, 0]",
     .help =
         "The width and height that the camera takes in; 0 is the whole level and its sprites."},
    {PARAM_INT(Diorama, width, 8, FRAME_SIDE_MAX), .fallback = "auto",
     .help = "Width in pixels, whatever the tiles; auto follows `view`."},
    {PARAM_INT(Diorama, height, 8, FRAME_SIDE_MAX), .fallback = "auto",
     .help = "Height in pixels, whatever the tiles; auto follows `view`."},
    {PARAM_INT(Diorama, frames, 1, 4096), .fallback = "auto",
     .help = "Frames in the loop; auto is 24 if anything moves, and otherwise 1."},
    {PARAM_FPS(Diorama), .fallback = "12"},
    {PARAM_REAL(Diorama, perspective, 0, 0.25), .fallback = "0.066",
     .help = "Layer n is scaled by 1 / (1 + n * perspective), to a whole size of tile."},
    {PARAM_REAL(Diorama, angle, -360, 360), .fallback = "90",
     .help = "The way that layers recede besides, in degrees: 0 is right and 90 is up."},
    {PARAM_REAL(Diorama, length, 0, 64), .fallback = "auto",
     .help = "Pixels that the first layer recedes that way; auto is a quarter of a tile."},
    {PARAM_VECTOR(Diorama, camera, -FRAME_SIDE_MAX, FRAME_SIDE_MAX), .fallback = "[0, 0]",
     .help = "Where the camera looks, in pixels from the middle of the level."},
    {PARAM_VECTOR(Diorama, pan, -1024, 1024), .fallback = "[0, 0]",
     .help = "How far the camera swings to either side of that, once in the loop, in pixels."},
    {PARAM_BOOL(Diorama, outline), .fallback = "true", .when = "output=lit|depth|normal",
     .help = "A dark line around tiles that stand clear of what is behind them."},
    {PARAM_BOOL(Diorama, shadows), .fallback = "true", .when = "output=lit",
     .help = "Tiles and sprites darken what is just behind them, and sprites the floor. With "
             "smooth `lighting` they also cast shadows from each light on the layers behind."},
    {PARAM_CHOICE(Diorama, lighting, lighting_names), .fallback = "smooth", .when = "output=lit",
     .help = "Lights each pixel by its own place and normal, or from the light map as a game "
             "would."},
    {PARAM_INT(Diorama, bands, 2, 255), .fallback = "6", .when = "lighting=smooth",
     .help = "Steps in which a light fades."},
    {PARAM_COLOR(Diorama, ambient), .fallback = "#ffffff", .when = "output=lit",
     .help = "The light that is everywhere. White leaves the colours as they are."},
    {PARAM_COLOR(Diorama, background), .fallback = "none", .when = "output=lit",
     .help = "What shows where there is nothing."},
    {PARAM_REAL(Diorama, haze, 0, 1), .fallback = "0.05", .when = "output=lit",
     .help = "How much each layer fades into the background, or else into the scheme's sky."},
    {PARAM_GREEN(Diorama), .when = "output=normal"},
    {0},
};

enum {
    DEFAULT_FRAMES = 24,
    PIXEL_COST = 20, /* steps of work */
};

static bool pans(const Diorama *diorama)
{
    return diorama->pan[0] != 0 || diorama->pan[1] != 0;
}

static bool anything_moves(const Stage *stage)
{
    const Diorama *diorama = stage->diorama;
    bool moves = pans(diorama) || stage->backdrop.clip.count > 1;
    for (int i = 0; i < diorama->sprites.count; i++) {
        moves |= stage->reels[i].clip.count > 1;
    }
    for (int i = 0; i < diorama->lights.count; i++) {
        moves |= diorama->lights.items[i].flicker > 0 || diorama->lights.items[i].torch;
    }
    return moves;
}

/* Where the picture ends along one axis, and where the camera's eye is seen on it. */
typedef struct {
    int length, centre;
} Span;

/* The level runs for `length` pixels from `start`, as seen from the eye. */
static Span frame_axis(const Stage *stage, int axis, int start, int length)
{
    const Diorama *diorama = stage->diorama;
    int given = axis ? diorama->height : diorama->width;
    if (given == AUTO && diorama->view[axis] <= 0) {
        int spare =
            1 + ceil_int(fabs(diorama->pan[axis]) * stage->unit); /* for outline and swing */
        return (Span){length + 2 * spare, spare - start};
    }
    int wanted = OR_AUTO(given, ceil_int(diorama->view[axis] * stage->unit));
    return (Span){wanted, wanted / 2};
}

/* What the level and its sprites cover on the screen. */
static Rect stage_bounds(const Stage *stage)
{
    Rect bounds = scenery_bounds(&stage->scenery, stage->camera);
    for (int i = 0; i < stage->diorama->sprites.count; i++) {
        const Sprite *sprite = &stage->diorama->sprites.items[i];
        Point at = stage_project(stage, stage->camera, sprite->position,
                                 sprite->layer * SLICE_COUNT + sprite->slice);
        bounds = rect_union(bounds,
                            rect_moved(stage->reels[i].extent, round_int(at.x), round_int(at.y)));
    }
    return bounds;
}

static bool aim_camera(Stage *stage, Error *error)
{
    const Diorama *diorama = stage->diorama;
    Scenery *scenery = &stage->scenery;
    const Kit *kit = scenery->kit;
    scenery_set_planes(scenery, diorama->perspective, diorama->angle,
                       OR_AUTO(diorama->length, kit->tile_height / 4.0));
    stage->camera.eye =
        (Point){scenery->columns * kit->tile_width / 2 + diorama->camera[0] * stage->unit,
                scenery->rows * kit->tile_height / 2 + diorama->camera[1] * stage->unit};
    Rect bounds = stage_bounds(stage);
    Span across = frame_axis(stage, 0, bounds.x, bounds.width);
    Span down = frame_axis(stage, 1, bounds.y, bounds.height);
    stage->width = across.length;
    stage->height = down.length;
    stage->camera.centre = (Point){across.centre, down.centre};
    Rect seen = rect_overlap(scenery_bounds(scenery, stage->camera),
                             (Rect){0, 0, stage->width, stage->height});
    return (seen.width > 0 && seen.height > 0) ||
           FAIL(error, "camera: the level is outside the picture");
}

static bool add_frames(Stage *stage, Plan *plan, Error *error)
{
    const Diorama *diorama = stage->diorama;
    bool is_map = diorama->output == OUTPUT_LIGHT_MAP;
    stage->frames = OR_AUTO(diorama->frames, anything_moves(stage) ? DEFAULT_FRAMES : 1);
    FrameSpec spec = {"loop",
                      is_map ? whole_chunks(stage->width) : stage->width,
                      is_map ? whole_chunks(stage->height) : stage->height,
                      .count = stage->frames,
                      .fps = diorama->fps,
                      .loops = true};
    if (!plan_add_animation(plan, spec, error)) {
        return FAIL_IN(error, "view, width, height or frames");
    }
    if (is_map) {
        extras_add_number(plan->arena, &plan->extras, "chunk_size", CHUNK_SIDE, UNIT_PIXELS);
    } else if (diorama->output == OUTPUT_DEPTH) {
        extras_add_number(plan->arena, &plan->extras, "depth_step", DEPTH_STEP, UNIT_PLAIN);
    }
    double level = scenery_cost(&stage->scenery, stage->camera, stage->width, stage->height) *
                   (pans(diorama) ? stage->frames : 1);
    for (int i = 0; i < diorama->sprites.count; i++) {
        level +=
            (double)stage->reels[i].frames->width * stage->reels[i].frames->height * stage->frames;
    }
    if (stage->backdrop.clip.count) {
        level += (double)stage->backdrop.frames->width * stage->backdrop.frames->height *
                 stage->frames * PIXEL_COST;
    }
    return plan_check_work(level + (double)plan->pixels * (PIXEL_COST + 2 * diorama->lights.count),
                           "width, height, frames, perspective or the number of lights", error);
}

static bool load_reels(Stage *stage, Error *error)
{
    const Diorama *diorama = stage->diorama;
    for (int i = 0; i < diorama->sprites.count; i++) {
        const Sprite *sprite = &diorama->sprites.items[i];
        ReelOrder order = {sprite->source.plan, sprite->animation, sprite->thickness, sprite->glow};
        if (!reel_load(&stage->reels[i], order, stage->paints, error)) {
            return FAIL_IN(error, "sprites.%d", i);
        }
    }
    const Plan *backdrop = diorama->backdrop.plan;
    return !backdrop || (import_check_colors(backdrop, "backdrop", error) &&
                         reel_open(&stage->backdrop, backdrop, "auto", error));
}

static void build_layer(void *context, int layer, const Workspace *work)
{
    Stage *stage = context;
    Stream stream = stream_branch(stream_named(stage->plan->seed, "variants"), layer);
    scenery_build_layer(&stage->scenery, layer, stage->levels[layer], stream, stage->plan->arena,
                        work->scratch);
}

static bool makes_data(const void *values)
{
    return ((const Diorama *)values)->output != OUTPUT_LIT;
}

static bool plan_diorama(const void *values, Plan *plan, Error *error)
{
    const Diorama *diorama = values;
    const Kit *kit = diorama->tiles.plan->facts.kit;
    if (!kit) {
        return FAIL(error, "tiles: this must be an extrude preset at scale 1 and with no filters; "
                           "for your own art, "
                           "write {\"generator\": \"extrude\", \"source\": ...}");
    }
    if (diorama->output == OUTPUT_LIGHT_MAP && !diorama->lights.count) {
        return FAIL(error, "lights: a light map needs at least one");
    }
    plan->kind = diorama->output == OUTPUT_LIT ? PIXELS_RGBA : plan->kind;
    plan->backdrop = diorama->output != OUTPUT_LIT        ? BACKDROP_PLAIN
                     : color_luma(diorama->ambient) < 128 ? BACKDROP_DARK
                                                          : BACKDROP_SKY;
    Stage *stage = ARENA_NEW(plan->arena, Stage);
    *stage = (Stage){.diorama = diorama,
                     .scenery = {.kit = kit},
                     .reels = ARENA_ARRAY(plan->arena, Reel, diorama->sprites.count),
                     .unit = (double)kit->tile_width / OR_AUTO(diorama->grid, kit->tile_width),
                     .paints = paints_new(plan, kit->paints),
                     .plan = plan};
    plan->model = stage;
    plan->facts.normals = (Normals){diorama->output == OUTPUT_NORMAL, diorama->green};
    if (!load_reels(stage, error) ||
        !layers_read(diorama->layers, diorama->legend, &stage->scenery, stage->levels, plan->arena,
                     error) ||
        !aim_camera(stage, error) || !add_frames(stage, plan, error)) {
        return false;
    }
    if (diorama->output != OUTPUT_LIGHT_MAP) {
        parallel_for(plan->pool, diorama->layers.count, build_layer, stage);
    }
    if (diorama->output != OUTPUT_LIGHT_MAP && !pans(diorama) && stage->frames > 1) {
        stage->still = shot_level(stage, stage->camera, plan->arena, plan->arena);
    }
    return true;
}

const Generator diorama_generator = {
    .name = "diorama",
    .summary = "A level in layers of extruded tiles, with sprites and coloured lights.",
    .details =
        "The frames are one animation, `loop`. Each sprite plays a whole number of cycles in it, "
        "as near its own speed as that allows. A pixel's depth is 7 * layer + slice, and the depth "
        "output stores it as a grey of 3 times that. `seed` moves only the flames; `tiles` and "
        "each "
        "sprite have a seed of their own.\n\n"
        "The light map cuts the picture into chunks of 10 by 10 pixels, so its sides are rounded "
        "up to tens. A chunk's 100 pixels, row by row, hold the light at its centre for depths 0 "
        "to 99. Each light adds color * strength * (1 - distance / radius) squared, up to 255 in "
        "all, where distance is in pixels of the picture and a slice is a seventh of a tile deep. "
        "The map leaves out `ambient`.\n\n"
        "The strength of the light moves a colour along its ramp and the hue of the light tints "
        "it, so a lit picture may have more than 256 colours.",
    .example = "{\"generator\": \"diorama\", \"legend\": {\"#\": \"brick/block\", \"c\": "
               "\"wood/crate\"},\n"
               " \"layers\": [[\" c\", \"######\"], [\"######\", \"######\", \"######\"]],\n"
               " \"ambient\": \"#667\", \"lights\": [{\"position\": [60, 14], \"torch\": true}]}",
    .params = params,
    .values_size = sizeof(Diorama),
    .ramps = RAMP_BIT(RAMP_FIRE) | RAMP_BIT(RAMP_LINE) | RAMP_BIT(RAMP_SKY),
    .makes_data = makes_data,
    .plan = plan_diorama,
    .draw = shot_draw,
};
