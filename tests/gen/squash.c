#include "support/sprites.h"

static const char *const KINDS[] = {"calm", "tired", "hit", "push", "pop"};
static const char *const STRENGTHS[] = {"'auto'", "0.01", "0.5"};

enum {
    CASES = 2 * COUNT_OF(KINDS) * COUNT_OF(STRENGTHS)
};

/* Each kind at each strength, indexed and RGBA. */
static const Plan *case_of(int number)
{
    write_creature("hero.png", number % 2);
    return PLAN("{'generator': 'squash', 'source': 'hero.png', 'kind': '%s', 'strength': %s}",
                KINDS[number / 2 % COUNT_OF(KINDS)], STRENGTHS[number / 2 / COUNT_OF(KINDS)]);
}

static void expect_whole_outline(const Canvas *canvas, const Canvas *hero, const char *name)
{
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            if (!canvas_is_set(canvas, x, y)) {
                continue;
            }
            Color color = canvas_color(canvas, x, y);
            bool inner = canvas_is_set(canvas, x - 1, y) && canvas_is_set(canvas, x + 1, y) &&
                         canvas_is_set(canvas, x, y - 1) && canvas_is_set(canvas, x, y + 1);
            EXPECT(inner != color_equal(color, SPRITE_LINE), "%s: the line is %s at %d, %d", name,
                   inner ? "doubled" : "broken", x, y);
            EXPECT(count_color(hero, color), "%s has a new colour", name);
        }
    }
}

static void outlines_stay_whole_and_no_colour_is_added(void **state)
{
    for (int i = 0; i < CASES; i++) {
        const Plan *plan = case_of(i);
        Canvas hero = read_png("hero.png");
        for (int frame = 0; frame < plan->frame_count; frame++) {
            Canvas canvas = frame_of(plan, frame);
            expect_whole_outline(&canvas, &hero,
                                 FORMAT("case %d, %s", i, plan->frames[frame].name));
        }
    }
}

static void a_face_keeps_its_eyes(void **state)
{
    for (int i = 0; i < 2 * COUNT_OF(KINDS); i++) {
        const Plan *plan = case_of(i);
        for (int frame = 0; frame < plan->frame_count; frame++) {
            Canvas canvas = frame_of(plan, frame);
            EXPECT(count_color(&canvas, SPRITE_EYE) == 2, "%s", plan->frames[frame].name);
        }
    }
}

/* No row or column through the middle of a large eye differs from its neighbours. */
static void breathing_does_not_stretch_a_large_eye(void **state)
{
    Canvas face = canvas_new(test_arena(), 20, 20, CANVAS_RGBA, NULL);
    for (int i = 0; i < 20 * 20; i++) {
        int x = i % 20;
        int y = i / 20;
        bool eye = x >= 4 && x < 8 && y >= 7 && y < 12;
        uint8_t stripe = (uint8_t)(y < 7 || y >= 12 ? 10 * (y % 2) : 0);
        canvas_rgba_row(&face, y)[x] =
            eye ? SPRITE_LINE : (Color){240, (uint8_t)(200 + (x == 14 ? stripe : 0)), 150, 255};
    }
    write_png("face.png", &face);
    for (int tired = 0; tired < 2; tired++) {
        const Plan *plan =
            PLAN("{'generator': 'squash', 'source': 'face.png', 'kind': '%s'}", KINDS[tired]);
        for (int frame = 0; frame < plan->frame_count; frame++) {
            Canvas canvas = frame_of(plan, frame);
            assert_int_equal(count_color(&canvas, SPRITE_LINE), 4 * 5);
        }
    }
}

/* The eye lies in the plainest rows and columns, and is no darker than the stripes. */
static void no_kind_deforms_an_eye_on_a_busy_body(void **state)
{
    static const Color EYE = {20, 20, 30, 255};
    static const Color COATS[] = {{240, 200, 150, 255}, {20, 30, 20, 255}};
    Canvas body = canvas_new(test_arena(), 30, 30, CANVAS_RGBA, NULL);
    for (int i = 0; i < 30 * 30; i++) {
        int x = i % 30;
        int y = i / 30;
        bool eye = x >= 8 && x < 11 && y >= 10 && y < 14;
        bool stripe = x >= 20 && (y < 9 || y > 14) && y % 2;
        canvas_rgba_row(&body, y)[x] = eye ? EYE : COATS[stripe];
    }
    write_png("body.png", &body);
    for (int kind = 0; kind < COUNT_OF(KINDS); kind++) {
        const Plan *plan =
            PLAN("{'generator': 'squash', 'source': 'body.png', 'kind': '%s'}", KINDS[kind]);
        for (int frame = 0; frame < plan->frame_count; frame++) {
            Canvas canvas = frame_of(plan, frame);
            Rect eye = color_bounds(&canvas, EYE);
            EXPECT(eye.width == 3 && eye.height == 4, "%s", plan->frames[frame].name);
        }
    }
}

static void a_push_keeps_a_pole_straight(void **state)
{
    write_block("pole.png", 3, 60, SPRITE_LINE);
    Canvas canvas = frame_of(
        PLAN("{'generator': 'squash', 'source': 'pole.png', 'kind': 'push', 'side': 'left'}"), 0);
    Rect all = canvas_bounds(&canvas);
    assert_true(all.width > 6);
    for (int y = 0; y < all.height; y++) {
        Canvas row = canvas_window(&canvas, (Rect){all.x, all.y + y, all.width, 1});
        double straight = (all.width - 2) * (1 - (y + 0.5) / all.height) - 0.5;
        EXPECT(fabs(canvas_bounds(&row).x - straight) < 0.7, "it bends at row %d", y);
    }
}

static void every_scheme_squashes_alike(void **state)
{
    const char *keys = "'extends': 'squash-hit', 'strength': 0.4";
    Canvas day = frame_of(PLAN("{%s}", keys), 1);
    for (int scheme = 1; scheme_names[scheme]; scheme++) {
        Canvas other = frame_of(PLAN("{%s, 'scheme': '%s'}", keys, scheme_names[scheme]), 1);
        EXPECT(canvas_equal(&day, &other), "%s", scheme_names[scheme]);
    }
}

static void the_contact_side_stays_still_while_the_far_one_moves(void **state)
{
    for (int i = 0; i < CASES; i++) {
        const Plan *plan = case_of(i);
        for (const Animation *run = plan->animations;
             run < plan->animations + plan->animation_count; run++) {
            int side = strstr(run->name, "hit_left")    ? 0
                       : strstr(run->name, "hit_right") ? 1
                       : strstr(run->name, "hit_top")   ? 2
                                                        : 3;
            bool moves = false;
            for (int frame = run->first; frame < run->first + run->count; frame++) {
                Rect at = bounds_from_pivot(plan, frame);
                int reach[] = {-at.x, at.x + at.width, -at.y, at.y + at.height};
                bool still = reach[side] == 11;
                EXPECT(still, "case %d, %s", i, plan->frames[frame].name);
                moves |= reach[side ^ 1] != 11;
            }
            EXPECT(moves || strstr(run->name, "push"), "case %d, %s", i, run->name);
        }
    }
}

static void breathing_starts_and_the_others_end_at_rest(void **state)
{
    for (int i = 0; i < CASES; i++) {
        const Plan *plan = case_of(i);
        Canvas hero = read_png("hero.png");
        bool breathes = i / 2 % COUNT_OF(KINDS) < 2;
        assert_int_equal(plan->animations[0].loops, breathes);
        Point pivot = plan->frames[0].pivot;
        Canvas whole = frame_of(plan, breathes ? 0 : plan->frame_count - 1);
        Canvas rest = canvas_window(&whole, (Rect){(int)pivot.x - 12, (int)pivot.y - 12, 24, 24});
        Canvas other = frame_of(plan, breathes ? plan->frame_count / 2 : 1);
        assert_int_equal(count_changes(&rest, &hero), 0);
        assert_true(count_changes(&whole, &other) > 0);
    }
}

static void a_push_leans_away_from_its_side(void **state)
{
    write_creature("hero.png", false);
    for (int right = 0; right < 2; right++) {
        const Plan *plan =
            PLAN("{'generator': 'squash', 'source': 'hero.png', 'kind': 'push', 'side': '%s'}",
                 right ? "right" : "left");
        Canvas pushed = frame_of(plan, 1);
        Canvas rest = frame_of(plan, plan->frame_count - 1);
        int shift = color_bounds(&pushed, SPRITE_EYE).x - color_bounds(&rest, SPRITE_EYE).x;
        assert_true(right ? shift < 0 : shift > 0);
    }
    EXPECT_CONTAINS(REFUSAL("{'extends': 'squash-push', 'side': 'top'}"), "side: ");
}

static void the_smallest_sprites_survive(void **state)
{
    for (int i = 0; i < 9 * COUNT_OF(KINDS); i++) {
        write_block("bit.png", 1 + i % 3, 1 + i / 3 % 3, SPRITE_LINE);
        const Plan *plan =
            PLAN("{'generator': 'squash', 'source': 'bit.png', 'kind': '%s', 'strength': 0.5}",
                 KINDS[i / 9]);
        for (int frame = 0; frame < plan->frame_count; frame++) {
            assert_true(bounds_from_pivot(plan, frame).width > 0);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(outlines_stay_whole_and_no_colour_is_added),
        TEST(a_face_keeps_its_eyes),
        TEST(breathing_does_not_stretch_a_large_eye),
        TEST(no_kind_deforms_an_eye_on_a_busy_body),
        TEST(a_push_keeps_a_pole_straight),
        TEST(every_scheme_squashes_alike),
        TEST(the_contact_side_stays_still_while_the_far_one_moves),
        TEST(breathing_starts_and_the_others_end_at_rest),
        TEST(a_push_leans_away_from_its_side),
        TEST(the_smallest_sprites_survive),
    };
    return RUN_TESTS(tests);
}
