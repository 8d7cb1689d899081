#include "base/words.h"
#include "gen/generator.h"
#include "gen/landscape/feature.h"
#include "paint/air.h"
#include "raster/recolor.h"

typedef struct {
    MAP_OF(Feature) parts;
    double parallax, haze;
} LandLayer;

typedef struct {
    int width, height;
    const char *layer;
    Ramp air;
    double horizon, tint;
    MAP_OF(LandLayer) layers;
} Landscape;

enum {
    LAYERS_MAX = 12,
    PARTS_MAX = 16
};

/* What `layer` may be besides a layer's name. */
typedef enum {
    SHOW_ONE = -1,
    SHOW_ALL,
    SHOW_EACH,
    SHOW_MERGED
} ShownLayers;
static const char *const showings[] = {"all", "each", "merged", NULL};

static const double HORIZON = 0.87; /* of the way up the air's ramp */
static const int HAZE_TRIALS = 6;
static const double LAMP_HAZE = 0.4; /* of the haze that dims a lamp */

static const Param part_item = {ITEM_OBJECT(Feature, feature_params)};
static const Param land_layer_params[] = {
    {PARAM_MAP(LandLayer, parts, &part_item, 1, PARTS_MAX),
     .help = "What it shows, by name, from the back."},
    {PARAM_REAL(LandLayer, parallax, 0, 16), .fallback = "auto",
     .help = "Its scroll factor: the share of the camera's speed at which it moves. Auto runs from "
             "0 for the first layer to under 1 for the last."},
    {PARAM_REAL(LandLayer, haze, 0, 1), .fallback = "0",
     .help = "How far it has faded into the air. At 1 nothing is left."},
    {0},
};
static const Param layer_item = {ITEM_OBJECT(LandLayer, land_layer_params)};

static const Param params[] = {
    {PARAM_INT(Landscape, width, 32, 4096), .fallback = "384",
     .help = "Width in pixels. The layers tile at any width, and a wider one holds more."},
    {PARAM_INT(Landscape, height, 32, 1080), .fallback = "216",
     .help = "Height in pixels. The parts' lengths are shares of it."},
    {PARAM_TEXT(Landscape, layer), .fallback = "all",
     .help = "A layer's name for that one alone, each for a frame of each, merged for one picture "
             "of them together, or all for that picture and then each."},
    {PARAM_RAMP(Landscape, air), .fallback = "sky",
     .help = "The ramp into which distance and mist fade: water, for a sea bed."},
    {PARAM_REAL(Landscape, horizon, 0, 6), .fallback = "auto",
     .help = "The step of that ramp at which all is lost, from 0 for the darkest. Auto is near "
             "the lightest."},
    {PARAM_REAL(Landscape, tint, 0, 1), .fallback = "0.2",
     .help = "How much of the air's colour even the nearest things take."},
    {PARAM_MAP(Landscape, layers, &layer_item, 1, LAYERS_MAX), .borrowed = true,
     .help = "By name, from the back. Null takes out a layer of a preset that this one extends."},
    {0},
};

/* A layer is painted in inks and hazes, and each pair of those is a colour. */
typedef struct {
    const LandLayer *keys;
    const char *name;
    Plan paints; /* whose palette holds its inks and its sources' colours */
    const Import *sources[PARTS_MAX];
    RampSet lamps;
    Canvas inks, hazes;
    bool used[HAZE_COUNT][INK_COUNT];
    Color colors[HAZE_COUNT][INK_COUNT];
    uint8_t slots[HAZE_COUNT][INK_COUNT];
} PaintedLayer;

typedef struct {
    const Landscape *keys;
    Air air;
    PaintedLayer *layers;
    int count;
    bool merges; /* its first frame is all the layers */
} LandModel;

static RampSet layer_ramps(const LandLayer *layer, Ramp air, RampSet *lamps)
{
    RampSet ramps = 0;
    for (const Feature *part = layer->parts.items; part < layer->parts.items + layer->parts.count;
         part++) {
        ramps |= RAMP_BIT(feature_ramp(part, air)) | RAMP_BIT(part->leaves) |
                 RAMP_BIT(part->snow > 0 ? RAMP_SNOW : RAMP_NONE);
        *lamps |= RAMP_BIT(part->kind == FEATURE_BUILDINGS ? part->lamps : RAMP_NONE) |
                  RAMP_BIT(part->sun > 0 ? RAMP_SUN : RAMP_NONE);
    }
    return ramps | *lamps;
}

static RampSet choose_ramps(const void *values)
{
    const Landscape *keys = values;
    RampSet ramps = RAMP_BIT(keys->air);
    for (int i = 0; i < keys->layers.count; i++) {
        ramps |= layer_ramps(&keys->layers.items[i], keys->air, &(RampSet){0});
    }
    return ramps;
}

/* Where the pixels that are like the one at `x` end. Most runs are long. */
static inline int run_end(const Ink *inks, const uint8_t *hazes, int x, int width)
{
    const int word = sizeof(uint64_t);
    size_t rest = (size_t)width - 1;
    if (!x && !memcmp(inks, inks + 1, rest) && !memcmp(hazes, hazes + 1, rest)) {
        return width;
    }
    while (x + word < width && !memcmp(inks + x, inks + x + 1, sizeof(uint64_t)) &&
           !memcmp(hazes + x, hazes + x + 1, sizeof(uint64_t))) {
        x += word;
    }
    while (x + 1 < width && inks[x] == inks[x + 1] && hazes[x] == hazes[x + 1]) {
        x++;
    }
    return x + 1;
}

static void paint_layer(void *context, int index, const Workspace *work)
{
    const LandModel *model = context;
    PaintedLayer *layer = &model->layers[index];
    int width = layer->inks.width;
    int height = layer->inks.height;
    double *grounds = ARENA_ARRAY(work->scratch, double, 2 * width); /* the floor, then the roof */
    for (int x = 0; x < 2 * width; x++) {
        grounds[x] = NO_GROUND;
    }
    Canvas canvas = canvas_like(work->scratch, &layer->inks, width, height);
    Workspace own = {arena_new(), work->pool};
    for (int i = 0; i < layer->keys->parts.count; i++) {
        const Feature *part = &layer->keys->parts.items[i];

        Stream stream = stream_named(stream_named(layer->paints.seed, layer->name).key,
                                     layer->keys->parts.keys[i]);
        Easel easel = {part,
                       &canvas,
                       &layer->inks,
                       &layer->hazes,
                       grounds + (part->hang ? width : 0),
                       layer->sources[i],
                       feature_ramp(part, model->air.ramp),
                       model->air.horizon,
                       stream,
                       &own};
        feature_paint(&easel);
        Canvas painted = easel_painted(&easel);
        for (int row = 0; row < painted.height; row++) {
            Ink *restrict from = canvas_row(&painted, row);
            int y = part->hang ? painted.height - 1 - row : height - painted.height + row;
            Ink *restrict inks = canvas_row(&layer->inks, y);
            uint8_t *restrict hazes = canvas_row(&layer->hazes, y);
            for (int x = 0; x < width; x++) {
                uint8_t kept = from[x] ? 0 : UINT8_MAX;
                inks[x] = (inks[x] & kept) | from[x];
                hazes[x] &= kept;
                from[x] = INK_CLEAR;
            }
        }
        arena_reset(own.scratch);
    }
    arena_free(own.scratch);
    for (int y = 0; y < height; y++) {
        const Ink *inks = canvas_row(&layer->inks, y);
        const uint8_t *hazes = canvas_row(&layer->hazes, y);
        for (int x = 0; x < width; x = run_end(inks, hazes, x, width)) {
            layer->used[hazes[x]][inks[x]] = true;
        }
    }
}

/* Whether a palette would give `color` the colour of the open air, between its top and its horizon.
 */
static bool is_lost_in_air(Air air, Color color)
{
    Color shown = recolor_nearest(air.scheme->palette, color);
    bool lost = false;
    for (int step = ramp_steps(air.ramp) / 3; step < ramp_steps(air.ramp) - 1; step++) {
        lost |= color_equal(shown, air.scheme->inks[ink_of(air.ramp, step)]);
    }
    return lost;
}

/* A small palette has nothing between a far ridge and the sky. So the haze thins until the ridge
 * shows, and at last it darkens by a step. Otherwise nearer land would seem to float. */
static Color haze_in_palette(Air air, Hazed thing, double haze)
{
    for (int left = HAZE_TRIALS; left >= -1; left--) {
        Color color = left >= 0 ? air_haze(air, thing, haze * left / HAZE_TRIALS, 0)
                                : color_shade(thing.color, -1);
        if (!is_lost_in_air(air, color)) {
            return color;
        }
    }
    return air_haze(air, thing, haze, 0);
}

static Color hazed_color(const LandModel *model, const PaintedLayer *layer, int slot, int air_byte)
{
    const Palette *palette = &layer->paints.palette;
    Air air = model->air;
    Ink ink = palette->inks[slot];
    const char *ramp = palette_ramp_name(palette, slot);
    Hazed thing = air_hazed(air, palette->colors[slot], palette_daylight(palette, slot));
    double haze = layer->keys->haze;
    double tint = model->keys->tint;
    if (air.scheme->unmapped) { /* a small palette has no colours between, so keep its own ramps */
        haze = ease_in(haze);
        tint = 0;
    }
    if (ramp && word_equal(ramp, air.scheme->names[air.ramp])) {
        thing.step = ink_step(ink);
        tint = 1;
    } else if (ink == slot && layer->lamps & RAMP_BIT(ink_ramp(ink))) {
        haze *= LAMP_HAZE;
        tint = 0;
    }
    double glow = air_byte % GLOW_LEVELS / 2.0;
    int mist = air_byte / GLOW_LEVELS;
    thing.step += glow;
    air.horizon += glow;
    thing.color = color_mix(thing.color, air_color(air, air.horizon), glow / ramp_steps(air.ramp));
    thing.color.a = UINT8_MAX;
    /* A palette has no colours for thin mist. */
    return air.scheme->palette && air.ramp == RAMP_SKY && tint == 0 && mist < MIST_LEVELS - 1
               ? haze_in_palette(air, thing, haze)
               : air_haze(air, thing, lerp(haze, 1, mist / (MIST_LEVELS - 1.0)), tint);
}

static void choose_colors(const LandModel *model, PaintedLayer *layer, Plan *plan)
{
    for (int air_byte = 0; air_byte < HAZE_COUNT; air_byte++) {
        for (int slot = 1; slot < INK_COUNT; slot++) {
            if (layer->used[air_byte][slot]) {
                layer->colors[air_byte][slot] = hazed_color(model, layer, slot, air_byte);
                int own = palette_add(&plan->palette, layer->colors[air_byte][slot]);
                layer->slots[air_byte][slot] = (uint8_t)own;
                plan->kind = own < 0 ? PIXELS_RGBA : plan->kind;
            }
        }
    }
}

static bool prepare_layer(PaintedLayer *layer, const Landscape *keys, const Plan *plan,
                          double *work, Error *error)
{
    layer->paints = *plan;
    layer->paints.palette = (Palette){0};
    palette_add_ramps(&layer->paints.palette, plan->scheme,
                      layer_ramps(layer->keys, keys->air, &layer->lamps));
    for (int i = 0; i < layer->keys->parts.count; i++) {
        const Feature *part = &layer->keys->parts.items[i];
        const char *name = layer->keys->parts.keys[i];
        *work += feature_work(part, keys->width, keys->height);
        if (part->kind != FEATURE_SCATTER) {
            continue;
        }
        if (!part->source.plan) {
            return FAIL(error, "layers.%s.parts.%s.source: name what to scatter", layer->name,
                        name);
        }
        layer->sources[i] = import_source(&layer->paints, part->source.plan);
        if (layer->paints.kind != PIXELS_INDEXED) {
            return FAIL(error,
                        "layers.%s.parts.%s.source: a layer's parts must be pictures with at most "
                        "255 colours among them",
                        layer->name, name);
        }
    }
    return true;
}

static bool add_frames(LandModel *model, ShownLayers showing, Plan *plan, Error *error)
{
    const Landscape *keys = model->keys;
    FrameSpec spec = {showings[SHOW_MERGED], keys->width, .height = keys->height};
    model->merges = showing == SHOW_ALL || showing == SHOW_MERGED;
    if (model->merges && !plan_add_still(plan, spec, error)) {
        return FAIL_IN(error, "width");
    }
    Extras *factors =
        showing == SHOW_MERGED ? NULL : extras_add_object(plan->arena, &plan->extras, "parallax");
    for (int i = 0; i < keys->layers.count; i++) {
        const LandLayer *layer = &keys->layers.items[i];
        spec.name = keys->layers.keys[i];
        if (word_find(showings, spec.name) >= 0) {
            return FAIL(error, "layers.%s: that word is a choice of `layer`; rename it", spec.name);
        }
        if (showing == SHOW_ONE && !word_equal(spec.name, keys->layer)) {
            continue;
        }
        model->layers[model->count].keys = layer;
        model->layers[model->count++].name = spec.name;
        if (factors) {
            double usual = round_int(100 * ease_in((double)i / keys->layers.count)) / 100.0;
            extras_add_number(plan->arena, factors, spec.name, OR_AUTO(layer->parallax, usual),
                              UNIT_PLAIN);
            if (!plan_add_still(plan, spec, error)) {
                return FAIL_IN(error, "width");
            }
        }
    }
    return true;
}

static bool refuse_layer(const Landscape *keys, Arena *arena, Error *error)
{
    Text names = text_new(arena);
    for (int i = 0; i < keys->layers.count; i++) {
        text_printf(&names, "%s, ", keys->layers.keys[i]);
    }
    return FAIL(error, "layer: \"%s\" is none of %seach, merged or all", keys->layer, names.chars);
}

static bool plan_landscape(const void *values, Plan *plan, Error *error)
{
    const Landscape *keys = values;
    LandModel *model = ARENA_NEW(plan->arena, LandModel);
    double horizon = OR_AUTO(keys->horizon, HORIZON * (ramp_steps(keys->air) - 1));
    *model = (LandModel){keys,
                         {plan->scheme, keys->air, horizon},
                         .layers = ARENA_ARRAY(plan->arena, PaintedLayer, keys->layers.count)};
    plan->model = model;
    plan->tiles = TILES_X;
    plan->backdrop = keys->air == RAMP_WATER ? BACKDROP_SEA : BACKDROP_SKY;
    plan->columns = 1;
    if (!add_frames(model, word_find(showings, keys->layer), plan, error)) {
        return false;
    }
    if (!model->count) {
        return refuse_layer(keys, plan->arena, error);
    }
    double work = 0;
    for (PaintedLayer *layer = model->layers; layer < model->layers + model->count; layer++) {
        if (!prepare_layer(layer, keys, plan, &work, error)) {
            return false;
        }
    }
    if (!plan_check_work(work, "width, height or the parts' rise", error)) {
        return FAIL_IN(error, "width");
    }
    for (PaintedLayer *layer = model->layers; layer < model->layers + model->count; layer++) {
        layer->inks = plan_canvas(&layer->paints, plan->arena, keys->width, keys->height);
        layer->hazes = canvas_new(plan->arena, keys->width, keys->height, CANVAS_INDEXED, NULL);
    }
    parallel_for(plan->pool, model->count, paint_layer, model);
    plan->palette = (Palette){0}; /* a scene has little room, and no ink is left without haze */
    for (int i = 0; i < model->count; i++) {
        choose_colors(model, &model->layers[i], plan);
    }
    return true;
}

static void draw_layer(const PaintedLayer *layer, const Canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++) {
        const Ink *inks = canvas_row(&layer->inks, y);
        const uint8_t *hazes = canvas_row(&layer->hazes, y);
        for (int x = 0, end = 0; x < canvas->width; x = end) {
            end = run_end(inks, hazes, x, canvas->width);
            if (inks[x] && canvas->depth == CANVAS_RGBA) {
                canvas_fill_color(canvas, (Rect){x, y, end - x, 1},
                                  layer->colors[hazes[x]][inks[x]]);
            } else if (inks[x]) {
                memset(canvas_row(canvas, y) + x, layer->slots[hazes[x]][inks[x]],
                       (size_t)(end - x));
            }
        }
    }
}

static void draw(const void *shared, int frame, const Canvas *canvas, const Workspace *work)
{
    (void)work;
    const LandModel *model = shared;
    for (int i = 0; i < model->count; i++) {
        if ((model->merges && !frame) || frame == i + model->merges) {
            draw_layer(&model->layers[i], canvas);
        }
    }
}

const Generator landscape_generator = {
    .name = "landscape",
    .summary = "A backdrop in parallax layers that tile sideways and fade into the air.",
    .details =
        "A landscape is a stack of layers, such as sky, peaks and near. Each layer is a still of "
        "the full size, named after the layer. Draw them in order, all at the same position. "
        "meta.pixloom.parallax says how fast to scroll each, as a share of the camera's speed. The "
        "`godot` and `tiled` exports write a scene and a map that scroll them for you.\n\n"
        "Each layer is a list of parts, and a part is a row of one kind of thing, such as peaks or "
        "pines. A part's heights and distances are shares of the landscape's `height`, counted up "
        "from the bottom: a `level` of 0.25 is a quarter of the way up. Start from the nearest "
        "built-in preset; `pixloom show forest` prints one.\n\n"
        "A part's shapes depend on the seed, its name and its layer's name. So adding a part moves "
        "no other part, unless that one stands on it.\n\n"
        "The sun repeats with its layer, so make `width` at least as wide as the view. In a "
        "`scene`, a landscape shows its merged picture, or the one layer that `layer` names.\n\n"
        "The colours are mixed with the air's, so they belong to no ramp. To change them, use "
        "`scheme`, `colors` or a part's `ramp`.",
    .example = "{\"extends\": \"mountains\", \"scheme\": \"dawn\", \"width\": 480,\n"
               " \"layers\": {\"peaks\": {\"parts\": {\"range\": {\"snow\": 0.7}}}}}",
    .params = params,
    .values_size = sizeof(Landscape),
    .choose_ramps = choose_ramps,
    .passes_seed = true,
    .plan = plan_landscape,
    .draw = draw,
};
