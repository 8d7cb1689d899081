/* GIF through giflib, shown as browsers show it: the background is clear. */
#include <gif_lib.h>

#include "base/limits.h"
#include "codec/cursor.h"
#include "codec/disposal.h"
#include "codec/readers.h"

enum {
    SHORTEST_DELAY =
        2, /* in hundredths of a second; browsers play anything less as the usual one */
    USUAL_DELAY = 10,
    APPLICATION_BYTES = 11
};

/* One pass over the file: it counts frames into `counted`, or else draws them for `sink`. */
typedef struct {
    Cursor cursor;
    GifFileType *gif;
    GraphicsControlBlock control; /* of the next image */
    Arena *arena;
    Error *error;
    SpriteFile *counted;
    int64_t patch_pixels;
    Patchwork patchwork;
    GifPixelType *line;
    FrameSink *sink;
    void *context;
} GifPass;

static const GraphicsControlBlock NO_CONTROL = {.TransparentColor = NO_TRANSPARENT_COLOR};

static int on_read(GifFileType *gif, GifByteType *data, int size)
{
    Bytes bytes = cursor_take(&((GifPass *)gif->UserData)->cursor, (size_t)size);
    memcpy(data, bytes.data, bytes.size);
    return (int)bytes.size;
}

static bool refuse(const GifPass *pass, int code)
{
    const char *reason = pass->cursor.overran ? "the file is cut short" : GifErrorString(code);
    return FAIL(pass->error, "damaged GIF: %s", reason ? reason : "an image is ill-formed");
}

static bool succeeded(const GifPass *pass, int result)
{
    return result == GIF_OK || refuse(pass, pass->gif->Error);
}

/* A block's first byte is its length. */
static bool read_extension(GifPass *pass)
{
    int code = 0;
    GifByteType *block = NULL;
    bool ok = succeeded(pass, DGifGetExtension(pass->gif, &code, &block));
    if (ok && block && code == GRAPHICS_EXT_FUNC_CODE) {
        ok = succeeded(pass, DGifExtensionToGCB(block[0], block + 1, &pass->control));
    }
    if (ok && block && code == APPLICATION_EXT_FUNC_CODE && block[0] == APPLICATION_BYTES &&
        memcmp(block + 1, "NETSCAPE2.0", APPLICATION_BYTES) == 0 && pass->counted) {
        pass->counted->loops = true;
    }
    while (ok && block) {
        ok = succeeded(pass, DGifGetExtensionNext(pass->gif, &block));
    }
    return ok;
}

static bool count_image(GifPass *pass)
{
    GifFileType *gif = pass->gif;
    SpriteFile *file = pass->counted;
    /* Some writers give a screen smaller than the first image, which browsers then show whole. */
    SpriteFrame frame =
        file->frame_count
            ? file->frames[0]
            : (SpriteFrame){max_int(gif->SWidth, gif->Image.Left + gif->Image.Width),
                            max_int(gif->SHeight, gif->Image.Top + gif->Image.Height), 0};
    int delay = pass->control.DelayTime;
    frame.duration = 10 * (delay < SHORTEST_DELAY ? USUAL_DELAY : delay);
    pass->patch_pixels += (int64_t)gif->Image.Width * gif->Image.Height;
    if (!format_check_size(gif->Image.Width, gif->Image.Height, pass->error) ||
        !sprite_file_add_frame(file, pass->arena, frame, pass->error)) {
        return false;
    }
    if (pass->patch_pixels > SHEET_PIXELS_MAX) {
        return FAIL_AS(pass->error, ERROR_LIMIT, "its images pass the limit of %d pixels",
                       SHEET_PIXELS_MAX);
    }
    GifByteType *block = NULL;
    bool ok = true;
    do {
        ok = succeeded(pass, DGifGetCodeNext(gif, &block));
    } while (ok && block);
    return ok;
}

static void draw_line(const GifPass *pass, const ColorMapObject *map, int y)
{
    const GifImageDesc *image = &pass->gif->Image;
    const Canvas *screen = &pass->patchwork.screen;
    int width = y < screen->height ? min_int(image->Width, screen->width - image->Left) : 0;
    for (int x = 0; x < width; x++) {
        int index = pass->line[x];
        if (index != pass->control.TransparentColor) {
            GifColorType entry = index < map->ColorCount ? map->Colors[index] : (GifColorType){0};
            canvas_rgba_row(screen, y)[image->Left + x] =
                (Color){entry.Red, entry.Green, entry.Blue, 255};
        }
    }
}

static bool draw_image(GifPass *pass)
{
    /* The first row and the step of each pass of an interlaced image, and then of a plain one. */
    static const int passes[][2] = {{0, 8}, {4, 8}, {2, 4}, {1, 2}, {0, 1}};
    GifFileType *gif = pass->gif;
    const GifImageDesc *image = &gif->Image;
    const ColorMapObject *map = image->ColorMap ? image->ColorMap : gif->SColorMap;
    if (!map) {
        return FAIL(pass->error, "damaged GIF: an image has no colours");
    }
    int mode = pass->control.DisposalMode;
    disposal_begin(&pass->patchwork, (Rect){image->Left, image->Top, image->Width, image->Height},
                   mode == DISPOSE_BACKGROUND ? DISPOSE_CLEAR
                   : mode == DISPOSE_PREVIOUS ? DISPOSE_RESTORE
                                              : DISPOSE_KEEP);
    for (int i = image->Interlace ? 0 : 4; i < (image->Interlace ? 4 : 5); i++) {
        for (int y = passes[i][0]; y < image->Height; y += passes[i][1]) {
            if (!succeeded(pass, DGifGetLine(gif, pass->line, image->Width))) {
                return false;
            }
            draw_line(pass, map, image->Top + y);
        }
    }
    pass->sink(pass->context, gif->ImageCount - 1, &pass->patchwork.screen);
    return true;
}

static bool run_pass(GifPass *pass)
{
    int code = 0;
    pass->control = NO_CONTROL;
    pass->gif = DGifOpen(pass, on_read, &code);
    if (!pass->gif) {
        return refuse(pass, code);
    }
    bool ok = true;
    for (GifRecordType record = UNDEFINED_RECORD_TYPE; ok && record != TERMINATE_RECORD_TYPE;) {
        ok = succeeded(pass, DGifGetRecordType(pass->gif, &record));
        if (ok && record == EXTENSION_RECORD_TYPE) {
            ok = read_extension(pass);
        } else if (ok && record == IMAGE_DESC_RECORD_TYPE) {
            ok = succeeded(pass, DGifGetImageDesc(pass->gif)) &&
                 (pass->counted ? count_image : draw_image)(pass);
            pass->control = NO_CONTROL;
        }
    }
    DGifCloseFile(pass->gif, &code);
    return ok;
}

bool gif_open(SpriteFile *file, Arena *arena, Bytes bytes, Error *error)
{
    file->parsed = arena_copy(arena, &bytes, 1, sizeof bytes);
    file->loops = false;
    return run_pass(&(GifPass){{bytes, false}, .arena = arena, .error = error, .counted = file});
}

bool gif_decode(const SpriteFile *file, Arena *scratch, FrameSink *sink, void *context,
                Error *error)
{
    return run_pass(&(GifPass){
        {*(const Bytes *)file->parsed, false},
        .error = error,
        .patchwork = disposal_start(scratch, file->frames[0].width, file->frames[0].height),
        .line = ARENA_ARRAY(scratch, GifPixelType, FRAME_SIDE_MAX),
        .sink = sink,
        .context = context});
}
