#include "export/tiled.h"
#include "export/xml_parts.h"

static void add_collision(Text *xml, const TileSet *set, const Tile *tile)
{
    text_printf(xml,
                "  <objectgroup draworder=\"index\">\n   <object id=\"1\" x=\"%d\" y=\"%d\">\n",
                set->offset_x, set->offset_y);
    if (tile->one_way) {
        text_add(xml, "    <properties><property name=\"one_way\" type=\"bool\" value=\"true\"/>"
                      "</properties>\n");
    }
    for (int i = 0; i < tile->collision_count; i++) {
        text_add(xml, i ? " " : "    <polygon points=\"");
        text_add_number(xml, tile->collision[i].x);
        text_add(xml, ",");
        text_add_number(xml, tile->collision[i].y);
    }
    text_add(xml, "\"/>\n   </object>\n  </objectgroup>\n");
}

static void add_tile(Text *xml, const TiledSet *tiles, const Tile *tile)
{
    text_printf(xml, " <tile id=\"%d\"", tiled_id(tiles, tile, 0));
    if (tile->terrain != TERRAIN_NONE && tile->weight != 1) {
        text_add(xml, " probability=\"");
        text_add_number(xml, tile->weight);
        text_add(xml, "\"");
    }
    xml_add_attribute(xml, ">\n  <properties><property name=\"frame\" value",
                      tiled_frame(tiles, tile, 0)->name);
    text_add(xml, "/></properties>\n");
    if (tile->collision_count) {
        add_collision(xml, tiles->set, tile);
    }
    if (tile->frame_count > 1) {
        text_add(xml, "  <animation>\n");
        for (int step = 0; step < tile->frame_count; step++) {
            text_printf(xml, "   <frame tileid=\"%d\" duration=\"%d\"/>\n",
                        tiled_id(tiles, tile, step), tiled_frame(tiles, tile, step)->duration);
        }
        text_add(xml, "  </animation>\n");
    }
    text_add(xml, " </tile>\n");
}

/* A colour with no probability would load as 0. */
static void add_wang_color(Text *xml, WangColor wang)
{
    xml_add_attribute(xml, "   <wangcolor name", wang.name);
    text_printf(xml, " color=\"%.7s\" tile=\"-1\" probability=\"1\"/>\n",
                color_name(wang.color).chars);
}

static void add_wang_set(Text *xml, const TiledSet *tiles, const WangSet *wang)
{
    const TileSet *set = tiles->set;
    xml_add_attribute(xml, "  <wangset name", wang->name);
    text_printf(xml, " type=\"%s\" tile=\"-1\">\n", wang->type);
    for (int i = 0; i < wang->color_count; i++) {
        add_wang_color(xml, wang->colors[i]);
    }
    for (int i = 0; i < set->tile_count; i++) {
        int id[WANG_SLOTS];
        if (tiled_wang_id(set, wang, &set->tiles[i], id)) {
            text_printf(xml, "   <wangtile tileid=\"%d\" wangid=\"",
                        tiled_id(tiles, &set->tiles[i], 0));
            for (int slot = 0; slot < WANG_SLOTS; slot++) {
                text_printf(xml, slot ? ",%d" : "%d", id[slot]);
            }
            text_add(xml, "\"/>\n");
        }
    }
    text_add(xml, "  </wangset>\n");
}

Text tiled_tsx(const TiledSet *tiles, Arena *arena)
{
    const TileSet *set = tiles->set;
    const Grid *grid = tiles->grid;
    Point offset = tiled_offset(tiles);
    Text xml = xml_start(arena);
    xml_add_attribute(&xml, "<tileset version=\"1.8\" name", tiles->name);
    text_printf(&xml,
                " tilewidth=\"%d\" tileheight=\"%d\" spacing=\"%d\" margin=\"%d\" "
                "tilecount=\"%d\" columns=\"%d\">\n",
                grid->cell_width, grid->cell_height, grid->spacing, tiles->margin,
                grid->columns * grid->rows, grid->columns);
    if (offset.x != 0 || offset.y != 0) {
        text_printf(&xml, " <tileoffset x=\"%d\" y=\"%d\"/>\n", (int)offset.x, (int)offset.y);
    }
    text_printf(&xml,
                " <transformations hflip=\"0\" vflip=\"0\" rotate=\"%d\" "
                "preferuntransformed=\"1\"/>\n",
                set->rotates);
    xml_add_attribute(&xml, " <image source", tiles->image);
    text_printf(&xml, " width=\"%d\" height=\"%d\"/>\n", tiles->image_width, tiles->image_height);
    for (int i = 0; i < set->tile_count; i++) {
        add_tile(&xml, tiles, &set->tiles[i]);
    }
    text_add(&xml, set->terrain_count ? " <wangsets>\n" : "");
    WangSet *wang_sets = NULL;
    for (int i = 0, count = tiled_wang_sets(set, arena, &wang_sets); i < count; i++) {
        add_wang_set(&xml, tiles, &wang_sets[i]);
    }
    text_add(&xml, set->terrain_count ? " </wangsets>\n</tileset>\n" : "</tileset>\n");
    return xml;
}

static void add_layer(Text *xml, const TiledMap *tiled, int position)
{
    const TileMap *map = tiled->map;
    const LevelLayer *layer = &tiled->level->layers[position];
    text_printf(xml, " <layer id=\"%d\"", position + 1);
    xml_add_attribute(xml, " name", layer->name);
    text_printf(xml, " width=\"%d\" height=\"%d\"%s>\n  <data encoding=\"csv\">", map->columns,
                map->rows, layer->hidden ? " visible=\"0\"" : "");
    for (int i = 0; i < map->columns * map->rows; i++) {
        text_add(xml, i == 0 ? "\n" : i % map->columns ? "," : ",\n");
        text_add_int(xml, tiled_gid(tiled, layer->cells[i]));
    }
    text_add(xml, "\n</data>\n </layer>\n");
}

static void add_object(Text *xml, const TiledObject *object)
{
    text_printf(xml, "  <object id=\"%d\"", object->id);
    xml_add_attribute(xml, " name", object->name);
    xml_add_attribute(xml, " type", object->type);
    if (object->gid) {
        text_printf(xml, " gid=\"%u\"", object->gid);
    }
    text_printf(xml, " x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"><properties>", object->box.x,
                object->box.y, object->box.width, object->box.height);
    for (const TiledProperty *property = object->properties; property->name; property++) {
        text_printf(xml, "<property name=\"%s\"", property->name);
        if (property->text) {
            xml_add_attribute(xml, " value", property->text);
        } else {
            text_printf(xml, " type=\"int\" value=\"%d\"", property->number);
        }
        text_add(xml, "/>");
    }
    text_add(xml, "</properties></object>\n");
}

static void add_object_layers(Text *xml, const TiledMap *tiled)
{
    TiledObjectLayer layers[TILED_OBJECT_LAYERS];
    tiled_object_layers(tiled, xml->arena, layers);
    for (int i = 0; i < TILED_OBJECT_LAYERS; i++) {
        text_printf(xml, " <objectgroup id=\"%d\" name=\"%s\"%s>\n",
                    tiled->level->layer_count + 1 + i, layers[i].name, i ? " visible=\"0\"" : "");
        for (int k = 0; k < layers[i].count; k++) {
            add_object(xml, &layers[i].objects[k]);
        }
        text_add(xml, " </objectgroup>\n");
    }
}

Text tiled_tmx(const TiledMap *tiled, Arena *arena)
{
    const TileMap *map = tiled->map;
    const Level *level = tiled->level;
    const TileSet *set = tiled->sets->set;
    Text xml = xml_start(arena);
    text_printf(&xml,
                "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-up\" "
                "width=\"%d\" height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" "
                "nextlayerid=\"%d\" nextobjectid=\"%d\">\n",
                map->columns, map->rows, set->tile_width, set->tile_height,
                level->layer_count + 1 + (map->level ? TILED_OBJECT_LAYERS : 0),
                level->object_count + level->area_count + 1);
    for (int i = 0; i < tiled->set_count; i++) {
        text_printf(&xml, " <tileset firstgid=\"%u\"", tiled->sets[i].first_gid);
        xml_add_attribute(&xml, " source", tiled->sets[i].file);
        text_add(&xml, "/>\n");
    }
    for (int i = 0; i < level->layer_count; i++) {
        add_layer(&xml, tiled, i);
    }
    if (map->level) {
        add_object_layers(&xml, tiled);
    }
    text_add(&xml, "</map>\n");
    return xml;
}
