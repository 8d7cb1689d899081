#include "gen/sea/water.h"

typedef struct {
    RaySpec spec; /* first, so that its fields can be keys */
    Source source;
    int width, height, frames;
    double position[2], opacity, fps;
    Ramp ramp;

    Stream stream; /* these are set by the plan */
    Waterline line;
    const Sunlight *light; /* NULL for a burst */
} Rays;

static const char *const kinds[] = {"streaks", "shafts", "burst", NULL};

static const Param params[] = {
    {PARAM_CHOICE(RaySpec, kind, kinds), .fallback = "streaks",
     .help = "Short lines, broad shafts, or wedges around a point. The first two tile sideways."},
    {PARAM_SOURCE(Rays, source), .fallback = "none", .when = "kind=streaks|shafts",
     .help = "A water preset whose surface the rays hang from. With none, they start at the top."},
    {PARAM_INT(Rays, width, 8, FRAME_SIDE_MAX), .fallback = "auto",
     .help = "Width in pixels. Auto is the source's, or 128."},
    {PARAM_INT(Rays, height, 4, FRAME_SIDE_MAX), .fallback = "auto",
     .help =
         "Height in pixels. Auto is the source's, or else 32 for streaks, 96 for shafts and the "
         "width for a burst."},
    SLANTED_RAY_PARAMS,
    {PARAM_VECTOR(Rays, position, -FRAME_SIDE_MAX, FRAME_SIDE_MAX), .fallback = "auto",
     .when = "kind=burst",
     .help = "Where the wedges meet, in pixels from the top left. It may lie outside the frame. "
             "Auto is the middle, or for an arc of less than 180 a point behind the frame."},
    {PARAM_INT(RaySpec, count, 1, WEDGES_MAX), .fallback = "auto", .when = "kind=burst",
     .help = "Wedges of light. Auto follows the arc, the length and the seed."},
    {PARAM_REAL(RaySpec, arc, 5, 360), .fallback = "360", .when = "kind=burst",
     .help = "Degrees that the wedges fan over, around `angle`."},
    {PARAM_REAL(RaySpec, angle, -180, 180), .fallback = "auto",
     .help = "Degrees to the right of straight down; within 70 unless it is a burst. Auto is one "
             "pixel across for each pixel down for streaks, for every two for shafts, and 0 for a "
             "burst."},
    {PARAM_INT(RaySpec, length, 2, FRAME_SIDE_MAX), .fallback = "auto",
     .help = "Rows that the longest ray reaches, or a burst's radius. Auto fits the frame."},
    {PARAM_REAL(RaySpec, shimmer, 0, 1), .fallback = "0.5",
     .help = "How much the rays shorten and sway in a loop."},
    {PARAM_RAMP(Rays, ramp), .fallback = "ray",
     .help = "The ramp whose lightest steps colour the light."},
    {PARAM_REAL(Rays, opacity, 0.05, 1), .fallback = "0.8",
     .help = "How opaque the brightest tone is; the other two are fainter. At 1 all three are "
             "solid steps of the ramp."},
    {PARAM_INT(Rays, frames, 1, 4096), .fallback = "auto",
     .help = "Frames in the loop. Auto is the source's, or 24."},
    {PARAM_FPS(Rays), .fallback = "auto"},
    {0},
};

enum {
    USUAL_WIDTH = 128,
    STREAKS_HEIGHT = 32,
    SHAFTS_HEIGHT = 96,
    USUAL_FRAMES = 24,
    USUAL_FPS = 10,
    WEDGE_STEPS = 4000,  /* for each pixel of a burst's radius */
    BURST_SIDE_MIN = 16, /* pixels; in less, the wedges are crumbs */
    DARK_SKY = 85,       /* the luma overhead, out of 255 */
    STREAK_MAX = 40,     /* rows, for auto under a source */
    SLANT_MAX = 70,      /* degrees */
};

static const double FAN_SETBACK = 0.75; /* from the middle of the frame, as a share of its size */

/* How translucent light is coloured, from the faintest tone up. */
typedef struct {
    int steps[OVERLAY_TONES]; /* below the ramp's lightest */
    double opacities[OVERLAY_TONES];
    int deepening[OVERLAY_TONES]; /* steps by which a tone's colour is darker than its ink */
} RayTint;

/* White turns grey over dark water or a dark sky, and a darker step would vanish on a pale sky.
 * Both skies have the same inks, since the scheme chooses between them. */
static const RayTint water_tint = {{2, 2, 1}, {0.3, 0.62, 1}, {0}};
static const RayTint pale_sky_tint = {{0, 0, 0}, {0.34, 0.62, 1}, {0}};
static const RayTint dark_sky_tint = {{0, 0, 0}, {0.36, 0.72, 1}, {2, 2, 0}};
static const RayTint solid_tint = {{2, 1, 0}, {1, 1, 1}, {0}};

static bool follow(const char *key, int *value, int sources, Error *error)
{
    *value = OR_AUTO(*value, sources);
    return *value == sources ||
           FAIL(error, "%s: %d differs from the source's %d; set source.%s instead", key, *value,
                sources, key);
}

static bool settle(Rays *rays, const Sea *sea, Error *error)
{
    rays->fps = OR_AUTO(rays->fps, sea ? sea->water.fps : USUAL_FPS);
    if (sea) {
        return follow("width", &rays->width, sea->water.width, error) &&
               follow("height", &rays->height, sea->water.height, error) &&
               follow("frames", &rays->frames, sea->water.frames, error);
    }
    rays->width = OR_AUTO(rays->width, USUAL_WIDTH);
    const int heights[] = {STREAKS_HEIGHT, SHAFTS_HEIGHT, rays->width};
    rays->height = OR_AUTO(rays->height, heights[rays->spec.kind]);
    rays->frames = OR_AUTO(rays->frames, USUAL_FRAMES);
    return true;
}

static bool check_work(double steps, Error *error)
{
    return plan_check_work(steps, "width, height or frames", error) || FAIL_IN(error, "width");
}

static bool plan_slanted(Rays *rays, const Sea *sea, Plan *plan, Error *error)
{
    if (rays->spec.angle != AUTO && fabs(rays->spec.angle) > SLANT_MAX) {
        return FAIL(error, "angle: %g is too flat for %s; keep within %d degrees of straight down",
                    rays->spec.angle, kinds[rays->spec.kind], SLANT_MAX);
    }
    if (rays->spec.kind == RAYS_STREAKS && rays->spec.chance == 0) {
        return FAIL(error, "chance: 0 starts no ray, so every frame would be empty");
    }
    /* Without water, the light comes through a flat line just above the frame. */
    rays->line = sea ? sea->line : waterline_new(plan->arena, rays->width, 1, -1, 0);
    if (!sea) {
        waterline_set(&rays->line, 0, ARENA_ARRAY(plan->arena, double, rays->width));
    }
    int room = max_int(2, rays->height - rays->line.rest - 4);
    bool short_rays = rays->spec.kind == RAYS_STREAKS && sea;
    rays->spec.length =
        OR_AUTO(rays->spec.length, short_rays ? clamp_int(room * 2 / 3, 2, STREAK_MAX) : room);
    if (!check_work(sunlight_work(rays->spec, rays->width, rays->height) * rays->frames, error)) {
        return false;
    }
    rays->light = sunlight_new(plan->arena, rays->stream, rays->spec, &rays->line, OVERLAY_TONES);
    plan->tiles = TILES_X;
    plan->backdrop = BACKDROP_SEA;
    return true;
}

/* A narrow fan starts behind the frame, so that it enters as a row of beams. */
static Point centre_of(const Rays *rays)
{
    double aim = OR_AUTO(rays->spec.angle, 0) / 360;
    double back = rays->spec.arc < 180 ? FAN_SETBACK : 0;
    return (Point){
        round_int(OR_AUTO(rays->position[0], rays->width * (0.5 - back * sin_turns(aim)))),
        round_int(OR_AUTO(rays->position[1], rays->height * (0.5 - back * cos_turns(aim))))};
}

static void draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    const Rays *rays = model;
    double phase = loop_phase(frame, rays->frames);
    if (rays->light) {
        const int16_t *tops = waterline_tops(&rays->line, frame % rays->line.frames);
        sunlight_cast(rays->light, phase, tops, canvas, work->scratch);
    } else {
        sunburst_cast(rays->spec, rays->stream, centre_of(rays), phase, canvas);
    }
}

static bool plan_burst(Rays *rays, Plan *plan, Error *error)
{
    if (min_int(rays->width, rays->height) < BURST_SIDE_MIN) {
        return FAIL(error, "%s: a burst needs a frame of at least %d by %d pixels",
                    rays->width < BURST_SIDE_MIN ? "width" : "height", BURST_SIDE_MIN,
                    BURST_SIDE_MIN);
    }
    Point centre = centre_of(rays);
    double across = max_real(centre.x, rays->width - centre.x);
    double down = max_real(centre.y, rays->height - centre.y);
    /* From outside, the light has to cross the frame; from inside, it must not be cut off. */
    bool outside = across > rays->width || down > rays->height;
    double radius = outside ? max_real(across, down) : min_real(across, down);
    rays->spec.length = OR_AUTO(rays->spec.length, (int)radius);
    plan->backdrop = BACKDROP_SKY;
    if (!check_work((double)rays->spec.length * WEDGE_STEPS * rays->frames, error)) {
        return false;
    }
    Canvas first = plan_canvas(plan, plan->arena, rays->width, rays->height);
    sunburst_cast(rays->spec, rays->stream, centre, 0, &first);
    return canvas_bounds(&first).width ||
           FAIL(error, "position: no light reaches the frame from there; move it nearer, or change "
                       "length or angle");
}

/* The tones are the palette's first slots, so that a map of them is the picture. */
static void mix_tones(const Rays *rays, const Scheme *scheme, Palette *palette)
{
    Palette ramp = *palette;
    bool dark =
        color_luma((scheme->unmapped ? scheme->unmapped : scheme)->inks[ink_of(RAMP_SKY, 0)]) <
        DARK_SKY;
    const RayTint *tint = dark ? &dark_sky_tint : &pale_sky_tint;
    tint = rays->opacity == 1 ? &solid_tint : rays->spec.kind == RAYS_BURST ? tint : &water_tint;
    for (int tone = 0; tone < OVERLAY_TONES; tone++) {
        Ink ink = ink_of(rays->ramp, ramp_steps(rays->ramp) - 1 - tint->steps[tone]);
        Color color = ramp.colors[ink_shade(ink, -tint->deepening[tone])];
        color.a = (uint8_t)ceil_int(color.a * rays->opacity * tint->opacities[tone]);
        palette->colors[1 + tone] = color;
        palette->inks[1 + tone] = ink;
        palette->schemes[1 + tone] = ramp.schemes[ink];
        palette->used[1 + tone] = true;
    }
}

static bool plan_rays(const void *values, Plan *plan, Error *error)
{
    Rays *rays = arena_copy(plan->arena, values, 1, sizeof *rays);
    const Sea *sea = NULL;
    if ((rays->source.plan && !water_of_source(rays->source.plan, &sea, error)) ||
        !settle(rays, sea, error)) {
        return false;
    }
    if (ramp_steps(rays->ramp) < OVERLAY_TONES) {
        return FAIL(error, "ramp: %s has fewer than %d steps", plan->scheme->names[rays->ramp],
                    OVERLAY_TONES);
    }
    bool burst = rays->spec.kind == RAYS_BURST;
    Point pivot = burst ? centre_of(rays) : (Point){0, sea ? sea->line.rest : 0};
    FrameSpec spec = {"shine",
                      rays->width,
                      rays->height,
                      pivot,
                      rays->frames,
                      rays->fps,
                      !sea || water_loops(&sea->water)};
    if (!plan_add_animation(plan, spec, error)) {
        return false;
    }
    mix_tones(rays, plan->scheme, &plan->palette);
    rays->stream = stream_named(plan->seed, burst ? "burst" : "rays");
    plan->model = rays;
    return burst ? plan_burst(rays, plan, error) : plan_slanted(rays, sea, plan, error);
}

static RampSet choose_ramps(const void *values)
{
    return RAMP_BIT(((const Rays *)values)->ramp);
}

const Generator rays_generator = {
    .name = "rays",
    .summary = "Sunlight as a translucent overlay: streaks, shafts or a sunburst.",
    .details = "The animation is called shine. With a source, its frames have the water's size, "
               "timing and pivot, so the two line up when they are drawn at one position; set the "
               "source's own `rays` to none. A burst's pivot is its centre, and its frame is at "
               "least 16 pixels a side.",
    .example = "{\"generator\": \"rays\", \"kind\": \"shafts\", \"angle\": -20}",
    .params = params,
    .values_size = sizeof(Rays),
    .ramps = RAMP_BIT(RAMP_RAY),
    .choose_ramps = choose_ramps,
    .plan = plan_rays,
    .draw = draw,
};
