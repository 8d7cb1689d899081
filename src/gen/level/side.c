/* The layers of a level from the side: a back wall, pools, blocks with their slopes, and the rest.
 */
#include "gen/level/site.h"

/* Whatever stands in a row beside a back wall or a pool has that behind it too. */
static void spread_behind(LevelSite *site, int16_t *terrains, bool is_wall)
{
    for (int step = 0; step < 2 * site_area(site); step++) {
        bool is_forward = step < site_area(site);
        int cell = is_forward ? step : 2 * site_area(site) - 1 - step;
        Square *square = &site->squares[cell];
        const Square *from = site_near(site, cell,
                                       is_wall && square->is_wet ? 1
                                       : is_forward              ? 3
                                                                 : 5);
        bool stands = square->object != NOTHING || square->overlay != NOTHING ||
                      (square->part && !square_is(square, "back"));
        bool takes = is_wall ? (stands || square->is_wet) && !square_is_body(square)
                             : stands && !square_is_block(square) && !from->is_fall;
        if (takes && terrains[cell] == NOTHING) {
            terrains[cell] = terrains[from - site->squares];
            square->is_wet |= !is_wall && terrains[cell] != NOTHING;
        }
    }
}

/* Nothing grows on ground that has a pool on it, or in the corner beside such ground. */
static bool is_drowned(const LevelSite *site, int cell)
{
    bool is_covered = square_is_body(site_near(site, cell, 1));
    bool found = false;
    for (int i = 0; i < 3; i++) {
        const Square *over = site_near(site, cell, i);
        found |= (i == 1 || is_covered) && over->is_wet && !over->is_fall;
    }
    return found;
}

static bool lay_back(LevelSite *site, Error *error)
{
    int16_t *walls = ARENA_ARRAY(site->scratch, int16_t, site_area(site));
    for (int i = 0; i < site_area(site); i++) {
        walls[i] =
            (int16_t)(square_is(&site->squares[i], "back") ? site->squares[i].terrain : NOTHING);
    }
    spread_behind(site, walls, true);
    LevelCell *cells = NULL;
    uint32_t done = 0;
    for (int first = 0; first < site_area(site); first++) {
        int terrain = walls[first];
        if (terrain == NOTHING || done >> terrain & 1) {
            continue;
        }
        done |= 1U << terrain;
        int part = site_part(site, terrain, "back");
        if (part == NOTHING) {
            return site_refuse(site, first, "needs a back wall, which its terrain lacks", error);
        }
        for (int cell = 0; cell < site_area(site); cell++) {
            bool joins = walls[cell] != NOTHING || square_is_body(&site->squares[cell]);
            bool shows = walls[cell] == terrain;
            for (int i = 0; joins && walls[cell] == NOTHING && i < 9; i++) {
                shows |= walls[site_neighbour(site, cell, i)] == terrain;
            }
            site->marks[cell] = shows ? SHOWS : joins ? JOINS : 0;
        }
        cells = cells ? cells : site_add_layer(site, "back", false);
        site_lay(site, cells, terrain, part);
    }
    return true;
}

/* A slope of `length` cells from `cell`, which is thick on its right or on its left. */
static bool lay_slope(LevelSite *site, LevelCell *cells, int cell, int length, bool rises,
                      Error *error)
{
    static const char *const names[2][3] = {{"slope_down", "gentle_down_high", "gentle_down_low"},
                                            {"slope_up", "gentle_up_low", "gentle_up_high"}};
    if (length > 2) {
        return site_refuse(site, cell, "starts a slope that is longer than 2 cells", error);
    }
    for (int i = cell; i < cell + length; i++) {
        bool is_floor = square_is_block(site_near(site, i, 7));
        const Square *base = site_near(site, i, is_floor ? 7 : 1);
        if (!square_is_block(base)) {
            return site_refuse(site, i, "is a slope with no block under it or over it", error);
        }
        int set = site->squares[i].terrain;
        const char *name = string_printf(site->scratch, "%s%s", is_floor ? "" : "ceiling_",
                                         names[rises][length - 1 + i - cell]);
        const char *bare = string_printf(site->scratch, "bare_%s", name);
        name = is_drowned(site, i) && site_named_tile(site, set, bare) != NO_TILE ? bare : name;
        int tile = site_named_tile(site, set, name);
        if (tile == NO_TILE) {
            return site_refuse(site, i, "is a slope, and its terrain has none; set `slopes` there",
                               error);
        }
        cells[i] = (LevelCell){(int16_t)tile, (uint8_t)set, 0};
        int foot = site_named_tile(site, set, string_printf(site->scratch, "%s_foot", name));
        if (foot == NO_TILE && is_floor && i == (rises ? cell : cell + length - 1)) {
            /* The kit of `extrude` has one only under a slope's low end. */
            foot = site_named_tile(site, set, rises ? "foot_up" : "foot_down");
        }
        if (foot != NO_TILE && base->terrain == set) {
            cells[base - site->squares] = (LevelCell){(int16_t)foot, (uint8_t)set, 0};
        }
    }
    return true;
}

/* A run of slope cells rises toward the block beside it. Between two it is a dip, and with none a
 * peak. */
static bool lay_slopes(LevelSite *site, LevelCell *cells, Error *error)
{
    for (int cell = 0; cell < site_area(site); cell++) {
        int length = 0;
        while (cell % site->columns + length < site->columns &&
               square_is(&site->squares[cell + length], "slope")) {
            length++;
        }
        if (!length) {
            continue;
        }
        bool left = square_is_block(site_near(site, cell, 3));
        bool right = square_is_block(site_near(site, cell + length - 1, 5));
        int half = length / 2;
        if (left == right && length % 2) {
            return site_refuse(site, cell, "is a slope, and needs a block on just one side", error);
        }
        if (!(left != right ? lay_slope(site, cells, cell, length, right, error)
                            : lay_slope(site, cells, cell, half, !left, error) &&
                                  lay_slope(site, cells, cell + half, half, left, error))) {
            return false;
        }
        cell += length - 1;
    }
    return true;
}

/* The core lies over the blocks that have no edge, but not over a slope's foot. */
static void lay_core(LevelSite *site)
{
    LevelCell *cells = NULL;
    for (int terrain = 0; terrain < site->keys->terrains.count; terrain++) {
        int part = site_part(site, terrain, "core");
        for (int cell = 0; part != NOTHING && cell < site_area(site); cell++) {
            bool is_inner = true;
            for (int i = 0; is_inner && i < 9; i++) {
                const Square *near = site_near(site, cell, i);
                is_inner = near->terrain == terrain &&
                           (i % 3 == 1 ? square_is_block(near) : square_is_body(near));
            }
            site->marks[cell] = is_inner ? SHOWS : 0;
        }
        if (part != NOTHING && site_shows_any(site)) {
            cells = cells ? cells : site_add_layer(site, "core", false);
            site_lay(site, cells, terrain, part);
        }
    }
}

bool site_lay_side(LevelSite *site, Error *error)
{
    const LevelKeys *keys = site->keys;
    int16_t *liquids = ARENA_ARRAY(site->scratch, int16_t, site_area(site));
    site_take_liquids(site, liquids);
    spread_behind(site, liquids, false);
    for (int i = 0; i < site_area(site); i++) {
        const Square *square = &site->squares[i];
        bool is_of_body = square_is(square, "slope") || square_is(square, "back");
        if (square->part && square->terrain == NOTHING &&
            (is_of_body || square->overlay == NOTHING)) {
            return site_refuse(site, i, "has a `part`, but no `terrain` to take it from", error);
        }
    }
    if (!lay_back(site, error) || !site_lay_pools(site, liquids, error)) {
        return false;
    }
    for (int terrain = 0; terrain < keys->terrains.count; terrain++) {
        bool is_used = false;
        for (int i = 0; i < site_area(site); i++) {
            site->marks[i] =
                site->squares[i].overlay == terrain && !site->squares[i].part ? SHOWS : 0;
            is_used |= site->marks[i];
        }
        if (is_used) {
            site_lay(site, site_add_layer(site, keys->terrains.keys[terrain], false), terrain, 0);
        }
    }
    LevelCell *cells = site_add_layer(site, "blocks", true);
    for (int terrain = 0; terrain < keys->terrains.count; terrain++) {
        for (int i = 0; i < site_area(site); i++) {
            const Square *square = &site->squares[i];
            site->marks[i] = square_is_body(square) && square->terrain == terrain ? SHOWS : 0;
        }
        site_lay(site, cells, terrain, 0);
        int bare = site_part(site, terrain, "bare");
        for (int i = 0; bare != NOTHING && i < site_area(site); i++) {
            site->marks[i] = site->marks[i] && !is_drowned(site, i) ? JOINS : site->marks[i];
        }
        if (bare != NOTHING) {
            site_lay(site, cells, terrain, bare);
        }
    }
    lay_core(site);
    return lay_slopes(site, cells, error) && site_lay_parts(site, error);
}
