/* A pine is a stack of skirts, painted from the lowest up. */
#include "gen/props/prop.h"

/* The shapes in which pines grow. */
static const struct PineHabit {
    double top, hem; /* of its needles, as shares of the frame's height */
    double width;    /* as a share of the frame's */
    double lean;     /* of its tip, in half widths of the frame */
    double tiers;    /* for each square root of a pixel of its height */
    double girth;    /* the trunk's radius, as a share of the frame */
} habits[] = {
    {0, 0.87, 0.84, 0, 0.72, 0.062},      /* full */
    {0, 0.9, 0.56, 0, 0.8, 0.048},        /* slim */
    {0.14, 0.93, 1, 0, 0.6, 0.075},       /* squat */
    {0.03, 0.8, 0.72, 0.42, 0.68, 0.056}, /* leaning */
    {0.26, 0.92, 0.58, 0.06, 0.5, 0.036}, /* young */
    {0, 0.68, 0.68, 0.1, 0.62, 0.052},    /* bare below */
    {0, 0.86, 0.98, 0.08, 0.54, 0.078},   /* old */
    {0.12, 0.84, 0.7, 0.2, 0.62, 0.05},   /* windblown */
};

/* How the tiers are cut: plain and toothed. A small pine has no room for points. */
static const struct TierCut {
    double tip_width; /* of the cone that the hems lie on, as a share of its foot */
    double drop;      /* from a tier's apex to its hem, in tiers */
    double narrowest; /* a tier's width, as a share of the cone's */
    double light;     /* ramp steps */
} cuts[] = {{0.3, 1.5, 1, 0.4}, {0.16, 2, 0.86, 0}};

/* In pixels. */
static const int TOOTHED_HEIGHT = 28; /* of the least frame with toothed tiers */
static const double TRUNK_RADIUS_MIN = 1;
static const double BARE_TRUNK_MIN = 2.5;
static const double HALF_MIN = 4; /* the least half width in which tiers show */
static const double TIER_MIN = 3; /* from one hem to the next */
static const double TOOTH_MIN = 2.4, TOOTH_MAX = 9;
static const double TIP_HALF = 0.6;
static const double HEM_LINE = 1.2;

static const int TIERS_MIN = 3;         /* where they fit */
static const double HABIT_STRAY = 0.03; /* of the top and the hem, as a share of the frame */
static const double TOOTH_SMALLEST = 0.034, TOOTH_LARGEST = 0.06; /* more, as shares of the frame */
static const double HEM_SAG = 0.3;      /* of a skirt in front, in half widths */
static const double DROP_MIN = 0.9;     /* in half widths of the pine, or tiers would be plates */
static const double TOP_LENGTH = 0.25;  /* what the first tier has more than the rest, in tiers */
static const double WAIST = 0.62;       /* of a skirt near its apex, against a straight cone */
static const double NOTCH_DEPTH = 0.75; /* in teeth */
static const double SHADOW_DEPTH = 0.4;

/* In ramp steps. */
static const double TOP_TONE = 3.9, HEM_TONE = 2.9;
static const double SIDE_LIGHT = 1.15;
static const double HEM_SHADE = 0.7;

/* One skirt of a pine's boughs, which fan out from `apex` and end in points. */
typedef struct {
    Point apex;
    double half, drop; /* from the apex to the tips at its sides */
    double slant;      /* pixels to the right for each row up */
    double tooth;      /* from one point to the next, in pixels; 0 for a plain hem */
    double tone;       /* the ramp step of its middle */
    Stream stream;
} Tier;

/* From 0 in the notch between two points to about 1 at a tip. */
static double serration(const Tier *tier, double teeth, double across)
{
    if (tier->tooth == 0) {
        return 0.5;
    }
    double at = across * teeth + 0.5;
    return (1 - fabs(2 * fraction(at) - 1)) * random_real(tier->stream, floor_int(at), 0, 0.7, 1.2);
}

static double hem_sag(const Canvas *canvas, double half)
{
    return min_real(half, canvas->height / 2.0) * HEM_SAG;
}

static void paint_tier(const Canvas *canvas, Tier tier)
{
    double sag = hem_sag(canvas, tier.half);
    double notch = tier.tooth * NOTCH_DEPTH;
    /* On each side. The quarter leaves the outermost one pointed. */
    double teeth = tier.tooth > 0 ? max_int(1, round_int(tier.half / tier.tooth)) + 0.25 : 0;
    int shadow = max_int(1, round_int(tier.tooth * SHADOW_DEPTH));
    for (int y = ceil_int(tier.apex.y); y < tier.apex.y + tier.drop + sag + notch + shadow; y++) {
        double flare = min_real((y + 0.5 - tier.apex.y) / tier.drop, 1);
        double half = max_real(TIP_HALF, tier.half * flare * lerp(WAIST, 1, flare));
        double middle = tier.apex.x - tier.slant * tier.drop * flare;
        double step = 1 / half;
        for (int x = ceil_int(middle - half); x <= middle + half; x++) {
            double across = (x - middle) * step;
            double tip = serration(&tier, teeth, across);
            double hem = tier.apex.y + tier.drop + sag * (1 - across * across) - notch * (1 - tip) +
                         tier.slant * (x - middle) / 2;
            if (y > hem) {
                if (y < hem + shadow && canvas_is_set(canvas, x, y)) {
                    Ink *under = canvas_at(canvas, x, y);
                    *under = ink_of(ink_ramp(*under), max_int(1, ink_step(*under) - 2));
                }
                continue;
            }
            /* Lighter to the left and along the rib of each point. */
            double lit = tier.tone - across * SIDE_LIGHT + (tip - 0.5) * flare -
                         (tier.tooth > 0 && hem - y < HEM_LINE ? HEM_SHADE : 0);
            canvas_put(canvas, x, y, ink_of(RAMP_GRASS, clamp_int(floor_int(lit), 1, 4)));
        }
    }
}

void paint_pine(const Prop *prop)
{
    const Canvas *canvas = prop->canvas;
    Stream stream = prop->stream;
    const struct PineHabit *habit = &habits[prop->place % COUNT_OF(habits)];
    int height = canvas->height;
    bool toothed = height >= TOOTHED_HEIGHT;
    double middle = floor((canvas->width - 1) / 2.0); /* on a pixel, for a sharp tip */
    double half = min_real(max_real(middle * habit->width, HALF_MIN), middle);
    double top = floor(height * (habit->top + prop_trait(stream, "top", 0, HABIT_STRAY)));
    double skirt = height * (habit->hem - prop_trait(stream, "hem", 0, HABIT_STRAY));
    double hem = min_real(skirt, height - BARE_TRUNK_MIN) - hem_sag(canvas, half);
    /* The steps of a slant would break up plain tiers. */
    double lean = toothed ? min_real(middle, height / 2.0) * habit->lean : 0;
    double slant = (prop_is_mirrored(stream) ? -lean : lean) / (height - top);
    double radius = max_real(TRUNK_RADIUS_MIN, min_int(canvas->width, height) * habit->girth);
    paint_wood(prop, (Point){middle + slant * (height - hem) + 0.5, hem - radius + 0.5}, radius, 0,
               NULL, 0);

    const struct TierCut *cut = &cuts[toothed];
    int tiers = round_int(sqrt(height) * habit->tiers + prop_trait(stream, "tiers", -0.5, 0.5));
    tiers = min_int(max_int(TIERS_MIN, tiers), round_int((hem - top) / TIER_MIN));
    double tooth = TOOTH_MIN + height * prop_trait(stream, "teeth", TOOTH_SMALLEST, TOOTH_LARGEST);
    for (int i = tiers; i > 0; i--) {
        Stream own = stream_branch(stream, i);
        double share = (i + TOP_LENGTH) / (tiers + TOP_LENGTH);
        double bottom = floor(lerp(top, hem, share)) + 0.5;
        double apex =
            max_real(top, bottom - max_real((hem - top) / tiers * cut->drop, half * DROP_MIN));
        double width = lerp(cut->tip_width, 1, share) * prop_trait(own, "width", cut->narrowest, 1);
        paint_tier(canvas, (Tier){{middle + round_int(slant * (height - apex)), apex},
                                  half * width + TIP_HALF / 2,
                                  bottom - apex,
                                  slant,
                                  .tooth = toothed ? min_real(tooth, TOOTH_MAX) : 0,
                                  .tone = lerp(TOP_TONE, HEM_TONE, share) + cut->light,
                                  own});
    }
}
