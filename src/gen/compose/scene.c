#include "base/words.h"
#include "gen/compose/film.h"

typedef enum {
    OUTPUT_FLAT,
    OUTPUT_LAYERS
} Output;

typedef struct {
    LIST_OF(Layer) layers;
    int width, height;
    int frames;
    double fps;
    bool loop;
    double pan[2];
    Color background;
    Output output;
} Scene;

enum {
    LAYERS_MAX = 256,
    FRAMES_MAX = 4096,
    MOVING_SECONDS = 4, /* the loop of a scene in which only stills move */
    STILL_FPS = 12,
};

static const char *const outputs[] = {"flat", "layers", NULL};

static const Param layer_item = {ITEM_OBJECT(Layer, layer_params), .shorthand = true};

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
    {PARAM_CHOICE(Scene, output, outputs), .fallback = "flat",
     .help = "One picture, or each layer by itself as an animation of the scene's size."},
    {0},
};

static int layer_number(const Film *film, const Track *track)
{
    return (int)(track->layer - film->tracks[0].layer);
}

static RampSet choose_ramps(const void *values)
{
    const Scene *scene = values;
    RampSet ramps = 0;
    for (const Layer *layer = scene->layers.items;
         layer < scene->layers.items + scene->layers.count; layer++) {
        ramps |= RAMP_BIT(layer->outline);
        for (int i = 0; i < layer->ramps.count; i++) {
            ramps |= RAMP_BIT(layer->ramps.items[i]);
        }
    }
    return ramps;
}

static void add_track(Film *film, Track track, const Plan *part, const Palette *palette, Plan *plan)
{
    Plan *recolored = arena_copy(plan->arena, part, 1, sizeof *part);
    recolored->palette = *palette;
    track.import = import_source(plan, recolored);
    *ARENA_PUSH(plan->arena, film->tracks, film->track_count) = track;
}

static bool add_layer(Film *film, const Layer *layer, Plan *plan, Error *error)
{
    const Plan *source = layer->source.plan;
    Track track = {.layer = layer,
                   .blend = {film->flat ? layer->blend : BLEND_NORMAL,
                             (uint8_t)round_int(layer->opacity * 255)}};
    Palette palette;
    if (!import_check_colors(source, "source", error) ||
        !layer_recolor(layer, plan->scheme, &palette, error) ||
        !track_pick(&track, source, plan->arena, error)) {
        return false;
    }
    const Caster *caster = source->facts.caster.shadow ? &source->facts.caster : NULL;
    const Plan *sprite = caster ? caster->sprite : source;
    if (!track_crop(&track, &(sprite ? sprite : source)->frames[track.clip.first], error)) {
        return false;
    }
    if (caster) {
        Track shadow = track;
        shadow.light = &caster->light;
        add_track(film, shadow, caster->shadow, &palette, plan);
    }
    if (sprite) {
        add_track(film, track, sprite, &palette, plan);
    }
    return true;
}

static Stage set_stage(const Scene *scene, const Film *film)
{
    Stage stage = {.loops = scene->loop, .pan = {scene->pan[0], scene->pan[1]}};
    double seconds = 0;
    bool moves = stage.pan.x != 0 || stage.pan.y != 0;
    for (const Track *track = film->tracks; track < film->tracks + film->track_count; track++) {
        const Layer *layer = track->layer;
        stage.width = max_int(stage.width, track->box.width);
        stage.height = max_int(stage.height, track->box.height);
        moves |= layer->path.count > 1 || layer->scroll[0] != 0 || layer->scroll[1] != 0;
        if (track->clip.count > 1) {
            int cycles = OR_AUTO(layer->cycles, 1);
            seconds = max_real(seconds, cycles * track->clip.count / track->clip.fps);
            stage.fps = max_real(stage.fps, track->clip.fps);
        }
    }
    seconds = moves && seconds == 0 ? MOVING_SECONDS : seconds;
    stage.width = OR_AUTO(scene->width, stage.width);
    stage.height = OR_AUTO(scene->height, stage.height);
    stage.fps = OR_AUTO(scene->fps, stage.fps > 0 ? stage.fps : STILL_FPS);
    stage.frames =
        OR_AUTO(scene->frames, round_int(clamp_real(seconds * stage.fps, 1, FRAMES_MAX)));
    return stage;
}

static bool direct_tracks(Film *film, Plan *plan, Error *error)
{
    const Stage *stage = &film->stage;
    double work = 0;
    for (const Track *track = film->tracks; track < film->tracks + film->track_count; track++) {
        work += stage->frames * track_directing_work(track);
    }
    if (!plan_check_work(work, "frames or the number of layers", error)) {
        return FAIL_IN(error, "frames");
    }
    for (Track *track = film->tracks; track < film->tracks + film->track_count; track++) {
        if (!track_direct(track, stage, plan->arena, error)) {
            Error cause = *error;
            return FAIL(error, "layers.%d.%s", layer_number(film, track), cause.message);
        }
        work += stage->frames * track_work(track);
    }
    return plan_check_work(work, "frames, width, height or the number of layers", error) ||
           FAIL_IN(error, "frames");
}

static bool add_shots(Film *film, Plan *plan, const char *name, Shot run, Error *error)
{
    const Stage *stage = &film->stage;
    bool still = !film->flat;
    for (int i = 0; i < run.track_count; i++) {
        still &= track_is_still(&film->tracks[run.first_track + i], stage);
    }
    FrameSpec spec = {name,       stage->width, stage->height, .count = still ? 1 : stage->frames,
                      stage->fps, stage->loops};
    for (run.moment = 0; run.moment < spec.count; run.moment++) {
        *ARENA_PUSH(plan->arena, film->shots, film->shot_count) = run;
    }
    return plan_add_animation(plan, spec, error) || FAIL_IN(error, "frames");
}

static void describe_layer(Arena *arena, Extras *facts, const Track *track)
{
    extras_add_number(arena, facts, "parallax", track->parallax, UNIT_PLAIN);
    memcpy(extras_add_numbers(arena, facts, "scroll", 2, UNIT_PIXELS), track->layer->scroll,
           sizeof track->layer->scroll);
    extras_add_text(arena, facts, "repeat", layer_repeats[track->repeat]);
    extras_add_text(arena, facts, "blend", layer_blends[track->layer->blend]);
}

static bool name_layer(const Film *film, const Track *track, WordSet *names, const char **name,
                       Error *error)
{
    const Layer *layer = track->layer;
    bool automatic = word_equal(layer->name, "auto");
    *name = automatic ? layer->source.plan->name : layer->name;
    while (automatic && word_set_has(names, *name)) {
        *name = string_printf(names->arena, "%s_%d", *name, layer_number(film, track));
    }
    return ((*name)[0] && word_is_utf8(*name) && !word_set_add(names, *name)) ||
           FAIL(error, "layers.%d.name: each layer needs a name of its own, in UTF-8",
                layer_number(film, track));
}

static bool add_frames(Film *film, Plan *plan, Error *error)
{
    bool flat = film->flat;
    WordSet names = {.arena = plan->arena};
    if (flat || film->background.a) {
        const char *name = flat ? "scene" : "background";
        if (!add_shots(film, plan, name, (Shot){.track_count = flat ? film->track_count : 0},
                       error)) {
            return false;
        }
        if (!flat) {
            word_set_add(&names, name);
        } else if (film->background.a) {
            film_add_layer(film, plan, "background", 0, 0);
        }
    }
    Extras *facts = extras_add_object(plan->arena, &plan->extras, "layers");
    for (int first = 0, end = 0; first < film->track_count; first = end) {
        const Track *track = &film->tracks[first];
        while (end < film->track_count && film->tracks[end].layer == track->layer) {
            end++;
        }
        const char *name = NULL;
        if (!name_layer(film, track, &names, &name, error) ||
            (!flat && !add_shots(film, plan, name, (Shot){first, end - first, 0}, error))) {
            return false;
        }
        if (flat) {
            film_add_layer(film, plan, name, first, end - first);
        }
        describe_layer(plan->arena, extras_add_object(plan->arena, facts, name), track);
    }
    return true;
}

static bool plan_scene(const void *values, Plan *plan, Error *error)
{
    const Scene *scene = values;
    Film *film = ARENA_NEW(plan->arena, Film);
    film->flat = scene->output == OUTPUT_FLAT;
    film->background = scene->background;
    plan->model = film;
    plan->backdrop = scene->layers.items[0].source.plan->backdrop;
    for (int i = 0; i < scene->layers.count; i++) {
        if (!add_layer(film, &scene->layers.items[i], plan, error)) {
            Error cause = *error;
            return FAIL(error, "layers.%d.%s", i, cause.message);
        }
    }
    film->stage = set_stage(scene, film);
    if (!direct_tracks(film, plan, error) || !add_frames(film, plan, error)) {
        return false;
    }
    return film_develop(film, plan, error);
}

const Generator scene_generator = {
    .name = "scene",
    .summary = "Layers of any sources, composed into one looping picture.",
    .details =
        "The scene's `frames` is its loop, and each layer plays a whole number of cycles in it. "
        "A layer that scrolls must move by whole repeats, or cross from outside the picture to "
        "outside it; anything else would jump, and is refused. A `scheme` or `seed` given to the "
        "scene reaches every layer that does not set its own.\n\n"
        "Sources keep their own sizes. For a scene that suits any `width` and `height`, give each "
        "layer an `origin`, let strips repeat, and `extend` the sky and the ground.\n\n"
        "A layer whose source is a `shadow` has that shadow cast by its light, frame by frame, "
        "onto the layers beneath.\n\n"
        "meta.pixloom.layers lists the layers from the back, each with its `parallax` factor, "
        "`scroll`, `repeat` and `blend`. Written as `layers`, each has its opacity and movement "
        "drawn in and leaves its blend to the game, and one that never changes has one frame.",
    .example =
        "{\"generator\": \"scene\", \"width\": 192, \"height\": 128, \"layers\": [\n"
        "  \"sky\", {\"source\": \"water\", \"position\": [96, 128], \"anchor\": \"bottom\"}]}",
    .params = params,
    .values_size = sizeof(Scene),
    .choose_ramps = choose_ramps,
    .passes_seed = true,
    .plan = plan_scene,
    .draw = film_draw,
};
