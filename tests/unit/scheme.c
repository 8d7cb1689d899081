#include "raster/scheme.h"

#include <stdlib.h>

#include "base/words.h"
#include "support/plans.h"

static void the_promised_worlds_exist(void **state)
{
    static const char *const promised[] = {"ocean", "tropical", "sunset", "night",
                                           "storm", "swamp",    "arctic", "lava"};
    assert_string_equal(scheme_names[0], "ocean");
    for (int i = 0; i < COUNT_OF(promised); i++) {
        EXPECT(word_find(scheme_names, promised[i]) >= 0, "there is no %s", promised[i]);
    }
}

static void every_ramp_runs_from_dark_to_light(void **state)
{
    for (int world = 0; scheme_names[world]; world++) {
        Scheme scheme;
        preset_scheme(&(Preset){.common.scheme.builtin = world}, &scheme);
        for (Ramp ramp = 0; ramp < RAMP_FIRST_SPARE; ramp++) {
            for (int step = 1; step < ramp_steps(ramp); step++) {
                EXPECT(color_luma(scheme.inks[ink_of(ramp, step)]) >
                           color_luma(scheme.inks[ink_of(ramp, step - 1)]),
                       "%s: step %d of %s", scheme_names[world], step, ramp_names[ramp]);
            }
        }
    }
}

static int difference(Color a, Color b)
{
    return abs(a.r - b.r) + abs(a.g - b.g) + abs(a.b - b.b);
}

static void no_cloud_vanishes_into_the_sky(void **state)
{
    for (int world = 0; scheme_names[world]; world++) {
        Scheme scheme;
        preset_scheme(&(Preset){.common.scheme.builtin = world}, &scheme);
        for (int cloud = 0; cloud < ramp_steps(RAMP_CLOUD); cloud++) {
            for (int sky = 0; sky < ramp_steps(RAMP_SKY); sky++) {
                int apart = difference(scheme.inks[ink_of(RAMP_CLOUD, cloud)],
                                       scheme.inks[ink_of(RAMP_SKY, sky)]);
                EXPECT(apart >= 24, "%s: cloud %d is within %d of sky %d", scheme_names[world],
                       cloud, apart, sky);
            }
        }
    }
}

static const char REDS[] = "['#000', '#300', '#600', '#900', '#c00', '#f00']";
static const char BLUES[] = "['#000', '#003', '#006', '#009', '#00c', '#00f']";

static const char *step_of(const Plan *plan, const char *ramp, int step)
{
    int found = word_find(plan->scheme->names, ramp);
    EXPECT(found >= 0, "the plan has no %s", ramp);
    return FORMAT("%s", color_name(plan->scheme->inks[ink_of((Ramp)found, step)]).chars);
}

static bool look_alike(const Plan *a, const Plan *b)
{
    Canvas first = frame_of(a, 0);
    Canvas second = frame_of(b, 0);
    return count_set(&first) > 0 && count_changes(&first, &second) == 0;
}

static void every_ink_knows_its_place(void **state)
{
    int next = 1;
    for (Ramp ramp = 0; ramp < RAMP_COUNT; ramp++) {
        for (int step = 0; step < ramp_steps(ramp); step++) {
            Ink ink = ink_of(ramp, step);
            assert_int_equal(ink, next++);
            assert_int_equal(ink_ramp(ink), ramp);
            assert_int_equal(ink_step(ink), step);
            for (int by = -9; by <= 9; by++) {
                assert_int_equal(ink_shade(ink, by), ink_of(ramp, step + by));
            }
        }
    }
    assert_int_equal(ink_shade(INK_CLEAR, 3), INK_CLEAR);
}

static void every_built_in_ramp_can_be_named_and_lightens(void **state)
{
    for (const char *const *name = builtin_ramp_names(); *name; name++) {
        const Scheme *scheme = PLAN("{'extends': 'boulder', 'ramp': '%s'}", *name)->scheme;
        Ramp ramp = (Ramp)word_find(scheme->names, *name);
        for (int step = 1; step < ramp_steps(ramp); step++) {
            const Color *color = &scheme->inks[ink_of(ramp, step)];
            EXPECT(color_luma(color[0]) > color_luma(color[-1]), "step %d of %s", step, *name);
        }
    }
    for (int i = 0; scheme_names[i]; i++) {
        RampColors colors = builtin_scheme(i)->colors;
        for (int at = 0; at < colors.count; at++) {
            EXPECT(word_find(builtin_ramp_names(), colors.keys[at]) >= 0, "%s colours %s",
                   scheme_names[i], colors.keys[at]);
        }
    }
}

static void a_new_ramp_draws_like_any_other_and_takes_the_light(void **state)
{
    const char *red = FORMAT("'extends': 'boulder', 'ramp': 'red', 'new_ramps': {'red': %s}", REDS);
    assert_true(look_alike(PLAN("{%s}", red),
                           PLAN("{'extends': 'boulder', 'colors': {'stone': %s}}", REDS)));
    /* The night lights stone, and leaves fire and what `colors` gives alone. */
    const char *night = "'extends': 'boulder', 'scheme': 'night', 'ramp': 'x', 'new_ramps'";
    const char *stone = step_of(PLAN("{'extends': 'boulder'}"), "stone", 3);
    const Plan *lit = PLAN("{%s: {'x': '%s'}}", night, stone);
    assert_string_equal(step_of(lit, "x", 3), step_of(lit, "stone", 3));
    assert_string_not_equal(step_of(lit, "x", 3), stone);
    assert_string_equal(
        step_of(PLAN("{%s: {'x': {'colors': '%s', 'glows': true}}}", night, stone), "x", 3), stone);
    assert_string_equal(
        step_of(PLAN("{%s: {'x': '#fff'}, 'colors': {'x': %s}}", night, REDS), "x", 5), "#ff0000");
}

static void a_scheme_file_declares_ramps_and_light(void **state)
{
    write_file(
        "s.json",
        json_of(FORMAT("{'lighting': {'color': '#808080'}, 'new_ramps': {'red': %s}}", REDS)));
    write_file("rock.json", json_of("{'extends': 'boulder', 'ramp': 'red', 'scheme': 's.json'}"));
    assert_string_equal(step_of(PLAN("{'extends': 'rock.json'}"), "red", 5), "#800000");
    /* Its ramps outlive it where another scheme takes its place. */
    assert_true(
        look_alike(PLAN("{'generator': 'atlas', 'scheme': 'ocean', 'sources': 'rock.json'}"),
                   PLAN("{'extends': 'boulder', 'colors': {'stone': %s}}", REDS)));
    SH(0, "pixloom render rock.json --export swap");
    write_file("typo.json", json_of("{'gras': '#123'}"));
    EXPECT_CONTAINS(REFUSAL("{'extends': 'boulder', 'scheme': 'typo.json'}"),
                    "Did you mean \"grass\"?");
}

static const char *rock_in(const char *name, const char *colors)
{
    return FORMAT("{'extends': 'boulder', 'name': '%s', 'ramp': '%s', 'new_ramps': {'%s': %s}}",
                  name, name, name, colors);
}

static void sources_keep_their_own_ramps_apart(void **state)
{
    Text sources = text_new(test_arena());
    for (int i = 0; i < 60; i++) {
        text_printf(&sources, "%s,", rock_in(FORMAT("r%d", i), FORMAT("'#%02x8040'", 4 * i)));
    }
    const Plan *many = PLAN("{'generator': 'atlas', 'sources': [%s]}", sources.chars);
    for (int i = 0; i < 60; i++) {
        Canvas alone = frame_of(plan_of(rock_in("x", FORMAT("'#%02x8040'", 4 * i))), 0);
        Canvas packed = frame_of(many, i);
        assert_int_equal(count_changes(&alone, &packed), 0);
    }
    /* Both take the first spare Ramp, and they share their darkest colour. */
    const char *pair = FORMAT("{'generator': 'atlas', 'sources': [%s, %s]}", rock_in("red", REDS),
                              rock_in("blue", BLUES));
    const char *scene = "{'generator': 'scene', 'new_ramps': {'pink': '#f8c'}, 'layers': "
                        "[{'source': %s, 'frame': %d, %s}]}";
    const char *blue = rock_in("blue", BLUES);
    static const char *const edits[] = {"'shade': 2", "'ramps': {'blue': 'pink'}"};
    for (int i = 0; i < COUNT_OF(edits); i++) {
        assert_true(look_alike(PLAN(scene, pair, 1, edits[i]), PLAN(scene, blue, 0, edits[i])));
    }
    assert_true(look_alike(PLAN(scene, pair, 1, "'ramps': {'red': 'pink'}"),
                           PLAN(scene, blue, 0, "'shade': 0")));
}

static void ramps_pass_down_and_a_misspelt_one_is_refused(void **state)
{
    const Plan *red = plan_of(rock_in("red", REDS));
    write_file("blue.json", json_of(rock_in("team", BLUES)));
    assert_true(look_alike(
        red,
        PLAN("{'generator': 'atlas', 'sources': ['blue.json', 'tree'], 'colors': {'team': %s}}",
             REDS)));
    assert_true(look_alike(red, PLAN("{'generator': 'atlas', 'new_ramps': {'team': %s}, 'sources': "
                                     "{'extends': 'boulder', 'ramp': 'team'}}",
                                     REDS)));
    EXPECT_CONTAINS(
        REFUSAL("{'generator': 'atlas', 'sources': 'blue.json', 'colors': {'teem': '#123'}}"),
        "\"teem\" is no ramp");
    EXPECT_CONTAINS(REFUSAL("{'extends': 'blue.json', 'ramp': 'teem'}"), "Did you mean \"team\"?");
    EXPECT_CONTAINS(REFUSAL("{'extends': 'tree', 'new_ramps': {'auto': '#123'}}"),
                    "cannot name a ramp");
}

static void one_preset_fills_every_spare_and_no_more(void **state)
{
    Text ramps = text_new(test_arena());
    Text layers = text_new(test_arena());
    for (int i = 0; i <= SPARE_RAMP_COUNT; i++) {
        text_printf(&ramps, "'r%d': '#%02x8040',", i, i);
        text_printf(&layers, "{'source': 'boulder', 'name': 'l%d', 'outline': 'r%d'},", i, i);
        const char *json = FORMAT("{'generator': 'scene', 'new_ramps': {%s}, 'layers': [%s]}",
                                  ramps.chars, layers.chars);
        if (i < SPARE_RAMP_COUNT) {
            assert_string_equal(step_of(plan_of(json), FORMAT("r%d", i), 3),
                                FORMAT("#%02x8040", i));
        } else {
            EXPECT_CONTAINS(refusal_of(json), "one preset can draw with");
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_promised_worlds_exist),
        TEST(every_ramp_runs_from_dark_to_light),
        TEST(no_cloud_vanishes_into_the_sky),
        TEST(every_ink_knows_its_place),
        TEST(every_built_in_ramp_can_be_named_and_lightens),
        TEST(a_new_ramp_draws_like_any_other_and_takes_the_light),
        TEST(a_scheme_file_declares_ramps_and_light),
        TEST(sources_keep_their_own_ramps_apart),
        TEST(ramps_pass_down_and_a_misspelt_one_is_refused),
        TEST(one_preset_fills_every_spare_and_no_more),
    };
    return RUN_TESTS(tests);
}
