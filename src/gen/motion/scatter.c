#include "gen/motion/scatter.h"

enum {
    CANDIDATES = 10, /* more would begin to look like a grid */
    SAMPLES = 6,     /* moments of a life at which a place is judged */
};

static const double CELLS_APART = 2; /* from one particle to the next, on average */

/* How near to a particle each cell of the field is, in each frame. */
typedef struct {
    const Emitter *emitter;
    int columns, rows;
    Point scale; /* cells in a pixel */
    uint8_t *cells;
} Crowd;

static Crowd crowd_new(const Emitter *emitter, const Particle *particles, Arena *arena)
{
    double seen = 0;
    for (int i = 0; i < emitter->count; i++) {
        seen += (double)particles[i].life / emitter->frames;
    }
    double cell = sqrt((double)emitter->width * emitter->height / seen) / CELLS_APART;
    int columns = max_int(1, round_int(emitter->width / cell));
    int rows = max_int(1, round_int(emitter->height / cell));
    return (Crowd){emitter, columns, rows,
                   .scale = {(double)columns / emitter->width, (double)rows / emitter->height},
                   ARENA_ARRAY(arena, uint8_t, (size_t)columns * rows * emitter->frames)};
}

typedef struct {
    uint8_t *frame;
    int column, row;
} Cell;

static Cell cell_at(const Crowd *crowd, const Particle *particle, int age, Point start)
{
    size_t frame = (size_t)((particle->birth + age) % crowd->emitter->frames);
    Point at = particle->places[age];
    return (Cell){crowd->cells + frame * crowd->columns * crowd->rows,
                  wrap_int(floor_int((start.x + at.x) * crowd->scale.x), crowd->columns),
                  wrap_int(floor_int((start.y + at.y) * crowd->scale.y), crowd->rows)};
}

static int crowding(const Crowd *crowd, const Particle *particle, Point start)
{
    int sum = 0;
    for (int i = 0; i < SAMPLES; i++) {
        Cell cell = cell_at(crowd, particle, (2 * i + 1) * particle->life / (2 * SAMPLES), start);
        sum += cell.frame[cell.row * crowd->columns + cell.column];
    }
    return sum;
}

/* A count that wraps past 255 only makes a worse choice. */
static void join_crowd(const Crowd *crowd, const Particle *particle, int age)
{
    Cell cell = cell_at(crowd, particle, age, (Point){0, 0});
    int left = (cell.column ? cell.column : crowd->columns) - 1;
    int right = cell.column + 1 < crowd->columns ? cell.column + 1 : 0;
    int rows[] = {(cell.row ? cell.row : crowd->rows) - 1, cell.row,
                  cell.row + 1 < crowd->rows ? cell.row + 1 : 0};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        uint8_t *row = cell.frame + rows[i] * crowd->columns;
        uint8_t weight = i == 1 ? 3 : 1;
        row[left] += weight;
        row[cell.column] += (uint8_t)(3 * weight);
        row[right] += weight;
    }
}

void scatter_field(const Emitter *emitter, Particle *particles, Stream stream, Arena *arena)
{
    Crowd crowd = crowd_new(emitter, particles, arena);
    /* The large ones, which come last and show most, choose first. */
    for (int i = emitter->count - 1; i >= 0; i--) {
        Particle *particle = &particles[i];
        Point best = {0, 0};
        for (int pick = 0, least = INT32_MAX; pick < CANDIDATES && least; pick++) {
            Point start = {random_unit(stream, i, 2 * pick) * emitter->width,
                           random_unit(stream, i, 2 * pick + 1) * emitter->height};
            int cost = crowding(&crowd, particle, start);
            best = cost < least ? start : best;
            least = min_int(least, cost);
        }
        for (int age = 0; age <= particle->life; age++) {
            particle->places[age].x += best.x;
            particle->places[age].y += best.y;
            join_crowd(&crowd, particle, age);
        }
    }
}
