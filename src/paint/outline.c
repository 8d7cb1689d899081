#include "paint/outline.h"

const char *const outline_kinds[] = {"dark", "tinted", "none", NULL};

static void line_sides(const Canvas *target, int x, int y, Ink ink)
{
    const int sides[][2] = {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        if (!canvas_is_set(target, sides[i][0], sides[i][1])) {
            canvas_put(target, sides[i][0], sides[i][1], ink);
        }
    }
}

static void trace(const Canvas *target, const Canvas *body, int x, int y, Ink ink, const Ink *lines)
{
    ptrdiff_t across = body->depth;
    ptrdiff_t down = (ptrdiff_t)body->stride;
    for (int row = 0; row < body->height; row++) {
        const uint8_t *set = canvas_row(body, row) + across - 1;
        int inner_end = row > 0 && row + 1 < body->height ? body->width - 1 : 0;
        for (int column = 0, width = body->width; column < width; column++, set += across) {
            if (*set && !(column > 0 && column < inner_end && set[-across] && set[across] &&
                          set[-down] && set[down])) {
                line_sides(target, x + column, y + row,
                           lines                     ? lines[*set]
                           : ink == OUTLINE_OWN_RAMP ? ink_of(ink_ramp(*set), 0)
                                                     : ink);
            }
        }
    }
}

void outline_trace(const Canvas *target, const Canvas *body, int x, int y, Ink ink)
{
    trace(target, body, x, y, ink, NULL);
}

void outline_trace_tinted(const Canvas *target, const Canvas *body, int x, int y, const Ink *lines)
{
    trace(target, body, x, y, INK_CLEAR, lines);
}
