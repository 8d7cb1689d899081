#include "gen/terrain/piece.h"

#include <stdlib.h>

static const double WANDER = 0.46;      /* of a piece: how far the most ragged edge strays */
static const double SWELL = 0.6;        /* the share of that which varies within a piece */
static const double SWELL_WIDTH = 0.55; /* of a piece */
static const double REACH = 0.7; /* of the room on either side of an edge: how much it may use */

/* How deep some edges are bitten, as shares of the usual. */
static const double INNER_CORNER_BITE = 0.25; /* more would make the corner square */
static const double NARROW_BITE = 0.55;       /* more would cut through a strip */
static const double PINCHED_BITE = 0.4;       /* more would leave points between bays */
static const double CEILING_BITE = 2.2;       /* from the side: it arches, and nobody walks on it */

static const Share *freedom(const Piece *piece, bool low_joins, bool high_joins)
{
    int last = piece->size - 1;
    Share *weights = ARENA_ARRAY(piece->scratch, Share, piece->size);
    for (int at = 0; at <= last; at++) {
        weights[at] =
            piece->look->freedom[min_int(low_joins ? at : last, high_joins ? last - at : last)];
    }
    return weights;
}

/* A row of the piece's smooth outline. */
static const Depth *outline_row(const Piece *piece, int y)
{
    const Look *look = piece->look;
    return &look->outlines[piece->mask][(piece->top + y) * look->tile_size + piece->left];
}

static bool turns_inward(const Look *look, int mask)
{
    int missing = MASK_CORNERS & ~mask;
    return look->layout->match == MATCH_CORNERS ? !(missing & (missing - 1))
           : look->layout->match == MATCH_BLOB  ? mask_reduce(mask | missing, MATCH_BLOB) != mask
                                                : false;
}

/* How far the middle of an edge moves, from -1 for a bay to 1 for a bulge. Variants take turns.
 * Most straight sides are bays, and always the first, since those make the holes in a field round.
 */
static double choose_bay(const Piece *piece)
{
    const Look *look = piece->look;
    double turn = fraction(GOLDEN * piece->variant +
                           random_unit(stream_named(look->seed, "bays"), piece->mask, 0));
    int sides = piece->mask & MASK_SIDES;
    bool is_straight = look->layout->match == MATCH_CORNERS || sides & mask_turn(sides, 2);
    if (turns_inward(look, piece->mask)) {
        return 0.2 + 0.3 * turn;
    }
    /* There is no room outside such an edge, for a bulge or for the blades on one. */
    if (look_is_pinched(look) && !look->side_view) {
        return sides ? -0.2 - 0.6 * turn : 0;
    }
    if (!is_straight) {
        return sides ? -0.3 * turn : 0;
    }
    return piece->variant == 0 && !look->side_view ? -0.7 : clamp_real(4 * turn - 2.6, -1, 0.8);
}

/* Swells bulge out less than they bite in, so that the edge stays within its tile. */
static void roughen(Piece *piece, Depth *depth)
{
    const Look *look = piece->look;
    int size = piece->size;
    double deepest = REACH * look_deepest(look);
    double inward = min_real(look->raggedness * WANDER * size, deepest);
    double room = look->layout->match == MATCH_CORNERS ? size / 5.0 : REACH * look->inset;
    /* In a quarter, a bulge would fill out a corner again. */
    double outward = min_real(inward, look->layout->quartered ? room / 3 : room);
    inward *= turns_inward(look, piece->mask) ? INNER_CORNER_BITE
              : piece->mask & MASK_CORNERS    ? 1
                                              : NARROW_BITE;
    inward *= look_is_pinched(look) ? PINCHED_BITE : 1;
    bool is_ceiling = look->side_view && piece->mask == (MASK_FULL & ~(MASK_SW | MASK_S | MASK_SE));
    inward = min_real(inward * (is_ceiling ? CEILING_BITE : 1), deepest);
    double bay = choose_bay(piece);
    const Share *swell = piece_noise(piece, "edge", SWELL_WIDTH * size);
    const Share *free_x = piece->free_x;
    Depth bulge = depth_of(outward);
    Depth bite = depth_of(inward);
    for (int y = 0; y < size; y++, swell += size, depth += size) {
        const Depth *outline = outline_row(piece, y);
        Share row_bay = scaled(share_of(bay), piece->free_y[y]);
        for (int x = 0; x < size; x++) {
            Share push =
                share_clamp(scaled(swell[x], share_of(SWELL)) + scaled(row_bay, free_x[x]));
            depth[x] = (Depth)(outline[x] + scaled(push > 0 ? bulge : bite, push));
        }
    }
}

/* A tile that knows only its sides cannot tell an inner corner from the middle of a field, so its
 * edge must run out to the very corner. */
static void pinch(const Piece *piece, Depth *depth)
{
    int size = piece->size;
    Depth gap = depth_of(piece->look->inset + 0.5);
    for (int y = 0; y < size; y++) {
        for (int x = 0, at = y * size; x < size; x++, at++) {
            int held = WHOLE - scaled(piece->free_x[x], piece->free_y[y]);
            depth[at] = (Depth)(depth[at] + scaled(gap, scaled(held, held)));
        }
    }
}

static bool is_fill(const Look *look, Shot shot)
{
    return shot.mask == NO_MASK || shot.mask == mask_reduce(MASK_FULL, look->layout->match);
}

/* Fill tiles cover most of a map, so their variants take turns rather than trust to luck. So do
 * quarters, any of which may be part of one. Other tiles are quiet, for an edge is detail enough.
 */
int piece_kind(const Look *look, Shot shot)
{
    if (is_fill(look, shot) || look->layout->quartered) {
        return shot.variant;
    }
    int kind = random_int(stream_named(look->seed, "kinds"), shot.mask, shot.variant, 0,
                          VARIANT_KINDS - 1);
    while (variant_busyness(kind) > BUSY) {
        kind--;
    }
    return kind;
}

Piece piece_new(const Look *look, Shot shot, Rect area, Arena *scratch)
{
    bool is_ground = shot.mask == NO_MASK;
    Stream stream = stream_branch(stream_named(look->seed, "tiles"), shot.mask);
    Piece piece = {.look = look,
                   .inks = canvas_new(scratch, area.width, area.width, CANVAS_INDEXED, NULL),
                   .size = area.width,
                   .unit = look_unit(look),
                   .ramp = look->ramp,
                   .mask = shot.mask,
                   .variant = shot.variant,
                   .left = area.x,
                   .top = area.y,
                   .phase = loop_phase(shot.step, look->frames),
                   .is_fill = is_fill(look, shot),
                   .kind = piece_kind(look, shot),
                   .stream =
                       stream_branch(stream, 4 * shot.variant + 2 * (area.y > 0) + (area.x > 0)),
                   .claims = ARENA_NEW(scratch, Claims),
                   .scratch = scratch};
    piece.is_fill |= look->layout->quartered && shot.mask & piece_corner(&piece).bit;
    Depth *depth = ARENA_ARRAY(scratch, Depth, piece.size * piece.size);
    piece.depth = depth;
    if (piece.is_fill) {
        Depth value = depth_of(is_ground ? look->tile_size : look_deepest(look));
        for (int i = 0; i < piece.size * piece.size; i++) {
            depth[i] = value;
        }
        return piece;
    }
    int joins = look_is_pinched(look) ? shot.mask : MASK_SIDES;
    piece.free_x = freedom(&piece, joins & MASK_W, joins & MASK_E);
    piece.free_y = freedom(&piece, joins & MASK_N, joins & MASK_S);
    roughen(&piece, depth);
    if (look_is_pinched(look)) {
        pinch(&piece, depth);
    }
    return piece;
}

/* Where each pixel along one side lies among the knots of a noise. */
typedef struct {
    uint8_t knots[TILE_SIZE_MAX];                  /* the one before it */
    Share near[TILE_SIZE_MAX], far[TILE_SIZE_MAX]; /* of that one and the next */
} Axis;

/* `start` and `step` are in knots, of which WHOLE make one. */
static void lay_axis(Axis *axis, int size, int start, int step, const Share *freedom)
{
    for (int i = 0; i < size; i++) {
        unsigned at = (unsigned)(start + i * step);
        Share along = (Share)(at % WHOLE);
        Share square = scaled(along, along);
        Share eased = (Share)(3 * square - 2 * scaled(square, along));
        axis->knots[i] = (uint8_t)(at / WHOLE);
        axis->far[i] = scaled(freedom[i], eased);
        axis->near[i] = (Share)(freedom[i] - axis->far[i]);
    }
}

static Share blend(const Axis *axis, int at, Share near, Share far)
{
    return (Share)(scaled(near, axis->near[at]) + scaled(far, axis->far[at]));
}

const Share *piece_noise(const Piece *piece, const char *name, double width)
{
    Stream stream = piece_stream(piece, name);
    int size = piece->size;
    Axis across;
    Axis down;
    int step = round_int(WHOLE / width);
    lay_axis(&across, size, random_int(stream, -1, 0, 0, WHOLE - 1), step, piece->free_x);
    lay_axis(&down, size, random_int(stream, -1, 1, 0, WHOLE - 1), step, piece->free_y);
    int count = (size - 1) * step / WHOLE + 3; /* knots along a side */
    Share *lines = ARENA_ARRAY(piece->scratch, Share, count * size);
    for (int row = 0; row < count; row++) {
        Share knots[TILE_SIZE_MAX];
        for (int i = 0; i < count; i++) {
            /* Pushed away from 0, because blending flattens them again. */
            int roll = random_int(stream, i, row, -WHOLE, WHOLE);
            knots[i] = (Share)(2 * roll - scaled(roll, abs(roll)));
        }
        for (int x = 0; x < size; x++) {
            const Share *knot = &knots[across.knots[x]];
            lines[row * size + x] = blend(&across, x, knot[0], knot[1]);
        }
    }
    Share *noise = ARENA_ARRAY(piece->scratch, Share, size * size);
    for (int y = 0; y < size; y++) {
        const Share *line = &lines[down.knots[y] * size];
        for (int x = 0; x < size; x++) {
            noise[y * size + x] = blend(&down, y, line[x], line[size + x]);
        }
    }
    return noise;
}

const Share *piece_facing(const Piece *piece)
{
    enum {
        /* The light's Share for each step of Depth across two pixels. */
        FROM_LEFT = 17,
        FROM_ABOVE = 29
    };
    int size = piece->size;
    Share *facing = ARENA_ARRAY(piece->scratch, Share, size * size);
    for (int y = 0; y < size; y++) {
        const Depth *row = outline_row(piece, y);
        const Depth *above = outline_row(piece, piece_step(piece, y, -1));
        const Depth *below = outline_row(piece, piece_step(piece, y, 1));
        Share *line = &facing[y * size];
        const Share *free_x = piece->free_x;
        Share free_y = piece->free_y[y];
        for (int x = 1; x < size - 1; x++) {
            line[x] = scaled(share_clamp(FROM_LEFT * (row[x + 1] - row[x - 1])), free_x[x]);
        }
        for (int x = 0; x < size; x++) {
            line[x] = share_clamp(line[x] +
                                  scaled(share_clamp(FROM_ABOVE * (below[x] - above[x])), free_y));
        }
    }
    return facing;
}

void piece_flood(const Piece *piece, const Depth *field, double level, Ink ink)
{
    Ink *inks = piece->inks.pixels;
    int count = piece->size * piece->size;
    Depth limit = depth_of(level);
    for (int i = 0; i < count; i++) {
        Ink under = inks[i];
        inks[i] = field[i] > limit ? ink : under;
    }
}

double piece_busyness(const Piece *piece)
{
    return piece->is_bare ? 0 : 2 * piece->look->density * variant_busyness(piece->kind);
}

double piece_wind(const Piece *piece, int x)
{
    if (piece->look->frames == 1) {
        return 0;
    }
    double turns = piece->phase - (double)(piece->left + x) / piece->look->tile_size / 2;
    return (0.4 + 0.7 * sin_turns(turns)) * max_real(1, piece->unit);
}
