#include "gen/depth/volume.h"

/* The faces of a voxel that nothing touches. */
static int open_faces(const Volume *volume, const Paint *own, const int *at)
{
    int open = 0;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        int stride = volume->strides[axis];
        open |= at[axis] == 0 || !own[-stride] ? face_bit(axis, -1) : 0;
        open |= at[axis] == volume->counts[axis] - 1 || !own[stride] ? face_bit(axis, 1) : 0;
    }
    return open;
}

/* Pixels from the origin to the far side of a voxel. */
static double reach_of(const Volume *volume, int axis, int at)
{
    return (fabs(at + 0.5 - volume->origin[axis]) + 0.5) * volume->sizes[axis];
}

bool volume_find_skin(Volume *volume, Arena *arena)
{
    int depth = volume->counts[AXIS_Z];
    volume->origin[AXIS_X] = volume->counts[AXIS_X] >> 1;
    volume->origin[AXIS_Z] = volume->plain_axis == AXIS_Z ? depth / 2.0 : depth >> 1;
    int columns = volume->counts[AXIS_X] * volume->counts[AXIS_Z];
    volume->starts = ARENA_ARRAY(arena, int, columns + 1);
    int bottom = volume->counts[AXIS_Y];
    int top = 0;
    for (int column = 0; column < columns; column++) {
        int x = column % volume->counts[AXIS_X];
        int z = column / volume->counts[AXIS_X];
        double reach = length_of(reach_of(volume, AXIS_X, x), reach_of(volume, AXIS_Z, z));
        for (int y = volume->counts[AXIS_Y] - 1; y >= 0; y--) {
            const Paint *own = volume->first + x * volume->strides[AXIS_X] +
                               y * volume->strides[AXIS_Y] + z * volume->strides[AXIS_Z];
            SkinVoxel cell = {y, *own,
                              *own ? (uint8_t)open_faces(volume, own, (int[]){x, y, z}) : 0};
            if (cell.open & ~face_bit(AXIS_Y, -1)) { /* no camera sees an underside */
                *ARENA_PUSH(arena, volume->skin, volume->skin_count) = cell;
            }
            if (cell.open) {
                bottom = min_int(bottom, y);
                top = max_int(top, y + 1);
                volume->swept.radius = max_real(volume->swept.radius, reach);
            }
        }
        volume->starts[column + 1] = volume->skin_count;
    }
    volume->swept.bottom = bottom * volume->sizes[AXIS_Y];
    volume->swept.top = top * volume->sizes[AXIS_Y];
    return volume->skin_count > 0;
}
