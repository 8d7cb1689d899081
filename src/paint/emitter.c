#include "paint/emitter.h"

#include "paint/curve.h"
#include "paint/scatter.h"

/* What a particle draws its random numbers for. The first three are axes of scatter_share(). */
enum {
    ROLL_BIRTH,
    ROLL_SPEED,
    ROLL_ANGLE,
    ROLL_OUT,
    ROLL_SIDE,
    ROLL_LIFE,
    ROLL_SWING,
    ROLL_BEAT,
};

/* For a field: places tried, times of a life at which each is judged, and cells between two
 * particles. More places would begin to look like a grid. */
static const int CANDIDATES = 10, SAMPLES = 6, CELLS_APART = 2;

static const Point BOUNCE = {0.55, -0.42}; /* of its velocity that it keeps off the floor */
static const double BURST_DELAY = 0.1;     /* of a life, over which a burst's particles set out */
static const double STREAM_SLACK = 0.3;    /* turns by which neighbours sway out of step */
static const double BEAT_SLACK = 0.2;      /* the share by which their sways differ in pace */
static const double FADE_TIME = 0.5;       /* seconds in which one appears or fades, at most */
/* With all the variety there is, the most that a particle goes without: */
static const double LIFE_CUT = 0.5, SPEED_CUT = 0.8, SWAY_CUT = 0.5;

int emitter_life(const Emitter *emitter)
{
    return max_int(1, round_int(emitter->life * emitter->fps));
}

double emitter_mean_life(const Emitter *emitter)
{
    return max_real(1, emitter_life(emitter) * (1 - emitter->variety * LIFE_CUT / 2));
}

static void fly(const Emitter *emitter, Particle *particle, Flight flight)
{
    particle->rest = particle->life;
    for (int age = 0; age <= particle->life; age++) {
        /* From a point, the sway opens out, so that all particles leave the same place. */
        double open = emitter->kind == EMITTER_FIELD ? 1 : min_real(1, 2 * age * particle->beat);
        double sway = emitter->straight ? 0 : particle->sway * open;
        Point aside = {0, sway > 0 ? sway * sin_turns(particle->swing + age * particle->beat) : 0};
        particle->places[age] = age > particle->rest
                                    ? particle->places[age - 1]
                                    : point_add(flight.at, point_turn(aside, particle->heading));
        flight = flight_after(flight, 1 / emitter->fps);
        if (emitter->floor > 0 && flight.at.y > emitter->floor && flight.velocity.y > 0) {
            flight.at.y = emitter->floor;
            flight.velocity = point_times(flight.velocity, BOUNCE);
            bool settles = -flight.velocity.y < emitter->gravity / emitter->fps;
            particle->rest = settles ? min_int(particle->rest, age + 1) : particle->rest;
        }
    }
}

/* From 0 to 1. In a field the large ones are near, and so fast. From a point, the small ones fly
 * far, and a few of a burst stay well behind, or it would be a hollow ring. */
static double slowness(EmitterKind kind, double rank, double lag)
{
    return (kind == EMITTER_FIELD ? 3 * (1 - rank) : rank) / 4 +
           (kind == EMITTER_BURST ? lag * lag * lag : lag / 4);
}

static Particle launch(const Emitter *emitter, Stream stream, int number, Arena *arena)
{
    bool bursts = emitter->kind == EMITTER_BURST;
    int longest = emitter_life(emitter);
    Stream own = stream_branch(stream, number);
    /* Many small ones and a few large; the last has the full size. */
    double rank = (number + 1.0) / emitter->count;
    double bulk = 1 - emitter->variety * (1 - ease_in(rank));
    double birth = scatter_share(stream, ROLL_BIRTH, number);
    /* A burst's angles are seen all at once, so they take the most even axis. */
    double aim = bursts ? birth : scatter_share(stream, ROLL_ANGLE, number);
    Particle particle = {
        .stream = own,
        .birth = floor_int(birth * (bursts ? (1 - rank) * BURST_DELAY * longest : emitter->frames)),
        .size = max_int(1, round_int(emitter->size * bulk)),
        .bulk = bulk,
        .sway = emitter->sway * lerp(1 - SWAY_CUT, 1, bulk),
        .swing = random_unit(own, -1, ROLL_SWING),
        .beat = random_real(own, -1, ROLL_BEAT, 1 - BEAT_SLACK, 1 + BEAT_SLACK) /
                emitter->sway_time / emitter->fps,
        .heading = heading_of(-(emitter->angle + emitter->spread * (aim - 0.5)) / 360),
    };
    if (emitter->kind == EMITTER_STREAM) {
        /* Those that leave together sway together, so that a stream snakes. */
        int swings = max_int(1, round_int(emitter->frames / emitter->fps / emitter->sway_time / 2));
        particle.swing = STREAM_SLACK * particle.swing - swings * birth;
    }
    double cut = rank < 1 ? LIFE_CUT * emitter->variety * random_unit(own, -1, ROLL_LIFE) : 0;
    particle.life = max_int(1, round_int(longest * (1 - cut)) - (bursts ? particle.birth : 0));
    particle.places = ARENA_ARRAY(arena, Point, particle.life + 1);
    double slow = slowness(emitter->kind, rank, scatter_share(stream, ROLL_SPEED, number));
    double speed = emitter->speed * (1 - SPEED_CUT * emitter->variety * slow);
    /* A burst opens outward, so each particle starts on the side that it will leave by. */
    Point side = bursts ? particle.heading : heading_of(random_unit(own, -1, ROLL_SIDE));
    Point from = point_scale(side, emitter->radius * sqrt(random_unit(own, -1, ROLL_OUT)));
    Flight flight = {
        from, point_scale(particle.heading, speed), {0, emitter->gravity}, emitter->drag};
    fly(emitter, &particle, flight);
    return particle;
}

/* How near to a particle each cell of a field is, in each frame. */
typedef struct {
    int columns, rows, frames;
    Point scale; /* cells in a pixel */
    uint8_t *cells;
} Crowd;

/* What the cell holds that a particle is in at an age. If it `joins`, that cell and those around it
 * gain. A count that wraps past 255 only makes a worse choice. */
static inline int crowd_visit(const Crowd *crowd, const Particle *particle, int age, Point shift,
                              bool joins)
{
    Point at = point_times(point_add(particle->places[age], shift), crowd->scale);
    int column = wrap_int(floor_int(at.x), crowd->columns);
    int row = wrap_int(floor_int(at.y), crowd->rows);
    size_t frame = (size_t)((particle->birth + age) % crowd->frames);
    uint8_t *restrict cells = crowd->cells + frame * crowd->rows * crowd->columns;
    for (int y = -1; joins && y <= 1; y++) {
        int start = wrap_int(row + y, crowd->rows) * crowd->columns;
        for (int x = -1; x <= 1; x++) {
            cells[start + wrap_int(column + x, crowd->columns)] +=
                (uint8_t)((x ? 1 : 3) * (y ? 1 : 3));
        }
    }
    return cells[row * crowd->columns + column];
}

/* Best-candidate sampling in space and time: each whole flight moves to the least crowded of a few
 * places, so that the particles never clump. The large ones, which show most, choose first. */
static void spread_field(const Emitter *emitter, Arena *arena)
{
    Point size = {emitter->width, emitter->height};
    double seen = emitter->count * emitter_mean_life(emitter) / emitter->frames;
    double cell = sqrt(size.x * size.y / seen) / CELLS_APART;
    Crowd crowd = {.columns = ceil_int(size.x / cell), ceil_int(size.y / cell), emitter->frames};
    crowd.scale = (Point){crowd.columns / size.x, crowd.rows / size.y};
    crowd.cells = ARENA_ARRAY(arena, uint8_t, (size_t)crowd.columns * crowd.rows * crowd.frames);
    for (int i = emitter->count - 1; i >= 0; i--) {
        Particle *particle = &emitter->particles[i];
        Point best = {0, 0};
        for (int pick = 0, least = INT32_MAX; pick < CANDIDATES && least; pick++) {
            Point shift =
                point_times(scatter_point(stream_branch(particle->stream, 0), pick), size);
            int cost = 0;
            for (int sample = 1; sample < 2 * SAMPLES; sample += 2) {
                int age = sample * particle->life / (2 * SAMPLES);
                cost += crowd_visit(&crowd, particle, age, shift, false);
            }
            best = cost < least ? shift : best;
            least = min_int(least, cost);
        }
        for (int age = 0; age <= particle->life; age++) {
            crowd_visit(&crowd, particle, age, best, true);
            particle->places[age] = point_add(particle->places[age], best);
        }
    }
}

void emitter_launch(Emitter *emitter, Stream stream, Arena *arena)
{
    emitter->particles = ARENA_ARRAY(arena, Particle, emitter->count);
    for (int i = 0; i < emitter->count; i++) {
        emitter->particles[i] = launch(emitter, stream, i, arena);
    }
    if (emitter->kind == EMITTER_FIELD) {
        spread_field(emitter, arena);
    }
}

/* A particle that outlives the loop is on its way once for each loop that it has lived. */
bool emitter_next(const Emitter *emitter, int frame, ParticleState *state)
{
    const Particle *particle = state->particle;
    int age = state->age + emitter->frames;
    while (!particle || age >= particle->life) {
        particle = particle ? particle + 1 : emitter->particles;
        if (particle == emitter->particles + emitter->count) {
            return false;
        }
        age = frame - particle->birth + (frame < particle->birth ? emitter->frames : 0);
    }
    double fade = max_real(1, min_real(FADE_TIME * emitter->fps, particle->life / 4.0));
    int lived = emitter->kind == EMITTER_BURST ? particle->life : age + 1;
    *state =
        (ParticleState){particle,
                        age,
                        .spent = (age + 0.5) / particle->life,
                        .at = particle->places[age],
                        .step = point_sub(particle->places[age + 1], particle->places[age]),
                        .swing = particle->swing + min_int(age, particle->rest) * particle->beat,
                        .presence = min_real(1, min_int(lived, particle->life - age) / fade)};
    return true;
}
