/* A stack that turns: slices, a spinning sprite or parts. */
#include "gen/depth/stack.h"
#include "sheet/clip.h"
#include "sheet/derive.h"

enum {
    PITCH_FLAT = 45, /* degrees, like the next */
    PITCH_STANDING = 30,
    LINE_DEPTH = 4, /* pixels between two parts that a line sets apart */
    SHADOW_REACH = 2,
};

/* Slices of one size, each `step` paints on from the last. */
typedef struct {
    int count, width, height, step;
} SliceWindows;

static bool cut_frames(const StackModel *model, SliceWindows *cut, Error *error)
{
    for (int i = 1; i < model->clip.count; i++) {
        if (model->pictures[i].width != cut->width || model->pictures[i].height != cut->height) {
            return FAIL(error, "source: its frames differ in size, so they are no slices");
        }
    }
    cut->count = OR_AUTO(model->stack->count, model->clip.count);
    cut->step = cut->width * cut->height;
    return cut->count <= model->clip.count ||
           FAIL(error, "count: there are only %d slices", model->clip.count);
}

static bool cut_strip(int count, SliceWindows *cut, Error *error)
{
    bool is_tall = cut->height > cut->width;
    int *length = is_tall ? &cut->height : &cut->width;
    int breadth = is_tall ? cut->width : cut->height;
    if (*length % OR_AUTO(count, breadth) != 0) {
        return FAIL(error, "count: a strip of %d by %d does not divide into %s slices", cut->width,
                    cut->height, count == AUTO ? "square" : "that many");
    }
    cut->count = OR_AUTO(count, *length / breadth);
    *length /= cut->count;
    cut->step = *length * (is_tall ? breadth : 1);
    return true;
}

/* Its paints without the outermost. */
static const Paint *peel(const Picture *sprite, Arena *arena)
{
    Paint *paints = ARENA_ARRAY(arena, Paint, sprite->width * sprite->height);
    for (int i = 0; i < sprite->width * sprite->height; i++) {
        int x = i % sprite->width, y = i / sprite->width;
        bool is_inner = picture_at(sprite, x - 1, y) && picture_at(sprite, x + 1, y) &&
                        picture_at(sprite, x, y - 1) && picture_at(sprite, x, y + 1);
        paints[i] = is_inner ? sprite->paints[i] : 0;
    }
    return paints;
}

static bool build_volume(StackModel *model, Arena *arena, Error *error)
{
    const Stack *stack = model->stack;
    const Picture *picture = model->pictures;
    bool spins = stack->kind == STACK_SPIN;
    Slices slices = spins ? (Slices){0} : stack->source.plan->facts.slices;
    bool is_strip = !slices.count && model->clip.count == 1;
    SliceWindows cut = {stack->copies + 1, picture->width, picture->height, 0};
    if (!spins &&
        !(is_strip ? cut_strip(stack->count, &cut, error) : cut_frames(model, &cut, error))) {
        return false;
    }
    Order order = stack->order != ORDER_AUTO                     ? stack->order
                  : spins || (slices.count && !slices.lie_flat)  ? ORDER_FRONT_FIRST
                  : is_strip && picture->height > picture->width ? ORDER_TOP_FIRST
                                                                 : ORDER_BOTTOM_FIRST;
    bool flips = order == ORDER_TOP_FIRST || order == ORDER_FRONT_FIRST;
    int across = order <= ORDER_TOP_FIRST ? AXIS_Y : AXIS_Z; /* the slices */
    int down = AXIS_Y + AXIS_Z - across;                     /* a slice's rows */
    Volume *volume = &model->volume;
    *volume = (Volume){{cut.width}, {1, 1, 1}, .plain_axis = across, .strides = {1}};
    volume->counts[across] = cut.count;
    volume->counts[down] = cut.height;
    volume->strides[across] = flips ? -cut.step : cut.step;
    volume->strides[down] = down == AXIS_Y ? -picture->width : picture->width;
    volume->first = (spins && stack->peel ? peel(picture, arena) : picture->paints) +
                    flips * (cut.count - 1) * cut.step +
                    (down == AXIS_Y) * (cut.height - 1) * picture->width;
    volume->sizes[across] = OR_AUTO(stack->spacing, slices.count ? slices.depth / slices.count : 1);
    bool is_set = volume_find_skin(volume, arena);
    model->swept = volume->swept;
    return is_set || FAIL(error, "source: every slice is empty");
}

/* A point of the source's first picture lies halfway through the volume. */
static Point follow_turn(const void *context, int frame, Point point)
{
    const StackModel *model = context;
    const int *counts = model->volume.counts;
    TurnView turn = model->turn;
    turn.yaw += loop_phase(frame, model->stack->frames);
    Vec3 place = model->volume.plain_axis == AXIS_Z
                     ? (Vec3){point.x, counts[AXIS_Y] - point.y, counts[AXIS_Z] / 2.0}
                     : (Vec3){point.x, counts[AXIS_Y] / 2.0, point.y};
    Point seen = turntable_point(&model->volume, turn, place);
    return (Point){round_int(2 * seen.x) / 2.0, round_int(2 * seen.y) / 2.0};
}

static bool add_turn(const StackModel *model, FrameSpec spec, Plan *plan, Error *error)
{
    const Plan *source = model->stack->source.plan;
    if (!source) {
        return plan_add_animation(plan, spec, error);
    }
    Derivation derivation = {source, .bend = follow_turn, .context = model};
    Animation still = {.name = source->frames[model->clip.first].name, model->clip.first, 1};
    if (!derivation_add(&derivation,
                        (DerivedClip){still, spec.name, spec.count, spec.fps, .loops = true},
                        error)) {
        return false;
    }
    for (DerivedFrame *frame = derivation.frames; frame < derivation.frames + spec.count; frame++) {
        frame->width = spec.width;
        frame->height = spec.height;
        frame->affine = affine_move(spec.pivot.x, spec.pivot.y);
    }
    if (!plan_derive(plan, &derivation, error)) {
        return false;
    }
    extras_remove(&plan->extras, "slice_offsets");
    for (Frame *frame = plan->frames; frame < plan->frames + spec.count; frame++) {
        frame->pivot = spec.pivot;
        frame->nine_slice = (Rect){0};
        extras_remove(&frame->extras, "angle");
    }
    return true;
}

static Pose pose_parts(const StackModel *model, double yaw, Arena *arena)
{
    double pitch = model->turn.pitch;
    return pose_rig(&model->rig,
                    (Viewpoint){yaw, pitch, 1, .taller = turntable_stretch(view_new(0, pitch)) - 1},
                    NULL, arena);
}

bool stack_plan_turn(StackModel *model, Plan *plan, Error *error)
{
    const Stack *stack = model->stack;
    if (stack->source.plan ? !build_volume(model, plan->arena, error)
                           : !stack_parts_link(model, plan, error)) {
        return false;
    }
    const Volume *volume = &model->volume;
    TurnView *turn = &model->turn;
    double usual_pitch = stack->kind == STACK_SPIN                            ? 0
                         : stack->source.plan && volume->plain_axis == AXIS_Y ? PITCH_FLAT
                                                                              : PITCH_STANDING;
    double angle = OR_AUTO(stack->angle, 0);
    turn->pitch = OR_AUTO(stack->pitch, usual_pitch) / 360;
    turn->yaw = angle / 360;
    turn->lit = stack->shading;
    turn->glints = stack->kind == STACK_SPIN;
    Rect rect = rect_grown(turntable_frame(model->swept, turn->pitch), model->outline);
    turn->x = -rect.x;
    turn->y = -rect.y;
    FrameSpec spec = {"turn",        rect.width, rect.height, {turn->x, turn->y},
                      stack->frames, stack->fps, true};
    if (!add_turn(model, spec, plan, error)) {
        return false;
    }
    for (int i = 0; i < stack->frames; i++) {
        extras_add_number(plan->arena, &plan->frames[i].extras, "angle",
                          360 * fraction(turn->yaw + loop_phase(i, stack->frames)), UNIT_PLAIN);
    }
    Pose slantwise = pose_parts(model, 1.0 / DIRECTIONS, plan->arena);
    double cost = stack->source.plan ? turntable_cost(volume, turn->pitch) : pose_cost(&slantwise);
    return plan_check_work(stack->frames * cost, "frames or spacing", error);
}

void stack_draw_turn(const StackModel *model, int frame, const Canvas *canvas,
                     const Workspace *work)
{
    TurnView turn = model->turn;
    turn.yaw += loop_phase(frame, model->stack->frames);
    if (!model->stack->source.plan) {
        PoseStyle style = {model->outline ? OUTLINE_DARK : OUTLINE_NONE,
                           turn.lit * LINE_DEPTH,
                           turn.lit * SHADOW_REACH,
                           .output = turntable_depths(model->swept, turn.pitch, model->output),
                           turn.x,
                           turn.y};
        Pose pose = pose_parts(model, turn.yaw, work->scratch);
        pose_render(&pose, &style, canvas, work->scratch);
        return;
    }
    Surface surface = surface_new(canvas_rect(canvas), NULL, work->scratch);
    turntable_draw(&model->volume, turn, &surface, work->pool);
    if (model->outline) {
        surface_outline(&surface, (LineStyle){0}, work->scratch);
    }
    surface_draw(&surface, &model->output, canvas, 0, 0);
}
