/* A GIF or an APNG of each animation or, where there is none, of each still. */
#include "codec/animation_write.h"
#include "export/clips.h"
#include "export/exporter.h"

typedef struct {
    AnimationFormat format;
    Animations clips;
    const char **stems;
} ClipFiles;

static OutputFile encode_clip(const Export *export, const void *context, int index,
                              const Workspace *work)
{
    static const char *const suffixes[] = {[ANIMATION_GIF] = "gif", [ANIMATION_APNG] = "apng"};
    const ClipFiles *files = context;
    const Plan *plan = export->sheet->plan;
    const Animation *clip = &files->clips.items[index];
    Rect box = lineup_box(&plan->frames[clip->first], clip->count);
    Canvas canvas = plan_canvas(plan, work->scratch, box.width, box.height);
    AnimationWriter writer = animation_begin(work->scratch, files->format, &canvas, clip->loops,
                                             export_png_options(export));
    for (int i = clip->first; i < clip->first + clip->count; i++) {
        canvas_fill(&canvas, canvas_rect(&canvas), INK_CLEAR);
        clips_draw_frame(export->sheet, i, box, &canvas);
        animation_add_frame(writer, &canvas, plan->frames[i].duration);
    }
    Bytes bytes = animation_finish(writer);
    bytes.data = arena_copy(export->arena, bytes.data, bytes.size, 1);
    return (OutputFile){
        .name = string_printf(export->arena, "%s.%s", files->stems[index], suffixes[files->format]),
        .bytes = bytes};
}

static bool write_clips(const Export *export, AnimationFormat format, Error *error)
{
    const Plan *plan = export->sheet->plan;
    Animations clips = plan->animation_count ? (Animations){plan->animations, plan->animation_count}
                                             : lineup_clips(plan, export->arena);
    if (!clips_check(plan, clips, error)) {
        return false;
    }
    ClipFiles files = {format, clips, clips_names(clips, NAME_TEXT, export->arena)};
    names_make_stems(export->arena, export->sheet->name, files.stems, clips.count);
    export_add_each(export, clips.count, encode_clip, &files);
    return true;
}

static bool write_gifs(const Export *export, Error *error)
{
    return write_clips(export, ANIMATION_GIF, error);
}

static bool write_apngs(const Export *export, Error *error)
{
    return write_clips(export, ANIMATION_APNG, error);
}

const Exporter gif_exporter = {
    .summary = "NAME.ANIMATION.gif: a GIF of each animation, for showing",
    .write = write_gifs,
};

const Exporter apng_exporter = {
    .summary = "NAME.ANIMATION.apng: an animated PNG of each animation, in full colour and alpha",
    .write = write_apngs,
};
