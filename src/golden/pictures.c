#include "golden/pictures.h"

#include "codec/png_read.h"

enum {
    BAND_PIXELS = 1 << 18 /* two bands of RGBA stay in the processor's cache */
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

static Color color_or_clear(const Canvas *canvas, int x, int y)
{
    return canvas_contains(canvas, x, y) ? color_visible(canvas_color(canvas, x, y)) : (Color){0};
}

static bool differs_at(const Canvas *a, const Canvas *b, int x, int y)
{
    return !color_equal(color_or_clear(a, x, y), color_or_clear(b, x, y));
}

/* Whether equal bytes mean equal colours. */
static bool same_form(const Canvas *a, const Canvas *b)
{
    return a->depth == b->depth && a->width == b->width && a->height == b->height &&
           (a->depth == CANVAS_RGBA ||
            memcmp(a->palette->colors, b->palette->colors, sizeof a->palette->colors) == 0);
}

/* Adds the differences of two bands that start at row `top`. */
static void compare_band(const Canvas *a, const Canvas *b, int top, Difference *difference)
{
    bool comparable = same_form(a, b);
    Rect both = rect_union(canvas_rect(a), canvas_rect(b));
    for (int y = 0; y < both.height; y++) {
        if (comparable &&
            memcmp(canvas_row(a, y), canvas_row(b, y), (size_t)a->width * (size_t)a->depth) == 0) {
            continue;
        }
        Rect span = {0, top + y, 0, 1};
        for (int x = 0; x < both.width; x++) {
            if (differs_at(a, b, x, y)) {
                span.x = span.width ? span.x : x;
                span.width = x + 1 - span.x;
                difference->count++;
            }
        }
        difference->where = rect_union(difference->where, span);
    }
}

Difference pictures_compare(const Canvas *expected, const Canvas *actual)
{
    Difference difference = {.expected = canvas_rect(expected), .actual = canvas_rect(actual)};
    compare_band(expected, actual, 0, &difference);
    return difference;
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
    if (!png_reader_next(&side->reader, &side->stored, error)) {
        return FAIL_IN(error, "%s", side->file->name);
    }
    if (side->shown.pixels != side->stored.pixels) {
        canvas_copy(&side->shown, &side->stored, 0, 0);
    }
    return true;
}

static bool compare_sides(Side sides[2], const Workspace *work, Difference *difference,
                          Error *error)
{
    Rect size = difference->actual;
    bool whole = sides[0].reader.interlaced || sides[1].reader.interlaced;
    int rows = whole ? size.height : min_int(size.height, divide_up(BAND_PIXELS, size.width));
    bool alike = same_form(&sides[0].reader.shape, &sides[1].reader.shape);
    for (Side *side = sides; side < sides + 2; side++) {
        side->stored = side->shown =
            canvas_like(work->scratch, &side->reader.shape, size.width, rows);
        if (!alike && side->stored.depth == CANVAS_INDEXED) {
            side->shown = canvas_new(work->scratch, size.width, rows, CANVAS_RGBA, NULL);
        }
    }
    for (int top = 0; top < size.height; top += rows) {
        for (Side *side = sides; side < sides + 2; side++) {
            side->stored.height = side->shown.height = min_int(rows, size.height - top);
        }
        if (!parallel_try(work->pool, 2, read_band, sides, error)) {
            return false;
        }
        compare_band(&sides[0].shown, &sides[1].shown, top, difference);
    }
    return true;
}

bool pictures_compare_files(const PngFile files[2], const Workspace *work, Difference *difference,
                            Error *error)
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
    if (ok && !difference_found(difference) && !bytes_equal(files[0].bytes, files[1].bytes)) {
        ok = compare_sides(sides, work, difference, error);
    }
    while (opened) {
        png_reader_close(&sides[--opened].reader);
    }
    return ok;
}

bool pictures_decode(const PngFile files[2], const Workspace *work, Canvas canvases[2],
                     Error *error)
{
    for (int i = 0; i < 2; i++) {
        if (!pngfile_decode(work->scratch, files[i].bytes, &canvases[i], error)) {
            return FAIL_IN(error, "%s", files[i].name);
        }
    }
    return true;
}

Canvas pictures_highlight(Arena *arena, const Canvas *expected, const Canvas *actual)
{
    Palette *palette = ARENA_NEW(arena, Palette);
    for (int i = 0; i < GREYS; i++) {
        uint8_t level = (uint8_t)(150 + 6 * i);
        palette->colors[1 + i] = (Color){level, level, level, 255};
    }
    palette->colors[CHANGED] = (Color){255, 0, 160, 255};
    Rect both = rect_union(canvas_rect(expected), canvas_rect(actual));
    Canvas picture = canvas_new(arena, both.width, both.height, CANVAS_INDEXED, palette);
    for (int y = 0; y < both.height; y++) {
        for (int x = 0; x < both.width; x++) {
            Color color = color_or_clear(actual, x, y);
            int faded = color.a ? 1 + color_luma(color) * GREYS / 256 : 0;
            canvas_row(&picture, y)[x] =
                (uint8_t)(differs_at(expected, actual, x, y) ? CHANGED : faded);
        }
    }
    return picture;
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
