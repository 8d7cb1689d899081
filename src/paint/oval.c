#include "paint/oval.h"

/* `inset`, a guess at the pixels that row `y` lacks on each side, is moved to the truth. */
static int settle_inset(const OvalTerms *oval, Rect box, int y, int inset)
{
    if (fabs(y - oval->down.centre) < 1) {
        return 0; /* or a long, flat oval would fall short of its box */
    }
    int room = oval_room(oval, y);
    while (inset > 0 && oval_term(oval->across, box.x + inset - 1) < room) {
        inset--;
    }
    while (inset < box.width / 2 && oval_term(oval->across, box.x + inset) >= room) {
        inset++;
    }
    return inset;
}

Rect oval_row(Rect box, int y)
{
    OvalTerms oval = oval_terms(box);
    int half = (int)sqrt(oval_room(&oval, y) / oval.across.scale);
    int inset = settle_inset(&oval, box, y, max_int(0, box.width / 2 - half));
    return (Rect){box.x + inset, y, box.width - 2 * inset, 1};
}

void oval_spans(Rect box, RowSpan *spans)
{
    OvalTerms oval = oval_terms(box);
    for (int y = 0, inset = box.width / 2; 2 * y < box.height; y++) {
        inset = settle_inset(&oval, box, box.y + y, inset);
        spans[y] = spans[box.height - 1 - y] =
            (RowSpan){(int16_t)inset, (int16_t)(box.width - inset)};
    }
}

void oval_draw(const Brush *brush, Rect box)
{
    if (box.width <= 0 || box.height <= 0) {
        return;
    }
    OvalTerms oval = oval_terms(box);
    for (int y = box.y, mirror = y + box.height - 1, inset = box.width / 2; y <= mirror;
         y++, mirror--) {
        inset = settle_inset(&oval, box, y, inset);
        brush_span(brush, box.x + inset, box.x + box.width - inset, y);
        if (mirror > y) {
            brush_span(brush, box.x + inset, box.x + box.width - inset, mirror);
        }
    }
}

void oval_draw_crescent(const Brush *brush, Rect box, Rect bite)
{
    if (!rect_area(bite)) {
        oval_draw(brush, box);
        return;
    }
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
