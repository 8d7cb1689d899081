#include "codec/census.h"

#include <stdatomic.h>
#include <stdlib.h>

/* Each band of rows numbers its colours by itself, so that bands can run side by side. */
typedef struct {
    int bottom;
    ColorTable table;
    bool used[INK_COUNT];
    uint8_t entries[INK_COUNT];
} Band;

typedef struct {
    const Canvas *canvas;
    Census *census;
    Arena *arena;
    Band **bands; /* at the row where each starts */
    atomic_bool overflowed;
} Count;

static bool number_slots(ColorTable *table, const Canvas *canvas, const Canvas *numbers)
{
    bool used[INK_COUNT] = {0};
    uint8_t entries[INK_COUNT] = {0};
    for (int y = 0; y < canvas->height; y++) {
        palette_mark_used(used, canvas_row(canvas, y), canvas->width);
    }
    bool moved = false;
    for (int slot = 0; slot < INK_COUNT; slot++) {
        if (used[slot] &&
            !color_table_number_row(table, &canvas->palette->colors[slot], 1, &entries[slot])) {
            return false;
        }
        moved |= used[slot] && entries[slot] != slot;
    }
    if (numbers->pixels != canvas->pixels) {
        canvas_copy(numbers, canvas, 0, 0);
    }
    if (moved) {
        canvas_remap(numbers, entries);
    }
    return true;
}

bool census_number(ColorTable *table, const Canvas *canvas, const Canvas *numbers)
{
    if (canvas->depth == CANVAS_INDEXED) {
        return number_slots(table, canvas, numbers);
    }
    size_t width = (size_t)canvas->width;
    for (int y = 0; y < canvas->height; y++) {
        const Color *row = canvas_rgba_row(canvas, y);
        /* Most rows of a zoomed picture repeat the one above. */
        if (y && memcmp(row, canvas_row(canvas, y - 1), width * sizeof *row) == 0) {
            memcpy(canvas_row(numbers, y), canvas_row(numbers, y - 1), width);
        } else if (!color_table_number_row(table, row, canvas->width, canvas_row(numbers, y))) {
            return false;
        }
    }
    return true;
}

static void count_band(void *context, int top, int bottom, const Workspace *work)
{
    (void)work;
    Count *count = context;
    const Canvas *canvas = count->canvas;
    Band *band = count->bands[top] = ARENA_NEW(count->arena, Band);
    band->bottom = bottom;
    Rect rows = {0, top, canvas->width, bottom - top};
    Canvas pixels = canvas_window(canvas, rows),
           numbers = canvas_window(&count->census->numbers, rows);
    for (int y = 0; canvas->depth == CANVAS_INDEXED && y < pixels.height; y++) {
        palette_mark_used(band->used, canvas_row(&pixels, y), pixels.width);
    }
    if (canvas->depth == CANVAS_RGBA && !count->overflowed &&
        !census_number(&band->table, &pixels, &numbers)) {
        count->overflowed = true;
    }
    memset(band->used, true, (size_t)band->table.count);
}

static bool merge_band(ColorTable *all, Band *band, const Canvas *canvas)
{
    const Color *colors =
        canvas->depth == CANVAS_INDEXED ? canvas->palette->colors : band->table.colors;
    for (int i = 0; i < INK_COUNT; i++) {
        int number = band->used[i] ? color_table_number(all, color_visible(colors[i])) : 0;
        if (number < 0) {
            return false;
        }
        band->entries[i] = (uint8_t)number;
    }
    return true;
}

static int rank_of(Color color, ColorList order, const Palette *palette)
{
    if (!color.a) {
        return -1;
    }
    for (int i = 0; i < order.count; i++) {
        Color listed = order.items[i];
        if (listed.a && listed.r == color.r && listed.g == color.g && listed.b == color.b) {
            return i;
        }
    }
    for (int slot = 1; palette && slot < INK_COUNT; slot++) {
        if (color_equal(palette->colors[slot], color)) {
            return order.count + (palette->inks[slot] ? palette->inks[slot] : INK_COUNT + slot);
        }
    }
    return order.count + 2 * INK_COUNT;
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* Each band may fit a palette though the whole does not, which a few rows mostly show. */
static bool sample_fits(const Canvas *canvas, Arena *arena)
{
    enum {
        ROW_STEP = 31
    };
    ColorTable table = {0};
    uint8_t *numbers = ARENA_ARRAY(arena, uint8_t, canvas->width);
    for (int y = ROW_STEP; y < canvas->height; y += ROW_STEP) {
        if (!color_table_number_row(&table, canvas_rgba_row(canvas, y), canvas->width, numbers)) {
            return false;
        }
    }
    return true;
}

bool census_take(Census *census, const Canvas *canvas, ColorList order, const Workspace *work)
{
    Arena *arena = work->scratch;
    int height = canvas->height;
    if (canvas->depth == CANVAS_RGBA && !sample_fits(canvas, arena)) {
        return false;
    }
    census->numbers = canvas->depth == CANVAS_INDEXED
                          ? *canvas
                          : canvas_new(arena, canvas->width, height, CANVAS_INDEXED, NULL);
    Count count = {canvas, census, arena, ARENA_ARRAY(arena, Band *, height), false};
    parallel_rows(work->pool, canvas->width, height, count_band, &count);
    ColorTable all = {0};
    for (int top = 0; top < height; top = count.bands[top]->bottom) {
        if (count.overflowed || !merge_band(&all, count.bands[top], canvas)) {
            return false;
        }
    }

    int ranked[INK_COUNT];
    for (int i = 0; i < all.count; i++) {
        ranked[i] = (rank_of(all.colors[i], order, canvas->palette) + 1) * INK_COUNT + i;
    }
    qsort(ranked, (size_t)all.count, sizeof *ranked, compare_ints);
    uint8_t positions[INK_COUNT] = {0};
    census->count = all.count;
    for (int i = 0; i < all.count; i++) {
        census->colors[i] = all.colors[ranked[i] % INK_COUNT];
        positions[ranked[i] % INK_COUNT] = (uint8_t)i;
    }

    census->entries = ARENA_ARRAY(arena, const uint8_t *, height);
    for (int y = 0; y < height;) {
        Band *band = count.bands[y];
        for (int i = 0; i < INK_COUNT; i++) {
            band->entries[i] = positions[band->entries[i]];
        }
        while (y < band->bottom) {
            census->entries[y++] = band->entries;
        }
    }
    return true;
}

bool census_keep_indices(Census *census, ColorList palette, Arena *arena)
{
    if (palette.count > INK_COUNT) {
        return false;
    }
    Color colors[2 * INK_COUNT];
    int count = 0;
    for (; count < palette.count; count++) {
        colors[count] = palette.items[count];
        colors[count].a = colors[count].a ? 255 : 0;
    }
    uint8_t indices[INK_COUNT] = {0};
    for (int i = 0; i < census->count; i++) {
        int at = 0;
        while (at < count && !color_equal(color_visible(colors[at]), census->colors[i])) {
            at++;
        }
        if (at == count) {
            colors[count++] = census->colors[i];
        }
        indices[i] = (uint8_t)at;
    }
    if (count > INK_COUNT) {
        return false;
    }
    memcpy(census->colors, colors, (size_t)count * sizeof *colors);
    census->count = count;
    const uint8_t *band = NULL;
    uint8_t *entries = NULL;
    for (int y = 0; y < census->numbers.height; y++) {
        if (census->entries[y] != band) {
            band = census->entries[y];
            entries = ARENA_ARRAY(arena, uint8_t, INK_COUNT);
            for (int i = 0; i < INK_COUNT; i++) {
                entries[i] = indices[band[i]];
            }
        }
        census->entries[y] = entries;
    }
    return true;
}
