/* Crags, and the dripstone of caves. */
#include "gen/landscape/feature.h"
#include "paint/despeckle.h"
#include "paint/rock.h"

static const double CRAG_ASPECT = 0.75;
static const double PILE_MIN = 22; /* pixels of height, below which a crag is one boulder */

static const double SPIKE_HALF = 0.13; /* of its height */
static const double SPIKE_ROOT = 0.3;  /* likewise, which is sunk in the ground */
static const double WAIST = 0.3;       /* a column is as thin as a spike this far from its tip */
static const double LEDGE = 7;         /* pixels from one swelling to the next */
static const Point FLUTE = {2.2, 16};  /* a furrow, in pixels */

void paint_crags(const Easel *easel)
{
    Spots spots = easel_spots(easel);
    for (const Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        bool piled = spot->height >= PILE_MIN;
        int height = max_int(3, round_int(spot->height * 1.2));
        int width = max_int(3, round_int(height * CRAG_ASPECT * easel->keys->aspect *
                                         random_real(spot->stream, 0, 0, 0.8, 1.2) * (2 - piled)));
        Rock rock = {spot->stream,
                     {round_int(spot->foot.x) - width / 2, round_int(spot->foot.y - spot->height),
                      width, height},
                     easel->ramp,
                     easel->keys->shade,
                     WRAP_X};
        if (piled) {
            rock_draw_pile(easel->canvas, rock, 3 + 0.75 * sqrt(height),
                           random_real(spot->stream, 1, 0, 0.25, 0.5), easel->work->scratch);
        } else {
            rock_draw(easel->canvas, rock, easel->work->scratch);
        }
    }
}

void paint_spikes(const Easel *easel)
{
    Spots spots = easel_spots(easel);
    for (const Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        double top = spot->foot.y - spot->height;
        double widest = spot->height * SPIKE_HALF * easel->keys->aspect + 1;
        for (int y = max_int(0, ceil_int(top)); y < spot->foot.y + spot->height * SPIKE_ROOT; y++) {
            double down = (y - top) / spot->height;
            if (top < 0) { /* it has met the one above, in a column */
                double waist = spot->foot.y * random_real(spot->stream, 0, 0, 0.4, 0.65);
                down = lerp(
                    WAIST, 1.1,
                    ease_in((y - waist) / max_real(1, y < waist ? waist : spot->foot.y - waist)));
                down = min_real(down, 1 + SPIKE_ROOT);
            }
            double swell = fraction(y / LEDGE * 0.6 + 2 * noise_line(spot->stream, y / 17.0, 0, 0));
            double half = 0.5 + widest * down * lerp(0.62, 1.15, ease_in(min_real(down, 1.1))) *
                                    (1.08 - 0.2 * swell);
            double middle =
                spot->foot.x +
                widest * 0.4 * noise_line(spot->stream, 3 * (y - top) / spot->height, 1, 0);
            Rect row = span_between(middle - half, middle + half, y);
            for (int x = row.x; x < row.x + row.width; x++) {
                double across = (x + 0.5 - middle) / half;
                double flute =
                    noise_plane(spot->stream, across * widest / FLUTE.x / 1.5, y / FLUTE.y, 0, 0);
                double light =
                    2.7 * ease_hump((across + 0.65) / 1.25) + 1.5 * (flute - 0.5) - 0.6 * swell;
                double sunk = smoothstep(0.55, 1 + SPIKE_ROOT, down); /* into the ground's tone */
                easel_put(easel, x, y,
                          easel_ink(easel, clamp_int(floor_int(1.6 + light * (1 - sunk)), 1, 4)));
            }
        }
    }
    despeckle(easel->canvas, DESPECKLE_KEEP_SHAPE, WRAP_X, easel->work->scratch);
}
