#include "paint/ball.h"

#include "paint/light.h"

void ball_draw(const Brush *brush, Ball ball, const Ink *inks, int count)
{
    Rect box = ball.box;
    RowSpan whole[BALL_HEIGHT_MAX];
    RowSpan band[BALL_HEIGHT_MAX];
    for (int y = 0; 2 * y < box.height; y++) {
        Rect row = oval_row((Rect){0, 0, box.width, box.height}, y);
        whole[y] = whole[box.height - 1 - y] =
            (RowSpan){(int16_t)row.x, (int16_t)(row.x + row.width)};
    }
    double darkest = (double)(ball.tone - ball.contrast);
    int first = clamp_int(floor_int(darkest), 0, count - 1);
    int last = clamp_int(floor_int((double)(ball.tone + ball.contrast)), 0, count - 1);
    Brush own = *brush;
    own.ink = inks[first];
    brush_spans(&own, box, whole);
    for (int tone = first + 1; tone <= last; tone++) {
        if (inks[tone] == own.ink) {
            continue;
        }
        own.ink = inks[tone];
        double shaded = (tone - darkest) / (double)(2 * ball.contrast);
        int left = round_int(-LIGHT_TOWARD.x * shaded * box.width);
        int up = round_int(-LIGHT_TOWARD.y * shaded * box.height);
        for (int y = 0; y + up < box.height; y++) {
            band[y] = (RowSpan){(int16_t)max_int(whole[y].left, whole[y + up].left - left),
                                (int16_t)min_int(whole[y].right, whole[y + up].right - left)};
        }
        brush_spans(&own, (Rect){box.x, box.y, box.width, box.height - up}, band);
    }
}
