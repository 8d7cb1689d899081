#include "base/words.h"
#include "support/plans.h"

/* The texts here have ' for ". */
static void expect_rewrite(const char *before, const char *options, const char *after)
{
    write_file("a.json", json_of(before));
    SH(0, "pixloom show a.json --changes -o a.json %s", options);
    assert_string_equal(read_text("a.json"), json_of(after));
}

static void comments_and_layout_stay(void **state)
{
    expect_rewrite("// sea\n{\n\t'extends': 'water', // parent\n\t'Seed' : 3 /* } */ // why\n}",
                   "--seed 4 -s width=64",
                   "// sea\n{\n\t'extends': 'water', // parent\n\t'Seed' : 4, /* } */ // why\n"
                   "\t'width': 64\n}");
    expect_rewrite("\xef\xbb\xbf{\r\n  'extends': 'water',\r\n}\r\n", "-s solid=true",
                   "\xef\xbb\xbf{\r\n  'extends': 'water',\r\n  'solid': true,\r\n}\r\n");
    expect_rewrite("{'extends':'water','filters':[ 'flip' /* x */ ]}",
                   "-s filters.1=outline -s sheet.padding=2 -s name=12",
                   "{'extends':'water','filters':[ 'flip', /* x */ 'outline' ], "
                   "'sheet': { 'padding': 2 }, 'name': '12'}");
}

static void a_short_form_in_a_parent_is_not_lost(void **state)
{
    write_file("nod.json", json_of("{'extends': 'character', 'moves': {'nod': {'parts': "
                                   "{'head': {'pitch': [0, 9]}}}}}"));
    EXPECT_CONTAINS(SH(0, "pixloom show nod.json -s moves.nod.parts.head.pitch.wave=2 --changes "
                          "-o new.json && cat new.json"),
                    "\"keys\": [0, 9]");
}

static void what_a_change_overrules_is_taken_out(void **state)
{
    expect_rewrite("{\n 'extends': 'character',\n 'directions': 1,\n 'facing': 'west'\n}",
                   "-s directions=4", "{\n 'extends': 'character',\n 'directions': 4\n}");
    expect_rewrite("{'extends': 'water', 'vary': {'seed': '1..3', 'width': [64]}}", "--seed 5",
                   "{'extends': 'water', 'vary': {'width': [64]}, 'seed': 5}");
    expect_rewrite("{'extends': 'water', 'pick': {'height': 90, 'width': [64, 96]}}", "-s width=32",
                   "{'extends': 'water', 'pick': {'height': 90}, 'width': 32}");
}

static void a_new_file_extends_the_old_and_its_paths_start_from_its_folder(void **state)
{
    SH(0, "mkdir in && pixloom render water -s frames=1 -s width=32 --name art -o in");
    write_file("in/a.json", json_of("{'generator': 'scene', 'width': 32, 'height': 32, 'layers': "
                                    "[{'source': 'art.png'}, {'source': 'clouds'}]}"));
    const char *options = "-s layers.1.source.count=1 -s layers.0.position.1=3 --name a";
    SH(0, "pixloom render in/a.json %s -o wanted", options);
    SH(0, "pixloom show in/a.json %s --changes -o deep/er/b.json", options);
    SH(0, "pixloom show in/a.json %s -o deep/whole.json", options);
    EXPECT_CONTAINS(read_text("deep/er/b.json"), "\"extends\": \"../../in/a.json\"");
    SH(0,
       "mkdir moved && mv in deep moved && pixloom check moved/deep/er/b.json --golden wanted && "
       "pixloom check moved/deep/whole.json --golden wanted");
}

static void no_file_is_lost(void **state)
{
    const char *parent = json_of("{'extends': 'water'} // mine");
    write_file("a.json", parent);
    write_file("b.json", json_of("{'extends': 'a.json'}"));
    EXPECT_CONTAINS(SH(2, "pixloom show a.json -o a.json"), "--changes keeps them");
    EXPECT_CONTAINS(SH(2, "pixloom show water --changes -o a.json"), "--force");
    EXPECT_CONTAINS(SH(2, "pixloom show b.json --changes --force -o a.json"), "reads it");
    SH(2, "pixloom show a.json --changes -s width=0 -o a.json");
    assert_string_equal(read_text("a.json"), parent);
}

static void a_saved_file_keeps_its_link_and_its_mode(void **state)
{
    write_file("a.json", json_of("{'extends': 'water'} // mine"));
    SH(0, "chmod 640 a.json && ln -s a.json link.json && "
          "pixloom show link.json --seed 2 --changes -o link.json && test -L link.json");
    EXPECT_CONTAINS(SH(0, "ls -l a.json"), "-rw-r-----");
    EXPECT_CONTAINS(read_text("a.json"), "\"seed\": 2} // mine");
}

static void only_a_likely_slip_gets_a_suggestion(void **state)
{
    const char *const known[] = {"none", "diff", "width", "left_foot", "directions", NULL};
    assert_null(word_nearest(known, "stone"));
    assert_null(word_nearest(known, "cliff"));
    assert_null(word_nearest(known, "x"));
    assert_string_equal(word_nearest(known, "widht"), "width");
    assert_string_equal(word_nearest(known, "foot"), "left_foot");
    assert_string_equal(word_nearest(known, "dir"), "directions");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(comments_and_layout_stay),
        TEST(a_short_form_in_a_parent_is_not_lost),
        TEST(what_a_change_overrules_is_taken_out),
        TEST(a_new_file_extends_the_old_and_its_paths_start_from_its_folder),
        TEST(no_file_is_lost),
        TEST(a_saved_file_keeps_its_link_and_its_mode),
        TEST(only_a_likely_slip_gets_a_suggestion),
    };
    return RUN_TESTS(tests);
}
