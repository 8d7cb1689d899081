/* What the Windows port does in plain C, tried on this system. */
#include <fnmatch.h>

#include "base/random.h"
#include "base/words.h"
#include "support/test.h"

#define system_matches windows_matches
#define system_find windows_find
#include "base/windows/matching.c" // NOLINT(bugprone-suspicious-include)

static const char *random_text(const char *const *pieces, int count, uint32_t *state)
{
    Text text = text_new(test_arena());
    for (uint32_t length = mix_bits(++*state) % 5; length > 0; length--) {
        text_add(&text, pieces[mix_bits(++*state) % (uint32_t)count]);
    }
    return text.chars;
}

static void windows_globs_match_what_fnmatch_does(void **state)
{
    static const char *const items[] = {"*", "*",     "?",    "a",    "b",     "/",
                                        ".", "[a-b]", "[!a]", "[]1]", "[a1-]", "[[:digit:]b]"};
    static const char *const letters[] = {"a", "a", "b", "A", "1", "/", ".", "]", "-"};
    static const int flags[] = {
        [GLOB_NAME] = FNM_PERIOD, [GLOB_PARTS] = FNM_PATHNAME, [GLOB_TEXT] = 0};
    uint32_t rolls = 0;
    int matches = 0;
    for (int i = 0; i < 60000; i++) {
        const char *pattern = random_text(items, COUNT_OF(items), &rolls);
        const char *text = random_text(letters, COUNT_OF(letters), &rolls);
        GlobRule rule = (GlobRule)(i % COUNT_OF(flags));
        /* glibc takes the dot in "a." for a leading one after "*?". */
        bool expected =
            fnmatch(pattern, text, text[0] == '.' || rule != GLOB_NAME ? flags[rule] : 0) == 0;
        EXPECT(windows_matches(pattern, text, rule) == expected, "%s on %s by rule %d", pattern,
               text, rule);
        matches += expected;
    }
    assert_true(matches > 1000);
    assert_true(windows_matches("[a", "[a", GLOB_NAME));
}

static void file_names_clash_in_any_alphabet(void **state)
{
    static const char *const pairs[][2] = {{"Walk", "wALK"},   {"Élan", "éLAN"}, {"ŁÓDŹ", "łódź"},
                                           {"ΩΜΈΓΑ", "ωμέγα"}, {"ЁЖИК", "ёжик"}, {"VIỆT", "việt"}};
    WordSet set = {.arena = test_arena(), .any_case = true};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        assert_null(word_set_add(&set, pairs[i][0]));
        assert_ptr_equal(word_set_add(&set, pairs[i][1]), pairs[i][0]);
    }
    static const char *const distinct[] = {"elan", "×",   "÷",   "ā", "Ă",
                                           "水",   "a-b", "a_b", "é", "\xe9"};
    for (int i = 0; i < COUNT_OF(distinct); i++) {
        EXPECT(!word_set_add(&set, distinct[i]), "%s clashes", distinct[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(windows_globs_match_what_fnmatch_does),
        TEST(file_names_clash_in_any_alphabet),
    };
    return RUN_TESTS(tests);
}
