#include "codec/palette_binary.h"

#include "raster/oklab.h"
#include "raster/recolor.h"

enum {
    TABLE_COLORS = 256,
    TABLE_SIZE = 3 * TABLE_COLORS,
    ACT_TRAILER_SIZE = 4, /* the number of colours in use, and which one is clear */
    VGA_LEVEL_MAX = 63,
    SWATCH_BLOCK_COLOR = 1
};

/* Reads past the end give zeros, and set `overran`. */
typedef struct {
    Bytes rest;
    bool big_endian;
    bool overran;
} SwatchCursor;

static Bytes take(SwatchCursor *cursor, size_t size)
{
    cursor->overran |= size > cursor->rest.size;
    Bytes taken = {cursor->rest.data, cursor->overran ? cursor->rest.size : size};
    cursor->rest = (Bytes){taken.data + taken.size, cursor->rest.size - taken.size};
    return taken;
}

static uint32_t take_number(SwatchCursor *cursor, size_t size)
{
    Bytes bytes = take(cursor, size);
    uint32_t number = 0;
    for (size_t i = 0; i < bytes.size; i++) {
        number = number << 8 | bytes.data[cursor->big_endian ? i : bytes.size - 1 - i];
    }
    return number;
}

static Color take_rgb(SwatchCursor *cursor)
{
    Color color = {.a = 255};
    color.r = (uint8_t)take_number(cursor, 1);
    color.g = (uint8_t)take_number(cursor, 1);
    color.b = (uint8_t)take_number(cursor, 1);
    return color;
}

bool palette_refuse_count(Error *error)
{
    return FAIL_AS(error, ERROR_LIMIT, "the palette passes the limit of %d colours",
                   USER_PALETTE_MAX);
}

bool palette_read_riff(Bytes bytes, Color *colors, int *count, Error *error)
{
    SwatchCursor file = {.rest = bytes};
    take(&file, 12); /* "RIFF", a size and "PAL " */
    for (;;) {
        bool is_data = bytes_start_with(take(&file, 4), "data");
        uint32_t size = take_number(&file, 4);
        if (is_data || file.overran) {
            break;
        }
        take(&file, size);
        take(&file, size % 2);
    }
    take(&file, 2); /* the version */
    *count = (int)take_number(&file, 2);
    if (!file.overran && *count > USER_PALETTE_MAX) {
        return palette_refuse_count(error);
    }
    for (int i = 0; !file.overran && i < *count; i++) {
        colors[i] = take_rgb(&file);
        take(&file, 1); /* flags for Windows, not alpha */
    }
    return !file.overran || FAIL(error, "this RIFF palette is cut short");
}

/* CIELAB under D50, as Adobe stores it: `lab[0]` runs from 0 to 1. */
static Color color_of_lab(const double *lab)
{
    static const double white[3] = {0.96422, 1, 0.82521};
    static const double to_linear[3][3] = {{3.1338561, -1.6168667, -0.4906146},
                                           {-0.9787684, 1.9161415, 0.0334540},
                                           {0.0719453, -0.2289914, 1.4052427}};
    double y = (100 * lab[0] + 16) / 116;
    double roots[3] = {y + lab[1] / 500, y, y - lab[2] / 200};
    double linear[3] = {0};
    for (int i = 0; i < 3; i++) {
        double t = roots[i];
        double share = white[i] * (t > 6.0 / 29 ? t * t * t : 108.0 / 841 * (t - 4.0 / 29));
        for (int channel = 0; channel < 3; channel++) {
            linear[channel] += to_linear[channel][i] * share;
        }
    }
    return (Color){level_of_linear(linear[0]), level_of_linear(linear[1]),
                   level_of_linear(linear[2]), 255};
}

static uint8_t level_of(double share)
{
    return (uint8_t)round_int(255 * clamp_real(share, 0, 1));
}

static bool read_swatch(SwatchCursor block, Color *color)
{
    enum {
        VALUE_MAX = 1000 /* far past any model's range */
    };
    take(&block, 2 * (size_t)take_number(&block, 2)); /* the name, in UTF-16 */
    Bytes model = take(&block, 4);
    bool is_grey = bytes_start_with(model, "Gray");
    bool is_cmyk = bytes_start_with(model, "CMYK");
    bool is_lab = bytes_start_with(model, "LAB ");
    bool ok = is_grey || is_cmyk || is_lab || bytes_start_with(model, "RGB ");
    double v[4] = {0};
    for (int i = 0; ok && i < (is_grey ? 1 : is_cmyk ? 4 : 3); i++) {
        uint32_t bits = take_number(&block, 4);
        float value;
        memcpy(&value, &bits, sizeof value);
        v[i] = (double)value;
        ok = fabs(v[i]) < VALUE_MAX;
    }
    if (!ok || block.overran) {
        return false;
    }
    for (int i = 0; i < 3; i++) {
        v[i] = is_grey ? v[0] : is_cmyk ? (1 - v[i]) * (1 - v[3]) : v[i];
    }
    *color =
        is_lab ? color_of_lab(v) : (Color){level_of(v[0]), level_of(v[1]), level_of(v[2]), 255};
    return true;
}

bool palette_read_swatches(Bytes bytes, Color *colors, int *count, Error *error)
{
    SwatchCursor file = {bytes, .big_endian = true};
    take(&file, 8); /* "ASEF" and the version */
    *count = 0;
    for (uint32_t left = take_number(&file, 4); left > 0 && !file.overran; left--) {
        uint32_t type = take_number(&file, 2);
        SwatchCursor block = {take(&file, take_number(&file, 4)), .big_endian = true};
        if (type != SWATCH_BLOCK_COLOR || file.overran) {
            continue;
        }
        if (*count == USER_PALETTE_MAX) {
            return palette_refuse_count(error);
        }
        if (!read_swatch(block, &colors[(*count)++])) {
            return FAIL(error, "swatch %d is no RGB, CMYK, Lab or grey colour", *count);
        }
    }
    return !file.overran || FAIL(error, "this Adobe Swatch Exchange file is cut short");
}

bool palette_has_table_size(Bytes bytes)
{
    return bytes.size == TABLE_SIZE || bytes.size == TABLE_SIZE + ACT_TRAILER_SIZE;
}

/* A shorter palette is filled up with black or white. The first of those is its own if that makes
 * its length a power of two. */
static int count_before_padding(const Color *colors)
{
    Color last = colors[TABLE_COLORS - 1];
    bool pads = last.r == last.g && last.g == last.b && last.r % 255 == 0;
    int count = TABLE_COLORS;
    while (pads && count > 0 && color_equal(colors[count - 1], last)) {
        count--;
    }
    return count + (count < TABLE_COLORS && (count & (count + 1)) == 0);
}

void palette_read_table(Bytes bytes, bool is_act, Color *colors, int *count)
{
    SwatchCursor file = {bytes, .big_endian = true};
    int brightest = 0;
    for (Color *color = colors; color < colors + TABLE_COLORS; color++) {
        *color = take_rgb(&file);
        brightest = max_int(max_int(brightest, color->r), max_int(color->g, color->b));
    }
    /* DOS games stored the VGA's six bits. */
    for (int i = 0; !is_act && brightest <= VGA_LEVEL_MAX && i < TABLE_COLORS; i++) {
        Color six = colors[i];
        colors[i] = (Color){level_of((double)six.r / VGA_LEVEL_MAX),
                            level_of((double)six.g / VGA_LEVEL_MAX),
                            level_of((double)six.b / VGA_LEVEL_MAX), 255};
    }
    uint32_t used = take_number(&file, 2);
    uint32_t clear = take_number(&file, 2);
    *count = used > 0 && used <= TABLE_COLORS ? (int)used : count_before_padding(colors);
    if (used > 0 && clear < TABLE_COLORS) {
        colors[clear].a = 0;
    }
}
