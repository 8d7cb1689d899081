/* What every generator that wraps a source carries over from it. */
#include "sheet/clip.h"
#include "sheet/filter.h"
#include "support/marked.h"
#include "support/sprites.h"

/* Plans the preset's generator on the marked source. */
static const Plan *wrapped(const char *json)
{
    const Preset *preset = preset_of(json);
    const Generator *generator = preset->generator;
    char *values = arena_copy(test_arena(), preset->values, 1, generator->values_size);
    Source source = {.plan = marked_source()};
    memcpy(values + param_find(generator->params, "source")->offset, &source, sizeof source);
    Plan *plan = ARENA_NEW(test_arena(), Plan);
    *plan = (Plan){test_arena(), .name = "test", .scheme = source.plan->scheme,
                   .draw = generator->draw};
    palette_add_ramps(&plan->palette, plan->scheme, generator->ramps | RAMP_BIT(RAMP_LINE));
    Error error;
    EXPECT(generator->plan(values, plan, &error) && plan_finish(plan, &error), "%s: %s", json,
           error.message);
    return plan;
}

static void every_wrapper_keeps_points_boxes_and_speeds_on_the_pixels(void **state)
{
    static const struct {
        const char *keys;
        double slack;
    } cases[] = {
        {"'shadow', 'kind': 'fixed', 'offset': [-9, -7]", 0},
        {"'shadow', 'kind': 'ground', 'stretch': [-2, -2]", 0},
        {"'shadow', 'kind': 'oval', 'animation': 'walk_east'", 0},
        {"'squash', 'strength': 0.3", 1},
        {"'squash', 'kind': 'hit', 'strength': 0.3", 1},
        {"'squash', 'kind': 'push', 'strength': 0.3", 1},
        {"'squash', 'kind': 'pop', 'strength': 0.3", 1},
        {"'submerge', 'wake': false, 'sunk': 1, 'waver': 10, 'wavelength': 90, 'bob': 5", 1},
        {"'submerge', 'wake': false, 'level': 2, 'fps': 30", 0},
        {"'stack', 'source': 'slime', 'kind': 'thickness', 'copies': 1, 'angle': 135", 1},
        {"'stack', 'source': 'slime', 'kind': 'spin', 'copies': 3, 'frames': 3", 1},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *lost =
            lost_by(wrapped(FORMAT("{'generator': %s}", cases[i].keys)), cases[i].slack);
        EXPECT(!lost, "%s: %s", cases[i].keys, lost);
    }
}

static void scale_multiplies_every_measure(void **state)
{
    Plan *plan = NULL;
    Error error;
    assert_true(filter_scale(marked_source(), 3, &plan, &error));
    assert_null(lost_by(plan, 0));
    assert_memory_equal(&plan->frames->nine_slice, (&(Rect){21, 54, 18, 36}), sizeof(Rect));
    assert_true(plan->frames->pivot.x == 30 && plan->frames->boxes->rect.width == 12);
    assert_true(extra_of(plan->extras, "speeds.walk")->numbers[0] == 90);
}

static void a_speed_follows_a_change_of_pace(void **state)
{
    /* The walk covers 10 pixels in a loop, which now lasts 1/6 of a second, and 2 seconds. */
    const Plan *hurried = wrapped("{'generator': 'submerge', 'fps': 24}");
    assert_true(fabs(extra_of(hurried->extras, "speeds.walk")->numbers[0] - 60) < 0.1);
    const Plan *calm = wrapped("{'generator': 'squash'}");
    assert_true(fabs(extra_of(calm->extras, "velocities.calm")->numbers[0] - 5) < 0.01);
}

static void each_source_of_an_atlas_keeps_its_own_speeds(void **state)
{
    const char *atlas =
        "{'generator': 'atlas', 'sources': [{'extends': 'character', 'name': 'a', 'only': 'walk', "
        "'directions': 1},"
        " {'extends': 'character', 'name': 'b', 'only': 'walk', 'directions': 1}], 'filters': %s}";
    double speed =
        extra_of(PLAN(atlas, "[]")->extras, "sources.b.velocities.walk_east")->numbers[0];
    const Plan *plan =
        PLAN(atlas, "['flip', {'filter': 'shine', 'animation': 'b/walk_east', 'suffix': 'lit'}]");
    assert_true(speed > 0 &&
                extra_of(plan->extras, "sources.a.velocities.walk_east")->numbers[0] == -speed);
    assert_true(extra_of(plan->extras, "sources.b.velocities.walk_east_lit")->numbers[0] == -speed);
    assert_null(extra_of(plan->extras, "sources.a.velocities.walk_east")->next);
}

static void a_wrapper_of_a_wrapper_has_each_fact_once(void **state)
{
    const Plan *plan = PLAN("{'generator': 'submerge', 'level': 9, 'bob': 0, 'wake': false,"
                            " 'source': {'generator': 'submerge', 'source': 'slime', 'level': 3}}");
    assert_true(extra_of(plan->extras, "level")->numbers[0] == 9);
}

static void scaled_slices_still_stack_into_a_cube(void **state)
{
    const char *stack =
        "{'generator': 'stack', 'frames': 4, 'pitch': 0, 'outline': false, 'source':"
        " {'extends': 'extrude', 'output': 'slices', 'scale': %d}}";
    for (int scale = 1; scale <= 3; scale++) {
        const Plan *plan = PLAN(stack, scale);
        assert_int_equal(bounds_from_pivot(plan, 1).width, 16 * scale);
    }
}

static void a_pop_keeps_the_feet_on_the_ground_wherever_the_pivot_is(void **state)
{
    write_creature("blob.png", false);
    const Plan *plan = PLAN("{'generator': 'squash', 'kind': 'pop', 'source': 'blob.png'}");
    Rect rest = bounds_from_pivot(plan, plan->frame_count - 1);
    for (int i = 0; i < plan->frame_count; i++) {
        Rect posed = bounds_from_pivot(plan, i);
        assert_int_equal(posed.y + posed.height, rest.y + rest.height);
    }
    assert_true(bounds_from_pivot(plan, 1).height > rest.height);
}

static void durations_add_up_to_the_loop(void **state)
{
    static const char *const presets[] = {
        "{'extends': 'water', 'frames': 30, 'fps': 30}",
        "{'extends': 'splash', 'frames': 30, 'fps': 30}",
        "{'generator': 'image', 'source': {'extends': 'water', 'frames': 30}, 'fps': 30}",
        "{'generator': 'submerge', 'source': {'extends': 'water', 'frames': 10, 'fps': 30},"
        " 'frames': 30}",
    };
    for (int i = 0; i < COUNT_OF(presets); i++) {
        const Plan *plan = plan_of(presets[i]);
        assert_int_equal(clip_duration(plan, plan->animations[0]), 1000);
    }
    const Plan *water = plan_of(presets[0]);
    for (int i = 0; i < 30; i++) {
        assert_int_equal(clip_frame_at(water, water->animations[0], i, 30), i);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_wrapper_keeps_points_boxes_and_speeds_on_the_pixels),
        TEST(scale_multiplies_every_measure),
        TEST(a_speed_follows_a_change_of_pace),
        TEST(each_source_of_an_atlas_keeps_its_own_speeds),
        TEST(a_wrapper_of_a_wrapper_has_each_fact_once),
        TEST(scaled_slices_still_stack_into_a_cube),
        TEST(a_pop_keeps_the_feet_on_the_ground_wherever_the_pivot_is),
        TEST(durations_add_up_to_the_loop),
    };
    return RUN_TESTS(tests);
}
