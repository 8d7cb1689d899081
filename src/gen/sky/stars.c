/* A field of stars that wraps sideways and twinkles in a loop. */
#include "gen/sky/heavens.h"

#include "paint/scatter.h"

enum {
    GLOW_FAINT,
    GLOW_DIM,
    GLOW_CLEAR,
    GLOW_CROSS,
    GLOW_SPARKLE,
    GLOW_FLARE,
    GLOW_COUNT
};

enum {
    ARM_MAX = 3,
    PALE_STEP = 2,   /* of the sky's ramp */
    SPARE_TRIES = 64 /* places tried, beyond one for each star, until the first star fits */
};

enum {
    ROLL_X,
    ROLL_Y,
    ROLL_HAZE,
    ROLL_GLOW,
    ROLL_TWINKLE,
    ROLL_PHASE
};

/* Stars for each pixel at full density. */
static const double CROWDING = 1.0 / 110;
static const double GLARE = 0.6; /* within this many of its widths from the body, no star shows */

static Star star_at(Stream stream, const Sky *sky, int index, double jitter)
{
    Point share = scatter_point(stream, index);
    double x = share.x * sky->width + random_real(stream, index, ROLL_X, -jitter, jitter);
    double y = share.y * sky->height + random_real(stream, index, ROLL_Y, -jitter, jitter);
    double luck = random_unit(stream, index, ROLL_GLOW);
    int glow = luck < 0.42   ? GLOW_FAINT
               : luck < 0.72 ? GLOW_DIM
               : luck < 0.93 ? GLOW_CLEAR
                             : GLOW_CROSS + (luck > 0.98);
    bool twinkles = glow >= GLOW_CROSS || random_chance(stream, index, ROLL_TWINKLE, 0.3);
    return (Star){wrap_int(floor_int(x), sky->width), floor_int(y), glow, twinkles,
                  random_unit(stream, index, ROLL_PHASE)};
}

void stars_scatter(SkyModel *model, Stream stream, Arena *arena)
{
    const Sky *sky = model->sky;
    double area = (double)sky->width * sky->height;
    int tries = max_int(3, round_int(area * CROWDING * sky->density));
    double jitter = 0.4 * sqrt(area / tries);
    for (int i = 0; i < tries || (model->star_count == 0 && i < tries + SPARE_TRIES); i++) {
        Star star = star_at(stream, sky, i, jitter);
        /* Haze hides them toward the horizon. */
        double haze = smoothstep(0.3, 0.9, (double)star.y / sky->height);
        double apart = length_of(wrap_offset(star.x + 0.5 - model->centre.x, sky->width),
                                 star.y + 0.5 - model->centre.y);
        if (star.y < 1 || random_chance(stream, i, ROLL_HAZE, haze) ||
            (model->disc.width && apart < model->disc.width * GLARE + ARM_MAX + 1)) {
            continue;
        }
        if (model->star_count == 0) {
            star.glow = GLOW_SPARKLE;
            star.twinkles = true;
        } else if (haze > 0.5) {
            star.glow = min_int(star.glow, GLOW_DIM);
        }
        *ARENA_PUSH(arena, model->stars, model->star_count) = star;
    }
}

/* Light 1 lifts the sky behind it, and those above are the steps of the moon's ramp. On the
 * paler bands of a day sky the first of those would be a dark speck, so it lifts the sky too. */
static void put_light(const Canvas *canvas, int x, int y, int light)
{
    if (light == 0 || y < 0 || y >= canvas->height) {
        return;
    }
    uint8_t *pixel = canvas_at(canvas, wrap_int(x, canvas->width), y);
    bool lifts = light == 1 || (light == 2 && ink_step(*pixel) >= PALE_STEP);
    *pixel = lifts ? ink_shade(*pixel, 3) : ink_of(RAMP_MOON, light - 2);
}

void stars_draw(const SkyModel *model, double phase, const Canvas *canvas)
{
    /* From the centre out along each arm. */
    static const uint8_t lights[GLOW_COUNT][ARM_MAX + 1] = {{1},    {2},       {4},
                                                            {5, 1}, {5, 2, 1}, {5, 4, 2, 1}};
    for (int i = 0; i < model->star_count; i++) {
        const Star *star = &model->stars[i];
        int twinkle = star->twinkles ? round_int(sin_turns(phase + star->phase)) : 0;
        const uint8_t *light = lights[max_int(star->glow + twinkle, GLOW_FAINT)];
        put_light(canvas, star->x, star->y, light[0]);
        for (int arm = 1; arm <= ARM_MAX && light[arm]; arm++) {
            put_light(canvas, star->x - arm, star->y, light[arm]);
            put_light(canvas, star->x + arm, star->y, light[arm]);
            put_light(canvas, star->x, star->y - arm, light[arm]);
            put_light(canvas, star->x, star->y + arm, light[arm]);
        }
    }
}
