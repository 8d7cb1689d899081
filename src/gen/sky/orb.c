/* The discs of the sun and the moon, each on a square canvas of inks. */
#include "gen/sky/heavens.h"

#include "paint/despeckle.h"
#include "paint/oval.h"
#include "paint/vector.h"

/* A round mark on the moon, in shares of its size. */
typedef struct {
    double x, y, size;
} OrbMark;

/* The seas run together in one hook, since two plains over a crater would make a face. */
static const OrbMark seas[] = {{0.4, 0.27, 0.25},  {0.25, 0.43, 0.25}, {0.3, 0.61, 0.17},
                               {0.57, 0.27, 0.14}, {0.68, 0.36, 0.17}, {0.41, 0.42, 0.12}};
static const OrbMark craters[] = {{0.63, 0.63, 0.17},
                                  {0.44, 0.79, 0.08},
                                  {0.48, 0.57, 0.055},
                                  {0.62, 0.13, 0.05},
                                  {0.12, 0.6, 0.04}};

/* The least sizes in pixels: of a sun with two rims, of a moon whose crescent stays round when
 * tilted, of a mark, and of a crater with a wall. */
enum {
    TWO_RIM_SUN = 16,
    TILTED_MOON = 20,
    SMALLEST_MARK = 2,
    WALLED_CRATER = 4
};

/* Toward the sun across the moon's face: left, and a little up. */
static const Point TILT = {-0.92, -0.392};

/* How far a crescent's horns curl on round the disc. A true one looks cut short. */
static const double HORNS = 0.5;

static const double THINNEST_CRESCENT = 2.5; /* in pixels */
static const double TWILIGHT = 0.17;         /* weaker sunlight is a step darker */

/* On a thinner moon marks would look like dirt, and a fuller one is still shaded as a ball. */
static const double MARKED_FULLNESS = 0.45;
static const double ROUND_FULLNESS = 0.9;

Canvas orb_sun(Arena *arena, int size)
{
    Canvas sun = canvas_new(arena, size, size, CANVAS_INDEXED, NULL);
    Rect box = canvas_rect(&sun);
    if (size >= TWO_RIM_SUN) {
        oval_fill(&sun, box, ink_of(RAMP_SUN, 1));
        box = rect_grown(box, -1 - size / 32);
    }
    oval_fill(&sun, box, ink_of(RAMP_SUN, 2));
    oval_fill(&sun, rect_grown(box, -1 - size / TWO_RIM_SUN), ink_of(RAMP_SUN, 3));
    return sun;
}

static Rect mark_box(OrbMark mark, int moon_size)
{
    int size = round_int(mark.size * moon_size);
    size -= size == 3; /* which would be a large square */
    size = size < SMALLEST_MARK ? 0 : size;
    return disc_box((Point){mark.x * moon_size, mark.y * moon_size}, size);
}

static void mark_face(const Canvas *moon)
{
    for (int i = 0; i < COUNT_OF(seas); i++) {
        oval_fill(moon, mark_box(seas[i], moon->width), ink_of(RAMP_MOON, 2));
    }
    for (int i = 0; i < COUNT_OF(craters); i++) {
        Rect crater = mark_box(craters[i], moon->width);
        if (crater.width >= WALLED_CRATER) {
            oval_fill(moon, crater, ink_of(RAMP_MOON, 1));
            int wall = 1 + crater.width / 10;
            crater =
                (Rect){crater.x + wall, crater.y + wall, crater.width - wall, crater.height - wall};
        }
        oval_fill(moon, crater, ink_of(RAMP_MOON, 2));
    }
}

/* How squarely the sun strikes a point of the disc, whose radius is 1. Night is below 0. `phase` is
 * how far the sun has come round toward the viewer, as the cosine and the sine of the angle. */
static double sunlight(Point at, Point sunward, Point phase)
{
    double along = at.x * sunward.y - at.y * sunward.x;
    double out = sqrt(max_real(1 - at.x * at.x - at.y * at.y, 0));
    /* The middle gives up what the horns gain. */
    double curl = max_real(-phase.x, 0) * HORNS * (along * along - 1.0 / 3);
    return point_dot(at, sunward) * phase.y + out * phase.x + curl;
}

Canvas orb_moon(Arena *arena, int size, double fullness)
{
    Canvas moon = canvas_new(arena, size, size, CANVAS_INDEXED, NULL);
    oval_fill(&moon, canvas_rect(&moon), ink_of(RAMP_MOON, 3));
    if (fullness >= MARKED_FULLNESS) {
        mark_face(&moon);
    }
    Point sunward = size >= TILTED_MOON ? TILT : (Point){-1, 0};
    double frontal = 2 * max_real(fullness, THINNEST_CRESCENT / size) - 1;
    double rounded = min_real(frontal, 2 * ROUND_FULLNESS - 1);
    Point phase = {frontal, half_chord(1, frontal)}, shading = {rounded, half_chord(1, rounded)};
    for (int y = 0; y < size; y++) {
        Ink *row = canvas_row(&moon, y);
        for (int x = 0; x < size; x++) {
            Point at = {(2 * x + 1.0 - size) / size, (2 * y + 1.0 - size) / size};
            bool lit = sunlight(at, sunward, phase) >= 0;
            row[x] =
                lit ? ink_shade(row[x], -(sunlight(at, sunward, shading) < TWILIGHT)) : INK_CLEAR;
        }
    }
    despeckle(&moon, 0, WRAP_NONE, arena); /* the tips of a crescent break up into dots */
    return moon;
}
