/* Water and lava from the side. A pool is laid behind its banks and one cell into them, so that it
 * shows wherever their ragged edges leave a gap. */
#include "gen/level/site.h"

enum {
    DRY = -1,
    DEEP_ROWS = 2 /* under the surface, where the darker tiles start */
};

/* Of a tile. A pool's area starts this far down, so that feet on its bank stay out of it. */
static const double SURFACE = 0.375;

static bool is_liquid(const LevelSite *site, int terrain)
{
    return terrain != NOTHING &&
           (site->keys->terrains.items[terrain].wet || site_part(site, terrain, "fall") != NOTHING);
}

void site_take_liquids(LevelSite *site, int16_t *liquids)
{
    for (int i = 0; i < site_area(site); i++) {
        Square *square = &site->squares[i];
        int16_t *owner = is_liquid(site, square->overlay) ? &square->overlay : &square->terrain;
        liquids[i] = NOTHING;
        if (is_liquid(site, *owner)) {
            liquids[i] = *owner;
            *owner = NOTHING;
            square->is_fall = square_is(square, "fall");
            square->part = square->is_fall ? NULL : square->part;
            square->is_wet = true;
        }
    }
}

/* A run of water in a row has one depth, so that it stays level under an overhang. With rock all
 * along its top it has no surface. */
static void sound_pools(const LevelSite *site, const bool *pool, int *depths)
{
    for (int cell = 0, end = 0; cell < site_area(site); cell = max_int(end, cell + 1)) {
        int above = DRY;
        bool is_sealed = true;
        int row_end = (cell / site->columns + 1) * site->columns;
        for (end = cell; end < row_end && pool[end]; end++) {
            above = max_int(above, end < site->columns ? DRY : depths[end - site->columns]);
            is_sealed &= square_is_body(site_near(site, end, 1));
        }
        depths[cell] = DRY;
        for (int i = cell; i < end; i++) {
            depths[i] = max_int(above + 1, is_sealed);
        }
    }
}

/* A bank is as deep as the water beside it, or a row from that above it or below it. */
static void sound_banks(const LevelSite *site, const bool *pool, int *depths)
{
    for (int cell = 0; cell < site_area(site); cell++) {
        for (int i = 0; !pool[cell] && square_is_body(&site->squares[cell]) && i < 9; i++) {
            int near = site_neighbour(site, cell, i);
            int rows_down = cell / site->columns - near / site->columns;
            depths[cell] = max_int(depths[cell], pool[near] ? depths[near] + rows_down : DRY);
        }
    }
}

/* Whether a pool lies beside a cell of a fall, or beside the one above it. */
static bool is_fed(const LevelSite *site, const bool *pool, int cell)
{
    return site->squares[cell].is_fall &&
           (pool[site_neighbour(site, cell, 0)] || pool[site_neighbour(site, cell, 2)] ||
            pool[site_neighbour(site, cell, 3)] || pool[site_neighbour(site, cell, 5)]);
}

/* Marks the water from `top` rows down. It runs on into rock, but not over its own surface. */
static void mark_pool(LevelSite *site, const bool *pool, const int *depths, int top)
{
    for (int cell = 0; cell < site_area(site); cell++) {
        bool is_rock = square_is_body(&site->squares[cell]);
        bool joins =
            (is_rock || is_fed(site, pool, cell)) && depths[site_neighbour(site, cell, 7)] != top;
        site->marks[cell] = depths[cell] >= top ? SHOWS : joins ? JOINS : 0;
    }
}

/* A fall reaches into the rock that it springs from, and into the pool that it lands in. */
static void mark_falls(LevelSite *site, const int16_t *liquids, const bool *pool, int terrain)
{
    memset(site->marks, 0, (size_t)site_area(site));
    for (int cell = 0; cell < site_area(site); cell++) {
        if (liquids[cell] != terrain || !site->squares[cell].is_fall) {
            continue;
        }
        int above = site_neighbour(site, cell, 1);
        int below = site_neighbour(site, cell, 7);
        site->marks[cell] = SHOWS;
        site->marks[above] |= square_is_body(&site->squares[above]) ? SHOWS : 0;
        site->marks[below] |= pool[below] || square_is_body(&site->squares[below]) ? SHOWS : 0;
        bool is_lip = !site->marks[above];
        for (int side = 3; side <= 5; side += 2) {
            int near = site_neighbour(site, cell, side);
            bool is_spring =
                is_lip && square_is_block(&site->squares[near]) && !is_fed(site, pool, cell);
            site->marks[near] |= pool[near] ? JOINS : is_spring ? SHOWS : 0;
        }
    }
}

/* The marked cells, if there are any, on a layer that is named for the terrain and its part. */
static void lay_marked(LevelSite *site, int terrain, const char *part)
{
    const char *name = site->keys->terrains.keys[terrain];
    int position = part ? site_part(site, terrain, part) : 0;
    if (position != NOTHING && site_shows_any(site)) {
        name = part ? string_printf(site->plan->arena, "%s %s", name, part) : name;
        site_lay(site, site_add_layer(site, name, false), terrain, position);
    }
}

bool site_lay_pools(LevelSite *site, const int16_t *liquids, Error *error)
{
    bool *pool = ARENA_ARRAY(site->scratch, bool, site_area(site));
    int *depths = ARENA_ARRAY(site->scratch, int, site_area(site));
    for (int terrain = 0; terrain < site->keys->terrains.count; terrain++) {
        if (!is_liquid(site, terrain)) {
            continue;
        }
        bool has_fall = site_part(site, terrain, "fall") != NOTHING;
        for (int i = 0; i < site_area(site); i++) {
            if (liquids[i] == terrain && site->squares[i].is_fall && !has_fall) {
                return site_refuse(site, i, "is a fall, which its terrain lacks", error);
            }
            pool[i] = liquids[i] == terrain && !site->squares[i].is_fall;
            site->marks[i] = pool[i] && !square_is_body(&site->squares[i]) ? SHOWS : 0;
        }
        site_add_areas(site, site->keys->terrains.keys[terrain],
                       round_int(SURFACE * site->level->tile_size));
        sound_pools(site, pool, depths);
        sound_banks(site, pool, depths);
        mark_pool(site, pool, depths, 0);
        lay_marked(site, terrain, NULL);
        mark_pool(site, pool, depths, DEEP_ROWS);
        lay_marked(site, terrain, "deep");
        mark_falls(site, liquids, pool, terrain);
        lay_marked(site, terrain, "fall");
    }
    return true;
}
