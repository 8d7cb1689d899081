/* Trees, bushes and pines, and the wood that they share. */
#include "gen/props/foliage.h"
#include "raster/noise.h"

enum {
    ROOTS = 3,
    BOUGHS = 3,
    GROOVE_SPACING = 3 /* pixels */
};

static const double ROOTED_RADIUS = 3.5; /* of the thinnest trunk with a root in front */
static const double HEM_SAG = 0.3;       /* of a pine's skirt in front, in half widths */

/* A curve from `from` to `to`, pulled toward `bend`, whose radius tapers. */
typedef struct {
    Point from, bend, to;
    double thick, thin;
} Limb;

static double along_curve(double from, double bend, double to, double t)
{
    return lerp(lerp(from, bend, t), lerp(bend, to, t), t);
}

/* A stripe along the limb, `share` of its width, on the side that faces the light. */
static void paint_stripe(const Canvas *canvas, Limb limb, double share, Ink ink)
{
    double length = length_of(limb.to.x - limb.from.x, limb.to.y - limb.from.y);
    int dabs = 1 + ceil_int(length / max_real(1, limb.thin * share));
    for (int i = 0; i <= dabs; i++) {
        double t = (double)i / dabs;
        double whole = lerp(limb.thick, limb.thin, t);
        double radius = whole * share;
        Point at = {along_curve(limb.from.x, limb.bend.x, limb.to.x, t) - (whole - radius) * 0.7,
                    along_curve(limb.from.y, limb.bend.y, limb.to.y, t) - (whole - radius) * 0.5};
        if (radius > 0.55) {
            fill_oval(canvas, at, (Point){radius, radius}, ink);
        }
    }
}

/* All limbs take each tone in turn, so that they join. */
static void paint_limbs(const Canvas *canvas, const Limb *limbs, int count)
{
    static const double shares[] = {1, 0.78, 0.46, 0.15};
    for (int tone = 0; tone < COUNT_OF(shares); tone++) {
        for (int i = 0; i < count; i++) {
            paint_stripe(canvas, limbs[i], shares[tone], ink_of(RAMP_WOOD, tone + 1));
        }
    }
}

static void carve_bark(const Canvas *canvas, Stream stream, Limb trunk)
{
    Stream grooves = stream_named(stream.key, "bark");
    double length = 2 + trunk.thick * 0.7;
    for (int x = round_int(trunk.from.x - trunk.thick * 2);
         trunk.thick > 2 && x < trunk.from.x + trunk.thick * 2; x += GROOVE_SPACING) {
        for (int y = floor_int(trunk.to.y); y < canvas->height; y++) {
            prop_shade(canvas, x, y, noise_line(grooves, y / length, x, 0) > 0.6 ? -1 : 0);
        }
    }
}

/* A trunk that rises to `top`, then its roots. Returns how many limbs that is. */
static int grow_trunk(Limb *limbs, const Canvas *canvas, Stream stream, Point top, double radius)
{
    Point foot = {(canvas->width - 1) / 2.0, canvas->height - 1};
    double sway = prop_trait(stream, "sway", -1, 1) * radius;
    int count = 0;
    limbs[count++] = (Limb){{foot.x, foot.y - (radius < ROOTED_RADIUS ? 0 : radius * 0.9)},
                            {foot.x + sway, (foot.y + top.y) / 2},
                            top,
                            radius,
                            max_real(0.8, radius * 0.8)};
    static const double roots[ROOTS] = {-1.75, 1.75,
                                        0.2}; /* where each ends, in radii from the foot */
    for (int i = 0; i < (radius < ROOTED_RADIUS ? ROOTS - 1 : ROOTS); i++) {
        double reach = radius * (roots[i] + random_real(stream, i, 0, -0.3, 0.3));
        limbs[count++] = (Limb){{foot.x + reach * 0.12, foot.y - radius * 2.2},
                                {foot.x + reach * 0.3, foot.y - radius * 0.6},
                                {foot.x + reach, foot.y},
                                max_real(0.8, radius * 0.75),
                                max_real(0.7, radius * 0.26)};
    }
    return count;
}

void paint_tree(const Canvas *canvas, Stream stream, Arena *scratch)
{
    double slim = prop_trait(stream, "slimness", 0, 1);
    int width = round_int(canvas->width * lerp(1, 0.8, slim * slim));
    int top = round_int(canvas->height * 0.1 * (1 - slim) * prop_trait(stream, "height", 0, 1));
    int bottom = round_int(canvas->height * lerp(0.69, 0.75, slim));
    Crown *crown =
        crown_grow(scratch, stream, (Rect){(canvas->width - width) / 2, top, width, bottom - top},
                   prop_trait(stream, "taper", 0.25, 0.5));

    double radius = max_real(1.2, min_int(canvas->width, canvas->height) *
                                      prop_trait(stream, "girth", 0.068, 0.09));
    Point fork = {(canvas->width - 1) / 2.0 + radius * prop_trait(stream, "lean", -0.8, 0.8),
                  bottom + radius * 0.3};
    Limb limbs[1 + ROOTS + BOUGHS];
    int count = grow_trunk(limbs, canvas, stream, fork, radius);
    for (int i = 0; i < BOUGHS; i++) {
        double side = (i - 1) * width * random_real(stream, i, 1, 0.14, 0.24);
        Point end = {fork.x + side, lerp(top, bottom, i == 1 ? 0.5 : 0.7)};
        limbs[count++] = (Limb){{fork.x, fork.y + radius * random_real(stream, i, 2, 0, 0.8)},
                                {fork.x + side * 0.75, fork.y - radius * 0.7},
                                end,
                                radius * 0.62,
                                radius * 0.3};
    }
    paint_limbs(canvas, limbs, count);
    carve_bark(canvas, stream, limbs[0]);
    crown->droop = prop_trait(stream, "droop", 0.06, 0.11);
    crown_paint(crown, canvas);
}

void paint_bush(const Canvas *canvas, Stream stream, Arena *scratch)
{
    int width = round_int(canvas->width * prop_trait(stream, "width", 0.85, 1));
    int top = round_int(canvas->height * prop_trait(stream, "height", 0, 0.15));
    /* The crown sinks into the ground, which gives it a broad foot. */
    int height = 2 + round_int((canvas->height - top) * 1.12);
    Crown *crown =
        crown_grow(scratch, stream, (Rect){(canvas->width - width) / 2, top, width, height},
                   prop_trait(stream, "taper", 0.4, 0.7));
    crown_paint(crown, canvas);
}

/* One skirt of a pine's boughs, which fan out from `apex` and end in points. */
typedef struct {
    Point apex;
    double half, drop; /* from the apex to the tips at its sides */
    double tooth;      /* from one point to the next, in pixels */
    double tone;       /* the ramp step of its middle */
    Stream stream;
} Tier;

/* From 0 in the notch between two points to about 1 at a tip. */
static double serration(Tier tier, double across)
{
    double at = across * (max_int(1, round_int(tier.half / tier.tooth)) + 0.25) + 0.5;
    return (1 - fabs(2 * fraction(at) - 1)) * random_real(tier.stream, floor_int(at), 0, 0.7, 1.2);
}

static void paint_tier(const Canvas *canvas, Tier tier)
{
    double sag = tier.half * HEM_SAG;
    double notch = tier.tooth * 0.75;
    int shadow = max_int(1, round_int(tier.tooth * 0.4));
    for (int y = ceil_int(tier.apex.y); y < tier.apex.y + tier.drop + sag + notch + shadow; y++) {
        double flare = min_real((y + 0.5 - tier.apex.y) / tier.drop, 1);
        double half = max_real(0.6, tier.half * flare * lerp(0.62, 1, flare));
        for (int x = ceil_int(tier.apex.x - half); x <= tier.apex.x + half; x++) {
            double across = (x - tier.apex.x) / half;
            double tip = serration(tier, across);
            double above =
                tier.apex.y + tier.drop + sag * (1 - across * across) - notch * (1 - tip) - y;
            if (above < 0) {
                prop_shade(canvas, x, y, above > -shadow ? -2 : 0);
                continue;
            }
            /* Lighter to the left and along the rib of each point; darker at the hem. */
            double lit = tier.tone - across * 1.15 + (tip - 0.5) * flare - (above < 1.2 ? 0.7 : 0);
            canvas_put(canvas, x, y, ink_of(RAMP_GRASS, clamp_int(floor_int(lit), 1, 4)));
        }
    }
}

void paint_pine(const Canvas *canvas, Stream stream, Arena *scratch)
{
    (void)scratch;
    double middle = floor((canvas->width - 1) / 2.0); /* on a pixel, for a sharp tip */
    double half = middle * prop_trait(stream, "width", canvas->width < 20 ? 1 : 0.72, 1);
    double top = floor(canvas->height * prop_trait(stream, "height", 0, 0.1));
    double hem = canvas->height * prop_trait(stream, "hem", 0.8, 0.9) - half * HEM_SAG;
    Limb limbs[1 + ROOTS];
    double radius = max_real(1.1, min_int(canvas->width, canvas->height) * 0.07);
    int count = grow_trunk(limbs, canvas, stream, (Point){middle, hem - half * 0.2}, radius);
    paint_limbs(canvas, limbs, count);
    carve_bark(canvas, stream, limbs[0]);

    int tiers =
        max_int(2, round_int(sqrt(canvas->height) * prop_trait(stream, "tiers", 0.5, 0.82)));
    double lean = prop_trait(stream, "lean", -0.14, 0.14) * half;
    double tooth = min_real(2.4 + canvas->height / prop_trait(stream, "boughs", 16, 30), 9);
    for (int i = tiers; i > 0; i--) {
        double share = (i + 0.25) / (tiers + 0.25);
        double bottom = lerp(top, hem, share);
        double drop = min_real(bottom - top, max_real((hem - top) / tiers * 2.1, half * 0.9));
        paint_tier(canvas, (Tier){{middle + round_int(lean * (1 - share)), bottom - drop},
                                  half * lerp(0.16, 1, share) * random_real(stream, i, 3, 0.86, 1),
                                  drop,
                                  tooth,
                                  lerp(3.9, 2.9, share),
                                  stream_branch(stream, i)});
    }
}
