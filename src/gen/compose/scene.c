#include "base/words.h"
#include "gen/compose/compositor.h"

enum {
    LAYERS_MAX = 256,
    FRAMES_MAX = 4096,
    MOVING_SECONDS = 4, /* the loop of a scene in which only stills move */
    STILL_FPS = 12,
};

static const char *const outputs[] = {"flat", "layers", NULL};

static const Param layer_item = {ITEM_OBJECT(SceneLayer, layer_params), .shorthand = true};

static const Param params[] = {
    {PARAM_LIST(Scene, layers, &layer_item, 1, LAYERS_MAX), .help = "From the back to the front."},
    {PARAM_INT(Scene, width, 1, FRAME_SIDE_MAX), .fallback = "auto",
     .help = "Width in pixels. Auto is that of the widest layer."},
    {PARAM_INT(Scene, height, 1, FRAME_SIDE_MAX), .fallback = "auto",
     .help = "Height in pixels. Auto is that of the tallest layer."},
    {PARAM_INT(Scene, frames, 1, FRAMES_MAX), .fallback = "auto",
     .help = "Frames in the scene's loop. Auto lasts as long as the longest animation."},
    {PARAM_REAL(Scene, fps, 0.1, 240), .fallback = "auto",
     .help = "Frames per second. Auto is that of the fastest layer."},
    {PARAM_BOOL(Scene, loop), .fallback = "true",
     .help = "Whether it repeats. If not, layers may move by any distance."},
    {PARAM_VECTOR(Scene, pan, -FRAME_SIDE_MAX, FRAME_SIDE_MAX), .fallback = "0,0",
     .help = "Pixels that the camera travels in one loop, as [x, y]. Each layer moves the other "
             "way, times its `parallax`."},
    {PARAM_COLOR(Scene, background), .fallback = "none",
     .help = "A colour behind all the layers. It does not follow the scheme."},
    {PARAM_OBJECT(Scene, light, Skylight, skylight_params),
     .help = "The sky's light on the layers that are `lit`, which makes them belong together: "
             "{\"rim\": 0.5, \"shadow\": 0.4}."},
    {PARAM_CHOICE(Scene, output, outputs), .fallback = "flat",
     .help = "One picture, or each layer by itself as an animation of the scene's size."},
    {0},
};

static RampSet choose_ramps(const void *values)
{
    const Scene *scene = values;
    RampSet ramps = 0;
    for (const SceneLayer *layer = scene->layers.items;
         layer < scene->layers.items + scene->layers.count; layer++) {
        ramps |= RAMP_BIT(layer->outline);
        for (int i = 0; i < layer->ramps.count; i++) {
            ramps |= RAMP_BIT(layer->ramps.items[i]);
        }
    }
    return ramps;
}

/* For an error that starts with a key of a layer. */
static bool fail_in_layer(const Scene *scene, const SceneLayer *layer, Error *error)
{
    Error cause = *error;
    return FAIL(error, "layers.%d.%s", (int)(layer - scene->layers.items), cause.message);
}

/* The layer's source after its `ramps` and `shade`. The new ramps are those of the scene. */
static bool recolor_source(const SceneLayer *layer, const Plan *plan, const Plan **source,
                           Error *error)
{
    if (!layer->ramps.count && !layer->shade) {
        return true;
    }
    RecolorKeys keys = {layer->ramps, .ramp = RAMP_NONE, .lighten = layer->shade};
    Plan *copy = arena_copy(plan->arena, *source, 1, sizeof *copy);
    copy->scheme = plan->scheme;
    bool ok = filter_apply(&recolor_filter, arena_copy(plan->arena, &keys, 1, sizeof keys), copy,
                           &copy, error);
    *source = copy;
    return ok;
}

/* The light is mirrored with the layer, so that it ends on the right side. */
static bool light_sprite(const Sublayer *sublayer, const Plan *plan, const Plan **sprite,
                         Error *error)
{
    const SceneLayer *layer = sublayer->layer;
    Skylight light = sublayer->scene->light;
    if (light.rim == 0 && light.shadow == 0) {
        return layer->lit != true || FAIL(error, "lit: give the scene's `light` a rim or a shadow");
    }
    light.angle = layer->flip & AXES_X ? 180 - light.angle : light.angle;
    light.angle = layer_flips_y(layer) ? -light.angle : light.angle;
    return !OR_AUTO(layer->lit, plan_frame_tiles(*sprite, sublayer->clip.first) == TILES_NONE) ||
           skylight_apply(light, plan->scheme, sprite, error);
}

static bool add_layer(Compositor *compositor, const SceneLayer *layer, Plan *plan, Error *error)
{
    const Plan *source = layer->source.plan;
    Sublayer sublayer = {
        &compositor->scene, layer,
        .blend = {compositor->scene.output == OUTPUT_FLAT ? layer->blend : BLEND_NORMAL,
                  (uint8_t)round_int(layer->opacity * UINT8_MAX)}};
    if (!import_check_colors(source, "source", error) ||
        !recolor_source(layer, plan, &source, error) ||
        !sublayer_pick(&sublayer, source, plan->arena, error)) {
        return false;
    }
    const Caster *caster = &source->facts.caster;
    const Plan *parts[] = {caster->shadow, caster->shadow ? caster->sprite : source};
    const Frame *frame = &(parts[1] ? parts[1] : source)->frames[sublayer.clip.first];
    Rect kept = rect_overlap(layer_rect(layer->crop), (Rect){0, 0, frame->width, frame->height});
    if (!kept.width) {
        return FAIL(error, "crop: it keeps none of the source's %d by %d pixels", frame->width,
                    frame->height);
    }
    sublayer.box = (Frame){.width = kept.width,
                           .height = kept.height,
                           .pivot = {frame->pivot.x - kept.x, frame->pivot.y - kept.y}};
    if (parts[1] && !light_sprite(&sublayer, plan, &parts[1], error)) {
        return false;
    }
    for (int i = !parts[0]; i < COUNT_OF(parts) && parts[i]; i++) {
        sublayer.light = i ? NULL : &caster->light;
        sublayer.import = import_source(plan, parts[i]);
        *ARENA_PUSH(plan->arena, compositor->sublayers, compositor->count) = sublayer;
    }
    return true;
}

static void settle(Scene *scene, const Sublayer *sublayers, int count)
{
    Rect largest = {0};
    double seconds = 0, fps = 0;
    bool moves = scene->pan[0] != 0 || scene->pan[1] != 0;
    for (const Sublayer *sublayer = sublayers; sublayer < sublayers + count; sublayer++) {
        const SceneLayer *layer = sublayer->layer;
        largest = rect_union(largest, (Rect){0, 0, sublayer->box.width, sublayer->box.height});
        moves |= layer->path.count > 1 || layer->scroll[0] != 0 || layer->scroll[1] != 0;
        if (sublayer->clip.count > 1) {
            seconds = max_real(seconds, OR_AUTO(layer->cycles, 1) * sublayer->clip.count /
                                            sublayer->clip.fps);
            fps = max_real(fps, sublayer->clip.fps);
        }
    }
    seconds = moves && seconds == 0 ? MOVING_SECONDS : seconds;
    scene->width = OR_AUTO(scene->width, largest.width);
    scene->height = OR_AUTO(scene->height, largest.height);
    scene->fps = OR_AUTO(scene->fps, fps > 0 ? fps : STILL_FPS);
    scene->frames =
        OR_AUTO(scene->frames, round_int(clamp_real(seconds * scene->fps, 1, FRAMES_MAX)));
}

static bool place_sublayers(Sublayer *sublayers, int count, Arena *arena, Error *error)
{
    const Scene *scene = sublayers->scene;
    double work = 0;
    for (int i = 0; i < count; i++) {
        work += scene->frames * sublayer_placing_work(&sublayers[i]);
    }
    if (!plan_check_work(work, "frames or the number of layers", error)) {
        return FAIL_IN(error, "frames");
    }
    for (int i = 0; i < count; i++) {
        if (!sublayer_place(&sublayers[i], arena, error)) {
            return fail_in_layer(scene, sublayers[i].layer, error);
        }
        work += scene->frames * sublayer_work(&sublayers[i]);
    }
    return plan_check_work(work, "frames, width, height or the number of layers", error) ||
           FAIL_IN(error, "frames");
}

static bool add_animation(Compositor *compositor, Plan *plan, const char *name, SceneFrame run,
                          Error *error)
{
    const Scene *scene = &compositor->scene;
    bool still = scene->output == OUTPUT_LAYERS;
    for (int i = 0; still && i < run.count; i++) {
        still = sublayer_is_still(&run.sublayers[i]);
    }
    FrameSpec spec = {name,       scene->width, scene->height, .count = still ? 1 : scene->frames,
                      scene->fps, scene->loop};
    for (run.moment = 0; run.moment < spec.count; run.moment++) {
        *ARENA_PUSH(plan->arena, compositor->frames, compositor->frame_count) = run;
    }
    return plan_add_animation(plan, spec, error) || FAIL_IN(error, "frames");
}

/* A layer by itself is an animation, or for a flat scene a plan among its facts. */
static bool add_alone(Compositor *compositor, Plan *plan, const char *name, SceneFrame run,
                      Error *error)
{
    if (compositor->scene.output == OUTPUT_LAYERS) {
        return add_animation(compositor, plan, name, run, error);
    }
    BlendMode blend = run.count ? run.sublayers->blend.mode : BLEND_NORMAL;
    Sublayer *own = ARENA_ARRAY(plan->arena, Sublayer, run.count);
    for (int i = 0; i < run.count; i++) {
        own[i] = run.sublayers[i];
        own[i].blend.mode = BLEND_NORMAL;
    }
    run.sublayers = own;
    Plan *alone = arena_copy(plan->arena, plan, 1, sizeof *plan);
    alone->kind = PIXELS_RGBA;
    alone->facts = (Facts){0};
    alone->extras = (Extras){0};
    alone->draw = compositor_draw_run;
    alone->model = arena_copy(plan->arena, &run, 1, sizeof run);
    *ARENA_PUSH(plan->arena, plan->facts.layers, plan->facts.layer_count) =
        (PlanLayer){name, blend, alone};
    return true;
}

static void describe_layer(Arena *arena, Extras *facts, const Sublayer *sublayer)
{
    extras_add_number(arena, facts, "parallax", sublayer->parallax, UNIT_PLAIN);
    memcpy(extras_add_numbers(arena, facts, "scroll", 2, UNIT_PIXELS), sublayer->layer->scroll,
           sizeof sublayer->layer->scroll);
    extras_add_text(arena, facts, "repeat", layer_repeats[sublayer->repeat]);
    extras_add_text(arena, facts, "blend", blend_names[sublayer->layer->blend]);
}

static bool add_frames(Compositor *compositor, Plan *plan, Error *error)
{
    const Scene *scene = &compositor->scene;
    SceneFrame run = {compositor->sublayers, compositor->count, .background = scene->background};
    if ((scene->output == OUTPUT_FLAT && !add_animation(compositor, plan, "scene", run, error)) ||
        (run.background.a && !add_alone(compositor, plan, "background",
                                        (SceneFrame){.background = run.background}, error))) {
        return false;
    }
    WordSet names = {.arena = plan->arena};
    if (scene->output == OUTPUT_LAYERS && run.background.a) {
        word_set_add(&names, "background");
    }
    Extras *facts = extras_add_object(plan->arena, &plan->extras, "layers");
    for (int i = 0, first = 0; i < scene->layers.count; i++, first += run.count) {
        const SceneLayer *layer = &scene->layers.items[i];
        run = (SceneFrame){&compositor->sublayers[first], .count = 1};
        run.count += first + 1 < compositor->count && run.sublayers[1].layer == layer;
        bool automatic = word_equal(layer->name, "auto");
        const char *name = automatic ? layer->source.plan->name : layer->name;
        while (automatic && word_set_has(&names, name)) {
            name = string_printf(plan->arena, "%s_%d", name, i);
        }
        if (!name[0] || !word_is_utf8(name) || word_set_add(&names, name)) {
            return FAIL(error, "layers.%d.name: each layer needs a name of its own, in UTF-8", i);
        }
        if (!add_alone(compositor, plan, name, run, error)) {
            return false;
        }
        describe_layer(plan->arena, extras_add_object(plan->arena, facts, name), run.sublayers);
    }
    return true;
}

static bool plan_scene(const void *values, Plan *plan, Error *error)
{
    Compositor *compositor = ARENA_NEW(plan->arena, Compositor);
    Scene *scene = &compositor->scene;
    *scene = *(const Scene *)values;
    plan->model = compositor;
    plan->backdrop = scene->layers.items[0].source.plan->backdrop;
    for (int i = 0; i < scene->layers.count; i++) {
        if (!add_layer(compositor, &scene->layers.items[i], plan, error)) {
            return fail_in_layer(scene, &scene->layers.items[i], error);
        }
    }
    settle(scene, compositor->sublayers, compositor->count);
    return place_sublayers(compositor->sublayers, compositor->count, plan->arena, error) &&
           add_frames(compositor, plan, error) && compositor_prepare(compositor, plan, error);
}

const Generator scene_generator = {
    .name = "scene",
    .summary = "Layers of any sources, composed into one looping picture.",
    .details =
        "The scene loops over `frames` frames, and each layer's animation plays a whole number of "
        "times in that loop. A layer that scrolls must end where it can start again: it moves by "
        "whole repeats, or it starts and ends outside the picture. Any other movement would jump, "
        "so it is an error. The scene's `scheme` and `seed` apply to every layer that does not set "
        "its own.\n\n"
        "Sources keep their own sizes. To make a scene that suits any `width` and `height`, give "
        "each layer an `origin`, let strips repeat, and `extend` the sky and the ground.\n\n"
        "If a layer's source is a `shadow`, its light casts the shadow onto the layers beneath, in "
        "every frame. That source may have the filters recolor, tint and upscale. Any other filter "
        "turns it into a plain picture.\n\n"
        "meta.pixloom.layers lists the layers from the back, each with its `parallax`, `scroll`, "
        "`repeat` and `blend`. With `output` set to layers, each layer is an animation of its own. "
        "Its opacity and movement are drawn in, and your game applies its blend mode. A layer that "
        "never changes has one frame.",
    .example =
        "{\"generator\": \"scene\", \"width\": 192, \"height\": 128, \"layers\": [\n"
        "  \"sky\", {\"source\": \"water\", \"position\": [96, 128], \"anchor\": \"bottom\"}]}",
    .params = params,
    .values_size = sizeof(Scene),
    .choose_ramps = choose_ramps,
    .passes_seed = true,
    .plan = plan_scene,
    .draw = compositor_draw,
};
