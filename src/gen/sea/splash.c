#include "gen/sea/churn.h"
#include "gen/sea/jets.h"
#include "gen/sea/water.h"

typedef enum {
    SHOW_ENTER = MOVE_ENTER,
    SHOW_LEAVE = MOVE_LEAVE,
    SHOW_BOTH
} Show;

typedef struct {
    Show kind;
    int size;
    double strength;
    Source source;
    bool body;
    double bubbles;
    int frames;
    double fps;
} Splash;

static const char *const kinds[] = {"enter", "leave", "both", NULL};

static const Param params[] = {
    {PARAM_CHOICE(Splash, kind, kinds), .fallback = "both",
     .help = "Something falling in, something jumping out, or an animation of each."},
    {PARAM_INT(Splash, size, 4, 256), .fallback = "20",
     .help =
         "The width of what passes the surface, in pixels. A frame is about four times as wide."},
    {PARAM_REAL(Splash, strength, 0.4, 2), .fallback = "1",
     .help = "How high the water is thrown."},
    {PARAM_SOURCE(Splash, source), .fallback = "water",
     .help = "The water preset that it will lie on, whose bands and outline it takes, and with "
             "`body` its opacity. Give both the same scheme."},
    {PARAM_BOOL(Splash, body), .fallback = "false",
     .help = "Also draws the still water around it, for use without a strip. Otherwise it is an "
             "overlay, which is clear wherever the water is undisturbed."},
    {PARAM_REAL(Splash, bubbles, 0, 1), .fallback = "0.6",
     .help = "How much air is dragged under the surface, as a plume and as bubbles."},
    {PARAM_INT(Splash, frames, 4, 256), .fallback = "16",
     .help = "Frames in each animation, the first and last of which show water at rest."},
    {PARAM_REAL(Splash, fps, 0.1, 240), .fallback = "16",
     .help = "Frames per second, on average: the first frames are shorter and the last longer."},
    {0},
};

/* How much shorter than the average the first frame is, and how much longer the last. */
#define PACE 0.3
#define FOLLOW 0.3     /* how much the deep bands feel the splash */
#define PIXEL_STEPS 30 /* the cost of a pixel, for plan_check_work() */

typedef struct {
    Splash splash;
    Plunge plunges[MOVE_COUNT];
    const Shader *shader;
    int skirt; /* rows below rest that raised water covers, to meet a trough of the strip */
} Pond;

static double time_of(int frame, int frames)
{
    double share = (double)frame / (frames - 1);
    return share * lerp(1 - PACE, 1, share);
}

static bool add_move(Pond *pond, Move move, Room room, Plan *plan, Error *error)
{
    const Splash *splash = &pond->splash;
    Plunge *plunge = &pond->plunges[plan->animation_count];
    *plunge = (Plunge){.move = move,
                       .stream = stream_named(plan->seed, kinds[move]),
                       .size = splash->size,
                       .strength = splash->strength,
                       .middle = room.side,
                       .rest = room.above,
                       .ripples = splash->body || pond->skirt == 1};
    plunge_aim_jets(plunge, plan->arena);
    FrameSpec spec = {.name = kinds[move],
                      .width = 2 * room.side,
                      .height = room.above + room.below,
                      .pivot = {room.side, room.above},
                      .count = splash->frames,
                      .fps = splash->fps};
    if (!plan_add_animation(plan, spec, error)) {
        return false;
    }
    Frame *frames = plan->frames + plan->frame_count - splash->frames;
    double steps = 0;
    for (int i = 0, elapsed = 0; i < splash->frames; elapsed += frames[i++].duration) {
        steps += lerp(1 - PACE, 1 + PACE, i / (splash->frames - 1.0));
        frames[i].duration = max_int(1, round_int(1000 * steps / splash->fps) - elapsed);
    }
    return true;
}

static bool plan_splash(const void *values, Plan *plan, Error *error)
{
    Pond *pond = ARENA_NEW(plan->arena, Pond);
    pond->splash = *(const Splash *)values;
    const Splash *splash = &pond->splash;
    const Sea *sea = NULL;
    if (!water_of_source(splash->source.plan, &sea, error)) {
        return false;
    }
    pond->skirt = 1 + min_int(min_int(sea->water.band, sea->water.shallow), splash->size / 4);
    Room room = plunge_room(splash->size, splash->strength);
    for (Move move = 0; move < MOVE_COUNT; move++) {
        if ((splash->kind == SHOW_BOTH || splash->kind == (Show)move) &&
            !add_move(pond, move, room, plan, error)) {
            return false;
        }
    }
    if (!plan_check_work((double)plan->pixels * PIXEL_STEPS, "size or frames", error)) {
        return FAIL_IN(error, "size");
    }
    Shading shading = sea->shader->shading;
    shading.follow = FOLLOW;
    pond->shader = shader_new(plan->arena, stream_named(splash->source.plan->seed, "bands"),
                              shading, 2 * room.side, room.above);
    /* An overlay stays solid, because it has to hide the strip's outline. */
    shader_fade(&plan->palette, splash->body ? sea->water.opacity : 1);
    plan->backdrop = BACKDROP_SKY;
    plan->model = pond;
    return true;
}

/* One frame. */
typedef struct {
    const Pond *pond;
    const Plunge *plunge;
    const int16_t *tops; /* of the surface without its jets */
    const Canvas *mask, *canvas;
    Arena *scratch;
} Instant;

/* Thrown water is full of air, so it is never deep: white at its tips, then streaked with light. */
static void light_jets(const Instant *now)
{
    const Plunge *plunge = now->plunge;
    int width = now->canvas->width;
    int16_t *restrict streaks = ARENA_ARRAY(now->scratch, int16_t, width);
    int16_t *restrict caps = ARENA_ARRAY(now->scratch, int16_t, width);
    int16_t *restrict runs = ARENA_ARRAY(now->scratch, int16_t, width);
    for (int x = 0; x < width; x++) {
        streaks[x] = (int16_t)(plunge->size * random_real(plunge->stream, x / 2, 0, 0.25, 0.7));
        caps[x] = (int16_t)(3 + streaks[x] / 4);
    }
    Ink shallow = now->pond->shader->inks[0];
    for (int y = 0; y < plunge->rest + now->pond->skirt; y++) {
        uint8_t *restrict row = canvas_row(now->canvas, y);
        if (y < plunge->rest && !memchr(canvas_row(now->mask, y), 1, (size_t)width)) {
            memset(runs, 0, (size_t)width * sizeof *runs);
            continue;
        }
        int16_t height = (int16_t)(plunge->rest - y);
        for (int x = 0; x < width; x++) {
            Ink ink = row[x];
            int16_t run = (int16_t)((runs[x] + 1) * (ink != INK_CLEAR));
            bool lit = (run <= streaks[x]) & (run < height);
            bool thrown = is_water(ink) & (run > (int16_t)(1 - height));
            bool white = (run <= caps[x]) & ((int16_t)(2 * run) < height);
            Ink aerated = lit ? ink_of(RAMP_WATER, STEP_SUNLIT) : shallow;
            aerated = white ? ink_of(RAMP_FOAM, 1) : aerated;
            row[x] = thrown ? aerated : ink;
            runs[x] = run;
        }
    }
}

/* Below rest, an overlay keeps only a skirt, which is as deep as the water over it is high. The
 * strip's own bands then show wherever they lie. */
static void drop_still_water(const Instant *now)
{
    const Plunge *plunge = now->plunge;
    int width = now->canvas->width;
    const uint8_t *above = canvas_row(now->mask, plunge->rest - 1);
    uint8_t *surface = canvas_row(now->canvas, plunge->rest);
    for (int x = 0; x < width; x++) {
        bool contact = fabs(x + 0.5 - plunge->middle) < plunge->size / 2;
        surface[x] = above[x] || contact ? surface[x] : INK_CLEAR;
    }
    const int16_t *tops = now->tops;
    for (int down = 1; plunge->rest + down < now->canvas->height; down++) {
        uint8_t *restrict row = canvas_row(now->canvas, plunge->rest + down);
        int16_t covers = (int16_t)(down < now->pond->skirt ? plunge->rest - down : -1);
        for (int x = 0; x < width; x++) {
            bool still = is_water(row[x]) & (tops[x] > covers);
            row[x] = still ? INK_CLEAR : row[x];
        }
    }
}

static void draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    const Pond *pond = model;
    const Plunge *plunge = &pond->plunges[frame / pond->splash.frames];
    double time = time_of(frame % pond->splash.frames, pond->splash.frames);
    int16_t *tops = ARENA_ARRAY(work->scratch, int16_t, canvas->width);
    plunge_surface(plunge, time, canvas->width, tops);
    Canvas mask = shader_mask(work->scratch, tops, canvas->width, canvas->height);
    jets_add(plunge, time, &mask, work->scratch);
    shader_paint(pond->shader, &mask, canvas, work->scratch);

    Instant now = {pond, plunge, tops, &mask, canvas, work->scratch};
    light_jets(&now);
    if (!pond->splash.body) {
        drop_still_water(&now);
    }
    Churn churn = {plunge, time, pond->splash.bubbles, pond->shader->inks[0], canvas};
    churn_draw(&churn);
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
    .values_size = sizeof(Splash),
    .ramps = RAMP_BIT(RAMP_WATER) | RAMP_BIT(RAMP_OUTLINE) | RAMP_BIT(RAMP_FOAM),
    .plan = plan_splash,
    .draw = draw,
};
