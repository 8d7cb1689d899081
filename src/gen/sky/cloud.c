#include "gen/sky/cloud.h"

#include <limits.h>

#include "paint/despeckle.h"
#include "paint/light.h"
#include "paint/oval.h"

enum {
    /* In pixels. */
    FOOTING_HEIGHT = 2, /* of a strip behind a bank, which closes any gap between clouds */
    /* Areas below which a patch of one tone is a leftover. In a loop, a larger one would blink each
     * time that it was cut off from its neighbour. */
    SPECK = 4,
    GAP = 80 /* the same for the sky between two clouds of a bank */
};

/* Adds its puffs, and stretches them to its box, less the room that they need to swing. */
static void build(Cloud *cloud, Arena *arena)
{
    cloud->arena = arena;
    (cloud->kind == CLOUD_CIRRUS ? cloud_add_wisps : cloud_add_heap)(cloud);
    Point low = {DBL_MAX, DBL_MAX};
    Point high = {-DBL_MAX, -DBL_MAX};
    Swing room = {0};
    for (CloudPuff *puff = cloud->puffs; puff < cloud->puffs + cloud->count; puff++) {
        low = point_min(low, point_sub(puff->shape.centre, puff->shape.radius));
        high = point_max(high, point_add(puff->shape.centre, puff->shape.radius));
        room.right = max_int(room.right, puff->swing.right);
        room.up = max_int(room.up, puff->swing.up);
    }
    cloud->scale = (Point){(cloud->box.width - room.right) / (high.x - low.x),
                           (cloud->box.height - room.up) / (min_real(high.y, cloud->base) - low.y)};
    cloud->origin = point_sub((Point){room.right >> 1, room.up}, point_times(low, cloud->scale));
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
static void draw_puff(Canvas sprite, const CloudPuff *puff, Rect box, const RowSpan *oval,
                      const Ink *inks)
{
    double lightest = puff->tone + puff->contrast;
    int first = clamp_int(floor_int(lightest), 0, CLOUD_TONES - 1);
    int last = clamp_int(floor_int(puff->tone - puff->contrast), 0, first);
    int bottom = min_int(box.height, sprite.height - box.y);
    for (int tone = first; tone >= last && (tone == first || inks[tone + 1] != inks[0]); tone--) {
        double lit = tone == first ? 0 : (lightest - tone - 1) / (2 * puff->contrast);
        int across = round_int(-LIGHT_TOWARD.x * lit * box.width);
        int down = round_int(-LIGHT_TOWARD.y * lit * box.height);
        Ink ink = inks[tone];
        for (int y = max_int(down, -box.y); y < bottom; y++) {
            int left = max_int(0, box.x + max_int(oval[y].left, oval[y - down].left + across));
            int right = min_int(sprite.width,
                                box.x + min_int(oval[y].right, oval[y - down].right + across));
            inks_fill(canvas_row(&sprite, box.y + y) + left, ink, right - left);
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

void cloudscape_prepare(Cloudscape *scape)
{
    for (int i = 0; i < SMALL_OVAL * SMALL_OVAL; i++) {
        cut_oval(scape->ovals[i / SMALL_OVAL][i % SMALL_OVAL], 1 + i / SMALL_OVAL,
                 1 + i % SMALL_OVAL);
    }
    for (int i = 0; scape->keys.frames > 1 && i < scape->count; i++) {
        build(&scape->clouds[i], scape->arena);
    }
}

static void clean_up(const Canvas *canvas, int smallest_hole, Arena *scratch)
{
    despeckle(canvas, DESPECKLE_NICKS, WRAP_NONE, scratch);
    despeckle_clusters(canvas, SPECK, smallest_hole, scratch);
}

/* `phase` is in turns of its loop. */
static void draw_cloud(const Cloudscape *scape, Cloud cloud, double phase, const Canvas *canvas,
                       Arena *scratch)
{
    if (!cloud.puffs) {
        build(&cloud, scratch);
    }
    Canvas sprite = canvas_like(scratch, canvas, cloud.box.width, cloud.box.height);
    Ink inks[CLOUD_TONES];
    for (int tone = 0; tone < CLOUD_TONES; tone++) {
        inks[tone] = ink_of(RAMP_CLOUD, cloud.steps[max_int(tone, cloud.darkest)]);
    }
    RowSpan large[PUFF_HEIGHT_MAX];
    for (int i = 0; i < cloud.count; i++) {
        Rect box = puff_box(&cloud, &cloud.puffs[i], phase);
        bool small = max_int(box.width, box.height) <= SMALL_OVAL;
        if (!small) {
            cut_oval(large, box.width, box.height);
        }
        draw_puff(sprite, &cloud.puffs[i], box,
                  small ? scape->ovals[box.width - 1][box.height - 1] : large, inks);
    }
    if (!cloud.in_bank) {
        clean_up(&sprite, INT_MAX, scratch);
    }
    wrap_blit(canvas, &sprite, cloud.box.x, cloud.box.y, WRAP_X);
}

void cloudscape_draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    const Cloudscape *scape = model;
    int picture = frame / scape->keys.frames;
    double phase = loop_phase(frame % scape->keys.frames, scape->keys.frames);
    const Cloud *first = scape->clouds + (picture ? scape->ends[picture - 1] : 0);
    if (first->in_bank) {
        canvas_fill(canvas,
                    (Rect){0, canvas->height - FOOTING_HEIGHT, canvas->width, FOOTING_HEIGHT},
                    ink_of(RAMP_CLOUD, first->steps[1]));
    }
    draw_cloud(scape, *first, phase, canvas, work->scratch);
    /* A strip may hold thousands of clouds, so each of the rest gives its memory back. */
    for (const Cloud *cloud = first + 1; cloud < scape->clouds + scape->ends[picture]; cloud++) {
        Arena *own = arena_new();
        draw_cloud(scape, *cloud, phase, canvas, own);
        arena_free(own);
    }
    /* Overlapping clouds leave slivers between them, so a bank is cleaned up as one. A margin as
     * wide as any sliver is long lets the clean-up treat both sides of the join alike. */
    if (first->in_bank) {
        Canvas wide =
            canvas_like(work->scratch, canvas, canvas->width + 2 * GAP, canvas->height + 1);
        for (int x = GAP - canvas->width; x < wide.width; x += canvas->width) {
            canvas_copy(&wide, canvas, x, 1); /* for a last row like the one above it */
            canvas_copy(&wide, canvas, x, 0);
        }
        clean_up(&wide, GAP, work->scratch);
        canvas_copy(canvas, &wide, -GAP, 0);
    }
}
