#include "gen/depth/paint.h"

#include "sheet/clip.h"

enum {
    PAINT_MAX = 32768,
    BUCKET_BITS = 16, /* twice as many buckets as paints */
    SLOT_DARKEST = -3 /* only lit pictures, which are RGBA, go darker */
};

static Color ink_color(const Scheme *scheme, Ink ink, int shade)
{
    return color_shade(scheme->inks[ink_shade(ink, shade)], min_int(0, ink_step(ink) + shade));
}

Paints *paints_new(Plan *plan, const Paints *base)
{
    Paints *paints = ARENA_NEW(plan->arena, Paints);
    paints->plan = plan;
    for (int paint = 0; paint < (base ? base->count : INK_COUNT); paint++) {
        Swatch *swatch = ARENA_PUSH(plan->arena, paints->swatches, paints->count);
        if (base && (paint >= INK_COUNT || !plan->palette.used[paint])) {
            *swatch = base->swatches[paint];
        } else if (paint != INK_CLEAR && paint < INK_END) {
            for (int i = 0; i < SHADE_COUNT; i++) {
                swatch->colors[i] = ink_color(plan->scheme, (Ink)paint, SHADE_DARKEST + i);
                swatch->slots[i] = ink_shade((Ink)paint, SHADE_DARKEST + i);
            }
        }
    }
    return paints;
}

static bool add_swatch(Paints *paints, Color color, const Palette *from, int from_slot,
                       Paint *paint, Error *error)
{
    if (paints->count == PAINT_MAX) {
        return FAIL_AS(error, ERROR_LIMIT, "it has more than %d colours", PAINT_MAX - INK_COUNT);
    }
    /* A slot keeps its ramp only if its scheme is where its colour came from. */
    const Scheme *scheme = from->schemes[from_slot];
    Ink ink = from->inks[from_slot];
    ink = ink && color_equal(scheme->inks[ink], color) ? ink : INK_CLEAR;
    Plan *plan = paints->plan;
    *paint = (Paint)paints->count;
    Swatch *swatch = ARENA_PUSH(plan->arena, paints->swatches, paints->count);
    for (int i = 0; i < SHADE_COUNT; i++) {
        int shade = SHADE_DARKEST + i;
        swatch->colors[i] = ink ? ink_color(scheme, ink, shade) : color_shade(color, shade);
        if (plan->kind == PIXELS_INDEXED) {
            Ink step = ink_shade(ink, shade);
            Color stored =
                ink ? scheme->inks[step] : color_shade(color, max_int(shade, SLOT_DARKEST));
            int slot = palette_add_ink(&plan->palette, stored, scheme, step);
            swatch->slots[i] = (uint8_t)slot;
            plan->kind = slot < 0 ? PIXELS_RGBA : PIXELS_INDEXED;
        }
    }
    return true;
}

bool paints_add(Paints *paints, Color color, const Plan *source, int slot, Paint *paint,
                Error *error)
{
    if (!color.a) {
        *paint = 0;
        return true;
    }
    if (!paints->by_color) {
        paints->by_color = ARENA_ARRAY(paints->plan->arena, Paint, 1 << BUCKET_BITS);
    }
    uint32_t at = color_bits(color) * 0x9e3779b1U >> (32 - BUCKET_BITS);
    for (; paints->by_color[at]; at = (at + 1) % (1U << BUCKET_BITS)) {
        *paint = paints->by_color[at];
        if (color_equal(paint_color(paints, *paint, 0), color)) {
            return true;
        }
    }
    if (!add_swatch(paints, color, &source->palette, slot, paint, error)) {
        return false;
    }
    paints->by_color[at] = *paint;
    return true;
}

Picture *paints_import(Paints *paints, const Plan *source, Animation clip, double cost,
                       Error *error)
{
    int64_t pixels = 0;
    for (int i = clip.first; i < clip.first + clip.count; i++) {
        pixels += (int64_t)source->frames[i].width * source->frames[i].height;
    }
    if (!import_check_colors(source, "source", error) ||
        !plan_check_work((double)pixels * cost, "the size of source", error)) {
        return NULL;
    }
    Import self = import_self(source);
    const Canvas *canvas = clip_render(&self, clip);
    Picture *pictures = ARENA_ARRAY(paints->plan->arena, Picture, clip.count);
    Paint *next = ARENA_ARRAY(paints->plan->arena, Paint, pixels);
    bool ok = true;
    for (int i = 0; i < clip.count; i++, canvas++) {
        pictures[i] = (Picture){canvas->width, canvas->height, next};
        for (int y = 0; ok && y < canvas->height; y++) {
            for (int x = 0; ok && x < canvas->width; x++) {
                int slot = canvas->depth == CANVAS_INDEXED ? canvas_row(canvas, y)[x] : 0;
                ok = paints_add(paints, canvas_color(canvas, x, y), source, slot, next++, error);
            }
        }
    }
    return ok || FAIL_IN(error, "source") ? pictures : NULL;
}
