#include "gen/generator.h"
#include "gen/sky/heavens.h"
#include "paint/wrap.h"
#include "raster/dither.h"

static const char *const patterns[] = {"dots", "lines", NULL};
static const char *const bodies[] = {"sun", "low_sun", "moon", "none", NULL};

static const Param params[] = {
    {PARAM_INT(Sky, width, 16, FRAME_SIDE_MAX), .fallback = "256",
     .help = "Width in pixels. The sky tiles sideways at any width."},
    {PARAM_INT(Sky, height, 16, FRAME_SIDE_MAX), .fallback = "144",
     .help = "Height in pixels, from overhead down to the horizon."},
    {PARAM_INT(Sky, bands, 2, BANDS_MAX), .fallback = "6", .help = "Bands of colour."},
    {PARAM_REAL(Sky, curve, 0, 1), .fallback = "0.5",
     .help = "How much the bands narrow toward the horizon. At 0 they are all one height."},
    {PARAM_REAL(Sky, dither, 0, 1), .fallback = "0.4",
     .help = "Share of each band that is blended with its neighbours. 0 gives hard edges."},
    {PARAM_CHOICE(Sky, pattern, patterns), .fallback = "dots",
     .help = "Blends the bands with an ordered dither, or with level lines."},
    {PARAM_CHOICE(Sky, body, bodies), .fallback = "sun",
     .help = "What shines in the sky. A low sun rises or sets, large and in the middle."},
    {PARAM_VECTOR(Sky, position, 0, FRAME_SIDE_MAX), .fallback = "auto",
     .when = "body=sun|low_sun|moon",
     .help =
         "Its centre, as [x, y] in pixels from the top left. Auto is high on the left, where "
         "the light on clouds and tiles comes from; for a low sun, it is just above the horizon."},
    {PARAM_INT(Sky, size, 5, 1024), .fallback = "auto", .when = "body=sun|low_sun|moon",
     .help = "Its diameter in pixels. Auto is a sixth of the sky's shorter side, or a third for a "
             "low sun."},
    {PARAM_REAL(Sky, halo, 0, 1), .fallback = "0.5", .when = "body=sun|low_sun|moon",
     .help = "How far its glow lightens the sky around it."},
    {PARAM_REAL(Sky, fullness, 0.1, 1), .fallback = "1", .when = "body=moon",
     .help = "The lit share of the moon: 0.3 is a crescent and 1 is full."},
    {PARAM_BOOL(Sky, stars), .fallback = "false", .help = "Adds stars, which twinkle in a loop."},
    {PARAM_REAL(Sky, density, 0.02, 1), .fallback = "0.5", .when = "stars=true",
     .help = "How thickly the stars lie. They thin out toward the horizon."},
    {PARAM_FRAMES(Sky), .fallback = "16", .when = "stars=true"},
    {PARAM_FPS(Sky), .fallback = "8", .when = "stars=true"},
    {0},
};

/* Where a row lies among the bands: band n runs from n - 0.5 to n + 0.5. */
static double level_of_row(const Sky *sky, int y)
{
    double down = (y + 0.5) / sky->height;
    return sky->bands * lerp(down, down * down, 0.7 * sky->curve) - 0.5;
}

/* What to add to a level before it is rounded down to a band. */
static double dither_offset(const Sky *sky, int x, int y)
{
    static const double lines[DITHER_PERIOD] = {0.125, 0.625, 0.375, 0.875};
    /* By pairs of the matrix's levels. Between a quarter and three quarters, all but the plain
     * check look ragged, so those levels turn together. */
    static const double dots[DITHER_LEVELS / 2] = {0.06, 0.18, 0.34, 0.34, 0.66, 0.66, 0.82, 0.94};
    double threshold = sky->pattern == PATTERN_LINES
                           ? lines[y % DITHER_PERIOD]
                           : dots[dither_level(dither_column(x, sky->width), y) / 2];
    return 0.5 + sky->dither * (0.5 - threshold);
}

/* Columns `from` up to `to`, within which the dither repeats. */
static void fill_band(const SkyModel *model, int y, int from, int to)
{
    const Sky *sky = model->sky;
    uint8_t *row = canvas_row(&model->backdrop, y);
    double level = level_of_row(sky, y);
    for (int x = from; x < from + DITHER_PERIOD; x++) {
        row[x] = (Ink)(model->first_band +
                       clamp_int(floor_int(level + dither_offset(sky, x, y)), 0, sky->bands - 1));
    }
    for (int done = DITHER_PERIOD; done < to - from; done *= 2) {
        memcpy(row + from + done, row + from, (size_t)min_int(done, to - from - done));
    }
}

static void paint_rows(void *context, int top, int bottom, const Workspace *work)
{
    (void)work;
    const SkyModel *model = context;
    for (int y = top; y < bottom; y++) {
        fill_band(model, y, 0, model->sky->width / 2);
        fill_band(model, y, model->sky->width / 2, model->sky->width);
        halo_draw_row(model, y, floor_int(level_of_row(model->sky, y)));
    }
}

static void paint_backdrop(SkyModel model, Pool *pool)
{
    parallel_rows(pool, model.sky->width, model.sky->height, paint_rows, &model);
    if (model.disc.width) {
        wrap_blit(&model.backdrop, &model.orb, model.disc.x, model.disc.y, WRAP_X);
    }
}

static bool place_body(const Sky *sky, SkyModel *model, Plan *plan, Error *error)
{
    int side = min_int(sky->width, sky->height);
    bool low = sky->body == BODY_LOW_SUN;
    int size = OR_AUTO(sky->size, max_int(6, side / (low ? 6 : 12) * 2));
    int usual_x = sky->width / (low ? 2 : 4);
    int usual_y = low ? sky->height - size * 3 / 8 : sky->height * 3 / 10;
    int x = round_int(OR_AUTO(sky->position[0], usual_x));
    int y = round_int(OR_AUTO(sky->position[1], usual_y));
    if (size > side) {
        return FAIL(error, "size: %d is more than the sky's shorter side, %d", size, side);
    }
    if (x > sky->width || y > sky->height) {
        return FAIL(error, "position: [%d, %d] is outside the sky, which is %d by %d", x, y,
                    sky->width, sky->height);
    }
    model->disc = (Rect){x - size / 2, y - size / 2, size, size};
    model->centre = (Point){model->disc.x + size / 2.0, model->disc.y + size / 2.0};
    model->orb = sky->body == BODY_MOON ? orb_moon(plan->arena, size, sky->fullness)
                                        : orb_sun(plan->arena, size);
    if (sky->halo > 0) {
        halo_add_rings(model, level_of_row(sky, floor_int(model->centre.y)));
    }
    Extras *facts =
        extras_add_object(plan->arena, &plan->extras, bodies[low ? BODY_SUN : sky->body]);
    double *position = extras_add_numbers(plan->arena, facts, "position", 2, UNIT_POINTS);
    position[0] = x;
    position[1] = y;
    extras_add_number(plan->arena, facts, "size", size, UNIT_PIXELS);
    return true;
}

static bool plan_sky(const void *values, Plan *plan, Error *error)
{
    const Sky *sky = values;
    SkyModel *model = ARENA_NEW(plan->arena, SkyModel);
    /* With fewer bands than steps, they keep to neighbouring steps in the middle of the ramp. */
    *model =
        (SkyModel){sky, ink_of(RAMP_SKY, (ramp_steps(RAMP_SKY) - sky->bands + 1) / 2), .disc = {0}};
    plan->model = model;
    plan->tiles = TILES_X;
    if (sky->body != BODY_NONE && !place_body(sky, model, plan, error)) {
        return false;
    }
    FrameSpec spec = {.name = "still", .width = sky->width, .height = sky->height};
    if (!sky->stars) {
        return plan_add_still(plan, spec, error);
    }
    spec = (FrameSpec){"twinkle", sky->width, sky->height, {0, 0}, sky->frames, sky->fps, true};
    if (!plan_add_animation(plan, spec, error)) {
        return false;
    }
    stars_scatter(model, stream_named(plan->seed, "stars"), plan->arena);
    if (model->star_count == 0) {
        return FAIL(error, "size: it leaves no room for stars; make it smaller or the sky larger");
    }
    model->backdrop = plan_canvas(plan, plan->arena, sky->width, sky->height);
    paint_backdrop(*model, plan->pool);
    return true;
}

static void draw(const void *shared, int frame, const Canvas *canvas, const Workspace *work)
{
    SkyModel model = *(const SkyModel *)shared;
    if (model.sky->stars) {
        canvas_copy(canvas, &model.backdrop, 0, 0);
        stars_draw(&model, loop_phase(frame, model.sky->frames), canvas);
    } else {
        model.backdrop = *canvas;
        paint_backdrop(model, work->pool);
    }
}

const Generator sky_generator = {
    .name = "sky",
    .summary = "A banded, dithered sky with a sun, a moon or twinkling stars.",
    .details = "The sky is one still. With `stars` it is a looping animation called twinkle. It "
               "tiles sideways and the sun repeats with it, so set `body` to none behind a level "
               "that scrolls.\n\n"
               "The bottom edge is the horizon, and it hides part of a low sun. meta.pixloom.sun "
               "or meta.pixloom.moon holds the body's position and size, so that you can line up a "
               "reflection. In the night scheme the sun is pale and looks like a full moon.",
    .example =
        "{\"generator\": \"sky\", \"scheme\": \"dusk\", \"body\": \"moon\", \"fullness\": 0.3, "
        "\"stars\": true}",
    .params = params,
    .values_size = sizeof(Sky),
    .ramps = RAMP_BIT(RAMP_SKY) | RAMP_BIT(RAMP_SUN) | RAMP_BIT(RAMP_MOON),
    .plan = plan_sky,
    .draw = draw,
};
