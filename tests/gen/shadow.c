#include "support/sprites.h"

static const Color RED = {255, 0, 0, 255};
static const Color WHITE = {255, 255, 255, 255};

/* The corners and the centre of a screen of 200 by 100. */
static const int PLACES[][2] = {{0, 0}, {200, 0}, {0, 100}, {200, 100}, {100, 50}};

static int by_formula(int object, int screen, double k)
{
    return (int)floor(0.59 * screen + (object - 0.6 * screen) * k + 0.5);
}

static Color hard_color(const Plan *plan)
{
    return plan->scheme->inks[ink_of(RAMP_SHADOW, 1)];
}

static void offsets_follow_the_formula_at_the_corners_and_centre(void **state)
{
    write_creature("hero.png", false);
    for (int i = 0; i < 2 * COUNT_OF(PLACES); i++) {
        const int *at = PLACES[i / 2];
        double k = i % 2 ? 0.5 : 0.95;
        const Plan *plan = PLAN("{'extends': '%s', 'source': 'hero.png', 'animation': null, "
                                "'fill': 'hard', 'screen': [200, 100], 'position': [%d, %d]}",
                                i % 2 ? "shadow-classic" : "shadow", at[0], at[1]);
        int x = by_formula(at[0], 200, k) - at[0];
        int y = by_formula(at[1], 100, k) - at[1];
        const double *offset = extra_of(plan->extras, "shadow.offset")->numbers;
        EXPECT(offset[0] == x && offset[1] == y, "place %d has %g, %g", i, offset[0], offset[1]);
        assert_true(extra_of(plan->extras, "shadow.k")->numbers[0] == k);
        Rect drawn = bounds_from_pivot(plan, 0);
        Rect wanted = rect_union((Rect){-11, -11, 22, 22}, (Rect){x - 11, y - 11, 22, 22});
        assert_memory_equal(&drawn, &wanted, sizeof drawn);
    }
}

static void a_scene_casts_the_shadow_from_where_the_sprite_is(void **state)
{
    write_block("dot.png", 2, 2, RED);
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        const int *at = PLACES[i];
        const Plan *plan = PLAN("{'generator': 'scene', 'width': 200, 'height': 100, 'layers': "
                                "[{'source': {'generator': 'shadow', 'source': 'dot.png', 'k': "
                                "0.5, 'fill': 'hard'}, 'anchor': 'pivot', 'position': [%d, %d]}]}",
                                at[0], at[1]);
        Canvas canvas = frame_of(plan, 0);
        Rect shadow = color_bounds(&canvas, hard_color(plan));
        assert_int_equal(shadow.x + 1, by_formula(at[0], 200, 0.5));
        assert_int_equal(shadow.y + 1, by_formula(at[1], 100, 0.5));
        assert_int_equal(color_bounds(&canvas, RED).x, max_int(0, at[0] - 1));
    }
}

static void a_moving_shadow_darkens_the_layer_beneath(void **state)
{
    write_block("dot.png", 2, 2, RED);
    write_block("floor.png", 200, 100, WHITE);
    const Plan *plan = PLAN("{'generator': 'scene', 'frames': 4, 'layers': ['floor.png', "
                            "{'source': {'generator': 'shadow', 'source': 'dot.png', 'k': 0.5}, "
                            "'anchor': 'pivot', 'path': [[20, 10], [180, 10]], 'smooth': false}]}");
    for (int frame = 0; frame < 3; frame++) {
        Canvas canvas = frame_of(plan, frame);
        Color under =
            canvas_color(&canvas, by_formula(20 + 80 * frame, 200, 0.5), by_formula(10, 100, 0.5));
        EXPECT(under.a == 255 && under.r > 140 && under.r < 200, "frame %d has %s", frame,
               color_name(under).chars);
    }
}

static void the_sprite_is_untouched_in_either_form(void **state)
{
    static const char *const kinds[] = {"light", "fixed", "ground", "oval"};
    for (int i = 0; i < 2 * COUNT_OF(kinds); i++) {
        write_creature("hero.png", i % 2);
        Canvas hero = read_png("hero.png");
        const Plan *plan =
            PLAN("{'generator': 'shadow', 'source': 'hero.png', 'kind': '%s'}", kinds[i / 2]);
        assert_int_equal(plan->kind, i % 2 ? PIXELS_RGBA : PIXELS_INDEXED);
        Canvas drawn = frame_of(plan, 0);
        Canvas covered = rgba_of(&drawn);
        Point pivot = plan->frames[0].pivot;
        canvas_blit(&covered, &hero, (int)pivot.x - 12, (int)pivot.y - 12);
        assert_int_equal(count_changes(&drawn, &covered), 0);
        assert_true(count_set(&drawn) > count_set(&hero) + 20);
    }
}

static void fills_cover_by_alpha_or_by_pattern(void **state)
{
    write_block("box.png", 8, 8, RED);
    const char *start = "'generator': 'shadow', 'source': 'box.png', 'output': 'alone'";
    Canvas soft = frame_of(PLAN("{%s, 'opacity': 0.2}", start), 0);
    Canvas dithered = frame_of(PLAN("{%s, 'fill': 'dithered', 'opacity': 0.25}", start), 0);
    assert_int_equal(count_set(&soft), 64);
    assert_int_equal(canvas_color(&soft, 0, 0).a, 51);
    assert_int_equal(count_set(&dithered), 16);
    assert_int_equal(canvas_color(&dithered, 0, 0).a, 255);
}

static void a_ground_shadow_runs_from_the_feet_with_no_gap(void **state)
{
    write_block("post.png", 4, 10, RED);
    const Plan *plan = PLAN("{'generator': 'shadow', 'source': 'post.png', 'output': 'alone', "
                            "'kind': 'ground', 'stretch': [1, 3]}");
    Rect bounds = bounds_from_pivot(plan, 0);
    Canvas canvas = frame_of(plan, 0);
    assert_memory_equal(&bounds, (&(Rect){-2, 4, 14, 30}), sizeof bounds);
    assert_int_equal(count_set(&canvas), 4 * 30);
}

static void animations_keep_their_names_and_timing(void **state)
{
    const Plan *source = PLAN("{'extends': 'slime'}");
    const Plan *all = PLAN("{'generator': 'shadow', 'source': 'slime'}");
    Animation last = source->animations[source->animation_count - 1];
    const Plan *one =
        PLAN("{'generator': 'shadow', 'source': 'slime', 'animation': '%s'}", last.name);
    assert_int_equal(all->frame_count, source->frame_count);
    assert_int_equal(one->frame_count, last.count);
    assert_string_equal(one->animations[0].name, last.name);
    assert_int_equal(one->frames[1].duration, source->frames[last.first + 1].duration);
}

static void an_oval_lies_under_the_body_and_not_a_thin_tail(void **state)
{
    Canvas sprite = canvas_new(test_arena(), 40, 16, CANVAS_RGBA, NULL);
    for (int y = 0; y < sprite.height; y++) {
        for (int x = 0; x < sprite.width; x++) {
            canvas_rgba_row(&sprite, y)[x] =
                y == 8 || (x >= 14 && x < 26) ? SPRITE_LINE : (Color){0};
        }
    }
    write_png("tailed.png", &sprite);
    Rect oval = bounds_from_pivot(
        PLAN("{'generator': 'shadow', 'source': 'tailed.png', 'kind': 'oval', 'output': 'alone'}"),
        0);
    assert_in_range(oval.width, 12, 16);
}

/* Two frames of a block: on the ground, and eight pixels above it. */
static const Plan *jump_shadow(const char *kind)
{
    Canvas strip = canvas_new(test_arena(), 24, 20, CANVAS_RGBA, NULL);
    for (int i = 0; i < 12 * 12; i++) {
        canvas_rgba_row(&strip, 8 + i / 12)[i % 12] = RED;
        canvas_rgba_row(&strip, i / 12)[12 + i % 12] = RED;
    }
    write_png("jump.png", &strip);
    return PLAN("{'generator': 'shadow', 'source': {'extends': 'jump.png', 'frame_width': 12}, "
                "'kind': '%s', 'output': 'alone'}",
                kind);
}

static void an_oval_shrinks_in_place_under_a_jump(void **state)
{
    const Plan *plan = jump_shadow("oval");
    Rect down = bounds_from_pivot(plan, 0);
    Rect up = bounds_from_pivot(plan, 1);
    assert_true(up.width < down.width * 3 / 4);
    assert_int_equal(2 * up.x + up.width, 2 * down.x + down.width);
    assert_true(up.y >= down.y && up.y + up.height <= down.y + down.height);
}

static void a_ground_shadow_keeps_a_pool_where_the_feet_were(void **state)
{
    const Plan *plan = jump_shadow("ground");
    assert_true(bounds_from_pivot(plan, 1).y <= 10);
}

static void a_shadow_that_the_dither_erases_is_refused(void **state)
{
    Canvas dot = canvas_new(test_arena(), 2, 1, CANVAS_RGBA, NULL);
    canvas_rgba_row(&dot, 0)[1] = SPRITE_LINE;
    write_png("dot.png", &dot);
    EXPECT_CONTAINS(REFUSAL("{'generator': 'shadow', 'source': 'dot.png', 'output': 'alone', "
                            "'fill': 'dithered'}"),
                    "fill: ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(offsets_follow_the_formula_at_the_corners_and_centre),
        TEST(a_scene_casts_the_shadow_from_where_the_sprite_is),
        TEST(a_moving_shadow_darkens_the_layer_beneath),
        TEST(the_sprite_is_untouched_in_either_form),
        TEST(fills_cover_by_alpha_or_by_pattern),
        TEST(a_ground_shadow_runs_from_the_feet_with_no_gap),
        TEST(animations_keep_their_names_and_timing),
        TEST(an_oval_lies_under_the_body_and_not_a_thin_tail),
        TEST(an_oval_shrinks_in_place_under_a_jump),
        TEST(a_ground_shadow_keeps_a_pool_where_the_feet_were),
        TEST(a_shadow_that_the_dither_erases_is_refused),
    };
    return RUN_TESTS(tests);
}
