/* The smooth outline of each tile of a layout, which all its variants and frames share. */
#include "gen/terrain/piece.h"

static const double NARROW_GAIN = 2;      /* widens what is only one cell across */
static const double INNER_CHAMFER = 0.85; /* from a circle at 0 to a diamond at 1 */
static const double VAULT_CHAMFER = 2;    /* the same under a ceiling, where rock bulges past it */
static const double BLOCK_CHAMFER = 0.6;  /* the same for the outer corners of quarters */
static const double BLOCK_BAY = 0.13;     /* of a tile: how far the edge of quarters draws in */
static const double FADE = 0.5;           /* of a piece: how far from a border it becomes free */

/* From 0 to 1 across the tile. The pixels on both sides of a border lie exactly on it. */
static double position_of(const Look *look, int at)
{
    int size = look_piece_size(look);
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

/* Quarters also meet in the middle of a cell. An edge that draws in there spreads the turn of a
 * corner over a whole tile, and makes waves of a straight side. `along` runs along the edge. */
static double draw_in(const Look *look, double distance, double along)
{
    double bay = BLOCK_BAY * look->roundness * 2 * min_real(along, 1 - along);
    return distance < 0.5 ? (distance - bay) / (1 - 2 * bay) : distance;
}

/* In tiles, to the nearest cell without terrain, with the outer corners rounded off. */
static double cell_distance(const Look *look, int mask, double u, double v)
{
    double across = side_distance(u, mask & MASK_W, mask & MASK_E);
    double down = side_distance(v, mask & MASK_N, mask & MASK_S);
    if (look->layout->quartered && !look->side_view && mask) {
        across = draw_in(look, across, v);
        down = draw_in(look, down, u);
    }
    double reach = look->layout->quartered ? 0.5 : 1;
    bool is_underside = look->side_view && !(mask & MASK_S) && (mask & MASK_N || v > 0.5);
    double radius = min_real(mask_corner_room(look->layout, mask),
                             is_underside ? look_undercut(look) : look->roundness);
    double distance = min_real(across, down);
    if (across < radius && down < radius) {
        /* A quarter has so little room that only a flatter curve looks round. The lone tile of a
         * block is all corners, and stays a disc. */
        double chamfer = look->layout->quartered && !look->side_view && mask
                             ? BLOCK_CHAMFER * look->roundness
                             : 0;
        distance = radius - lerp(length_of(radius - across, radius - down),
                                 2 * radius - across - down, chamfer);
    }
    for (int i = 0; i < 4 && !look_is_pinched(look); i++) {
        Corner corner = tile_corners[i];
        if (mask & corner.beside && mask & corner.above && !(mask & corner.bit)) {
            /* Nearer a diamond than a circle: it spreads the turn, which has little room. */
            double diamond = fabs(u - corner.x) + fabs(v - corner.y);
            bool is_vault = look->side_view && corner.y;
            double chamfer = is_vault ? VAULT_CHAMFER * min_real(1, look_undercut(look))
                                      : INNER_CHAMFER * look->roundness;
            double inner = lerp(corner_distance(corner, u, v), diamond, chamfer);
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
    return (look_is_halved(look) ? 0.5 : 1) * look->tile_size - look->inset;
}

static Depth *measure(const Look *look, int mask, Arena *arena)
{
    const TileLayout *layout = look->layout;
    int size = look->tile_size;
    double positions[TILE_SIZE_MAX];
    for (int at = 0; at < size; at++) {
        positions[at] = position_of(look, at);
    }
    bool widens = layout->match == MATCH_BLOB && !layout->quartered && !look->side_view;
    Depth *depth = ARENA_ARRAY(arena, Depth, size * size);
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            double u = positions[x];
            double v = positions[y];
            double distance = layout->match == MATCH_CORNERS ? dual_distance(look, mask, u, v)
                                                             : cell_distance(look, mask, u, v);
            distance = widens ? min_real(1, distance * narrow_gain(mask, u, v)) : distance;
            depth[y * size + x] = depth_of(distance * size - look->inset);
        }
    }
    return depth;
}

/* By a clockwise quarter turn. */
static Depth *turned(const Depth *from, int size, Arena *arena)
{
    Depth *to = ARENA_ARRAY(arena, Depth, size * size);
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            to[y * size + x] = from[(size - 1 - x) * size + y];
        }
    }
    return to;
}

typedef struct {
    Look *look;
    Arena *arena;
    int masks[MASK_COUNT]; /* one of each shape */
} Survey;

static void measure_shape(void *context, int index, const Workspace *work)
{
    (void)work;
    const Survey *survey = context;
    Look *look = survey->look;
    int mask = survey->masks[index];
    look->outlines[mask] = measure(look, mask, survey->arena);
    for (int next; !look->side_view && !look->outlines[next = mask_turn(mask, 1)]; mask = next) {
        look->outlines[next] = turned(look->outlines[mask], look->tile_size, survey->arena);
    }
}

void look_measure(Look *look, Arena *arena, Pool *pool)
{
    const TileLayout *layout = look->layout;
    Survey survey = {look, arena, {0}};
    int count = 0;
    bool is_listed[MASK_COUNT] = {0};
    for (int i = 0; i < layout->columns * layout->rows; i++) {
        int mask = layout->masks[i];
        if (mask != NO_MASK && !is_listed[mask]) {
            survey.masks[count++] = mask;
            for (int turns = 0; turns < (look->side_view ? 1 : 4); turns++) {
                is_listed[mask_turn(mask, turns)] = true;
            }
        }
    }
    parallel_for(pool, count, measure_shape, &survey);
    int size = look_piece_size(look);
    for (int at = 0; at < size; at++) {
        look->freedom[at] = share_of(sin_turns(smoothstep(0, FADE * (size - 1), at) / 4));
    }
}
