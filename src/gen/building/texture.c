#include "gen/building/texture.h"

#include "paint/noise.h"

/* A stone or a slate, and a pixel's place in it. */
typedef struct {
    int column, row;
    int x, y;
    int width, height;
} Slab;

static int slab_start(Stream stream, int column, int row, int width, int jitter)
{
    return column * width + (row & 1) * (width / 2) +
           (jitter ? random_int(stream, column, row, -jitter, jitter) : 0);
}

/* Courses in a running bond, whose upright joints stray by `jitter`. */
static inline Slab slab_at(Stream stream, int x, int y, int width, int height, int jitter)
{
    int row = floor_int((double)y / height);
    int column = floor_int((double)x / width) + 1;
    int start = slab_start(stream, column, row, width, jitter);
    int end = start > x ? start : slab_start(stream, column + 1, row, width, jitter);
    while (start > x) {
        end = start;
        start = slab_start(stream, --column, row, width, jitter);
    }
    return (Slab){column, row, x - start, y - row * height, end - start, height};
}

/* From 0 to 1. Neighbours are alike, so that weathering comes in patches. */
static double slab_weather(Stream stream, Slab slab)
{
    const double patch = 2.6, own = 0.35;
    return lerp(noise_plane(stream_branch(stream, 1), slab.column / patch, slab.row / patch, 0, 0),
                random_unit(stream_branch(stream, 2), slab.column, slab.row), own);
}

static int stone_relief(const Facade *facade, int x, int y)
{
    const double pale = 0.62, dark = 0.33, sunk = 0.5, pitted = 0.05;
    Slab slab = slab_at(facade->stream, x, y, facade_grain(facade, 9), facade_grain(facade, 5),
                        facade_grain(facade, 2));
    double weather = slab_weather(facade->stream, slab);
    bool last = slab.x == slab.width - 1;
    bool low = slab.y == slab.height - 1;
    bool corner =
        (slab.x == 0 || slab.x == slab.width - 2) && (slab.y == 0 || slab.y == slab.height - 2);
    if (last || low) {
        return weather < sunk && low ? -2 : -1;
    }
    if (corner && (slab.x > 0) == (slab.y > 0)) {
        return weather > pale ? 0 : -1;
    }
    if (weather > pale) {
        return slab.y < slab.height - 2;
    }
    if (slab.height > 6 && slab.y > 1 && random_chance(facade->stream, x >> 1, y, pitted)) {
        return -1 - (weather < dark);
    }
    return (slab.y == 0 && slab.x < slab.width * 2 / 3) - (weather < dark);
}

static int brick_relief(const Facade *facade, int x, int y)
{
    const double pale = 0.66, dark = 0.3, smooth = 0.5;
    Slab slab = slab_at(facade->stream, x, y, facade_grain(facade, 6), facade_grain(facade, 3), 0);
    double weather = slab_weather(facade->stream, slab);
    if (slab.y == slab.height - 1) {
        return -1;
    }
    return slab.x == slab.width - 1 ? -(weather < smooth || weather > pale)
                                    : (weather > pale) - (weather < dark);
}

static int plank_relief(const Facade *facade, int along, int across)
{
    const double pale = 0.55, grained = 0.12;
    Slab slab = slab_at(facade->stream, along, across, facade_grain(facade, 26),
                        facade_grain(facade, 4), facade_grain(facade, 6));
    if (slab.y == slab.height - 1 || slab.x == 0) {
        return slab.y == slab.height - 1 && slab.x < slab.width / 3 ? -2 : -1;
    }
    if (slab.y == 0) {
        return slab_weather(facade->stream, slab) > pale || slab.x < slab.width / 4;
    }
    return -(slab.y == slab.height / 2 &&
             random_chance(facade->stream, (along + slab.row) >> 2, across, grained));
}

/* Quiet, but for the bricks that show through it in patches. */
static int plaster_relief(const Facade *facade, int x, int y)
{
    const double bare = 0.33, fallen = 0.22;
    Slab slab = slab_at(facade->stream, x, y, facade_grain(facade, 5), facade_grain(facade, 3), 0);
    double weather = slab_weather(facade->stream, slab);
    bool joint = slab.x == 0 || slab.y == 0;
    return weather < fallen ? -1 - !joint : -(weather < bare && !joint);
}

Ink walling_ink(const Facade *facade, Walling walling)
{
    Ramp ramp = walling == facade->keys->walls ? facade->wall_ramp : RAMP_STONE;
    return ink_of(ramp, walling == WALLS_TIMBER ? 4 : ramp == RAMP_CLOTH ? 2 : 3);
}

Ink walling_shaded(const Facade *facade, Walling walling)
{
    return ink_of(ink_ramp(walling_ink(facade, walling)), 1);
}

int walling_relief(const Facade *facade, Walling walling, int x, int y)
{
    switch (walling) {
    case WALLS_STONE:
        return stone_relief(facade, x, y);
    case WALLS_BRICK:
        return brick_relief(facade, x, y);
    case WALLS_PLANKS:
        return plank_relief(facade, x, y);
    case WALLS_BOARDS:
        return plank_relief(facade, y, x);
    default:
        return plaster_relief(facade, x, y);
    }
}

int roofing_course(const Facade *facade)
{
    return facade_grain(facade, facade->keys->roofing == ROOFING_THATCH ? 10 : 5);
}

static Slab roof_slab(const Facade *facade, int along, int up)
{
    bool slates = facade->keys->roofing == ROOFING_SLATES;
    return slab_at(facade->stream, along, up, facade_grain(facade, slates ? 7 : 6),
                   roofing_course(facade), slates);
}

/* How far the lower edge of a course is drawn back: a tile is round, and the odd slate short. */
static int edge_lift(const Facade *facade, int along, int row)
{
    const double short_share = 0.22;
    if (facade->keys->roofing == ROOFING_THATCH) {
        double tufts = noise_line(facade->stream, along / (double)facade_grain(facade, 5), row, 0);
        return round_int(tufts * facade_grain(facade, 2.4)) +
               random_int(facade->stream, along >> 1, row, 0, 1);
    }
    Slab slab = roof_slab(facade, along, row * roofing_course(facade));
    if (facade->keys->roofing == ROOFING_SLATES) {
        return random_chance(stream_branch(facade->stream, 3), slab.column, slab.row, short_share);
    }
    double half = slab.width / 2.0;
    return round_int((half - half_chord(half, slab.x - half)) * 0.8);
}

int roofing_notch(const Facade *facade, int along)
{
    return min_int(edge_lift(facade, along, 0), facade_grain(facade, 2));
}

static int thatch_relief(const Facade *facade, int along, int row, int up, int below_next)
{
    int course = roofing_course(facade);
    double straw = random_unit(stream_branch(facade->stream, 4), along, row);
    double sheaf = noise_line(facade->stream, along / (double)facade_grain(facade, 7), -1 - row, 0);
    if (below_next <= 1 + straw * straw * course / 2) {
        return below_next == 1 && sheaf < 0.6 ? -2 : -1;
    }
    return up < course * (straw * 0.45 + sheaf * 0.5 - 0.15);
}

int roofing_relief(const Facade *facade, int along, int up, int height)
{
    const double pale = 0.64, dark = 0.3, sheen = 0.34, worn = 0.47, chipped = 0.1;
    int course = roofing_course(facade);
    int row = floor_int((double)up / course);
    row -= up - row * course < edge_lift(facade, along, row) && row > 0;
    int above_edge = up - row * course - edge_lift(facade, along, row);
    int below_next = (row + 1) * course + edge_lift(facade, along, row + 1) - up;
    if (facade->keys->roofing == ROOFING_THATCH) {
        return thatch_relief(facade, along, row, above_edge, below_next);
    }
    Slab slab = roof_slab(facade, along, row * course);
    double weather =
        slab_weather(facade->stream, slab) + sheen * ((double)row * course / height - 0.45);
    int tone = (weather > pale) - (weather < dark);
    if (course > 6 && slab.x > 0 && slab.x < slab.width / 3 + 2 - 2 * above_edge &&
        random_chance(stream_branch(facade->stream, 5), slab.column, slab.row, chipped)) {
        return -2;
    }
    if (below_next == 1) {
        return weather > worn ? -1 : -2;
    }
    if (slab.x == 0) {
        return tone - 1;
    }
    bool lip = above_edge == 0 && slab.x <= slab.width * 2 / 3 && (weather > worn || tone);
    return min_int(1, tone + lip) - (below_next == 2 && course > 6);
}
