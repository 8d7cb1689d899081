/* The edge of one variant: its tile's outline, with bays and swells that leave the borders alone.
 */
#include "gen/terrain/style.h"

static const double WANDER = 0.46; /* of a piece: how far the most ragged edge strays */
static const float SWELL = 0.6F;   /* the share of that which varies within a piece */
static const double REACH = 0.7;   /* of the room on either side of an edge: how much it may use */

/* How deep some edges are bitten, as shares of the usual. */
static const double INNER_CORNER_BITE = 0.25; /* more would make the corner square */
static const double NARROW_BITE = 0.55;       /* more would cut through a strip */
static const double PINCHED_BITE = 0.4;       /* more would leave points between bays */
static const double CEILING_BITE = 2.2;       /* from the side: it arches, and nobody walks on it */

static bool turns_inward(TileMatch match, int mask)
{
    int missing = MASK_CORNERS & ~mask;
    return match == MATCH_CORNERS
               ? !(missing & (missing - 1))
               : match == MATCH_BLOB && mask_reduce(mask | missing, match) != mask;
}

/* How far the middle of an edge moves, from -1 for a bay to 1 for a bulge. Variants take turns.
 * Most straight sides are bays, and always the first, since those make the holes in a field round.
 */
static double choose_bay(const TileStyle *style, TileKey key)
{
    /* Each is the first and the last that variants take. */
    static const Point inner = {0.2, 0.5}, pinched = {-0.2, -0.8}, outer = {0, -0.3},
                       first = {-0.7, -0.7}, straight = {-2, 1.2};
    TileMatch match = style->layout->match;
    int sides = key.mask & MASK_SIDES;
    bool is_straight = match == MATCH_CORNERS || sides & mask_turn(sides, 2);
    Point range = turns_inward(match, key.mask)                  ? inner
                  : style_is_pinched(style) && !style->side_view ? pinched
                  : !is_straight                                 ? outer
                  : key.variant == 0 && !style->side_view        ? first
                                                                 : straight;
    double turn = random_unit(stream_named(style->seed, "bays"), key.mask, 0);
    return key.mask ? max_real(-1, lerp(range.x, range.y, fraction(GOLDEN * key.variant + turn)))
                    : 0;
}

/* Where an edge runs along an open side, it is as free as in the middle. */
static int freed(int at, int size, bool low_is_open, bool high_is_open)
{
    return (2 * at < size ? low_is_open : high_is_open) ? size / 2 : at;
}

/* Swells bulge out less than they bite in, so that the edge stays within its tile. A tile that
 * knows only its sides cannot tell an inner corner from a field, so its edge runs out to the very
 * corner.
 */
void style_shape_piece(const TileStyle *style, TileKey key, Rect area, TerrainTile *piece)
{
    const TileLayout *layout = style->layout;
    int size = area.width;
    bool is_dual = layout->match == MATCH_CORNERS;
    double deepest = style->tile_size / (layout->quartered || is_dual ? 2.0 : 1.0) - style->inset;
    bool is_fill = key.mask == mask_reduce(MASK_FULL, layout->match);
    double inward = is_fill ? 0 : min_real(style->raggedness * WANDER * size, REACH * deepest);
    float bulge = (float)min_real(
        inward, is_dual ? size / 5.0 : REACH * style->inset / (layout->quartered ? 3 : 1));
    inward *= turns_inward(layout->match, key.mask) ? INNER_CORNER_BITE
              : key.mask & MASK_CORNERS             ? 1
                                                    : NARROW_BITE;
    inward *= style_is_pinched(style) ? PINCHED_BITE : 1;
    bool is_ceiling = style->side_view && key.mask == (MASK_FULL & ~(MASK_SW | MASK_S | MASK_SE));
    float bite = (float)min_real(inward * (is_ceiling ? CEILING_BITE : 1), REACH * deepest);
    float bay = (float)choose_bay(style, key);
    float gap = style_is_pinched(style) ? (float)style->inset + 0.5F : 0;
    int open = style_is_pinched(style) ? ~key.mask : 0;
    float reach = piece->reach =
        (float)(gap > 0 && !style->side_view ? size / 4.0 : floor(deepest));
    float room = piece->room = (float)(is_dual ? size / 2 - 1 : style->inset);
    const float *swells = terrain_noise(piece, NOISE_BROAD, "edge");
    float *depths = ARENA_ARRAY(piece->scratch, float, size *size);
    float free_x[TILE_SIZE_MAX], swell[TILE_SIZE_MAX];
    for (int x = 0; x < size; x++) {
        free_x[x] = piece->style->freedom[freed(x, size, open & MASK_W, open & MASK_E)];
    }
    for (int y = 0; y < size; y++) {
        int row = freed(y, size, open & MASK_N, open & MASK_S);
        float free_y = piece->style->freedom[row];
        memcpy(swell, swells + row * size, (size_t)size * sizeof *swell);
        for (int x = 0; open && x < size; x++) {
            swell[x] = swells[row * size + freed(x, size, open & MASK_W, open & MASK_E)];
        }
        const float *outline = &style->outlines[key.mask][(area.y + y) * style->tile_size + area.x];
        float *restrict out = depths + y * size;
        for (int x = 0; x < size; x++) {
            float free = free_x[x] * free_y;
            float push = SWELL * swell[x] + bay * free;
            float outward = push * bulge;
            float inside = push * bite;
            outward = outward < bulge ? outward : bulge;
            inside = inside > -bite ? inside : -bite;
            float depth =
                outline[x] + gap * (1 - free) * (1 - free) + (push > 0 ? outward : inside);
            depth = depth < -room ? -room : depth;
            out[x] = depth > reach ? reach : depth;
        }
    }
    piece->depth = depths;
}
