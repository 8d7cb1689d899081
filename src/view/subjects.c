#include "view/subjects.h"

#include "sheet/lineup.h"

enum {
    ISLAND_COLUMNS = 18,
    ISLAND_ROWS = 11
};

/* A wide field, a hole, inner corners, bridges, a lone tile and tiles that touch at a corner. */
static const char island[ISLAND_ROWS][ISLAND_COLUMNS + 1] = {
    "..................", //
    "...#####....##.##.", //
    "..#######...#..##.", //
    ".#########..#.....", //
    ".####..##########.", //
    ".####..####.#...#.", //
    ".##########.#.#.#.", //
    "..########..##..#.", //
    "...######..#.####.", //
    ".#...##..###..#...", //
    "..................",
};

typedef struct {
    const Plan *plan;
    int64_t map_pixels_max;
    Arena *arena;
    Subjects found;
} Search;

Rect subject_rect(const Plan *plan, const Subject *subject, int step)
{
    return subject->map ? subject->box : lineup_box(&plan->frames[subject->first + step], 1);
}

int subject_duration(const Plan *plan, const Subject *subject, int step)
{
    return (subject->map ? subject->map->source : plan)->frames[subject->first + step].duration;
}

Canvas subject_render(const Plan *plan, const Subject *subject, int step, const Workspace *work)
{
    if (!subject->map) {
        return plan_render(plan, subject->first + step, work);
    }
    const Plan *source = subject->map->source;
    Import tiles = import_self(source);
    /* In RGBA, so that a tile's translucent overhang blends with its neighbours. */
    Canvas canvas = canvas_new(work->scratch, subject->box.width, subject->box.height, CANVAS_RGBA,
                               &source->palette);
    tilemap_paint(subject->map, &tiles, step, &canvas, work);
    return canvas;
}

static void add_frames(Search *search, const char *name, const Animation *clip)
{
    *ARENA_PUSH(search->arena, search->found.items, search->found.count) =
        (Subject){.name = name,
                  .first = clip->first,
                  .count = clip->count,
                  .loops = clip->loops,
                  .tiles = plan_frame_tiles(search->plan, clip->first),
                  .box = lineup_box(&search->plan->frames[clip->first], clip->count)};
}

static bool add_map(Search *search, const char *name, const TileMap *map)
{
    Rect extent = tilemap_extent(map);
    if (rect_area(extent) > search->map_pixels_max) {
        return false;
    }
    const TileSet *set = &map->source->tile_sets[0];
    Subject subject = {.name = name,
                       .map = map,
                       .first = set->first_frame,
                       .count = 1,
                       .loops = true,
                       .box = {0, 0, extent.width, extent.height}};
    for (const Tile *tile = set->tiles; tile < set->tiles + set->tile_count; tile++) {
        if (tile->frame_count > subject.count) {
            subject.count = tile->frame_count;
            subject.first = set->first_frame + tile->frame;
        }
    }
    *ARENA_PUSH(search->arena, search->found.items, search->found.count) = subject;
    return true;
}

static const TileMap *island_map(const Search *search, TileSet *set, int terrain)
{
    /* A map uses the first tile set of its source. */
    Plan *source = arena_copy(search->arena, search->plan, 1, sizeof *source);
    source->tile_sets = set;
    source->tile_set_count = 1;
    uint8_t filled[ISLAND_ROWS * ISLAND_COLUMNS];
    for (int i = 0; i < COUNT_OF(filled); i++) {
        filled[i] = island[i / ISLAND_COLUMNS][i % ISLAND_COLUMNS] == '#';
    }
    /* The dual grid has a value at each corner, so one tile fewer each way. */
    int fewer = set->terrains[terrain].match == MATCH_CORNERS;
    TileMap *map = tilemap_new(search->arena, source, ISLAND_COLUMNS - fewer, ISLAND_ROWS - fewer);
    tilemap_fill(map, terrain, (TerrainGrid){filled, ISLAND_COLUMNS, ISLAND_ROWS},
                 stream_named(source->seed, "preview"), search->arena);
    return map;
}

static bool add_tile_set(Search *search, TileSet *set)
{
    const Plan *plan = search->plan;
    if (plan->sample && set == plan->tile_sets) {
        return add_map(search, set->name, plan->sample);
    }
    bool added = false;
    for (int i = 0; i < set->terrain_count; i++) {
        added |= add_map(search, set->terrain_count > 1 ? set->terrains[i].name : set->name,
                         island_map(search, set, i));
    }
    return added;
}

Subjects subjects_find(const Plan *plan, int64_t map_pixels_max, Arena *arena)
{
    Search search = {plan, map_pixels_max, arena, {0}};
    Animations clips = lineup_clips(plan, arena);
    TileSet *set = plan->tile_sets;
    int sets_left = plan->tile_set_count;
    int tiles_end = 0;   /* frames before this one are tiles, too many to caption */
    bool on_map = false; /* those tiles are shown on a map instead */
    for (const Animation *clip = clips.items; clip < clips.items + clips.count; clip++) {
        if (sets_left && set->first_frame <= clip->first) {
            tiles_end = set->first_frame + set->frame_count;
            on_map = add_tile_set(&search, set++);
            sets_left--;
        }
        if (clip->first >= tiles_end || !on_map) {
            add_frames(&search, clip->first < tiles_end ? "" : clip->name, clip);
        }
    }
    return search.found;
}
