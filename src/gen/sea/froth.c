#include "gen/sea/splash.h"
#include "paint/puff.h"
#include "paint/scatter.h"
#include "paint/stamp.h"

enum {
    RING_EVERY = 5, /* of the bubbles; the others are specks */
    RING_SIZE = 14, /* pixels of a splash's size for each one of a ring's radius */
};

static const double PLUME_CORE = 0.62;  /* the share of the plume that is paler */
static const double SHRINK_TIME = 0.14; /* of a bubble's life, for each pixel of its radius */
/* Of froth: when it swells and melts, and how its lobes differ. */
static const Range FROTH_SWELLS = {-0.05, 0.2}, FROTH_LASTS = {1.15, 0.3}, FROTH_LIFE = {0.85, 1},
                   FROTH_GIRTH = {0.75, 1.2};
/* Of the plume: when it sinks, swells and melts; its width and clots by depth, and its width by
 * age. */
static const Range PLUME_SINKS = {-0.15, 0.3}, PLUME_SWELLS = {-0.12, 0.15},
                   PLUME_LASTS = {1.1, 0.2}, PLUME_LIFE = {0.55, 0.8}, PLUME_CONE = {0.55, 0.1},
                   PLUME_CLOTS = {1, 0.55}, PLUME_SPREAD = {0.8, 1.4};
/* The same of the bubbles. */
static const Range BUBBLE_LIFE = {0.6, 0.98}, BUBBLE_DEPTH = {0.2, 1}, BUBBLE_CONE = {0.95, 0.45},
                   BUBBLE_SPREAD = {0.7, 1.3};
static const double PLUME_DEPTHS[] = {0.85, 0.45}, BUBBLE_DEPTHS[] = {1, 0.7},
                    FROTH_BREADTHS[] = {1, 0.8}; /* entering and leaving */
static const double FROTH_DRIFT = 0.35;          /* by which it lies further out at the end */

/* Froth boils up at the foot, drifts outward and melts. It hides where the splash meets waves. */
static void draw_froth(const Splash *splash, double time, const Brush *brush)
{
    static const struct {
        double away, down, girth, life;
    } lobes[] = {{0.09, 0.00, 0.22, 0.46},  {0.28, 0.03, 0.18, 0.52}, {0.47, 0.00, 0.24, 0.70},
                 {0.70, -0.03, 0.29, 0.90}, {0.92, 0.02, 0.21, 0.98}, {1.14, 0.00, 0.13, 0.80}};
    Stream stream = stream_branch(splash->stream, BRANCH_FROTH);
    LobeInks inks = {ink_of(RAMP_FOAM, 1), ink_of(RAMP_FOAM, 2), ink_of(RAMP_FOAM, 2)};
    int copies = round_int(max_real(1, splash->size / USUAL_SIZE));
    double scale = min_real(splash->size, lerp(USUAL_SIZE, splash->size, 0.4));
    double breadth = splash->size * FROTH_BREADTHS[splash->leaves] * (1 + FROTH_DRIFT * time);
    for (int i = 0; i < 2 * COUNT_OF(lobes) * copies; i++) {
        int kind = i / 2 % COUNT_OF(lobes);
        double age = time / (lobes[kind].life * CURVE_AT(FROTH_LIFE, random_unit(stream, i, 0)));
        double fullness = RANGE_PASSED(FROTH_SWELLS, age) * RANGE_PASSED(FROTH_LASTS, age);
        int rows = round_int(fullness * lobes[kind].girth * scale *
                             CURVE_AT(FROTH_GIRTH, random_unit(stream, i, 1)));
        double stray = random_real(stream, i, 2, -1, 1) * (i < 2 * COUNT_OF(lobes) ? 0.05 : 0.16);
        double away = (lobes[kind].away + stray) * breadth * (i % 2 ? 1 : -1);
        double down = (lobes[kind].down - stray * 0.4) * scale;
        Lobe lobe = {.box = {round_int(away) - (3 * rows + 4) / 4, round_int(down - rows / 2.0),
                             (3 * rows + 4) / 4 * 2, rows}};
        for (Coat coat = 0; age > 0 && age < 1 && rows > 1 && coat < COAT_COUNT; coat++) {
            lobe_draw(brush, lobe, inks, coat);
        }
    }
}

/* A cloud of air is driven down in a cone, and comes apart as it rises. `scale` shrinks it. */
static void draw_plume(const Splash *splash, double time, double scale, const Brush *brush)
{
    Stream stream = stream_branch(splash->stream, BRANCH_PLUME);
    int count = round_int(4 + splash->size * 0.3);
    double depth = scale * splash->size * PLUME_DEPTHS[splash->leaves];
    double girth = scale * sqrt(splash->bubbles) * (1.5 + splash->size / 4);
    for (int i = 0; i < count; i++) {
        double deep = (i + 0.5) / count;
        double age = time / (CURVE_AT(PLUME_LIFE, random_unit(stream, i, 0)) * sqrt(scale));
        double aside = (2 * scatter_share(stream, 0, i) - 1) * scale * CURVE_AT(PLUME_CONE, deep) *
                       CURVE_AT(PLUME_SPREAD, age);
        double down = deep * depth * RANGE_PASSED(PLUME_SINKS, age) * (1 - ease_in(age) / 2);
        double radius = girth * CURVE_AT(PLUME_CLOTS, deep) * RANGE_PASSED(PLUME_SWELLS, age) *
                        RANGE_PASSED(PLUME_LASTS, age);
        if (age > 0 && age < 1 && radius > 1.3) {
            ellipse_draw(brush, (Ellipse){{aside * splash->size, 1 + down}, {radius, radius}});
        }
    }
}

/* Bubbles are pushed down, and shrink as they float back. Rings take the two sides in turn, so that
 * they do not link up into chains. */
static void draw_bubbles(const Splash *splash, double time, const Brush *brush)
{
    static const char *const looks[] = {"1", ".2./2.0/.0.", ".222./2...0/2...0/2...0/.000."};
    Stream stream = stream_branch(splash->stream, BRANCH_BUBBLES);
    int count = ceil_int(splash->bubbles * (4 + splash->size * 0.9));
    for (int i = 0; i < count; i++) {
        double age = time / CURVE_AT(BUBBLE_LIFE, random_unit(stream, i, 0));
        bool ring = i % RING_EVERY == 1;
        double deep = CURVE_AT(BUBBLE_DEPTH, (i + random_unit(stream, i, 1)) / count);
        double aside = ring ? (i % 2 ? 1 : -1) * random_real(stream, i, 3, 0.5, 1)
                            : 2 * scatter_share(stream, 0, i) - 1;
        Point at = {aside * CURVE_AT(BUBBLE_CONE, deep) * CURVE_AT(BUBBLE_SPREAD, age),
                    deep * BUBBLE_DEPTHS[splash->leaves] * ease_arch(sqrt(age))};
        int radius = ring * (int)min_real(splash->size / RING_SIZE, (1 - age) / SHRINK_TIME);
        if (age >= 0.12 && age < 1) {
            Stamp stamp = stamp_of(looks[min_int(radius, COUNT_OF(looks) - 1)]);
            Rect box = stamp_box(&stamp, 0, point_scale(at, splash->size));
            stamp_draw(brush, &stamp, 0, box.x, box.y + 1);
        }
    }
}

void splash_draw_froth(const Splash *splash, double time, Ink shallow, const Canvas *canvas)
{
    static const Ink spares_outline[INK_COUNT] = {[INK_FIRST_OUTLINE] = 1};
    int top = splash->rest + 1;
    Canvas under = canvas_window(canvas, (Rect){0, top, canvas->width, canvas->height - top});
    Brush air = {&under, BRUSH_RANKED, shallow, .table = spares_outline, .x = splash->middle};
    draw_plume(splash, time, 1, &air);
    air.ink = ink_of(RAMP_WATER, STEP_SUNLIT);
    draw_plume(splash, time, PLUME_CORE, &air);
    air.ink = ink_of(RAMP_FOAM, 0);
    draw_bubbles(splash, time, &air);
    draw_froth(splash, time, &(Brush){canvas, .x = splash->middle, top});
}
