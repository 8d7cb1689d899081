/* What single formats promise. tests/engines gives them to other people's readers. */
#include "support/sheets.h"

/* Four frames of 8 by 6 that differ, with clear edges and translucent pixels. */
#define HERO                                                                                       \
    "'generator': 'image', 'source': 'strip.png', 'frame_width': 8, 'pivot_x': 3, 'pivot_y': 5"
#define MARKED_MOVES                                                                               \
    "'animations': {'walk': {'to': 1, 'fps': 30}, 'hit': {'frames': [2, 3, 2], 'loop': false, "    \
    "'durations': [40, 300, 70], 'boxes': {'blade': [5, 1, 9, 2]}, "                               \
    "'user_data': 'é<'}, 'frame': {'from': 3, 'borders': [1, 2, 3, 1]}, "                         \
    "'jab': {'to': 0, 'boxes': {'blade': [0, 0, 2, 2]}}}"

static const char *render(int status, const char *name, const char *members, const char *options)
{
    Canvas strip = canvas_new(test_arena(), 32, 6, CANVAS_RGBA, NULL);
    for (int frame = 0; frame < 4; frame++) {
        canvas_fill_color(&strip, (Rect){8 * frame + 1 + frame, 1, 3, 2 + frame},
                          (Color){(uint8_t)(10 + frame), 0, 0, frame % 2 ? 255 : 90});
    }
    write_png("strip.png", &strip);
    const char *file = FORMAT("%s.json", name);
    write_file(file, json_of(FORMAT("{%s}", members)));
    return SH(status, "pixloom render %s -q %s", file, options);
}

static void expect_json(const cJSON *json, const char *path, const char *expected)
{
    char *got = cJSON_PrintUnformatted(json_at(json, path));
    const char *copy = FORMAT("%s", got);
    cJSON_free(got);
    assert_string_equal(copy, json_of(expected));
}

static void phaser_gets_a_time_from_the_rate_or_from_the_frames_but_never_both(void **state)
{
    render(0, "s", HERO ", " MARKED_MOVES, "");
    const cJSON *even = json_at(read_sheet("out/s").json, "anims")->child;
    expect_json(even, "frameRate", "30");
    expect_json(even, "frames",
                "[{'key':'s','frame':'s/walk/000'},{'key':'s','frame':'s/walk/001'}]");
    expect_json(even->next, "frameRate", "100000");
    expect_json(json_at(even->next, "frames")->child->next, "duration", "300");
}

static void a_nine_slice_stays_whole_and_boxes_reach_every_format(void **state)
{
    render(0, "s", HERO ", 'sheet': {'layout': 'packed'}, " MARKED_MOVES,
           "--export aseprite,libgdx,lua,godot");
    const cJSON *frames = json_at(read_sheet("out/s").json, "frames");
    expect_json(frames, "s/frame/000|trimmed", "false");
    expect_json(frames, "s/frame/000|borders", "{'left':1,'top':2,'right':3,'bottom':1}");
    expect_json(frames, "s/frame/000|scale9Borders", "{'x':1,'y':2,'w':4,'h':3}");
    expect_json(frames, "s/hit/001|trimmed", "true");
    expect_json(frames, "s/hit/001|boxes", "{'blade':{'x':5,'y':1,'w':9,'h':2}}");
    expect_json(frames, "s/hit/001|user_data", "'é<'");
    EXPECT_CONTAINS(read_text("out/s.atlas"), "\nsplit:1,3,2,1\n");
    EXPECT_CONTAINS(read_text("out/s.lua"), "borders = {left = 1, top = 2, right = 3, bottom = 1}");
    EXPECT_CONTAINS(read_text("out/s.frames.tres"), "metadata/nine_slice = Rect2(1, 2, 4, 3)");

    const cJSON *aseprite = parse_json(read_text("out/s.aseprite.json"));
    expect_json(aseprite, "meta|version", "'1.3'");
    assert_true(cJSON_IsArray(json_at(aseprite, "frames")));
    expect_json(json_at(aseprite, "frames")->child->next, "filename", "'1'");
    expect_json(cJSON_GetArrayItem(json_at(aseprite, "meta|slices"), 2), "keys",
                "[{'frame':2,'bounds':{'x':5,'y':1,'w':9,'h':2}},"
                "{'frame':5,'bounds':{'x':0,'y':0,'w':0,'h':0}},"
                "{'frame':6,'bounds':{'x':0,'y':0,'w':2,'h':2}}]");
}

static int pivot_of(const ReadFrame *frame, const char *axis, int side)
{
    return round_int(json_at(json_at(frame->json, "pivot"), axis)->valuedouble * side);
}

/* Frames come back on one canvas, in the same place from their pivots. */
static void expect_same_sheet(const char *what)
{
    static const char *const keys[] = {"duration", "borders", "boxes", "user_data"};
    ReadSheet first = read_sheet("out/s");
    ReadSheet back = read_sheet("out/back");
    assert_int_equal(back.frame_count, first.frame_count);
    for (int i = 0; i < first.frame_count; i++) {
        const ReadFrame *a = &first.frames[i];
        const ReadFrame *b = &back.frames[i];
        assert_string_equal(strchr(b->name, '/'), strchr(a->name, '/'));
        for (int key = 0; key < COUNT_OF(keys); key++) {
            const cJSON *own = cJSON_GetObjectItem(a->json, keys[key]);
            const cJSON *read = cJSON_GetObjectItem(b->json, keys[key]);
            EXPECT(own == read || cJSON_Compare(own, read, true), "%s of %s differs in %s",
                   keys[key], a->name, what);
        }
        Canvas placed = canvas_like(test_arena(), &a->whole, b->whole.width, b->whole.height);
        canvas_copy(&placed, &a->whole,
                    pivot_of(b, "x", placed.width) - pivot_of(a, "x", a->whole.width),
                    pivot_of(b, "y", placed.height) - pivot_of(a, "y", a->whole.height));
        assert_int_equal(count_set(&placed), count_set(&a->whole));
        EXPECT(count_changes(&placed, &b->whole) == 0, "%s differs in %s", a->name, what);
    }
    const cJSON *loops = json_at(back.json, "meta|pixloom|loops");
    assert_true(first.page_count > 1 ||
                cJSON_GetArraySize(loops) ==
                    cJSON_GetArraySize(json_at(first.json, "meta|pixloom|loops")));
}

static void an_aseprite_file_comes_back_as_the_sheet_that_it_was(void **state)
{
    static const char *const presets[] = {
        HERO ", " MARKED_MOVES,
        HERO ", 'animations': {'a': {'to': 1, 'pivot_x': -2}}, 'sheet': {'layout': 'packed', "
             "'color': 'rgba'}",
        "'extends': 'slime', 'only': ['idle', 'hop'], 'sheet': {'max_size': 100}",
        "'extends': 'clouds', 'count': 3",
        "'generator': 'scene', 'width': 64, 'height': 48, 'frames': 3, 'layers': ['sky', 'slime']",
    };
    for (int i = 0; i < COUNT_OF(presets); i++) {
        render(0, "s", presets[i], "--export ase");
        render(0, "back", "'generator': 'image', 'source': 'out/s.aseprite'", "");
        expect_same_sheet(presets[i]);
    }
}

static void an_aseprite_file_of_tiles_comes_back_as_an_autotile(void **state)
{
    render(0, "s", "'extends': 'grass', 'variants': 2, 'sheet': {'extrude': 1}", "--export ase");
    render(0, "back",
           "'generator': 'autotile', 'source_layout': 'blob47', 'source': 'out/s.aseprite'", "");
    expect_same_sheet("grass");
}

static void an_apng_comes_back_exactly(void **state)
{
    static const char *const colors[] = {"auto", "rgba"};
    for (int i = 0; i < COUNT_OF(colors); i++) {
        render(0, "s",
               FORMAT("'generator': 'image', 'source': 'strip.png', 'frame_width': 8, 'sheet': "
                      "{'color': '%s'}, 'animations': {'back': {'frames': [0, 1, 1, 3], 'loop': "
                      "false, 'durations': [1, 33, 65535, 70000]}, 'rest': {'from': 2, 'to': 2}}",
                      colors[i]),
               "--export apng");
        render(0, "back", "'generator': 'image', 'source': 'out/s.back.apng'", "");
        ReadSheet first = read_sheet("out/s");
        ReadSheet back = read_sheet("out/back");
        assert_int_equal(back.frame_count, 4);
        expect_json(back.json, "meta|pixloom|loops", "[]");
        for (int frame = 0; frame < back.frame_count; frame++) {
            assert_int_equal(count_changes(&first.frames[frame].whole, &back.frames[frame].whole),
                             0);
            assert_int_equal(json_int(back.frames[frame].json, "duration"),
                             json_int(first.frames[frame].json, "duration"));
        }
    }
}

static void names_stay_text(void **state)
{
    render(0, "s", HERO ", 'animations': {'a:\\nb{': {'to': 1}}",
           "--name '1 <a>' --export css,libgdx,xml,strips");
    const char *css = read_text("out/1 <a>.css");
    EXPECT_CONTAINS(css, "\n.\\31 -\\3c a\\3e -a\\3a -b\\7b  {\n");
    EXPECT_CONTAINS(css, "url(\"1%20%3Ca%3E.png\")");
    EXPECT_CONTAINS(read_text("out/1 <a>.atlas"), "\na__b{\nbounds:");
    EXPECT_CONTAINS(read_text("out/1 <a>.xml"), "name=\"a:&#10;b{/001\"");
    assert_int_equal(read_png("out/1 <a>.strips/a__b{_strip2.png").width, 16);
}

static void a_long_animation_sorts_as_text_in_xml(void **state)
{
    Canvas dots = canvas_new(test_arena(), 1001, 1, CANVAS_RGBA, NULL);
    canvas_fill_color(&dots, canvas_rect(&dots), (Color){1, 2, 3, 255});
    write_png("dots.png", &dots);
    render(0, "long", "'generator': 'image', 'source': 'dots.png', 'frame_width': 1",
           "--export xml");
    assert_string_equal(SH(0, "grep -o 'dots/[0-9]*' out/long.xml | LC_ALL=C sort -c; "
                              "grep -c dots/ out/long.xml"),
                        "1001\n");
}

static void a_terrain_has_a_set_that_leaves_its_open_sides_empty(void **state)
{
    const char *grass = "'extends': 'grass', 'layout': 'edge16', 'variants': 1";
    const char *sets = "grep -E '<wangset |tileid=\"0\"' out/s.tsx | cut -d'\"' -f2,4";
    render(0, "s", grass, "--export tiled");
    assert_string_equal(SH(0, "%s", sets), "grass\"edge\n0\"0,0,0,0,1,0,0,0\n");
    render(0, "s", grass, "--export tiled -s ground=dirt");
    assert_string_equal(SH(0, "%s", sets), "grass\"edge\n0\"0,0,0,0,1,0,0,0\n"
                                           "grass and ground\"edge\n0\"2,0,2,0,1,0,2,0\n");
}

static void rpg_maker_sheets_read_back_as_their_blocks(void **state)
{
    static const struct {
        const char *keys, *sheet, *layout;
        int block;
    } cases[] = {{"'material': 'water', 'frames': 3", "A1", "a1", 0},
                 {"'material': 'dirt', 'ground': 'sand'", "A2", "a2", 0},
                 {"'material': 'snow'", "A2", "a2", 4}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        render(
            0, "s",
            FORMAT("'generator': 'autotile', 'layout': 'rpgmaker', 'scale': 3, %s", cases[i].keys),
            "--export rpgmaker");
        assert_string_equal(SH(0, "ls out/s.rpgmaker"), FORMAT("s_%s.png\n", cases[i].sheet));
        render(0, "back",
               FORMAT("'generator': 'autotile', 'layout': 'rpgmaker', 'source_layout': "
                      "'rpgmaker_%s', 'block': %d, 'source': 'out/s.rpgmaker/s_%s.png'",
                      cases[i].layout, cases[i].block, cases[i].sheet),
               "");
        Canvas first = read_png("out/s.png");
        Canvas back = read_png("out/back.png");
        Rect blocks = {0, 48, first.width, 2 * 48}; /* the reader makes its own first tile */
        first = canvas_window(&first, blocks);
        back = canvas_window(&back, blocks);
        assert_int_equal(count_changes(&first, &back), 0);
    }
}

static void every_page_of_a_bmfont_has_the_size_that_it_states(void **state)
{
    SH(0, "pixloom render font -s size=14 -s sheet.max_size=100 -o out");
    const char *font = SH(0, "cat out/font.fnt");
    int pages = 0;
    for (const char *at = font; (at = strstr(at, "file=\"")); pages++) {
        at += strlen("file=\"");
        Canvas page = read_png(FORMAT("out/%.*s", (int)strcspn(at, "\""), at));
        EXPECT_CONTAINS(font, FORMAT("scaleW=%d scaleH=%d ", page.width, page.height));
    }
    assert_true(pages > 2);
}

static void what_a_format_cannot_hold_is_refused(void **state)
{
    const char *block = "'extends': 'grass', 'layout': 'rpgmaker'";
    EXPECT_CONTAINS(render(2, "s", HERO, "--export bmfont"), "has no characters");
    EXPECT_CONTAINS(render(2, "s", HERO, "--export rpgmaker"), "has no tiles");
    EXPECT_CONTAINS(render(2, "s", "'extends': 'grass'", "--export rpgmaker"), "layout rpgmaker");
    EXPECT_CONTAINS(render(2, "s", block, "--export rpgmaker -s tile_size=32"), "16, 24 or 48");
    EXPECT_CONTAINS(render(2, "s", block, "--export rpgmaker -s variants=8 -s frames=2"),
                    "room for 7 animated");
    EXPECT_CONTAINS(render(2, "s", HERO, "--export css -s sheet.alpha=premultiplied"),
                    "sheet.alpha");
    EXPECT_CONTAINS(render(2, "s", HERO, "--export libgdx --name \"$(printf 'a\\nb')\""), "name: ");
    EXPECT_CONTAINS(
        render(2, "s", HERO ", 'animations': {'a': {'durations': 65536}}", "--export ase"),
        "65536 ms");
    SH(0, "test ! -e out");
    EXPECT_CONTAINS(SH(0, "pixloom render font -s text=Hi 2>&1"), "no BMFont is written");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(phaser_gets_a_time_from_the_rate_or_from_the_frames_but_never_both),
        TEST(a_nine_slice_stays_whole_and_boxes_reach_every_format),
        TEST(an_aseprite_file_comes_back_as_the_sheet_that_it_was),
        TEST(an_aseprite_file_of_tiles_comes_back_as_an_autotile),
        TEST(an_apng_comes_back_exactly),
        TEST(names_stay_text),
        TEST(a_long_animation_sorts_as_text_in_xml),
        TEST(a_terrain_has_a_set_that_leaves_its_open_sides_empty),
        TEST(rpg_maker_sheets_read_back_as_their_blocks),
        TEST(every_page_of_a_bmfont_has_the_size_that_it_states),
        TEST(what_a_format_cannot_hold_is_refused),
    };
    return RUN_TESTS(tests);
}
