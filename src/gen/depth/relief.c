#include "gen/depth/relief.h"

Relief relief_new(Arena *arena, int width, int height)
{
    return (Relief){width, height, ARENA_ARRAY(arena, Voxel, width * height)};
}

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

/* Halves round away from zero, so that mirrored extrusions are mirror images. */
static int part_of(int length, double share)
{
    return length < 0 ? -round_int(-length * share) : round_int(length * share);
}

void extrusion_stances(Extrusion extrusion, int x, int y, Stance *stances)
{
    for (int slice = 0; slice < SLICE_MAX; slice++) {
        double share = extrusion_share(extrusion, slice);
        stances[slice] =
            (Stance){x + part_of(extrusion.x, share), y + part_of(extrusion.y, share), 1};
    }
}

Rect extrusion_bounds(Extrusion extrusion, int width, int height)
{
    return rect_union((Rect){0, 0, width, height}, (Rect){extrusion.x, extrusion.y, width, height});
}

/* How many copies leave no gap on the way between two stances. */
static int count_steps(const Shell *shell, Stance from, Stance to)
{
    const double rounding_margin = 1.5; /* a shrunken slice skips some of its own pixels */
    double growth = to.scale - from.scale;
    double across = max_real(fabs(to.x - from.x), fabs(to.x - from.x + growth * shell->width));
    double down = max_real(fabs(to.y - from.y), fabs(to.y - from.y + growth * shell->height));
    double way = max_real(across, down);
    return max_int(1, ceil_int(to.scale < 1 ? way * rounding_margin / to.scale : way));
}

static void add_slice(const Relief *relief, const Shell *shell, int slice, Stance stance, int depth,
                      int hidden, bool between)
{
    enum {
        FRACTION_BITS = 16
    };
    const double one = 1 << FRACTION_BITS;
    /* Kept above zero, since shifts of negative numbers are not portable. */
    const int bias = 1 << 24;
    int64_t left = (int64_t)((stance.x + bias + stance.scale / 2) * one);
    int64_t top = (int64_t)((stance.y + bias + stance.scale / 2) * one);
    int64_t step = (int64_t)(stance.scale * one);
    const Relief target = *relief;
    const ShellVoxel *end = shell->voxels + shell->starts[slice + 1];
    for (const ShellVoxel *at = shell->voxels + shell->starts[slice]; at < end; at++) {
        if ((at->borders && !(at->borders & ~hidden)) || (between && !at->continues)) {
            continue;
        }
        Voxel voxel = at->voxel;
        voxel.shade = (int8_t)(between ? at->way_shade : voxel.shade);
        voxel.depth = (uint8_t)(depth + slice);
        relief_put(&target, (int)((left + at->x * step) >> FRACTION_BITS) - bias,
                   (int)((top + at->y * step) >> FRACTION_BITS) - bias, voxel);
    }
}

void relief_add(const Relief *relief, const Shell *shell, const Stance *stances, int depth,
                int hidden)
{
    for (int slice = 0; shell->starts[slice] < shell->starts[SLICE_MAX]; slice++) {
        Stance from = stances[max_int(0, slice - 1)];
        Stance to = stances[slice];
        int steps = count_steps(shell, from, to);
        for (int step = 1; step < steps; step++) {
            double share = (double)step / steps;
            Stance between = {lerp(from.x, to.x, share), lerp(from.y, to.y, share),
                              lerp(from.scale, to.scale, share)};
            add_slice(relief, shell, slice, between, depth, hidden, true);
        }
        add_slice(relief, shell, slice, to, depth, hidden, false);
    }
}

enum {
    FAR_AWAY = 2 * GAP_NEVER /* the depth of an empty pixel */
};

/* The depth of each pixel, with an empty border of one pixel. */
static int16_t *copy_depths(const Relief *relief, Arena *scratch)
{
    int stride = relief->width + 2;
    int count = stride * (relief->height + 2);
    int16_t *depths = ARENA_ARRAY(scratch, int16_t, count);
    for (int i = 0; i < count; i++) {
        depths[i] = FAR_AWAY;
    }
    for (int y = 0; y < relief->height; y++) {
        const Voxel *row = relief_at(relief, 0, y);
        for (int x = 0; x < relief->width; x++) {
            int depth = row[x].depth;
            depths[(y + 1) * stride + x + 1] = (int16_t)(row[x].paint ? depth : FAR_AWAY);
        }
    }
    return depths;
}

/* In 16 bits, so that loops of it vectorise. */
static int16_t least(int16_t a, int16_t b)
{
    return (int16_t)(a < b ? a : b);
}

void relief_outline(const Relief *relief, Paint line, int gap, Arena *scratch)
{
    int width = relief->width;
    int stride = width + 2;
    const int16_t *depths = copy_depths(relief, scratch);
    int16_t *nearest = ARENA_ARRAY(scratch, int16_t, width);
    for (int y = 0; y < relief->height; y++) {
        const int16_t *row = depths + (y + 1) * stride + 1;
        for (int x = 0; x < width; x++) {
            nearest[x] =
                least(least(row[x - 1], row[x + 1]), least(row[x - stride], row[x + stride]));
        }
        Voxel *voxels = relief_at(relief, 0, y);
        for (int x = 0; x < width; x++) {
            if (row[x] - nearest[x] >= gap) {
                voxels[x] = (Voxel){.paint = line, .depth = (uint8_t)nearest[x]};
            }
        }
    }
}

void relief_cast_shadows(const Relief *relief, int reach, Arena *scratch)
{
    /* A top or a side recedes by up to a slice a pixel, and must not shade itself. */
    enum {
        SLICES_A_PIXEL = 2
    };
    int width = relief->width;
    int stride = width + 2;
    const int16_t *depths = copy_depths(relief, scratch);
    int16_t *shaded_from = ARENA_ARRAY(scratch, int16_t, width);
    for (int y = 1; y < relief->height; y++) {
        const int16_t *row = depths + (y + 1) * stride + 1;
        for (int x = 0; x < width; x++) {
            shaded_from[x] = FAR_AWAY;
        }
        for (int way = 1; way <= min_int(reach, y); way++) {
            const int16_t *casters = row - way * stride;
            int aside = min_int((way + 1) / 2, width);
            int16_t behind = (int16_t)(way * SLICES_A_PIXEL);
            for (int x = 0; x < aside; x++) {
                shaded_from[x] = least(shaded_from[x], (int16_t)(casters[0] + behind));
            }
            for (int x = aside; x < width; x++) {
                shaded_from[x] = least(shaded_from[x], (int16_t)(casters[x - aside] + behind));
            }
        }
        Voxel *voxels = relief_at(relief, 0, y);
        for (int x = 0; x < width; x++) {
            voxels[x].shade = (int8_t)(voxels[x].shade - (row[x] >= shaded_from[x]));
        }
    }
}

void relief_draw(const Relief *relief, const Finish *finish, const Canvas *canvas)
{
    for (int row = 0; row < canvas->height; row++) {
        const Voxel *voxels = relief_at(relief, 0, row);
        for (int column = 0; column < canvas->width; column++) {
            Voxel voxel = voxels[column];
            if (!voxel.paint) {
                continue;
            }
            if (finish->showing == SHOW_COLOR) {
                paint_put(finish->paints, canvas, column, row, voxel.paint, voxel.shade);
            } else {
                canvas_rgba_row(canvas, row)[column] =
                    finish->showing == SHOW_DEPTH
                        ? depth_pixel(voxel.depth * finish->depth_step)
                        : normal_pixel(tilt_normal(voxel.tilt), finish->green);
            }
        }
    }
}
