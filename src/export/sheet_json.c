#include "export/sheet_json.h"

#include "base/version.h"
#include "export/json_parts.h"
#include "export/survey.h"
#include "sheet/clip.h"
#include "sheet/tile_names.h"

enum {
    BYTES_PER_FRAME = 300,
    /* Frames a second at which a step is too short to notice. */
    INSTANT_RATE = 100000,
};

typedef struct {
    JsonWriter *json;
    const Sheet *sheet;
    int page;
    Animations animations; /* those on the page */
    Text *full_name;       /* starts with "SHEET/" */
    size_t prefix_length;
} PageJson;

/* "SHEET/name", valid until the next call. */
static const char *full_name(const PageJson *out, const char *name)
{
    out->full_name->length = out->prefix_length;
    text_append(out->full_name, name, strlen(name) + 1);
    return out->full_name->chars;
}

static void add_grid(JsonWriter *json, const Grid *grid)
{
    json_parts_size(json, "cell", grid->cell_width, grid->cell_height);
    json_add_int(json, "columns", grid->columns);
    json_add_int(json, "rows", grid->rows);
    json_add_int(json, "spacing", grid->spacing);
}

static void add_terrain(JsonWriter *json, const char *key, int terrain)
{
    if (terrain == TERRAIN_GROUND) {
        json_add_string(json, key, GROUND_NAME);
    } else if (terrain != TERRAIN_NONE) {
        json_add_int(json, key, terrain);
    }
}

static void add_terrains(JsonWriter *json, const TileSet *set)
{
    json_open_array(json, "terrains");
    for (int i = 0; i < set->terrain_count; i++) {
        const Terrain *terrain = &set->terrains[i];
        json_open_object(json, NULL);
        json_add_string(json, "name", terrain->name);
        json_add_string(json, "match", tile_match_names[terrain->match]);
        json_add_string(json, "color", color_name(terrain->color).chars);
        add_terrain(json, "over", terrain->is_tone ? terrain->over : TERRAIN_NONE);
        json_close_object(json);
    }
    json_close_array(json);
}

static void add_tiles(JsonWriter *json, const TileSet *set)
{
    json_open_array(json, "tiles");
    for (const Tile *tile = set->tiles; tile < set->tiles + set->tile_count; tile++) {
        json_break(json);
        json_open_object(json, NULL);
        json_add_int(json, "frame", tile->frame);
        json_add_int(json, "frames", tile->frame_count);
        add_terrain(json, "terrain", tile->terrain);
        json_add_int(json, "mask", tile->mask);
        json_add_number(json, "weight", tile->weight);
        if (tile->collision_count) {
            json_open_array(json, "collision");
            for (int i = 0; i < tile->collision_count; i++) {
                json_parts_point(json, NULL, tile->collision[i]);
            }
            json_close_array(json);
            json_add_bool(json, "one_way", tile->one_way);
        }
        json_close_object(json);
    }
    json_close_array(json);
}

static void add_tile_sets(const PageJson *out)
{
    const Sheet *sheet = out->sheet;
    JsonWriter *json = out->json;
    int written = 0;
    for (int i = 0; i < sheet->plan->tile_set_count; i++) {
        const TileSet *set = &sheet->plan->tile_sets[i];
        const Grid *grid = &sheet->tile_grids[i];
        if (grid->page != out->page) {
            continue;
        }
        if (written++ == 0) {
            json_open_array(json, "tile_sets");
        }
        json_open_object(json, NULL);
        json_add_string(json, "name", set->name);
        json_parts_point(json, "origin", (Point){grid->x, grid->y});
        add_grid(json, grid);
        json_parts_rect(json, "tile",
                        (Rect){set->offset_x, set->offset_y, set->tile_width, set->tile_height});
        json_add_bool(json, "exact", set->exact);
        json_add_bool(json, "rotates", set->rotates);
        add_terrains(json, set);
        add_tiles(json, set);
        json_close_object(json);
    }
    if (written) {
        json_close_array(json);
    }
}

static void add_own_meta(const PageJson *out)
{
    static const char *const axes[] = {"", "x", "xy"};
    const Plan *plan = out->sheet->plan;
    const Grid *grid = &out->sheet->pages[out->page].grid;
    JsonWriter *json = out->json;
    json_break(json);
    json_open_object(json, "pixloom");
    json_add_int(json, "format", FORMAT_VERSION);
    json_add_string(json, "version", PIXLOOM_VERSION);
    json_add_string(json, "generator", plan->generator);
    json_add_int(json, "seed", plan->seed);
    json_add_string(json, "tiles", axes[plan->tiles]);
    json_open_array(json, "loops");
    for (int i = 0; i < out->animations.count; i++) {
        if (out->animations.items[i].loops) {
            json_add_string(json, NULL, full_name(out, out->animations.items[i].name));
        }
    }
    json_close_array(json);
    if (grid->columns) {
        json_add_int(json, "margin", grid->x);
        add_grid(json, grid);
    }
    add_tile_sets(out);
    json_parts_extras(json, plan->extras);
    json_close_object(json);
}

static void add_meta(const PageJson *out)
{
    const Sheet *sheet = out->sheet;
    JsonWriter *json = out->json;
    Arena *arena = json->text.arena;
    json_open_object(json, "meta");
    json_parts_image(json, sheet, out->page);
    if (out->page == 0 && sheet->page_count > 1) {
        json_open_array(json, "related_multi_packs");
        for (int page = 1; page < sheet->page_count; page++) {
            const char *stem = sheet_page_name(sheet, page, arena);
            json_add_string(json, NULL, string_printf(arena, "%s" SHEET_JSON_SUFFIX, stem));
        }
        json_close_array(json);
    }
    add_own_meta(out);
    json_close_object(json);
}

/* PixiJS reads the first, and Phaser the second. */
static void add_nine_slice(JsonWriter *json, const Frame *frame)
{
    Margins borders = survey_borders(frame);
    json_open_object(json, "borders");
    json_add_int(json, "left", borders.left);
    json_add_int(json, "top", borders.top);
    json_add_int(json, "right", borders.right);
    json_add_int(json, "bottom", borders.bottom);
    json_close_object(json);
    json_parts_rect(json, "scale9Borders", frame->nine_slice);
}

static void add_frames(const PageJson *out)
{
    JsonWriter *json = out->json;
    const Plan *plan = out->sheet->plan;
    const Page *page = &out->sheet->pages[out->page];
    const Tile **tiles =
        survey_terrain_tiles(plan, page->first_frame, page->frame_count, json->text.arena);
    json_break(json);
    json_open_object(json, "frames");
    for (int i = 0; i < page->frame_count; i++) {
        const Frame *frame = &plan->frames[page->first_frame + i];
        json_break(json);
        json_open_object(json, full_name(out, frame->name));
        json_parts_frame(json, out->sheet, page->first_frame + i);
        if (tiles[i]) {
            json_add_int(json, "mask", tiles[i]->mask);
            json_add_number(json, "weight", tiles[i]->weight);
        }
        if (frame->nine_slice.width) {
            add_nine_slice(json, frame);
        }
        json_parts_extras(json, survey_frame_extras(frame, json->text.arena));
        json_close_object(json);
    }
    json_close_object(json);
}

static void add_pixi_animations(const PageJson *out)
{
    JsonWriter *json = out->json;
    json_break(json);
    json_open_object(json, "animations");
    for (int i = 0; i < out->animations.count; i++) {
        const Animation *animation = &out->animations.items[i];
        const Frame *frames = &out->sheet->plan->frames[animation->first];
        json_break(json);
        json_open_array(json, full_name(out, animation->name));
        for (int step = 0; step < animation->count; step++) {
            json_add_string(json, NULL, full_name(out, frames[step].name));
        }
        json_close_array(json);
    }
    json_close_object(json);
}

/* Phaser before 3.80 adds a frame's `duration` to the animation's step, and later ones use it in
 * the step's place. So the time is all in the one or all in the other. */
static void add_phaser_animation(const PageJson *out, const Animation *animation,
                                 const char *texture)
{
    JsonWriter *json = out->json;
    const Frame *frames = &out->sheet->plan->frames[animation->first];
    bool is_even = clip_is_even(out->sheet->plan, *animation);
    json_break(json);
    json_open_object(json, NULL);
    json_add_string(json, "key", full_name(out, animation->name));
    json_add_string(json, "type", "frame");
    json_add_int(json, "repeat", animation->loops ? -1 : 0);
    json_add_number(json, "frameRate", is_even ? animation->fps : INSTANT_RATE);
    json_open_array(json, "frames");
    for (int step = 0; step < animation->count; step++) {
        json_open_object(json, NULL);
        json_add_string(json, "key", texture);
        json_add_string(json, "frame", full_name(out, frames[step].name));
        if (!is_even) {
            json_add_int(json, "duration", frames[step].duration);
        }
        json_close_object(json);
    }
    json_close_array(json);
    json_close_object(json);
}

static void add_phaser_animations(const PageJson *out)
{
    const char *texture = sheet_page_name(out->sheet, out->page, out->json->text.arena);
    json_break(out->json);
    json_open_array(out->json, "anims");
    for (int i = 0; i < out->animations.count; i++) {
        add_phaser_animation(out, &out->animations.items[i], texture);
    }
    json_close_array(out->json);
}

Bytes sheet_json(const Sheet *sheet, int page, Arena *arena)
{
    JsonWriter json = json_writer(arena);
    Text name = text_new(arena);
    text_printf(&name, "%s/", sheet->name);
    PageJson out = {&json, sheet, page, survey_page_animations(sheet, page), &name, name.length};
    text_reserve(&json.text, (size_t)sheet->pages[page].frame_count * BYTES_PER_FRAME);
    json_open_object(&json, NULL);
    add_meta(&out);
    add_frames(&out);
    add_pixi_animations(&out);
    add_phaser_animations(&out);
    json_close_object(&json);
    return text_bytes(&json.text);
}
