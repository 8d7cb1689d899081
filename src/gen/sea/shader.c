#include "gen/sea/shader.h"

#include "gen/sea/waterline.h"
#include "paint/noise.h"
#include "raster/dither.h"

enum {
    PATTERN_ROWS = 16,
    ROW_LEVELS = 64, /* in one row of a border: fine, so that strokes end cleanly and slide */
    BLEND_MAX = 24,  /* rows */
    SWELL_BLUR = 4,  /* pixels to each side, of the surface that the borders follow */
};

/* Pixels in a cell of noise: for the line dither, the shallow band and a deep border. */
static const double STREAK_LENGTH = 13, JITTER_LENGTH = 9, WOBBLE_LENGTH = 46;
static const double LINE_LEAD = 0.38; /* of a blend, by which every other row runs ahead */
static const double JITTER_LEVEL = 0.55, WOBBLE = 0.6; /* of the noise, and of a border's blend */
/* From the top border to the bottom: its depth against an even share, the share of the depth over
 * which it blends, and how much it follows the surface. */
static const double DEPTHS[] = {0.66, 1.04}, BLENDS[] = {0.03, 0.19}, FOLLOWS[] = {0.95, 0.15};

static const double *noise_row(Arena *arena, Stream stream, int row, double cell, int width)
{
    int cells = max_int(2, wave_cycles(width, cell));
    double *values = ARENA_ARRAY(arena, double, width);
    noise_line_fill(stream, 0, (double)cells / width, row, cells, width, values);
    return values;
}

static Border make_border(Arena *arena, Stream stream, const Shader *shader, int position)
{
    const Shading *shading = &shader->shading;
    double room = shading->depth - shading->shallow;
    double share = (position + 1.0) / (shading->bands - 1);
    double row = shader->rest + shading->shallow + room * share * lerp(DEPTHS[0], DEPTHS[1], share);
    int blend = clamp_int(round_int(room * lerp(BLENDS[0], BLENDS[1], share)), 1, BLEND_MAX);
    Border border = {(int)row, blend,
                     (float)(ROW_LEVELS * shading->follow * lerp(FOLLOWS[0], FOLLOWS[1], share)),
                     ARENA_ARRAY(arena, float, shader->width)};
    const double *noise = noise_row(arena, stream, position, WOBBLE_LENGTH, shader->width);
    for (int x = 0; x < shader->width; x++) {
        double wobble = min_int(blend, BLEND_MAX / 2) * WOBBLE * (noise[x] - 0.5);
        border.starts[x] = (float)(ROW_LEVELS * (fraction(row) + wobble - blend / 2.0));
    }
    return border;
}

const Shader *shader_new(Arena *arena, Stream stream, Shading shading, int width, int rest)
{
    Shader *shader = ARENA_NEW(arena, Shader);
    *shader = (Shader){shading, width, rest, .shallows = ARENA_ARRAY(arena, uint8_t, width),
                       ARENA_ARRAY(arena, uint8_t, PATTERN_ROWS * width)};
    /* One band or two lie further apart on the ramp. */
    for (int band = 0; band < BANDS_MAX; band++) {
        int down =
            shading.bands == 1 ? 1 : min_int(band, shading.bands - 1) * (1 + (shading.bands == 2));
        shader->inks[band] = ink_of(RAMP_WATER, STEP_SUNLIT - 1 - down);
    }
    for (int i = 0; i < shading.bands - 2; i++) {
        shader->borders[i] = make_border(arena, stream_branch(stream, 0), shader, i);
    }
    for (int y = 0; y < PATTERN_ROWS; y++) {
        const double *noise = noise_row(arena, stream_branch(stream, 1), y, STREAK_LENGTH, width);
        for (int x = 0; x < width; x++) {
            double share = shading.dither == DITHER_LINES ? lerp(noise[x], y % 2, LINE_LEAD)
                           : shading.dither == DITHER_BAYER
                               ? dither_threshold(dither_column(x, width), y)
                               : 0.5;
            shader->pattern[y * width + x] = (uint8_t)(share * ROW_LEVELS);
        }
    }
    const double *noise = noise_row(arena, stream_branch(stream, 2), 0, JITTER_LENGTH, width);
    for (int x = 0; x < width; x++) {
        shader->shallows[x] = (uint8_t)(shading.shallow + (noise[x] > JITTER_LEVEL));
    }
    return shader;
}

Canvas shader_mask(Arena *arena, const int16_t *tops, int width, int crest, int height)
{
    Canvas mask = canvas_new(arena, width, height, CANVAS_INDEXED, NULL);
    for (int y = crest; y < height; y++) {
        uint8_t *restrict row = canvas_row(&mask, y);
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

/* Darkens the rows from `top` down by a step where they lie below a border. `swell` is the rows by
 * which the water lies below rest. Returns the first row that lies wholly below it. */
static int cross_border(const Shader *shader, const Border *border, const float *swell,
                        const Canvas *canvas, int top, int16_t *restrict starts)
{
    int width = shader->width;
    int16_t low = INT16_MAX;
    int16_t high = INT16_MIN;
    for (int x = 0; x < width; x++) {
        starts[x] = (int16_t)(border->starts[x] + border->follow * swell[x]);
        low = (int16_t)min_int(low, starts[x]);
        high = (int16_t)max_int(high, starts[x]);
    }
    int bottom =
        clamp_int(border->row + high / ROW_LEVELS + border->blend + 1, top, canvas->height);
    for (int y = max_int(top, border->row + low / ROW_LEVELS); y < bottom; y++) {
        uint8_t *restrict row = canvas_row(canvas, y);
        const uint8_t *pattern = shader->pattern + wrap_int(y - shader->rest, PATTERN_ROWS) * width;
        int16_t here = (int16_t)((y - border->row) * ROW_LEVELS);
        int16_t blend = (int16_t)border->blend;
        for (int x = 0; x < width; x++) {
            row[x] = (uint8_t)(row[x] - (here > (int16_t)(starts[x] + pattern[x] * blend)));
        }
    }
    return bottom;
}

/* Fills the canvas from row `top` down with the bands below the shallow one. Each band darkens the
 * one before, and they follow the last air in each column. */
static void fill_depths(const Shader *shader, const Canvas *mask, const Canvas *canvas, int top,
                        Arena *scratch)
{
    int width = shader->width;
    int16_t *restrict levels = ARENA_ARRAY(scratch, int16_t, width);
    for (int y = top - 1; y < mask->height; y++) {
        const uint8_t *row = y < top ? ARENA_ARRAY(scratch, uint8_t, width) : canvas_row(mask, y);
        int16_t level = (int16_t)(y + 1 - shader->rest);
        for (int x = 0; x < width; x++) {
            levels[x] = (int16_t)(row[x] ? levels[x] : level);
        }
    }
    const float *swell = waterline_smooth(scratch, levels, width, SWELL_BLUR);
    canvas_fill(canvas, (Rect){0, top, width, canvas->height - top}, shader->inks[1]);
    for (int i = 0; i < shader->shading.bands - 2; i++) {
        int bottom = cross_border(shader, &shader->borders[i], swell, canvas, top, levels);
        canvas_fill(canvas, (Rect){0, bottom, width, canvas->height - bottom}, shader->inks[i + 2]);
    }
}

void shader_paint(const Shader *shader, const Canvas *mask, const Canvas *canvas, Arena *scratch)
{
    int width = shader->width;
    int top = 0;
    while (top < mask->height && !memchr(canvas_row(mask, top), 1, (size_t)width)) {
        top++;
    }
    fill_depths(shader, mask, canvas, top, scratch);

    /* The air is cut out, and the shallow band and the outline are laid on. */
    uint8_t *restrict runs = ARENA_ARRAY(scratch, uint8_t, width); /* of water above each column */
    uint8_t *here = ARENA_ARRAY(scratch, uint8_t, width + 2) + 1;
    const uint8_t *water = memset(ARENA_ARRAY(scratch, uint8_t, width), 1, (size_t)width);
    const uint8_t *shallows = shader->shallows;
    Ink shallow = shader->inks[0];
    Ink edge = shader->shading.outline ? ink_of(RAMP_OUTLINE, 0) : shallow;
    for (int y = top; y < min_int(canvas->height, mask->height + shader->shading.shallow + 2);
         y++) {
        uint8_t *restrict row = canvas_row(canvas, y);
        const uint8_t *below = y + 1 < mask->height ? canvas_row(mask, y + 1) : water;
        memcpy(here, y < mask->height ? canvas_row(mask, y) : water, (size_t)width);
        here[-1] = here[width - 1];
        here[width] = here[0];
        for (int x = 0; x < width; x++) {
            uint8_t wet = (uint8_t)-here[x];
            uint8_t inside = (runs[x] != 0) & below[x] & here[x - 1] & here[x + 1];
            Ink ink = row[x];
            ink = runs[x] > shallows[x] ? ink : shallow;
            row[x] = (inside ? ink : edge) & wet;
            runs[x] = (uint8_t)(runs[x] + (runs[x] < UINT8_MAX)) & wet;
        }
    }
}
