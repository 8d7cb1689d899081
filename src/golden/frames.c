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

/* Frames mostly keep their order, so the search starts after the last one found and is short. */
static const cJSON *find_entry(const cJSON **next, const char *name)
{
    enum {
        REACH = 1000
    };
    const cJSON *entry = *next;
    for (int step = 0; entry && step < REACH; step++, entry = entry->next) {
        if (entry->string && strcmp(entry->string, name) == 0) {
            *next = entry->next;
            return entry;
        }
    }
    return NULL;
}

void frames_describe_changes(Text *lines, const Sheet *sheet, int page, const Canvas *golden,
                             Bytes golden_json)
{
    cJSON *json = json_read((const char *)golden_json.data, NULL);
    const cJSON *entries = cJSON_GetObjectItem(json, "frames");
    const cJSON *next = entries ? entries->child : NULL;
    Arena *scratch = arena_new();
    int changed = 0;
    for (int i = 0; entries && i < sheet->pages[page].frame_count; i++) {
        int frame = sheet->pages[page].first_frame + i;
        const char *name =
            string_printf(scratch, "%s/%s", sheet->name, sheet->plan->frames[frame].name);
        const cJSON *entry = find_entry(&next, name);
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
