/* Animated PNG, as the third edition of the PNG specification has it. Each frame is wrapped as a
 * PNG of its own, for libpng to decode. */
#include <libdeflate.h>

#include "codec/cursor.h"
#include "codec/disposal.h"
#include "codec/png_read.h"
#include "codec/readers.h"

enum {
    SIGNATURE_BYTES = 8,
    IHDR_BYTES = 13,
    SIZE_BYTES = 8,        /* at the start of IHDR */
    UNTIMED_DURATION = 100 /* what browsers give a delay of 0 */
};

typedef struct {
    Bytes whole; /* with its length and CRC */
    Bytes typed; /* the type and the data */
    Bytes data;
    uint32_t crc;
} ReadChunk;

typedef struct {
    Rect rect;
    Disposal disposal;
    bool blends;
    Bytes *parts; /* of the compressed pixels */
    int part_count;
    size_t size;
} ApngFrame;

typedef struct {
    Bytes signature, header, palette, alphas;
    ApngFrame *frames;
    int frame_count;
    int width, height;
    uint32_t sequence, announced;
    double time; /* in milliseconds, so that rounding does not add up */
} Apng;

static bool next_chunk(Cursor *cursor, ReadChunk *chunk)
{
    const uint8_t *start = cursor->rest.data;
    size_t size = cursor_big(cursor, 4);
    Cursor typed = {cursor_take(cursor, size + 4), false};
    chunk->typed = typed.rest;
    cursor_take(&typed, 4);
    chunk->data = typed.rest;
    chunk->crc = cursor_big(cursor, 4);
    chunk->whole = (Bytes){start, size + 12};
    return !cursor->overran && !typed.overran;
}

bool apng_is_animated(Bytes bytes)
{
    Cursor cursor = {bytes, false};
    cursor_take(&cursor, SIGNATURE_BYTES);
    for (ReadChunk chunk; next_chunk(&cursor, &chunk) && !bytes_start_with(chunk.typed, "IDAT");) {
        if (bytes_start_with(chunk.typed, "acTL")) {
            return true;
        }
    }
    return false;
}

static bool read_control(Apng *apng, SpriteFile *file, Arena *arena, Cursor *data, Error *error)
{
    int64_t width = cursor_big(data, 4);
    int64_t height = cursor_big(data, 4);
    int64_t x = cursor_big(data, 4);
    int64_t y = cursor_big(data, 4);
    uint32_t numerator = cursor_big(data, 2);
    uint32_t denominator = cursor_big(data, 2);
    uint32_t disposal = cursor_big(data, 1);
    uint32_t blend = cursor_big(data, 1);
    if (data->overran || !width || !height || x + width > apng->width ||
        y + height > apng->height || disposal > DISPOSE_RESTORE || blend > 1) {
        return FAIL(error, "damaged PNG: frame %d lies outside the picture, or is ill-formed",
                    apng->frame_count);
    }
    *ARENA_PUSH(arena, apng->frames, apng->frame_count) =
        (ApngFrame){{(int)x, (int)y, (int)width, (int)height}, (Disposal)disposal, .blends = blend};
    double start = apng->time;
    apng->time +=
        numerator ? 1000.0 * numerator / (denominator ? denominator : 100) : UNTIMED_DURATION;
    int duration = max_int(1, (int)(floor(apng->time + 0.5) - floor(start + 0.5)));
    return sprite_file_add_frame(file, arena, (SpriteFrame){apng->width, apng->height, duration},
                                 error);
}

static bool read_chunk(Apng *apng, SpriteFile *file, Arena *arena, ReadChunk chunk, Error *error)
{
    Cursor data = {chunk.data, false};
    bool is_control = bytes_start_with(chunk.typed, "fcTL");
    bool is_numbered = is_control || bytes_start_with(chunk.typed, "fdAT");
    bool is_pixels = !is_control && (is_numbered || bytes_start_with(chunk.typed, "IDAT"));
    bool is_header = !apng->header.size;
    if ((is_numbered || is_pixels || is_header) &&
        libdeflate_crc32(0, chunk.typed.data, chunk.typed.size) != chunk.crc) {
        return FAIL(error, "damaged PNG: a chunk's CRC is wrong");
    }
    if (is_numbered && cursor_big(&data, 4) != apng->sequence++) {
        return FAIL(error, "damaged PNG: its frames are out of order");
    }
    if (is_header) {
        apng->header = chunk.data;
        return (bytes_start_with(chunk.typed, "IHDR") && chunk.data.size == IHDR_BYTES) ||
               FAIL(error, "damaged PNG: it does not start with its header");
    }
    if (is_control) {
        return read_control(apng, file, arena, &data, error);
    }
    /* Pixels before the first control are a picture for viewers that do not animate. */
    if (is_pixels && apng->frame_count) {
        ApngFrame *frame = &apng->frames[apng->frame_count - 1];
        *ARENA_PUSH(arena, frame->parts, frame->part_count) = data.rest;
        frame->size += data.rest.size;
    } else if (bytes_start_with(chunk.typed, "acTL")) {
        apng->announced = cursor_big(&data, 4);
        file->loops = cursor_big(&data, 4) != 1;
    } else if (bytes_start_with(chunk.typed, "PLTE") && chunk.data.size <= 3 * INK_COUNT) {
        apng->palette = chunk.whole;
    } else if (bytes_start_with(chunk.typed, "tRNS") && chunk.data.size <= INK_COUNT) {
        apng->alphas = chunk.whole;
    }
    return true;
}

bool apng_open(SpriteFile *file, Arena *arena, Bytes bytes, Error *error)
{
    Apng *apng = ARENA_NEW(arena, Apng);
    file->parsed = apng;
    Cursor cursor = {bytes, false};
    apng->signature = cursor_take(&cursor, SIGNATURE_BYTES);
    if (!pngfile_size(bytes, &apng->width, &apng->height, error)) {
        return false;
    }
    for (ReadChunk chunk = {0}; !bytes_start_with(chunk.typed, "IEND");) {
        if (!next_chunk(&cursor, &chunk)) {
            return FAIL(error, "damaged PNG: the file is cut short");
        }
        if (!read_chunk(apng, file, arena, chunk, error)) {
            return false;
        }
    }
    return apng->announced == (uint32_t)apng->frame_count ||
           FAIL(error, "damaged PNG: it announces %u frames and has %d", apng->announced,
                apng->frame_count);
}

static void add_number(Text *png, uint32_t number)
{
    uint8_t bytes[] = {(uint8_t)(number >> 24), (uint8_t)(number >> 16), (uint8_t)(number >> 8),
                       (uint8_t)number};
    text_append(png, bytes, sizeof bytes);
}

static size_t begin_chunk(Text *png, const char *type, size_t size)
{
    add_number(png, (uint32_t)size);
    text_add(png, type);
    return png->length - 4;
}

static void end_chunk(Text *png, size_t start)
{
    add_number(png, libdeflate_crc32(0, png->chars + start, png->length - start));
}

static Bytes wrap_frame(const Apng *apng, const ApngFrame *frame, Arena *arena)
{
    Text png = text_new(arena);
    text_reserve(&png, frame->size + 5 * INK_COUNT);
    text_append(&png, apng->signature.data, apng->signature.size);
    size_t start = begin_chunk(&png, "IHDR", IHDR_BYTES);
    add_number(&png, (uint32_t)frame->rect.width);
    add_number(&png, (uint32_t)frame->rect.height);
    text_append(&png, apng->header.data + SIZE_BYTES, IHDR_BYTES - SIZE_BYTES);
    end_chunk(&png, start);
    const Bytes tables[] = {apng->palette, apng->alphas};
    for (int i = 0; i < COUNT_OF(tables); i++) {
        if (tables[i].size) {
            text_append(&png, tables[i].data, tables[i].size);
        }
    }
    start = begin_chunk(&png, "IDAT", frame->size);
    for (int i = 0; i < frame->part_count; i++) {
        text_append(&png, frame->parts[i].data, frame->parts[i].size);
    }
    end_chunk(&png, start);
    end_chunk(&png, begin_chunk(&png, "IEND", 0));
    return text_bytes(&png);
}

bool apng_decode(const SpriteFile *file, Arena *scratch, FrameSink *sink, void *context,
                 Error *error)
{
    const Apng *apng = file->parsed;
    Patchwork patchwork = disposal_start(scratch, apng->width, apng->height);
    Arena *arena = arena_new();
    bool ok = true;
    for (int i = 0; ok && i < apng->frame_count; i++) {
        const ApngFrame *frame = &apng->frames[i];
        Canvas patch;
        ok = pngfile_decode(arena, wrap_frame(apng, frame, arena), &patch, error) ||
             FAIL_IN(error, "frame %d", i);
        if (ok) {
            disposal_begin(&patchwork, frame->rect, frame->disposal);
            (frame->blends ? canvas_blit : canvas_copy)(&patchwork.screen, &patch, frame->rect.x,
                                                        frame->rect.y);
            sink(context, i, &patchwork.screen);
        }
        arena_reset(arena);
    }
    arena_free(arena);
    return ok;
}
