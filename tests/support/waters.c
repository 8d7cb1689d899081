#include "support/waters.h"

int *water_heights(const Plan *plan, int frame)
{
    Canvas canvas = frame_of(plan, frame);
    int *heights = ARENA_ARRAY(test_arena(), int, canvas.width);
    for (int x = 0; x < canvas.width; x++) {
        heights[x] = canvas.height;
        while (heights[x] > 0 && !canvas_is_set(&canvas, x, canvas.height - heights[x])) {
            heights[x]--;
        }
    }
    return heights;
}

bool frames_differ(const Plan *a, const Plan *b, int frames)
{
    for (int frame = 0; frame < frames; frame++) {
        Canvas one = frame_of(a, frame);
        Canvas other = frame_of(b, frame);
        if (!canvas_equal(&one, &other)) {
            return true;
        }
    }
    return false;
}
