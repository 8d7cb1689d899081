#include "gen/sea/churn.h"

#include "gen/sea/shader.h"

#define PLUME_CORE 0.62     /* the share of the plume that is paler */
#define SHRINK_TIME 0.14    /* of a bubble's life, for each pixel of its radius */
#define RING_HALF_WIDTH 0.4 /* pixels; any more would double its corners */
#define PUFF_WIDTH 1.5      /* for each pixel of its height */

/* A puff of foam, `rows` high and lit from the upper left. */
static void draw_puff(const Canvas *canvas, Point centre, int rows)
{
    double radius = rows / 2.0;
    int top = round_int(centre.y - radius);
    int middle = round_int(centre.x);
    for (int y = 0; y < rows; y++) {
        double down = y + 0.5 - radius;
        int half = round_int(PUFF_WIDTH * half_chord(radius, down));
        half += rows <= 3 && y == 1; /* so few rows would make a brick */
        double lit = PUFF_WIDTH * half_chord(radius, max_real(0, down + radius * 0.4));
        for (int x = -half; x < half; x++) {
            bool shaded = fabs(x + 0.5 + radius * 0.3) > lit && down > 0;
            canvas_put(canvas, middle + x, top + y, ink_of(RAMP_FOAM, shaded ? 1 : 2));
        }
    }
}

/* Froth boils up at the foot, drifts outward and melts. It hides where the splash meets waves. */
static void draw_froth(const Churn *churn)
{
    static const struct {
        double away, down, girth; /* in sizes */
        double life;
    } puffs[] = {{0.09, 0.00, 0.22, 0.46},  {0.28, 0.03, 0.18, 0.52}, {0.47, 0.00, 0.24, 0.70},
                 {0.70, -0.03, 0.29, 0.90}, {0.92, 0.02, 0.21, 0.98}, {1.14, 0.00, 0.13, 0.80}};
    const Plunge *plunge = churn->plunge;
    Stream stream = stream_branch(plunge->stream, BRANCH_FROTH);
    int copies = round_int(max_real(1, plunge->size / USUAL_SIZE));
    double scale = min_real(plunge->size, 12 + plunge->size * 0.4);
    double breadth = plunge->size * (plunge->move == MOVE_ENTER ? 1 : 0.8);
    for (int i = 0; i < 2 * COUNT_OF(puffs) * copies; i++) {
        int kind = i / 2 % COUNT_OF(puffs);
        double age = churn->time / (puffs[kind].life * random_real(stream, i, 0, 0.85, 1));
        double fullness = smoothstep(-0.05, 0.2, age) * smoothstep(1.15, 0.3, age);
        int size =
            round_int(fullness * puffs[kind].girth * scale * random_real(stream, i, 1, 0.75, 1.2));
        double stray = random_real(stream, i, 2, -1, 1) * (i < 2 * COUNT_OF(puffs) ? 0.05 : 0.16);
        double away = (puffs[kind].away + stray) * breadth * (1 + 0.35 * churn->time);
        double down = (puffs[kind].down - stray * 0.4) * scale + 1;
        if (age > 0 && age < 1 && size > 1) {
            Point centre = {plunge->middle + (i % 2 ? away : -away), plunge->rest + down};
            draw_puff(churn->canvas, centre, size);
        }
    }
}

/* Air shows only in water: that of the body, or that of the strip behind an overlay. */
static void put_air(const Churn *churn, int left, int right, int y, Ink ink)
{
    uint8_t *restrict row = canvas_row(churn->canvas, y);
    for (int x = left; x < right; x++) {
        bool wet = is_water(row[x]) | (row[x] == INK_CLEAR);
        row[x] = wet ? ink : row[x];
    }
}

static void draw_air_disc(const Churn *churn, Point centre, double radius, Ink ink)
{
    int top = max_int(churn->plunge->rest + 1, round_int(centre.y - radius));
    for (int y = top; y < round_int(centre.y + radius); y++) {
        double half = half_chord(radius, y + 0.5 - centre.y);
        put_air(churn, round_int(centre.x - half), round_int(centre.x + half), y, ink);
    }
}

/* A cloud of air is driven down in a cone, and comes apart as it rises. `scale` shrinks it. */
static void draw_plume(const Churn *churn, double scale, Ink ink)
{
    const Plunge *plunge = churn->plunge;
    Stream stream = stream_branch(plunge->stream, BRANCH_PLUME);
    int count = round_int(4 + plunge->size * 0.3);
    double depth = scale * plunge->size * (plunge->move == MOVE_ENTER ? 0.85 : 0.45);
    double girth = scale * sqrt(churn->bubbles) * (1.5 + plunge->size * 0.25);
    for (int i = 0; i < count; i++) {
        double deep = (i + 0.5) / count;
        double age = churn->time / (random_real(stream, i, 0, 0.55, 0.8) * sqrt(scale));
        double aside = (2 * fraction(random_unit(stream, 0, 1) + i * GOLDEN) - 1) * scale *
                       lerp(0.55, 0.1, deep) * lerp(0.8, 1.4, age);
        double down = deep * depth * smoothstep(-0.15, 0.3, age) * (1 - age * age * 0.5);
        double radius =
            girth * lerp(1, 0.55, deep) * smoothstep(-0.12, 0.15, age) * smoothstep(1.1, 0.2, age);
        if (age > 0 && age < 1 && radius > 1.3) {
            Point centre = {plunge->middle + aside * plunge->size, plunge->rest + 2 + down};
            draw_air_disc(churn, centre, radius, ink);
        }
    }
}

/* A speck, or a ring that is lit from the upper left. */
static void stamp_bubble(const Churn *churn, int x, int y, int radius)
{
    for (int down = -radius; down <= radius; down++) {
        for (int across = -radius; across <= radius; across++) {
            if (fabs(length_of(across, down) - radius) < RING_HALF_WIDTH) {
                put_air(churn, x + across, x + across + 1, y + down,
                        ink_of(RAMP_FOAM, across + down < 0 ? 2 : radius == 0));
            }
        }
    }
}

/* Bubbles are pushed down and then float back. Rings take the two sides in turn, so that they do
 * not link up into chains. */
static void draw_bubbles(const Churn *churn)
{
    enum {
        RING_EVERY = 5,
        RING_SIZE = 14, /* pixels of a splash's size for each one of a ring's radius */
        RING_MAX = 2
    };
    const Plunge *plunge = churn->plunge;
    Stream stream = stream_branch(plunge->stream, BRANCH_BUBBLES);
    int count = ceil_int(churn->bubbles * (4 + plunge->size * 0.9));
    double depth = plunge->size * (plunge->move == MOVE_ENTER ? 1 : 0.7);
    for (int i = 0; i < count; i++) {
        double age = churn->time / random_real(stream, i, 0, 0.6, 0.98);
        if (age < 0.12 || age >= 1) {
            continue;
        }
        bool ring = i % RING_EVERY == 1;
        double deep = lerp(0.2, 1, (i + random_unit(stream, i, 1)) / count);
        double aside = ring ? (i % 2 ? 1 : -1) * random_real(stream, i, 3, 0.5, 1)
                            : 2 * fraction(random_unit(stream, 0, 2) + i * GOLDEN) - 1;
        aside *= lerp(0.95, 0.45, deep) * lerp(0.7, 1.3, age);
        int radius = ring ? min_int(RING_MAX, (int)(plunge->size / RING_SIZE)) : 0;
        radius = min_int(radius,
                         (int)((1 - age) / SHRINK_TIME)); /* it shrinks as it nears the surface */
        int y = plunge->rest + 2 + round_int(deep * depth * 4 * sqrt(age) * (1 - sqrt(age)));
        stamp_bubble(churn, floor_int(plunge->middle + aside * plunge->size), y, radius);
    }
}

void churn_draw(const Churn *churn)
{
    draw_plume(churn, 1, churn->shallow);
    draw_plume(churn, PLUME_CORE, ink_of(RAMP_WATER, STEP_SUNLIT));
    draw_bubbles(churn);
    draw_froth(churn);
}
