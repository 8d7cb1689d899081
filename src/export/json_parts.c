#include "export/json_parts.h"

#include "base/version.h"
#include "export/survey.h"

static void add_mark(JsonWriter *json)
{
    json_add_string(json, "note", OUTPUT_MARK);
}

JsonWriter json_parts_start(Arena *arena)
{
    JsonWriter json = json_writer(arena);
    json_open_object(&json, NULL);
    add_mark(&json);
    return json;
}

void json_parts_point(JsonWriter *json, const char *key, Point point)
{
    json_add_measures(json, key, "xy", (double[]){point.x, point.y});
}

void json_parts_size(JsonWriter *json, const char *key, int width, int height)
{
    json_add_measures(json, key, "wh", (double[]){width, height});
}

void json_parts_rect(JsonWriter *json, const char *key, Rect rect)
{
    json_add_measures(json, key, "xywh", (double[]){rect.x, rect.y, rect.width, rect.height});
}

void json_parts_extras(JsonWriter *json, Extras extras)
{
    for (const Extra *extra = extras.first; extra; extra = extra->next) {
        if (extra->kind == EXTRA_TEXT) {
            json_add_string(json, extra->key, extra->text);
        } else if (extra->kind == EXTRA_NUMBER) {
            json_add_number(json, extra->key, extra->numbers[0]);
        } else if (extra->kind == EXTRA_NUMBERS) {
            json_open_array(json, extra->key);
            for (int i = 0; i < extra->count; i++) {
                json_add_number(json, NULL, extra->numbers[i]);
            }
            json_close_array(json);
        } else {
            json_open_object(json, extra->key);
            json_parts_extras(json, extra->members);
            json_close_object(json);
        }
    }
}

void json_parts_frame(JsonWriter *json, const Sheet *sheet, int frame)
{
    const Frame *own = &sheet->plan->frames[frame];
    Placement place = sheet->placements[frame];
    Rect stored = {place.offset_x, place.offset_y, place.rect.width, place.rect.height};
    Point pivot = {own->pivot.x / own->width, own->pivot.y / own->height};
    json_parts_rect(json, "frame", place.rect);
    json_add_bool(json, "rotated", false);
    json_add_bool(json, "trimmed", sheet_is_trimmed(sheet, frame));
    json_parts_rect(json, "spriteSourceSize", stored);
    json_parts_size(json, "sourceSize", own->width, own->height);
    json_add_int(json, "duration", own->duration);
    json_parts_point(json, "pivot", pivot);
    json_parts_point(json, "anchor", pivot);
}

void json_parts_image(JsonWriter *json, const Sheet *sheet, int page)
{
    const Canvas *canvas = &sheet->pages[page].canvas;
    json_add_string(json, "app", "pixloom");
    add_mark(json);
    json_add_string(json, "image", survey_image_name(sheet, page, json->text.arena));
    json_add_string(json, "format", "RGBA8888");
    if (sheet->options.alpha == ALPHA_PREMULTIPLIED) {
        json_add_bool(json, "premultipliedAlpha", true);
    }
    json_parts_size(json, "size", canvas->width, canvas->height);
    json_add_string(json, "scale", "1");
}
