#include "gen/sea/details.h"

/* Pixels of water for each one, at the full amount. */
#define GLINT_AREA 130.0
#define MOTE_AREA 150.0

#define GLINT_LIFE 0.6     /* the share of the loop in which one shows */
#define GLINT_DEPTH_MAX 96 /* rows that they are spread over */

void draw_glints(const Moment *moment, Stream stream, double amount)
{
    const Surface *surface = moment->surface;
    int rows = min_int(moment_depth(moment), GLINT_DEPTH_MAX);
    int count = ceil_int(amount * surface->width * rows / GLINT_AREA);
    for (int i = 0; i < count; i++) {
        /* The golden ratio spreads their births and depths evenly. The first is always in view. */
        double age = fraction(moment->phase + 0.3 + i * GOLDEN) / GLINT_LIFE;
        if (age >= 1) {
            continue;
        }
        int x = floor_int((i + random_unit(stream, i, 0)) * surface->width / count);
        double deep = fraction(i * 0.755 + random_real(stream, i, 1, 0, 0.3));
        deep *= deep;
        double ride = (moment->tops[x] - surface->rest) * (1 - deep) * (1 - deep);
        int y = surface->rest + round_int(2 + deep * (rows - 3) * 0.9 + ride);
        double longest = random_real(stream, i, 2, 3, 8) * (1 + deep);
        int length = min_int(round_int(longest * 4 * age * (1 - age)), surface->width / 2);
        for (int along = 0; along < length; along++) {
            moment_lighten(moment, x + along - length / 2, y, 1);
        }
    }
}

void draw_motes(const Moment *moment, Stream stream, double amount, int top)
{
    enum {
        MARGIN = 3 /* rows that keep a mote's whole path in view */
    };
    int width = moment->canvas->width;
    int rows = moment->canvas->height - top;
    int margin = min_int(MARGIN, (rows - 1) / 2);
    int count = ceil_int(amount * width * rows / MOTE_AREA);
    for (int i = 0; i < count; i++) {
        double turn = moment->phase + random_unit(stream, i, 0);
        double swing = sin_turns(turn);
        double lift = cos_turns(turn);
        double home = (i + random_unit(stream, i, 1)) * width / count;
        int x = round_int(home + swing * random_real(stream, i, 2, 1, 3));
        int y = top + random_int(stream, i, 3, margin, rows - 1 - margin) +
                round_int(lift * margin * 0.45);
        bool large = i % 11 == 5;
        bool bright = fraction(turn + random_unit(stream, i, 4)) < 0.5;
        moment_lighten(moment, x, y, 1 + bright + large);
        for (int side = -1; large && bright && side <= 1; side += 2) {
            moment_lighten(moment, x + side, y, 1);
            moment_lighten(moment, x, y + side, 1);
        }
    }
}
