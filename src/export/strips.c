/* GameMaker cuts a picture whose name ends in _stripN into N frames, from left to right. */
#include "export/clips.h"
#include "export/exporter.h"

enum {
    STRIP_WIDTH_MAX = 1000000 /* libpng takes no more */
};

typedef struct {
    Animations clips;
    const char **names;
} Strips;

static OutputFile encode_strip(const Export *export, const void *context, int index,
                               const Workspace *work)
{
    const Strips *strips = context;
    const Sheet *sheet = export->sheet;
    const Animation *clip = &strips->clips.items[index];
    Rect box = lineup_box(&sheet->plan->frames[clip->first], clip->count);
    Canvas strip = plan_canvas(sheet->plan, work->scratch, box.width * clip->count, box.height);
    for (int step = 0; step < clip->count; step++) {
        Canvas cell = canvas_window(&strip, (Rect){step * box.width, 0, box.width, box.height});
        clips_draw_frame(sheet, clip->first + step, box, &cell);
    }
    return (OutputFile){.name = string_printf(export->arena, "%s.strips/%s_strip%d.png",
                                              sheet->name, strips->names[index], clip->count),
                        .bytes = export_png(export, &strip)};
}

static bool write_strips(const Export *export, Error *error)
{
    const Plan *plan = export->sheet->plan;
    Animations clips = lineup_clips(plan, export->arena);
    if (!clips_check(plan, clips, error)) {
        return false;
    }
    for (const Animation *clip = clips.items; clip < clips.items + clips.count; clip++) {
        if (lineup_box(&plan->frames[clip->first], clip->count).width * clip->count >
            STRIP_WIDTH_MAX) {
            return FAIL_AS(error, ERROR_LIMIT,
                           "the strip of \"%s\" passes the limit of %d pixels across", clip->name,
                           STRIP_WIDTH_MAX);
        }
    }
    Strips strips = {clips, clips_names(clips, NAME_TEXT, export->arena)};
    names_make_files(export->arena, strlen("_strip000000"), strips.names, clips.count);
    export_add_each(export, clips.count, encode_strip, &strips);
    return true;
}

const Exporter strips_exporter = {
    .summary = "NAME.strips/ANIMATION_stripN.png: a row of frames for each animation and still, "
               "for GameMaker",
    .write = write_strips,
};
