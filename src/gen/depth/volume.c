#include "gen/depth/volume.h"

#include <stdlib.h>

bool volume_measure(Volume *volume)
{
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        volume->low[axis] = volume->counts[axis];
    }
    int at[AXIS_COUNT];
    for (at[AXIS_Y] = 0; at[AXIS_Y] < volume->counts[AXIS_Y]; at[AXIS_Y]++) {
        for (at[AXIS_Z] = 0; at[AXIS_Z] < volume->counts[AXIS_Z]; at[AXIS_Z]++) {
            for (at[AXIS_X] = 0; at[AXIS_X] < volume->counts[AXIS_X]; at[AXIS_X]++) {
                if (!*volume_at(volume, at[AXIS_X], at[AXIS_Y], at[AXIS_Z])) {
                    continue;
                }
                double reach[AXIS_COUNT];
                for (int axis = 0; axis < AXIS_COUNT; axis++) {
                    volume->low[axis] = min_int(volume->low[axis], at[axis]);
                    volume->high[axis] = max_int(volume->high[axis], at[axis] + 1);
                    reach[axis] =
                        (fabs(at[axis] + 0.5 - volume->origin[axis]) + 0.5) * volume->sizes[axis];
                }
                volume->radius = max_real(volume->radius, length_of(reach[AXIS_X], reach[AXIS_Z]));
            }
        }
    }
    return volume->radius > 0;
}

enum {
    TREAD_MAX = 4,   /* voxels; a longer step is a face of its own */
    SLOPE_REACH = 2, /* voxels to each side that decide a slope's normal */
};

static bool is_set(const Volume *volume, const int *at)
{
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        if (at[axis] < 0 || at[axis] >= volume->counts[axis]) {
            return false;
        }
    }
    return *volume_at(volume, at[AXIS_X], at[AXIS_Y], at[AXIS_Z]);
}

typedef struct {
    int axis, sign;
} Heading;

/* How many voxels on a face ends: positive at a step up, negative at a drop, or 0 if not soon. */
static int face_end(const Volume *volume, const int *from, Heading out, Heading along)
{
    int at[AXIS_COUNT] = {from[AXIS_X], from[AXIS_Y], from[AXIS_Z]};
    for (int way = 1; way <= TREAD_MAX; way++) {
        at[along.axis] += along.sign;
        at[out.axis] += out.sign;
        if (is_set(volume, at)) {
            return way;
        }
        at[out.axis] -= out.sign;
        if (!is_set(volume, at)) {
            return -way;
        }
    }
    return 0;
}

static bool is_stair(const Volume *volume, const int *at, Heading out)
{
    int before[AXIS_COUNT] = {at[AXIS_X], at[AXIS_Y], at[AXIS_Z]};
    before[out.axis] += out.sign;
    for (int turn = 1; turn < AXIS_COUNT && !is_set(volume, before); turn++) {
        int axis = (out.axis + turn) % AXIS_COUNT;
        int ahead = face_end(volume, at, out, (Heading){axis, 1});
        int behind = face_end(volume, at, out, (Heading){axis, -1});
        if (ahead * behind < 0 && abs(ahead - behind) <= TREAD_MAX + 1) {
            return true;
        }
    }
    return false;
}

/* Away from the middle of the voxels around. */
static Vec3 normal_around(const Volume *volume, const int *at)
{
    Vec3 sum = {0};
    for (int y = -SLOPE_REACH; y <= SLOPE_REACH; y++) {
        for (int z = -SLOPE_REACH; z <= SLOPE_REACH; z++) {
            for (int x = -SLOPE_REACH; x <= SLOPE_REACH; x++) {
                if (is_set(volume, (int[]){at[AXIS_X] + x, at[AXIS_Y] + y, at[AXIS_Z] + z})) {
                    sum = vec3_sub(sum, (Vec3){x, y, z});
                }
            }
        }
    }
    return sum;
}

static Slope slope_at(const Volume *volume, const int *at)
{
    int stairs = 0;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        stairs |=
            (is_stair(volume, at, (Heading){axis, 1}) || is_stair(volume, at, (Heading){axis, -1}))
            << axis;
    }
    Vec3 normal = stairs ? normal_around(volume, at) : (Vec3){0};
    if (vec3_length(normal) == 0) {
        return (Slope){0};
    }
    normal = vec3_scale(vec3_unit(normal), TILT_FULL);
    return (Slope){{(int8_t)normal.x, (int8_t)normal.y, (int8_t)normal.z}, (uint8_t)stairs};
}

void volume_find_slopes(Volume *volume, Arena *arena)
{
    const int *counts = volume->counts;
    Slope *slope = ARENA_ARRAY(arena, Slope, counts[AXIS_X] * counts[AXIS_Y] * counts[AXIS_Z]);
    volume->slopes = slope;
    for (int y = 0; y < counts[AXIS_Y]; y++) {
        for (int z = 0; z < counts[AXIS_Z]; z++) {
            for (int x = 0; x < counts[AXIS_X]; x++, slope++) {
                *slope = *volume_at(volume, x, y, z) ? slope_at(volume, (int[]){x, y, z}) : *slope;
            }
        }
    }
}

/* The picture is stretched upward until either upright or flat slices show every row. At a pitch
 * of 45 degrees both do, which is the classic sprite stack. */
static double stretch_of(View view)
{
    return 1 / max_real(view.pitch_cos, view.pitch_sin);
}

static double height_at(const Volume *volume, int y)
{
    return (y - volume->origin[AXIS_Y]) * volume->sizes[AXIS_Y];
}

Rect volume_frame(const Volume *volume, double pitch)
{
    View view = view_new(0, pitch);
    Vec3 top = {0, height_at(volume, volume->high[AXIS_Y]), -volume->radius};
    Vec3 bottom = {0, height_at(volume, volume->low[AXIS_Y]), volume->radius};
    int half = ceil_int(volume->radius);
    int first = floor_int(view_project(view, top).y * stretch_of(view));
    int last = ceil_int(view_project(view, bottom).y * stretch_of(view));
    return (Rect){-half, first, 2 * half, max_int(1, last - first)};
}

/* What all the rays of one picture share. Places and directions are in voxels. */
typedef struct {
    const Volume *volume;
    const Relief *relief;
    Sight sight;
    View view, level;         /* the camera, and the same with no pitch */
    double start[AXIS_COUNT]; /* of the top left pixel's ray */
    double across[AXIS_COUNT], down[AXIS_COUNT], forward[AXIS_COUNT];
    double pace[AXIS_COUNT]; /* pixels along a ray from one voxel to the next */
    Voxel faces[AXIS_COUNT]; /* the tilt and the shade of the face that a ray meets on each axis */
    double nearest, levels;  /* the least depth, and grey levels in a pixel of it */
} Rays;

static const double NEVER = 1e30;

static void set_in_voxels(double *parts, const Volume *volume, View view, Vec3 seen)
{
    Vec3 model = view_unturn(view, seen);
    parts[AXIS_X] = model.x / volume->sizes[AXIS_X];
    parts[AXIS_Y] = model.y / volume->sizes[AXIS_Y];
    parts[AXIS_Z] = model.z / volume->sizes[AXIS_Z];
}

/* The light stays with the world, not with the camera, so a top is a top at any pitch. */
static Voxel face_toward(const Rays *rays, Vec3 normal)
{
    int steps = light_steps(view_turn(rays->level, normal));
    steps -= rays->sight.plain_axis == AXIS_Y ? light_steps((Vec3){0, 1, 0}) : 0;
    return (Voxel){.tilt = tilt_of(view_turn(rays->view, normal)),
                   .shade = (int8_t)(rays->sight.lit ? steps : 0)};
}

/* Where the ray enters the box, and by which axis. False if it misses. */
static bool enter_box(const Rays *rays, const double *from, double *way, int *face)
{
    double leave = NEVER;
    *way = -NEVER;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        double to_low = rays->volume->low[axis] - from[axis];
        double to_high = rays->volume->high[axis] - from[axis];
        if (rays->forward[axis] == 0) {
            leave = to_low <= 0 && to_high > 0 ? leave : -NEVER;
            continue;
        }
        bool rises = rays->forward[axis] > 0;
        double enter = (rises ? to_low : -to_high) * rays->pace[axis];
        leave = min_real(leave, (rises ? to_high : -to_low) * rays->pace[axis]);
        if (enter > *way) {
            *way = enter;
            *face = axis;
        }
    }
    return *way < leave;
}

/* Amanatides and Woo's walk through a grid. */
static Voxel trace(const Rays *rays, const double *from)
{
    const Volume *volume = rays->volume;
    double way = 0;
    int face = 0;
    if (!enter_box(rays, from, &way, &face)) {
        return (Voxel){0};
    }
    int at[AXIS_COUNT];
    double next[AXIS_COUNT];
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        double forward = rays->forward[axis];
        at[axis] = clamp_int(floor_int(from[axis] + forward * way), volume->low[axis],
                             volume->high[axis] - 1);
        double left = forward > 0 ? at[axis] + 1 - from[axis] : from[axis] - at[axis];
        next[axis] = forward == 0 ? NEVER : left * rays->pace[axis];
    }
    Paint paint;
    while (!(paint = *volume_at(volume, at[AXIS_X], at[AXIS_Y], at[AXIS_Z]))) {
        face = next[AXIS_X] < next[AXIS_Z] ? AXIS_X : AXIS_Z;
        face = next[face] < next[AXIS_Y] ? face : AXIS_Y;
        way = next[face];
        next[face] += rays->pace[face];
        at[face] += rays->forward[face] > 0 ? 1 : -1;
        if (at[face] < volume->low[face] || at[face] >= volume->high[face]) {
            return (Voxel){0};
        }
    }
    Voxel voxel = rays->faces[face];
    if (volume->slopes) {
        Slope slope =
            volume->slopes[volume_at(volume, at[AXIS_X], at[AXIS_Y], at[AXIS_Z]) - volume->paints];
        Vec3 normal = {slope.normal[AXIS_X], slope.normal[AXIS_Y], slope.normal[AXIS_Z]};
        voxel = slope.stairs >> face & 1 ? face_toward(rays, vec3_scale(normal, 1.0 / TILT_FULL))
                                         : voxel;
    }
    voxel.paint = paint;
    voxel.depth = (uint8_t)clamp_int((int)((way - rays->nearest) * rays->levels), 0, 255);
    return voxel;
}

static void trace_rows(void *context, int top, int bottom, const Workspace *work)
{
    (void)work;
    const Rays *rays = context;
    for (int y = top; y < bottom; y++) {
        for (int x = 0; x < rays->relief->width; x++) {
            double from[AXIS_COUNT];
            for (int axis = 0; axis < AXIS_COUNT; axis++) {
                from[axis] = rays->start[axis] + x * rays->across[axis] + y * rays->down[axis];
            }
            *relief_at(rays->relief, x, y) = trace(rays, from);
        }
    }
}

void volume_draw(const Volume *volume, Sight sight, const Relief *relief, Pool *pool)
{
    /* Off the exact middle of a pixel, where rays would run along the edges of voxels. */
    const double centre_x = 0.5 + 0x1p-10, centre_y = 0.5 + 0x1p-12;
    View view = view_new(sight.yaw, sight.pitch);
    double rise = 1 / stretch_of(view);
    Rays rays = {.volume = volume,
                 .relief = relief,
                 .sight = sight,
                 .view = view,
                 .level = view_new(sight.yaw, 0)};
    set_in_voxels(rays.start, volume, view,
                  (Vec3){centre_x - sight.x, (sight.y - centre_y) * rise, 0});
    set_in_voxels(rays.across, volume, view, (Vec3){1, 0, 0});
    set_in_voxels(rays.down, volume, view, (Vec3){0, -rise, 0});
    set_in_voxels(rays.forward, volume, view, (Vec3){0, 0, -1});
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        rays.start[axis] += volume->origin[axis];
        rays.forward[axis] = fabs(rays.forward[axis]) < 1e-9 ? 0 : rays.forward[axis];
        rays.pace[axis] = rays.forward[axis] == 0 ? NEVER : 1 / fabs(rays.forward[axis]);
        double out = rays.forward[axis] > 0 ? -1 : 1;
        rays.faces[axis] =
            face_toward(&rays, (Vec3){axis == AXIS_X ? out : 0, axis == AXIS_Y ? out : 0,
                                      axis == AXIS_Z ? out : 0});
    }
    View level = view_new(0, sight.pitch);
    Vec3 near = {0, height_at(volume, volume->high[AXIS_Y]), volume->radius};
    Vec3 far = {0, height_at(volume, volume->low[AXIS_Y]), -volume->radius};
    rays.nearest = view_project(level, near).depth;
    rays.levels = 255 / (view_project(level, far).depth - rays.nearest);
    parallel_rows(pool, relief->width, relief->height, trace_rows, &rays);
}
