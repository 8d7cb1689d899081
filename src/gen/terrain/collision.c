/* The shapes that tiles seen from the side collide as. */
#include "gen/terrain/tiling.h"

static const double BEVEL = 0.586; /* of its radius: the cut that just touches a round corner */

typedef struct {
    Point *points;
    int count;
    Arena *arena;
} Polygon;

static void add_point(Polygon *polygon, int x, int y)
{
    for (int i = 0; i < polygon->count; i++) {
        if (polygon->points[i].x == x && polygon->points[i].y == y) {
            return;
        }
    }
    *ARENA_PUSH(polygon->arena, polygon->points, polygon->count) = (Point){x, y};
}

/* The cell, drawn in on its open sides, notched at its inner corners and bevelled at its lower
 * outer ones. */
static void trace_cell(Polygon *polygon, int mask, int size, int inset, int bevel)
{
    for (int i = 0; i < 4; i++) {
        Corner corner = tile_corners[i];
        int x = corner.x * size;
        int y = corner.y * size;
        int inner_x = corner.x ? size - inset : inset;
        int inner_y = corner.y ? size - inset : inset;
        if (mask & corner.beside && mask & corner.above && !(mask & corner.bit)) {
            add_point(polygon, i % 2 ? inner_x : x, i % 2 ? y : inner_y);
            add_point(polygon, inner_x, inner_y);
            add_point(polygon, i % 2 ? x : inner_x, i % 2 ? inner_y : y);
        } else if (corner.y && !(mask & (corner.beside | corner.above))) {
            add_point(polygon, corner.x ? inner_x : inner_x + bevel,
                      corner.x ? inner_y - bevel : inner_y);
            add_point(polygon, corner.x ? inner_x - bevel : inner_x,
                      corner.x ? inner_y : inner_y - bevel);
        } else {
            add_point(polygon, mask & corner.beside ? x : inner_x,
                      mask & corner.above ? y : inner_y);
        }
    }
}

/* The quarters at the corners that are set. Two opposite ones are joined by a neck. */
static void trace_quarters(Polygon *polygon, int mask, int size, int inset)
{
    int half = size / 2;
    int reach = half - inset;
    int neck = max_int(1, size / 16);
    for (int i = 0; i < 4; i++) {
        Corner corner = tile_corners[i];
        if (!(mask & corner.bit)) {
            continue;
        }
        int x = corner.x * size;
        int y = corner.y * size;
        int inner_x = corner.x ? half + inset : reach;
        int inner_y = corner.y ? half + inset : reach;
        bool before = mask & tile_corners[(i + 3) % 4].bit;
        bool after = mask & tile_corners[(i + 1) % 4].bit;
        bool opposite = mask & tile_corners[(i + 2) % 4].bit;
        bool is_necked = opposite && !before && !after;
        int neck_x = inner_x + (corner.x ? neck : -neck);
        int neck_y = inner_y + (corner.y ? neck : -neck);
        if (is_necked) {
            add_point(polygon, i % 2 ? inner_x : neck_x, i % 2 ? neck_y : inner_y);
        }
        if (!before) {
            add_point(polygon, i % 2 ? inner_x : x, i % 2 ? y : inner_y);
        }
        add_point(polygon, x, y);
        if (!after) {
            add_point(polygon, i % 2 ? x : inner_x, i % 2 ? inner_y : y);
        }
        if (is_necked) {
            add_point(polygon, i % 2 ? neck_x : inner_x, i % 2 ? inner_y : neck_y);
        } else if (!after && !before) {
            add_point(polygon, inner_x, inner_y);
        } else if (!after && opposite) {
            Corner empty = tile_corners[(i + 1) % 4];
            int bite = half + inset;
            add_point(polygon, empty.x ? size - bite : bite, empty.y ? size - bite : bite);
        }
    }
}

void tiling_add_collision(const Tiling *tiling, TileMatch match, int inset, Tile *tile,
                          Arena *arena)
{
    Polygon polygon = {.arena = arena};
    if (match == MATCH_CORNERS) {
        trace_quarters(&polygon, tile->mask, tiling->tile_size, inset);
    } else {
        double radius = min_real(tiling->undercut, mask_corner_room(tiling->layout, tile->mask));
        int bevel = max_int(0, floor_int(BEVEL * (radius * tiling->tile_size - inset)));
        trace_cell(&polygon, tile->mask, tiling->tile_size, inset, bevel);
    }
    tile->collision = polygon.points;
    tile->collision_count = polygon.count;
}
