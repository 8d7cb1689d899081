#include "codec/gif_write.h"

#include <gif_lib.h>

#include "base/version.h"
#include "codec/census.h"
#include "codec/quantize.h"
#include "raster/dither.h"
#include "raster/opacity.h"

enum {
    TICK = 10,           /* milliseconds in the format's unit of time */
    TICKS_MIN = 2,       /* browsers stretch anything shorter to 100 ms */
    THIN_ALPHA_MIN = 48, /* a fainter line is left out */
};

/* A frame waits until the next is known, which decides how much of it must be wiped. */
typedef struct {
    const AnimationFrames *frames;
    ColorTable global; /* serves each frame whose colours still fit it */
    Canvas shown;      /* on the screen before the waiting frame is drawn */
    Canvas waiting, next;
    int drawn; /* frames so far */
    bool has_written, has_clear, is_done;
    int64_t elapsed;       /* milliseconds to the end of the waiting frame */
    int64_t written_ticks; /* to its start */
} GifWriter;

/* What is drawn for a frame. */
typedef struct {
    Canvas numbers;
    ColorTable table;
    Rect rect;
    int ticks;
    bool wipes, is_global;
} GifPatch;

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

/* Writes a header. */
static GifFileType *open_file(const GifWriter *gif, const ColorTable *global, Text *bytes)
{
    int code;
    GifFileType *file = memory_required(EGifOpen(bytes, append_bytes, &code));
    EGifSetGifVersion(file, true);
    GifColorType colors[INK_COUNT];
    ColorMapObject map = color_map(global, colors);
    require(
        EGifPutScreenDesc(file, gif->frames->shape.width, gif->frames->shape.height, 8, 0, &map));
    return file;
}

static void close_file(GifFileType *file)
{
    int code;
    require(EGifCloseFile(file, &code));
}

/* Dither would break a line of one pixel, such as a streak of rain, into dots. */
static bool is_thin(const Canvas *frame, int x, int y)
{
    return (!canvas_is_set(frame, x - 1, y) && !canvas_is_set(frame, x + 1, y)) ||
           (!canvas_is_set(frame, x, y - 1) && !canvas_is_set(frame, x, y + 1));
}

/* True when a pixel is left clear. */
static bool harden_alpha(const Canvas *canvas, Arena *scratch)
{
    if (canvas_is_opaque(canvas)) {
        return false;
    }
    Canvas frame = canvas_like(scratch, canvas, canvas->width, canvas->height);
    canvas_copy(&frame, canvas, 0, 0);
    bool has_clear = false;
    for (int y = 0; y < canvas->height; y++) {
        Color *row = canvas_rgba_row(canvas, y);
        for (int x = 0; x < canvas->width; x++) {
            if (row[x].a == UINT8_MAX) {
                continue;
            }
            if (row[x].a &&
                (is_thin(&frame, x, y) ? row[x].a >= THIN_ALPHA_MIN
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

/* Around the pixels that are set in `before` and clear in `after`. */
static Rect cleared_rect(const Canvas *before, const Canvas *after)
{
    Rect cleared = {0};
    for (int y = 0; y < before->height; y++) {
        const Color *old = canvas_rgba_row(before, y), *row = canvas_rgba_row(after, y);
        int left = 0, right = before->width;
        while (left < right && (row[left].a || !old[left].a)) {
            left++;
        }
        while (left < right && (row[right - 1].a || !old[right - 1].a)) {
            right--;
        }
        if (left < right) {
            cleared = rect_union(cleared, (Rect){left, y, right - left, 1});
        }
    }
    return cleared;
}

/* Makes `shown` the pixels of `frame`, but clear where it showed them already. */
static void keep_changes(const Canvas *shown, const Canvas *frame)
{
    for (int y = 0, width = shown->width; y < shown->height; y++) {
        Color *restrict old = canvas_rgba_row(shown, y);
        const Color *restrict row = canvas_rgba_row(frame, y);
        for (int x = 0; x < width; x++) {
            uint32_t bits = color_bits(row[x]);
            bits = bits == color_bits(old[x]) ? 0 : bits;
            memcpy(&old[x], &bits, sizeof bits);
        }
    }
}

/* False when its colours do not fit beside those that its table has. */
static bool number_pixels(GifPatch *patch, const Canvas *pixels)
{
    /* Some readers wipe to black unless the frame has a clear colour. */
    return (!patch->wipes || color_table_number(&patch->table, (Color){0}) >= 0) &&
           census_number(&patch->table, pixels, &patch->numbers);
}

static void choose_colors(GifWriter *gif, GifPatch *patch, const Canvas *pixels, Arena *scratch)
{
    patch->table = gif->global;
    patch->is_global = number_pixels(patch, pixels);
    if (patch->is_global) {
        gif->global = patch->table;
        return;
    }
    patch->table = (ColorTable){0};
    if (!number_pixels(patch, pixels)) {
        patch->table = (ColorTable){.count = INK_COUNT};
        canvas_fill(&patch->numbers, canvas_rect(pixels), INK_COUNT - 1);
        quantize(pixels, INK_COUNT - 1, patch->table.colors, &patch->numbers, scratch);
    }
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
static Bytes compress_patch(const void *gif, const void *cut, Arena *scratch)
{
    const GifPatch *patch = cut;
    Rect rect = patch->rect;
    Text bytes = text_new(scratch);
    GifFileType *file = open_file(gif, &patch->table, &bytes);
    size_t start = bytes.length;
    GraphicsControlBlock control = {.DisposalMode =
                                        patch->wipes ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT,
                                    .DelayTime = patch->ticks,
                                    .TransparentColor = clear_number(&patch->table)};
    GifByteType block[4];
    EGifGCBToExtension(&control, block);
    require(EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, sizeof block, block));
    GifColorType colors[INK_COUNT];
    ColorMapObject map = color_map(&patch->table, colors);
    require(EGifPutImageDesc(file, rect.x, rect.y, rect.width, rect.height, false,
                             patch->is_global ? NULL : &map));
    for (int y = 0; y < rect.height; y++) {
        require(EGifPutLine(file, canvas_row(&patch->numbers, y), rect.width));
    }
    size_t end = bytes.length;
    close_file(file);
    return (Bytes){text_bytes(&bytes).data + start, end - start};
}

static int64_t waiting_ticks(const GifWriter *gif)
{
    return (gif->elapsed + TICK / 2) / TICK - gif->written_ticks;
}

static void trade_canvases(Canvas *a, Canvas *b)
{
    Canvas held = *a;
    *a = *b;
    *b = held;
}

/* `wipe` is the part of the screen that must be clear again for the frame after. */
static GifPatch *cut_waiting(GifWriter *gif, Rect wipe, Arena *scratch)
{
    Rect rect = gif->has_written ? rect_union(animation_changes(&gif->shown, &gif->waiting), wipe)
                                 : canvas_rect(&gif->shown);
    rect = rect.width ? rect : (Rect){0, 0, 1, 1};
    int64_t ticks = waiting_ticks(gif);
    GifPatch *patch = ARENA_NEW(scratch, GifPatch);
    patch->numbers = canvas_new(scratch, rect.width, rect.height, CANVAS_INDEXED, NULL);
    patch->rect = rect;
    patch->ticks = ticks > UINT16_MAX ? UINT16_MAX : max_int((int)ticks, TICKS_MIN);
    patch->wipes = wipe.width > 0;
    Canvas changes = canvas_window(&gif->shown, rect), frame = canvas_window(&gif->waiting, rect);
    keep_changes(&changes, &frame);
    choose_colors(gif, patch, &changes, scratch);

    trade_canvases(&gif->shown, &gif->waiting);
    if (patch->wipes) {
        canvas_fill(&gif->shown, rect, INK_CLEAR);
    }
    gif->written_ticks += ticks;
    gif->has_written = true;
    return patch;
}

static void *cut_patch(void *writer, Arena *scratch)
{
    GifWriter *gif = writer;
    const AnimationFrames *frames = gif->frames;
    GifPatch *patch = NULL;
    for (; !patch && gif->drawn < frames->count; gif->drawn++) {
        frames->draw(frames->context, gif->drawn, &gif->next);
        gif->has_clear |= harden_alpha(&gif->next, scratch);
        if (gif->drawn && waiting_ticks(gif) >= TICKS_MIN) {
            patch = cut_waiting(
                gif, gif->has_clear ? cleared_rect(&gif->waiting, &gif->next) : (Rect){0}, scratch);
        }
        trade_canvases(&gif->waiting, &gif->next);
        gif->elapsed += frames->durations[gif->drawn];
    }
    if (patch || gif->is_done) {
        return patch;
    }
    gif->is_done = true;
    /* Not every reader clears the screen when a loop starts again. */
    bool wipes = frames->loops && gif->has_clear && gif->has_written;
    return cut_waiting(gif, wipes ? canvas_bounds(&gif->waiting) : (Rect){0}, scratch);
}

Bytes gif_encode(const AnimationFrames *frames, const Workspace *work)
{
    int width = frames->shape.width, height = frames->shape.height;
    GifWriter gif = {.frames = frames,
                     .shown = canvas_new(work->scratch, width, height, CANVAS_RGBA, NULL),
                     .waiting = canvas_new(work->scratch, width, height, CANVAS_RGBA, NULL),
                     .next = canvas_new(work->scratch, width, height, CANVAS_RGBA, NULL)};
    const Bytes *images =
        animation_patches((Patcher){cut_patch, compress_patch, &gif, frames->count}, work);
    Text bytes = text_new(work->scratch);
    GifFileType *file = open_file(&gif, &gif.global, &bytes);
    if (frames->loops) {
        put_endless_loop(file);
    }
    require(EGifPutComment(file, OUTPUT_MARK));
    size_t size = 1; /* the trailer */
    for (int i = 0; i < frames->count; i++) {
        size += images[i].size;
    }
    text_reserve(&bytes, size);
    for (int i = 0; i < frames->count && images[i].size; i++) {
        text_append(&bytes, images[i].data, images[i].size);
    }
    close_file(file);
    return text_bytes(&bytes);
}
