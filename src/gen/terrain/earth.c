/* Earth seen from the side: a crust of rocks that grow smaller and dimmer toward a plain core. */
#include "gen/terrain/materials.h"
#include "gen/terrain/paving.h"
#include "gen/terrain/rim.h"
#include "gen/terrain/rock.h"
#include "gen/terrain/swatch.h"

static const double THICKEST = 14;        /* crust, in units */
static const double BULGE = 1.22;         /* of a rock past its seat, until it meets the next */
static const double SINK = 0.3;           /* of the crust: how much lower rocks lie under a cover */
static const double JUT = 0.85;           /* units that rocks stand out from the edge */
static const double NOTCH = 0.7;          /* and that the earth between them lies within it */
static const double CHIPPED_RADIUS = 4.2; /* in pixels: larger rocks would look like balls */
static const double STEEP = 0.7;          /* the part of a direction that makes it up or down */
static const double SLABBY = 1;           /* the busyness above which slabs lie in the core */
static const double SLAB_GROWTH = 0.5;    /* their share of the full size at a busyness of 1 */

enum {
    ROCKS_MAX = 64 /* in a piece */
};

/* A kind of rock. Lengths are shares of the crust's thickness. */
typedef struct {
    const char *name;
    double depth, radius;
    double squash; /* as in Cobble */
    int steps[FACET_COUNT];
} Course;

static const Course boulders = {"boulders", 0.22, 0.3, 0, {1, 1, 2, 3, 4}};
static const Course stones = {"stones", 0.6, 0.21, 0.15, {1, 1, 2, 2, 3}};
static const Course slabs = {"slabs", 1, 0.34, 0.4, {1, 1, 2, 3, 3}};

typedef struct {
    Spot spot;
    double radius;
} Seat;

typedef struct {
    const Piece *earth;
    double thickness; /* in pixels */
    Paving paving;
    Seat *seats; /* of each of its cobbles */
} Crust;

/* Where tiles leave it only half their depth, it is squeezed rather than made of gravel. Without
 * inner corners it has to keep out of the middle of a tile. */
static double crust_thickness(const Piece *earth)
{
    const Look *look = earth->look;
    double gain = look_is_halved(look) ? 1.4 : look_is_pinched(look) ? 0.5 : 1;
    return min_real(gain * look_deepest(look), THICKEST * earth->unit);
}

static Crust crust_new(const Piece *earth)
{
    return (Crust){earth, crust_thickness(earth), paving_new(earth, ROCKS_MAX),
                   ARENA_ARRAY(earth->scratch, Seat, ROCKS_MAX)};
}

/* Rocks on an underside miss the brightest light. */
static void seat_rock(Crust *crust, const Course *course, Seat seat, Rect clip)
{
    bool is_chipped = seat.radius > CHIPPED_RADIUS;
    double reach = (is_chipped ? 1.1 : 1) * BULGE * seat.radius + 0.4;
    Rect room = rect_grown((Rect){seat.spot.x, seat.spot.y, 1, 1}, ceil_int(reach));
    Cobble cobble = {QUARTERS * seat.spot.x + QUARTERS / 2,
                     QUARTERS * seat.spot.y + QUARTERS / 2,
                     round_int(QUARTERS * reach),
                     course->squash,
                     .room = rect_overlap(room, clip),
                     .is_chipped = is_chipped,
                     .stream = seat.spot.stream};
    int lightest = CORE_STEP + 1 + (seat.spot.outward.y < STEEP);
    for (int facet = 0; facet < FACET_COUNT; facet++) {
        cobble.inks[facet] = piece_ink(crust->earth, min_int(course->steps[facet], lightest));
    }
    crust->seats[crust->paving.count] = seat;
    paving_add(&crust->paving, cobble);
}

/* Rocks under a cover lie lower, or it would hide them. */
static Spot sink(const Crust *crust, const Course *course, Spot spot)
{
    if (look_has_cover(crust->earth->look) && spot.outward.y < 0) {
        spot.y += round_int(-spot.outward.y * SINK * (1 - course->depth) * crust->thickness);
    }
    return spot;
}

/* Where the boulders cross a border, the pieces on both sides draw their halves of the same one. */
static void lay_border(Crust *crust, bool is_upright, int line)
{
    const Piece *earth = crust->earth;
    int size = earth->size;
    Depth level = depth_of(boulders.depth * crust->thickness);
    const Depth *depth = &earth->depth[is_upright ? line : line * size];
    int stride = is_upright ? size : 1;
    Rect clip = is_upright ? (Rect){line > 0, 1, size - 1, size - 2}
                           : (Rect){1, line > 0, size - 2, size - 1};
    /* A small one, because it comes back at every border. */
    double radius = 0.8 * boulders.radius * crust->thickness;
    Stream stream = stream_branch(stream_named(earth->look->seed, "border rocks"), is_upright);
    int taken = 2 * size;
    for (int at = size - 2; at > 0; at--) {
        int outward = (depth[(at + 1) * stride] <= level) - (depth[(at - 1) * stride] <= level);
        Spot spot = is_upright ? (Spot){line, at, .outward = {0, outward}}
                               : (Spot){at, line, .outward = {outward, 0}};
        spot = sink(crust, &boulders, spot);
        spot.stream = stream_branch(stream, at);
        int place = is_upright ? spot.y : spot.x;
        /* A thin platform has room for one rock, not for one on each face. */
        if (depth[at * stride] > level && outward && taken - place > radius) {
            seat_rock(crust, &boulders, (Seat){spot, radius}, clip);
            taken = place;
        }
    }
}

static double room_beside(Seat seat, Spot spot)
{
    return length_of(seat.spot.x - spot.x, seat.spot.y - spot.y) - 0.9 * seat.radius;
}

/* The radius of the largest rock that fits at `spot`. */
static double room_at(const Crust *crust, Spot spot)
{
    int last = crust->earth->size - 1;
    int margin = min_int(min_int(spot.x, last - spot.x), min_int(spot.y, last - spot.y));
    double room = (margin - 1) / BULGE;
    for (int i = 0; i < crust->paving.count; i++) {
        room = min_real(room, room_beside(crust->seats[i], spot));
    }
    return room;
}

/* The tightest of the gaps that hold `radius`, or else the widest. */
static Seat choose_gap(const Seat *gaps, int count, double radius)
{
    Seat best = {0};
    for (const Seat *gap = gaps; gap < gaps + count; gap++) {
        bool is_better = best.radius < radius ? gap->radius > best.radius
                                              : gap->radius >= radius && gap->radius < best.radius;
        best = is_better ? *gap : best;
    }
    return (Seat){best.spot, min_real(best.radius, radius)};
}

/* Rocks of mixed sizes, each against its neighbours, until no gap is left. */
static void lay_course(Crust *crust, const Course *course)
{
    const Piece *earth = crust->earth;
    double usual = course->radius * crust->thickness;
    Stream sizes = stream_branch(piece_stream(earth, course->name), -1);
    Spots spots = piece_contour(earth, course->name, earth->depth, course->depth * crust->thickness,
                                0.4 * usual);
    Seat *gaps = ARENA_ARRAY(earth->scratch, Seat, spots.count);
    for (int i = 0; i < spots.count; i++) {
        Spot spot = sink(crust, course, spots.items[i]);
        gaps[i] = (Seat){spot, room_at(crust, spot)};
    }
    while (crust->paving.count < ROCKS_MAX) {
        double wanted = usual * random_real(sizes, crust->paving.count, 0, 0.62, 1.3);
        Seat seat = choose_gap(gaps, spots.count, wanted);
        if (seat.radius < max_real(1, 0.45 * usual)) {
            return;
        }
        seat_rock(crust, course, seat, piece_inner(earth));
        for (int i = 0; i < spots.count; i++) {
            gaps[i].radius = min_real(gaps[i].radius, room_beside(seat, gaps[i].spot));
        }
    }
}

static void draw_rocks(const Crust *crust)
{
    const Piece *earth = crust->earth;
    const Paving *paving = &crust->paving;
    const uint8_t *facets = paving_facets(paving);
    const Depth *depth = earth->depth;
    Depth outermost = depth_of(-JUT * earth->unit);
    Ink *inks = earth->inks.pixels;
    const Cobble *cobbles = paving->cobbles;
    const uint8_t *owners = paving->owners;
    for (int i = 0, count = earth->size * earth->size; i < count; i++) {
        if (facets[i] != FACET_GAP && (earth->is_fill || depth[i] > outermost)) {
            inks[i] = cobbles[owners[i]].inks[facets[i]];
        }
    }
}

/* Two rocks that jut may trap a pixel of sky between them. */
static void fill_pinholes(const Piece *earth)
{
    int size = earth->size;
    Ink dark = piece_ink(earth, CORE_STEP - 1);
    Ink *inks = earth->inks.pixels;
    const Ink *before = arena_copy(earth->scratch, inks, (size_t)size, (size_t)size);
    for (int y = 1; y < size - 1; y++) {
        for (int at = y * size + 1; at < (y + 1) * size - 1; at++) {
            const Ink *own = &before[at];
            bool is_hole = !*own & !!own[-1] & !!own[1] & !!own[-size] & !!own[size];
            inks[at] = is_hole ? dark : *own;
        }
    }
}

static void lay_crust(const Piece *earth)
{
    Crust crust = crust_new(earth);
    for (int side = 0; side < 4; side++) {
        lay_border(&crust, side / 2, side % 2 * (earth->size - 1));
    }
    lay_course(&crust, &boulders);
    lay_course(&crust, &stones);
    draw_rocks(&crust);
    fill_pinholes(earth);
}

/* One slab, of this share of the full size. A heap would be known again wherever it lay. */
static void bury_slab(const Piece *swatch, double share)
{
    Crust crust = crust_new(swatch);
    Stream stream = piece_stream(swatch, slabs.name);
    double radius = share * slabs.radius * THICKEST * swatch->unit;
    int margin = min_int(ceil_int(BULGE * radius) + 1, (swatch->size - 1) / 2);
    Spot spot = {.x = random_int(stream, 0, 0, margin, swatch->size - 1 - margin),
                 .y = random_int(stream, 0, 1, margin, swatch->size - 1 - margin),
                 .stream = stream_branch(stream, 0)};
    seat_rock(&crust, &slabs, (Seat){spot, radius}, piece_inner(swatch));
    draw_rocks(&crust);
}

/* Dark seams and pebbles, and a slab on the busy tiles. */
void weave_earth(const Piece *swatch)
{
    double busyness = variant_busyness(swatch->kind);
    Ink dark = piece_ink(swatch, CORE_STEP - 1);
    Ink pale = piece_ink(swatch, CORE_STEP + 1);
    Spots spots = swatch_knots(swatch, "seams", swatch_count(swatch));
    for (Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        double scale = random_real(spot->stream, 0, -1, 0.4, swatch->kind ? 1 : 0.7);
        if (random_chance(spot->stream, 1, -1, 0.6) || busyness > BUSY) {
            swatch_stain(swatch, spot, 11 * scale, 3 * scale, dark);
        } else {
            int width = piece_length(swatch, 4.4 * scale);
            Rect rect = spot_rect(swatch, spot, width, max_int(1, width * 2 / 3));
            Ink shade = ink_shade(pale, -(rect.height > 2));
            draw_rock(swatch, (Rock){rect, pale, pale, shade, dark, spot->stream});
        }
    }
    if (busyness > SLABBY && spots.count > 0 && swatch->size >= TINY_TILE) {
        bury_slab(swatch, SLAB_GROWTH * sqrt(busyness));
    }
}

void paint_earth(const Piece *earth)
{
    if (earth->is_bare) {
        piece_flood(earth, earth->depth, 0, piece_ink(earth, BASE_STEP));
    } else {
        double notch = look_is_pinched(earth->look) ? 0 : NOTCH * earth->unit;
        piece_flood(earth, earth->depth, notch, piece_ink(earth, CORE_STEP - 1));
        piece_flood(earth, earth->depth, 0.4 * crust_thickness(earth), piece_ink(earth, CORE_STEP));
        piece_lay_swatch(earth, piece_ink(earth, CORE_STEP));
        if (!earth->is_fill) {
            lay_crust(earth);
        }
    }
    shade_rim(earth, (Rim){4, 1, 0, 0, -1});
}
