#include "filter/recolor.h"

#include "base/words.h"
#include "filter/colormap.h"

enum {
    COLORS_MAX = 256
};

static const Param ramp_item = {ITEM_RAMP};
static const Param color_item = {ITEM_COLOR};

static const Param params[] = {
    {PARAM_MAP(RecolorKeys, ramps, &ramp_item, 0, RAMP_COUNT), .keyed_by_ramp = true,
     .fallback = "{}",
     .help = "Replaces ramps of generated art. Each key is an old ramp and its value is the new "
             "one, as in {\"cloth\": \"water\"}."},
    {PARAM_MAP(RecolorKeys, colors, &color_item, 0, COLORS_MAX), .fallback = "{}",
     .help = "Replaces single colours. Each key is an old colour and its value is the new one, as "
             "in {\"#c83232\": \"#3264c8\"}. A clear colour erases."},
    {PARAM_RAMP(RecolorKeys, ramp), .fallback = "none",
     .help = "Replaces the colours in `from` with steps of this ramp, matched by lightness. "
             "Without `from`, it replaces every colour that `ramps` and `colors` leave alone."},
    {PARAM_LIST(RecolorKeys, from, &color_item, 0, COLORS_MAX), .fallback = "[]",
     .help = "The colours that `ramp` replaces, in any order, such as those of a team's shirt."},
    {PARAM_INT(RecolorKeys, lighten, -7, 7), .fallback = "0",
     .help =
         "Afterward, makes every colour this many ramp steps lighter. A negative number darkens."},
    {0},
};

typedef struct {
    const RecolorKeys *keys;
    const Scheme *scheme;
    Color *olds; /* the keys of `colors` */
} Model;

/* Alpha is not compared. An ink is also known by its colour before a palette took its ramp. */
static bool is_color(PaletteEntry entry, Color color)
{
    const Scheme *unmapped = entry.ink ? entry.scheme->unmapped : NULL;
    Color own = unmapped ? unmapped->inks[entry.ink] : entry.color;
    return own.r == color.r && own.g == color.g && own.b == color.b;
}

static int find_color(PaletteEntry entry, const Color *colors, int count)
{
    for (int i = 0; i < count; i++) {
        if (is_color(entry, colors[i])) {
            return i;
        }
    }
    return -1;
}

static int find_swap(const RecolorKeys *keys, PaletteEntry entry)
{
    return entry.ink && keys->ramps.count
               ? word_find(keys->ramps.keys, entry.scheme->names[ink_ramp(entry.ink)])
               : -1;
}

/* A few colours take neighbouring steps around the middle of the ramp, and many share them all. */
static int step_among(ColorList colors, Color color, int steps)
{
    int darker = 0;
    for (int i = 0; i < colors.count; i++) {
        darker += color_luma(colors.items[i]) < color_luma(color);
    }
    return colors.count <= steps ? darker + (steps - colors.count + 1) / 2
                                 : darker * steps / colors.count;
}

static int step_of_lightness(PaletteEntry entry, int steps)
{
    const int white = 224; /* art is seldom lighter, and should reach the last step */
    return color_luma(entry.ink ? entry.scheme->daylight[entry.ink] : entry.color) * steps / white;
}

static PaletteEntry recolor(const void *context, PaletteEntry entry)
{
    const Model *model = context;
    const RecolorKeys *keys = model->keys;
    int color = find_color(entry, model->olds, keys->colors.count);
    int from = find_color(entry, keys->from.items, keys->from.count);
    int swap = find_swap(keys, entry);
    Ramp ramp = RAMP_NONE;
    int step = 0;
    if (color >= 0) {
        Color replacement = keys->colors.items[color];
        replacement.a = channel_times(replacement.a, entry.color.a);
        entry = (PaletteEntry){.color = replacement};
    } else if (from >= 0) {
        ramp = keys->ramp;
        step = step_among(keys->from, keys->from.items[from], ramp_steps(ramp));
    } else if (swap >= 0) {
        /* The two ramps are lined up by their middles. */
        ramp = keys->ramps.items[swap];
        step = ink_step(entry.ink) + (ramp_steps(ramp) - ramp_steps(ink_ramp(entry.ink))) / 2;
    } else if (keys->ramp != RAMP_NONE && !keys->from.count) {
        ramp = keys->ramp;
        step = step_of_lightness(entry, ramp_steps(ramp));
    }
    if (ramp == RAMP_NONE) {
        return entry_shade(entry, keys->lighten);
    }
    PaletteEntry moved = entry_of_ink(model->scheme, ink_of(ramp, step + keys->lighten));
    moved.color.a = entry.color.a;
    return moved;
}

static bool check_color(const Plan *source, Color color, Error *error)
{
    const Palette *palette = &source->palette;
    for (int slot = 1; slot < INK_COUNT; slot++) {
        if (palette->used[slot] && is_color(entry_in(palette, slot), color)) {
            return true;
        }
    }
    return source->kind != PIXELS_INDEXED ||
           FAIL(error, "%s has no colour %s", source->name, color_name(color).chars);
}

static bool check_swap(const Plan *source, const char *name, Error *error)
{
    if (source->kind == PIXELS_RGBA) {
        return FAIL(error, "%s has over 255 colours, so it has no ramps", source->name);
    }
    for (int slot = 1; slot < INK_COUNT; slot++) {
        const char *own = palette_ramp_name(&source->palette, slot);
        if (own && word_equal(own, name)) {
            return true;
        }
    }
    return source->kind == PIXELS_DATA ||
           FAIL(error, "%s is not drawn with that ramp", source->name);
}

static bool check(const void *values, const Plan *source, Error *error)
{
    const RecolorKeys *keys = values;
    if (keys->from.count && keys->ramp == RAMP_NONE) {
        return FAIL(error, "from: name the `ramp` that replaces these colours");
    }
    if (!keys->ramps.count && !keys->colors.count && keys->ramp == RAMP_NONE && !keys->lighten) {
        return FAIL(error, "give it `ramps`, `colors`, `ramp` or `lighten`");
    }
    for (int i = 0; i < keys->ramps.count; i++) {
        if (!check_swap(source, keys->ramps.keys[i], error)) {
            return FAIL_IN(error, "ramps.%s", keys->ramps.keys[i]);
        }
    }
    for (int i = 0; i < keys->colors.count; i++) {
        Color color;
        if (!color_parse(keys->colors.keys[i], &color)) {
            return FAIL(error,
                        "colors: \"%s\" is no colour such as \"#3a76d2\"; for a ramp, use "
                        "`ramps`",
                        keys->colors.keys[i]);
        }
        if (!check_color(source, color, error)) {
            return FAIL_IN(error, "colors");
        }
    }
    for (int i = 0; i < keys->from.count; i++) {
        if (!check_color(source, keys->from.items[i], error)) {
            return FAIL_IN(error, "from");
        }
    }
    return true;
}

static bool plan_recolor(const void *values, const Plan *source, Plan *plan, Error *error)
{
    const RecolorKeys *keys = values;
    Model *model = ARENA_NEW(plan->arena, Model);
    *model = (Model){keys, plan->scheme, ARENA_ARRAY(plan->arena, Color, keys->colors.count)};
    for (int i = 0; i < keys->colors.count; i++) {
        color_parse(keys->colors.keys[i], &model->olds[i]);
    }
    return colormap_plan(plan, source, recolor, model, error);
}

const Filter recolor_filter = {
    .summary = "Replaces ramps or colours, for example to give each team its own.",
    .details = "Use `ramps` for generated art. For your own art, list the colours of one material "
               "in `from`, and name the ramp that replaces them in `ramp`. Put that key under "
               "`vary` to get a sheet for each team.\n\n"
               "Each pixel is changed only once, so two colours can trade places. It is an error "
               "to name a ramp or a colour that the sheet does not have.",
    .example = "{\"extends\": \"character\", \"directions\": 4,\n"
               " \"filters\": {\"filter\": \"recolor\", \"ramps\": {\"cloth\": \"water\"}},\n"
               " \"vary\": {\"filters.0.ramps.cloth\": [\"water\", \"grass\", \"fire\"]}}",
    .params = params,
    .values_size = sizeof(RecolorKeys),
    .reaches_parts = true,
    .check = check,
    .plan = plan_recolor,
    .draw = colormap_draw,
};
