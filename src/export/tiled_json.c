#include "export/json_parts.h"
#include "export/tiled.h"

/* Opens `properties` and its one item, whose `value` comes next. */
static void open_property(JsonWriter *json, const char *name, const char *type)
{
    json_open_array(json, "properties");
    json_open_object(json, NULL);
    json_add_string(json, "name", name);
    json_add_string(json, "type", type);
}

/* Closes an array's last object, and the array. */
static void close_list(JsonWriter *json)
{
    json_close_object(json);
    json_close_array(json);
}

static void add_layer_keys(JsonWriter *json, const char *type, const char *name, bool visible)
{
    json_add_string(json, "type", type);
    json_add_string(json, "name", name);
    json_add_int(json, "x", 0);
    json_add_int(json, "y", 0);
    json_add_int(json, "opacity", 1);
    json_add_bool(json, "visible", visible);
}

static void add_collision(JsonWriter *json, const TileSet *set, const Tile *tile)
{
    json_open_object(json, "objectgroup");
    add_layer_keys(json, "objectgroup", "", true);
    json_add_string(json, "draworder", "index");
    json_open_array(json, "objects");
    json_open_object(json, NULL);
    json_add_int(json, "id", 1);
    json_add_string(json, "name", "");
    json_add_int(json, "x", set->offset_x);
    json_add_int(json, "y", set->offset_y);
    json_add_int(json, "width", 0);
    json_add_int(json, "height", 0);
    json_add_int(json, "rotation", 0);
    json_add_bool(json, "visible", true);
    if (tile->one_way) {
        open_property(json, "one_way", "bool");
        json_add_bool(json, "value", true);
        close_list(json);
    }
    json_open_array(json, "polygon");
    for (int i = 0; i < tile->collision_count; i++) {
        json_parts_point(json, NULL, tile->collision[i]);
    }
    json_close_array(json);
    close_list(json);
    json_close_object(json);
}

static void add_animation(JsonWriter *json, const TiledSet *tiles, const Tile *tile)
{
    json_open_array(json, "animation");
    for (int step = 0; step < tile->frame_count; step++) {
        json_open_object(json, NULL);
        json_add_int(json, "tileid", tiled_id(tiles, tile, step));
        json_add_int(json, "duration", tiled_frame(tiles, tile, step)->duration);
        json_close_object(json);
    }
    json_close_array(json);
}

static void add_tile(JsonWriter *json, const TiledSet *tiles, const Tile *tile)
{
    json_break(json);
    json_open_object(json, NULL);
    json_add_int(json, "id", tiled_id(tiles, tile, 0));
    if (tile->terrain != TERRAIN_NONE && tile->weight != 1) {
        json_add_number(json, "probability", tile->weight);
    }
    open_property(json, "frame", "string");
    json_add_string(json, "value", tiled_frame(tiles, tile, 0)->name);
    close_list(json);
    if (tile->collision_count) {
        add_collision(json, tiles->set, tile);
    }
    if (tile->frame_count > 1) {
        add_animation(json, tiles, tile);
    }
    json_close_object(json);
}

static void add_wang_colors(JsonWriter *json, const WangSet *wang)
{
    const WangColor *colors = wang->colors;
    json_open_array(json, "colors");
    for (int i = 0; i < wang->color_count; i++) {
        json_open_object(json, NULL);
        json_add_string(json, "name", colors[i].name);
        json_add_string(json, "color",
                        string_printf(json->text.arena, "%.7s", color_name(colors[i].color).chars));
        json_add_int(json, "tile", -1);
        json_add_int(json, "probability", 1);
        json_close_object(json);
    }
    json_close_array(json);
}

static void add_wang_set(JsonWriter *json, const TiledSet *tiles, const WangSet *wang)
{
    const TileSet *set = tiles->set;
    json_break(json);
    json_open_object(json, NULL);
    json_add_string(json, "name", wang->name);
    json_add_string(json, "type", wang->type);
    json_add_int(json, "tile", -1);
    add_wang_colors(json, wang);
    json_open_array(json, "wangtiles");
    for (int i = 0; i < set->tile_count; i++) {
        int id[WANG_SLOTS];
        if (tiled_wang_id(set, wang, &set->tiles[i], id)) {
            json_break(json);
            json_open_object(json, NULL);
            json_add_int(json, "tileid", tiled_id(tiles, &set->tiles[i], 0));
            json_open_array(json, "wangid");
            for (int slot = 0; slot < WANG_SLOTS; slot++) {
                json_add_int(json, NULL, id[slot]);
            }
            json_close_array(json);
            json_close_object(json);
        }
    }
    json_close_array(json);
    json_close_object(json);
}

static void add_tileset(JsonWriter *json, const TiledSet *tiles)
{
    const TileSet *set = tiles->set;
    const Grid *grid = tiles->grid;
    json_open_object(json, NULL);
    json_add_int(json, "firstgid", tiles->first_gid);
    json_add_string(json, "name", tiles->name);
    json_add_string(json, "image", tiles->image);
    json_add_int(json, "imagewidth", tiles->image_width);
    json_add_int(json, "imageheight", tiles->image_height);
    json_break(json);
    json_add_int(json, "tilewidth", grid->cell_width);
    json_add_int(json, "tileheight", grid->cell_height);
    json_add_int(json, "spacing", grid->spacing);
    json_add_int(json, "margin", tiles->margin);
    json_add_int(json, "tilecount", (int64_t)grid->columns * grid->rows);
    json_add_int(json, "columns", grid->columns);
    json_parts_point(json, "tileoffset", tiled_offset(tiles));
    json_break(json);
    json_open_object(json, "transformations");
    json_add_bool(json, "hflip", false);
    json_add_bool(json, "vflip", false);
    json_add_bool(json, "rotate", set->rotates);
    json_add_bool(json, "preferuntransformed", true);
    json_close_object(json);
    json_break(json);
    json_open_array(json, "tiles");
    for (int i = 0; i < set->tile_count; i++) {
        add_tile(json, tiles, &set->tiles[i]);
    }
    json_close_array(json);
    json_break(json);
    json_open_array(json, "wangsets");
    WangSet *wang_sets = NULL;
    for (int i = 0, count = tiled_wang_sets(set, json->text.arena, &wang_sets); i < count; i++) {
        add_wang_set(json, tiles, &wang_sets[i]);
    }
    json_close_array(json);
    json_close_object(json);
}

static void add_tile_layer(JsonWriter *json, const TiledMap *tiled, int position)
{
    const TileMap *map = tiled->map;
    const LevelLayer *layer = &tiled->level->layers[position];
    json_open_object(json, NULL);
    json_add_int(json, "id", position + 1);
    add_layer_keys(json, "tilelayer", layer->name, !layer->hidden);
    json_add_int(json, "width", map->columns);
    json_add_int(json, "height", map->rows);
    json_open_array(json, "data");
    for (int i = 0; i < map->columns * map->rows; i++) {
        if (i % map->columns == 0) {
            json_break(json);
        }
        json_add_int(json, NULL, tiled_gid(tiled, layer->cells[i]));
    }
    json_close_array(json);
    json_close_object(json);
}

static void add_object(JsonWriter *json, const TiledObject *object)
{
    json_break(json);
    json_open_object(json, NULL);
    json_add_int(json, "id", object->id);
    json_add_string(json, "name", object->name);
    json_add_string(json, "type", object->type);
    if (object->gid) {
        json_add_int(json, "gid", object->gid);
    }
    json_add_int(json, "x", object->box.x);
    json_add_int(json, "y", object->box.y);
    json_add_int(json, "width", object->box.width);
    json_add_int(json, "height", object->box.height);
    json_add_int(json, "rotation", 0);
    json_add_bool(json, "visible", true);
    json_open_array(json, "properties");
    for (const TiledProperty *property = object->properties; property->name; property++) {
        json_open_object(json, NULL);
        json_add_string(json, "name", property->name);
        json_add_string(json, "type", property->text ? "string" : "int");
        if (property->text) {
            json_add_string(json, "value", property->text);
        } else {
            json_add_int(json, "value", property->number);
        }
        json_close_object(json);
    }
    json_close_array(json);
    json_close_object(json);
}

/* Areas are hidden, or Tiled would draw them over the map. */
static void add_object_layers(JsonWriter *json, const TiledMap *tiled)
{
    TiledObjectLayer layers[TILED_OBJECT_LAYERS];
    tiled_object_layers(tiled, json->text.arena, layers);
    for (int i = 0; i < TILED_OBJECT_LAYERS; i++) {
        json_open_object(json, NULL);
        json_add_int(json, "id", tiled->level->layer_count + 1 + i);
        add_layer_keys(json, "objectgroup", layers[i].name, i == 0);
        json_add_string(json, "draworder", "topdown");
        json_open_array(json, "objects");
        for (int k = 0; k < layers[i].count; k++) {
            add_object(json, &layers[i].objects[k]);
        }
        json_close_array(json);
        json_close_object(json);
    }
}

Text tiled_tmj(const TiledMap *tiled, Arena *arena)
{
    const TileMap *map = tiled->map;
    const TiledSet *tiles = tiled->sets;
    const Level *level = tiled->level;
    JsonWriter json = json_parts_start(arena);
    json_add_string(&json, "type", "map");
    json_add_string(&json, "version", "1.8");
    json_add_string(&json, "orientation", "orthogonal");
    json_add_string(&json, "renderorder", "right-up");
    json_break(&json);
    json_add_int(&json, "width", map->columns);
    json_add_int(&json, "height", map->rows);
    json_add_int(&json, "tilewidth", tiles->set->tile_width);
    json_add_int(&json, "tileheight", tiles->set->tile_height);
    json_add_bool(&json, "infinite", false);
    json_add_int(&json, "nextlayerid",
                 level->layer_count + 1 + (map->level ? TILED_OBJECT_LAYERS : 0));
    json_add_int(&json, "nextobjectid", level->object_count + level->area_count + 1);
    json_break(&json);
    json_open_array(&json, "tilesets");
    for (int i = 0; i < tiled->set_count; i++) {
        add_tileset(&json, &tiles[i]);
    }
    json_close_array(&json);
    json_break(&json);
    json_open_array(&json, "layers");
    for (int i = 0; i < level->layer_count; i++) {
        add_tile_layer(&json, tiled, i);
    }
    if (map->level) {
        add_object_layers(&json, tiled);
    }
    json_close_array(&json);
    json_close_object(&json);
    return json.text;
}
