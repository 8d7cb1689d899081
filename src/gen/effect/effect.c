#include "gen/effect/effect.h"
#include "gen/effect/glow.h"
#include "gen/generator.h"
#include "raster/affine.h"

typedef struct {
    MAP_OF(EffectLayer) layers;
    int size;
    double aspect, origin[2];
    bool ground;
    double angle;
    Ramp ramp;
    int frames;
    double fps;
    LIST_OF(double) holds;
    int inbetweens;
    bool loop;
    int impact;
    GlowOutput output;
} TimelineKeys;

static const Param layer_item = {ITEM_OBJECT(EffectLayer, effect_layer_params)};
static const Param hold_item = {ITEM_REAL(0.25, 64)};

static const Param params[] = {
    {PARAM_MAP(TimelineKeys, layers, &layer_item, 1, 32),
     .help = "The layers by name, from the back. Those in a preset that you extend can be changed "
             "by name, or left out with null."},
    {PARAM_INT(TimelineKeys, size, 8, 512), .fallback = "64",
     .help = "The frame's height in pixels. The effect is drawn afresh for it."},
    {PARAM_REAL(TimelineKeys, aspect, 0.25, 4), .fallback = "1",
     .help = "The frame's width, as a share of its height."},
    {PARAM_VECTOR(TimelineKeys, origin, 0.05, 1), .fallback = "0.5,0.5",
     .help = "The pivot, from which layers are placed, as shares of the frame's [width, height]."},
    {PARAM_BOOL(TimelineKeys, ground), .fallback = "false",
     .help = "Nothing shows below the origin."},
    {PARAM_REAL(TimelineKeys, angle, -360, 360), .fallback = "0",
     .help = "Degrees by which the whole effect is turned anticlockwise. The frame grows to hold "
             "it, and the light stays where it is."},
    {PARAM_RAMP(TimelineKeys, ramp), .fallback = "fire",
     .help = "The ramp of the layers that name none."},
    {PARAM_INT(TimelineKeys, frames, 1, 256), .fallback = "8", .help = "Frames in the timeline."},
    {PARAM_FPS(TimelineKeys), .fallback = "15"},
    {PARAM_LIST(TimelineKeys, holds, &hold_item, 0, 256), .fallback = "[]",
     .help = "How many times longer than usual each frame lasts, from the first."},
    {PARAM_INT(TimelineKeys, inbetweens, 0, 7), .fallback = "0",
     .help = "Further frames drawn after each of the timeline's, for smoother motion in the same "
             "time."},
    {PARAM_BOOL(TimelineKeys, loop), .fallback = "false",
     .help = "It loops, and a layer that outlives the last frame goes on in the first."},
    {PARAM_INT(TimelineKeys, impact, 0, 255), .when = "loop=false", .fallback = "0",
     .help = "The frame of the timeline at which a game should deal the damage or play the sound."},
    {PARAM_GLOW_OUTPUT(TimelineKeys)},
    {0},
};

enum {
    FEWEST_COPIES = 5,
    CROWDED_SIZE = 24 /* below which every shape is thinned out */
};

static const double COPIES_A_PIXEL = 0.4; /* of the size */
/* A tiny heap is spread out evenly and stays in place, so that each puff has room to show. */
static const double SMALL_HEAP = 0.5;
static const double MARGIN = 1.6; /* clear pixels, with room for the rounding of thin lines */
static const double STEPS_A_PIXEL = 4, STEPS_A_MARK = 20000; /* the work of drawing and measuring */

static RampSet choose_ramps(const void *values)
{
    const TimelineKeys *effect = values;
    RampSet ramps = RAMP_BIT(effect->ramp);
    for (int i = 0; i < effect->layers.count; i++) {
        ramps |= RAMP_BIT(effect->layers.items[i].ramp) | RAMP_BIT(effect->layers.items[i].smoke);
    }
    return ramps;
}

static bool check_timeline(const TimelineKeys *effect, Error *error)
{
    int last = effect->frames - 1;
    if (effect->impact > last) {
        return FAIL(error, "impact: the last frame is %d", last);
    }
    if (effect->holds.count > effect->frames) {
        return FAIL(error, "holds: there are only %d frames", effect->frames);
    }
    for (int i = 0; i < effect->layers.count; i++) {
        const EffectLayer *layer = &effect->layers.items[i];
        const char *name = effect->layers.keys[i];
        if (layer->start > last) {
            return FAIL(error,
                        "layers.%s.start: the last frame is %d; raise `frames`, or use "
                        "`fps` and `inbetweens` to change the pace",
                        name, last);
        }
        if (effect->loop && OR_AUTO(layer->life, 0) > effect->frames) {
            return FAIL(error, "layers.%s.life: the loop has only %d frames", name, effect->frames);
        }
        if (layer->shape == MARK_SPRITE && !layer->source.plan) {
            return FAIL(error, "layers.%s.source: a sprite needs one", name);
        }
    }
    return true;
}

/* A small effect has room for fewer copies. Its puffs are larger, to fill the cloud. */
static const EffectLayer *thinned(const EffectLayer *layer, int size, Arena *arena)
{
    int room = max_int(FEWEST_COPIES, size < CROWDED_SIZE ? 0 : round_int(size * COPIES_A_PIXEL));
    bool crowds = (size < CROWDED_SIZE && layer->stagger == 0) || layer->shape == MARK_PUFFS ||
                  layer->shape == MARK_SPARKS;
    if (layer->count <= room || !crowds) {
        return layer;
    }
    EffectLayer *copy = arena_copy(arena, layer, 1, sizeof *layer);
    double *sizes = ARENA_ARRAY(arena, double, layer->size.count);
    double swell = layer->shape == MARK_PUFFS ? sqrt(sqrt((double)layer->count / room)) : 1;
    for (int i = 0; i < layer->size.count; i++) {
        sizes[i] = layer->size.items[i] * swell;
    }
    copy->size.items = sizes;
    copy->count = room;
    copy->fill *= size < CROWDED_SIZE ? SMALL_HEAP : 1;
    copy->variety *= size < CROWDED_SIZE ? SMALL_HEAP : 1;
    copy->gravity *= size < CROWDED_SIZE ? SMALL_HEAP : 1;
    return copy;
}

static bool add_layer(EffectTimeline *timeline, const EffectLayer *layer, const char *name,
                      Plan *plan, Error *error)
{
    TimelineLayer *added = ARENA_PUSH(plan->arena, timeline->layers, timeline->count);
    *added = (TimelineLayer){layer, stream_named(plan->seed, name), .source = layer->source.plan};
    const char *key = string_printf(plan->arena, "layers.%s.source", name);
    if (!added->source) {
        return true;
    }
    if (!import_check_colors(added->source, key, error) ||
        !clip_find(added->source, "auto", &added->clip, error)) {
        return false;
    }
    import_source(plan, added->source);
    return true;
}

/* The frame is the box around the unturned one. */
static FrameSpec place_frame(const TimelineKeys *effect, EffectTimeline *timeline)
{
    Point size = {max_int(8, round_int(effect->size * effect->aspect)), effect->size};
    Point before = {round_int(lerp(MARGIN, size.x - MARGIN, effect->origin[0])),
                    round_int(lerp(MARGIN, size.y - MARGIN * !effect->ground, effect->origin[1]))};
    Point after = point_sub(size, before);
    const double least = 0.5;
    timeline->staging.unit = timeline_fit(
        timeline, (Point){max_real(least, before.x - MARGIN), max_real(least, before.y - MARGIN)},
        (Point){max_real(least, after.x - MARGIN), max_real(least, after.y - MARGIN)});
    Rect box = affine_rect(affine_turn(effect->angle / 360),
                           (Rect){-(int)before.x, -(int)before.y, (int)size.x, (int)size.y});
    timeline->staging.origin = (Point){-box.x, -box.y};
    return (FrameSpec){effect->loop ? "loop" : "play",
                       box.width,
                       box.height,
                       timeline->staging.origin,
                       effect->frames * timeline->steps,
                       effect->fps * timeline->steps,
                       effect->loop};
}

static void time_frames(const TimelineKeys *effect, int steps, Plan *plan)
{
    for (int i = 0; i < effect->holds.count * steps; i++) {
        plan->frames[i].duration =
            max_int(1, round_int(plan->frames[i].duration * effect->holds.items[i / steps]));
    }
    if (!effect->loop) {
        Frame *struck = &plan->frames[effect->impact * steps];
        extras_add_number(plan->arena, &struck->extras, "impact", 1, UNIT_PLAIN);
        extras_add_number(plan->arena, &plan->extras, "impact_frame", effect->impact * steps,
                          UNIT_PLAIN);
    }
}

static bool plan_effect(const void *values, Plan *plan, Error *error)
{
    const TimelineKeys *effect = values;
    EffectTimeline *timeline = ARENA_NEW(plan->arena, EffectTimeline);
    *timeline = (EffectTimeline){
        .staging = {.heading = heading_of(-effect->angle / 360),
                    .unit = effect->size,
                    .frames = effect->frames,
                    .loops = effect->loop,
                    .ramp = effect->ramp},
        .steps = effect->inbetweens + 1,
        .ground = effect->ground,
        .is_glow = effect->output == OUTPUT_GLOW,
    };
    plan->model = timeline;
    plan->backdrop = BACKDROP_DARK;
    if (!check_timeline(effect, error)) {
        return false;
    }
    double marks = 0;
    for (int i = 0; i < effect->layers.count; i++) {
        const EffectLayer *layer = &effect->layers.items[i];
        if (effect->size < layer->from_size) {
            continue;
        }
        layer = thinned(layer, effect->size, plan->arena);
        if (!add_layer(timeline, layer, effect->layers.keys[i], plan, error)) {
            return false;
        }
        marks += layer->count * min_int(OR_AUTO(layer->life, effect->frames), effect->frames);
    }
    if (!timeline->count) {
        return FAIL(error, "size: it is below every layer's `from_size`");
    }
    double area = effect->size * effect->size * effect->aspect;
    if (!plan_check_work(marks * timeline->steps * (STEPS_A_MARK + STEPS_A_PIXEL * area),
                         "size, frames, inbetweens or a layer's count", error) ||
        !plan_add_animation(plan, place_frame(effect, timeline), error)) {
        return false;
    }
    time_frames(effect, timeline->steps, plan);
    plan->kind = timeline->is_glow ? PIXELS_RGBA : plan->kind;
    /* Only now is the plan's form settled. */
    for (TimelineLayer *at = timeline->layers; at < timeline->layers + timeline->count; at++) {
        at->pictures = at->source ? clip_render(import_source(plan, at->source), at->clip) : NULL;
    }
    return true;
}

const Generator effect_generator = {
    .name = "effect",
    .summary = "Explosions, hits, slashes and magic, from a timeline of layers.",
    .details =
        "Each layer is a shape, or `count` copies of one, that appears in frame `start` and shows "
        "for `life` frames. Lengths are shares of the effect's `size`, measured from `origin`. An "
        "effect that would leave its frame is drawn smaller, until it fits.\n\n"
        "A layer's `size`, `thickness`, `x`, `y`, `distance`, `angle`, `sweep`, `shade` and "
        "`erosion` each take one number, or a list of keyframes at even times through its life. A "
        "size of [0.2, 0.9] grows. With a life of 4, a shade of [6, 5, 3, 1] has a value for each "
        "frame, and cools.\n\n"
        "In the example a flash shows for two frames. A ring then snaps open, thins and tears, "
        "while seven sparks fly out and fall. Most good effects go that way: open in a frame or "
        "two with an `ease` of out, then spend the rest cooling in `shade` and wearing away by "
        "`erosion`. For a cloud, give puffs a `count` of 20, a `fill` of 1 and a `distance`; add "
        "a `core` and a `smoke`, and it is a fireball. `pixloom show explosion` prints a longer "
        "example, and `-s layers.sparks.count=20` changes one of its layers.\n\n"
        "The animation is named play, or loop. For one that plays once, `impact_frame` in the "
        "metadata is the frame of `impact`, counted from 0. That frame also has `impact` of its "
        "own, which stays with it in an atlas or when it is retimed.",
    .example = "{\"generator\": \"effect\", \"ramp\": \"arcane\", \"frames\": 7, \"layers\": {\n"
               "  \"flash\": {\"shape\": \"flash\", \"life\": 2, \"size\": [0.25, 0.4]},\n"
               "  \"ring\": {\"shape\": \"ring\", \"start\": 1, \"ease\": \"out\",\n"
               "    \"size\": [0.5, 0.9], \"thickness\": [0.2, 0.05],\n"
               "    \"shade\": [5, 2], \"erosion\": [0, 0.8]},\n"
               "  \"sparks\": {\"shape\": \"sparks\", \"start\": 1, \"count\": 7,\n"
               "    \"ease\": \"out\", \"distance\": [0.2, 0.45], \"size\": [0.2, 0.03],\n"
               "    \"gravity\": 0.05}}}",
    .params = params,
    .values_size = sizeof(TimelineKeys),
    .choose_ramps = choose_ramps,
    .plan = plan_effect,
    .draw = timeline_draw,
};
