#include "export/godot.h"

#include "export/clips.h"
#include "export/json_parts.h"
#include "export/parallax.h"
#include "export/survey.h"

static void add_frame_texture(Text *text, const Sheet *sheet, int index)
{
    const Frame *frame = &sheet->plan->frames[index];
    Placement place = sheet->placements[index];
    Rect rect = place.rect;
    text_printf(text,
                "\n[sub_resource type=\"AtlasTexture\" id=\"f%d\"]\natlas = ExtResource(\"%d\")\n"
                "region = Rect2(%d, %d, %d, %d)\n",
                index, place.page + 1, rect.x, rect.y, rect.width, rect.height);
    if (rect.width != frame->width || rect.height != frame->height) {
        text_printf(text, "margin = Rect2(%d, %d, %d, %d)\n", place.offset_x, place.offset_y,
                    frame->width - rect.width, frame->height - rect.height);
    }
    text_add(text, "metadata/pivot = Vector2(");
    godot_add_point(text, frame->pivot);
    text_add(text, ")\n");
    if (frame->nine_slice.width) {
        Rect middle = frame->nine_slice;
        text_printf(text, "metadata/nine_slice = Rect2(%d, %d, %d, %d)\n", middle.x, middle.y,
                    middle.width, middle.height);
    }
    Extras extras = survey_frame_extras(frame, text->arena);
    if (extras.first) {
        /* Godot's dictionaries are written as JSON is. */
        JsonWriter json = json_writer(text->arena);
        json_open_object(&json, NULL);
        json_parts_extras(&json, extras);
        json_close_object(&json);
        text_printf(text, "metadata/extras = %s", json.text.chars);
    }
}

/* Godot counts a frame's duration in steps of the animation's speed. */
static void add_clip(Text *text, const Plan *plan, const Animation *clip, const char *name)
{
    text_add(text, "{\n\"frames\": [");
    for (int i = clip->first; i < clip->first + clip->count; i++) {
        int duration = plan->frames[i].duration;
        text_add(text, i > clip->first ? ",\n{\"duration\": " : "{\"duration\": ");
        text_add_number(text, duration == duration_at(clip->fps, i - clip->first)
                                  ? 1
                                  : duration * clip->fps / 1000);
        text_printf(text, ", \"texture\": SubResource(\"f%d\")}", i);
    }
    text_printf(text, "],\n\"loop\": %s,\n\"name\": &", clip->loops ? "true" : "false");
    text_add_json(text, name);
    text_add(text, ",\n\"speed\": ");
    text_add_number(text, clip->fps);
    text_add(text, "\n}");
}

const char **godot_clips(const Plan *plan, int first_frame, Animations *clips, Arena *arena)
{
    *clips = lineup_clips(plan, arena);
    for (; clips->count && clips->items->first < first_frame; clips->count--) {
        clips->items++;
    }
    return clips_names(*clips, NAME_TEXT, arena);
}

static void write_sprite_frames(const Export *export, const Sheet *sheet, int first_frame)
{
    Text text = godot_start(export->arena, "SpriteFrames");
    for (int page = 0; page < sheet->page_count; page++) {
        godot_add_texture(&text, survey_image_name(sheet, page, export->arena), page + 1);
    }
    for (int frame = first_frame; frame < sheet->plan->frame_count; frame++) {
        add_frame_texture(&text, sheet, frame);
    }
    Animations clips;
    const char **names = godot_clips(sheet->plan, first_frame, &clips, export->arena);
    text_add(&text, "\n[resource]\nanimations = [");
    for (int i = 0; i < clips.count; i++) {
        text_add(&text, i ? ", " : "");
        add_clip(&text, sheet->plan, &clips.items[i], names[i]);
    }
    text_add(&text, "]\n");
    export_add_text(export, export->sheet->name, ".frames.tres", &text);
}

static bool write_godot(const Export *export, Error *error)
{
    if (strpbrk(export->sheet->name, "\"\\")) {
        return FAIL(
            error,
            "name: Godot cannot import a file with a double quote or a backslash in its name");
    }
    const TileMap *map = export->sheet->plan->map;
    const Sheet *tiles = export->map_tiles ? export->map_tiles : export->sheet;
    if (map && map->level) {
        write_sprite_frames(export, tiles, godot_first_sprite(map));
        godot_write_scene(export);
        return godot_write_tile_sets(export, tiles, map->level->first_sprite_set, error);
    }
    write_sprite_frames(export, export->sheet, 0);
    godot_write_style_boxes(export);
    parallax_write_godot(export);
    return godot_write_tile_sets(export, tiles, tiles->plan->tile_set_count, error);
}

const Exporter godot_exporter = {
    .summary = "NAME.frames.tres: SpriteFrames for Godot 4. Tiles add NAME.tileset.tres, a TileSet "
               "with terrains. A level adds NAME.tscn, a nine-slice adds NAME.FRAME.style.tres, "
               "and a backdrop adds NAME.parallax.tscn",
    .needs = NEEDS_MAP_TILES,
    .write = write_godot,
};
