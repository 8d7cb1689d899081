#include "base/words.h"
#include "gen/compose/track.h"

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

/* A frame of the sheet: a run of tracks at one moment. */
typedef struct {
    int first_track, track_count;
    int moment;
} Shot;

typedef struct {
    const Scene *scene;
    Stage stage;
    Track *tracks;
    int track_count;
    Shot *shots;
    int shot_count;
    Mixer mixer; /* holds every colour of an indexed scene */
} Model;

static int layer_number(const Model *model, const Track *track)
{
    return (int)(track->layer - model->scene->layers.items);
}

static RampSet choose_ramps(const void *values)
{
    const Scene *scene = values;
    RampSet ramps = 0;
    for (const Layer *layer = scene->layers.items;
         layer < scene->layers.items + scene->layers.count; layer++) {
        ramps |= layer->outline ? RAMP_BIT(layer->outline - 1) : 0;
        for (int i = 0; i < layer->ramps.count; i++) {
            ramps |= RAMP_BIT(layer->ramps.items[i]);
        }
    }
    return ramps;
}

static void add_track(Model *model, Track track, const Plan *part, const Palette *palette,
                      Plan *plan)
{
    Plan *recolored = arena_copy(plan->arena, part, 1, sizeof *part);
    recolored->palette = *palette;
    track.import = import_source(plan, recolored);
    *ARENA_PUSH(plan->arena, model->tracks, model->track_count) = track;
}

static bool add_layer(Model *model, const Layer *layer, Plan *plan, Error *error)
{
    const Plan *source = layer->source.plan;
    Track track = {.layer = layer,
                   .blend = {model->scene->output == OUTPUT_FLAT ? layer->blend : BLEND_NORMAL,
                             (uint8_t)round_int(layer->opacity * 255)}};
    Palette palette;
    if (!import_check_colors(source, "source", error) ||
        !layer_recolor(layer, plan->scheme, &palette, error) ||
        !track_pick(&track, source, plan->arena, error)) {
        return false;
    }
    const Caster *caster = generator_model(&shadow_generator, source);
    if (!caster && strcmp(source->generator, shadow_generator.name) == 0) {
        return FAIL(error, "source: the scene casts this shadow itself, so give scale or palette "
                           "to the scene or to the shadow's own source");
    }
    const Plan *sprite = caster ? caster->sprite : source;
    if (!track_crop(&track, &(sprite ? sprite : source)->frames[track.clip.first], error)) {
        return false;
    }
    if (caster) {
        Track shadow = track;
        shadow.light = &caster->light;
        add_track(model, shadow, caster->shadow, &palette, plan);
    }
    if (sprite) {
        add_track(model, track, sprite, &palette, plan);
    }
    return true;
}

static Stage set_stage(const Model *model)
{
    const Scene *scene = model->scene;
    Stage stage = {.loops = scene->loop, .pan = {scene->pan[0], scene->pan[1]}};
    double seconds = 0;
    bool moves = stage.pan.x != 0 || stage.pan.y != 0;
    for (const Track *track = model->tracks; track < model->tracks + model->track_count; track++) {
        const Layer *layer = track->layer;
        stage.width = max_int(stage.width, track->box.width);
        stage.height = max_int(stage.height, track->box.height);
        moves |= layer->path.count > 1 || layer->scroll[0] != 0 || layer->scroll[1] != 0;
        if (track->clip.count > 1) {
            int cycles = layer->cycles == AUTO ? 1 : layer->cycles;
            seconds = max_real(seconds, cycles * track->clip.count / track->clip.fps);
            stage.fps = max_real(stage.fps, track->clip.fps);
        }
    }
    seconds = moves && seconds == 0 ? MOVING_SECONDS : seconds;
    stage.width = scene->width == AUTO ? stage.width : scene->width;
    stage.height = scene->height == AUTO ? stage.height : scene->height;
    stage.fps = scene->fps != AUTO ? scene->fps : stage.fps > 0 ? stage.fps : STILL_FPS;
    stage.frames = scene->frames == AUTO ? round_int(clamp_real(seconds * stage.fps, 1, FRAMES_MAX))
                                         : scene->frames;
    return stage;
}

static bool direct_tracks(Model *model, Plan *plan, Error *error)
{
    const Stage *stage = &model->stage;
    double work = 0;
    for (const Track *track = model->tracks; track < model->tracks + model->track_count; track++) {
        work += stage->frames * track_directing_work(track);
    }
    if (!plan_check_work(work, "frames or the number of layers", error)) {
        return FAIL_IN(error, "frames");
    }
    for (Track *track = model->tracks; track < model->tracks + model->track_count; track++) {
        if (!track_direct(track, stage, plan->arena, error)) {
            Error cause = *error;
            return FAIL(error, "layers.%d.%s", layer_number(model, track), cause.message);
        }
        work += stage->frames * track_work(track);
    }
    return plan_check_work(work, "frames, width, height or the number of layers", error) ||
           FAIL_IN(error, "frames");
}

static bool add_shots(Model *model, Plan *plan, const char *name, Shot run, Error *error)
{
    const Stage *stage = &model->stage;
    bool still = model->scene->output == OUTPUT_LAYERS;
    for (int i = 0; i < run.track_count; i++) {
        still &= track_is_still(&model->tracks[run.first_track + i], stage);
    }
    FrameSpec spec = {name,       stage->width, stage->height, .count = still ? 1 : stage->frames,
                      stage->fps, stage->loops};
    for (run.moment = 0; run.moment < spec.count; run.moment++) {
        *ARENA_PUSH(plan->arena, model->shots, model->shot_count) = run;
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

static bool name_layer(const Model *model, const Track *track, WordSet *names, const char **name,
                       Error *error)
{
    const Layer *layer = track->layer;
    bool automatic = word_equal(layer->name, "auto");
    *name = automatic ? layer->source.plan->name : layer->name;
    while (automatic && word_set_has(names, *name)) {
        *name = string_printf(names->arena, "%s_%d", *name, layer_number(model, track));
    }
    return ((*name)[0] && word_is_utf8(*name) && !word_set_add(names, *name)) ||
           FAIL(error, "layers.%d.name: each layer needs a name of its own, in UTF-8",
                layer_number(model, track));
}

static bool add_frames(Model *model, Plan *plan, Error *error)
{
    bool flat = model->scene->output == OUTPUT_FLAT;
    WordSet names = {.arena = plan->arena};
    if (flat || model->scene->background.a) {
        const char *name = flat ? "scene" : "background";
        if (!add_shots(model, plan, name, (Shot){.track_count = flat ? model->track_count : 0},
                       error)) {
            return false;
        }
        if (!flat) {
            word_set_add(&names, name);
        }
    }
    Extras *facts = extras_add_object(plan->arena, &plan->extras, "layers");
    for (int first = 0, end = 0; first < model->track_count; first = end) {
        const Track *track = &model->tracks[first];
        while (end < model->track_count && model->tracks[end].layer == track->layer) {
            end++;
        }
        const char *name = NULL;
        if (!name_layer(model, track, &names, &name, error) ||
            (!flat && !add_shots(model, plan, name, (Shot){first, end - first, 0}, error))) {
            return false;
        }
        describe_layer(plan->arena, extras_add_object(plan->arena, facts, name), track);
    }
    return true;
}

static void paint_shot(const Model *model, Shot shot, const Canvas *canvas, Mixer *mixer,
                       Arena *scratch)
{
    Color background = model->scene->background;
    if (background.a && (model->scene->output == OUTPUT_FLAT || !shot.track_count)) {
        Palette only = {.colors[1] = background};
        Canvas filled = *canvas;
        filled.palette = &only;
        canvas_fill(&filled, canvas_rect(canvas),
                    canvas->depth == CANVAS_RGBA ? 1 : mixer_slot(mixer, background));
    }
    for (int i = 0; i < shot.track_count; i++) {
        track_paint(&model->tracks[shot.first_track + i], shot.moment, canvas, mixer, scratch);
    }
}

typedef struct {
    const Model *model;
    Mixer *mixers; /* one for each share of the shots */
    int share_count;
} Rehearsal;

static void rehearse(void *context, int share, const Workspace *work)
{
    const Rehearsal *rehearsal = context;
    const Model *model = rehearsal->model;
    Mixer *mixer = &rehearsal->mixers[share];
    *mixer = model->mixer;
    Arena *scratch = arena_new();
    Canvas canvas = canvas_new(work->scratch, model->stage.width, model->stage.height,
                               CANVAS_INDEXED, &mixer->palette);
    for (int i = share; i < model->shot_count && !mixer->overflowed; i += rehearsal->share_count) {
        canvas_fill(&canvas, canvas_rect(&canvas), INK_CLEAR);
        paint_shot(model, model->shots[i], &canvas, mixer, scratch);
        arena_reset(scratch);
    }
    arena_free(scratch);
}

/* Of all the colours that blending could make, few occur. Painting the scene once in slots finds
 * them, which costs much less than drawing and storing it as RGBA. */
static void find_mixed_colors(Model *model, Plan *plan)
{
    enum {
        SHARES_MAX = 8
    };
    bool mixes = false;
    for (int i = 0; i < model->track_count; i++) {
        mixes |= model->tracks[i].mixes;
    }
    Mixer *all = &model->mixer;
    mixer_start(all, &plan->palette);
    mixer_slot(all, model->scene->background.a ? model->scene->background : (Color){0});
    int share_count = mixes ? min_int(model->shot_count, SHARES_MAX) : 0;
    Mixer *mixers = ARENA_ARRAY(plan->arena, Mixer, share_count);
    parallel_for(plan->pool, share_count, rehearse, &(Rehearsal){model, mixers, share_count});
    for (const Mixer *mixer = mixers; mixer < mixers + share_count; mixer++) {
        all->overflowed |= mixer->overflowed;
        for (int i = 0; i < mixer->table.count; i++) {
            mixer_slot(all, mixer->table.colors[i]);
        }
    }
    if (all->overflowed) {
        plan->kind = PIXELS_RGBA;
    } else {
        plan->palette = all->palette;
    }
}

static bool check_seen(const Model *model, const Plan *plan, Error *error)
{
    Arena *scratch = arena_new();
    Mixer mixer = model->mixer;
    bool seen = false;
    for (int i = 0; i < model->shot_count && !seen; i++) {
        Canvas canvas = plan_canvas(plan, scratch, model->stage.width, model->stage.height);
        paint_shot(model, model->shots[i], &canvas, &mixer, scratch);
        seen = canvas_bounds(&canvas).width > 0;
        arena_reset(scratch);
    }
    arena_free(scratch);
    return seen ||
           FAIL(error, "layers: none has a pixel within the scene's width and height, %d by %d",
                model->stage.width, model->stage.height);
}

static bool plan_scene(const void *values, Plan *plan, Error *error)
{
    const Scene *scene = values;
    Model *model = ARENA_NEW(plan->arena, Model);
    model->scene = scene;
    plan->model = model;
    plan->backdrop = scene->layers.items[0].source.plan->backdrop;
    for (int i = 0; i < scene->layers.count; i++) {
        if (!add_layer(model, &scene->layers.items[i], plan, error)) {
            Error cause = *error;
            return FAIL(error, "layers.%d.%s", i, cause.message);
        }
    }
    model->stage = set_stage(model);
    if (!direct_tracks(model, plan, error) || !add_frames(model, plan, error)) {
        return false;
    }
    for (int i = 0; i < model->track_count; i++) {
        track_draw_cels(&model->tracks[i], plan);
    }
    if (plan->kind == PIXELS_INDEXED) {
        find_mixed_colors(model, plan);
    }
    return check_seen(model, plan, error);
}

static void draw(const void *context, int frame, const Canvas *canvas, const Workspace *work)
{
    const Model *model = context;
    Mixer mixer = model->mixer;
    paint_shot(model, model->shots[frame], canvas, &mixer, work->scratch);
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
    .draw = draw,
};
