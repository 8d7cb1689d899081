#include "gen/compose/compositor.h"

enum {
    SHARES_MAX = 8
};

static void paint_frame(SceneFrame frame, const Canvas *canvas, Mixer *mixer, Arena *scratch)
{
    if (frame.background.a && canvas->depth == CANVAS_RGBA) {
        canvas_fill_color(canvas, canvas_rect(canvas), frame.background);
    } else if (frame.background.a) {
        canvas_fill(canvas, canvas_rect(canvas), mixer_slot(mixer, frame.background));
    }
    for (int i = 0; i < frame.count; i++) {
        sublayer_paint(&frame.sublayers[i], frame.moment, canvas, mixer, scratch);
    }
}

static void search_frames(void *context, int share, const Workspace *work)
{
    const Compositor *compositor = context;
    Mixer *mixer = &compositor->shares[share];
    *mixer = compositor->mixer;
    Arena *scratch = arena_new();
    Canvas canvas = canvas_new(work->scratch, compositor->scene.width, compositor->scene.height,
                               CANVAS_INDEXED, &mixer->palette);
    for (int i = share; i < compositor->frame_count && !mixer->overflowed; i += SHARES_MAX) {
        canvas_fill(&canvas, canvas_rect(&canvas), INK_CLEAR);
        paint_frame(compositor->frames[i], &canvas, mixer, scratch);
        arena_reset(scratch);
    }
    arena_free(scratch);
}

/* Of all the colours that blending could make, few occur. Painting the scene once in slots finds
 * them, which costs much less than drawing and storing it as RGBA. */
static void find_mixed_colors(Compositor *compositor, bool mixes, Plan *plan)
{
    Mixer *all = &compositor->mixer;
    mixer_start(all, &plan->palette);
    mixer_slot(all, color_visible(compositor->scene.background));
    int share_count = mixes ? min_int(compositor->frame_count, SHARES_MAX) : 0;
    Mixer *mixers = compositor->shares = ARENA_ARRAY(plan->arena, Mixer, share_count);
    parallel_for(plan->pool, share_count, search_frames, compositor);
    for (const Mixer *mixer = mixers; mixer < mixers + share_count; mixer++) {
        all->overflowed |= mixer->overflowed;
        for (int i = 0; i < mixer->table.count; i++) {
            mixer_slot(all, mixer->table.colors[i]);
        }
    }
    if (all->overflowed) {
        plan->kind = PIXELS_RGBA;
    } else {
        plan->palette = all->palette;
    }
}

bool compositor_prepare(Compositor *compositor, Plan *plan, Error *error)
{
    bool mixes = false;
    for (int i = 0; i < compositor->count; i++) {
        mixes |= sublayer_draw_images(&compositor->sublayers[i], plan);
    }
    if (plan->kind == PIXELS_INDEXED) {
        find_mixed_colors(compositor, mixes, plan);
    }
    Workspace work = {arena_new(), plan->pool};
    bool seen = false;
    for (int i = 0; i < compositor->frame_count && !seen; i++) {
        Canvas canvas = plan_render(plan, i, &work);
        seen = canvas_bounds(&canvas).width > 0;
        arena_reset(work.scratch);
    }
    arena_free(work.scratch);
    return seen ||
           FAIL(error, "layers: none has a pixel within the scene's width and height, %d by %d",
                compositor->scene.width, compositor->scene.height);
}

void compositor_draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    const Compositor *compositor = model;
    Mixer mixer = compositor->mixer;
    paint_frame(compositor->frames[frame], canvas, &mixer, work->scratch);
}

void compositor_draw_run(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    SceneFrame run = *(const SceneFrame *)model;
    run.moment = frame;
    paint_frame(run, canvas, NULL, work->scratch);
}
