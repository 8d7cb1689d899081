#include "codec/palette_file.h"

#include <stdlib.h>
#include <strings.h>

#include "base/file.h"
#include "base/words.h"
#include "codec/palette_binary.h"
#include "codec/png_read.h"
#include "codec/sprite_read.h"
#include "raster/recolor.h"

#define FORMS_READ "pixloom reads " PALETTE_FORMS

enum {
    SWATCH_PIXELS_MAX = 1 << 24
};

typedef struct {
    Arena *arena;
    Color *colors; /* with room for USER_PALETTE_MAX */
    int count;
    const char *rest; /* of the text */
    int line_number;
    Error *error;
} Reader;

static bool add_color(Reader *reader, Color color)
{
    if (reader->count == USER_PALETTE_MAX) {
        return palette_refuse_count(reader->error);
    }
    reader->colors[reader->count++] = color;
    return true;
}

/* The next line that is not blank, without the space around it, or NULL. */
static const char *next_line(Reader *reader)
{
    while (*reader->rest) {
        const char *start = reader->rest + strspn(reader->rest, " \t");
        size_t length = strcspn(start, "\r\n");
        const char *end = start + length;
        reader->rest = end + (end[0] == '\r' && end[1] == '\n' ? 2 : end[0] != '\0');
        reader->line_number++;
        while (length && strchr(" \t", start[length - 1])) {
            length--;
        }
        if (length) {
            return string_slice(reader->arena, start, length);
        }
    }
    return NULL;
}

static bool refuse_line(const Reader *reader, const char *line, const char *expected)
{
    return FAIL(reader->error, "line %d: \"%.40s\" is not %s", reader->line_number, line, expected);
}

/* Whatever follows the channels is the colour's name. */
static bool read_decimal(Reader *reader, const char *line, int channel_count)
{
    uint8_t channels[4] = {0, 0, 0, 255};
    const char *at = line;
    for (int i = 0; i < channel_count; i++) {
        char *end = NULL;
        long value = strtol(at, &end, 10);
        if (end == at || value < 0 || value > 255 || !strchr(" \t", *end)) {
            return refuse_line(reader, line,
                               channel_count == 3 ? "three numbers from 0 to 255"
                                                  : "four numbers from 0 to 255");
        }
        channels[i] = (uint8_t)value;
        at = end;
    }
    return add_color(reader, (Color){channels[0], channels[1], channels[2], channels[3]});
}

static bool starts_with(const char *line, const char *word)
{
    return strncasecmp(line, word, strlen(word)) == 0;
}

static bool read_gimp(Reader *reader)
{
    int channel_count = 3;
    for (const char *line; (line = next_line(reader));) {
        if (starts_with(line, "Channels:")) {
            channel_count = word_ends_with(line, "RGBA") ? 4 : 3;
        } else if (line[0] != '#' && !starts_with(line, "Name:") &&
                   !starts_with(line, "Columns:") && !read_decimal(reader, line, channel_count)) {
            return false;
        }
    }
    return true;
}

/* Aseprite writes alpha after the three channels. */
static bool has_fourth_number(const char *line)
{
    for (int i = 0; i < 3; i++) {
        line += strcspn(line, " \t");
        line += strspn(line, " \t");
    }
    return word_is_digits(line) && strtol(line, NULL, 10) <= 255;
}

static bool read_jasc(Reader *reader)
{
    next_line(reader); /* the version */
    const char *count = next_line(reader);
    bool any_shows = false;
    for (const char *line; (line = next_line(reader));) {
        if (!read_decimal(reader, line, has_fourth_number(line) ? 4 : 3)) {
            return false;
        }
        any_shows |= reader->colors[reader->count - 1].a != 0;
    }
    /* A column of nothing but zeros is Windows's flags, not alpha. */
    for (int i = 0; !any_shows && i < reader->count; i++) {
        reader->colors[i].a = 255;
    }
    return !count || strtol(count, NULL, 10) == reader->count ||
           FAIL(reader->error, "the header counts %.20s colours, but %d follow", count,
                reader->count);
}

static bool read_hex(Reader *reader, const char *line, bool alpha_first)
{
    for (; line; line = next_line(reader)) {
        if (line[0] == ';' || starts_with(line, "//") || starts_with(line, "# ")) {
            continue;
        }
        Color color;
        if (!color_parse(line, &color)) {
            return refuse_line(reader, line, "one colour such as 3a76d2; " FORMS_READ);
        }
        if (alpha_first && line[0] != '#' && strlen(line) == 8) {
            color = (Color){color.g, color.b, color.a, color.r};
        }
        if (!add_color(reader, color)) {
            return false;
        }
    }
    return true;
}

static bool read_text(Reader *reader, const char *name)
{
    const char *first = next_line(reader);
    if (first && starts_with(first, "GIMP Palette")) {
        return read_gimp(reader);
    }
    if (first && starts_with(first, "JASC-PAL")) {
        return read_jasc(reader);
    }
    bool paint_net =
        word_ends_with(name, ".txt") || (first && first[0] == ';' && !word_ends_with(name, ".hex"));
    return read_hex(reader, first, paint_net);
}

static bool read_png(Reader *reader, Bytes bytes)
{
    int width = 0;
    int height = 0;
    Canvas swatches;
    if (!pngfile_size(bytes, &width, &height, reader->error)) {
        return false;
    }
    if (width * height > SWATCH_PIXELS_MAX) {
        return FAIL_AS(reader->error, ERROR_LIMIT, "a palette image passes the limit of %d pixels",
                       SWATCH_PIXELS_MAX);
    }
    if (!pngfile_decode(reader->arena, bytes, &swatches, reader->error)) {
        return false;
    }
    uint8_t *seen = ARENA_ARRAY(reader->arena, uint8_t, 1 << 21); /* a bit for each RGB */
    const Color *pixels = canvas_rgba_row(&swatches, 0);
    for (int i = 0; i < width * height; i++) {
        int rgb = pixels[i].r << 16 | pixels[i].g << 8 | pixels[i].b;
        if (pixels[i].a && !(seen[rgb / 8] & 1 << rgb % 8)) {
            seen[rgb / 8] |= (uint8_t)(1 << rgb % 8);
            if (!add_color(reader, pixels[i])) {
                return false;
            }
        }
    }
    return true;
}

static bool read_aseprite(Reader *reader, Bytes bytes)
{
    SpriteFile file;
    bool ok = sprite_file_open(&file, reader->arena, bytes, reader->error);
    for (int i = 0; ok && i < file.palette.count; i++) {
        ok = add_color(reader, file.palette.items[i]);
    }
    return ok;
}

static bool has_control_bytes(Bytes bytes)
{
    for (size_t i = 0; i < bytes.size; i++) {
        if (bytes.data[i] < '\t' || (bytes.data[i] > '\r' && bytes.data[i] < ' ')) {
            return true;
        }
    }
    return false;
}

static bool read_any(Reader *reader, Bytes bytes, const char *name)
{
    if (bytes_start_with(bytes, "\x89PNG") || word_ends_with(name, ".png")) {
        return read_png(reader, bytes);
    }
    if (bytes_start_with(bytes, "ASEF")) {
        return palette_read_swatches(bytes, reader->colors, &reader->count, reader->error);
    }
    if (bytes_start_with(bytes, "RIFF") && bytes_find(bytes, "PAL ") == 8) {
        return palette_read_riff(bytes, reader->colors, &reader->count, reader->error);
    }
    bool is_act = word_ends_with(name, ".act");
    bool is_text = file_as_text(bytes, &reader->rest, reader->error);
    bool is_table =
        is_act || (word_ends_with(name, ".pal") && (!is_text || has_control_bytes(bytes)));
    if (is_table && palette_has_table_size(bytes)) {
        palette_read_table(bytes, is_act, reader->colors, &reader->count);
        return true;
    }
    if (!is_text && sprite_format(bytes) == FORMAT_ASEPRITE) {
        return read_aseprite(reader, bytes);
    }
    bool is_utf16 = bytes_start_with(bytes, "\xff\xfe") || bytes_start_with(bytes, "\xfe\xff");
    return is_text ? read_text(reader, name)
                   : FAIL(reader->error, "this is %s; " FORMS_READ,
                          is_utf16 && !is_table ? "UTF-16 text, which no palette format is"
                                                : "no palette that pixloom knows");
}

bool palette_file_decode(Arena *arena, Bytes bytes, const char *name, ColorList *colors,
                         Error *error)
{
    Reader reader = {arena, ARENA_ARRAY(arena, Color, USER_PALETTE_MAX), .error = error};
    if (!read_any(&reader, bytes, name)) {
        return false;
    }
    *colors = (ColorList){reader.colors, reader.count};
    return reader.count > 0 || FAIL(error, "the palette has no colours");
}
