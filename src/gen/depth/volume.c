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

static bool is_open(const Volume *volume, const int *at, Heading out)
{
    int before[AXIS_COUNT] = {at[AXIS_X], at[AXIS_Y], at[AXIS_Z]};
    before[out.axis] += out.sign;
    return !is_set(volume, before);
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
    const double *sizes = volume->sizes;
    return (Vec3){sum.x / sizes[AXIS_X], sum.y / sizes[AXIS_Y], sum.z / sizes[AXIS_Z]};
}

static Speck speck_at(const Volume *volume, const int *at)
{
    Speck speck = {.y = at[AXIS_Y],
                   .paint = *volume_at(volume, at[AXIS_X], at[AXIS_Y], at[AXIS_Z])};
    int stairs = 0;
    for (int face = 0; speck.paint && face < 2 * AXIS_COUNT; face++) {
        Heading out = {face / 2, face % 2 ? 1 : -1};
        uint8_t bit = is_open(volume, at, out) ? (uint8_t)face_bit(out.axis, out.sign) : 0;
        speck.open |= bit;
        if (bit && volume->is_smooth && is_stair(volume, at, out)) {
            stairs |= bit;
        } else if (bit && volume->is_smooth && is_overhung(volume, at, out)) {
            speck.shaded |= bit;
        }
    }
    Vec3 normal = stairs ? normal_around(volume, at) : (Vec3){0};
    if (vec3_length(normal) > 0) {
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
