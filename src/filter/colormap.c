#include "filter/colormap.h"

#include "filter/joins.h"
#include "sheet/import.h"

PaletteEntry entry_of_ink(const Scheme *scheme, Ink ink)
{
    return (PaletteEntry){scheme->inks[ink], scheme, ink};
}

PaletteEntry entry_shade(PaletteEntry entry, int steps)
{
    if (!steps) {
        return entry;
    }
    PaletteEntry shaded = entry.ink ? entry_of_ink(entry.scheme, ink_shade(entry.ink, steps))
                                    : (PaletteEntry){.color = color_shade(entry.color, steps)};
    shaded.color.a = entry.color.a;
    return shaded;
}

uint8_t entry_add(Plan *plan, PaletteEntry entry)
{
    int slot = palette_add_ink(&plan->palette, entry.color, entry.scheme, entry.ink);
    if (slot < 0 && plan->kind == PIXELS_INDEXED) {
        plan->kind = PIXELS_RGBA;
    }
    return (uint8_t)max_int(slot, 0);
}

bool entry_choose(const Scheme *scheme, Color color, Ramp ramp, int shade, double usual_share,
                  PaletteEntry *entry, Error *error)
{
    if (color.a) {
        *entry = (PaletteEntry){.color = color};
        return (ramp == RAMP_NONE && shade == AUTO) ||
               FAIL(error, "color: it takes the place of ramp and shade; give one or the other");
    }
    ramp = ramp_or(ramp, ink_ramp(entry->ink));
    if (ramp == RAMP_NONE) {
        return shade == AUTO || FAIL(error, "shade: it is a step of a `ramp`, and there is none");
    }
    int last = ramp_steps(ramp) - 1;
    *entry = entry_of_ink(scheme, ink_of(ramp, OR_AUTO(shade, round_int(usual_share * last))));
    return shade <= last || FAIL(error, "shade: this ramp's steps run from 0 to %d", last);
}

PaletteEntry entry_in(const Palette *palette, int slot)
{
    return (PaletteEntry){palette->colors[slot], palette->schemes[slot], palette->inks[slot]};
}

ColorMap colormap_add(Plan *plan, const Plan *source, ColorFunction *function, const void *context)
{
    ColorMap map = {plan->kind == PIXELS_DATA ? NULL : function, context, {0}};
    for (int slot = 1; slot < INK_COUNT && plan->kind == PIXELS_INDEXED; slot++) {
        if (source->palette.used[slot]) {
            map.slots[slot] = entry_add(plan, function(context, entry_in(&source->palette, slot)));
        }
    }
    return map;
}

/* Pixel art repeats its colours, so the last few are remembered. */
static void map_colors(const ColorMap *map, const Canvas *canvas)
{
    enum {
        MEMO_BITS = 6
    };
    struct {
        Color from, to;
    } memos[1 << MEMO_BITS] = {0};
    for (int y = 0; y < canvas->height; y++) {
        Color *row = canvas_rgba_row(canvas, y);
        for (int x = 0, width = canvas->width; x < width; x++) {
            uint32_t at = color_bits(row[x]) * 0x9e3779b1U >> (32 - MEMO_BITS);
            if (row[x].a && !color_equal(memos[at].from, row[x])) {
                memos[at].from = row[x];
                memos[at].to = color_visible(
                    map->function(map->context, (PaletteEntry){.color = row[x]}).color);
            }
            row[x] = row[x].a ? memos[at].to : row[x];
        }
    }
}

void colormap_apply(const ColorMap *map, const Canvas *canvas, Rect rect)
{
    Canvas window = canvas_window(canvas, rect_overlap(rect, canvas_rect(canvas)));
    if (canvas->depth == CANVAS_INDEXED) {
        canvas_remap(&window, map->slots);
    } else if (map->function) {
        map_colors(map, &window);
    }
}

typedef struct {
    Import source;
    ColorMap map;
    bool moves_pixels; /* and not only the colours behind their slots */
} Model;

bool colormap_plan(Plan *plan, const Plan *source, ColorFunction *function, const void *context,
                   Error *error)
{
    Model *model = ARENA_NEW(plan->arena, Model);
    *model = (Model){import_self(source), {function, context, {0}}, plan->kind == PIXELS_RGBA};
    plan->model = model;
    Palette *palette = &plan->palette;
    for (int slot = 1; slot < INK_COUNT && plan->kind == PIXELS_INDEXED; slot++) {
        if (palette->used[slot]) {
            PaletteEntry entry = function(context, entry_in(palette, slot));
            palette->colors[slot] = color_visible(entry.color);
            palette->schemes[slot] = entry.scheme;
            palette->inks[slot] = entry.ink;
            palette->used[slot] = entry.color.a > 0;
            model->map.slots[slot] = entry.color.a ? (uint8_t)slot : 0;
            model->moves_pixels |= !entry.color.a;
        }
    }
    return joins_derive_same(plan, source, error);
}

void colormap_draw(const void *context, int frame, const Canvas *canvas, const Workspace *work)
{
    const Model *model = context;
    import_draw(&model->source, frame, canvas, work);
    if (model->moves_pixels) {
        colormap_apply(&model->map, canvas, canvas_rect(canvas));
    }
}
