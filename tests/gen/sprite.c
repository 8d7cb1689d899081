#include "support/plans.h"

/* The frame's ramp steps, with "/" between rows. A colour of no ramp is "c". */
static const char *steps_of(const Plan *plan, int frame)
{
    Canvas canvas = frame_of(plan, frame);
    Text text = text_new(test_arena());
    for (int y = 0; y < canvas.height; y++) {
        text_add(&text, y ? "/" : "");
        for (int x = 0; x < canvas.width; x++) {
            int slot = *canvas_at(&canvas, x, y);
            Ink ink = plan->palette.inks[slot];
            text_printf(&text, "%c", ink ? '0' + ink_step(ink) : slot ? 'c' : '.');
        }
    }
    return text.chars;
}

#define SPRITE(keys) plan_of("{'generator': 'sprite', " keys "}")
#define REFUSED(keys) refusal_of("{'generator': 'sprite', " keys "}")

static void characters_are_pixels(void **state)
{
    const Plan *plan = SPRITE("'rows': ['0=lD', ' █.r', 'R'], 'legend': {'█': '#102030',"
                              " 'r': {'ramp': 'gold', 'shade': 1}, 'R': 'wood'},"
                              " 'new_ramps': {'gold': '#e0b020'}");
    assert_string_equal(steps_of(plan, 0), "0341/.c.1/3...");
    Canvas canvas = frame_of(plan, 0);
    assert_string_equal(color_name(canvas_color(&canvas, 1, 1)).chars, "#102030");
    assert_string_equal(palette_ramp_name(&plan->palette, *canvas_at(&canvas, 3, 1)), "gold");
    assert_string_equal(palette_ramp_name(&plan->palette, *canvas_at(&canvas, 0, 2)), "wood");
}

static void letter_case_counts_through_extends_and_set(void **state)
{
    const Plan *plan = PLAN("{'extends': {'generator': 'sprite', 'legend': {'r': {'shade': 1}}},"
                            " 'legend': {'R': {'shade': 5}}, 'rows': 'rR'}");
    assert_string_equal(steps_of(plan, 0), "15");
    const Assignment sets[] = {{"legend.q.shade", "2"}, {"legend.Q.shade", "4"}};
    Error error;
    plan = try_edited_plan("{'generator': 'sprite', 'rows': 'qQ'}", &(Edits){.sets = {sets, 2}},
                           &error);
    assert_string_equal(steps_of(plan, 0), "24");
}

static void a_half_is_mirrored(void **state)
{
    assert_string_equal(steps_of(SPRITE("'rows': ['12', '.4'], 'mirror': 'x'"), 0), "1221/.44.");
    assert_string_equal(
        steps_of(SPRITE("'rows': ['12', '.4'], 'mirror': 'xy', 'share_middle': true"), 0),
        "121/.4./121");
}

static void the_painter_shades_and_outlines(void **state)
{
    const Plan *plan = SPRITE("'rows': ['====', '====', '==35'], 'shading': 'edge',"
                              " 'outline': 'tinted'");
    assert_string_equal(steps_of(plan, 0), ".0000./044440/043320/022350/.0000.");
    assert_true(plan->frames[0].pivot.x == 3 && plan->frames[0].pivot.y == 5);
}

static void animations_play_pictures_and_the_rest_are_stills(void **state)
{
    const Plan *plan = SPRITE("'pictures': {'a': '1', 'b': '22', 'c': '3'},"
                              " 'animations': {'go': {'frames': ['b', 'a', 'b'], 'fps': 20}}");
    const char *const expected[][2] = {
        {"go/000", "22"}, {"go/001", "1"}, {"go/002", "22"}, {"c", "3"}};
    assert_int_equal(plan->frame_count, COUNT_OF(expected));
    for (int i = 0; i < plan->frame_count; i++) {
        assert_string_equal(plan->frames[i].name, expected[i][0]);
        assert_string_equal(steps_of(plan, i), expected[i][1]);
    }
    assert_int_equal(plan->frames[1].duration, 50);
}

static void mistakes_are_named(void **state)
{
    EXPECT_CONTAINS(REFUSED("'rows': ['==', '=é']"), "row 2, column 2: \"é\" is not in the legend");
    EXPECT_CONTAINS(REFUSED("'rows': ['==', '='], 'mirror': 'x'"), "row 2 has 1 characters");
    EXPECT_CONTAINS(REFUSED("'rows': '=', 'legend': {'ab': 'wood'}"), "one character");
    EXPECT_CONTAINS(REFUSED("'rows': '=', 'legend': {'a': {'ramp': 'foam', 'shade': 3}}"),
                    "from 0 to 2");
    EXPECT_CONTAINS(REFUSED("'pictures': {'up': '='}, 'animations': {'go': ['upp']}"),
                    "Did you mean \"up\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(characters_are_pixels),
        TEST(letter_case_counts_through_extends_and_set),
        TEST(a_half_is_mirrored),
        TEST(the_painter_shades_and_outlines),
        TEST(animations_play_pictures_and_the_rest_are_stills),
        TEST(mistakes_are_named),
    };
    return RUN_TESTS(tests);
}
