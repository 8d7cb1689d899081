#include "gen/sea/shader.h"
#include "support/promises.h"
#include "support/waters.h"

typedef struct {
    int streaks, tails, pixels;
} Tally;

/* Follows the diagonal from a lit pixel of the top row: a line, then perhaps a gap and a tail. */
static void follow_streak(const Canvas *canvas, int column, Tally *tally)
{
    int runs[2] = {0, 0};
    for (int y = 0, gaps = 0; y < canvas->height; y++) {
        if (!canvas_is_set(canvas, (column + y) % canvas->width, y)) {
            gaps++;
            continue;
        }
        EXPECT(gaps == 0 || (gaps == 1 && y == runs[0] + 1 + runs[1]), "a stray pixel in row %d",
               y);
        runs[gaps != 0]++;
    }
    assert_true(runs[0] >= 2 && runs[1] <= 2);
    tally->streaks++;
    tally->tails += runs[1] > 0;
    tally->pixels += runs[0] + runs[1];
}

/* Returns the share of columns that start a streak, and the share of those with a tail. */
static Point measure_streaks(const char *keys)
{
    Tally tally = {0};
    int columns = 0;
    int pixels = 0;
    for (int seed = 0; seed < 200; seed++) {
        Canvas canvas =
            frame_of(PLAN("{'extends':'rays','thickness':1,'merge':false,'width':%d,'seed':%d%s}",
                          41 + seed, seed, keys),
                     seed % 24);
        for (int x = 0; x < canvas.width; x++) {
            if (canvas_is_set(&canvas, x, 0)) {
                follow_streak(&canvas, x, &tally);
            }
        }
        columns += canvas.width;
        pixels += count_set(&canvas);
    }
    assert_int_equal(tally.pixels, pixels);
    return (Point){(double)tally.streaks / columns, (double)tally.tails / tally.streaks};
}

static void streaks_and_tails_come_by_their_chances_and_step_down_and_right(void **state)
{
    Point usual = measure_streaks("");
    EXPECT(fabs(usual.x - 0.2) < 0.01 && fabs(usual.y - 0.15) < 0.02, "%g and %g", usual.x,
           usual.y);
    Point set = measure_streaks(",'chance':0.6,'tail_chance':0.5");
    EXPECT(fabs(set.x - 0.6) < 0.01 && fabs(set.y - 0.5) < 0.02, "%g and %g", set.x, set.y);
    Point ends = measure_streaks(",'chance':1,'tail_chance':0");
    assert_true(ends.x == 1 && ends.y == 0);
}

static void merged_streaks_make_no_checkerboard(void **state)
{
    int gaps[2] = {0, 0};
    for (int i = 0; i < 2 * 20; i++) {
        Canvas canvas =
            frame_of(PLAN("{'extends':'rays','thickness':1,'chance':0.5,'merge':%s,'seed':%d}",
                          i % 2 ? "true" : "false", i / 2),
                     0);
        for (int at = 0; at < canvas.width * canvas.height; at++) {
            int x = at % canvas.width;
            int y = at / canvas.width;
            gaps[i % 2] += !canvas_is_set(&canvas, x, y) && canvas_is_set(&canvas, x - 1, y) &&
                           canvas_is_set(&canvas, x + 1, y);
        }
    }
    assert_true(gaps[0] > 1000 && gaps[1] == 0);
}

static void every_tone_of_a_burst_lightens_the_palest_sky(void **state)
{
    for (int i = 0; scheme_names[i]; i++) {
        const Plan *plan = PLAN("{'extends':'rays-fan','scheme':'%s'}", scheme_names[i]);
        Color sky = plan->scheme->inks[ink_of(RAMP_SKY, ramp_steps(RAMP_SKY) - 1)];
        Canvas canvas = frame_of(plan, 0);
        for (int at = 0; at < canvas.width * canvas.height; at++) {
            Color light = canvas_color(&canvas, at % canvas.width, at / canvas.width);
            EXPECT(!light.a || color_luma(color_over(sky, light)) >= color_luma(sky) + 6,
                   "faint under %s", scheme_names[i]);
        }
    }
}

static void a_burst_is_tinted_under_a_dark_sky(void **state)
{
    Canvas canvas = frame_of(PLAN("{'extends':'rays-fan','scheme':'sunset'}"), 0);
    for (int at = 0; at < canvas.width * canvas.height; at++) {
        Color light = canvas_color(&canvas, at % canvas.width, at / canvas.width);
        assert_true(!light.a || light.a > 200 || light.r - light.b > 100);
    }
}

static void each_seed_lays_out_its_own_wedges(void **state)
{
    int unlike = 0;
    int lit = 0;
    for (int seed = 0; seed < 20; seed++) {
        Canvas a = frame_of(PLAN("{'extends':'rays-sunburst','seed':%d}", seed), 0);
        Canvas b = frame_of(PLAN("{'extends':'rays-sunburst','seed':%d}", seed + 1), 0);
        for (int at = 0; at < a.width * a.height; at++) {
            unlike += canvas_is_set(&a, at % a.width, at / a.width) !=
                      canvas_is_set(&b, at % a.width, at / a.width);
        }
        lit += count_set(&a);
    }
    EXPECT(unlike > lit * 0.45, "%d of %d pixels differ", unlike, lit);
}

static void angle_and_length_aim_a_streak(void **state)
{
    Canvas canvas = frame_of(PLAN("{'extends':'rays','chance':0.0001,'thickness':1,'tail_chance':0,"
                                  "'angle':0,'length':9}"),
                             0);
    Rect upright = canvas_bounds(&canvas);
    assert_true(upright.width == 1 && upright.height <= 9);
    canvas = frame_of(PLAN("{'extends':'rays','chance':0.0001,'angle':-45}"), 0);
    assert_true(canvas_is_set(&canvas, wrap_int(upright.x - 1, canvas.width), 1));
}

static void an_overlay_lights_only_its_sources_water_and_starts_at_the_surface(void **state)
{
    for (int seed = 0; seed < 40; seed++) {
        const char *source =
            FORMAT("{" BARE_WATER ",%s,'width':%d,'band':6,'frames':5,'seed':%d}",
                   seed % 2 ? "'surface':'walk'" : "'far_wave':false", 33 + 2 * seed, seed);
        bool streaks = seed % 4 < 2;
        const Plan *water = plan_of(source);
        const Plan *rays = PLAN("{'generator':'rays',%s,'source':%s}",
                                streaks ? "'chance':1" : "'kind':'shafts'", source);
        assert_true(rays->frame_count == 5 && rays->frames[0].pivot.y == water->frames[0].pivot.y);
        Canvas light = frame_of(rays, seed % 5);
        const int *surface = water_heights(water, seed % 5);
        const int *lit = water_heights(rays, seed % 5);
        int touching = 0;
        for (int x = 0; x < light.width; x++) {
            assert_true(lit[x] < surface[x]);
            touching += lit[x] == surface[x] - 1;
        }
        assert_true(touching >= (streaks ? light.width : 5));
    }
}

static void streaks_in_water_lighten_it_by_one_step(void **state)
{
    Canvas plain = frame_of(PLAN("{'extends':'water-classic','rays':'none'}"), 7);
    Canvas lit = frame_of(PLAN("{'extends':'water-classic'}"), 7);
    assert_true(count_changes(&plain, &lit) > 200);
    for (int i = 0; i < plain.width * plain.height; i++) {
        Ink before = *canvas_at(&plain, i % plain.width, i / plain.width);
        Ink after = *canvas_at(&lit, i % plain.width, i / plain.width);
        assert_true(after == before || (is_water(before) && after == before + 1));
    }
}

static void every_kind_shows_tiles_and_loops_at_every_seed(void **state)
{
    static const char *const kinds[] = {"streaks", "shafts", "burst"};
    for (int i = 0; i < 3 * 200; i++) {
        Arena *outer = test_scope_open();
        const Plan *plan =
            PLAN("{'generator':'rays','kind':'%s','width':%d,'height':29,'frames':7,'seed':%d}",
                 kinds[i % 3], 37 + i % 11 * 4, i / 3);
        Canvas canvas = frame_of(plan, i % 7);
        EXPECT(count_set(&canvas) > 0, "%s is blank with seed %d", kinds[i % 3], i / 3);
        const char *fault = broken_tiling(plan);
        fault = fault ? fault : broken_loop(plan);
        EXPECT(!fault, "%s with seed %d: %s", kinds[i % 3], i / 3, fault);
        test_scope_close(outer);
    }
}

static void a_burst_has_its_count_of_wedges_and_fits_its_frame(void **state)
{
    for (int count = 3; count <= 12; count++) {
        Canvas canvas =
            frame_of(PLAN("{'extends':'rays-sunburst','width':400,'count':%d}", count), 0);
        int wedges = 0;
        bool before = false;
        for (int step = 0; step <= 120; step++) {
            bool lit = canvas_is_set(&canvas, round_int(200 + 100 * cos_turns(step / 120.0)),
                                     round_int(200 + 100 * sin_turns(step / 120.0)));
            wedges += step > 0 && lit && !before;
            before = lit;
        }
        assert_int_equal(wedges, count);
        Rect bounds = canvas_bounds(&canvas);
        assert_true(bounds.x > 0 && bounds.y > 0 && bounds.x + bounds.width < 400);
    }
}

static void what_cannot_be_drawn_is_refused_by_its_key(void **state)
{
    EXPECT_CONTAINS(REFUSAL("{'generator':'rays','source':'rays'}"), "source: ");
    EXPECT_CONTAINS(REFUSAL("{'generator':'rays','source':'water','width':9}"), "source.width");
    EXPECT_CONTAINS(REFUSAL("{'extends':'rays-fan','height':15}"), "height: ");
    EXPECT_CONTAINS(REFUSAL("{'generator':'rays','angle':80}"), "angle: 80");
    EXPECT_CONTAINS(REFUSAL("{'extends':'rays-fan','angle':180,'length':30}"), "position: ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(streaks_and_tails_come_by_their_chances_and_step_down_and_right),
        TEST(merged_streaks_make_no_checkerboard),
        TEST(every_tone_of_a_burst_lightens_the_palest_sky),
        TEST(a_burst_is_tinted_under_a_dark_sky),
        TEST(each_seed_lays_out_its_own_wedges),
        TEST(angle_and_length_aim_a_streak),
        TEST(an_overlay_lights_only_its_sources_water_and_starts_at_the_surface),
        TEST(streaks_in_water_lighten_it_by_one_step),
        TEST(every_kind_shows_tiles_and_loops_at_every_seed),
        TEST(a_burst_has_its_count_of_wedges_and_fits_its_frame),
        TEST(what_cannot_be_drawn_is_refused_by_its_key),
    };
    return RUN_TESTS(tests);
}
