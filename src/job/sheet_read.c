/* Where a sheet's frames lie, and their pixels. */
#include "job/sheet_read.h"

#include <stdlib.h>

#include "codec/png_read.h"
#include "sheet/alpha.h"

enum {
    NUMBER_MAX = 1 << 28
};

double sheet_read_number(const cJSON *object, const char *key, double usual)
{
    const cJSON *member = json_member(object, key);
    const char *text = json_member_text(object, key);
    char *end = NULL;
    double number = text                     ? strtod(text, &end)
                    : cJSON_IsNumber(member) ? member->valuedouble
                                             : usual;
    return isnan(number) || (text && (end == text || *end))
               ? usual
               : clamp_real(number, -NUMBER_MAX, NUMBER_MAX);
}

int sheet_read_int(const cJSON *object, const char *key, int usual)
{
    double number = sheet_read_number(object, key, usual);
    return number == floor(number) ? (int)number : usual;
}

Rect sheet_read_rect(const cJSON *json)
{
    return (Rect){sheet_read_int(json, "x", -1), sheet_read_int(json, "y", -1),
                  sheet_read_int(json, "w", -1), sheet_read_int(json, "h", -1)};
}

static bool lies_within(Rect rect, int width, int height)
{
    return min_int(min_int(rect.x, rect.y), min_int(rect.width, rect.height)) >= 0 &&
           rect.x + rect.width <= width && rect.y + rect.height <= height;
}

/* A rectangle's size is always given upright. Aseprite's counts its inner padding. */
static bool place_frame(ListedFrame *frame, int page_width, int page_height, Error *error)
{
    const cJSON *json = frame->json;
    Rect rect = sheet_read_rect(json_member(json, "frame"));
    const cJSON *part = json_member(json, "spriteSourceSize");
    int padding = (rect.width - sheet_read_int(part, "w", rect.width)) / 2;
    if (padding > 0 && rect.height - sheet_read_int(part, "h", rect.height) == 2 * padding) {
        rect = rect_grown(rect, -padding);
    }
    const cJSON *size = json_member(json, "sourceSize");
    bool is_whole = cJSON_IsFalse(json_member(json, "trimmed")) &&
                    sheet_read_int(size, "w", 0) == rect.width &&
                    sheet_read_int(size, "h", 0) == rect.height;
    frame->x = is_whole ? 0 : sheet_read_int(part, "x", 0);
    frame->y = is_whole ? 0 : sheet_read_int(part, "y", 0);
    frame->size =
        (SpriteFrame){sheet_read_int(size, "w", rect.width), sheet_read_int(size, "h", rect.height),
                      max_int(0, round_int(sheet_read_number(json, "duration", 0)))};
    frame->rotated = cJSON_IsTrue(json_member(json, "rotated"));
    frame->stored = frame->rotated ? (Rect){rect.x, rect.y, rect.height, rect.width} : rect;
    if (!lies_within(frame->stored, page_width, page_height)) {
        return FAIL(error,
                    "`frame` is no rectangle of whole numbers x, y, w and h within the picture, "
                    "which is %d by %d",
                    page_width, page_height);
    }
    return format_check_size(frame->size.width, frame->size.height, error) &&
           (lies_within((Rect){frame->x, frame->y, rect.width, rect.height}, frame->size.width,
                        frame->size.height) ||
            FAIL(error, "`spriteSourceSize` puts it outside its `sourceSize`"));
}

static bool list_page(ListedSheet *sheet, int number, Arena *arena, Error *error)
{
    const SheetPage *page = &sheet->file.pages[number];
    int width = 0;
    int height = 0;
    if (!file_read(arena, page->image, PNG_FILE_MAX, &sheet->images[number], error) ||
        !(pngfile_size(sheet->images[number], &width, &height, error) ||
          FAIL_IN(error, "%s", page->image))) {
        return false;
    }
    sheet->page_pixels += (int64_t)width * height;
    for (const cJSON *json = page->frames->child; json; json = json->next) {
        const char *name = json->string ? json->string : json_member_text(json, "filename");
        ListedFrame *frame = ARENA_PUSH(arena, sheet->frames, sheet->frame_count);
        *frame = (ListedFrame){name ? name : string_printf(arena, "%03d", sheet->frame_count - 1),
                               json, .page = number};
        if (!place_frame(frame, width, height, error)) {
            return FAIL_IN(error, "%s: the frame \"%s\"", page->path, frame->name);
        }
        sheet->pixels += (int64_t)frame->size.width * frame->size.height;
        if (!plan_check_frames(sheet->frame_count, error) ||
            !plan_check_pixels(sheet->pixels + sheet->page_pixels, error)) {
            return FAIL_IN(error, "%s", page->path);
        }
    }
    return true;
}

bool sheet_read_open(ListedSheet *sheet, Arena *arena, const char *path, Error *error)
{
    *sheet = (ListedSheet){0};
    bool ok = sheet_file_open(&sheet->file, arena, path, NULL, error);
    sheet->images = ARENA_ARRAY(arena, Bytes, sheet->file.page_count);
    for (int i = 0; ok && i < sheet->file.page_count; i++) {
        ok = list_page(sheet, i, arena, error);
    }
    return ok;
}

static bool is_premultiplied(const SheetPage *page)
{
    return cJSON_IsTrue(json_member(json_member(page->root, "meta"), "premultipliedAlpha"));
}

static StoredPicture cut_frame(const ListedFrame *frame, const Canvas *page, bool premultiplied,
                               Arena *arena, Arena *scratch)
{
    Canvas part = canvas_new(scratch, frame->stored.width, frame->stored.height, CANVAS_RGBA, NULL);
    canvas_copy(&part, page, -frame->stored.x, -frame->stored.y);
    if (premultiplied) {
        alpha_unmultiply(&part);
    }
    StoredPicture picture =
        stored_new(canvas_turned(scratch, &part, frame->rotated ? -1 : 0), arena, scratch);
    picture.x += frame->x;
    picture.y += frame->y;
    return picture;
}

bool sheet_read_decode(const ListedSheet *sheet, StoredPicture *pictures, ColorList *order,
                       Arena *arena, Error *error)
{
    Arena *page_arena = arena_new();
    Arena *scratch = arena_new();
    bool ok = true;
    for (int number = 0, next = 0; ok && number < sheet->file.page_count; number++) {
        const SheetPage *page = &sheet->file.pages[number];
        Canvas image;
        int count = 0;
        ok = pngfile_decode_stored(page_arena, sheet->images[number], &image, &count, error) ||
             FAIL_IN(error, "%s", page->image);
        if (ok && order && number == 0 && count) {
            *order = (ColorList){
                arena_copy(arena, image.palette->colors, (size_t)count, sizeof(Color)), count};
        }
        for (; ok && next < sheet->frame_count && sheet->frames[next].page == number; next++) {
            pictures[next] =
                cut_frame(&sheet->frames[next], &image, is_premultiplied(page), arena, scratch);
            arena_reset(scratch);
        }
        arena_reset(page_arena);
    }
    arena_free(page_arena);
    arena_free(scratch);
    return ok;
}
