#include "raster/oval.h"

Rect oval_row(Rect box, int y)
{
    OvalTerms oval = oval_terms(box);
    int room = oval_room(&oval, y);
    int inset = 0;
    for (int step = box.width / 2; step > 0; step /= 2) {
        while (inset + step <= box.width / 2 &&
               oval_term(oval.across, box.x + inset + step - 1) >= room) {
            inset += step;
        }
    }
    return (Rect){box.x + inset, y, box.width - 2 * inset, 1};
}

void oval_fill(const Canvas *canvas, Rect box, Ink ink)
{
    for (int y = box.y; box.width > 0 && y < box.y + box.height; y++) {
        canvas_fill(canvas, oval_row(box, y), ink);
    }
}
