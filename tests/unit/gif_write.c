#include "codec/gif_write.h"

#include <stdlib.h>

#include "base/random.h"
#include "base/version.h"
#include "support/gif.h"
#include "support/plans.h"

static Canvas blank(int width, int height)
{
    return canvas_new(test_arena(), width, height, CANVAS_RGBA, NULL);
}

static void paint(const Canvas *canvas, Rect rect, Color color)
{
    rect = rect_overlap(rect, canvas_rect(canvas));
    for (int i = 0; i < rect.width * rect.height; i++) {
        canvas_rgba_row(canvas, rect.y + i / rect.width)[rect.x + i % rect.width] = color;
    }
}

static void draw_frame(const void *frames, int frame, const Canvas *canvas)
{
    canvas_copy(canvas, (const Canvas *)frames + frame, 0, 0);
}

static Bytes encode(const Canvas *frames, int count, int duration, bool loops)
{
    int *durations = ARENA_ARRAY(test_arena(), int, count);
    for (int i = 0; i < count; i++) {
        durations[i] = duration;
    }
    Workspace work = {test_arena(), pool_new(3)};
    Bytes gif =
        gif_encode(&(AnimationFrames){*frames, durations, count, loops, draw_frame, frames}, &work);
    pool_free(work.pool);
    return gif;
}

static void frames_play_back_exactly_as_pixels_come_and_go(void **state)
{
    Stream stream = stream_named(1, "boxes");
    Canvas frames[200];
    for (int i = 0; i < COUNT_OF(frames); i++) {
        frames[i] = blank(23, 17);
        if (i % 7) {
            canvas_copy(&frames[i], &frames[i - 1], 0, 0);
        }
        for (int box = 0; box < i % 4; box++) {
            Stream own = stream_branch(stream, box);
            Rect rect = {random_int(own, i, 0, -9, 20), random_int(own, i, 1, -9, 15),
                         random_int(own, i, 2, 1, 30), random_int(own, i, 3, 1, 30)};
            Color color = {(uint8_t)random_bits(own, i, 4), 0, (uint8_t)box, 255};
            paint(&frames[i], rect, random_chance(own, i, 5, 0.3) ? (Color){0} : color);
        }
    }
    PlayedGif played = play_gif(encode(frames, COUNT_OF(frames), 100, true));
    assert_int_equal(played.count, COUNT_OF(frames));
    for (int i = 0; i < played.count; i++) {
        EXPECT(canvas_equal(&played.screens[i], &frames[i]), "frame %d differs", i);
    }
}

static void time_does_not_drift_and_no_frame_is_too_short_for_browsers(void **state)
{
    Canvas frames[120];
    for (int i = 0; i < COUNT_OF(frames); i++) {
        frames[i] = blank(1, 1);
    }
    static const int durations[] = {1, 17, 33, 83, 125};
    for (int i = 0; i < COUNT_OF(durations); i++) {
        PlayedGif played = play_gif(encode(frames, COUNT_OF(frames), durations[i], true));
        int total = 0;
        for (int frame = 0; frame < played.count; frame++) {
            assert_true(played.delays[frame] >= 20);
            total += played.delays[frame];
        }
        EXPECT(abs(total - COUNT_OF(frames) * durations[i]) <= 20, "%d ms of %d each", total,
               durations[i]);
    }
}

static Canvas gradient(int side, int step)
{
    Canvas canvas = blank(side, side);
    for (int i = 0; i < side * side; i++) {
        canvas_rgba_row(&canvas, i / side)[i % side] =
            (Color){(uint8_t)(i % side * step), (uint8_t)(i / side * step), 90, 255};
    }
    return canvas;
}

static void up_to_256_colours_are_exact_and_more_are_close(void **state)
{
    Canvas exact = gradient(16, 1);
    assert_true(canvas_equal(play_gif(encode(&exact, 1, 100, false)).screens, &exact));

    Canvas many = gradient(128, 2);
    canvas_rgba_row(&many, 0)[0] = (Color){0};
    Canvas seen = play_gif(encode(&many, 1, 100, false)).screens[0];
    for (int i = 0; i < 128 * 128; i++) {
        Color a = canvas_color(&many, i % 128, i / 128), b = canvas_color(&seen, i % 128, i / 128);
        EXPECT(a.a == b.a && abs(a.r - b.r) < 16 && abs(a.g - b.g) < 16 && a.b == b.b, "pixel %d",
               i);
    }
}

static void a_faint_overlay_keeps_its_share_of_pixels(void **state)
{
    Canvas faint = blank(16, 16);
    paint(&faint, canvas_rect(&faint), (Color){255, 255, 255, 64});
    assert_int_equal(count_set(play_gif(encode(&faint, 1, 100, false)).screens), 16 * 16 / 4);
}

static void a_translucent_line_stays_whole_unless_it_is_very_faint(void **state)
{
    Canvas rain = blank(16, 16);
    paint(&rain, (Rect){2, 1, 1, 12}, (Color){255, 255, 255, 90});
    paint(&rain, (Rect){5, 4, 9, 1}, (Color){255, 255, 255, 90});
    paint(&rain, (Rect){4, 8, 10, 1}, (Color){255, 255, 255, 30});
    assert_int_equal(count_set(play_gif(encode(&rain, 1, 100, false)).screens), 12 + 9);
}

static void a_small_change_costs_few_bytes(void **state)
{
    Canvas frames[] = {gradient(128, 2), gradient(128, 2)};
    paint(&frames[1], (Rect){50, 60, 2, 2}, (Color){1, 2, 3, 255});
    assert_true(encode(frames, 2, 100, true).size < encode(frames, 1, 100, true).size + 40);
}

static void the_mark_comes_early_and_looping_is_optional(void **state)
{
    Canvas frame = gradient(128, 2);
    for (int loops = 0; loops < 2; loops++) {
        Bytes bytes = encode(&frame, 1, 100, loops);
        assert_in_range(bytes_find(bytes, OUTPUT_MARK), 0, OUTPUT_MARK_WINDOW - sizeof OUTPUT_MARK);
        assert_int_equal(play_gif(bytes).loops, loops);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(frames_play_back_exactly_as_pixels_come_and_go),
        TEST(time_does_not_drift_and_no_frame_is_too_short_for_browsers),
        TEST(up_to_256_colours_are_exact_and_more_are_close),
        TEST(a_faint_overlay_keeps_its_share_of_pixels),
        TEST(a_translucent_line_stays_whole_unless_it_is_very_faint),
        TEST(a_small_change_costs_few_bytes),
        TEST(the_mark_comes_early_and_looping_is_optional),
    };
    return RUN_TESTS(tests);
}
