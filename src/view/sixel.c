#include "view/sixel.h"

#include "codec/census.h"
#include "codec/quantize.h"

enum {
    COLORS_MAX = 256,
    BAND_HEIGHT = 6,
    RUN_MIN = 4, /* a shorter one is no longer written out */
};

static int percent_of(int sample)
{
    return (sample * 100 + UINT8_MAX / 2) / UINT8_MAX;
}

/* Each byte of `columns` has a bit for each row of the band, the top one lowest. Column i stands
 * for the pixels from starts[i] up to starts[i + 1]. */
static void add_runs(Text *out, const uint8_t *columns, int count, const int *starts)
{
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && columns[end] == columns[first]) {
            end++;
        }
        int length = starts[end] - starts[first];
        if (length >= RUN_MIN) {
            text_add_char(out, '!');
            text_add_int(out, length);
        }
        for (int i = length >= RUN_MIN ? 1 : length; i > 0; i--) {
            text_add_char(out, (char)('?' + columns[first]));
        }
    }
}

/* Lists where the band differs from the pixels to the left, which in a zoomed picture is seldom,
 * and then its width. Returns how many places there are. `differs` has room for a row. */
static int find_starts(const Canvas *band, uint8_t *restrict differs, int *starts)
{
    int width = band->width, count = 0;
    memset(differs, 0, (size_t)width);
    for (int y = 0; y < band->height; y++) {
        const uint8_t *row = canvas_row(band, y);
        for (int x = 1; x < width; x++) {
            differs[x] |= row[x] ^ row[x - 1];
        }
    }
    for (int x = 0; x < width; x++) {
        starts[count] = x;
        count += !x || differs[x];
    }
    starts[count] = width;
    return count;
}

/* `planes` has a row for each colour. It is clear before and after. */
static void add_band(Text *out, const Canvas *band, const int *starts, int count,
                     const Canvas *planes)
{
    int ends[COLORS_MAX] = {0};
    for (int column = 0; column < count; column++) {
        for (int y = 0; y < band->height; y++) {
            int color = canvas_row(band, y)[starts[column]];
            canvas_row(planes, color)[column] |= (uint8_t)(1 << y);
            ends[color] = column + 1;
        }
    }
    for (int color = 0; color < planes->height; color++) {
        if (ends[color]) {
            text_add_char(out, '#');
            text_add_int(out, color);
            add_runs(out, canvas_row(planes, color), ends[color], starts);
            text_add_char(out, '$');
            memset(canvas_row(planes, color), 0, (size_t)ends[color]);
        }
    }
}

void sixel_add(Text *out, const Canvas *canvas, Arena *scratch)
{
    ColorTable table = {0};
    const Color *colors = table.colors;
    Canvas numbers = canvas_new(scratch, canvas->width, canvas->height, CANVAS_INDEXED, NULL);
    int count = census_number(&table, canvas, &numbers)
                    ? table.count
                    : quantize(canvas, COLORS_MAX, table.colors, &numbers, scratch);
    /* The rest of the last band is left as it is, and pixels are square. */
    text_printf(out, "\033P0;1q\"1;1;%d;%d", canvas->width, canvas->height);
    for (int i = 0; i < count; i++) {
        text_printf(out, "#%d;2;%d;%d;%d", i, percent_of(colors[i].r), percent_of(colors[i].g),
                    percent_of(colors[i].b));
    }
    Canvas planes = canvas_new(scratch, canvas->width, count, CANVAS_INDEXED, NULL);
    uint8_t *differs = ARENA_ARRAY(scratch, uint8_t, canvas->width);
    int *starts = ARENA_ARRAY(scratch, int, canvas->width + 1);
    for (int top = 0; top < canvas->height; top += BAND_HEIGHT) {
        text_add(out, top ? "-" : "");
        Canvas band = canvas_window(
            &numbers, (Rect){0, top, canvas->width, min_int(BAND_HEIGHT, canvas->height - top)});
        add_band(out, &band, starts, find_starts(&band, differs, starts), &planes);
    }
    text_add(out, "\033\\");
}
