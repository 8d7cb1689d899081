#include "gen/generator.h"
#include "gen/props/prop.h"
#include "paint/outline.h"

typedef enum {
    PROP_TREE,
    PROP_PINE,
    PROP_BUSH,
    PROP_ROCK
} PropKind;

typedef struct {
    PropKind kind;
    int count;
    int size;
    double aspect;
    Ramp ramp;
    bool outline;
} Props;

enum {
    PAINTED_STEPS = 6, /* of the ramps that the painters use */
};

static const char *const kind_names[] = {"tree", "pine", "bush", "rock", NULL};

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
};

static const Param params[] = {
    {PARAM_CHOICE(Props, kind, kind_names), .fallback = "tree",
     .help = "Broad-leaved trees, conifers, shrubs, or boulders with lesser stones beside them."},
    {PARAM_INT(Props, count, 1, 1000), .fallback = "8", .help = "Props in the set."},
    {PARAM_INT(Props, size, 16, 256), .fallback = "auto",
     .help = "Height of a frame in pixels. Auto is 64 for a tree or a pine, 22 for a bush and 24 "
             "for a rock."},
    {PARAM_REAL(Props, aspect, 0.5, 6), .fallback = "auto",
     .help = "Width of a frame as a multiple of its height. A wide bush is a hedge, and a wide "
             "rock a ridge. Auto suits the kind."},
    {PARAM_RAMP(Props, ramp), .fallback = "auto",
     .help = "The ramp that colours the leaves or the rock. Auto is grass or stone."},
    {PARAM_BOOL(Props, outline), .fallback = "true", .help = "A dark line around each."},
    {0},
};

typedef struct {
    const Props *props;
    Stream stream;
    Ink inks[INK_COUNT]; /* what becomes of the painter's */
} Model;

static Ramp ramp_of(const Props *props)
{
    return ramp_or(props->ramp, kinds[props->kind].ramp);
}

static RampSet choose_ramps(const void *values)
{
    const Props *props = values;
    return RAMP_BIT(ramp_of(props)) | (props->kind <= PROP_PINE ? RAMP_BIT(RAMP_WOOD) : 0) |
           (ramp_steps(ramp_of(props)) < PAINTED_STEPS ? RAMP_BIT(RAMP_LINE) : 0);
}

/* A short ramp has no step to spare for lines. */
static Ink repainted(int step, Ramp ramp)
{
    int steps = ramp_steps(ramp);
    if (steps >= PAINTED_STEPS) {
        return ink_of(ramp, step);
    }
    return step ? ink_of(ramp, ((step - 1) * (steps - 1) + 1) / (PAINTED_STEPS - 2))
                : ink_of(RAMP_LINE, 1);
}

static bool plan_props(const void *values, Plan *plan, Error *error)
{
    const Props *props = values;
    Model *model = ARENA_NEW(plan->arena, Model);
    *model = (Model){.props = props, .stream = stream_named(plan->seed, kind_names[props->kind])};
    for (int step = 0; step < PAINTED_STEPS; step++) {
        model->inks[ink_of(RAMP_WOOD, step)] = ink_of(RAMP_WOOD, step);
        model->inks[ink_of(kinds[props->kind].ramp, step)] = repainted(step, ramp_of(props));
    }
    plan->model = model;
    plan->backdrop = BACKDROP_SKY;
    int height = OR_AUTO(props->size, kinds[props->kind].size);
    double aspect = OR_AUTO(props->aspect, kinds[props->kind].aspect);
    int half = ceil_int(height * aspect / 2);
    FrameSpec spec = {.width = 2 * half,
                      .height = height,
                      .pivot = {half, height - round_int(height * kinds[props->kind].sink)}};
    for (int i = 0; i < props->count; i++) {
        spec.name = string_printf(plan->arena, "%s_%02d", kind_names[props->kind], i);
        if (!plan_add_still(plan, spec, error)) {
            return FAIL_IN(error, "count");
        }
    }
    return true;
}

/* A pixel with no like neighbour at a side, or a pinhole, takes the ink that most of them have. */
static void remove_strays(const Canvas *canvas)
{
    for (int y = 1; y < canvas->height - 1; y++) {
        const Ink *above = canvas_row(canvas, y - 1);
        const Ink *below = canvas_row(canvas, y + 1);
        Ink *row = canvas_row(canvas, y);
        for (int x = 1, end = canvas->width - 1; x < end; x++) {
            Ink ink = row[x];
            if ((ink == row[x - 1]) | (ink == row[x + 1]) | (ink == above[x]) | (ink == below[x])) {
                continue;
            }
            bool in_line = ink == above[x - 1] || ink == above[x + 1] || ink == below[x - 1] ||
                           ink == below[x + 1];
            if (!ink || !in_line) {
                row[x] = row[x - 1] == row[x + 1] || row[x - 1] == below[x] ? row[x - 1] : above[x];
            }
        }
    }
}

static void draw(const void *shared, int frame, const Canvas *canvas, const Workspace *work)
{
    const Model *model = shared;
    Canvas body = canvas_like(work->scratch, canvas, canvas->width, canvas->height);
    Canvas inside = canvas_window(&body, rect_grown(canvas_rect(&body), -1));
    kinds[model->props->kind].paint(&inside, stream_branch(model->stream, frame), frame,
                                    work->scratch);
    remove_strays(&body);
    /* With no outline under it, it drops a row to stand on the ground. */
    canvas_copy(canvas, &body, 0, model->props->outline ? 0 : 1);
    if (model->props->outline) {
        outline_trace(canvas, &body, 0, 0, OUTLINE_OWN_RAMP);
    }
    canvas_remap(canvas, model->inks);
}

const Generator props_generator = {
    .name = "props",
    .summary = "A set of trees, pines, bushes or rocks, no two alike.",
    .details = "Each is a still, named by its kind and place, as in tree_03, and held at the "
               "middle of its foot. A greater `count` adds props and changes none.\n\n"
               "Trees and pines take eight shapes in turn, such as tall, spreading, leaning and "
               "young, and the first is the plainest. Detail follows `size`: a larger prop has "
               "more clumps of leaves, tiers of boughs, "
               "facets and cracks. They suit a view from the side or from a little above.",
    .example = "{\"generator\": \"props\", \"kind\": \"tree\", \"size\": 48, \"ramp\": \"autumn\"}",
    .params = params,
    .values_size = sizeof(Props),
    .choose_ramps = choose_ramps,
    .plan = plan_props,
    .draw = draw,
};
