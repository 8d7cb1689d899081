#include "gen/depth/extrude.h"
#include "gen/depth/maquette.h"
#include "gen/depth/volume.h"
#include "gen/generator.h"

typedef enum {
    STACK_SLICES,
    STACK_THICKNESS,
    STACK_SPIN
} StackKind;

typedef enum {
    ORDER_AUTO,
    ORDER_BOTTOM_FIRST,
    ORDER_TOP_FIRST,
    ORDER_FRONT_FIRST,
    ORDER_BACK_FIRST
} Order;

typedef struct {
    Source source;
    StackKind kind;
    PartList parts;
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
static const char *const output_names[] = {"baked", "depth", "normal", NULL};

static const Param params[] = {
    {PARAM_SOURCE(Stack, source), .fallback = "none",
     .help = "Your own slices, as one strip or as frames, in place of `parts`; or a sprite."},
    {PARAM_CHOICE(Stack, kind, kind_names), .fallback = "slices",
     .help = "Turns a pile of slices; gives each frame of a sprite thickness; or turns a thick "
             "sprite like a coin."},
    {PARAM_LIST(Stack, parts, &maquette_part, 1, 256), .borrowed = true,
     .help = "A model to slice when there is no `source`, built in this order. Whatever lies below "
             "the ground is left out."},
    {PARAM_TEXT(Stack, animation), .fallback = "auto",
     .help = "The source's animation to use. Auto is all its frames for thickness, and otherwise "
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
     .help = "Gives the sides the colours just inside the sprite's edge, not its outline's."},
    {PARAM_INT(Stack, frames, 1, 4096), .fallback = "16", .when = "kind=slices|spin",
     .help = "Angles in one full turn, anticlockwise as seen from above."},
    {PARAM_FPS(Stack), .fallback = "12", .when = "kind=slices|spin"},
    {PARAM_REAL(Stack, angle, -360, 360), .fallback = "auto",
     .help = "In degrees: how far the first frame is turned, 0 for auto; or the way that thickness "
             "recedes, where 0 is right, 90 is up and auto is 60."},
    {PARAM_REAL(Stack, length, 0, 128), .fallback = "auto", .when = "kind=thickness",
     .help = "Pixels from the sprite to its last copy; auto is one for each copy."},
    {PARAM_REAL(Stack, pitch, 0, 90), .fallback = "auto", .when = "kind=slices|spin",
     .help = "Degrees that the camera looks down. Auto is 45 for flat slices, which draws each "
             "whole and a pixel above the last; 30 for standing ones; and 0 for a spin."},
    {PARAM_CHOICE(Stack, output, output_names), .fallback = "baked",
     .help = "The picture, or its depth or normals, in register with it."},
    {PARAM_BOOL(Stack, shading), .fallback = "true", .when = "output=baked",
     .help = "Shades each side by the way it faces the light."},
    {PARAM_SWITCH(Stack, outline), .fallback = "auto",
     .help =
         "A dark line around each frame. Auto is true for slices, and for thickness with `peel`."},
    {PARAM_GREEN(Stack), .when = "output=normal"},
    {0},
};

enum {
    COPY_DEPTH_STEP = 32, /* grey levels */
    RAY_COST = 4,         /* steps of work for a voxel that a ray crosses */
    COPY_COST = 40,       /* and for a pixel of a sprite */
};

typedef struct {
    const Stack *stack;
    Paints *paints;
    Finish finish;
    bool outline;
    Picture *pictures;
    int picture_count;
    Extrusion extrusion;
    Volume volume;
    Sight sight; /* of the first frame */
} Model;

static bool import_pictures(Model *model, Animation range, Error *error)
{
    const Plan *source = model->stack->source.plan;
    model->pictures = ARENA_ARRAY(model->paints->plan->arena, Picture, range.count);
    model->picture_count = range.count;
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
    int position = 0;
    if (is_named && !plan_find_animation(source, stack->animation, &position, error)) {
        return FAIL_IN(error, "animation");
    }
    bool takes_all = !is_named && (stack->kind == STACK_THICKNESS || !source->animation_count);
    *range = takes_all ? (Animation){.count = source->frame_count} : source->animations[position];
    range->count = stack->kind == STACK_SPIN ? 1 : range->count;
    return true;
}

static Rect outlined(const Model *model, Rect rect)
{
    int line = model->outline;
    return (Rect){rect.x - line, rect.y - line, rect.width + 2 * line, rect.height + 2 * line};
}

static bool plan_thickness(Model *model, Plan *plan, Error *error)
{
    const Stack *stack = model->stack;
    const Plan *source = stack->source.plan;
    Animation range;
    if (!choose_frames(stack, &range, error)) {
        return false;
    }
    double length = stack->length == AUTO ? stack->copies : stack->length;
    model->extrusion =
        extrusion_new(stack->angle == AUTO ? 60 : stack->angle, length, stack->copies + 1, false);
    model->finish.depth_step = COPY_DEPTH_STEP;
    for (int i = 0; i < source->animation_count; i++) {
        Animation animation = source->animations[i];
        animation.first -= range.first;
        if (animation.first >= 0 && animation.first < range.count) {
            *ARENA_PUSH(plan->arena, plan->animations, plan->animation_count) = animation;
        }
    }
    for (int i = 0; i < range.count; i++) {
        const Frame *flat = &source->frames[range.first + i];
        Rect rect = outlined(model, extrusion_bounds(model->extrusion, flat->width, flat->height));
        Frame frame = {.name = flat->name,
                       .width = rect.width,
                       .height = rect.height,
                       .duration = flat->duration,
                       .pivot = {flat->pivot.x - rect.x, flat->pivot.y - rect.y}};
        if (!plan_add_frame(plan, frame, error)) {
            return false;
        }
    }
    return plan_check_work((double)plan->pixels * (COPY_COST + length), "length", error) &&
           import_pictures(model, range, error);
}

/* Slices of one size, each a window on a picture. */
typedef struct {
    int count, width, height;
    int step_x, step_y; /* from one to the next in a strip; both 0 for frames */
} Pile;

static bool find_pile(const Model *model, Pile *pile, Error *error)
{
    const Picture *first = &model->pictures[0];
    int count = model->stack->count;
    *pile = (Pile){model->picture_count, first->width, first->height, 0, 0};
    for (int i = 1; i < pile->count; i++) {
        if (model->pictures[i].width != pile->width || model->pictures[i].height != pile->height) {
            return FAIL(error, "source: its frames differ in size, so they are no slices");
        }
    }
    if (pile->count > 1 || !model->stack->source.plan) {
        pile->count = count == AUTO ? pile->count : count;
        return pile->count <= model->picture_count ||
               FAIL(error, "count: there are only %d slices", model->picture_count);
    }
    bool is_tall = first->height > first->width;
    int *length = is_tall ? &pile->height : &pile->width;
    int breadth = is_tall ? first->width : first->height;
    if (*length % (count == AUTO ? breadth : count) != 0) {
        return FAIL(error, "count: a strip of %d by %d does not divide into %s slices",
                    first->width, first->height, count == AUTO ? "square" : "that many");
    }
    pile->count = count == AUTO ? *length / breadth : count;
    *length /= pile->count;
    *(is_tall ? &pile->step_y : &pile->step_x) = *length;
    return true;
}

static void make_room(Volume *volume, int width, int height, int depth, Arena *arena)
{
    *volume = (Volume){.counts = {width, height, depth},
                       .sizes = {1, 1, 1},
                       .origin = {width / 2, 0, depth / 2.0},
                       .paints = ARENA_ARRAY(arena, Paint, width * height * depth)};
}

static bool pile_up(Model *model, Arena *arena, Error *error)
{
    const Stack *stack = model->stack;
    Pile pile;
    if (!find_pile(model, &pile, error)) {
        return false;
    }
    bool is_tile = stack->source.plan && extrude_is_sliced(stack->source.plan);
    Order order = stack->order != ORDER_AUTO ? stack->order
                  : is_tile                  ? ORDER_FRONT_FIRST
                  : pile.step_y              ? ORDER_TOP_FIRST
                                             : ORDER_BOTTOM_FIRST;
    bool lies = order == ORDER_BOTTOM_FIRST || order == ORDER_TOP_FIRST;
    Volume *volume = &model->volume;
    make_room(volume, pile.width, lies ? pile.count : pile.height, lies ? pile.height : pile.count,
              arena);
    volume->origin[AXIS_Z] = lies ? pile.height / 2 : volume->origin[AXIS_Z];
    model->sight.plain_axis = lies ? AXIS_Y : AXIS_Z;
    volume->sizes[model->sight.plain_axis] = is_tile ? (double)pile.width / SLICE_COUNT : 1;
    for (int i = 0; i < pile.count; i++) {
        const Picture *picture = &model->pictures[model->picture_count > 1 ? i : 0];
        int place = order == ORDER_TOP_FIRST || order == ORDER_FRONT_FIRST ? pile.count - 1 - i : i;
        for (int y = 0; y < pile.height; y++) {
            memcpy(lies ? volume_at(volume, 0, place, y)
                        : volume_at(volume, 0, pile.height - 1 - y, place),
                   picture->paints + (y + i * pile.step_y) * picture->width + i * pile.step_x,
                   (size_t)pile.width * sizeof(Paint));
        }
    }
    return true;
}

static void thicken(Model *model, Arena *arena)
{
    int copies = model->stack->copies;
    Solid solid = solid_of_sprite(&model->pictures[0], copies, model->stack->peel, arena);
    make_room(&model->volume, solid.width, solid.height, copies + 1, arena);
    model->sight.plain_axis = AXIS_Z;
    for (int i = 0; i < solid.width * solid.height; i++) {
        for (int z = 0; z <= copies; z++) {
            *volume_at(&model->volume, i % solid.width, solid.height - 1 - i / solid.width, z) =
                z == 0 || z == copies ? solid.texels[i].face : solid.texels[i].body;
        }
    }
}

static bool take_slices(Model *model, Error *error)
{
    const Stack *stack = model->stack;
    const Plan *source = stack->source.plan;
    if (!source) {
        return maquette_slice(stack->parts, model->paints->plan, &model->pictures,
                              &model->picture_count, error);
    }
    Animation range;
    if (!choose_frames(stack, &range, error)) {
        return false;
    }
    const Frame *first = &source->frames[range.first];
    return plan_check_work((double)first->width * first->height * range.count * COPY_COST *
                               SLICE_MAX,
                           "the size of source", error) &&
           import_pictures(model, range, error);
}

static bool plan_turn(Model *model, Plan *plan, Error *error)
{
    const Stack *stack = model->stack;
    Volume *volume = &model->volume;
    if (!take_slices(model, error)) {
        return false;
    }
    if (stack->kind == STACK_SPIN) {
        thicken(model, plan->arena);
    } else if (!pile_up(model, plan->arena, error)) {
        return false;
    }
    Sight *sight = &model->sight;
    if (stack->spacing != AUTO) {
        volume->sizes[sight->plain_axis] = stack->spacing;
    }
    if (!volume_measure(volume)) {
        return FAIL(error, "%s: every slice is empty", stack->source.plan ? "source" : "parts");
    }
    if (sight->plain_axis == AXIS_Y) {
        volume_find_slopes(volume, plan->arena);
    }
    double usual_pitch = stack->kind == STACK_SPIN ? 0 : sight->plain_axis == AXIS_Y ? 45 : 30;
    double angle = stack->angle == AUTO ? 0 : stack->angle;
    sight->pitch = (stack->pitch == AUTO ? usual_pitch : stack->pitch) / 360;
    sight->yaw = angle / 360;
    sight->lit = stack->shading;
    Rect rect = outlined(model, volume_frame(volume, sight->pitch));
    sight->x = -rect.x;
    sight->y = -rect.y;
    FrameSpec spec = {"turn",        rect.width, rect.height, {sight->x, sight->y},
                      stack->frames, stack->fps, true};
    if (!plan_add_animation(plan, spec, error)) {
        return false;
    }
    for (int i = 0; i < stack->frames; i++) {
        extras_add_number(plan->arena, &plan->frames[i].extras, "angle",
                          360 * fraction(sight->yaw + loop_phase(i, stack->frames)), UNIT_PLAIN);
    }
    int crossed = volume->counts[AXIS_X] + volume->counts[AXIS_Y] + volume->counts[AXIS_Z];
    return plan_check_work((double)plan->pixels * crossed * RAY_COST, "frames or spacing", error);
}

static RampSet choose_ramps(const void *values)
{
    const Stack *stack = values;
    return RAMP_BIT(RAMP_LINE) | (stack->source.spec ? 0 : maquette_ramps(stack->parts));
}

static bool plan_stack(const void *values, Plan *plan, Error *error)
{
    const Stack *stack = values;
    plan->kind = stack->output == SHOW_COLOR ? PIXELS_INDEXED : PIXELS_DATA;
    Model *model = ARENA_NEW(plan->arena, Model);
    model->stack = stack;
    model->paints = paints_new(plan, NULL);
    model->finish = (Finish){stack->output, model->paints, 1, stack->green};
    model->outline = stack->outline == AUTO ? stack->kind == STACK_SLICES ||
                                                  (stack->kind == STACK_THICKNESS && stack->peel)
                                            : stack->outline;
    plan->model = model;
    if (!stack->source.plan && stack->kind != STACK_SLICES) {
        return FAIL(error, "source: a `kind` of %s needs a sprite", kind_names[stack->kind]);
    }
    if (!stack->source.plan && !word_equal(stack->animation, "auto")) {
        return FAIL(error, "animation: this picks from a `source`, and there is none");
    }
    return (stack->kind == STACK_THICKNESS ? plan_thickness : plan_turn)(model, plan, error);
}

static void draw_thick(const Model *model, const Picture *sprite, const Relief *relief,
                       Arena *scratch)
{
    Solid solid = solid_of_sprite(sprite, model->stack->copies, model->stack->peel, scratch);
    Shell shell = solid_shell(&solid, false, model->stack->shading, scratch);
    Rect rect = outlined(model, extrusion_bounds(model->extrusion, solid.width, solid.height));
    Stance stances[SLICE_MAX];
    extrusion_stances(model->extrusion, -rect.x, -rect.y, stances);
    relief_add(relief, &shell, stances, 0, 0);
}

static void draw(const void *context, int frame, const Canvas *canvas, const Workspace *work)
{
    const Model *model = context;
    Relief relief = relief_new(work->scratch, canvas->width, canvas->height);
    if (model->stack->kind == STACK_THICKNESS) {
        draw_thick(model, &model->pictures[frame], &relief, work->scratch);
    } else {
        Sight sight = model->sight;
        sight.yaw += loop_phase(frame, model->stack->frames);
        volume_draw(&model->volume, sight, &relief, work->pool);
    }
    if (model->outline) {
        relief_outline(&relief, LINE_INK, GAP_NEVER, work->scratch);
    }
    relief_draw(&relief, &model->finish, canvas);
}

const Generator stack_generator = {
    .name = "stack",
    .summary = "A pile of slices turned to any angle, or a flat sprite given thickness.",
    .details = "Slices and spins give one looping animation, `turn`. Each frame has its `angle` in "
               "degrees and its pivot at the foot of the axis, and no angle has holes. Depth is a "
               "grey from 0, the nearest that the model comes as it turns, to 255.\n\n"
               "Thickness keeps the source's frames, animations and pivots, and the sprite itself "
               "is untouched. Its depth is a grey of 32 for each copy.",
    .example = "{\"generator\": \"stack\", \"kind\": \"thickness\", \"source\": \"character\",\n"
               " \"animation\": \"walk_east\", \"length\": 4, \"peel\": true}",
    .params = params,
    .values_size = sizeof(Stack),
    .choose_ramps = choose_ramps,
    .plan = plan_stack,
    .draw = draw,
};
