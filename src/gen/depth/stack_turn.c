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

static bool build_volume(StackModel *model, Arena *arena, Error *error)
{
    const Stack *stack = model->stack;
    const Plan *source = stack->source.plan;
    Volume *volume = &model->volume;
    Slices slices = stack->kind == STACK_SLICES ? source->facts.slices : (Slices){0};
    Order usual_order = !slices.count     ? ORDER_AUTO
                        : slices.lie_flat ? ORDER_BOTTOM_FIRST
                                          : ORDER_FRONT_FIRST;
    SlicePile pile = {model->pictures, model->picture_count,
                      !slices.count && model->picture_count == 1, stack->count,
                      stack->order == ORDER_AUTO ? usual_order : stack->order};
    if (stack->kind == STACK_SPIN) {
        *volume = pile_copies(model->pictures, stack->copies, stack->peel, arena);
    } else if (!pile_up(pile, volume, arena, error)) {
        return false;
    }
    double usual_spacing = slices.count ? slices.depth / slices.count : 1;
    volume->sizes[volume->plain_axis] = OR_AUTO(stack->spacing, usual_spacing);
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
    Animation still = {.name = source->frames[model->first_frame].name, model->first_frame, 1};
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
