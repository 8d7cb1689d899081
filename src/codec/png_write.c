#include "codec/png_write.h"

#include <png.h>
#include <stdlib.h>

#include "base/version.h"
#include "codec/census.h"
#include "codec/deflate.h"

enum {
    CHUNK_OVERHEAD = 12, /* its length, type and checksum */
    /* Rows are compressed in parts, side by side. Each join costs a sixth more time in the part
     * before it, so there are few: a pair from SPLIT_BYTES on, and another for each PAIR_BYTES. */
    SPLIT_BYTES = 256 << 10,
    PAIR_BYTES = 8 << 20,
    PART_SHARES = 6,
    LAST_PART_SHARES = 7, /* it has no join to make */
    SAMPLE_ROWS = 8,      /* in each of three bands that choose the filter for RGBA */
};

/* Scanlines: each row is a filter byte and then its pixels. */
typedef struct {
    const Canvas *canvas;
    const Census *census; /* NULL to store the canvas's own bytes */
    int bits;             /* in an index */
    int filter;
    size_t row_size;
    int part_count;
} Lines;

/* Those of one part, from row `top` on. */
typedef struct {
    const Lines *lines;
    int top;
    uint8_t *bytes;
} LinePart;

enum {
    WORD_PIXELS = 8
};

/* Eight pixels make `bits` bytes. */
static inline void pack_word(uint8_t *restrict out, const uint8_t *restrict in,
                             const uint8_t *restrict entries, int bits)
{
    int per_byte = 8 / bits;
    for (int byte = 0; byte < bits; byte++) {
        unsigned packed = 0;
        for (int i = 0; i < per_byte; i++) {
            packed = packed << bits | entries[in[byte * per_byte + i]];
        }
        out[byte] = (uint8_t)packed;
    }
}

static inline void pack_row(uint8_t *restrict out, const uint8_t *restrict in,
                            const uint8_t *restrict entries, int width, int bits)
{
    int x = 0;
    for (; x + WORD_PIXELS <= width; x += WORD_PIXELS, out += bits) {
        if (x && memcmp(in + x, in + x - WORD_PIXELS, WORD_PIXELS) == 0) {
            memcpy(out, out - bits, (size_t)bits); /* runs and dither mostly repeat */
        } else {
            pack_word(out, in + x, entries, bits);
        }
    }
    for (int bit = 0; x < width; x++, bit += bits) {
        out[bit / 8] |= (uint8_t)(entries[in[x]] << (8 - bits - bit % 8));
    }
}

static void write_indexed_line(const Lines *lines, int y, uint8_t *out)
{
    const uint8_t *in = canvas_row(&lines->census->numbers, y);
    const uint8_t *entries = lines->census->entries[y];
    int width = lines->canvas->width;
    /* A constant depth lets the compiler unroll each form. */
    if (lines->bits == 1) {
        pack_row(out, in, entries, width, 1);
    } else if (lines->bits == 2) {
        pack_row(out, in, entries, width, 2);
    } else if (lines->bits == 4) {
        pack_row(out, in, entries, width, 4);
    } else {
        pack_row(out, in, entries, width, 8);
    }
}

static void write_plain_line(const Lines *lines, int y, uint8_t *restrict out)
{
    size_t size = lines->row_size - 1;
    const uint8_t *row = canvas_row(lines->canvas, y);
    size_t plain = size;
    const uint8_t *before = NULL; /* what each byte after the plain ones is predicted by */
    if (lines->filter == PNG_FILTER_VALUE_SUB) {
        plain = CANVAS_RGBA;
        before = row;
    } else if (lines->filter == PNG_FILTER_VALUE_UP && y > 0) {
        plain = 0;
        before = canvas_row(lines->canvas, y - 1);
    }
    memcpy(out, row, plain);
    for (size_t i = plain; i < size; i++) {
        out[i] = (uint8_t)(row[i] - before[i - plain]);
    }
}

static void write_line(const Lines *lines, int y, uint8_t *out)
{
    out[0] = (uint8_t)lines->filter;
    (lines->census ? write_indexed_line : write_plain_line)(lines, y, out + 1);
}

static void write_lines(void *context, int top, int bottom, const Workspace *work)
{
    (void)work;
    const LinePart *part = context;
    for (int y = top; y < bottom; y++) {
        write_line(part->lines, part->top + y, part->bytes + (size_t)y * part->lines->row_size);
    }
}

static int part_top(const Lines *lines, int index)
{
    int64_t height = lines->canvas->height;
    int shares = (lines->part_count - 1) * PART_SHARES + LAST_PART_SHARES;
    return (int)(index < lines->part_count ? height * index * PART_SHARES / shares : height);
}

static Bytes write_part(void *context, int index, const Workspace *work)
{
    const Lines *lines = context;
    int top = part_top(lines, index);
    int rows = part_top(lines, index + 1) - top;
    LinePart part = {lines, top, arena_alloc(work->scratch, (size_t)rows, lines->row_size)};
    parallel_rows(work->pool, lines->canvas->width, rows, write_lines, &part);
    return (Bytes){part.bytes, (size_t)rows * lines->row_size};
}

/* Flat art is smallest unfiltered, and a smooth gradient many times smaller filtered. */
static int choose_filter(Lines lines, Arena *scratch)
{
    int height = lines.canvas->height;
    int count = min_int(height, 3 * SAMPLE_ROWS);
    uint8_t *sample = arena_alloc(scratch, (size_t)count, lines.row_size);
    int best = PNG_FILTER_VALUE_NONE;
    size_t least = SIZE_MAX;
    for (lines.filter = PNG_FILTER_VALUE_NONE; lines.filter <= PNG_FILTER_VALUE_UP;
         lines.filter++) {
        for (int i = 0; i < count; i++) {
            int y = i + (height - count) * (1 + i / SAMPLE_ROWS) / 4;
            write_line(&lines, y, sample + (size_t)i * lines.row_size);
        }
        size_t size =
            deflate_bytes(scratch, (Bytes){sample, (size_t)count * lines.row_size}, DEFLATE_FASTEST)
                .size;
        if (size < least) {
            /* A later filter must win clearly: a few rows flatter it, and its zeros are slow. */
            least = size - size / 3;
            best = lines.filter;
        }
    }
    return best;
}

static void on_write(png_structp png, png_bytep data, size_t size)
{
    text_append(png_get_io_ptr(png), data, size);
}

static void on_flush(png_structp png)
{
    (void)png;
}

static void set_palette(png_structp png, png_infop info, ColorList palette)
{
    png_color entries[INK_COUNT] = {{0}};
    png_byte alphas[INK_COUNT];
    int alpha_count = 0;
    for (int i = 0; i < palette.count; i++) {
        Color color = palette.items[i];
        entries[i] = (png_color){color.r, color.g, color.b};
        alphas[i] = color.a;
        alpha_count = color.a < 255 ? i + 1 : alpha_count;
    }
    png_set_PLTE(png, info, entries, palette.count);
    if (alpha_count) {
        png_set_tRNS(png, info, alphas, alpha_count, NULL);
    }
}

/* libpng is given only valid values and writes to memory, so it has no error to report. */
Bytes pngfile_assemble(Arena *arena, PngHeader header, const PngChunk *chunks, int count)
{
    static const char mark[] = "Software\0" OUTPUT_MARK;
    Text file = text_new(arena);
    size_t size = 5 * INK_COUNT;
    for (int i = 0; i < count; i++) {
        size += CHUNK_OVERHEAD + chunks[i].data.size;
    }
    text_reserve(&file, size);
    png_structp png =
        memory_required(png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL));
    png_infop info = memory_required(png_create_info_struct(png));
    png_set_write_fn(png, &file, on_write, on_flush);
    png_set_IHDR(png, info, (png_uint_32)header.width, (png_uint_32)header.height, header.bits,
                 header.palette.count ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGB_ALPHA,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (header.palette.count) {
        set_palette(png, info, header.palette);
    }
    png_write_info_before_PLTE(png, info);
    png_write_chunk(png, (png_const_bytep) "tEXt", (png_const_bytep)mark, sizeof mark - 1);
    png_write_info(png, info);
    for (int i = 0; i < count; i++) {
        png_write_chunk(png, (png_const_bytep)chunks[i].type, chunks[i].data.data,
                        chunks[i].data.size);
    }
    png_write_chunk(png, (png_const_bytep) "IEND", NULL, 0);
    png_destroy_write_struct(&png, &info);
    return text_bytes(&file);
}

static Lines plain_lines(const Canvas *canvas, Arena *scratch)
{
    Lines lines = {canvas, .bits = 8,
                   .row_size = 1 + (size_t)canvas->width * (size_t)canvas->depth};
    lines.filter =
        canvas->depth == CANVAS_RGBA ? choose_filter(lines, scratch) : PNG_FILTER_VALUE_NONE;
    return lines;
}

/* Parts make a file a little larger. Under `smallest`, or where other pictures keep the other
 * threads busy, they only save memory. */
static Bytes compress_lines(Lines lines, bool smallest, bool is_alone, const Workspace *work)
{
    size_t size = (size_t)lines.canvas->height * lines.row_size;
    size_t least = is_alone && !smallest ? SPLIT_BYTES : PAIR_BYTES;
    lines.part_count = size < least ? 1 : 2 * max_int(1, (int)(size / PAIR_BYTES));
    return deflate_parts(work, lines.part_count, write_part, &lines,
                         smallest ? DEFLATE_SMALLEST : DEFLATE_DEFAULT);
}

Bytes pngfile_compress(Arena *arena, const Canvas *canvas, bool smallest)
{
    return compress_lines(plain_lines(canvas, arena), smallest, false, &(Workspace){arena, NULL});
}

Bytes pngfile_encode(Arena *arena, const Canvas *canvas, PngOptions options, Pool *pool)
{
    Workspace work = {arena_new(), pool};
    Census census;
    Canvas expanded = *canvas;
    PngHeader header = {canvas->width, canvas->height, .bits = 8};
    Lines lines;
    if (!options.rgba && census_take(&census, canvas, options.order, &work)) {
        if (options.keeps_indices) {
            census_keep_indices(&census, options.order, work.scratch);
        }
        header.palette = (ColorList){census.colors, census.count};
        header.bits = census.count <= 2 ? 1 : census.count <= 4 ? 2 : census.count <= 16 ? 4 : 8;
        lines = (Lines){canvas, &census, header.bits,
                        .row_size = 1 + (size_t)divide_up(canvas->width * header.bits, 8)};
    } else {
        if (canvas->depth == CANVAS_INDEXED) {
            expanded = canvas_new(work.scratch, canvas->width, canvas->height, CANVAS_RGBA, NULL);
            canvas_copy(&expanded, canvas, 0, 0);
        }
        lines = plain_lines(&expanded, work.scratch);
    }
    PngChunk pixels = {"IDAT", compress_lines(lines, options.smallest, true, &work)};
    Bytes file = pngfile_assemble(arena, header, &pixels, 1);
    arena_free(work.scratch);
    return file;
}
