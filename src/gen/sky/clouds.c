#include "gen/generator.h"
#include "gen/sky/cloud.h"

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

static Clouds settle(Clouds keys)
{
    bool set = keys.output == OUTPUT_SET;
    keys.width = OR_AUTO(keys.width, set ? SET_WIDTH : STRIP_WIDTH);
    keys.height =
        OR_AUTO(keys.height, set ? round_int(keys.width * cloud_aspect(keys.kind)) : STRIP_HEIGHT);
    int strip_count = max_int(1, keys.width * 3 / (max_int(keys.height, LOW_STRIP) * 4));
    keys.count = OR_AUTO(keys.count, set ? SET_COUNT : strip_count);
    keys.strength = keys.billow ? keys.strength : 0;
    keys.frames = keys.billow ? keys.frames : 1;
    return keys;
}

/* A still or an animation of the clouds that came since the last. */
static bool add_picture(Cloudscape *scape, Plan *plan, const char *name, Rect box, Point pivot,
                        Error *error)
{
    const Clouds *keys = &scape->keys;
    *ARENA_PUSH(plan->arena, scape->ends, scape->picture_count) = scape->count;
    FrameSpec spec = {name, box.width, box.height, pivot, keys->frames, keys->fps, .loops = true};
    return (keys->billow ? plan_add_animation : plan_add_still)(plan, spec, error);
}

static bool plan_set(Cloudscape *scape, Plan *plan, Error *error)
{
    plan->packs = true;
    for (int i = 0; i < scape->keys.count; i++) {
        const Cloud *cloud = cloudscape_add_single(scape, i);
        if (!add_picture(scape, plan, string_printf(plan->arena, "%s_%02d", kinds[cloud->kind], i),
                         cloud->box, (Point){cloud->box.width >> 1, cloud->box.height}, error)) {
            return false;
        }
    }
    return true;
}

static bool plan_strip(Cloudscape *scape, Plan *plan, Error *error)
{
    static const double parallax[] = {0.1, 0.25, 0.5};
    const Clouds *keys = &scape->keys;
    Rect box = {0, 0, keys->width, keys->height};
    if (keys->output == OUTPUT_HORIZON && keys->kind == CLOUD_CIRRUS) {
        return FAIL(error, "kind: cirrus is too thin to form a bank; for a strip of it, set output "
                           "to scatter");
    }
    if (box.width < STRIP_WIDTH_MIN || box.height < STRIP_HEIGHT_MIN) {
        return FAIL(error,
                    "%s: a strip of %d by %d has no room for three layers; the least is %d by %d",
                    box.width < STRIP_WIDTH_MIN ? "width" : "height", box.width, box.height,
                    STRIP_WIDTH_MIN, STRIP_HEIGHT_MIN);
    }
    plan->tiles = TILES_X;
    plan->columns = keys->billow ? 0 : 1;
    Extras *speeds = extras_add_object(plan->arena, &plan->extras, "parallax");
    bool merged = keys->layer == LAYER_MERGED;
    for (CloudLayer layer = LAYER_FAR; layer <= LAYER_NEAR; layer++) {
        if (keys->layer < LAYER_EACH && keys->layer != layer) {
            continue;
        }
        extras_add_number(plan->arena, speeds, layer_names[layer], parallax[layer], UNIT_PLAIN);
        (keys->output == OUTPUT_HORIZON ? cloudscape_add_bank : cloudscape_add_scatter)(scape,
                                                                                        layer);
        if (!merged && !add_picture(scape, plan, layer_names[layer], box, (Point){0}, error)) {
            return false;
        }
    }
    return !merged || add_picture(scape, plan, layer_names[LAYER_MERGED], box, (Point){0}, error);
}

static bool plan_clouds(const void *values, Plan *plan, Error *error)
{
    Cloudscape *scape = ARENA_NEW(plan->arena, Cloudscape);
    scape->keys = settle(*(const Clouds *)values);
    scape->arena = plan->arena;
    scape->stream = stream_named(plan->seed, "clouds");
    plan->model = scape;
    plan->backdrop = BACKDROP_SKY;
    if (!(scape->keys.output == OUTPUT_SET ? plan_set : plan_strip)(scape, plan, error) ||
        !plan_check_work(scape->pixels * scape->keys.frames * STEPS_PER_PIXEL,
                         "count, width, height or frames", error)) {
        return false;
    }
    cloudscape_prepare(scape);
    return true;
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
    .draw = cloudscape_draw,
};
