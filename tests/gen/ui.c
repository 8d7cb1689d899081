#include "paint/glyphs.h"
#include "support/plans.h"

static const char *const KITS[] = {"panel", "panel-stone", "panel-parchment", "panel-metal",
                                   "panel-dialogue"};

/* Where a stretched frame takes its pixel from, along one axis. */
static int stretched(int at, int start, int length, int gain)
{
    return at < start                    ? at
           : at >= start + length + gain ? at - gain
                                         : start + (at - start) % length;
}

static void expect_stretches(const Plan *small, const Plan *large, const char *what)
{
    for (int i = 0; i < small->frame_count; i++) {
        Canvas from = frame_of(small, i);
        Canvas to = frame_of(large, i);
        Rect middle = small->frames[i].nine_slice;
        for (int y = 0; y < to.height; y++) {
            for (int x = 0; x < to.width; x++) {
                int from_x = stretched(x, middle.x, middle.width, to.width - from.width);
                int from_y = stretched(y, middle.y, middle.height, to.height - from.height);
                EXPECT(*canvas_at(&to, x, y) == *canvas_at(&from, from_x, from_y),
                       "%s: %s at %d,%d", what, small->frames[i].name, x, y);
            }
        }
    }
}

static const Plan *kit_at(const char *kit, int side)
{
    const char *size = FORMAT("{'width': %d, 'height': %d, 'grain': ''}", side, side);
    return PLAN("{'extends': '%s', 'pieces': {'frame': %s, 'button': %s, 'slot': %s, 'bar': %s}}",
                kit, size, size, size, size);
}

static const Plan *rounded_at(int radius, int side)
{
    return PLAN("{'generator': 'panel', 'pieces': {'a': {'width': %d, 'height': %d, 'radius': %d,"
                " 'bands': ['#', '..1.', '5224', '.0.0']}}}",
                side, side, radius);
}

static void a_stretched_piece_is_the_piece_drawn_larger(void **state)
{
    for (int i = 0; i < COUNT_OF(KITS); i++) {
        expect_stretches(kit_at(KITS[i], 50), kit_at(KITS[i], 77), KITS[i]);
    }
    for (int radius = 0; radius <= 16; radius++) {
        expect_stretches(rounded_at(radius, 44), rounded_at(radius, 61),
                         FORMAT("radius %d", radius));
    }
}

static void content_sinks_with_a_button_and_a_filling_lies_in_its_bar(void **state)
{
    const Plan *plan =
        PLAN("{'generator': 'panel', 'pieces': {'a': {'width': 20, 'height': 12, 'bands':"
             " ['#', '..1.', '..1.'], 'states': {'down': {'sink': 5}}}, 'b': {'inside': 'a'}}}");
    assert_string_equal(plan->frames[1].name, "a_down");
    assert_memory_equal(&plan->frames[0].boxes->rect, (&(Rect){1, 1, 18, 8}), sizeof(Rect));
    assert_memory_equal(&plan->frames[1].boxes->rect, (&(Rect){1, 3, 18, 8}), sizeof(Rect));
    Canvas filling = frame_of(plan, 2);
    Rect bounds = canvas_bounds(&filling);
    assert_memory_equal(&bounds, &plan->frames[0].boxes->rect, sizeof(Rect));
}

static void mistakes_are_named(void **state)
{
    static const char *const cases[][2] = {{"'width': 4, 'bands': ['#', '1']", "at least 5 by 5"},
                                           {"'bands': ['12']", "\"12\" must be one or four"},
                                           {"'middle': ''", "middle"},
                                           {"'corners': [['##', '#']]", "as long as its first row"},
                                           {"'inside': 'bar'", "no earlier piece"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        EXPECT_CONTAINS(REFUSAL("{'generator': 'panel', 'pieces': {'a': {%s}}}", cases[i][0]),
                        cases[i][1]);
    }
    EXPECT_CONTAINS(REFUSAL("{'generator': 'font', 'text': 'a\u0416'}"),
                    "U+0416, which is character 2");
}

static void each_character_of_latin_1_has_a_glyph_of_its_own(void **state)
{
    Glyph glyphs[256] = {0};
    for (uint32_t code = '!'; code < 256; code = code == '~' ? 0xa1 : code + 1) {
        EXPECT(glyph_find(code, &glyphs[code]), "U+%04X is missing", code);
        for (uint32_t other = 0; other < code; other++) {
            EXPECT(memcmp(glyphs[code].rows, glyphs[other].rows, sizeof glyphs->rows) != 0,
                   "U+%04X is U+%04X", code, other);
        }
    }
}

static void a_capital_is_as_high_as_the_size_and_stands_on_the_pivot(void **state)
{
    for (int size = 7; size <= 128; size++) {
        const Plan *plan = PLAN("{'generator': 'font', 'text': 'H', 'size': %d, 'bold': %s}", size,
                                size % 2 ? "true" : "false");
        Canvas letter = frame_of(plan, 0);
        Rect bounds = canvas_bounds(&letter);
        assert_int_equal(bounds.height, size);
        assert_int_equal(bounds.y + size, (int)plan->frames->pivot.y);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_stretched_piece_is_the_piece_drawn_larger),
        TEST(content_sinks_with_a_button_and_a_filling_lies_in_its_bar),
        TEST(mistakes_are_named),
        TEST(each_character_of_latin_1_has_a_glyph_of_its_own),
        TEST(a_capital_is_as_high_as_the_size_and_stands_on_the_pivot),
    };
    return RUN_TESTS(tests);
}
