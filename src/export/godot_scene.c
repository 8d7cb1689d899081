/* A level as a Godot scene: a TileMapLayer for each layer, and its objects sorted by y. */
#include "base/base64.h"
#include "base/version.h"
#include "export/godot.h"

int godot_first_sprite(const TileMap *map)
{
    const TileSet *last = &map->source->tile_sets[map->level->first_sprite_set - 1];
    return last->first_frame + last->frame_count;
}

/* Godot keeps these characters for its node paths. */
static void open_node(Text *text, const char *name, const char *type, const char *parent)
{
    char *plain = string_copy(text->arena, name);
    for (char *at = plain; (at = strpbrk(at, ".:@/\"%")) != NULL;) {
        *at = '_';
    }
    text_add(text, "\n[node name=");
    text_add_json(text, plain);
    text_printf(text, " type=\"%s\"", type);
    text_printf(text, "%s%s%s]\n", parent ? " parent=\"" : "", parent ? parent : "",
                parent ? "\"" : "");
}

static void add_words(Text *data, const int *words, int count)
{
    for (int i = 0; i < count; i++) {
        text_add_char(data, (char)(words[i] & 0xff));
        text_add_char(data, (char)(words[i] >> 8));
    }
}

/* After its version, the data has six little-endian words for each cell: its place, its source,
 * its place in the atlas and its alternative. */
static void add_layer(Text *text, const TileMap *map, const LevelLayer *layer)
{
    Text data = text_new(arena_new());
    add_words(&data, (int[]){0}, 1);
    for (int i = 0; i < map->columns * map->rows; i++) {
        LevelCell cell = layer->cells[i];
        if (cell.tile != NO_TILE) {
            int at = map->source->frames[level_frame(map, cell.set, cell.tile)].cell;
            int columns = map->source->tile_sets[cell.set].columns;
            add_words(&data,
                      (int[]){i % map->columns, i / map->columns, cell.set, at % columns,
                              at / columns, cell.turns},
                      6);
        }
    }
    open_node(text, layer->name, "TileMapLayer", ".");
    text_add(text, layer->hidden ? "visible = false\n" : "");
    text_add(text, "tile_map_data = PackedByteArray(\"");
    text_add_base64(text, text_bytes(&data));
    text_printf(text, "\")\ntile_set = ExtResource(\"1\")\n%s",
                layer->collides ? "" : "collision_enabled = false\n");
    arena_free(data.arena);
}

/* The first object of a kind has the kind's name, and the later ones a number too. */
static void add_objects(Text *text, const TileMap *map)
{
    const Plan *plan = map->source;
    Animations clips;
    const char **names = godot_clips(plan, godot_first_sprite(map), &clips, text->arena);
    int *clip_at = ARENA_ARRAY(text->arena, int, plan->frame_count);
    int *counts = ARENA_ARRAY(text->arena, int, plan->tile_set_count);
    for (int i = 0; i < clips.count; i++) {
        clip_at[clips.items[i].first] = i;
    }
    open_node(text, "objects", "Node2D", ".");
    text_add(text, "y_sort_enabled = true\n");
    for (int i = 0; i < map->level->object_count; i++) {
        const LevelObject *object = &map->level->objects[i];
        const char *kind = plan->tile_sets[object->set].name;
        int frame = level_frame(map, object->set, object->tile);
        int number = ++counts[object->set];
        open_node(text, number > 1 ? string_printf(text->arena, "%s %d", kind, number) : kind,
                  "AnimatedSprite2D", "objects");
        text_add(text, "position = Vector2(");
        godot_add_point(text, level_place(map, object));
        text_add(text, ")\nsprite_frames = ExtResource(\"2\")\nanimation = &");
        text_add_json(text, names[clip_at[frame]]);
        if (clips.items[clip_at[frame]].count > 1) {
            text_add(text, "\nautoplay = ");
            text_add_json(text, names[clip_at[frame]]);
        }
        text_add(text, "\ncentered = false\noffset = Vector2(");
        godot_add_point(text, (Point){-plan->frames[frame].pivot.x, -plan->frames[frame].pivot.y});
        text_add(text, ")\n");
    }
}

void godot_write_scene(const Export *export)
{
    const char *name = export->sheet->name;
    const TileMap *map = export->sheet->plan->map;
    Text text = text_new(export->arena);
    text_add(&text,
             "[gd_scene format=4]\n; " OUTPUT_MARK "\n\n[ext_resource type=\"TileSet\" path=");
    text_add_json(&text, string_printf(export->arena, "%s.tileset.tres", name));
    text_add(&text, " id=\"1\"]\n[ext_resource type=\"SpriteFrames\" path=");
    text_add_json(&text, string_printf(export->arena, "%s.frames.tres", name));
    text_add(&text, " id=\"2\"]\n");
    open_node(&text, name, "Node2D", NULL);
    text_add(&text, "texture_filter = 1\n");
    for (int i = 0; i < map->level->layer_count; i++) {
        add_layer(&text, map, &map->level->layers[i]);
    }
    add_objects(&text, map);
    export_add_text(export, name, ".tscn", &text);
}
