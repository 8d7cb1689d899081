#include "paint/flame.h"

#include "paint/despeckle.h"

enum {
    SIDE_CORNERS = 28,
    TONGUES_MAX = 6,
    SWIRLED_COAT = 2
};

enum {
    ROLL_SWAY,
    ROLL_BIRTH,
    ROLL_LANE,
    ROLL_REACH,
    ROLL_CURL
};

/* Each coat is the same flame, drawn in from its edge or smaller. So a fleck has a rim, and is all
 * rim once it has shrunk. */
static const struct {
    double width, height, body; /* as shares of the whole's */
    double inset;               /* in rims */
    double lead;                /* turns by which it is ahead */
} COATS[FLAME_COATS] = {{1, 1, 1, 0, 0},
                        {1, 1, 1, 1, 0},
                        {1, 1, 0.95, 2.1, 0},
                        {0.64, 0.66, 0.86, 0, 0.03},
                        {0.38, 0.42, 0.9, 0, 0.06}};

static const double RIM = 0.095;                        /* of the radius */
static const double RIM_LEAST = 0.6, RIMMED_WIDTH = 10; /* pixels */
static const double SWAY = 0.24, CURL = 0.1;       /* of the radius: the flame's, and a tongue's */
static const double WAVES = 1.4, CURLS = 2.4;      /* of each, over its height */
static const double BODY_CALM = 0.97, BODY = 0.68; /* the height of the part that stays */
static const double TONGUE_SPACING = 4.5;          /* pixels of radius for each further tongue */
static const double TONGUE_RADIUS = 0.6, OUTER_LANE = 0.9;
static const double OUTER_DROOP = 0.26; /* how much shorter the outermost tongues are */
static const double GATHERING = 0.3;    /* how far the lanes have drawn together at the top */
static const double STOUTEST = 0.27;    /* a radius, as a share of the length */
static const double SWIRLS_FROM = 11;   /* pixels of radius */
static const double SWIRL_RADIUS = 0.045, SWIRL_LANE = 0.33; /* of the width */
static const double ROOMY_WIDTH = 18;  /* pixels that have room for every tone at an edge */
static const double LEAST_PATCH = 0.2; /* pixels in a patch of one tone, for each of width */
static const double THINNEST = 0.42;   /* pixels of radius, below which a fleck has gone */

/* A drop that follows the flame's sway. In pixels, across the flame and up from its foot. */
typedef struct {
    double bottom, widest, tip;
    double radius;
    double lane;
    double roundness; /* of its lower end: 1 is a half circle and 0 a point */
    double curl, curl_phase;
} Tongue;

double flame_reach(const Flame *flame)
{
    return flame->width / 2 * (1 + SWAY);
}

Ink flame_ink(Ramp ramp, int coat)
{
    return ink_of(ramp, max_int(ramp_steps(ramp) - FLAME_COATS + coat,
                                coat * ramp_steps(ramp) / FLAME_COATS));
}

static double spine_at(const Flame *flame, const Tongue *tongue, double level)
{
    double up = level / flame->height;
    double loose = smoothstep(0.15, 0.75, up);
    double start = random_unit(flame->stream, 0, ROLL_SWAY);
    double sway = SWAY * lerp(0.7, 1, flame->vigor) * sin_turns(WAVES * up - flame->phase + start);
    double curl = tongue->curl * sin_turns(CURLS * up - flame->phase + tongue->curl_phase);
    return tongue->lane * smoothstep(-0.12, 0.26, up) * (1 - GATHERING * ease_in(up)) +
           (sway + curl) * loose * flame->width / 2 + flame->lean * ease_in(up);
}

static void draw_tongue(const Brush *brush, const Flame *flame, Tongue tongue)
{
    if (tongue.radius < THINNEST || tongue.tip <= tongue.widest) {
        return;
    }
    const int lower = SIDE_CORNERS / 3;
    Point corners[2 * SIDE_CORNERS];
    for (int i = 0; i < SIDE_CORNERS; i++) {
        double t = i < lower ? ease_in((double)i / lower) : progress(lower, SIDE_CORNERS - 1, i);
        double level =
            i < lower ? lerp(tongue.bottom, tongue.widest, t) : lerp(tongue.widest, tongue.tip, t);
        double half = i < lower ? lerp(ease_out(t), half_chord(1, 1 - t), tongue.roundness)
                                : lerp(1 - t * t, ease_hump(t), 0.3);
        half = max_real(half * tongue.radius, i < lower ? 0 : THINNEST);
        double spine = spine_at(flame, &tongue, level);
        corners[i] =
            point_add(flame->foot, point_turn((Point){level, spine - half}, flame->heading));
        corners[2 * SIDE_CORNERS - 1 - i] =
            point_add(flame->foot, point_turn((Point){level, spine + half}, flame->heading));
    }
    polygon_draw(brush, corners, COUNT_OF(corners));
}

/* Tongues leave from each side in turn, and every third from the middle. */
static Tongue tongue_at(const Flame *flame, Stream stream, int index, int count)
{
    static const double lanes[TONGUES_MAX] = {0.1, -0.95, 0.95, -0.15, -1, 1};
    double birth = (index + random_real(stream, index, ROLL_BIRTH, -0.25, 0.25)) / count;
    double age = fraction(flame->phase - birth + random_unit(stream, count, ROLL_BIRTH));
    double lane = lanes[index] * random_real(stream, index, ROLL_LANE, 0.85, 1) *
                  (random_chance(stream, count, ROLL_LANE, 0.5) ? 1 : -1);
    double reach = flame->height * (1 - OUTER_DROOP * lane * lane) *
                   random_real(stream, index, ROLL_REACH, 0.9, 1);
    double radius = flame->width / 2;
    Tongue tongue = {
        .bottom = reach * lerp(0.05, 0.99, age * lerp(age, 1, 0.25)),
        .tip = reach * lerp(0.4, 1, lerp(age, ease_out(age), 0.9)),
        .radius = radius * TONGUE_RADIUS * (1 - 0.36 * fabs(lane)) * (1 - age * lerp(1, age, 0.55)),
        .lane = lane * radius * OUTER_LANE * flame->vigor * smoothstep(-0.4, 0.6, age),
        .roundness = 1 - age * 0.4,
        .curl = CURL * flame->vigor,
        .curl_phase = (lane > 0) * 0.5 + random_real(stream, index, ROLL_CURL, 0, 0.3),
    };
    tongue.widest = lerp(tongue.bottom, tongue.tip, 0.38);
    tongue.radius = min_real(tongue.radius, (tongue.tip - tongue.bottom) * STOUTEST);
    return tongue;
}

static Tongue inset_tongue(Tongue tongue, double inset)
{
    tongue.radius -= inset;
    tongue.bottom = min_real(tongue.bottom + inset, tongue.widest);
    tongue.tip -= inset * 2.6;
    return tongue;
}

/* Slivers of a cooler tone that climb round each side of a large flame. */
static void draw_swirls(const Brush *brush, const Flame *flame, Stream stream)
{
    for (int side = -1; side <= 1; side += 2) {
        double age = fraction(flame->phase + side * 0.25 + random_unit(stream, 0, ROLL_BIRTH));
        Tongue swirl = {.bottom = flame->height * lerp(0.03, 0.6, age),
                        .tip = flame->height * lerp(0.2, 1, age),
                        .radius = flame->width * SWIRL_RADIUS * sqrt(ease_arch(age)),
                        .lane = side * flame->width * SWIRL_LANE};
        swirl.widest = lerp(swirl.bottom, swirl.tip, 0.55);
        draw_tongue(brush, flame, swirl);
    }
}

void flame_draw_coat(const Brush *brush, const Flame *flame, int coat)
{
    Brush pen = *brush;
    pen.mode = coat ? BRUSH_REPLACE : BRUSH_PAINT;
    pen.under = flame_ink(flame->ramp, coat - 1);
    pen.ink = flame_ink(flame->ramp, coat);
    Flame own = *flame;
    own.width *= COATS[coat].width;
    own.height *= COATS[coat].height;
    own.phase += COATS[coat].lead;
    own.lean *= ease_in(COATS[coat].height);
    double lift = (flame->width - own.width) / 2 * lerp(0.68, 1, flame->heart);
    own.foot = point_add(own.foot, point_scale(own.heading, min_real(lift, own.height / 2)));
    double radius = own.width / 2;
    /* A tiny flame has no room for its darkest tone. */
    double rims = max_real(0, COATS[coat].inset - (flame->width < RIMMED_WIDTH));
    double inset = rims * max_real(RIM * radius, RIM_LEAST);
    double leap = 1 - 0.05 * (1 + sin_turns(2 * flame->phase));
    double tip = COATS[coat].body * own.height *
                 lerp(BODY_CALM, BODY, flame->vigor * progress(0, ROOMY_WIDTH, flame->width)) *
                 leap;
    Tongue body = {0, min_real(radius, tip * 0.45), tip, radius * lerp(1, 0.92, flame->vigor),
                   .roundness = 1};
    draw_tongue(&pen, &own, inset_tongue(body, inset));

    Stream stream = stream_branch(flame->stream, 0);
    int most = clamp_int(2 + round_int(flame->width / 2 / TONGUE_SPACING), 3, TONGUES_MAX);
    for (int i = 0, count = ceil_int(most * flame->vigor); i < count; i++) {
        draw_tongue(&pen, &own, inset_tongue(tongue_at(&own, stream, i, count), inset));
    }
    if (coat == SWIRLED_COAT && radius * flame->vigor > SWIRLS_FROM) {
        pen = (Brush){brush->canvas, BRUSH_REPLACE, flame_ink(flame->ramp, coat - 1), pen.ink,
                      .wrap = brush->wrap};
        draw_swirls(&pen, &own, stream_branch(stream, coat));
    }
}

/* Cools each pixel that is more than `leap` steps hotter than one at its side. */
static void nest_tones(const Canvas *canvas, Ink rim, int leap, Wrap wrap, Arena *scratch)
{
    Canvas before = wrap_padded(canvas, 1, wrap, scratch);
    ptrdiff_t stride = (ptrdiff_t)before.stride;
    for (int y = 0; y < canvas->height; y++) {
        const Ink *at = canvas_row(&before, y);
        Ink *row = canvas_row(canvas, y);
        ptrdiff_t below = y + 1 < canvas->height ? stride : 0; /* a wall goes on below its frame */
        for (int x = 0; x < canvas->width; x++, at++) {
            int coolest = min_int(min_int(at[-1], at[1]), min_int(at[-stride], at[below]));
            row[x] = (Ink)min_int(*at, max_int(coolest, rim - 1) + leap);
        }
    }
}

void flame_tidy(const Canvas *canvas, const Flame *flame, Wrap wrap, Arena *scratch)
{
    int leap = flame->width < ROOMY_WIDTH ? 2 : 1;
    despeckle(canvas, DESPECKLE_KEEP_LINES, wrap, scratch);
    for (int pass = 0; pass < 2; pass++) {
        nest_tones(canvas, flame_ink(flame->ramp, 0), leap, wrap, scratch);
    }
    despeckle(canvas, DESPECKLE_KEEP_LINES | DESPECKLE_KEEP_SHAPE, wrap, scratch);
}

void flame_draw(const Canvas *canvas, const Flame *flame, Arena *scratch)
{
    for (int coat = 0; coat < FLAME_COATS; coat++) {
        flame_draw_coat(&(Brush){.canvas = canvas}, flame, coat);
    }
    flame_tidy(canvas, flame, WRAP_NONE, scratch);
    if (flame->width > 2 * SWIRLS_FROM) {
        despeckle_clusters(canvas, round_int(flame->width * LEAST_PATCH), 0, scratch);
    }
}
