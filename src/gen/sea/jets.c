#include "gen/sea/jets.h"

#include "base/maths.h"

#define USUAL_BEADS 2.6  /* drops that a jet breaks into at the usual size */
#define USUAL_MIST 1.0   /* and specks that fly beside it */
#define BENDS 3.2        /* along a large sheet, which would look like ice if it were straight */
#define WOBBLE 2.2       /* how far they swing */
#define BLOB_REACH 1.7   /* radii at which a ball stops pulling on its neighbours */
#define STAMP_RADIUS 3.3 /* below this a ball would turn square, so it is stamped */

/* Radii, as shares of their jet's girth. */
#define FIRST_BEAD 0.44
#define LARGE_BEAD 0.36
#define SMALL_BEAD 0.24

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

/* One jet at one moment. */
typedef struct {
    const Plunge *plunge;
    const Jet *jet;
    double age; /* in flights */
    Stream stream;
} Flight;

/* Where a drop is that left at `share` of the first one's speed, with `stray` sizes more range.
 * The fastest drops go much the furthest, which curls the jet outward. */
static Point drop_at(const Flight *flight, double share, double stray)
{
    const Plunge *plunge = flight->plunge;
    const Jet *jet = flight->jet;
    double age = flight->age;
    double height = jet->height * plunge->strength * 4 * age * (share - age);
    double curl = share * lerp(0.35, 1, share * share);
    double across = jet->foot + (jet->range + stray) * age * lerp(1.85, 1, age) * curl;
    return (Point){plunge->middle + across * plunge->size, plunge->rest - height * plunge->size};
}

/* Drops at graded speeds lie in a row, and merge into a tapering sheet. As it thins it tears from
 * the tip down. */
static void add_sheet(const Field *field, const Flight *flight)
{
    double age = flight->age;
    double tear = lerp(1, 0.76, smoothstep(0.22, 0.6, age));
    double girth = flight->jet->girth * flight->plunge->size * smoothstep(-0.1, 0.16, age) *
                   (1 - smoothstep(0.35, 0.8, age) * 0.45);
    double wobble = WOBBLE * max_real(0, flight->plunge->size - USUAL_SIZE) * age;
    for (double share = age; share < tear;) {
        double radius = max_real(0.9, girth * lerp(1, 0.16, (share - age) / (tear - age)));
        double bend = sin_turns(share * BENDS + random_unit(flight->stream, 0, 6));
        Point here = drop_at(flight, share, 0);
        Point bent = {here.x + bend * wobble * (tear - share) * (share - age), here.y};
        add_ball(field, bent, radius, 1, 0.5);
        Point next = drop_at(flight, share + 0.01, 0);
        double pace = 100 * length_of(next.x - here.x, next.y - here.y);
        share += clamp_real(0.7 * radius / (pace + 1), 0.002, 0.2);
    }
}

/* Large and small beads take turns. They swell out of the sheet, and shrink as they fall. */
static void add_beads(const Field *field, const Flight *flight)
{
    double age = flight->age;
    double detail = sqrt(flight->plunge->size / USUAL_SIZE);
    double fullness = smoothstep(-0.05, 0.3, age) * (1 - smoothstep(0.45, 1.1, age) * 0.6);
    int beads = round_int(USUAL_BEADS * detail);
    for (int i = 0; i < beads; i++) {
        double place = i + (i ? random_real(flight->stream, i, 0, -0.2, 0.2) : 0);
        double share = 1 - place * 0.33 / beads;
        double girth = i == 0 ? FIRST_BEAD : i % 2 ? SMALL_BEAD : LARGE_BEAD;
        double radius = flight->jet->girth * USUAL_SIZE * detail * fullness * girth *
                        random_real(flight->stream, i, 1, 0.6, 1.15);
        if (age > share || radius < 0.45) {
            continue;
        }
        Point centre =
            drop_at(flight, share, i ? random_real(flight->stream, i, 2, -0.15, 0.15) : 0);
        if (radius < STAMP_RADIUS) {
            stamp_drop(field->mask, centre, radius);
        } else {
            add_ball(field, centre, radius, 1 + fabs(share - 2 * age) * 0.5, 1);
        }
    }
}

static void add_mist(const Canvas *mask, const Flight *flight)
{
    for (int i = 0; i < floor_int(USUAL_MIST * flight->plunge->size / USUAL_SIZE); i++) {
        double share = random_real(flight->stream, i, 4, 0.8, 1);
        if (flight->age > 0.2 && flight->age < share * 0.8) {
            double stray = flight->jet->range * random_real(flight->stream, i, 5, -0.9, -0.2);
            stamp_drop(mask, drop_at(flight, share, stray), i % 3 == 1);
        }
    }
}

void jets_add(const Plunge *plunge, double time, const Canvas *mask, Arena *scratch)
{
    int width = mask->width;
    int rows = min_int(mask->height, plunge->rest + ceil_int(plunge->size * 0.3));
    Field field = {mask, rows, ARENA_ARRAY(scratch, int16_t, width * rows),
                   ARENA_ARRAY(scratch, int16_t, width)};
    for (int i = 0; i < plunge->jet_count; i++) {
        const Jet *jet = &plunge->jets[i];
        Flight flight = {plunge, jet, (time - jet->start) / jet->flight,
                         stream_branch(plunge->stream, i)};
        if (flight.age > 0 && flight.age < 1) {
            add_sheet(&field, &flight);
            add_beads(&field, &flight);
            add_mist(mask, &flight);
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
