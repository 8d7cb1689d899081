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
             "`body` its opacity. Give "
             "both the same scheme."},
    {PARAM_BOOL(Splash, body), .fallback = "false",
     .help = "Also draws the still water around it, for use without a strip. Otherwise it is an "
             "overlay, which is clear wherever the water is undisturbed."},
    {PARAM_REAL(Splash, bubbles, 0, 1), .fallback = "0.6",
     .help = "How much air is dragged under the surface."},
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
    pond->plunges[plan->animation_count] = (Plunge){move,
                                                    stream_named(plan->seed, kinds[move]),
                                                    splash->size,
                                                    splash->strength,
                                                    room.side,
                                                    room.above,
                                                    splash->body || pond->skirt == 1};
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
    for (int i = 0; i < splash->frames; i++) {
        frames[i].duration =
            duration_of(splash->fps / lerp(1 - PACE, 1 + PACE, i / (splash->frames - 1.0)));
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
    double time;
    const int16_t *tops; /* of the surface without its jets */
    const Canvas *mask, *canvas;
    Arena *scratch;
} Instant;

/* Thrown water is full of air, so it is never deep, and light runs down it in streaks. */
static void light_jets(const Instant *now)
{
    const Plunge *plunge = now->plunge;
    int width = now->canvas->width;
    int16_t *restrict streaks = ARENA_ARRAY(now->scratch, int16_t, width);
    int16_t *restrict runs = ARENA_ARRAY(now->scratch, int16_t, width);
    for (int x = 0; x < width; x++) {
        streaks[x] = (int16_t)(plunge->size * random_real(plunge->stream, x / 2, 0, 0.08, 0.52));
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
            Ink aerated = lit ? ink_of(RAMP_WATER, STEP_SUNLIT) : shallow;
            row[x] = thrown ? aerated : ink;
            runs[x] = run;
        }
    }
}

/* Below rest, an overlay keeps only the hole's outline and a skirt, which is as deep as the water
 * over it is high. The strip's own bands then show wherever they lie. */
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

/* The inside of the crown and of the hole lies behind the rest, and in shade. */
static void add_far_wall(const Instant *now)
{
    const Plunge *plunge = now->plunge;
    Ink shade = now->pond->shader->inks[0];
    int reach = ceil_int(plunge->size * 0.7);
    int heights[3] = {0, 0, 0}; /* left, here and right */
    for (int x = plunge->middle - reach - 1; x < plunge->middle + reach; x++) {
        heights[0] = heights[1];
        heights[1] = heights[2];
        heights[2] = plunge_far_wall(plunge, now->time, x + 1);
        int top = plunge->rest - heights[1];
        int rim = max_int(top + 1, plunge->rest - min_int(heights[0], heights[2]));
        for (int y = top; y < now->tops[x]; y++) {
            int steps = y < lerp(top, plunge->rest, 0.45)     ? 0
                        : y < plunge->rest + plunge->size / 8 ? -1
                                                              : -2;
            if (!*canvas_at(now->mask, x, y)) {
                *canvas_at(now->canvas, x, y) =
                    y < rim ? ink_of(RAMP_FOAM, 1) : ink_shade(shade, steps);
            }
        }
    }
}

/* A puff of foam, lit from the upper left. */
static void draw_puff(const Canvas *canvas, int left, int top, int size)
{
    double radius = size / 2.0;
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            double across = x + 0.5 - radius;
            double down = y + 0.5 - radius;
            bool lit = length_of(across + radius * 0.25, down + radius * 0.45) < radius;
            if (length_of(across, down) < radius - 0.1) {
                canvas_put(canvas, left + x, top + y, ink_of(RAMP_FOAM, lit ? 2 : 0));
            }
        }
    }
}

/* Froth boils up at the foot, drifts outward and melts. It hides where the splash meets waves. */
static void draw_froth(const Instant *now)
{
    static const struct {
        double away, down, girth; /* in sizes */
        double life;
    } puffs[] = {{0.68, 0.10, 0.17, 0.60},
                 {0.86, -0.02, 0.30, 0.90},
                 {1.06, 0.04, 0.21, 0.98},
                 {0.90, 0.20, 0.11, 0.75},
                 {1.26, 0.00, 0.13, 0.80}};
    const Plunge *plunge = now->plunge;
    Stream stream = stream_branch(plunge->stream, -2);
    /* A larger splash has more puffs rather than only larger ones. */
    int copies = round_int(max_real(1, plunge->size / 15));
    double scale = min_real(plunge->size, 12 + plunge->size * 0.4);
    double breadth = plunge->size * (plunge->move == MOVE_ENTER ? 1 : 0.8);
    for (int i = 0; i < 2 * COUNT_OF(puffs) * copies; i++) {
        int kind = i / 2 % COUNT_OF(puffs);
        double age = now->time / (puffs[kind].life * random_real(stream, i, 0, 0.85, 1));
        double fullness = smoothstep(-0.05, 0.2, age) * smoothstep(1.15, 0.3, age);
        int size =
            round_int(fullness * puffs[kind].girth * scale * random_real(stream, i, 1, 0.8, 1.1));
        double stray = i < 2 * COUNT_OF(puffs) ? 0 : random_real(stream, i, 2, -0.22, 0.12);
        double away = (puffs[kind].away + stray) * breadth * (1 + 0.35 * now->time);
        double down = (puffs[kind].down - stray * 0.4) * scale + 1;
        if (age > 0 && age < 1) {
            draw_puff(now->canvas, round_int(plunge->middle + (i % 2 ? away : -away) - size / 2.0),
                      round_int(plunge->rest + down - size / 2.0), size);
        }
    }
}

/* A plume of air is pushed down and then floats back. */
static void draw_bubbles(const Instant *now)
{
    const Pond *pond = now->pond;
    const Plunge *plunge = now->plunge;
    Stream stream = stream_branch(plunge->stream, -1);
    int count = ceil_int(pond->splash.bubbles * (4 + plunge->size * 0.9));
    double depth = plunge->size * (plunge->move == MOVE_ENTER ? 1.05 : 0.7);
    for (int i = 0; i < count; i++) {
        double age = now->time / random_real(stream, i, 0, 0.6, 0.98);
        if (age < 0.12 || age >= 1) {
            continue;
        }
        double deep = lerp(0.2, 1, (i + random_unit(stream, i, 1)) / count);
        double aside = (2 * fraction(random_unit(stream, 0, 2) + i * 0.618 +
                                     random_real(stream, i, 3, 0, 0.3)) -
                        1) *
                       lerp(0.95, 0.35, deep) * lerp(0.7, 1.3, age);
        int x = floor_int(plunge->middle + aside * plunge->size);
        int y = plunge->rest + 1 + round_int(deep * depth * 4 * sqrt(age) * (1 - sqrt(age)));
        bool ring = i % 3 == 0 && plunge->size >= 12 && age < 0.85;
        static const int dots[][2] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
        for (int dot = 0; dot < (ring ? 4 : 1); dot++) {
            uint8_t *pixel = canvas_at(now->canvas, x + dots[dot][0], y + 1 + dots[dot][1]);
            if (pond->splash.body ? is_water(*pixel) : *pixel == INK_CLEAR) {
                *pixel = ink_of(RAMP_FOAM, ring && dot < 2 ? 2 : i % 2);
            }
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
    plunge_add_jets(plunge, time, &mask, work->scratch);
    shader_paint(pond->shader, &mask, canvas, work->scratch);

    Instant now = {pond, plunge, time, tops, &mask, canvas, work->scratch};
    light_jets(&now);
    if (!pond->splash.body) {
        drop_still_water(&now);
    }
    add_far_wall(&now);
    draw_froth(&now);
    draw_bubbles(&now);
}

const Generator splash_generator = {
    .name = "splash",
    .summary = "Something entering or leaving the water, shaded as the water is.",
    .details = "The animations are called enter and leave, and play once. The pivot is the point "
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
