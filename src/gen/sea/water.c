#include "gen/generator.h"
#include "raster/dither.h"

typedef struct {
    int width, height, level;
    int frames;
    double fps;
} Water;

static const Param params[] = {
    {PARAM_INT(Water, width, 8, FRAME_SIDE_MAX), .fallback = "256",
     .help = "Width in pixels. The frames tile at any width."},
    {PARAM_INT(Water, height, 16, FRAME_SIDE_MAX), .fallback = "80", .help = "Height in pixels."},
    {PARAM_INT(Water, level, 2, FRAME_SIDE_MAX), .fallback = "auto",
     .help = "Pixels from the bottom up to the surface at rest. Auto is 4/5 of the height."},
    {PARAM_FRAMES(Water), .fallback = "32"},
    {PARAM_FPS(Water), .fallback = "10"},
    {0},
};

static bool plan_water(const void *values, Plan *plan, Error *error)
{
    Water *water = arena_copy(plan->arena, values, 1, sizeof *water);
    water->level = water->level == AUTO ? water->height * 4 / 5 : water->level;
    plan->model = water;
    plan->tiles = TILES_X;
    plan->backdrop = BACKDROP_SKY;
    Point pivot = {0, water->height - water->level};
    FrameSpec spec = {"flow", water->width, water->height, pivot, water->frames, water->fps, true};
    return plan_add_animation(plan, spec, error);
}

static void draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    (void)work;
    const Water *water = model;
    double phase = loop_phase(frame, water->frames);
    for (int x = 0; x < water->width; x++) {
        double along = (double)x / water->width;
        double wave = 2 * sin_turns(3 * along - phase) + sin_turns(5 * along + phase);
        int top = water->height - water->level - round_int(wave);
        canvas_put(canvas, x, top, ink_of(RAMP_OUTLINE, 0));
        for (int y = top + 1; y < water->height; y++) {
            double depth = sqrt((y - top + 2 * dither_threshold(x, y)) / water->level);
            canvas_put(canvas, x, y, ink_of(RAMP_WATER, max_int(1, 6 - floor_int(depth * 6))));
        }
    }
}

const Generator water_generator = {
    .name = "water",
    .summary = "A side-view strip of water that tiles sideways and loops.",
    .details = "The pivot lies at the left end of the surface at rest.",
    .example = "{\"generator\": \"water\", \"width\": 128}",
    .params = params,
    .values_size = sizeof(Water),
    .ramps = RAMP_BIT(RAMP_WATER) | RAMP_BIT(RAMP_OUTLINE),
    .plan = plan_water,
    .draw = draw,
};
