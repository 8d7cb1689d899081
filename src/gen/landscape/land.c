/* Hills and dunes: humps that overlap, each lit on its left. */
#include "gen/landscape/feature.h"
#include "paint/despeckle.h"

/* Half the width of a hump, in its heights. */
static const double HILL_HALF = 3.4, DUNE_HALF = 3;
static const double SKIRT = 0.35; /* of its height that it goes on below its foot */

static const double PLAIN_SWELL = 0.6; /* of the lowest hump, by which the land between rises */

static const Point STROKE = {11, 1.6}; /* of the marks in which two tones meet, in pixels */
static const double HILL_TONE = 4.5, HILL_SIDE_LIGHT = 1.3, HILL_FADE = 1.7; /* ramp steps */

static const double CREST_SWING = 0.85; /* of a dune's crest to each side, in its heights */
static const double CREST_TAIL = 5; /* the power by which it sweeps off to the right at the foot */
static const double RIPPLE_GAP = 4, RIPPLE_BEND = 9; /* pixels */

static void fill_plain(const Easel *easel, int step)
{
    double swell = easel->canvas->height * easel->keys->rise[0] * PLAIN_SWELL;
    for (int x = 0; x < easel->canvas->width; x++) {
        int top = round_int(easel_level(easel) -
                            swell * easel_wave(easel, 3, x, easel->canvas->height / 5.0));
        canvas_fill(easel->canvas, (Rect){x, top, 1, easel->canvas->height - top},
                    easel_ink(easel, step));
        easel->ground[x] = min_real(easel->ground[x], top + 1);
    }
}

/* The rows of a hump's column, which also becomes ground. */
static Rect hump_column(const Easel *easel, const Spot *spot, int x, double top)
{
    int column = wrap_int(x, easel->canvas->width);
    easel->ground[column] = min_real(easel->ground[column], top + 1);
    int first = max_int(0, round_int(top));
    int end = min_int(easel->canvas->height, round_int(spot->foot.y + spot->height * SKIRT));
    return (Rect){column, first, 1, end - first};
}

void paint_hills(const Easel *easel)
{
    const Canvas *canvas = easel->canvas;
    double rough = easel->keys->rough;
    const double *strokes = easel_noise(easel, 0, STROKE, easel->canvas->height, 0);
    const double *patches = easel_noise(easel, 1, point_scale(STROKE, 4), easel->canvas->height, 0);
    Spots spots = easel_spots(easel);
    fill_plain(easel, 2);
    for (const Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        double half = spot->height * HILL_HALF * easel->keys->aspect;
        double skew = random_real(spot->stream, 0, 0, -0.25, 0.25);
        for (int x = ceil_int(spot->foot.x - half); x < spot->foot.x + half; x++) {
            double across = (x - spot->foot.x) / half;
            double hump = ease_hump(across + skew * (1 - across * across));
            double bump = easel_wave(easel, 1, x, max_real(6, spot->height * 0.7)) - 0.5 +
                          rough * (easel_wave(easel, 2, x, 5) - 0.5) / 2;
            double top = spot->foot.y - spot->height * hump * (1 + rough * bump);
            Rect rows = hump_column(easel, spot, x, top);
            for (int y = rows.y; y < rows.y + rows.height; y++) {
                int at = y * canvas->width + rows.x;
                double below = (y - top) / spot->height;
                double fade = min_real(1, (spot->foot.y + spot->height * SKIRT - y) / spot->height);
                double tone = HILL_TONE - HILL_FADE * below - HILL_SIDE_LIGHT * 2 * across +
                              (0.35 + rough) * (strokes[at] + patches[at] - 1);
                int step = floor_int(lerp(2.5, tone, min_real(1, 1.6 * fade)));
                canvas_row(canvas, y)[rows.x] =
                    easel_ink(easel, clamp_int(step + (y == rows.y && across < 0.3), 2, 4));
            }
        }
    }
    despeckle(canvas, 0, WRAP_X, easel->work->scratch);
}

void paint_dunes(const Easel *easel)
{
    const Canvas *canvas = easel->canvas;
    const double *drift = easel_noise(easel, 0, (Point){22, 12}, easel->canvas->height, 0);
    const double *patches = easel_noise(easel, 1, (Point){26, 5}, easel->canvas->height, 1);
    Spots spots = easel_spots(easel);
    fill_plain(easel, 3);
    for (const Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        double half = spot->height * DUNE_HALF * easel->keys->aspect;
        double swing = spot->height * CREST_SWING * random_real(spot->stream, 0, 0, 0.5, 1);
        double bends = random_real(spot->stream, 1, 0, 0.75, 1.05);
        for (int x = ceil_int(spot->foot.x - half); x < spot->foot.x + half; x++) {
            double off = x - spot->foot.x;
            double near = 1 - fabs(off) / half;
            /* The wind piles up a round back, and the lee side slips straight. */
            double top = spot->foot.y - spot->height * (off < 0 ? smoothstep(0, 1.2, near) / 0.926
                                                                : near * lerp(0.3, 1, near));
            Rect rows = hump_column(easel, spot, x, top);
            for (int y = rows.y; y < rows.y + rows.height; y++) {
                int at = y * canvas->width + rows.x;
                double down = 1 + (y - spot->foot.y) / spot->height;
                double crest = swing * down * sin_turns(bends * down) * easel->keys->aspect +
                               half * pow_real(down, CREST_TAIL);
                double lee = (off - crest) / spot->height;
                bool ripple =
                    fraction((y + RIPPLE_BEND * drift[at]) / RIPPLE_GAP) < 1 / RIPPLE_GAP &&
                    patches[at] > 0.45;
                double stray = 0.5 * (patches[at] - 0.5) + ripple * 0.3;
                /* The light is strongest along the crest, and the shade deepest just behind it. */
                double dull = down - lee * 0.3 * min_real(1, 2 * (1 + SKIRT - down));
                int step = lee > 0 ? 1 + (lee + stray > 0.55)
                           : dull + stray < 0.5 || (lee > -1.2 / spot->height && down < 0.85) ? 5
                           : dull + stray < 1.05                                              ? 4
                                                                                              : 3;
                canvas_row(canvas, y)[rows.x] = easel_ink(easel, step);
            }
        }
    }
    despeckle(canvas, DESPECKLE_KEEP_LINES, WRAP_X, easel->work->scratch);
}
