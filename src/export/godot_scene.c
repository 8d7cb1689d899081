/* A level as a Godot scene: a TileMapLayer for each layer, and its objects sorted by y. */
#include "base/base64.h"
#include "base/version.h"
#include "export/godot.h"

int godot_first_sprite(const TileMap *map)
{
    const TileSet *last = &map->source->tile_sets[map->level->first_sprite_set - 1];
    return last->first_frame + last->frame_count;
}

/* The physics layers, as bits. Tiles and solid objects are on the first. */
enum {
    LAYER_WORLD = 1,
    LAYER_ACTORS = 2,
    LAYER_AREAS = 4
};

static const struct {
    const char *type;
    int layer, mask;
} bodies[] = {[BODY_NONE] = {"AnimatedSprite2D", 0, 0},
              [BODY_SOLID] = {"StaticBody2D", LAYER_WORLD, 0},
              [BODY_AREA] = {"Area2D", LAYER_AREAS, LAYER_ACTORS},
              [BODY_ACTOR] = {"CharacterBody2D", LAYER_ACTORS, LAYER_WORLD}};

/* `groups` ends at a NULL, or is NULL. Returns the node's path. Godot keeps some characters for
 * its paths, and those become underscores. */
static const char *open_node(Text *text, const char *name, const char *type, const char *parent,
                             const char *const *groups)
{
    char *plain = string_copy(text->arena, name);
    for (char *at = plain; (at = strpbrk(at, ".:@/\"%")) != NULL;) {
        *at = '_';
    }
    text_add(text, "\n[node name=");
    text_add_json(text, plain);
    text_printf(text, " type=\"%s\"", type);
    if (parent) {
        text_add(text, " parent=");
        text_add_json(text, parent);
    }
    for (int i = 0; groups && groups[i]; i++) {
        text_add(text, i ? ", " : " groups=[");
        text_add_json(text, groups[i]);
        text_add(text, groups[i + 1] ? "" : "]");
    }
    text_add(text, "]\n");
    return parent && parent[0] != '.' ? string_printf(text->arena, "%s/%s", parent, plain) : plain;
}

static void add_vector(Text *text, const char *key, Point point)
{
    text_printf(text, "%s = Vector2(", key);
    godot_add_point(text, point);
    text_add(text, ")\n");
}

static void add_physics(Text *text, int layer, int mask)
{
    text_printf(text, "collision_layer = %d\ncollision_mask = %d\n", layer, mask);
}

/* A scene's shapes stand before its nodes, and boxes of one size share one. */
typedef struct {
    Text shapes, nodes;
} GodotScene;

static void add_shape(GodotScene *scene, const char *parent, Rect box)
{
    const char *id = string_printf(scene->nodes.arena, "\"box_%d_%d\"", box.width, box.height);
    if (!strstr(scene->shapes.chars, id)) {
        text_printf(&scene->shapes, "\n[sub_resource type=\"RectangleShape2D\" id=%s]\n", id);
        add_vector(&scene->shapes, "size", (Point){box.width, box.height});
    }
    open_node(&scene->nodes, "shape", "CollisionShape2D", parent, NULL);
    add_vector(&scene->nodes, "position",
               (Point){box.x + box.width / 2.0, box.y + box.height / 2.0});
    text_printf(&scene->nodes, "shape = SubResource(%s)\n", id);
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
    open_node(text, layer->name, "TileMapLayer", ".", NULL);
    text_add(text, layer->hidden ? "visible = false\n" : "");
    text_add(text, "tile_map_data = PackedByteArray(\"");
    text_add_base64(text, text_bytes(&data));
    text_printf(text, "\")\ntile_set = ExtResource(\"1\")\n%s",
                layer->collides ? "" : "collision_enabled = false\n");
    arena_free(data.arena);
}

static void add_sprite(Text *text, const Frame *frame, const char *animation, bool plays)
{
    text_add(text, "sprite_frames = ExtResource(\"2\")\nanimation = &");
    text_add_json(text, animation);
    if (plays) {
        text_add(text, "\nautoplay = ");
        text_add_json(text, animation);
    }
    text_add(text, "\ncentered = false\n");
    add_vector(text, "offset", (Point){-frame->pivot.x, -frame->pivot.y});
}

/* Leaves open the node that shows the object: itself, or the child "sprite" of its body. An actor
 * also has the area "touch", which finds the other actors and the areas that it overlaps. */
static void open_object(GodotScene *scene, const TileMap *map, const LevelObject *object,
                        int number)
{
    Text *text = &scene->nodes;
    const char *kind = map->source->tile_sets[object->set].name;
    LevelRole role = map->level->roles[object->set - map->level->first_sprite_set];
    const char *path =
        open_node(text, number > 1 ? string_printf(text->arena, "%s %d", kind, number) : kind,
                  bodies[role.body].type, "objects", (const char *[]){kind, role.group, NULL});
    add_vector(text, "position", level_place(map, object));
    if (role.body == BODY_NONE) {
        return;
    }
    add_physics(text, bodies[role.body].layer, bodies[role.body].mask);
    add_shape(scene, path, level_body_box(map, object));
    if (role.body == BODY_ACTOR) {
        const char *touch = open_node(text, "touch", "Area2D", path, NULL);
        add_physics(text, 0, LAYER_ACTORS | LAYER_AREAS);
        add_shape(scene, touch, level_body_box(map, object));
    }
    open_node(text, "sprite", "AnimatedSprite2D", path, NULL);
}

/* The first object of a kind has the kind's name, and the later ones a number too. */
static void add_objects(GodotScene *scene, const TileMap *map)
{
    const Plan *plan = map->source;
    Text *text = &scene->nodes;
    Animations clips;
    const char **names = godot_clips(plan, godot_first_sprite(map), &clips, text->arena);
    int *clip_at = ARENA_ARRAY(text->arena, int, plan->frame_count);
    int *counts = ARENA_ARRAY(text->arena, int, plan->tile_set_count);
    for (int i = 0; i < clips.count; i++) {
        clip_at[clips.items[i].first] = i;
    }
    open_node(text, "objects", "Node2D", ".", NULL);
    text_add(text, "y_sort_enabled = true\n");
    for (int i = 0; i < map->level->object_count; i++) {
        const LevelObject *object = &map->level->objects[i];
        int frame = level_frame(map, object->set, object->tile);
        open_object(scene, map, object, ++counts[object->set]);
        add_sprite(text, &plan->frames[frame], names[clip_at[frame]],
                   clips.items[clip_at[frame]].count > 1);
    }
}

static void add_areas(GodotScene *scene, const TileMap *map)
{
    Text *text = &scene->nodes;
    open_node(text, "areas", "Node2D", ".", NULL);
    for (int i = 0; i < map->level->area_count; i++) {
        const LevelArea *area = &map->level->areas[i];
        Rect box = level_area_box(map, area);
        const char *path = open_node(text, string_printf(text->arena, "%s %d", area->name, i + 1),
                                     "Area2D", "areas", (const char *[]){area->name, NULL});
        add_vector(text, "position", (Point){box.x, box.y});
        add_physics(text, bodies[BODY_AREA].layer, bodies[BODY_AREA].mask);
        add_shape(scene, path, (Rect){0, 0, box.width, box.height});
    }
}

void godot_write_scene(const Export *export)
{
    const char *name = export->sheet->name;
    const TileMap *map = export->sheet->plan->map;
    GodotScene scene = {text_new(export->arena), text_new(export->arena)};
    open_node(&scene.nodes, name, "Node2D", NULL, NULL);
    text_add(&scene.nodes, "texture_filter = 1\n");
    for (int i = 0; i < map->level->layer_count; i++) {
        add_layer(&scene.nodes, map, &map->level->layers[i]);
    }
    add_objects(&scene, map);
    add_areas(&scene, map);
    Text text = text_new(export->arena);
    text_add(&text,
             "[gd_scene format=4]\n; " OUTPUT_MARK "\n\n[ext_resource type=\"TileSet\" path=");
    text_add_json(&text, string_printf(export->arena, "%s.tileset.tres", name));
    text_add(&text, " id=\"1\"]\n[ext_resource type=\"SpriteFrames\" path=");
    text_add_json(&text, string_printf(export->arena, "%s.frames.tres", name));
    text_printf(&text, " id=\"2\"]\n%s", scene.shapes.chars);
    text_add(&text, scene.nodes.chars);
    export_add_text(export, name, ".tscn", &text);
}
