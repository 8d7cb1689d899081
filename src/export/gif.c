/* A GIF of each animation or, where there is none, of each still. */
#include "codec/gif_write.h"
#include "export/exporter.h"
#include "export/names.h"
#include "sheet/lineup.h"

typedef struct {
    Animations clips;
    const char **stems;
} Gifs;

static OutputFile encode_clip(const Export *export, const void *context, int index,
                              const Workspace *work)
{
    const Gifs *gifs = context;
    const Sheet *sheet = export->sheet;
    const Animation *clip = &gifs->clips.items[index];
    Rect stage = lineup_box(&sheet->plan->frames[clip->first], clip->count);
    GifWriter *gif = gif_begin(work->scratch, stage.width, stage.height, clip->loops);
    Canvas canvas = plan_canvas(sheet->plan, work->scratch, stage.width, stage.height);
    for (int i = clip->first; i < clip->first + clip->count; i++) {
        const Frame *frame = &sheet->plan->frames[i];
        Placement place = sheet->placements[i];
        Canvas stored = canvas_window(&sheet->pages[place.page].canvas, place.rect);
        Rect held = lineup_box(frame, 1);
        memset(canvas.pixels, 0, canvas.stride * (size_t)canvas.height);
        canvas_copy(&canvas, &stored, held.x - stage.x + place.offset_x,
                    held.y - stage.y + place.offset_y);
        gif_add_frame(gif, &canvas, frame->duration);
    }
    Bytes bytes = gif_finish(gif);
    bytes.data = arena_copy(export->arena, bytes.data, bytes.size, 1);
    return (OutputFile){string_printf(export->arena, "%s.gif", gifs->stems[index]), bytes};
}

static bool write_gifs(const Export *export, Error *error)
{
    const Plan *plan = export->sheet->plan;
    Animations clips = plan->animation_count ? (Animations){plan->animations, plan->animation_count}
                                             : lineup_clips(plan, export->arena);
    Gifs gifs = {clips, ARENA_ARRAY(export->arena, const char *, clips.count)};
    int64_t pixels = 0;
    for (int i = 0; i < clips.count; i++) {
        Rect stage = lineup_box(&plan->frames[clips.items[i].first], clips.items[i].count);
        gifs.stems[i] = clips.items[i].name;
        pixels += rect_area(stage) * clips.items[i].count;
        if (max_int(stage.width, stage.height) > FRAME_SIDE_MAX || pixels > SHEET_PIXELS_MAX) {
            return FAIL_AS(error, ERROR_LIMIT,
                           "with their pivots in one place, the frames of \"%s\" pass the limit of "
                           "%d pixels a side or %d in all",
                           clips.items[i].name, FRAME_SIDE_MAX, SHEET_PIXELS_MAX);
        }
    }
    names_make_stems(export->arena, export->sheet->name, gifs.stems, clips.count);
    export_add_each(export, clips.count, encode_clip, &gifs);
    return true;
}

const Exporter gif_exporter = {
    .summary = "NAME.ANIMATION.gif: a GIF of each animation, for showing",
    .write = write_gifs,
};
