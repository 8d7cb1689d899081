#include "codec/apng_write.h"

#include <png.h>

struct ApngWriter {
    Arena *arena;
    Canvas shown; /* what the frames so far leave on the screen */
    bool loops, smallest;
    bool used[INK_COUNT];
    PngChunk *chunks;
    int chunk_count, frame_count;
    uint32_t sequence; /* numbers the fcTL and fdAT chunks together */
};

static void add_chunk(ApngWriter *apng, const char *type, const Text *data)
{
    *ARENA_PUSH(apng->arena, apng->chunks, apng->chunk_count) = (PngChunk){type, text_bytes(data)};
}

static void add_32(Text *data, uint32_t value)
{
    png_byte bytes[4];
    png_save_uint_32(bytes, value);
    text_append(data, bytes, sizeof bytes);
}

ApngWriter *apng_begin(Arena *arena, const Canvas *model, bool loops, PngOptions options)
{
    ApngWriter *apng = ARENA_NEW(arena, ApngWriter);
    int depth = options.rgba ? CANVAS_RGBA : model->depth;
    *apng =
        (ApngWriter){arena, canvas_new(arena, model->width, model->height, depth, model->palette),
                     loops, .smallest = options.smallest};
    ARENA_PUSH(arena, apng->chunks, apng->chunk_count)->type = "acTL"; /* filled in at the end */
    return apng;
}

/* The rectangle around the pixels that differ; at least one pixel, as no frame may be empty. */
static Rect changed_area(const Canvas *before, const Canvas *after)
{
    size_t depth = (size_t)before->depth;
    Rect area = {0};
    for (int y = 0; y < before->height; y++) {
        if (memcmp(canvas_row(before, y), canvas_row(after, y), (size_t)before->width * depth) !=
            0) {
            size_t first = 0;
            size_t last = (size_t)before->width * depth - 1;
            while (canvas_row(before, y)[first] == canvas_row(after, y)[first]) {
                first++;
            }
            while (canvas_row(before, y)[last] == canvas_row(after, y)[last]) {
                last--;
            }
            int left = (int)(first / depth);
            area = rect_union(area, (Rect){left, y, (int)(last / depth) + 1 - left, 1});
        }
    }
    return area.width ? area : (Rect){0, 0, 1, 1};
}

/* The area replaces what it covers, clear pixels included, and stays for the next frame. */
static void add_control(ApngWriter *apng, Rect area, int duration)
{
    /* A delay is a fraction of two 16-bit numbers. */
    uint32_t parts = (uint32_t)duration;
    uint32_t per_second = 1000;
    for (; parts > UINT16_MAX && per_second > 1; per_second /= 10) {
        parts = (parts + 5) / 10;
    }
    Text data = text_new(apng->arena);
    add_32(&data, apng->sequence++);
    add_32(&data, (uint32_t)area.width);
    add_32(&data, (uint32_t)area.height);
    add_32(&data, (uint32_t)area.x);
    add_32(&data, (uint32_t)area.y);
    add_32(&data, (parts < UINT16_MAX ? parts : UINT16_MAX) << 16 | per_second);
    text_append(&data, (uint8_t[]){0, 0}, 2); /* APNG_DISPOSE_OP_NONE, APNG_BLEND_OP_SOURCE */
    add_chunk(apng, "fcTL", &data);
}

void apng_add_frame(ApngWriter *apng, const Canvas *frame, int duration)
{
    Arena *scratch = arena_new();
    Canvas next = *frame;
    if (next.depth != apng->shown.depth) {
        next = canvas_like(scratch, &apng->shown, frame->width, frame->height);
        canvas_copy(&next, frame, 0, 0);
    }
    bool is_first = apng->frame_count++ == 0;
    Rect area = is_first ? canvas_rect(&next) : changed_area(&apng->shown, &next);
    Canvas part = canvas_window(&next, area);
    canvas_copy(&apng->shown, &part, area.x, area.y);
    for (int y = 0; part.depth == CANVAS_INDEXED && y < part.height; y++) {
        palette_mark_used(apng->used, canvas_row(&part, y), part.width);
    }
    add_control(apng, area, duration);
    Text data = text_new(apng->arena);
    if (!is_first) {
        add_32(&data, apng->sequence++);
    }
    Bytes pixels = pngfile_compress(scratch, &part, apng->smallest);
    text_append(&data, pixels.data, pixels.size);
    add_chunk(apng, is_first ? "IDAT" : "fdAT", &data);
    arena_free(scratch);
}

Bytes apng_finish(ApngWriter *apng)
{
    Text control = text_new(apng->arena);
    add_32(&control, (uint32_t)apng->frame_count);
    add_32(&control, !apng->loops); /* plays; 0 is for ever */
    apng->chunks[0].data = text_bytes(&control);
    Color colors[INK_COUNT] = {{0}};
    PngHeader header = {apng->shown.width, apng->shown.height, 8, {colors, 0}};
    for (int slot = 0; slot < INK_COUNT; slot++) {
        if (apng->used[slot]) {
            colors[slot] = color_visible(apng->shown.palette->colors[slot]);
            header.palette.count = slot + 1;
        }
    }
    return pngfile_assemble(apng->arena, header, apng->chunks, apng->chunk_count);
}
