/* The parts that are made of air: the sky, its mirror in a lake, rays and mist. Their bands meet
 * in level streaks, which tile at any width and do not shimmer as they scroll. */
#include "gen/landscape/feature.h"

static const Point STREAK = {70, 2.4}; /* in pixels */
static const Point RIPPLE = {13, 1.1};
static const double SKY_CURVE = 0.25;  /* by which the bands narrow toward the horizon */
static const double SKY_STREAKS = 0.4; /* ramp steps */
static const double HALO = 2.8;        /* in radii of the sun */
static const double HALO_STEPS = 1.6;
static const double SUN_EDGE = 1.5;   /* pixels */
static const double LAKE_DEPTH = 2.4; /* ramp steps by which its near side is darker */
static const double LAKE_SWAY = 4;    /* pixels by which ripples move what it mirrors */
static const double GLINTS = 0.14, SHORE_GLINTS = 0.45; /* shares of a row, roughly */
static const double RAY_SLANT = 0.5;                    /* pixels across for each one down */
static const double RAY_WIDTH = 0.16;                   /* of its length */
static const double MIST_BILLOW = 0.3;                  /* from one swell to the next, in heights */

/* In half steps of the ramp. */
static void put_air(const Easel *easel, int x, int y, double tone)
{
    int halves =
        clamp_int(round_int(2 * (tone + easel->keys->shade)), 0, 2 * ramp_steps(easel->ramp) - 2);
    canvas_row(easel->inks, y)[x] = ink_of(easel->ramp, halves / 2);
    canvas_row(easel->hazes, y)[x] = (uint8_t)(halves % 2);
}

void paint_sky(const Easel *easel)
{
    const Canvas *canvas = easel->canvas;
    const Feature *keys = easel->keys;
    const double *streaks = easel_noise(easel, 0, STREAK, canvas->height, 0);
    double horizon = max_real(1, easel_level(easel));
    double radius = keys->sun * canvas->height / 2;
    Point sun = {round_int(keys->position[0] * canvas->width),
                 round_int(keys->position[1] * canvas->height)};
    for (int y = 0; y < canvas->height; y++) {
        double down = min_real(1, y / horizon);
        double band = lerp(keys->zenith, easel->horizon, lerp(down, ease_in(down), SKY_CURVE));
        for (int x = 0; x < canvas->width; x++) {
            double tone = band + SKY_STREAKS * (streaks[y * canvas->width + x] - 0.5);
            if (radius > 0) {
                double off =
                    length_of(wrap_offset(x + 0.5 - sun.x, canvas->width), y + 0.5 - sun.y);
                tone += HALO_STEPS * ease_in(progress(HALO * radius, radius, off));
                if (off < radius) {
                    canvas_row(canvas, y)[x] = ink_of(RAMP_SUN, off < radius - SUN_EDGE ? 3 : 2);
                }
            }
            put_air(easel, x, y, tone);
        }
    }
}

void paint_lake(const Easel *easel)
{
    const Canvas *inks = easel->inks;
    const double *ripples = easel_noise(easel, 0, RIPPLE, inks->height, 0);
    const double *streaks = easel_noise(easel, 1, (Point){STREAK.x / 2, RIPPLE.y}, inks->height, 0);
    int shore = max_int(0, round_int(easel_level(easel)));
    for (int y = shore; y < inks->height; y++) {
        double near = (double)(y - shore) / (inks->height - shore);
        for (int x = 0; x < inks->width; x++) {
            int at = y * inks->width + x;
            int across = wrap_int(x + round_int(LAKE_SWAY * (streaks[at] - 0.5)), inks->width);
            int up = 2 * shore - y - 1;
            bool glints = streaks[at] > 1 - (y == shore ? SHORE_GLINTS : GLINTS);
            if (!glints && canvas_is_set(inks, across, up)) {
                canvas_row(inks, y)[x] = canvas_row(inks, up)[across];
                canvas_row(easel->hazes, y)[x] = canvas_row(easel->hazes, up)[across];
            } else {
                put_air(easel, x, y,
                        easel->horizon + glints - LAKE_DEPTH * near + 0.7 * (ripples[at] - 0.5));
            }
        }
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
                *air_byte += (uint8_t)min_int(1 + (row < length / 2),
                                              GLOW_LEVELS - 1 - *air_byte % GLOW_LEVELS);
            }
        }
    }
}

void paint_mist(const Easel *easel)
{
    const Canvas *mist = easel->hazes;
    const Feature *keys = easel->keys;
    const double *streaks =
        easel_noise(easel, 0, (Point){STREAK.x / 2, STREAK.y}, easel->canvas->height, 0);
    double thick = easel_level(easel);
    int thickest = max_int(1, round_int(keys->density * (MIST_LEVELS - 1)));
    int width = mist->width;
    double *depths = ARENA_ARRAY(easel->work->scratch, double, width);
    for (int x = 0; x < width; x++) {
        depths[x] = mist->height * lerp(keys->rise[0], keys->rise[1],
                                        easel_wave(easel, 0, x, mist->height * MIST_BILLOW));
    }
    for (int y = 0; y < mist->height; y++, streaks += width) {
        uint8_t *hazes = canvas_row(mist, y);
        for (int x = 0; x < width; x++) {
            double above = thick - y - easel->hollows[y * width + x];
            double level = thickest * (1 - above / depths[x]) + streaks[x];
            int more = clamp_int((int)level, 0, thickest) - hazes[x] / GLOW_LEVELS;
            hazes[x] += (uint8_t)(max_int(0, more) * GLOW_LEVELS);
        }
    }
}
