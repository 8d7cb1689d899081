/* What the exports promise without an engine at hand. tests/engines loads them in the real ones. */
#include <cJSON.h>

#include "base/file.h"
#include "base/mark.h"
#include "base/version.h"
#include "export/exporter.h"
#include "export/names.h"
#include "support/gif.h"
#include "support/plans.h"

#define SEA "'extends': 'water', 'width': 64, 'height': 48, 'frames': 2"
#define GRASS "'extends': 'grass', 'variants': 1"

/* Renders `members` as the sheet "s" into `folder`. */
static const char *render(int status, const char *folder, const char *members, const char *options)
{
    write_file("s.json", json_of(FORMAT("{%s}", members)));
    return SH(status, "pixloom render s.json -q -o %s %s", folder, options);
}

/* A picture of one opaque colour, whose red is `red`. */
static void write_block(const char *path, int width, int height, int red)
{
    Canvas canvas = canvas_new(test_arena(), width, height, CANVAS_RGBA, NULL);
    for (int i = 0; i < width * height; i++) {
        canvas_rgba_row(&canvas, i / width)[i % width] = (Color){(uint8_t)red, 0, 0, 255};
    }
    write_png(path, &canvas);
}

static void every_file_is_marked_and_the_same_wherever_it_is_written(void **state)
{
    static const char *const presets[] = {
        SEA,
        "'generator': 'font'",
        GRASS ", 'layout': 'rpgmaker'",
        GRASS ", 'sheet': {'power_of_two': true}",
        "'generator': 'patches', 'columns': 4, 'rows': 3, 'source': {" GRASS "}",
        "'extends': 'clouds', 'count': 3, 'sheet': {'max_size': 140}",
        "'generator': 'atlas', 'sources': [{" GRASS "}, {'extends': 'extrude', 'tile_size': 9, "
        "'materials': ['ice'], 'shapes': ['crate']}, {" SEA "}]",
    };
    Text all = text_new(test_arena());
    for (int i = 0; exporter_names[i]; i++) {
        if (strcmp(exporter_names[i], "rpgmaker") != 0 &&
            strcmp(exporter_names[i], "bmfont") != 0) {
            text_printf(&all, "%s%s", i ? "," : "--export ", exporter_names[i]);
        }
    }
    for (int i = 0; i < COUNT_OF(presets); i++) {
        const char *exports = FORMAT("%s%s", all.chars,
                                     strstr(presets[i], "rpgmaker") ? ",rpgmaker"
                                     : strstr(presets[i], "font")   ? ",bmfont"
                                                                    : "");
        render(0, "\"$PWD/a\"", presets[i], exports);
        render(0, "b", presets[i], FORMAT("%s -j 1", exports));
        SH(0, "diff -r a b");
        FoundFiles found = {0};
        Error error;
        assert_true(file_search(test_arena(), "a", (FileSearch){.suffix = "", .hidden = ""}, &found,
                                &error));
        assert_in_range(found.count, 12, 2000);
        for (const FoundFile *file = found.items; file < found.items + found.count; file++) {
            Bytes bytes = read_bytes(file->path);
            assert_in_range(bytes_find(bytes, OUTPUT_MARK_WORDS), 0,
                            OUTPUT_MARK_WINDOW - sizeof OUTPUT_MARK);
            EXPECT(mark_is_intact(test_arena(), bytes), "%s is not sealed", file->path);
            EXPECT(strstr(file->path, ".sheet.json") || bytes_find(bytes, PIXLOOM_VERSION) < 0,
                   "%s holds the version", file->path);
        }
        SH(0, "rm -r a b");
    }
}

static void expect_names(NameForm form, const char *given, const char *expected)
{
    const char **names = NULL;
    int count = 0;
    for (const char *end; (end = strchr(given, ',')); given = end + 1) {
        *ARENA_PUSH(test_arena(), names, count) = string_slice(test_arena(), given, end - given);
    }
    names_make_distinct(test_arena(), names, count, form);
    Text made = text_new(test_arena());
    for (int i = 0; i < count; i++) {
        text_printf(&made, "%s,", names[i]);
    }
    assert_string_equal(made.chars, expected);
}

static void names_become_safe_and_distinct(void **state)
{
    expect_names(NAME_PATH, "walk/000,é b,../../x,/etc//y,.git,a.png/b,a\\b:c\n,Con,lpt1.x/nul,",
                 "walk/000,é b,__/__/x,_/etc/_/y,_git,a_png/b,a_b_c_,_Con,_lpt1_x/_nul,");
    expect_names(NAME_FILE, "a/b,a_b,A_B,a_b_1,", "a_b_1_1,a_b,A_B_3,a_b_1,");
    expect_names(NAME_IDENTIFIER, "walk/000,-a--b-,a b,*/,é,水,",
                 "WALK_000,A_B,A_B_3,X,C3A9,E6B0B4,");
    expect_names(NAME_TEXT, "a,A,a,", "a,A,a_3,");
}

static void long_and_hostile_names_stay_in_the_folder_with_a_file_each(void **state)
{
    Text long_name = text_new(test_arena());
    for (int i = 0; i < 150; i++) {
        text_add(&long_name, "水");
    }
    write_block("dot.png", 1, 1, 9);
    render(0, "out",
           FORMAT("'generator': 'image', 'source': 'dot.png', 'animations': {'../../up': {}, "
                  "'a?': {}, 'a*': {}, 'a%s': {}, 'b%s': {}}",
                  long_name.chars, long_name.chars),
           "--export frames,gif --name $(printf %0200d 0)");
    assert_string_equal(SH(0, "echo $(ls) $(ls out/*.gif | wc -l) $(find out/*.frames -type f | "
                              "wc -l); find out | iconv -f UTF-8 -t UTF-8 >/dev/null"),
                        "dot.png out s.json 5 5\n");
}

static void a_gif_lines_frames_up_on_their_pivots(void **state)
{
    write_block("grow1.png", 2, 2, 1);
    write_block("grow2.png", 6, 4, 2);
    render(0, "out", "'generator': 'image', 'source': '*.png', 'pivot': 'bottom', 'fps': 5",
           "--export gif");
    PlayedGif gif = play_gif(read_bytes("out/s.grow.gif"));
    assert_true(gif.loops && gif.count == 2 && gif.delays[0] == 200);
    Rect small = canvas_bounds(&gif.screens[0]);
    assert_memory_equal(&small, &((Rect){2, 2, 2, 2}), sizeof small);
    assert_int_equal(count_set(&gif.screens[1]), 6 * 4);
}

static void a_sheet_of_stills_gives_a_gif_of_each(void **state)
{
    write_block("cup.png", 1, 1, 1);
    write_block("pot.png", 2, 1, 2);
    render(0, "out", "'generator': 'image', 'source': '*.png'", "--export gif");
    assert_string_equal(SH(0, "echo out/*.gif"), "out/s.cup.gif out/s.pot.gif\n");
}

static void constants_and_clips_give_way_to_those_that_had_the_name(void **state)
{
    write_block("walk.png", 1, 1, 1);
    write_block("walk1.png", 1, 1, 2);
    write_block("walk2.png", 1, 1, 3);
    write_block("COUNT.png", 1, 1, 4);
    render(0, "out", "'generator': 'atlas', 'sources': ['*.png']", "--export godot,c");
    EXPECT_CONTAINS(read_text("out/s.frames.tres"), "\"loop\": true,\n\"name\": &\"walk\",");
    EXPECT_CONTAINS(read_text("out/s.frames.tres"), "\"loop\": false,\n\"name\": &\"walk_");
    EXPECT_CONTAINS(read_text("out/s.h"), "{\n    S_FRAME_COUNT_1,\n");
    EXPECT_CONTAINS(read_text("out/s.h"), "    S_FRAME_COUNT\n}");
}

static void what_a_format_cannot_hold_is_refused(void **state)
{
    EXPECT_CONTAINS(render(2, "out", SEA, "--export tiled -s sheet.trim=true"), "needs a grid");
    EXPECT_CONTAINS(render(2, "out", SEA, "--export tiled --name \"$(printf 'a\\001')\""),
                    "name: XML");
    EXPECT_CONTAINS(render(2, "out", SEA, "--export godot --name 'a\\b'"), "name: Godot");
    write_block("big.png", 256, 256, 1);
    EXPECT_CONTAINS(render(2, "out",
                           "'generator': 'image', 'source': 'big.png', 'frame_width': 1, "
                           "'frame_height': 1",
                           "--export lua"),
                    "LuaJIT");
    SH(0, "test ! -e out");
}

/* A row of out/s.swap.png must turn the index of a page into that page in `folder`. */
static void expect_row(int row, const char *page, const char *folder)
{
    Canvas table = read_png("out/s.swap.png");
    Canvas index = read_png(FORMAT("out/%s.index.png", page));
    Canvas expected = read_png(FORMAT("%s/%s.png", folder, page));
    assert_in_range(row, 0, table.height - 1);
    for (int y = 0; y < index.height; y++) {
        for (Color *pixel = canvas_rgba_row(&index, y);
             pixel < canvas_rgba_row(&index, y) + index.width; pixel++) {
            assert_in_range(pixel->r + 256 * pixel->g, 0, table.width - 1);
            *pixel = canvas_color(&table, pixel->r + 256 * pixel->g, row);
        }
    }
    assert_int_equal(count_changes(&index, &expected), 0);
}

/* Returns the name of the sheet's own row. */
static const char *expect_swap(const char *members, const char *page)
{
    render(0, "out", members, "--export swap");
    cJSON *legend = cJSON_Parse(read_text("out/s.swap.json"));
    const cJSON *rows = cJSON_GetObjectItem(legend, "rows");
    for (int row = 0; scheme_names[row]; row++) {
        assert_string_equal(cJSON_GetArrayItem(rows, row)->valuestring, scheme_names[row]);
        render(0, "alone", members, FORMAT("-s scheme=%s", scheme_names[row]));
        expect_row(row, page, "alone");
    }
    int own = cJSON_GetObjectItem(legend, "own")->valueint;
    expect_row(own, page, "out");
    assert_int_equal(cJSON_GetArraySize(rows), read_png("out/s.swap.png").height);
    const char *name = FORMAT("%s", cJSON_GetArrayItem(rows, own)->valuestring);
    cJSON_Delete(legend);
    return name;
}

static void write_gradient(const char *path, int side)
{
    Canvas canvas = canvas_new(test_arena(), side, side, CANVAS_RGBA, NULL);
    for (int i = 0; i < side * side; i++) {
        canvas_rgba_row(&canvas, i / side)[i % side] = (Color){i % side, i / side, 0, 200};
    }
    write_png(path, &canvas);
}

static void each_swap_row_is_the_render_in_its_scheme(void **state)
{
    assert_string_equal(expect_swap(SEA ", 'scheme': 'night', 'sheet': {'extrude': 1}", "s"),
                        "night");
    write_file("mine.json", json_of("{'water': '#a03060'}"));
    assert_string_equal(expect_swap(SEA ", 'scheme': 'mine.json'", "s"), "own");
    expect_swap(SEA ", 'palette': ['#000', '#46a', '#fff']", "s");
    /* Inks that pass through filters and sources, some of which keep colours of their own. */
    expect_swap("'extends': 'sprite', 'filters': ['outline', 'shine']", "s");
    expect_swap("'extends': 'sprite', 'filters': [{'filter': 'tint', 'color': '#f00'}, 'upscale']",
                "s");
    expect_swap("'generator': 'atlas', 'sources': ['sprite', {" SEA ", 'scheme': 'lava'}]", "s");
    write_gradient("many.png", 60);
    const char *paged =
        "'generator': 'atlas', 'sources': ['many.png', {" SEA "}], 'sheet': {'max_size': 100}";
    expect_swap(paged, "s");
    expect_swap(paged, "s.p2");
    assert_in_range(read_png("out/s.swap.png").width, 60 * 60, 60 * 60 + INK_COUNT);
}

static void swap_refuses_what_it_cannot_make_exact(void **state)
{
    const char *twins = "'generator': 'atlas', 'sources': [{" SEA ", 'name': 'free'}, {" SEA
                        ", 'name': 'fixed', 'scheme': 'ocean'}]";
    EXPECT_CONTAINS(render(2, "out", twins, "--export swap"), "set dedupe to false");
    expect_swap(FORMAT("%s, 'sheet': {'dedupe': false}", twins), "s");
    write_gradient("many.png", 129);
    EXPECT_CONTAINS(render(2, "out", "'generator': 'image', 'source': 'many.png'", "--export swap"),
                    "16384 columns");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_file_is_marked_and_the_same_wherever_it_is_written),
        TEST(names_become_safe_and_distinct),
        TEST(long_and_hostile_names_stay_in_the_folder_with_a_file_each),
        TEST(a_gif_lines_frames_up_on_their_pivots),
        TEST(a_sheet_of_stills_gives_a_gif_of_each),
        TEST(constants_and_clips_give_way_to_those_that_had_the_name),
        TEST(what_a_format_cannot_hold_is_refused),
        TEST(each_swap_row_is_the_render_in_its_scheme),
        TEST(swap_refuses_what_it_cannot_make_exact),
    };
    return RUN_TESTS(tests);
}
