#include "view/page.h"

#include "base/base64.h"
#include "base/version.h"
#include "codec/png_write.h"
#include "view/board.h"
#include "view/page_parts.h"

enum {
    PICTURE_HEIGHT_MAX = 4096 /* what every browser and graphics card can draw from */
};

static void add_pictures(Text *page, const Clip *clip, Pool *pool)
{
    int per_picture = max_int(1, PICTURE_HEIGHT_MAX / clip->height);
    text_printf(page, "perPicture: %d, pictures: [", per_picture);
    for (int first = 0; first < clip->count; first += per_picture) {
        int count = min_int(per_picture, clip->count - first);
        Canvas cels = canvas_window(
            &clip->cels, (Rect){0, first * clip->height, clip->width, count * clip->height});
        Arena *scratch = arena_new();
        text_add(page, "\n'");
        text_add_base64(page, pngfile_encode(scratch, &cels, (PngOptions){0}, pool));
        text_add(page, "',");
        arena_free(scratch);
    }
    text_add(page, "]");
}

static void add_clip(Text *page, const Clip *clip, Pool *pool)
{
    text_add(page, "{name: ");
    text_add_json(page, clip->name);
    text_printf(page, ", width: %d, height: %d, tiles: %d, across: %d, down: %d, ends: [",
                clip->width, clip->height, (int)clip->tiles, clip->across, clip->down);
    for (int cel = 0; cel < clip->count; cel++) {
        text_add_int(page, clip->ends[cel]);
        text_add(page, ",");
    }
    text_add(page, "], ");
    add_pictures(page, clip, pool);
    text_add(page, "},\n");
}

static void add_stage(Text *page, const Stage *stage, Pool *pool)
{
    text_add(page, "{label: ");
    text_add_json(page, stage->label);
    text_printf(page, ", backdrop: '%s', light: %d, bare: %d, columns: %d, clips: [\n",
                color_name(stage->backdrop).chars, backdrop_is_light(stage->backdrop), stage->bare,
                stage->columns);
    for (int i = 0; i < stage->clip_count; i++) {
        add_clip(page, &stage->clips[i], pool);
    }
    text_add(page, "]},\n");
}

Bytes page_html(const Stages *stages, const char *title, int zoom, const Workspace *work)
{
    Text page = text_new(work->scratch);
    text_add(&page, "<!DOCTYPE html>\n<html lang='en'>\n<meta charset='utf-8'>\n"
                    "<meta name='generator' content='" OUTPUT_MARK "'>\n"
                    "<meta name='viewport' content='width=device-width'>\n<title>");
    text_add_xml(&page, title);
    text_printf(&page, "</title>\n<style>\n%s</style>\n<header>\n<h1>", page_style);
    text_add_xml(&page, title);
    text_printf(&page, "</h1>\n%s<script>\n", page_controls);
    text_printf(&page, "const preview = {zoom: %d, zoomMax: %d, columns: %d, stages: [\n", zoom,
                ZOOM_MAX, stages->columns);
    for (int i = 0; i < stages->count; i++) {
        add_stage(&page, &stages->items[i], work->pool);
    }
    text_printf(&page, "]};\n%s\n%s</script>\n</html>\n", page_player, page_start);
    return text_bytes(&page);
}
