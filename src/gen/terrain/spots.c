/* Choosing the places for a piece's details. */
#include "gen/terrain/piece.h"

static bool is_crowded(Spots spots, int x, int y, double spacing)
{
    for (int i = 0; i < spots.count; i++) {
        int across = spots.items[i].x - x;
        int down = spots.items[i].y - y;
        if (across * across + down * down < spacing * spacing) {
            return true;
        }
    }
    return false;
}

/* Keeps the spots in order from the top, so that nearer details cover farther ones. */
static void insert_spot(Spots *spots, Spot spot)
{
    int at = spots->count++;
    for (; at > 0 && spots->items[at - 1].y > spot.y; at--) {
        spots->items[at] = spots->items[at - 1];
    }
    spots->items[at] = spot;
}

Spots piece_contour(const Piece *piece, const char *name, const double *field, double level,
                    double spacing)
{
    Stream stream = piece_stream(piece, name);
    int size = piece->size;
    int *places = NULL;
    int count = 0;
    uint8_t *is_high = ARENA_ARRAY(piece->scratch, uint8_t, size * size);
    for (int at = 0; at < size * size; at++) {
        is_high[at] = field[at] > level;
    }
    for (int y = 1; y < size - 1; y++) {
        const uint8_t *row = &is_high[y * size];
        uint8_t is_brink[TILE_SIZE_MAX];
        for (int x = 1; x < size - 1; x++) {
            is_brink[x] = row[x] > (row[x - 1] & row[x + 1] & row[x - size] & row[x + size]);
        }
        for (int x = 1; x < size - 1; x++) {
            if (is_brink[x]) {
                *ARENA_PUSH(piece->scratch, places, count) = y * size + x;
            }
        }
    }
    Spots spots = {ARENA_ARRAY(piece->scratch, Spot, count), 0};
    for (int left = count; left > 0; left--) {
        int pick = random_int(stream, left, 0, 0, left - 1);
        int at = places[pick];
        places[pick] = places[left - 1];
        if (is_crowded(spots, at % size, at / size, spacing)) {
            continue;
        }
        Point downhill = {field[at - 1] - field[at + 1], field[at - size] - field[at + size]};
        double slope = length_of(downhill.x, downhill.y);
        if (slope > 0) {
            insert_spot(&spots, (Spot){at % size,
                                       at / size,
                                       {downhill.x / slope, downhill.y / slope},
                                       stream_branch(stream, at)});
        }
    }
    return spots;
}

static bool is_vacant(const Piece *piece, Rect rect)
{
    for (int i = 0; i < piece->claims->count; i++) {
        Rect shared = rect_overlap(rect, piece->claims->items[i]);
        if (shared.width > 0 && shared.height > 0) {
            return false;
        }
    }
    for (int i = 0; i < 4; i++) {
        int x = rect.x + tile_corners[i].x * (rect.width - 1);
        int y = rect.y + tile_corners[i].y * (rect.height - 1);
        if (piece->depth[y * piece->size + x] < 1) {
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
        Spot spot = {rect.x - extent.x, rect.y - extent.y, {0, -1}, stream_branch(stream, i)};
        if (is_vacant(piece, rect)) {
            *ARENA_PUSH(piece->scratch, piece->claims->items, piece->claims->count) =
                (Rect){rect.x - 1, rect.y - 1, rect.width + 2, rect.height + 2};
            insert_spot(&spots, spot);
        }
    }
    return spots;
}
