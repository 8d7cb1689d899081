#include "export/clips.h"

bool clips_check(const Plan *plan, Animations clips, Error *error)
{
    int64_t pixels = 0;
    for (const Animation *clip = clips.items; clip < clips.items + clips.count; clip++) {
        Rect box = lineup_box(&plan->frames[clip->first], clip->count);
        pixels += rect_area(box) * clip->count;
        if (max_int(box.width, box.height) > FRAME_SIDE_MAX || pixels > SHEET_PIXELS_MAX) {
            return FAIL_AS(error, ERROR_LIMIT,
                           "with their pivots in one place, the frames of \"%s\" pass the limit of "
                           "%d pixels a side or %d in all",
                           clip->name, FRAME_SIDE_MAX, SHEET_PIXELS_MAX);
        }
    }
    return true;
}

Rect clips_stored_rect(const Sheet *sheet, int frame, Rect box)
{
    Placement place = sheet->placements[frame];
    Rect whole = lineup_rect(&sheet->plan->frames[frame], box);
    return (Rect){whole.x + place.offset_x, whole.y + place.offset_y, place.rect.width,
                  place.rect.height};
}

void clips_draw_frame(const Sheet *sheet, int frame, Rect box, const Canvas *canvas)
{
    Placement place = sheet->placements[frame];
    Canvas stored = canvas_window(&sheet->pages[place.page].canvas, place.rect);
    Rect rect = clips_stored_rect(sheet, frame, box);
    canvas_copy(canvas, &stored, rect.x, rect.y);
}

const char **clips_names(Animations clips, NameForm form, Arena *arena)
{
    const char **listed = ARENA_ARRAY(arena, const char *, clips.count);
    int *places = ARENA_ARRAY(arena, int, clips.count);
    for (int i = 0, front = 0, back = clips.count; i < clips.count; i++) {
        places[i] = clips.items[i].count > 1 ? front++ : --back;
        listed[places[i]] = clips.items[i].name;
    }
    names_make_distinct(arena, listed, clips.count, form);
    const char **names = ARENA_ARRAY(arena, const char *, clips.count);
    for (int i = 0; i < clips.count; i++) {
        names[i] = listed[places[i]];
    }
    return names;
}
