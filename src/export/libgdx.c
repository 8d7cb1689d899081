/* The text atlas of libGDX 1.9.13 and later, and of Spine 4. A line with a colon is a field, and
 * any other is a name. Within a frame, y goes up from the bottom. */
#include "base/version.h"
#include "export/clips.h"
#include "export/exporter.h"
#include "export/survey.h"
#include "sheet/clip.h"

static void add_field(Text *atlas, const char *key, const int *values, int count)
{
    text_add(atlas, key);
    for (int i = 0; i < count; i++) {
        text_add_char(atlas, i ? ',' : ':');
        text_add_int(atlas, values[i]);
    }
    text_add_char(atlas, '\n');
}

static void add_page(Text *atlas, const Sheet *sheet, int page)
{
    const Canvas *canvas = &sheet->pages[page].canvas;
    text_printf(atlas, "\n%s\n", survey_image_name(sheet, page, atlas->arena));
    add_field(atlas, "size", (int[]){canvas->width, canvas->height}, 2);
    text_add(atlas, "format:RGBA8888\nfilter:Nearest,Nearest\nrepeat:none\n");
    text_add(atlas, sheet->options.alpha == ALPHA_PREMULTIPLIED ? "pma:true\n" : "");
}

/* Readers keep the fields that they do not know, if those are whole numbers. */
static void add_region(Text *atlas, const Sheet *sheet, const Animation *clip, int step)
{
    int index = clip->first + step;
    const Frame *frame = &sheet->plan->frames[index];
    Placement place = sheet->placements[index];
    Rect rect = place.rect;
    add_field(atlas, "bounds", (int[]){rect.x, rect.y, rect.width, rect.height}, 4);
    if (sheet_is_trimmed(sheet, index)) {
        int below = frame->height - place.offset_y - rect.height;
        add_field(atlas, "offsets", (int[]){place.offset_x, below, frame->width, frame->height}, 4);
    }
    if (frame->nine_slice.width) {
        Margins split = survey_borders(frame);
        add_field(atlas, "split", (int[]){split.left, split.right, split.top, split.bottom}, 4);
    }
    Rect held = lineup_box(frame, 1);
    add_field(atlas, "origin", (int[]){-held.x, frame->height + held.y}, 2);
    if (!clip_is_still(sheet->plan, *clip)) {
        add_field(atlas, "index", &step, 1);
        add_field(atlas, "duration", &frame->duration, 1);
        add_field(atlas, "loop", (int[]){clip->loops}, 1);
    }
}

static bool write_atlas(const Export *export, Error *error)
{
    const Sheet *sheet = export->sheet;
    if (strpbrk(sheet->name, "\n\r") || (uint8_t)sheet->name[0] <= ' ') {
        return FAIL(error, "name: an atlas cannot refer to a file whose name holds a line break or "
                           "starts with a space");
    }
    Animations clips = lineup_clips(sheet->plan, export->arena);
    const char **names = clips_names(clips, NAME_LINE, export->arena);
    Text atlas = text_new(export->arena);
    text_add(&atlas, "note:" OUTPUT_MARK "\n");
    for (int i = 0, pages = 0; i < clips.count; i++) {
        if (sheet->placements[clips.items[i].first].page == pages) {
            add_page(&atlas, sheet, pages++);
        }
        for (int step = 0; step < clips.items[i].count; step++) {
            text_add(&atlas, names[i]);
            text_add_char(&atlas, '\n');
            add_region(&atlas, sheet, &clips.items[i], step);
        }
    }
    export_add_text(export, sheet->name, ".atlas", &atlas);
    return true;
}

const Exporter libgdx_exporter = {
    .summary = "NAME.atlas: a TextureAtlas with indices, offsets and 9-slice splits, for libGDX",
    .write = write_atlas,
};
