/* The layers of a level from above. A terrain draws edges only toward the terrains listed before
 * it, and runs one cell under those listed after it. So each cell starts with a whole tile of the
 * lowest terrain around it, and shows no terrain that is not its own or a neighbour's. */
#include "gen/level/site.h"

static bool is_under_cliff(const Square *square)
{
    return square->is_edge || square->terrain == NOTHING;
}

/* A bit for each terrain that shows in a cell: beside a plateau, only those at its foot. One that
 * touches just a corner, past a lower terrain, would show as a speck. */
static uint32_t terrains_around(const LevelSite *site, int cell)
{
    const Square *square = &site->squares[cell];
    uint32_t terrains = 0;
    for (int i = 0; i < 9; i++) {
        const Square *near = site_near(site, cell, i);
        bool shows = near->terrain != NOTHING &&
                     (square->is_edge ? near->height < square->height : !near->is_edge);
        for (int k = 0; shows && k < 2; k++) {
            const Square *between = site_near(site, cell, k ? 3 + i % 3 : i - i % 3 + 1);
            shows = is_under_cliff(between) || between->terrain >= near->terrain;
        }
        terrains |= shows ? 1U << near->terrain : 0;
    }
    return terrains;
}

/* Whether `other` is all that the cell's edges of `terrain` face. Its corners count only where no
 * side has an edge. */
static bool faces_only(const LevelSite *site, int cell, int terrain, int other)
{
    uint32_t lower[2] = {0}; /* at its corners, and at its sides */
    for (int i = 0; i < 9; i++) {
        const Square *near = site_near(site, cell, i);
        lower[i % 2] |= !is_under_cliff(near) && near->terrain < terrain ? 1U << near->terrain : 0;
    }
    return lower[lower[1] != 0] == 1U << other;
}

static void lay_ground(LevelSite *site, int terrain, const uint32_t *around, LevelCell *cells)
{
    const LevelKeys *keys = site->keys;
    for (int i = 0; i < site_area(site); i++) {
        const Square *square = &site->squares[i];
        bool is_covered = is_under_cliff(square);
        site->marks[i] = !is_covered && square->terrain < terrain
                             ? 0
                             : (uint8_t)(JOINS | (around[i] >> terrain & 1 ? SHOWS : 0) |
                                         (!is_covered && square->terrain == terrain ? TONED : 0));
    }
    site_lay(site, cells, terrain, 0);
    const TerrainKeys *own = &keys->terrains.items[terrain];
    for (int k = 0; k < own->meets.count; k++) {
        int other = word_find(keys->terrains.keys, own->meets.keys[k]);
        for (int i = 0; i < site_area(site); i++) {
            bool meets = cells[i].tile != NO_TILE && around[i] >> other & 1 &&
                         faces_only(site, i, terrain, other);
            site->marks[i] = site->marks[i] ? (uint8_t)(meets ? SHOWS : JOINS) : 0;
        }
        site_lay(site, cells, site->meets_set[terrain] + k, 0);
    }
}

/* A bridge has other tiles where it runs from north to south, which is where it is longer so. */
static void lay_overlay(LevelSite *site, int terrain, LevelCell *cells)
{
    for (int i = 0; i < site_area(site); i++) {
        site->marks[i] = site->squares[i].overlay == terrain && !site->squares[i].part ? SHOWS : 0;
        for (int k = 0; site->marks[i] && site->keys->terrains.items[terrain].wet && k < 9; k++) {
            const Square *near = site_near(site, i, k);
            bool is_shore = !is_under_cliff(near) && near->terrain != site->squares[i].terrain;
            site->marks[i] = is_shore ? 0 : SHOWS;
        }
    }
    site_lay(site, cells, terrain, 0);
    int upright = site_part(site, terrain, "north-south");
    if (upright == NOTHING) {
        return;
    }
    int *balance = ARENA_ARRAY(site->scratch, int, site_area(site));
    for (int i = 0; i < site_area(site); i++) {
        for (int across = 0; across < 2; across++) {
            int step = across ? 1 : site->columns;
            int at = across ? i % site->columns : i / site->columns;
            int room = (across ? site->columns : site->rows) - at;
            int length = 0;
            while ((at == 0 || !site->marks[i - step]) && length < room &&
                   site->marks[i + length * step]) {
                length++;
            }
            for (int k = 0; k < length; k++) {
                balance[i + k * step] += across ? -length : length;
            }
        }
    }
    for (int i = 0; i < site_area(site); i++) {
        site->marks[i] = site->marks[i] && balance[i] <= 0 ? JOINS : site->marks[i];
    }
    site_lay(site, cells, terrain, upright);
}

static bool is_beside_lower(const LevelSite *site, int cell, int height)
{
    bool found = false;
    for (int i = 0; site->squares[cell].is_edge && i < 9; i++) {
        found |= site_near(site, cell, i)->height < height;
    }
    return found;
}

static void lay_face(LevelSite *site, int height)
{
    const LevelKeys *keys = site->keys;
    for (int x = 0; x < site->columns; x++) {
        for (int y = 0, last = -MAP_SIDE_MAX; y < site->rows; y++) {
            int cell = y * site->columns + x;
            int drop = height - site->squares[cell].height;
            last = drop <= 0 ? y : last;
            bool shows = drop > 0 ? y - last <= drop * keys->cliff_height
                                  : is_beside_lower(site, cell, height);
            site->marks[cell] = shows ? SHOWS : drop <= 0 ? JOINS : 0;
        }
    }
    LevelCell *cells =
        site_add_layer(site, string_printf(site->plan->arena, "face %d", height), false);
    site_lay(site, cells, site->cliff_set, site_part(site, site->cliff_set, "face"));
    int wet = site_part(site, site->cliff_set, "wet-face");
    for (int i = 0; wet != NOTHING && i < site_area(site); i++) {
        int terrain = site->squares[i].terrain;
        bool is_wet = terrain != NOTHING && keys->terrains.items[terrain].wet;
        site->marks[i] = site->marks[i] && !is_wet ? JOINS : site->marks[i];
    }
    if (wet != NOTHING) {
        site_lay(site, cells, site->cliff_set, wet);
    }
}

/* Within its rim a plateau shows the terrains below, unless it has none. */
static void lay_plateau(LevelSite *site, int height)
{
    for (int cell = 0; cell < site_area(site); cell++) {
        const Square *square = &site->squares[cell];
        bool shows = is_beside_lower(site, cell, height);
        for (int i = 0; square->height >= height && i < 9; i++) {
            const Square *near = site_near(site, cell, i);
            shows |= near->terrain == NOTHING && near->height == height &&
                     (near == square || square->height > height);
        }
        site->marks[cell] = square->height < height ? 0 : shows ? SHOWS : JOINS;
    }
    site_lay(site, site_add_layer(site, string_printf(site->plan->arena, "top %d", height), false),
             site->cliff_set, 0);
}

static bool check_square(const LevelSite *site, int cell, Error *error)
{
    const Square *square = &site->squares[cell];
    if (square->terrain == NOTHING && square->height < 1) {
        return site_refuse(site, cell, "has no terrain, and none lies beside it", error);
    }
    return square->is_face || !(square_is(square, "stairs") || square_is(square, "cave")) ||
           site_refuse(site, cell, "must lie on a cliff's face, just below higher cells", error);
}

bool site_lay_top(LevelSite *site, Error *error)
{
    const LevelKeys *keys = site->keys;
    uint32_t *around = ARENA_ARRAY(site->scratch, uint32_t, site_area(site));
    uint32_t grounds = 0;
    uint32_t overlays = 0;
    int highest = 0;
    for (int i = 0; i < site_area(site); i++) {
        if (!check_square(site, i, error)) {
            return false;
        }
        grounds |= around[i] = terrains_around(site, i);
        highest = max_int(highest, site->squares[i].height);
        overlays |= site->squares[i].overlay == NOTHING ? 0 : 1U << site->squares[i].overlay;
    }
    for (int terrain = 0; terrain < keys->terrains.count; terrain++) {
        if (grounds >> terrain & 1) {
            lay_ground(site, terrain, around,
                       site_add_layer(site, keys->terrains.keys[terrain], false));
        }
    }
    /* What lies in water goes under the cliffs, and anything else over them. */
    for (int pass = 0; pass < 2; pass++) {
        for (int height = 1; pass == 1 && height <= highest; height++) {
            lay_face(site, height);
            lay_plateau(site, height);
        }
        for (int terrain = 0; terrain < keys->terrains.count; terrain++) {
            if (overlays >> terrain & 1 && keys->terrains.items[terrain].wet == (pass == 0)) {
                const char *name =
                    string_printf(site->plan->arena, "%s%s", keys->terrains.keys[terrain],
                                  grounds >> terrain & 1 ? " overlay" : "");
                lay_overlay(site, terrain, site_add_layer(site, name, false));
            }
        }
    }
    return site_lay_parts(site, error);
}

void site_lay_collision(LevelSite *site)
{
    LevelCell *cells = site_add_layer(site, "collision", true);
    site->level->layers[site->level->layer_count - 1].hidden = true;
    for (int i = 0; i < site_area(site); i++) {
        if (site->squares[i].is_solid) {
            cells[i] = (LevelCell){0, (uint8_t)site->collision_set, 0};
        }
    }
}
