#include "support/plans.h"

static const Plan *seabed_of(int seed)
{
    return PLAN("{'generator': 'water', 'height': 160, 'seabed': 0.8, 'rays': 'none', 'glints': 0, "
                "'motes': 0, 'frames': 8, 'seed': %d}",
                seed);
}

static int count_ink(const Canvas *strip, int top, int bottom, Ink ink)
{
    int count = 0;
    for (int y = top; y < bottom; y++) {
        for (int x = 0; x < strip->width; x++) {
            count += *canvas_at(strip, x, y) == ink;
        }
    }
    return count;
}

static void it_has_three_distances_lit_rock_and_a_little_coral(void **state)
{
    for (int seed = 0; seed < 12; seed++) {
        Canvas strip = frame_of(seabed_of(seed), 0);
        for (int step = 0; step < 3; step++) {
            EXPECT(count_ink(&strip, 0, 160, ink_of(RAMP_WATER, step)) > 500, "seed %d, step %d",
                   seed, step);
        }
        EXPECT(count_ink(&strip, 110, 160, ink_of(RAMP_WATER, 4)) > 20, "seed %d is unlit", seed);
        int coral = count_ink(&strip, 0, 160, ink_of(RAMP_FLOWER, 0)) +
                    count_ink(&strip, 0, 160, ink_of(RAMP_FLOWER, 1));
        EXPECT(coral > 10 && coral < 600, "seed %d has %d pixels of coral", seed, coral);
        /* Deep tiles and a scene's `extend` go on in this ink. */
        assert_int_equal(count_ink(&strip, 159, 160, ink_of(RAMP_WATER, 0)), strip.width);
    }
}

static void kelp_sways_over_a_floor_that_holds_still(void **state)
{
    const Plan *plan = seabed_of(1);
    Canvas first = frame_of(plan, 0);
    Canvas later = frame_of(plan, 4);
    int moved[2] = {0}; /* in the floor, and above it */
    for (int y = 0; y < first.height; y++) {
        for (int x = 0; x < first.width; x++) {
            Ink darkest = ink_of(RAMP_WATER, 0);
            moved[y < 155] +=
                (*canvas_at(&first, x, y) == darkest) != (*canvas_at(&later, x, y) == darkest);
        }
    }
    EXPECT(moved[0] == 0 && moved[1] > 100, "%d and %d pixels moved", moved[0], moved[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(it_has_three_distances_lit_rock_and_a_little_coral),
        TEST(kelp_sways_over_a_floor_that_holds_still),
    };
    return RUN_TESTS(tests);
}
