#include "gen/motion/emitter.h"

#include "gen/motion/scatter.h"

/* What a particle draws its random numbers for. */
enum {
    ROLL_X,
    ROLL_Y,
    ROLL_BIRTH,
    ROLL_LIFE,
    ROLL_ANGLE,
    ROLL_SPEED,
    ROLL_SWING,
    ROLL_BEAT,
    ROLL_FAN, /* a burst's angles, which are seen all at once and so need the most even step */
};

/* Multiples of these fill 0 to 1 evenly. */
static const double EVEN_STEPS[] = {[ROLL_BIRTH] = GOLDEN,
                                    [ROLL_ANGLE] = 0.2762932453,
                                    [ROLL_SPEED] = 0.4142135624,
                                    [ROLL_FAN] = 1 - GOLDEN};

static const double BOUNCE = 0.42;      /* of its speed that a particle keeps off the floor */
static const double SKID = 0.55;        /* likewise, along the floor */
static const double BURST_DELAY = 0.1;  /* of a life, over which a burst's particles set out */
static const double STREAM_SLACK = 0.3; /* turns by which neighbours in a stream sway out of step */

/* With all the variety there is: */
static const double LIFE_CUT = 0.5;  /* the most of its life that a particle goes without */
static const double SPEED_CUT = 0.8; /* likewise of its speed */

double emitter_mean_life(const Emitter *emitter)
{
    return max_real(1, emitter_life(emitter) * (1 - emitter->variety * LIFE_CUT / 2));
}

int emitter_life(const Emitter *emitter)
{
    return max_int(1, round_int(emitter->life * emitter->fps));
}

/* From 0 up to 1: spread evenly over the particles, and then loosened by `slack`. */
static double even_roll(Stream stream, int number, int roll, double slack)
{
    return fraction(random_unit(stream, -1, roll) + number * EVEN_STEPS[roll] +
                    slack * random_unit(stream, number, roll));
}

static Point birthplace(const Emitter *emitter, Stream stream, int number, Point heading)
{
    if (emitter->kind == EMITTER_FIELD) {
        return (Point){0, 0}; /* scatter_field() moves it once its flight is known */
    }
    double out = emitter->radius * sqrt(random_unit(stream, number, ROLL_X));
    double turn = random_unit(stream, number, ROLL_Y);
    /* A burst opens outward, so each particle starts on the side that it will leave by. */
    Point side = emitter->kind == EMITTER_BURST ? heading : heading_of(turn);
    return (Point){side.x * out, side.y * out};
}

static void fly(const Emitter *emitter, Particle *particle, Point at, double speed)
{
    double tick = 1 / emitter->fps;
    double kept = exp_real(-emitter->drag * tick);
    double fall = emitter->gravity * tick;
    Point heading = particle->heading;
    Point velocity = {heading.x * speed, heading.y * speed};
    double sway = emitter->straight ? 0 : particle->sway;
    particle->rest = particle->life;
    for (int age = 0; age <= particle->life; age++) {
        /* From a point, the sway opens out, so that all particles leave the same place. */
        double open = emitter->kind == EMITTER_FIELD ? 1 : min_real(1, 2 * age * particle->beat);
        double aside =
            sway != 0 ? sway * open * sin_turns(particle->swing + age * particle->beat) : 0;
        particle->places[age] = age > particle->rest
                                    ? particle->places[age - 1]
                                    : (Point){at.x - heading.y * aside, at.y + heading.x * aside};
        Point next = {velocity.x * kept, (velocity.y + fall) * kept};
        at.x += (velocity.x + next.x) / 2 * tick;
        at.y += (velocity.y + next.y) / 2 * tick;
        velocity = next;
        if (emitter->floor != 0 && at.y > emitter->floor && velocity.y > 0) {
            at.y = emitter->floor;
            velocity = (Point){velocity.x * SKID, -velocity.y * BOUNCE};
            if (-velocity.y < fall) {
                particle->rest = min_int(particle->rest, age + 1);
            }
        }
    }
}

static Particle launch(const Emitter *emitter, Stream stream, int number, Arena *arena)
{
    bool bursts = emitter->kind == EMITTER_BURST;
    int longest = emitter_life(emitter);
    /* Many small ones and a few large; the last, which is drawn on top, has the full size. */
    double rank = (number + 1.0) / emitter->count;
    double bulk = 1 - emitter->variety * (1 - rank * rank);
    double aim = even_roll(stream, number, bursts ? ROLL_FAN : ROLL_ANGLE, 0.05);
    double turn = (emitter->angle + emitter->spread * (aim - 0.5)) / 360;
    double birth = even_roll(stream, number, ROLL_BIRTH, 0.5 / emitter->count);
    Particle particle = {
        .stream = stream_branch(stream, number),
        .birth = floor_int(birth * (bursts ? (1 - rank) * BURST_DELAY * longest : emitter->frames)),
        .size = max_int(1, round_int(emitter->size * bulk)),
        .bulk = bulk,
        .sway = emitter->sway * lerp(0.5, 1, bulk),
        .swing = random_unit(stream, number, ROLL_SWING),
        .beat =
            random_real(stream, number, ROLL_BEAT, 0.8, 1.2) / emitter->sway_time / emitter->fps,
        .heading = {cos_turns(turn), -sin_turns(turn)},
    };
    if (emitter->kind == EMITTER_STREAM) {
        /* Those that leave together sway together, so that a stream snakes. */
        int swings = max_int(1, round_int(emitter->frames / emitter->fps / emitter->sway_time / 2));
        particle.swing = STREAM_SLACK * particle.swing - swings * birth;
    }
    double cut =
        rank < 1 ? LIFE_CUT * emitter->variety * random_unit(stream, number, ROLL_LIFE) : 0;
    particle.life = max_int(1, round_int(longest * (1 - cut)) - (bursts ? particle.birth : 0));
    particle.places = ARENA_ARRAY(arena, Point, particle.life + 1);

    /* In a field the large ones are near, and so fast. From a point, the small ones fly far. */
    double slowness = emitter->kind == EMITTER_FIELD ? 0.75 * (1 - rank) : 0.25 * rank;
    double lag = even_roll(stream, number, ROLL_SPEED, 0.1);
    /* A few of a burst stay well behind, or it would be a hollow ring. */
    slowness += bursts ? lag * lag * lag : 0.25 * lag;
    fly(emitter, &particle, birthplace(emitter, stream, number, particle.heading),
        emitter->speed * (1 - SPEED_CUT * emitter->variety * slowness));
    return particle;
}

Particle *emitter_launch(const Emitter *emitter, Stream stream, Arena *arena)
{
    Particle *particles = ARENA_ARRAY(arena, Particle, emitter->count);
    for (int i = 0; i < emitter->count; i++) {
        particles[i] = launch(emitter, stream, i, arena);
    }
    if (emitter->kind == EMITTER_FIELD) {
        scatter_field(emitter, particles, stream_branch(stream, -1), arena);
    }
    return particles;
}
