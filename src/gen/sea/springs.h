/* A ring of springs along the surface. Each is pulled toward rest and toward its neighbours. */
#pragma once

#include "gen/sea/waterline.h"
#include "param/param.h"
#include "sheet/plan.h"

typedef struct {
    double at, time; /* shares of the width and of the animation */
    double strength; /* pixels a second, downward */
    int radius;      /* pixels */
} Impulse;

typedef struct {
    double stiffness, spread; /* per second squared */
    double damping;           /* per second */
    int spacing;              /* pixels */
    LIST_OF(Impulse) impulses;
    bool loop;
} Springs;

extern const Param spring_params[];

/* Simulates the ring into every frame of `line`, and adds its constants to the plan's extras. */
bool springs_shape(const Springs *springs, const Waterline *line, double fps, Plan *plan,
                   Error *error);
