#include "golden/animations.h"

#include "codec/sprite_read.h"

typedef struct {
    Arena *arena;
    const SpriteFile *first;
    Canvas *expected;
    FileDifference *difference;
    int differing; /* frames */
} Comparison;

bool animations_apply(const PngFile files[2])
{
    return sprite_format(files[0].bytes) > FORMAT_PNG || sprite_format(files[1].bytes) > FORMAT_PNG;
}

static void keep_frame(void *context, int frame, const Canvas *picture)
{
    const Comparison *comparison = context;
    comparison->expected[frame] =
        canvas_like(comparison->arena, picture, picture->width, picture->height);
    canvas_copy(&comparison->expected[frame], picture, 0, 0);
}

static void compare_frame(void *context, int frame, const Canvas *picture)
{
    Comparison *comparison = context;
    if (frame >= comparison->first->frame_count) {
        return;
    }
    const Canvas *expected = &comparison->expected[frame];
    Difference found = pictures_compare(expected, picture);
    bool is_first = difference_found(&found) && comparison->differing++ == 0;
    if (is_first) {
        comparison->difference->text = string_printf(comparison->arena, "frame %d: %s", frame,
                                                     difference_text(comparison->arena, &found));
    }
    if (is_first || frame == 0) {
        comparison->difference->highlighted =
            pictures_highlight(comparison->arena, expected, picture);
    }
}

static const char *compare_timing(const SpriteFile files[2], Arena *arena)
{
    int count = files[0].frame_count;
    if (count != files[1].frame_count) {
        return string_printf(arena, "the number of frames was %d and is %d", count,
                             files[1].frame_count);
    }
    for (int i = 0; count > 1 && i < count; i++) {
        if (files[0].frames[i].duration != files[1].frames[i].duration) {
            return string_printf(arena, "frame %d lasted %d ms and lasts %d", i,
                                 files[0].frames[i].duration, files[1].frames[i].duration);
        }
    }
    return count == 1 || files[0].loops == files[1].loops ? NULL
           : files[0].loops                               ? "it looped and plays once"
                                                          : "it played once and loops";
}

bool animations_compare(const PngFile files[2], Arena *arena, FileDifference *difference,
                        Error *error)
{
    SpriteFile opened[2];
    for (int i = 0; i < 2; i++) {
        if (!sprite_file_open(&opened[i], arena, files[i].bytes, error)) {
            return FAIL_IN(error, "%s", files[i].name);
        }
    }
    *difference = (FileDifference){0};
    Comparison comparison = {arena, opened, ARENA_ARRAY(arena, Canvas, opened->frame_count),
                             .difference = difference};
    for (int i = 0; i < 2; i++) {
        if (!sprite_file_decode(&opened[i], arena, i ? compare_frame : keep_frame, &comparison,
                                error)) {
            return FAIL_IN(error, "%s", files[i].name);
        }
    }
    if (comparison.differing > 1) {
        difference->text = string_printf(arena, "%s; %d frames differ in all", difference->text,
                                         comparison.differing);
    }
    const char *timing = compare_timing(opened, arena);
    difference->text = !difference->text ? timing
                       : timing          ? string_printf(arena, "%s; %s", timing, difference->text)
                                         : difference->text;
    return true;
}
