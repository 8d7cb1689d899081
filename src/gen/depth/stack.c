#include "gen/depth/stack.h"

#include "base/words.h"
#include "gen/generator.h"
#include "sheet/clip.h"
#include "sheet/derive.h"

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
    THICKNESS_ANGLE = 60, /* degrees */
};

static bool import_pictures(StackModel *model, Plan *plan, Error *error)
{
    const Stack *stack = model->stack;
    const Plan *source = stack->source.plan;
    if (!clip_find(source, stack->animation, &model->clip, error)) {
        return FAIL_IN(error, "animation");
    }
    if (word_equal(stack->animation, "auto") &&
        (stack->kind == STACK_THICKNESS || !source->animation_count)) {
        model->clip = (Animation){.count = source->frame_count};
    }
    bool spins = stack->kind == STACK_SPIN;
    model->clip.count = spins ? 1 : model->clip.count;
    Paints *paints = paints_new(plan, NULL);
    model->pictures =
        paints_import(paints, source, model->clip, COPY_COST * (spins ? SLICE_MAX : 1), error);
    model->output.swatches = paints->swatches;
    return model->pictures != NULL;
}

/* The frame of a thick sprite, from the top left of the sprite's own. */
static Rect thick_frame(const StackModel *model, int frame)
{
    const Picture *sprite = &model->pictures[frame];
    return rect_grown(extrusion_bounds(model->extrusion, sprite->width, sprite->height),
                      model->outline);
}

static bool plan_thickness(StackModel *model, Plan *plan, Error *error)
{
    const Stack *stack = model->stack;
    double length = OR_AUTO(stack->length, stack->copies);
    model->extrusion =
        extrusion_new(OR_AUTO(stack->angle, THICKNESS_ANGLE), length, stack->copies + 1, false);
    model->output.greys_per_depth = COPY_DEPTH_STEP;
    Derivation derivation = {.source = stack->source.plan};
    if (!derivation_add_range(&derivation, model->clip, error)) {
        return false;
    }
    for (int i = 0; i < model->clip.count; i++) {
        Rect rect = thick_frame(model, i);
        derivation.frames[i].width = rect.width;
        derivation.frames[i].height = rect.height;
        derivation.frames[i].affine = affine_move(-rect.x, -rect.y);
    }
    return plan_derive(plan, &derivation, error) &&
           plan_check_work((double)plan->pixels * (COPY_COST + length), "length", error);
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
    return (!stack->source.plan || import_pictures(model, plan, error)) &&
           (stack->kind == STACK_THICKNESS ? plan_thickness : stack_plan_turn)(model, plan, error);
}

static void draw(const void *context, int frame, const Canvas *canvas, const Workspace *work)
{
    const StackModel *model = context;
    const Stack *stack = model->stack;
    if (stack->kind != STACK_THICKNESS) {
        stack_draw_turn(model, frame, canvas, work);
        return;
    }
    Solid solid = solid_of_sprite(&model->pictures[frame], stack->copies, work->scratch);
    if (stack->peel) {
        solid_calm_rim(&solid, true);
    }
    Shell shell = solid_shell(&solid, false, stack->shading, work->scratch);
    Rect box = thick_frame(model, frame);
    Surface surface = surface_new(box, NULL, work->scratch);
    SlicePlace places[SLICE_MAX];
    extrusion_places(model->extrusion, places);
    shell_sweep(&surface, &shell, places, 0);
    if (model->outline) {
        surface_outline(&surface, (LineStyle){0}, work->scratch);
    }
    /* A sprite that is peeled has an outline of its own, which must not be doubled. */
    for (int i = 0; stack->peel && i < rect_area(box); i++) {
        int x = box.x + i % box.width, y = box.y + i / box.width;
        if (!surface_at(&surface, x, y)->depth && !picture_at(&model->pictures[frame], x, y)) {
            *surface_at(&surface, x, y) = NO_FRAGMENT;
        }
    }
    surface_draw(&surface, &model->output, canvas, -box.x, -box.y);
}

const Generator stack_generator = {
    .name = "stack",
    .summary = "A pile of slices turned to any angle, or a flat sprite given thickness.",
    .details = "Slices and spins give one looping animation, `turn`. Each frame has its `angle` in "
               "degrees, and its pivot is at the foot of the axis. No angle has holes. Depth is a "
               "grey from 0, the nearest that the model comes as it turns, to 255.\n\n"
               "Without a `source` it turns `parts`. To `count`, `order` and `spacing`, those are "
               "slices a pixel thick. A pixel belongs to a part if its middle does, so give a "
               "centred part even sizes. `model` has more shapes, and can move.\n\n"
               "Thickness keeps the source's frames, animations and pivots, and the sprite itself "
               "is untouched. Its depth is a grey that grows by 32 with each copy.",
    .example = "{\"generator\": \"stack\", \"kind\": \"thickness\", \"source\": \"character\",\n"
               " \"animation\": \"walk_east\", \"length\": 4, \"peel\": true}",
    .params = params,
    .values_size = sizeof(Stack),
    .choose_ramps = choose_ramps,
    .makes_data = makes_data,
    .plan = plan_stack,
    .draw = draw,
};
