#include "raster/canvas.h"

Rect rect_overlap(Rect a, Rect b)
{
    int x = max_int(a.x, b.x);
    int y = max_int(a.y, b.y);
    int width = min_int(a.x + a.width, b.x + b.width) - x;
    int height = min_int(a.y + a.height, b.y + b.height) - y;
    return width > 0 && height > 0 ? (Rect){x, y, width, height} : (Rect){0};
}

Rect rect_union(Rect a, Rect b)
{
    if (a.width == 0 || b.width == 0) {
        return a.width ? a : b;
    }
    int x = min_int(a.x, b.x);
    int y = min_int(a.y, b.y);
    return (Rect){x, y, max_int(a.x + a.width, b.x + b.width) - x,
                  max_int(a.y + a.height, b.y + b.height) - y};
}

static size_t row_bytes(const Canvas *canvas)
{
    return (size_t)canvas->width * (size_t)canvas->depth;
}

Canvas canvas_new(Arena *arena, int width, int height, int depth, const Palette *palette)
{
    Canvas canvas = {.width = width, .height = height, .depth = depth, .palette = palette};
    canvas.stride = row_bytes(&canvas);
    canvas.pixels = arena_alloc(arena, (size_t)height, canvas.stride);
    return canvas;
}

Canvas canvas_like(Arena *arena, const Canvas *model, int width, int height)
{
    return canvas_new(arena, width, height, model->depth, model->palette);
}

Canvas canvas_window(const Canvas *canvas, Rect rect)
{
    Canvas window = *canvas;
    window.pixels = canvas_at(canvas, rect.x, rect.y);
    window.width = rect.width;
    window.height = rect.height;
    return window;
}

void canvas_fill_color(const Canvas *canvas, Rect rect, Color color)
{
    rect = rect_overlap(rect, canvas_rect(canvas));
    Color *first = canvas_rgba_row(canvas, rect.y) + rect.x;
    for (int x = 0; x < rect.width; x++) {
        first[x] = color;
    }
    for (int y = rect.y + 1; y < rect.y + rect.height; y++) {
        memcpy(canvas_at(canvas, rect.x, y), first, (size_t)rect.width * sizeof color);
    }
}

void canvas_fill(const Canvas *canvas, Rect rect, Ink ink)
{
    if (canvas->depth == CANVAS_RGBA) {
        canvas_fill_color(canvas, rect, ink ? canvas->palette->colors[ink] : (Color){0});
        return;
    }
    rect = rect_overlap(rect, canvas_rect(canvas));
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        memset(canvas_at(canvas, rect.x, y), ink, (size_t)rect.width);
    }
}

/* Narrows both canvases to where they overlap with `source` at (x, y). */
static void clip(Canvas *target, Canvas *source, int x, int y)
{
    Rect rect = rect_overlap(canvas_rect(target), (Rect){x, y, source->width, source->height});
    *target = canvas_window(target, rect);
    *source = canvas_window(source, rect.width ? rect_moved(rect, -x, -y) : rect);
}

void canvas_copy(const Canvas *target, const Canvas *source, int x, int y)
{
    Canvas to = *target;
    Canvas from = *source;
    clip(&to, &from, x, y);
    for (int row = 0; row < to.height; row++) {
        const uint8_t *in = canvas_row(&from, row);
        if (to.depth == from.depth) {
            memcpy(canvas_row(&to, row), in, row_bytes(&to));
            continue;
        }
        Color *out = canvas_rgba_row(&to, row);
        for (int column = 0; column < to.width; column++) {
            out[column] = color_visible(from.palette->colors[in[column]]);
        }
    }
}

static void blit_slots(uint8_t *restrict out, const uint8_t *restrict in, int width)
{
    for (int x = 0; x < width; x++) {
        uint8_t under = out[x];
        out[x] = in[x] ? in[x] : under;
    }
}

static inline void blit_colors(Color *restrict out, const uint8_t *restrict in, int width,
                               const Color *restrict colors, int depth)
{
    for (int x = 0; x < width; x++, in += depth) {
        const Color *color = depth == CANVAS_INDEXED ? &colors[*in] : (const void *)in;
        if (color->a == UINT8_MAX) {
            out[x] = *color;
        } else if (color->a) {
            out[x] = color_over(out[x], *color);
        }
    }
}

void canvas_blit(const Canvas *target, const Canvas *source, int x, int y)
{
    Canvas to = *target;
    Canvas from = *source;
    clip(&to, &from, x, y);
    for (int row = 0; row < to.height; row++) {
        if (to.depth == CANVAS_INDEXED) {
            blit_slots(canvas_row(&to, row), canvas_row(&from, row), to.width);
        } else if (from.depth == CANVAS_INDEXED) {
            /* A constant depth keeps the choice of form out of the pixel loop. */
            blit_colors(canvas_rgba_row(&to, row), canvas_row(&from, row), to.width,
                        from.palette->colors, CANVAS_INDEXED);
        } else {
            blit_colors(canvas_rgba_row(&to, row), canvas_row(&from, row), to.width, NULL,
                        CANVAS_RGBA);
        }
    }
}

static inline void repeat_pixels(uint8_t *restrict out, const uint8_t *restrict in, int width,
                                 int factor, size_t depth)
{
    for (int x = 0; x < width; x++, in += depth) {
        for (int i = 0; i < factor; i++, out += depth) {
            memcpy(out, in, depth);
        }
    }
}

void canvas_upscale(const Canvas *target, const Canvas *source, int factor)
{
    for (int y = 0; y < source->height; y++) {
        uint8_t *out = canvas_row(target, y * factor);
        /* A constant depth lets each copy be one move. */
        if (source->depth == CANVAS_INDEXED) {
            repeat_pixels(out, canvas_row(source, y), source->width, factor, CANVAS_INDEXED);
        } else {
            repeat_pixels(out, canvas_row(source, y), source->width, factor, CANVAS_RGBA);
        }
        for (int i = 1; i < factor; i++) {
            memcpy(canvas_row(target, y * factor + i), out, row_bytes(target));
        }
    }
}

Canvas canvas_turned(Arena *arena, const Canvas *source, int turns)
{
    Canvas from = *source;
    for (int turn = wrap_int(turns, 4); turn > 0; turn--) {
        Canvas to = canvas_like(arena, &from, from.height, from.width);
        for (int y = 0; y < to.height; y++) {
            for (int x = 0; x < to.width; x++) {
                memcpy(canvas_at(&to, x, y), canvas_at(&from, y, to.width - 1 - x),
                       (size_t)to.depth);
            }
        }
        from = to;
    }
    return from;
}

void canvas_remap(const Canvas *canvas, const uint8_t *slots)
{
    for (int y = 0, width = canvas->width; y < canvas->height; y++) {
        uint8_t *row = canvas_row(canvas, y);
        for (int x = 0; x < width; x++) {
            row[x] = slots[row[x]];
        }
    }
}

static bool all_zero(const uint8_t *bytes, size_t count)
{
    uint8_t any = 0;
    for (size_t i = 0; i < count; i++) {
        any |= bytes[i];
    }
    return !any;
}

/* The rows are merged a stretch at a time, which vectorises, and then one row is searched. */
static void find_columns(const Canvas *canvas, int top, int bottom, int *left, int *right)
{
    enum {
        STRETCH = 512
    };
    int size = (int)row_bytes(canvas);
    for (int start = 0; start < size; start += STRETCH) {
        int length = min_int(STRETCH, size - start);
        uint8_t merged[STRETCH];
        memset(merged, 0, (size_t)length);
        for (int y = top; y < bottom; y++) {
            const uint8_t *row = canvas_row(canvas, y) + start;
            for (int i = 0; i < length; i++) {
                merged[i] |= row[i];
            }
        }
        int first = 0;
        while (first < length && !merged[first]) {
            first++;
        }
        while (length > first && !merged[length - 1]) {
            length--;
        }
        if (first < length) {
            *left = min_int(*left, (start + first) / canvas->depth);
            *right = divide_up(start + length, canvas->depth);
        }
    }
}

Rect canvas_bounds(const Canvas *canvas)
{
    int top = 0;
    int bottom = canvas->height;
    while (top < bottom && all_zero(canvas_row(canvas, top), row_bytes(canvas))) {
        top++;
    }
    while (top < bottom && all_zero(canvas_row(canvas, bottom - 1), row_bytes(canvas))) {
        bottom--;
    }
    int left = canvas->width;
    int right = 0;
    find_columns(canvas, top, bottom, &left, &right);
    return left < right ? (Rect){left, top, right - left, bottom - top} : (Rect){0};
}

bool canvas_equal(const Canvas *a, const Canvas *b)
{
    bool equal = a->width == b->width && a->height == b->height && a->depth == b->depth;
    for (int y = 0; equal && y < a->height; y++) {
        equal = memcmp(canvas_row(a, y), canvas_row(b, y), row_bytes(a)) == 0;
    }
    return equal;
}

static uint64_t hash_word(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 29;
}

uint64_t canvas_hash(const Canvas *canvas)
{
    uint64_t hash = (uint64_t)canvas->width << 32 | (uint32_t)canvas->height;
    size_t size = row_bytes(canvas);
    for (int y = 0; y < canvas->height; y++) {
        const uint8_t *row = canvas_row(canvas, y);
        size_t at = 0;
        uint64_t word;
        for (; at + sizeof word <= size; at += sizeof word) {
            memcpy(&word, row + at, sizeof word);
            hash = hash_word(hash, word);
        }
        for (word = 0; at < size; at++) {
            word = word << 8 | row[at];
        }
        hash = hash_word(hash, word);
    }
    return hash;
}
