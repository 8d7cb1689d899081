#include <stdlib.h>

#include "support/promises.h"
#include "support/sprites.h"

static void above_the_line_nothing_changes_and_below_it_only_a_silhouette_shows(void **state)
{
    for (int many_colors = 0; many_colors < 2; many_colors++) {
        write_creature("creature.png", many_colors);
        Canvas source = read_png("creature.png");
        const Plan *plan =
            PLAN("{'extends':'submerge','source':'creature.png','level':15,'waver':2}");
        Color dark = plan->scheme->inks[ink_of(RAMP_WATER, 0)];
        assert_true(plan->frame_count == 12 && plan->frames[0].pivot.y == 9);
        int slid = 0;
        for (int i = 0; i < 12 * 24; i++) {
            Rect line = {0, i % 24, 24, 1};
            Canvas frame = frame_of(plan, i / 24);
            Canvas row = canvas_window(&frame, line);
            Canvas dry = canvas_window(&source, line);
            int shift = abs(canvas_bounds(&row).x - canvas_bounds(&dry).x);
            assert_int_equal(count_set(&row), count_set(&dry));
            assert_true(line.y < 9 ? count_changes(&row, &dry) == 0
                                   : count_color(&row, dark) == count_set(&dry));
            assert_true(shift <= (line.y > 9 ? 2 : 0));
            slid += shift;
        }
        assert_true(slid > 20);
        assert_null(broken_loop(plan));
    }
}

static void a_sprite_that_fills_its_frame_loses_no_pixel(void **state)
{
    write_block("block.png", 9, 30, SPRITE_EYE);
    Canvas frame =
        frame_of(PLAN("{'generator':'submerge','source':'block.png','level':99,'waver':4}"), 2);
    assert_int_equal(count_set(&frame), 9 * 30);
    assert_int_equal(count_color(&frame, SPRITE_EYE), 0);
}

static void a_short_loop_is_repeated_whole_and_a_one_shot_keeps_its_timing(void **state)
{
    const Plan *loop = PLAN("{'generator':'submerge','source':{'extends':'rays','frames':5}}");
    assert_true(loop->frame_count == 15 && loop->animations[0].loops);
    const Plan *splash = PLAN("{'extends':'splash'}");
    const Plan *once = PLAN("{'generator':'submerge','source':'splash','animation':'leave'}");
    assert_true(once->animation_count == 1 && !once->animations[0].loops);
    for (int i = 0; i < once->frame_count; i++) {
        assert_string_equal(once->frames[i].name, splash->frames[16 + i].name);
        assert_int_equal(once->frames[i].duration, splash->frames[16 + i].duration);
    }
    EXPECT_CONTAINS(REFUSAL("{'generator':'submerge','source':'splash','animation':'leaf'}"),
                    "animation: ");
}

static void a_wake_lies_on_the_waterline_around_the_sprite(void **state)
{
    write_creature("creature.png", false);
    const Plan *plan =
        PLAN("{'generator':'submerge','source':'creature.png','level':19,'wake':true}");
    Canvas frame = frame_of(plan, 0);
    Canvas source = read_png("creature.png");
    Canvas crossing = canvas_window(&source, (Rect){0, 5, 24, 1});
    Rect wake = color_bounds(&frame, plan->scheme->inks[ink_of(RAMP_FOAM, 2)]);
    assert_true(wake.y == 5 && wake.height == 1 && wake.width > count_set(&crossing));
}

static void a_share_puts_the_waterline_at_one_place_on_a_sprite_of_any_size(void **state)
{
    for (int height = 8; height <= 64; height *= 2) {
        write_block("block.png", 9, height, SPRITE_EYE);
        for (int quarters = 1; quarters <= 4; quarters++) {
            Canvas frame = frame_of(
                PLAN("{'generator':'submerge','source':'block.png','sunk':%g}", quarters / 4.0), 0);
            assert_int_equal(count_color(&frame, SPRITE_EYE), 9 * height * (4 - quarters) / 4);
        }
    }
    EXPECT_CONTAINS(REFUSAL("{'generator':'submerge','source':'block.png','sunk':1,'level':3}"),
                    "level: ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(above_the_line_nothing_changes_and_below_it_only_a_silhouette_shows),
        TEST(a_sprite_that_fills_its_frame_loses_no_pixel),
        TEST(a_short_loop_is_repeated_whole_and_a_one_shot_keeps_its_timing),
        TEST(a_wake_lies_on_the_waterline_around_the_sprite),
        TEST(a_share_puts_the_waterline_at_one_place_on_a_sprite_of_any_size),
    };
    return RUN_TESTS(tests);
}
