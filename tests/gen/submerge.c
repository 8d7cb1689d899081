#include <stdlib.h>

#include "gen/sea/shader.h"
#include "support/promises.h"
#include "support/sprites.h"

static Canvas row_of(const Canvas *frame, int y)
{
    return canvas_window(frame, (Rect){0, y, frame->width, 1});
}

static void above_the_line_nothing_changes_and_below_it_only_a_silhouette_shows(void **state)
{
    for (int many_colors = 0; many_colors < 2; many_colors++) {
        write_creature("creature.png", many_colors);
        Canvas source = read_png("creature.png");
        const Plan *plan =
            PLAN("{'extends':'submerge-classic','source':'creature.png','level':15}");
        Color dark = plan->scheme->inks[ink_of(RAMP_WATER, 0)];
        assert_true(plan->frame_count == 12 && plan->frames[0].pivot.y == 9);
        Canvas frame = frame_of(plan, 5);
        assert_true(frame.width == 24 && frame.height == 24);
        for (int i = 0; i < 24 * 24; i++) {
            Color dry = canvas_color(&source, i % 24, i / 24);
            assert_true(color_equal(canvas_color(&frame, i % 24, i / 24),
                                    i / 24 < 9 || !dry.a ? dry : dark));
        }
    }
}

static void rows_under_water_slide_and_lose_no_pixel(void **state)
{
    write_block("block.png", 9, 30, SPRITE_EYE);
    const Plan *plan =
        PLAN("{'extends':'submerge-classic','source':'block.png','level':20,'waver':4}");
    int furthest = 0;
    for (int i = 0; i < 12 * 30; i++) {
        Canvas frame = frame_of(plan, i / 30);
        Canvas row = row_of(&frame, i % 30);
        int shift = abs(canvas_bounds(&row).x - 4);
        assert_int_equal(count_set(&row), 9);
        assert_true(i % 30 > 10 || shift == 0);
        furthest = max_int(furthest, shift);
    }
    assert_int_equal(furthest, 4);
    assert_null(broken_loop(plan));
}

static int step_at(const Canvas *frame, int x, int y)
{
    Ink ink = *canvas_at(frame, x, y);
    assert_true(is_water(ink));
    return ink_step(ink);
}

static void light_and_shade_show_under_water_and_fade_with_depth(void **state)
{
    int contrasts[2] = {0, 0};
    for (int light = 0; light < 2; light++) {
        write_block("block.png", 9, 30, light ? SPRITE_EYE : SPRITE_LINE);
        Canvas frame = frame_of(PLAN("{'generator':'submerge','source':'block.png','sunk':1}"), 0);
        contrasts[0] += (light ? 1 : -1) * step_at(&frame, 5, 0);
        contrasts[1] += (light ? 1 : -1) * step_at(&frame, 5, 29);
    }
    EXPECT(contrasts[0] >= 3 && contrasts[1] <= 1, "%d and %d", contrasts[0], contrasts[1]);
}

static void a_sprite_bobs_while_the_waterline_holds_still(void **state)
{
    write_block("block.png", 9, 30, SPRITE_EYE);
    const Plan *plan =
        PLAN("{'extends':'submerge-classic','source':'block.png','level':10,'bob':3}");
    for (int half = 0; half < 2; half++) {
        Canvas frame = frame_of(plan, 6 * half);
        Rect dry = color_bounds(&frame, SPRITE_EYE);
        assert_true(dry.y == 3 * half && dry.y + dry.height == plan->frames[6 * half].pivot.y);
        assert_int_equal(count_set(&frame), 9 * 30);
    }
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

static void foam_rings_the_sprite_and_lies_flat_from_the_side(void **state)
{
    write_block("block.png", 20, 30, SPRITE_LINE);
    for (int pitch = 0; pitch <= 40; pitch += 40) {
        const Plan *plan =
            PLAN("{'generator':'submerge','source':'block.png','level':15,'pitch':%d}", pitch);
        int waterline = (int)plan->frames[0].pivot.y;
        for (int i = 0; i < plan->frame_count; i++) {
            Canvas frame = frame_of(plan, i);
            Rect foam = color_bounds(&frame, plan->scheme->inks[ink_of(RAMP_FOAM, 2)]);
            int sag = foam.y + foam.height - 1 - waterline;
            assert_true(foam.width > 20 && foam.y >= waterline - 1 && (pitch ? sag > 1 : !sag));
        }
        assert_null(broken_loop(plan));
    }
}

static void ripples_pass_over_the_sunken_part_and_behind_the_dry_one(void **state)
{
    write_block("block.png", 20, 40, SPRITE_LINE);
    const char *block = "'extends':'submerge-classic','source':'block.png','level':20,'wake':true";
    const Plan *plan = PLAN("{%s}", block);
    Canvas calm = frame_of(PLAN("{%s,'ripples':0}", block), 3);
    Canvas frame = frame_of(plan, 3);
    Color dark = plan->scheme->inks[ink_of(RAMP_WATER, STEP_SILHOUETTE)];
    assert_true(count_color(&frame, dark) < count_color(&calm, dark) - 10);
    assert_int_equal(count_color(&frame, SPRITE_LINE), count_color(&calm, SPRITE_LINE));
}

static void a_wider_sprite_has_thicker_foam(void **state)
{
    double rows[2];
    for (int i = 0; i < 2; i++) {
        int width = i ? 80 : 20;
        write_block("block.png", width, 40, SPRITE_LINE);
        const Plan *plan = PLAN("{'generator':'submerge','source':'block.png'}");
        Canvas frame = frame_of(plan, 0);
        rows[i] = (double)count_color(&frame, plan->scheme->inks[ink_of(RAMP_FOAM, 2)]) / width;
    }
    EXPECT(rows[1] > 1.7 * rows[0], "%g and %g rows", rows[0], rows[1]);
}

static void the_frame_grows_to_hold_the_whole_wake(void **state)
{
    enum {
        SPARE = 8
    };
    write_creature("creature.png", false);
    write_block("block.png", 90, 24, SPRITE_LINE);
    for (int i = 0; i < 240; i++) {
        const Plan *plan =
            PLAN("{'generator':'submerge','source':'%s.png','level':%d,"
                 "'pitch':%d,'ripples':%d,'bob':%d,'seed':%d}",
                 i < 120 ? "creature" : "block", 1 + i % 23, i % 4 * 20, i % 5, i % 3, i);
        Canvas frame = frame_of(plan, i % 12);
        Canvas roomy = plan_canvas(plan, test_arena(), frame.width + SPARE, frame.height + SPARE);
        plan->draw(plan->model, i % 12, &roomy, &(Workspace){test_arena(), NULL});
        assert_int_equal(count_set(&roomy), count_set(&frame));
    }
}

static void a_share_puts_the_waterline_at_one_place_on_a_sprite_of_any_size(void **state)
{
    for (int height = 8; height <= 64; height *= 2) {
        write_block("block.png", 9, height, SPRITE_EYE);
        for (int quarters = 1; quarters <= 4; quarters++) {
            Canvas frame =
                frame_of(PLAN("{'extends':'submerge-classic','source':'block.png','sunk':%g}",
                              quarters / 4.0),
                         0);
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
        TEST(rows_under_water_slide_and_lose_no_pixel),
        TEST(light_and_shade_show_under_water_and_fade_with_depth),
        TEST(a_sprite_bobs_while_the_waterline_holds_still),
        TEST(a_short_loop_is_repeated_whole_and_a_one_shot_keeps_its_timing),
        TEST(foam_rings_the_sprite_and_lies_flat_from_the_side),
        TEST(ripples_pass_over_the_sunken_part_and_behind_the_dry_one),
        TEST(a_wider_sprite_has_thicker_foam),
        TEST(the_frame_grows_to_hold_the_whole_wake),
        TEST(a_share_puts_the_waterline_at_one_place_on_a_sprite_of_any_size),
    };
    return RUN_TESTS(tests);
}
