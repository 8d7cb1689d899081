#include "gen/generator.h"
#include "gen/props/prop.h"
#include "paint/despeckle.h"

enum {
    PAINTED_STEPS = 6, /* of the ramps that the painters use */
    HABITS_MAX = 64,
    CROWNS_MAX = 16,
    SPECIES_MAX = 64
};

static const double PLANT_SMALLEST = 0.82; /* of a species' later plants, as a share of the frame */

static const char *const kind_names[] = {"tree", "pine", "bush", "rock", "crag", "plant", NULL};

static void paint_plant(const Prop *prop)
{
    const Props *set = prop->set;
    int height = prop->canvas->height;
    int spare = prop->place < set->species.count
                    ? 0
                    : round_int(height * prop_trait(prop->stream, "spare", 0, 1 - PLANT_SMALLEST));
    Canvas room =
        canvas_window(prop->canvas, (Rect){0, spare, prop->canvas->width, height - spare});
    Plant plant = {.species = &set->species.items[prop->place % set->species.count],
                   .stream = prop->stream,
                   .ramp = ramp_or(set->ramp, RAMP_GRASS),
                   .size = height + 2,
                   .sway = set->sway ? OR_AUTO(set->wind, 0.6 + height / 20.0) : 0,
                   .phase = prop->phase};
    plant_draw(&room, &plant, prop->scratch);
}

static const struct {
    PropPainter *paint;
    double aspect;
    double sink; /* share of its height that lies below the pivot, in the ground */
    int size;
    Ramp ramp;
} kinds[] = {
    [PROP_TREE] = {paint_tree, .size = 64, .aspect = 1, .sink = 0.03, .ramp = RAMP_GRASS},
    [PROP_PINE] = {paint_pine, .size = 64, .aspect = 0.85, .sink = 0.03, .ramp = RAMP_GRASS},
    [PROP_BUSH] = {paint_bush, .size = 22, .aspect = 1.55, .sink = 0.12, .ramp = RAMP_GRASS},
    [PROP_ROCK] = {paint_rock, .size = 24, .aspect = 1.4, .sink = 0.12, .ramp = RAMP_STONE},
    [PROP_CRAG] = {paint_crag, .size = 64, .aspect = 0.8, .sink = 0.05, .ramp = RAMP_STONE},
    [PROP_PLANT] = {paint_plant, .size = 32, .aspect = 1.25, .sink = 0.04, .ramp = RAMP_GRASS},
};

static const Param crown_item = {ITEM_VECTOR(4, 0, 1)};
static const Param habit_params[] = {
    {PARAM_VECTOR(Habit, fork, 0, 1), .fallback = "0.5,0.72",
     .help = "Where the trunk parts into boughs, as shares of the frame from its top left."},
    {PARAM_REAL(Habit, girth, 0.01, 0.25), .fallback = "0.07",
     .help = "The trunk's radius, as a share of the frame."},
    {PARAM_REAL(Habit, taper, 0, 1), .fallback = "0.3",
     .help = "How much narrower each crown is at its top."},
    {PARAM_BOOL(Habit, loose), .fallback = "false",
     .help = "Lets the seed change its crowns much more, for a tree that often stands alone."},
    {PARAM_LIST(Habit, crowns, &crown_item, 1, CROWNS_MAX),
     .help = "Masses of leaves, from the back, each as [left, top, right, bottom] in shares of "
             "the frame. Boughs grow to each."},
    {0},
};
static const Param habit_item = {ITEM_OBJECT(Habit, habit_params)};

static const Param leaf_params[] = {
    {PARAM_REAL(LeafStyle, length, 2, LEAF_LENGTH_MAX), .fallback = "auto",
     .help = "Its length in pixels. From 6 up a leaf has a light and a dark half. Auto follows "
             "`size`."},
    {PARAM_REAL(LeafStyle, width, 0.1, 1), .fallback = "0.55", .help = "As a share of its length."},
    {PARAM_REAL(LeafStyle, droop, 0, 1), .fallback = "0.3",
     .help = "At 0 leaves point out of their clump, and at 1 straight down."},
    {PARAM_REAL(LeafStyle, hang, 0, 0.8), .fallback = "0",
     .help = "How far strands of leaves trail down, as a willow's do, as a share of `size`."},
    {0},
};

static const Param organ_item = {ITEM_OBJECT(Organ, organ_params)};
static const Param species_item = {ITEM_MAP(&organ_item, 1, ORGANS_MAX)};

static const Param params[] = {
    {PARAM_CHOICE(Props, kind, kind_names), .fallback = "tree",
     .help =
         "Broad-leaved trees, conifers, shrubs, boulders, stacks of worn rock, or the plants that "
         "`species` describes."},
    {PARAM_INT(Props, count, 1, 1000), .fallback = "8", .help = "Props in the set."},
    {PARAM_INT(Props, size, 8, 256), .fallback = "auto",
     .help = "Height of a frame in pixels. Auto is 64 for a tree, a pine or a crag, 22 for a "
             "bush, 24 for a rock and 32 for a plant."},
    {PARAM_REAL(Props, aspect, 0.5, 6), .fallback = "auto",
     .help = "Width of a frame as a multiple of its height. A wide bush is a hedge, and a wide "
             "rock a ridge. Auto suits the kind."},
    {PARAM_RAMP(Props, ramp), .fallback = "auto",
     .help = "The ramp that colours the leaves or the rock. Auto is grass or stone."},
    {PARAM_RAMP(Props, bark), .fallback = "wood", .when = "kind=tree|pine",
     .help = "The ramp that colours the trunk."},
    {PARAM_BOOL(Props, outline), .fallback = "true", .help = "A dark line around each."},
    {PARAM_LIST(Props, habits, &habit_item, 1, HABITS_MAX), .borrowed = true, .when = "kind=tree",
     .help = "The shapes that the trees take in turn. The default is eight: round, tall, forked, "
             "leaning, young, spreading, tiered and old."},
    {PARAM_OBJECT(Props, leaf, LeafStyle, leaf_params), .when = "kind=tree|bush",
     .help = "The shape of a leaf."},
    {PARAM_MAP(Props, species, &species_item, 1, SPECIES_MAX), .when = "kind=plant",
     .fallback = "{\"plant\": {\"leaf\": {\"shape\": \"leaf\", \"count\": [5, 7], \"fan\": 130, "
                 "\"thickness\": [0, 2, 3, 2, 0], \"droop\": 60}}}",
     .help = "The plants, by name, which the set takes in turn. Each is its parts, by name."},
    {PARAM_BOOL(Props, sway), .fallback = "false", .when = "kind=plant",
     .help = "Makes each plant a looping animation. Other kinds take the filter `sway`."},
    {PARAM_REAL(Props, wind, 0.5, 32), .fallback = "auto", .when = "sway=true",
     .help = "Pixels that the top moves to each side. Auto follows `size`."},
    {PARAM_FRAMES(Props), .fallback = "12", .when = "sway=true"},
    {PARAM_FPS(Props), .fallback = "6", .when = "sway=true"},
    {0},
};

typedef struct {
    const Props *props;
    Stream stream;
    int frames;          /* of each prop */
    Ink inks[INK_COUNT]; /* what becomes of the painter's */
} PropsModel;

static RampSet ramps_with_line(Ramp ramp)
{
    return RAMP_BIT(ramp) | (ramp_steps(ramp) < PAINTED_STEPS ? RAMP_BIT(RAMP_LINE) : 0);
}

static RampSet choose_ramps(const void *values)
{
    const Props *props = values;
    RampSet ramps = ramps_with_line(ramp_or(props->ramp, kinds[props->kind].ramp));
    for (int i = 0; props->kind == PROP_PLANT && i < props->species.count; i++) {
        for (int k = 0; k < props->species.items[i].count; k++) {
            ramps |= RAMP_BIT(props->species.items[i].items[k].ramp);
        }
    }
    return ramps | (props->kind <= PROP_PINE ? ramps_with_line(props->bark) : 0);
}

/* A short ramp has no step to spare for lines. */
static void repaint(Ink *inks, Ramp painted, Ramp ramp)
{
    int steps = ramp_steps(ramp);
    for (int step = 0; step < PAINTED_STEPS; step++) {
        inks[ink_of(painted, step)] =
            steps >= PAINTED_STEPS ? ink_of(ramp, step)
            : step ? ink_of(ramp, ((step - 1) * (steps - 1) + 1) / (PAINTED_STEPS - 2))
                   : ink_of(RAMP_LINE, 1);
    }
}

static bool plan_props(const void *values, Plan *plan, Error *error)
{
    const Props *props = values;
    int height = OR_AUTO(props->size, kinds[props->kind].size);
    bool grown = props->kind == PROP_PLANT;
    for (int i = 0; grown && i < props->species.count; i++) {
        const char *key = string_printf(plan->arena, "species.%s", props->species.keys[i]);
        if (!species_check(&props->species.items[i], key, height, plan->arena, error)) {
            return false;
        }
    }
    PropsModel *model = ARENA_NEW(plan->arena, PropsModel);
    *model = (PropsModel){.props = props,
                          .stream = stream_named(plan->seed, kind_names[props->kind]),
                          .frames = props->sway ? props->frames : 1};
    repaint(model->inks, RAMP_WOOD, props->bark);
    repaint(model->inks, kinds[props->kind].ramp, ramp_or(props->ramp, kinds[props->kind].ramp));
    plan->model = model;
    plan->backdrop = BACKDROP_SKY;
    int half = ceil_int(height * OR_AUTO(props->aspect, kinds[props->kind].aspect) / 2);
    FrameSpec spec = {.width = 2 * half,
                      .height = height,
                      .pivot = {half, height - round_int(height * kinds[props->kind].sink)},
                      .count = model->frames,
                      .fps = props->fps,
                      .loops = true};
    for (int i = 0; i < props->count; i++) {
        spec.name = grown ? string_printf(plan->arena, "%s_%02d",
                                          props->species.keys[i % props->species.count],
                                          i / props->species.count)
                          : string_printf(plan->arena, "%s_%02d", kind_names[props->kind], i);
        if (!(props->sway ? plan_add_animation : plan_add_still)(plan, spec, error)) {
            return FAIL_IN(error, "count");
        }
    }
    return true;
}

static void draw(const void *shared, int frame, const Canvas *canvas, const Workspace *work)
{
    const PropsModel *model = shared;
    const Props *props = model->props;
    Canvas body = canvas_like(work->scratch, canvas, canvas->width, canvas->height);
    Canvas inside = canvas_window(&body, rect_grown(canvas_rect(&body), -1));
    int place = frame / model->frames;
    kinds[props->kind].paint(&(Prop){props, &inside, stream_branch(model->stream, place), place,
                                     loop_phase(frame % model->frames, model->frames),
                                     work->scratch});
    if (props->kind != PROP_PLANT) { /* whose lone pixels are spots and stamens */
        despeckle(&inside, DESPECKLE_KEEP_LINES, WRAP_NONE, work->scratch);
    }
    /* With no outline under it, it drops a row to stand on the ground. */
    canvas_copy(canvas, &body, 0, props->outline ? 0 : 1);
    if (props->outline) {
        outline_trace(canvas, &body, 0, 0, OUTLINE_OWN_RAMP);
    }
    if (props->kind != PROP_PLANT) {
        canvas_remap(canvas, model->inks);
    }
}

const Generator props_generator = {
    .name = "props",
    .summary = "A set of trees, bushes, rocks or plants of any kind, no two alike.",
    .details =
        "Each prop is a still, named by its kind or species and its number, as in tree_03. Its "
        "pivot is the middle of its foot. A greater `count` adds props and leaves the earlier ones "
        "as they are. They suit a view from the side or from a little above.\n\n"
        "Trees, pines and rocks take eight shapes in turn, and the first is the plainest. A larger "
        "`size` adds detail: more clumps of leaves, tiers of boughs, ledges and cracks. To shape a "
        "tree of your own, give `habits` and `leaf`, as the preset props-willows does.\n\n"
        "A plant is made of parts, such as stems and leaves, that grow from the ground or on each "
        "other. Palms, dead trees, coral, flowers, mushrooms, logs and crystals are all plants. "
        "Start from the nearest; `pixloom show props-palms` prints one.",
    .example = "{\"generator\": \"props\", \"kind\": \"tree\", \"size\": 48, \"ramp\": \"autumn\"}",
    .params = params,
    .values_size = sizeof(Props),
    .choose_ramps = choose_ramps,
    .plan = plan_props,
    .draw = draw,
};
