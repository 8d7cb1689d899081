/* The one emitter of particles. It flies each particle once, through its whole life; a frame then
 * only looks up how old each one is:
 *
 *     for (ParticleState now = {0}; emitter_next(&emitter, frame, &now);) { ... } */
#pragma once

#include "base/random.h"
#include "paint/flight.h"

typedef enum {
    EMITTER_FIELD,  /* fills an area that wraps, and loops */
    EMITTER_STREAM, /* flows from the origin, and loops */
    EMITTER_BURST   /* leaves the origin once */
} EmitterKind;

typedef struct {
    Stream stream;   /* for choices of its own */
    int birth, life; /* in frames */
    int size;
    double bulk;        /* its size as a share of the largest, before rounding */
    double sway;        /* pixels to each side */
    double swing, beat; /* where in a sway it is born, and how far that turns in a frame */
    int rest;           /* the age at which it lies still on the floor, or `life` */
    Point heading;      /* of its launch, one pixel long */
    Point *places;      /* at each age from 0 to `life`, both included */
} Particle;

/* In pixels, seconds and degrees, as the keys of `particles` explain them. */
typedef struct {
    EmitterKind kind;
    int count; /* born in one loop */
    int frames;
    double fps;
    int width, height; /* of a field */
    double radius;     /* of the place of birth, for the others */
    int size;
    double variety, life;
    double angle, spread, speed, gravity, drag;
    double sway, sway_time;
    bool straight;       /* flights leave the sway out */
    double floor;        /* below the origin; 0 or less for none */
    Particle *particles; /* set by emitter_launch(), from the smallest to the largest */
} Emitter;

/* One particle in one frame. */
typedef struct {
    const Particle *particle;
    int age;
    double spent;    /* of its life, between 0 and 1 */
    Point at, step;  /* the step takes it to where it will be a frame later */
    double swing;    /* how far through its sway it is, in turns */
    double presence; /* rises from 0 to 1 after birth, and sinks again before death */
} ParticleState;

/* The most frames that a particle lives, and the mean. */
int emitter_life(const Emitter *emitter);
double emitter_mean_life(const Emitter *emitter);

void emitter_launch(Emitter *emitter, Stream stream, Arena *arena);

/* Moves `state`, which starts as {0}, on to the next particle that lives in `frame`. */
bool emitter_next(const Emitter *emitter, int frame, ParticleState *state);
