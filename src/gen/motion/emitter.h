/* The one emitter behind every kind of particle. It flies each particle once, through its whole
 * life; a frame then only looks up how old each one is. */
#pragma once

#include "base/random.h"
#include "raster/canvas.h"

typedef enum {
    EMITTER_FIELD,
    EMITTER_STREAM,
    EMITTER_BURST
} EmitterKind;

/* Distances are in pixels, times in seconds and angles in degrees, as the preset gives them. */
typedef struct {
    EmitterKind kind;
    int count; /* born in one loop */
    int frames;
    double fps;
    int width, height; /* of a field */
    double radius;     /* of the place of birth, for the others */
    int size;
    double variety;
    double life;
    double angle, spread, speed;
    double gravity, drag;
    double sway, sway_time;
    bool straight; /* flights leave the sway out */
    double floor;  /* below the emitter; 0 for none */
} Emitter;

typedef struct {
    Stream stream; /* for its shape's own choices */
    int birth;     /* a frame of the loop */
    int life;      /* in frames */
    int size;
    double bulk;        /* its size as a share of the largest, before rounding */
    double sway;        /* pixels to each side */
    double swing, beat; /* where in a sway it is born, and how far that turns in a frame */
    int rest;           /* the age at which it lies still on the floor, or `life` */
    Point heading;      /* of its launch, one pixel long */
    Point *places;      /* at each age from 0 to `life`, both included */
} Particle;

/* The most frames that a particle lives. */
int emitter_life(const Emitter *emitter);

double emitter_mean_life(const Emitter *emitter);

/* `count` particles, in the order in which to draw them. */
Particle *emitter_launch(const Emitter *emitter, Stream stream, Arena *arena);
