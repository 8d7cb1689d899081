#include "gen/generator.h"
#include "gen/sky/orb.h"
#include "gen/sky/stars.h"
#include "raster/dither.h"

typedef enum {
    PATTERN_DOTS,
    PATTERN_LINES
} Pattern;

typedef enum {
    BODY_SUN,
    BODY_LOW_SUN,
    BODY_MOON,
    BODY_NONE
} Body;

typedef struct {
    int width, height;
    int bands;
    double curve, dither;
    Pattern pattern;
    Body body;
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
    double level;               /* at the centre */
    double ring_width;          /* in pixels; 0 when there is no halo */
    double stretch;             /* a low body's glow spreads along the horizon */
    const uint8_t *odd_columns; /* 1 in every other column of its check, else 0 */
} Halo;

typedef struct {
    const Sky *sky;
    Rect disc; /* empty when there is no body */
    Point centre;
    Halo halo;
    Stars stars;
    Canvas backdrop; /* all but the stars, where there are several frames to share it */
} Model;

typedef struct {
    const Model *model;
    const Canvas *canvas;
} Painting;

/* How many bands lighter than the sky behind it a halo is, at the disc's edge. */
static const double HALO_LIFT = 1.95;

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
    double threshold = sky->pattern == PATTERN_LINES
                           ? lines[y % DITHER_PERIOD]
                           : dither_threshold(dither_column(x, sky->width), y);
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

static void lighten_columns(Ink *restrict row, const uint8_t *restrict odd_columns, int count,
                            uint8_t odd, Ink ink)
{
    for (int x = 0; x < count; x++) {
        Ink light = odd_columns[x] == odd ? ink : INK_CLEAR;
        row[x] = row[x] > light ? row[x] : light;
    }
}

/* Brings the odd or the even columns within `radius` of the centre up to `ink`. */
static void add_ring(const Model *model, Ink *row, int y, double radius, uint8_t odd, Ink ink)
{
    int width = model->sky->width;
    double down = y + 0.5 - model->centre.y;
    if (radius <= fabs(down)) {
        return;
    }
    double reach = min_real(sqrt(radius * radius - down * down) * model->halo.stretch, width / 2.0);
    int left = round_int(model->centre.x - reach);
    int count = min_int(round_int(model->centre.x + reach) - left, width);
    left = wrap_int(left, width);
    int before_join = min_int(count, width - left);
    lighten_columns(row + left, model->halo.odd_columns + left, before_join, odd, ink);
    lighten_columns(row, model->halo.odd_columns, count - before_join, odd, ink);
}

/* The halo's rings are bands too, and melt into the level ones where those are as light. On a curve
 * the finer steps of an ordered dither look ragged, so rings take a plain check. */
static void add_halo(const Model *model, Ink *row, int y)
{
    const Sky *sky = model->sky;
    const Halo *halo = &model->halo;
    double behind = level_of_row(sky, y);
    for (int band = max_int(floor_int(behind), 1); halo->ring_width > 0 && band < sky->bands;
         band++) {
        for (uint8_t odd = 0; odd <= 1; odd++) {
            double edge = max_real(band + sky->dither * ((odd + y) % 2 ? 0.4 : -0.4), behind);
            add_ring(model, row, y, (halo->level + 0.5 - edge) * halo->ring_width, odd,
                     ink_of_level(sky, band));
        }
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
        add_halo(painting->model, row, y);
    }
}

static void paint_backdrop(const Model *model, const Canvas *canvas, Pool *pool)
{
    const Sky *sky = model->sky;
    parallel_rows(pool, sky->width, sky->height, paint_rows, &(Painting){model, canvas});
    if (sky->body == BODY_MOON) {
        orb_draw_moon(canvas, model->disc, sky->fullness);
    } else if (sky->body != BODY_NONE) {
        orb_draw_sun(canvas, model->disc);
    }
}

static bool place_body(const Sky *sky, Model *model, Plan *plan, Error *error)
{
    int side = min_int(sky->width, sky->height);
    bool low = sky->body == BODY_LOW_SUN;
    int size = sky->size == AUTO ? max_int(6, side / (low ? 6 : 12) * 2) : sky->size;
    int usual_x = sky->width / (low ? 2 : 4);
    int usual_y = low ? sky->height - size * 3 / 8 : sky->height * 3 / 10;
    int x = sky->position[0] == AUTO ? usual_x : round_int(sky->position[0]);
    int y = sky->position[1] == AUTO ? usual_y : round_int(sky->position[1]);
    if (size > side) {
        return FAIL(error, "size: %d is more than the sky's shorter side, %d", size, side);
    }
    if (x > sky->width || y > sky->height) {
        return FAIL(error, "position: [%d, %d] is outside the sky, which is %d by %d", x, y,
                    sky->width, sky->height);
    }
    model->disc = (Rect){x - size / 2, y - size / 2, size, size};
    model->centre = (Point){model->disc.x + size / 2.0, model->disc.y + size / 2.0};
    if (sky->halo > 0) {
        double ring_width = 1 + min_real(size, sky->height / 5.0) * sky->halo * 0.9;
        double behind = min_real(round_int(level_of_row(sky, y)), sky->bands - 2.5);
        uint8_t *odd_columns = ARENA_ARRAY(plan->arena, uint8_t, sky->width);
        for (int column = 0; sky->pattern == PATTERN_DOTS && column < sky->width; column++) {
            odd_columns[column] = (uint8_t)wrap_int(dither_column(column, sky->width), 2);
        }
        model->halo = (Halo){behind + HALO_LIFT + size / 2.0 / ring_width, ring_width,
                             1 + smoothstep(0.6, 0.9, (double)y / sky->height), odd_columns};
    }

    Extras *facts =
        extras_add_object(plan->arena, &plan->extras, bodies[low ? BODY_SUN : sky->body]);
    double *position = extras_add_numbers(plan->arena, facts, "position", 2, UNIT_PIXELS);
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
    .details =
        "The sky is one still, or with stars the loop \"twinkle\". It tiles sideways, sun "
        "and all; behind a level that scrolls, set body to none.\n\n"
        "The bottom edge is the horizon, and hides part of a low "
        "sun. meta.pixloom.sun, or meta.pixloom.moon, holds the position and size, for "
        "lining up a reflection. In the night scheme a sun is pale and reads as a full moon.",
    .example =
        "{\"generator\": \"sky\", \"scheme\": \"dusk\", \"body\": \"moon\", \"fullness\": 0.3, "
        "\"stars\": true}",
    .params = params,
    .values_size = sizeof(Sky),
    .ramps = RAMP_BIT(RAMP_SKY) | RAMP_BIT(RAMP_SUN) | RAMP_BIT(RAMP_MOON),
    .plan = plan_sky,
    .draw = draw,
};
