#include "sheet/lineup.h"

Animations lineup_clips(const Plan *plan, Arena *arena)
{
    Animation *clips = ARENA_ARRAY(arena, Animation, plan->frame_count);
    int count = 0;
    for (int frame = 0, next = 0; frame < plan->frame_count; frame += clips[count++].count) {
        const Frame *still = &plan->frames[frame];
        clips[count] =
            next < plan->animation_count && plan->animations[next].first == frame
                ? plan->animations[next++]
                : (Animation){still->name, frame, 1, 1000.0 / still->duration, .loops = false};
    }
    return (Animations){clips, count};
}

/* Scaling can carry a pivot far enough for the box to overflow. */
static int offset_of(double pivot)
{
    return -round_int(clamp_real(pivot, -FRAME_SIDE_MAX, FRAME_SIDE_MAX));
}

Rect lineup_box(const Frame *frames, int count)
{
    Rect box = {0};
    for (const Frame *frame = frames; frame < frames + count; frame++) {
        box = rect_union(box, (Rect){offset_of(frame->pivot.x), offset_of(frame->pivot.y),
                                     frame->width, frame->height});
    }
    return box;
}

Rect lineup_rect(const Frame *frame, Rect box)
{
    return rect_moved(lineup_box(frame, 1), -box.x, -box.y);
}

double lineup_fps(const Frame *frames, int count)
{
    double total = 0;
    for (int i = 0; i < count; i++) {
        total += frames[i].duration;
    }
    return 1000.0 * count / total;
}
