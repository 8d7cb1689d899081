#include "gen/depth/volume.h"

#include <stdlib.h>

enum {
    TREAD_MAX = 4,   /* voxels; a longer step is a face of its own */
    EAVES_REACH = 3, /* voxels of a wall that an overhang shades */
    ROOF_REACH = 12, /* voxels down to a floor that it shades */
    SLOPE_REACH = 2, /* voxels to each side that decide a slope's normal */
};

Volume volume_new(int width, int height, int depth, int plain_axis, Arena *arena)
{
    return (Volume){.counts = {width, height, depth},
                    .sizes = {1, 1, 1},
                    .origin = {width / 2, 0, plain_axis == AXIS_Z ? depth / 2.0 : depth / 2},
                    .plain_axis = plain_axis,
                    .paints = ARENA_ARRAY(arena, Paint, width * height * depth)};
}

static inline bool is_set(const Volume *volume, const int *at)
{
    const int *counts = volume->counts;
    return (unsigned)at[AXIS_X] < (unsigned)counts[AXIS_X] &&
           (unsigned)at[AXIS_Y] < (unsigned)counts[AXIS_Y] &&
           (unsigned)at[AXIS_Z] < (unsigned)counts[AXIS_Z] &&
           *volume_at(volume, at[AXIS_X], at[AXIS_Y], at[AXIS_Z]);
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

/* The faces of a voxel that nothing touches. */
static int open_faces(const Volume *volume, const int *at)
{
    const int *counts = volume->counts;
    const int strides[AXIS_COUNT] = {1, counts[AXIS_X] * counts[AXIS_Z], counts[AXIS_X]};
    const Paint *own = volume_at(volume, at[AXIS_X], at[AXIS_Y], at[AXIS_Z]);
    int open = 0;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        open |= at[axis] == 0 || !own[-strides[axis]] ? face_bit(axis, -1) : 0;
        open |= at[axis] == counts[axis] - 1 || !own[strides[axis]] ? face_bit(axis, 1) : 0;
    }
    return open;
}

static bool is_stair(const Volume *volume, const int *at, Heading out)
{
    for (int turn = 1; turn < AXIS_COUNT; turn++) {
        int axis = (out.axis + turn) % AXIS_COUNT;
        int ahead = face_end(volume, at, out, (Heading){axis, 1});
        int behind = ahead ? face_end(volume, at, out, (Heading){axis, -1}) : 0;
        if (ahead * behind < 0 && abs(ahead - behind) <= TREAD_MAX + 1) {
            return true;
        }
    }
    return false;
}

static bool is_overhung(const Volume *volume, const int *at, Heading out)
{
    int before[AXIS_COUNT] = {at[AXIS_X], at[AXIS_Y], at[AXIS_Z]};
    before[out.axis] += out.sign;
    for (int way = 0; way < (out.axis == AXIS_Y ? ROOF_REACH : EAVES_REACH); way++) {
        before[AXIS_Y]++;
        if (is_set(volume, before)) {
            return true;
        }
    }
    return false;
}

/* Away from the middle of the voxels around. */
static Vec3 normal_around(const Volume *volume, const int *at)
{
    int first[AXIS_COUNT], last[AXIS_COUNT], sum[AXIS_COUNT] = {0};
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        first[axis] = max_int(0, at[axis] - SLOPE_REACH);
        last[axis] = min_int(volume->counts[axis] - 1, at[axis] + SLOPE_REACH);
    }
    for (int y = first[AXIS_Y]; y <= last[AXIS_Y]; y++) {
        for (int z = first[AXIS_Z]; z <= last[AXIS_Z]; z++) {
            const Paint *row = volume_at(volume, 0, y, z);
            int count = 0;
            for (int x = first[AXIS_X]; x <= last[AXIS_X]; x++) {
                count += row[x] != 0;
                sum[AXIS_X] += row[x] ? at[AXIS_X] - x : 0;
            }
            sum[AXIS_Y] += count * (at[AXIS_Y] - y);
            sum[AXIS_Z] += count * (at[AXIS_Z] - z);
        }
    }
    const double *sizes = volume->sizes;
    return (Vec3){sum[AXIS_X] / sizes[AXIS_X], sum[AXIS_Y] / sizes[AXIS_Y],
                  sum[AXIS_Z] / sizes[AXIS_Z]};
}

static Speck speck_at(const Volume *volume, const int *at)
{
    Speck speck = {.y = at[AXIS_Y],
                   .paint = *volume_at(volume, at[AXIS_X], at[AXIS_Y], at[AXIS_Z]),
                   .open = (uint8_t)open_faces(volume, at)};
    int stairs = 0;
    for (int face = 0; volume->is_smooth && speck.open >> face; face++) {
        Heading out = {face / 2, face % 2 ? 1 : -1};
        uint8_t bit = (uint8_t)(speck.open & face_bit(out.axis, out.sign));
        if (bit && is_stair(volume, at, out)) {
            stairs |= bit;
        } else if (bit && is_overhung(volume, at, out)) {
            speck.shaded |= bit;
        }
    }
    Vec3 normal = stairs ? normal_around(volume, at) : (Vec3){0};
    if (vec3_dot(normal, normal) > 0) {
        normal = vec3_scale(vec3_unit(normal), TILT_FULL);
        speck.stairs = (uint8_t)stairs;
        speck.normal[AXIS_X] = (int8_t)normal.x;
        speck.normal[AXIS_Y] = (int8_t)normal.y;
        speck.normal[AXIS_Z] = (int8_t)normal.z;
    }
    return speck;
}

/* Pixels from the origin to the far side of a voxel. */
static double reach_of(const Volume *volume, int axis, int at)
{
    return (fabs(at + 0.5 - volume->origin[axis]) + 0.5) * volume->sizes[axis];
}

bool volume_find_skin(Volume *volume, Arena *arena)
{
    int columns = volume->counts[AXIS_X] * volume->counts[AXIS_Z];
    volume->starts = ARENA_ARRAY(arena, int, columns + 1);
    volume->bottom = volume->counts[AXIS_Y];
    for (int column = 0; column < columns; column++) {
        int x = column % volume->counts[AXIS_X];
        int z = column / volume->counts[AXIS_X];
        double reach = length_of(reach_of(volume, AXIS_X, x), reach_of(volume, AXIS_Z, z));
        for (int y = volume->counts[AXIS_Y] - 1; y >= 0; y--) {
            if (!*volume_at(volume, x, y, z)) {
                continue;
            }
            Speck speck = speck_at(volume, (int[]){x, y, z});
            if (speck.open & ~face_bit(AXIS_Y, -1)) { /* no camera sees an underside */
                *ARENA_PUSH(arena, volume->specks, volume->speck_count) = speck;
            }
            if (speck.open) {
                volume->bottom = min_int(volume->bottom, y);
                volume->top = max_int(volume->top, y + 1);
                volume->radius = max_real(volume->radius, reach);
            }
        }
        volume->starts[column + 1] = volume->speck_count;
    }
    return volume->speck_count > 0;
}
