/* Hills and dunes: humps that overlap, each lit on its left. */
#include "gen/landscape/feature.h"
#include "paint/despeckle.h"

/* Half the width of a hump, in its heights. */
static const double HILL_HALF = 3.4, DUNE_HALF = 3;
static const double SKIRT = 0.35; /* of its height that it goes on below its foot */

static const double PLAIN_SWELL = 0.6; /* of the lowest hump, by which the land between rises */

static const Point STROKE = {11, 1.6}; /* of the marks in which two tones meet, in pixels */
static const int STROKE_ROWS = 32;     /* after which they come again */
static const double PATCH = 4;         /* strokes, in a patch of lighter grass */

/* In ramp steps. */
static const double HILL_TONE = 4.5, PLAIN_TONE = 2.5;
static const double HILL_SIDE_LIGHT = 2.6; /* from its middle to its left foot */
static const double HILL_FADE = 1.7;       /* from its top to its foot */
static const double STROKES_MIN = 0.35;    /* on the smoothest hill */

static const double SKEW = 0.25;   /* of a hill's top to one side, in half widths */
static const double MELT = 0.625;  /* of its height, over which it takes the plain's tone */
static const double RIM_END = 0.3; /* in half widths right of its middle, where its lit edge ends */
static const double JAG = 5, KNOLL_MIN = 6, KNOLL = 0.7; /* pixels, pixels and heights apart */

static const double CREST_SWING = 0.85; /* of a dune's crest to each side, in its heights */
static const double CREST_TAIL = 5; /* the power by which it sweeps off to the right at the foot */
static const double CREST_BENDS[] = {0.75, 1.05}; /* whole swings, from its top to its foot */
static const double CREST_LIT = 0.85;             /* of it has a bright edge */

static const double RIPPLE_GAP = 4, RIPPLE_BEND = 9; /* pixels */
static const double RIPPLE_SHARE = 0.55, RIPPLE_DEPTH = 0.3;
static const Point DRIFT = {22, 12}, RIPPLE_PATCH = {26, 5}; /* pixels */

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

static double hill_top(const Easel *easel, const Spot *spot, int x, double across)
{
    double rough = easel->keys->rough;
    double skew = random_real(spot->stream, 0, 0, -SKEW, SKEW);
    double bump = easel_wave(easel, 1, x, max_real(KNOLL_MIN, spot->height * KNOLL)) - 0.5 +
                  rough * (easel_wave(easel, 2, x, JAG) - 0.5) / 2;
    return spot->foot.y -
           spot->height * ease_hump(across + skew * (1 - across * across)) * (1 + rough * bump);
}

void paint_hills(const Easel *easel)
{
    const Canvas *canvas = easel->canvas;
    const float *strokes = easel_noise(easel, 0, STROKE, STROKE_ROWS, 0);
    const float *patches = easel_noise(easel, 1, point_scale(STROKE, PATCH), STROKE_ROWS, 0);
    Spots spots = easel_spots(easel);
    fill_plain(easel, floor_int(PLAIN_TONE));
    for (const Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        double half = spot->height * HILL_HALF * easel->keys->aspect;
        for (int x = ceil_int(spot->foot.x - half); x < spot->foot.x + half; x++) {
            double across = (x - spot->foot.x) / half;
            double top = hill_top(easel, spot, x, across);
            Rect rows = hump_column(easel, spot, x, top);
            for (int y = rows.y; y < rows.y + rows.height; y++) {
                int at = y % STROKE_ROWS * canvas->width + rows.x;
                double tone =
                    HILL_TONE - HILL_FADE * (y - top) / spot->height - HILL_SIDE_LIGHT * across +
                    (STROKES_MIN + easel->keys->rough) * (double)(strokes[at] + patches[at] - 1);
                double up = SKIRT + (spot->foot.y - y) / spot->height;
                int step = floor_int(lerp(PLAIN_TONE, tone, min_real(1, up / MELT)));
                canvas_row(canvas, y)[rows.x] =
                    easel_ink(easel, clamp_int(step + (y == rows.y && across < RIM_END), 2, 4));
            }
        }
    }
    Canvas painted = easel_painted(easel);
    despeckle(&painted, 0, WRAP_X, easel->work->scratch);
}

/* The wind piles up a round back on the left, and the lee side slips. From 0 to 1. */
static double dune_profile(double across)
{
    const double back = 1.2, lee_foot = 0.3;
    double near = 1 - fabs(across);
    return across < 0 ? smoothstep(0, back, near) / smoothstep(0, back, 1)
                      : near * lerp(lee_foot, 1, near);
}

/* The light is strongest along the crest, and the shade deepest just behind it. All three are in
 * the dune's heights: how far down it is, how far right of the crest, and a stray to add. */
static int dune_step(double down, double lee, double stray)
{
    const double deep_shade = 0.55, glare = 0.5, light = 1.05, dimming = 0.3;
    if (lee > 0) {
        return 1 + (lee + stray > deep_shade);
    }
    double dull = stray + down - lee * dimming * min_real(1, 2 * (1 + SKIRT - down));
    return 3 + (dull < light) + (dull < glare);
}

void paint_dunes(const Easel *easel)
{
    const Canvas *canvas = easel->canvas;
    const float *drift = easel_noise(easel, 0, DRIFT, canvas->height, 0);
    const float *patches = easel_noise(easel, 1, RIPPLE_PATCH, canvas->height, 1);
    Spots spots = easel_spots(easel);
    fill_plain(easel, 3);
    for (const Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        double wide = spot->height * easel->keys->aspect;
        double half = wide * DUNE_HALF;
        double swing = wide * CREST_SWING * random_real(spot->stream, 0, 0, 0.5, 1);
        double bends = random_real(spot->stream, 1, 0, CREST_BENDS[0], CREST_BENDS[1]);
        for (int x = ceil_int(spot->foot.x - half); x < spot->foot.x + half; x++) {
            double off = x - spot->foot.x;
            Rect rows =
                hump_column(easel, spot, x, spot->foot.y - spot->height * dune_profile(off / half));
            for (int y = rows.y; y < rows.y + rows.height; y++) {
                int at = y * canvas->width + rows.x;
                double down = 1 + (y - spot->foot.y) / spot->height;
                double lee = off - swing * down * sin_turns(bends * down) -
                             half * pow_real(down, CREST_TAIL);
                bool ripple =
                    (double)patches[at] > 1 - RIPPLE_SHARE &&
                    fraction((y + RIPPLE_BEND * (double)drift[at]) / RIPPLE_GAP) < 1 / RIPPLE_GAP;
                bool crest = lee <= 0 && lee > -1 && down < CREST_LIT;
                double stray = ((double)patches[at] - 0.5) / 2 + ripple * RIPPLE_DEPTH;
                canvas_row(canvas, y)[rows.x] =
                    easel_ink(easel, crest ? 5 : dune_step(down, lee / spot->height, stray));
            }
        }
    }
    despeckle(canvas, DESPECKLE_KEEP_LINES, WRAP_X, easel->work->scratch);
}
