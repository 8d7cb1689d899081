/* The array form of the JSON that Aseprite writes beside a sheet. A frame's `filename` is its
 * position on the page, because that is how Phaser finds the frames of a tag. */
#include "export/exporter.h"
#include "export/json_parts.h"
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

static bool is_held_alike(const Frame *a, const Frame *b)
{
    return a->width == b->width && a->height == b->height && a->pivot.x == b->pivot.x &&
           a->pivot.y == b->pivot.y;
}

/* Aseprite keeps pivots in slices, where a key holds until the next one. */
static void add_pivot_slice(JsonWriter *json, const Frame *frames, int count)
{
    json_break(json);
    json_open_array(json, "slices");
    json_open_object(json, NULL);
    json_add_string(json, "name", "pivot");
    json_add_string(json, "color", "#0000ffff");
    json_open_array(json, "keys");
    for (int i = 0; i < count; i++) {
        if (i == 0 || !is_held_alike(&frames[i], &frames[i - 1])) {
            json_break(json);
            json_open_object(json, NULL);
            json_add_int(json, "frame", i);
            json_parts_rect(json, "bounds", (Rect){0, 0, frames[i].width, frames[i].height});
            json_parts_point(json, "pivot",
                             (Point){round_int(frames[i].pivot.x), round_int(frames[i].pivot.y)});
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
    JsonWriter json = json_writer(export->arena);
    json_open_object(&json, NULL);
    json_open_object(&json, "meta");
    json_parts_image(&json, sheet, number);
    json_add_string(&json, "version", ASEPRITE_VERSION);
    add_tags(&json, sheet, number);
    json_open_array(&json, "layers");
    json_close_array(&json);
    add_pivot_slice(&json, &sheet->plan->frames[page->first_frame], page->frame_count);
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
