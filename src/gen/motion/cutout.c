/* The frames of a sprite, cut to their pixels, and where each stands on the ground. */
#include "gen/motion/cast.h"

#include "sheet/lineup.h"

static const double TRUNK_FILL = 0.45; /* of the fullest column, that one of the trunk holds */

typedef struct {
    const Import *import;
    int first;
    Cutout *figures;
} CutoutJob;

static void cut_figure(void *context, int frame, const Workspace *work)
{
    const CutoutJob *cutting = context;
    Canvas whole = import_render(cutting->import, cutting->first + frame, work);
    const Plan *plan = cutting->import->target;
    Cutout *figure = &cutting->figures[frame];
    figure->drawn = canvas_bounds(&whole);
    figure->picture = plan_canvas(plan, plan->arena, figure->drawn.width, figure->drawn.height);
    canvas_copy(&figure->picture, &whole, -figure->drawn.x, -figure->drawn.y);
}

Cutout *figures_cut(const Import *import, int first)
{
    const Plan *plan = import->target;
    CutoutJob cutting = {import, first, ARENA_ARRAY(plan->arena, Cutout, plan->frame_count)};
    parallel_for(plan->pool, plan->frame_count, cut_figure, &cutting);
    return cutting.figures;
}

static Rect from_pivot(Rect rect, const Frame *frame)
{
    return rect_moved(rect, -round_int(frame->pivot.x), -round_int(frame->pivot.y));
}

/* Narrows `body`, which is measured from the pivots, to the columns that are well filled. */
static Rect trunk_of(Rect body, const Cutout *figures, const Frame *frames, int count, Arena *arena)
{
    double *filled = ARENA_ARRAY(arena, double, body.width);
    double most = 0;
    for (int i = 0; i < count; i++) {
        const Canvas *picture = &figures[i].picture;
        Rect at = rect_moved(from_pivot(figures[i].drawn, &frames[i]), -body.x, -body.y);
        for (int y = max_int(0, -at.y); y < picture->height; y++) {
            for (int x = 0; x < picture->width; x++) {
                filled[at.x + x] += canvas_is_set(picture, x, y);
            }
        }
    }
    for (int x = 0; x < body.width; x++) {
        most = max_real(most, filled[x]);
    }
    int first = 0;
    int end = body.width;
    while (first < end && filled[first] < TRUNK_FILL * most) {
        first++;
    }
    while (first < end && filled[end - 1] < TRUNK_FILL * most) {
        end--;
    }
    return (Rect){body.x + first, body.y, end - first, body.height};
}

static void stand_clip(Cutout *figures, const Frame *frames, int count, double share, Arena *arena)
{
    Rect body = {0};
    for (int i = 0; i < count; i++) {
        body = rect_union(body, from_pivot(figures[i].drawn, &frames[i]));
    }
    int rows = ceil_int(body.height * share);
    Rect lower = {body.x, body.y + body.height - rows, body.width, rows};
    Rect trunk = trunk_of(lower, figures, frames, count, arena);
    bool pivot_is_at_feet = body.y + body.height * 3 / 4 <= 0;
    if (pivot_is_at_feet) {
        int reach = min_int(-trunk.x, trunk.x + trunk.width);
        trunk = reach > trunk.width / 4 ? (Rect){.x = -reach, .width = 2 * reach} : trunk;
        trunk.y = body.y;
        trunk.height = -body.y;
    }
    for (int i = 0; i < count; i++) {
        figures[i].trunk =
            rect_moved(trunk, round_int(frames[i].pivot.x), round_int(frames[i].pivot.y));
    }
}

void figures_stand(Cutout *figures, const Plan *plan, double share)
{
    Animations clips = lineup_clips(plan, plan->arena);
    for (const Animation *clip = clips.items; clip < clips.items + clips.count; clip++) {
        stand_clip(figures + clip->first, plan->frames + clip->first, clip->count, share,
                   plan->arena);
    }
}
