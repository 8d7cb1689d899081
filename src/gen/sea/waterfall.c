#include "gen/sea/waterfall.h"

#include "gen/generator.h"

static const char *const views[] = {"front", "side", NULL};
static const char *const layouts[] = {"whole", "parts", "tiles", NULL};

static const Param params[] = {
    {PARAM_CHOICE(Waterfall, view, views), .fallback = "front",
     .help = "A river that comes toward the viewer over a cliff and into a pool, or a stream that "
             "pours off a ledge on the left."},
    {PARAM_CHOICE(Waterfall, layout, layouts), .fallback = "whole",
     .help = "One animation; a lip, a shaft and a foot to stack; or animated tiles."},
    {PARAM_INT(Waterfall, tile_size, 8, 256), .fallback = "16", .when = "layout=tiles",
     .help = "The side of a tile in pixels. It must divide the width and the height."},
    {PARAM_INT(Waterfall, width, 8, 4096), .fallback = "auto",
     .help = "Width in pixels, with the margins. Auto is 80 from the front and 48 from the side, "
             "in whole tiles."},
    {PARAM_INT(Waterfall, height, 32, 4096), .fallback = "auto",
     .help = "Height in pixels. What the lip and the foot leave is the shaft, in which nothing "
             "repeats. Auto gives it 64, in whole tiles."},
    {PARAM_INT(Waterfall, margin, 0, 1024), .fallback = "auto",
     .help = "Pixels on each side of the falling water, for foam and ripples. At 0, a fall seen "
             "from the front tiles sideways. Auto follows the width."},
    {PARAM_INT(Waterfall, rope_width, 4, 64), .fallback = "auto",
     .help = "The water falls in ropes, about this many pixels wide. Auto follows the width."},
    {PARAM_REAL(Waterfall, foam, 0, 1), .fallback = "0.6",
     .help = "How much white water runs down the shaft."},
    {PARAM_REAL(Waterfall, spray, 0, 1), .fallback = "0.5",
     .help = "How many drops fly from the foot."},
    {PARAM_REAL(Waterfall, opacity, 0.05, 1), .fallback = "1",
     .help = "How opaque the water is. Its foam stays solid."},
    {PARAM_INT(Waterfall, frames, 1, 4096), .fallback = "auto",
     .help = "Frames in the loop, in which the water falls by the shaft's height, and by at least "
             "48 pixels when it is whole. Auto is one for "
             "every 4 pixels; more make it slower."},
    {PARAM_FPS(Waterfall), .fallback = "16"},
    {0},
};

enum {
    FRONT_WIDTH = 80, /* pixels */
    SIDE_WIDTH = 48,
    USUAL_SHAFT = 64,
    PERIOD_MIN = 48,
    BREADTH_MIN = 3,
    MARGIN_MAX = 16, /* for auto */
    FRAME_FALL = 4,  /* pixels */
    PIXEL_STEPS = 30 /* the cost of a pixel, for plan_check_work() */
};

static int in_whole(int length, int unit)
{
    return divide_up(length, unit) * unit;
}

static bool settle_width(Waterfall *fall, int unit, Error *error)
{
    bool side = fall->view == VIEW_SIDE;
    fall->width = OR_AUTO(fall->width, in_whole(side ? SIDE_WIDTH : FRONT_WIDTH, unit));
    fall->margin = OR_AUTO(fall->margin, min_int(MARGIN_MAX, fall->width * (side ? 4 : 3) / 13));
    fall->breadth = fall->width - 2 * fall->margin;
    fall->rope_width = OR_AUTO(fall->rope_width, clamp_int(fall->breadth / 4, 7, 13));
    fall->wrap = fall->margin || side ? WRAP_NONE : WRAP_X;
    return fall->breadth >= BREADTH_MIN ||
           FAIL(error, "margin: %d leaves no room for the water; at most %d fits this width",
                fall->margin, (fall->width - BREADTH_MIN) / 2);
}

/* The lip and the foot grow with the water's breadth, as far as a short frame lets them. */
static bool settle_height(Waterfall *fall, int unit, Error *error)
{
    int most = fall->height == AUTO ? FRAME_SIDE_MAX : fall->height / 3;
    int lip = fall->view == VIEW_SIDE ? 12 + fall->breadth + fall->margin / 2
                                      : min_int(32, 16 + fall->breadth / 3);
    int foot = min_int(40, 23 + fall->breadth / 2);
    fall->lip = in_whole(min_int(lip, max_int(1, most / unit) * unit), unit);
    fall->foot = in_whole(min_int(foot, max_int(1, (most + most / 3) / unit) * unit), unit);
    fall->height = OR_AUTO(fall->height, fall->lip + in_whole(USUAL_SHAFT, unit) + fall->foot);
    fall->shaft = fall->height - fall->lip - fall->foot;
    fall->brink = min_int(lip, fall->lip) * 3 / 8;
    fall->plunge = fall->height - min_int(foot, fall->foot) * 3 / 8;
    fall->period = max_int(fall->shaft, fall->layout == LAYOUT_WHOLE ? PERIOD_MIN : 0);
    fall->frames = OR_AUTO(fall->frames, max_int(4, fall->period / FRAME_FALL));
    return pieces_check_tiles(unit, fall->width, fall->height, error) &&
           (fall->shaft > 0 ||
            FAIL(error, "height: a lip, a shaft and a foot need three tiles, or %d pixels",
                 3 * unit));
}

static bool add_pieces(Waterfall *fall, Plan *plan, Error *error)
{
    Pieces *pieces = &fall->pieces;
    *pieces =
        (Pieces){fall->width, fall->height, fall->frames, fall->fps, true, .wraps = fall->wrap};
    if (fall->layout == LAYOUT_TILES) {
        int size = fall->tile_size;
        const TileBand bands[] = {{"lip", fall->lip / size, 0, 1},
                                  {"shaft", fall->shaft / size, 0, 2},
                                  {"foot", fall->foot / size, 0, 1},
                                  {0}};
        return pieces_add_tiles(pieces, "waterfall", size, bands, plan, error);
    }
    int width = fall->width;
    int middle = width / 2;
    plan->tiles = fall->wrap ? TILES_X : TILES_NONE;
    if (fall->layout == LAYOUT_WHOLE) {
        return pieces_add(pieces, "fall", (Rect){0, 0, width, fall->height},
                          (Point){middle, fall->plunge}, plan, error);
    }
    int bottom = fall->lip + fall->shaft;
    return pieces_add(pieces, "lip", (Rect){0, 0, width, fall->lip}, (Point){middle, 0}, plan,
                      error) &&
           pieces_add(pieces, "shaft", (Rect){0, fall->lip, width, fall->shaft},
                      (Point){middle, fall->lip}, plan, error) &&
           pieces_add(pieces, "foot", (Rect){0, bottom, width, fall->foot}, (Point){middle, bottom},
                      plan, error);
}

static void draw_whole(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    const Waterfall *fall = model;
    waterfall_draw_flow(fall, loop_phase(frame, fall->frames), canvas, work->scratch);
    waterfall_draw_foot(fall, loop_phase(frame, fall->frames), canvas);
}

static bool plan_waterfall(const void *values, Plan *plan, Error *error)
{
    Waterfall *fall = arena_copy(plan->arena, values, 1, sizeof *fall);
    int unit = fall->layout == LAYOUT_TILES ? fall->tile_size : 1;
    if (!settle_width(fall, unit, error) || !settle_height(fall, unit, error) ||
        !add_pieces(fall, plan, error)) {
        return false;
    }
    if (!plan_check_work((double)fall->width * (fall->height + fall->period) * fall->frames *
                             PIXEL_STEPS,
                         "width, height or frames", error)) {
        return FAIL_IN(error, "frames");
    }
    fall->stream = stream_named(plan->seed, "waterfall");
    waterfall_shape(fall, plan->arena);
    shader_fade(&plan->palette, fall->opacity);
    if (fall->layout != LAYOUT_WHOLE) {
        pieces_render(&fall->pieces, draw_whole, fall, plan);
    }
    extras_add_number(plan->arena, &plan->extras, "side_margin", fall->margin, UNIT_PIXELS);
    extras_add_number(plan->arena, &plan->extras, "brink", fall->brink, UNIT_PIXELS);
    extras_add_number(plan->arena, &plan->extras, "pool", fall->height - fall->plunge, UNIT_PIXELS);
    plan->backdrop = BACKDROP_DARK;
    plan->model = fall;
    return true;
}

static void draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    const Waterfall *fall = model;
    if (fall->pieces.pictures) {
        pieces_draw(&fall->pieces, frame, canvas);
    } else {
        draw_whole(fall, frame, canvas, work);
    }
}

const Generator waterfall_generator = {
    .name = "waterfall",
    .summary = "Falling water or lava: a lip, a shaft of any height, and a foaming foot.",
    .details =
        "Whole, the animation is called fall, and its pivot is where the water lands. As parts "
        "they are lip, shaft and "
        "foot, with their pivots in the middle of their tops: stack a lip, any number of shafts "
        "and a foot, and play "
        "them in step. As tiles they are lip_ROW_COLUMN, shaft_ROW_COLUMN and foot_ROW_COLUMN, and "
        "the shaft's rows repeat in order.\n\n"
        "The metadata holds `side_margin`, which is `margin`; `brink`, the pixels from the top "
        "down to the edge of the "
        "cliff "
        "or the ledge; and `pool`, those from the bottom up to where the water lands. Draw it in "
        "front of the cliff and of water of the same scheme. The lava scheme gives a lava fall, "
        "and the "
        "`flip` filter a stream from the right.",
    .example =
        "{\"generator\": \"waterfall\", \"layout\": \"parts\", \"width\": 56, \"foam\": 0.8}",
    .params = params,
    .values_size = sizeof(Waterfall),
    .ramps = RAMP_BIT(RAMP_WATER) | RAMP_BIT(RAMP_FOAM),
    .plan = plan_waterfall,
    .draw = draw,
};
