/* pixloom knows which files it wrote, for which sheet, and whether they were changed since. */
#include <libdeflate.h>
#include <png.h>

#include "base/mark.h"
#include "base/version.h"
#include "support/sheets.h"

#define SEA "pixloom render water -q -s width=16 -s frames=3"

static void write_sea(const char *path, const char *keys)
{
    SH(0, "mkdir -p \"$(dirname '%s')\"", path);
    write_file(path, json_of(FORMAT("{'extends': 'water', 'width': 16, 'frames': 3, %s}", keys)));
}

static const char *files_in(const char *folder)
{
    return SH(0, "cd %s && find . -mindepth 1 | cut -c3- | LC_ALL=C sort | xargs", folder);
}

/* Makes the files look as 0.1.0 wrote them. It is for text alone. */
static void drop_checksums(const char *paths)
{
    SH(0,
       "for f in %s; do sed 's/pixloom-[0-9a-f]\\{40\\}\\( generator[^\"]*\\)*/pixloom/' $f >t && "
       "mv t $f; done",
       paths);
}

static void an_edit_to_any_kind_of_file_is_kept(void **state)
{
    const char *exports =
        " --export aseprite,godot,tiled,lua,c,frames,gif,swap,apng,xml,css,libgdx";
    SH(0, SEA "%s && cp -r out clean", exports);
    int count = 0;
    for (const char *paths = SH(0, "cd out && find . -type f | cut -c3-"); *paths; count++) {
        const char *name = string_slice(test_arena(), paths, strcspn(paths, "\n"));
        paths += strlen(name) + 1;
        SH(0, "echo edit >>out/%s && cp out/%s edited", name, name);
        const char *said = SH(2, SEA "%s", exports);
        EXPECT_CONTAINS(said, FORMAT("out/%s: this file was edited", name));
        EXPECT_CONTAINS(said, "--force");
        SH(0, "cmp out/%s edited && cp clean/%s out/%s", name, name, name);
    }
    assert_in_range(count, 12, 100);
    SH(0, "echo edit >>out/water.lua && " SEA "%s --force && diff -r out clean", exports);
}

static void a_refusal_changes_no_file_of_the_sheet(void **state)
{
    SH(0, SEA " --export godot,lua && grep -v pixloom out/water.frames.tres >t && mv t "
              "out/water.frames.tres");
    SH(0, "cp -r out before");
    EXPECT_CONTAINS(SH(2, SEA " --export godot -s width=32"), "edited and saved again");
    SH(0, "diff -r out before");
}

static void line_endings_from_a_checkout_are_no_edit(void **state)
{
    SH(0, SEA " --export lua,c");
    SH(0, "for f in out/*.lua out/*.h out/*.json; do awk '{printf \"%%s\\r\\n\", $0}' $f >t && mv "
          "t $f; done");
    SH(0, "cp -r out before && " SEA " --export lua && diff -r out before");
    SH(0, SEA " --export lua -s width=32");
    assert_string_equal(files_in("out"), "water.lua water.png water.sheet.json\n");
}

static void a_file_with_no_checksum_gives_way_only_if_nothing_is_lost(void **state)
{
    SH(0, SEA " --export lua && cp -r out sealed");
    drop_checksums("out/*.lua out/*.json");
    SH(1, "cmp out/water.lua sealed/water.lua");
    EXPECT_CONTAINS(SH(2, SEA " --export lua -s fps=3"), "0.1.0 wrote this file with no checksum");
    SH(0, SEA " --export lua && diff -r out sealed");
}

static void unrelated_outputs_do_not_replace_each_other(void **state)
{
    SH(0, SEA " && pixloom preview clouds -o out/sky.png && cp -r out before");
    EXPECT_CONTAINS(SH(2, "pixloom preview water -o out/water.png"), "part of a sheet");
    SH(2, "pixloom diff before/water.png before/sky.png -o out/sky.png");
    SH(2, "pixloom check water --golden g --junit out/water.sheet.json");
    EXPECT_CONTAINS(SH(2, SEA " --name sky"), "this file is a preview");
    EXPECT_CONTAINS(SH(2, "pixloom render clouds --name water"), "from the built-in water");
    SH(0, "diff -r out before && pixloom preview water -o out/sky.png && cp out/water.png "
          "out/copy.png");
    EXPECT_CONTAINS(SH(2, SEA " --name copy --seed 2"), "a copy under a new name");
}

static void a_sheet_belongs_to_its_preset_wherever_the_project_goes(void **state)
{
    write_sea("p/a/hero.json", "'seed': 1");
    write_sea("p/b/hero.json", "'seed': 2");
    SH(0, "cd p && pixloom render a");
    EXPECT_CONTAINS(SH(2, "cd p && pixloom render b"), "same name from a/hero.json");
    SH(0, "mv p q && mkdir q/build && mv q/out q/build/art");
    SH(2, "cd q && pixloom render b -o build/art");
    SH(2, "cd q/b && pixloom render hero.json -o ../build/art");
    SH(2, "pixloom render \"$PWD/q/b\" -o \"$PWD/q/build/art\"");
    SH(2, "cd q && pixloom render water --name hero -o build/art");
    SH(0, "cd q/a && pixloom render hero.json --seed 3 -o ../build/art");
    SH(0, "top=$PWD && cd / && pixloom render \"$top/q/a\" --seed 4 -o \"$top/q/build/art\"");
    SH(0, "cd q && mv a c && pixloom render c -o build/art");
    SH(2, "cd q && pixloom render b -o build/art");
    SH(0,
       "cd q && pixloom render b -o build/art --force && pixloom render b --seed 5 -o build/art");
    SH(1, "grep -r \"$(basename \"$PWD\")\" q/build");
}

static void a_name_may_pass_to_a_saved_tweak_or_within_a_folder(void **state)
{
    SH(0, SEA " && pixloom show water -s width=24 >water.json && pixloom render water.json");
    write_sea("art/a.json", "'name': 'x'");
    write_sea("art/b.json", "'name': 'y', 'seed': 2");
    SH(0, "pixloom render art");
    write_sea("art/a.json", "'name': 'y'");
    write_sea("art/b.json", "'name': 'x', 'seed': 2");
    SH(0, "pixloom render art");
}

static void of_two_presets_that_race_for_a_name_one_is_refused(void **state)
{
    write_sea("a/hero.json", "'seed': 1, 'vary': {'height': '70..89'}");
    write_sea("b/hero.json", "'seed': 2, 'vary': {'height': '70..89'}");
    assert_string_equal(
        SH(0, "(pixloom render a & pixloom render b; wait) 2>/dev/null | grep -c png"), "20\n");
}

static void an_export_goes_once_it_is_no_longer_true(void **state)
{
    SH(0, SEA " --export godot && " SEA " --export gif,frames && " SEA " --export c");
    SH(0, "cp -r out before && " SEA " && diff -r out before");
    SH(0, SEA " --seed 2");
    assert_string_equal(files_in("out"), "water.frames.tres water.h water.png water.sheet.json\n");
    const cJSON *list = parse_json(SH(0, SEA " -s width=32 --json"));
    assert_int_equal(cJSON_GetArraySize(json_at(list->child, "removed")), 2);
    assert_string_equal(files_in("out"), "water.png water.sheet.json\n");
}

static void an_export_goes_with_the_tiles_that_it_needs(void **state)
{
    const char *map = "pixloom render patches -q -s columns=4 -s rows=4";
    SH(0, "%s --export godot && %s --export tiled && cp -r out before", map, map);
    SH(0, "%s && diff -r out before && test -e out/patches.tiles.png", map);
    SH(0, "%s -s scheme=night", map);
    assert_string_equal(files_in("out"), "patches.png patches.sheet.json\n");
}

static void a_grid_export_goes_when_the_sheet_is_packed(void **state)
{
    SH(0, SEA " --export tiled && " SEA " -s sheet.layout=packed");
    assert_string_equal(files_in("out"), "water.png water.sheet.json\n");
}

static void fewer_pages_and_frames_leave_none_behind(void **state)
{
    SH(0, "pixloom render clouds -s count=12 -s sheet.max_size=128 --export frames");
    SH(0, "test -e out/clouds.p2.png");
    SH(0, "for o in out fresh; do pixloom render clouds -s count=1 --export frames -o $o; done");
    SH(0, "diff -r out fresh");
}

static void only_a_sheets_own_unedited_files_are_removed(void **state)
{
    SH(0, SEA " --export lua,c,frames && " SEA " --name water.deep --export lua");
    SH(0, "cd out && echo edit >>water.lua && cp water.h water.old.h && echo mine >water.txt && "
          "echo mine >water.frames/notes && mv water.h ../h && ln -s ../h water.h");
    EXPECT_CONTAINS(SH(0, SEA " -s width=32"), "out/water.lua: edited, and so kept");
    assert_string_equal(files_in("out"),
                        "water.deep.lua water.deep.png water.deep.sheet.json water.frames "
                        "water.frames/notes water.h water.lua water.old.h water.png "
                        "water.sheet.json water.txt\n");
}

static void a_stale_file_that_the_run_reads_stays(void **state)
{
    write_sea("a.json", "'export': 'frames'");
    SH(0, "pixloom render a.json");
    write_sea("a.json", "'seed': 2");
    write_file("b.json", json_of("{'extends': 'out/a.frames/flow/000.png'}"));
    SH(0, "pixloom render a.json b.json && test -e out/a.frames/flow/000.png");
}

static void rules_with_different_exports_can_run_side_by_side(void **state)
{
    for (int width = 20; width < 30; width++) {
        SH(0,
           "for e in godot lua c frames; do " SEA
           " -s width=%d --export $e || touch failed & done; wait",
           width);
        SH(0,
           SEA
           " -s width=%d --export godot,lua,c,frames -o all && diff -r out all && test ! -e failed",
           width);
    }
}

static void unchanged_files_keep_their_times(void **state)
{
    SH(0, SEA " --export c && touch -t 200001010000 out/* out then");
    SH(0, SEA " --export c");
    assert_string_equal(SH(0, "find out -newer then"), "");
    SH(0, SEA " --export c -s scheme=lava");
    assert_string_equal(SH(0, "find out -type f -newer then"), "out/water.png\n");
}

static void prune_removes_only_what_no_preset_makes(void **state)
{
    write_sea("art/keep.json", "'vary': {'seed': [1, 2]}");
    write_sea("art/sea/gone.json", "'export': 'frames'");
    write_sea("art/edited.json", "'export': 'lua'");
    write_sea("ui/other.json", "'seed': 1");
    SH(0, "pixloom render art ui && pixloom render art/keep.json --vary seed=9 && " SEA);
    SH(0, "mkdir out/saved && cp out/edited.png out/edited.sheet.json out/saved");
    SH(0, "rm -r art/sea art/edited.json && echo edit >>out/edited.lua && cp -r out before");
    write_sea("art/keep.json", "'vary': {'seed': [1]}");
    SH(0, "pixloom render art && diff -r out before");
    SH(2, "pixloom render art missing.json --prune");
    SH(0, "diff -r out before");
    EXPECT_CONTAINS(SH(0, "pixloom render art --prune"), "art/sea/gone.json is gone");
    assert_string_equal(SH(0, "cd out && ls -d */ *.png *.lua | LC_ALL=C sort | xargs"),
                        "edited.lua keep_1.png keep_9.png other.png saved/ water.png\n");
    assert_string_equal(files_in("out/saved"), "edited.png edited.sheet.json\n");
}

static void prune_spares_a_project_that_shares_the_folder(void **state)
{
    write_sea("one/art/a.json", "'seed': 1");
    write_sea("one/art/b.json", "'seed': 1");
    write_sea("two/ui/c.json", "'seed': 1");
    SH(0, "out=$PWD/out && cd two && pixloom render ui -o \"$out\" && cd ../one && pixloom render "
          "art -o \"$out\" && "
          "rm art/b.json && pixloom render art -o \"$out\" --prune");
    assert_string_equal(files_in("out"), "a.png a.sheet.json c.png c.sheet.json\n");
}

static void write_dot(const char *path)
{
    Canvas canvas = canvas_new(test_arena(), 2, 2, CANVAS_RGBA, NULL);
    canvas_rgba_row(&canvas, 0)[0] = (Color){1, 2, 3, 255};
    write_png(path, &canvas);
}

static void an_atlas_skips_its_output_and_nothing_beside_it(void **state)
{
    SH(0, "mkdir -p art/chars && " SEA " -o art/chars");
    write_dot("art/chars/hero.png");
    write_file("all.json", json_of("{'generator': 'atlas', 'sources': 'art'}"));
    SH(0, "pixloom render all.json && cp out/* art/chars && cp out/all.png art/copy.png");
    EXPECT_CONTAINS(SH(0, "pixloom render all.json -o again"),
                    "art/chars/all.png, art/copy.png: passed over");
    SH(0, "diff -r out again && grep -q chars/hero out/*.json && grep -q chars/water out/*.json");
    SH(0, "pixloom preview clouds -o art/look.png && mv all.json pack.json");
    SH(0, "pixloom render pack.json && pixloom diff out/all.png out/pack.png");
}

static void an_atlas_finds_art_in_its_output_folder_and_names_what_it_cannot_read(void **state)
{
    SH(0, "mkdir -p art/chars && touch art/photo.JPG art/notes.txt");
    write_dot("art/chars/hero.png");
    write_file("all.json", json_of("{'generator': 'atlas', 'sources': 'art'}"));
    for (int run = 0; run < 2; run++) {
        const char *said = SH(0, "pixloom render all.json -o art/chars");
        EXPECT_CONTAINS(said, "note: art/photo.JPG: passed over");
        assert_null(strstr(said, "notes.txt"));
        assert_int_equal(read_sheet("art/chars/all").frame_count, 1);
    }
}

static void a_sealed_png_has_valid_chunks(void **state)
{
    SH(0, SEA " --export apng");
    static const char *const paths[] = {"out/water.png", "out/water.flow.apng"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        Bytes png = read_bytes(paths[i]);
        for (const uint8_t *chunk = png.data + 8; chunk < png.data + png.size;) {
            uint32_t size = png_get_uint_32(chunk);
            assert_int_equal(png_get_uint_32(chunk + 8 + size),
                             libdeflate_crc32(0, chunk + 4, size + 4));
            chunk += size + 12;
        }
    }
}

static void every_byte_counts_and_a_cut_file_is_harmless(void **state)
{
    write_sea("a.json", "'export': 'gif'");
    SH(0, "pixloom render a.json");
    static const char *const paths[] = {"out/a.png", "out/a.sheet.json", "out/a.flow.gif"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        Bytes whole = read_bytes(paths[i]);
        assert_true(mark_is_intact(test_arena(), whole));
        size_t unnoticed = 0;
        for (size_t at = 0; at < whole.size; at++) {
            Arena *outer = test_scope_open();
            uint8_t *copy = arena_copy(test_arena(), whole.data, whole.size, 1);
            copy[at] ^= 1;
            unnoticed += mark_is_intact(test_arena(), (Bytes){copy, whole.size});
            assert_false(mark_is_intact(test_arena(),
                                        (Bytes){arena_copy(test_arena(), whole.data, at, 1), at}));
            test_scope_close(outer);
        }
        assert_in_range(unnoticed, 0, sizeof OUTPUT_MARK + mark_parse(whole).owner.size);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(an_edit_to_any_kind_of_file_is_kept),
        TEST(a_refusal_changes_no_file_of_the_sheet),
        TEST(line_endings_from_a_checkout_are_no_edit),
        TEST(a_file_with_no_checksum_gives_way_only_if_nothing_is_lost),
        TEST(unrelated_outputs_do_not_replace_each_other),
        TEST(a_sheet_belongs_to_its_preset_wherever_the_project_goes),
        TEST(a_name_may_pass_to_a_saved_tweak_or_within_a_folder),
        TEST(of_two_presets_that_race_for_a_name_one_is_refused),
        TEST(an_export_goes_once_it_is_no_longer_true),
        TEST(an_export_goes_with_the_tiles_that_it_needs),
        TEST(a_grid_export_goes_when_the_sheet_is_packed),
        TEST(fewer_pages_and_frames_leave_none_behind),
        TEST(only_a_sheets_own_unedited_files_are_removed),
        TEST(a_stale_file_that_the_run_reads_stays),
        TEST(rules_with_different_exports_can_run_side_by_side),
        TEST(unchanged_files_keep_their_times),
        TEST(prune_removes_only_what_no_preset_makes),
        TEST(prune_spares_a_project_that_shares_the_folder),
        TEST(an_atlas_skips_its_output_and_nothing_beside_it),
        TEST(an_atlas_finds_art_in_its_output_folder_and_names_what_it_cannot_read),
        TEST(a_sealed_png_has_valid_chunks),
        TEST(every_byte_counts_and_a_cut_file_is_harmless),
    };
    return RUN_TESTS(tests);
}
