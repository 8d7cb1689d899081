#include "support/art.h"

#include <gif_lib.h>
#include <libdeflate.h>

const Color PATCH_COLORS[] = {{0, 0, 0, 0}, {200, 0, 0, 255}, {0, 200, 0, 255}, {0, 0, 200, 255}};

static void put_number(Text *out, uint32_t value, int size, bool highest_first)
{
    for (int i = 0; i < size; i++) {
        uint8_t byte = (uint8_t)(value >> 8 * (highest_first ? size - 1 - i : i));
        text_append(out, &byte, 1);
    }
}

static void put_list(Text *out, const char *form, va_list fields)
{
    for (; *form; form++) {
        if (*form == 's' || *form == 'S') {
            const char *text = va_arg(fields, const char *);
            put_number(out, (uint32_t)strlen(text), *form == 's' ? 2 : 4, false);
            text_add(out, text);
        } else if (*form <= '9') {
            text_append(out, "\0\0\0\0\0\0\0\0\0", (size_t)(*form - '0'));
        } else {
            put_number(out, (uint32_t)va_arg(fields, int),
                       *form == 'b'          ? 1
                       : strchr("wW", *form) ? 2
                                             : 4,
                       *form < 'a');
        }
    }
}

void put_fields(Text *out, const char *form, ...)
{
    va_list fields;
    va_start(fields, form);
    put_list(out, form, fields);
    va_end(fields);
}

Bytes deflated(Bytes bytes)
{
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(1);
    size_t bound = libdeflate_zlib_compress_bound(compressor, bytes.size);
    uint8_t *packed = arena_alloc(test_arena(), bound, 1);
    size_t size = libdeflate_zlib_compress(compressor, bytes.data, bytes.size, packed, bound);
    libdeflate_free_compressor(compressor);
    return (Bytes){packed, size};
}

AseBuilder ase_start(int width, int height, int depth, int flags)
{
    AseBuilder ase = {.header = text_new(test_arena()),
                      .frames = text_new(test_arena()),
                      .chunks = text_new(test_arena())};
    put_fields(&ase.header, "wwwdw8b3w99999999994", width, height, depth, flags, 100, 0, 0);
    return ase;
}

void ase_chunk(AseBuilder *ase, int type, Bytes tail, const char *form, ...)
{
    Text data = text_new(test_arena());
    va_list fields;
    va_start(fields, form);
    put_list(&data, form, fields);
    va_end(fields);
    text_append(&data, tail.data, tail.size);
    put_fields(&ase->chunks, "dw", (int)data.length + 6, type);
    text_append(&ase->chunks, data.chars, data.length);
    ase->chunk_count++;
}

void ase_layer(AseBuilder *ase, const char *name, int flags, int type, int level, int blend,
               int opacity)
{
    ase_chunk(ase, 0x2004, NO_BYTES, type == 2 ? "www4wb3s4" : "www4wb3s", flags, type, level,
              blend, opacity, name);
}

void ase_cel(AseBuilder *ase, int layer, Rect rect, int z, Bytes pixels)
{
    ase_chunk(ase, 0x2005, deflated(pixels), "wwwbww5ww", layer, rect.x, rect.y, 255, 2, z,
              rect.width, rect.height);
}

void ase_fill(AseBuilder *ase, int layer, Rect rect, Color color)
{
    Canvas cel = canvas_new(test_arena(), rect.width, rect.height, CANVAS_RGBA, NULL);
    canvas_fill_color(&cel, canvas_rect(&cel), color);
    ase_cel(ase, layer, rect, 0, (Bytes){cel.pixels, cel.stride * (size_t)cel.height});
}

void ase_tag(AseBuilder *ase, const char *name, int from, int to, int direction, int repeats)
{
    ase_chunk(ase, 0x2018, NO_BYTES, "w8wwbw64s", 1, from, to, direction, repeats, name);
}

void ase_end_frame(AseBuilder *ase, int duration)
{
    put_fields(&ase->frames, "dwww2d", (int)ase->chunks.length + 16, 0xf1fa, ase->chunk_count,
               duration, ase->chunk_count);
    text_append(&ase->frames, ase->chunks.chars, ase->chunks.length);
    ase->chunks = text_new(test_arena());
    ase->chunk_count = 0;
    ase->frame_count++;
}

Bytes ase_finish(const AseBuilder *ase)
{
    Text file = text_new(test_arena());
    put_fields(&file, "dww", 128 + (int)ase->frames.length, 0xa5e0, ase->frame_count);
    text_append(&file, ase->header.chars, ase->header.length);
    assert_int_equal(file.length, 128);
    text_append(&file, ase->frames.chars, ase->frames.length);
    return text_bytes(&file);
}

static int on_gif_write(GifFileType *gif, const GifByteType *data, int size)
{
    text_append(gif->UserData, data, (size_t)size);
    return size;
}

static void put_gif_patch(GifFileType *gif, const Patch *patch)
{
    static const int passes[][2] = {{0, 8}, {4, 8}, {2, 4}, {1, 2}};
    Rect rect = patch->rect;
    uint8_t control[] = {(uint8_t)((patch->disposal + 1) << 2 | 1), (uint8_t)patch->delay, 0, 0};
    EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, sizeof control, control);
    EGifPutImageDesc(gif, rect.x, rect.y, rect.width, rect.height, patch->interlaced, NULL);
    for (int pass = 0; pass < (patch->interlaced ? 4 : 1); pass++) {
        for (int y = passes[pass][0]; y < rect.height;
             y += patch->interlaced ? passes[pass][1] : 1) {
            EGifPutLine(
                gif,
                arena_copy(test_arena(), patch->pixels + y * rect.width, (size_t)rect.width, 1),
                rect.width);
        }
    }
}

Bytes build_gif(int width, int height, const Patch *patches, int count, bool loops)
{
    Text file = text_new(test_arena());
    GifColorType colors[4];
    for (int i = 0; i < 4; i++) {
        colors[i] = (GifColorType){PATCH_COLORS[i].r, PATCH_COLORS[i].g, PATCH_COLORS[i].b};
    }
    GifFileType *gif = EGifOpen(&file, on_gif_write, NULL);
    EGifSetGifVersion(gif, true);
    EGifPutScreenDesc(gif, width, height, 2, 1, &(ColorMapObject){4, 2, false, colors});
    if (loops) {
        text_append(&file, "\x21\xff\x0bNETSCAPE2.0\x03\x01\0\0", 19);
    }
    for (int i = 0; i < count; i++) {
        put_gif_patch(gif, &patches[i]);
    }
    EGifCloseFile(gif, NULL);
    return text_bytes(&file);
}

static void png_chunk(Text *file, const char *type, Bytes tail, const char *form, ...)
{
    Text data = text_new(test_arena());
    text_add(&data, type);
    va_list fields;
    va_start(fields, form);
    put_list(&data, form, fields);
    va_end(fields);
    text_append(&data, tail.data, tail.size);
    put_fields(file, "D", (int)data.length - 4);
    text_append(file, data.chars, data.length);
    put_fields(file, "D", (int)libdeflate_crc32(0, data.chars, data.length));
}

static Bytes png_lines(Rect rect, const uint8_t *pixels)
{
    size_t width = (size_t)rect.width;
    uint8_t *lines = arena_alloc(test_arena(), (size_t)rect.height, width + 1);
    for (size_t y = 0; pixels && y < (size_t)rect.height; y++) {
        memcpy(lines + y * (width + 1) + 1, pixels + y * width, width);
    }
    return deflated((Bytes){lines, (size_t)rect.height * (width + 1)});
}

/* A first patch that is not the whole picture comes after a picture that is no frame. */
Bytes build_apng(int width, int height, const Patch *patches, int count, bool loops)
{
    Text file = text_new(test_arena());
    text_add(&file, "\x89PNG\r\n\x1a\n");
    png_chunk(&file, "IHDR", NO_BYTES, "DDbb3", width, height, 8, 3);
    png_chunk(&file, "acTL", NO_BYTES, "DD", count, !loops);
    png_chunk(&file, "PLTE", NO_BYTES, "3b3b3b", 200, 200, 200);
    png_chunk(&file, "tRNS", NO_BYTES, "1");
    bool starts_whole = patches->rect.width == width && patches->rect.height == height;
    if (!starts_whole) {
        png_chunk(&file, "IDAT", png_lines((Rect){0, 0, width, height}, NULL), "");
    }
    for (int i = 0, sequence = 0; i < count; i++) {
        const Patch *patch = &patches[i];
        Rect rect = patch->rect;
        png_chunk(&file, "fcTL", NO_BYTES, "DDDDDWWbb", sequence++, rect.width, rect.height, rect.x,
                  rect.y, patch->delay, 100, patch->disposal, !patch->replaces);
        Bytes lines = png_lines(rect, patch->pixels);
        if (i == 0 && starts_whole) {
            png_chunk(&file, "IDAT", lines, "");
        } else {
            png_chunk(&file, "fdAT", (Bytes){lines.data, 3}, "D", sequence++);
            png_chunk(&file, "fdAT", (Bytes){lines.data + 3, lines.size - 3}, "D", sequence++);
        }
    }
    png_chunk(&file, "IEND", NO_BYTES, "");
    return text_bytes(&file);
}

void vox_chunk(Text *chunks, const char *type, Bytes tail, const char *form, ...)
{
    Text data = text_new(test_arena());
    va_list fields;
    va_start(fields, form);
    put_list(&data, form, fields);
    va_end(fields);
    text_append(&data, tail.data, tail.size);
    text_add(chunks, type);
    put_fields(chunks, "d4", (int)data.length);
    text_append(chunks, data.chars, data.length);
}

Bytes vox_finish(const Text *chunks, int version)
{
    Text file = text_new(test_arena());
    text_add(&file, "VOX ");
    put_fields(&file, "d", version);
    text_add(&file, "MAIN");
    put_fields(&file, "4d", (int)chunks->length);
    text_append(&file, chunks->chars, chunks->length);
    return text_bytes(&file);
}
