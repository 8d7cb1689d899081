#include "raster/blend.h"

const char *const blend_names[] = {"normal", "add", "multiply", NULL};

enum {
    RUN = sizeof(uint64_t)
};

static uint8_t blend_channel(BlendMode mode, Color under, unsigned below, unsigned above)
{
    unsigned mixed = mode == BLEND_ADD ? (unsigned)min_int(255, (int)(below + above))
                                       : channel_times(below, above);
    return (uint8_t)((mixed * under.a + above * (255U - under.a) + 127) / 255);
}

Color blend_colors(Blend blend, Color under, Color over)
{
    if (blend.mode != BLEND_NORMAL) {
        over = (Color){blend_channel(blend.mode, under, under.r, over.r),
                       blend_channel(blend.mode, under, under.g, over.g),
                       blend_channel(blend.mode, under, under.b, over.b), over.a};
    }
    over.a = channel_times(over.a, blend.opacity);
    return over.a == 255 ? over : color_over(under, over);
}

void mixer_start(Mixer *mixer, const Palette *palette)
{
    *mixer = (Mixer){.palette = *palette, .next_slot = 1};
    color_table_number(&mixer->table, (Color){0});
    for (int slot = 1; slot < INK_COUNT; slot++) {
        int known = mixer->table.count;
        if (palette->used[slot] &&
            color_table_number(&mixer->table, palette->colors[slot]) == known) {
            mixer->slots[known] = (uint8_t)slot;
        }
    }
}

uint8_t mixer_slot(Mixer *mixer, Color color)
{
    int known = mixer->table.count;
    int number = color_table_number(&mixer->table, color);
    if (number >= 0 && number < known) {
        return mixer->slots[number];
    }
    while (mixer->next_slot < INK_COUNT && mixer->palette.used[mixer->next_slot]) {
        mixer->next_slot++;
    }
    if (number < 0 || mixer->next_slot == INK_COUNT) {
        mixer->overflowed = true;
        return 0;
    }
    mixer->palette.colors[mixer->next_slot] = color;
    mixer->palette.used[mixer->next_slot] = true;
    return mixer->slots[number] = (uint8_t)mixer->next_slot;
}

static uint8_t mix_pair(Blender *blender, uint8_t under, uint8_t over)
{
    const Color *colors = blender->mixer->palette.colors;
    Color color = blend_colors(blender->blend, colors[under], colors[over]);
    if (!blender->mixes[over]) {
        blender->mixes[over] = ARENA_ARRAY(blender->arena, uint8_t, INK_COUNT);
    }
    /* A pixel that keeps its colour keeps its slot, and with it its ramp. */
    return blender->mixes[over][under] =
               color_equal(color, colors[over]) ? over : mixer_slot(blender->mixer, color);
}

static inline uint8_t blend_slot(Blender *blender, uint8_t under, uint8_t over)
{
    const uint8_t *mixes = blender->mixes[over];
    uint8_t mix = mixes ? mixes[under] : 0;
    return !over ? under : mix ? mix : mix_pair(blender, under, over);
}

/* Pixel art is mostly runs and dither, so a word of pixels is often clear or like the last one. */
static void blend_slots(Blender *blender, uint8_t *out, const uint8_t *in, int width)
{
    uint64_t last_under = 0;
    uint64_t last_over = 0;
    uint8_t mixed[RUN] = {0};
    int x = 0;
    for (; x + RUN <= width; x += RUN) {
        uint64_t under;
        uint64_t over;
        memcpy(&under, out + x, RUN);
        memcpy(&over, in + x, RUN);
        if (!over) {
            continue;
        }
        if (under != last_under || over != last_over) {
            for (int i = 0; i < RUN; i++) {
                mixed[i] = blend_slot(blender, out[x + i], in[x + i]);
            }
            last_under = under;
            last_over = over;
        }
        memcpy(out + x, mixed, RUN);
    }
    for (; x < width; x++) {
        out[x] = blend_slot(blender, out[x], in[x]);
    }
}

static void blend_row(Blend blend, Color *out, const Canvas *source, int y)
{
    Color last_under = {0};
    Color last_over = {0};
    Color mixed = {0};
    for (int x = 0; x < source->width; x++) {
        Color over = canvas_color(source, x, y);
        if (!over.a) {
            continue;
        }
        if (!color_equal(over, last_over) || !color_equal(out[x], last_under)) {
            last_under = out[x];
            last_over = over;
            mixed = blend_colors(blend, last_under, over);
        }
        out[x] = mixed;
    }
}

void blender_blit(Blender *blender, const Canvas *target, const Canvas *source, int x, int y)
{
    Rect rect = rect_overlap(canvas_rect(target), (Rect){x, y, source->width, source->height});
    if (!rect.width) {
        return;
    }
    Canvas to = canvas_window(target, rect);
    Canvas from = canvas_window(source, rect_moved(rect, -x, -y));
    for (int row = 0; row < rect.height; row++) {
        if (to.depth == CANVAS_INDEXED) {
            blend_slots(blender, canvas_row(&to, row), canvas_row(&from, row), rect.width);
        } else {
            blend_row(blender->blend, canvas_rgba_row(&to, row), &from, row);
        }
    }
}
