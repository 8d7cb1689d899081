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
    assert_in_range(count_set(&canvas), canvas.width * canvas.height / 40,
                    canvas.width * canvas.height / 4);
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

static void softness_leaves_the_rest_of_the_reach_fully_dark(void **state)
{
    Canvas canvas = frame_of(PLAN("{'generator': 'vignette', 'opacity': 1, 'reach': 0.6, "
                                  "'softness': 0.25, 'movement': 0}"),
                             0);
    /* Along the diagonal, it fades between 0.45 and 0.6 of the way to the centre. */
    assert_true(darkness_in(&canvas, (Rect){0, 0, 72, 40}) == 1);
    assert_true(darkness_in(&canvas, (Rect){98, 55, 62, 35}) == 0);
}

/* Filled from the centre, the clear part must hold every clear pixel. */
static void lobes_leave_no_hole_behind_them(void **state)
{
    for (int seed = 1; seed <= 12; seed++) {
        Canvas canvas = frame_of(
            PLAN("{'extends': 'vignette-mist', 'seed': %d, 'movement': %g, 'lobe_size': %s}", seed,
                 seed / 200.0, seed % 2 ? "'auto'" : "22"),
            seed);
        int size = canvas.width * canvas.height;
        int set = count_set(&canvas);
        int *queue = ARENA_ARRAY(test_arena(), int, 4 * size + 1);
        int filled = 0;
        queue[0] = (size + canvas.width) / 2;
        for (int next = 0, count = 1; next < count; next++) {
            int x = queue[next] % canvas.width;
            int y = queue[next] / canvas.width;
            if (canvas_contains(&canvas, x, y) && !canvas_is_set(&canvas, x, y)) {
                canvas_put(&canvas, x, y, ink_of(RAMP_SHADOW, 0));
                filled++;
                for (int side = 0; side < 4; side++) {
                    queue[count++] =
                        queue[next] + (side % 2 * 2 - 1) * (side < 2 ? 1 : canvas.width);
                }
            }
        }
        EXPECT(set + filled == size, "seed %d has %d pixels in holes", seed, size - set - filled);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(corners_are_as_dark_as_asked_and_the_centre_is_clear),
        TEST(a_dithered_one_has_no_translucent_pixel),
        TEST(it_moves_slightly_and_loops),
        TEST(softness_leaves_the_rest_of_the_reach_fully_dark),
        TEST(lobes_leave_no_hole_behind_them),
    };
    return RUN_TESTS(tests);
}
