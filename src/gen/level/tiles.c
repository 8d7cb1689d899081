/* One plan for all that a level is made of: its terrains' tile sets, the tile that marks collision,
 * and a set of sprites for each object. */
#include "gen/level/site.h"
#include "paint/oval.h"
#include "sheet/derive.h"
#include "sheet/lineup.h"

static const double SHADOW_OPACITY = 0.35, SHADOW_DEPTH = 0.4; /* the second of its width */

/* Where a frame comes from. The collision tile has no import. */
typedef struct {
    const Import *import;
    int frame, x, y;
    Rect shadow;
} TileOrigin;

typedef struct {
    TileOrigin *origins;
    int count;
    Ink marker;
} Gathered;

static void draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    const Gathered *gathered = model;
    const TileOrigin *origin = &gathered->origins[frame];
    if (!origin->import) {
        for (int i = 0; i < canvas->width * canvas->height; i++) {
            int x = i % canvas->width;
            int y = i / canvas->width;
            canvas_put(canvas, x, y, (x + y) % 4 ? INK_CLEAR : gathered->marker);
        }
        return;
    }
    const Frame *size = &origin->import->source->frames[origin->frame];
    Canvas window = canvas_window(canvas, (Rect){origin->x, origin->y, size->width, size->height});
    import_draw(origin->import, origin->frame, &window, work);
    Rect shadow = origin->shadow;
    for (int i = 0; i < rect_area(shadow); i++) {
        int x = shadow.x + i % shadow.width;
        int y = shadow.y + i / shadow.width;
        if (oval_holds(shadow, x, y) && !canvas_color(canvas, x, y).a) {
            canvas_put(canvas, x, y, ink_of(RAMP_SHADOW, 0));
        }
    }
}

/* `shaped` has the frames of `source`, lined up on their pivots if `box` has a size, and one set.
 */
static bool add_set(LevelSite *site, Gathered *gathered, const char *name, const Plan *source,
                    const Plan *shaped, Rect box, Error *error)
{
    Plan *tiles = site->tiles;
    for (int i = 0; i < tiles->tile_set_count; i++) {
        if (word_equal(tiles->tile_sets[i].name, name)) {
            return FAIL(error, "the name \"%s\" is taken; choose another", name);
        }
    }
    if (!import_check_colors(source, "source", error) ||
        !plan_add_plan(tiles, shaped, string_printf(tiles->arena, "%s/", name), error)) {
        return false;
    }
    tiles->tile_sets[tiles->tile_set_count - 1].name = name;
    const Import *import = source->draw ? import_source(tiles, source) : NULL;
    for (int i = 0; i < source->frame_count; i++) {
        Rect place = box.width ? lineup_rect(&source->frames[i], box) : box;
        *ARENA_PUSH(tiles->arena, gathered->origins, gathered->count) =
            (TileOrigin){import, i, place.x, .y = place.y};
    }
    return true;
}

/* Its first terrain takes `name`, which is what an editor's brush and a game will call it. */
static bool add_terrain(LevelSite *site, Gathered *gathered, const char *name, const Plan *source,
                        Error *error)
{
    const TileSet *set = source->tile_sets;
    if (source->tile_set_count != 1 || !set->terrain_count ||
        set->terrains->match == MATCH_CORNERS) {
        return FAIL(error,
                    "%s must be one tile set that is chosen by a cell's neighbours, as "
                    "`autotile` makes in any layout but corner16 and rpgmaker",
                    source->name);
    }
    int size = site->level->tile_size =
        site->level->tile_size ? site->level->tile_size : set->tile_width;
    if (set->tile_width != size || set->tile_height != size) {
        return FAIL(error, "its tiles are %d by %d pixels, and the first terrain's are %d",
                    set->tile_width, set->tile_height, size);
    }
    site->sources[site->tiles->tile_set_count] = source;
    if (!add_set(site, gathered, name, source, source, (Rect){0}, error)) {
        return false;
    }
    Terrain *terrains =
        arena_copy(site->tiles->arena, set->terrains, (size_t)set->terrain_count, sizeof(Terrain));
    terrains->name = name;
    site->tiles->tile_sets[site->tiles->tile_set_count - 1].terrains = terrains;
    return true;
}

static bool add_terrains(LevelSite *site, Gathered *gathered, Error *error)
{
    const LevelKeys *keys = site->keys;
    const char *const *names = keys->terrains.keys;
    for (int i = 0; i < keys->terrains.count; i++) {
        if (!add_terrain(site, gathered, names[i], keys->terrains.items[i].source.plan, error)) {
            return FAIL_IN(error, "terrains.%s", names[i]);
        }
    }
    for (int i = 0; i < keys->terrains.count; i++) {
        const TerrainKeys *terrain = &keys->terrains.items[i];
        site->meets_set[i] = site->tiles->tile_set_count;
        if (keys->view == LEVEL_SIDE && (terrain->meets.count || terrain->solid || terrain->path)) {
            return FAIL(error, "terrains.%s: from the side it takes only `source` and `wet`",
                        names[i]);
        }
        for (int k = 0; k < terrain->meets.count; k++) {
            const char *other = terrain->meets.keys[k];
            int position = word_find(names, other);
            if (position < 0 || position >= i) {
                return FAIL(error, "terrains.%s.meets: \"%s\" is not a terrain listed before it",
                            names[i], other);
            }
            if (!add_terrain(site, gathered,
                             string_printf(site->tiles->arena, "%s-%s", names[i], other),
                             terrain->meets.items[k].plan, error)) {
                return FAIL_IN(error, "terrains.%s.meets.%s", names[i], other);
            }
        }
    }
    site->cliff_set = keys->cliff.plan ? site->tiles->tile_set_count : NOTHING;
    return !keys->cliff.plan ||
           (add_terrain(site, gathered, "cliff", keys->cliff.plan, error) &&
            (site_part(site, site->cliff_set, "face") != NOTHING ||
             FAIL(error, "these tiles have no rock face; extend the preset `cliff`"))) ||
           FAIL_IN(error, "cliff");
}

static bool add_collision(LevelSite *site, Gathered *gathered, Error *error)
{
    Arena *arena = site->tiles->arena;
    int size = site->level->tile_size;
    Point square[] = {{0, 0}, {size, 0}, {size, size}, {0, size}};
    Tile tile = {0,
                 1,
                 TERRAIN_NONE,
                 .weight = 1,
                 .collision_count = COUNT_OF(square),
                 .collision = arena_copy(arena, square, 1, sizeof square)};
    TileSet set = {"",
                   0,
                   1,
                   1,
                   1,
                   size,
                   size,
                   .tile_count = 1,
                   .tiles = arena_copy(arena, &tile, 1, sizeof tile)};
    Frame frame = {"solid", size, size, .duration = STILL_DURATION};
    Plan plan = {.frames = &frame, .frame_count = 1, .tile_sets = &set, .tile_set_count = 1};
    site->collision_set = site->tiles->tile_set_count;
    return add_set(site, gathered, "collision", &plan, &plan, (Rect){0}, error) ||
           FAIL_IN(error, "terrains");
}

/* Each clip is a tile, and the map cell that it stands on has its bottom left at the pivot. */
static bool add_sprites(LevelSite *site, Gathered *gathered, const char *name,
                        const ObjectKeys *keys, Error *error)
{
    Arena *arena = site->tiles->arena;
    const Plan *source = keys->source.plan;
    int depth = ceil_int(SHADOW_DEPTH * keys->shadow);
    Rect shadow = {-keys->shadow / 2, -depth / 2 - 1, keys->shadow, depth};
    Rect box = rect_union(lineup_box(source->frames, source->frame_count), shadow);
    Derivation derivation = {.source = source};
    if (!derivation_add_all(&derivation, error)) {
        return false;
    }
    for (int i = 0; i < derivation.frame_count; i++) {
        Rect at = lineup_rect(&source->frames[i], box);
        derived_frame_pad(&derivation.frames[i], (Margins){at.x, at.y, box.width - at.x - at.width,
                                                           box.height - at.y - at.height});
    }
    Plan shaped = *source;
    if (!plan_derive(&shaped, &derivation, error)) {
        return false;
    }
    Animations clips = lineup_clips(&shaped, arena);
    Tile *tiles = ARENA_ARRAY(arena, Tile, clips.count);
    for (int i = 0; i < clips.count; i++) {
        tiles[i] = (Tile){clips.items[i].first, clips.items[i].count, TERRAIN_NONE, .weight = 1};
    }
    for (int i = 0; i < shaped.frame_count; i++) {
        shaped.frames[i].cell = i;
        shaped.frames[i].pivot = (Point){-box.x, -box.y};
        shaped.frames[i].twin = (Twin){0};
    }
    int size = site->level->tile_size;
    int columns = (int)ceil(sqrt(shaped.frame_count));
    TileSet set = {"",
                   0,
                   shaped.frame_count,
                   columns,
                   divide_up(shaped.frame_count, columns),
                   size,
                   size,
                   -box.x,
                   -box.y - size,
                   .tiles = tiles,
                   .tile_count = clips.count};
    shaped.tile_sets = &set;
    shaped.tile_set_count = 1;
    int first = gathered->count;
    bool ok = add_set(site, gathered, name, source, &shaped, box, error);
    for (int i = first; i < gathered->count; i++) {
        gathered->origins[i].shadow = rect_moved(shadow, -box.x, -box.y);
    }
    return ok;
}

bool site_gather_tiles(LevelSite *site, Error *error)
{
    const LevelKeys *keys = site->keys;
    const Plan *plan = site->plan;
    Gathered *gathered = ARENA_NEW(plan->arena, Gathered);
    gathered->marker = ink_of(RAMP_FOAM, 1);
    site->tiles = arena_copy(plan->arena, plan, 1, sizeof *plan);
    palette_fade(&site->tiles->palette, ink_of(RAMP_SHADOW, 0), SHADOW_OPACITY);
    site->tiles->draw = draw;
    site->tiles->model = gathered;
    site->tiles->packs = true;
    site->sources = ARENA_ARRAY(site->scratch, const Plan *, TERRAINS_MAX *(1 + MEETS_MAX) + 1);
    if (!add_terrains(site, gathered, error) ||
        (keys->view == LEVEL_TOP && !add_collision(site, gathered, error))) {
        return false;
    }
    site->level->first_sprite_set = site->tiles->tile_set_count;
    for (int i = 0; i < keys->objects.count; i++) {
        if (!add_sprites(site, gathered, keys->objects.keys[i], &keys->objects.items[i], error)) {
            return FAIL_IN(error, "objects.%s", keys->objects.keys[i]);
        }
    }
    return plan_finish(site->tiles, error);
}
