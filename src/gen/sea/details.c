#include "gen/sea/strip.h"

enum {
    GLINT_DEPTH_MAX = 96, /* rows that glints are spread over */
    MOTE_MARGIN = 3,      /* rows that keep a mote's whole path in view */
    LARGE_MOTE_EVERY = 11,
};

static const double GLINT_AREA = 130, MOTE_AREA = 150; /* pixels for each, at the full amount */
static const double GLINT_LIFE = 0.6; /* the share of the loop in which one shows */
static const double GLINT_SHORTEST = 3, GLINT_LONGEST = 8; /* pixels; twice that in the deep */

void draw_glints(const Strip *strip, double amount)
{
    Stream stream = stream_named(strip->seed, "glints");
    Brush lighten = {strip->canvas, BRUSH_SHADE, .steps = 1, .wrap = WRAP_X};
    const Waterline *line = strip->line;
    int rows = min_int(strip->depth, GLINT_DEPTH_MAX);
    int count = ceil_int(amount * line->width * rows / GLINT_AREA);
    for (int i = 0; i < count; i++) {
        /* The golden ratio spreads their births evenly. The first is always in view. */
        double age = fraction(strip->phase + i * GOLDEN + GLINT_LIFE / 2) / GLINT_LIFE;
        if (age < 1) {
            int x = floor_int((i + random_unit(stream, i, 0)) * line->width / count);
            double deep = ease_in(scatter_share(stream, 1, i));
            double ride = (strip->tops[x] - line->rest) * ease_in(1 - deep);
            double longest = random_real(stream, i, 2, GLINT_SHORTEST, GLINT_LONGEST) * (1 + deep);
            int length = min_int(round_int(longest * ease_arch(age)), line->width / 2);
            brush_span(&lighten, x - length / 2, x - length / 2 + length,
                       line->rest + round_int(2 + deep * (rows - 6) + ride));
        }
    }
}

void draw_motes(const Strip *strip, double amount, int top)
{
    Stream stream = stream_named(strip->seed, "motes");
    int width = strip->canvas->width;
    int rows = strip->canvas->height - top;
    int margin = min_int(MOTE_MARGIN, (rows - 1) / 2);
    int count = ceil_int(amount * width * rows / MOTE_AREA);
    for (int i = 0; i < count; i++) {
        double turn = strip->phase + random_unit(stream, i, 0);
        double home = (i + random_unit(stream, i, 1)) * width / count;
        int x = round_int(home + sin_turns(turn) * random_real(stream, i, 2, 1, MOTE_MARGIN));
        int y = top + random_int(stream, i, 3, margin, rows - 1 - margin) +
                (int)(cos_turns(turn) * margin * 2 / 3);
        bool bright = fraction(turn + random_unit(stream, i, 4)) < 0.5;
        bool large = i % LARGE_MOTE_EVERY == LARGE_MOTE_EVERY / 2;
        Brush lighten = {strip->canvas, BRUSH_SHADE, .steps = 1 + (bright != large),
                         .wrap = WRAP_X};
        brush_dot(&lighten, x, y);
        if (large && bright) {
            brush_span(&lighten, x - 1, x + 2, y);
            brush_box(&lighten, (Rect){x, y - 1, 1, 3});
        }
    }
}
