#include "gen/sea/shader.h"

#include "gen/sea/surface.h"
#include "paint/wave.h"
#include "raster/dither.h"

enum {
    PATTERN_ROWS = 16,
    ROW_LEVELS = 64, /* in one row of a border: fine, so that strokes end cleanly and slide */
    BLEND_MAX = 24,  /* rows */
};

#define STREAK_LENGTH 13.0 /* pixels in a cell of the line dither's noise */
#define JITTER_LENGTH 9.0  /* and of the shallow band's */
#define WOBBLE_LENGTH 46.0 /* and of a deep border's */

/* The ramp steps of the bands, from the top, for each number of bands. */
static const uint8_t band_steps[BANDS_MAX][BANDS_MAX] = {
    {4}, {5, 3}, {5, 4, 3}, {5, 4, 3, 2}, {5, 4, 3, 2, 1}};

/* Noise from 0 to 1 along a row, which tiles. */
static void fill_noise(Stream stream, int row, double cell_length, int width, double *values)
{
    int cells = max_int(2, wave_cycles(width, cell_length));
    for (int cell = 0, x = 0; cell < cells; cell++) {
        double from = random_unit(stream, cell, row);
        double to = random_unit(stream, (cell + 1) % cells, row);
        double cells_per_pixel = (double)cells / width;
        for (int end = (cell + 1) * width / cells; x < end; x++) {
            values[x] = lerp(from, to, smoothstep(0, 1, (x + 1) * cells_per_pixel - cell));
        }
    }
}

/* Lines interleave two bands as long strokes, with every other row running ahead. */
static uint8_t *make_pattern(Arena *arena, Stream stream, WaterDither dither, int width)
{
    uint8_t *pattern = ARENA_ARRAY(arena, uint8_t, PATTERN_ROWS * width);
    double *noise = ARENA_ARRAY(arena, double, width);
    for (int y = 0; y < PATTERN_ROWS; y++) {
        uint8_t *row = pattern + y * width;
        if (dither == DITHER_LINES) {
            fill_noise(stream, y, STREAK_LENGTH, width, noise);
        }
        for (int x = 0; x < width; x++) {
            double share = dither == DITHER_LINES   ? y % 2 * 0.38 + noise[x] * 0.62
                           : dither == DITHER_BAYER ? dither_threshold(dither_column(x, width), y)
                                                    : 0.5;
            row[x] = (uint8_t)(share * ROW_LEVELS);
        }
    }
    return pattern;
}

/* Each deeper band is taller than the last, is blended over more rows, and moves less. */
static Border make_border(Arena *arena, Stream stream, const Shader *shader, int position)
{
    const Shading *shading = &shader->shading;
    double room = shading->depth - shading->shallow;
    double share = (position + 1.0) / (shading->bands - 1);
    double depth = shading->shallow + room * share * lerp(0.66, 1.04, share);
    Border border = {.blend = clamp_int(round_int(room * lerp(0.03, 0.19, share)), 1, BLEND_MAX),
                     .follow = shading->follow * (0.95 - share * 0.8),
                     .rows = ARENA_ARRAY(arena, double, shader->width)};
    double wobble = min_real(border.blend, 12) * 0.6;
    fill_noise(stream, position, WOBBLE_LENGTH, shader->width, border.rows);
    for (int x = 0; x < shader->width; x++) {
        border.rows[x] = shader->rest + depth + wobble * (border.rows[x] - 0.5);
    }
    return border;
}

const Shader *shader_new(Arena *arena, Stream stream, Shading shading, int width, int rest)
{
    Shader *shader = ARENA_NEW(arena, Shader);
    *shader = (Shader){.shading = shading, .width = width, .rest = rest};
    for (int band = 0; band < BANDS_MAX; band++) {
        int step = band_steps[shading.bands - 1][min_int(band, shading.bands - 1)];
        shader->inks[band] = ink_of(RAMP_WATER, step);
    }
    for (int i = 0; i < shading.bands - 2; i++) {
        shader->borders[i] = make_border(arena, stream_branch(stream, 0), shader, i);
    }
    shader->pattern = make_pattern(arena, stream_branch(stream, 1), shading.dither, width);
    shader->shallows = ARENA_ARRAY(arena, uint8_t, width);
    double *noise = ARENA_ARRAY(arena, double, width);
    fill_noise(stream_branch(stream, 2), 0, JITTER_LENGTH, width, noise);
    for (int x = 0; x < width; x++) {
        shader->shallows[x] = (uint8_t)(shading.shallow + (noise[x] > 0.55));
    }
    return shader;
}

Canvas shader_mask(Arena *arena, const int16_t *tops, int width, int height)
{
    Canvas mask = canvas_new(arena, width, height, CANVAS_INDEXED, NULL);
    for (int y = 0; y < height; y++) {
        uint8_t *row = canvas_row(&mask, y);
        for (int x = 0; x < width; x++) {
            row[x] = (int16_t)y >= tops[x];
        }
    }
    return mask;
}

void shader_fade(Palette *palette, double opacity)
{
    for (int step = 0; step <= STEP_SUNLIT; step++) {
        palette_fade(palette, ink_of(RAMP_WATER, step), opacity);
    }
}

static const uint8_t *pattern_row(const Shader *shader, int y)
{
    return shader->pattern + wrap_int(y - shader->rest, PATTERN_ROWS) * shader->width;
}

/* The row at which the body of water begins around each column. */
static const double *measure_swell(const Shader *shader, const Canvas *mask, Arena *scratch)
{
    int width = shader->width;
    int16_t *tops = ARENA_ARRAY(scratch, int16_t, width);
    for (int y = 0; y < mask->height; y++) {
        const uint8_t *row = canvas_row(mask, y);
        for (int x = 0; x < width; x++) {
            tops[x] = (int16_t)(row[x] ? tops[x] : y + 1);
        }
    }
    return surface_smooth(scratch, tops, width);
}

/* A border in one frame. Its bands mix from row `top` up to `bottom`. */
typedef struct {
    int top, bottom;
    int origin;      /* a row near it, so that `starts` stay small */
    int16_t *starts; /* where the mixing starts in each column, in ROW_LEVELS below `origin` */
} Zone;

static Zone place_border(const Border *border, const double *swell, int width, int rest,
                         Arena *scratch)
{
    Zone zone = {.origin = floor_int(border->rows[0]),
                 .starts = ARENA_ARRAY(scratch, int16_t, width)};
    double offset = zone.origin + border->blend / 2.0;
    int16_t low = INT16_MAX;
    int16_t high = INT16_MIN;
    for (int x = 0; x < width; x++) {
        double row = border->rows[x] + border->follow * (swell[x] - rest) - offset;
        int16_t start = (int16_t)(row * ROW_LEVELS);
        zone.starts[x] = start;
        low = (int16_t)min_int(low, start);
        high = (int16_t)max_int(high, start);
    }
    zone.top = zone.origin + low / ROW_LEVELS - 1;
    zone.bottom = zone.origin + high / ROW_LEVELS + border->blend + 1;
    return zone;
}

/* Fills the canvas from row `top` down with the bands below the shallow one. */
static void fill_depths(const Shader *shader, const double *swell, const Canvas *canvas, int top,
                        Arena *scratch)
{
    int width = shader->width;
    int count = shader->shading.bands - 2;
    Zone zones[BANDS_MAX - 2];
    for (int i = 0; i < count; i++) {
        zones[i] = place_border(&shader->borders[i], swell, width, shader->rest, scratch);
    }
    for (int y = top; y < canvas->height; y++) {
        uint8_t *restrict row = canvas_row(canvas, y);
        int passed = 0;
        for (int i = 0; i < count; i++) {
            passed += y >= zones[i].bottom;
        }
        memset(row, shader->inks[1] - passed, (size_t)width);
        for (int i = 0; i < count; i++) {
            if (y < zones[i].top || y >= zones[i].bottom) {
                continue;
            }
            const uint8_t *pattern = pattern_row(shader, y);
            const int16_t *starts = zones[i].starts;
            int16_t here = (int16_t)((y - zones[i].origin) * ROW_LEVELS);
            int16_t blend = (int16_t)shader->borders[i].blend;
            for (int x = 0; x < width; x++) {
                row[x] = (uint8_t)(row[x] - (here > (int16_t)(starts[x] + pattern[x] * blend)));
            }
        }
    }
}

/* The mask's rows around the one being shaded. `here` has a wrapped column at each end. */
typedef struct {
    const uint8_t *above, *here, *below;
} MaskRows;

/* Cuts the air out of a row, and lays the shallow band and the outline on it. `runs` counts the
 * water above each column. */
static void shade_row(const Shader *shader, MaskRows mask, uint8_t *restrict runs,
                      uint8_t *restrict row)
{
    const uint8_t *shallows = shader->shallows;
    int width = shader->width;
    Ink shallow = shader->inks[0];
    Ink edge = shader_edge(shader);
    for (int x = 0; x < width; x++) {
        uint8_t water = (uint8_t)-mask.here[x];
        uint8_t inside = mask.above[x] & mask.below[x] & mask.here[x - 1] & mask.here[x + 1];
        uint8_t run = runs[x];
        Ink ink = row[x];
        ink = run > shallows[x] ? ink : shallow;
        row[x] = (inside ? ink : edge) & water;
        runs[x] = (uint8_t)(run + (run < UINT8_MAX)) & water;
    }
}

void shader_paint(const Shader *shader, const Canvas *mask, const Canvas *canvas, Arena *scratch)
{
    int width = shader->width;
    int top = 0;
    while (top < mask->height && !memchr(canvas_row(mask, top), 1, (size_t)width)) {
        top++;
    }
    fill_depths(shader, measure_swell(shader, mask, scratch), canvas, top, scratch);

    uint8_t *runs = ARENA_ARRAY(scratch, uint8_t, width);
    uint8_t *wrapped = ARENA_ARRAY(scratch, uint8_t, width + 2) + 1;
    uint8_t *water = memset(ARENA_ARRAY(scratch, uint8_t, width), 1, (size_t)width);
    const uint8_t *above = ARENA_ARRAY(scratch, uint8_t, width);
    int bottom = min_int(canvas->height, mask->height + shader->shading.shallow + 2);
    for (int y = top; y < bottom; y++) {
        const uint8_t *here = y < mask->height ? canvas_row(mask, y) : water;
        const uint8_t *below = y + 1 < mask->height ? canvas_row(mask, y + 1) : water;
        memcpy(wrapped, here, (size_t)width);
        wrapped[-1] = here[width - 1];
        wrapped[width] = here[0];
        shade_row(shader, (MaskRows){above, wrapped, below}, runs, canvas_row(canvas, y));
        above = here;
    }
}
