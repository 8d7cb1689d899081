#include "gen/generator.h"
#include "gen/sky/cloudscape.h"

typedef enum {
    OUTPUT_SET,
    OUTPUT_HORIZON,
    OUTPUT_SCATTER
} CloudsOutput;

/* The first three are the depths. */
typedef enum {
    LAYER_FAR,
    LAYER_MIDDLE,
    LAYER_NEAR,
    LAYER_EACH,
    LAYER_MERGED
} LayerChoice;

typedef struct {
    CloudKind kind;
    CloudsOutput output;
    LayerChoice layer;
    int count;
    int width, height;
    double smallest;
    double puff_size, shade, flatness;
    bool billow;
    double strength;
    int frames;
    double fps;
} Clouds;

static const char *const kinds[] = {"cumulus", "stratus", "cirrus", "storm", "mixed", NULL};
static const char *const outputs[] = {"set", "horizon", "scatter", NULL};
static const char *const layer_names[] = {"far", "middle", "near", "each", "merged", NULL};

static const Param params[] = {
    {PARAM_CHOICE(Clouds, kind, kinds), .fallback = "cumulus",
     .help = "Heaped clouds, flat layers, thin streaks, storms, or some of each. A storm has a "
             "dark underside, and a large one is a thunderhead that darkens toward its foot."},
    {PARAM_CHOICE(Clouds, output, outputs), .fallback = "set",
     .help = "A set has a frame for each cloud. The others are strips that tile sideways: an "
             "unbroken bank that stands on the bottom edge, or separate clouds afloat."},
    {PARAM_CHOICE(Clouds, layer, layer_names), .fallback = "each", .when = "output=horizon|scatter",
     .help = "One of a strip's three layers, each of them as a frame of its own, or all merged "
             "into one picture."},
    {PARAM_INT(Clouds, count, 1, 1000), .fallback = "auto", .when = "output=set|scatter",
     .help = "Clouds in the set, or in the near and in the middle scattered layer; the far one has "
             "twice as many. Auto is 20 in a set, and follows a strip's size."},
    {PARAM_INT(Clouds, width, 24, 4096), .fallback = "auto",
     .help = "Width in pixels of the strip, or the most that a cloud of a set may have. Auto is "
             "384 for a strip, which needs at least 64, and 128 for a set."},
    {PARAM_INT(Clouds, height, 12, 1024), .fallback = "auto",
     .help =
         "Height in pixels of the strip, or the most that a cloud of a set may have. Auto is "
         "96 for a strip, which needs at least 24; for a set it follows the width and the kind."},
    {PARAM_REAL(Clouds, smallest, 0.05, 1), .fallback = "0.2", .when = "output=set",
     .help = "Size of the set's smallest cloud as a share of its largest. None is under 18 by 8 "
             "pixels, 24 by 12 for a storm, or 24 by 6 for stratus and cirrus."},
    {PARAM_REAL(Clouds, puff_size, 0.5, 1.5), .fallback = "1",
     .help = "Size of the lobes on a bank, on a large cloud and along the edges of the light, or "
             "thickness of the streaks, as a multiple of the usual."},
    {PARAM_REAL(Clouds, shade, 0, 1), .fallback = "0.5",
     .help = "How much of each cloud lies in shadow."},
    {PARAM_REAL(Clouds, flatness, 0, 1), .fallback = "0.4", .when = "output=set|scatter",
     .help = "Share of clouds with a flat base, or of cirrus that lies level. The rest have a "
             "rounded underside, or slope."},
    {PARAM_BOOL(Clouds, billow), .fallback = "false",
     .help = "Makes each cloud or layer a slow loop in which the lobes sway in place."},
    {PARAM_REAL(Clouds, strength, 0.1, 1), .fallback = "0.5", .when = "billow=true",
     .help = "How far the lobes sway. Each moves by at least a pixel."},
    {PARAM_FRAMES(Clouds), .fallback = "16", .when = "billow=true"},
    {PARAM_FPS(Clouds), .fallback = "5", .when = "billow=true"},
    {0},
};

enum {
    SET_COUNT = 20,
    SET_WIDTH = 128,
    STRIP_WIDTH = 384,
    STRIP_HEIGHT = 96,
    STRIP_WIDTH_MIN = 64,
    STRIP_HEIGHT_MIN = 24,
    LOW_STRIP = 64, /* on a lower one, clouds are hardly smaller, so there are no more of them */
    STEPS_PER_PIXEL = 16, /* of a cloud's frame, for each time that it is painted */
};

/* A still, or an animation of `frames` frames, for each cloudscape. */
typedef struct {
    Cloudscape *scapes;
    int count;
    int frames;
} Model;

static Weather weather_of(const Clouds *clouds, const Plan *plan)
{
    bool set = clouds->output == OUTPUT_SET;
    Weather weather = {.arena = plan->arena,
                       .stream = stream_named(plan->seed, "clouds"),
                       .kind = clouds->kind,
                       .style = {clouds->puff_size, clouds->shade, clouds->flatness,
                                 clouds->billow ? clouds->strength : 0,
                                 cloud_cut_ovals(plan->arena)},
                       .smallest = clouds->smallest};
    weather.width = OR_AUTO(clouds->width, set ? SET_WIDTH : STRIP_WIDTH);
    int set_height = round_int(weather.width * cloudscape_aspect(clouds->kind));
    weather.height = OR_AUTO(clouds->height, set ? set_height : STRIP_HEIGHT);
    int strip_count = max_int(1, weather.width * 3 / (max_int(weather.height, LOW_STRIP) * 4));
    weather.count = OR_AUTO(clouds->count, set ? SET_COUNT : strip_count);
    return weather;
}

static bool add_frames(const Clouds *clouds, Plan *plan, FrameSpec spec, Error *error)
{
    if (!clouds->billow) {
        return plan_add_still(plan, spec, error);
    }
    spec.count = clouds->frames;
    spec.fps = clouds->fps;
    spec.loops = true;
    return plan_add_animation(plan, spec, error);
}

static bool plan_set(const Clouds *clouds, const Weather *weather, Model *model, Plan *plan,
                     Error *error)
{
    plan->packs = true;
    for (int i = 0; i < weather->count; i++) {
        PlacedCloud cloud = cloudscape_single(weather, i);
        *ARENA_PUSH(plan->arena, model->scapes, model->count) =
            (Cloudscape){arena_copy(plan->arena, &cloud, 1, sizeof cloud), 1};
        FrameSpec spec = {.name = string_printf(plan->arena, "%s_%02d", kinds[cloud.spec.kind], i),
                          .width = cloud.spec.width,
                          .height = cloud.spec.height,
                          .pivot = {floor(cloud.spec.width / 2.0), cloud.spec.height}};
        if (!add_frames(clouds, plan, spec, error)) {
            return false;
        }
    }
    return true;
}

static bool plan_strip(const Clouds *clouds, const Weather *weather, Model *model, Plan *plan,
                       Error *error)
{
    static const double parallax[DEPTH_COUNT] = {0.1, 0.25, 0.5};
    if (clouds->output == OUTPUT_HORIZON && clouds->kind == CLOUD_CIRRUS) {
        return FAIL(error, "kind: cirrus is too thin to form a bank; for a strip of it, set output "
                           "to scatter");
    }
    if (weather->width < STRIP_WIDTH_MIN || weather->height < STRIP_HEIGHT_MIN) {
        return FAIL(error,
                    "%s: a strip of %d by %d has no room for three layers; the least is %d by %d",
                    weather->width < STRIP_WIDTH_MIN ? "width" : "height", weather->width,
                    weather->height, STRIP_WIDTH_MIN, STRIP_HEIGHT_MIN);
    }
    plan->tiles = TILES_X;
    plan->columns = clouds->billow ? 0 : 1;
    Extras *speeds = extras_add_object(plan->arena, &plan->extras, "parallax");
    for (CloudDepth depth = 0; depth < DEPTH_COUNT; depth++) {
        if (clouds->layer < LAYER_EACH && (int)clouds->layer != (int)depth) {
            continue;
        }
        extras_add_number(plan->arena, speeds, layer_names[depth], parallax[depth], UNIT_PLAIN);
        if (clouds->layer != LAYER_MERGED || model->count == 0) {
            *ARENA_PUSH(plan->arena, model->scapes, model->count) = (Cloudscape){0};
            FrameSpec spec = {
                .name = layer_names[clouds->layer == LAYER_MERGED ? LAYER_MERGED : (int)depth],
                .width = weather->width,
                .height = weather->height};
            if (!add_frames(clouds, plan, spec, error)) {
                return false;
            }
        }
        Cloudscape *scape = &model->scapes[model->count - 1];
        if (clouds->output == OUTPUT_HORIZON) {
            cloudscape_add_bank(scape, weather, depth);
        } else {
            cloudscape_add_scatter(scape, weather, depth);
        }
    }
    return true;
}

static bool build_clouds(const Model *model, Plan *plan, Error *error)
{
    double pixels = 0;
    for (int i = 0; i < model->count; i++) {
        for (int j = 0; j < model->scapes[i].count; j++) {
            const CloudSpec *spec = &model->scapes[i].clouds[j].spec;
            pixels += (double)spec->width * spec->height;
        }
    }
    if (!plan_check_work(pixels * model->frames * STEPS_PER_PIXEL, "count, width, height or frames",
                         error)) {
        return false;
    }
    for (int i = 0; model->frames > 1 && i < model->count; i++) {
        for (int j = 0; j < model->scapes[i].count; j++) {
            PlacedCloud *placed = &model->scapes[i].clouds[j];
            placed->cloud = cloud_build(plan->arena, placed->stream, placed->spec);
        }
    }
    return true;
}

static bool plan_clouds(const void *values, Plan *plan, Error *error)
{
    const Clouds *clouds = values;
    Weather weather = weather_of(clouds, plan);
    Model *model = ARENA_NEW(plan->arena, Model);
    model->frames = clouds->billow ? clouds->frames : 1;
    plan->model = model;
    plan->backdrop = BACKDROP_SKY;
    bool planned = clouds->output == OUTPUT_SET ? plan_set(clouds, &weather, model, plan, error)
                                                : plan_strip(clouds, &weather, model, plan, error);
    return planned && build_clouds(model, plan, error);
}

static void draw(const void *shared, int frame, const Canvas *canvas, const Workspace *work)
{
    const Model *model = shared;
    cloudscape_paint(&model->scapes[frame / model->frames],
                     loop_phase(frame % model->frames, model->frames), canvas, work->scratch);
}

const Generator clouds_generator = {
    .name = "clouds",
    .summary = "A set of clouds in a mix of sizes, or parallax strips that tile.",
    .details =
        "A set runs from its largest cloud to its smallest. Each is named by its kind and its "
        "number, as in cumulus_07. Its pivot is the middle of its base. The sheet is packed by "
        "default.\n\n"
        "A strip has three layers, named far, middle and near. The far one is dimmer. Draw them in "
        "that order, all at the same position. meta.pixloom.parallax suggests how fast to scroll "
        "each, as a share of the camera's speed. Cirrus is too thin to form a bank on the "
        "horizon.\n\n"
        "A scheme, such as storm or sunset, changes the colours and leaves every shape as it is.",
    .example =
        "{\"generator\": \"clouds\", \"kind\": \"mixed\", \"count\": 8, \"scheme\": \"sunset\"}",
    .params = params,
    .values_size = sizeof(Clouds),
    .ramps = RAMP_BIT(RAMP_CLOUD),
    .plan = plan_clouds,
    .draw = draw,
};
