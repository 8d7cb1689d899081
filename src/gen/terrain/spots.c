/* Choosing the places for a piece's details. */
#include "gen/terrain/piece.h"

void spots_insert(Spots *spots, Spot spot)
{
    int at = spots->count++;
    for (; at > 0 && spots->items[at - 1].y > spot.y; at--) {
        spots->items[at] = spots->items[at - 1];
    }
    spots->items[at] = spot;
}

typedef struct {
    uint8_t x, y;
} Place;

/* Lists the inner pixels above `level` that have one beside them which is not. */
static int find_brinks(const Piece *piece, const Depth *field, Depth level, Place *places)
{
    int size = piece->size;
    uint8_t is_high[TILE_SIZE_MAX * TILE_SIZE_MAX];
    uint8_t is_brink[TILE_SIZE_MAX * TILE_SIZE_MAX];
    int end = size * (size - 1);
    for (int at = 0; at < end + size; at++) {
        is_high[at] = field[at] > level;
    }
    for (int at = size; at < end; at++) {
        const uint8_t *own = &is_high[at];
        is_brink[at] = *own & ~(own[-1] & own[1] & own[-size] & own[size]);
    }
    int count = 0;
    for (int y = 1; y < size - 1; y++) {
        const uint8_t *row = &is_brink[y * size];
        const uint8_t *last = row + size - 1;
        for (const uint8_t *at = row + 1; (at = memchr(at, 1, (size_t)(last - at))); at++) {
            places[count++] = (Place){(uint8_t)(at - row), (uint8_t)y};
        }
    }
    return count;
}

/* Keeps the places that are at least `spacing` from `taken`, and returns how many those are. */
static int clear_around(Place taken, double spacing, Place *places, int count)
{
    int least = max_int(1, ceil_int(spacing * spacing));
    int kept = 0;
    for (int i = 0; i < count; i++) {
        int across = places[i].x - taken.x;
        int down = places[i].y - taken.y;
        places[kept] = places[i];
        kept += across * across + down * down >= least;
    }
    return kept;
}

Spots piece_contour(const Piece *piece, const char *name, const Depth *field, double level,
                    double spacing)
{
    Stream stream = piece_stream(piece, name);
    int size = piece->size;
    Place places[TILE_SIZE_MAX * TILE_SIZE_MAX];
    int count = find_brinks(piece, field, depth_of(level), places);
    Spots spots = {ARENA_ARRAY(piece->scratch, Spot, count), 0};
    while (count > 0) {
        Place place = places[random_int(stream, count, 0, 0, count - 1)];
        int at = place.y * size + place.x;
        Point downhill = {field[at - 1] - field[at + 1], field[at - size] - field[at + size]};
        double slope = length_of(downhill.x, downhill.y);
        if (slope > 0) {
            spots_insert(&spots, (Spot){place.x,
                                        place.y,
                                        {downhill.x / slope, downhill.y / slope},
                                        .stream = stream_branch(stream, at)});
        }
        count = clear_around(place, slope > 0 ? spacing : 0, places, count);
    }
    return spots;
}

bool piece_claim(const Piece *piece, Rect rect)
{
    for (int i = 0; i < piece->claims->count; i++) {
        if (rect_area(rect_overlap(rect, piece->claims->items[i])) > 0) {
            return false;
        }
    }
    *ARENA_PUSH(piece->scratch, piece->claims->items, piece->claims->count) = rect_grown(rect, 1);
    return true;
}

static bool is_on_material(const Piece *piece, Rect rect)
{
    for (int i = 0; i < 4; i++) {
        int x = rect.x + tile_corners[i].x * (rect.width - 1);
        int y = rect.y + tile_corners[i].y * (rect.height - 1);
        if (piece->depth[y * piece->size + x] < PIXEL) {
            return false;
        }
    }
    return true;
}

Spots piece_scatter(const Piece *piece, const char *name, double count, Rect extent)
{
    enum {
        TRIES = 4
    };
    Stream stream = piece_stream(piece, name);
    /* `count` is for a piece that is 16 units a side. */
    double side = piece->size / (16 * piece->unit);
    int wanted = max_int(0, floor_int(count * side * side + random_unit(stream, -1, 0)));
    Spots spots = {ARENA_ARRAY(piece->scratch, Spot, wanted), 0};
    int last_x = piece->size - 1 - extent.width;
    int last_y = piece->size - 1 - extent.height;
    for (int i = 0; i < TRIES * wanted && spots.count < wanted && last_x > 0 && last_y > 0; i++) {
        Rect rect = {random_int(stream, i, 1, 1, last_x), random_int(stream, i, 2, 1, last_y),
                     extent.width, extent.height};
        Spot spot = {rect.x - extent.x, rect.y - extent.y, .stream = stream_branch(stream, i)};
        if (is_on_material(piece, rect) && piece_claim(piece, rect)) {
            spots_insert(&spots, spot);
        }
    }
    return spots;
}
