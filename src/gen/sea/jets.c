#include "gen/sea/splash.h"
#include "paint/flight.h"

static const double USUAL_BEADS = 2.6; /* drops that a jet breaks into at the usual size */
/* A large sheet would look like ice if it were straight: how far it bends, as a share of its
 * length. And the web that joins it to its neighbours, against the sheet. */
static const double WOBBLE = 0.2, WEB_GIRTH = 1.45, WEB_LENGTH = 0.55;
static const double FIRST_BEAD = 0.44, LARGE_BEAD = 0.36,
                    SMALL_BEAD = 0.24; /* of the jet's girth */
/* When a sheet swells, thins and tears, and when its beads swell and shrink. */
static const Range SWELLS = {-0.1, 0.16}, THINS = {0.35, 0.8}, TEARS = {0.22, 0.6},
                   BEADS_SWELL = {-0.05, 0.3}, BEADS_SHRINK = {0.45, 1.1};
/* What is left of its girth, its length and a bead, and of its girth toward the tip. */
static const Range THINNED = {1, 0.55}, TORN = {1, 0.76}, SHRUNK = {1, 0.4}, TAPER = {1, 0.16};
/* How beads differ, in places, girths and sizes of range; and specks, against their jet. */
static const Range BEAD_PLACE = {-0.2, 0.2}, BEAD_GIRTH = {0.6, 1.15}, BEAD_STRAY = {-0.15, 0.15},
                   SPECK_SPEED = {0.8, 1}, SPECK_STRAY = {-0.9, -0.2};
static const double THINNEST = 0.8;    /* pixels of radius at the tip of a sheet */
static const double SLOW_RANGE = 0.35; /* of the slowest drops, against their speed */
static const double SLOWING = 0.85;    /* ranges by which the air holds a drop back */

/* One jet in one frame. */
typedef struct {
    const Splash *splash;
    const Jet *jet;
    double age; /* as a share of its time */
    Stream stream;
    const Brush *brush;
} Spout;

/* Where a drop is that left at `share` of the first one's speed, with `stray` sizes more range.
 * The fastest drops go much the furthest, which curls the jet outward. */
static Point drop_at(const Spout *spout, double share, double stray)
{
    const Splash *splash = spout->splash;
    double range = (spout->jet->range + stray) * share * lerp(SLOW_RANGE, 1, share * share);
    double lift = 4 * spout->jet->height * splash->strength;
    Flight flight = {{spout->jet->foot, 0},
                     {range * (1 + SLOWING), -lift * share},
                     {-2 * SLOWING * range, 2 * lift},
                     0};
    return point_add((Point){splash->middle, splash->rest},
                     point_scale(flight_after(flight, spout->age).at, splash->size));
}

/* It lies on whole pixels, just inside its box, so that a small one is no block. */
static void add_drop(const Spout *spout, Point centre, double radius, double stretch)
{
    int width = radius < 1.05 ? 1 : max_int(3, round_int(2 * radius - 0.3));
    Point half = {width / 2.0, max_int(1 + (radius > 0.7), round_int(width * stretch)) / 2.0};
    centre = (Point){round_int(centre.x - half.x) + half.x, round_int(centre.y - half.y) + half.y};
    ellipse_draw(spout->brush, (Ellipse){centre, {half.x - 0.25, half.y - 0.1}});
}

/* Drops at graded speeds lie in a row, and merge into a tapering sheet. As it thins it tears from
 * the tip down. */
static void add_sheet(const Spout *spout)
{
    double age = spout->age;
    double tear = CURVE_AT(TORN, RANGE_PASSED(TEARS, age));
    double girth = spout->jet->girth * spout->splash->size * RANGE_PASSED(SWELLS, age) *
                   CURVE_AT(THINNED, RANGE_PASSED(THINS, age));
    Bezier sheet = {drop_at(spout, age, 0), .to = drop_at(spout, tear, 0)};
    sheet.bend =
        point_lerp(point_lerp(sheet.from, sheet.to, 0.5), drop_at(spout, (age + tear) / 2, 0), 2);
    sheet.bend.x += random_real(spout->stream, 0, 6, -WOBBLE, WOBBLE) * bezier_reach(sheet) *
                    progress(USUAL_SIZE, 2 * USUAL_SIZE, spout->splash->size);
    Bezier web = {sheet.from, point_lerp(sheet.from, sheet.bend, WEB_LENGTH),
                  bezier_at(sheet, WEB_LENGTH)};
    if (age < tear) {
        taper_draw(spout->brush, (Taper){sheet, girth, max_real(THINNEST, girth * TAPER[1])});
        taper_draw(spout->brush,
                   (Taper){web, girth * WEB_GIRTH, girth * CURVE_AT(TAPER, WEB_LENGTH)});
    }
}

/* Large and small beads take turns. They swell out of the sheet and shrink as they fall, and specks
 * fly beside them. */
static void add_beads(const Spout *spout)
{
    double age = spout->age;
    double detail = spout->splash->size / USUAL_SIZE;
    double fullness =
        RANGE_PASSED(BEADS_SWELL, age) * CURVE_AT(SHRUNK, RANGE_PASSED(BEADS_SHRINK, age));
    for (int i = 0, beads = round_int(USUAL_BEADS * sqrt(detail)); i < beads; i++) {
        double share =
            1 - (i + (i > 0) * CURVE_AT(BEAD_PLACE, random_unit(spout->stream, i, 0))) / beads / 3;
        double radius = spout->jet->girth * USUAL_SIZE * sqrt(detail) * fullness *
                        (i == 0  ? FIRST_BEAD
                         : i % 2 ? SMALL_BEAD
                                 : LARGE_BEAD) *
                        CURVE_AT(BEAD_GIRTH, random_unit(spout->stream, i, 1));
        if (age <= share && radius >= 0.45) {
            double stray = (i > 0) * CURVE_AT(BEAD_STRAY, random_unit(spout->stream, i, 2));
            add_drop(spout, drop_at(spout, share, stray), radius, 1 + fabs(share / 2 - age));
        }
    }
    for (int i = 0; i < (int)detail; i++) {
        double share = CURVE_AT(SPECK_SPEED, random_unit(spout->stream, i, 4));
        double stray = spout->jet->range * CURVE_AT(SPECK_STRAY, random_unit(spout->stream, i, 5));
        if (age > 0.2 && age < share * 0.8) {
            add_drop(spout, drop_at(spout, share, stray), i % 3 == 1, 1);
        }
    }
}

void splash_add_jets(const Splash *splash, double time, const Canvas *mask)
{
    for (int i = 0; i < splash->jet_count; i++) {
        const Jet *jet = &splash->jets[i];
        Spout spout = {splash, jet, (time - jet->start) / jet->time,
                       stream_branch(splash->stream, i), BRUSH_OF(mask, 1)};
        if (spout.age > 0 && spout.age < 1) {
            add_sheet(&spout);
            add_beads(&spout);
        }
    }
}
