/* Input past a limit is refused before memory or time is spent on it. */
#include <libdeflate.h>
#include <stdlib.h>

#include "job/planner.h"
#include "support/art.h"
#include "support/plans.h"
#include "support/sheets.h"

/* The sanitizers cannot start in a capped address space, so their builds set SANITIZED. The cap on
 * processor time is far above what a refusal needs, and only turns a hang into a failure. */
static void expect_refusal(const char *arguments, const char *message)
{
    const char *caps = getenv("SANITIZED") ? "" : "ulimit -d 1000000; ulimit -t 20;";
    EXPECT_CONTAINS(SH(2, "%s pixloom render %s", caps, arguments), message);
    SH(1, "test -e out");
}

/* A PNG of one pixel whose header claims more. */
static void write_liar(const char *path, uint32_t width, uint32_t height)
{
    Canvas dot = canvas_new(test_arena(), 1, 1, CANVAS_RGBA, NULL);
    write_png(path, &dot);
    Bytes bytes = read_bytes(path);
    uint8_t *header = (uint8_t *)bytes.data + 16;
    for (int i = 0; i < 4; i++) {
        header[i] = (uint8_t)(width >> (24 - 8 * i));
        header[4 + i] = (uint8_t)(height >> (24 - 8 * i));
    }
    uint32_t crc = libdeflate_crc32(0, header - 4, 17);
    for (int i = 0; i < 4; i++) {
        header[13 + i] = (uint8_t)(crc >> (24 - 8 * i));
    }
    write_bytes(path, bytes);
}

static void a_tiny_png_cannot_claim_to_be_huge(void **state)
{
    write_liar("wide.png", 16385, 1);
    expect_refusal("image -s source=wide.png", "limit of 16384 a side");
    write_liar("big.png", 16384, 16000);
    expect_refusal("image -s source=big.png", "big.png: damaged PNG");
    expect_refusal("water -s palette=big.png", "big.png");
}

/* Its rows are never reached, so zeros of a plausible length stand for them. */
static void write_huge(const char *path, uint32_t width, uint32_t height)
{
    write_liar(path, width, height);
    SH(0, "head -c 33000 /dev/zero >>%s", path);
}

static void a_huge_png_is_refused_from_its_header(void **state)
{
    write_huge("all.png", 16384, 16384);
    expect_refusal("all.png",
                   "all.png: the sheet and its sources pass the limit of 268435456 pixels");
    expect_refusal("shadow -s source=all.png", "268435456 pixels");
    write_huge("most.png", 16384, 9000);
    expect_refusal("most.png", "268435456 pixels");
    expect_refusal("atlas -s sources=most.png", "268435456 pixels");
    /* Either fits alone, and would be found damaged if it were decoded. */
    write_huge("a.png", 16384, 5000);
    write_huge("b.png", 16384, 5000);
    expect_refusal("atlas -j 1 -s sources=a.png,b.png", "268435456 pixels");
}

static void a_tiny_file_of_frames_cannot_claim_to_be_huge(void **state)
{
    Patch dots[3] = {0};
    for (int i = 0; i < COUNT_OF(dots); i++) {
        dots[i] = (Patch){{0, 0, 1, 1}, .pixels = (const uint8_t *)"\1"};
    }
    write_bytes("wide.gif", build_gif(60000, 1, dots, 1, true));
    expect_refusal("wide.gif", "limit of 16384 a side");
    write_bytes("long.gif", build_gif(10000, 10000, dots, 3, true));
    expect_refusal("long.gif", "268435456 pixels");

    AseBuilder ase = ase_start(10000, 10000, 32, 1);
    for (int i = 0; i < 3; i++) {
        ase_end_frame(&ase, 100);
    }
    write_bytes("long.ase", ase_finish(&ase));
    expect_refusal("long.ase", "268435456 pixels");
    ase = ase_start(1, 1, 32, 1);
    ase_layer(&ase, "a", 1, 0, 0, 0, 255);
    ase_cel(&ase, 0, (Rect){0, 0, 16000, 16000}, 0, NO_BYTES);
    ase_end_frame(&ase, 100);
    write_bytes("cel.ase", ase_finish(&ase));
    expect_refusal("cel.ase", "too few bytes");
    ase = ase_start(1, 1, 32, 1);
    ase_tag(&ase, "often", 0, 1, 0, 65535);
    ase_end_frame(&ase, 100);
    ase_end_frame(&ase, 100);
    write_bytes("tag.ase", ase_finish(&ase));
    expect_refusal("tag.ase", "\"often\": the sheet passes the limit of 100000 frames");

    Text chunks = text_new(test_arena());
    vox_chunk(&chunks, "SIZE", NO_BYTES, "ddd", 2000, 2000, 2000);
    write_bytes("big.vox", vox_finish(&chunks, 200));
    expect_refusal("stack -s source=big.vox", "268435456 pixels");
}

static void a_text_file_has_a_size_limit(void **state)
{
    const char *pad = "awk 'BEGIN { printf \"{\\\"extends\\\": \\\"water\\\"}\"; for (i = 0; i < "
                      "%d; i++) printf \"%%1024s\", \"\" }' >big.json";
    SH(0, pad, 4096);
    expect_refusal("big.json", "limit of 4 MiB");
    expect_refusal("water -s palette=big.json", "limit of 4 MiB");
    expect_refusal("- </dev/zero", "limit of 4 MiB");
    SH(0, pad, 4095);
    SH(0, "pixloom validate big.json");
}

static void write_chain(int levels, const char *link)
{
    write_file("0.json", json_of("{'generator': 'water', 'width': 8, 'height': 16, 'frames': 1}"));
    for (int i = 1; i <= levels; i++) {
        Text text = text_new(test_arena());
        for (const char *at = link; *at; at++) {
            text_add(&text, *at == '@' ? FORMAT("'%d.json'", i - 1) : FORMAT("%c", *at));
        }
        write_file(FORMAT("%d.json", i), json_of(text.chars));
    }
}

static void nesting_stops_at_32_levels(void **state)
{
    static const char *const links[] = {"{'extends': @}", "{'generator': 'image', 'source': @}"};
    for (int i = 0; i < COUNT_OF(links); i++) {
        write_chain(33, links[i]);
        expect_refusal("33.json", "32 levels");
        SH(0, "pixloom validate 32.json");
    }
}

static void presets_cannot_multiply_at_each_level(void **state)
{
    write_chain(20, "{'generator': 'atlas', 'sources': [@, @, @, @]}");
    expect_refusal("20.json", "limit of 100000 uses");
    write_chain(30, "{'extends': [@, @, @, @]}");
    expect_refusal("30.json", "multiply past the limit");
    write_chain(8, "{'generator': 'atlas', 'sources': [@, @, @, @]}");
    write_file("0.json", json_of("{'extends': 'character'}"));
    expect_refusal("8.json", "multiply past the limit");
}

static void sheets_are_limited_in_pixels_frames_and_number(void **state)
{
    expect_refusal("water -s width=16384 -s height=16384 -s frames=2", "268435456 pixels");
    expect_refusal("water -s width=4096 -s height=64 -s frames=64 -s scale=5", "limit");
    expect_refusal("clouds -s count=600 -s sheet.padding=256 -s sheet.extrude=256",
                   "268435456 pixels");
    expect_refusal("image -s source=water -s frame_width=1 -s frame_height=1", "100000 frames");
    expect_refusal("water --vary seed=1..4000000000", "limit of 10000");
    expect_refusal("water --vary seed=1..101 --vary width=101..200", "limit of 10000");
}

static void just_under_the_frame_limit_the_job_completes(void **state)
{
    Canvas canvas = canvas_new(test_arena(), 400, 250, CANVAS_RGBA, NULL);
    canvas_fill_color(&canvas, canvas_rect(&canvas), (Color){1, 2, 3, 255});
    write_png("dots.png", &canvas);
    SH(0, "pixloom validate image -s source=dots.png -s frame_width=1 -s frame_height=1");
}

static void the_budget_counts_the_files_of_nested_sources(void **state)
{
    write_liar("big.png", 9000, 8000);
    write_liar("small.png", 30, 20);
    write_file("notes.png", "no picture");
    const Preset *preset = preset_of(
        "{'generator': 'atlas', 'sources': ['water', '*.png', {'extends': 'small.png'}]}");
    assert_int_equal(planner_picture_pixels(preset), 9000 * 8000 + 2 * 30 * 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_tiny_png_cannot_claim_to_be_huge),
        TEST(a_huge_png_is_refused_from_its_header),
        TEST(a_tiny_file_of_frames_cannot_claim_to_be_huge),
        TEST(a_text_file_has_a_size_limit),
        TEST(nesting_stops_at_32_levels),
        TEST(presets_cannot_multiply_at_each_level),
        TEST(sheets_are_limited_in_pixels_frames_and_number),
        TEST(the_budget_counts_the_files_of_nested_sources),
        TEST(just_under_the_frame_limit_the_job_completes),
    };
    return RUN_TESTS(tests);
}
