/* The JSON that Aseprite writes beside a sheet. Frames are keyed by their position on the page,
 * because that is how readers find the frames of a tag. */
#include "export/exporter.h"
#include "export/sheet_json.h"
#include "export/survey.h"

static void add_tags(Text *json, const Sheet *sheet, int page)
{
    Animations animations = survey_page_animations(sheet, page);
    text_add(json, ",\n \"frameTags\":[");
    for (int i = 0; i < animations.count; i++) {
        const Animation *animation = &animations.items[i];
        int from = animation->first - sheet->pages[page].first_frame;
        text_add(json, i ? ",\n  {\"name\":" : "\n  {\"name\":");
        text_add_json(json, animation->name);
        text_printf(json, ",\"from\":%d,\"to\":%d,\"direction\":\"forward\"%s}", from,
                    from + animation->count - 1, animation->loops ? "" : ",\"repeat\":\"1\"");
    }
    text_add(json, "]");
}

static bool is_held_alike(const Frame *a, const Frame *b)
{
    return a->width == b->width && a->height == b->height && a->pivot.x == b->pivot.x &&
           a->pivot.y == b->pivot.y;
}

/* Aseprite keeps pivots in slices, where a key holds until the next one. */
static void add_pivot_slice(Text *json, const Frame *frames, int count)
{
    text_add(json, ",\n \"slices\":[{\"name\":\"pivot\",\"color\":\"#0000ffff\",\"keys\":[");
    for (int i = 0; i < count; i++) {
        if (i == 0 || !is_held_alike(&frames[i], &frames[i - 1])) {
            text_printf(json,
                        "%s\n  {\"frame\":%d,\"bounds\":{\"x\":0,\"y\":0,\"w\":%d,\"h\":%d},"
                        "\"pivot\":{\"x\":%d,\"y\":%d}}",
                        i ? "," : "", i, frames[i].width, frames[i].height,
                        round_int(frames[i].pivot.x), round_int(frames[i].pivot.y));
        }
    }
    text_add(json, "]}]");
}

static void write_page(const Export *export, int number)
{
    const Sheet *sheet = export->sheet;
    const Page *page = &sheet->pages[number];
    const Frame *frames = &sheet->plan->frames[page->first_frame];
    Text json = text_new(export->arena);
    text_add(&json, "{\"meta\":{");
    sheet_json_image(&json, sheet, number);
    add_tags(&json, sheet, number);
    text_add(&json, ",\n \"layers\":[]");
    add_pivot_slice(&json, frames, page->frame_count);
    text_add(&json, "},\n\"frames\":{");
    for (int i = 0; i < page->frame_count; i++) {
        text_printf(&json, "%s\n \"%d\":{\"name\":", i ? "," : "", i);
        text_add_json(&json, frames[i].name);
        text_add(&json, ",");
        sheet_json_placement(&json, sheet, page->first_frame + i);
        text_add(&json, "}");
    }
    text_add(&json, "}}\n");
    export_add_text(export, sheet_page_name(sheet, number, export->arena), ".aseprite.json", &json);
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
