#include "support/plans.h"

static const char *const kinds[] = {"cumulus", "stratus", "cirrus", "storm", "mixed"};

static Ink ink_at(const Canvas *canvas, int x, int y)
{
    return canvas_contains(canvas, x, y) ? *canvas_at(canvas, x, y) : INK_CLEAR;
}

static int count_inks(const Canvas *canvas)
{
    bool seen[INK_COUNT] = {[INK_CLEAR] = true};
    int count = 0;
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            count += !seen[ink_at(canvas, x, y)];
            seen[ink_at(canvas, x, y)] = true;
        }
    }
    return count;
}

/* The share of a grid of samples at which two outlines, stretched to one size, disagree. */
static double outline_difference(const Canvas *a, const Canvas *b, bool mirrored)
{
    const int samples = 24;
    int differing = 0;
    for (int y = 0; y < samples; y++) {
        for (int x = 0; x < samples; x++) {
            int column = x * a->width / samples;
            differing += canvas_is_set(a, mirrored ? a->width - 1 - column : column,
                                       y * a->height / samples) !=
                         canvas_is_set(b, x * b->width / samples, y * b->height / samples);
        }
    }
    return (double)differing / (samples * samples);
}

static void the_twenty_clouds_differ_in_outline_and_size(void **state)
{
    for (int seed = 1; seed <= 12; seed++) {
        const Plan *plan = PLAN("{'extends': 'clouds', 'seed': %d}", seed);
        assert_int_equal(plan->frame_count, 20);
        assert_true(plan->packs);
        assert_true(plan->frames[0].width > 4 * plan->frames[19].width);
        Canvas clouds[20];
        double total = 0;
        for (int i = 0; i < 20; i++) {
            clouds[i] = frame_of(plan, i);
            for (int j = 0; j < i; j++) {
                double difference = outline_difference(&clouds[i], &clouds[j], false);
                EXPECT(difference > 0.02, "seed %d: clouds %d and %d are alike", seed, i, j);
                total += difference;
            }
        }
        EXPECT(total / 190 > 0.17, "seed %d: outlines differ by only %g", seed, total / 190);
    }
}

static void every_cloud_fills_its_frame_at_every_seed(void **state)
{
    for (int seed = 1; seed <= 200; seed++) {
        for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
            const Plan *plan = PLAN("{'generator': 'clouds', 'seed': %d, 'kind': '%s', 'count': 3, "
                                    "'width': 90, 'height': 50, 'smallest': 0.25}",
                                    seed, kinds[kind]);
            for (int i = 0; i < plan->frame_count; i++) {
                Canvas cloud = frame_of(plan, i);
                Rect used = canvas_bounds(&cloud);
                EXPECT(cloud.width <= 90 && cloud.height <= 50, "seed %d: too large", seed);
                EXPECT(used.width >= cloud.width - 4 && used.height >= cloud.height - 2,
                       "seed %d: %s covers %d by %d", seed, plan->frames[i].name, used.width,
                       used.height);
                EXPECT(count_inks(&cloud) >= 2, "seed %d: %s is flat", seed, plan->frames[i].name);
            }
        }
    }
}

static void light_comes_from_the_upper_left(void **state)
{
    const Plan *plan = PLAN("{'generator': 'clouds', 'count': 60, 'smallest': 0.5}");
    double leftward = 0;
    for (int i = 0; i < plan->frame_count; i++) {
        Canvas cloud = frame_of(plan, i);
        Point sums[2] = {0};
        int counts[2] = {0};
        for (int y = 0; y < cloud.height; y++) {
            for (int x = 0; x < cloud.width; x++) {
                if (canvas_is_set(&cloud, x, y)) {
                    bool lit = ink_step(ink_at(&cloud, x, y)) >= 3;
                    sums[lit] = (Point){sums[lit].x + x, sums[lit].y + y};
                    counts[lit]++;
                }
            }
        }
        EXPECT(sums[1].y / counts[1] < sums[0].y / counts[0], "cloud %d is lit from below", i);
        leftward += sums[0].x / counts[0] - sums[1].x / counts[1];
    }
    EXPECT(leftward / plan->frame_count > 2, "light lies %g left", leftward / plan->frame_count);
}

static void shading_leaves_almost_no_lone_pixels(void **state)
{
    const Plan *plan = PLAN("{'generator': 'clouds', 'count': 200}");
    int lone = 0;
    for (int i = 0; i < plan->frame_count; i++) {
        Canvas cloud = frame_of(plan, i);
        for (int y = 0; y < cloud.height; y++) {
            for (int x = 0; x < cloud.width; x++) {
                Ink ink = ink_at(&cloud, x, y);
                lone += ink != ink_at(&cloud, x - 1, y) && ink != ink_at(&cloud, x + 1, y) &&
                        ink != ink_at(&cloud, x, y - 1) && ink != ink_at(&cloud, x, y + 1);
            }
        }
    }
    EXPECT(lone <= 10, "%d lone pixels in 200 clouds", lone);
}

static void a_scheme_moves_no_pixel(void **state)
{
    const char *preset = "{'generator': 'clouds', 'kind': 'mixed', 'count': 4, 'scheme': '%s'}";
    const Plan *day = PLAN(preset, "ocean");
    for (int scheme = 1; scheme_names[scheme]; scheme++) {
        const Plan *other = PLAN(preset, scheme_names[scheme]);
        for (int i = 0; i < day->frame_count; i++) {
            Canvas a = frame_of(day, i);
            Canvas b = frame_of(other, i);
            assert_true(canvas_equal(&a, &b));
            assert_true(count_changes(&a, &b) > 0);
        }
    }
}

/* Pixels that differ between column `x` and the one before it, round the join. */
static int column_change(const Canvas *strip, int x)
{
    int changes = 0;
    for (int y = 0; y < strip->height; y++) {
        changes += ink_at(strip, x, y) != ink_at(strip, wrap_int(x - 1, strip->width), y);
    }
    return changes;
}

static void the_join_of_a_strip_is_like_any_other_column(void **state)
{
    for (int scattered = 0; scattered <= 1; scattered++) {
        double join = 0;
        double usual = 0;
        for (int seed = 1; seed <= 60; seed++) {
            const Plan *plan =
                PLAN("{'generator': 'clouds', 'output': '%s', 'seed': %d, 'width': %d}",
                     scattered ? "scatter" : "horizon", seed, 64 + seed * 5);
            assert_int_equal(plan->tiles, TILES_X);
            for (int layer = 0; layer < 3; layer++) {
                Canvas strip = frame_of(plan, layer);
                join += column_change(&strip, 0);
                for (int x = 0; x < strip.width; x++) {
                    usual += (double)column_change(&strip, x) / strip.width;
                }
            }
        }
        EXPECT(join < 1.4 * usual, "joins change by %g, other columns by %g", join, usual);
    }
}

static void a_bank_has_no_gap_along_its_foot(void **state)
{
    for (int seed = 1; seed <= 200; seed++) {
        const char *kind = kinds[seed % 5 == 2 ? 0 : seed % 5];
        const Plan *plan = PLAN("{'generator': 'clouds', 'output': 'horizon', 'seed': %d, "
                                "'kind': '%s', 'width': %d, 'height': %d}",
                                seed, kind, 64 + seed * 37 % 300, 24 + seed * 11 % 100);
        for (int layer = 0; layer < 3; layer++) {
            Canvas strip = frame_of(plan, layer);
            Canvas foot = canvas_window(&strip, (Rect){0, strip.height - 1, strip.width, 1});
            EXPECT(count_set(&foot) == strip.width, "seed %d: a gap in layer %d", seed, layer);
        }
    }
}

static void scattered_layers_seldom_hide_one_another(void **state)
{
    int apart = 0;
    int merged = 0;
    for (int seed = 1; seed <= 40; seed++) {
        const Plan *plan = PLAN("{'extends': 'clouds-scatter', 'seed': %d}", seed);
        Canvas all = frame_of(plan, 0);
        apart += count_set(&all);
        for (int layer = 1; layer < 3; layer++) {
            Canvas nearer = frame_of(plan, layer);
            apart += count_set(&nearer);
            canvas_blit(&all, &nearer, 0, 0);
        }
        merged += count_set(&all);
    }
    EXPECT((apart - merged) * 100 < apart, "%d of %d pixels are hidden", apart - merged, apart);
}

static void a_layer_is_the_same_alone_as_among_the_others(void **state)
{
    const char *preset = "{'generator': 'clouds', 'output': 'scatter', 'layer': '%s'}";
    const Plan *each = PLAN(preset, "each");
    Canvas merged = frame_of(PLAN(preset, "merged"), 0);
    Canvas stacked = canvas_like(test_arena(), &merged, merged.width, merged.height);
    for (int layer = 0; layer < 3; layer++) {
        Canvas among = frame_of(each, layer);
        Canvas alone = frame_of(PLAN(preset, each->frames[layer].name), 0);
        assert_true(count_set(&alone) > 0 && canvas_equal(&alone, &among));
        canvas_blit(&stacked, &alone, 0, 0);
    }
    assert_true(canvas_equal(&stacked, &merged));
    assert_true(extra_of(each->extras, "parallax.far")->numbers[0] <
                extra_of(each->extras, "parallax.near")->numbers[0]);
}

static void billowing_moves_and_loops_without_a_jump(void **state)
{
    double closing = 0;
    double usual = 0;
    for (int seed = 1; seed <= 200; seed++) {
        int frames = 5 + seed % 9;
        const Plan *plan = PLAN("{'generator': 'clouds', 'billow': true, 'count': 1, 'width': 64, "
                                "'kind': '%s', 'seed': %d, 'frames': %d}",
                                kinds[seed % 4], seed, frames);
        assert_true(plan->animations[0].loops);
        Canvas last = frame_of(plan, frames - 1);
        int total = 0;
        for (int i = 0; i < frames; i++) {
            Canvas next = frame_of(plan, i);
            int changes = count_changes(&last, &next);
            closing += i == 0 ? changes : 0;
            total += changes;
            last = next;
        }
        EXPECT(total > 0, "seed %d stands still", seed);
        usual += (double)total / frames;
    }
    EXPECT(fabs(closing / usual - 1) < 0.2, "the last step is %g of the usual", closing / usual);
}

static void billowing_seldom_changes_a_pixel_for_one_frame(void **state)
{
    const Plan *plan = PLAN("{'extends': 'clouds-billow', 'count': 12}");
    int changes = 0;
    int blinks = 0;
    for (int i = 0; i < plan->frame_count; i += 2) {
        Canvas before = frame_of(plan, i / 16 * 16 + (i + 15) % 16);
        Canvas now = frame_of(plan, i);
        Canvas after = frame_of(plan, i + 1);
        changes += count_changes(&before, &now);
        for (int y = 0; y < now.height; y++) {
            for (int x = 0; x < now.width; x++) {
                Ink ink = ink_at(&before, x, y);
                blinks += ink != ink_at(&now, x, y) && ink == ink_at(&after, x, y);
            }
        }
    }
    EXPECT(blinks * 30 < changes, "%d of %d changes last for one frame", blinks, changes);
}

/* Mirrored, a cloud would still be recognised. */
static bool is_alike(const Canvas *a, const Canvas *b)
{
    return outline_difference(a, b, false) < 0.02 || outline_difference(a, b, true) < 0.02;
}

static void no_cloud_comes_again_at_another_seed(void **state)
{
    enum {
        SEEDS = 12,
        COUNT = 10
    };
    Canvas clouds[SEEDS * COUNT];
    for (int seed = 0; seed < SEEDS; seed++) {
        const Plan *plan = PLAN("{'extends': 'clouds', 'seed': %d}", seed + 1);
        for (int i = seed * COUNT; i < (seed + 1) * COUNT; i++) {
            clouds[i] = frame_of(plan, i % COUNT);
            for (int j = 0; j < i; j++) {
                EXPECT(!is_alike(&clouds[i], &clouds[j]), "clouds %d and %d are alike", j, i);
            }
        }
    }
}

/* How often, going down a column, shade gives way to the lit top of another mound. */
static double lit_tops_per_column(int width)
{
    const Plan *plan =
        PLAN("{'generator': 'clouds', 'width': %d, 'count': 12, 'smallest': 1}", width);
    int tops = 0;
    for (int i = 0; i < plan->frame_count; i++) {
        Canvas cloud = frame_of(plan, i);
        for (int y = 1; y < cloud.height; y++) {
            for (int x = 0; x < cloud.width; x++) {
                Ink above = ink_at(&cloud, x, y - 1);
                tops += above != INK_CLEAR && ink_at(&cloud, x, y) > above;
            }
        }
    }
    return (double)tops / (plan->frame_count * width);
}

static void a_larger_cloud_has_more_mounds(void **state)
{
    double small = lit_tops_per_column(128);
    double large = lit_tops_per_column(512);
    EXPECT(large > 2.5 * small, "%g lit tops in a column against %g", large, small);
}

static void every_bank_is_modelled_and_the_far_one_is_never_white(void **state)
{
    for (int seed = 1; seed <= 12; seed++) {
        const Plan *plan = PLAN("{'extends': 'clouds-horizon', 'seed': %d}", seed);
        for (int layer = 0; layer < 3; layer++) {
            Canvas bank = frame_of(plan, layer);
            bool white = false;
            for (int at = 0; at < bank.width * bank.height; at++) {
                white |= ink_at(&bank, at % bank.width, at / bank.width) == ink_of(RAMP_CLOUD, 4);
            }
            EXPECT(count_inks(&bank) >= 3 && (layer == 2 || white == (layer == 1)),
                   "layer %d at seed %d", layer, seed);
        }
    }
}

static void a_bank_of_cirrus_is_refused_with_a_way_out(void **state)
{
    EXPECT_CONTAINS(REFUSAL("{'extends': 'clouds-horizon', 'kind': 'cirrus'}"), "scatter");
}

static void a_strip_too_small_for_its_layers_is_refused(void **state)
{
    EXPECT_CONTAINS(REFUSAL("{'extends': 'clouds-horizon', 'width': 63}"), "width: ");
    EXPECT_CONTAINS(REFUSAL("{'extends': 'clouds-scatter', 'height': 23}"), "height: ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_twenty_clouds_differ_in_outline_and_size),
        TEST(every_cloud_fills_its_frame_at_every_seed),
        TEST(light_comes_from_the_upper_left),
        TEST(shading_leaves_almost_no_lone_pixels),
        TEST(a_scheme_moves_no_pixel),
        TEST(the_join_of_a_strip_is_like_any_other_column),
        TEST(a_bank_has_no_gap_along_its_foot),
        TEST(scattered_layers_seldom_hide_one_another),
        TEST(a_layer_is_the_same_alone_as_among_the_others),
        TEST(billowing_moves_and_loops_without_a_jump),
        TEST(billowing_seldom_changes_a_pixel_for_one_frame),
        TEST(no_cloud_comes_again_at_another_seed),
        TEST(a_larger_cloud_has_more_mounds),
        TEST(every_bank_is_modelled_and_the_far_one_is_never_white),
        TEST(a_bank_of_cirrus_is_refused_with_a_way_out),
        TEST(a_strip_too_small_for_its_layers_is_refused),
    };
    return RUN_TESTS(tests);
}
