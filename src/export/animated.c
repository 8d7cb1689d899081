/* A GIF or an APNG of each animation or, where there is none, of each still. */
#include "codec/apng_write.h"
#include "codec/gif_write.h"
#include "export/clips.h"
#include "export/exporter.h"

typedef struct {
    bool is_gif;
    Animations clips;
    const char **stems;
} ClipFiles;

typedef struct {
    const Sheet *sheet;
    int first;
    Rect box;
} ClipFrames;

static void draw_frame(const void *context, int frame, const Canvas *canvas)
{
    const ClipFrames *clip = context;
    canvas_fill(canvas, canvas_rect(canvas), INK_CLEAR);
    clips_draw_frame(clip->sheet, clip->first + frame, clip->box, canvas);
}

static OutputFile encode_clip(const Export *export, const void *context, int index,
                              const Workspace *work)
{
    const ClipFiles *files = context;
    const Plan *plan = export->sheet->plan;
    const Animation *clip = &files->clips.items[index];
    ClipFrames drawn = {export->sheet, clip->first,
                        lineup_box(&plan->frames[clip->first], clip->count)};
    int *durations = ARENA_ARRAY(work->scratch, int, clip->count);
    for (int i = 0; i < clip->count; i++) {
        durations[i] = plan->frames[clip->first + i].duration;
    }
    const Canvas *page = &export->sheet->pages->canvas;
    AnimationFrames frames = {{.width = drawn.box.width,
                               .height = drawn.box.height,
                               .depth = page->depth,
                               .palette = page->palette},
                              durations,
                              clip->count,
                              clip->loops,
                              draw_frame,
                              &drawn};
    Bytes bytes = files->is_gif ? gif_encode(&frames, work)
                                : apng_encode(&frames, export_png_options(export), work);
    bytes.data = arena_copy(export->arena, bytes.data, bytes.size, 1);
    return (OutputFile){.name = string_printf(export->arena, "%s.%s", files->stems[index],
                                              files->is_gif ? "gif" : "apng"),
                        .bytes = bytes};
}

static bool write_clips(const Export *export, bool is_gif, Error *error)
{
    const Plan *plan = export->sheet->plan;
    Animations clips = plan->animation_count ? (Animations){plan->animations, plan->animation_count}
                                             : lineup_clips(plan, export->arena);
    if (!clips_check(plan, clips, error)) {
        return false;
    }
    ClipFiles files = {is_gif, clips, clips_names(clips, NAME_TEXT, export->arena)};
    names_make_stems(export->arena, export->sheet->name, files.stems, clips.count);
    export_add_each(export, clips.count, encode_clip, &files);
    return true;
}

static bool write_gifs(const Export *export, Error *error)
{
    return write_clips(export, true, error);
}

static bool write_apngs(const Export *export, Error *error)
{
    return write_clips(export, false, error);
}

const Exporter gif_exporter = {
    .summary = "NAME.ANIMATION.gif: a GIF of each animation, for showing",
    .write = write_gifs,
};

const Exporter apng_exporter = {
    .summary = "NAME.ANIMATION.apng: an animated PNG of each animation, in full colour and alpha",
    .write = write_apngs,
};
