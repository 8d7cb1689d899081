#include "base/version.h"
#include "export/survey.h"
#include "export/tiled.h"

static void add_collision(Text *json, const TileSet *set, const Tile *tile)
{
    text_printf(json,
                ",\"objectgroup\":{\"type\":\"objectgroup\",\"name\":\"\",\"draworder\":\"index\","
                "\"x\":0,\"y\":0,\"opacity\":1,\"visible\":true,\"objects\":[{\"id\":1,"
                "\"name\":\"\",\"x\":%d,\"y\":%d,\"width\":0,\"height\":0,\"rotation\":0,"
                "\"visible\":true",
                set->offset_x, set->offset_y);
    if (tile->one_way) {
        text_add(json, ",\"properties\":[{\"name\":\"one_way\",\"type\":\"bool\",\"value\":true}]");
    }
    for (int i = 0; i < tile->collision_count; i++) {
        text_add(json, i ? "},{\"x\":" : ",\"polygon\":[{\"x\":");
        text_add_number(json, tile->collision[i].x);
        text_add(json, ",\"y\":");
        text_add_number(json, tile->collision[i].y);
    }
    text_add(json, "}]}]}");
}

static void add_tile(Text *json, const TiledSet *tiles, const Tile *tile)
{
    text_printf(json, "\n  {\"id\":%d", tiled_id(tiles, tile, 0));
    if (tile->terrain != TERRAIN_NONE && tile->weight != 1) {
        text_add(json, ",\"probability\":");
        text_add_number(json, tile->weight);
    }
    text_add(json, ",\"properties\":[{\"name\":\"frame\",\"type\":\"string\",\"value\":");
    text_add_json(json, tiled_frame(tiles, tile, 0)->name);
    text_add(json, "}]");
    if (tile->collision_count) {
        add_collision(json, tiles->set, tile);
    }
    for (int step = 0; tile->frame_count > 1 && step < tile->frame_count; step++) {
        text_printf(json, "%s{\"tileid\":%d,\"duration\":%d}", step ? "," : ",\"animation\":[",
                    tiled_id(tiles, tile, step), tiled_frame(tiles, tile, step)->duration);
    }
    text_add(json, tile->frame_count > 1 ? "]}" : "}");
}

static void add_wang_color(Text *json, const char *lead, const char *name, Color color)
{
    text_printf(json, "%s{\"name\":", lead);
    text_add_json(json, name);
    text_printf(json, ",\"color\":\"%.7s\",\"tile\":-1,\"probability\":1}",
                color_name(color).chars);
}

static void add_wang_set(Text *json, const TiledSet *tiles, int position)
{
    const TileSet *set = tiles->set;
    const Terrain *terrain = &set->terrains[position];
    text_add(json, "\n  {\"name\":");
    text_add_json(json, terrain->name);
    text_printf(json, ",\"type\":\"%s\",\"tile\":-1", tiled_wang_type(terrain));
    add_wang_color(json, ",\"colors\":[", terrain->name, terrain->color);
    add_wang_color(json, ",", GROUND_NAME, GROUND_COLOR);
    text_add(json, "],\"wangtiles\":[");
    for (int i = 0, written = 0; i < set->tile_count; i++) {
        const char *id = tiled_wang_id(set, &set->tiles[i], position, json->arena);
        if (id) {
            text_printf(json, "%s\n   {\"tileid\":%d,\"wangid\":[%s]}", written++ ? "," : "",
                        tiled_id(tiles, &set->tiles[i], 0), id);
        }
    }
    text_add(json, "]}");
}

static void add_tileset(Text *json, const TiledSet *tiles)
{
    const TileSet *set = tiles->set;
    const Grid *grid = tiles->grid;
    Point offset = tiled_offset(tiles);
    text_add(json, "{\"firstgid\":1,\"name\":");
    text_add_json(json, tiles->name);
    text_add(json, ",\"image\":");
    text_add_json(json, tiles->image);
    text_printf(json,
                ",\"imagewidth\":%d,\"imageheight\":%d,\n \"tilewidth\":%d,\"tileheight\":%d,"
                "\"spacing\":%d,\"margin\":%d,\"tilecount\":%d,\"columns\":%d,"
                "\"tileoffset\":{\"x\":%d,\"y\":%d},\n \"transformations\":{\"hflip\":false,"
                "\"vflip\":false,\"rotate\":%s,\"preferuntransformed\":true},\n \"tiles\":[",
                tiles->image_width, tiles->image_height, grid->cell_width, grid->cell_height,
                grid->spacing, tiles->margin, grid->columns * grid->rows, grid->columns,
                (int)offset.x, (int)offset.y, set->rotates ? "true" : "false");
    for (int i = 0; i < set->tile_count; i++) {
        text_append(json, ",", i > 0);
        add_tile(json, tiles, &set->tiles[i]);
    }
    text_add(json, "],\n \"wangsets\":[");
    for (int i = 0; i < set->terrain_count; i++) {
        text_append(json, ",", i > 0);
        add_wang_set(json, tiles, i);
    }
    text_add(json, "]}");
}

Text tiled_tmj(const TileMap *map, const TiledSet *tiles, Arena *arena)
{
    Text json = text_new(arena);
    text_printf(&json,
                "{\"note\":\"" OUTPUT_MARK "\",\"type\":\"map\",\"version\":\"1.8\","
                "\"orientation\":\"orthogonal\",\"renderorder\":\"right-up\",\n"
                "\"width\":%d,\"height\":%d,\"tilewidth\":%d,\"tileheight\":%d,\"infinite\":false,"
                "\"nextlayerid\":2,\"nextobjectid\":1,\n\"tilesets\":[",
                map->columns, map->rows, tiles->set->tile_width, tiles->set->tile_height);
    add_tileset(&json, tiles);
    text_printf(&json,
                "],\n\"layers\":[{\"type\":\"tilelayer\",\"id\":1,\"name\":\"terrain\",\"x\":0,"
                "\"y\":0,\"width\":%d,\"height\":%d,\"opacity\":1,\"visible\":true,\"data\":[",
                map->columns, map->rows);
    tiled_add_cells(&json, map, tiles);
    text_add(&json, "]}]}\n");
    return json;
}
