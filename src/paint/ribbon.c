#include "paint/ribbon.h"

#include "paint/noise.h"

static const double ROUND_EDGES[] = {0.02, 0.37, 0.55, 0.86}; /* the light that lifts it a step */

/* In pixels. */
static const double KNOT_GAP = 6;
static const double GRAINED_RADIUS = 1.4; /* of the thinnest stem with bark */
static const Point GRAIN = {1.4, 6};      /* across and along */
static const double RIBBED_RADIUS = 2.4;  /* of the narrowest leaf with a midrib */
static const double RING_GAP = 4;
static const double TOOTH_MIN = 4.2;

static const double HAIR_RADIUS = 0.72; /* below which a ribbon is a plain line */
static const double RIM_EASE = 0.2;     /* added to a radius, so that its rim is not all dark */

static const double GROOVES[] = {0.2, 0.7}; /* the share of each line of bark in turn */
static const double GLEAM_REACH = 0.13;  /* from the middle of a leaf's lit half, in its lengths */
static const double TOOTH_LONGEST = 1.8; /* in radii */
static const double GRAIN_TWIST = 0.12;
static const double TOOTH_SLANT = 0.8; /* toward the tip, for each pixel from the midrib */
static const double ROLL[] = {-0.7,
                              1.1}; /* of a half's width that a full curl takes, at each end */
static const double TURNED_TIP = 0.3, TURN_SLANT = 0.16; /* of a leaf's length, likewise */
static const double CAP_SAG = 0.22;                      /* of its rim in front, in radii */

/* A pixel, as its ribbon sees it. */
typedef struct {
    double along, across; /* in pixels, from the root and from the middle */
    double share;         /* of the whole length */
    double radius, widest;
    Point off;      /* from the nearest point of the middle line */
    double sunward; /* 1 if `across` grows toward the light, else -1 */
} RibbonPixel;

void ribbon_follow(Ribbon *ribbon, Bezier curve, double thick, double thin, double gnarl)
{
    double gap = max_real(KNOT_GAP, thick * 1.5);
    ribbon->count = clamp_int(1 + round_int(bezier_reach(curve) / gap), 3, KNOTS_MAX);
    Point way = point_sub(curve.to, curve.from);
    Point side = point_scale((Point){-way.y, way.x}, 1 / max_real(1, length_of(way.x, way.y)));
    for (int i = 0; i < ribbon->count; i++) {
        double t = (double)i / (ribbon->count - 1);
        double stray =
            gnarl * min_real(1, 2 * ease_arch(t)) * random_real(ribbon->stream, i, -1, -1, 1);
        ribbon->knots[i] =
            (Knot){point_add(bezier_at(curve, t), point_scale(side, stray)), lerp(thick, thin, t)};
    }
}

/* `off` is from the middle, in radii. */
static int round_steps(Point off, double more_light)
{
    Vec3 normal = {off.x, -off.y, sqrt(max_real(0, 1 - point_dot(off, off)))};
    double lit = light_facing(normal) + more_light;
    return (lit > ROUND_EDGES[0]) + (lit > ROUND_EDGES[1]) + (lit > ROUND_EDGES[2]) +
           (lit > ROUND_EDGES[3]) - 2;
}

static int stem_steps(const Ribbon *ribbon, const RibbonPixel *pixel)
{
    if (pixel->radius < HAIR_RADIUS) {
        return -(ribbon->grain > 0);
    }
    int steps = round_steps(point_scale(pixel->off, 1 / (pixel->radius + RIM_EASE)), 0);
    if (ribbon->grain > 0 && pixel->radius > GRAINED_RADIUS) {
        int lane = floor_int((pixel->across + pixel->along * GRAIN_TWIST) * (1 / GRAIN.x));
        int patch = floor_int(pixel->along * (1 / GRAIN.y) + lane * GOLDEN);
        steps -= random_chance(ribbon->stream, patch, lane, ribbon->grain * GROOVES[lane & 1]);
    }
    return steps - (ribbon->teeth > 0 && fraction((pixel->along - fabs(pixel->across) / 2) /
                                                  RING_GAP) < ribbon->teeth / 2);
}

/* False in a notch. */
static bool leaf_steps(const Ribbon *ribbon, const RibbonPixel *pixel, int *steps)
{
    double out = fabs(pixel->across);
    double pitch = max_real(TOOTH_MIN, pixel->widest * lerp(TOOTH_LONGEST, 1, ribbon->teeth));
    double tooth = fraction((pixel->along - out * TOOTH_SLANT) / pitch + (pixel->across > 0) * 0.5);
    double rolled =
        ribbon->curl * lerp(ROLL[0], ROLL[1], pixel->share) * (pixel->across > 0 ? 1 : -1);
    double notch = ribbon->teeth * lerp(ease_in(ease_in(1 - tooth)), 1 - tooth, ribbon->teeth);
    double radius = pixel->radius * (1 - notch) * (1 - max_real(0, rolled));
    if (out > max_real(HAIR_RADIUS, radius)) {
        return false;
    }
    bool lit = pixel->across * pixel->sunward >= 0;
    if (pixel->widest < RIBBED_RADIUS) {
        *steps = lit ? 1 : -(pixel->widest > 1);
        return true;
    }
    bool gleams = length_of(pixel->share - 0.5, (out / pixel->widest - 0.45) / 2) < GLEAM_REACH;
    bool under = pixel->share + ribbon->curl * pixel->across / pixel->widest * TURN_SLANT >
                 1 - fabs(ribbon->curl) * TURNED_TIP;
    *steps = under ? lit - 2 : lit ? 1 + gleams : -(out < 1 || out > radius - 1);
    return true;
}

static int crystal_steps(const RibbonPixel *pixel, bool at_tip)
{
    const double front = 0.36; /* the middle facet's half width, in radii */
    double lit = pixel->across / max_real(pixel->radius, 0.5) * pixel->sunward;
    bool edge = pixel->widest > RIBBED_RADIUS && pixel->share > 0.4 && lit > front &&
                (lit - front) * pixel->radius < 1;
    return (lit > front) - (lit < -front) + (at_tip || edge);
}

static int16_t depth_of(const Ribbon *ribbon, double bulge)
{
    return (int16_t)((ribbon->depth - bulge) * RIBBON_DEPTH);
}

/* Step 0 is left to lines, and to the shade among leaves. */
static inline Fragment fragment_of(const Ribbon *ribbon, double step, int16_t depth)
{
    return (Fragment){
        ink_of(ribbon->ramp, max_int(ribbon->shape != RIBBON_LEAF, (int)(step + 0.5))), .owner = 1,
        .depth = depth};
}

static Rect reach_of(const Surface *surface, Point a, Point b, double radius)
{
    Point low = point_min(a, b);
    Point high = point_max(a, b);
    int left = floor_int(low.x - radius);
    int top = floor_int(low.y - radius);
    return rect_overlap(surface->box, (Rect){left, top, ceil_int(high.x + radius) - left,
                                             ceil_int(high.y + radius) - top});
}

/* The way in which the ribbon runs at knot `i`. */
static Point tangent_at(const Ribbon *ribbon, int i)
{
    Point from = ribbon->knots[max_int(0, i - 1)].at;
    Point to = ribbon->knots[min_int(i + 1, ribbon->count - 1)].at;
    return point_scale(point_sub(to, from), 1 / max_real(point_distance(from, to), 1e-6));
}

/* The piece from knot `i`, which lies `start` pixels along a ribbon of `whole`. */
static void put_piece(const Surface *surface, const Ribbon *ribbon, int i, double start,
                      double whole, double widest)
{
    Knot from = ribbon->knots[i];
    Knot to = ribbon->knots[i + 1];
    double length = max_real(point_distance(from.at, to.at), 1e-6);
    Point way = point_scale(point_sub(to.at, from.at), 1 / length);
    /* As near as this lies one pixel of each row or column that it crosses. */
    double hair = max_real(fabs(way.x), fabs(way.y)) / 2;
    double swell = (to.radius - from.radius) / length;
    bool flat = ribbon->shape >= RIBBON_LEAF;
    Point ends[] = {flat ? tangent_at(ribbon, i) : way, flat ? tangent_at(ribbon, i + 1) : way};
    Point whole_way = point_sub(ribbon->knots[ribbon->count - 1].at, ribbon->knots[0].at);
    RibbonPixel pixel = {
        .widest = widest,
        .sunward = point_dot((Point){-whole_way.y, whole_way.x}, LIGHT_TOWARD) > 0 ? 1 : -1};
    Rect box = reach_of(surface, from.at, to.at, max_real(max_real(from.radius, to.radius), 1));
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            Point at = {x + 0.5 - from.at.x, y + 0.5 - from.at.y};
            double along = point_dot(at, way);
            if (flat) { /* its pieces are mitred, so that one fills no notch of the next */
                double past = point_dot(at, ends[0]);
                double short_of = point_dot(point_sub(point_scale(way, length), at), ends[1]);
                if (past < 0 || short_of <= 0) {
                    continue;
                }
                along = length * past / (past + short_of);
            }
            double held = clamp_real(along, 0, length);
            pixel.across = point_dot(at, (Point){-way.y, way.x});
            pixel.radius = from.radius + swell * held;
            double room = pixel.radius * pixel.radius - pixel.across * pixel.across -
                          (along - held) * (along - held);
            pixel.along = start + along;
            if ((room < 0 && (fabs(pixel.across) > hair || fabs(along - held) > hair)) ||
                (ribbon->shape == RIBBON_LOG && (pixel.along < -0.5 || pixel.along > whole))) {
                continue;
            }
            double bulge = flat ? 0 : sqrt(max_real(room, 0));
            pixel.share = (start + held) / whole;
            int16_t depth = depth_of(ribbon, bulge + ribbon->approach * pixel.share);
            if (depth >= surface_at(surface, x, y)->depth) {
                continue;
            }
            pixel.off = point_sub(at, point_scale(way, held));
            int steps = 0;
            if (ribbon->shape == RIBBON_CRYSTAL) {
                steps = crystal_steps(&pixel, i == ribbon->count - 2);
            } else if (ribbon->shape != RIBBON_LEAF) {
                steps = stem_steps(ribbon, &pixel);
            } else if (!leaf_steps(ribbon, &pixel, &steps)) {
                continue;
            }
            /* A leaf's tones meet along its veins. */
            double lag =
                ribbon->shape == RIBBON_LEAF ? (fabs(pixel.across) - widest / 2) / whole : 0;
            *surface_at(surface, x, y) = fragment_of(
                ribbon, lerp(ribbon->shade, ribbon->tip_shade, pixel.share - lag) + steps, depth);
        }
    }
}

/* `out` is from 0 in the middle to 1 at the rim. */
static int end_steps(const Ribbon *ribbon, double out, double radius)
{
    double inside = (1 - out) * radius; /* pixels */
    if (ribbon->shape == RIBBON_HOLE) {
        return inside < 1.2 ? 1 : -RAMP_STEPS_MAX;
    }
    return -(fraction(inside / 3.6) > 0.55);
}

static void put_end(const Surface *surface, const Ribbon *ribbon)
{
    Point root = ribbon->knots[0].at;
    Point tip = ribbon->knots[ribbon->count - 1].at;
    double radius = max_real(1, ribbon->knots[0].radius);
    double length = max_real(1, point_distance(root, tip));
    Point way = point_scale(point_sub(tip, root), 1 / max_real(1e-6, point_distance(root, tip)));
    Point side = {-way.y, way.x};
    bool domed = ribbon->shape == RIBBON_CAP;
    Rect box = reach_of(surface, root, root, max_real(radius, length));
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            Point at = {x + 0.5 - root.x, y + 0.5 - root.y};
            double across = point_dot(at, side) / radius;
            double along = point_dot(at, way);
            double up = along / (domed && along < 0 ? radius * CAP_SAG : length);
            double out = length_of(across, up);
            if (out > 1) {
                continue;
            }
            int steps = end_steps(ribbon, out, radius);
            if (domed) {
                Point off = point_add(point_scale(side, across * 0.9),
                                      point_scale(way, along / length - 0.2));
                double fold =
                    ribbon->grain > 0 ? noise_plane(ribbon->stream, x / 6.0, y / 6.0, 0, 0) : 0;
                steps = round_steps(off, -0.08) -
                        (fraction(fold * 1.6 + across * radius / 4) < ribbon->grain * 0.4);
            }
            surface_put(surface, x, y,
                        fragment_of(ribbon, ribbon->shade + steps, depth_of(ribbon, radius)));
        }
    }
}

void ribbon_put(const Surface *surface, const Ribbon *ribbon)
{
    if (ribbon->shape >= RIBBON_CAP) {
        put_end(surface, ribbon);
        return;
    }
    double starts[KNOTS_MAX] = {0};
    double widest = ribbon->knots[0].radius;
    for (int i = 1; i < ribbon->count; i++) {
        starts[i] = starts[i - 1] + point_distance(ribbon->knots[i - 1].at, ribbon->knots[i].at);
        widest = max_real(widest, ribbon->knots[i].radius);
    }
    for (int i = 0; i + 1 < ribbon->count; i++) {
        put_piece(surface, ribbon, i, starts[i], max_real(starts[ribbon->count - 1], 1e-6), widest);
    }
}
