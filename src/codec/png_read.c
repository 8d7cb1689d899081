#include "codec/png_read.h"

#include <png.h>

#include "codec/formats.h"

typedef struct PngState {
    png_structp png;
    png_infop info;
    Bytes rest;
    Error *error;
    int passes;
    Palette palette;
} PngState;

bool pngfile_header(Bytes bytes, int *width, int *height, Error *error)
{
    enum {
        SIGNATURE_BYTES = 8,
        WIDTH_AT = 16,
        HEIGHT_AT = 20
    };
    if (bytes.size < PNG_HEADER_BYTES || png_sig_cmp(bytes.data, 0, SIGNATURE_BYTES) != 0) {
        return FAIL(error, "this is no PNG: it is %s", format_describe(bytes));
    }
    png_uint_32 across = png_get_uint_32(bytes.data + WIDTH_AT);
    png_uint_32 down = png_get_uint_32(bytes.data + HEIGHT_AT);
    if (!format_check_size(across, down, error)) {
        return false;
    }
    *width = (int)across;
    *height = (int)down;
    return true;
}

bool pngfile_size(Bytes bytes, int *width, int *height, Error *error)
{
    /* Deflate shrinks by at most 1032 to 1, and a pixel takes at least a bit. */
    return pngfile_header(bytes, width, height, error) &&
           ((uint64_t)*width * (uint64_t)*height <= (uint64_t)bytes.size * 8 * 1032 ||
            FAIL(error, "damaged PNG: the file is too short for %d by %d pixels", *width, *height));
}

static void on_error(png_structp png, png_const_charp message)
{
    const PngState *state = png_get_error_ptr(png);
    error_set(state->error, ERROR_INPUT, "damaged PNG: %s", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message)
{
    (void)png;
    (void)message;
}

static void on_read(png_structp png, png_bytep data, size_t size)
{
    PngState *state = png_get_io_ptr(png);
    if (size > state->rest.size) {
        png_error(png, "the file is cut short");
    }
    memcpy(data, state->rest.data, size);
    state->rest = (Bytes){state->rest.data + size, state->rest.size - size};
}

static int read_palette(PngState *state)
{
    png_colorp entries = NULL;
    png_bytep alphas = NULL;
    int count = 0;
    int alpha_count = 0;
    png_get_PLTE(state->png, state->info, &entries, &count);
    png_get_tRNS(state->png, state->info, &alphas, &alpha_count, NULL);
    for (int i = 0; i < INK_COUNT; i++) {
        png_color entry = i < count ? entries[i] : (png_color){0};
        uint8_t alpha = i < alpha_count ? alphas[i] : 255;
        state->palette.colors[i] = (Color){entry.red, entry.green, entry.blue, alpha};
    }
    return count;
}

static void read_header(PngReader *reader)
{
    PngState *state = reader->state;
    png_structp png = state->png;
    png_set_read_fn(png, state, on_read);
    /* Skips every chunk but those that hold the pixels. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
#ifdef PNG_IGNORE_ADLER32
    png_set_option(png, PNG_IGNORE_ADLER32,
                   PNG_OPTION_ON); /* each chunk's CRC covers the same bytes */
#endif
    png_read_info(png, state->info);
    if (png_get_color_type(png, state->info) == PNG_COLOR_TYPE_PALETTE) {
        png_set_packing(png);
        png_set_check_for_invalid_index(png, 0); /* a slow scan; missing entries read as black */
        reader->color_count = read_palette(state);
        reader->shape.depth = CANVAS_INDEXED;
        reader->shape.palette = &state->palette;
    } else {
        png_set_expand(png);
        png_set_scale_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
        reader->shape.depth = CANVAS_RGBA;
    }
    state->passes = png_set_interlace_handling(png);
    reader->interlaced = state->passes > 1;
    png_read_update_info(png, state->info);
}

bool png_reader_open(PngReader *reader, Arena *arena, Bytes bytes, Error *error)
{
    PngState *state = ARENA_NEW(arena, PngState);
    *reader = (PngReader){.state = state};
    if (!pngfile_size(bytes, &reader->shape.width, &reader->shape.height, error)) {
        return false;
    }
    state->rest = bytes;
    state->error = error;
    state->png =
        memory_required(png_create_read_struct(PNG_LIBPNG_VER_STRING, state, on_error, on_warning));
    state->info = memory_required(png_create_info_struct(state->png));
    if (setjmp(png_jmpbuf(state->png))) {
        return false;
    }
    read_header(reader);
    return ((int)png_get_image_width(state->png, state->info) == reader->shape.width &&
            (int)png_get_image_height(state->png, state->info) == reader->shape.height) ||
           FAIL(error, "damaged PNG: it does not start with its header");
}

bool png_reader_next(PngReader *reader, const Canvas *band, Error *error)
{
    PngState *state = reader->state;
    state->error = error;
    if (setjmp(png_jmpbuf(state->png))) {
        return false;
    }
    for (int pass = 0; pass < state->passes; pass++) {
        for (int y = 0; y < band->height; y++) {
            png_read_row(state->png, canvas_row(band, y), NULL);
        }
    }
    return true;
}

void png_reader_close(PngReader *reader)
{
    png_destroy_read_struct(&reader->state->png, &reader->state->info, NULL);
}

static void zero_clear_pixels(const Canvas *canvas)
{
    uint32_t alpha = color_bits((Color){.a = 255});
    uint8_t *end = canvas_row(canvas, canvas->height);
    for (uint8_t *pixel = canvas->pixels; pixel < end; pixel += CANVAS_RGBA) {
        uint32_t bits;
        memcpy(&bits, pixel, sizeof bits);
        bits = bits & alpha ? bits : 0;
        memcpy(pixel, &bits, sizeof bits);
    }
}

bool pngfile_decode_stored(Arena *arena, Bytes bytes, Canvas *canvas, int *color_count,
                           Error *error)
{
    PngReader reader;
    bool ok = png_reader_open(&reader, arena, bytes, error);
    if (ok) {
        *canvas = canvas_like(arena, &reader.shape, reader.shape.width, reader.shape.height);
        ok = png_reader_next(&reader, canvas, error);
    }
    png_reader_close(&reader);
    if (ok && canvas->depth == CANVAS_RGBA) {
        zero_clear_pixels(canvas);
    }
    *color_count = reader.color_count;
    return ok;
}

bool pngfile_decode(Arena *arena, Bytes bytes, Canvas *canvas, Error *error)
{
    int color_count = 0;
    if (!pngfile_decode_stored(arena, bytes, canvas, &color_count, error)) {
        return false;
    }
    if (canvas->depth == CANVAS_INDEXED) {
        Canvas indexed = *canvas;
        *canvas = canvas_new(arena, indexed.width, indexed.height, CANVAS_RGBA, NULL);
        canvas_copy(canvas, &indexed, 0, 0);
    }
    return true;
}
