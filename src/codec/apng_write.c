#include "codec/apng_write.h"

#include <png.h>

#include "codec/census.h"

typedef struct {
    const AnimationFrames *frames;
    Canvas shown; /* what the frames so far leave on the screen */
    Canvas next;
    Rect *areas; /* that each frame replaces */
    int drawn;   /* frames so far */
    ColorTable table;
    bool is_indexed, smallest;
    bool overflowed; /* the colours do not fit `table` */
} ApngWriter;

static void *cut_patch(void *writer, Arena *scratch)
{
    ApngWriter *apng = writer;
    if (apng->overflowed) {
        return NULL;
    }
    Canvas frame = apng->next;
    apng->frames->draw(apng->frames->context, apng->drawn, &frame);
    Rect area = apng->drawn ? animation_changes(&apng->shown, &frame) : canvas_rect(&frame);
    area = apng->areas[apng->drawn++] =
        area.width ? area : (Rect){0, 0, 1, 1}; /* none may be empty */
    apng->next = apng->shown;
    apng->shown = frame;

    Canvas changes = canvas_window(&frame, area);
    Canvas *patch = ARENA_NEW(scratch, Canvas);
    *patch = canvas_new(scratch, area.width, area.height,
                        apng->is_indexed ? CANVAS_INDEXED : CANVAS_RGBA, NULL);
    if (apng->is_indexed) {
        apng->overflowed = !census_number(&apng->table, &changes, patch);
    } else {
        canvas_copy(patch, &changes, 0, 0);
    }
    return apng->overflowed ? NULL : patch;
}

static Bytes compress_patch(const void *writer, const void *patch, Arena *scratch)
{
    return pngfile_compress(scratch, patch, ((const ApngWriter *)writer)->smallest);
}

static void add_32(Text *data, uint32_t value)
{
    png_byte bytes[4];
    png_save_uint_32(bytes, value);
    text_append(data, bytes, sizeof bytes);
}

static PngChunk animation_control(const AnimationFrames *frames, Arena *arena)
{
    Text data = text_new(arena);
    add_32(&data, (uint32_t)frames->count);
    add_32(&data, !frames->loops); /* plays; 0 is for ever */
    return (PngChunk){"acTL", text_bytes(&data)};
}

/* The area replaces what it covers, clear pixels included, and stays for the next frame. */
static PngChunk frame_control(uint32_t sequence, Rect area, int duration, Arena *arena)
{
    /* A delay is a fraction of two 16-bit numbers. */
    uint32_t parts = (uint32_t)duration;
    uint32_t per_second = 1000;
    for (; parts > UINT16_MAX && per_second > 1; per_second /= 10) {
        parts = (parts + 5) / 10;
    }
    Text data = text_new(arena);
    add_32(&data, sequence);
    add_32(&data, (uint32_t)area.width);
    add_32(&data, (uint32_t)area.height);
    add_32(&data, (uint32_t)area.x);
    add_32(&data, (uint32_t)area.y);
    add_32(&data, (parts < UINT16_MAX ? parts : UINT16_MAX) << 16 | per_second);
    text_append(&data, (uint8_t[]){0, 0}, 2); /* APNG_DISPOSE_OP_NONE, APNG_BLEND_OP_SOURCE */
    return (PngChunk){"fcTL", text_bytes(&data)};
}

static PngChunk frame_data(uint32_t sequence, Bytes pixels, Arena *arena)
{
    Text data = text_new(arena);
    text_reserve(&data, sizeof sequence + pixels.size);
    add_32(&data, sequence);
    text_append(&data, pixels.data, pixels.size);
    return (PngChunk){"fdAT", text_bytes(&data)};
}

Bytes apng_encode(const AnimationFrames *frames, PngOptions options, const Workspace *work)
{
    Arena *arena = work->scratch;
    const Canvas *shape = &frames->shape;
    ApngWriter apng = {.frames = frames,
                       .shown = canvas_like(arena, shape, shape->width, shape->height),
                       .next = canvas_like(arena, shape, shape->width, shape->height),
                       .areas = ARENA_ARRAY(arena, Rect, frames->count),
                       .is_indexed = !options.rgba,
                       .smallest = options.smallest};
    Patcher patcher = {cut_patch, compress_patch, &apng, frames->count};
    const Bytes *pixels = animation_patches(patcher, work);
    if (apng.overflowed) {
        apng.drawn = apng.table.count = 0;
        apng.is_indexed = apng.overflowed = false;
        pixels = animation_patches(patcher, work);
    }

    PngChunk *chunks = ARENA_ARRAY(arena, PngChunk, 1 + 2 * frames->count);
    int count = 0;
    uint32_t sequence = 0; /* numbers the fcTL and fdAT chunks together */
    chunks[count++] = animation_control(frames, arena);
    for (int i = 0; i < frames->count; i++) {
        chunks[count++] = frame_control(sequence++, apng.areas[i], frames->durations[i], arena);
        chunks[count++] =
            i ? frame_data(sequence++, pixels[i], arena) : (PngChunk){"IDAT", pixels[i]};
    }
    PngHeader header = {shape->width, shape->height, 8, {apng.table.colors, apng.table.count}};
    return pngfile_assemble(arena, header, chunks, count);
}
