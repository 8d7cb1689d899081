#include "gen/sky/cloud.h"

#include "paint/light.h"
#include "paint/oval.h"

/* Finds the stretch that fits the cloud to its frame, less the room that its puffs need to swing.
 */
static void fit_frame(Cloud *cloud)
{
    Point low = {DBL_MAX, DBL_MAX};
    Point high = {-DBL_MAX, -DBL_MAX};
    Swing room = {0};
    for (CloudPuff *puff = cloud->puffs; puff < cloud->puffs + cloud->count; puff++) {
        low = point_min(low, point_sub(puff->shape.centre, puff->shape.radius));
        high = point_max(high, point_add(puff->shape.centre, puff->shape.radius));
        room.right = max_int(room.right, puff->swing.right);
        room.up = max_int(room.up, puff->swing.up);
    }
    cloud->scale =
        (Point){(cloud->spec.width - room.right) / (high.x - low.x),
                (cloud->spec.height - room.up) / (min_real(high.y, cloud->base) - low.y)};
    cloud->origin = point_sub((Point){room.right >> 1, room.up}, point_times(low, cloud->scale));
}

const Cloud *cloud_build(Arena *arena, Stream stream, CloudSpec spec)
{
    Cloud *cloud = ARENA_NEW(arena, Cloud);
    *cloud = (Cloud){.spec = spec, .base = DBL_MAX, .arena = arena, .stream = stream};
    (spec.kind == CLOUD_CIRRUS ? cloud_add_wisps : cloud_add_heap)(cloud);
    fit_frame(cloud);
    return cloud;
}

static Rect puff_box(const Cloud *cloud, const CloudPuff *puff, double phase)
{
    Point centre = point_add(cloud->origin, point_times(puff->shape.centre, cloud->scale));
    Point size = point_times(point_scale(puff->shape.radius, 2), cloud->scale);
    int width = max_int(1, round_int(size.x));
    int height = clamp_int(round_int(size.y), 1, PUFF_HEIGHT_MAX);
    Swing swing = puff->swing;
    double swung = swing.right || swing.up ? (1 - cos_turns(phase + swing.phase)) / 2 : 0;
    return (Rect){round_int(centre.x - width / 2.0) - swing.right / 2 +
                      round_int(swing.right * swung),
                  round_int(centre.y - height / 2.0) - round_int(swing.up * swung), width, height};
}

/* Each darker band is the part of the oval that a copy of it, moved away from the light, still
 * covers. So the light is a crescent, and the shade rises into it in round scallops. */
static void draw_puff(Brush brush, const CloudPuff *puff, Rect box, const RowSpan *whole,
                      const Ink *inks)
{
    RowSpan band[PUFF_HEIGHT_MAX];
    double lightest = puff->tone + puff->contrast;
    int first = clamp_int(floor_int(lightest), 0, CLOUD_TONES - 1);
    int last = max_int(floor_int(puff->tone - puff->contrast), 0);
    brush.ink = inks[first];
    brush_spans(&brush, box, whole);
    for (int tone = first - 1; tone >= last; tone--) {
        if (inks[tone] != brush.ink) {
            brush.ink = inks[tone];
            double lit = (lightest - tone - 1) / (2 * puff->contrast);
            int right = round_int(-LIGHT_TOWARD.x * lit * box.width);
            int down = round_int(-LIGHT_TOWARD.y * lit * box.height);
            for (int y = 0; y + down < box.height; y++) {
                band[y] =
                    (RowSpan){(int16_t)max_int(whole[y + down].left, whole[y].left + right),
                              (int16_t)min_int(whole[y + down].right, whole[y].right + right)};
            }
            brush_spans(&brush, (Rect){box.x, box.y + down, box.width, box.height - down}, band);
        }
    }
}

static void cut_oval(RowSpan *spans, int width, int height)
{
    for (int y = 0; 2 * y < height; y++) {
        Rect row = oval_row((Rect){0, 0, width, height}, y);
        spans[y] = spans[height - 1 - y] = (RowSpan){(int16_t)row.x, (int16_t)(row.x + row.width)};
    }
}

const SmallOvals *cloud_cut_ovals(Arena *arena)
{
    SmallOvals *ovals = ARENA_NEW(arena, SmallOvals);
    for (int i = 0; i < SMALL_OVAL * SMALL_OVAL; i++) {
        cut_oval(ovals->spans[i / SMALL_OVAL][i % SMALL_OVAL], 1 + i / SMALL_OVAL,
                 1 + i % SMALL_OVAL);
    }
    return ovals;
}

void cloud_paint(const Cloud *cloud, double phase, const Canvas *canvas)
{
    Ink inks[CLOUD_TONES];
    for (int tone = 0; tone < CLOUD_TONES; tone++) {
        inks[tone] = ink_of(RAMP_CLOUD, cloud->spec.steps[max_int(tone, cloud->darkest)]);
    }
    RowSpan large[PUFF_HEIGHT_MAX];
    for (const CloudPuff *puff = cloud->puffs; puff < cloud->puffs + cloud->count; puff++) {
        Rect box = puff_box(cloud, puff, phase);
        bool small = max_int(box.width, box.height) <= SMALL_OVAL;
        if (!small) {
            cut_oval(large, box.width, box.height);
        }
        draw_puff((Brush){.canvas = canvas}, puff, box,
                  small ? cloud->spec.style.ovals->spans[box.width - 1][box.height - 1] : large,
                  inks);
    }
}
