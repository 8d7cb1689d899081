#include <stdlib.h>

#include "support/waters.h"

enum {
    LEVEL = 80,
    MIDDLE = 128
};

static const Plan *pool_of(int frames, double fps, const char *springs)
{
    return PLAN("{" BARE_WATER ",'surface':'spring','height':150,'level':80,'band':64,'frames':%d,"
                "'fps':%g,'springs':{%s}}",
                frames, fps, springs);
}

/* The largest distance from rest in some columns of a frame. */
static int swing_of(const Plan *plan, int frame, int from, int to)
{
    const int *heights = water_heights(plan, frame);
    int swing = 0;
    for (int x = from; x < to; x++) {
        swing = max_int(swing, abs(heights[x] - LEVEL));
    }
    return swing;
}

static void a_lone_spring_has_the_period_of_hookes_law(void **state)
{
    static const double stiffnesses[] = {9, 40, 250, 1000};
    for (int i = 0; i < COUNT_OF(stiffnesses); i++) {
        double period = TAU / sqrt(stiffnesses[i]);
        double fps = 40 / period;
        const Plan *plan = pool_of(200, fps,
                                   FORMAT("'stiffness':%g,'damping':0.05,'spread':0,'loop':false,"
                                          "'impulses':[{'radius':0,'strength':%g}]",
                                          stiffnesses[i], 30 * sqrt(stiffnesses[i])));
        double crossings[5];
        int count = 0;
        for (int frame = 1, before = 0; frame < 200; frame++) {
            int rise = water_heights(plan, frame)[MIDDLE] - LEVEL;
            if (before < 0 && rise >= 0 && count < 5) {
                crossings[count++] = (frame - (double)rise / (rise - before)) / fps;
            }
            before = rise;
        }
        assert_int_equal(count, 5);
        double measured = (crossings[4] - crossings[0]) / 4;
        EXPECT(fabs(measured / period - 1) < 0.005, "%g s, not %g", measured, period);
        assert_int_equal(swing_of(plan, 10, 0, MIDDLE - 8), 0);
    }
}

static void ripples_spread_both_ways_alike_and_die_down(void **state)
{
    const Plan *plan = pool_of(150, 10, "'loop':false,'impulses':[{'strength':300}]");
    assert_int_equal(swing_of(plan, 0, 0, 256), 0);
    assert_true(swing_of(plan, 2, MIDDLE - 4, MIDDLE + 4) > 15);
    assert_int_equal(swing_of(plan, 2, 0, MIDDLE - 50), 0);
    assert_true(swing_of(plan, 20, 0, MIDDLE - 50) >= 2);
    const int *heights = water_heights(plan, 20);
    for (int away = 1; away < MIDDLE; away++) {
        assert_int_equal(heights[MIDDLE - away], heights[MIDDLE + away]);
    }
    assert_true(swing_of(plan, 40, 0, 256) < swing_of(plan, 20, 0, 256));
    assert_int_equal(swing_of(plan, 149, 0, 256), 0);
}

static void a_ripple_crosses_the_join_as_it_does_any_column(void **state)
{
    const int *middle = water_heights(pool_of(20, 10, "'impulses':[{'at':0.5,'strength':200}]"), 9);
    const int *edge = water_heights(pool_of(20, 10, "'impulses':[{'at':1,'strength':200}]"), 9);
    for (int x = 0; x < 256; x++) {
        assert_int_equal(edge[x], middle[(x + MIDDLE) % 256]);
    }
}

static void an_impulse_keeps_the_level(void **state)
{
    const Plan *plan = pool_of(12, 10, "'loop':false,'impulses':[{'strength':300,'radius':12}]");
    for (int frame = 0; frame < 12; frame++) {
        const int *heights = water_heights(plan, frame);
        int volume = 0;
        for (int x = 0; x < 256; x++) {
            volume += heights[x] - LEVEL;
        }
        EXPECT(abs(volume) < 40, "frame %d gains %d pixels", frame, volume);
    }
}

/* Two strikes in a loop of twice the length must give the same half twice. */
static void a_loop_is_recorded_once_it_has_settled(void **state)
{
    const Plan *plan = pool_of(20, 10, "'damping':0.3,'impulses':[{'time':0},{'time':0.5}]");
    assert_true(swing_of(plan, 0, 0, 256) > 1);
    for (int frame = 0; frame < 10; frame++) {
        Canvas early = frame_of(plan, frame);
        Canvas late = frame_of(plan, frame + 10);
        assert_true(count_changes(&early, &late) < 30);
    }
}

/* The band would hide a blow-up, so the strike is too weak ever to reach it on its own. */
static void no_allowed_setting_gains_energy(void **state)
{
    for (int corner = 0; corner < 32; corner++) {
        const char *springs =
            FORMAT("'stiffness':%d,'damping':%g,'spread':%d,'spacing':%d,'loop':false,"
                   "'impulses':[{'radius':0,'strength':10}]",
                   corner & 1 ? 1000 : 1, corner & 2 ? 20 : 0.05, corner & 4 ? 2000 : 0,
                   corner & 8 ? 64 : 1);
        const Plan *plan = pool_of(12, corner & 16 ? 240 : 0.1, springs);
        for (int frame = 0; frame < 12; frame++) {
            EXPECT(swing_of(plan, frame, 0, 256) <= 11, "%s in frame %d", springs, frame);
        }
    }
}

static void the_hardest_strike_stays_in_the_band(void **state)
{
    const Plan *plan =
        pool_of(8, 4, "'stiffness':1,'damping':0.05,'impulses':[{'strength':-2000}]");
    for (int frame = 0; frame < 8; frame++) {
        assert_in_range(swing_of(plan, frame, 0, 256), 1, 64);
    }
}

static double constant_of(const Plan *plan, const char *name)
{
    return extra_of(plan->extras, FORMAT("springs.%s", name))->numbers[0];
}

static void a_game_can_replay_the_motion_from_the_metadata(void **state)
{
    const Plan *plan = pool_of(9, 10, "'loop':false,'impulses':[{'radius':0,'strength':400}]");
    assert_true(constant_of(plan, "count") == 64 && constant_of(plan, "spacing") == 4);
    double step = constant_of(plan, "step");
    double y[64] = {0};
    double v[64] = {[32] = -400};
    for (int tick = 0; tick < round_int(0.8 / step); tick++) {
        for (int i = 0; i < 64; i++) {
            v[i] += (constant_of(plan, "spread") * (y[(i + 63) % 64] + y[(i + 1) % 64] - 2 * y[i]) -
                     constant_of(plan, "stiffness") * y[i] - constant_of(plan, "damping") * v[i]) *
                    step;
        }
        for (int i = 0; i < 64; i++) {
            y[i] += v[i] * step;
        }
    }
    const int *heights = water_heights(plan, 8);
    assert_true(swing_of(plan, 8, 0, 256) > 4);
    for (int i = 0; i < 64; i++) {
        EXPECT(fabs(heights[i * 4] - LEVEL - y[i]) < 1.5, "spring %d is at %g", i, y[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_lone_spring_has_the_period_of_hookes_law),
        TEST(ripples_spread_both_ways_alike_and_die_down),
        TEST(a_ripple_crosses_the_join_as_it_does_any_column),
        TEST(an_impulse_keeps_the_level),
        TEST(a_loop_is_recorded_once_it_has_settled),
        TEST(no_allowed_setting_gains_energy),
        TEST(the_hardest_strike_stays_in_the_band),
        TEST(a_game_can_replay_the_motion_from_the_metadata),
    };
    return RUN_TESTS(tests);
}
