#include "sheet/wrapper.h"

typedef struct {
    const Import *import;
    int first;
    Cutout *cutouts;
} CutoutJob;

static void cut_frame(void *context, int position, const Workspace *work)
{
    const CutoutJob *job = context;
    int frame = job->first + position;
    Canvas whole = import_render(job->import, frame, work);
    const Plan *plan = job->import->target;
    Point pivot = job->import->source->frames[frame].pivot;
    Rect drawn = canvas_bounds(&whole);
    job->cutouts[frame] = (Cutout){plan_canvas(plan, plan->arena, drawn.width, drawn.height), drawn,
                                   rect_moved(drawn, -round_int(pivot.x), -round_int(pivot.y))};
    canvas_copy(&job->cutouts[frame].picture, &whole, -drawn.x, -drawn.y);
}

bool wrapper_cut(Wrapper *wrapper, Plan *plan, Error *error)
{
    const Derivation *derivation = &wrapper->derivation;
    const Plan *source = derivation->source;
    int first = derivation->clips[0].from.first;
    Animation last = derivation->clips[derivation->clip_count - 1].from;
    int64_t pixels = plan->other_pixels;
    for (int i = first; i < last.first + last.count; i++) {
        pixels += (int64_t)source->frames[i].width * source->frames[i].height;
    }
    if (!import_check_colors(source, "source", error) ||
        !(plan_check_pixels(pixels, error) || FAIL_IN(error, "source"))) {
        return false;
    }
    wrapper->cutouts = ARENA_ARRAY(plan->arena, Cutout, source->frame_count);
    parallel_for(plan->pool, last.first + last.count - first, cut_frame,
                 &(CutoutJob){import_source(plan, source), first, wrapper->cutouts});
    return true;
}

Rect wrapper_body(const Wrapper *wrapper, Animation clip)
{
    Rect body = {0};
    for (int i = clip.first; i < clip.first + clip.count; i++) {
        body = rect_union(body, wrapper->cutouts[i].held);
    }
    return body;
}

void wrapper_hold(Wrapper *wrapper, int frame, Rect rect)
{
    const DerivedFrame *size = &wrapper->derivation.frames[frame];
    Margins least = wrapper->margins;
    if (rect.width) {
        wrapper->margins = (Margins){max_int(least.left, -rect.x), max_int(least.top, -rect.y),
                                     max_int(least.right, rect.x + rect.width - size->width),
                                     max_int(least.bottom, rect.y + rect.height - size->height)};
    }
}

bool wrapper_derive(const Wrapper *wrapper, Plan *plan, Error *error)
{
    Derivation padded = derivation_padded(&wrapper->derivation, wrapper->margins);
    return plan_derive(plan, &padded, error);
}

void wrapper_blit(const Wrapper *wrapper, int frame, const Canvas *canvas)
{
    const Cutout *cutout = wrapper_cutout(wrapper, frame);
    canvas_blit(canvas, &cutout->picture, wrapper->margins.left + cutout->drawn.x,
                wrapper->margins.top + cutout->drawn.y);
}
