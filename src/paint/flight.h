/* The path of whatever is thrown: a drop, a spark or a chip. Any units of length and time serve. */
#pragma once

#include "paint/vector.h"

typedef struct {
    Point at, velocity, acceleration;
    double drag; /* at 1, the air leaves about a third of its speed after one unit of time */
} Flight;

static inline Flight flight_after(Flight flight, double time)
{
    const double least_loss = 1e-6;  /* dividing by less would lose more than it corrects */
    double coasted = time;           /* how far a speed of 1 carries it */
    double pulled = time * time / 2; /* and an acceleration of 1 */
    if (flight.drag * time > least_loss) {
        coasted = (1 - exp_real(-flight.drag * time)) / flight.drag;
        pulled = (time - coasted) / flight.drag;
    }
    flight.at = point_add(flight.at, point_add(point_scale(flight.velocity, coasted),
                                               point_scale(flight.acceleration, pulled)));
    flight.velocity = point_add(point_scale(flight.velocity, 1 - flight.drag * coasted),
                                point_scale(flight.acceleration, coasted));
    return flight;
}

/* A lob that rises by `height`, and at time 1 is level with `from` again, `range` to its right. */
static inline Flight flight_lob(Point from, double range, double height)
{
    return (Flight){from, {range, -4 * height}, {0, 8 * height}, 0};
}
