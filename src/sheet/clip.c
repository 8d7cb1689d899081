#include "sheet/clip.h"

#include "base/words.h"

static Animation still_clip(const Plan *source, int frame)
{
    return (Animation){source->frames[frame].name, frame, 1, 1000.0 / STILL_DURATION, true};
}

/* Animations first, then the frames that are in none. */
static Animation *list_clips(const Plan *source, Arena *arena, int *count)
{
    Animation *clips = NULL;
    for (int i = 0; i < source->animation_count; i++) {
        *ARENA_PUSH(arena, clips, *count) = source->animations[i];
    }
    for (int frame = 0, next = 0; frame < source->frame_count;) {
        if (next < source->animation_count && source->animations[next].first == frame) {
            frame += source->animations[next++].count;
        } else {
            *ARENA_PUSH(arena, clips, *count) = still_clip(source, frame++);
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
    int64_t time = clip_duration(source, clip) * part / whole;
    int frame = 0;
    while (frame < clip.count - 1 && (time -= source->frames[clip.first + frame].duration) >= 0) {
        frame++;
    }
    return frame;
}
