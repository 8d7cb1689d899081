#include "view/graphics.h"

#include "base/base64.h"
#include "codec/png_write.h"
#include "view/sixel.h"

enum {
    KITTY_CHUNK = 4096 / 4 * 3 /* the protocol allows 4096 characters at a time */
};

static void add_kitty(Text *out, Bytes png, bool plays)
{
    for (size_t at = 0; at < png.size; at += KITTY_CHUNK) {
        bool more = at + KITTY_CHUNK < png.size;
        text_add(out, "\033_G");
        if (at == 0) {
            text_add(out, "a=T,f=100,"); /* send and show a PNG */
            text_add(out, plays ? "i=" KITTY_ID ",p=1,C=1," : "");
        }
        text_printf(out, "q=2,m=%d;", more); /* q=2 asks for no reply */
        text_add_base64(out, (Bytes){png.data + at, more ? KITTY_CHUNK : png.size - at});
        text_add(out, "\033\\");
    }
}

void graphics_add(Text *out, const Board *board, Moment moment, Rect view, GraphicsOptions options,
                  const Workspace *work)
{
    /* iTerm2's size is given in cells, since its pixels may not be the screen's. */
    int columns = divide_up(view.width, options.cell_width);
    int rows = divide_up(view.height, options.cell_height);
    if (options.protocol == GRAPHICS_ITERM2) {
        view = (Rect){view.x, view.y, columns * options.cell_width, rows * options.cell_height};
    }
    Canvas canvas = canvas_new(work->scratch, view.width, view.height, CANVAS_RGBA, NULL);
    board_draw(board, moment, &canvas, view.x, view.y);
    if (options.protocol == GRAPHICS_SIXEL) {
        sixel_add(out, &canvas, work->scratch);
        return;
    }
    Bytes png = pngfile_encode(work->scratch, &canvas, (PngOptions){0}, work->pool);
    if (options.protocol == GRAPHICS_KITTY) {
        add_kitty(out, png, options.plays);
        return;
    }
    text_printf(out, "\033]1337;File=inline=1;size=%zu;width=%d;height=%d:", png.size, columns,
                rows);
    text_add_base64(out, png);
    text_add(out, "\a");
}
