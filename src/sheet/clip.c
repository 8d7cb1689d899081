#include "sheet/clip.h"

#include "base/words.h"

bool clip_is_still(const Plan *source, Animation clip)
{
    /* An animation's frames have a number after its name. */
    return clip.count == 1 && strcmp(clip.name, source->frames[clip.first].name) == 0;
}

static Animation still_clip(const Plan *source, int frame)
{
    return (Animation){source->frames[frame].name, frame, 1, 1000.0 / STILL_DURATION,
                       .loops = true};
}

/* Animations first, then the frames that are in none. */
static Animation *list_clips(const Plan *source, Arena *arena, int *count)
{
    Animation *clips = NULL;
    for (int i = 0; i < source->animation_count; i++) {
        *ARENA_PUSH(arena, clips, *count) = source->animations[i];
    }
    Animations all = lineup_clips(source, arena);
    for (const Animation *clip = all.items; clip < all.items + all.count; clip++) {
        if (clip_is_still(source, *clip)) {
            *ARENA_PUSH(arena, clips, *count) = still_clip(source, clip->first);
        }
    }
    return clips;
}

bool clip_find(const Plan *source, const char *name, Animation *clip, Error *error)
{
    if (word_equal(name, "auto")) {
        *clip = source->animation_count ? source->animations[0] : still_clip(source, 0);
        return true;
    }
    int count = 0;
    const Animation *clips = list_clips(source, source->arena, &count);
    const char **names = ARENA_ARRAY(source->arena, const char *, count + 1);
    for (int i = 0; i < count; i++) {
        if (word_equal(clips[i].name, name)) {
            *clip = clips[i];
            return true;
        }
        names[i] = clips[i].name;
    }
    return FAIL(error, "%s has no animation or still \"%s\".%s It has: %s", source->name, name,
                word_suggestion(source->arena, word_nearest(names, name)),
                words_join(source->arena, names));
}

bool clip_pick(const Plan *source, const char *name, int frame, Animation *clip, Error *error)
{
    if (!clip_find(source, name, clip, error)) {
        return FAIL_IN(error, "animation");
    }
    if (frame < 0) {
        return true;
    }
    Animation among = word_equal(name, "auto") ? (Animation){.count = source->frame_count} : *clip;
    if (frame >= among.count) {
        return FAIL(error, "frame: there is no frame %d; they run from 0 to %d", frame,
                    among.count - 1);
    }
    *clip = still_clip(source, among.first + frame);
    return true;
}

const char *const direction_names[DIRECTIONS + 1] = {
    "south", "south_east", "east", "north_east", "north", "north_west", "west", "south_west", NULL};

bool clip_find_directions(const Plan *source, const char *move, Animation clips[DIRECTIONS])
{
    enum {
        EAST = 2 /* among the names */
    };
    int count = 0;
    const Animation *all = list_clips(source, source->arena, &count);
    bool found = false;
    for (int way = 0; way < DIRECTIONS; way++) {
        const char *name = string_printf(source->arena, "%s_%s", move,
                                         direction_names[wrap_int(EAST - way, DIRECTIONS)]);
        clips[way] = (Animation){0};
        for (const Animation *clip = all; clip < all + count; clip++) {
            if (word_equal(clip->name, move)) {
                return false;
            }
            if (word_equal(clip->name, name)) {
                clips[way] = *clip;
                found = true;
            }
        }
    }
    return found;
}

bool clip_select(const Plan *source, const char *name, Animations *clips, Error *error)
{
    if (word_equal(name, "all")) {
        *clips = lineup_clips(source, source->arena);
        return true;
    }
    Animation *clip = ARENA_NEW(source->arena, Animation);
    *clips = (Animations){clip, 1};
    return clip_pick(source, name, -1, clip, error);
}

bool clip_is_even(const Plan *source, Animation clip)
{
    for (int i = 0; i < clip.count; i++) {
        if (source->frames[clip.first + i].duration != duration_at(clip.fps, i)) {
            return false;
        }
    }
    return true;
}

int64_t clip_duration(const Plan *source, Animation clip)
{
    int64_t total = 0;
    for (int i = 0; i < clip.count; i++) {
        total += source->frames[clip.first + i].duration;
    }
    return total;
}

int clip_frame_at(const Plan *source, Animation clip, int part, int whole)
{
    if (clip_is_even(source, clip)) {
        /* Whole milliseconds would repeat one frame and skip the next. */
        return min_int(clip.count - 1, (int)((int64_t)clip.count * part / whole));
    }
    int64_t time = clip_duration(source, clip) * part / whole;
    int frame = 0;
    while (frame < clip.count - 1 && (time -= source->frames[clip.first + frame].duration) >= 0) {
        frame++;
    }
    return frame;
}

typedef struct {
    const Import *import;
    int first;
    Canvas *pictures;
} Rendering;

static void render_frame(void *context, int position, const Workspace *work)
{
    const Rendering *rendering = context;
    const Plan *target = rendering->import->target;
    const Frame *size = &rendering->import->source->frames[rendering->first + position];
    Canvas *picture = &rendering->pictures[position];
    *picture = plan_canvas(target, target->arena, size->width, size->height);
    import_draw(rendering->import, rendering->first + position, picture, work);
}

Canvas *clip_render(const Import *import, Animation clip)
{
    Rendering rendering = {import, clip.first,
                           ARENA_ARRAY(import->target->arena, Canvas, clip.count)};
    parallel_for(import->target->pool, clip.count, render_frame, &rendering);
    return rendering.pictures;
}
