/* The array form of the JSON that Aseprite writes beside a sheet. A frame's `filename` is its
 * position on the page, because that is how Phaser finds the frames of a tag. */
#include "export/exporter.h"
#include "export/json_parts.h"
#include "export/slices.h"
#include "export/survey.h"

/* Of the Aseprite whose JSON this is: the first in which a tag has a `repeat`. */
#define ASEPRITE_VERSION "1.3"

static void add_tags(JsonWriter *json, const Sheet *sheet, int page)
{
    Animations animations = survey_page_animations(sheet, page);
    json_break(json);
    json_open_array(json, "frameTags");
    for (int i = 0; i < animations.count; i++) {
        const Animation *animation = &animations.items[i];
        int from = animation->first - sheet->pages[page].first_frame;
        json_break(json);
        json_open_object(json, NULL);
        json_add_string(json, "name", animation->name);
        json_add_int(json, "from", from);
        json_add_int(json, "to", from + animation->count - 1);
        json_add_string(json, "direction", "forward");
        if (!animation->loops) {
            json_add_string(json, "repeat", "1");
        }
        json_close_object(json);
    }
    json_close_array(json);
}

static void add_slice(JsonWriter *json, const SpriteSlice *slice)
{
    json_open_object(json, NULL);
    json_add_string(json, "name", slice->name);
    json_add_string(json, "color", "#0000ffff");
    if (slice->text) {
        json_add_string(json, "data", slice->text);
    }
    json_open_array(json, "keys");
    for (const SliceKey *key = slice->keys; key < slice->keys + slice->key_count; key++) {
        json_break(json);
        json_open_object(json, NULL);
        json_add_int(json, "frame", key->frame);
        json_parts_rect(json, "bounds", key->bounds);
        if (key->center.width) {
            json_parts_rect(json, "center", key->center);
        }
        if (slice->has_pivot) {
            json_parts_point(json, "pivot", key->pivot);
        }
        json_close_object(json);
    }
    json_close_array(json);
    json_close_object(json);
}

static void add_slices(JsonWriter *json, const Frame *frames, int count)
{
    SpriteFile file = {0};
    slices_gather(&file, frames, count, NULL, json->text.arena);
    json_break(json);
    json_open_array(json, "slices");
    for (int i = 0; i < file.slice_count; i++) {
        add_slice(json, &file.slices[i]);
    }
    json_close_array(json);
}

/* Aseprite gives a frame's user data as that of a cel, under its layer. */
static void add_layer(JsonWriter *json, const char *name, const Frame *frames, int count)
{
    json_break(json);
    json_open_array(json, "layers");
    json_open_object(json, NULL);
    json_add_string(json, "name", name);
    json_add_int(json, "opacity", UINT8_MAX);
    json_add_string(json, "blendMode", "normal");
    json_open_array(json, "cels");
    for (int i = 0; i < count; i++) {
        if (frames[i].user_data) {
            json_open_object(json, NULL);
            json_add_int(json, "frame", i);
            json_add_string(json, "data", frames[i].user_data);
            json_close_object(json);
        }
    }
    json_close_array(json);
    json_close_object(json);
    json_close_array(json);
}

static void add_frames(JsonWriter *json, const Sheet *sheet, const Page *page)
{
    Text position = text_new(json->text.arena);
    json_break(json);
    json_open_array(json, "frames");
    for (int i = 0; i < page->frame_count; i++) {
        position.length = 0;
        text_add_int(&position, i);
        json_break(json);
        json_open_object(json, NULL);
        json_add_string(json, "filename", position.chars);
        json_add_string(json, "name", sheet->plan->frames[page->first_frame + i].name);
        json_parts_frame(json, sheet, page->first_frame + i);
        json_close_object(json);
    }
    json_close_array(json);
}

static void write_page(const Export *export, int number)
{
    const Sheet *sheet = export->sheet;
    const Page *page = &sheet->pages[number];
    const Frame *frames = &sheet->plan->frames[page->first_frame];
    JsonWriter json = json_writer(export->arena);
    json_open_object(&json, NULL);
    json_open_object(&json, "meta");
    json_parts_image(&json, sheet, number);
    json_add_string(&json, "version", ASEPRITE_VERSION);
    add_tags(&json, sheet, number);
    add_layer(&json, sheet->name, frames, page->frame_count);
    add_slices(&json, frames, page->frame_count);
    json_close_object(&json);
    add_frames(&json, sheet, page);
    json_close_object(&json);
    export_add_text(export, sheet_page_name(sheet, number, export->arena), ".aseprite.json",
                    &json.text);
}

static bool write_aseprite(const Export *export, Error *error)
{
    (void)error;
    for (int page = 0; page < export->sheet->page_count; page++) {
        write_page(export, page);
    }
    return true;
}

const Exporter aseprite_exporter = {
    .summary = "NAME.aseprite.json: Aseprite's JSON, with a tag for each animation",
    .write = write_aseprite,
};
