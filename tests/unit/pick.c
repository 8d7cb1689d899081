/* `pick`: the seed chooses values and parents. */
#include "support/plans.h"

enum {
    SEEDS = 40
};

static void save(const char *path, const char *json)
{
    write_file(path, json_of(json));
}

static const Common *source_of(const Preset *preset, int position)
{
    return &preset->sources[position]->spec->preset->common;
}

static const Common *bound(const char *keys, int seed)
{
    return &preset_of(FORMAT("{%s, 'seed': %d}", keys, seed))->common;
}

static void every_value_comes_up_and_another_key_changes_no_choice(void **state)
{
    const char *one = "'extends': 'tree', 'pick': {'scale': '1..3'}";
    const char *two = "'extends': 'tree', 'pick': {'sheet.border': [1, 2, 3], 'Scale': '1..3'}";
    bool pairs[4][4] = {0};
    for (int seed = 0; seed < 2 * SEEDS; seed++) {
        const Common *both = bound(two, seed);
        assert_int_equal(bound(one, seed)->scale, both->scale);
        pairs[both->scale][both->sheet.border] = true;
    }
    for (int i = 0; i < 9; i++) {
        assert_true(pairs[1 + i / 3][1 + i % 3]);
    }
}

static void a_later_value_wins_over_a_pick(void **state)
{
    save("random.json", "{'pick': {'scale': [2, 3], 'sheet.border': [5, 6]}}");
    save("fixed.json", "{'scale': 7}");
    assert_in_range(bound("'extends': ['tree', 'fixed.json', 'random.json']", 1)->scale, 2, 3);
    assert_int_equal(bound("'extends': ['tree', 'random.json', 'fixed.json']", 1)->scale, 7);
    const Common *child = bound("'extends': ['tree', 'random.json'], 'sheet': {'border': 1}", 1);
    assert_int_equal(child->sheet.border, 1);
    assert_in_range(child->scale, 2, 3);
    save("t.json", "{'extends': ['tree', 'random.json']}");
    EXPECT_CONTAINS(SH(0, "pixloom show t.json -s scale=9 | tr -d ' \\t'"), "\"scale\":9");
    save("pack.json",
         "{'generator': 'shadow', 'source': {'extends': 'tree', 'pick': {'scale': 2}}}");
    assert_int_equal(
        source_of(preset_of("{'extends': 'pack.json', 'source': {'scale': 4}}"), 0)->scale, 4);
}

static void the_seed_picks_parents_wherever_it_comes_from(void **state)
{
    save("a.json", "{'scale': 2}");
    save("b.json", "{'scale': 3}");
    save("t.json", "{'extends': 'tree', 'pick': {'extends.1': ['a.json', 'b.json']}}");
    int large = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        int scale = bound("'extends': 't.json'", seed)->scale;
        large += scale == 3;
        const Preset *atlas = preset_of(FORMAT("{'generator': 'atlas', 'seed': %d, 'sources': "
                                               "['t.json', {'extends': 't.json', 'seed': 5}]}",
                                               seed));
        assert_int_equal(source_of(atlas, 0)->scale, scale);
        assert_int_equal(source_of(atlas, 1)->scale, bound("'extends': 't.json'", 5)->scale);

        Assignment sets[] = {{"sources.0.size", "20"}, {"sources.0.seed", FORMAT("%d", seed)}};
        Error error;
        const Plan *edited = try_edited_plan("{'generator': 'atlas', 'sources': 't.json'}",
                                             &(Edits){.sets = {sets, 2}}, &error);
        const Plan *alone = PLAN("{'extends': 't.json', 'size': 20, 'seed': %d}", seed);
        assert_int_equal(edited->frames[0].height, alone->frames[0].height);
    }
    assert_in_range(large, SEEDS / 4, SEEDS * 3 / 4);
    SH(0, "pixloom render t.json -s size=20 --vary seed=1..6 && for n in 1 2 3 4 5 6; do "
          "pixloom show t.json -s size=20 --seed $n >one.json && pixloom render one.json -o $n && "
          "pixloom diff $n/t.png out/t_$n.png || exit 1; done");
    EXPECT_CONTAINS(SH(2, "pixloom show t.json --vary seed=1..2"), "--set seed=N");
}

static void a_bad_pick_names_its_key(void **state)
{
    EXPECT_CONTAINS(REFUSAL("{'extends': 'tree', 'pick': {'siez': [9]}}"),
                    "pick siez: unknown key");
    EXPECT_CONTAINS(REFUSAL("{'extends': 'tree', 'pick': {'size': []}}"),
                    "pick.size: there are no values");
    EXPECT_CONTAINS(REFUSAL("{'extends': 'tree', 'pick': [1]}"), "pick: a list of 1");
    EXPECT_CONTAINS(REFUSAL("{'extends': 'tree', 'pick': {'extends.3': 'tree'}}"), "no position");
    EXPECT_CONTAINS(
        REFUSAL("{'generator': 'water', 'surface': 'spring', 'pick': {'step_chance': 0.5}}"),
        "applies only when");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_value_comes_up_and_another_key_changes_no_choice),
        TEST(a_later_value_wins_over_a_pick),
        TEST(the_seed_picks_parents_wherever_it_comes_from),
        TEST(a_bad_pick_names_its_key),
    };
    return RUN_TESTS(tests);
}
