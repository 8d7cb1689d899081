#include "gen/depth/extrusion.h"

Extrusion extrusion_new(double angle, double length, int slice_count, bool flush)
{
    return (Extrusion){round_int(length * cos_turns(angle / 360)),
                       -round_int(length * sin_turns(angle / 360)), slice_count, flush};
}

double extrusion_share(Extrusion extrusion, int slice)
{
    return (double)max_int(0, slice - extrusion.flush) /
           (extrusion.slice_count - 1 - extrusion.flush);
}

void extrusion_places(Extrusion extrusion, SlicePlace *places)
{
    for (int slice = 0; slice < SLICE_MAX; slice++) {
        double share = extrusion_share(extrusion, slice);
        places[slice] = (SlicePlace){round_mirrored(extrusion.x * share),
                                     round_mirrored(extrusion.y * share), 1};
    }
}

Rect extrusion_bounds(Extrusion extrusion, int width, int height)
{
    return rect_union((Rect){0, 0, width, height}, (Rect){extrusion.x, extrusion.y, width, height});
}

/* How many copies leave no gap on the way between two places. */
static int count_steps(const Shell *shell, SlicePlace from, SlicePlace to)
{
    const double rounding_margin = 1.5; /* a shrunken slice skips some of its own pixels */
    double growth = to.scale - from.scale;
    double across = max_real(fabs(to.x - from.x), fabs(to.x - from.x + growth * shell->width));
    double down = max_real(fabs(to.y - from.y), fabs(to.y - from.y + growth * shell->height));
    double way = max_real(across, down);
    return max_int(1, ceil_int(to.scale < 1 ? way * rounding_margin / to.scale : way));
}

/* `between` says that `place` lies on the way from the slice before. */
static void add_slice(Surface surface, const Shell *shell, int slice, SlicePlace place, int depth,
                      bool between)
{
    Point corner = {place.x + place.scale / 2, place.y + place.scale / 2};
    int left = floor_int(corner.x), top = floor_int(corner.y);
    const ShellVoxel *end = shell->voxels + shell->starts[slice + 1];
    for (const ShellVoxel *at = shell->voxels + shell->starts[slice]; at < end; at++) {
        if (!between || at->continues) {
            Fragment voxel = at->voxel;
            voxel.shade = (int8_t)(between ? at->way_shade : voxel.shade);
            voxel.depth = (int16_t)(depth + slice);
            surface_put(&surface,
                        place.scale < 1 ? floor_int(corner.x + at->x * place.scale) : left + at->x,
                        place.scale < 1 ? floor_int(corner.y + at->y * place.scale) : top + at->y,
                        voxel);
        }
    }
}

void shell_sweep(const Surface *surface, const Shell *shell, const SlicePlace *places, int depth)
{
    for (int slice = 0; shell->starts[slice] < shell->starts[SLICE_MAX]; slice++) {
        SlicePlace from = places[max_int(0, slice - 1)];
        SlicePlace to = places[slice];
        for (int step = 1, steps = count_steps(shell, from, to); step <= steps; step++) {
            double left = 1 - (double)step / steps;
            SlicePlace place = {lerp(to.x, from.x, left), lerp(to.y, from.y, left),
                                lerp(to.scale, from.scale, left)};
            add_slice(*surface, shell, slice, place, depth, step < steps);
        }
    }
}
