#include "base/words.h"
#include "gen/compose/compositor.h"
#include "gen/compose/skylight.h"

typedef enum {
    OUTPUT_FLAT,
    OUTPUT_LAYERS
} Output;

typedef struct {
    LIST_OF(SceneLayer) layers;
    int width, height;
    int frames;
    double fps;
    bool loop;
    double pan[2];
    Color background;
    Skylight light;
    Output output;
} Scene;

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

static int layer_number(const Compositor *compositor, const Sublayer *sublayer)
{
    return (int)(sublayer->layer - compositor->sublayers[0].layer);
}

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

static void add_sublayer(Compositor *compositor, Sublayer sublayer, const Plan *part, Plan *plan)
{
    sublayer.import = import_source(plan, part);
    *ARENA_PUSH(plan->arena, compositor->sublayers, compositor->sublayer_count) = sublayer;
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
static bool light_sprite(Skylight light, const Sublayer *sublayer, const Plan *plan,
                         const Plan **sprite, Error *error)
{
    const SceneLayer *layer = sublayer->layer;
    if (!skylight_shines(light)) {
        return layer->lit != true || FAIL(error, "lit: give the scene's `light` a rim or a shadow");
    }
    light.angle = layer->flip & AXES_X ? 180 - light.angle : light.angle;
    light.angle = layer_flips_y(layer) ? -light.angle : light.angle;
    return !OR_AUTO(layer->lit, plan_frame_tiles(*sprite, sublayer->clip.first) == TILES_NONE) ||
           skylight_apply(light, plan->scheme, sprite, error);
}

static bool add_layer(Compositor *compositor, const SceneLayer *layer, Skylight light, Plan *plan,
                      Error *error)
{
    const Plan *source = layer->source.plan;
    Sublayer sublayer = {.layer = layer,
                         .blend = {compositor->flat ? layer->blend : BLEND_NORMAL,
                                   (uint8_t)round_int(layer->opacity * UINT8_MAX)}};
    if (!import_check_colors(source, "source", error) ||
        !recolor_source(layer, plan, &source, error) ||
        !sublayer_pick(&sublayer, source, plan->arena, error)) {
        return false;
    }
    const Caster *caster = &source->facts.caster;
    const Plan *sprite = caster->shadow ? caster->sprite : source;
    if (!sublayer_crop(&sublayer, &(sprite ? sprite : source)->frames[sublayer.clip.first],
                       error)) {
        return false;
    }
    if (sprite && !light_sprite(light, &sublayer, plan, &sprite, error)) {
        return false;
    }
    if (caster->shadow) {
        Sublayer shadow = sublayer;
        shadow.light = &caster->light;
        add_sublayer(compositor, shadow, caster->shadow, plan);
    }
    if (sprite) {
        add_sublayer(compositor, sublayer, sprite, plan);
    }
    return true;
}

static SceneSettings settle(const Scene *scene, const Compositor *compositor)
{
    SceneSettings settings = {.loops = scene->loop, .pan = {scene->pan[0], scene->pan[1]}};
    double seconds = 0;
    bool moves = settings.pan.x != 0 || settings.pan.y != 0;
    for (const Sublayer *sublayer = compositor->sublayers;
         sublayer < compositor->sublayers + compositor->sublayer_count; sublayer++) {
        const SceneLayer *layer = sublayer->layer;
        settings.width = max_int(settings.width, sublayer->box.width);
        settings.height = max_int(settings.height, sublayer->box.height);
        moves |= layer->path.count > 1 || layer->scroll[0] != 0 || layer->scroll[1] != 0;
        if (sublayer->clip.count > 1) {
            int cycles = OR_AUTO(layer->cycles, 1);
            seconds = max_real(seconds, cycles * sublayer->clip.count / sublayer->clip.fps);
            settings.fps = max_real(settings.fps, sublayer->clip.fps);
        }
    }
    seconds = moves && seconds == 0 ? MOVING_SECONDS : seconds;
    settings.width = OR_AUTO(scene->width, settings.width);
    settings.height = OR_AUTO(scene->height, settings.height);
    settings.fps = OR_AUTO(scene->fps, settings.fps > 0 ? settings.fps : STILL_FPS);
    settings.frames =
        OR_AUTO(scene->frames, round_int(clamp_real(seconds * settings.fps, 1, FRAMES_MAX)));
    return settings;
}

static bool place_sublayers(Compositor *compositor, Plan *plan, Error *error)
{
    const SceneSettings *settings = &compositor->settings;
    double work = 0;
    for (const Sublayer *sublayer = compositor->sublayers;
         sublayer < compositor->sublayers + compositor->sublayer_count; sublayer++) {
        work += settings->frames * sublayer_placing_work(sublayer);
    }
    if (!plan_check_work(work, "frames or the number of layers", error)) {
        return FAIL_IN(error, "frames");
    }
    for (Sublayer *sublayer = compositor->sublayers;
         sublayer < compositor->sublayers + compositor->sublayer_count; sublayer++) {
        if (!sublayer_place(sublayer, settings, plan->arena, error)) {
            Error cause = *error;
            return FAIL(error, "layers.%d.%s", layer_number(compositor, sublayer), cause.message);
        }
        work += settings->frames * sublayer_work(sublayer);
    }
    return plan_check_work(work, "frames, width, height or the number of layers", error) ||
           FAIL_IN(error, "frames");
}

static bool add_animation(Compositor *compositor, Plan *plan, const char *name, SceneFrame run,
                          Error *error)
{
    const SceneSettings *settings = &compositor->settings;
    bool still = !compositor->flat;
    for (int i = 0; i < run.sublayer_count; i++) {
        still &= sublayer_is_still(&compositor->sublayers[run.first_sublayer + i], settings);
    }
    FrameSpec spec = {
        name,          settings->width, settings->height, .count = still ? 1 : settings->frames,
        settings->fps, settings->loops};
    for (run.moment = 0; run.moment < spec.count; run.moment++) {
        *ARENA_PUSH(plan->arena, compositor->frames, compositor->frame_count) = run;
    }
    return plan_add_animation(plan, spec, error) || FAIL_IN(error, "frames");
}

static void describe_layer(Arena *arena, Extras *facts, const Sublayer *sublayer)
{
    extras_add_number(arena, facts, "parallax", sublayer->parallax, UNIT_PLAIN);
    memcpy(extras_add_numbers(arena, facts, "scroll", 2, UNIT_PIXELS), sublayer->layer->scroll,
           sizeof sublayer->layer->scroll);
    extras_add_text(arena, facts, "repeat", layer_repeats[sublayer->repeat]);
    extras_add_text(arena, facts, "blend", blend_names[sublayer->layer->blend]);
}

static bool name_layer(const Compositor *compositor, const Sublayer *sublayer, WordSet *names,
                       const char **name, Error *error)
{
    const SceneLayer *layer = sublayer->layer;
    bool automatic = word_equal(layer->name, "auto");
    *name = automatic ? layer->source.plan->name : layer->name;
    while (automatic && word_set_has(names, *name)) {
        *name = string_printf(names->arena, "%s_%d", *name, layer_number(compositor, sublayer));
    }
    return ((*name)[0] && word_is_utf8(*name) && !word_set_add(names, *name)) ||
           FAIL(error, "layers.%d.name: each layer needs a name of its own, in UTF-8",
                layer_number(compositor, sublayer));
}

static bool add_frames(Compositor *compositor, Plan *plan, Error *error)
{
    bool flat = compositor->flat;
    WordSet names = {.arena = plan->arena};
    if (flat || compositor->background.a) {
        const char *name = flat ? "scene" : "background";
        if (!add_animation(compositor, plan, name,
                           (SceneFrame){.sublayer_count = flat ? compositor->sublayer_count : 0},
                           error)) {
            return false;
        }
        if (!flat) {
            word_set_add(&names, name);
        } else if (compositor->background.a) {
            compositor_add_layer(compositor, plan, "background", 0, 0);
        }
    }
    Extras *facts = extras_add_object(plan->arena, &plan->extras, "layers");
    for (int first = 0, end = 0; first < compositor->sublayer_count; first = end) {
        const Sublayer *sublayer = &compositor->sublayers[first];
        while (end < compositor->sublayer_count &&
               compositor->sublayers[end].layer == sublayer->layer) {
            end++;
        }
        const char *name = NULL;
        if (!name_layer(compositor, sublayer, &names, &name, error) ||
            (!flat &&
             !add_animation(compositor, plan, name, (SceneFrame){first, end - first, 0}, error))) {
            return false;
        }
        if (flat) {
            compositor_add_layer(compositor, plan, name, first, end - first);
        }
        describe_layer(plan->arena, extras_add_object(plan->arena, facts, name), sublayer);
    }
    return true;
}

static bool plan_scene(const void *values, Plan *plan, Error *error)
{
    const Scene *scene = values;
    Compositor *compositor = ARENA_NEW(plan->arena, Compositor);
    compositor->flat = scene->output == OUTPUT_FLAT;
    compositor->background = scene->background;
    plan->model = compositor;
    plan->backdrop = scene->layers.items[0].source.plan->backdrop;
    for (int i = 0; i < scene->layers.count; i++) {
        if (!add_layer(compositor, &scene->layers.items[i], scene->light, plan, error)) {
            Error cause = *error;
            return FAIL(error, "layers.%d.%s", i, cause.message);
        }
    }
    compositor->settings = settle(scene, compositor);
    if (!place_sublayers(compositor, plan, error) || !add_frames(compositor, plan, error)) {
        return false;
    }
    return compositor_prepare(compositor, plan, error);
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
