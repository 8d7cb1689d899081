#include "paint/stamp.h"

static const char SHADES[] = "Dd=lL";

Stamp stamp_of(const char *text)
{
    int width = (int)strcspn(text, "/");
    return (Stamp){text, width, ((int)strlen(text) + 1) / (width + 1), NULL};
}

bool stamp_check(const char *text, const char *marks, int digits, int longest_side, Error *error)
{
    Stamp stamp = stamp_of(text);
    bool even = stamp.width >= 1 && max_int(stamp.width, stamp.height) <= longest_side &&
                (strlen(text) + 1) % (size_t)(stamp.width + 1) == 0;
    for (int i = 0; even && text[i]; i++) {
        even = (text[i] == '/') == (i % (stamp.width + 1) == stamp.width);
        if (!strchr("./", text[i]) && (text[i] == ' ' || !strchr(marks, text[i])) &&
            (text[i] < '0' || text[i] >= '0' + digits)) {
            return FAIL(error, "\"%s\" may hold only . /%s and the digits 0 to %d", text, marks,
                        digits - 1);
        }
    }
    return even || FAIL(error, "\"%s\" needs 1 to %d rows, all of one length from 1 to %d", text,
                        longest_side, longest_side);
}

bool stamp_read(const char *text, Ramp ramp, int longest_side, Stamp *stamp, Error *error)
{
    *stamp = stamp_of(text);
    return stamp_check(text, " # + * = l L d D", ramp_steps(ramp), longest_side, error);
}

static Rect turned_size(const Stamp *stamp, int turn)
{
    return turn & STAMP_TRANSPOSE ? (Rect){0, 0, stamp->height, stamp->width}
                                  : (Rect){0, 0, stamp->width, stamp->height};
}

char stamp_mark(const Stamp *stamp, int turn, int x, int y)
{
    Rect size = turned_size(stamp, turn);
    if (!rect_holds(size, x, y)) {
        return '.';
    }
    x = turn & STAMP_MIRROR_X ? size.width - 1 - x : x;
    y = turn & STAMP_MIRROR_Y ? size.height - 1 - y : y;
    int stride = stamp->width + 1;
    return stamp->marks[turn & STAMP_TRANSPOSE ? x * stride + y : y * stride + x];
}

Ink stamp_ink(const Stamp *stamp, char mark, Ink ink)
{
    if (stamp->legend) {
        return stamp->legend[(uint8_t)mark];
    }
    if (mark >= '0' && mark <= '9') {
        return ink_of(ink_ramp(ink), mark - '0');
    }
    if (mark == '#' || mark == '+' || mark == '*') {
        return mark == '*' ? ink_of(RAMP_CREAM, RAMP_STEPS_MAX) : ink_of(RAMP_LINE, mark == '+');
    }
    const char *shade = strchr(SHADES, mark);
    return shade ? ink_shade(ink, (int)(shade - strchr(SHADES, '='))) : INK_CLEAR;
}

Rect stamp_box(const Stamp *stamp, int turn, Point centre)
{
    Rect size = turned_size(stamp, turn);
    return rect_moved(size, round_int(centre.x - size.width / 2.0),
                      round_int(centre.y - size.height / 2.0));
}

void stamp_draw(const Brush *brush, const Stamp *stamp, int turn, int x, int y)
{
    Rect size = turned_size(stamp, turn);
    Brush own = *brush;
    for (int row = 0; row < size.height; row++) {
        for (int column = 0; column < size.width; column++) {
            own.ink = stamp_ink(stamp, stamp_mark(stamp, turn, column, row), brush->ink);
            if (own.ink) {
                brush_dot(&own, x + column, y + row);
            }
        }
    }
}
