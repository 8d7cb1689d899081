#include "paint/scatter.h"

#include "paint/noise.h"

double scatter_share(Stream stream, int axis, int index)
{
    /* The fractions of irrational numbers that no small ratio comes near. */
    static const double steps[] = {GOLDEN, 0.4142135624, 0.2762932453, 0.3027756377};
    return fraction(random_unit(stream, -1, axis) + index * steps[axis]);
}

Point scatter_point(Stream stream, int index)
{
    static const Point step = {0.7548776662, 0.5698402910}; /* from the plastic number */
    return (Point){fraction(random_unit(stream, -1, 0) + index * step.x),
                   fraction(random_unit(stream, -1, 1) + index * step.y)};
}

Point scatter_grid_point(Stream stream, int column, int row, double jitter, int period_x,
                         int period_y)
{
    int x = noise_cell(column, period_x);
    int y = noise_cell(row, period_y);
    return (Point){column + 0.5 + random_real(stream, 2 * x, y, -jitter, jitter),
                   row + 0.5 + random_real(stream, 2 * x + 1, y, -jitter, jitter)};
}
