#include "support/plans.h"

static int count_ramp(const Canvas *canvas, Rect area, Ramp ramp)
{
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            count += ink_ramp(*canvas_at(canvas, x, y)) == ramp;
        }
    }
    return count;
}

static void bands_run_from_overhead_to_the_horizon(void **state)
{
    for (int bands = 2; bands <= 6; bands++) {
        Canvas sky = frame_of(PLAN("{'extends': 'sky-plain', 'bands': %d, 'dither': 0}", bands), 0);
        int edges = 0;
        for (int y = 1; y < sky.height; y++) {
            int rise = *canvas_at(&sky, 0, y) - *canvas_at(&sky, 0, y - 1);
            assert_in_range(rise, 0, 1);
            edges += rise;
        }
        assert_int_equal(edges, bands - 1);
    }
}

static void dither_mixes_only_neighbouring_bands(void **state)
{
    Canvas sky = frame_of(PLAN("{'extends': 'sky-plain', 'width': 37, 'height': 200}"), 0);
    int mixed_rows = 0;
    for (int y = 0; y < sky.height; y++) {
        int low = INK_COUNT;
        int high = 0;
        for (int x = 0; x < sky.width; x++) {
            low = min_int(low, *canvas_at(&sky, x, y));
            high = max_int(high, *canvas_at(&sky, x, y));
        }
        assert_in_range(high - low, 0, 1);
        mixed_rows += high - low;
    }
    assert_in_range(mixed_rows, 30, 80);
}

static void the_dither_runs_on_across_the_join(void **state)
{
    for (int width = 16; width < 28; width++) {
        Canvas sky = frame_of(PLAN("{'extends': 'sky-plain', 'width': %d}", width), 0);
        for (int y = 0; y < sky.height; y++) {
            assert_memory_equal(canvas_at(&sky, width - 4, y), canvas_at(&sky, 0, y), 4);
        }
    }
}

static void discs_are_round_and_have_no_nubs(void **state)
{
    for (int size = 5; size <= 90; size++) {
        Ramp ramp = size / 2 % 2 ? RAMP_SUN : RAMP_MOON;
        Canvas sky = frame_of(PLAN("{'generator': 'sky', 'body': '%s', 'size': %d, 'width': 100, "
                                   "'height': 100, 'position': [50, 50]}",
                                   ramp_names[ramp], size),
                              0);
        int corner = 50 - size / 2;
        int area = 0;
        for (int i = 0; i < size; i++) {
            int row = count_ramp(&sky, (Rect){0, corner + i, 100, 1}, ramp);
            int column = count_ramp(&sky, (Rect){corner + size - 1 - i, 0, 1, 100}, ramp);
            EXPECT(row == column, "size %d is lopsided at %d", size, i);
            EXPECT(row >= sqrt(size), "size %d has a nub of %d", size, row);
            area += row;
        }
        assert_int_equal(area, count_ramp(&sky, canvas_rect(&sky), ramp));
        EXPECT(fabs(sqrt(area / TAU * 8) - size) < 0.7, "size %d has the area %d", size, area);
    }
}

static void a_sun_on_the_edge_wraps_round_with_its_halo(void **state)
{
    const char *preset = "{'generator': 'sky', 'width': 64, 'position': [%d, 40], 'size': 20}";
    Canvas edge = frame_of(PLAN(preset, 0), 0);
    const Plan *plan = PLAN(preset, 32);
    Canvas middle = frame_of(plan, 0);
    for (int y = 0; y < edge.height; y++) {
        assert_memory_equal(canvas_at(&edge, 0, y), canvas_at(&middle, 32, y), 32);
        assert_memory_equal(canvas_at(&edge, 32, y), canvas_at(&middle, 0, y), 32);
    }
    assert_true(extra_of(plan->extras, "sun.position")->numbers[0] == 32);
}

static void fullness_is_the_lit_share_of_the_moon(void **state)
{
    for (int tenths = 1; tenths <= 10; tenths++) {
        Canvas sky = frame_of(
            PLAN("{'generator': 'sky', 'body': 'moon', 'size': 40, 'fullness': %g}", tenths / 10.0),
            0);
        double share = count_ramp(&sky, canvas_rect(&sky), RAMP_MOON) / (TAU * 200);
        EXPECT(fabs(share - tenths / 10.0) < 0.03, "%d tenths light %g", tenths, share);
    }
}

static void a_crescent_has_no_loose_pixel_at_its_horns(void **state)
{
    for (int size = 5; size <= 60; size++) {
        Canvas sky =
            frame_of(PLAN("{'generator': 'sky', 'body': 'moon', 'size': %d, 'fullness': %g, "
                          "'width': 64, 'height': 64, 'position': [32, 32]}",
                          size, 0.1 + size % 4 * 0.1),
                     0);
        EXPECT(count_ramp(&sky, canvas_rect(&sky), RAMP_MOON) >= size, "size %d is lost", size);
        for (int y = 1; y < 63; y++) {
            for (int x = 1; x < 63; x++) {
                int cross = count_ramp(&sky, (Rect){x - 1, y, 3, 1}, RAMP_MOON) +
                            count_ramp(&sky, (Rect){x, y - 1, 1, 3}, RAMP_MOON);
                EXPECT(ink_ramp(*canvas_at(&sky, x, y)) != RAMP_MOON || cross > 2,
                       "size %d has one at %d, %d", size, x, y);
            }
        }
    }
}

static void the_sun_lifts_the_sky_beside_it_to_the_lightest_band(void **state)
{
    for (int size = 6; size <= 60; size += 2) {
        Canvas sky =
            frame_of(PLAN("{'generator': 'sky', 'size': %d, 'position': [64, 40]}", size), 0);
        assert_int_equal(*canvas_at(&sky, 64 + size / 2, 40), *canvas_at(&sky, 0, sky.height - 1));
    }
}

static void the_rings_of_a_halo_all_blend_or_none_does(void **state)
{
    int blended = 0;
    for (int size = 6; size <= 60; size += 2) {
        Canvas sky = frame_of(PLAN("{'generator': 'sky', 'size': %d, 'position': [200, 30], "
                                   "'width': 400, 'height': 600}",
                                   size),
                              0);
        /* Going away from the sun, the sky lightens again only where a ring blends. */
        unsigned rings = 0;
        for (int y = 29; y <= 30; y++) {
            for (int x = 201 + size / 2; x < sky.width; x++) {
                Ink ink = *canvas_at(&sky, x, y);
                rings |= (unsigned)(ink > *canvas_at(&sky, x - 1, y)) << ink_step(ink);
            }
        }
        int count = __builtin_popcount(rings);
        EXPECT(count == 0 || count == 5, "size %d: %d of 5 rings blend", size, count);
        blended += count > 0;
    }
    assert_in_range(blended, 10, 27);
}

static void stars_show_and_twinkle_at_every_seed(void **state)
{
    for (int seed = 1; seed <= 200; seed++) {
        const Plan *plan = PLAN("{'generator': 'sky', 'stars': true, 'seed': %d, 'frames': 4, "
                                "'width': %d, 'height': 24, 'density': 0.02}",
                                seed, 24 + seed % 50);
        Canvas first = frame_of(plan, 0);
        int changes = 0;
        for (int i = 0; i < plan->frame_count; i++) {
            Canvas sky = frame_of(plan, i);
            EXPECT(count_ramp(&sky, canvas_rect(&sky), RAMP_MOON) > 0, "seed %d: no star", seed);
            changes += count_changes(&first, &sky);
        }
        EXPECT(changes > 0, "seed %d: no star twinkles", seed);
    }
}

static void twinkling_loops_without_a_jump(void **state)
{
    const Plan *plan = PLAN("{'extends': 'sky-night', 'width': 1000, 'height': 400, 'frames': 11}");
    Canvas last = frame_of(plan, 10);
    int steps[11];
    int total = 0;
    for (int i = 0; i < 11; i++) {
        Canvas next = frame_of(plan, i);
        steps[i] = count_changes(&last, &next);
        total += steps[i];
        last = next;
    }
    EXPECT(fabs(steps[0] * 11.0 / total - 1) < 0.25, "the last step is %d of %d", steps[0], total);
}

static void a_scheme_moves_no_pixel(void **state)
{
    const char *preset = "{'generator': 'sky', 'stars': true, 'scheme': '%s'}";
    Canvas day = frame_of(PLAN(preset, "ocean"), 3);
    for (int scheme = 1; scheme_names[scheme]; scheme++) {
        Canvas other = frame_of(PLAN(preset, scheme_names[scheme]), 3);
        assert_true(canvas_equal(&day, &other));
        assert_true(count_changes(&day, &other) > 0);
    }
}

static void a_body_that_cannot_show_is_refused(void **state)
{
    EXPECT_CONTAINS(REFUSAL("{'generator': 'sky', 'position': [300, 20]}"), "position: ");
    EXPECT_CONTAINS(REFUSAL("{'generator': 'sky', 'size': 145}"), "size: ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(bands_run_from_overhead_to_the_horizon),
        TEST(dither_mixes_only_neighbouring_bands),
        TEST(the_dither_runs_on_across_the_join),
        TEST(discs_are_round_and_have_no_nubs),
        TEST(a_sun_on_the_edge_wraps_round_with_its_halo),
        TEST(fullness_is_the_lit_share_of_the_moon),
        TEST(a_crescent_has_no_loose_pixel_at_its_horns),
        TEST(the_sun_lifts_the_sky_beside_it_to_the_lightest_band),
        TEST(the_rings_of_a_halo_all_blend_or_none_does),
        TEST(stars_show_and_twinkle_at_every_seed),
        TEST(twinkling_loops_without_a_jump),
        TEST(a_scheme_moves_no_pixel),
        TEST(a_body_that_cannot_show_is_refused),
    };
    return RUN_TESTS(tests);
}
