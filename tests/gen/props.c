#include "support/plans.h"

static const char *const kinds[] = {"tree", "pine", "bush", "rock", "crag"};
static const int sizes[] = {16, 23, 32, 64, 100};

static Ink prop_ink(const Canvas *prop, int x, int y)
{
    return canvas_contains(prop, x, y) ? *canvas_at(prop, x, y) : INK_CLEAR;
}

static const Plan *props_of(const char *kind, int size, const char *more)
{
    return PLAN("{'generator': 'props', 'kind': '%s', 'size': %d, 'count': 24%s}", kind, size,
                more);
}

static void check_all(void (*check)(const Canvas *prop, Point pivot, const char *which))
{
    for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
        for (int size = 0; size < COUNT_OF(sizes); size++) {
            const Plan *plan = props_of(kinds[kind], sizes[size], "");
            for (int i = 0; i < plan->frame_count; i++) {
                Canvas prop = frame_of(plan, i);
                check(&prop, plan->frames[i].pivot,
                      FORMAT("%s of %d", plan->frames[i].name, sizes[size]));
            }
        }
    }
}

static void check_foot(const Canvas *prop, Point pivot, const char *which)
{
    Rect bounds = canvas_bounds(prop);
    EXPECT(bounds.y + bounds.height == prop->height && pivot.y > prop->height * 0.85, "%s floats",
           which);
    EXPECT(bounds.height >= prop->height * 0.7, "%s is stunted", which);
    EXPECT(canvas_is_set(prop, (int)pivot.x, prop->height - 2 - prop->height / 8),
           "%s stands beside its pivot", which);
}

static void each_fills_its_frame_and_stands_on_its_pivot(void **state)
{
    check_all(check_foot);
}

static void check_outline(const Canvas *prop, Point pivot, const char *which)
{
    for (int y = 0; y < prop->height; y++) {
        for (int x = 0; x < prop->width; x++) {
            bool inner = prop_ink(prop, x - 1, y) && prop_ink(prop, x + 1, y) &&
                         prop_ink(prop, x, y - 1) && prop_ink(prop, x, y + 1);
            EXPECT(inner || ink_step(prop_ink(prop, x, y)) == 0, "%s is open at %d, %d", which, x,
                   y);
        }
    }
}

static void the_outline_is_closed(void **state)
{
    check_all(check_outline);
}

static int erase_piece(const Canvas *prop, int x, int y)
{
    int *stack = ARENA_ARRAY(test_arena(), int, prop->width * prop->height * 4);
    int count = 0;
    int erased = 0;
    stack[count++] = y * prop->width + x;
    while (count) {
        count--;
        x = stack[count] % prop->width;
        y = stack[count] / prop->width;
        erased += canvas_is_set(prop, x, y);
        canvas_put(prop, x, y, INK_CLEAR);
        const int around[][2] = {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}};
        for (int i = 0; i < COUNT_OF(around); i++) {
            if (canvas_is_set(prop, around[i][0], around[i][1])) {
                stack[count++] = around[i][1] * prop->width + around[i][0];
            }
        }
    }
    return erased;
}

static void check_whole(const Canvas *prop, Point pivot, const char *which)
{
    int pixels = count_set(prop);
    EXPECT(erase_piece(prop, (int)pivot.x, prop->height - 2 - prop->height / 8) == pixels,
           "%s is in pieces", which);
}

static void no_leaf_or_stone_floats_free(void **state)
{
    check_all(check_whole);
}

static double mean_step(const Canvas *prop, Rect part)
{
    double sum = 0;
    int count = 0;
    for (int y = part.y; y < part.y + part.height; y++) {
        for (int x = part.x; x < part.x + part.width; x++) {
            int step = ink_step(prop_ink(prop, x, y));
            sum += step;
            count += step > 0;
        }
    }
    return sum / count;
}

static void light_comes_from_the_upper_left(void **state)
{
    for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
        const Plan *plan = props_of(kinds[kind], 48, "");
        double leftward = 0;
        double upward = 0;
        for (int i = 0; i < plan->frame_count; i++) {
            Canvas prop = frame_of(plan, i);
            int half = prop.width / 2;
            leftward += mean_step(&prop, (Rect){0, 0, half, 48}) -
                        mean_step(&prop, (Rect){half, 0, half, 48});
            upward += mean_step(&prop, (Rect){0, 0, prop.width, 24}) -
                      mean_step(&prop, (Rect){0, 24, prop.width, 24});
        }
        EXPECT(leftward / plan->frame_count > 0.3 && upward / plan->frame_count > 0.2,
               "%s: %g to the left and %g upward", kinds[kind], leftward, upward);
    }
}

static void outlines_differ_from_one_prop_to_the_next(void **state)
{
    for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
        const Plan *plan = props_of(kinds[kind], 48, "");
        int differing = 0;
        int pixels = 0;
        for (int i = 1; i < plan->frame_count; i++) {
            Canvas a = frame_of(plan, i - 1);
            Canvas b = frame_of(plan, i);
            pixels += count_set(&a);
            for (int y = 0; y < a.height; y++) {
                for (int x = 0; x < a.width; x++) {
                    differing += canvas_is_set(&a, x, y) != canvas_is_set(&b, x, y);
                }
            }
        }
        EXPECT(differing > pixels / 6, "%s: %d of %d pixels differ", kinds[kind], differing,
               pixels);
    }
}

static void eight_trees_have_a_range_of_heights_and_widths(void **state)
{
    for (int i = 0; i < 2 * 6; i++) {
        const Plan *plan =
            PLAN("{'generator': 'props', 'kind': '%s', 'seed': %d}", kinds[i % 2], i / 2);
        Rect least = {0, 0, FRAME_SIDE_MAX, FRAME_SIDE_MAX};
        Rect most = {0};
        for (int frame = 0; frame < plan->frame_count; frame++) {
            Canvas prop = frame_of(plan, frame);
            Rect bounds = canvas_bounds(&prop);
            least = rect_overlap(least, rect_moved(bounds, -bounds.x, -bounds.y));
            most = rect_union(most, rect_moved(bounds, -bounds.x, -bounds.y));
        }
        EXPECT(least.width < most.width * 0.7 && least.height < most.height * 0.8,
               "%s: from %d by %d to %d by %d", kinds[i % 2], least.width, least.height, most.width,
               most.height);
    }
}

static int row_width(const Canvas *prop, int y)
{
    Canvas row = canvas_window(prop, (Rect){0, y, prop->width, 1});
    return canvas_bounds(&row).width;
}

static void the_smallest_pines_have_tiers(void **state)
{
    const Plan *plan = props_of("pine", 16, "");
    for (int i = 0; i < plan->frame_count; i++) {
        Canvas prop = frame_of(plan, i);
        int hems = 0;
        for (int y = 1; y < prop.height; y++) {
            hems += row_width(&prop, y) < row_width(&prop, y - 1) &&
                    (y < 2 || row_width(&prop, y - 1) >= row_width(&prop, y - 2));
        }
        EXPECT(hems >= 2, "%s has %d", plan->frames[i].name, hems);
    }
}

static void a_greater_count_changes_no_prop(void **state)
{
    Canvas few = frame_of(PLAN("{'generator': 'props', 'count': 3}"), 2);
    Canvas many = frame_of(PLAN("{'generator': 'props', 'count': 30}"), 2);
    assert_int_equal(count_changes(&few, &many), 0);
}

static void a_ramp_repaints_the_leaves_and_spares_the_trunk(void **state)
{
    Canvas green = frame_of(props_of("tree", 64, ""), 0);
    Canvas pink = frame_of(props_of("tree", 64, ", 'ramp': 'flower'"), 0);
    for (int y = 0; y < green.height; y++) {
        for (int x = 0; x < green.width; x++) {
            Ink ink = prop_ink(&green, x, y);
            if (ink && ink_ramp(ink) == RAMP_GRASS) {
                assert_int_equal(ink_ramp(prop_ink(&pink, x, y)),
                                 ink_step(ink) ? RAMP_FLOWER : RAMP_LINE);
            } else {
                assert_int_equal(prop_ink(&pink, x, y), ink);
            }
        }
    }
}

static Rect ramp_bounds(const Canvas *prop, Ramp ramp)
{
    Rect bounds = {0};
    for (int y = 0; y < prop->height; y++) {
        for (int x = 0; x < prop->width; x++) {
            bounds = rect_union(bounds, (Rect){x, y, ink_ramp(prop_ink(prop, x, y)) == ramp, 1});
        }
    }
    return bounds;
}

static void a_habit_places_the_crown_and_strands_hang_from_it(void **state)
{
    const char *habit = ", 'habits': [{'crowns': [[0.5, 0, 1, 0.3]]}], 'bark': 'dirt'";
    Canvas plain = frame_of(props_of("tree", 64, habit), 0);
    Canvas weeping = frame_of(props_of("tree", 64, FORMAT("%s, 'leaf': {'hang': 0.5}", habit)), 0);
    Rect crown = ramp_bounds(&plain, RAMP_GRASS);
    EXPECT(crown.width <= 36 && crown.y + crown.height <= 24, "the crown is %d by %d", crown.width,
           crown.height);
    assert_true(ramp_bounds(&weeping, RAMP_GRASS).height > crown.height + 15);
    assert_true(ramp_bounds(&plain, RAMP_DIRT).height > 40);
}

static void every_built_in_plant_is_whole_and_rooted_down_to_eight_pixels(void **state)
{
    static const char *const sets[] = {"plants",    "palms",  "dead-trees", "coral",   "flowers",
                                       "mushrooms", "stumps", "logs",       "crystals"};
    for (int set = 0; set < COUNT_OF(sets); set++) {
        for (int size = 8; size <= 64; size *= 2) {
            const Plan *plan =
                PLAN("{'extends': 'props-%s', 'size': %d, 'count': 15}", sets[set], size);
            for (int i = 0; i < plan->frame_count; i++) {
                Canvas prop = frame_of(plan, i);
                Rect bounds = canvas_bounds(&prop);
                int pixels = count_set(&prop);
                int rooted = 0;
                for (int x = 0; x < prop.width; x++) {
                    rooted +=
                        canvas_is_set(&prop, x, size - 1) ? erase_piece(&prop, x, size - 1) : 0;
                }
                EXPECT(rooted == pixels && bounds.height > size * 0.4,
                       "%s of %d floats or is stunted", plan->frames[i].name, size);
            }
        }
    }
}

static void a_plant_sways_at_its_top_and_not_at_its_root(void **state)
{
    const Plan *plan =
        PLAN("{'generator': 'props', 'kind': 'plant', 'size': 64, 'sway': true, "
             "'wind': 6, 'frames': 8, 'species': {'reed': {'stem': {'thickness': 0}}}}");
    assert_string_equal(plan->animations[1].name, "reed_01");
    Rect tops = {0};
    Rect roots = {0};
    for (int i = 0; i < 8; i++) {
        Canvas prop = frame_of(plan, i);
        Canvas top = canvas_window(&prop, (Rect){0, 0, prop.width, 4});
        Canvas root = canvas_window(&prop, (Rect){0, 62, prop.width, 2});
        tops = rect_union(tops, canvas_bounds(&top));
        roots = rect_union(roots, canvas_bounds(&root));
    }
    EXPECT(tops.width >= 12 && roots.width <= 4, "%d and %d", tops.width, roots.width);
}

static void a_bad_species_is_refused_by_name(void **state)
{
    static const char *const cases[][2] = {
        {"{'stem': {}, 'leaf': {'parent': 'stam'}}", "species.weed.leaf.parent"},
        {"{'leaf': {'parent': 'leaf'}}", "no earlier part"},
        {"{'leaf': {'from_size': 200}}", "species.weed: at size 32"},
        {"{'a': {'count': [64, 64]}, 'b': {'parent': 'a', 'forks': 7}}", "species.weed.b.count"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_null(try_edited_plan(
            FORMAT("{'generator': 'props', 'kind': 'plant', 'species': {'weed': %s}}", cases[i][0]),
            &(Edits){0}, &error));
        EXPECT(strstr(error.message, cases[i][1]), "%s", error.message);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_habit_places_the_crown_and_strands_hang_from_it),
        TEST(every_built_in_plant_is_whole_and_rooted_down_to_eight_pixels),
        TEST(a_plant_sways_at_its_top_and_not_at_its_root),
        TEST(a_bad_species_is_refused_by_name),
        TEST(each_fills_its_frame_and_stands_on_its_pivot),
        TEST(the_outline_is_closed),
        TEST(no_leaf_or_stone_floats_free),
        TEST(light_comes_from_the_upper_left),
        TEST(outlines_differ_from_one_prop_to_the_next),
        TEST(eight_trees_have_a_range_of_heights_and_widths),
        TEST(the_smallest_pines_have_tiers),
        TEST(a_greater_count_changes_no_prop),
        TEST(a_ramp_repaints_the_leaves_and_spares_the_trunk),
    };
    return RUN_TESTS(tests);
}
