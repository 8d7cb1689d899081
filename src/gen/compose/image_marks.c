/* Pivots, 9-slice borders, boxes and the user's data, from a preset onto a frame. */
#include <stdlib.h>

#include "base/words.h"
#include "gen/compose/image.h"

void image_find_marks(const Cutting *cutting, int first, int end)
{
    const Image *image = cutting->image;
    for (int i = 0; i < image->cells.count; i++) {
        const char *key = image->cells.keys[i];
        long number = word_is_digits(key) ? strtol(key, NULL, 10) : -1;
        for (int at = first; at < end; at++) {
            ImageCell *cell = &cutting->cells[at];
            const char *name =
                cutting->is_cut ? cell->name : image->source.plan->frames[cell->picture].name;
            if (number >= 0 ? at - first == number : name && word_equal(name, key)) {
                cell->marks = &image->cells.items[i].marks;
                cutting->marks_used[i] = true;
            }
        }
    }
}

static bool set_borders(IntList borders, Frame *frame, Error *error)
{
    if (borders.count != 1 && borders.count != 4) {
        return FAIL(error, "borders: give one number, or four for the left, top, right and bottom");
    }
    int sides[4];
    for (int i = 0; i < 4; i++) {
        sides[i] = borders.items[i % borders.count];
    }
    frame->nine_slice = (Rect){sides[0], sides[1], frame->width - sides[0] - sides[2],
                               frame->height - sides[1] - sides[3]};
    return (frame->nine_slice.width > 0 && frame->nine_slice.height > 0) ||
           FAIL(error, "borders: they leave no middle in %s, which is %d by %d", frame->name,
                frame->width, frame->height);
}

/* A box replaces one of the same name. */
static bool add_boxes(RectMap added, Frame *frame, Arena *arena, Error *error)
{
    NamedBox *boxes = ARENA_ARRAY(arena, NamedBox, frame->box_count + added.count);
    int count = 0;
    for (int i = 0; i < frame->box_count; i++) {
        if (word_find(added.keys, frame->boxes[i].name) < 0) {
            boxes[count++] = frame->boxes[i];
        }
    }
    for (int i = 0; i < added.count; i++) {
        Rect rect = rect_of_list(added.items[i]);
        if (rect.width < 1 || rect.height < 1) {
            return FAIL(error, "boxes.%s: [x, y, width, height] needs a width and a height",
                        added.keys[i]);
        }
        boxes[count++] = (NamedBox){added.keys[i], .rect = rect};
    }
    frame->boxes = boxes;
    frame->box_count = count;
    return true;
}

/* A value is a number only if it is written back as it was given, so "007" stays text. */
static void add_property(Arena *arena, Extras *properties, const char *key, const char *value)
{
    double number = strtod(value, NULL);
    Text written = text_new(arena);
    if (fabs(number) < 1e12) {
        text_add_number(&written, number);
    }
    extras_remove(properties, key);
    if (written.length && strcmp(written.chars, value) == 0) {
        extras_add_number(arena, properties, key, number, UNIT_PLAIN);
    } else {
        extras_add_text(arena, properties, key, value);
    }
}

static void add_properties(const FrameMarks *marks, Frame *frame, Arena *arena)
{
    Extras properties = {0};
    for (const Extra *extra = frame->extras.first; extra; extra = extra->next) {
        properties =
            strcmp(extra->key, "properties") == 0 ? extras_copy(arena, extra->members) : properties;
    }
    for (int i = 0; i < marks->properties.count; i++) {
        add_property(arena, &properties, marks->properties.keys[i], marks->properties.items[i]);
    }
    extras_remove(&frame->extras, "properties");
    *extras_add_object(arena, &frame->extras, "properties") = properties;
}

static bool apply_marks(const FrameMarks *marks, Frame *frame, Arena *arena, Error *error)
{
    frame->pivot =
        (Point){OR_AUTO(marks->pivot_x, frame->pivot.x), OR_AUTO(marks->pivot_y, frame->pivot.y)};
    frame->user_data = marks->user_data[0] ? marks->user_data : frame->user_data;
    if (marks->properties.count) {
        add_properties(marks, frame, arena);
    }
    return (!marks->borders.count || set_borders(marks->borders, frame, error)) &&
           (!marks->boxes.count || add_boxes(marks->boxes, frame, arena, error));
}

bool image_mark_frame(const Cutting *cutting, const ImageCell *cell, const CellRange *range,
                      Frame *frame, Error *error)
{
    const Image *image = cutting->image;
    Arena *arena = cutting->plan->arena;
    if (image->pivot == PIVOT_TOP_LEFT) {
        frame->pivot = (Point){0, 0};
    } else if (image->pivot != PIVOT_SOURCE) {
        frame->pivot = (Point){frame->width / 2,
                               image->pivot == PIVOT_BOTTOM ? frame->height : frame->height / 2};
    }
    return apply_marks(&image->marks, frame, arena, error) &&
           (!range || apply_marks(&range->marks, frame, arena, error)) &&
           (!cell->marks || apply_marks(cell->marks, frame, arena, error));
}
