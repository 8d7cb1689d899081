#include "raster/recolor.h"

#include <stdlib.h>

enum {
    VALUES_ONLY_COUNT = 4, /* so few colours can only be used as values */
    FULL_HUE_COUNT = 10    /* from so many on, hue always counts in full */
};

/* What a wrong hue, and too little or too much of the right one, cost against a wrong lightness:
 * in a colour that is nearly grey, and in one that is known by its hue. A warm grey will do for
 * stone and a vivid green for grass, but not the other way round. */
static const double HUE_WEIGHTS[2] = {0.5, 1.5};
static const double DULLER_WEIGHTS[2] = {0.25, 1.1};
static const double LOUDER_WEIGHTS[2] = {1.2, 0.4};
static const double NEARLY_GREY = 0.13, CLEARLY_HUED = 0.22;

/* A colour that loses these shares of its strength has turned grey, which costs as much as a
 * neighbouring hue. */
static const double GREYED_FROM = 0.35, GREYED_BY = 0.75, GREYING_COST = 0.07;

/* Any deep colour serves as a shadow, so hue counts for less below these lightnesses. */
static const double DEEP = 0.15, LIT = 0.42, DEEP_HUE_SHARE = 0.25;

/* The lightest entry is seen as white, whatever its tint. */
static const double WHITE_HUE_SHARE = 0.15;

/* Entries that are neighbours in lightness differ this much in chroma, on average, in a palette
 * that is a single ramp and in one of many hues. */
static const double ONE_RAMP_SPREAD = 0.12;
static const double MANY_HUES_SPREAD = 0.24;

/* A colour this near an entry in chroma was mixed from the palette, or drawn for it. */
static const double NATIVE_COST = 0.004;

static int compare_lightness(const void *a, const void *b)
{
    const RecolorEntry *p = a;
    const RecolorEntry *q = b;
    if (p->look.lightness != q->look.lightness) {
        return p->look.lightness < q->look.lightness ? -1 : 1;
    }
    return memcmp(&p->color, &q->color, sizeof p->color);
}

static double measure_hue_choice(const RecolorEntry *entries, int count)
{
    if (count <= VALUES_ONLY_COUNT) {
        return 0;
    }
    double spread = 0;
    for (int i = 1; i < count; i++) {
        double gap = sqrt(chroma_gap_squared(entries[i - 1].look.chroma, entries[i].look.chroma));
        spread += gap / (count - 1);
    }
    return smoothstep(ONE_RAMP_SPREAD, MANY_HUES_SPREAD, spread) *
           min_real(1, (count - VALUES_ONLY_COUNT) / (double)(FULL_HUE_COUNT - VALUES_ONLY_COUNT));
}

static void give_values(RecolorEntry *entries, int count, double hue_choice)
{
    /* What the darkest and lightest entries stand for, unless they are darker or lighter still. */
    const double DARKEST = 0.14, LIGHTEST = 0.94;
    double from = entries[0].look.lightness;
    double to = entries[count - 1].look.lightness;
    for (int i = 0; i < count; i++) {
        double share = (entries[i].look.lightness - from) / max_real(to - from, DBL_EPSILON);
        double stretched = lerp(min_real(from, DARKEST), max_real(to, LIGHTEST), share);
        double even = lerp(DARKEST, LIGHTEST, i / max_real(1, count - 1));
        entries[i].value = lerp(even, stretched, hue_choice);
    }
}

const Recolor *recolor_new(Arena *arena, ColorList colors)
{
    Recolor *recolor = ARENA_NEW(arena, Recolor);
    linear_levels_fill(&recolor->levels);
    RecolorEntry *entries = ARENA_ARRAY(arena, RecolorEntry, colors.count);
    int listed = 0;
    for (int i = 0; i < colors.count; i++) {
        Color color = {colors.items[i].r, colors.items[i].g, colors.items[i].b, 255};
        if (colors.items[i].a) {
            Oklab look = oklab_of(&recolor->levels, color);
            entries[listed++] = (RecolorEntry){
                .color = color,
                .look = look,
                .strength = chroma_strength(look.chroma),
                .hue_share = lerp(DEEP_HUE_SHARE, 1, smoothstep(DEEP, LIT, look.lightness))};
        }
    }
    qsort(entries, (size_t)listed, sizeof *entries, compare_lightness);
    for (int i = 0; i < listed; i++) {
        if (!i || !color_equal(entries[i].color, entries[recolor->count - 1].color)) {
            entries[recolor->count++] = entries[i];
        }
    }
    recolor->hue_choice = measure_hue_choice(entries, recolor->count);
    give_values(entries, recolor->count, recolor->hue_choice);
    entries[recolor->count - 1].is_lightest = true;
    recolor->entries = entries;
    return recolor;
}

int recolor_find(const Recolor *recolor, Color color)
{
    color.a = 255;
    for (int i = 0; i < recolor->count; i++) {
        if (color_equal(recolor->entries[i].color, color)) {
            return i;
        }
    }
    return -1;
}

static double weight_at(const double weights[2], double strength)
{
    return lerp(weights[0], weights[1], smoothstep(NEARLY_GREY, CLEARLY_HUED, strength));
}

double recolor_hue_cost(Chroma wanted, const RecolorEntry *entry)
{
    double strength = chroma_strength(wanted);
    double excess = entry->strength - strength;
    double turn = chroma_gap_squared(wanted, entry->look.chroma) - excess * excess;
    double greying = smoothstep(NEARLY_GREY, CLEARLY_HUED, strength) *
                     smoothstep(GREYED_FROM, GREYED_BY, -excess / max_real(strength, DBL_EPSILON));
    double share =
        entry->hue_share *
        (entry->is_lightest ? lerp(WHITE_HUE_SHARE, 1, smoothstep(0, CLEARLY_HUED, strength)) : 1);
    return share *
           (weight_at(HUE_WEIGHTS, max_real(strength, entry->strength)) * turn +
            weight_at(excess < 0 ? DULLER_WEIGHTS : LOUDER_WEIGHTS, strength) * excess * excess +
            GREYING_COST * greying);
}

static const RecolorEntry *nearest_entry(const Recolor *recolor, Oklab look, bool by_value)
{
    const RecolorEntry *nearest = recolor->entries;
    double least = DBL_MAX;
    for (const RecolorEntry *entry = nearest; entry < recolor->entries + recolor->count; entry++) {
        double gap = (by_value ? entry->value : entry->look.lightness) - look.lightness;
        double cost = gap * gap;
        if (cost < least) {
            cost += (by_value ? recolor->hue_choice : 1) * recolor_hue_cost(look.chroma, entry);
            nearest = cost < least ? entry : nearest;
            least = min_real(least, cost);
        }
    }
    return nearest;
}

Color recolor_nearest(const Recolor *recolor, Color color)
{
    Oklab look = oklab_of(&recolor->levels, color);
    const RecolorEntry *nearest = nearest_entry(recolor, look, false);
    if (recolor->hue_choice < 1 && recolor_hue_cost(look.chroma, nearest) > NATIVE_COST) {
        nearest = nearest_entry(recolor, look, true);
    }
    return color_visible((Color){nearest->color.r, nearest->color.g, nearest->color.b, color.a});
}

void recolor_canvas(const Recolor *recolor, const Canvas *canvas)
{
    enum {
        CACHE_BITS = 11
    };
    struct {
        Color from, to;
    } cache[1 << CACHE_BITS] = {0};
    for (int y = 0; y < canvas->height; y++) {
        Color *row = canvas_rgba_row(canvas, y);
        for (int x = 0; x < canvas->width; x++) {
            uint32_t at = color_bits(row[x]) * 0x9e3779b1U >> (32 - CACHE_BITS);
            if (!color_equal(cache[at].from, row[x])) {
                cache[at].from = row[x];
                cache[at].to = recolor_nearest(recolor, row[x]);
            }
            row[x] = cache[at].to;
        }
    }
}
