#include "job/timeline.h"

#include "base/words.h"
#include "sheet/lineup.h"
#include "sheet/playing.h"

enum {
    BOXES_MAX = 1 << 20 /* a file's slices times its frames */
};

const char *timeline_name(Timeline *timeline, const char *name)
{
    timeline->names_itself = true;
    return string_printf(timeline->plan->arena, "%s%s", timeline->prefix, name);
}

bool timeline_add_frame(Timeline *timeline, Frame frame, int picture, Error *error)
{
    *ARENA_PUSH(timeline->plan->arena, timeline->shown, timeline->shown_count) =
        timeline->first_picture + picture;
    return plan_add_frame(timeline->plan, frame, error);
}

Animation *timeline_close_animation(Timeline *timeline, const char *name, int count, bool loops)
{
    Plan *plan = timeline->plan;
    Animation *animation = ARENA_PUSH(plan->arena, plan->animations, plan->animation_count);
    *animation = (Animation){name, plan->frame_count - count, count, .loops = loops};
    animation->fps = lineup_fps(plan->frames + animation->first, count);
    return animation;
}

void timeline_open_sequence(Timeline *timeline, const Numbered *item, const char *prefix)
{
    Plan *plan = timeline->plan;
    if (item->animation) {
        *ARENA_PUSH(plan->arena, plan->animations, plan->animation_count) =
            (Animation){string_printf(plan->arena, "%s%s", prefix, item->animation),
                        plan->frame_count,
                        item->count,
                        1000.0 / STILL_DURATION,
                        .loops = true,
                        .guessed = true};
    }
}

Frame timeline_plain_frame(SpriteFrame size)
{
    return (Frame){.width = size.width,
                   .height = size.height,
                   .duration = size.duration ? size.duration : STILL_DURATION,
                   .pivot = {size.width / 2, size.height / 2}};
}

/* Aseprite lets tags and slices share a name, or have none. */
static const char *distinct_name(WordSet *taken, const char *name, int position)
{
    const char *distinct = name[0] ? name : "unnamed";
    for (int number = 2; word_set_add(taken, distinct);
         number = max_int(number + 1, position + 1)) {
        distinct = string_printf(taken->arena, "%s_%d", name[0] ? name : "unnamed", number);
    }
    return distinct;
}

static NamedBox box_of(const SpriteSlice *slice, const SliceKey *key, const char *name,
                       const char *text)
{
    Rect bounds = key->bounds;
    return (NamedBox){name,
                      bounds,
                      rect_overlap(rect_moved(key->center, bounds.x, bounds.y), bounds),
                      slice->has_pivot,
                      {bounds.x + key->pivot.x, bounds.y + key->pivot.y},
                      text};
}

/* The slices named "pivot" and "9-slice" are no boxes. Without the former, the first slice that has
 * a pivot gives it. */
static void take_boxes(Frame *frame, NamedBox *boxes, int count)
{
    Rect nine_slice = {0};
    int centers = 0;
    bool has_pivot = false;
    frame->boxes = boxes;
    frame->box_count = 0;
    for (int i = 0; i < count; i++) {
        NamedBox box = boxes[i];
        bool is_pivot = word_equal(box.name, "pivot");
        if (is_pivot || (box.has_pivot && !has_pivot)) {
            has_pivot = true;
            frame->pivot = box.has_pivot ? box.pivot
                                         : (Point){box.rect.x + box.rect.width / 2,
                                                   box.rect.y + box.rect.height / 2};
        }
        if (box.nine_slice.width) {
            centers++;
            nine_slice = box.nine_slice;
        }
        if (box.nine_slice.width && word_equal(box.name, "9-slice")) {
            frame->nine_slice = rect_overlap(nine_slice, (Rect){0, 0, frame->width, frame->height});
            continue;
        }
        if (!is_pivot) {
            boxes[frame->box_count++] = box;
        }
    }
    if (centers == 1) {
        frame->nine_slice = rect_overlap(nine_slice, (Rect){0, 0, frame->width, frame->height});
    }
}

static bool apply_slices(const Timeline *timeline, const SpriteFile *file, Frame *frames,
                         Error *error)
{
    if ((int64_t)file->slice_count * file->frame_count > BOXES_MAX) {
        return FAIL_AS(error, ERROR_LIMIT, "its slices times its frames pass the limit of %d",
                       BOXES_MAX);
    }
    Arena *arena = timeline->plan->arena;
    int slices = file->slice_count;
    NamedBox *boxes = ARENA_ARRAY(arena, NamedBox, slices * file->frame_count);
    int *counts = ARENA_ARRAY(timeline->scratch, int, file->frame_count);
    WordSet taken = {.arena = timeline->scratch};
    for (int i = 0; i < slices; i++) {
        const SpriteSlice *slice = &file->slices[i];
        const char *name = string_copy(arena, distinct_name(&taken, slice->name, i));
        const char *text = slice->text ? string_copy(arena, slice->text) : NULL;
        for (int frame = 0, next = 0; frame < file->frame_count; frame++) {
            while (next < slice->key_count && slice->keys[next].frame <= frame) {
                next++;
            }
            const SliceKey *key = next ? &slice->keys[next - 1] : NULL;
            if (key && key->bounds.width > 0 && key->bounds.height > 0) {
                boxes[frame * slices + counts[frame]++] = box_of(slice, key, name, text);
            }
        }
    }
    for (int frame = 0; frame < file->frame_count; frame++) {
        take_boxes(&frames[frame], boxes + frame * slices, counts[frame]);
    }
    return true;
}

/* The texts of a frame's cels, a line each. */
static void apply_texts(const Timeline *timeline, const SpriteFile *file, Frame *frames)
{
    for (int i = 0; i < file->text_count;) {
        int frame = file->texts[i].frame;
        Text lines = text_new(timeline->plan->arena);
        for (; i < file->text_count && file->texts[i].frame == frame; i++) {
            text_printf(&lines, "%s%s", lines.length ? "\n" : "", file->texts[i].text);
        }
        frames[frame].user_data = lines.chars;
    }
}

/* `name` is the full one. A tag of one frame that plays once is a still. */
static bool add_tag(Timeline *timeline, const Frame *frames, SpriteTag tag, const char *name,
                    Error *error)
{
    Playing playing = {tag.to - tag.from + 1, (PlayDirection)tag.direction, tag.repeats};
    int64_t length = playing_length(playing);
    if (!plan_check_frames(timeline->plan->frame_count + length, error)) {
        return FAIL_IN(error, "the tag \"%s\"", tag.name);
    }
    bool is_still = length == 1 && tag.repeats;
    for (int step = 0; step < length; step++) {
        int picture = tag.from + playing_frame(playing, step);
        Frame frame = frames[picture];
        frame.name = is_still ? name : plan_frame_name(timeline->plan->arena, name, step);
        if (!timeline_add_frame(timeline, frame, picture, error)) {
            return false;
        }
    }
    if (!is_still) {
        timeline_close_animation(timeline, name, (int)length, !tag.repeats);
    }
    return true;
}

/* Deleting frames in Aseprite can leave a tag past the last one. */
static bool add_tags(Timeline *timeline, const SpriteFile *file, const Frame *frames, Error *error)
{
    bool *tagged = ARENA_ARRAY(timeline->scratch, bool, file->frame_count);
    WordSet taken = {.arena = timeline->scratch};
    for (int i = 0; i < file->tag_count; i++) {
        SpriteTag tag = file->tags[i];
        tag.to = min_int(tag.to, file->frame_count - 1);
        if (tag.from > tag.to) {
            continue;
        }
        if (!add_tag(timeline, frames, tag,
                     timeline_name(timeline, distinct_name(&taken, tag.name, i)), error)) {
            return false;
        }
        memset(tagged + tag.from, true, (size_t)tag.to + 1 - (size_t)tag.from);
    }
    for (int i = 0; i < file->frame_count; i++) {
        Frame frame = frames[i];
        if (!tagged[i]) {
            frame.name = timeline_name(
                timeline, frame.name ? frame.name : string_printf(timeline->scratch, "%03d", i));
            if (!timeline_add_frame(timeline, frame, i, error)) {
                return false;
            }
        }
    }
    return true;
}

bool timeline_add_file(Timeline *timeline, const SpriteFile *file, const Frame *frames,
                       Error *error)
{
    Frame *own = ARENA_ARRAY(timeline->scratch, Frame, file->frame_count);
    for (int i = 0; i < file->frame_count; i++) {
        own[i] = frames ? frames[i] : timeline_plain_frame(file->frames[i]);
    }
    apply_texts(timeline, file, own);
    if (file->slice_count && !apply_slices(timeline, file, own, error)) {
        return false;
    }
    if (file->tag_count || own->name) {
        return add_tags(timeline, file, own, error);
    }
    SpriteTag whole = {timeline->name, 0, file->frame_count - 1, PLAY_FORWARD,
                       .repeats = !file->loops || file->frame_count == 1};
    return add_tag(timeline, own, whole, string_copy(timeline->plan->arena, timeline->name), error);
}
