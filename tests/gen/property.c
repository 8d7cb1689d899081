/* Any valid values give a sheet that keeps its promises, or a clear error. In the environment,
 * ROUNDS=N tries more mixes for each built-in, ONLY=GENERATOR narrows the run, and TRACE=1 prints
 * each case before it is tried. */
#include <stdlib.h>

#include "preset/builtin.h"
#include "support/keys.h"
#include "support/promises.h"

enum {
    DEFAULT_ROUNDS = 4,
    KEYS_IN_A_MIX = 5,
    CHECKED_PIXELS_MAX = 1 << 22,
    /* Of a hundred cases, how many may be refused. An extreme often clashes with another key. */
    EXTREMES_REFUSED_MAX = 13,
    MIXES_REFUSED_MAX = 6,
    REFUSED_OF_ONE_GENERATOR_MAX = 50
};

typedef struct {
    int cases, refused, broken;
} Tally;

/* False if they are refused, with a clear error. */
static bool try_edits(Tally *tally, const char *builtin, const Edits *edits, bool thorough)
{
    Arena *outer = test_scope_open();
    if (getenv("TRACE")) {
        print_message("%s\n", edits_text(builtin, edits));
    }
    Error error;
    const Plan *plan = try_edited_plan(builtin_json(builtin), edits, &error);
    const char *broken = plan                          ? broken_drawing(plan)
                         : !strchr(error.message, ' ') ? "the error says nothing"
                                                       : NULL;
    if (plan && thorough && plan->pixels <= CHECKED_PIXELS_MAX) {
        broken = broken ? broken : broken_tiling(plan);
        /* Keyframes as a user gives them may well jump. */
        bool is_keyed = strstr(edits_text(builtin, edits), "moves.") != NULL;
        broken = broken || is_keyed ? broken : broken_loop(plan);
    }
    if (broken) {
        tally->broken++;
        print_error("%s: %s\n", edits_text(builtin, edits), broken);
    }
    test_scope_close(outer);
    return plan || broken;
}

static Keys chosen_keys(const char *builtin)
{
    const Preset *preset = preset_of(builtin_json(builtin));
    return is_under_test(preset->generator) ? keys_of(preset) : (Keys){0};
}

static void expect_sound(const Tally *tally, int percent_refused_max)
{
    print_message("%d of %d cases are refused\n", tally->refused, tally->cases);
    assert_int_equal(tally->broken, 0);
    int percent = getenv("ONLY") ? REFUSED_OF_ONE_GENERATOR_MAX : percent_refused_max;
    EXPECT(tally->cases && 100 * tally->refused <= percent * tally->cases,
           "more than %d%% are refused", percent);
}

static void each_key_survives_its_extremes(void **state)
{
    Tally tally = {0};
    for (int g = 0; generator_at(g); g++) {
        const char *builtin = generator_at(g)->name;
        Keys keys = chosen_keys(builtin);
        for (int k = 0; k < keys.count; k++) {
            int first = 0;
            while (keys.items[first].param != keys.items[k].param) {
                first++;
            }
            for (int highest = 0; first == k && highest < 2; highest++) {
                Edits edits = {0};
                key_assign(&edits, &keys.items[k], key_extreme(&keys.items[k], highest));
                tally.cases++;
                tally.refused += !try_edits(&tally, builtin, &edits, false);
            }
        }
    }
    expect_sound(&tally, EXTREMES_REFUSED_MAX);
}

static Edits mix_of(Keys keys, Stream stream, int round, int left_out)
{
    Edits edits = {0};
    key_assign(&edits, &(Key){.path = "seed"}, FORMAT("%u", random_bits(stream, round, -1)));
    for (int pick = 0; pick < KEYS_IN_A_MIX; pick++) {
        const Key *key = &keys.items[random_int(stream, round, 2 * pick, 0, keys.count - 1)];
        /* Only one key of another mode is taken, since two such often clash. */
        if (pick != left_out && (!key->mode.key || pick == 0)) {
            key_assign(&edits, key, key_value(key, random_unit(stream, round, 2 * pick + 1)));
        }
    }
    return edits;
}

static void random_mixes_keep_the_promises(void **state)
{
    const char *wanted = getenv("ROUNDS");
    int rounds = wanted ? (int)strtol(wanted, NULL, 10) : DEFAULT_ROUNDS;
    Tally tally = {0};
    for (int i = 0; builtin_names[i]; i++) {
        Keys keys = chosen_keys(builtin_names[i]);
        Stream stream = stream_named(1, builtin_names[i]);
        for (int round = 0; keys.count && round < rounds; round++) {
            /* One key that clashes would waste the others, so each is left out in turn. */
            bool applies = false;
            for (int left_out = -1; !applies && left_out < KEYS_IN_A_MIX; left_out++) {
                Edits edits = mix_of(keys, stream, round, left_out);
                applies = try_edits(&tally, builtin_names[i], &edits, true);
            }
            tally.cases++;
            tally.refused += !applies;
        }
    }
    expect_sound(&tally, MIXES_REFUSED_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(each_key_survives_its_extremes),
        TEST(random_mixes_keep_the_promises),
    };
    return RUN_TESTS(tests);
}
