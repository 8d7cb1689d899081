/* What a sheet's JSON calls its frames, and how it plays them. */
#include <stdlib.h>

#include "base/path.h"
#include "base/words.h"
#include "job/sheet_read.h"
#include "sheet/playing.h"

enum {
    PIVOT_STEPS = 64,     /* in a pixel */
    PIVOT_REACH = 1 << 10 /* in frames */
};

/* A pivot is written as a share of the frame, to six decimals. */
static double pivot_along(const cJSON *point, const char *key, int side, double usual)
{
    if (!json_member(point, key)) {
        return usual;
    }
    double pixels =
        clamp_real(sheet_read_number(point, key, usual / side), -PIVOT_REACH, PIVOT_REACH) * side;
    double round = floor(pixels * PIVOT_STEPS + 0.5) / PIVOT_STEPS;
    return fabs(round - pixels) <= 0.51e-6 * side ? round : pixels;
}

static Point read_point(const cJSON *json)
{
    return (Point){sheet_read_int(json, "x", 0), sheet_read_int(json, "y", 0)};
}

/* Phaser is given the middle, and PixiJS the four borders. */
static Rect read_nine_slice(const cJSON *json, Rect whole)
{
    const cJSON *middle = json_member(json, "scale9Borders");
    const cJSON *borders = json_member(json, "borders");
    int left = sheet_read_int(borders, "left", 0);
    int top = sheet_read_int(borders, "top", 0);
    return middle ? rect_overlap(sheet_read_rect(middle), whole)
           : borders
               ? rect_overlap((Rect){left, top,
                                     whole.width - left - sheet_read_int(borders, "right", 0),
                                     whole.height - top - sheet_read_int(borders, "bottom", 0)},
                              whole)
               : (Rect){0};
}

static Frame read_frame(const Timeline *timeline, const ListedSheet *sheet, int number)
{
    const ListedFrame *listed = &sheet->frames[number];
    Frame frame = timeline_plain_frame(listed->size);
    const cJSON *pivot = json_member(listed->json, "anchor");
    pivot = pivot ? pivot : json_member(listed->json, "pivot");
    frame.pivot = (Point){pivot_along(pivot, "x", frame.width, frame.pivot.x),
                          pivot_along(pivot, "y", frame.height, frame.pivot.y)};
    frame.nine_slice = read_nine_slice(listed->json, (Rect){0, 0, frame.width, frame.height});
    if (sheet_own(&sheet->file.pages[listed->page])) {
        sheet_own_frame(timeline->plan->arena, listed->json, &frame);
    }
    return frame;
}

static bool read_tag(const cJSON *json, SpriteTag *tag, Error *error)
{
    const char *name = json_member_text(json, "name");
    const char *direction = json_member_text(json, "direction");
    *tag = (SpriteTag){name ? name : "", sheet_read_int(json, "from", -1),
                       sheet_read_int(json, "to", -1),
                       direction ? word_find(play_directions, direction) : PLAY_FORWARD,
                       sheet_read_int(json, "repeat", 0)};
    return (tag->from >= 0 && tag->to >= tag->from && tag->direction >= 0 && tag->repeats >= 0) ||
           FAIL(error, "the tag \"%s\" has no range, direction or repeat that Aseprite writes",
                tag->name);
}

static SpriteSlice read_slice(const cJSON *json, Arena *arena)
{
    const char *name = json_member_text(json, "name");
    SpriteSlice slice = {name ? name : "", .text = json_member_text(json, "data")};
    for (const cJSON *key = json_first(json, "keys"); key; key = key->next) {
        const cJSON *pivot = json_member(key, "pivot");
        slice.has_pivot |= pivot != NULL;
        *ARENA_PUSH(arena, slice.keys, slice.key_count) =
            (SliceKey){sheet_read_int(key, "frame", 0), sheet_read_rect(json_member(key, "bounds")),
                       sheet_read_rect(json_member(key, "center")), read_point(pivot)};
    }
    return slice;
}

/* Aseprite's frames are known by their positions. pixloom's also have a `name` there. */
static bool add_tagged(Timeline *timeline, const ListedSheet *sheet, const cJSON *meta,
                       Error *error)
{
    Arena *arena = timeline->scratch;
    SpriteFile file = {.frame_count = sheet->frame_count, .loops = true};
    for (const cJSON *tag = json_first(meta, "frameTags"); tag; tag = tag->next) {
        if (!read_tag(tag, ARENA_PUSH(arena, file.tags, file.tag_count), error)) {
            return false;
        }
    }
    for (const cJSON *slice = json_first(meta, "slices"); slice; slice = slice->next) {
        *ARENA_PUSH(arena, file.slices, file.slice_count) = read_slice(slice, arena);
    }
    Frame *frames = ARENA_ARRAY(arena, Frame, sheet->frame_count);
    for (int i = 0; i < sheet->frame_count; i++) {
        frames[i] = read_frame(timeline, sheet, i);
        frames[i].name = json_member_text(sheet->frames[i].json, "name");
    }
    return timeline_add_file(timeline, &file, frames, error);
}

/* pixloom puts the sheet's name before each, and TexturePacker keeps a file's ending. */
static const char *short_name(const ListedSheet *sheet, const char *name, Arena *arena)
{
    static const char *const endings[] = {".png", ".gif",  ".jpg", ".jpeg", ".bmp",     ".tga",
                                          ".psd", ".webp", ".svg", ".ase",  ".aseprite"};
    if (sheet_own(sheet->file.pages)) {
        return strchr(name, '/') ? strchr(name, '/') + 1 : name;
    }
    for (int i = 0; i < COUNT_OF(endings); i++) {
        if (word_ends_with(name, endings[i])) {
            return path_without_extension(arena, name);
        }
    }
    return name;
}

static bool add_listed(Timeline *timeline, const ListedSheet *sheet, int number, Error *error)
{
    Frame frame = read_frame(timeline, sheet, number);
    frame.name =
        timeline_name(timeline, short_name(sheet, sheet->frames[number].name, timeline->scratch));
    return timeline_add_frame(timeline, frame, number, error);
}

static bool add_sequences(Timeline *timeline, const ListedSheet *sheet, Error *error)
{
    Numbered *items = ARENA_ARRAY(timeline->scratch, Numbered, sheet->frame_count);
    for (int i = 0; i < sheet->frame_count; i++) {
        const char *name = short_name(sheet, sheet->frames[i].name, timeline->scratch);
        items[i] = (Numbered){name, "", i, .is_still = true};
    }
    sequences_find(items, sheet->frame_count, timeline->scratch);
    for (int i = 0; i < sheet->frame_count; i++) {
        timeline_open_sequence(timeline, &items[i], timeline->prefix);
        if (!add_listed(timeline, sheet, items[i].position, error)) {
            return false;
        }
    }
    return true;
}

/* An animation as PixiJS is given it: a name and the names of its frames. */
typedef struct {
    const cJSON *json;
    int *frames;
    int count;
    double fps; /* 0 leaves it to the durations */
    bool loops;
    bool is_added;
} ListedAnimation;

static int compare_listed(const void *a, const void *b)
{
    const ListedFrame *p = *(const ListedFrame *const *)a;
    const ListedFrame *q = *(const ListedFrame *const *)b;
    int order = strcmp(p->name, q->name);
    return order ? order : (p > q) - (p < q);
}

static int compare_name(const void *name, const void *frame)
{
    return strcmp(name, (*(const ListedFrame *const *)frame)->name);
}

static bool find_frames(const ListedSheet *sheet, const ListedFrame **sorted,
                        ListedAnimation *animation, Arena *arena, Error *error)
{
    for (const cJSON *name = animation->json->child; name; name = name->next) {
        const ListedFrame **found =
            !cJSON_IsString(name) ? NULL
                                  : bsearch(name->valuestring, sorted, (size_t)sheet->frame_count,
                                            sizeof(const ListedFrame *), compare_name);
        if (!found) {
            return FAIL(error, "the animation \"%s\" has a frame that the sheet lacks",
                        animation->json->string);
        }
        *ARENA_PUSH(arena, animation->frames, animation->count) = (int)(*found - sheet->frames);
    }
    return true;
}

/* pixloom lists the same animations again for Phaser, with their speeds. */
static bool list_animations(const ListedSheet *sheet, Arena *arena, ListedAnimation **animations,
                            int *count, Error *error)
{
    const ListedFrame **sorted = ARENA_ARRAY(arena, const ListedFrame *, sheet->frame_count);
    for (int i = 0; i < sheet->frame_count; i++) {
        sorted[i] = &sheet->frames[i];
    }
    qsort(sorted, (size_t)sheet->frame_count, sizeof(const ListedFrame *), compare_listed);
    for (int i = 0; i < sheet->file.document_count; i++) {
        const cJSON *root = sheet->file.documents[i];
        const cJSON *timing = json_first(root, "anims");
        for (const cJSON *json = json_first(root, "animations"); json && json->string;
             json = json->next) {
            double fps = sheet_read_number(timing, "frameRate", 0);
            ListedAnimation animation = {json, .fps = fps >= 0.001 && fps <= 1000 ? fps : 0,
                                         .loops = sheet_read_int(timing, "repeat", -1) != 0};
            if (!find_frames(sheet, sorted, &animation, arena, error)) {
                return false;
            }
            if (animation.count) {
                *ARENA_PUSH(arena, *animations, *count) = animation;
            }
            timing = timing ? timing->next : NULL;
        }
    }
    return true;
}

static bool is_run(const ListedAnimation *animation)
{
    for (int i = 1; i < animation->count; i++) {
        if (animation->frames[i] != animation->frames[0] + i) {
            return false;
        }
    }
    return true;
}

/* One that is a run of the sheet's frames keeps their names. Any other gets copies of them. */
static bool add_animation(Timeline *timeline, const ListedSheet *sheet, ListedAnimation *listed,
                          bool copies, Error *error)
{
    Plan *plan = timeline->plan;
    const char *name =
        timeline_name(timeline, short_name(sheet, listed->json->string, timeline->scratch));
    for (int i = 0; i < listed->count; i++) {
        if (!add_listed(timeline, sheet, listed->frames[i], error)) {
            return false;
        }
        if (copies) {
            plan->frames[plan->frame_count - 1].name = plan_frame_name(plan->arena, name, i);
        }
    }
    Animation *animation = timeline_close_animation(timeline, name, listed->count, listed->loops);
    animation->fps = listed->fps > 0 ? listed->fps : animation->fps;
    listed->is_added = true;
    return true;
}

static bool add_named(Timeline *timeline, const ListedSheet *sheet, ListedAnimation *animations,
                      int count, Error *error)
{
    ListedAnimation **starts =
        ARENA_ARRAY(timeline->scratch, ListedAnimation *, sheet->frame_count);
    bool *played = ARENA_ARRAY(timeline->scratch, bool, sheet->frame_count);
    for (int i = count - 1; i >= 0; i--) {
        if (is_run(&animations[i])) {
            starts[animations[i].frames[0]] = &animations[i];
        }
        for (int step = 0; step < animations[i].count; step++) {
            played[animations[i].frames[step]] = true;
        }
    }
    bool ok = true;
    for (int i = 0; ok && i < sheet->frame_count; i += starts[i] ? starts[i]->count : 1) {
        ok = starts[i] ? add_animation(timeline, sheet, starts[i], false, error)
                       : played[i] || add_listed(timeline, sheet, i, error);
    }
    for (int i = 0; ok && i < count; i++) {
        ok = animations[i].is_added || add_animation(timeline, sheet, &animations[i], true, error);
    }
    return ok;
}

/* Aseprite names a sprite's frames alike but for their numbers, and can pack several sprites. */
static bool is_one_sprite(const ListedSheet *sheet, Arena *arena)
{
    const char *first = sequences_stem(arena, short_name(sheet, sheet->frames->name, arena));
    for (int i = 1; i < sheet->frame_count; i++) {
        const char *stem = sequences_stem(arena, short_name(sheet, sheet->frames[i].name, arena));
        if (!first || !stem || strcmp(first, stem) != 0) {
            return false;
        }
    }
    return true;
}

bool sheet_read_add(Timeline *timeline, const ListedSheet *sheet, bool is_alone, Error *error)
{
    const SheetPage *page = sheet->file.pages;
    const cJSON *meta = json_member(page->root, "meta");
    const char *app = json_member_text(meta, "app");
    bool is_aseprites = json_member(meta, "frameTags") || (app && strstr(app, "aseprite"));
    if (is_aseprites &&
        (json_first(meta, "frameTags") || is_one_sprite(sheet, timeline->scratch))) {
        return add_tagged(timeline, sheet, meta, error);
    }
    ListedAnimation *animations = NULL;
    int count = 0;
    int first = timeline->plan->frame_count;
    if (!list_animations(sheet, timeline->scratch, &animations, &count, error)) {
        return false;
    }
    if (!count && !sheet_own(page)) {
        return add_sequences(timeline, sheet, error);
    }
    return add_named(timeline, sheet, animations, count, error) &&
           (!sheet_own(page) || sheet_own_meta(timeline, sheet, first, is_alone, error));
}
