/* The built-in people and animals, and the keys of a rig that they rely on. */
#include "support/plans.h"

#define STILL "{'generator': 'character', 'directions': 1, 'pitch': 0, 'outline': 'none', "
#define HUMAN "'directions': 1, 'pitch': 0, 'outline': 'none'"

static bool is_of(const Plan *plan, Ink ink, const char *ramp)
{
    return ink && strcmp(plan->scheme->names[ink_ramp(ink)], ramp) == 0;
}

/* Around the pixels of a ramp, from the pivot. */
static Rect bounds_of(const Plan *plan, int frame, const char *ramp)
{
    Canvas canvas = frame_of(plan, frame);
    Rect bounds = {0};
    for (int i = 0; i < canvas.width * canvas.height; i++) {
        if (is_of(plan, *canvas_at(&canvas, i % canvas.width, i / canvas.width), ramp)) {
            bounds = rect_union(bounds, (Rect){i % canvas.width, i / canvas.width, 1, 1});
        }
    }
    Point pivot = plan->frames[frame].pivot;
    return rect_moved(bounds, -(int)pivot.x, -(int)pivot.y);
}

#define LEG                                                                                        \
    STILL "'moves': {}, 'parts': {'leg': {'shape': 'limb', 'position': [0, 12, 0], 'length': 20, "

static void a_limb_with_a_length_folds_the_way_that_it_bends(void **state)
{
    /* Each half is 10 long and spans 6, so the knee is 8 out, and its radius is 1. */
    Rect knee = bounds_of(PLAN(LEG "'end': [0, -12, 0], 'bend': [0, 0, 1]}}}"), 0, "fur");
    assert_int_equal(knee.x + knee.width, 9);
    Rect elbow = bounds_of(PLAN(LEG "'end': [0, -12, 0], 'bend': [0, 0, -3]}}}"), 0, "fur");
    assert_int_equal(elbow.x, -9);
    Rect raised = bounds_of(PLAN(LEG "'end': [0, 0, 12], 'bend': [0, 0, 1]}}}"), 0, "fur");
    assert_int_equal(raised.y, -21);
    Rect taut = bounds_of(PLAN(LEG "'end': [0, -30, 0], 'bend': [0, 0, 1]}}}"), 0, "fur");
    assert_int_equal(taut.width, 2);
    EXPECT_CONTAINS(REFUSAL(LEG "'end': [0, -12, 0]}}}"), "give a `bend` too");
}

static void a_zone_is_a_box_on_the_frames_that_cue_it(void **state)
{
    const Plan *plan =
        PLAN(STILL "'size': 20, 'parts': {'a': {'size': [10, 10, 10]}, 'hit': {'shape': 'zone', "
                   "'on_cue': true, 'position': [0, 3, 8], 'size': [2, 4, 6]}}, 'moves': {'rest': "
                   "{'frames': 1}, "
                   "'blow': {'frames': 2, 'parts': {'hit': {'visible': [0, 1]}}}}}");
    assert_int_equal(plan->frames[0].box_count + plan->frames[1].box_count, 0);
    const Frame *blow = &plan->frames[2];
    assert_int_equal(blow->box_count, 1);
    assert_string_equal(blow->boxes[0].name, "hit");
    Rect wanted = {(int)blow->pivot.x + 10, (int)blow->pivot.y - 10, 12, 8};
    assert_memory_equal(&blow->boxes[0].rect, &wanted, sizeof wanted);
    assert_int_equal(blow->width, 22);
}

static void the_far_one_of_a_pair_is_dim_from_either_side(void **state)
{
    const char *const facings[] = {"south_east", "south_west", "south"};
    for (int i = 0; i < COUNT_OF(facings); i++) {
        Canvas both[2];
        for (int dim = 0; dim < 2; dim++) {
            both[dim] =
                frame_of(PLAN(STILL "'facing': '%s', 'dim_far_side': %s, 'moves': {}, 'parts': "
                                    "{'a': {'pair': true, 'position': [8, 2, 0], 'tones': 1}}}",
                              facings[i], dim ? "true" : "false"),
                         0);
        }
        assert_int_equal(count_changes(&both[0], &both[1]), i < 2 ? count_set(&both[0]) / 2 : 0);
        /* The far one is on the right, then on the left. */
        int near_x = i == 0 ? 2 : both[0].width - 3;
        assert_int_equal(*canvas_at(&both[0], near_x, 2), *canvas_at(&both[1], near_x, 2));
    }
}

static void a_small_scale_changes_the_proportions_and_not_the_height(void **state)
{
    const int heads[][2] = {{16, 12}, {32, 16}, {64, 32}};
    for (int i = 0; i < COUNT_OF(heads); i++) {
        const Plan *plan = PLAN(
            STILL
            "'size': %d, 'moves': {}, 'parts': {'body': {'center': [0, 4, 0], 'size': [8, 8, 8]}, "
            "'head': {'position': [0, 8, 0], 'center': [0, 4, 0], 'size': [8, 8, 8], "
            "'small_scale': 3, 'ramp': 'skin'}}}",
            heads[i][0]);
        Rect head = bounds_of(plan, 0, "skin");
        assert_int_equal(head.y, -heads[i][0]);
        assert_int_equal(head.height, heads[i][1]);
    }
}

/* Pixels whose ink is not that of the one to their left. */
static int count_edges(const Canvas *canvas)
{
    int edges = 0;
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 1; x < canvas->width; x++) {
            edges += *canvas_at(canvas, x, y) != *canvas_at(canvas, x - 1, y);
        }
    }
    return edges;
}

static void blend_merges_the_tones_of_joined_parts_and_keeps_their_silhouette(void **state)
{
    Canvas both[2];
    for (int i = 0; i < 2; i++) {
        both[i] = frame_of(PLAN(STILL "'blend': %d, 'moves': {}, 'parts': {'a': {'size': [12, 12, "
                                      "12]}, 'b': {'parent': 'a', 'size': [12, 12, 12], 'joined': "
                                      "true, 'repeat': {'count': 6, 'spacing': [0, 0, 5]}}}}",
                                4 * i),
                           0);
    }
    assert_int_equal(count_set(&both[0]), count_set(&both[1]));
    assert_true(count_edges(&both[1]) < count_edges(&both[0]) * 3 / 4);
}

static void a_move_bends_a_limb_either_way(void **state)
{
    const Plan *plan = PLAN(STILL "'parts': {'a': {'shape': 'limb', 'end': [0, 0, 20], 'bend': [0, "
                                  "4, 0]}}, 'moves': {'flex': {'frames': 3, 'parts': {'a': "
                                  "{'bend': [0, -100, -200]}}}}}");
    const int rows[][2] = {{-5, 6}, {-1, 2}, {-1, 6}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        assert_int_equal(bounds_of(plan, i, "fur").y, rows[i][0]);
        assert_int_equal(bounds_of(plan, i, "fur").height, rows[i][1]);
    }
}

static void a_steady_part_is_carried_but_not_turned(void **state)
{
    for (int steady = 0; steady < 2; steady++) {
        Rect head = bounds_of(PLAN(STILL "'moves': {}, 'parts': {'body': {'rotation': [90, 0, 0]}, "
                                         "'head': {'parent': 'body', 'position': [0, 10, 0], "
                                         "'size': [4, 8, 4], 'ramp': 'skin', 'steady': %s}}}",
                                   steady ? "true" : "false"),
                              0, "skin");
        Rect wanted = steady ? (Rect){8, -4, 4, 8} : (Rect){6, -2, 8, 4};
        assert_memory_equal(&head, &wanted, sizeof head);
    }
}

static void lashes_put_the_white_of_each_eye_toward_its_temple(void **state)
{
    const Plan *plan =
        PLAN(STILL "'facing': 'south', 'moves': {}, 'parts': {'head': {'size': [20, "
                   "20, 20]}, 'eye': {'shape': 'eye', 'pair': true, 'parent': 'head', "
                   "'position': [4.5, 0, 8], 'pupil': [2, 3], 'white': 1, 'lashes': 1, "
                   "'ramp': 'shirt'}}}");
    const char *const ramps[] = {"line", "cream", "shirt"};
    const Rect wanted[] = {{-6, -2, 12, 3}, {-6, -1, 12, 3}, {-5, 1, 10, 1}};
    for (int i = 0; i < COUNT_OF(ramps); i++) {
        Rect found = bounds_of(plan, 0, ramps[i]);
        assert_memory_equal(&found, &wanted[i], sizeof found);
    }
}

static void a_hat_does_not_shrink_its_wearer(void **state)
{
    const Plan *bare = PLAN("{'extends': 'human', 'only': 'idle', 'size': 32, " HUMAN "}");
    const Plan *hatted =
        PLAN("{'extends': ['human', 'hat-wizard'], 'only': 'idle', 'size': 32, " HUMAN "}");
    Rect legs = bounds_of(bare, 0, "trousers");
    Rect same = bounds_of(hatted, 0, "trousers");
    assert_memory_equal(&legs, &same, sizeof legs);
    assert_true(legs.height > 4 && hatted->frames[0].height > bare->frames[0].height + 6);
}

/* From the front, a boot that came through the skirt would have some of the skirt under it. */
static void no_boot_comes_through_a_dress(void **state)
{
    const Plan *plan = PLAN("{'extends': ['human', 'wear-dress'], 'size': 48, 'facing': 'south', "
                            "'only': ['walk', 'run', 'jump', 'fall', 'land', 'climb'], "
                            "'parts': {'belt': null, 'trim': null}, " HUMAN "}");
    for (int frame = 0; frame < plan->frame_count; frame++) {
        Canvas canvas = frame_of(plan, frame);
        int boots = 0;
        for (int i = 0; i < canvas.width * (canvas.height - 1); i++) {
            const int x = i % canvas.width;
            const int y = i / canvas.width;
            if (is_of(plan, *canvas_at(&canvas, x, y), "wood")) {
                boots++;
                EXPECT(!is_of(plan, *canvas_at(&canvas, x, y + 1), "shirt"), "frame %d", frame);
            }
        }
        assert_true(boots > 0);
    }
}

static void the_human_and_the_otter_have_every_move_and_strike_only_in_attack(void **state)
{
    const char *const moves[] = {"idle", "walk",   "run",   "jump", "fall", "land", "climb",
                                 "swim", "attack", "shoot", "use",  "hurt", "die"};
    for (int i = 0; i < 2 * COUNT_OF(moves); i++) {
        const Plan *plan = PLAN("{'extends': '%s', 'directions': 1, 'only': '%s'}",
                                i % 2 ? "human" : "character-full", moves[i / 2]);
        int strikes = 0;
        for (const Frame *frame = plan->frames; frame < plan->frames + plan->frame_count; frame++) {
            strikes += frame->box_count && frame->boxes[0].rect.x > frame->pivot.x;
        }
        assert_int_equal(strikes, strcmp(moves[i / 2], "attack") == 0 ? 2 : 0);
    }
}

static void every_creature_is_hurt_and_dies_once(void **state)
{
    const char *const cast[] = {"human", "skeleton", "character-full", "wolf",     "pig",
                                "sheep", "cow",      "bird",           "bat",      "slime",
                                "crab",  "frog",     "fish",           "fish-reef"};
    for (int i = 0; i < COUNT_OF(cast); i++) {
        const Plan *plan =
            PLAN("{'extends': '%s', 'directions': 1, 'only': ['hurt', 'die']}", cast[i]);
        assert_false(plan->animations[0].loops || plan->animations[1].loops);
        Canvas first = frame_of(plan, 0);
        Canvas last = frame_of(plan, plan->frame_count - 1);
        EXPECT(count_changes(&first, &last) > count_set(&first) / 2, "%s barely moves", cast[i]);
    }
}

static void no_two_of_twenty_villagers_are_alike(void **state)
{
    Canvas seen[20];
    for (int i = 0; i < COUNT_OF(seen); i++) {
        Canvas frame = frame_of(
            PLAN("{'extends': 'villager', 'seed': %d, 'only': 'idle', 'directions': 1}", i + 1), 0);
        seen[i] = rgba_of(&frame);
        for (int j = 0; j < i; j++) {
            assert_true(seen[i].width != seen[j].width || seen[i].height != seen[j].height ||
                        count_changes(&seen[i], &seen[j]) > 0);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_limb_with_a_length_folds_the_way_that_it_bends),
        TEST(a_zone_is_a_box_on_the_frames_that_cue_it),
        TEST(the_far_one_of_a_pair_is_dim_from_either_side),
        TEST(a_small_scale_changes_the_proportions_and_not_the_height),
        TEST(blend_merges_the_tones_of_joined_parts_and_keeps_their_silhouette),
        TEST(a_move_bends_a_limb_either_way),
        TEST(a_steady_part_is_carried_but_not_turned),
        TEST(lashes_put_the_white_of_each_eye_toward_its_temple),
        TEST(a_hat_does_not_shrink_its_wearer),
        TEST(no_boot_comes_through_a_dress),
        TEST(the_human_and_the_otter_have_every_move_and_strike_only_in_attack),
        TEST(every_creature_is_hurt_and_dies_once),
        TEST(no_two_of_twenty_villagers_are_alike),
    };
    return RUN_TESTS(tests);
}
