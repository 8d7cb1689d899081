#include "paint/flame.h"

#include "paint/despeckle.h"

enum {
    SIDE_CORNERS = 42,
    TONGUES_MAX = 5,
    EDDIES = 2
};

enum {
    ROLL_SWAY,
    ROLL_BIRTH,
    ROLL_LANE,
    ROLL_REACH,
    ROLL_EDDY
};

/* Each coat is a smaller flame that is out of step with the last, so that no band is even. */
static const struct {
    double width, height, body; /* as shares of the whole's */
    double lift;                /* of its foot, as a share of the radius */
    double cooling;             /* the age at which its tongues have shrunk away */
    double lead;                /* turns by which they are ahead */
    double wake;                /* the size of an eddy's, as a share of the radius */
} COATS[FLAME_COATS] = {{1, 1, 1, 0, 1, 0, 0},
                        {1, 1, 0.95, 0, 0.88, 0, 0},
                        {0.9, 0.96, 0.9, 0.1, 0.8, 0, 0.24},
                        {0.69, 0.84, 0.85, 0.2, 0.8, 0.02, 0.38},
                        {0.4, 0.66, 0.78, 0.3, 0.85, 0.05, 0.48}};

static const double SWAY = 0.34, WAVES = 1.5; /* of the radius, and over the height */
static const double BODY_CALM = 0.97, BODY = 0.76,
                    BALL_BODY = 0.62;   /* the height of the part that stays */
static const double TONGUE_SPACING = 5; /* pixels of radius for each further tongue */
static const double TONGUE_RADIUS = 0.58, OUTER_LANE = 0.95;
static const double OUTER_DROOP = 0.24; /* how much shorter the outermost tongues are */
static const double GATHERING = 0.3;    /* how far the lanes have drawn together at the top */
static const double STOUTEST = 0.23;    /* a radius, as a share of the length */
static const double EDDY_REACH = 1.25, EDDY_TWIST = 0.1;  /* of the radius, and in turns */
static const double WAKE_LENGTH = 2.4, WAKE_WIDTH = 0.42; /* of its size */
static const double WIDEST = 1.45;     /* of the radius: nothing goes farther to a side */
static const double ROOMY_WIDTH = 20;  /* pixels that have room for eddies and deep notches */
static const double LEAST_PATCH = 0.2; /* pixels in a patch of one tone, for each of width */
static const double THINNEST = 0.42;   /* pixels of radius, below which a fleck has gone */

/* A flame's own places are in pixels: x up from its foot, and y across it. */

/* Cool air that rolls up one side. It twists the flame about itself. */
typedef struct {
    Point centre;
    double twist, wake; /* in turns, and as a share of a coat's */
} Eddy;

typedef struct {
    const Flame *flame;
    Eddy eddies[EDDIES];
} Draught;

/* A drop that follows the flame's sway. */
typedef struct {
    double bottom, widest, tip;
    double radius;
    double lane;
    double roundness; /* of its lower end: 1 is a half circle and 0 a point */
} Tongue;

double flame_reach(const Flame *flame)
{
    return flame->width / 2 * WIDEST;
}

Ink flame_ink(Ramp ramp, int coat)
{
    return ink_of(ramp, max_int(ramp_steps(ramp) - FLAME_COATS + coat,
                                coat * ramp_steps(ramp) / FLAME_COATS));
}

static double wildness(const Flame *flame)
{
    return flame->vigor * progress(ROOMY_WIDTH / 4, ROOMY_WIDTH, flame->width);
}

static double spine_at(const Flame *flame, double lane, double level)
{
    double up = level / flame->height;
    double start = random_unit(flame->stream, 0, ROLL_SWAY);
    double sway = SWAY * lerp(0.55, 1, wildness(flame) * (1 - flame->heart)) *
                  sin_turns(WAVES * up - flame->phase + start);
    return lane * smoothstep(-0.12, 0.3, up) * (1 - GATHERING * ease_in(up)) +
           sway * smoothstep(0.08, 0.66, up) * flame->width / 2;
}

/* Each eddy rides in a hollow of the sway. */
static Draught draught_of(const Flame *flame)
{
    Draught draught = {.flame = flame};
    for (int i = 0; i < EDDIES; i++) {
        int side = i % 2 ? 1 : -1;
        double start = random_unit(flame->stream, 0, ROLL_SWAY) + side * 0.25;
        double age =
            fraction(flame->phase - start + random_real(flame->stream, i, ROLL_EDDY, -0.2, 0));
        double strength =
            wildness(flame) * random_real(flame->stream, -1 - i, ROLL_EDDY, 0.75, 1.1);
        draught.eddies[i] = (Eddy){
            {flame->height * lerp(0.12, 0.8, age), side * flame->width / 2 * lerp(0.56, 0.34, age)},
            -side * EDDY_TWIST * strength * ease_arch(age),
            strength * smoothstep(0, 0.22, age) * progress(1, 0.75, age)};
    }
    return draught;
}

static Point place_on_canvas(const Flame *flame, Point at)
{
    at.x = clamp_real(at.x, 0, flame->height);
    at.y = clamp_real(at.y, -flame_reach(flame), flame_reach(flame)) +
           flame->lean * ease_in(at.x / flame->height);
    return point_add(flame->foot, point_turn(at, flame->heading));
}

static Point twisted(const Draught *draught, Point at)
{
    double reach = draught->flame->width / 2 * EDDY_REACH;
    for (const Eddy *eddy = draught->eddies; eddy < draught->eddies + EDDIES; eddy++) {
        Point off = point_sub(at, eddy->centre);
        double near = 1 - point_dot(off, off) / (reach * reach);
        if (near > 0) {
            /* The twist is slight, so the tangent of half of it is taken to be that half. */
            double half = eddy->twist * near * near * (TAU / 2);
            Point turn = point_scale((Point){1 - half * half, 2 * half}, 1 / (1 + half * half));
            at = point_add(eddy->centre, point_turn(off, turn));
        }
    }
    return place_on_canvas(draught->flame, at);
}

static void draw_tongue(const Brush *brush, const Draught *draught, Tongue tongue)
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
        double spine = spine_at(draught->flame, tongue.lane, level);
        corners[i] = twisted(draught, (Point){level, spine - half});
        corners[2 * SIDE_CORNERS - 1 - i] = twisted(draught, (Point){level, spine + half});
    }
    polygon_draw(brush, corners, COUNT_OF(corners));
}

/* Tongues leave from the middle and from each side in turn. */
static Tongue tongue_at(const Flame *flame, int coat, int index, int count)
{
    static const double lanes[TONGUES_MAX] = {0.1, -0.95, 0.95, -0.2, 0.7};
    Stream stream = stream_branch(flame->stream, 0);
    double birth = (index + random_real(stream, index, ROLL_BIRTH, -0.25, 0.25)) / count;
    double age =
        fraction(flame->phase + COATS[coat].lead - birth + random_unit(stream, count, ROLL_BIRTH));
    double lane = lanes[index] * random_real(stream, index, ROLL_LANE, 0.85, 1) *
                  (random_chance(stream, count, ROLL_LANE, 0.5) ? 1 : -1);
    double reach = flame->height * COATS[coat].height * (1 - OUTER_DROOP * lane * lane) *
                   random_real(stream, index, ROLL_REACH, 0.9, 1);
    double radius = flame->width / 2 * COATS[coat].width;
    double cooled = min_real(1, age / COATS[coat].cooling);
    Tongue tongue = {
        .bottom = reach * lerp(0.08, 0.99, age * lerp(age, 1, 0.05)),
        .tip = reach * lerp(0.42, 1, lerp(age, ease_out(age), 0.9)),
        .radius = radius * TONGUE_RADIUS * (1 - 0.3 * fabs(lane)) * (1 - cooled * cooled),
        .lane = lane * flame->width / 2 * lerp(COATS[coat].width, 1, 0.4) * OUTER_LANE *
                flame->vigor * smoothstep(-0.3, 0.6, age),
        .roundness = 1 - age * 0.4,
    };
    tongue.tip = lerp(tongue.tip, tongue.bottom, (cooled - age) * 2);
    tongue.widest = lerp(tongue.bottom, tongue.tip, 0.38);
    tongue.radius = min_real(tongue.radius, (tongue.tip - tongue.bottom) * STOUTEST);
    return tongue;
}

/* A cool streak trails under each eddy, and parts the hotter coats into tongues. */
static void draw_wakes(const Brush *brush, const Draught *draught, int coat)
{
    double radius = draught->flame->width / 2;
    for (const Eddy *eddy = draught->eddies; eddy < draught->eddies + EDDIES; eddy++) {
        double size = radius * eddy->wake * COATS[coat].wake;
        double level = eddy->centre.x;
        draw_tongue(brush, draught,
                    (Tongue){level - WAKE_LENGTH * size, level, level + WAKE_LENGTH * size,
                             size * WAKE_WIDTH, eddy->centre.y, 0});
    }
}

void flame_draw_coat(const Brush *brush, const Flame *flame, int coat)
{
    Ink under = coat ? flame_ink(flame->ramp, coat - 1) : INK_CLEAR;
    Brush pen = {brush->canvas, BRUSH_REPLACE, flame_ink(flame->ramp, coat), under,
                 .wrap = brush->wrap};
    Draught draught = draught_of(flame);
    double radius = flame->width / 2 * COATS[coat].width;
    double bottom =
        flame->width / 2 * lerp(COATS[coat].lift, (1 - COATS[coat].width) * 0.7, flame->heart);
    double leap = 1 - 0.05 * (1 + sin_turns(2 * flame->phase));
    double tip = flame->height * COATS[coat].height * COATS[coat].body *
                 lerp(BODY_CALM, lerp(BODY, BALL_BODY, flame->heart), wildness(flame)) * leap;
    double belly = radius * lerp(lerp(1, 0.84, wildness(flame)), 1, flame->heart);
    draw_tongue(&pen, &draught,
                (Tongue){bottom, min_real(bottom + belly, lerp(bottom, tip, 0.45)), tip, belly,
                         .roundness = 1});
    int most = clamp_int(2 + round_int(flame->width / 2 / TONGUE_SPACING), 3, TONGUES_MAX);
    for (int i = 0, count = ceil_int(most * flame->vigor); i < count; i++) {
        draw_tongue(&pen, &draught, tongue_at(flame, coat, i, count));
    }
    pen.under = pen.ink;
    pen.ink = under;
    draw_wakes(&pen, &draught, coat);
}

static Ink cooler(Ink a, Ink b)
{
    return a < b ? a : b;
}

/* Cools each pixel that is more than `leap` steps hotter than one at its side. */
static void nest_tones(const Canvas *canvas, Ink rim, int leap, Wrap wrap, Arena *scratch)
{
    Canvas before = wrap_padded(canvas, 1, wrap, scratch);
    ptrdiff_t stride = (ptrdiff_t)before.stride;
    Ink coolest = (Ink)(rim - 1);
    for (int y = 0, width = canvas->width; y < canvas->height; y++) {
        const Ink *at = canvas_row(&before, y);
        Ink *restrict row = canvas_row(canvas, y);
        ptrdiff_t below = y + 1 < canvas->height ? stride : 0; /* a wall goes on below its frame */
        for (int x = 0; x < width; x++) {
            Ink side = cooler(cooler(at[x - 1], at[x + 1]), cooler(at[x - stride], at[x + below]));
            side = side > coolest ? side : coolest;
            row[x] = cooler(at[x], (Ink)(cooler(side, (Ink)(UINT8_MAX - leap)) + leap));
        }
    }
}

void flame_tidy(const Canvas *canvas, const Flame *flame, Wrap wrap, Arena *scratch)
{
    const int leap = 2;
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
    if (flame->width > ROOMY_WIDTH) {
        despeckle_clusters(canvas, round_int(flame->width * LEAST_PATCH), 0, scratch);
    }
}
