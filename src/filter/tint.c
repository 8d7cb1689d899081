#include "filter/colormap.h"
#include "filter/filter.h"

typedef struct {
    Color color;
    Ramp ramp;
    int shade;
    double amount;
    BlendMode blend;
    double opacity;
} Tint;

static const double USUAL_AMOUNT = 0.5;

static const Param params[] = {
    PARAMS_OF_COLOR(Tint, "The colour to lay over it."),
    {PARAM_REAL(Tint, amount, 0, 1), .fallback = "auto",
     .help = "How strong the colour is. At 1, with the normal blend, the picture is a plain "
             "silhouette. Auto is 0.5."},
    {PARAM_CHOICE(Tint, blend, blend_names), .fallback = "normal",
     .help =
         "How the colour is combined with the picture. It can cover it, lighten it or darken it."},
    {PARAM_REAL(Tint, opacity, 0.01, 1), .fallback = "1",
     .help = "The opacity of the result. At 1 it is solid."},
    {0},
};

typedef struct {
    const Scheme *plain;
    Scheme *tinted;
} TintedScheme;

typedef struct {
    Color color;
    Blend blend;
    uint8_t opacity;
    TintedScheme *schemes;
    int scheme_count;
} Model;

static Color tint_color(const Model *model, Color color)
{
    uint8_t alpha = (uint8_t)max_int(1, channel_times(color.a, model->opacity));
    color.a = UINT8_MAX;
    color = blend_colors(model->blend, color, model->color);
    color.a = alpha;
    return color;
}

static const Scheme *find_tinted(const Model *model, const Scheme *scheme)
{
    for (int i = 0; i < model->scheme_count; i++) {
        if (model->schemes[i].plain == scheme) {
            return model->schemes[i].tinted;
        }
    }
    return NULL;
}

/* Whole ramps are tinted, so that a later step along one keeps the tint. */
static void tint_schemes(Model *model, const Palette *palette, Arena *arena)
{
    for (int slot = 1; slot < INK_COUNT; slot++) {
        const Scheme *plain = palette->schemes[slot];
        if (palette->inks[slot] && !find_tinted(model, plain)) {
            Scheme *tinted = arena_copy(arena, plain, 1, sizeof *tinted);
            tinted->unmapped = NULL;
            for (int ink = 1; ink < INK_COUNT; ink++) {
                tinted->inks[ink] = tint_color(model, plain->inks[ink]);
            }
            *ARENA_PUSH(arena, model->schemes, model->scheme_count) = (TintedScheme){plain, tinted};
        }
    }
}

static PaletteEntry tint(const void *model, PaletteEntry entry)
{
    return (PaletteEntry){tint_color(model, entry.color), find_tinted(model, entry.scheme),
                          entry.ink};
}

static bool plan_tint(const void *values, const Plan *source, Plan *plan, Error *error)
{
    const Tint *keys = values;
    PaletteEntry over = {0};
    if (!entry_choose(plan->scheme, keys->color, keys->ramp, keys->shade, 0.5, &over, error)) {
        return false;
    }
    if (!over.color.a && (keys->opacity == 1 || keys->amount != AUTO || keys->blend)) {
        return FAIL(error, "give it a `color` or a `ramp`, or only an `opacity`");
    }
    Model *model = ARENA_NEW(plan->arena, Model);
    Blend blend = {keys->blend,
                   (uint8_t)round_int(OR_AUTO(keys->amount, USUAL_AMOUNT) * UINT8_MAX)};
    *model = (Model){over.color, blend, .opacity = (uint8_t)round_int(keys->opacity * UINT8_MAX)};
    tint_schemes(model, &source->palette, plan->arena);
    return colormap_plan(plan, source, tint, model, error);
}

const Filter tint_filter = {
    .summary = "Lays a colour over the picture, or fades it.",
    .details = "Clear pixels stay clear. If you give a `ramp` and no `shade`, the colour is the "
               "middle step of that ramp.",
    .example = "{\"extends\": \"slime\", \"filters\":\n"
               " {\"filter\": \"tint\", \"color\": \"#9fd8ff\", \"opacity\": 0.7}}",
    .params = params,
    .values_size = sizeof(Tint),
    .reaches_parts = true,
    .plan = plan_tint,
    .draw = colormap_draw,
};
