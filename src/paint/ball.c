#include "paint/ball.h"

#include "paint/light.h"

void ball_draw(const Brush *brush, Ball ball, const Ink *inks, int count)
{
    Rect box = ball.box;
    int16_t insets[BALL_HEIGHT_MAX];
    for (int y = 0; 2 * y < box.height; y++) {
        insets[y] = insets[box.height - 1 - y] = (int16_t)(oval_row(box, box.y + y).x - box.x);
    }
    double darkest = (double)(ball.tone - ball.contrast);
    int first = clamp_int(floor_int(darkest), 0, count - 1);
    int last = clamp_int(floor_int((double)(ball.tone + ball.contrast)), 0, count - 1);
    Brush own = *brush;
    for (int tone = first; tone <= last; tone++) {
        if (tone > first && inks[tone] == own.ink) {
            continue;
        }
        own.ink = inks[tone];
        double shaded = tone > first ? (tone - darkest) / (double)(2 * ball.contrast) : 0;
        int left = round_int(-LIGHT_TOWARD.x * shaded * box.width);
        int up = round_int(-LIGHT_TOWARD.y * shaded * box.height);
        for (int y = 0; y + up < box.height; y++) {
            int from = max_int(insets[y], insets[y + up] - left);
            int to = box.width - max_int(insets[y], insets[y + up] + left);
            brush_span(&own, box.x + from, box.x + to, box.y + y);
        }
    }
}
