#include "paint/erode.h"

#include "paint/bevel.h"
#include "paint/noise.h"

enum {
    LEVELS = 1024 /* of strength that are told apart */
};

void erode(const Canvas *canvas, Erosion erosion, Arena *scratch)
{
    if (erosion.amount <= 0) {
        return;
    }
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
    uint16_t *strengths = ARENA_ARRAY(scratch, uint16_t, area);
    int counts[LEVELS] = {0};
    int total = 0;
    for (size_t i = 0; i < area; i++) {
        double strength = lerp((double)noise[i], (double)depths[i] / deepest, erosion.inward);
        strengths[i] = (uint16_t)(strength * (LEVELS - 1));
        counts[strengths[i]] += depths[i] > 0;
        total += depths[i] > 0;
    }
    int weakest_kept = 0;
    for (int gone = 0; weakest_kept < LEVELS && gone < erosion.amount * total; weakest_kept++) {
        gone += counts[weakest_kept];
    }
    for (int y = 0; y < canvas->height; y++, strengths += width) {
        for (int x = 0; x < width; x++) {
            if (strengths[x] < weakest_kept) {
                canvas_put(canvas, x, y, INK_CLEAR);
            }
        }
    }
}
