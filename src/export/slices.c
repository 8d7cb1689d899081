#include "export/slices.h"

#include <stdlib.h>

#include "sheet/lineup.h"

/* One frame's part of a slice. */
typedef struct {
    NamedBox box;
    int frame;
    int rank; /* among the frame's boxes, and then among those of its name */
} Sighting;

static int compare_by_frame(const void *first, const void *second)
{
    const Sighting *a = first;
    const Sighting *b = second;
    int order = strcmp(a->box.name, b->box.name);
    return order ? order : a->frame != b->frame ? a->frame - b->frame : a->rank - b->rank;
}

static int compare_by_slice(const void *first, const void *second)
{
    const Sighting *a = first;
    const Sighting *b = second;
    int order = strcmp(a->box.name, b->box.name);
    return order ? order : a->rank != b->rank ? a->rank - b->rank : a->frame - b->frame;
}

static bool keys_equal(const SliceKey *a, const SliceKey *b)
{
    return memcmp(&a->bounds, &b->bounds, sizeof(Rect)) == 0 &&
           memcmp(&a->center, &b->center, sizeof(Rect)) == 0 && a->pivot.x == b->pivot.x &&
           a->pivot.y == b->pivot.y;
}

static void add_key(SpriteSlice *slice, SliceKey key, Arena *arena)
{
    if (!slice->key_count || !keys_equal(&slice->keys[slice->key_count - 1], &key)) {
        *ARENA_PUSH(arena, slice->keys, slice->key_count) = key;
    }
}

static void add_sighting(SpriteSlice *slice, const Sighting *sighting, Rect frame, Arena *arena)
{
    const NamedBox *box = &sighting->box;
    SliceKey key = {sighting->frame, .bounds = rect_moved(box->rect, frame.x, frame.y)};
    if (box->nine_slice.width) {
        key.center = rect_moved(box->nine_slice, -box->rect.x, -box->rect.y);
    }
    if (box->has_pivot) {
        key.pivot =
            (Point){round_int(box->pivot.x) - box->rect.x, round_int(box->pivot.y) - box->rect.y};
    }
    slice->has_center |= box->nine_slice.width > 0;
    slice->has_pivot |= box->has_pivot;
    slice->text = slice->text ? slice->text : box->user_data;
    add_key(slice, key, arena);
}

/* Puts the sightings of each slice together. A frame may have several boxes of one name. */
static void sort_sightings(Sighting *sightings, int count)
{
    qsort(sightings, (size_t)count, sizeof *sightings, compare_by_frame);
    for (Sighting *next = sightings; next < sightings + count; next++) {
        bool repeats = next > sightings && next->frame == next[-1].frame &&
                       strcmp(next->box.name, next[-1].box.name) == 0;
        next->rank = repeats ? next[-1].rank + 1 : 0;
    }
    qsort(sightings, (size_t)count, sizeof *sightings, compare_by_slice);
}

static Sighting *list_sightings(const Frame *frames, int frame_count, int *count, Arena *arena)
{
    Sighting *sightings = NULL;
    for (int i = 0; i < frame_count; i++) {
        Rect whole = {0, 0, frames[i].width, frames[i].height};
        *ARENA_PUSH(arena, sightings, *count) =
            (Sighting){{"pivot", whole, .has_pivot = true, .pivot = frames[i].pivot}, .frame = i};
    }
    for (int i = 0; i < frame_count; i++) {
        const Frame *frame = &frames[i];
        bool is_in_a_box = false;
        for (int box = 0; box < frame->box_count; box++) {
            *ARENA_PUSH(arena, sightings, *count) = (Sighting){frame->boxes[box], i, box};
            is_in_a_box |=
                memcmp(&frame->boxes[box].nine_slice, &frame->nine_slice, sizeof(Rect)) == 0;
        }
        if (frame->nine_slice.width && !is_in_a_box) {
            Rect whole = {0, 0, frame->width, frame->height};
            *ARENA_PUSH(arena, sightings, *count) = (Sighting){
                {"9-slice", whole, .nine_slice = frame->nine_slice}, i, frame->box_count};
        }
    }
    if (sightings) {
        sort_sightings(sightings + frame_count, *count - frame_count);
    }
    return sightings;
}

void slices_gather(SpriteFile *file, const Frame *frames, int count, const Rect *box, Arena *arena)
{
    int sighting_count = 0;
    const Sighting *sightings = list_sightings(frames, count, &sighting_count, arena);
    SpriteSlice *slice = NULL;
    for (int i = 0; i < sighting_count; i++) {
        const Sighting *own = &sightings[i];
        if (!slice) {
            slice = ARENA_PUSH(arena, file->slices, file->slice_count);
            slice->name = own->box.name;
        }
        add_sighting(slice, own, box ? lineup_rect(&frames[own->frame], *box) : (Rect){0}, arena);
        bool goes_on = i + 1 < sighting_count && i + 1 != count && own[1].rank == own->rank &&
                       strcmp(own[1].box.name, own->box.name) == 0;
        if (own->frame + 1 < (goes_on ? own[1].frame : count)) {
            add_key(slice, (SliceKey){.frame = own->frame + 1}, arena);
        }
        slice = goes_on ? slice : NULL;
    }
}
