/* Where the water lands. Places are measured from the left end of that line. */
#include "gen/sea/waterfall.h"
#include "paint/flight.h"
#include "paint/puff.h"
#include "paint/scatter.h"

/* Branches of the fall's stream, past those of its flow. */
enum {
    BRANCH_BILLOWS = -16,
    BRANCH_SKIRT,
    BRANCH_POOL,
    BRANCH_SPRAY,
    BRANCH_JETS,
};

enum {
    RIPPLES = 3,     /* that spread at one time */
    BEAT_FRAMES = 8, /* in which a billow boils up and sinks, or a drop flies */
    ROOM_MAX = 22,   /* rows above the pool */
    LOBE_MIN = 5,    /* rows of the largest lobe; smaller ones would be bricks */
    JET_GAP = 7,     /* pixels */
    THROW = 12,      /* pixels that jets and drops go to the side, at most */
};

static const double RIPPLE_GAP = 40, DASH_LENGTH = 22; /* pixels between rings, and round one */
static const double POOL_SQUASH = 0.5;          /* the most height for each pixel of its width */
static const double FRESH = 0.35, FADED = 0.7;  /* shares of the life of a ripple or a drop */
static const double POOL_BANDS[] = {0.55, 0.8}; /* of the ripples' way, from the palest */
static const double JET_RADIUS = 4, JET_CORE = 0.85; /* pixels, and the share that is white */

static const double SMALL_LOBE = 0.55, YOUNG_LOBE = 0.4; /* against the largest, full grown */

/* A row of lobes. Lengths are shares of the largest. */
typedef struct {
    int branch;
    double size; /* of the largest, as a share of the room above the pool */
    double gap, stretch;
    double overhang; /* past the sides of the fall */
    double rise;     /* below 0, they slide toward the viewer */
    int steps[3];    /* of the foam ramp: shade, body and light */
} Froth;

static const Froth SKIRT = {BRANCH_SKIRT, 0.24, 0.8, 1.7, 1, -0.45, {0, 2, 2}};
static const Froth BILLOWS = {BRANCH_BILLOWS, 0.6, 0.45, 1.15, 0.1, 0.5, {0, 1, 2}};

/* The foot, as the drawing needs it. */
typedef struct {
    const Waterfall *fall;
    Brush brush;
    double above, below, aside; /* pixels of room */
    double phase;
    double beat; /* the phase of what happens several times in a loop */
} Foot;

static Brush brush_with(const Foot *foot, BrushMode mode, Ramp ramp, int step)
{
    Brush brush = foot->brush;
    brush.mode = mode;
    brush.ink = ink_of(ramp, step);
    return brush;
}

/* Rings spread over a pool of pale water, and break up. A fall that tiles has a row of them. */
static void draw_pool(const Foot *foot)
{
    const Waterfall *fall = foot->fall;
    Stream stream = stream_branch(fall->stream, BRANCH_POOL);
    int count = fall->wrap ? wave_cycles(fall->width, RIPPLE_GAP) : 1;
    double half = fall->breadth / 2.0 / count;
    Point from = {fall->wrap ? half / 3 : half, 0};
    Point to = {fall->wrap ? half * 4 / 3 : half + fall->margin, foot->below};
    to.y = fall->wrap ? to.y : min_real(to.y, to.x * POOL_SQUASH);
    for (int i = 0; i < count * RIPPLES; i++) {
        int ring = i / count;
        double age = fraction(foot->phase + (double)ring / RIPPLES + i % count * GOLDEN);
        Point radius = point_lerp(from, to, lerp(FRESH, 1, (age + ease_out(age)) / 2));
        Rect box = {(int)((2 * (i % count) + 1) * half) - (int)radius.x, -(int)radius.y,
                    2 * (int)radius.x + fall->breadth % 2, 2 * (int)radius.y};
        Dashes dashes = {max_int(3, round_int(4 * to.x / DASH_LENGTH)), .share = 1 - ease_in(age)};
        dashes.start = random_unit(stream, i, 0) - dashes.share / 2 / dashes.count;
        Brush brush = age < FRESH
                          ? brush_with(foot, BRUSH_BEHIND, RAMP_FOAM, 1)
                          : brush_with(foot, BRUSH_BEHIND, RAMP_WATER, STEP_SUNLIT - (age > FADED));
        oval_draw_ring(&brush, box, dashes);
    }
    for (int band = 0; band < COUNT_OF(POOL_BANDS); band++) {
        Brush brush = brush_with(foot, BRUSH_BEHIND, RAMP_WATER, STEP_SUNLIT - 1 - band);
        for (int i = 0; i < count; i++) {
            ellipse_draw(
                &brush, (Ellipse){{(2 * i + 1) * half, 0}, point_lerp(from, to, POOL_BANDS[band])});
        }
        brush_box(&brush, (Rect){0, 0, fall->wrap && band ? fall->width : 0, (int)foot->below});
    }
}

/* From the side, clots of air are driven down and shrink, and bubbles float back beside them. */
static void draw_plume(const Foot *foot)
{
    const Waterfall *fall = foot->fall;
    Stream stream = stream_branch(fall->stream, BRANCH_POOL);
    int count = 2 + fall->breadth / 4;
    for (int i = 0; i < 2 * count; i++) {
        int pale = i / count;
        double age = fraction(foot->beat + scatter_share(stream, 0, i));
        double along = (i % count + 0.5) / count;
        double radius = foot->below / (3 + 2 * pale) * lerp(1, 0.25, age);
        double depth = foot->below * (1 + ease_arch(along)) / 2 * lerp(0.2, pale ? 0.6 : 0.85, age);
        Brush brush = brush_with(foot, BRUSH_PAINT, RAMP_WATER, STEP_SUNLIT - 1 + pale);
        ellipse_draw(&brush, (Ellipse){{along * fall->breadth, depth}, {radius, radius}});
        brush.ink = ink_of(RAMP_FOAM, pale);
        brush_dot(
            &brush,
            (int)(along * fall->breadth + (2 * along - 1) * age * min_int(fall->margin, THROW)),
            (int)((foot->below - 2) * (1 - ease_in(age))));
    }
}

/* Jets shoot up behind the billows, and lean outward at the sides. */
static void draw_jets(const Foot *foot)
{
    const Waterfall *fall = foot->fall;
    Stream stream = stream_branch(fall->stream, BRANCH_JETS);
    int count = 2 + fall->breadth / JET_GAP;
    for (int core = 0; core < 2; core++) {
        Brush brush = brush_with(foot, BRUSH_PAINT, RAMP_FOAM, 2 * core);
        for (int i = 0; i < count; i++) {
            double age = fraction(foot->beat + scatter_share(stream, 0, i));
            double along = (double)i / (fall->wrap ? count : count - 1);
            double out = fall->wrap ? random_real(stream, i, 0, -0.4, 0.4)
                                    : (2 * along - 1) * fabs(2 * along - 1);
            double size = sqrt(ease_arch(sqrt(age))) * random_real(stream, i, 1, 0.75, 1) *
                          (core ? JET_CORE : 1);
            Point root = {along * fall->breadth, -1};
            Point tip = {root.x + out * foot->aside * lerp(0.6, 1, age) * size,
                         -(foot->above - 1) * size * (1 - fabs(out) / 4)};
            double radius = min_real(JET_RADIUS, fall->wrap ? JET_RADIUS : fall->margin) * size;
            taper_draw(&brush, (Taper){{root, {root.x, tip.y * 0.6}, tip}, radius, 0});
        }
    }
}

/* Each lobe boils up, rolls outward and sinks. */
static void draw_froth(const Foot *foot, const Froth *froth)
{
    const Waterfall *fall = foot->fall;
    Stream stream = stream_branch(fall->stream, froth->branch);
    LobeInks inks = {ink_of(RAMP_FOAM, froth->steps[0]), ink_of(RAMP_FOAM, froth->steps[1]),
                     ink_of(RAMP_FOAM, froth->steps[2])};
    double largest =
        max_real(LOBE_MIN, froth->size * min_real(foot->above, 8 + fall->breadth / 2.0));
    double overhang = fall->wrap ? 0
                                 : min_real(fall->margin - largest * froth->stretch * 0.9,
                                            largest * froth->overhang);
    double span = max_real(1, fall->breadth + 2 * overhang);
    int count = max_int(3, round_int(span / (largest * froth->gap)));
    double rise = fall->view == VIEW_SIDE ? max_real(0, froth->rise) : froth->rise;
    for (int n = 0; n < COAT_COUNT * count; n++) {
        int i = n % count;
        double age = fraction(foot->beat + scatter_share(stream, 0, i));
        double along = (i + random_real(stream, i, 1, 0.2, 0.8)) / count;
        double out = fall->wrap ? 0 : 2 * along - 1;
        double size = largest * lerp(SMALL_LOBE, 1, scatter_share(stream, 1, i)) *
                      (1 - ease_in(ease_in(out)) / 4) *
                      lerp(YOUNG_LOBE, 1, ease_arch((sqrt(age) + age) / 2));
        Point at = {(fall->breadth - span) / 2 + along * span + out * age * largest / 2,
                    -largest * rise * (ease_arch(lerp(0.15, FADED, age)) - out * out / 2)};
        int rows = max_int(2, round_int(size));
        int columns = ceil_int(rows * froth->stretch);
        Lobe lobe = {
            .box = {round_int(at.x - columns / 2.0), round_int(at.y - rows / 2.0), columns, rows}};
        lobe_draw(&foot->brush, lobe, inks, (Coat)(n / count));
    }
}

/* Most drops fly at the sides. One in three starts as a clot. */
static void draw_spray(const Foot *foot)
{
    const Waterfall *fall = foot->fall;
    Stream stream = stream_branch(fall->stream, BRANCH_SPRAY);
    int count = ceil_int(fall->spray * (THROW + fall->breadth));
    for (int i = 0; i < count; i++) {
        double age = fraction(foot->beat + scatter_share(stream, 0, i));
        double along = (i + 0.5) / count;
        double out = fall->wrap ? random_real(stream, i, 0, -1, 1) : 2 * along - 1;
        Point from = {(fall->wrap ? along : smoothstep(0, 1, along)) * (fall->breadth - 2), 0};
        Point at =
            flight_after(flight_lob(from, out * foot->aside * random_real(stream, i, 1, 0.6, 1),
                                    (foot->above - 2) * random_real(stream, i, 2, 0.6, 1)),
                         age)
                .at;
        int size = 1 + (i % 3 == 0 && age < FRESH);
        Brush brush = brush_with(foot, BRUSH_PAINT, RAMP_FOAM, 1 + (age < FADED));
        brush_box(&brush, (Rect){round_int(at.x), round_int(at.y) - size + 1, size, size});
    }
}

void waterfall_draw_foot(const Waterfall *fall, double phase, const Canvas *canvas)
{
    /* It keeps to its own rows, so that the shaft above still tiles. */
    Canvas own =
        canvas_window(canvas, (Rect){0, fall->height - fall->foot, fall->width, fall->foot});
    int below = fall->height - fall->plunge;
    Foot foot = {fall,
                 {&own, .x = fall->margin, fall->foot - below, fall->wrap},
                 min_int(fall->foot - below, ROOM_MAX),
                 below,
                 fall->wrap ? THROW : clamp_int(fall->margin - 1, 0, THROW),
                 phase,
                 phase * wave_cycles(fall->frames, BEAT_FRAMES)};
    (fall->view == VIEW_FRONT ? draw_pool : draw_plume)(&foot);
    draw_jets(&foot);
    draw_spray(&foot);
    draw_froth(&foot, fall->view == VIEW_FRONT ? &SKIRT : &BILLOWS);
    draw_froth(&foot, fall->view == VIEW_FRONT ? &BILLOWS : &SKIRT);
}
