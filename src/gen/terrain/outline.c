/* The smooth outline of each tile of a layout, which all its variants and frames share. */
#include "gen/terrain/style.h"

static const double NARROW_GAIN = 2;      /* widens what is only one cell across */
static const double INNER_CHAMFER = 0.85; /* from a circle at 0 to a diamond at 1 */
static const double VAULT_CHAMFER = 2;    /* the same under a ceiling, where rock bulges past it */
static const double BLOCK_CHAMFER = 0.6;  /* the same for the outer corners of quarters */
static const double BLOCK_BAY = 0.13;     /* of a tile: how far the edge of quarters draws in */

/* From 0 to 1 across the tile. The pixels on both sides of a border lie exactly on it. */
static double position_of(const TileStyle *style, int at)
{
    int size = style_piece_size(style);
    return (at / size + (double)(at % size) / (size - 1)) * size / style->tile_size;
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
static double draw_in(const TileStyle *style, double distance, double along)
{
    double bay = BLOCK_BAY * style->roundness * 2 * min_real(along, 1 - along);
    return distance < 0.5 ? (distance - bay) / (1 - 2 * bay) : distance;
}

/* In tiles, to the nearest cell without terrain, with the outer corners rounded off. */
static double cell_distance(const TileStyle *style, int mask, double u, double v)
{
    double across = side_distance(u, mask & MASK_W, mask & MASK_E);
    double down = side_distance(v, mask & MASK_N, mask & MASK_S);
    if (style->layout->quartered && !style->side_view && mask) {
        across = draw_in(style, across, v);
        down = draw_in(style, down, u);
    }
    double reach = style->layout->quartered ? 0.5 : 1;
    bool is_underside = style->side_view && !(mask & MASK_S) && (mask & MASK_N || v > 0.5);
    double radius = min_real(mask_corner_room(style->layout, mask),
                             is_underside ? style_undercut(style) : style->roundness);
    double distance = min_real(across, down);
    if (across < radius && down < radius) {
        /* A quarter has so little room that only a flatter curve looks round. The lone tile of a
         * block is all corners, and stays a disc. */
        double chamfer = style->layout->quartered && !style->side_view && mask
                             ? BLOCK_CHAMFER * style->roundness
                             : 0;
        distance = radius - lerp(length_of(radius - across, radius - down),
                                 2 * radius - across - down, chamfer);
    }
    for (int i = 0; i < 4 && !style_is_pinched(style); i++) {
        Corner corner = tile_corners[i];
        if (mask & corner.beside && mask & corner.above && !(mask & corner.bit)) {
            /* Nearer a diamond than a circle: it spreads the turn, which has little room. */
            double diamond = fabs(u - corner.x) + fabs(v - corner.y);
            bool is_vault = style->side_view && corner.y;
            double chamfer = is_vault ? VAULT_CHAMFER * min_real(1, style_undercut(style))
                                      : INNER_CHAMFER * style->roundness;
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
static double rounded_distance(const TileStyle *style, Corner corner, double u, double v)
{
    double square = max_real(fabs(u - corner.x), fabs(v - corner.y));
    return lerp(square, corner_distance(corner, u, v), style->roundness);
}

/* In tiles, from the line midway between the corners with terrain and those without. */
static double dual_distance(const TileStyle *style, int mask, double u, double v)
{
    double distance = 1;
    for (int i = 0; i < 4; i++) {
        Corner corner = tile_corners[i];
        Corner next = tile_corners[(i + 1) % 4];
        if (mask == corner.bit) {
            return 0.5 - min_real(1, rounded_distance(style, corner, u, v));
        }
        if (mask == (corner.bit | next.bit)) {
            return 0.5 - (corner.x == next.x ? fabs(u - corner.x) : fabs(v - corner.y));
        }
        if (!(mask & corner.bit)) {
            distance = min_real(distance, rounded_distance(style, corner, u, v));
        }
    }
    return distance - 0.5;
}

static float *measure(const TileStyle *style, int mask, Arena *arena)
{
    const TileLayout *layout = style->layout;
    int size = style->tile_size;
    double positions[TILE_SIZE_MAX];
    for (int at = 0; at < size; at++) {
        positions[at] = position_of(style, at);
    }
    bool widens = layout->match == MATCH_BLOB && !layout->quartered && !style->side_view;
    float *depth = ARENA_ARRAY(arena, float, size *size);
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            double u = positions[x];
            double v = positions[y];
            double distance = layout->match == MATCH_CORNERS ? dual_distance(style, mask, u, v)
                                                             : cell_distance(style, mask, u, v);
            distance = widens ? min_real(1, distance * narrow_gain(mask, u, v)) : distance;
            depth[y * size + x] = outline_rounded(distance * size - style->inset);
        }
    }
    return depth;
}

/* By a clockwise quarter turn. */
static float *turned(const float *from, int size, Arena *arena)
{
    float *to = ARENA_ARRAY(arena, float, size *size);
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            to[y * size + x] = from[(size - 1 - x) * size + y];
        }
    }
    return to;
}

typedef struct {
    TileStyle *style;
    Arena *arena;
    int masks[MASK_COUNT]; /* one of each shape */
} OutlineJob;

static void measure_shape(void *context, int index, const Workspace *work)
{
    (void)work;
    const OutlineJob *job = context;
    TileStyle *style = job->style;
    int mask = job->masks[index];
    style->outlines[mask] = measure(style, mask, job->arena);
    for (int next; !style->side_view && !style->outlines[next = mask_turn(mask, 1)]; mask = next) {
        style->outlines[next] = turned(style->outlines[mask], style->tile_size, job->arena);
    }
}

void style_measure(TileStyle *style, Arena *arena, Pool *pool)
{
    const TileLayout *layout = style->layout;
    OutlineJob job = {style, arena, {0}};
    int count = 0;
    bool is_listed[MASK_COUNT] = {0};
    for (int i = 0; i < layout->columns * layout->rows; i++) {
        int mask = layout->masks[i];
        if (mask != NO_MASK && !is_listed[mask]) {
            job.masks[count++] = mask;
            for (int turns = 0; turns < (style->side_view ? 1 : 4); turns++) {
                is_listed[mask_turn(mask, turns)] = true;
            }
        }
    }
    parallel_for(pool, count, measure_shape, &job);
}
