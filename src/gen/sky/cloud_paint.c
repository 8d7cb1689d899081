#include <limits.h>

#include "gen/sky/cloud.h"
#include "gen/sky/clusters.h"
#include "gen/sky/oval.h"

/* While a cloud is painted, a pixel holds a mark: which billow owns it, and how many lights have
 * reached it. */
enum {
    MARKS_PER_BILLOW = BILLOW_LIGHTS_MAX + 1
};

_Static_assert((CLOUD_BILLOWS_MAX + 1) * MARKS_PER_BILLOW <= INK_COUNT, "a mark must fit a byte");

/* A puff moves by whole pixels and keeps its size, so its outline is as clean in every frame. */
static Rect puff_box(const Puff *puff, double phase)
{
    Oval oval = puff->oval;
    int width = max_int(1, round_int(2 * oval.radius_x));
    int height = max_int(1, round_int(2 * oval.radius_y));
    Rect box = {round_int(oval.x - width / 2.0), round_int(oval.y - height / 2.0), width, height};
    if (puff->travel_x || puff->travel_y) {
        box.x += round_int(puff->travel_x * (1 - cos_turns(phase + puff->phase)) / 2);
        box.y -= round_int(puff->travel_y * (1 + sin_turns(phase + puff->phase)) / 2);
    }
    return box;
}

static void paint_puff(const Canvas *marks, Rect box, int bottom, uint8_t mark, bool is_light)
{
    uint8_t darker = (uint8_t)(mark - 1);
    for (int y = max_int(box.y, 0); y < min_int(box.y + box.height, bottom); y++) {
        Span span = span_within(oval_span(box, y), marks->width);
        uint8_t *row = canvas_row(marks, y);
        if (!is_light) {
            memset(row + span.left, mark, (size_t)(span.right - span.left));
            continue;
        }
        for (int x = span.left; x < span.right; x++) {
            row[x] = row[x] == darker ? mark : row[x];
        }
    }
}

static void paint_billow(const Canvas *marks, const Billow *billow, int first_mark, double phase)
{
    int base = min_int(round_int(billow->base), marks->height);
    for (int i = 0; i < billow->puff_count; i++) {
        const Puff *puff = &billow->puffs[i];
        paint_puff(marks, puff_box(puff, phase), puff->cut ? base : marks->height,
                   (uint8_t)(first_mark + puff->light), puff->light > 0);
    }
}

/* A pixel with at most one neighbour like itself joins three that agree, or the two at its sides.
 * `in` has a clear pixel beyond each edge. */
static void tidy_row(uint8_t *restrict out, const uint8_t *restrict in, size_t stride, int width)
{
    const uint8_t *above = in - stride;
    const uint8_t *below = in + stride;
    for (int x = 0; x < width; x++) {
        uint8_t own = in[x];
        uint8_t left = in[x - 1];
        uint8_t right = in[x + 1];
        uint8_t up = above[x];
        uint8_t down = below[x];
        bool alone = (own != left) & (own != right);
        bool notch = alone & (left == right) & ((up == left) | (down == left));
        bool stray = alone & (own != up) & (own != down);
        uint8_t neighbour = up ? left : right;
        out[x] = notch ? left : stray ? neighbour : own;
    }
}

void cloud_paint(const Cloud *cloud, double phase, const uint8_t steps[CLOUD_TONES],
                 const Canvas *canvas, Arena *scratch)
{
    int height = cloud->height;
    Canvas padded = canvas_new(scratch, cloud->width + 2, height + 2, CANVAS_INDEXED, NULL);
    Canvas marks = canvas_window(&padded, (Rect){1, 1, cloud->width, height});
    uint8_t mark_inks[INK_COUNT] = {0};
    for (int i = 0; i < cloud->billow_count; i++) {
        const Billow *billow = &cloud->billows[i];
        int mark = 1 + i * MARKS_PER_BILLOW;
        paint_billow(&marks, billow, mark, phase);
        for (int light = 0; light <= BILLOW_LIGHTS_MAX; light++) {
            mark_inks[mark + light] =
                ink_of(RAMP_CLOUD, steps[min_int(billow->tone + light, CLOUD_TONES - 1)]);
        }
    }
    canvas_remap(&marks, mark_inks);
    if (cloud->smallest_cluster > 0) {
        clusters_absorb_small(&padded, cloud->smallest_cluster, INT_MAX, scratch);
    }
    for (int y = 0; y < height; y++) {
        tidy_row(canvas_row(canvas, y), canvas_row(&marks, y), marks.stride, marks.width);
    }
}
