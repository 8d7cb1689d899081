/* The command line: options, batches, `vary`, `show` and the reference commands. */
#include "preset/builtin.h"
#include "support/sheets.h"

static void options_may_stand_anywhere(void **state)
{
    SH(0, "pixloom render water -s width=40 --seed 3 -o a");
    SH(0, "POSIXLY_CORRECT=1 env -u HOME -u TERM pixloom -ob --set=seed=3 render --set Width=40 "
          "water");
    SH(0, "echo '{\"extends\": \"water\", \"width\": 40}' | pixloom render - --seed=3 -o c");
    SH(0, "diff -r a b && diff -r a c");
    SH(1, "pixloom render water -s width=40 -o d && cmp a/water.png d/water.png");
}

static void bad_usage_exits_2_with_a_hint(void **state)
{
    EXPECT_CONTAINS(SH(2, "pixloom"), "give a command");
    EXPECT_CONTAINS(SH(2, "pixloom rendr water"), "Did you mean \"render\"?");
    EXPECT_CONTAINS(SH(2, "pixloom render water --sead 3"), "Did you mean \"--seed\"?");
    EXPECT_CONTAINS(SH(2, "pixloom render water -o"), "-o needs a value");
    EXPECT_CONTAINS(SH(2, "pixloom render water -s width"), "expected KEY=VALUE");
    EXPECT_CONTAINS(SH(2, "pixloom render water -j 0"), "--jobs");
    EXPECT_CONTAINS(SH(2, "pixloom render water --update"), "render takes no --update");
    EXPECT_CONTAINS(SH(2, "pixloom render"), "usage: pixloom render PRESET");
    EXPECT_CONTAINS(SH(2, "pixloom render gone.json"), "gone.json: cannot read");
    EXPECT_CONTAINS(SH(2, "pixloom render scene -s layers.99.opacity=1"), "no position in a list");
    EXPECT_CONTAINS(SH(2, "pixloom render water --scheme lava"), "--set scheme=VALUE");
    EXPECT_CONTAINS(SH(2, "pixloom render water --vary seed=1..2 --seed 4"), "also set or varied");
    EXPECT_CONTAINS(SH(2, "pixloom render water -o sea.png"), "writes into a folder");
    EXPECT_CONTAINS(SH(2, "pixloom render water -o -"), "cannot be standard output");
    EXPECT_CONTAINS(SH(2, "pixloom check water --golden g --junit -"), "cannot be standard output");
    EXPECT_CONTAINS(SH(2, "pixloom render water --out=~/art"), "write $HOME");
    assert_string_equal(SH(0, "ls"), "");
}

static void a_name_cannot_drive_the_terminal(void **state)
{
    const char *name = "a\033[2J\r\n\177\xc2\x9bé";
    assert_string_equal(SH(0, "pixloom render water --name '%s' | sed 1q", name),
                        "out/a?[2J?????é.png\n");
    assert_string_equal(SH(0, "pixloom preview water -o '%s.png'", name), "a?[2J?????é.png\n");
}

static void a_windows_path_is_refused_with_the_cure(void **state)
{
    static const char *const folders[] = {"units", "u",    "uab",    "sea",  "tiles",
                                          "new",   "boss", "frames", "rocks"};
    SH(0, "pixloom render clouds -o art");
    for (int i = 0; i < COUNT_OF(folders); i++) {
        write_file("a.json",
                   FORMAT("{\"generator\": \"atlas\", \"sources\": [\"art\\%s\"]}", folders[i]));
        EXPECT_CONTAINS(SH(2, "pixloom render a.json"), "write / between folders");
    }
    write_file("a.json", "{\"extends\": \"clouds\", \"name\": \"caf\\u00E9\"}");
    EXPECT_CONTAINS(SH(0, "pixloom render a.json"), "out/café.png");
}

static void a_preset_may_end_in_jsonc(void **state)
{
    SH(0, "mkdir art");
    write_file("art/_base.jsonc", json_of("{'extends': 'clouds'} // a comment"));
    write_file("art/sky.jsonc", json_of("{'extends': '_base.jsonc'}"));
    EXPECT_CONTAINS(SH(0, "pixloom render art/sky.jsonc"), "out/sky.png");
    EXPECT_CONTAINS(SH(0, "pixloom render art"), "out/sky.png");
}

static void a_nested_key_can_be_set_through_a_source(void **state)
{
    write_file("s.json", json_of("{'generator': 'scene', 'layers': [{'source': 'water'}]}"));
    write_file("t.json", json_of("{'generator': 'scene', 'name': 's', 'layers': [{'source': "
                                 "{'extends': 'water', 'seed': 3}}]}"));
    SH(0, "pixloom render s.json --set layers.0.source.seed=3 -o a && pixloom render t.json -o b "
          "&& cmp a/s.png b/s.png");
    SH(1, "pixloom render s.json -o c && cmp a/s.png c/s.png");
}

static void a_batch_reports_every_bad_preset_and_renders_the_rest(void **state)
{
    write_file("one.json", json_of("{'extends': 'water', 'widht': 1}"));
    write_file("two.json", "{");
    const char *said = SH(2, "pixloom render one.json clouds two.json");
    EXPECT_CONTAINS(said, "pixloom: one.json: widht: unknown key");
    EXPECT_CONTAINS(said, "pixloom: two.json: line 1");
    assert_string_equal(SH(0, "ls -A out"), "clouds.png\nclouds.sheet.json\n");
}

static void a_folder_keeps_its_shape_and_skips_what_is_no_preset(void **state)
{
    SH(0, "mkdir -p art/sea art/_parts art/.git");
    write_file("art/_parts/base.json", json_of("{'extends': 'water', 'width': 16}"));
    write_file("art/sea/calm.json", json_of("{'extends': '../_parts/base.json'}"));
    write_file("art/.git/x.json", "no");
    for (int run = 0; run < 2; run++) {
        assert_string_equal(
            SH(0, "pixloom render art -o art/out --export aseprite --export swap | sed 1q"),
            "art/out/sea/calm.png\n");
        assert_string_equal(SH(0, "pixloom render art -o art | sed 1q"), "art/sea/calm.png\n");
    }
    SH(0, "test -e art/out/sea/calm.aseprite.json");
    assert_string_equal(SH(0, "pixloom validate art"), "1 sheet is valid\n");
}

static void vary_names_each_combination(void **state)
{
    SH(0, "mkdir p && echo 102030 >p/dark.hex");
    write_file("p/sea.json", json_of("{'extends': 'water', 'width': 16, 'vary': {'scheme': "
                                     "['ocean', 'sunset'], 'palette': ['dark.hex', ['#fff']]}}"));
    assert_string_equal(SH(0, "pixloom render p/sea.json | grep png"),
                        "out/sea_ocean_dark.png\nout/sea_ocean_2.png\nout/sea_sunset_dark.png\nout/"
                        "sea_sunset_2.png\n");
    assert_string_equal(
        SH(0,
           "pixloom render p/sea.json -s scheme=lava -s palette=null --vary seed=9..10 | grep png"),
        "out/sea_9.png\nout/sea_10.png\n");
    SH(0, "pixloom render water -s width=16 -s scheme=lava --seed 10 && pixloom diff out/water.png "
          "out/sea_10.png");
}

static void a_glob_of_presets_needs_no_shell(void **state)
{
    SH(0, "mkdir art");
    write_file("art/a.json", json_of("{'extends': 'water', 'width': 16}"));
    write_file("art/b.json", json_of("{'extends': 'water', 'width': 24}"));
    const char *expanded = SH(0, "pixloom render art/*.json");
    assert_string_equal(SH(0, "pixloom render 'art/*.json'"), expanded);
    assert_string_equal(SH(0, "pixloom render 'a?t/*'"), expanded);
    EXPECT_CONTAINS(SH(2, "pixloom show 'art/*.json'"), "usage");
    /* A glob of art is still one sheet. */
    assert_string_equal(SH(0, "pixloom render 'out/*.json' -o one"),
                        "one/image.png\none/image.sheet.json\n");
}

static void json_lists_what_was_written(void **state)
{
    const cJSON *list =
        parse_json(SH(0, "pixloom render water clouds --json --export lua -o 'a \"b'"));
    assert_int_equal(cJSON_GetArraySize(list), 2);
    assert_string_equal(json_at(list->child->next, "name")->valuestring, "clouds");
    assert_string_equal(cJSON_GetArrayItem(json_at(list->child, "files"), 2)->valuestring,
                        "a \"b/water.lua");
    assert_string_equal(SH(0, "pixloom render water -q"), "");
}

static void threads_change_no_byte(void **state)
{
    SH(0, "pixloom render water clouds grass atlas -j 1 -o a && pixloom render water clouds grass "
          "atlas -j 8 -o b && diff -r a b");
}

static void what_show_prints_renders_the_same_sheets(void **state)
{
    for (int i = 0; builtin_names[i]; i++) {
        SH(0, "mkdir -p shown/%s && pixloom show %s --seed 7 >shown/%s/%d.json", builtin_folders[i],
           builtin_names[i], builtin_folders[i], i);
    }
    SH(0, "pixloom render shown -o a && pixloom check \"$ROOT/presets\" --seed 7 --golden a");
}

static void show_keeps_paths_and_variations(void **state)
{
    SH(0, "mkdir p q && printf '102030\\nf0f0f0\\n' >p/two.hex && pixloom render clouds -o p");
    write_file("p/s.json",
               json_of("{'generator': 'atlas', 'vary': {'palette': ['two.hex', 'none']}, 'sources':"
                       " ['clouds.png', {'extends': 'water', 'surface': 'spring', 'springs': "
                       "{'damping': 0.3}}]}"));
    const char *edits = "--vary scheme=lava,night --vary sources.1.surface=walk,spring";
    SH(0, "pixloom render p/s.json %s -o a && pixloom show p/s.json %s >q/t.json", edits, edits);
    SH(0, "cd q && pixloom check t.json --golden ../a");
}

static void what_passes_down_still_does_after_show(void **state)
{
    write_file("s.json", json_of("{'generator': 'atlas', 'sources': ['water-sunset', 'clouds',"
                                 " {'extends': 'grass', 'scheme': 'arctic', 'seed': 4}]}"));
    SH(0, "pixloom show s.json >t.json");
    static const char *const edits[] = {"", "-s scheme=lava --seed 9 -s colors.cloud=#888"};
    for (int i = 0; i < COUNT_OF(edits); i++) {
        SH(0, "pixloom render s.json %s -o a && pixloom check t.json %s --golden a", edits[i],
           edits[i]);
    }
}

static void list_finds_words_in_any_case(void **state)
{
    const char *found = SH(0, "pixloom list WATER Sunset");
    EXPECT_CONTAINS(found, ":\n  water-sunset ");
    assert_null(strstr(found, "water-deep"));
    EXPECT_CONTAINS(SH(0, "pixloom list toadstool --json"), "\"sprite\"");
    EXPECT_CONTAINS(SH(1, "pixloom list watre"), "Did you mean \"water\"?");
    assert_null(parse_json(SH(1, "pixloom list watre --json 2>said"))->child);
}

static void the_reference_commands_cover_the_registry(void **state)
{
    const cJSON *list = parse_json(SH(0, "pixloom list --json"));
    int count = 0;
    for (const cJSON *entry = list->child; entry; entry = entry->next, count++) {
        assert_string_equal(json_at(entry, "name")->valuestring, builtin_names[count]);
        assert_non_null(generator_find(json_at(entry, "generator")->valuestring));
    }
    assert_null(builtin_names[count]);
    for (int i = 0; generator_at(i); i++) {
        const char *help = SH(0, "pixloom help %s", generator_at(i)->name);
        for (const Param *param = generator_at(i)->params; param->name; param++) {
            EXPECT_CONTAINS(help, FORMAT("\n  %s: ", param->name));
        }
    }
    EXPECT_CONTAINS(SH(0, "pixloom render --help"), "--depfile FILE");
    EXPECT_CONTAINS(SH(0, "pixloom help schemes"), "sunset");
    EXPECT_CONTAINS(SH(0, "pixloom --version"), "pixloom 0.");
}

static void completion_knows_the_presets_keys_and_choices(void **state)
{
    static const char *const cases[][2] = {
        {"ren", "render\n"},
        {"render --dep", "--depfile\n"},
        {"render water --set surf", "surface=\n"},
        {"render clouds --set surf", ""},
        {"render water -s surface=wa", "surface=waves\nsurface=walk\n"},
        {"render water -s sheet.pad", "sheet.padding=\n"},
        {"render scene -s layers.0.source.sch", "layers.0.source.scheme=\n"},
        {"render water --export lua,god", "lua,godot\n"},
        {"help autot", "autotile\n"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(SH(0, "pixloom completions words -- %s", cases[i][0]), cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(options_may_stand_anywhere),
        TEST(bad_usage_exits_2_with_a_hint),
        TEST(a_name_cannot_drive_the_terminal),
        TEST(a_windows_path_is_refused_with_the_cure),
        TEST(a_preset_may_end_in_jsonc),
        TEST(a_nested_key_can_be_set_through_a_source),
        TEST(a_batch_reports_every_bad_preset_and_renders_the_rest),
        TEST(a_folder_keeps_its_shape_and_skips_what_is_no_preset),
        TEST(vary_names_each_combination),
        TEST(a_glob_of_presets_needs_no_shell),
        TEST(json_lists_what_was_written),
        TEST(threads_change_no_byte),
        TEST(what_show_prints_renders_the_same_sheets),
        TEST(show_keeps_paths_and_variations),
        TEST(what_passes_down_still_does_after_show),
        TEST(list_finds_words_in_any_case),
        TEST(the_reference_commands_cover_the_registry),
        TEST(completion_knows_the_presets_keys_and_choices),
    };
    return RUN_TESTS(tests);
}
