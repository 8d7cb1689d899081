#include "gen/sea/splash.h"

#include "gen/sea/water.h"

typedef struct {
    enum {
        SHOW_ENTER,
        SHOW_LEAVE,
        SHOW_BOTH
    } kind;
    int size, frames;
    double strength, bubbles, fps;
    Source source;
    bool body;

    Splash splashes[2]; /* one for each animation; these are set by the plan */
    const Shader *shader;
    int skirt; /* rows below rest that raised water covers, to meet a trough of the strip */
} Splashes;

static const char *const kinds[] = {"enter", "leave", "both", NULL};

static const Param params[] = {
    {PARAM_CHOICE(Splashes, kind, kinds), .fallback = "both",
     .help = "Something falling in, something jumping out, or an animation of each."},
    {PARAM_INT(Splashes, size, 4, 256), .fallback = "20",
     .help =
         "The width of what passes the surface, in pixels. A frame is about four times as wide."},
    {PARAM_REAL(Splashes, strength, 0.4, 2), .fallback = "1",
     .help = "How high the water is thrown."},
    {PARAM_SOURCE(Splashes, source), .fallback = "water",
     .help = "The water preset that it will lie on, whose bands and outline it takes, and with "
             "`body` its opacity. Give both the same scheme."},
    {PARAM_BOOL(Splashes, body), .fallback = "false",
     .help = "Also draws the still water around it, for use without a strip. Otherwise it is an "
             "overlay, which is clear wherever the water is undisturbed."},
    {PARAM_REAL(Splashes, bubbles, 0, 1), .fallback = "0.6",
     .help = "How much air is dragged under the surface, as a plume and as bubbles."},
    {PARAM_INT(Splashes, frames, 4, 256), .fallback = "16",
     .help = "Frames in each animation, the first and last of which show water at rest."},
    {PARAM_REAL(Splashes, fps, 0.1, 240), .fallback = "16",
     .help = "Frames per second, on average: the first frames are shorter and the last longer."},
    {0},
};

static const double PACE = 0.3;       /* by which the first frame is shorter, and the last longer */
static const double FOLLOW = 0.3;     /* how much the deep bands feel the splash */
static const double PIXEL_STEPS = 30; /* the cost of a pixel, for plan_check_work() */
static const double ROOM_ASIDE = 2.2, ROOM_ABOVE = 0.2,
                    ROOM_BELOW = 1.05;                      /* sizes, past the jets */
static const double SHORT_STREAK = 0.25, LONG_STREAK = 0.7; /* sizes of light in thrown water */

/* In the surface. It rises fast, dies slowly, and may travel outward. */
typedef struct {
    double start, end, height, radius, from, to;
} Hump;

/* For entering and for leaving. The last is a ripple. */
static const Hump humps[][3] = {
    {{0, 0.5, 0.26, 0.95, 0, 0}, {0.42, 0.95, 0.26, 0.66, 0, 0}, {0.3, 1, 0.18, 0.42, 0.5, 1.85}},
    {{0, 0.62, 0.42, 1.05, 0, 0}, {0, 1, 0, 1, 0, 0}, {0.3, 1, 0.18, 0.42, 0.5, 1.85}}};

static bool add_splash(Splashes *keys, bool leaves, Plan *plan, Error *error)
{
    Splash *splash = &keys->splashes[plan->animation_count];
    *splash =
        (Splash){leaves,
                 stream_named(plan->seed, kinds[leaves]),
                 keys->size,
                 keys->strength,
                 keys->bubbles,
                 .middle = ceil_int(keys->size * ROOM_ASIDE) + 2,
                 .rest = ceil_int(keys->size * (TALLEST_JET * keys->strength + ROOM_ABOVE)) + 3};
    splash_aim_jets(splash, plan->arena);
    FrameSpec spec = {kinds[leaves],
                      2 * splash->middle,
                      splash->rest + ceil_int(keys->size * ROOM_BELOW) + 5,
                      .pivot = {splash->middle, splash->rest},
                      keys->frames,
                      keys->fps};
    if (!plan_add_animation(plan, spec, error)) {
        return false;
    }
    Frame *frames = plan->frames + plan->frame_count - keys->frames;
    double steps = 0;
    for (int i = 0, elapsed = 0; i < keys->frames; elapsed += frames[i++].duration) {
        steps += lerp(1 - PACE, 1 + PACE, i / (keys->frames - 1.0));
        frames[i].duration = max_int(1, round_int(1000 * steps / keys->fps) - elapsed);
    }
    return true;
}

static bool plan_splash(const void *values, Plan *plan, Error *error)
{
    Splashes *keys = arena_copy(plan->arena, values, 1, sizeof *keys);
    const Sea *sea = NULL;
    if (!water_of_source(keys->source.plan, &sea, error) ||
        (keys->kind != SHOW_LEAVE && !add_splash(keys, false, plan, error)) ||
        (keys->kind != SHOW_ENTER && !add_splash(keys, true, plan, error))) {
        return false;
    }
    if (!plan_check_work((double)plan->pixels * PIXEL_STEPS, "size or frames", error)) {
        return FAIL_IN(error, "size");
    }
    keys->skirt = 1 + min_int(min_int(sea->water.band, sea->water.shallow), keys->size / 4);
    Shading shading = sea->shader->shading;
    shading.follow = FOLLOW;
    keys->shader = shader_new(plan->arena, stream_named(sea->seed, "bands"), shading,
                              plan->frames->width, keys->splashes->rest);
    /* An overlay stays solid, because it has to hide the strip's outline. */
    shader_fade(&plan->palette, keys->body ? sea->water.opacity : 1);
    plan->backdrop = BACKDROP_SKY;
    plan->model = keys;
    return true;
}

/* The first row of water in each column, without the jets. Ripples suit only a level surface. */
static const int16_t *raise_surface(const Splash *splash, double time, bool ripples, Arena *scratch)
{
    int16_t *tops = ARENA_ARRAY(scratch, int16_t, 2 * splash->middle);
    for (int x = 0; x < splash->middle; x++) {
        double rise = 0;
        for (int i = 0; i < COUNT_OF(*humps) - !ripples; i++) {
            const Hump *hump = &humps[splash->leaves][i];
            double off = (x + 0.5) / splash->size - lerp(hump->from, hump->to, time);
            rise += hump->height * ease_hump(2 * sqrt(progress(hump->start, hump->end, time)) - 1) *
                    ease_hump(off / hump->radius);
        }
        tops[splash->middle + x] = tops[splash->middle - 1 - x] =
            (int16_t)(splash->rest -
                      round_int(rise * splash->size * min_real(splash->strength, 1)));
    }
    return tops;
}

/* Thrown water is full of air, so it is never deep: white at its tips, then streaked with light. */
static void light_jets(const Splashes *keys, const Splash *splash, const Canvas *canvas, int top,
                       Arena *scratch)
{
    int width = canvas->width;
    int16_t *restrict streaks = ARENA_ARRAY(scratch, int16_t, width);
    int16_t *restrict runs = ARENA_ARRAY(scratch, int16_t, width);
    for (int x = 0; x < width; x++) {
        streaks[x] = (int16_t)(splash->size *
                               random_real(splash->stream, x / 2, 0, SHORT_STREAK, LONG_STREAK));
    }
    Ink shallow = keys->shader->inks[0];
    for (int y = top; y < splash->rest + keys->skirt; y++) {
        uint8_t *restrict row = canvas_row(canvas, y);
        int16_t height = (int16_t)(splash->rest - y);
        for (int x = 0; x < width; x++) {
            Ink ink = row[x];
            int16_t run = (int16_t)((runs[x] + 1) * (ink != INK_CLEAR));
            bool lit = (run <= streaks[x]) & (run < height);
            bool thrown = is_water(ink) & (run > (int16_t)(1 - height));
            bool white = (run <= (int16_t)(3 + (streaks[x] >> 2))) & ((int16_t)(2 * run) < height);
            Ink aerated = lit ? ink_of(RAMP_WATER, STEP_SUNLIT) : shallow;
            aerated = white ? ink_of(RAMP_FOAM, 1) : aerated;
            row[x] = thrown ? aerated : ink;
            runs[x] = run;
        }
    }
}

/* Below rest, an overlay keeps only a skirt, which is as deep as the water over it is high. The
 * strip's own bands then show wherever they lie. */
static void drop_still_water(const Splash *splash, int skirt, const int16_t *tops,
                             const Canvas *canvas)
{
    for (int x = 0; x < canvas->width; x++) {
        bool contact = fabs(x + 0.5 - splash->middle) < splash->size / 2;
        int kept = contact || canvas_is_set(canvas, x, splash->rest - 1);
        for (int down = kept ? max_int(1, splash->rest - tops[x] + 1) : 0; down < skirt; down++) {
            canvas_put(canvas, x, splash->rest + down, INK_CLEAR);
        }
    }
}

static void draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    const Splashes *keys = model;
    const Splash *splash = &keys->splashes[frame / keys->frames];
    double share = frame % keys->frames / (keys->frames - 1.0);
    double time = lerp(share, ease_in(share), PACE);
    const int16_t *tops =
        raise_surface(splash, time, keys->body || keys->skirt == 1, work->scratch);
    Canvas mask = shader_mask(work->scratch, tops, canvas->width, splash->rest - keys->size / 2 - 1,
                              splash->rest + 1);
    splash_add_jets(splash, time, &mask);
    Canvas water = *canvas;
    water.height = keys->body ? canvas->height : splash->rest + keys->skirt;
    shader_paint(keys->shader, &mask, &water, work->scratch);
    light_jets(keys, splash, canvas, canvas_bounds(&mask).y, work->scratch);
    if (!keys->body) {
        drop_still_water(splash, keys->skirt, tops, canvas);
    }
    splash_draw_froth(splash, time, keys->shader->inks[0], canvas);
}

const Generator splash_generator = {
    .name = "splash",
    .summary = "Something entering or leaving the water, shaded as the water is.",
    .details = "The animations are called enter and leave, and play once. Each seed has its own "
               "figure, from a fountain to a wide bowl. The pivot is the point "
               "of contact: put it on the surface, in front of the water. On moving water, the "
               "strip's `heights` say where the surface is. An overlay for still water, whose "
               "`band` is 0, also sends out ripples.",
    .example = "{\"generator\": \"splash\", \"kind\": \"enter\", \"size\": 12}",
    .params = params,
    .values_size = sizeof(Splashes),
    .ramps = RAMP_BIT(RAMP_WATER) | RAMP_BIT(RAMP_OUTLINE) | RAMP_BIT(RAMP_FOAM),
    .plan = plan_splash,
    .draw = draw,
};
