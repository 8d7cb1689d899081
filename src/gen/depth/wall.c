#include "gen/depth/wall.h"

#include "paint/oval.h"

int wall_roll(Wall *wall, int low, int high)
{
    return random_int(wall->look->stream, wall->rolls++, 0, low, max_int(low, high));
}

bool wall_chance(Wall *wall, double share)
{
    return random_chance(wall->look->stream, wall->rolls++, 0, share);
}

Rect wall_inside(const Wall *wall, Rect rect)
{
    return rect_overlap(rect, (Rect){0, 0, wall->look->size, wall->look->size});
}

int wall_split(const Wall *wall, int index, int count)
{
    return round_int((double)index * wall->look->size / count);
}

static void fill(const Wall *wall, Rect rect, int steps, int slices)
{
    Texel texel = texel_of(wall->ink, slices);
    texel_shade(&texel, steps);
    rect = wall_inside(wall, rect);
    for (int y = 0; rect.width > 0 && y < rect.height; y++) {
        Texel *row = solid_at(&wall->solid, rect.x, rect.y + y);
        for (int x = 0; x < rect.width; x++) {
            row[x] = texel;
        }
    }
}

void wall_dab(const Wall *wall, Rect rect, int steps)
{
    fill(wall, rect, steps, SLICES_ALL);
}

void wall_carve(const Wall *wall, Rect rect, int steps)
{
    fill(wall, rect, steps, SLICES_CARVED);
}

void wall_score(const Wall *wall, int x)
{
    solid_at(&wall->solid, x, 0)->dimmed = slices_between(2, SLICE_COUNT - 1);
}

void wall_dab_oval(const Wall *wall, Rect rect, int steps)
{
    for (int y = rect.y; rect.width > 0 && y < rect.y + rect.height; y++) {
        wall_dab(wall, oval_row(rect, y), steps);
    }
}

void wall_crack(Wall *wall, Rect rect, int steps)
{
    int x = rect.x + wall_roll(wall, 1, rect.width - 2);
    int lean = x < rect.x + rect.width / 2 ? 1 : -1;
    int kink = wall_roll(wall, 3, rect.height);
    for (int y = 0; y < rect.height; y++) {
        wall_carve(wall, (Rect){x, rect.y + y, 1, 1}, steps);
        x = clamp_int(x + (y % 2 ? (y < kink ? lean : -lean) : 0), rect.x, rect.x + rect.width - 1);
    }
}

/* The pixels that a corner takes from the row that lies `way` rows from it. */
static int corner_cut(int corner, int way)
{
    return max_int(0, corner - way);
}

void wall_lay(const Wall *wall, Rect rect, Dressing dressing)
{
    Texel texel = texel_of(wall->ink, SLICES_ALL);
    texel_shade(&texel, dressing.steps);
    Rect seen = wall_inside(wall, rect);
    for (int y = seen.y - rect.y; y < seen.y - rect.y + seen.height; y++) {
        int below = rect.height - 1 - y;
        int first = max_int(corner_cut(dressing.corners[0][0], y),
                            corner_cut(dressing.corners[1][0], below));
        int last = rect.width - 1 -
                   max_int(corner_cut(dressing.corners[0][1], y),
                           corner_cut(dressing.corners[1][1], below));
        for (int x = max_int(first, -rect.x); x <= last && rect.x + x < wall->look->size; x++) {
            Texel *laid = solid_at(&wall->solid, rect.x + x, rect.y + y);
            *laid = texel;
            if (y == 0 && x < dressing.lit) {
                laid->tilt = TILT_UP;
            } else if (dressing.bevel &&
                       (below == 0 || (x == last && below <= dressing.corners[1][1]))) {
                laid->tilt = TILT_DOWN;
            } else if (dressing.bevel && x == first && below > dressing.corners[1][0]) {
                laid->tilt = TILT_UP_LEFT;
            }
        }
    }
}

static int course_top(const Wall *wall, Bond bond, int course)
{
    return wall_split(wall, course, bond.courses) +
           (course < bond.courses ? course % 2 * bond.swell : 0);
}

/* Early and late in turn, so that joints do not stand above one another. */
static int first_joint(Wall *wall, Bond bond, int course, int end)
{
    int last = min_int(bond.longest, wall->look->size - 1 - end);
    int apart = bond.courses > 1 && bond.unbroken <= 0 ? (last - end) * 2 / 3 : 0;
    return course % 2 ? wall_roll(wall, end + apart, last) : wall_roll(wall, end, last - apart);
}

void wall_lay_courses(Wall *wall, Bond bond)
{
    int size = wall->look->size;
    int end = min_int(bond.shortest / 2, size / 2 - 1); /* no joint is nearer the border */
    wall_carve(wall, (Rect){0, 0, size, size}, bond.joint_steps);
    for (int course = 0; course < bond.courses; course++) {
        int top = course_top(wall, bond, course);
        int height = course_top(wall, bond, course + 1) - top - 1;
        int left = -size;
        int joint = first_joint(wall, bond, course, end);
        for (joint = wall_chance(wall, bond.unbroken) ? size : joint; joint < size - end;
             joint = left + wall_roll(wall, bond.shortest, bond.longest)) {
            bond.lay(wall, (Rect){left, top, joint - left, height}, left >= 0);
            if (course == 0) {
                wall_score(wall, joint);
            }
            left = joint + 1;
        }
        bond.lay(wall, (Rect){left, top, 3 * size, height}, false);
        wall->is_seam[top + height] = true;
    }
}
