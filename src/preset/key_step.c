#include <stdlib.h>

#include "base/words.h"
#include "preset/key_list.h"

enum {
    SIZE_AFTER_AUTO = 16, /* where a size starts, since its least is seldom of use */
    DECIMALS = 1000000,   /* a step leaves no more digits than this has */
};

/* A default such as "auto" or "none" that is not among `words` comes before them. */
static const char *step_word(const char *const *words, const char *fallback, const char *value,
                             int steps)
{
    int count = 1; /* a list of choices is never empty */
    while (words[count]) {
        count++;
    }
    int places = count + (fallback && word_find(words, fallback) < 0);
    int at = word_find(words, value);
    at = at >= 0 ? at : places > count || steps < 0 ? count : -1;
    at = ((at + steps) % places + places) % places;
    return at < count ? words[at] : fallback;
}

static double stride_of(const Param *param, double value)
{
    double range = param->max - param->min;
    return param->kind != KIND_REAL               ? 1
           : range <= 4                           ? 0.05
           : fabs(value) < 1 && range < 360       ? 0.1
           : range <= 32 || value != floor(value) ? 0.5
                                                  : 1;
}

static const char *step_number(Arena *arena, const Param *param, const char *value, int steps)
{
    double number = strtod(value, NULL);
    if (word_equal(value, "auto")) {
        number = param->kind == KIND_INT && param->min >= 0 && param->max > 4 * SIZE_AFTER_AUTO
                     ? SIZE_AFTER_AUTO
                     : 1;
    } else if (number <= param->min && steps < 0 && param_allows(param, "auto")) {
        return "auto";
    } else {
        number += steps * stride_of(param, number);
        number = param->kind == KIND_REAL ? floor(number * DECIMALS + 0.5) / DECIMALS : number;
    }
    return param_number_text(arena, clamp_real(number, param->min, param->max));
}

const char *key_step(Arena *arena, const Key *key, const char *value, int steps)
{
    static const char *const truths[] = {"false", "true", NULL};
    const Param *param = key->param;
    Color color;
    switch (param->kind) {
    case KIND_INT:
    case KIND_SEED:
    case KIND_REAL:
        return step_number(arena, param, value, steps);
    case KIND_BOOL:
    case KIND_SWITCH:
        return step_word(truths, param->fallback, value, steps);
    case KIND_CHOICE:
    case KIND_SCHEME:
    case KIND_PALETTE:
        return step_word(param->choices, param->fallback, value, steps);
    case KIND_RAMP:
        return step_word(preset_ramp_names(arena, key->preset), param->fallback, value, steps);
    case KIND_COLOR:
        return color_parse(value, &color)
                   ? string_printf(arena, "%s", color_name(color_shade(color, steps)).chars)
                   : NULL;
    default:
        return NULL;
    }
}
