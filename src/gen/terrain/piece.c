#include "gen/terrain/piece.h"

static const double NARROW_GAIN = 2;      /* widens what is only one cell across */
static const double INNER_CHAMFER = 0.85; /* from a circle at 0 to a diamond at 1 */
static const double WANDER = 0.46;        /* of a piece: how far the most ragged edge strays */
static const double SWELL = 0.6;          /* the share of that which varies within a piece */
static const double FADE = 0.5;           /* of a piece: how far from a border it becomes free */

static bool is_pinched(const Look *look)
{
    return look->layout->match == MATCH_SIDES;
}

static int piece_size(const Look *look)
{
    return look->layout->quartered ? look->tile_size / 2 : look->tile_size;
}

/* From 0 to 1 across the tile. The pixels on both sides of a border lie exactly on it. */
static double position_of(const Look *look, int at)
{
    int size = piece_size(look);
    return (at / size + (double)(at % size) / (size - 1)) * size / look->tile_size;
}

static double corner_distance(Corner corner, double u, double v)
{
    return length_of(u - corner.x, v - corner.y);
}

/* The distance to the nearest open side along one axis, or 1 if neither is open. */
static double side_distance(double at, bool low_joins, bool high_joins)
{
    return min_real(low_joins ? 1 : at, high_joins ? 1 : 1 - at);
}

/* In tiles, to the nearest cell without terrain, with the outer corners rounded off. */
static double cell_distance(const Look *look, int mask, double u, double v)
{
    double across = side_distance(u, mask & MASK_W, mask & MASK_E);
    double down = side_distance(v, mask & MASK_N, mask & MASK_S);
    double reach = look->layout->quartered ? 0.5 : 1;
    bool is_wide = mask & (MASK_W | MASK_E) && mask & (MASK_N | MASK_S);
    double radius = min_real(is_wide ? reach : 0.5, look->roundness);
    double distance = across < radius && down < radius
                          ? radius - length_of(radius - across, radius - down)
                          : min_real(across, down);
    for (int i = 0; i < 4 && !is_pinched(look); i++) {
        Corner corner = tile_corners[i];
        if (mask & corner.beside && mask & corner.above && !(mask & corner.bit)) {
            /* Nearer a diamond than a circle: it spreads the turn, which has little room. */
            double diamond = fabs(u - corner.x) + fabs(v - corner.y);
            double inner =
                lerp(corner_distance(corner, u, v), diamond, INNER_CHAMFER * look->roundness);
            distance = min_real(distance, inner);
        }
    }
    return min_real(distance, reach);
}

/* Blends the gains of the borders with neighbours, each of which has the last word along itself. */
static double narrow_gain(int mask, double u, double v)
{
    const double distances[] = {v, 1 - u, 1 - v, u};
    double narrow = 0;
    double total = 0;
    for (int side = 0; side < 4; side++) {
        int turned = mask_turn(mask, -side);
        if (turned & MASK_N) {
            bool is_narrow = !(turned & (MASK_NW | MASK_NE));
            if (distances[side] == 0) {
                return is_narrow ? NARROW_GAIN : 1;
            }
            double weight = 1 / (distances[side] * distances[side]);
            narrow += is_narrow * weight;
            total += weight;
        }
    }
    return lerp(1, NARROW_GAIN, total > 0 ? narrow / total : 1);
}

/* Between a circle's distance and a square's. */
static double rounded_distance(const Look *look, Corner corner, double u, double v)
{
    double square = max_real(fabs(u - corner.x), fabs(v - corner.y));
    return lerp(square, corner_distance(corner, u, v), look->roundness);
}

/* In tiles, from the line midway between the corners with terrain and those without. */
static double dual_distance(const Look *look, int mask, double u, double v)
{
    double distance = 1;
    for (int i = 0; i < 4; i++) {
        Corner corner = tile_corners[i];
        Corner next = tile_corners[(i + 1) % 4];
        if (mask == corner.bit) {
            return 0.5 - min_real(1, rounded_distance(look, corner, u, v));
        }
        if (mask == (corner.bit | next.bit)) {
            return 0.5 - (corner.x == next.x ? fabs(u - corner.x) : fabs(v - corner.y));
        }
        if (!(mask & corner.bit)) {
            distance = min_real(distance, rounded_distance(look, corner, u, v));
        }
    }
    return distance - 0.5;
}

double look_deepest(const Look *look)
{
    bool is_halved = look->layout->quartered || look->layout->match == MATCH_CORNERS;
    return (is_halved ? 0.5 : 1) * look->tile_size - look->inset;
}

typedef struct {
    Look *look;
    Arena *arena;
} Survey;

static void measure_tile(void *context, int index, const Workspace *work)
{
    const Survey *survey = context;
    Look *look = survey->look;
    const TileLayout *layout = look->layout;
    int mask = layout->masks[index];
    for (int i = 0; i < index; i++) {
        mask = layout->masks[i] == mask ? NO_MASK : mask;
    }
    if (mask == NO_MASK) {
        return;
    }
    int size = look->tile_size;
    double *positions = ARENA_ARRAY(work->scratch, double, size);
    for (int at = 0; at < size; at++) {
        positions[at] = position_of(look, at);
    }
    bool widens = layout->match == MATCH_BLOB && !layout->quartered && !look->side_view;
    double *depth = ARENA_ARRAY(survey->arena, double, size *size);
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            double u = positions[x];
            double v = positions[y];
            double distance = layout->match == MATCH_CORNERS ? dual_distance(look, mask, u, v)
                                                             : cell_distance(look, mask, u, v);
            distance = widens ? min_real(1, distance * narrow_gain(mask, u, v)) : distance;
            /* Rounded, so that the two ways of reaching a border's depth give the same bits. */
            depth[y * size + x] = round_int(distance * size * 64) / 64.0 - look->inset;
        }
    }
    look->outlines[mask] = depth;
}

void look_measure(Look *look, Arena *arena, Pool *pool)
{
    Survey survey = {look, arena};
    parallel_for(pool, look->layout->columns * look->layout->rows, measure_tile, &survey);
}

static const double *freedom(const Piece *piece, bool low_joins, bool high_joins)
{
    double *weights = ARENA_ARRAY(piece->scratch, double, piece->size);
    for (int at = 0; at < piece->size; at++) {
        double distance = side_distance((double)at / (piece->size - 1), !low_joins, !high_joins);
        weights[at] = sin_turns(smoothstep(0, FADE, distance) / 4);
    }
    return weights;
}

/* Swells bulge out less than they bite in, so that the edge stays within its tile. */
static void roughen(Piece *piece, double *depth)
{
    const Look *look = piece->look;
    int size = piece->size;
    double inward = min_real(look->raggedness * WANDER * size, 0.7 * look_deepest(look));
    double room = look->layout->match == MATCH_CORNERS ? size / 4.0 : 0.7 * look->inset;
    double outward = min_real(inward, room);
    bool has_inner_corner = look->layout->match == MATCH_BLOB &&
                            mask_reduce(piece->mask | MASK_CORNERS, MATCH_BLOB) != piece->mask;
    /* A bite out of an inner corner would make it square. */
    inward *= has_inner_corner ? 0.25 : piece->mask & MASK_CORNERS ? 1 : 0.55;
    /* The variants of a tile take turns to bulge and to form a bay. */
    double turn = fraction(0.618 * piece->variant +
                           random_unit(stream_named(look->seed, "bays"), piece->mask, 0));
    int sides = piece->mask & MASK_SIDES;
    bool is_straight = look->layout->match == MATCH_CORNERS || sides & mask_turn(sides, 2);
    double bay = is_straight ? clamp_real(5 * turn - 2.8, -1, 0.9) : -0.3 * turn * (sides != 0);
    bay = has_inner_corner ? max_real(bay, 0) / 2 : bay;
    const double *swell = piece_noise(piece, "edge", 0.55 * size, 0.55 * size);
    const double *outline =
        look->outlines[piece->mask] + piece->top * look->tile_size + piece->left;
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            double push = clamp_real(
                SWELL * swell[y * size + x] + bay * piece->free_x[x] * piece->free_y[y], -1, 1);
            depth[y * size + x] =
                outline[y * look->tile_size + x] + push * (push > 0 ? outward : inward);
        }
    }
}

/* A tile that knows only its sides cannot tell an inner corner from the middle of a field, so its
 * edge must run out to the very corner, and its bands must end before a neighbour. */
static void pinch(Piece *piece, double *depth)
{
    int size = piece->size;
    double *inland = ARENA_ARRAY(piece->scratch, double, size *size);
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            double held = 1 - piece->free_x[x] * piece->free_y[y];
            depth[y * size + x] += held * held * (piece->look->inset + 0.5);
            inland[y * size + x] = depth[y * size + x] + held * held * held * size;
        }
    }
    piece->inland = inland;
}

Piece piece_new(const Look *look, Shot shot, Rect area, Arena *scratch)
{
    const TileLayout *layout = look->layout;
    bool is_ground = shot.mask == NO_MASK;
    Stream stream = stream_branch(stream_named(look->seed, "tiles"), shot.mask);
    Piece piece = {
        .look = look,
        .inks = canvas_new(scratch, area.width, area.width, CANVAS_INDEXED, NULL),
        .size = area.width,
        .unit = look->tile_size <= 16 ? look->tile_size / 16.0 : 0.5 + look->tile_size / 32.0,
        .ramp = look->ramp,
        .mask = shot.mask,
        .variant = shot.variant,
        .left = area.x,
        .top = area.y,
        .phase = loop_phase(shot.step, look->frames),
        .is_fill = is_ground || shot.mask == mask_reduce(MASK_FULL, layout->match),
        .stream = stream_branch(stream, 4 * shot.variant + 2 * (area.y > 0) + (area.x > 0)),
        .claims = ARENA_NEW(scratch, Claims),
        .scratch = scratch};
    int joins = is_pinched(look) && !is_ground ? shot.mask : MASK_SIDES;
    piece.free_x = freedom(&piece, joins & MASK_W, joins & MASK_E);
    piece.free_y = freedom(&piece, joins & MASK_N, joins & MASK_S);
    double *depth = ARENA_ARRAY(scratch, double, piece.size *piece.size);
    piece.depth = piece.inland = depth;
    if (piece.is_fill) {
        double value = is_ground ? look->tile_size : look_deepest(look);
        for (int i = 0; i < piece.size * piece.size; i++) {
            depth[i] = value;
        }
        return piece;
    }
    roughen(&piece, depth);
    if (is_pinched(look)) {
        pinch(&piece, depth);
    }
    return piece;
}

double *piece_noise(const Piece *piece, const char *name, double width, double height)
{
    Stream stream = piece_stream(piece, name);
    int size = piece->size;
    double shift_x = random_unit(stream, -1, 0);
    double shift_y = random_unit(stream, -1, 1);
    int knot_columns = floor_int(size / width) + 3;
    int knot_rows = floor_int(size / height) + 3;
    double *knots = ARENA_ARRAY(piece->scratch, double, knot_columns *knot_rows);
    for (int i = 0; i < knot_columns * knot_rows; i++) {
        /* Pushed away from 0, because blending flattens them again. */
        double roll = random_real(stream, i, 0, -1, 1);
        knots[i] = roll * (2 - fabs(roll));
    }
    double *lines = ARENA_ARRAY(piece->scratch, double, knot_rows *size);
    for (int x = 0; x < size; x++) {
        double at = x / width + shift_x;
        const double *knot = &knots[floor_int(at)];
        double share = smoothstep(0, 1, fraction(at));
        for (int row = 0; row < knot_rows; row++, knot += knot_columns) {
            lines[row * size + x] = lerp(knot[0], knot[1], share) * piece->free_x[x];
        }
    }
    double *noise = ARENA_ARRAY(piece->scratch, double, size *size);
    for (int y = 0; y < size; y++) {
        double at = y / height + shift_y;
        const double *line = &lines[floor_int(at) * size];
        double share = smoothstep(0, 1, fraction(at));
        double weight = piece->free_y[y];
        for (int x = 0; x < size; x++) {
            noise[y * size + x] = lerp(line[x], line[size + x], share) * weight;
        }
    }
    return noise;
}

const double *piece_facing(const Piece *piece)
{
    int size = piece->size;
    int stride = piece->look->tile_size;
    const double *outline = piece->look->outlines[piece->mask] + piece->top * stride + piece->left;
    double *facing = ARENA_ARRAY(piece->scratch, double, size *size);
    for (int y = 0; y < size; y++) {
        const double *row = &outline[y * stride];
        const double *above = &outline[piece_step(piece, y, -1) * stride];
        const double *below = &outline[piece_step(piece, y, 1) * stride];
        double *line = &facing[y * size];
        for (int x = 1; x < size - 1; x++) {
            line[x] = 0.2 * (row[x + 1] - row[x - 1]);
        }
        for (int x = 0; x < size; x++) {
            line[x] = clamp_real(line[x] + 0.45 * (below[x] - above[x]), -1, 1);
        }
    }
    return facing;
}

void piece_flood(const Piece *piece, const double *field, double level, Ink ink)
{
    Ink *inks = piece->inks.pixels;
    int count = piece->size * piece->size;
    for (int i = 0; i < count; i++) {
        inks[i] = field[i] > level ? ink : inks[i];
    }
}

double piece_busyness(const Piece *piece)
{
    /* Fill tiles cover most of a map, so their variants take turns rather than trust to luck. */
    int turn =
        piece->is_fill ? piece->variant : random_int(piece->stream, 0, 0, 0, VARIANTS_MAX - 1);
    return piece->is_bare ? 0 : 2 * piece->look->density * variant_busyness(turn);
}

double piece_wind(const Piece *piece, int x)
{
    if (piece->look->frames == 1) {
        return 0;
    }
    double turns = piece->phase - (double)(piece->left + x) / piece->look->tile_size / 2;
    return (0.4 + 0.7 * sin_turns(turns)) * max_real(1, piece->unit);
}
