#include "filter/filter.h"
#include "filter/joins.h"
#include "paint/bevel.h"
#include "paint/light.h"
#include "sheet/tilemap.h"
#include "sheet/twins.h"

typedef struct {
    double bevel, relief;
    GreenAxis green;
} Normal;

static const double BEVEL_SHARE = 0.2; /* of the frame's shorter side, for an auto bevel */
static const double BEVEL_LEAST = 2;   /* pixels, like the next */
static const double BEVEL_MOST = 12;
static const double TILE_RELIEF = 0.5;
static const double RELIEF_HEIGHT = 6; /* pixels from black up to white, at full relief */

static const Param params[] = {
    {PARAM_REAL(Normal, bevel, 1, 128), .fallback = "auto",
     .help = "The width of the rounded edge, in pixels. Auto follows the size of the frame."},
    {PARAM_REAL(Normal, relief, 0, 1), .fallback = "auto",
     .help = "How far light pixels stand out from dark ones. Auto is 0 for a sprite. It is 0.5 for "
             "a picture that tiles, which has few edges to round."},
    {PARAM_GREEN(Normal)},
    {0},
};

enum {
    /* Steps of lean from facing the viewer to edge on. So few give bands of light, as pixel art
     * has, and a map that fits a palette. */
    LEANS = 8,
    LEAN_SPAN = 2 * LEANS + 1
};

typedef struct {
    const Normal *keys;
    const Plan *source;
    Color pixels[LEAN_SPAN][LEAN_SPAN]; /* by lean down, and then to the right */
} Model;

static bool plan_normal(const void *values, const Plan *source, Plan *plan, Error *error)
{
    const Normal *keys = values;
    if (source->kind == PIXELS_DATA) {
        return FAIL(error, "the pixels of %s are data already, not colours", source->name);
    }
    if (!joins_derive_same(plan, source, error)) {
        return false;
    }
    Model *model = ARENA_NEW(plan->arena, Model);
    *model = (Model){keys, .source = source};
    for (int i = 0; i < LEAN_SPAN * LEAN_SPAN; i++) {
        Vec3 normal = {i % LEAN_SPAN - LEANS, LEANS - i / LEAN_SPAN, 0};
        normal.z = half_chord(LEANS, length_of(normal.x, normal.y));
        model->pixels[i / LEAN_SPAN][i % LEAN_SPAN] = normal_pixel(vec3_unit(normal), keys->green);
    }
    plan->model = model;
    plan->kind = PIXELS_DATA;
    plan->backdrop = BACKDROP_PLAIN;
    plan->order = (ColorList){0};
    plan->facts = (Facts){.normals = {true, keys->green == GREEN_DOWN}};
    twins_of_source(plan, source);
    return true;
}

/* By daylight, so that every scheme has the same normals. A clear pixel is as light as `own`. */
static int lightness_at(const Canvas *canvas, int x, int y, int own)
{
    Color color = canvas_daylight(canvas, x, y);
    return color.a ? color_luma(color) : own;
}

static Point emboss(Point lean, const Canvas *canvas, int x, int y, double relief)
{
    int own = lightness_at(canvas, x, y, 0);
    double slope = relief * RELIEF_HEIGHT / UINT8_MAX / 2;
    Vec3 normal = {lean.x, lean.y, half_chord(1, length_of(lean.x, lean.y))};
    normal.x += slope * (lightness_at(canvas, x - 1, y, own) - lightness_at(canvas, x + 1, y, own));
    normal.y += slope * (lightness_at(canvas, x, y - 1, own) - lightness_at(canvas, x, y + 1, own));
    normal = vec3_unit(normal);
    return (Point){normal.x, normal.y};
}

/* Halves round away from 0, so that a mirrored picture has the mirrored normals. */
static int lean_step(double lean)
{
    return LEANS + clamp_int((int)(lean * LEANS + (lean < 0 ? -0.5 : 0.5)), -LEANS, LEANS);
}

static void draw(const void *context, int frame, const Canvas *canvas, const Workspace *work)
{
    const Model *model = context;
    const Normal *keys = model->keys;
    const TileMap *map = model->source->map;
    int side = map ? map->source->tile_sets->tile_width : min_int(canvas->width, canvas->height);
    double bevel = OR_AUTO(keys->bevel, clamp_real(BEVEL_SHARE * side, BEVEL_LEAST, BEVEL_MOST));
    bool tiles = joins_wrap(model->source, frame) || joins_is_tile(model->source, frame);
    double relief = OR_AUTO(keys->relief, tiles ? TILE_RELIEF : 0);
    int margin = tiles ? ceil_int(bevel) + 2 : 1;
    Canvas picture = joins_render(model->source, frame, margin, work);
    Canvas whole = wrap_whole(&picture, margin);
    Rect bounds = canvas_bounds(&whole);
    if (!bounds.width) {
        return;
    }
    Canvas art = canvas_window(&whole, bounds);
    Bevel slab = bevel_new(&art, bevel, WRAP_NONE, work->scratch);
    Rect seen = rect_overlap(bounds, rect_moved(canvas_rect(canvas), margin, margin));
    for (int y = seen.y; y < seen.y + seen.height; y++) {
        Color *row = canvas_rgba_row(canvas, y - margin);
        for (int x = seen.x; x < seen.x + seen.width; x++) {
            if (canvas_is_set(&whole, x, y)) {
                Point lean = bevel_lean(&slab, x - bounds.x, y - bounds.y);
                lean = relief > 0 ? emboss(lean, &whole, x, y, relief) : lean;
                row[x - margin] = model->pixels[lean_step(lean.y)][lean_step(lean.x)];
            }
        }
    }
}

const Filter normal_filter = {
    .summary = "Makes a normal map of any flat picture, for an engine's 2D lights.",
    .details =
        "The picture is treated as a slab with a rounded edge. The normal sheet is packed in the "
        "same way as the colour sheet, so the two line up. For that to hold, give both the same "
        "filters and put this one last. A `palette` does not change a normal map.",
    .example =
        "{\"extends\": \"props-rocks\", \"filters\": {\"filter\": \"normal\", \"relief\": 0.5}}",
    .params = params,
    .values_size = sizeof(Normal),
    .makes_data = true,
    .reaches_parts = true,
    .plan = plan_normal,
    .draw = draw,
};
