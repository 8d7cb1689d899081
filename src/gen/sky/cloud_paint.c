#include "gen/sky/cloud.h"

#include <limits.h>

#include "gen/sky/clusters.h"
#include "gen/sky/oval.h"

/* While a cloud is painted, a pixel holds a mark: which billow owns it, and how many lights have
 * reached it. */
enum {
    MARKS_PER_BILLOW = BILLOW_LIGHTS_MAX + 1,
    BLOCK = 8 /* bytes that paint_light() touches at once, past a row's end too */
};

_Static_assert((CLOUD_BILLOWS_MAX + 1) * MARKS_PER_BILLOW <= INK_COUNT, "a mark must fit a byte");
_Static_assert((int)CLOUD_WIDTH_MIN >= BLOCK, "the border below the marks must hold a block");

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

/* The part of a puff's row that lies within `clip`. It may have a negative length. */
static Span clipped_span(Rect box, int y, Rect clip)
{
    Span span = oval_span(box, y);
    return (Span){max_int(span.left, clip.x), min_int(span.right, clip.x + clip.width)};
}

static void paint_body(const Canvas *marks, Rect box, Rect clip, uint8_t mark)
{
    for (int y = clip.y; y < clip.y + clip.height; y++) {
        Span span = clipped_span(box, y, clip);
        if (span.left < span.right) {
            memset(canvas_row(marks, y) + span.left, mark, (size_t)(span.right - span.left));
        }
    }
}

/* Adds one to each of the first `count` bytes of a block that equals `mark`. Spans are too short
 * for a compiler's own vector loops to pay. */
static void lighten_block(uint8_t *block, int count, uint8_t mark)
{
    static const uint8_t window[2 * BLOCK] = {1, 1, 1, 1, 1, 1, 1, 1};
    const uint64_t ones = UINT64_C(0x0101010101010101);
    uint64_t bytes;
    uint64_t inside;
    memcpy(&bytes, block, BLOCK);
    memcpy(&inside, window + BLOCK - min_int(count, BLOCK), BLOCK);
    uint64_t difference = bytes ^ mark * ones;
    uint64_t unequal = (((difference & 0x7f * ones) + 0x7f * ones) | difference) >> 7;
    bytes += ~unequal & inside;
    memcpy(block, &bytes, BLOCK);
}

static void paint_light(const Canvas *marks, Rect box, Rect clip, uint8_t mark)
{
    for (int y = clip.y; y < clip.y + clip.height; y++) {
        Span span = clipped_span(box, y, clip);
        uint8_t *row = canvas_row(marks, y);
        for (int x = span.left; x < span.right; x += BLOCK) {
            lighten_block(row + x, span.right - x, (uint8_t)(mark - 1));
        }
    }
}

static void paint_billow(const Canvas *marks, const Billow *billow, int first_mark, double phase)
{
    Rect above_base = {0, 0, marks->width, min_int(round_int(billow->base), marks->height)};
    Rect body = {0};
    for (int i = 0; i < billow->puff_count; i++) {
        const Puff *puff = &billow->puffs[i];
        Rect box = puff_box(puff, phase);
        uint8_t mark = (uint8_t)(first_mark + puff->light);
        if (puff->light > 0) {
            paint_light(marks, box, rect_overlap(box, body), mark);
            continue;
        }
        Rect clip = rect_overlap(box, puff->cut ? above_base : canvas_rect(marks));
        paint_body(marks, box, clip, mark);
        body = rect_union(body, clip);
    }
}

/* A pixel that differs from both its sides gives way if they agree with one above or below it, or
 * if it touches none like itself. `in` has a clear border, so its rows can be taken as one. */
static void remove_nicks(uint8_t *restrict out, const uint8_t *restrict in, size_t stride,
                         size_t count)
{
    const uint8_t *lefts = in - 1;
    const uint8_t *above = in - stride;
    for (size_t i = 0; i < count; i++) {
        uint8_t own = in[i];
        uint8_t left = lefts[i];
        uint8_t right = in[i + 1];
        uint8_t up = above[i];
        uint8_t down = in[i + stride];
        uint8_t nick = (left == right) & ((up == left) | (down == left));
        uint8_t stray = (own != right) & (own != up) & (own != down);
        out[i] = nick | stray ? left : own;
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
    Canvas tidy = canvas_like(scratch, &padded, padded.width, height);
    remove_nicks(tidy.pixels, canvas_row(&padded, 1), padded.stride,
                 padded.stride * (size_t)height);
    canvas_copy(canvas, &tidy, -1, 0);
}
