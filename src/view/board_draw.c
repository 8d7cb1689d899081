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

/* The mean of an area of `cel`, laid over `under`. */
static Color mean_over(Color under, const Canvas *cel, Rect area)
{
    int64_t r = 0, g = 0, b = 0, count = rect_area(area);
    for (int y = area.y; y < area.y + area.height; y++) {
        const Color *row = canvas_rgba_row(cel, y);
        for (int x = area.x; x < area.x + area.width; x++) {
            Color color = row[x].a == UINT8_MAX ? row[x] : color_over(under, row[x]);
            r += color.r;
            g += color.g;
            b += color.b;
        }
    }
    return count ? (Color){(uint8_t)(r / count), (uint8_t)(g / count), (uint8_t)(b / count),
                           UINT8_MAX}
                 : under;
}

static void draw_shrunk(const Canvas *canvas, Rect rect, const Canvas *cel)
{
    Rect seen = rect_overlap(rect, canvas_rect(canvas));
    for (int y = seen.y; y < seen.y + seen.height; y++) {
        Color *out = canvas_rgba_row(canvas, y);
        Rect area = {.y = (y - rect.y) * cel->height / rect.height};
        area.height = (y - rect.y + 1) * cel->height / rect.height - area.y;
        for (int x = seen.x; x < seen.x + seen.width; x++) {
            area.x = (x - rect.x) * cel->width / rect.width;
            area.width = (x - rect.x + 1) * cel->width / rect.width - area.x;
            out[x] = mean_over(out[x], cel, area);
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
        if (board->percent) {
            draw_shrunk(canvas, rect_moved(slot->rect, -x, -y), &cel);
        } else {
            draw_copies(canvas, rect_moved(slot->rect, -x, -y), &cel, board->zoom);
        }
    }
    for (int i = 0; board->font_scale && i < board->label_count; i++) {
        const Label *label = &board->labels[i];
        font_draw(canvas, label->text, label->x - x, label->y - y, board->font_scale, label->color);
    }
}
