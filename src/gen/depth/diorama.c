#include "gen/depth/diorama.h"

#include "gen/generator.h"
#include "sheet/clip.h"

enum {
    SPRITES_MAX = 256,
    LIGHTS_MAX = 256,
};

static const char *const output_names[] = {"lit", "depth", "normal", "light_map", NULL};
static const char *const lighting_names[] = {"smooth", "map", NULL};

static const Param text_item = {ITEM_TEXT};

static const Param layer_params[] = {
    {PARAM_LIST(DioramaLayer, rows, &text_item, 0, LEVEL_SIDE_MAX),
     .help = "Rows of text from the top, a character for each tile. A space or a full stop is "
             "empty. Layers line up at the bottom left."},
    {0},
};

/* The keys of a DioramaPlace, with which both structs start. */
#define PARAM_POSITION                                                                             \
    PARAM_VECTOR(DioramaPlace, position, -FRAME_SIDE_MAX, FRAME_SIDE_MAX), .fallback = "[0, 0]"
#define PARAM_LAYER PARAM_INT(DioramaPlace, layer, 0, LAYER_MAX - 1), .fallback = "0"
#define PARAM_SLICE PARAM_INT(DioramaPlace, slice, 0, SLICE_COUNT - 1), .fallback = "3"

static const Param sprite_params[] = {
    {PARAM_SOURCE(DioramaSprite, source), .help = "What to show. It keeps its size in any layer."},
    {PARAM_TEXT(DioramaSprite, animation), .fallback = "auto",
     .help =
         "The source's animation or still to show; auto is its first, or else its first frame."},
    {PARAM_POSITION, .help = "Where its pivot is, in pixels from the top left of the level."},
    {PARAM_LAYER, .help = "Its layer; 0 is the front."},
    {PARAM_SLICE, .help = "Its slice within the layer; 0 is the front."},
    {PARAM_BOOL(DioramaSprite, thickness), .fallback = "false",
     .help = "Places 7 copies behind it."},
    {PARAM_BOOL(DioramaSprite, glow), .fallback = "false",
     .help = "Keeps its own colours in any light, as a spark should."},
    {0},
};

static const Param light_params[] = {
    {PARAM_POSITION, .help = "Its place, in pixels from the top left of the level."},
    {PARAM_LAYER, .help = "Its layer; 0 is the front."},
    {PARAM_SLICE, .help = "Its slice within the layer; 0 is the front."},
    {PARAM_COLOR(DioramaLight, color), .fallback = "#ff9d42",
     .help = "What it adds at its centre."},
    {PARAM_REAL(DioramaLight, radius, 1, 4096), .fallback = "96",
     .help = "How far it reaches, in pixels."},
    {PARAM_REAL(DioramaLight, strength, 0, 8), .fallback = "1", .help = "Multiplies its colour."},
    {PARAM_REAL(DioramaLight, flicker, 0, 1), .fallback = "0",
     .help = "How much its reach wavers."},
    {PARAM_BOOL(DioramaLight, torch), .fallback = "false", .help = "Draws a burning torch there."},
    {0},
};

static const Param layer_item = {ITEM_OBJECT(DioramaLayer, layer_params), .shorthand = true};
static const Param sprite_item = {ITEM_OBJECT(DioramaSprite, sprite_params)};
static const Param light_item = {ITEM_OBJECT(DioramaLight, light_params)};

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
    PIXEL_COST = 20,     /* steps of work */
    SPRITE_COST = 400,   /* the same, set high to bound the memory too */
    OPAQUE_ENOUGH = 128, /* a depth buffer cannot blend */
};

static bool pans(const Diorama *diorama)
{
    return diorama->pan[0] != 0 || diorama->pan[1] != 0;
}

static bool anything_moves(const DioramaModel *model)
{
    const Diorama *diorama = model->diorama;
    bool moves = pans(diorama) || model->backdrop.count > 1;
    for (int i = 0; i < diorama->sprites.count; i++) {
        moves |= model->clips[i].clip.count > 1;
    }
    for (int i = 0; i < diorama->lights.count; i++) {
        moves |= diorama->lights.items[i].flicker > 0 || diorama->lights.items[i].torch;
    }
    return moves;
}

/* The picture's length along one axis, on which the level runs for `length` pixels from `start`, as
 * seen from the eye. Sets where the eye is seen. */
static int frame_axis(const DioramaModel *model, int axis, int start, int length, double *centre)
{
    const Diorama *diorama = model->diorama;
    int given = axis ? diorama->height : diorama->width;
    int spare = 1 + ceil_int(fabs(diorama->pan[axis]) * model->unit); /* for outline and swing */
    bool is_whole = given == AUTO && diorama->view[axis] <= 0;
    int wanted = OR_AUTO(given, ceil_int(diorama->view[axis] * model->unit));
    *centre = is_whole ? spare - start : wanted >> 1;
    return is_whole ? length + 2 * spare : wanted;
}

/* What the level and its sprites cover on the screen. */
static Rect screen_bounds(const DioramaModel *model)
{
    Rect bounds = scenery_bounds(&model->scenery, model->camera);
    for (int i = 0; i < model->diorama->sprites.count; i++) {
        Point at = diorama_project(model, model->camera, model->diorama->sprites.items[i].place, 0);
        bounds = rect_union(bounds,
                            rect_moved(model->clips[i].extent, round_int(at.x), round_int(at.y)));
    }
    return bounds;
}

static bool aim_camera(DioramaModel *model, Error *error)
{
    const Diorama *diorama = model->diorama;
    Scenery *scenery = &model->scenery;
    const Kit *kit = scenery->kit;
    scenery_set_planes(scenery, diorama->perspective, diorama->angle,
                       OR_AUTO(diorama->length, kit->tile_height / 4.0));
    model->camera.eye =
        (Point){scenery->columns * kit->tile_width / 2 + diorama->camera[0] * model->unit,
                scenery->rows * kit->tile_height / 2 + diorama->camera[1] * model->unit};
    Rect bounds = screen_bounds(model);
    model->width = frame_axis(model, 0, bounds.x, bounds.width, &model->camera.centre.x);
    model->height = frame_axis(model, 1, bounds.y, bounds.height, &model->camera.centre.y);
    Rect seen = rect_overlap(scenery_bounds(scenery, model->camera),
                             (Rect){0, 0, model->width, model->height});
    return (seen.width > 0 && seen.height > 0) ||
           FAIL(error, "camera: the level is outside the picture");
}

static bool add_frames(DioramaModel *model, Plan *plan, Error *error)
{
    const Diorama *diorama = model->diorama;
    bool is_map = diorama->output == OUTPUT_LIGHT_MAP;
    model->frames = OR_AUTO(diorama->frames, anything_moves(model) ? DEFAULT_FRAMES : 1);
    FrameSpec spec = {"loop",
                      is_map ? whole_chunks(model->width) : model->width,
                      is_map ? whole_chunks(model->height) : model->height,
                      .count = model->frames,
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
    double level = scenery_cost(&model->scenery, model->camera, model->width, model->height) *
                   (pans(diorama) ? model->frames : 1);
    double each = 0; /* frame */
    for (int i = 0; i < diorama->sprites.count; i++) {
        each += (double)model->clips[i].shells->width * model->clips[i].shells->height;
    }
    if (model->backdrop.count) {
        const Frame *sky = &diorama->backdrop.plan->frames[model->backdrop.first];
        each += (double)sky->width * sky->height * PIXEL_COST;
    }
    return plan_check_work(level + each * model->frames +
                               (double)plan->pixels * (PIXEL_COST + 2 * diorama->lights.count),
                           "width, height, frames, perspective or the number of lights", error);
}

static void slice_frame(const DioramaModel *model, int number, const Picture *picture, int frame,
                        Arena *scratch)
{
    const DioramaSprite *sprite = &model->diorama->sprites.items[number];
    SlicedClip *sliced = &model->clips[number];
    for (int i = 0; i < picture->width * picture->height; i++) {
        Paint *at = &picture->paints[i];
        *at = paint_color(model->paints, *at, 0).a < OPAQUE_ENOUGH ? 0 : *at;
    }
    Solid solid = solid_of_sprite(picture, sprite->thickness ? SLICE_MAX - 1 : 0, scratch);
    Shell shell = sliced->shells[frame] = solid_shell(&solid, false, true, model->plan->arena);
    Point pivot = sprite->source.plan->frames[sliced->clip.first + frame].pivot;
    for (ShellVoxel *at = shell.voxels; at < shell.voxels + shell.starts[SLICE_MAX]; at++) {
        sliced->extent = rect_union(
            sliced->extent, (Rect){at->x - round_int(pivot.x), at->y - round_int(pivot.y), 1, 1});
        if (sprite->glow) {
            at->voxel.shade = at->way_shade = SHADE_GLOWING;
        }
    }
}

static bool load_sprite(const DioramaModel *model, int number, Error *error)
{
    const DioramaSprite *sprite = &model->diorama->sprites.items[number];
    SlicedClip *sliced = &model->clips[number];
    if (!clip_find(sprite->source.plan, sprite->animation, &sliced->clip, error)) {
        return FAIL_IN(error, "animation");
    }
    const Picture *pictures =
        paints_import(model->paints, sprite->source.plan, sliced->clip, SPRITE_COST, error);
    sliced->shells = ARENA_ARRAY(model->plan->arena, Shell, sliced->clip.count);
    Arena *scratch = arena_new();
    for (int i = 0; pictures && i < sliced->clip.count; i++) {
        slice_frame(model, number, &pictures[i], i, scratch);
        arena_reset(scratch);
    }
    arena_free(scratch);
    return pictures != NULL;
}

static bool load_sources(DioramaModel *model, Error *error)
{
    for (int i = 0; i < model->diorama->sprites.count; i++) {
        if (!load_sprite(model, i, error)) {
            return FAIL_IN(error, "sprites.%d", i);
        }
    }
    const Plan *backdrop = model->diorama->backdrop.plan;
    return !backdrop || (import_check_colors(backdrop, "backdrop", error) &&
                         clip_find(backdrop, "auto", &model->backdrop, error));
}

static void build_layer(void *context, int layer, const Workspace *work)
{
    DioramaModel *model = context;
    Stream stream = stream_branch(stream_named(model->plan->seed, "variants"), layer);
    scenery_build_layer(&model->scenery, layer, stream, model->plan->arena, work->scratch);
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
                           "for your own art, write {\"generator\": \"extrude\", \"source\": ...}");
    }
    if (diorama->output == OUTPUT_LIGHT_MAP && !diorama->lights.count) {
        return FAIL(error, "lights: a light map needs at least one");
    }
    plan->kind = diorama->output == OUTPUT_LIT ? PIXELS_RGBA : plan->kind;
    plan->backdrop = diorama->output != OUTPUT_LIT        ? BACKDROP_PLAIN
                     : color_luma(diorama->ambient) < 128 ? BACKDROP_DARK
                                                          : BACKDROP_SKY;
    DioramaModel *model = ARENA_NEW(plan->arena, DioramaModel);
    *model =
        (DioramaModel){.diorama = diorama,
                       .scenery = {.kit = kit},
                       .clips = ARENA_ARRAY(plan->arena, SlicedClip, diorama->sprites.count),
                       .unit = (double)kit->tile_width / OR_AUTO(diorama->grid, kit->tile_width),
                       .paints = paints_new(plan, kit->paints),
                       .plan = plan};
    plan->model = model;
    plan->facts.normals = (Normals){diorama->output == OUTPUT_NORMAL, diorama->green};
    if (!load_sources(model, error) ||
        !layers_read(diorama->layers, diorama->legend, &model->scenery, plan->arena, error) ||
        !aim_camera(model, error) || !add_frames(model, plan, error)) {
        return false;
    }
    if (diorama->output != OUTPUT_LIGHT_MAP) {
        parallel_for(plan->pool, diorama->layers.count, build_layer, model);
    }
    if (diorama->output != OUTPUT_LIGHT_MAP && !pans(diorama) && model->frames > 1) {
        model->still = diorama_draw_level(model, model->camera, plan->arena, plan->arena);
    }
    return true;
}

const Generator diorama_generator = {
    .name = "diorama",
    .summary = "A level in layers of extruded tiles, with sprites and coloured lights.",
    .details =
        "The frames are one animation, `loop`. Each sprite plays a whole number of cycles in it, "
        "as near its own speed as that allows. `seed` moves only the flames, since `tiles` and "
        "each "
        "sprite have a seed of their own. A pixel's depth is 7 * layer + slice, and the depth "
        "output stores that times 3 as a grey.\n\n"
        "A light's strength moves a colour along its ramp, and its hue tints it. So a lit picture "
        "may have more than 256 colours. Smooth lighting lights each stone or brick as a whole.\n\n"
        "The light map cuts the picture into chunks of 10 by 10 pixels, so its sides are rounded "
        "up to tens. A chunk's 100 pixels, row by row, hold the light at its centre for depths 0 "
        "to 99. Each light adds color * strength * (1 - distance / radius) squared, up to 255 in "
        "all. Distance is in pixels of the picture, and a slice is a seventh of a tile deep. The "
        "map leaves out `ambient`.",
    .example = "{\"generator\": \"diorama\", \"legend\": {\"#\": \"brick/block\", \"c\": "
               "\"wood/crate\"},\n"
               " \"layers\": [[\" c\", \"######\"], [\"######\", \"######\", \"######\"]],\n"
               " \"ambient\": \"#667\", \"lights\": [{\"position\": [60, 14], \"torch\": true}]}",
    .params = params,
    .values_size = sizeof(Diorama),
    .ramps = RAMP_BIT(RAMP_FIRE) | RAMP_BIT(RAMP_LINE) | RAMP_BIT(RAMP_SKY),
    .makes_data = makes_data,
    .plan = plan_diorama,
    .draw = diorama_draw,
};
