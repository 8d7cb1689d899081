#include "paint/erode.h"

#include "paint/bevel.h"
#include "paint/noise.h"

const ErosionOrder *erosion_order(const Canvas *canvas, Erosion erosion, Arena *arena,
                                  Arena *scratch)
{
    int width = canvas->width;
    size_t area = (size_t)width * (size_t)canvas->height;
    const float *depths =
        bevel_distances(canvas, max_int(width, canvas->height), erosion.wrap, scratch);
    const float *noise =
        noise_field((NoiseSpec){erosion.stream, {erosion.grain, erosion.grain}, 0, erosion.wrap},
                    width, canvas->height, scratch);
    double deepest = 1;
    for (size_t i = 0; i < area; i++) {
        deepest = max_real(deepest, (double)depths[i]);
    }
    ErosionOrder *order = ARENA_NEW(arena, ErosionOrder);
    uint16_t *strengths = ARENA_ARRAY(arena, uint16_t, area);
    order->strengths = strengths;
    for (size_t i = 0; i < area; i++) {
        double strength = lerp((double)noise[i], (double)depths[i] / deepest, erosion.inward);
        strengths[i] = (uint16_t)(strength * (EROSION_LEVELS - 1));
        order->weaker[strengths[i] + 1] += depths[i] > 0;
    }
    for (int level = 0; level < EROSION_LEVELS; level++) {
        order->weaker[level + 1] += order->weaker[level];
    }
    return order;
}

int erosion_level(const ErosionOrder *order, double amount)
{
    int level = amount < 1 ? 0 : EROSION_LEVELS;
    while (level < EROSION_LEVELS &&
           order->weaker[level] < amount * order->weaker[EROSION_LEVELS]) {
        level++;
    }
    return level;
}

void erode(const Canvas *canvas, Erosion erosion, Arena *scratch)
{
    if (erosion.amount <= 0) {
        return;
    }
    const ErosionOrder *order = erosion_order(canvas, erosion, scratch, scratch);
    int level = erosion_level(order, erosion.amount);
    const uint16_t *strengths = order->strengths;
    for (int y = 0; y < canvas->height; y++, strengths += canvas->width) {
        for (int x = 0; x < canvas->width; x++) {
            if (strengths[x] < level) {
                canvas_put(canvas, x, y, INK_CLEAR);
            }
        }
    }
}
