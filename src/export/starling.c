/* The XML atlas of Starling and Sparrow. It has no animations: readers gather the frames whose
 * names start alike, and sort them. */
#include "export/exporter.h"
#include "export/survey.h"
#include "export/xml_parts.h"

enum {
    THREE_DIGITS_MAX = 1000 /* frames */
};

static void add_number(Text *xml, const char *lead, double value)
{
    text_add(xml, lead);
    text_add(xml, "=\"");
    text_add_number(xml, value);
    text_add(xml, "\"");
}

static void add_frame(Text *xml, const Sheet *sheet, int index, const char *name)
{
    const Frame *frame = &sheet->plan->frames[index];
    Placement place = sheet->placements[index];
    xml_add_attribute(xml, " <SubTexture name", name);
    add_number(xml, " x", place.rect.x);
    add_number(xml, " y", place.rect.y);
    add_number(xml, " width", place.rect.width);
    add_number(xml, " height", place.rect.height);
    if (sheet_is_trimmed(sheet, index)) {
        add_number(xml, " frameX", -place.offset_x);
        add_number(xml, " frameY", -place.offset_y);
        add_number(xml, " frameWidth", frame->width);
        add_number(xml, " frameHeight", frame->height);
    }
    add_number(xml, " pivotX", frame->pivot.x);
    add_number(xml, " pivotY", frame->pivot.y);
    text_add(xml, "/>\n");
}

/* Starling sorts names as text, so the numbers of a long animation all get five digits. */
static const char *frame_name(const Plan *plan, const Animation *clip, int step, Arena *arena)
{
    return clip->count > THREE_DIGITS_MAX ? string_printf(arena, "%s/%05d", clip->name, step)
                                          : plan->frames[clip->first + step].name;
}

static bool write_xml(const Export *export, Error *error)
{
    const Sheet *sheet = export->sheet;
    Arena *arena = export->arena;
    if (!xml_check_file_name(sheet->name, error)) {
        return false;
    }
    Animations clips = lineup_clips(sheet->plan, arena);
    const Animation *clip = clips.items;
    for (int page = 0; page < sheet->page_count; page++) {
        Text xml = xml_start(arena);
        xml_add_attribute(&xml, "<TextureAtlas imagePath", survey_image_name(sheet, page, arena));
        text_add(&xml, ">\n");
        for (; clip < clips.items + clips.count && sheet->placements[clip->first].page == page;
             clip++) {
            for (int step = 0; step < clip->count; step++) {
                add_frame(&xml, sheet, clip->first + step,
                          frame_name(sheet->plan, clip, step, arena));
            }
        }
        text_add(&xml, "</TextureAtlas>\n");
        export_add_text(export, sheet_page_name(sheet, page, arena), ".xml", &xml);
    }
    return true;
}

const Exporter xml_exporter = {
    .summary = "NAME.xml: the atlas of Starling and Sparrow, for HaxeFlixel and Phaser",
    .write = write_xml,
};
