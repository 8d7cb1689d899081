/* A Godot TileSet has one tile size, and an atlas source for each of our tile sets of that size.
 * Each terrain is terrain 0 of a terrain set of its own; a ground is terrain 1 of the first. */
#include "export/godot.h"
#include "export/survey.h"

typedef struct {
    const Export *export;
    const Sheet *sheet;
    Text textures, sources, settings; /* the three parts of the file */
    int source_count, terrain_set_count;
    bool collides;
} Resource;

/* What the lines of one atlas source are written from. */
typedef struct {
    Resource *resource;
    const TileSet *set;
    Grid grid;
} AtlasSource;

/* Godot centres a tile's picture on its cell, so an odd overhang would put it between pixels. Such
 * tiles are copied into cells one pixel larger. */
static const char *choose_image(AtlasSource *source)
{
    const Export *export = source->resource->export;
    const Sheet *sheet = source->resource->sheet;
    Grid old = source->grid;
    int wider = (old.cell_width - source->set->tile_width) % 2;
    int higher = (old.cell_height - source->set->tile_height) % 2;
    if (!wider && !higher) {
        return survey_image_name(sheet, old.page, export->arena);
    }
    source->grid = (Grid){.columns = old.columns,
                          .rows = old.rows,
                          .cell_width = old.cell_width + wider,
                          .cell_height = old.cell_height + higher};
    Canvas copy = survey_regrid(sheet, &old, &source->grid, export->arena);
    const char *name = string_printf(export->arena, "%s.tileset%d.png", export->sheet->name,
                                     (int)(source->set - sheet->plan->tile_sets) + 1);
    export_add(export, name, export_page_png(export, &copy));
    return name;
}

/* Godot finds a tile's later frames on a regular grid that starts at the tile. */
static bool add_animation(const AtlasSource *source, const Frame *frames, int count,
                          const char *key, Error *error)
{
    Text *text = &source->resource->sources;
    int width = source->grid.columns;
    int columns = 1;
    while (columns < count && frames[columns].cell / width == frames[0].cell / width) {
        columns++;
    }
    int step_x = columns > 1 ? frames[1].cell - frames[0].cell : 1;
    int step_y = columns < count ? frames[columns].cell / width - frames[0].cell / width : 1;
    text_printf(text, "%s/animation_columns = %d\n%s/animation_separation = Vector2i(%d, %d)\n",
                key, columns, key, step_x - 1, step_y - 1);
    for (int i = 0; i < count; i++) {
        int cell = frames[0].cell + i % columns * step_x + i / columns * step_y * width;
        if (frames[i].cell != cell || step_x < 1 || step_y < 1) {
            return FAIL(error, "the frames of the tile \"%s\" lie on no grid that Godot can play",
                        frames[0].name);
        }
        text_printf(text, "%s/animation_frame_%d/duration = ", key, i);
        text_add_number(text, frames[i].duration / 1000.0);
        text_add(text, "\n");
    }
    return true;
}

static void add_terrain(const AtlasSource *source, const Tile *tile, int turns, const char *key)
{
    static const char *const bits[] = {
        "top_side",    "top_right_corner",   "right_side", "bottom_right_corner",
        "bottom_side", "bottom_left_corner", "left_side",  "top_left_corner"};
    Text *text = &source->resource->sources;
    bool is_ground = tile->terrain == TERRAIN_GROUND;
    text_printf(text, "%s/terrain_set = %d\n%s/terrain = %d\n", key,
                source->resource->terrain_set_count + (is_ground ? 0 : tile->terrain), key,
                is_ground);
    for (int bit = 0; !is_ground && bit < COUNT_OF(bits); bit++) {
        if (mask_turn(tile->mask, turns) >> bit & 1) {
            text_printf(text, "%s/terrains_peering_bit/%s = 0\n", key, bits[bit]);
        }
    }
}

/* Godot measures from the cell's centre, and does not turn an alternative's polygon with it. */
static void add_collision(const AtlasSource *source, const Tile *tile, int turns, const char *key)
{
    Text *text = &source->resource->sources;
    source->resource->collides = true;
    text_printf(text, "%s/physics_layer_0/polygon_0/points = PackedVector2Array(", key);
    for (int i = 0; i < tile->collision_count; i++) {
        Point point = {tile->collision[i].x - source->set->tile_width / 2.0,
                       tile->collision[i].y - source->set->tile_height / 2.0};
        for (int turn = 0; turn < turns; turn++) {
            point = (Point){-point.y, point.x};
        }
        text_add(text, i ? ", " : "");
        godot_add_point(text, point);
    }
    text_add(text, ")\n");
    if (tile->one_way) {
        text_printf(text, "%s/physics_layer_0/polygon_0/one_way = true\n", key);
    }
}

/* Its kind is its terrain. That of a tile that is placed by hand is its name, without the folders
 * before it, the sides that it joins or the numbers of its variant and frame. */
static void add_custom_data(const AtlasSource *source, const Tile *tile, const char *key)
{
    const TileSet *set = source->set;
    Text *text = &source->resource->sources;
    const char *name = source->resource->sheet->plan->frames[set->first_frame + tile->frame].name;
    size_t end = strlen(name);
    for (size_t at = end; at > 0 && strchr("0123456789-/", name[at - 1]); at--) {
        end = strchr("-/", name[at - 1]) ? at - 1 : end;
    }
    const char *kind = string_slice(text->arena, name, end);
    kind = strrchr(kind, '/') ? strrchr(kind, '/') + 1 : kind;
    char *sides = strrchr(kind, '_');
    if (sides && sides[1] && !sides[1 + strspn(sides + 1, "nesw")]) {
        kind = string_slice(text->arena, kind, (size_t)(sides - kind));
    }
    if (tile->terrain >= 0) {
        const Terrain *terrain = &set->terrains[tile->terrain];
        int shown = terrain->is_tone ? terrain->over : tile->terrain;
        kind = shown < 0 ? GROUND_NAME : set->terrains[shown].name;
    }
    text_printf(text, "%s/custom_data_0 = ", key);
    text_add_json(text, name);
    text_printf(text, "\n%s/custom_data_1 = ", key);
    text_add_json(text, kind);
    text_add(text, "\n");
}

/* A tile's alternative number is its clockwise quarter turns. */
static void add_alternative(const AtlasSource *source, const Tile *tile, int turns, const char *key)
{
    static const char *const flips[4][2] = {
        {NULL, NULL}, {"flip_h", "transpose"}, {"flip_h", "flip_v"}, {"flip_v", "transpose"}};
    const TileSet *set = source->set;
    Text *text = &source->resource->sources;
    text_printf(text, "%s = %d\n", key, turns);
    for (int i = 0; turns && i < 2; i++) {
        text_printf(text, "%s/%s = true\n", key, flips[turns][i]);
    }
    int origin_x = set->offset_x - (source->grid.cell_width - set->tile_width) / 2;
    int origin_y = set->offset_y - (source->grid.cell_height - set->tile_height) / 2;
    if (origin_x || origin_y) {
        text_printf(text, "%s/texture_origin = Vector2i(%d, %d)\n", key, origin_x, origin_y);
    }
    if (tile->terrain != TERRAIN_NONE && set->terrain_count) {
        add_terrain(source, tile, turns, key);
        if (tile->weight != 1) {
            text_printf(text, "%s/probability = ", key);
            text_add_number(text, tile->weight);
            text_add(text, "\n");
        }
    }
    if (tile->collision_count) {
        add_collision(source, tile, turns, key);
    }
    add_custom_data(source, tile, key);
}

static bool add_tile(const AtlasSource *source, const Tile *tile, Error *error)
{
    const TileSet *set = source->set;
    Arena *arena = source->resource->export->arena;
    const Frame *frames = &source->resource->sheet->plan->frames[set->first_frame + tile->frame];
    const char *key =
        string_printf(arena, "%d:%d", frames->cell % set->columns, frames->cell / set->columns);
    if (tile->frame_count > 1 && !add_animation(source, frames, tile->frame_count, key, error)) {
        return false;
    }
    for (int turns = 0; turns < (tile->terrain >= 0 ? 4 : 1); turns++) {
        if (tile_fit(set, tile, mask_turn(tile->mask, turns)) == turns) {
            add_alternative(source, tile, turns, string_printf(arena, "%s/%d", key, turns));
        }
    }
    return true;
}

static void name_terrain(Resource *resource, int terrain, const char *name, Color color)
{
    Text *text = &resource->settings;
    const char *key = string_printf(text->arena, "terrain_set_%d/terrain_%d",
                                    resource->terrain_set_count, terrain);
    text_printf(text, "%s/name = ", key);
    text_add_json(text, name);
    text_printf(text, "\n%s/color = Color(", key);
    godot_add_point(text, (Point){color.r / 255.0, color.g / 255.0});
    text_add(text, ", ");
    text_add_number(text, color.b / 255.0);
    text_add(text, ", 1)\n");
}

static void add_terrain_sets(Resource *resource, const TileSet *set)
{
    static const int modes[] = {[MATCH_BLOB] = 0, [MATCH_CORNERS] = 1, [MATCH_SIDES] = 2};
    for (int i = 0; i < set->terrain_count; i++, resource->terrain_set_count++) {
        const Terrain *terrain = &set->terrains[i];
        text_printf(&resource->settings, "terrain_set_%d/mode = %d\n", resource->terrain_set_count,
                    modes[terrain->match]);
        name_terrain(resource, 0, terrain->name, terrain->color);
        if (i == 0 && survey_has_ground(set)) {
            name_terrain(resource, 1, GROUND_NAME, GROUND_COLOR);
        }
    }
}

static bool add_source(Resource *resource, int position, Error *error)
{
    const TileSet *set = &resource->sheet->plan->tile_sets[position];
    AtlasSource source = {resource, set, resource->sheet->tile_grids[position]};
    const Grid *grid = &source.grid;
    Text *text = &resource->sources;
    int id = ++resource->source_count;
    godot_add_texture(&resource->textures, choose_image(&source), id);
    text_printf(text,
                "\n[sub_resource type=\"TileSetAtlasSource\" id=\"s%d\"]\nresource_name = ", id);
    text_add_json(text, set->name);
    text_printf(text,
                "\ntexture = ExtResource(\"%d\")\nmargins = Vector2i(%d, %d)\n"
                "separation = Vector2i(%d, %d)\ntexture_region_size = Vector2i(%d, %d)\n",
                id, grid->x, grid->y, grid->spacing, grid->spacing, grid->cell_width,
                grid->cell_height);
    for (int i = 0; i < set->tile_count; i++) {
        if (!add_tile(&source, &set->tiles[i], error)) {
            return false;
        }
    }
    add_terrain_sets(resource, set);
    return true;
}

/* Writes the sets of the same tile size as the one at `first`, and marks them `done`. */
static bool write_size(const Export *export, const Sheet *sheet, int first, int count, bool *done,
                       Error *error)
{
    Arena *arena = export->arena;
    const TileSet *sets = sheet->plan->tile_sets;
    int width = sets[first].tile_width;
    int height = sets[first].tile_height;
    Resource resource = {export,          sheet,           godot_start(arena, "TileSet"),
                         text_new(arena), text_new(arena), .source_count = 0};
    for (int i = first; i < count; i++) {
        if (sets[i].tile_width == width && sets[i].tile_height == height) {
            done[i] = true;
            if (!add_source(&resource, i, error)) {
                return false;
            }
        }
    }
    Text *text = &resource.textures;
    text_printf(text, "%s\n[resource]\ntile_size = Vector2i(%d, %d)\n%s%s", resource.sources.chars,
                width, height, resource.collides ? "physics_layer_0/collision_layer = 1\n" : "",
                resource.settings.chars);
    text_add(text, "custom_data_layer_0/name = \"name\"\ncustom_data_layer_0/type = 4\n"
                   "custom_data_layer_1/name = \"kind\"\ncustom_data_layer_1/type = 4\n");
    for (int i = 0; i < resource.source_count; i++) {
        text_printf(text, "sources/%d = SubResource(\"s%d\")\n", i, i + 1);
    }
    const char *name = export->sheet->name;
    export_add_text(export, first ? string_printf(arena, "%s.%dx%d", name, width, height) : name,
                    ".tileset.tres", text);
    return true;
}

bool godot_write_tile_sets(const Export *export, const Sheet *tiles, int count, Error *error)
{
    bool *done = ARENA_ARRAY(export->arena, bool, count);
    for (int i = 0; i < count; i++) {
        if (!done[i] && !write_size(export, tiles, i, count, done, error)) {
            return false;
        }
    }
    return true;
}
