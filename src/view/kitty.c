#include "view/kitty.h"

#include "base/base64.h"
#include "codec/png_write.h"

enum {
    CHUNK_BYTES = 4096 / 4 * 3 /* the protocol allows 4096 characters at a time */
};

void kitty_add(Text *out, const Board *board, Moment moment, Rect view, KittyUse use,
               const Workspace *work)
{
    Canvas canvas = canvas_new(work->scratch, view.width, view.height, CANVAS_RGBA, NULL);
    board_draw(board, moment, &canvas, view.x, view.y);
    Bytes png = pngfile_encode(work->scratch, &canvas, (PngOptions){0}, work->pool);
    for (size_t at = 0; at < png.size; at += CHUNK_BYTES) {
        bool more = at + CHUNK_BYTES < png.size;
        text_add(out, "\033_G");
        if (at == 0) {
            text_add(out, "a=T,f=100,"); /* send and show a PNG */
            text_add(out, use == KITTY_PLAYING ? "i=" KITTY_ID ",p=1,C=1," : "");
        }
        text_printf(out, "q=2,m=%d;", more); /* q=2 asks for no reply */
        text_add_base64(out, (Bytes){png.data + at, more ? CHUNK_BYTES : png.size - at});
        text_add(out, "\033\\");
    }
}
