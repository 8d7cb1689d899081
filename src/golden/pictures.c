#include "golden/pictures.h"

#include "codec/png_read.h"

enum {
    STRETCH = 512, /* pixels that are compared at once */
    BAND_BYTES =
        1 << 20 /* two bands stay in the processor's cache, and are worth waking a thread */
};

/* The palette of a highlight. */
enum {
    GREYS = 16,
    CHANGED = GREYS + 1
};

enum {
    SPOTS_MAX = 64,
    SPOT_GAP = 8, /* changes this near share a box */
    SPOT_SIDE_MAX = 64,
};

static bool same_size(Rect a, Rect b)
{
    return a.width == b.width && a.height == b.height;
}

bool difference_found(const Difference *difference)
{
    return difference->count || !same_size(difference->expected, difference->actual);
}

static const char *span_text(Arena *arena, int start, int length)
{
    return length == 1 ? string_printf(arena, "%d", start)
                       : string_printf(arena, "%d to %d", start, start + length - 1);
}

const char *difference_text(Arena *arena, const Difference *difference)
{
    Rect where = difference->where;
    if (!same_size(difference->expected, difference->actual)) {
        return string_printf(arena, "the size was %d by %d and is %d by %d",
                             difference->expected.width, difference->expected.height,
                             difference->actual.width, difference->actual.height);
    }
    return string_printf(arena, "%lld %s at x %s, y %s", (long long)difference->count,
                         difference->count == 1 ? "pixel differs" : "pixels differ",
                         span_text(arena, where.x, where.width),
                         span_text(arena, where.y, where.height));
}

/* The visible colours of `count` pixels from (x, y) on, which are clear outside the canvas. */
static void read_stretch(const Canvas *canvas, int x, int y, int count, uint32_t *restrict bits)
{
    int inside = y < canvas->height ? clamp_int(canvas->width - x, 0, count) : 0;
    const uint8_t *slots = inside ? canvas_at(canvas, x, y) : NULL;
    if (canvas->depth == CANVAS_INDEXED) {
        for (int i = 0; i < inside; i++) {
            bits[i] = color_bits(canvas->palette->colors[slots[i]]);
        }
    } else if (inside) {
        memcpy(bits, slots, (size_t)inside * sizeof *bits);
    }
    memset(bits + inside, 0, (size_t)(count - inside) * sizeof *bits);
    uint32_t alpha = color_bits((Color){.a = UINT8_MAX});
    for (int i = 0; i < count; i++) {
        bits[i] = bits[i] & alpha ? bits[i] : 0;
    }
}

static void highlight_stretch(const uint32_t *expected, const uint32_t *actual, int count,
                              uint8_t *restrict slots)
{
    Color color = {0};
    uint8_t faded = 0;
    for (int i = 0; i < count; i++) {
        if (expected[i] == actual[i] && actual[i] != color_bits(color)) {
            memcpy(&color, &actual[i], sizeof color);
            faded = (uint8_t)(color.a ? 1 + color_luma(color) * GREYS / 256 : 0);
        }
        slots[i] = expected[i] == actual[i] ? faded : CHANGED;
    }
}

static Canvas new_highlight(Arena *arena, Rect size)
{
    Palette *palette = ARENA_NEW(arena, Palette);
    for (int i = 0; i < GREYS; i++) {
        uint8_t level = (uint8_t)(150 + 6 * i);
        palette->colors[1 + i] = (Color){level, level, level, 255};
    }
    palette->colors[CHANGED] = (Color){255, 0, 160, 255};
    return canvas_new(arena, size.width, size.height, CANVAS_INDEXED, palette);
}

/* Whether equal bytes mean equal colours. */
static bool same_form(const Canvas *a, const Canvas *b)
{
    return a->depth == b->depth && a->width == b->width && a->height == b->height &&
           (a->depth == CANVAS_RGBA ||
            memcmp(a->palette->colors, b->palette->colors, sizeof a->palette->colors) == 0);
}

/* Adds the differences of two bands that start at row `top`. `highlight` may be NULL. */
static void compare_band(const Canvas *a, const Canvas *b, int top, Difference *difference,
                         const Canvas *highlight)
{
    bool may_skip = !highlight && same_form(a, b);
    int width = max_int(a->width, b->width);
    for (int y = 0; y < max_int(a->height, b->height); y++) {
        if (may_skip &&
            memcmp(canvas_row(a, y), canvas_row(b, y), (size_t)a->width * (size_t)a->depth) == 0) {
            continue;
        }
        for (int x = 0; x < width; x += STRETCH) {
            uint32_t expected[STRETCH];
            uint32_t actual[STRETCH];
            int end = min_int(STRETCH, width - x);
            read_stretch(a, x, y, end, expected);
            read_stretch(b, x, y, end, actual);
            if (highlight) {
                highlight_stretch(expected, actual, end, canvas_at(highlight, x, top + y));
            }
            int count = 0;
            for (int i = 0; i < end; i++) {
                count += expected[i] != actual[i];
            }
            if (!count) {
                continue;
            }
            int start = 0;
            while (expected[start] == actual[start]) {
                start++;
            }
            while (expected[end - 1] == actual[end - 1]) {
                end--;
            }
            difference->count += count;
            difference->where =
                rect_union(difference->where, (Rect){x + start, top + y, end - start, 1});
        }
    }
}

Difference pictures_compare(const Canvas *expected, const Canvas *actual)
{
    Difference difference = {.expected = canvas_rect(expected), .actual = canvas_rect(actual)};
    compare_band(expected, actual, 0, &difference, NULL);
    return difference;
}

Canvas pictures_highlight(Arena *arena, const Canvas *expected, const Canvas *actual)
{
    Canvas highlight = new_highlight(arena, rect_union(canvas_rect(expected), canvas_rect(actual)));
    compare_band(expected, actual, 0, &(Difference){0}, &highlight);
    return highlight;
}

typedef struct {
    const PngFile *file;
    PngReader reader;
    Canvas stored; /* the band as the file has it */
    Canvas shown;  /* the same, or as RGBA when the two files' forms differ */
} Side;

static bool read_band(void *context, int index, const Workspace *work, Error *error)
{
    (void)work;
    Side *side = (Side *)context + index;
    if (side->stored.height && !png_reader_next(&side->reader, &side->stored, error)) {
        return FAIL_IN(error, "%s", side->file->name);
    }
    if (side->shown.pixels != side->stored.pixels) {
        canvas_copy(&side->shown, &side->stored, 0, 0);
    }
    return true;
}

static bool compare_sides(Side sides[2], const Workspace *work, Difference *difference,
                          const Canvas *highlight, Error *error)
{
    Rect size = rect_union(difference->expected, difference->actual);
    bool whole = sides[0].reader.interlaced || sides[1].reader.interlaced;
    bool alike = same_form(&sides[0].reader.shape, &sides[1].reader.shape);
    int row_bytes = size.width * (alike ? sides[0].reader.shape.depth : CANVAS_RGBA);
    int rows = whole ? size.height : min_int(size.height, divide_up(BAND_BYTES, row_bytes));
    for (Side *side = sides; side < sides + 2; side++) {
        const Canvas *shape = &side->reader.shape;
        int height = min_int(rows, shape->height);
        side->stored = side->shown = canvas_like(work->scratch, shape, shape->width, height);
        if (!alike && side->stored.depth == CANVAS_INDEXED) {
            side->shown = canvas_new(work->scratch, shape->width, height, CANVAS_RGBA, NULL);
        }
    }
    for (int top = 0; top < size.height; top += rows) {
        for (Side *side = sides; side < sides + 2; side++) {
            side->stored.height = side->shown.height =
                clamp_int(side->reader.shape.height - top, 0, rows);
        }
        if (!parallel_try(work->pool, 2, read_band, sides, error)) {
            return false;
        }
        compare_band(&sides[0].shown, &sides[1].shown, top, difference, highlight);
    }
    return true;
}

bool pictures_compare_files(const PngFile files[2], const Workspace *work, Difference *difference,
                            Canvas *highlight, Error *error)
{
    Side sides[2] = {{.file = &files[0]}, {.file = &files[1]}};
    int opened = 0;
    bool ok = true;
    for (; ok && opened < 2; opened++) {
        ok = png_reader_open(&sides[opened].reader, work->scratch, files[opened].bytes, error) ||
             FAIL_IN(error, "%s", files[opened].name);
    }
    *difference = (Difference){.expected = canvas_rect(&sides[0].reader.shape),
                               .actual = canvas_rect(&sides[1].reader.shape)};
    if (ok && highlight) {
        *highlight =
            new_highlight(work->scratch, rect_union(difference->expected, difference->actual));
    }
    if (ok && (highlight ||
               (!difference_found(difference) && !bytes_equal(files[0].bytes, files[1].bytes)))) {
        ok = compare_sides(sides, work, difference, highlight, error);
    }
    while (opened) {
        png_reader_close(&sides[--opened].reader);
    }
    return ok;
}

static bool is_near(Rect spot, int x, int y)
{
    return x >= spot.x - SPOT_GAP && x < spot.x + spot.width + SPOT_GAP &&
           y < spot.y + spot.height + SPOT_GAP;
}

ChangedSpots pictures_spots(Arena *arena, const Canvas *highlight)
{
    ChangedSpots spots = {0};
    for (int y = 0; y < highlight->height; y++) {
        for (int x = 0; x < highlight->width; x++) {
            if (canvas_row(highlight, y)[x] != CHANGED) {
                continue;
            }
            int near = 0;
            while (near < spots.count && !is_near(spots.items[near], x, y)) {
                near++;
            }
            Rect *spot = near < spots.count ? &spots.items[near]
                                            : ARENA_PUSH(arena, spots.items, spots.count);
            *spot = rect_union(*spot, (Rect){x, y, 1, 1});
            if (spots.count > SPOTS_MAX || min_int(spot->width, spot->height) > SPOT_SIDE_MAX) {
                return (ChangedSpots){0};
            }
        }
    }
    return spots;
}
