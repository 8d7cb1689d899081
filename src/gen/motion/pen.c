#include "gen/motion/pen.h"

static const double OPACITIES[] = {0.66, 0.38, 0.16}; /* of a to c */
static const double UPRIGHT_SLOPE = 0.05;             /* a trail that leans less is straight */

void pen_mix(Pen *pen, Ramp ramp, bool hard, Palette *palette)
{
    int tones = COUNT_OF(OPACITIES);
    memset(pen->ranks + 1, tones + 1, INK_COUNT - 1);
    pen->brush.table = pen->ranks;
    for (int digit = 0; digit <= 9; digit++) {
        pen->legend['0' + digit] = ink_of(ramp, ramp_steps(ramp) - 1 - digit);
    }
    /* A hard fill leaves the faintest out. */
    for (int i = 0; pen->is_translucent && i < tones - hard; i++) {
        Ink ink = pen->legend['0' + pen->shape->translucent.items[i]];
        Color color = palette->colors[ink];
        color.a = (uint8_t)ceil_int(color.a * OPACITIES[i]);
        ink = hard ? ink_shade(ink, -1 - i)
                   : (Ink)palette_add_ink(palette, color, palette->schemes[ink], ink);
        pen->legend['a' + i] = ink;
        pen->ranks[ink] = (Ink)(tones - i);
    }
}

Brush pen_brush(const Pen *pen, int mark)
{
    Brush brush = pen->brush;
    brush.ink = pen->legend[mark];
    brush.mode = mark < 'a' && brush.mode == BRUSH_RANKED ? BRUSH_PAINT : brush.mode;
    return brush;
}

void pen_stamp(const Pen *pen, Point at, const char *marks, int turn)
{
    Stamp stamp = stamp_of(marks);
    stamp.legend = pen->legend;
    Rect box = stamp_box(&stamp, turn, at);
    stamp_draw(&pen->brush, &stamp, turn, box.x, box.y);
}

void pen_trail(const Pen *pen, Point head, Point step, int length, const char *marks)
{
    const double nudge = 0.01; /* so that a third times three is a whole pixel */
    double longer = max_real(fabs(step.x), fabs(step.y));
    Point along = longer > 0 ? (Point){step.x / longer, step.y / longer} : (Point){0, 1};
    /* Slopes of one in a whole number have runs of equal length. */
    double *shorter = fabs(along.x) < fabs(along.y) ? &along.x : &along.y;
    *shorter = fabs(*shorter) < UPRIGHT_SLOPE ? 0 : 1.0 / round_int(1 / *shorter);
    Brush brush = pen->brush;
    for (int back = 0, count = (int)strlen(marks); back < length; back++) {
        brush.ink = pen->legend[(uint8_t)marks[back * count / length]];
        brush_dot(&brush, floor_int(head.x) - (int)(along.x * (back + nudge)),
                  floor_int(head.y) - (int)(along.y * (back + nudge)));
    }
}
