#include "export/tiled.h"

#include "export/exporter.h"
#include "export/names.h"
#include "export/parallax.h"
#include "export/survey.h"
#include "export/xml_parts.h"

int tiled_id(const TiledSet *tiles, const Tile *tile, int step)
{
    return survey_cell(tiles->sheet, tiles->grid, tiles->set->first_frame + tile->frame + step);
}

const Frame *tiled_frame(const TiledSet *tiles, const Tile *tile, int step)
{
    return &tiles->sheet->plan->frames[tiles->set->first_frame + tile->frame + step];
}

Point tiled_offset(const TiledSet *tiles)
{
    const TileSet *set = tiles->set;
    return (Point){-set->offset_x, tiles->grid->cell_height - set->tile_height - set->offset_y};
}

/* Each terrain has a set of one colour, which paints anywhere. With a ground colour on a tile's
 * open sides, the brush finds no tile to put beside an empty cell, and paints none. So that colour
 * is in a further set, for a layer that is filled with the ground. */
int tiled_wang_sets(const TileSet *set, Arena *arena, WangSet **sets)
{
    static const char *const types[] = {
        [MATCH_BLOB] = "mixed", [MATCH_SIDES] = "edge", [MATCH_CORNERS] = "corner"};
    int count = 0;
    *sets = NULL;
    for (int colors = 1; colors <= 1 + survey_has_ground(set); colors++) {
        for (int i = 0; i < set->terrain_count; i++) {
            const Terrain *terrain = &set->terrains[i];
            *ARENA_PUSH(arena, *sets, count) =
                (WangSet){colors == 1 ? terrain->name
                                      : string_printf(arena, "%s and " GROUND_NAME, terrain->name),
                          types[terrain->match],
                          i,
                          {{terrain->name, terrain->color}, {GROUND_NAME, GROUND_COLOR}},
                          colors};
        }
    }
    return count;
}

/* A tile has no colour at its centre, so to Tiled a lone piece of terrain is the same as the
 * ground, or as no tile at all. */
bool tiled_wang_id(const TileSet *set, const WangSet *wang, const Tile *tile, int id[WANG_SLOTS])
{
    TileMatch match = set->terrains[wang->terrain].match;
    bool is_ground = tile->terrain == TERRAIN_GROUND;
    int outside = wang->color_count == 2 ? 2 : 0;
    int slots = mask_reduce(MASK_COUNT - 1, match);
    for (int bit = 0; bit < WANG_SLOTS; bit++) {
        id[bit] = !(slots >> bit & 1) ? 0 : !is_ground && tile->mask >> bit & 1 ? 1 : outside;
    }
    return is_ground ? outside != 0 : tile->terrain == wang->terrain && tile->mask != 0;
}

uint32_t tiled_gid(const TiledMap *map, LevelCell cell)
{
    /* From the top bit down: flip across, flip down, and swap the axes first. */
    static const uint32_t turn_flags[] = {0, 0xa0000000U, 0xc0000000U, 0x60000000U};
    const TiledSet *tiles = &map->sets[cell.set];
    return cell.tile == NO_TILE ? 0
                                : turn_flags[cell.turns] + tiles->first_gid +
                                      (uint32_t)tiled_id(tiles, &tiles->set->tiles[cell.tile], 0);
}

/* Its frame and its animation are named as in the JSON of the tiles' sheet. Its box is measured
 * from the frame's top left, as Phaser takes it. */
static TiledObject describe_object(const TiledMap *map, const LevelObject *object, Arena *arena)
{
    const TiledSet *tiles = &map->sets[object->set];
    const Tile *tile = &tiles->set->tiles[object->tile];
    const Frame *frame = tiled_frame(tiles, tile, 0);
    LevelRole role = map->level->roles[object->set - map->level->first_sprite_set];
    Point place = level_place(map->map, object);
    TiledObject made = {
        tiles->set->name,
        role.group ? role.group : "",
        {round_int(place.x), round_int(place.y), frame->width, frame->height},
        .gid = tiled_gid(map, (LevelCell){(int16_t)object->tile, (uint8_t)object->set, 0})};
    TiledProperty *next = made.properties;
    *next++ = (TiledProperty){
        "sprite", .text = string_printf(arena, "%s/%s", tiles->sheet->name, frame->name)};
    const Plan *plan = tiles->sheet->plan;
    for (int i = 0; tile->frame_count > 1 && i < plan->animation_count; i++) {
        if (&plan->frames[plan->animations[i].first] == frame) {
            *next++ = (TiledProperty){"animation",
                                      .text = string_printf(arena, "%s/%s", tiles->sheet->name,
                                                            plan->animations[i].name)};
            break;
        }
    }
    if (role.body != BODY_NONE) {
        Rect box = rect_moved(level_body_box(map->map, object), round_int(frame->pivot.x),
                              round_int(frame->pivot.y));
        *next++ = (TiledProperty){"body", .text = level_body_names[role.body]};
        *next++ = (TiledProperty){"box_x", .number = box.x};
        *next++ = (TiledProperty){"box_y", .number = box.y};
        *next++ = (TiledProperty){"box_width", .number = box.width};
        *next = (TiledProperty){"box_height", .number = box.height};
    }
    return made;
}

void tiled_object_layers(const TiledMap *map, Arena *arena,
                         TiledObjectLayer layers[TILED_OBJECT_LAYERS])
{
    const Level *level = map->level;
    int count = level->object_count + level->area_count;
    TiledObject *objects = ARENA_ARRAY(arena, TiledObject, count);
    for (int i = 0; i < count; i++) {
        const LevelArea *area =
            i < level->object_count ? NULL : &level->areas[i - level->object_count];
        objects[i] =
            area ? (TiledObject){area->name, area->name, .box = level_area_box(map->map, area)}
                 : describe_object(map, &level->objects[i], arena);
        objects[i].id = i + 1;
    }
    layers[0] = (TiledObjectLayer){"objects", objects, level->object_count};
    layers[1] = (TiledObjectLayer){"areas", objects + level->object_count, level->area_count};
}

/* Tiled and Phaser cut a whole image into tiles, from one margin, and would count any room around
 * the grid as more of them. A grid with such room is copied to an image of its own. */
static TiledSet place_in_image(const Export *export, TiledSet tiles, const char *stem)
{
    const Grid *grid = tiles.grid;
    const Canvas *page = &tiles.sheet->pages[grid->page].canvas;
    Rect extent = survey_grid_extent(grid);
    Canvas image = *page;
    tiles.margin = grid->x;
    tiles.image = survey_image_name(tiles.sheet, grid->page, export->arena);
    if (grid->y != grid->x || page->width != extent.width + 2 * grid->x ||
        page->height != extent.height + 2 * grid->y ||
        grid->x >= min_int(grid->cell_width, grid->cell_height) + grid->spacing) {
        int margin = tiles.sheet->options.extrude;
        image = canvas_window(page, rect_grown(extent, margin));
        tiles.margin = margin;
        tiles.image = string_printf(export->arena, "%s.grid.png", stem);
        export_add(export, tiles.image, export_page_png(export, &image));
    }
    tiles.image = xml_file_reference(export->arena, tiles.image);
    tiles.image_width = image.width;
    tiles.image_height = image.height;
    return tiles;
}

static TiledSet write_tileset(const Export *export, const Sheet *sheet, const TileSet *set,
                              const Grid *grid, const char *stem)
{
    TiledSet tiles = {.sheet = sheet, .set = set, .grid = grid, .name = stem};
    tiles = place_in_image(export, tiles, stem);
    tiles.file = xml_file_reference(export->arena, string_printf(export->arena, "%s.tsx", stem));
    Text tsx = tiled_tsx(&tiles, export->arena);
    export_add_text(export, stem, ".tsx", &tsx);
    return tiles;
}

/* Each page of a plain grid is a tileset, in which an animation plays in its first cell. */
static void write_pages(const Export *export)
{
    const Sheet *sheet = export->sheet;
    Animations clips = lineup_clips(sheet->plan, export->arena);
    Tile *tiles = ARENA_ARRAY(export->arena, Tile, clips.count);
    for (int page = 0, next = 0; page < sheet->page_count; page++) {
        const Grid *grid = &sheet->pages[page].grid;
        TileSet set = {
            .tile_width = grid->cell_width, .tile_height = grid->cell_height, .tiles = tiles};
        for (; next < clips.count && sheet->placements[clips.items[next].first].page == page;
             next++) {
            tiles[set.tile_count++] = (Tile){.frame = clips.items[next].first,
                                             .frame_count = clips.items[next].count,
                                             .terrain = TERRAIN_NONE,
                                             .weight = 1};
        }
        write_tileset(export, sheet, &set, grid, sheet_page_name(sheet, page, export->arena));
    }
}

/* The first has the sheet's own name, but in a level, where each is named for its terrain. */
static TiledSet *write_tile_sets(const Export *export, const Sheet *sheet, int count, bool is_level)
{
    const Plan *plan = sheet->plan;
    const char **names = ARENA_ARRAY(export->arena, const char *, count);
    for (int i = 0; i < count; i++) {
        names[i] = plan->tile_sets[i].name;
    }
    names_make_stems(export->arena, export->sheet->name, names, count);
    TiledSet *sets = ARENA_ARRAY(export->arena, TiledSet, count);
    uint32_t first_gid = 1;
    for (int i = 0; i < count; i++) {
        sets[i] = write_tileset(export, sheet, &plan->tile_sets[i], &sheet->tile_grids[i],
                                i || is_level ? names[i] : export->sheet->name);
        sets[i].first_gid = first_gid;
        first_gid += (uint32_t)(sets[i].grid->columns * sets[i].grid->rows);
    }
    return sets;
}

static void write_map(const Export *export)
{
    const TileMap *map = export->sheet->plan->map;
    int count = map->level ? map->source->tile_set_count : 1;
    TiledMap tiled = {map, level_of(map, export->arena),
                      write_tile_sets(export, export->map_tiles, count, map->level != NULL), count};
    Text tmx = tiled_tmx(&tiled, export->arena);
    Text tmj = tiled_tmj(&tiled, export->arena);
    export_add_text(export, export->sheet->name, ".tmx", &tmx);
    export_add_text(export, export->sheet->name, ".tmj", &tmj);
}

static bool write_tiled(const Export *export, Error *error)
{
    if (!xml_check_file_name(export->sheet->name, error)) {
        return false;
    }
    const Plan *plan = export->sheet->plan;
    if (plan->map) {
        write_map(export);
    } else if (plan->tile_set_count) {
        write_tile_sets(export, export->sheet, plan->tile_set_count, false);
    } else {
        write_pages(export);
    }
    parallax_write_tiled(export);
    return true;
}

const Exporter tiled_exporter = {
    .summary = "NAME.tsx: a Tiled tileset with terrains; for a map also NAME.tmx and NAME.tmj, and "
               "for a backdrop NAME.parallax.tmx",
    .needs = NEEDS_GRID | NEEDS_MAP_TILES,
    .write = write_tiled,
};
