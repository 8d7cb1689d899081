/* The strength of the light moves a paint along its ramp, and only its hue tints it, so white
 * daylight gives the ramp's own colours. */
#include "gen/depth/lamp.h"

static double strongest(Vec3 light)
{
    return max_real(light.x, max_real(light.y, light.z));
}

/* The light with its strongest channel at 1. Darkness is white. */
static Vec3 hue_of(Vec3 light)
{
    return strongest(light) > 0 ? vec3_scale(light, 1 / strongest(light)) : (Vec3){1, 1, 1};
}

/* Orange added to blue is grey, so a lamp's hue takes the place of the ambient one instead. It is
 * deepest where it is dim, as a painter goes from plum through rust and amber to yellow. */
static Vec3 tint_of(Vec3 ambient, Vec3 lamps)
{
    /* The strength at which a lamp's hue counts as much as the ambient one. */
    const double balance_at_night = 0.09, balance_by_day = 1;
    const double dim_purity = 0.25, bright_purity = 1.1; /* 1 is the lamp's hue, and 0 its square */
    const double dim_gain = 1.15, bright_gain = 1.42;    /* these give back what the tint takes */
    double level = strongest(lamps);
    if (level <= 0) {
        return hue_of(ambient);
    }
    double bright = smoothstep(0, 1, level);
    Vec3 hue = hue_of(lamps);
    hue = vec3_lerp(vec3_times(hue, hue), hue, lerp(dim_purity, bright_purity, bright));
    double day = strongest(ambient) * strongest(ambient);
    double balance = lerp(balance_at_night, balance_by_day, day * day);
    return vec3_lerp(hue_of(ambient), vec3_scale(hue, lerp(dim_gain, bright_gain, bright)),
                     level / (level + balance));
}

static Color shaded_color(const Paints *paints, Paint paint, double shade)
{
    return color_mix(paint_color(paints, paint, floor_int(shade)),
                     paint_color(paints, paint, floor_int(shade) + 1), fraction(shade));
}

static uint8_t tinted(uint8_t channel, double tint)
{
    return (uint8_t)clamp_int(round_int(channel * tint), 0, 255);
}

static Color lit_color(const Lighting *lighting, Fragment voxel, Glow glow)
{
    /* From daylight to none, and to twice as much. */
    const double steps_to_dark = 3.4, steps_to_bright = 1.4;
    if (fragment_glows(voxel)) {
        Color own = paint_color(lighting->paints, voxel.ink, 0);
        return (Color){own.r, own.g, own.b, 255};
    }
    Color sky = lighting->ambient;
    Vec3 ambient = {(double)sky.r / DAYLIGHT, (double)sky.g / DAYLIGHT, (double)sky.b / DAYLIGHT};
    Vec3 lamps =
        vec3_scale((Vec3){glow.channels[0], glow.channels[1], glow.channels[2]}, 1.0 / DAYLIGHT);
    double excess = min_real(1, strongest(ambient) + strongest(lamps) - 1);
    Color color =
        shaded_color(lighting->paints, voxel.ink,
                     voxel.shade + excess * (excess < 0 ? steps_to_dark : steps_to_bright));
    Vec3 tint = tint_of(ambient, lamps);
    color = (Color){tinted(color.r, tint.x), tinted(color.g, tint.y), tinted(color.b, tint.z), 255};
    double kept = 1;
    for (int layer = 0; layer < voxel.depth / SLICE_COUNT; layer++) {
        kept *= 1 - lighting->haze;
    }
    color = color_mix(lighting->haze_color, color, kept);
    color.a = 255;
    return color;
}

/* Few pairs of a paint and a light occur, so each is worked out once. */
typedef struct {
    uint64_t key;
    Color color;
} Memo;

enum {
    MEMO_BITS = 11
};

static Color remembered_color(const Lighting *lighting, Memo *memos, Fragment voxel, Glow glow)
{
    uint64_t key = (uint64_t)voxel.ink << 48 | (uint64_t)(uint8_t)voxel.shade << 40 |
                   (uint64_t)(voxel.depth / SLICE_COUNT) << 30 | (uint64_t)glow.channels[0] << 20 |
                   (uint64_t)glow.channels[1] << 10 | glow.channels[2];
    Memo *memo = &memos[key * 0x9e3779b97f4a7c15U >> (64 - MEMO_BITS)];
    if (memo->key != key) {
        *memo = (Memo){key, lit_color(lighting, voxel, glow)};
    }
    return memo->color;
}

typedef struct {
    const Lighting *lighting;
    const Surface *surface;
    const Canvas *canvas;
} LightingJob;

static void light_rows(void *context, int top, int bottom, const Workspace *work)
{
    const LightingJob *job = context;
    int width = job->surface->box.width;
    Glow *glows = ARENA_ARRAY(work->scratch, Glow, width);
    Memo *memos = ARENA_ARRAY(work->scratch, Memo, 1 << MEMO_BITS);
    for (int y = top; y < bottom; y++) {
        memset(glows, 0, (size_t)width * sizeof *glows);
        lamplight_row(&job->lighting->lamplight, job->surface, y, glows);
        const Fragment *row = surface_at(job->surface, 0, y);
        Color *pixels = canvas_rgba_row(job->canvas, y);
        for (int x = 0; x < width; x++) {
            if (row[x].ink) {
                pixels[x] = remembered_color(job->lighting, memos, row[x], glows[x]);
            }
        }
    }
}

void lighting_draw(const Lighting *lighting, const Surface *surface, const Canvas *canvas,
                   Pool *pool)
{
    parallel_rows(pool, surface->box.width, surface->box.height, light_rows,
                  &(LightingJob){lighting, surface, canvas});
}
