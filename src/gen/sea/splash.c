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
     .help =
         "The water preset that it will lie on, whose bands, outline and opacity it takes. Give "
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
    pond->plunges[plan->animation_count] = (Plunge){
        move,      stream_named(plan->seed, kinds[move]), splash->size, splash->strength, room.side,
        room.above};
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

static void shade_plunge(const Pond *pond, const Plunge *plunge, double time, const Canvas *canvas,
                         Arena *scratch)
{
    int16_t *tops = ARENA_ARRAY(scratch, int16_t, canvas->width);
    plunge_surface(plunge, time, canvas->width, tops);
    Canvas mask = shader_mask(scratch, tops, canvas->width, canvas->height);
    plunge_add_jets(plunge, time, &mask, scratch);
    shader_paint(pond->shader, &mask, canvas, scratch);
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
    int width = 2 * room.side;
    pond->shader = shader_new(plan->arena, stream_named(splash->source.plan->seed, "bands"),
                              sea->shader->shading, width, room.above);
    shader_fade(&plan->palette, sea->water.opacity);

    pond->skirt = sea->water.opacity < 1
                      ? 1
                      : 1 + min_int(min_int(sea->water.band, sea->water.shallow), splash->size / 4);
    plan->backdrop = BACKDROP_SKY;
    plan->model = pond;
    return true;
}

/* Thrown water is full of air, so it is never deep, and light runs down it in streaks. */
static void light_jets(const Pond *pond, const Plunge *plunge, const Canvas *canvas)
{
    for (int x = 1; x < canvas->width; x++) {
        int streak = round_int(plunge->size * random_real(plunge->stream, x / 2, 0, 0.05, 0.5));
        for (int y = 0, run = 0; y < plunge->rest + pond->skirt; y++) {
            uint8_t *pixel = canvas_at(canvas, x, y);
            run = *pixel ? run + 1 : 0;
            bool lit = run <= streak && run < plunge->rest - y;
            if (is_water(*pixel) && run > y - plunge->rest + 1) {
                *pixel = lit ? ink_of(RAMP_WATER, STEP_SUNLIT) : pond->shader->inks[0];
            }
        }
    }
}

/* The inside of the crown and of the hole lies behind the rest, and in shade. */
static void add_far_wall(const Pond *pond, const Plunge *plunge, double time, const Canvas *canvas)
{
    Ink shade = pond->shader->inks[0];
    int heights[3] = {0, 0, 0}; /* left, here and right */
    for (int x = 0; x < canvas->width; x++) {
        heights[0] = heights[1];
        heights[1] = heights[2];
        heights[2] = plunge_far_wall(plunge, time, x + 1);
        int top = plunge->rest - heights[1];
        int rim = max_int(top + 1, plunge->rest - min_int(heights[0], heights[2]));
        for (int y = top; y < canvas->height; y++) {
            uint8_t *pixel = canvas_at(canvas, x, y);
            if (*pixel == INK_CLEAR) {
                int steps = y < rim                               ? 1
                            : y < lerp(top, plunge->rest, 0.45)   ? 0
                            : y < plunge->rest + plunge->size / 8 ? -1
                                                                  : -2;
                *pixel = steps == 1 ? ink_of(RAMP_FOAM, 1) : ink_shade(shade, steps);
            } else if (y >= plunge->rest) {
                break;
            }
        }
    }
}

/* Below rest, an overlay keeps only the hole and its outline, so that the strip's own bands
 * show through wherever they lie.  */
static void drop_still_water(const Pond *pond, const Plunge *plunge, const Canvas *plain,
                             const Canvas *canvas)
{
    const uint8_t *above = canvas_row(plain, plunge->rest - 1);
    int width = canvas->width;
    for (int y = plunge->rest; y < canvas->height; y++) {
        const uint8_t *shaded = canvas_row(plain, y);
        uint8_t *row = canvas_row(canvas, y);
        for (int x = 0; x < width; x++) {
            bool raised = above[x] && y < plunge->rest + pond->skirt;
            bool contact = y == plunge->rest && fabs(x + 0.5 - plunge->middle) < plunge->size / 2;
            bool calm =
                y == plunge->rest ? shaded[x] == shader_edge(pond->shader) : is_water(shaded[x]);
            row[x] = calm && !raised && !contact ? INK_CLEAR : row[x];
        }
    }
}

/* A plume of air is pushed down and then floats back. */
static void draw_bubbles(const Pond *pond, const Plunge *plunge, double time, const Canvas *canvas)
{
    Stream stream = stream_branch(plunge->stream, -1);
    int count = ceil_int(pond->splash.bubbles * (4 + plunge->size * 0.9));
    double depth = plunge->size * (plunge->move == MOVE_ENTER ? 1.05 : 0.7);
    for (int i = 0; i < count; i++) {
        double age = time / random_real(stream, i, 0, 0.6, 0.98);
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
            uint8_t *pixel = canvas_at(canvas, x + dots[dot][0], y + 1 + dots[dot][1]);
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
    Canvas plain = canvas_like(work->scratch, canvas, canvas->width, canvas->height);
    shade_plunge(pond, plunge, time, &plain, work->scratch);
    canvas_copy(canvas, &plain, 0, 0);
    light_jets(pond, plunge, canvas);
    add_far_wall(pond, plunge, time, canvas);
    if (!pond->splash.body) {
        drop_still_water(pond, plunge, &plain, canvas);
    }
    draw_bubbles(pond, plunge, time, canvas);
}

const Generator splash_generator = {
    .name = "splash",
    .summary = "Something entering or leaving the water, shaded as the water is.",
    .details = "The animations are called enter and leave, and play once. The pivot is the point "
               "of contact: put it on the surface, in front of the water. On moving water, the "
               "strip's `heights` say where the surface is.",
    .example = "{\"generator\": \"splash\", \"kind\": \"enter\", \"size\": 12}",
    .params = params,
    .values_size = sizeof(Splash),
    .ramps = RAMP_BIT(RAMP_WATER) | RAMP_BIT(RAMP_OUTLINE) | RAMP_BIT(RAMP_FOAM),
    .plan = plan_splash,
    .draw = draw,
};
