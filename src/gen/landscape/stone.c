/* Crags, and the dripstone of caves. */
#include "gen/landscape/feature.h"
#include "paint/despeckle.h"
#include "paint/rock.h"

enum {
    CLUSTER_MIN = 3, /* pixels */
    ARCH_EVERY = 3   /* crags, of which the second is an arch */
};

static const double CRAG_MIN = 22; /* pixels of height, below which it is one boulder */
static const double CRAG_ASPECT = 0.9, BOULDER_ASPECT = 1.5; /* an arch is as wide as a boulder */
static const double BURIED = 0.2;                            /* of its height, below its foot */
static const double SUMMITS[] = {0.4, 0.58}; /* their widths, as shares of the foot's */

static const double SPIKE_HALF = 0.13; /* of its height */
static const double SPIKE_ROOT = 0.3;  /* likewise, which is sunk in the ground */
static const double WAIST = 0.3;       /* a column is as thin as a spike this far from its tip */
static const double WAIST_AT[] = {0.4, 0.65};                   /* of the way down it */
static const double SLIM = 0.67, STOUT = 1.24, FLARE_END = 1.1; /* against a straight cone */
static const double WOBBLE = 0.4, WOBBLES = 3;                  /* in half widths, and how often */
static const double LEDGE = 12;         /* pixels from one swelling to the next */
static const double LEDGE_DEPTH = 0.18; /* of its width */
static const Point FLUTE = {3.3, 16};   /* a furrow, in pixels */

/* In ramp steps. */
static const double SPIKE_TONE = 1.6, SIDE_LIGHT = 2.7, FLUTE_SHADE = 1.5, LEDGE_SHADE = 0.6;

/* From 0 at a spike's tip to 1 at its foot. One that reaches the top has met another in a column.
 */
static double spike_bulk(const Spot *spot, int y)
{
    if (spot->height <= spot->foot.y) {
        return 1 + (y - spot->foot.y) / spot->height;
    }
    double waist = spot->foot.y * random_real(spot->stream, 0, 0, WAIST_AT[0], WAIST_AT[1]);
    double off = (y - waist) / max_real(1, y < waist ? waist : spot->foot.y - waist);
    return min_real(lerp(WAIST, FLARE_END, ease_in(off)), 1 + SPIKE_ROOT);
}

static void draw_spike_row(const Easel *easel, const Spot *spot, int y)
{
    double widest = spot->height * SPIKE_HALF * easel->keys->aspect + 1;
    double bulk = spike_bulk(spot, y);
    double ledge = fraction(y / LEDGE + 2 * noise_line(spot->stream, y / FLUTE.y, 0, 0));
    double half = 0.5 + widest * bulk * lerp(SLIM, STOUT, ease_in(min_real(bulk, FLARE_END))) *
                            (1 - LEDGE_DEPTH * ledge);
    double middle =
        spot->foot.x + widest * WOBBLE * noise_line(spot->stream, WOBBLES * y / spot->height, 1, 0);
    double sunk = smoothstep(0.5, 1 + SPIKE_ROOT, bulk); /* into the ground's tone */
    Rect row = span_between(middle - half, middle + half, y);
    for (int x = row.x; x < row.x + row.width; x++) {
        double across = (x + 0.5 - middle) / half;
        double flute = noise_plane(spot->stream, across * widest / FLUTE.x, y / FLUTE.y, 0, 0);
        double light =
            SIDE_LIGHT * column_light(across) + FLUTE_SHADE * (flute - 0.5) - LEDGE_SHADE * ledge;
        easel_put(easel, x, y,
                  easel_ink(easel, clamp_int(floor_int(SPIKE_TONE + light * (1 - sunk)), 1, 4)));
    }
}

void paint_spikes(const Easel *easel)
{
    Spots spots = easel_spots(easel);
    for (const Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        int top = max_int(0, ceil_int(spot->foot.y - spot->height));
        for (int y = top; y < spot->foot.y + spot->height * SPIKE_ROOT; y++) {
            draw_spike_row(easel, spot, y);
        }
    }
    despeckle(easel->canvas, DESPECKLE_KEEP_SHAPE, WRAP_X, easel->work->scratch);
}

void paint_crags(const Easel *easel)
{
    Spots spots = easel_spots(easel);
    for (const Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        bool tall = spot->height >= CRAG_MIN;
        bool arch = spot->number % ARCH_EVERY == 1;
        int height = max_int(3, round_int(spot->height * (tall ? 1 : 1 + BURIED)));
        int width =
            max_int(3, round_int(height * (tall && !arch ? CRAG_ASPECT : BOULDER_ASPECT) *
                                 easel->keys->aspect * random_real(spot->stream, 0, 0, 0.8, 1.2)));
        Rect box = {round_int(spot->foot.x) - width / 2, round_int(spot->foot.y - spot->height),
                    width, height};
        Rock rock = {spot->stream, box, easel->ramp, easel->keys->shade, WRAP_X};
        if (tall) {
            rock_draw_crag(easel->canvas, rock,
                           random_real(spot->stream, 1, 0, SUMMITS[0], SUMMITS[1]), arch);
        } else {
            rock_draw(easel->canvas, rock, easel->work->scratch);
        }
    }
    Canvas painted = easel_painted(easel);
    despeckle_clusters(&painted, CLUSTER_MIN, CLUSTER_MIN, easel->work->scratch);
}
