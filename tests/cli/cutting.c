/* How `image` cuts real sheets, and what `image` and `atlas` refuse to ignore. */
#include "gen/compose/islands.h"
#include "support/sheets.h"

/* Each pixel's red is its column and its green its row. The rectangles in `clear` are left out. */
static void write_sheet(const char *path, int width, int height, const Rect *clear, int count)
{
    Canvas canvas = canvas_new(test_arena(), width, height, CANVAS_RGBA, NULL);
    for (int i = 0; i < width * height; i++) {
        canvas_rgba_row(&canvas, i / width)[i % width] = (Color){i % width, i / width, 7, 255};
    }
    for (int i = 0; i < count; i++) {
        canvas_fill_color(&canvas, clear[i], (Color){0});
    }
    write_png(path, &canvas);
}

/* Each clip as "name: x,y x,y", by where its frames were cut; `timed` adds their durations. */
static const char *clips_of(const Plan *plan, bool timed)
{
    Text text = text_new(test_arena());
    const Animation *next = plan->animations;
    for (int i = 0, end = 0; i < plan->frame_count; i++) {
        if (i == end) {
            bool plays =
                next && next < plan->animations + plan->animation_count && next->first == i;
            text_printf(&text, "%s%s:", i ? " " : "", plays ? next->name : plan->frames[i].name);
            end += plays ? next++->count : 1;
        }
        Canvas frame = frame_of(plan, i);
        Color color = canvas_color(&frame, 0, 0);
        text_printf(&text, color.a ? " %d,%d" : " -", color.r, color.g);
        text_add(&text, timed ? FORMAT("/%d", plan->frames[i].duration) : "");
    }
    return text.chars;
}

#define GRID "'extends': 'a.png', 'frame_width': 2, 'frame_height': 2"
#define CLIPS(keys) clips_of(PLAN("{" keys "}"), false)

static void whole_cells_are_counted_as_tiled_counts_them(void **state)
{
    static const struct {
        int width, margin, spacing, columns;
    } cases[] = {{35, 0, 0, 2}, {34, 2, 0, 2}, {36, 2, 0, 2}, {34, 0, 1, 2},
                 {33, 0, 1, 2}, {32, 0, 1, 1}, {51, 1, 1, 3}, {64, 16, 0, 2}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_sheet("a.png", cases[i].width, 2 * cases[i].margin + 5 + cases[i].spacing, NULL, 0);
        const Plan *plan = PLAN("{'extends': 'a.png', 'frame_width': 16, 'frame_height': 2, "
                                "'margin': %d, 'spacing': %d,"
                                " 'animations': {'top': {'row': 0}}}",
                                cases[i].margin, cases[i].spacing);
        assert_int_equal(plan->animations[0].count, cases[i].columns);
    }
    write_sheet("real.png", 192, 217, &(Rect){0, 208, 192, 9}, 1);
    const char *render = "pixloom render real.png -s frame_width=16 -s frame_height=16 --force";
    assert_null(strstr(SH(0, "%s", render), "left out"));
    assert_int_equal(read_sheet("out/real").frame_count, 12 * 13);
    write_sheet("real.png", 192, 217, NULL, 0);
    EXPECT_CONTAINS(SH(0, "%s", render),
                    "real: art is left out below its 156 whole cells of 16 by 16");
    EXPECT_CONTAINS(REFUSAL("{'extends': 'real.png', 'frame_width': 200}"),
                    "frame_width: 192 pixels hold no frame");
}

static void blank_cells_at_the_end_are_no_frames(void **state)
{
    write_sheet("a.png", 6, 4, (const Rect[]){{2, 0, 2, 2}, {2, 2, 4, 2}}, 2);
    assert_string_equal(CLIPS(GRID), "a: 0,0 - 4,0 0,2");
    assert_string_equal(CLIPS(GRID ", 'animations': {'end': {'from': 2}}"),
                        "end: 4,0 0,2 000: 0,0 001: -");
    assert_string_equal(CLIPS(GRID ", 'animations': {'gone': {'from': 0, 'to': 4}}"),
                        "gone: 0,0 - 4,0 0,2 -");
    assert_string_equal(CLIPS(GRID ", 'animate': 'rows', 'names': 'idle'"),
                        "idle: 0,0 - 4,0 row_1: 0,2");
    assert_string_equal(CLIPS(GRID ", 'animate': 'columns', 'names': ['a', 'b']"),
                        "a: 0,0 0,2 b: 4,0");
    assert_string_equal(CLIPS(GRID ", 'animate': 'none'"), "000: 0,0 001: - 002: 4,0 003: 0,2");
}

static void animations_take_lists_lines_durations_and_directions(void **state)
{
    write_sheet("a.png", 6, 4, NULL, 0);
    assert_string_equal(CLIPS(GRID ", 'animations': {'a': [5, 0, 5], 'b': '1,2', 'c': {'column': "
                                   "1}, 'd': {'row': 1, 'to': 0}}"),
                        "a: 4,2 0,0 4,2 b: 2,0 4,0 c: 2,0 2,2 d: 0,2");
    const Plan *plan =
        PLAN("{" GRID
             ", 'animations': {'a': {'row': 0, 'direction': 'pingpong', 'durations': [10, 20, 30]},"
             " 'b': {'row': 1, 'direction': 'pingpong_reverse', 'loop': false, 'fps': 30}}}");
    assert_string_equal(clips_of(plan, true),
                        "a: 0,0/10 2,0/20 4,0/30 2,0/20 b: 4,2/33 2,2/34 0,2/33 2,2/33 4,2/34");
    assert_true(plan->animations[0].fps == 50);
}

static void one_preset_cuts_each_sheet_of_a_glob(void **state)
{
    SH(0, "mkdir chars");
    for (int i = 1; i <= 25; i++) {
        write_sheet(FORMAT("chars/%d.png", i), 4, 4, NULL, 0);
    }
    const char *keys = "'extends': 'chars/*.png', 'frame_width': 2, 'frame_height': 2";
    const Plan *plan = PLAN("{%s, 'animations': {'down': [0, 2], 'up': {'from': 3}}}", keys);
    assert_int_equal(plan->animation_count, 50);
    EXPECT_CONTAINS(clips_of(plan, false), "24/001: 2,0 25/down: 0,0 0,2 25/up: 2,2 25/001: 2,0");
    EXPECT_CONTAINS(
        clips_of(PLAN("{%s, 'animations': {'all': {'from': 3, 'to': 4}}}", keys), false),
        "all: 2,2 0,0 000: 0,0");
    EXPECT_CONTAINS(REFUSAL("{%s, 'animations': {'up': [4]}}", keys),
                    "1: animations.up: there is no frame 4");
}

static void rectangles_and_marks_go_through_to_the_json(void **state)
{
    write_sheet("a.png", 20, 10, NULL, 0);
    write_file("s.json",
               json_of("{'extends': 'a.png', 'rectangles': {'button': [1, 2, 12, 6], 'dot': [15, "
                       "0, 2, 2]}, 'scale': 2,"
                       " 'boxes': {'hit': [0, 0, 1, 1]}, 'properties': {'kind': 'ui', 'cost': 1},"
                       " 'cells': {'button': {'borders': [1, 2, 3, 1], 'boxes': {'hit': [1, 1, 4, "
                       "2]}, 'pivot_x': 3,"
                       " 'user_data': 'a </b>', 'properties': {'cost': 2.5, 'code': '007'}}}}"));
    SH(0, "pixloom render s.json");
    ReadSheet sheet = read_sheet("out/s");
    const cJSON *button = sheet.frames[0].json;
    assert_string_equal(sheet.frames[0].name, "s/button");
    assert_int_equal(canvas_color(&sheet.frames[0].whole, 0, 0).g, 2);
    assert_int_equal(json_int(button, "borders|right"), 6);
    assert_int_equal(json_int(button, "boxes|hit|w"), 8);
    assert_true(json_at(button, "pivot|x")->valuedouble == 0.25);
    assert_string_equal(json_at(button, "user_data")->valuestring, "a </b>");
    assert_true(json_at(button, "properties|cost")->valuedouble == 2.5);
    assert_string_equal(json_at(button, "properties|code")->valuestring, "007");
    assert_string_equal(json_at(button, "properties|kind")->valuestring, "ui");
    assert_int_equal(json_int(sheet.frames[1].json, "boxes|hit|w"), 2);
    assert_int_equal(json_int(sheet.frames[1].json, "properties|cost"), 1);
    SH(0, "pixloom render out/s.sheet.json -o back");
    assert_true(cJSON_Compare(button, read_sheet("back/s").frames[0].json, true));
}

static void sprites_are_found_in_reading_order(void **state)
{
    Canvas sheet = canvas_new(test_arena(), 20, 12, CANVAS_RGBA, NULL);
    canvas_fill_color(&sheet, canvas_rect(&sheet), (Color){255, 0, 255, 255});
    static const Rect sprites[] = {{1, 2, 3, 3}, {8, 0, 2, 5}, {11, 3, 1, 1}, {2, 8, 5, 2}};
    for (int i = 0; i < COUNT_OF(sprites); i++) {
        canvas_fill_color(&sheet, sprites[i], (Color){sprites[i].x, sprites[i].y, 7, 255});
    }
    write_png("a.png", &sheet);
    assert_string_equal(CLIPS("'extends': 'a.png', 'cut': 'sprites', 'color_key': '#f0f'"),
                        "000: 1,2 001: 8,0 002: 11,3 003: 2,8");
    assert_string_equal(CLIPS("'extends': 'a.png', 'cut': 'sprites', 'color_key': '#f0f', 'gap': "
                              "1, 'animate': 'rows'"),
                        "row_0: 1,2 8,0 row_1: 2,8");
    EXPECT_CONTAINS(REFUSAL("{'extends': 'a.png', 'cut': 'sprites'}"), "color_key");
}

static void found_sprites_hold_every_pixel_once_and_lie_apart(void **state)
{
    for (uint32_t seed = 1, dice = 1; seed <= 200; seed++) {
        Canvas mask = canvas_new(test_arena(), 40, 30, CANVAS_INDEXED, NULL);
        for (uint32_t i = 0; i < seed; i++) {
            dice = dice * 1664525U + 1013904223U;
            mask.pixels[(dice >> 8) % (40 * 30)] = 1;
        }
        Islands found;
        int gap = (int)(seed % 3);
        assert_true(islands_find(&mask, gap, test_arena(), &found, &(Error){0}));
        for (int i = 0; i < found.count; i++) {
            Canvas window = canvas_window(&mask, found.items[i].rect);
            assert_int_equal(rect_area(canvas_bounds(&window)), rect_area(found.items[i].rect));
            canvas_fill(&mask, found.items[i].rect, 0);
            for (int other = 0; other < i; other++) {
                assert_int_equal(
                    rect_overlap(rect_grown(found.items[i].rect, gap + 1), found.items[other].rect)
                        .width,
                    0);
            }
        }
        assert_int_equal(canvas_bounds(&mask).width, 0);
    }
}

static void a_tile_set_keeps_its_columns(void **state)
{
    write_sheet("a.png", 14, 4, (const Rect[]){{2, 0, 2, 2}, {12, 2, 2, 2}}, 2);
    write_file("s.json", json_of("{" GRID ", 'tile_set': true, 'animations': {'sea': [2, 4, 6]}}"));
    SH(0, "pixloom render s.json --export tiled,godot && pixloom diff a.png out/s.png");
    EXPECT_CONTAINS(read_text("out/s.tsx"), "tilecount=\"14\" columns=\"7\"");
    EXPECT_CONTAINS(read_text("out/s.tsx"), "<frame tileid=\"6\"");
    const char *godot = read_text("out/s.tileset.tres");
    assert_true(strstr(godot, "\n5:1/0 = 0") && !strstr(godot, "\n1:0/") &&
                !strstr(godot, "\n4:0/"));
    assert_int_equal(cJSON_GetArraySize(json_at(read_sheet("out/s").json, "anims")), 1);
}

static void no_key_is_accepted_and_ignored(void **state)
{
    write_sheet("a.png", 6, 4, NULL, 0);
    static const char *const cases[][2] = {
        {"'spacing': 1", "spacing:"},
        {"'spacing': 1, 'frame_width': 6", "spacing:"},
        {"'animate': 'rows'", "animate:"},
        {"'frame_width': 2, 'animate': 'rows', 'animations': {'a': 0}", "animate:"},
        {"'frame_width': 2, 'animate': 'rows', 'names': ['a', 'b']", "names:"},
        {"'names': 'a'", "names:"},
        {"'gap': 1", "gap:"},
        {"'each': true", "each:"},
        {"'tile_set': true", "tile_set:"},
        {"'frame_width': 2, 'tags': 'a'", "tags:"},
        {"'frame_width': 2, 'sequences': false", "sequences:"},
        {"'frame_width': 2, 'rectangles': {'a': [0, 0, 1, 1]}", "rectangles:"},
        {"'rectangles': {'a': [0, 0, 7, 1]}", "rectangles.a:"},
        {"'cells': {'1': {'borders': 1}}", "cells.1:"},
        {"'borders': 2", "borders:"},
        {"'cut': 'slices'", "no slices"},
        {"'animations': {'a': {'frames': 0, 'to': 0}}", "`frames` takes the place"},
        {"'animations': {'a': {'durations': 5, 'fps': 2}}", "`durations` takes the place"},
        {"'animations': {'a': {'durations': [5, 6]}}", "there are 2, for 1"},
        {"'frame_width': 2, 'tile_set': true, 'animations': {'a': [1, 0]}", "step evenly"},
        {"'exclude': '*.png'", "`exclude` leaves no file"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        EXPECT_CONTAINS(REFUSAL("{'extends': 'a.png', %s}", cases[i][0]), cases[i][1]);
    }
    static const char *const keys[] = {"'sequences': false", "'exclude': 'a'",
                                       "'hide_layers': 'a'"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        EXPECT_CONTAINS(REFUSAL("{'generator': 'atlas', 'sources': 'slime', %s}", keys[i]),
                        "applies only to");
    }
}

static void numbered_stills_that_fit_no_page_name_sequences(void **state)
{
    SH(0, "mkdir icons");
    for (int i = 0; i < 5; i++) {
        write_sheet(FORMAT("icons/icon%d.png", i), 6, 4 + i, NULL, 0);
    }
    const char *render = "pixloom render atlas -s sources=icons -s sheet.max_size=10";
    EXPECT_CONTAINS(SH(2, "%s", render), "sequences: numbered files were taken for an animation");
    SH(0, "%s -s sequences=false", render);
}

static void a_page_can_be_premultiplied_or_bled(void **state)
{
    Canvas art = canvas_new(test_arena(), 7, 2, CANVAS_RGBA, NULL);
    canvas_rgba_row(&art, 0)[0] = (Color){200, 100, 50, 128};
    canvas_rgba_row(&art, 1)[6] = (Color){1, 2, 3, 255};
    write_png("a.png", &art);
    SH(0, "pixloom render a.png -s sheet.alpha=premultiplied --export frames,libgdx -o p && "
          "pixloom diff a.png p/a.frames/*.png"
          " && grep -q pma:true p/a.atlas");
    Canvas page = read_png("p/a.png");
    assert_string_equal(color_name(canvas_color(&page, 0, 0)).chars, "#64321980");
    Canvas back = frame_of(PLAN("{'extends': 'p/a.sheet.json'}"), 0);
    assert_string_equal(color_name(canvas_color(&back, 0, 0)).chars, "#c7643280");
    SH(0, "pixloom render a.png -s sheet.alpha=bleed -o b && pixloom diff a.png b/a.png");
    page = read_png("b/a.png");
    assert_string_equal(color_name(canvas_color(&page, 2, 1)).chars, "#c8643200");
    assert_string_equal(color_name(canvas_color(&page, 4, 0)).chars, "#01020300");
    EXPECT_CONTAINS(SH(2, "pixloom render slime -s output=normal -s sheet.alpha=premultiplied"),
                    "sheet.alpha:");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(whole_cells_are_counted_as_tiled_counts_them),
        TEST(blank_cells_at_the_end_are_no_frames),
        TEST(animations_take_lists_lines_durations_and_directions),
        TEST(one_preset_cuts_each_sheet_of_a_glob),
        TEST(rectangles_and_marks_go_through_to_the_json),
        TEST(sprites_are_found_in_reading_order),
        TEST(found_sprites_hold_every_pixel_once_and_lie_apart),
        TEST(a_tile_set_keeps_its_columns),
        TEST(no_key_is_accepted_and_ignored),
        TEST(numbered_stills_that_fit_no_page_name_sequences),
        TEST(a_page_can_be_premultiplied_or_bled),
    };
    return RUN_TESTS(tests);
}
