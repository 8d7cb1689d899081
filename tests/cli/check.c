/* `check` and `diff`. */
#include "support/sheets.h"

static const char CHECK[] = "pixloom check water --golden g -s width=32 -s frames=4 --export lua";

/* Changes one level of one channel of the golden's third frame. */
static void nudge_golden(void)
{
    ReadSheet sheet = read_sheet("g/water");
    const ReadFrame *frame = &sheet.frames[2];
    canvas_rgba_row(&frame->page, frame->rect.y + 40)[frame->rect.x + 5].g ^= 1;
    write_png("g/water.png", &frame->page);
}

static void a_missing_golden_fails_until_it_is_accepted(void **state)
{
    EXPECT_CONTAINS(SH(1, "%s", CHECK), "water.png: there is no golden");
    SH(1, "test -e g");
    EXPECT_CONTAINS(SH(0, "%s --update", CHECK), "updated water");
    assert_string_equal(SH(0, "%s", CHECK), "1 passed, 0 failed\n");
    SH(0, "pixloom render water -s width=32 -s frames=4 --export lua && diff -r g out");
}

static void one_level_of_one_pixel_fails_and_is_located(void **state)
{
    SH(0, "%s --update", CHECK);
    nudge_golden();
    const char *said = SH(1, "%s --report r --junit j.xml", CHECK);
    EXPECT_CONTAINS(said, "FAILED water");
    EXPECT_CONTAINS(said, "/002: 1 pixel differs at x 5, y 40\n");
    assert_null(strstr(said, "/001"));
    EXPECT_CONTAINS(read_text("j.xml"), "tests=\"1\" failures=\"1\"");
    EXPECT_CONTAINS(read_text("r/index.html"), "water.difference.png");
    ReadFrame nudged = read_sheet("g/water").frames[2];
    EXPECT_CONTAINS(read_text("r/index.html"), FORMAT("left:%dpx;top:%dpx;width:1px;height:1px",
                                                      nudged.rect.x + 5, nudged.rect.y + 40));
    SH(0, "pixloom diff r/water.expected.png g/water.png");
    EXPECT_CONTAINS(SH(1, "pixloom diff r/water.expected.png r/water.actual.png"),
                    "1 pixel differs");
}

static void a_golden_may_be_recompressed_reformatted_or_older(void **state)
{
    SH(0, "%s --update", CHECK);
    Canvas page = read_png("g/water.png");
    canvas_rgba_row(&page, 0)[0] = (Color){9, 9, 9, 0};
    write_png("g/water.png", &page);
    SH(0, "sed 's/\"version\":\"[^\"]*\"/\"version\":  \"0.0.1\"/' g/water.sheet.json >t && mv t "
          "g/water.sheet.json");
    SH(0, "awk '{printf \"%%s\\r\\n\", $0}' g/water.lua >t && mv t g/water.lua");
    SH(0, "%s", CHECK);
    EXPECT_CONTAINS(SH(1, "%s --seed 2", CHECK), "the golden is from pixloom 0.0.1 and this is 0.");
}

static void metadata_and_exports_are_compared_too(void **state)
{
    SH(0, "%s -s fps=10 --update", CHECK);
    const char *said = SH(1, "%s -s fps=5", CHECK);
    EXPECT_CONTAINS(said, "anims.0.frameRate was 10 and is 5");
    EXPECT_CONTAINS(said, "water.lua: line ");
    assert_null(strstr(said, "water.png"));
    write_file("g/water.png", "junk");
    EXPECT_CONTAINS(SH(1, "%s -s fps=10", CHECK), "water.png: the golden: this is no PNG");
}

static void stray_goldens_are_listed_and_kept(void **state)
{
    SH(0, "pixloom render clouds -o g");
    EXPECT_CONTAINS(SH(0, "%s --update", CHECK), "no preset here produces g/clouds.png");
    SH(0, "test -e g/clouds.png");
}

static void write_art(const char *sea_keys)
{
    SH(0, "mkdir -p art/sub ui");
    write_file("art/sea.json",
               json_of(FORMAT("{'extends': 'water', 'width': 16, 'frames': 2, %s}", sea_keys)));
    write_file("art/sub/sky.json", json_of("{'extends': 'clouds', 'count': 1}"));
    write_file("ui/puff.json", json_of("{'extends': 'clouds', 'count': 1}"));
}

static void whatever_is_removed_fails_until_that_is_accepted(void **state)
{
    static const char *const cases[][3] = {
        {"'export': 'lua', 'vary': {'seed': [1, 2]}", "rm art/sub/sky.json", "sub/sky.png"},
        {"'export': 'lua', 'vary': {'seed': [1, 2]}",
         "rm art/sub/sky.json && mkdir old && mv art old", "sub/sky.png"},
        {"'vary': {'seed': [1, 2]}", "true", "sea_1.lua"},
        {"'export': 'lua', 'vary': {'seed': [1]}", "true", "sea_2.png"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_art(cases[0][0]);
        SH(0, "pixloom check art ui --golden g --update");
        write_art(cases[i][0]);
        SH(0, "%s", cases[i][1]);
        const char *check = "pixloom check $(find . -name art) --golden g";
        const char *gone = FORMAT("%s: this golden is no longer produced", cases[i][2]);
        EXPECT_CONTAINS(SH(1, "%s --junit j.xml --report r", check), gone);
        EXPECT_CONTAINS(read_text("j.xml"), gone);
        EXPECT_CONTAINS(read_text("r/index.html"), gone);
        SH(0, "pixloom check ui --golden g && pixloom check ui/puff.json --golden g --update");
        SH(0, "test -e g/%s && %s --update && %s", cases[i][2], check, check);
        SH(0, "pixloom render $(find . -name art) ui && diff -r g out && rm -rf g out art old");
    }
}

static void a_part_of_a_preset_passes_against_all_its_goldens(void **state)
{
    write_art("'vary': {'seed': [1, 2]}");
    SH(0, "pixloom check art --golden g --update");
    SH(0, "pixloom check art/sea.json --vary seed=2..3 --golden g --update && test -e g/sea_1.png");
    SH(0, "pixloom check art --golden g");
}

static void an_edited_golden_is_not_removed(void **state)
{
    write_art("'export': 'lua'");
    SH(0, "pixloom check art --golden g --update && echo edit >>g/sea.lua");
    SH(2, "pixloom check art --golden g --update");
    write_art("'seed': 1");
    EXPECT_CONTAINS(SH(2, "pixloom check art --golden g --update"), "g/sea.lua");
    SH(0, "grep edit g/sea.lua");
}

static void goldens_with_no_checksum_pass_and_gain_one(void **state)
{
    write_art("'export': 'lua'");
    SH(0, "pixloom check art --golden g --update && cp -r g sealed");
    SH(0, "for f in g/*.lua g/*.json; do sed 's/pixloom-[0-9a-f]\\{40\\}\\( "
          "gen[^\"]*\\)*/pixloom/' $f >t && mv t $f; done");
    SH(1, "diff -r g sealed");
    SH(0, "pixloom check art --golden g");
    assert_string_equal(SH(0, "pixloom check art --golden g --update"), "2 passed, 0 updated\n");
    SH(0, "diff -r g sealed");
}

static void every_report_names_a_broken_preset_and_a_new_sheet(void **state)
{
    write_art("'seed': 1");
    SH(0, "pixloom check art/sea.json --golden g --update");
    write_file("art/broken.json", "{");
    const cJSON *list =
        parse_json(SH(2, "pixloom check art --golden g --json --junit j.xml --report r 2>said"));
    EXPECT_CONTAINS(read_text("j.xml"), "name=\"art/broken.json\"><error");
    EXPECT_CONTAINS(read_text("r/index.html"), "<h2>art/broken.json</h2>");
    EXPECT_CONTAINS(read_text("r/index.html"), "alt=\"new\" src=\"./sub/sky.actual.png\"");
    SH(0, "pixloom render art/sub && pixloom diff out/sky.png r/sub/sky.actual.png");
    static const char *const expected[][2] = {
        {"art/broken.json", "error"}, {"sea", "passed"}, {"sub/sky", "failed"}};
    assert_int_equal(cJSON_GetArraySize(list), COUNT_OF(expected));
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_string_equal(json_at(cJSON_GetArrayItem(list, i), "name")->valuestring,
                            expected[i][0]);
        assert_string_equal(json_at(cJSON_GetArrayItem(list, i), "status")->valuestring,
                            expected[i][1]);
    }
    assert_string_equal(
        json_at(json_at(cJSON_GetArrayItem(list, 2), "findings")->child, "kind")->valuestring,
        "new");
}

static void names_stay_text_in_the_reports(void **state)
{
    SH(1, "%s --name '<b>&\"' --report r --junit j.xml", CHECK);
    EXPECT_CONTAINS(read_text("j.xml"), "name=\"&#60;b&#62;&#38;&#34;\"");
    assert_null(strstr(read_text("r/index.html"), "<b>"));
    SH(1, "%s --name 'a\xef\xbf\xbf' --junit j.xml", CHECK);
    EXPECT_CONTAINS(read_text("j.xml"), "name=\"a\xef\xbf\xbd\"");
    SH(2, "pixloom check 'caf\xe9.json' --golden g --junit j.xml");
    EXPECT_CONTAINS(read_text("j.xml"), "name=\"caf&#233;.json\"");
    EXPECT_CONTAINS(SH(2, "pixloom check 'caf\xe9.json' --golden g --json"), "\"caf\\u00e9.json\"");
    SH(2, "pixloom check gone.json --golden g --junit j.xml");
    EXPECT_CONTAINS(read_text("j.xml"), "errors=\"1\"");
}

static void diff_tells_white_from_clear_and_sizes_apart(void **state)
{
    Canvas canvas = canvas_new(test_arena(), 700, 900, CANVAS_RGBA, NULL);
    write_png("clear.png", &canvas);
    canvas_rgba_row(&canvas, 3)[2] = canvas_rgba_row(&canvas, 899)[699] =
        (Color){255, 255, 255, 255};
    write_png("white.png", &canvas);
    assert_string_equal(SH(1, "pixloom diff clear.png white.png -o d.png"),
                        "2 pixels differ at x 2 to 699, y 3 to 899\n");
    Canvas picture = read_png("d.png");
    assert_int_equal(count_set(&picture), 2);
    SH(0, "pixloom render image -s source=white.png && pixloom diff white.png out/image.png");
    canvas.height = 899;
    write_png("short.png", &canvas);
    EXPECT_CONTAINS(SH(1, "pixloom diff white.png short.png"), "was 700 by 900 and is 700 by 899");
    SH(2, "pixloom diff white.png gone.png");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_missing_golden_fails_until_it_is_accepted),
        TEST(one_level_of_one_pixel_fails_and_is_located),
        TEST(a_golden_may_be_recompressed_reformatted_or_older),
        TEST(metadata_and_exports_are_compared_too),
        TEST(stray_goldens_are_listed_and_kept),
        TEST(whatever_is_removed_fails_until_that_is_accepted),
        TEST(a_part_of_a_preset_passes_against_all_its_goldens),
        TEST(an_edited_golden_is_not_removed),
        TEST(goldens_with_no_checksum_pass_and_gain_one),
        TEST(every_report_names_a_broken_preset_and_a_new_sheet),
        TEST(names_stay_text_in_the_reports),
        TEST(diff_tells_white_from_clear_and_sizes_apart),
    };
    return RUN_TESTS(tests);
}
