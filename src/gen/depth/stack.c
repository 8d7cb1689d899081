#include "base/words.h"
#include "gen/depth/stack_parts.h"
#include "gen/depth/turntable.h"
#include "gen/generator.h"
#include "sheet/clip.h"
#include "sheet/derive.h"

typedef enum {
    STACK_SLICES,
    STACK_THICKNESS,
    STACK_SPIN
} StackKind;

typedef struct {
    Source source;
    StackKind kind;
    StackParts parts;
    const char *animation;
    int count;
    Order order;
    double spacing;
    int copies;
    bool peel;
    int frames;
    double fps;
    double angle, length, pitch;
    Showing output;
    bool shading;
    int outline;
    GreenAxis green;
} Stack;

static const char *const kind_names[] = {"slices", "thickness", "spin", NULL};
static const char *const order_names[] = {"auto",        "bottom_first", "top_first",
                                          "front_first", "back_first",   NULL};

static const Param params[] = {
    {PARAM_SOURCE(Stack, source), .fallback = "none",
     .help = "Your own slices, as one strip or as frames, in place of `parts`; or a sprite."},
    {PARAM_CHOICE(Stack, kind, kind_names), .fallback = "slices",
     .help = "Turns a pile of slices; gives each frame of a sprite thickness; or turns a thick "
             "sprite like a coin."},
    {PARAM_LIST(Stack, parts, &stack_part_item, 1, 256), .borrowed = true, .when = "source=none",
     .help = "A model to turn, built in this order. Whatever lies below "
             "the ground is left out."},
    {PARAM_TEXT(Stack, animation), .fallback = "auto",
     .help = "The source's animation or still to use. Auto is all its frames for thickness, and "
             "otherwise "
             "its first animation. A spin takes the first frame."},
    {PARAM_INT(Stack, count, 1, 1024), .fallback = "auto", .when = "kind=slices",
     .help = "Slices in a strip, which runs along the picture's longer side, or frames to take as "
             "slices. Auto cuts squares, or takes all."},
    {PARAM_CHOICE(Stack, order, order_names), .fallback = "auto", .when = "kind=slices",
     .help = "Which slice comes first, and so whether they lie flat or stand. Auto has the lowest "
             "at the left or the bottom of a strip, and the front first for those of `extrude`."},
    {PARAM_REAL(Stack, spacing, 0.25, 32), .fallback = "auto", .when = "kind=slices|spin",
     .help = "Thickness of a slice in pixels. Auto is 1, but makes a tile of `extrude` a cube."},
    {PARAM_INT(Stack, copies, 1, SLICE_MAX - 1), .fallback = "7", .when = "kind=thickness|spin",
     .help = "Copies of the sprite behind it."},
    {PARAM_BOOL(Stack, peel), .fallback = "false", .when = "kind=thickness|spin",
     .help = "Gives the sides the colours just inside the sprite's edge, not its outline's. A spin "
             "loses that outline and is given a new one."},
    {PARAM_INT(Stack, frames, 1, 4096), .fallback = "16", .when = "kind=slices|spin",
     .help = "Angles in one full turn, anticlockwise as seen from above."},
    {PARAM_FPS(Stack), .fallback = "12", .when = "kind=slices|spin"},
    {PARAM_REAL(Stack, angle, -360, 360), .fallback = "auto",
     .help = "In degrees: how far the first frame is turned, 0 for auto; or the way that thickness "
             "recedes, where 0 is right, 90 is up and auto is 60."},
    {PARAM_REAL(Stack, length, 0, 128), .fallback = "auto", .when = "kind=thickness",
     .help = "Pixels from the sprite to its last copy; auto is one for each copy."},
    {PARAM_REAL(Stack, pitch, 0, 90), .fallback = "auto", .when = "kind=slices|spin",
     .help =
         "Degrees that the camera looks down. Auto is 45 for a source's flat slices, which draws "
         "each whole and a pixel above the last; 30 for standing ones and `parts`; and 0 for a "
         "spin."},
    {PARAM_CHOICE(Stack, output, SHOWING_NAMES), .fallback = "baked",
     .help = "The picture, or its depth or normals, in register with it."},
    {PARAM_BOOL(Stack, shading), .fallback = "true", .when = "output=baked",
     .help = "Shades each side by the way it faces the light. A spin glints, and `parts` also "
             "shade one another."},
    {PARAM_SWITCH(Stack, outline), .fallback = "auto",
     .help = "A dark line around each frame. Auto is true for slices, and with `peel`."},
    {PARAM_GREEN(Stack), .when = "output=normal"},
    {0},
};

enum {
    COPY_DEPTH_STEP = 32, /* grey levels */
    COPY_COST = 40,       /* steps of work for a pixel of a sprite */
    THICKNESS_ANGLE = 60, /* degrees, like these two */
    PITCH_FLAT = 45,
    PITCH_STANDING = 30,
    LINE_DEPTH = 4, /* pixels between two parts that a line sets apart */
    SHADOW_REACH = 2,
};

typedef struct {
    const Stack *stack;
    Paints *paints;
    SurfaceOutput output;
    bool outline;
    Picture *pictures;
    int picture_count;
    Extrusion extrusion;
    Volume volume;
    Rig rig; /* of the parts, in place of a volume */
    Swept swept;
    TurnView turn;   /* of the first frame */
    int first_frame; /* of the source's that are used */
} StackModel;

static bool import_pictures(StackModel *model, Animation range, Error *error)
{
    const Plan *source = model->stack->source.plan;
    model->pictures = ARENA_ARRAY(model->paints->plan->arena, Picture, range.count);
    model->picture_count = range.count;
    model->first_frame = range.first;
    for (int i = 0; i < range.count; i++) {
        if (!paints_import(model->paints, source, range.first + i, &model->pictures[i], error)) {
            return FAIL_IN(error, "source");
        }
    }
    return true;
}

static bool choose_frames(const Stack *stack, Animation *range, Error *error)
{
    const Plan *source = stack->source.plan;
    if (!import_check_colors(source, "source", error)) {
        return false;
    }
    bool is_named = !word_equal(stack->animation, "auto");
    if (!clip_find(source, stack->animation, range, error)) {
        return FAIL_IN(error, "animation");
    }
    if (!is_named && (stack->kind == STACK_THICKNESS || !source->animation_count)) {
        *range = (Animation){.count = source->frame_count};
    }
    range->count = stack->kind == STACK_SPIN ? 1 : range->count;
    return true;
}

static bool plan_thickness(StackModel *model, Plan *plan, Error *error)
{
    const Stack *stack = model->stack;
    const Plan *source = stack->source.plan;
    Animation range;
    if (!choose_frames(stack, &range, error)) {
        return false;
    }
    double length = OR_AUTO(stack->length, stack->copies);
    model->extrusion =
        extrusion_new(OR_AUTO(stack->angle, THICKNESS_ANGLE), length, stack->copies + 1, false);
    model->output.greys_per_depth = COPY_DEPTH_STEP;
    Derivation derivation = {.source = source};
    if (!derivation_add_range(&derivation, range, error)) {
        return false;
    }
    for (DerivedFrame *frame = derivation.frames; frame < derivation.frames + range.count;
         frame++) {
        Rect rect = rect_grown(extrusion_bounds(model->extrusion, frame->width, frame->height),
                               model->outline);
        frame->width = rect.width;
        frame->height = rect.height;
        frame->affine = affine_move(-rect.x, -rect.y);
    }
    return plan_derive(plan, &derivation, error) &&
           plan_check_work((double)plan->pixels * (COPY_COST + length), "length", error) &&
           import_pictures(model, range, error);
}

static bool take_slices(StackModel *model, Error *error)
{
    const Stack *stack = model->stack;
    const Plan *source = stack->source.plan;
    Animation range;
    if (!choose_frames(stack, &range, error)) {
        return false;
    }
    const Frame *first = &source->frames[range.first];
    return plan_check_work((double)first->width * first->height * range.count * COPY_COST *
                               (stack->kind == STACK_SPIN ? SLICE_MAX : 1),
                           "the size of source", error) &&
           import_pictures(model, range, error);
}

static bool build_volume(StackModel *model, Arena *arena, Error *error)
{
    const Stack *stack = model->stack;
    const Plan *source = stack->source.plan;
    Volume *volume = &model->volume;
    Slices slices = stack->kind == STACK_SLICES ? source->facts.slices : (Slices){0};
    Order usual_order = !slices.count     ? ORDER_AUTO
                        : slices.lie_flat ? ORDER_BOTTOM_FIRST
                                          : ORDER_FRONT_FIRST;
    Pile pile = {model->pictures, model->picture_count, !slices.count && model->picture_count == 1,
                 stack->count, stack->order == ORDER_AUTO ? usual_order : stack->order};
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

static bool plan_turn(StackModel *model, Plan *plan, Error *error)
{
    const Stack *stack = model->stack;
    Slicing slicing = {stack->parts, stack->count, stack->order, OR_AUTO(stack->spacing, 1),
                       stack->shading};
    if (stack->source.plan ? !take_slices(model, error) || !build_volume(model, plan->arena, error)
                           : !stack_parts_link(slicing, plan, &model->rig, &model->swept, error)) {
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

static RampSet choose_ramps(const void *values)
{
    const Stack *stack = values;
    RampSet ramps = RAMP_BIT(RAMP_LINE);
    for (int i = 0; i < stack->parts.count; i++) {
        ramps |= RAMP_BIT(stack->parts.items[i].ramp);
    }
    return ramps;
}

static bool makes_data(const void *values)
{
    return ((const Stack *)values)->output != SHOW_COLOR;
}

static bool plan_stack(const void *values, Plan *plan, Error *error)
{
    const Stack *stack = values;
    StackModel *model = ARENA_NEW(plan->arena, StackModel);
    model->stack = stack;
    model->paints = paints_new(plan, NULL);
    model->output = (SurfaceOutput){stack->output, NULL, 1, 0, stack->green};
    model->outline = OR_AUTO(stack->outline, stack->kind == STACK_SLICES || stack->peel);
    plan->model = model;
    plan->facts.normals = (Normals){stack->output == SHOW_NORMAL, stack->green};
    if (!stack->source.plan && stack->kind != STACK_SLICES) {
        return FAIL(error, "source: a `kind` of %s needs a sprite", kind_names[stack->kind]);
    }
    if (!stack->source.plan && !word_equal(stack->animation, "auto")) {
        return FAIL(error, "animation: this picks from a `source`, and there is none");
    }
    return (stack->kind == STACK_THICKNESS ? plan_thickness : plan_turn)(model, plan, error);
}

static void draw_thick(const StackModel *model, const Picture *sprite, const Surface *surface,
                       Arena *scratch)
{
    Solid solid = solid_of_sprite(sprite, model->stack->copies, model->stack->peel, scratch);
    Shell shell = solid_shell(&solid, false, model->stack->shading, scratch);
    Rect rect =
        rect_grown(extrusion_bounds(model->extrusion, solid.width, solid.height), model->outline);
    SlicePlace places[SLICE_MAX];
    extrusion_places(model->extrusion, -rect.x, -rect.y, places);
    shell_sweep(surface, &shell, places, 0, 0);
    if (model->outline) {
        surface_outline(surface, (LineStyle){0}, scratch);
    }
    /* A sprite that is peeled has an outline of its own, which must not be doubled. */
    for (int y = 0; model->stack->peel && y < rect.height; y++) {
        for (int x = 0; x < rect.width; x++) {
            if (!surface_at(surface, x, y)->depth && !picture_at(sprite, x + rect.x, y + rect.y)) {
                *surface_at(surface, x, y) = NO_FRAGMENT;
            }
        }
    }
}

static void draw_parts(const StackModel *model, int frame, const Canvas *canvas, Arena *scratch)
{
    bool lit = model->stack->shading;
    TurnView turn = model->turn;
    PoseStyle style = {model->outline ? OUTLINE_DARK : OUTLINE_NONE,
                       lit * LINE_DEPTH,
                       lit * SHADOW_REACH,
                       .output = turntable_depths(model->swept, turn.pitch, model->output),
                       turn.x,
                       turn.y};
    Pose pose = pose_parts(model, turn.yaw + loop_phase(frame, model->stack->frames), scratch);
    pose_render(&pose, &style, canvas, scratch);
}

static void draw(const void *context, int frame, const Canvas *canvas, const Workspace *work)
{
    const StackModel *model = context;
    if (!model->stack->source.plan) {
        draw_parts(model, frame, canvas, work->scratch);
        return;
    }
    Surface surface = surface_new((Rect){0, 0, canvas->width, canvas->height}, NULL, work->scratch);
    if (model->stack->kind == STACK_THICKNESS) {
        draw_thick(model, &model->pictures[frame], &surface, work->scratch);
    } else {
        TurnView turn = model->turn;
        turn.yaw += loop_phase(frame, model->stack->frames);
        turntable_draw(&model->volume, turn, &surface, work->pool);
        if (model->outline) {
            surface_outline(&surface, (LineStyle){0}, work->scratch);
        }
    }
    SurfaceOutput output = model->output;
    output.swatches = model->paints->swatches;
    surface_draw(&surface, &output, canvas, 0, 0);
}

const Generator stack_generator = {
    .name = "stack",
    .summary = "A pile of slices turned to any angle, or a flat sprite given thickness.",
    .details = "Slices and spins give one looping animation, `turn`. Each frame has its `angle` in "
               "degrees and its pivot at the foot of the axis, and no angle has holes. Depth is a "
               "grey from 0, the nearest that the model comes as it turns, to 255.\n\n"
               "Without a `source` it turns `parts`, which `count`, `order` and `spacing` treat as "
               "slices a pixel thick. "
               "A pixel belongs to a part if its middle does, so give a centred part even sizes. "
               "`model` has more shapes, and moves.\n\n"
               "Thickness keeps the source's frames, animations and pivots, and the sprite itself "
               "is untouched. Its depth is a grey of 32 for each copy.",
    .example = "{\"generator\": \"stack\", \"kind\": \"thickness\", \"source\": \"character\",\n"
               " \"animation\": \"walk_east\", \"length\": 4, \"peel\": true}",
    .params = params,
    .values_size = sizeof(Stack),
    .choose_ramps = choose_ramps,
    .makes_data = makes_data,
    .plan = plan_stack,
    .draw = draw,
};
