/* Earth is packed clods: each pixel belongs to the nearest of a few scattered seeds. Those on the
 * tile's border are the same in every variant, so clods run on from any tile into any other. */
#include "gen/depth/earth.h"

enum {
    SIDE_CLODS_MAX = 6, /* along a side of the largest tile */
    CLODS_MAX = 2 * SIDE_CLODS_MAX * SIDE_CLODS_MAX,
};

static const double LIT_WHEN_NEW = 0.5; /* the share of the clods inside, with no wear */

typedef struct {
    int x, y;
    bool is_lit; /* along its top */
} Clod;

typedef struct {
    Clod clods[CLODS_MAX];
    int count;
    int shared; /* the first clods, which lie on the border */
    int size;
    int pitch; /* the usual width of a clod */
} Soil;

/* The shorter way between two places, where the tile wraps. */
static int way_round(int from, int to, int size)
{
    int way = from > to ? from - to : to - from;
    return min_int(way, size - way);
}

/* Squared, and more down than across, which makes clods wider than tall. */
static int remoteness(int across, int down)
{
    return 2 * across * across + 3 * down * down;
}

/* The remoteness of the nearest clod. */
static int room_at(const Soil *soil, Clod place)
{
    int room = INT32_MAX;
    for (const Clod *clod = soil->clods; clod < soil->clods + soil->count; clod++) {
        room = min_int(room, remoteness(way_round(clod->x, place.x, soil->size),
                                        way_round(clod->y, place.y, soil->size)));
    }
    return room;
}

/* They stand to either side of the border in turn, so that no row of them shows. */
static void seed_border(Soil *soil, const Wall *wall, int count)
{
    int sway = soil->pitch / 4;
    for (int i = 0; i < count; i++) {
        int along = wall_split(wall, i, count);
        int aside = wrap_int(i % 2 ? sway : -sway, soil->size);
        soil->clods[soil->count++] =
            (Clod){.x = along, .y = aside, .is_lit = count > 1 && i % 2 == 0};
        if (i > 0) {
            soil->clods[soil->count++] =
                (Clod){.x = aside, .y = along - sway, .is_lit = i % 3 == 2};
        }
    }
    soil->shared = soil->count;
}

static void seed_inside(Soil *soil, Wall *wall, int count)
{
    int margin = min_int(soil->pitch * 5 / 8, soil->size / 3); /* keeps them off the border */
    int throws = soil->size / 4; /* for each; the more, the more even they are */
    for (int i = 0; i < count; i++) {
        Clod best = {0};
        for (int attempt = 0, most = -1; attempt < throws; attempt++) {
            Clod place = {.x = wall_roll(wall, margin, soil->size - margin)};
            place.y = wall_roll(wall, margin, soil->size - margin);
            int room = room_at(soil, place);
            best = room > most ? place : best;
            most = max_int(most, room);
        }
        best.is_lit = wall_chance(wall, lerp(LIT_WHEN_NEW, 1, wall->look->wear));
        soil->clods[soil->count++] = best;
    }
}

/* The number of the clod at each pixel of a row. The first row and column have only shared ones. */
static void find_owners(const Soil *soil, int y, uint8_t *owners)
{
    int nearest[TILE_SIZE_MAX];
    for (int x = 0; x < soil->size; x++) {
        nearest[x] = INT32_MAX;
        owners[x] = 0;
    }
    for (int i = 0; i < (y > 0 ? soil->count : soil->shared); i++) {
        int down = way_round(soil->clods[i].y, y, soil->size);
        if (down > soil->pitch) {
            continue;
        }
        for (int x = i >= soil->shared; x < soil->size; x++) {
            int way = remoteness(way_round(soil->clods[i].x, x, soil->size), down);
            owners[x] = way < nearest[x] ? (uint8_t)i : owners[x];
            nearest[x] = min_int(way, nearest[x]);
        }
    }
}

/* On its left half, and a pixel more. */
static bool catches_light(const Clod *clod, int x, int size)
{
    return clod->is_lit && wrap_int(clod->x + 1 - x, size) < size / 2;
}

/* A crack runs below and right of each clod, and takes its top left corner too. */
static void shade_row(Wall *wall, const Soil *soil, uint8_t (*owners)[TILE_SIZE_MAX], int y)
{
    const double lit_depth = 1.5; /* pixels of a tile of 16 */
    int size = soil->size;
    const uint8_t *row = owners[y];
    const uint8_t *above = owners[wrap_int(y - 1, size)];
    const uint8_t *higher = owners[wrap_int(y - look_detail(wall->look, lit_depth), size)];
    const uint8_t *below = owners[wrap_int(y + 1, size)];
    for (int x = 0; x < size; x++) {
        int own = row[x];
        int left = row[x > 0 ? x - 1 : size - 1];
        int right = row[x + 1 < size ? x + 1 : 0];
        bool is_corner = left != own && above[x] != own && left != above[x];
        if (below[x] != own || right != own || is_corner) {
            texel_shade(solid_at(&wall->solid, x, y), -1);
        } else if (higher[x] != own && catches_light(&soil->clods[own], x, size)) {
            texel_shade(solid_at(&wall->solid, x, y), 1);
        }
    }
    wall->is_seam[y] = below[0] != row[0];
}

void earth_paint(Wall *wall)
{
    const Look *look = wall->look;
    int side = min_int(look_detail(look, 2), SIDE_CLODS_MAX);
    int extra = look->variant % (1 + look->size / 16); /* so that variants differ in grain */
    Soil soil = {.size = look->size, .pitch = look->size / side};
    seed_border(&soil, wall, side);
    seed_inside(&soil, wall, max_int(1, (side - 1) * (side - 1)) + extra);
    uint8_t owners[TILE_SIZE_MAX][TILE_SIZE_MAX];
    for (int y = 0; y < look->size; y++) {
        find_owners(&soil, y, owners[y]);
    }
    for (int y = 0; y < look->size; y++) {
        shade_row(wall, &soil, owners, y);
    }
}
