#include "view/sixel.h"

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

/* Each byte of `columns` has a bit for each row of the band, the top one lowest. */
static void add_runs(Text *out, const uint8_t *columns, int count)
{
    for (int x = 0, end = 0; x < count; x = end) {
        while (end < count && columns[end] == columns[x]) {
            end++;
        }
        if (end - x >= RUN_MIN) {
            text_add_char(out, '!');
            text_add_int(out, end - x);
        }
        for (int i = end - x >= RUN_MIN ? 1 : end - x; i > 0; i--) {
            text_add_char(out, (char)('?' + columns[x]));
        }
    }
}

/* `planes` has a row for each colour. It is clear before and after. */
static void add_band(Text *out, const Canvas *numbers, int top, const Canvas *planes)
{
    int ends[COLORS_MAX] = {0};
    for (int y = top; y < min_int(top + BAND_HEIGHT, numbers->height); y++) {
        const uint8_t *row = canvas_row(numbers, y);
        for (int x = 0; x < numbers->width; x++) {
            canvas_row(planes, row[x])[x] |= (uint8_t)(1 << (y - top));
            ends[row[x]] = max_int(ends[row[x]], x + 1);
        }
    }
    for (int color = 0; color < planes->height; color++) {
        if (ends[color]) {
            text_add_char(out, '#');
            text_add_int(out, color);
            add_runs(out, canvas_row(planes, color), ends[color]);
            text_add_char(out, '$');
            memset(canvas_row(planes, color), 0, (size_t)ends[color]);
        }
    }
}

void sixel_add(Text *out, const Canvas *canvas, Arena *scratch)
{
    Color colors[COLORS_MAX];
    Canvas numbers = canvas_new(scratch, canvas->width, canvas->height, CANVAS_INDEXED, NULL);
    int count = quantize(canvas, COLORS_MAX, colors, &numbers, scratch);
    /* The rest of the last band is left as it is, and pixels are square. */
    text_printf(out, "\033P0;1q\"1;1;%d;%d", canvas->width, canvas->height);
    for (int i = 0; i < count; i++) {
        text_printf(out, "#%d;2;%d;%d;%d", i, percent_of(colors[i].r), percent_of(colors[i].g),
                    percent_of(colors[i].b));
    }
    Canvas planes = canvas_new(scratch, canvas->width, count, CANVAS_INDEXED, NULL);
    for (int top = 0; top < canvas->height; top += BAND_HEIGHT) {
        text_add(out, top ? "-" : "");
        add_band(out, &numbers, top, &planes);
    }
    text_add(out, "\033\\");
}
