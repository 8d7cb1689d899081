/* Nothing is lost: other people's files, inputs and earlier outputs. */
#include <signal.h>

#include "support/sheets.h"

static void someone_elses_file_is_replaced_only_by_force(void **state)
{
    SH(0, "mkdir out && echo mine >out/water.sheet.json");
    EXPECT_CONTAINS(SH(2, "pixloom render water"),
                    "out/water.sheet.json: pixloom did not write this file");
    SH(2, "pixloom validate water -o out");
    assert_string_equal(SH(0, "ls -A out && cat out/*"), "water.sheet.json\nmine\n");
    SH(0, "pixloom render water --force && pixloom render water --seed 2");
    assert_int_equal(json_int(read_sheet("out/water").json, "meta|pixloom|seed"), 2);
}

static void everything_that_pixloom_writes_is_marked(void **state)
{
    for (int run = 0; run < 2; run++) {
        SH(0, "pixloom render water grass patches --export "
              "aseprite,godot,tiled,lua,c,frames,gif,swap --depfile d --stamp s");
        SH(0, "pixloom check water --golden g --update --report r --junit j.xml --seed %d", run);
        SH(1, "pixloom diff out/water.png out/grass.png -o diff.png");
    }
}

static void an_input_is_never_replaced(void **state)
{
    SH(0, "pixloom render clouds --name hero -o . && cp hero.png before && ln -s . here && ln -s "
          "hero.png alias.png");
    EXPECT_CONTAINS(SH(2, "pixloom render image -s source=hero.png --name hero -o here --force"),
                    "this run reads it");
    SH(2, "pixloom render image -s source=alias.png --name hero -o . --force");
    write_file("reader.json", json_of("{'generator': 'image', 'source': 'hero.png'}"));
    write_file("writer.json", json_of("{'extends': 'water', 'name': 'hero'}"));
    SH(2, "pixloom render writer.json reader.json -o . -j 1");
    SH(2, "pixloom render reader.json --force --depfile reader.json");
    SH(2, "pixloom diff hero.png hero.png -o hero.png --force");
    SH(2, "pixloom check clouds --name hero --golden . --junit hero.png");
    SH(0, "cmp hero.png before && grep generator reader.json");
}

static void a_depfile_replaces_only_a_depfile(void **state)
{
    write_file("Makefile", "out/stamp: ; pixloom render water\n");
    SH(2, "pixloom render water --stamp out/stamp --depfile Makefile");
    SH(0,
       "pixloom render water --depfile d && pixloom render clouds --stamp out/stamp --depfile d");
}

static void one_name_is_written_once_in_any_case(void **state)
{
    write_file("Water.json", json_of("{'extends': 'clouds'}"));
    EXPECT_CONTAINS(SH(2, "pixloom render water Water.json"), "also called \"Water\"");
    assert_string_equal(SH(0, "ls out"), "water.png\nwater.sheet.json\n");
    write_file("a.json", json_of("{'extends': 'water', 'export': 'swap'}"));
    write_file("a.swap.json", json_of("{'extends': 'water'}"));
    EXPECT_CONTAINS(SH(2, "pixloom render a.json a.swap.json -j2"),
                    "a.swap.json: out/a.swap.png: two outputs of this run");
    EXPECT_CONTAINS(SH(2, "pixloom render a.swap.json a.json -j1"),
                    "a.swap.json: out/a.swap.png: two outputs of this run");
}

static void no_name_leads_out_of_the_folder(void **state)
{
    SH(0, "mkdir -p top/out away && pixloom render water -o away && cp -r away before");
    SH(2, "pixloom render water --name ../x -o top/out");
    SH(2, "pixloom render water --vary name=../../away/water -o top/out");
    write_file(
        "up.json",
        json_of("{'generator': 'image', 'source': 'water', 'export': ['frames', 'gif'],"
                " 'animations': {'../../../away/x': {'to': 1}, '/': {'to': 1}, '..': {'to': 1}}}"));
    SH(0, "pixloom render up.json -o top/out");
    assert_string_equal(SH(0, "diff -r away before && ls -A top"), "out\n");
}

static void no_link_leads_out_of_the_folder(void **state)
{
    SH(0, "mkdir -p top/out away art/sub && pixloom render water -o away && cp -r away before");
    SH(0, "cd top/out && ln -s ../../away/water.png . && ln -s ../../away sub && ln -s ../../away "
          "clouds.frames");
    EXPECT_CONTAINS(SH(2, "pixloom render water --seed 2 -o top/out"), "did not write this link");
    SH(0, "pixloom render water --seed 2 -o top/out --force && test ! -L top/out/water.png");
    write_file("art/sub/water.json", json_of("{'extends': 'clouds'}"));
    SH(2, "pixloom render art -o top/out --force");
    SH(2, "pixloom render clouds --export frames -o top/out --force");
    assert_string_equal(SH(0, "diff -r away before && ls -A top"), "out\n");
}

static void a_failed_write_leaves_the_earlier_outputs(void **state)
{
    const char *render = "pixloom render water -s width=16 -s frames=64 --export lua";
    SH(0, "%s && cp -r out before", render);
    /* The limit lets the PNG through and stops the larger JSON. */
    EXPECT_CONTAINS(SH(3, "ulimit -f 20; %s --seed 2", render),
                    "out/water.sheet.json: cannot write");
    SH(2, "%s -s height=-1", render);
    SH(0, "diff -r out before");
    write_file("file", "");
    EXPECT_CONTAINS(SH(3, "pixloom render water -o file/out"), "file/out");
}

static void an_interrupted_batch_leaves_only_whole_files(void **state)
{
    SH(128 + SIGTERM,
       "pixloom render water --vary seed=1..5000 -q & "
       "until test -e out/water_9.sheet.json; do sleep 0.01; done; kill $!; wait $!");
    assert_string_equal(SH(0, "find out -name '.*'"), "");
    SH(0, "for png in out/*.png; do pixloom diff $png $png -o d.png && test -s "
          "${png%%png}sheet.json || exit; done");
}

static void two_runs_in_one_folder_leave_matching_files(void **state)
{
    SH(0, "for seed in 1 2; do pixloom render water -s frames=2 --vary width=20..60 --seed $seed "
          "-q & done; wait");
    for (int width = 20; width <= 60; width++) {
        ReadSheet sheet = read_sheet(FORMAT("out/water_%d", width));
        Canvas drawn = frame_of(PLAN("{'extends': 'water', 'frames': 2, 'width': %d, 'seed': %d}",
                                     width, json_int(sheet.json, "meta|pixloom|seed")),
                                0);
        assert_int_equal(count_changes(&drawn, &sheet.frames[0].whole), 0);
    }
    assert_string_equal(SH(0, "find out -name '.*'"), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(someone_elses_file_is_replaced_only_by_force),
        TEST(everything_that_pixloom_writes_is_marked),
        TEST(an_input_is_never_replaced),
        TEST(a_depfile_replaces_only_a_depfile),
        TEST(one_name_is_written_once_in_any_case),
        TEST(no_name_leads_out_of_the_folder),
        TEST(no_link_leads_out_of_the_folder),
        TEST(a_failed_write_leaves_the_earlier_outputs),
        TEST(an_interrupted_batch_leaves_only_whole_files),
        TEST(two_runs_in_one_folder_leave_matching_files),
    };
    return RUN_TESTS(tests);
}
