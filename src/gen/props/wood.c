#include "gen/props/wood.h"

#include "paint/noise.h"

/* In pixels. */
static const double RADIUS_MIN = 0.8;    /* that still leaves an unbroken line */
static const double STRIPE_MIN = 0.55;   /* the radius below which a stripe is specks */
static const double GROOVED_RADIUS = 2;  /* of the thinnest trunk with bark */
static const double ROOTED_RADIUS = 3.5; /* of the thinnest trunk with a root in front */
static const int GROOVE_SPACING = 3;

/* In radii of the trunk. */
static const double TRUNK_TOP = 0.8;
static const double TRUNK_SWAY = 0.8;
static const double TRUNK_LIFT = 0.9; /* off the ground, where it stands on three roots */
static const double ROOT_ENDS[] = {-1.75, 1.75, 0.2};
static const double ROOT_STRAY = 0.3;
static const Limb ROOT = {{0.12, -2.2}, {0.3, -0.6}, {1, 0}, 0.75, 0.26}; /* x in its own reach */
static const double BOUGH_GIRTH = 0.64;
static const double BOUGH_LOWEST = 3;
static const double GROOVE_LENGTH = 0.7;

static const double BOUGH_RISE = 0.85;       /* the least, for each pixel that it reaches out */
static const Point BOUGH_BEND = {0.8, 0.35}; /* as shares of its way: out first, then up */
static const double UPRIGHT = 0.3; /* the most that an upright limb goes sideways, in its lengths */
static const double BOUGH_TIP = 0.5;                   /* of its own radius */
static const double GROOVE_SHARE = 0.4;                /* of a line of bark */
static const double STRIPES[] = {1, 0.78, 0.46, 0.15}; /* each tone's share of a limb's width */
static const Point TOWARD_LIGHT = {-0.7, -0.5};        /* where the stripes close in */

Wood wood_grow(const Canvas *canvas, Stream stream, Point top, double radius)
{
    Point foot = {(canvas->width - 1) / 2.0, canvas->height - 1};
    bool rooted = radius >= ROOTED_RADIUS;
    double sway = prop_trait(stream, "sway", -TRUNK_SWAY, TRUNK_SWAY) * radius;
    Wood wood = {.stream = stream};
    wood.limbs[wood.count++] = (Limb){{foot.x, foot.y - (rooted ? radius * TRUNK_LIFT : 0)},
                                      {foot.x + sway, (foot.y + top.y) / 2},
                                      top,
                                      radius,
                                      max_real(RADIUS_MIN, radius * TRUNK_TOP)};
    for (int i = 0; i < COUNT_OF(ROOT_ENDS) - !rooted; i++) {
        double reach = radius * (ROOT_ENDS[i] + random_real(stream, i, 0, -ROOT_STRAY, ROOT_STRAY));
        wood.limbs[wood.count++] =
            (Limb){{foot.x + reach * ROOT.from.x, foot.y + radius * ROOT.from.y},
                   {foot.x + reach * ROOT.bend.x, foot.y + radius * ROOT.bend.y},
                   {foot.x + reach * ROOT.to.x, foot.y + radius * ROOT.to.y},
                   max_real(RADIUS_MIN, radius * ROOT.thick),
                   max_real(RADIUS_MIN, radius * ROOT.thin)};
    }
    return wood;
}

static Point along_limb(Limb limb, double t)
{
    return (Point){lerp(lerp(limb.from.x, limb.bend.x, t), lerp(limb.bend.x, limb.to.x, t), t),
                   lerp(lerp(limb.from.y, limb.bend.y, t), lerp(limb.bend.y, limb.to.y, t), t)};
}

void wood_add_bough(Wood *wood, Point end)
{
    Limb trunk = wood->limbs[0];
    double lowest = min_real(end.y + fabs(end.x - trunk.to.x) * BOUGH_RISE,
                             trunk.from.y - trunk.thick * BOUGH_LOWEST);
    double share = (trunk.from.y - lowest) / max_real(1, trunk.from.y - trunk.to.y);
    Point fork = along_limb(trunk, clamp_real(share, 0, 1));
    double radius = trunk.thick * BOUGH_GIRTH;
    wood->limbs[wood->count++] =
        (Limb){fork,
               {lerp(fork.x, end.x, BOUGH_BEND.x), lerp(fork.y, end.y, BOUGH_BEND.y)},
               end,
               max_real(RADIUS_MIN, radius),
               max_real(RADIUS_MIN, radius * BOUGH_TIP)};
}

/* A stripe along the limb as far as it is thick enough, `share` of its width, on the side that
 * faces the light. */
static void paint_stripe(const Canvas *canvas, Limb limb, double share, Ink ink)
{
    double length = length_of(limb.to.x - limb.from.x, limb.to.y - limb.from.y);
    /* Dabs far apart would scallop the outline of an upright limb. */
    bool edge = share == 1 && fabs(limb.to.x - limb.from.x) < length * UPRIGHT;
    int dabs = 1 + ceil_int(length / (edge ? 1 : max_real(1, limb.thin * share)));
    for (int i = 0; i <= dabs; i++) {
        double t = (double)i / dabs;
        double whole = lerp(limb.thick, limb.thin, t);
        double radius = whole * share;
        if (radius <= STRIPE_MIN) {
            return;
        }
        Point at = along_limb(limb, t);
        at.x += (whole - radius) * TOWARD_LIGHT.x;
        at.y += (whole - radius) * TOWARD_LIGHT.y;
        fill_blob(canvas, at, (Point){radius, radius}, ink);
    }
}

static void carve_bark(const Canvas *canvas, Stream stream, Limb trunk)
{
    Stream grooves = stream_named(stream.key, "bark");
    double length = 2 + trunk.thick * GROOVE_LENGTH;
    int left = round_int(min_real(trunk.from.x, trunk.to.x) - trunk.thick * 2);
    int right = round_int(max_real(trunk.from.x, trunk.to.x) + trunk.thick * 2);
    for (int x = left; x < right; x += GROOVE_SPACING) {
        for (int y = floor_int(trunk.to.y); y < canvas->height; y++) {
            if (prop_ink(canvas, x, y) && noise_line(grooves, y / length, x, 0) < GROOVE_SHARE) {
                prop_shade(canvas, x, y, -1);
            }
        }
    }
}

/* All limbs take each tone in turn, so that they join. */
void wood_paint(const Wood *wood, const Canvas *canvas)
{
    for (int tone = 0; tone < COUNT_OF(STRIPES); tone++) {
        for (int i = 0; i < wood->count; i++) {
            paint_stripe(canvas, wood->limbs[i], STRIPES[tone], ink_of(RAMP_WOOD, tone + 1));
        }
    }
    if (wood->limbs[0].thick > GROOVED_RADIUS) {
        carve_bark(canvas, wood->stream, wood->limbs[0]);
    }
}
