/* The parts that are made of air: the sky, its mirror in a lake, rays and mist. Their bands meet
 * in level streaks, which tile at any width and do not shimmer as they scroll. */
#include "gen/landscape/feature.h"
#include "paint/despeckle.h"

static const Point STREAK = {46, 2.2}; /* in pixels */
static const Point RIPPLE = {13, 1.1};
static const double SKY_CURVE = 0.25;  /* by which the bands narrow toward the horizon */
static const double SKY_STREAKS = 0.5; /* ramp steps */
static const double HALO = 2.6;        /* in radii of the sun */
static const double HALO_STEPS = 1.7;
static const double RAY_SLANT = 0.5;   /* pixels across for each one down */
static const double RAY_WIDTH = 0.09;  /* of its length */
static const double MIST_BILLOW = 0.5; /* of its depth */

void paint_sky(const Easel *easel)
{
    const Canvas *canvas = easel->canvas;
    const Feature *keys = easel->keys;
    const double *streaks = easel_noise(easel, 0, STREAK, easel->canvas->height, 1);
    double horizon = max_real(1, easel_level(easel));
    double radius = keys->sun * canvas->height / 2;
    Point sun = {round_int(keys->position[0] * canvas->width),
                 round_int(keys->position[1] * canvas->height)};
    double last = ceil(easel->horizon);
    for (int y = 0; y < canvas->height; y++) {
        double down = min_real(1, y / horizon);
        double band = 0.6 + last * lerp(down, ease_in(down), SKY_CURVE);
        for (int x = 0; x < canvas->width; x++) {
            double tone = band + SKY_STREAKS * 2 * (streaks[y * canvas->width + x] - 0.5);
            if (radius > 0) {
                double off =
                    length_of(wrap_offset(x + 0.5 - sun.x, canvas->width), y + 0.5 - sun.y);
                if (off < radius) {
                    canvas_row(canvas, y)[x] = ink_of(RAMP_SUN, off < radius - 1.5 ? 2 : 1);
                    continue;
                }
                tone += HALO_STEPS * ease_in(progress(HALO * radius, radius, off));
            }
            canvas_row(canvas, y)[x] = easel_ink(easel, floor_int(min_real(tone, last)));
        }
    }
    despeckle(canvas, 0, WRAP_X, easel->work->scratch);
}

void paint_lake(const Easel *easel)
{
    const Canvas *canvas = easel->canvas;
    const double *ripples = easel_noise(easel, 0, RIPPLE, easel->canvas->height, 0);
    const double *streaks = easel_noise(easel, 1, STREAK, easel->canvas->height, 0);
    int shore = round_int(easel_level(easel));
    for (int y = max_int(0, shore); y < canvas->height; y++) {
        double near = (double)(y - shore) / (canvas->height - shore);
        for (int x = 0; x < canvas->width; x++) {
            int at = y * canvas->width + x;
            double mirrored = 0.1 + 0.3 * easel_wave(easel, 0, x, canvas->height / 4.0);
            double stirred = near + 0.25 * (ripples[at] - 0.5);
            double tone = stirred < mirrored
                              ? 1.5 + (streaks[at] > 0.75) * 2
                              : easel->horizon + 0.8 - 2.6 * near + ripples[at] + streaks[at] - 1;
            canvas_row(canvas, y)[x] = easel_ink(
                easel, floor_int(y == shore && streaks[at] > 0.3 ? easel->horizon : tone));
        }
    }
    despeckle(canvas, 0, WRAP_X, easel->work->scratch);
}

/* Each is a sheaf of strands that end one by one. */
void paint_rays(const Easel *easel)
{
    Spots spots = easel_spots(easel);
    Ink ink = easel_ink(easel, ceil_int(easel->horizon));
    int top = round_int(easel->canvas->height * (1 - OR_AUTO(easel->keys->level, 1)));
    for (const Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        int width = ceil_int(spot->height * RAY_WIDTH * easel->keys->aspect);
        for (int i = 0; i < width; i++) {
            double length = spot->height * sqrt(ease_arch((i + 0.5) / width)) *
                            lerp(0.35, 1.1, noise_line(spot->stream, i / 2.5, 0, 0));
            for (int row = 0; row < length; row++) {
                if (row < length * 0.75 || (i & 1 && row & 1)) {
                    easel_put(easel, round_int(spot->foot.x) + i + floor_int(row * RAY_SLANT),
                              top + row, ink);
                }
            }
        }
    }
}

void paint_mist(const Easel *easel)
{
    const Canvas *mist = easel->mist;
    const Feature *keys = easel->keys;
    const double *streaks =
        easel_noise(easel, 0, point_scale(STREAK, 0.7), easel->canvas->height, 0);
    double thick = easel_level(easel);
    int thickest = max_int(1, round_int(keys->density * (MIST_LEVELS - 1)));
    for (int x = 0; x < mist->width; x++) {
        double depth = mist->height * lerp(keys->rise[0], keys->rise[1],
                                           easel_wave(easel, 0, x, mist->height * MIST_BILLOW));
        for (int y = 0; y < mist->height; y++) {
            double level = thickest * (1 - (thick - y) / depth) + streaks[y * mist->width + x];
            uint8_t *pixel = &canvas_row(mist, y)[x];
            *pixel = (uint8_t)max_int(*pixel, clamp_int(floor_int(level), 0, thickest));
        }
    }
}
