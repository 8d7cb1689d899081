/* Each frame, untrimmed, in a PNG file of its own. */
#include "export/exporter.h"
#include "export/names.h"

static OutputFile encode_frame(const Export *export, const void *names, int frame,
                               const Workspace *work)
{
    Canvas canvas = sheet_frame(export->sheet, frame, work->scratch);
    return (OutputFile){string_printf(export->arena, "%s.frames/%s.png", export->sheet->name,
                                      ((const char *const *)names)[frame]),
                        export_png(export, &canvas)};
}

static bool write_frames(const Export *export, Error *error)
{
    (void)error;
    const Plan *plan = export->sheet->plan;
    const char **names = ARENA_ARRAY(export->arena, const char *, plan->frame_count);
    for (int i = 0; i < plan->frame_count; i++) {
        names[i] = plan->frames[i].name;
    }
    names_make_distinct(export->arena, names, plan->frame_count, NAME_PATH);
    export_add_each(export, plan->frame_count, encode_frame, names);
    return true;
}

const Exporter frames_exporter = {
    .summary = "NAME.frames/: an untrimmed PNG for each frame",
    .write = write_frames,
};
