#include "support/waters.h"

/* A piece of still water under a splash, whose surface passes through the splash's pivot. */
static Canvas still_water(const Plan *splash)
{
    const Frame *frame = &splash->frames[0];
    int rest = (int)frame->pivot.y;
    const Plan *water =
        PLAN("{" BARE_WATER ",'band':0,'frames':1,'width':%d,'height':%d,'level':64}", frame->width,
             rest + 64);
    Canvas whole = frame_of(water, 0);
    return canvas_window(&whole, (Rect){0, 0, frame->width, frame->height});
}

static int changes_on(const Canvas *still, const Canvas *splash)
{
    Canvas both = rgba_of(still);
    canvas_blit(&both, splash, 0, 0);
    return count_changes(&both, still);
}

static void it_starts_and_ends_at_rest_and_never_touches_its_frame(void **state)
{
    for (int seed = 0; seed < 200; seed++) {
        Arena *outer = test_scope_open();
        int size = 4 + seed % 29;
        int frames = 6 + seed % 5;
        const Plan *plan =
            PLAN("{'extends':'splash','size':%d,'strength':%g,'frames':%d,'bubbles':1,'seed':%d}",
                 size, 0.4 + seed % 3 * 0.8, frames, seed);
        Canvas still = still_water(plan);
        for (int frame = 0, highest = INT_MAX; frame < plan->frame_count; frame++) {
            Canvas canvas = frame_of(plan, frame);
            Rect art = canvas_bounds(&canvas);
            EXPECT(art.x > 0 && art.y > 0 && art.x + art.width < canvas.width &&
                       art.y + art.height < canvas.height,
                   "frame %d is cut off with seed %d", frame, seed);
            highest = frame % frames ? min_int(highest, art.y) : art.y;
            if (frame % frames == 0 || frame % frames == frames - 1) {
                assert_int_equal(changes_on(&still, &canvas), 0);
            }
            if (frame % frames == frames - 1) {
                EXPECT(plan->frames[0].pivot.y - highest >= size * 0.3, "too low with seed %d",
                       seed);
            }
        }
        test_scope_close(outer);
    }
}

static void below_the_surface_it_leaves_no_border_on_still_water(void **state)
{
    const Plan *plan = PLAN("{'extends':'splash','kind':'leave','bubbles':0}");
    Canvas still = still_water(plan);
    int below = (int)plan->frames[0].pivot.y + 1;
    Rect deep = {0, below, still.width, still.height - below};
    for (int frame = 1; frame < 8; frame++) {
        Canvas canvas = frame_of(plan, frame);
        Canvas splash = canvas_window(&canvas, deep);
        Canvas water = canvas_window(&still, deep);
        assert_true(count_set(&splash) > 0);
        for (int i = 0; i < deep.width * deep.height; i++) {
            Ink ink = *canvas_at(&splash, i % deep.width, i / deep.width);
            assert_true(!ink || ink_ramp(ink) == RAMP_FOAM ||
                        ink == *canvas_at(&water, i % deep.width, i / deep.width));
        }
    }
}

static void with_a_body_its_first_frame_is_the_still_strip(void **state)
{
    const Plan *plan = PLAN("{'extends':'splash','body':true}");
    Canvas still = still_water(plan);
    Canvas first = frame_of(plan, 0);
    assert_int_equal(count_changes(&first, &still), 0);
}

static void thrown_water_shares_the_outline(void **state)
{
    const Plan *plan = PLAN("{'extends':'splash','kind':'leave'}");
    for (int frame = 0; frame < plan->frame_count; frame++) {
        Canvas canvas = frame_of(plan, frame);
        for (int i = 0; i < canvas.width * (int)plan->frames[0].pivot.y; i++) {
            int x = i % canvas.width;
            int y = i / canvas.width;
            bool inside = canvas_is_set(&canvas, x - 1, y) && canvas_is_set(&canvas, x + 1, y) &&
                          canvas_is_set(&canvas, x, y - 1);
            Ink ink = *canvas_at(&canvas, x, y);
            assert_true(inside || ink == INK_CLEAR || ink == ink_of(RAMP_OUTLINE, 0) ||
                        ink_ramp(ink) == RAMP_FOAM);
        }
    }
}

static void an_overlay_hides_the_outline_of_translucent_water(void **state)
{
    for (int body = 0; body < 2; body++) {
        const Plan *plan =
            PLAN("{'extends':'splash','kind':'enter','source':'water-spring','body':%s}",
                 body ? "true" : "false");
        Canvas canvas = frame_of(plan, 10);
        Point pivot = plan->frames[10].pivot;
        assert_int_equal(canvas_color(&canvas, (int)pivot.x, (int)pivot.y).a, body ? 191 : 255);
    }
}

/* The share of the thrown water that two splashes do not have in common. */
static double unlikeness(const Canvas *a, const Canvas *b, int rows)
{
    int either = 0;
    int both = 0;
    for (int i = 0; i < a->width * rows; i++) {
        bool in_a = canvas_is_set(a, i % a->width, i / a->width);
        bool in_b = canvas_is_set(b, i % a->width, i / a->width);
        either += in_a || in_b;
        both += in_a && in_b;
    }
    return 1 - (double)both / either;
}

static void each_seed_has_a_figure_of_its_own_and_all_rise_as_high(void **state)
{
    enum {
        SEEDS = 30
    };
    double unlike = 0;
    Canvas before = frame_of(PLAN("{'extends':'splash-large','seed':0}"), 9);
    for (int seed = 1; seed <= SEEDS; seed++) {
        const Plan *plan = PLAN("{'extends':'splash-large','seed':%d}", seed);
        Canvas crown = frame_of(plan, 9);
        int rest = (int)plan->frames[0].pivot.y;
        unlike += unlikeness(&before, &crown, rest) / SEEDS;
        EXPECT(canvas_bounds(&crown).y < rest / 4, "a low crown with seed %d", seed);
        before = crown;
    }
    EXPECT(unlike > 0.45, "crowns differ by %g", unlike);
}

static void it_plays_once_and_its_frames_lengthen(void **state)
{
    const Plan *plan = PLAN("{'extends':'splash','frames':10,'fps':10}");
    assert_string_equal(plan->animations[0].name, "enter");
    assert_string_equal(plan->animations[1].name, "leave");
    assert_false(plan->animations[0].loops);
    int total = plan->frames[0].duration;
    for (int i = 1; i < 10; i++) {
        assert_true(plan->frames[i].duration > plan->frames[i - 1].duration);
        total += plan->frames[i].duration;
    }
    assert_in_range(total, 995, 1005);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(it_starts_and_ends_at_rest_and_never_touches_its_frame),
        TEST(below_the_surface_it_leaves_no_border_on_still_water),
        TEST(with_a_body_its_first_frame_is_the_still_strip),
        TEST(thrown_water_shares_the_outline),
        TEST(an_overlay_hides_the_outline_of_translucent_water),
        TEST(each_seed_has_a_figure_of_its_own_and_all_rise_as_high),
        TEST(it_plays_once_and_its_frames_lengthen),
    };
    return RUN_TESTS(tests);
}
