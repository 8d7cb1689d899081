#include "gen/sea/sunlight.h"

#include "paint/shape.h"

enum {
    FADE_STEPS = 4,   /* of the dither in which the faintest tone ends */
    ARC_CORNERS = 64, /* in a full turn */
};

static const double FADE_SHARE = 0.24; /* of the distance, over which the faintest tone fades */
static const double USUAL_WEDGES = 23, USUAL_LENGTH = 64;            /* a shorter burst has fewer */
static const double FEWEST = 0.62, SLIMMEST = 0.42, SHORTEST = 0.76; /* against the most */
static const double SLIM_FILL = 0.5, BROAD_FILL = 0.72; /* of its slice that a wedge fills */
static const double SPAN_MAX = 0.125;                   /* turns */
static const double SWAY = 0.1, PULSE = 0.2; /* of a slice and of a length, at full shimmer */

/* Ever brighter tones make a shorter, more pointed core and a smaller glow. All are shares. */
static const struct {
    double length, width, taper, glow;
} tones[OVERLAY_TONES] = {{1, 1, 0, 0.38}, {0.74, 0.9, 0.42, 0.26}, {0.48, 0.85, 0.6, 0.18}};

/* Angles are in turns, to the right of straight down. */
typedef struct {
    double middle, span, length;
    double taper; /* the share of its length that its sides lack */
    double foot;  /* how far out it starts */
} Wedge;

static void draw_wedge(const Brush *brush, Wedge wedge)
{
    Point corners[ARC_CORNERS + 3] = {0};
    int half = ceil_int(wedge.span * ARC_CORNERS / 2);
    for (int i = -half; i <= half; i++) {
        double side = (double)i / half;
        Point way = heading_of(0.25 - wedge.middle - side * wedge.span / 2);
        corners[2 + half + i] = point_scale(way, wedge.length * (1 - wedge.taper * fabs(side)));
    }
    corners[0] = point_scale(corners[2 + 2 * half], wedge.foot / wedge.length);
    corners[1] = point_scale(corners[2], wedge.foot / wedge.length);
    bool whole = wedge.span >= 1;
    polygon_draw(brush, corners + 2 * whole, 2 * half + 3 - 2 * whole);
}

/* Ever shorter copies with an ever denser dither fade the faintest tone. */
static void draw_tone(Brush brush, int tone, Wedge wedge)
{
    double length = wedge.length;
    brush.ink = (Ink)(1 + tone);
    for (int step = tone ? FADE_STEPS : 1; step <= FADE_STEPS; step++) {
        brush.mode = step < FADE_STEPS ? BRUSH_DITHER : BRUSH_PAINT;
        brush.cover = (double)step / FADE_STEPS;
        wedge.length = length / (1 + !tone * FADE_SHARE * (step - 0.5) / FADE_STEPS);
        wedge.foot = step < FADE_STEPS && wedge.span <= SPAN_MAX ? length * (1 - FADE_SHARE) : 0;
        draw_wedge(&brush, wedge);
    }
}

/* Broad, slim and middling wedges share the arc, in an order that each seed has for itself. */
void sunburst_cast(RaySpec spec, Stream stream, Point centre, double phase, const Canvas *map)
{
    double most = USUAL_WEDGES * sqrt(spec.arc / 360 * min_real(1, spec.length / USUAL_LENGTH));
    int count = OR_AUTO(spec.count, ceil_int(most * random_real(stream, 0, 4, FEWEST, 1)));
    double sizes[WEDGES_MAX];
    double total = 0;
    for (int i = 0; i < count; i++) {
        sizes[i] = fraction((i ? sizes[i - 1] : random_unit(stream, 0, 0)) +
                            random_real(stream, i, 1, 0.3, 0.7));
        total += lerp(SLIMMEST, 1, ease_in(sizes[i]));
    }
    Brush brush = {map, .x = (int)centre.x, (int)centre.y};
    double aim = OR_AUTO(spec.angle, 0) / 360;
    double arc = spec.arc / 360;
    for (int tone = 0; tone < OVERLAY_TONES; tone++) {
        double edge = aim - arc / 2;
        for (int i = 0; i < count; i++) {
            double slice = lerp(SLIMMEST, 1, ease_in(sizes[i])) * arc / total;
            Point swing = point_scale(
                heading_of(phase + i * GOLDEN + random_real(stream, i, 3, 0, 0.3)), spec.shimmer);
            double span = min_real(slice * lerp(SLIM_FILL, BROAD_FILL, sizes[i]), SPAN_MAX);
            double length = lerp(SHORTEST, 1, sqrt(sizes[i]) * random_real(stream, i, 2, 0.8, 1)) *
                            (1 - PULSE * (spec.shimmer + swing.y) / 2);
            draw_tone(brush, tone,
                      (Wedge){edge + slice * (0.5 + SWAY * swing.x), span * tones[tone].width,
                              spec.length * length * tones[tone].length, tones[tone].taper, 0});
            edge += slice;
        }
        /* A glow covers the centre, where the wedges are thinner than a pixel. */
        draw_tone(brush, tone,
                  (Wedge){aim, arc, max_real(1, spec.length * tones[tone].glow), 0, 0});
    }
}
