/* The parts that are made of air: the sky, its mirror in a lake, rays and mist. Their bands meet
 * in long, level tongues, which tile at any width and do not shimmer as they scroll. */
#include "gen/landscape/feature.h"

#include <stdlib.h>

static const double SKY_CURVE = 0.25;            /* by which the bands narrow toward the horizon */
static const double HALO[] = {1.85, 1.42, 1.14}; /* its rings, in radii of the sun */
static const double SUN_EDGE = 1.5;              /* pixels */
static const double LAKE_DEPTH = 2;              /* ramp steps by which its near side is darker */
static const double LAKE_SWAY = 5;               /* pixels by which ripples move what it mirrors */
static const Point RIPPLE = {30, 1.1};           /* in pixels */
static const double GLINTS = 0.2, SHORE_GLINTS = 0.45; /* shares of a row, roughly */
static const double RAY_SLANT = 0.5;                   /* pixels across for each one down */
static const double RAY_WIDTH = 0.16;                  /* of its length */
static const double RAY_CORE = 0.25;                   /* of that, for which it is brightest */
static const double BAND_REACH = 0.4;                  /* of its tongues, as a share of a band */

/* A tongue of a bank, in pixels. */
static const double TONGUE_GAP = 34, TONGUE_HALVES[] = {16, 56};
static const double TONGUE_THICKNESS[] = {1.2, 3}, TONGUE_REACH = 5; /* and more on a deeper bank */

/* A band of `brush` from the row `top` down to `bottom`. Tongues lie along its top, up to `reach`
 * above it, and the highest float free. */
static void draw_bank(const Brush *brush, Stream stream, double top, int bottom, double reach)
{
    int width = brush->canvas->width;
    int count = ceil_int(width / TONGUE_GAP);
    for (int i = 0; i < count; i++) {
        double up = ease_in(fraction(random_unit(stream, -1, 0) + i * GOLDEN));
        double size = random_unit(stream, i, 1) * (1 - up / 2);
        Point half = {lerp(TONGUE_HALVES[0], TONGUE_HALVES[1], size),
                      lerp(TONGUE_THICKNESS[0], TONGUE_THICKNESS[1], size) *
                          sqrt(reach / TONGUE_REACH)};
        Point middle = {(i + random_unit(stream, i, 0)) * width / count,
                        round_int(top - reach * up)};
        ellipse_draw(brush, (Ellipse){middle, half});
    }
    int first = max_int(0, round_int(top));
    brush_box(brush, (Rect){0, first, width, min_int(bottom, brush->canvas->height) - first});
}

/* A canvas of the air's tones, in half steps, which run from `from` at the row `top` to `to` at the
 * row `bottom`. */
static Canvas draw_bands(const Easel *easel, double top, double bottom, double from, double to)
{
    const Canvas *canvas = easel->canvas;
    Canvas halves = canvas_like(easel->work->scratch, canvas, canvas->width, canvas->height);
    int first = round_int(2 * from);
    int count = abs(round_int(2 * to) - first) + 1;
    for (int i = 0; i < count; i++) {
        double down = (double)i / count;
        double row = lerp(top, bottom, lerp(down, ease_out(down), SKY_CURVE));
        double depth = (bottom - top) / count;
        Brush brush = {&halves, .ink = (Ink)max_int(0, first + (to < from ? -i : i)),
                       .wrap = WRAP_X};
        draw_bank(&brush, stream_branch(easel->stream, i), row,
                  i + 1 < count ? ceil_int(row + 2 * depth) + 1 : canvas->height,
                  depth * BAND_REACH);
    }
    return halves;
}

/* Row `y` of the layer becomes air. */
static void put_air(const Easel *easel, const Canvas *halves, int y)
{
    const uint8_t *tones = canvas_row(halves, y);
    Ink *restrict inks = canvas_row(easel->inks, y);
    uint8_t *restrict hazes = canvas_row(easel->hazes, y);
    Ink first = ink_of(easel->ramp, 0);
    int most = 2 * ramp_steps(easel->ramp) - 2;
    for (int x = 0, width = halves->width, shade = 2 * easel->keys->shade; x < width; x++) {
        int tone = clamp_int(tones[x] + shade, 0, most);
        inks[x] = (Ink)(first + (tone >> 1));
        hazes[x] = (uint8_t)(tone & 1);
    }
}

void paint_sky(const Easel *easel)
{
    const Canvas *canvas = easel->canvas;
    const Feature *keys = easel->keys;
    Canvas halves =
        draw_bands(easel, 0, max_real(1, easel_level(easel)), keys->zenith, easel->horizon);
    double radius = keys->sun * canvas->height / 2;
    Point sun = {round_int(keys->position[0] * canvas->width),
                 round_int(keys->position[1] * canvas->height)};
    Ink lighter[INK_COUNT];
    for (int tone = 0; tone < INK_COUNT; tone++) {
        lighter[tone] = (Ink)(tone + 1);
    }
    for (int i = 0; radius > 0 && i < COUNT_OF(HALO); i++) {
        ellipse_draw(&(Brush){&halves, BRUSH_TABLE, .table = lighter, .wrap = WRAP_X},
                     (Ellipse){sun, {radius * HALO[i], radius * HALO[i]}});
    }
    for (int step = 2; step <= 3 && radius > 0; step++) {
        ellipse_draw(&(Brush){canvas, .ink = ink_of(RAMP_SUN, step), .wrap = WRAP_X},
                     (Ellipse){sun, {radius, radius}});
        radius -= SUN_EDGE;
    }
    for (int y = 0; y < canvas->height; y++) {
        put_air(easel, &halves, y);
    }
}

/* The more that a reflection is squashed, the fainter it is, and the longer the dashes that it
 * breaks into. */
static void mirror_row(const Easel *easel, int y, int shore, const float *ripples)
{
    const Canvas *inks = easel->inks;
    double squash = easel->keys->squash;
    int up = shore - 1 - round_int((y - shore) * squash);
    int dash = round_int(squash * squash);
    int stagger = random_int(easel->stream, y, 0, 0, dash);
    int veil = min_int((int)(squash - 1), MIST_LEVELS - 2) * GLOW_LEVELS;
    uint8_t *hazes = canvas_row(easel->hazes, y);
    for (int x = 0; x < inks->width; x++) {
        double ripple = (double)ripples[x];
        int from =
            wrap_int(x + round_int(LAKE_SWAY * (ripple - 0.5)) - (x + stagger) % dash + dash / 2,
                     inks->width);
        if (ripple > 1 - (y == shore ? SHORE_GLINTS : GLINTS)) {
            hazes[x] = (uint8_t)(hazes[x] + (easel->keys->water && ripple > 1 - GLINTS / 2));
        } else if (canvas_is_set(inks, from, up)) {
            canvas_row(inks, y)[x] = canvas_row(inks, up)[from];
            hazes[x] = (uint8_t)max_int(canvas_row(easel->hazes, up)[from], veil);
        }
    }
}

void paint_lake(const Easel *easel)
{
    const Canvas *inks = easel->inks;
    int shore = clamp_int(round_int(easel_level(easel)), 0, inks->height);
    const float *ripples = easel_noise(easel, 0, RIPPLE, inks->height - shore, 0);
    Canvas halves =
        draw_bands(easel, shore, inks->height, easel->horizon, easel->horizon - LAKE_DEPTH);
    for (int y = shore; y < inks->height; y++, ripples += inks->width) {
        put_air(easel, &halves, y);
        if (!easel->keys->water) {
            canvas_fill(inks, (Rect){0, y, inks->width, 1}, INK_CLEAR);
        }
        mirror_row(easel, y, shore, ripples);
    }
}

/* Each is a sheaf of strands that fade one by one. */
void paint_rays(const Easel *easel)
{
    const Canvas *hazes = easel->hazes;
    Spots spots = easel_spots(easel);
    int top = round_int(hazes->height * (1 - OR_AUTO(easel->keys->level, 1)));
    for (const Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        int width = min_int(hazes->width, ceil_int(spot->height * RAY_WIDTH * easel->keys->aspect));
        for (int i = 0; i < width; i++) {
            double length = spot->height * sqrt(ease_arch((i + 0.5) / width)) *
                            lerp(0.3, 1.2, noise_line(spot->stream, i / 3.5, 0, 0));
            for (int row = max_int(0, -top); row < length && top + row < hazes->height; row++) {
                int x = round_int(spot->foot.x) + i + floor_int(row * RAY_SLANT);
                uint8_t *air_byte = &canvas_row(hazes, top + row)[wrap_int(x, hazes->width)];
                *air_byte += (uint8_t)min_int(1 + (row < length - spot->height * (1 - RAY_CORE)),
                                              GLOW_LEVELS - 1 - *air_byte % GLOW_LEVELS);
            }
        }
    }
}

/* Banks, each thicker and lower than the last. */
void paint_mist(const Easel *easel)
{
    const Feature *keys = easel->keys;
    int height = easel->hazes->height;
    int thickest = max_int(1, round_int(keys->density * (MIST_LEVELS - 1)));
    for (int level = 1; level <= thickest; level++) {
        Ink thicker[INK_COUNT];
        for (int haze = 0; haze < INK_COUNT; haze++) {
            thicker[haze] = (Ink)max_int(haze, level * GLOW_LEVELS + haze % GLOW_LEVELS);
        }
        double depth = height * keys->rise[0] * (thickest - level + 0.5) / thickest;
        draw_bank(&(Brush){easel->hazes, BRUSH_TABLE, .table = thicker, .wrap = WRAP_X},
                  stream_branch(easel->stream, level), easel_level(easel) - depth, height,
                  height * fabs(keys->rise[1] - keys->rise[0]));
    }
}
