#include "gen/sea/jets.h"

#include "base/maths.h"

#define USUAL_SIZE 20.0  /* a larger splash has more drops rather than only larger ones */
#define USUAL_BEADS 5.0  /* drops that a jet breaks into at that size */
#define USUAL_MIST 3.0   /* and specks that fly beside it */
#define BLOB_REACH 1.7   /* radii at which a ball stops pulling on its neighbours */
#define STAMP_RADIUS 3.3 /* below this a ball would turn square, so it is drawn by hand */

/* One path. Lengths are in sizes, and times are shares of the splash. */
typedef struct {
    double foot;   /* where it leaves the surface, from the middle outward */
    double height; /* that its first drop reaches */
    double range;  /* that its first drop travels outward */
    double girth;  /* the radius at its foot */
    double start, flight;
    bool paired; /* it has a twin on the left */
} Jet;

/* Entering throws up a crown, and then a spike as the hole closes. Leaving drags up a column,
 * which falls back and splashes outward. */
static const Jet jets[MOVE_COUNT][5] = {
    [MOVE_ENTER] = {{0.52, 1.55, 1.25, 0.21, 0.00, 0.80, true},
                    {0.64, 0.78, 1.35, 0.17, 0.01, 0.60, true},
                    {0.44, 1.15, 0.20, 0.11, 0.03, 0.64, true},
                    {0.00, 1.25, 0.00, 0.22, 0.38, 0.58, false},
                    {0.14, 0.62, 0.62, 0.13, 0.40, 0.44, true}},
    [MOVE_LEAVE] = {{0.00, 1.85, 0.00, 0.26, 0.00, 0.88, false},
                    {0.14, 1.66, 0.85, 0.16, 0.01, 0.80, true},
                    {0.30, 1.05, 1.45, 0.16, 0.02, 0.68, true},
                    {0.50, 0.50, 1.30, 0.14, 0.02, 0.48, true},
                    {0.30, 0.42, 0.80, 0.13, 0.56, 0.38, true}},
};

Room plunge_room(double size, double strength)
{
    return (Room){ceil_int(size * 2.2) + 2, ceil_int(size * (1.9 * strength + 0.2)) + 3,
                  ceil_int(size * 1.05) + 5};
}

/* 1 at 0, falling smoothly to 0 at 1 and at -1. */
static double hump(double x)
{
    return fabs(x) < 1 ? (1 - x * x) * (1 - x * x) : 0;
}

/* A swell that rises fast from `start` and dies slowly at `end`. */
static double swell(double time, double start, double end)
{
    return time > start ? hump(2 * sqrt((time - start) / (end - start)) - 1) : 0;
}

/* The surface's height above rest, in sizes, at `away` sizes from the middle. */
static double rise_at(const Plunge *plunge, double time, double away)
{
    double ripple =
        plunge->ripples * swell(time, 0.3, 1) * 0.18 * hump((away - lerp(0.5, 1.85, time)) / 0.42);
    if (plunge->move == MOVE_LEAVE) {
        return ripple + swell(time, 0, 0.62) * 0.42 * hump(away / 1.05) -
               swell(time, 0.52, 0.95) * 0.2 * hump(away / 0.5);
    }
    double hole = swell(time, 0, 0.48);
    return ripple + hole * (0.3 * hump((away - 0.66) / 0.62) - 0.62 * sqrt(hump(away / 0.5))) +
           swell(time, 0.34, 0.95) * 0.26 * hump(away / 0.66);
}

void plunge_surface(const Plunge *plunge, double time, int width, int16_t *tops)
{
    for (int x = 0; x < width; x++) {
        double away = fabs(x + 0.5 - plunge->middle) / plunge->size;
        double rise = rise_at(plunge, time, away) * plunge->size * min_real(plunge->strength, 1);
        tops[x] = (int16_t)(plunge->rest - round_int(rise));
    }
}

int plunge_far_wall(const Plunge *plunge, double time, int x)
{
    double away = fabs(x + 0.5 - plunge->middle) / plunge->size;
    if (plunge->move != MOVE_ENTER || away > 0.62) {
        return 0;
    }
    double points = 2 * fabs(fraction(away * 2.6) - 0.5);
    double height = 0.34 + 0.5 * away * away + 0.3 * points * points;
    return round_int(swell(time, 0.01, 0.5) * height * plunge->size * plunge->strength);
}

enum {
    FULL_PULL = 1024 /* that makes a pixel water */
};

/* The sum of the balls' pulls on each pixel of the top rows of a mask. */
typedef struct {
    const Canvas *mask;
    int rows;
    int16_t *pulls;
    int16_t *columns; /* room for one row of a ball */
} Field;

/* Falls from 1 in the middle of a ball to 0 at `reach`, in fixed point. */
static int16_t nearness(double offset, double reach)
{
    return (int16_t)(INT16_MAX * max_real(0, 1 - offset * offset * (1 / (reach * reach))));
}

/* A ball is `stretch` times as tall as it is wide. */
static void add_ball(const Field *field, Point centre, double radius, double stretch, double weight)
{
    int width = field->mask->width;
    double across = radius * BLOB_REACH;
    double down = across * stretch;
    int16_t scale = (int16_t)(4 * FULL_PULL * weight / hump(1 / BLOB_REACH));
    int left = max_int(0, floor_int(centre.x - across));
    int right = min_int(width, ceil_int(centre.x + across));
    int16_t *restrict columns = field->columns;
    for (int x = left; x < right; x++) {
        columns[x] = nearness(x + 0.5 - centre.x, across);
    }
    int bottom = min_int(field->rows, ceil_int(centre.y + down));
    for (int y = max_int(0, floor_int(centre.y - down)); y < bottom; y++) {
        int16_t *restrict pulls = field->pulls + (size_t)y * (size_t)width;
        int16_t far = (int16_t)(INT16_MAX - nearness(y + 0.5 - centre.y, down));
        for (int x = left; x < right; x++) {
            int16_t near = (int16_t)max_int(0, (int16_t)(columns[x] - far));
            int16_t pull = (int16_t)((int16_t)(near * near >> 16) * scale >> 16);
            pulls[x] = (int16_t)min_int((int16_t)(pulls[x] + pull), FULL_PULL);
        }
    }
}

/* Small drops are round or tall by design: a dot, a dash, a star and four beads. */
static void stamp_drop(const Canvas *mask, Point centre, double radius)
{
    static const struct {
        double radius;
        const char *rows[8];
    } stamps[] = {
        {0.7, {"#"}},
        {1.05, {"#", "#"}},
        {1.45, {".#.", "###", ".#."}},
        {1.75, {".#.", "###", "###", ".#."}},
        {2.2, {".##.", "####", "####", "####", ".##."}},
        {2.75, {"..#..", ".###.", "#####", "#####", "#####", ".###."}},
        {STAMP_RADIUS, {"..##..", ".####.", "######", "######", "######", ".####.", "..##.."}},
    };
    int kind = 0;
    while (radius > stamps[kind].radius) {
        kind++;
    }
    const char *const *rows = stamps[kind].rows;
    int width = (int)strlen(rows[0]);
    for (int y = 0; rows[y]; y++) {
        for (int x = 0; x < width; x++) {
            if (rows[y][x] == '#') {
                canvas_put(mask, round_int(centre.x - width / 2.0) + x,
                           floor_int(centre.y) - width / 2 + y, 1);
            }
        }
    }
}

/* Where a drop is that left at `share` of the first one's speed. `age` is in flights. */
static Point drop_at(const Plunge *plunge, const Jet *jet, double side, double share, double age)
{
    double height = jet->height * plunge->strength * 4 * age * (share - age);
    double outward = jet->foot + jet->range * age * share * lerp(0.55, 1, share);
    return (Point){plunge->middle + side * outward * plunge->size,
                   plunge->rest - height * plunge->size};
}

/* Drops at graded speeds lie in a row, and merge into a tapering sheet. As it thins it tears from
 * the tip down. */
static void add_sheet(const Field *field, const Plunge *plunge, const Jet *jet, double side,
                      double age)
{
    double tear = lerp(1, 0.55, smoothstep(0.2, 0.62, age));
    double girth = jet->girth * plunge->size * smoothstep(-0.08, 0.12, age) *
                   (1 - smoothstep(0.35, 0.75, age) * 0.6);
    for (double share = age; share < tear;) {
        double radius = max_real(0.9, girth * lerp(1.1, 0.12, (share - age) / (tear - age)));
        Point here = drop_at(plunge, jet, side, share, age);
        add_ball(field, here, radius, 1, 0.5);
        Point tip = drop_at(plunge, jet, side, share + 1, age);
        share +=
            clamp_real(0.7 * radius / (length_of(tip.x - here.x, tip.y - here.y) + 1), 0.002, 0.2);
    }
}

/* As drop_at(), for a drop whose range is `stray` sizes more than its jet's. */
static Point stray_at(const Plunge *plunge, Jet jet, double side, double share, double age,
                      double stray)
{
    jet.range += stray;
    return drop_at(plunge, &jet, side, share, age);
}

/* Large and small beads take turns. They swell out of the sheet, and shrink as they fall. */
static void add_beads(const Field *field, const Plunge *plunge, const Jet *jet, double side,
                      double age, Stream stream)
{
    double detail = sqrt(plunge->size / USUAL_SIZE);
    double fullness = smoothstep(0, 0.36, age) * (1 - smoothstep(0.45, 1.1, age) * 0.6);
    int beads = round_int(USUAL_BEADS * detail);
    for (int i = 0; i < beads; i++) {
        double share = 1 - (i + (i ? random_real(stream, i, 0, -0.25, 0.25) : 0)) * 0.52 / beads;
        double radius = jet->girth * USUAL_SIZE * detail * fullness * (i % 2 ? 0.3 : 0.55) *
                        random_real(stream, i, 1, 0.8, 1.1);
        if (age > share || radius < 0.45) {
            continue;
        }
        Point centre =
            stray_at(plunge, *jet, side, share, age, random_real(stream, i, 2, -0.2, 0.2));
        if (radius < STAMP_RADIUS) {
            stamp_drop(field->mask, centre, radius);
        } else {
            add_ball(field, centre, radius, 1 + fabs(share - 2 * age) * 0.5, 1);
        }
    }
}

static void add_mist(const Canvas *mask, const Plunge *plunge, const Jet *jet, double side,
                     double age, Stream stream)
{
    for (int i = 0; i < floor_int(USUAL_MIST * plunge->size / USUAL_SIZE) - 1; i++) {
        double share = random_real(stream, i, 4, 0.65, 1);
        if (age > 0.14 && age < share * 0.8) {
            double stray = random_real(stream, i, 5, -0.7, 0.5);
            stamp_drop(mask, stray_at(plunge, *jet, side, share, age, stray), i % 3 == 1);
        }
    }
}

void plunge_add_jets(const Plunge *plunge, double time, const Canvas *mask, Arena *scratch)
{
    int width = mask->width;
    int rows = min_int(mask->height, plunge->rest + ceil_int(plunge->size * 0.3));
    Field field = {mask, rows, ARENA_ARRAY(scratch, int16_t, width * rows),
                   ARENA_ARRAY(scratch, int16_t, width)};
    for (int i = 0; i < COUNT_OF(jets[0]); i++) {
        for (int twin = 0; twin <= jets[plunge->move][i].paired; twin++) {
            Stream stream = stream_branch(plunge->stream, 2 * i + twin);
            Jet jet = jets[plunge->move][i];
            jet.height *= random_real(stream, 0, 3, 0.76, 1);
            jet.range *= random_real(stream, 1, 3, 0.85, 1.1);
            double age = (time - jet.start) / (jet.flight * random_real(stream, 2, 3, 0.92, 1));
            if (age > 0 && age < 1) {
                add_sheet(&field, plunge, &jet, twin ? -1 : 1, age);
                add_beads(&field, plunge, &jet, twin ? -1 : 1, age, stream);
                add_mist(mask, plunge, &jet, twin ? -1 : 1, age, stream);
            }
        }
    }
    for (int y = 0; y < rows; y++) {
        uint8_t *restrict row = canvas_row(mask, y);
        const int16_t *pulls = field.pulls + (size_t)y * (size_t)width;
        for (int x = 0; x < width; x++) {
            row[x] |= pulls[x] == FULL_PULL;
        }
    }
}
