#include "gen/effect/glow.h"
#include "gen/effect/holder.h"
#include "gen/generator.h"
#include "paint/flame.h"
#include "paint/scatter.h"
#include "sheet/wrapper.h"

typedef enum {
    FIRE_FLAME,
    FIRE_BALL,
    FIRE_WALL,
    FIRE_SPRITE
} FireKind;

typedef struct {
    FireKind kind;
    Holder holder;
    Source source;
    const char *animation;
    int size, width;
    double angle, girth, vigor, wind;
    Ramp ramp;
    int frames;
    double fps;
    GlowOutput output;
} Fire;

static const char *const kinds[] = {"flame", "ball", "wall", "sprite", NULL};
static const char *const holders[] = {"none", "candle", "torch", "logs", NULL};

static const Param params[] = {
    {PARAM_CHOICE(Fire, kind, kinds), .fallback = "flame",
     .help = "One flame, a fireball in flight, a wall that tiles sideways, or a sprite on fire."},
    {PARAM_CHOICE(Fire, holder, holders), .when = "kind=flame", .fallback = "none",
     .help = "What the flame burns on."},
    {PARAM_SOURCE(Fire, source), .when = "kind=sprite", .fallback = "none",
     .help = "The sprite that burns."},
    {PARAM_TEXT(Fire, animation), .when = "kind=sprite", .fallback = "auto",
     .help = "Which of its animations or stills. It plays once in the loop. Auto is the first."},
    {PARAM_INT(Fire, size, 8, 512), .fallback = "48",
     .help = "Height in pixels, with the holder. For a fireball it is the length, and on a sprite "
             "the height of each flame."},
    {PARAM_INT(Fire, width, 8, 4096), .when = "kind=wall", .fallback = "64",
     .help = "Width in pixels. It tiles at any width."},
    {PARAM_REAL(Fire, angle, -360, 360), .when = "kind=ball", .fallback = "0",
     .help = "Where it flies, in degrees: 0 is right and 90 is up."},
    {PARAM_REAL(Fire, girth, 0.2, 0.8), .fallback = "auto",
     .help = "A flame's width, as a share of its height. Auto suits the holder."},
    {PARAM_REAL(Fire, vigor, 0, 1), .fallback = "auto",
     .help = "From one calm tongue to many that pinch off. Auto suits the holder."},
    {PARAM_REAL(Fire, wind, -1, 1), .fallback = "0",
     .help = "How far the tips are blown to the right, as a share of the flame's height."},
    {PARAM_RAMP(Fire, ramp), .fallback = "fire", .help = "The flame's colours."},
    {PARAM_FRAMES(Fire), .fallback = "8"},
    {PARAM_FPS(Fire), .fallback = "12"},
    {PARAM_GLOW_OUTPUT(Fire)},
    {0},
};

static const double SPACING = 0.43; /* between flames in a row, as a share of their width */
static const double SHORTEST = 0.7; /* of them, as a share of the tallest */
static const double BALL_GIRTH = 0.5;
static const double WALL_SUNK = 0.2;   /* of a flame, below the frame */
static const double SPRITE_SUNK = 0.3; /* of a flame, behind the sprite's top edge */
static const double LICK_GIRTH = 0.8, LICK_LIFT = 0.06, LICK_LEAN = 0.2;
static const double STEPS_A_PIXEL = 40, STEPS_A_FLAME = 150000;

typedef struct {
    const Fire *fire;
    Flame flame; /* the one, or the pattern of many */
    Wrapper wrapper;
    Rect body; /* around the sprite's pixels, in the frame */
} FireModel;

/* The `index`th of a row, with a height and a beat of its own. */
static Flame flame_among(Flame flame, int index)
{
    Stream row = flame.stream;
    double scale = lerp(SHORTEST, 1, scatter_share(row, 0, index));
    flame.stream = stream_branch(row, index);
    flame.phase += scatter_share(row, 1, index);
    flame.height *= scale;
    flame.lean *= scale;
    flame.width *= scale;
    return flame;
}

static int flames_along(const Flame *flame, int width)
{
    return max_int(1, round_int(width / (flame->width * SPACING)));
}

static void draw_wall(const Canvas *canvas, Flame pattern, Arena *scratch)
{
    int count = flames_along(&pattern, canvas->width);
    for (int coat = 0; coat < FLAME_COATS; coat++) {
        for (int i = 0; i < count; i++) {
            Flame flame = flame_among(pattern, i);
            flame.foot.x = (i + 0.5) * canvas->width / count;
            flame_draw_coat(&(Brush){.canvas = canvas, .wrap = WRAP_X}, &flame, coat);
        }
    }
    flame_tidy(canvas, &pattern, WRAP_X, scratch);
}

/* A row of flames rises from behind the sprite's top edge. `light` ends as those that show. */
static void draw_burning(const Canvas *canvas, const Canvas *light, const FireModel *model,
                         Flame pattern, int frame, Arena *scratch)
{
    wrapper_blit(&model->wrapper, frame, canvas);
    Rect body = model->body;
    int count = flames_along(&pattern, body.width) + 1;
    for (int coat = 0; coat < FLAME_COATS; coat++) {
        for (int i = 0; i < count; i++) {
            Flame flame = flame_among(pattern, i);
            int x = body.x + (2 * i + 1) * body.width / (2 * count);
            int y = body.y;
            while (rect_holds(body, x, y) && !canvas_is_set(canvas, x, y)) {
                y++;
            }
            flame.foot = (Point){x, min_real(y + SPRITE_SUNK * flame.height, body.y + body.height)};
            if (rect_holds(body, x, y)) {
                flame_draw_coat(&(Brush){.canvas = light}, &flame, coat);
            }
        }
    }
    flame_tidy(light, &pattern, WRAP_NONE, scratch);
    brush_silhouette(BRUSH_OF(light, INK_CLEAR), canvas, 0, 0);
    /* The fire eats into the sprite's edge, so that the two are one thing. */
    Canvas edge = canvas_like(scratch, light, light->width, light->height);
    brush_rim(BRUSH_OF(&edge, flame_ink(pattern.ramp, 1)), canvas, 0, -1);
    canvas_blit(light, &edge, 0, 0);
}

/* Small flames in front of the logs, so that the fire wraps them. */
static void draw_licks(const Canvas *light, Flame pattern, Arena *scratch)
{
    static const double licks[][2] = {{-0.3, 0.42}, {0.33, 0.34}}; /* place, size */
    Canvas front = canvas_like(scratch, light, light->width, light->height);
    for (int coat = 0; coat < FLAME_COATS - 1; coat++) {
        for (int i = 0; i < COUNT_OF(licks); i++) {
            Flame flame = flame_among(pattern, i);
            flame.foot = point_add(
                flame.foot, (Point){pattern.width * licks[i][0], -pattern.height * LICK_LIFT});
            flame.width = pattern.width * licks[i][1] * LICK_GIRTH;
            flame.height = pattern.height * licks[i][1];
            flame.lean = pattern.lean * licks[i][1] - pattern.width * licks[i][0] * LICK_LEAN;
            flame_draw_coat(&(Brush){.canvas = &front}, &flame, coat);
        }
    }
    flame_tidy(&front, &pattern, WRAP_NONE, scratch);
    /* Where they meet the main flame, the hotter shows. */
    for (int y = 0; y < front.height; y++) {
        for (int x = 0; x < front.width; x++) {
            *canvas_at(light, x, y) =
                (Ink)max_int(*canvas_at(light, x, y), *canvas_at(&front, x, y));
        }
    }
}

static void draw(const void *context, int frame, const Canvas *canvas, const Workspace *work)
{
    const FireModel *model = context;
    const Fire *fire = model->fire;
    Flame flame = model->flame;
    flame.phase = loop_phase(frame, fire->frames);
    Canvas light =
        canvas_new(work->scratch, canvas->width, canvas->height, CANVAS_INDEXED, canvas->palette);
    if (fire->kind == FIRE_WALL) {
        draw_wall(&light, flame, work->scratch);
    } else if (fire->kind == FIRE_SPRITE) {
        draw_burning(canvas, &light, model, flame, frame, work->scratch);
    } else {
        flame_draw(&light, &flame, work->scratch);
    }
    if (fire->holder != HOLDER_NONE) {
        Canvas holder = canvas_like(work->scratch, &light, light.width, light.height);
        holder_draw(&holder, fire->holder, flame.stream, work->scratch);
        brush_silhouette(BRUSH_OF(&light, INK_CLEAR), &holder, 0, 0);
        canvas_copy(canvas, &holder, 0, 0);
    }
    if (fire->holder == HOLDER_LOGS) {
        draw_licks(&light, flame, work->scratch);
    }
    canvas_blit(canvas, &light, 0, 0);
    if (fire->output == OUTPUT_GLOW) {
        glow_keep(canvas, &light);
    }
}

static int side_room(const Flame *flame)
{
    return ceil_int(flame_reach(flame) + fabs(flame->lean)) + 1;
}

/* The pivot is the middle of the ball. */
static void place_ball(Flame *flame, double angle, FrameSpec *spec)
{
    flame->heading = heading_of(0.5 - angle / 360);
    flame->heart = 1;
    double radius = flame->width / 2;
    Rect room = {-ceil_int(radius) - 1, -side_room(flame), ceil_int(flame->height) + 3,
                 2 * side_room(flame)};
    Rect box = affine_rect(affine_turn(angle / 360 - 0.5), room);
    spec->pivot = (Point){-box.x, -box.y};
    spec->width = box.width;
    spec->height = box.height;
    flame->foot = point_sub(spec->pivot, point_scale(flame->heading, radius));
}

static bool plan_burning(FireModel *model, Plan *plan, Error *error)
{
    const Fire *fire = model->fire;
    const Plan *source = fire->source.plan;
    if (!source) {
        return FAIL(error, "source: name the sprite that burns");
    }
    Wrapper *wrapper = &model->wrapper;
    wrapper->derivation.source = source;
    DerivedClip clip = {.name = "burn", fire->frames, fire->fps, true, .stretches = true};
    if (!clip_pick(source, fire->animation, -1, &clip.from, error) ||
        !(derivation_add(&wrapper->derivation, clip, error) || FAIL_IN(error, "frames")) ||
        !wrapper_cut(wrapper, plan, error)) {
        return false;
    }
    Rect body = {0};
    for (int i = 0; i < fire->frames; i++) {
        body = rect_union(body, wrapper_cutout(wrapper, i)->drawn);
    }
    int side = side_room(&model->flame);
    for (int i = 0; i < fire->frames; i++) {
        wrapper_hold(wrapper, i,
                     (Rect){body.x - side, body.y - fire->size, body.width + 2 * side, fire->size});
    }
    model->body = rect_moved(body, wrapper->margins.left, wrapper->margins.top);
    return wrapper_derive(wrapper, plan, error) || FAIL_IN(error, "size");
}

static bool plan_fire(const void *values, Plan *plan, Error *error)
{
    const Fire *fire = values;
    HolderFit fit = holder_fit(fire->holder);
    double foot = round_int(fire->size * fit.foot * (fire->kind == FIRE_WALL ? 1 + WALL_SUNK : 1));
    double height = foot - 1;
    double girth = OR_AUTO(fire->girth, fire->kind == FIRE_BALL ? BALL_GIRTH : fit.girth);
    FireModel *model = ARENA_NEW(plan->arena, FireModel);
    model->fire = fire;
    model->flame = (Flame){stream_named(plan->seed, "flame"),
                           .heading = {0, -1},
                           .width = height * girth,
                           .height = height,
                           .vigor = OR_AUTO(fire->vigor, fit.vigor),
                           .lean = fire->wind * height,
                           .ramp = fire->ramp};
    plan->model = model;
    plan->backdrop = BACKDROP_DARK;
    plan->kind = fire->output == OUTPUT_GLOW ? PIXELS_RGBA : plan->kind;
    int half = max_int(side_room(&model->flame), ceil_int(fire->size * fit.width / 2) + 1);
    model->flame.foot = (Point){half, foot};
    FrameSpec spec = {"burn",       2 * half,  fire->size, {half, fire->size},
                      fire->frames, fire->fps, true};
    if (fire->kind == FIRE_BALL) {
        place_ball(&model->flame, fire->angle, &spec);
    } else if (fire->kind == FIRE_WALL) {
        plan->tiles = TILES_X;
        spec.width = fire->width;
        spec.pivot.x = 0;
    }
    if (fire->kind == FIRE_SPRITE ? !plan_burning(model, plan, error)
                                  : !plan_add_animation(plan, spec, error)) {
        return false;
    }
    double flames = (double)flames_along(&model->flame, plan->frames[0].width) * fire->frames;
    return plan_check_work((double)plan->pixels * STEPS_A_PIXEL + flames * STEPS_A_FLAME,
                           "size, width or frames", error);
}

static RampSet choose_ramps(const void *values)
{
    const Fire *fire = values;
    return RAMP_BIT(fire->ramp) | (fire->holder == HOLDER_NONE ? 0 : HOLDER_RAMPS);
}

const Generator fire_generator = {
    .name = "fire",
    .summary = "A looping flame: a candle, a torch, a campfire, a wall, a fireball or a sprite on "
               "fire.",
    .details = "A flame is five flat tones, one inside the other. Its foot holds still, while "
               "tongues rise out of it, pinch off as flecks and shrink away. It is drawn afresh "
               "for its `size`, and a larger one has more tongues. More `frames` make the same "
               "loop smoother.\n\n"
               "Any ramp will burn: the example is a ghostly torch in a draught. "
               "`--vary angle=0,45,90` makes a fireball for each direction, and `-s kind=sprite "
               "-s source=crate.png -s size=20` sets your own art on fire.\n\n"
               "The animation is named burn. The pivot is at the bottom, or in the middle of a "
               "fireball's head; a sprite keeps its own. For fire that bursts and dies, see "
               "`effect`.",
    .example =
        "{\"generator\": \"fire\", \"holder\": \"torch\", \"size\": 32, \"ramp\": \"plasma\",\n"
        " \"wind\": 0.2}",
    .params = params,
    .values_size = sizeof(Fire),
    .choose_ramps = choose_ramps,
    .plan = plan_fire,
    .draw = draw,
};
