/* The user's own PNG files, through `image` and `atlas`. */
#include "support/sheets.h"

/* Each pixel's red is its column, its green its row, and its blue `tag`. */
static void write_tagged(const char *path, int width, int height, int tag)
{
    Canvas canvas = canvas_new(test_arena(), width, height, CANVAS_RGBA, NULL);
    for (int i = 0; i < width * height; i++) {
        canvas_rgba_row(&canvas, i / width)[i % width] = (Color){i % width, i / width, tag, 255};
    }
    write_png(path, &canvas);
}

static ReadSheet render(const char *json)
{
    write_file("s.json", json_of(json));
    SH(0, "pixloom render s.json");
    return read_sheet("out/s");
}

/* "name=r,g,b" of each frame's first pixel. */
static const char *summary(ReadSheet sheet)
{
    Text text = text_new(test_arena());
    for (int i = 0; i < sheet.frame_count; i++) {
        Color color = canvas_color(&sheet.frames[i].whole, 0, 0);
        text_printf(&text, "%s=%d,%d,%d ", sheet.frames[i].name, color.r, color.g, color.b);
    }
    return text.chars;
}

static void a_grid_is_cut_along_its_rows(void **state)
{
    write_tagged("hero.png", 11, 9, 7);
    assert_string_equal(
        summary(render("{'generator': 'image', 'source': 'hero.png', 'frame_width': 4,"
                       " 'frame_height': 3, 'margin': 1, 'spacing': 1}")),
        "s/hero/000=1,1,7 s/hero/001=6,1,7 s/hero/002=1,5,7 s/hero/003=6,5,7 ");
    EXPECT_CONTAINS(SH(0, "pixloom render s.json -s frame_width=5"),
                    "hero: art is left out to the right");
}

static void ranges_name_animations_with_their_speed_and_pivot(void **state)
{
    write_tagged("hero.png", 8, 4, 0);
    ReadSheet sheet = render("{'generator': 'image', 'source': 'hero.png', 'frame_width': 2, "
                             "'fps': 20, 'pivot': 'bottom',"
                             " 'animations': {'walk': {'from': 1, 'to': 2}, 'back': {'from': 2, "
                             "'to': 0, 'fps': 4, 'loop': false}}}");
    assert_string_equal(summary(sheet), "s/walk/000=2,0,0 s/walk/001=4,0,0 s/back/000=4,0,0 "
                                        "s/back/001=2,0,0 s/back/002=0,0,0 s/003=6,0,0 ");
    assert_int_equal(json_int(sheet.frames[0].json, "duration"), 50);
    assert_int_equal(json_int(sheet.frames[2].json, "duration"), 250);
    assert_int_equal(json_int(sheet.frames[0].json, "pivot|y"), 1);
    const cJSON *loops = json_at(sheet.json, "meta|pixloom|loops");
    assert_int_equal(cJSON_GetArraySize(loops), 1);
    assert_string_equal(loops->child->valuestring, "s/walk");
    SH(0, "pixloom render s.json -s pivot_x=0.5 -s pivot_y=3");
    assert_true(json_at(read_sheet("out/s").frames[0].json, "anchor|x")->valuedouble == 0.25);
    assert_true(json_at(read_sheet("out/s").frames[0].json, "anchor|y")->valuedouble == 0.75);
    EXPECT_CONTAINS(SH(2, "pixloom render s.json -s animations.walk.to=4"), "there is no frame 4");
}

static void a_colour_key_becomes_clear_in_both_forms(void **state)
{
    for (int side = 4; side <= 40; side += 36) {
        write_tagged("hero.png", side, side, 0);
        Canvas frame =
            render("{'generator': 'image', 'source': 'hero.png', 'color_key': '#010200'}")
                .frames[0]
                .whole;
        assert_int_equal(count_set(&frame), side * side - 1);
        assert_false(canvas_is_set(&frame, 1, 2));
    }
}

static void numbered_files_play_in_natural_order(void **state)
{
    SH(0, "mkdir -p art/hero");
    static const char *const names[] = {"hero/walk_10", "hero/walk_1b", "rock", "hero/walk_2",
                                        "hero/walk_1"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        write_tagged(FORMAT("art/%s.%s", names[i], i == 2 ? "PNG" : "png"), 2, 2, i);
    }
    write_file("art/._rock.png", "a file manager's");
    ReadSheet sheet = render("{'generator': 'atlas', 'sources': ['art']}");
    assert_string_equal(summary(sheet),
                        "s/hero/walk_1=0,0,4 s/hero/walk_2=0,0,3 s/hero/walk_10=0,0,0 "
                        "s/hero/walk_1b=0,0,1 s/rock=0,0,2 ");
    assert_int_equal(cJSON_GetArraySize(json_at(sheet.json, "animations|s/hero/walk")), 3);
    sheet = render("{'generator': 'atlas', 'sources': ['art'], 'sequences': false}");
    assert_null(json_at(sheet.json, "animations")->child);
    assert_string_equal(summary(render("{'generator': 'image', 'source': 'art/**/*[k0].*'}")),
                        "s/hero/walk_10=0,0,0 s/rock=0,0,2 ");
    assert_string_equal(summary(render("{'generator': 'image', 'source': 'art/h*/walk_?.png'}")),
                        "s/hero/walk_1=0,0,4 s/hero/walk_2=0,0,3 ");
}

static void the_order_of_creation_changes_no_byte(void **state)
{
    SH(0, "mkdir a b");
    for (int i = 0; i < 20; i++) {
        write_tagged(FORMAT("a/%dx.png", i), 3 + i % 4, 3, i % 3);
        write_tagged(FORMAT("b/%dx.png", 19 - i), 3 + (19 - i) % 4, 3, (19 - i) % 3);
    }
    SH(0, "pixloom render atlas -s sources=a -o one && rm -r a && mv b a && pixloom render atlas "
          "-s sources=a -o two && diff -r one two");
}

static void a_search_leaves_out_the_sheets_own_output(void **state)
{
    SH(0, "mkdir -p art presets/ui && pixloom render sky -o art/made");
    write_tagged("art/hero.png", 4, 4, 0);
    write_file("presets/ui/all.json", json_of("{'generator': 'atlas', 'sources': '../..'}"));
    /* So many sheets that the atlas is bound again after the first are written. */
    write_file("presets/dots.json",
               json_of("{'extends': 'sky', 'width': 16, 'height': 16, 'vary': {'seed': '1..20'}}"));
    SH(0, "pixloom render presets -j1 && cp out/ui/all.sheet.json .first");
    assert_string_equal(SH(0, "grep -o '^ \"all/[^\"]*' .first | cut -d/ -f2-3"),
                        "art/hero\nart/made\n");
    SH(0, "pixloom check presets --golden golden --update");
    SH(1, "pixloom check presets --golden golden --report report -s scale=2");
    SH(0,
       "pixloom check presets --golden golden && pixloom render presets && diff -r out golden && "
       "cmp .first out/ui/all.sheet.json");
}

static void an_atlas_keeps_each_sources_animations_and_pivots(void **state)
{
    write_tagged("hero.png", 8, 4, 0);
    ReadSheet sheet = render(
        "{'generator': 'atlas', 'sources': ['water', {'extends': 'hero.png', 'frame_width': 4,"
        " 'pivot': 'top_left', 'animations': {'run': {'fps': 5}}}]}");
    const ReadFrame *last = &sheet.frames[sheet.frame_count - 1];
    assert_string_equal(last->name, "s/hero/run/001");
    assert_int_equal(json_int(last->json, "duration"), 200);
    assert_true(json_at(last->json, "pivot|x")->valuedouble == 0);
    assert_int_equal(cJSON_GetArraySize(json_at(sheet.json, "anims")), 2);
    EXPECT_CONTAINS(SH(2, "pixloom render atlas -s sources=water,water"), "two frames are named");
}

static void a_file_that_is_no_png_says_what_it_is(void **state)
{
    write_file("photo.png", "\xff\xd8\xff\xe0 and the rest of a photograph");
    EXPECT_CONTAINS(SH(2, "pixloom render image -s source=photo.png"),
                    "photo.png: this is no PNG: it is a JPEG");
    write_tagged("cut.png", 64, 64, 0);
    Bytes whole = read_bytes("cut.png");
    write_bytes("cut.png", (Bytes){whole.data, whole.size / 2});
    EXPECT_CONTAINS(SH(2, "pixloom render image -s source=cut.png"), "cut short");
    EXPECT_CONTAINS(SH(2, "pixloom render image -s source=gone.png"), "gone.png: no such file");
    SH(1, "test -e out");
}

/* The third use of a source is the first that does not decode it. */
static void presets_that_share_files_get_what_each_would_alone(void **state)
{
    SH(0, "mkdir art");
    write_tagged("art/a.png", 6, 4, 1);
    write_tagged("art/b.png", 5, 7, 2);
    SH(0, "pixloom render scene -s frames=2 --export ase -o . --name layered");
    const char *presets[] = {
        "'generator': 'atlas', 'sources': 'art'",
        "'generator': 'atlas', 'sources': 'art', 'filters': 'flip'",
        "'generator': 'atlas', 'sources': 'art', 'filters': 'outline', 'palette': 'pico-8'",
        "'generator': 'atlas', 'sources': 'art', 'exclude': 'a.png'",
        "'generator': 'atlas', 'sources': 'art'",
        "'extends': 'layered.aseprite'",
        "'extends': 'layered.aseprite', 'scale': 2",
        "'extends': 'layered.aseprite', 'hide_layers': 'sky'",
    };
    for (int i = 0; i < COUNT_OF(presets); i++) {
        write_file(FORMAT("p%d.json", i), json_of(FORMAT("{%s}", presets[i])));
        SH(0, "pixloom render p%d.json -o alone", i);
    }
    SH(0, "pixloom render p?.json -j1 -o batch && diff -r alone batch");
    SH(1, "pixloom diff batch/p5.png batch/p7.png");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_grid_is_cut_along_its_rows),
        TEST(ranges_name_animations_with_their_speed_and_pivot),
        TEST(numbered_files_play_in_natural_order),
        TEST(the_order_of_creation_changes_no_byte),
        TEST(a_search_leaves_out_the_sheets_own_output),
        TEST(an_atlas_keeps_each_sources_animations_and_pivots),
        TEST(a_file_that_is_no_png_says_what_it_is),
        TEST(presets_that_share_files_get_what_each_would_alone),
        TEST(a_colour_key_becomes_clear_in_both_forms),
    };
    return RUN_TESTS(tests);
}
