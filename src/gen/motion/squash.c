#include "gen/generator.h"
#include "gen/motion/warp.h"
#include "sheet/clip.h"
#include "sheet/derive.h"

typedef enum {
    SQUASH_CALM,
    SQUASH_TIRED,
    SQUASH_HIT,
    SQUASH_PUSH,
    SQUASH_POP
} SquashKind;

typedef enum {
    SIDE_LEFT,
    SIDE_RIGHT,
    SIDE_TOP,
    SIDE_BOTTOM,
    SIDE_ALL
} SquashSide;

typedef struct {
    Source source;
    const char *animation;
    int frame;
    SquashKind kind;
    SquashSide side;
    double strength;
    int frames;
    double fps;
} Squash;

static const char *const kinds[] = {"calm", "tired", "hit", "push", "pop", NULL};
static const char *const sides[] = {"left", "right", "top", "bottom", "all", NULL};

static const Param params[] = {
    {PARAM_SOURCE(Squash, source), .borrowed = true, .help = "The sprite to move."},
    {PARAM_TEXT(Squash, animation), .fallback = "auto",
     .help = "Which of the source's animations or stills. Auto is the first."},
    {PARAM_INT(Squash, frame, 0, FRAME_COUNT_MAX), .fallback = "auto",
     .help = "Holds one frame, counted from 0: of `animation` if that is given, else of the whole "
             "source. Auto plays the animation through once, in step with the movement."},
    {PARAM_CHOICE(Squash, kind, kinds), .fallback = "calm",
     .help = "Calm or tired breathing, which loops; or a hit on a wall, a push or a pop toward "
             "the viewer, which play once and end at rest."},
    {PARAM_CHOICE(Squash, side, sides), .when = "kind=hit|push", .fallback = "all",
     .help = "The side that is hit or pushed. `all` makes an animation for each. A push comes "
             "from the left or the right."},
    {PARAM_REAL(Squash, strength, 0.01, 0.5), .fallback = "auto",
     .help = "The greatest change, as a share of the sprite's size, and never less than a pixel. "
             "Auto runs from 0.05 for calm breathing to 0.15 for a push or a pop."},
    {PARAM_INT(Squash, frames, 2, 4096), .fallback = "auto",
     .help = "Frames in each animation. Auto suits the kind."},
    {PARAM_REAL(Squash, fps, 0.1, 240), .fallback = "auto",
     .help = "Frames per second. Auto suits the kind."},
    {0},
};

enum {
    KEYS = 8
};

/* A movement, as key poses at even times. Each is a share of the strength. */
typedef struct {
    double strength;
    double fps;
    int frames;
    bool loops;
    double along[KEYS];  /* growth away from the side that stays still */
    double across[KEYS]; /* growth at right angles to that, which lags a little as flesh does */
    double lean[KEYS];
} Movement;

static const Movement movements[] = {
    [SQUASH_CALM] = {0.05, 8, 16, true, .along = {0, 0.15, 0.55, 0.9, 1, 0.9, 0.5, 0.1},
                     .across = {0, 0, -0.1, -0.3, -0.4, -0.4, -0.3, -0.1}},
    [SQUASH_TIRED] = {0.08, 12, 8, true, .along = {0, -0.4, -0.85, -1, -0.8, -0.35, 0.2, 0.3},
                      .across = {0, 0, 0.45, 0.85, 0.85, 0.45, 0, 0}},
    [SQUASH_HIT] = {0.13, 20, 8, false, .along = {-0.6, -1, -0.55, 0.25, 0.45, 0.1, -0.18, 0},
                    .across = {0.3, 0.8, 0.65, 0, -0.35, -0.2, 0.1, 0}},
    [SQUASH_PUSH] = {0.15, 16, 8, false, .along = {0, -0.3, -0.3, 0, 0, 0, 0, 0},
                     .lean = {0.5, 1, 0.95, 0.55, 0, -0.35, -0.2, 0}},
    [SQUASH_POP] = {0.15, 20, 8, false, .along = {0.55, 1, 0.8, 0.35, -0.1, -0.25, -0.1, 0},
                    .across = {0.4, 0.9, 1, 0.5, 0, -0.25, -0.2, 0}},
};

typedef struct {
    const Warp *warp;
    WarpPose pose;
    const Canvas *picture;
} SquashFrame;

typedef struct {
    const Squash *squash;
    Movement movement;
    const Plan *source;
    Animation clip;
    Rect body;        /* around the clip's pixels, from the pivot */
    Canvas *pictures; /* the clip's frames, each cut to `body` */
    Strain strain;
    Derivation derivation;
    SquashFrame *steps; /* one for each frame of the plan */
    int step_count;
    Rect frame; /* from the pivot */
} Model;

static double key_at(const double *keys, const Movement *movement, int frame)
{
    double time = movement->loops ? loop_phase(frame, movement->frames) * KEYS
                                  : (double)frame * (KEYS - 1) / (movement->frames - 1);
    int key = floor_int(time);
    return lerp(keys[key], keys[(key + 1) % KEYS], time - key);
}

/* Keys that reach the full strength move by a pixel at least, however small the sprite. */
static int lines_gained(const Movement *movement, const double *keys, int frame, LineSpan span)
{
    int lines = span.end - span.start;
    double peak = 0;
    for (int key = 0; key < KEYS; key++) {
        peak = max_real(peak, fabs(keys[key]));
    }
    double most = max_real(lines * movement->strength, floor(peak));
    return clamp_int(round_int(most * key_at(keys, movement, frame)), -lines / 2, lines);
}

static WarpPose pose_at(const Model *model, const Warp *warp, SquashSide side, int frame)
{
    const Movement *movement = &model->movement;
    bool sideways = model->squash->kind == SQUASH_HIT && side <= SIDE_RIGHT;
    const double *widths = sideways ? movement->along : movement->across;
    const double *heights = sideways ? movement->across : movement->along;
    int lean = lines_gained(movement, movement->lean, frame, warp->down.before);
    return (WarpPose){
        .left = lines_gained(movement, widths, frame, warp->across.before),
        .right = lines_gained(movement, widths, frame, warp->across.after),
        .up = lines_gained(movement, heights, frame, warp->down.before),
        .down = lines_gained(movement, heights, frame, warp->down.after),
        .lean = side == SIDE_RIGHT ? -lean : lean,
    };
}

/* The feet, or the side that is hit, stay still, and the sprite spreads about its pivot. */
static Warp warp_for(const Model *model, SquashSide side, Arena *arena)
{
    Rect body = model->body;
    int x = clamp_int(-body.x, 0, body.width);
    int y = clamp_int(-body.y, 0, body.height);
    if (model->squash->kind == SQUASH_HIT && side <= SIDE_RIGHT) {
        x = side == SIDE_LEFT ? 0 : body.width;
    } else {
        y = side == SIDE_TOP ? 0 : body.height;
    }
    return warp_new(arena, model->strain, x, y);
}

static bool add_animation(Model *model, SquashSide side, Plan *plan, Error *error)
{
    const Movement *movement = &model->movement;
    const char *name = kinds[model->squash->kind];
    name = side == SIDE_ALL ? name : string_printf(plan->arena, "%s_%s", name, sides[side]);
    DerivedClip clip = {model->clip,      name, movement->frames, movement->fps, movement->loops,
                        .stretches = true};
    if (!derivation_add(&model->derivation, clip, error)) {
        return FAIL_IN(error, "frames");
    }
    Warp *warp = ARENA_NEW(plan->arena, Warp);
    *warp = warp_for(model, side, plan->arena);
    for (int frame = 0; frame < movement->frames; frame++) {
        WarpPose pose = pose_at(model, warp, side, frame);
        int shown = model->derivation.frames[model->step_count].source - model->clip.first;
        *ARENA_PUSH(plan->arena, model->steps, model->step_count) =
            (SquashFrame){warp, pose, &model->pictures[shown]};
        Rect body = model->body;
        Rect posed = {body.x - pose.left + min_int(pose.lean, 0), body.y - pose.up,
                      body.width + pose.left + pose.right + max_int(pose.lean, -pose.lean),
                      body.height + pose.up + pose.down};
        model->frame = rect_union(model->frame, posed);
    }
    return true;
}

static bool cut_pictures(Model *model, Plan *plan, Error *error)
{
    const Frame *frames = model->source->frames + model->clip.first;
    if (!plan_check_pixels(plan->other_pixels +
                               (int64_t)frames->width * frames->height * model->clip.count,
                           error)) {
        return FAIL_IN(error, "source");
    }
    model->pictures = clip_render(import_source(plan, model->source), model->clip);
    Rect body = model->body = clip_bounds(model->pictures, frames, model->clip.count);
    if (!body.width) {
        return FAIL(error, "source: \"%s\" is empty", frames->name);
    }
    if (!plan_check_pixels((int64_t)body.width * body.height * model->clip.count, error)) {
        return FAIL_IN(error, "source");
    }
    for (int i = 0; i < model->clip.count; i++) {
        Rect whole = {-round_int(frames[i].pivot.x), -round_int(frames[i].pivot.y), frames[i].width,
                      frames[i].height};
        Canvas cut = plan_canvas(plan, plan->arena, body.width, body.height);
        canvas_copy(&cut, &model->pictures[i], whole.x - body.x, whole.y - body.y);
        model->pictures[i] = cut;
        model->frame = rect_union(model->frame, whole);
    }
    model->strain = strain_measure(plan->arena, model->pictures, model->clip.count);
    return true;
}

static Movement movement_of(const Squash *squash)
{
    Movement movement = movements[squash->kind];
    movement.strength = OR_AUTO(squash->strength, movement.strength);
    movement.frames = OR_AUTO(squash->frames, movement.frames);
    movement.fps = OR_AUTO(squash->fps, movement.fps);
    return movement;
}

/* Where the corner of the body lies in the source's frame that a frame shows. */
static Point body_corner(const Model *model, int frame)
{
    Point pivot = model->source->frames[model->derivation.frames[frame].source].pivot;
    return (Point){round_int(pivot.x) + model->body.x, round_int(pivot.y) + model->body.y};
}

static Point follow_warp(const void *context, int frame, Point point)
{
    const Model *model = context;
    const SquashFrame *step = &model->steps[frame];
    Point corner = body_corner(model, frame);
    Arena *scratch = arena_new();
    point = warp_point(step->warp, step->pose, (Point){point.x - corner.x, point.y - corner.y},
                       scratch);
    arena_free(scratch);
    return (Point){point.x + corner.x, point.y + corner.y};
}

static bool plan_squash(const void *values, Plan *plan, Error *error)
{
    const Squash *squash = values;
    Model *model = ARENA_NEW(plan->arena, Model);
    *model = (Model){squash, movement_of(squash), .source = squash->source.plan};
    model->derivation = (Derivation){model->source, .bend = follow_warp, .context = model};
    plan->model = model;
    plan->backdrop = model->source->backdrop;
    if (squash->kind == SQUASH_PUSH && (squash->side == SIDE_TOP || squash->side == SIDE_BOTTOM)) {
        return FAIL(error, "side: a push comes from the left or the right; try the kind hit");
    }
    if (!import_check_colors(model->source, "source", error) ||
        !clip_pick(model->source, squash->animation, squash->frame, &model->clip, error) ||
        !cut_pictures(model, plan, error)) {
        return false;
    }
    bool has_sides = squash->kind == SQUASH_HIT || squash->kind == SQUASH_PUSH;
    SquashSide first = has_sides ? squash->side : SIDE_ALL;
    SquashSide last = first;
    if (has_sides && first == SIDE_ALL) {
        first = SIDE_LEFT;
        last = squash->kind == SQUASH_HIT ? SIDE_BOTTOM : SIDE_RIGHT;
    }
    for (SquashSide side = first; side <= last; side++) {
        if (!add_animation(model, side, plan, error)) {
            return false;
        }
    }
    for (int i = 0; i < model->step_count; i++) {
        DerivedFrame *frame = &model->derivation.frames[i];
        Point corner = body_corner(model, i);
        frame->width = model->frame.width;
        frame->height = model->frame.height;
        frame->affine = affine_move(model->body.x - model->frame.x - corner.x,
                                    model->body.y - model->frame.y - corner.y);
    }
    return plan_derive(plan, &model->derivation, error) || FAIL_IN(error, "frames");
}

static void draw(const void *context, int frame, const Canvas *canvas, const Workspace *work)
{
    const Model *model = context;
    const SquashFrame *step = &model->steps[frame];
    warp_draw(step->warp, step->pose, step->picture, canvas, model->body.x - model->frame.x,
              model->body.y - model->frame.y, work->scratch);
}

const Generator squash_generator = {
    .name = "squash",
    .summary = "Breathing, hits, pushes and pops for any sprite.",
    .details = "The sprite is never resampled. The rows and columns that hold the least detail "
               "are repeated or dropped and the outline is mended, so no colour is added and a "
               "face keeps its eyes. The feet, or the side that is hit, stay still, and every "
               "frame has the same pivot; frames grow where a pose needs room.\n\n"
               "Animations are named after the kind and the side: calm, tired, pop, hit_left, "
               "push_right and so on.",
    .example = "{\"generator\": \"squash\", \"source\": \"character\", \"kind\": \"hit\",\n"
               " \"side\": \"bottom\"}",
    .params = params,
    .values_size = sizeof(Squash),
    .plan = plan_squash,
    .draw = draw,
};
