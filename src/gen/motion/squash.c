#include "gen/generator.h"
#include "gen/motion/warp.h"
#include "paint/vector.h"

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
    uint8_t sides;       /* from which it can come */
    double along[KEYS];  /* growth away from the side that stays still */
    double across[KEYS]; /* growth at right angles to that, which lags a little as flesh does */
    double lean[KEYS];
} Movement;

static const Movement movements[] = {
    [SQUASH_CALM] = {0.05, 8, 16, true, .along = {0, 0.15, 0.55, 0.9, 1, 0.9, 0.5, 0.1},
                     .across = {0, 0, -0.1, -0.3, -0.4, -0.4, -0.3, -0.1}},
    [SQUASH_TIRED] = {0.08, 12, 8, true, .along = {0, -0.4, -0.85, -1, -0.8, -0.35, 0.2, 0.3},
                      .across = {0, 0, 0.45, 0.85, 0.85, 0.45, 0, 0}},
    [SQUASH_HIT] = {0.13, 20, 8, false, 4, .along = {-0.6, -1, -0.55, 0.25, 0.45, 0.1, -0.18, 0},
                    .across = {0.3, 0.8, 0.65, 0, -0.35, -0.2, 0.1, 0}},
    [SQUASH_PUSH] = {0.15, 16, 8, false, 2, .along = {0, -0.3, -0.3, 0, 0, 0, 0, 0},
                     .lean = {0.5, 1, 0.95, 0.55, 0, -0.35, -0.2, 0}},
    [SQUASH_POP] = {0.15, 20, 8, false, .along = {0.55, 1, 0.8, 0.35, -0.1, -0.25, -0.1, 0},
                    .across = {0.4, 0.9, 1, 0.5, 0, -0.25, -0.2, 0}},
};

typedef struct {
    Wrapper wrapper;
    Movement movement;
    Rect body, frame; /* around the clip's pixels and the new frames, from the pivot */
    Warp *warps;      /* one for each frame */
} Model;

/* Keys that reach the full strength move by a pixel at least, however small the sprite. */
static int lines_gained(const Movement *movement, const double *keys, int frame, int lines)
{
    double peak = 0;
    for (int key = 0; key < KEYS; key++) {
        peak = max_real(peak, fabs(keys[key]));
    }
    double time = (double)frame * (KEYS - !movement->loops) / (movement->frames - !movement->loops);
    double share = lerp(keys[(int)time], keys[((int)time + 1) % KEYS], fraction(time));
    return clamp_int(round_int(max_real(lines * movement->strength, floor(peak)) * share),
                     -lines / 2, lines);
}

static void stretch(WarpAxis *axis, const Movement *movement, const double *keys, int frame)
{
    axis->gains[0] = lines_gained(movement, keys, frame, axis->still);
    axis->gains[1] = lines_gained(movement, keys, frame, axis->count - axis->still);
}

/* The feet, or the side that is hit, stay still, and the sprite spreads about its pivot. */
static void pose_frames(Model *model, Warp warp, SquashKind kind, SquashSide side, Warp *warps,
                        Arena *arena)
{
    const Movement *movement = &model->movement;
    Rect body = model->body;
    bool sideways = kind == SQUASH_HIT && side <= SIDE_RIGHT;
    warp_rank(&warp.across,
              sideways ? (side == SIDE_RIGHT) * body.width : clamp_int(-body.x, 0, body.width),
              arena);
    warp_rank(&warp.down,
              sideways ? clamp_int(-body.y, 0, body.height) : (side != SIDE_TOP) * body.height,
              arena);
    for (int frame = 0; frame < movement->frames; frame++) {
        stretch(&warp.across, movement, sideways ? movement->along : movement->across, frame);
        stretch(&warp.down, movement, sideways ? movement->across : movement->along, frame);
        warp.lean = lines_gained(movement, movement->lean, frame, body.height) *
                    (side == SIDE_RIGHT ? -1 : 1);
        warps[frame] = warp;
        const int *wider = warp.across.gains;
        const int *taller = warp.down.gains;
        Rect posed = {body.x - wider[0], body.y - taller[0], body.width + wider[0] + wider[1],
                      body.height + taller[0] + taller[1]};
        model->frame = rect_union(model->frame, rect_union(posed, rect_moved(posed, warp.lean, 0)));
    }
}

/* Where the corner of the body lies in the source's frame that a frame shows. */
static Point body_corner(const Model *model, int frame)
{
    const Cutout *cutout = wrapper_cutout(&model->wrapper, frame);
    return (Point){cutout->drawn.x - cutout->held.x + model->body.x,
                   cutout->drawn.y - cutout->held.y + model->body.y};
}

static Point follow_warp(const void *context, int frame, Point point)
{
    const Model *model = context;
    Point corner = body_corner(model, frame);
    Arena *scratch = arena_new();
    point = warp_point(&model->warps[frame], point_sub(point, corner), scratch);
    arena_free(scratch);
    return point_add(point, corner);
}

/* An animation for each of `count` sides from `first`. All frames have one size and pivot. */
static bool pose_sides(Model *model, SquashKind kind, SquashSide first, int count, Plan *plan,
                       Error *error)
{
    Derivation *derivation = &model->wrapper.derivation;
    Animation clip = derivation->clips->from;
    const Frame *frames = derivation->source->frames + clip.first;
    Rect body = model->body = wrapper_body(&model->wrapper, clip);
    if (!body.width) {
        return FAIL(error, "source: \"%s\" is empty", frames->name);
    }
    if (!plan_check_pixels(rect_area(body) * clip.count, error)) {
        return FAIL_IN(error, "source");
    }
    Warp warp = strain_measure(model->wrapper.cutouts + clip.first, clip.count, body, plan->arena);
    model->frame = lineup_box(frames, clip.count);
    model->warps = ARENA_ARRAY(plan->arena, Warp, derivation->frame_count);
    for (int i = 0; i < count; i++) {
        pose_frames(model, warp, kind, (SquashSide)((int)first + i),
                    model->warps + i * model->movement.frames, plan->arena);
    }
    for (int i = 0; i < derivation->frame_count; i++) {
        Point corner = body_corner(model, i);
        derivation->frames[i].width = model->frame.width;
        derivation->frames[i].height = model->frame.height;
        derivation->frames[i].affine =
            affine_move(body.x - model->frame.x - corner.x, body.y - model->frame.y - corner.y);
    }
    return plan_derive(plan, derivation, error) || FAIL_IN(error, "frames");
}

static bool plan_squash(const void *values, Plan *plan, Error *error)
{
    const Squash *squash = values;
    Model *model = ARENA_NEW(plan->arena, Model);
    Movement movement = movements[squash->kind];
    movement.strength = OR_AUTO(squash->strength, movement.strength);
    movement.frames = OR_AUTO(squash->frames, movement.frames);
    *model = (Model){.wrapper.derivation = {squash->source.plan, .bend = follow_warp, model},
                     .movement = movement};
    plan->model = model;
    plan->backdrop = squash->source.plan->backdrop;
    if (squash->kind == SQUASH_PUSH && (squash->side == SIDE_TOP || squash->side == SIDE_BOTTOM)) {
        return FAIL(error, "side: a push comes from the left or the right; try the kind hit");
    }
    DerivedClip clip = {.name = kinds[squash->kind],
                        movement.frames,
                        OR_AUTO(squash->fps, movement.fps),
                        movement.loops,
                        .stretches = true};
    if (!clip_pick(squash->source.plan, squash->animation, squash->frame, &clip.from, error)) {
        return false;
    }
    bool each = movement.sides && squash->side == SIDE_ALL;
    SquashSide first = each ? SIDE_LEFT : movement.sides ? squash->side : SIDE_BOTTOM;
    int count = each ? movement.sides : 1;
    for (int i = 0; i < count; i++) {
        clip.name = !movement.sides ? clip.name
                                    : string_printf(plan->arena, "%s_%s", kinds[squash->kind],
                                                    sides[(int)first + i]);
        if (!derivation_add(&model->wrapper.derivation, clip, error)) {
            return FAIL_IN(error, "frames");
        }
    }
    return wrapper_cut(&model->wrapper, plan, error) &&
           pose_sides(model, squash->kind, first, count, plan, error);
}

static void draw(const void *context, int frame, const Canvas *canvas, const Workspace *work)
{
    const Model *model = context;
    const Cutout *cutout = wrapper_cutout(&model->wrapper, frame);
    Rect body = model->body;
    Canvas picture = canvas_like(work->scratch, canvas, body.width, body.height);
    canvas_copy(&picture, &cutout->picture, cutout->held.x - body.x, cutout->held.y - body.y);
    warp_draw(&model->warps[frame], &picture, canvas, body.x - model->frame.x,
              body.y - model->frame.y, work->scratch);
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
