#include "codec/gif_write.h"

#include <gif_lib.h>

#include "base/version.h"
#include "codec/quantize.h"
#include "raster/dither.h"

enum {
    TICK = 10,           /* milliseconds in the format's unit of time */
    TICKS_MIN = 2,       /* browsers stretch anything shorter to 100 ms */
    THIN_ALPHA_MIN = 48, /* a fainter line is left out */
};

/* A frame waits until the next is known, which decides how much of it must be wiped. */
struct GifWriter {
    Text images;       /* all that follows the header, which waits for the global colours */
    ColorTable global; /* serves each frame whose colours still fit it */
    Canvas shown;      /* on the screen before the waiting frame is drawn */
    Canvas waiting, next;
    bool loops, has_waiting, has_written;
    bool has_clear;
    int64_t elapsed;       /* milliseconds to the end of the waiting frame */
    int64_t written_ticks; /* to its start */
};

/* With valid arguments and output to memory, giflib can fail only to allocate. */
static void require(int status)
{
    if (status != GIF_OK) {
        memory_required(NULL);
    }
}

static int append_bytes(GifFileType *file, const GifByteType *data, int size)
{
    text_append(file->UserData, data, (size_t)size);
    return size;
}

static void put_endless_loop(GifFileType *file)
{
    static const char application[] = "NETSCAPE2.0";
    static const uint8_t for_ever[] = {1, 0, 0};
    require(EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE));
    require(EGifPutExtensionBlock(file, sizeof application - 1, application));
    require(EGifPutExtensionBlock(file, sizeof for_ever, for_ever));
    require(EGifPutExtensionTrailer(file));
}

/* Its colours are put in `colors`. */
static ColorMapObject color_map(const ColorTable *table, GifColorType colors[INK_COUNT])
{
    for (int i = 0; i < INK_COUNT; i++) {
        colors[i] = (GifColorType){table->colors[i].r, table->colors[i].g, table->colors[i].b};
    }
    int bits = GifBitSize(table->count);
    return (ColorMapObject){.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = colors};
}

/* Writes a header with the global colours so far. */
static GifFileType *open_file(const GifWriter *gif, Text *bytes)
{
    int code;
    GifFileType *file = memory_required(EGifOpen(bytes, append_bytes, &code));
    EGifSetGifVersion(file, true);
    GifColorType colors[INK_COUNT];
    ColorMapObject map = color_map(&gif->global, colors);
    require(EGifPutScreenDesc(file, gif->shown.width, gif->shown.height, 8, 0, &map));
    return file;
}

static void close_file(GifFileType *file)
{
    int code;
    require(EGifCloseFile(file, &code));
}

GifWriter *gif_begin(Arena *arena, int width, int height, bool loops)
{
    GifWriter *gif = ARENA_NEW(arena, GifWriter);
    gif->images = text_new(arena);
    gif->loops = loops;
    gif->shown = canvas_new(arena, width, height, CANVAS_RGBA, NULL);
    gif->waiting = canvas_like(arena, &gif->shown, width, height);
    gif->next = canvas_like(arena, &gif->shown, width, height);
    return gif;
}

/* Dither would break a line of one pixel, such as a streak of rain, into dots. */
static bool is_thin(const Canvas *frame, int x, int y)
{
    return (!canvas_is_set(frame, x - 1, y) && !canvas_is_set(frame, x + 1, y)) ||
           (!canvas_is_set(frame, x, y - 1) && !canvas_is_set(frame, x, y + 1));
}

static bool is_opaque(const Color *row, int width)
{
    uint32_t alpha = color_bits((Color){.a = UINT8_MAX});
    uint32_t all = alpha;
    for (int x = 0; x < width; x++) {
        all &= color_bits(row[x]);
    }
    return all == alpha;
}

/* `canvas` is a copy of `frame`. True when a pixel is left clear. */
static bool harden_alpha(const Canvas *canvas, const Canvas *frame)
{
    bool has_clear = false;
    for (int y = 0; y < canvas->height; y++) {
        Color *row = canvas_rgba_row(canvas, y);
        if (is_opaque(row, canvas->width)) {
            continue;
        }
        for (int x = 0; x < canvas->width; x++) {
            if (row[x].a == UINT8_MAX) {
                continue;
            }
            if (row[x].a &&
                (is_thin(frame, x, y) ? row[x].a >= THIN_ALPHA_MIN
                                      : dither_covers(x, y, row[x].a / (double)UINT8_MAX))) {
                row[x].a = UINT8_MAX;
            } else {
                row[x] = (Color){0};
                has_clear = true;
            }
        }
    }
    return has_clear;
}

/* Around the pixels that differ, or only those that are clear in `after`. */
static Rect changed_rect(const Canvas *before, const Canvas *after, bool only_cleared)
{
    Rect changed = {0};
    for (int y = 0; y < before->height; y++) {
        const Color *old = canvas_rgba_row(before, y), *row = canvas_rgba_row(after, y);
        int left = 0, right = before->width;
        if (memcmp(old, row, (size_t)right * sizeof *row) == 0) {
            continue;
        }
        while (left < right &&
               (color_equal(old[left], row[left]) || (only_cleared && row[left].a))) {
            left++;
        }
        while (left < right && (color_equal(old[right - 1], row[right - 1]) ||
                                (only_cleared && row[right - 1].a))) {
            right--;
        }
        if (left < right) {
            changed = rect_union(changed, (Rect){left, y, right - left, 1});
        }
    }
    return changed;
}

/* Row `y` of the waiting frame in `rect`, clear where the screen already shows it. */
static void changed_row(const GifWriter *gif, Rect rect, int y, Color *restrict out)
{
    const Color *old = canvas_rgba_row(&gif->shown, rect.y + y) + rect.x;
    const Color *row = canvas_rgba_row(&gif->waiting, rect.y + y) + rect.x;
    for (int x = 0; x < rect.width; x++) {
        uint32_t bits = color_bits(row[x]);
        bits = bits == color_bits(old[x]) ? 0 : bits;
        memcpy(&out[x], &bits, sizeof bits);
    }
}

/* What is drawn for a frame. */
typedef struct {
    Rect rect;
    bool wipes;
    Canvas numbers;
    ColorTable table;
} Patch;

/* False when its colours do not fit beside those that its table has. */
static bool number_pixels(const GifWriter *gif, Patch *patch, Arena *scratch)
{
    Color *row = ARENA_ARRAY(scratch, Color, patch->rect.width);
    /* Some readers wipe to black unless the frame has a clear colour. */
    bool fits = !patch->wipes || color_table_number(&patch->table, (Color){0}) >= 0;
    for (int y = 0; fits && y < patch->rect.height; y++) {
        changed_row(gif, patch->rect, y, row);
        fits = color_table_number_row(&patch->table, row, patch->rect.width,
                                      canvas_row(&patch->numbers, y));
    }
    return fits;
}

static void quantize_pixels(const GifWriter *gif, Patch *patch, Arena *scratch)
{
    Canvas pixels = canvas_like(scratch, &gif->waiting, patch->rect.width, patch->rect.height);
    for (int y = 0; y < pixels.height; y++) {
        changed_row(gif, patch->rect, y, canvas_rgba_row(&pixels, y));
    }
    patch->table = (ColorTable){.count = INK_COUNT};
    canvas_fill(&patch->numbers, canvas_rect(&pixels), INK_COUNT - 1);
    quantize(&pixels, INK_COUNT - 1, patch->table.colors, &patch->numbers, scratch);
}

/* True when the global table serves. */
static bool choose_colors(GifWriter *gif, Patch *patch, Arena *scratch)
{
    patch->table = gif->global;
    if (number_pixels(gif, patch, scratch)) {
        gif->global = patch->table;
        return true;
    }
    patch->table = (ColorTable){0};
    if (!number_pixels(gif, patch, scratch)) {
        quantize_pixels(gif, patch, scratch);
    }
    return false;
}

static int clear_number(const ColorTable *table)
{
    for (int i = table->count - 1; i >= 0; i--) {
        if (!table->colors[i].a) {
            return i;
        }
    }
    return NO_TRANSPARENT_COLOR;
}

/* giflib writes an image only after a header, so it gets a file of its own to be cut from. */
static void put_patch(GifWriter *gif, Rect rect, bool wipes, int ticks)
{
    Arena *scratch = arena_new();
    Patch patch = {rect, wipes,
                   .numbers = canvas_new(scratch, rect.width, rect.height, CANVAS_INDEXED, NULL)};
    bool is_global = choose_colors(gif, &patch, scratch);
    Text bytes = text_new(scratch);
    GifFileType *file = open_file(gif, &bytes);
    size_t start = bytes.length;
    GraphicsControlBlock control = {.DisposalMode = wipes ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT,
                                    .DelayTime = ticks,
                                    .TransparentColor = clear_number(&patch.table)};
    GifByteType block[4];
    EGifGCBToExtension(&control, block);
    require(EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, sizeof block, block));
    GifColorType colors[INK_COUNT];
    ColorMapObject map = color_map(&patch.table, colors);
    require(EGifPutImageDesc(file, rect.x, rect.y, rect.width, rect.height, false,
                             is_global ? NULL : &map));
    for (int y = 0; y < rect.height; y++) {
        require(EGifPutLine(file, canvas_row(&patch.numbers, y), rect.width));
    }
    text_append(&gif->images, bytes.chars + start, bytes.length - start);
    close_file(file);
    arena_free(scratch);
}

static int64_t waiting_ticks(const GifWriter *gif)
{
    return (gif->elapsed + TICK / 2) / TICK - gif->written_ticks;
}

/* `wipe` is the part of the screen that must be clear again for the frame after. */
static void put_waiting(GifWriter *gif, Rect wipe)
{
    bool wipes = wipe.width > 0;
    Rect rect = gif->has_written ? rect_union(changed_rect(&gif->shown, &gif->waiting, false), wipe)
                                 : canvas_rect(&gif->shown);
    if (rect.width == 0) {
        rect = (Rect){0, 0, 1, 1};
    }

    int64_t ticks = waiting_ticks(gif);
    put_patch(gif, rect, wipes, ticks > UINT16_MAX ? UINT16_MAX : max_int((int)ticks, TICKS_MIN));

    Canvas spare = gif->shown;
    gif->shown = gif->waiting;
    gif->waiting = spare;
    if (wipes) {
        canvas_fill(&gif->shown, rect, INK_CLEAR);
    }
    gif->written_ticks += ticks;
    gif->has_written = true;
}

void gif_add_frame(GifWriter *gif, const Canvas *frame, int duration)
{
    canvas_copy(&gif->next, frame, 0, 0);
    gif->has_clear |= harden_alpha(&gif->next, frame);
    if (gif->has_waiting && waiting_ticks(gif) >= TICKS_MIN) {
        put_waiting(gif,
                    gif->has_clear ? changed_rect(&gif->waiting, &gif->next, true) : (Rect){0});
    }
    Canvas spare = gif->waiting;
    gif->waiting = gif->next;
    gif->next = spare;
    gif->has_waiting = true;
    gif->elapsed += duration;
}

Bytes gif_finish(GifWriter *gif)
{
    /* Not every reader clears the screen when a loop starts again. */
    bool wipes = gif->loops && gif->has_clear && gif->has_written;
    put_waiting(gif, wipes ? canvas_bounds(&gif->waiting) : (Rect){0});
    Text bytes = text_new(gif->images.arena);
    GifFileType *file = open_file(gif, &bytes);
    if (gif->loops) {
        put_endless_loop(file);
    }
    require(EGifPutComment(file, OUTPUT_MARK));
    text_append(&bytes, gif->images.chars, gif->images.length);
    close_file(file);
    return text_bytes(&bytes);
}
