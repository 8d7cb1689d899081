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
    GifFileType *file;
    Text bytes;
    Canvas shown; /* on the screen before the waiting frame is drawn */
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

GifWriter *gif_begin(Arena *arena, int width, int height, bool loops)
{
    GifWriter *gif = ARENA_NEW(arena, GifWriter);
    gif->bytes = text_new(arena);
    gif->loops = loops;
    gif->shown = canvas_new(arena, width, height, CANVAS_RGBA, NULL);
    gif->waiting = canvas_like(arena, &gif->shown, width, height);
    gif->next = canvas_like(arena, &gif->shown, width, height);

    int code;
    gif->file = memory_required(EGifOpen(&gif->bytes, append_bytes, &code));
    EGifSetGifVersion(gif->file, true);
    /* Each frame has its own colours, but some readers expect a global table as well. */
    GifColorType blacks[2] = {{0}};
    ColorMapObject global = {.ColorCount = COUNT_OF(blacks), .BitsPerPixel = 1, .Colors = blacks};
    require(EGifPutScreenDesc(gif->file, width, height, 8, 0, &global));
    if (loops) {
        put_endless_loop(gif->file);
    }
    require(EGifPutComment(gif->file, OUTPUT_MARK));
    return gif;
}

/* Dither would break a line of one pixel, such as a streak of rain, into dots. */
static bool is_thin(const Canvas *frame, int x, int y)
{
    return (!canvas_is_set(frame, x - 1, y) && !canvas_is_set(frame, x + 1, y)) ||
           (!canvas_is_set(frame, x, y - 1) && !canvas_is_set(frame, x, y + 1));
}

/* `canvas` is a copy of `frame`. True when a pixel is left clear. */
static bool harden_alpha(const Canvas *canvas, const Canvas *frame)
{
    bool has_clear = false;
    for (int y = 0; y < canvas->height; y++) {
        Color *row = canvas_rgba_row(canvas, y);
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

/* The waiting frame's pixels in `rect`, clear where the screen already shows them. */
static Canvas changed_pixels(const GifWriter *gif, Rect rect, Arena *scratch)
{
    Canvas patch = canvas_like(scratch, &gif->waiting, rect.width, rect.height);
    for (int y = 0; y < rect.height; y++) {
        const Color *old = canvas_rgba_row(&gif->shown, rect.y + y) + rect.x;
        const Color *row = canvas_rgba_row(&gif->waiting, rect.y + y) + rect.x;
        Color *out = canvas_rgba_row(&patch, y);
        for (int x = 0; x < rect.width; x++) {
            out[x] = color_equal(old[x], row[x]) ? (Color){0} : row[x];
        }
    }
    return patch;
}

/* Returns the number of the clear colour, or NO_TRANSPARENT_COLOR. */
static int number_pixels(const Canvas *patch, bool needs_clear, ColorTable *table,
                         const Canvas *numbers, Arena *scratch)
{
    if (needs_clear) {
        color_table_number(table, (Color){0});
    }
    int y = 0;
    while (y < patch->height && color_table_number_row(table, canvas_rgba_row(patch, y),
                                                       patch->width, canvas_row(numbers, y))) {
        y++;
    }
    if (y < patch->height) {
        canvas_fill(numbers, canvas_rect(numbers), INK_COUNT - 1);
        memset(table->colors, 0, sizeof table->colors);
        quantize(patch, INK_COUNT - 1, table->colors, numbers, scratch);
        return INK_COUNT - 1;
    }
    for (int i = 0; i < table->count; i++) {
        if (!table->colors[i].a) {
            return i;
        }
    }
    return NO_TRANSPARENT_COLOR;
}

static void put_image(GifFileType *file, Rect rect, const ColorTable *table, const Canvas *numbers)
{
    GifColorType colors[INK_COUNT] = {{0}};
    for (int i = 0; i < table->count; i++) {
        colors[i] = (GifColorType){table->colors[i].r, table->colors[i].g, table->colors[i].b};
    }
    int bits = GifBitSize(table->count);
    ColorMapObject map = {.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = colors};
    require(EGifPutImageDesc(file, rect.x, rect.y, rect.width, rect.height, false, &map));
    for (int y = 0; y < rect.height; y++) {
        require(EGifPutLine(file, canvas_row(numbers, y), rect.width));
    }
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

    Arena *scratch = arena_new();
    Canvas patch = changed_pixels(gif, rect, scratch);
    Canvas numbers = canvas_new(scratch, rect.width, rect.height, CANVAS_INDEXED, NULL);
    ColorTable table = {0};
    int64_t ticks = waiting_ticks(gif);
    GraphicsControlBlock control = {
        .DisposalMode = wipes ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT,
        .DelayTime = ticks > UINT16_MAX ? UINT16_MAX : max_int((int)ticks, TICKS_MIN),
        /* Some readers wipe to black unless the frame has a clear colour. */
        .TransparentColor = number_pixels(&patch, wipes, &table, &numbers, scratch),
    };
    GifByteType block[4];
    EGifGCBToExtension(&control, block);
    require(EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, sizeof block, block));
    put_image(gif->file, rect, &table, &numbers);
    arena_free(scratch);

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
    int code;
    require(EGifCloseFile(gif->file, &code));
    return text_bytes(&gif->bytes);
}
