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

static void names_stay_text_in_the_reports(void **state)
{
    SH(1, "%s --name '<b>&\"' --report r --junit j.xml", CHECK);
    EXPECT_CONTAINS(read_text("j.xml"), "name=\"&#60;b&#62;&#38;&#34;\"");
    assert_null(strstr(read_text("r/index.html"), "<b>"));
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
        TEST(names_stay_text_in_the_reports),
        TEST(diff_tells_white_from_clear_and_sizes_apart),
    };
    return RUN_TESTS(tests);
}
