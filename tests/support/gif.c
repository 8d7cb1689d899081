#include "support/gif.h"

#include <gif_lib.h>

static int take_bytes(GifFileType *file, GifByteType *data, int size)
{
    Bytes *rest = file->UserData;
    size = min_int(size, (int)rest->size);
    memcpy(data, rest->data, (size_t)size);
    *rest = (Bytes){rest->data + size, rest->size - (size_t)size};
    return size;
}

static Canvas play_frame(GifFileType *file, int index, const Canvas *screen, int *delay)
{
    const SavedImage *image = &file->SavedImages[index];
    const GifImageDesc *place = &image->ImageDesc;
    const ColorMapObject *map = place->ColorMap ? place->ColorMap : file->SColorMap;
    GraphicsControlBlock control;
    DGifSavedExtensionToGCB(file, index, &control);
    *delay = control.DelayTime * 10;
    Canvas window =
        canvas_window(screen, (Rect){place->Left, place->Top, place->Width, place->Height});
    for (int i = 0; i < window.width * window.height; i++) {
        if (image->RasterBits[i] != control.TransparentColor) {
            GifColorType color = map->Colors[image->RasterBits[i]];
            canvas_rgba_row(&window, i / window.width)[i % window.width] =
                (Color){color.Red, color.Green, color.Blue, UINT8_MAX};
        }
    }
    Canvas seen = canvas_like(test_arena(), screen, screen->width, screen->height);
    canvas_copy(&seen, screen, 0, 0);
    for (int y = 0; control.DisposalMode == DISPOSE_BACKGROUND && y < window.height; y++) {
        memset(canvas_row(&window, y), 0, (size_t)window.width * sizeof(Color));
    }
    return seen;
}

PlayedGif play_gif(Bytes bytes)
{
    PlayedGif played = {.loops = bytes_find(bytes, "NETSCAPE2.0") >= 0};
    int code = 0;
    GifFileType *file = DGifOpen(&bytes, take_bytes, &code);
    EXPECT(file && DGifSlurp(file) == GIF_OK, "this is no whole GIF file");
    played.count = file->ImageCount;
    played.screens = ARENA_ARRAY(test_arena(), Canvas, played.count);
    played.delays = ARENA_ARRAY(test_arena(), int, played.count);
    Canvas screen = canvas_new(test_arena(), file->SWidth, file->SHeight, CANVAS_RGBA, NULL);
    for (int i = 0; i < played.count; i++) {
        played.screens[i] = play_frame(file, i, &screen, &played.delays[i]);
    }
    DGifCloseFile(file, &code);
    return played;
}
