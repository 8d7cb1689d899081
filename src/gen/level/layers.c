/* Laying tiles on layers, in either view. */
#include "gen/level/site.h"

LevelCell *site_add_layer(LevelSite *site, const char *name, bool collides)
{
    Arena *arena = site->plan->arena;
    LevelCell *cells = ARENA_ARRAY(arena, LevelCell, site_area(site));
    for (int i = 0; i < site_area(site); i++) {
        cells[i].tile = NO_TILE;
    }
    *ARENA_PUSH(arena, site->level->layers, site->level->layer_count) =
        (LevelLayer){name, cells, .collides = collides};
    return cells;
}

int site_part(const LevelSite *site, int set, const char *name)
{
    const TileSet *tiles = site->sources[set]->tile_sets;
    for (int i = 0; i < tiles->terrain_count; i++) {
        if (word_equal(tiles->terrains[i].name, name) &&
            tiles->terrains[i].match != MATCH_CORNERS) {
            return i;
        }
    }
    return NOTHING;
}

int site_named_tile(const LevelSite *site, int set, const char *name)
{
    const Plan *source = site->sources[set];
    const TileSet *tiles = source->tile_sets;
    for (int i = 0; i < tiles->tile_count; i++) {
        if (tiles->tiles[i].terrain != TERRAIN_NONE) {
            continue;
        }
        const char *whole = source->frames[tiles->first_frame + tiles->tiles[i].frame].name;
        for (const char *word = whole; word; word = strchr(word, '/'), word += word != NULL) {
            size_t length = strlen(name);
            if (strncmp(word, name, length) == 0 && strchr("/-", word[length])) {
                return i;
            }
        }
    }
    return NO_TILE;
}

bool site_shows_any(const LevelSite *site)
{
    int shown = 0;
    for (int i = 0; i < site_area(site); i++) {
        shown |= site->marks[i] & SHOWS;
    }
    return shown;
}

/* The grid has a border that repeats the map's own, so that terrains run on past it. */
void site_lay(const LevelSite *site, LevelCell *cells, int set, int part)
{
    if (!site_shows_any(site)) {
        return;
    }
    Arena *scratch = arena_new();
    int columns = site->columns + 2;
    int rows = site->rows + 2;
    uint8_t *filled = ARENA_ARRAY(scratch, uint8_t, columns * rows);
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < columns; x++) {
            int mark = site->marks[site_at(site, x - 1, y - 1) - site->squares];
            filled[y * columns + x] = mark & TONED ? 1 : mark ? FILLED_PLAIN : 0;
        }
    }
    TileMap *map = tilemap_new(scratch, site->sources[set], columns, rows);
    tilemap_fill(map, part, (TerrainGrid){filled, columns, rows},
                 stream_named(site->plan->seed, site->tiles->tile_sets[set].name), scratch);
    for (int i = 0; i < site_area(site); i++) {
        MapCell cell = map->cells[(i / site->columns + 1) * columns + i % site->columns + 1];
        if (site->marks[i] & SHOWS && cell.tile != NO_TILE) {
            cells[i] = (LevelCell){(int16_t)cell.tile, (uint8_t)set, (uint8_t)cell.turns};
        }
    }
    arena_free(scratch);
}

/* The set that a cell's part is taken from. */
static int owner_of(const LevelSite *site, const Square *square)
{
    bool is_top = site->keys->view == LEVEL_TOP;
    if (is_top && (square_is(square, "stairs") || square_is(square, "cave"))) {
        return site->cliff_set;
    }
    if (!square->part || (!is_top && (square_is(square, "slope") || square_is(square, "back")))) {
        return NOTHING;
    }
    return square->overlay == NOTHING ? square->terrain : square->overlay;
}

/* A tile that is placed by hand may have versions for the sides that it joins, as "fence_ew". */
static int joined_tile(const LevelSite *site, int set, const char *name, int cell)
{
    static const struct {
        const char *suffix;
        int sides[2]; /* as for site_near() */
    } versions[] = {{"ew", {3, 5}}, {"ns", {1, 7}}, {"e", {5, 5}},
                    {"w", {3, 3}},  {"n", {1, 1}},  {"s", {7, 7}}};
    int tile = NO_TILE;
    for (int i = 0; tile == NO_TILE && i < COUNT_OF(versions); i++) {
        if (site->marks[site_neighbour(site, cell, versions[i].sides[0])] &&
            site->marks[site_neighbour(site, cell, versions[i].sides[1])]) {
            tile = site_named_tile(site, set,
                                   string_printf(site->scratch, "%s_%s", name, versions[i].suffix));
        }
    }
    return tile == NO_TILE ? site_named_tile(site, set, name) : tile;
}

/* Lays every cell with the same part as the one at `first`, and marks them `done`. */
static bool lay_part(LevelSite *site, int first, LevelCell *cells, bool *done, Error *error)
{
    const char *name = site->squares[first].part;
    int set = owner_of(site, &site->squares[first]);
    int part = site_part(site, set, name);
    if (part == NOTHING && site_named_tile(site, set, name) == NO_TILE) {
        return site_refuse(site, first,
                           string_printf(site->scratch, "needs the part \"%s\", which %s lacks",
                                         name, site->tiles->tile_sets[set].name),
                           error);
    }
    bool is_stairs = site->squares[first].is_stairs && word_equal(name, "stairs");
    for (int i = 0; i < site_area(site); i++) {
        const Square *square = &site->squares[i];
        bool is_same = square_is(square, name) && owner_of(site, square) == set;
        site->marks[i] = is_same || (is_stairs && square->is_stairs) ? SHOWS : 0;
        done[i] |= is_same;
    }
    for (int i = 0; part == NOTHING && i < site_area(site); i++) {
        if (site->marks[i]) {
            cells[i] = (LevelCell){(int16_t)joined_tile(site, set, name, i), (uint8_t)set, 0};
        }
    }
    if (part != NOTHING) {
        site_lay(site, cells, set, part);
    }
    if (!word_equal(name, "platform")) {
        site_add_areas(site, name, 0);
    }
    return true;
}

bool site_lay_parts(LevelSite *site, Error *error)
{
    bool *done = ARENA_ARRAY(site->scratch, bool, site_area(site));
    LevelCell *cells = NULL;
    for (int i = 0; i < site_area(site); i++) {
        if (!done[i] && owner_of(site, &site->squares[i]) != NOTHING) {
            cells = cells ? cells : site_add_layer(site, "parts", site->keys->view == LEVEL_SIDE);
            if (!lay_part(site, i, cells, done, error)) {
                return false;
            }
        }
    }
    return true;
}
