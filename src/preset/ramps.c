/* Which colours a preset's ramps have: a preset lies over its scheme file, that over a built-in
 * scheme, and that over the first, which declares the built-in ramps. */
#include "base/words.h"
#include "preset/preset.h"

enum {
    LAYER_COUNT = 5
};

typedef struct {
    RampColors colors;
    NewRamps new_ramps;
} RampLayer;

typedef struct {
    RampLayer layers[LAYER_COUNT]; /* the first that has a ramp wins */
    SchemeLighting lighting;
} RampLayers;

static RampLayers layers_of(const Preset *preset)
{
    const Common *common = &preset->common;
    const SchemeFile *file = &common->scheme.file;
    const SchemeFile *builtin = builtin_scheme(common->scheme.builtin);
    /* A scheme file may colour the preset's new ramps, but a built-in scheme may not: a name that
     * later becomes a built-in ramp's stays the user's. */
    return (RampLayers){{{.colors = common->colors},
                         {file->colors, common->new_ramps},
                         {.new_ramps = file->new_ramps},
                         {builtin->colors, builtin_scheme(0)->new_ramps},
                         {.new_ramps = preset->replaced_scheme.file.new_ramps}},
                        file->lighting.color.a ? file->lighting : builtin->lighting};
}

/* The first scheme lists the ramps that C names in their order, so `hint` spares most searches. */
static const NewRamp *find_new_ramp(NewRamps ramps, const char *name, int hint)
{
    bool is_at_hint = hint < ramps.count && word_equal(ramps.keys[hint], name);
    int at = is_at_hint ? hint : ramps.count ? word_find(ramps.keys, name) : -1;
    return at < 0 ? NULL : &ramps.items[at];
}

/* The declaration in the lowest layer, or NULL. */
static const NewRamp *declaration_of(const RampLayers *all, const char *name, int hint)
{
    const NewRamp *ramp = NULL;
    for (int i = LAYER_COUNT - 1; !ramp && i >= 0; i--) {
        ramp = find_new_ramp(all->layers[i].new_ramps, name, hint);
    }
    return ramp;
}

static void fill_ramp(const RampLayers *all, const char *name, Ramp slot, Color *inks)
{
    Color *steps = &inks[ink_of(slot, 0)];
    int count = ramp_steps(slot);
    for (const RampLayer *layer = all->layers; layer < all->layers + LAYER_COUNT; layer++) {
        int at = layer->colors.count ? word_find(layer->colors.keys, name) : -1;
        if (at >= 0) {
            scheme_spread(layer->colors.items[at], steps, count);
            return;
        }
        const NewRamp *ramp = find_new_ramp(layer->new_ramps, name, slot);
        if (ramp) {
            scheme_spread(ramp->colors, steps, count);
            for (int step = 0; !ramp->glows && step < count; step++) {
                steps[step] = scheme_light(all->lighting, steps[step]);
            }
            return;
        }
    }
}

/* NULL from the first spare that is not taken. */
static const char *ramp_name(const Preset *preset, Ramp ramp)
{
    return ramp < RAMP_FIRST_SPARE ? ramp_names[ramp]
                                   : preset->spare_ramps[ramp - RAMP_FIRST_SPARE];
}

const char *preset_format(Arena *arena, const Preset *preset, const Param *param, const void *field)
{
    bool names_ramp = param->kind == KIND_RAMP && *(const Ramp *)field != RAMP_NONE;
    return names_ramp ? ramp_name(preset, *(const Ramp *)field) : param_format(arena, param, field);
}

void preset_scheme(const Preset *preset, Scheme *scheme)
{
    RampLayers all = layers_of(preset);
    RampLayers shared = all;
    shared.layers[0].colors.count = shared.layers[1].new_ramps.count = 0;
    *scheme = (Scheme){0};
    for (Ramp ramp = 0; ramp_name(preset, ramp); ramp++) {
        const char *name = scheme->names[ramp] = ramp_name(preset, ramp);
        fill_ramp(&all, name, ramp, scheme->inks);
        fill_ramp(&shared, name, ramp, scheme->shared);
        scheme_spread(declaration_of(&all, name, ramp)->colors, &scheme->daylight[ink_of(ramp, 0)],
                      ramp_steps(ramp));
    }
}

Ramp preset_scheme_with(const Preset *preset, const char *name, Scheme *scheme)
{
    Preset copy = *preset;
    copy.spare_ramps[0] = name;
    copy.spare_ramps[1] = NULL;
    preset_scheme(&copy, scheme);
    return (Ramp)word_find(scheme->names, name);
}

bool preset_has_ramp(const Preset *preset, const char *name)
{
    RampLayers all = layers_of(preset);
    return declaration_of(&all, name, 0) != NULL;
}

const char *const *preset_ramp_names(Arena *arena, const Preset *preset)
{
    RampLayers all = layers_of(preset);
    const char **names = NULL;
    int count = 0;
    for (int layer = LAYER_COUNT - 1; layer >= 0; layer--) {
        NewRamps ramps = all.layers[layer].new_ramps;
        for (int i = 0; i < ramps.count; i++) {
            if (declaration_of(&all, ramps.keys[i], i) == &ramps.items[i]) {
                *ARENA_PUSH(arena, names, count) = ramps.keys[i];
            }
        }
    }
    *ARENA_PUSH(arena, names, count) = NULL;
    return names;
}
