#include "golden/frames.h"

#include "base/json.h"
#include "golden/pictures.h"

enum {
    FRAMES_LISTED = 8
};

static int number_in(const cJSON *frame, const char *part, const char *key)
{
    const cJSON *number = cJSON_GetObjectItem(cJSON_GetObjectItem(frame, part), key);
    return cJSON_IsNumber(number) ? clamp_int(number->valueint, 0, FRAME_SIDE_MAX) : 0;
}

static Difference compare_frame(const cJSON *entry, const Canvas *golden, const Canvas *actual,
                                Arena *scratch)
{
    Rect size = {0, 0, number_in(entry, "sourceSize", "w"), number_in(entry, "sourceSize", "h")};
    if (size.width != actual->width || size.height != actual->height) {
        return (Difference){.expected = size, .actual = canvas_rect(actual)};
    }
    Rect rect = {number_in(entry, "frame", "x"), number_in(entry, "frame", "y"),
                 number_in(entry, "frame", "w"), number_in(entry, "frame", "h")};
    Canvas stored = canvas_window(golden, rect_overlap(rect, canvas_rect(golden)));
    Canvas whole = canvas_like(scratch, golden, size.width, size.height);
    canvas_copy(&whole, &stored, number_in(entry, "spriteSourceSize", "x"),
                number_in(entry, "spriteSourceSize", "y"));
    return pictures_compare(&whole, actual);
}

void frames_describe_changes(Text *lines, const Sheet *sheet, int page, const Canvas *golden,
                             Bytes golden_json)
{
    cJSON *json = json_read((const char *)golden_json.data, NULL);
    const cJSON *entries = cJSON_GetObjectItem(json, "frames");
    int count = 0;
    const cJSON **sorted =
        cJSON_IsObject(entries) ? json_sorted_items(lines->arena, entries, &count) : NULL;
    Arena *scratch = arena_new();
    int changed = 0;
    for (int i = 0; sorted && i < sheet->pages[page].frame_count; i++) {
        int frame = sheet->pages[page].first_frame + i;
        const char *name =
            string_printf(scratch, "%s/%s", sheet->name, sheet->plan->frames[frame].name);
        const cJSON *entry = json_find_sorted(sorted, count, name);
        Canvas actual = sheet_frame(sheet, frame, scratch);
        Difference difference = compare_frame(entry, golden, &actual, scratch);
        if (difference_found(&difference) && changed++ < FRAMES_LISTED) {
            text_printf(lines, "\n  frame %s: %s", name,
                        entry ? difference_text(scratch, &difference) : "it is new");
        }
        arena_reset(scratch);
    }
    if (changed > FRAMES_LISTED) {
        text_printf(lines, "\n  and %d more frames", changed - FRAMES_LISTED);
    }
    arena_free(scratch);
    cJSON_Delete(json);
}
