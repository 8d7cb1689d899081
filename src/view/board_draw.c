#include "view/board.h"
#include "view/font.h"

/* Lays copies of `cel` over `rect`, under which the canvas is of one colour. */
static void draw_copies(const Canvas *canvas, Rect rect, const Canvas *cel, int zoom)
{
    Rect seen = rect_overlap(rect, canvas_rect(canvas));
    int left = seen.x - rect.x;
    for (int y = seen.y; seen.width && y < seen.y + seen.height; y++) {
        Color *out = canvas_rgba_row(canvas, y) + seen.x;
        if (y > seen.y && (y - rect.y) % zoom) {
            memcpy(out, canvas_at(canvas, seen.x, y - 1), (size_t)seen.width * sizeof *out);
            continue;
        }
        const Color *row = canvas_rgba_row(cel, (y - rect.y) / zoom % cel->height);
        int column = left / zoom % cel->width;
        for (int x = 0, end = zoom - left % zoom; x < seen.width; end += zoom) {
            Color color = row[column];
            if (color.a != UINT8_MAX) {
                color = color.a ? color_over(out[x], color) : out[x];
            }
            for (; x < min_int(end, seen.width); x++) {
                out[x] = color;
            }
            column = column + 1 < cel->width ? column + 1 : 0;
        }
    }
}

void board_draw(const Board *board, Moment moment, const Canvas *canvas, int x, int y)
{
    canvas_fill_color(canvas, canvas_rect(canvas), board->color);
    for (int i = 0; i < board->panel_count; i++) {
        canvas_fill_color(canvas, rect_moved(board->panels[i].rect, -x, -y),
                          board->panels[i].color);
    }
    for (int i = 0; i < board->slot_count; i++) {
        const Slot *slot = &board->slots[i];
        Canvas cel =
            clip_cel(slot->clip, slot->cel >= 0 ? slot->cel : timing_cel(slot->clip, moment));
        draw_copies(canvas, rect_moved(slot->rect, -x, -y), &cel, board->zoom);
    }
    for (int i = 0; board->font_scale && i < board->label_count; i++) {
        const Label *label = &board->labels[i];
        font_draw(canvas, label->text, label->x - x, label->y - y, board->font_scale, label->color);
    }
}
