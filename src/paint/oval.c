#include "paint/oval.h"

void oval_draw_crescent(const Brush *brush, Rect box, Rect bite)
{
    for (int y = box.y; box.width > 0 && y < box.y + box.height; y++) {
        Rect row = oval_row(box, y);
        int right = row.x + row.width;
        if (rect_holds(bite, bite.x, y)) {
            Rect gap = oval_row(bite, y);
            brush_span(brush, row.x, min_int(right, gap.x), y);
            row.x = max_int(row.x, gap.x + gap.width);
        }
        brush_span(brush, row.x, right, y);
    }
}

void oval_draw_ring(const Brush *brush, Rect box, Dashes dashes)
{
    for (int y = 0, outer = box.width; 2 * y < box.height; y++) {
        int inset = oval_row(box, box.y + y).x - box.x;
        for (int x = inset; 2 * x < box.width && x < max_int(outer, inset + 1); x++) {
            double turns =
                angle_turns(1 - (2 * x + 1.0) / box.width, 1 - (2 * y + 1.0) / box.height);
            for (int quarter = 0; quarter < 4; quarter++) {
                bool left = quarter % 2;
                bool top = quarter / 2;
                double around = (top ? -1 : 1) * (left ? 0.5 - turns : turns);
                if (fraction((around - dashes.start) * dashes.count) < dashes.share) {
                    brush_dot(brush, box.x + (left ? x : box.width - 1 - x),
                              box.y + (top ? y : box.height - 1 - y));
                }
            }
        }
        outer = inset;
    }
}
