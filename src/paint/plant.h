/* A plant is data: organs that sprout from the ground and from each other. A fern, a palm, a coral,
 * a mushroom and a cluster of crystals all grow this way. */
#pragma once

#include "base/error.h"
#include "paint/ribbon.h"
#include "param/param.h"

/* Lengths are in any one unit, since the plant is scaled to its frame. Angles are in degrees.
 * organ_params explains each field. */
typedef struct {
    RibbonShape shape;
    const char *parent; /* the name of an earlier organ; NULL or "none" for the ground */
    double count[2], along[2];
    double position[2];
    double scatter;
    double angle, fan;
    double length;
    LIST_OF(double) thickness;
    double taper, variety;
    double droop, wave, gnarl;
    int forks;
    double fork_angle;
    Ramp ramp;
    double shade, tip_shade;
    double depth;
    double grain, teeth, curl;
    int from_size, below_size; /* 0 for no limit */
} Organ;

typedef MAP_OF(Organ) Species;

enum {
    ORGANS_MAX = 32,
    SHOOTS_MAX = 2000 /* on one plant; no more are grown */
};

extern const Param organ_params[];

/* Fails for a parent that is not an earlier organ, for too many shoots, and when nothing is sure to
 * grow at this `size`. The error starts with `name`, the key of the species. */
bool species_check(const Species *species, const char *name, int size, Arena *arena, Error *error);

/* For a sea bed: a stalk with leaves to each side in turn, and a branching coral. */
extern const Species species_kelp, species_coral;

typedef struct {
    const Species *species;
    Stream stream;
    Ramp ramp;    /* of the organs that name none */
    int size;     /* which chooses among organs for small and large plants */
    double sway;  /* pixels that the top moves to each side */
    double phase; /* of the sway, in turns */
} Plant;

/* As large as fits the indexed canvas, with its root in the middle of the bottom edge. */
void plant_draw(const Canvas *canvas, const Plant *plant, Arena *scratch);
