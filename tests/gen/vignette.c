#include "support/plans.h"

static double darkness_in(const Canvas *canvas, Rect rect)
{
    double total = 0;
    for (int i = 0; i < rect.width * rect.height; i++) {
        total += canvas_color(canvas, rect.x + i % rect.width, rect.y + i / rect.width).a / 255.0;
    }
    return total / (rect.width * rect.height);
}

static void corners_are_as_dark_as_asked_and_the_centre_is_clear(void **state)
{
    for (int i = 0; i < 12; i++) {
        int width = 161 + 40 * i;
        int height = 333 - 17 * i;
        Canvas canvas = frame_of(PLAN("{'generator': 'vignette', 'seed': %d, 'width': %d, "
                                      "'height': %d, 'fill': '%s', 'opacity': 0.5, 'movement': 0}",
                                      i, width, height, i % 2 ? "dithered" : "translucent"),
                                 0);
        for (int corner = 0; corner < 4; corner++) {
            double dark = darkness_in(
                &canvas, (Rect){corner % 2 * (width - 4), corner / 2 * (height - 4), 4, 4});
            EXPECT(fabs(dark - 0.5) < 0.07, "case %d, corner %d is %g", i, corner, dark);
        }
        assert_true(darkness_in(&canvas, (Rect){width / 4, height / 4, width / 2, height / 2}) ==
                    0);
    }
}

static void a_dithered_one_has_no_translucent_pixel(void **state)
{
    Canvas canvas = frame_of(PLAN("{'extends': 'vignette-dithered'}"), 0);
    double covered = darkness_in(&canvas, canvas_rect(&canvas)) * canvas.width * canvas.height;
    assert_int_equal(round_int(covered), count_set(&canvas));
}

static void it_moves_slightly_and_loops(void **state)
{
    for (int seed = 1; seed <= 8; seed++) {
        const Plan *plan = PLAN("{'generator': 'vignette', 'seed': %d}", seed);
        Canvas before = frame_of(plan, 0);
        int most = 0;
        for (int frame = 1; frame <= plan->frame_count; frame++) {
            Canvas canvas = frame_of(plan, frame % plan->frame_count);
            int changes = count_changes(&before, &canvas);
            EXPECT(changes > 0 && changes < 320 * 180 / 40, "%d pixels change", changes);
            EXPECT(frame < plan->frame_count || changes < most * 1.2, "seed %d jumps", seed);
            most = max_int(most, changes);
            before = canvas;
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(corners_are_as_dark_as_asked_and_the_centre_is_clear),
        TEST(a_dithered_one_has_no_translucent_pixel),
        TEST(it_moves_slightly_and_loops),
    };
    return RUN_TESTS(tests);
}
