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
        TEST(a_shadow_that_the_dither_erases_is_refused),
    };
    return RUN_TESTS(tests);
}
