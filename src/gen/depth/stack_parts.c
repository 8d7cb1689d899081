/* The `parts` of a stack: a short list of solids, which is drawn as a rig. */
#include "gen/depth/stack.h"

enum {
    STACK_REACH_MAX = 128, /* pixels */
    COURSE = 3,            /* the height of a plank, and the width of a patch */
    BRICK_COURSE = 4
};

enum {
    SHAPE_BOX,
    SHAPE_BALL,
    SHAPE_COLUMN,
    SHAPE_WHEEL
};

static const char *const shape_names[] = {"box", "ball", "column", "wheel", NULL};
static const char *const mirror_names[] = {"none", "x", "z", "both", NULL};
static const char *const pattern_names[] = {"plain", "planks", "bricks", "patches", NULL};

static const Param params[] = {
    {PARAM_CHOICE(StackPart, shape, shape_names), .fallback = "box",
     .help = "A column stands upright, and a wheel's axle runs along z."},
    {PARAM_VECTOR(StackPart, position, -STACK_REACH_MAX, STACK_REACH_MAX), .fallback = "[0, 0, 0]",
     .help = "The middle of its base, in pixels from the foot of the axis: x is right, y up and z "
             "toward the viewer."},
    {PARAM_VECTOR(StackPart, size, 1, STACK_REACH_MAX), .fallback = "[8, 8, 8]",
     .help = "Pixels along x, y and z."},
    {PARAM_VECTOR(StackPart, taper, -1, 1), .fallback = "[0, 0]",
     .help = "The share of its size along x and z that it loses at the top, or at the base if "
             "negative. [0, 1] makes a roof."},
    {PARAM_CHOICE(StackPart, mirror, mirror_names), .fallback = "none",
     .help = "Repeats it on the other side, along these axes."},
    {PARAM_CHOICE(StackPart, action, part_action_names), .fallback = "add",
     .help = "Adds to the parts before it, only colours them, or cuts them away."},
    {PARAM_RAMP(StackPart, ramp), .fallback = "wood", .help = "Its colours."},
    {PARAM_INT(StackPart, shade, 0, RAMP_STEPS_MAX - 1), .fallback = "auto",
     .help = "The colour of its top, from 0, the ramp's darkest; auto is just above the middle."},
    {PARAM_CHOICE(StackPart, pattern, pattern_names), .fallback = "plain",
     .help = "Marks in the next darker colour. Bricks and patches follow the seed."},
    {0},
};

const Param stack_part_item = {ITEM_OBJECT(StackPart, params)};

static double tapered(double taper, double up)
{
    return 1 - fabs(taper) * (taper > 0 ? up : 1 - up);
}

/* What is round and tapers is a profile that narrows as far as both sides do, and the part's taper
 * takes the rest. */
static void set_profile(Part *part, const StackPart *given, Arena *arena)
{
    double both = given->taper[0] * given->taper[1] > 0 && given->shape != SHAPE_WHEEL
                      ? given->taper[fabs(given->taper[1]) < fabs(given->taper[0])]
                      : 0;
    int count = given->shape == SHAPE_BALL ? WIDTHS_MAX : 2;
    double *widths = ARENA_ARRAY(arena, double, count);
    for (int i = 0; i < count; i++) {
        double up = (double)i / (count - 1);
        widths[i] =
            tapered(both, up) * (given->shape == SHAPE_BALL ? half_chord(1, 2 * up - 1) : 1);
    }
    part->profile.items = widths;
    part->profile.count = count;
}

static Part part_of(const StackPart *given, int top_steps, bool lit, Arena *arena)
{
    static const PartPattern patterns[] = {PATTERN_PLAIN, PATTERN_PLANKS, PATTERN_BRICKS,
                                           PATTERN_PATCHES};
    const double *at = given->position;
    int shade = OR_AUTO(given->shade, ramp_steps(given->ramp) / 2);
    bool is_ball = given->shape == SHAPE_BALL && given->taper[0] == 0 && given->taper[1] == 0;
    double run =
        max_real(fabs(given->taper[0]) * given->size[0], fabs(given->taper[1]) * given->size[2]) /
        2;
    bool adds = given->action == PART_ADDS;
    bool cuts = given->action == PART_CUTS;
    Part part = {.shape = is_ball                     ? PART_SPHEROID
                          : given->shape == SHAPE_BOX ? PART_BOX
                                                      : PART_CYLINDER,
                 .parent = "none",
                 .to = "none",
                 .visible = true,
                 .outline = true,
                 .below_size = AUTO,
                 .scale = 1,
                 .widest = 0.5,
                 .sides = AUTO,
                 .pair = given->mirror & 1,
                 .repeat = {given->mirror & 2 && at[2] != 0 ? 2 : 1, .spacing = {0, 0, -2 * at[2]}},
                 .position = {at[0], at[1] + given->size[1] / 2, at[2]},
                 .size = {given->size[0], given->size[1], given->size[2]},
                 .taper = {given->taper[0], given->taper[1]},
                 .axis = given->shape == SHAPE_WHEEL ? 2 : 1,
                 .action = given->action,
                 .ramp = cuts ? RAMP_NONE : given->ramp,
                 .shade = cuts ? AUTO : max_int(0, shade - top_steps),
                 .tones = !adds               ? AUTO
                          : !lit              ? 1
                          : shade < top_steps ? 2
                                              : 3,
                 .pattern = cuts ? PATTERN_PLAIN : patterns[given->pattern],
                 .pattern_size =
                     (patterns[given->pattern] == PATTERN_BRICKS ? BRICK_COURSE : COURSE) *
                     length_of(1, run / given->size[1])};
    set_profile(&part, given, arena);
    return part;
}

/* The list in the rig's language, with cuts that leave what lies from the ground up to `top`. */
static Parts translate(const Stack *stack, double top, Arena *arena)
{
    bool lies = stack->order <= ORDER_TOP_FIRST;
    bool flips = stack->order == ORDER_TOP_FIRST || stack->order == ORDER_FRONT_FIRST;
    int count = stack->parts.count + 2;
    Part *parts = ARENA_ARRAY(arena, Part, count);
    const char **keys = ARENA_ARRAY(arena, const char *, count + 1);
    Rect below = {0}; /* seen from above, around the parts that reach past either end */
    Rect above = {0};
    for (int i = 0; i < count; i++) {
        Rect *rest = i == count - 1 ? &above : &below;
        StackPart given = {.position = {0, rest == &above ? top : -REACH_MAX, 0},
                           .size = {rest->width, REACH_MAX, rest->height},
                           .action = PART_CUTS};
        if (i < stack->parts.count) {
            given = stack->parts.items[i];
            int x = ceil_int(fabs(given.position[0]) + given.size[0] / 2) + 1;
            int z = ceil_int(fabs(given.position[2]) + given.size[2] / 2) + 1;
            Rect reach = {-x, -z, 2 * x, 2 * z};
            bool adds = given.action == PART_ADDS;
            below = adds && given.position[1] < 0 ? rect_union(below, reach) : below;
            above =
                adds && given.position[1] + given.size[1] > top ? rect_union(above, reach) : above;
        }
        given.position[1] = OR_AUTO(stack->spacing, 1) *
                            (flips ? top - given.position[1] - given.size[1] : given.position[1]);
        given.size[1] *= OR_AUTO(stack->spacing, 1);
        given.taper[0] *= flips ? -1 : 1;
        given.taper[1] *= flips ? -1 : 1;
        parts[i] = part_of(&given, stack->shading && lies, stack->shading, arena);
        parts[i].visible = given.size[0] > 0;
        keys[i] = string_printf(arena, "%d", i);
    }
    return (Parts){.items = parts, .count = count, .keys = keys};
}

/* From its plan and its elevation, since cuts and curves decide it. */
static bool measure(const Rig *rig, Swept *swept, Arena *arena, Error *error)
{
    Pose plan = pose_rig(rig, (Viewpoint){.pitch = 0.25, .zoom = 1}, NULL, arena);
    Pose front = pose_rig(rig, (Viewpoint){.zoom = 1}, NULL, arena);
    if (!plan_check_work(pose_cost(&plan) + pose_cost(&front), "parts or spacing", error)) {
        return false;
    }
    Rect side = pose_bounds(&front, (Rect){0}, arena);
    *swept = (Swept){pose_radius(&plan, arena), -side.y - side.height, -side.y};
    return side.height || FAIL(error, "parts: none of them adds anything above the ground");
}

bool stack_parts_link(StackModel *model, const Plan *plan, Error *error)
{
    const Stack *stack = model->stack;
    Rig *rig = &model->rig;
    double top = 0;
    double length = 0;
    for (int i = 0; i < stack->parts.count; i++) {
        const StackPart *part = &stack->parts.items[i];
        if (part->shade >= ramp_steps(part->ramp)) {
            return FAIL(error, "parts.%d.shade: the last step of %s is %d", i,
                        plan->scheme->names[part->ramp], ramp_steps(part->ramp) - 1);
        }
        if (part->action == PART_ADDS) {
            top = max_real(top, ceil(part->position[1] + part->size[1] - 0.5));
            length = max_real(length, ceil(fabs(part->position[2]) + part->size[2] / 2));
        }
    }
    if (stack->count > top) {
        return FAIL(error, "count: there are only %g slices", top);
    }
    top = OR_AUTO(stack->count, top);
    *rig = (Rig){translate(stack, top, plan->arena), .usual_ramp = RAMP_LINE, .seed = plan->seed,
                 .scheme = plan->scheme};
    if (stack->order > ORDER_TOP_FIRST) {
        rig->root = (Part){.position = {0, length, -top * OR_AUTO(stack->spacing, 1) / 2},
                           .rotation = {90, 0, 0}};
    }
    return rig_link(rig, plan->arena, error) && measure(rig, &model->swept, plan->arena, error);
}
