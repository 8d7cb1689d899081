#include "gen/sea/churn.h"

#include "gen/sea/shader.h"

#define PLUME_CORE 0.62 /* the share of the plume that is paler */
#define PUFF_WIDTH 1.5  /* for each pixel of its height */

/* A puff of foam, `rows` high and lit from the upper left. */
static void draw_puff(const Canvas *canvas, Point centre, int rows)
{
    double radius = rows / 2.0;
    int top = round_int(centre.y - radius);
    int middle = round_int(centre.x);
    for (int y = 0; y < rows; y++) {
        double down = y + 0.5 - radius;
        int half = round_int(PUFF_WIDTH * half_chord(radius, down));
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
    /* A larger splash has more puffs rather than only larger ones. */
    int copies = round_int(max_real(1, plunge->size / 20));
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
        double aside = (2 * fraction(random_unit(stream, 0, 1) + i * 0.618) - 1) * scale *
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

/* Bubbles are pushed down and then float back. */
static void draw_bubbles(const Churn *churn)
{
    const Plunge *plunge = churn->plunge;
    Stream stream = stream_branch(plunge->stream, BRANCH_BUBBLES);
    int count = ceil_int(churn->bubbles * (4 + plunge->size * 0.9));
    double depth = plunge->size * (plunge->move == MOVE_ENTER ? 1.05 : 0.7);
    for (int i = 0; i < count; i++) {
        double age = churn->time / random_real(stream, i, 0, 0.6, 0.98);
        if (age < 0.12 || age >= 1) {
            continue;
        }
        double deep = lerp(0.2, 1, (i + random_unit(stream, i, 1)) / count);
        double aside = (2 * fraction(random_unit(stream, 0, 2) + i * 0.618 +
                                     random_real(stream, i, 3, 0, 0.3)) -
                        1) *
                       lerp(0.95, 0.35, deep) * lerp(0.7, 1.3, age);
        int x = floor_int(plunge->middle + aside * plunge->size);
        int y = plunge->rest + 1 + round_int(deep * depth * 4 * sqrt(age) * (1 - sqrt(age)));
        bool ring = i % 3 == 0 && plunge->size >= 12 && age < 0.85;
        static const int dots[][2] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
        for (int dot = 0; dot < (ring ? 4 : 1); dot++) {
            int column = x + dots[dot][0];
            put_air(churn, column, column + 1, y + 1 + dots[dot][1],
                    ink_of(RAMP_FOAM, ring && dot < 2 ? 2 : i % 2));
        }
    }
}

void churn_draw(const Churn *churn)
{
    draw_plume(churn, 1, churn->shallow);
    draw_plume(churn, PLUME_CORE, ink_of(RAMP_WATER, STEP_SUNLIT));
    draw_bubbles(churn);
    draw_froth(churn);
}
