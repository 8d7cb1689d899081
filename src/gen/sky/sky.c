#include "gen/generator.h"
#include "gen/sky/heavens.h"
#include "paint/wrap.h"
#include "raster/dither.h"

typedef enum {
    PATTERN_DOTS,
    PATTERN_LINES
} SkyPattern;

typedef enum {
    BODY_SUN,
    BODY_LOW_SUN,
    BODY_MOON,
    BODY_NONE
} SkyBody;

typedef struct {
    int width, height;
    int bands;
    double curve, dither;
    SkyPattern pattern;
    SkyBody body;
    double position[2];
    int size;
    double halo, fullness;
    bool stars;
    double density;
    int frames;
    double fps;
} Sky;

static const char *const patterns[] = {"dots", "lines", NULL};
static const char *const bodies[] = {"sun", "low_sun", "moon", "none", NULL};

static const Param params[] = {
    {PARAM_INT(Sky, width, 16, FRAME_SIDE_MAX), .fallback = "256",
     .help = "Width in pixels. The sky tiles sideways at any width."},
    {PARAM_INT(Sky, height, 16, FRAME_SIDE_MAX), .fallback = "144",
     .help = "Height in pixels, from overhead down to the horizon."},
    {PARAM_INT(Sky, bands, 2, 6), .fallback = "6", .help = "Bands of colour."},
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

typedef struct {
    const Sky *sky;
    Rect disc; /* empty when there is no body */
    Canvas orb;
    Point centre;
    Halo halo;
    Stars stars;
    Canvas backdrop; /* all but the stars, where there are several frames to share it */
} Model;

typedef struct {
    const Model *model;
    const Canvas *canvas;
} Painting;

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

/* With fewer bands than steps, the bands keep to neighbouring steps in the middle of the ramp. */
static Ink ink_of_level(const Sky *sky, double level)
{
    int first = (ramp_steps(RAMP_SKY) - sky->bands + 1) / 2;
    return ink_of(RAMP_SKY, first + clamp_int(floor_int(level), 0, sky->bands - 1));
}

/* Columns `from` up to `to`, within which the dither repeats. */
static void fill_band(const Sky *sky, uint8_t *row, int y, int from, int to)
{
    double level = level_of_row(sky, y);
    for (int x = from; x < from + DITHER_PERIOD; x++) {
        row[x] = ink_of_level(sky, level + dither_offset(sky, x, y));
    }
    for (int done = DITHER_PERIOD; done < to - from; done *= 2) {
        memcpy(row + from + done, row + from, (size_t)min_int(done, to - from - done));
    }
}

static void paint_rows(void *context, int top, int bottom, const Workspace *work)
{
    (void)work;
    const Painting *painting = context;
    const Sky *sky = painting->model->sky;
    for (int y = top; y < bottom; y++) {
        uint8_t *row = canvas_row(painting->canvas, y);
        fill_band(sky, row, y, 0, sky->width / 2);
        fill_band(sky, row, y, sky->width / 2, sky->width);
        if (painting->model->halo.reach > 0) {
            halo_draw_row(&painting->model->halo, painting->canvas, y,
                          floor_int(level_of_row(sky, y)));
        }
    }
}

static void paint_backdrop(const Model *model, const Canvas *canvas, Pool *pool)
{
    const Sky *sky = model->sky;
    parallel_rows(pool, sky->width, sky->height, paint_rows, &(Painting){model, canvas});
    if (sky->body != BODY_NONE) {
        wrap_blit(canvas, &model->orb, model->disc.x, model->disc.y, WRAP_X);
    }
}

static Halo halo_of(const Sky *sky, const Model *model)
{
    int size = model->disc.width;
    Halo spec = {.centre = model->centre,
                 .radius = size / 2.0,
                 .level = sky->bands - 0.7,
                 .lowness = smoothstep(0.6, 0.9, model->centre.y / sky->height),
                 .dither = sky->dither,
                 .lined = sky->pattern == PATTERN_LINES,
                 .first_band = ink_of_level(sky, 0)};
    spec.reach = 2 + min_real(size, sky->height / 5.0) * sky->halo * lerp(3.3, 4.9, spec.lowness);
    if (sky->body == BODY_MOON) {
        /* Its glow stops short of the warm band on the horizon. */
        double behind = level_of_row(sky, floor_int(model->centre.y));
        spec.level = min_real(spec.level * 0.8, behind + 1.5 + 1.3 * sky->fullness);
    }
    return spec;
}

static bool place_body(const Sky *sky, Model *model, Plan *plan, Error *error)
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
        model->halo = halo_of(sky, model);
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
    Model *model = ARENA_NEW(plan->arena, Model);
    model->sky = sky;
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
    double glare = sky->body == BODY_NONE ? -FRAME_SIDE_MAX : model->disc.width * 0.6;
    model->stars =
        stars_scatter(plan->arena, stream_named(plan->seed, "stars"),
                      (StarField){sky->width, sky->height, sky->density, model->centre, glare});
    if (model->stars.count == 0) {
        return FAIL(error, "size: it leaves no room for stars; make it smaller or the sky larger");
    }
    model->backdrop = plan_canvas(plan, plan->arena, sky->width, sky->height);
    paint_backdrop(model, &model->backdrop, plan->pool);
    return true;
}

static void draw(const void *shared, int frame, const Canvas *canvas, const Workspace *work)
{
    const Model *model = shared;
    if (!model->sky->stars) {
        paint_backdrop(model, canvas, work->pool);
        return;
    }
    canvas_copy(canvas, &model->backdrop, 0, 0);
    stars_draw(model->stars, loop_phase(frame, model->sky->frames), canvas);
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
