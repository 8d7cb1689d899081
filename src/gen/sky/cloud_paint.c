#include "gen/sky/cloud.h"
#include "gen/sky/oval.h"

/* While a cloud is painted, a pixel holds a mark: which billow owns it, and how many lights have
 * reached it. */
enum {
    MARKS_PER_BILLOW = BILLOW_LIGHTS_MAX + 1,
    TONES = 5
};

_Static_assert((CLOUD_BILLOWS_MAX + 1) * MARKS_PER_BILLOW <= 256, "a mark must fit a byte");

/* A light that would leave a thinner rim of shade than this, in pixels, leaves none. */
static const double THINNEST_RIM = 1.4;

static Rect puff_box(const Puff *puff, Moment moment)
{
    double swell = moment.sway > 0 ? moment.sway * sin_turns(moment.phase + puff->phase) : 0;
    double roll = moment.sway > 0 ? moment.sway * cos_turns(moment.phase + puff->phase) : 0;
    int width = max_int(1, round_int(2 * puff->radius_x));
    int height = max_int(1, round_int(2 * puff->radius_y));
    return (Rect){round_int(puff->x + roll * puff->swell.x - width / 2.0),
                  round_int(puff->y + swell * puff->swell.y - height / 2.0), width, height};
}

static void paint_oval(const Canvas *marks, Rect box, uint8_t mark)
{
    for (int y = max_int(box.y, 0); y < min_int(box.y + box.height, marks->height); y++) {
        Span span = span_within(oval_span(box, y), marks->width);
        memset(canvas_row(marks, y) + span.left, mark, (size_t)(span.right - span.left));
    }
}

/* Within the oval, marks from `low` to `high` become `mark`. */
static void repaint_oval(const Canvas *marks, Rect box, uint8_t low, uint8_t high, uint8_t mark)
{
    for (int y = max_int(box.y, 0); y < min_int(box.y + box.height, marks->height); y++) {
        Span span = span_within(oval_span(box, y), marks->width);
        uint8_t *row = canvas_row(marks, y);
        for (int x = span.left; x < span.right; x++) {
            row[x] = row[x] >= low && row[x] <= high ? mark : row[x];
        }
    }
}

/* Each light is the billow's own puffs again, moved toward the sun, so that it ends in the same
 * round lobes as the outline does. */
static void paint_billow(const Canvas *marks, const Billow *billow, uint8_t mark, Moment moment)
{
    for (int light = 0; light <= billow->lights; light++) {
        uint8_t lit = (uint8_t)(mark + light);
        for (int i = 0; i < billow->puff_count; i++) {
            const Puff *puff = &billow->puffs[i];
            Rect box = puff_box(puff, moment);
            if (billow->glaze) {
                repaint_oval(marks, box, 1, mark, mark);
            } else if (light == 0) {
                paint_oval(marks, box, mark);
            } else {
                double share = puff->shelter * light / billow->lights;
                if (share * length_of(billow->shift.x, billow->shift.y) >= THINNEST_RIM) {
                    box.x += round_int(share * billow->shift.x);
                    box.y += round_int(share * billow->shift.y);
                }
                repaint_oval(marks, box, (uint8_t)(lit - 1), (uint8_t)(lit - 1), lit);
            }
        }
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

void cloud_paint(const Cloud *cloud, Moment moment, const Ink *inks, const Canvas *canvas,
                 Arena *scratch)
{
    int height = min_int(round_int(cloud->floor), cloud->height);
    Canvas padded = canvas_new(scratch, cloud->width + 2, height + 2, CANVAS_INDEXED, NULL);
    Canvas marks = canvas_window(&padded, (Rect){1, 1, cloud->width, height});
    uint8_t mark_inks[INK_COUNT] = {0};
    for (int i = 0; i < cloud->billow_count; i++) {
        const Billow *billow = &cloud->billows[i];
        int mark = 1 + i * MARKS_PER_BILLOW;
        paint_billow(&marks, billow, (uint8_t)mark, moment);
        for (int light = 0; light <= billow->lights; light++) {
            mark_inks[mark + light] = inks[clamp_int(billow->tone + light, 0, TONES - 1)];
        }
    }
    canvas_remap(&marks, mark_inks);
    for (int y = 0; y < height; y++) {
        tidy_row(canvas_row(canvas, y), canvas_row(&marks, y), marks.stride, marks.width);
    }
}
