#include "gen/character/stamp.h"

#include <string.h>

enum {
    STAMP_SIDE_MAX = 32
};

static bool read_ink(char letter, Ramp ramp, Ink *ink)
{
    if (letter == '#' || letter == '+') {
        *ink = ink_of(RAMP_LINE, letter == '+');
    } else if (letter == '*') {
        *ink = ink_of(RAMP_CREAM, RAMP_STEPS_MAX);
    } else if (letter >= '0' && letter < '0' + ramp_steps(ramp)) {
        *ink = ink_of(ramp, letter - '0');
    } else {
        return letter == '.';
    }
    return true;
}

bool mark_read(Stamp *stamp, const char *text, Ramp ramp, Arena *arena, Error *error)
{
    size_t width = strcspn(text, "/");
    Ink *inks = ARENA_ARRAY(arena, Ink, strlen(text) + 1);
    *stamp = (Stamp){(int)width, 0, inks};
    for (const char *row = text; row; row = row[width] ? row + width + 1 : NULL) {
        if (strcspn(row, "/") != width || width < 1 || width > STAMP_SIDE_MAX ||
            ++stamp->height > STAMP_SIDE_MAX) {
            return FAIL(error, "\"%s\" needs 1 to %d rows, all of one length from 1 to %d", text,
                        STAMP_SIDE_MAX, STAMP_SIDE_MAX);
        }
        for (size_t x = 0; x < width; x++) {
            if (!read_ink(row[x], ramp, inks++)) {
                return FAIL(error, "\"%s\" may hold only # + * . / and the digits 0 to %d", text,
                            ramp_steps(ramp) - 1);
            }
        }
    }
    return true;
}

/* All but the smallest marks change by two pixels at a time, to stay centred on the face. They
 * narrow early, since a small face needs the room between its features. */
Rect stamp_size(const Stamp *stamp, double zoom)
{
    const double narrowing = 0.25; /* pixels */
    int step = stamp->width > 2 ? 2 : 1;
    double steps = stamp->width * (zoom - 1) / step - (zoom < 1 ? narrowing : 0);
    return (Rect){0, 0, max_int(1, stamp->width + step * round_int(steps)),
                  max_int(1, round_int(stamp->height * zoom))};
}

/* Where a pixel lies along one axis of a stamp. */
typedef struct {
    int cell;
    double off_center; /* from -0.5 to 0.5 of the cell */
} Sample;

/* Alike from both ends, so that a symmetrical stamp stays so. */
static Sample sample_of(int at, int shown, int count)
{
    bool far_half = 2 * at >= shown;
    double along = (2.0 * (far_half ? shown - 1 - at : at) + 1) * count / (2 * shown);
    int cell = floor_int(along);
    double off_center = along - cell - 0.5;
    return far_half ? (Sample){count - 1 - cell, -off_center} : (Sample){cell, off_center};
}

static Ink cell_ink(const Stamp *stamp, int column, int row)
{
    bool inside = column >= 0 && column < stamp->width && row >= 0 && row < stamp->height;
    return inside ? stamp->inks[row * stamp->width + column] : INK_CLEAR;
}

/* An enlarged stamp has the corners of its shape cut and its diagonals filled, as by Scale2x, or
 * its pixels would look coarser than those of the creature. */
Ink mark_ink(const Stamp *stamp, Rect box, bool mirrored, int x, int y)
{
    int column = mirrored ? box.x + box.width - 1 - x : x - box.x;
    Sample across = sample_of(column, box.width, stamp->width);
    Sample down = sample_of(y - box.y, box.height, stamp->height);
    Ink own = cell_ink(stamp, across.cell, down.cell);
    if (box.width < 2 * stamp->width || fabs(across.off_center) + fabs(down.off_center) < 0.5) {
        return own;
    }
    int step_x = across.off_center < 0 ? -1 : 1;
    int step_y = down.off_center < 0 ? -1 : 1;
    Ink beside = cell_ink(stamp, across.cell + step_x, down.cell);
    bool is_corner = !beside == !cell_ink(stamp, across.cell, down.cell + step_y) &&
                     !beside != !cell_ink(stamp, across.cell - step_x, down.cell) &&
                     !beside != !cell_ink(stamp, across.cell, down.cell - step_y);
    return is_corner && !beside != !own ? beside : own;
}
