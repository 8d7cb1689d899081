#include "gen/generator.h"
#include "gen/sky/cloud.h"

typedef struct {
    int count;
    int width, height;
} Clouds;

static const Param params[] = {
    {PARAM_INT(Clouds, count, 1, 1000), .fallback = "20", .help = "Clouds in the set."},
    {PARAM_INT(Clouds, width, 32, 1024), .fallback = "112",
     .help = "Width in pixels that the largest cloud may have."},
    {PARAM_INT(Clouds, height, 16, 1024), .fallback = "56",
     .help = "Height in pixels that the largest cloud may have."},
    {0},
};

static bool plan_clouds(const void *values, Plan *plan, Error *error)
{
    const Clouds *clouds = values;
    Cloud *set = ARENA_ARRAY(plan->arena, Cloud, clouds->count);
    Stream stream = stream_named(plan->seed, "clouds");
    for (int i = 0; i < clouds->count; i++) {
        double rank = 1 - (double)i / clouds->count;
        double size = lerp(0.2, 1, rank * (0.4 + 0.6 * rank));
        CloudSpec spec = {.width = round_int(clouds->width * size),
                          .height = max_int(6, round_int(clouds->height * size *
                                                         random_real(stream, i, 0, 0.65, 1))),
                          .figure = i,
                          .puff_size = 1,
                          .shade = 0.5};
        cloud_build(&set[i], plan->arena, stream_branch(stream, i), spec);
        FrameSpec frame = {.name = string_printf(plan->arena, "%03d", i),
                           .width = spec.width,
                           .height = spec.height,
                           .pivot = {floor(spec.width / 2.0), spec.height}};
        if (!plan_add_still(plan, frame, error)) {
            return false;
        }
    }
    plan->model = set;
    plan->packs = true;
    plan->backdrop = BACKDROP_SKY;
    return true;
}

static void draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    Ink inks[5];
    for (int i = 0; i < 5; i++) {
        inks[i] = ink_of(RAMP_CLOUD, i);
    }
    cloud_paint((const Cloud *)model + frame, (Moment){0, 0}, inks, canvas, work->scratch);
}

const Generator clouds_generator = {
    .name = "clouds",
    .summary = "A set of clouds in a mix of sizes.",
    .details = "Each cloud is a frame, held at the middle of its base.",
    .example = "{\"generator\": \"clouds\", \"count\": 8}",
    .params = params,
    .values_size = sizeof(Clouds),
    .ramps = RAMP_BIT(RAMP_CLOUD),
    .plan = plan_clouds,
    .draw = draw,
};
