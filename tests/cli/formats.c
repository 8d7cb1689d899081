/* Aseprite files, GIFs, animated PNGs, models and sheets with their JSON, as sources. */
#include "support/art.h"
#include "support/sheets.h"

static ReadSheet render(const char *json)
{
    write_file("s.json", json_of(json));
    SH(0, "pixloom render s.json --force");
    return read_sheet("out/s");
}

/* "name=red:duration" for each frame, by its first pixel. */
static const char *summary(ReadSheet sheet)
{
    Text text = text_new(test_arena());
    for (const ReadFrame *frame = sheet.frames; frame < sheet.frames + sheet.frame_count; frame++) {
        text_printf(&text, "%s=%d:%d ", strchr(frame->name, '/') + 1,
                    canvas_color(&frame->whole, 0, 0).r, json_int(frame->json, "duration"));
    }
    return text.chars;
}

static const char *printed(const cJSON *json, const char *path)
{
    char *text = cJSON_PrintUnformatted(json_at(json, path));
    char *copy = string_copy(test_arena(), text);
    cJSON_free(text);
    for (char *at = copy; (at = strchr(at, '"'));) {
        *at = '\'';
    }
    return copy;
}

/* Four frames of 8 by 8 with the reds 1 to 4, under a hidden hat and a shadow in a group. */
static AseBuilder hero(void)
{
    AseBuilder ase = ase_start(8, 8, 32, 1);
    ase_layer(&ase, "body", 1, 0, 0, 0, 255);
    ase_layer(&ase, "extras", 1, 1, 0, 0, 255);
    ase_layer(&ase, "hat", 0, 0, 1, 0, 255);
    ase_layer(&ase, "shadow", 1, 0, 1, 0, 255);
    ase_fill(&ase, 2, (Rect){0, 0, 1, 1}, (Color){77, 0, 0, 255});
    ase_fill(&ase, 3, (Rect){7, 7, 1, 1}, (Color){88, 0, 0, 255});
    return ase;
}

static void write_hero(const char *path, AseBuilder ase)
{
    for (int frame = 1; frame <= 4; frame++) {
        ase_fill(&ase, 0, (Rect){0, 0, 4, 4}, (Color){(uint8_t)frame, 0, 0, 255});
        if (frame == 2) {
            ase_chunk(&ase, 0x2020, NO_BYTES, "ds", 1, "step");
        }
        ase_end_frame(&ase, 10 * frame);
    }
    write_bytes(path, ase_finish(&ase));
}

static void write_tagged_hero(const char *path)
{
    AseBuilder ase = hero();
    ase_tag(&ase, "walk", 0, 2, 2, 0);
    ase_tag(&ase, "hit", 0, 1, 1, 2);
    write_hero(path, ase);
}

static void write_blink(const char *path, int last, int delay)
{
    Patch patches[] = {{{0, 0, 1, 1}, (const uint8_t[]){1}, .delay = 5},
                       {{0, 0, 1, 1}, (const uint8_t[]){(uint8_t)last}, .delay = delay}};
    write_bytes(path, (strstr(path, ".gif") ? build_gif : build_apng)(1, 1, patches, 2, true));
}

static void write_dot(const char *path, int red)
{
    Canvas dot = canvas_new(test_arena(), 2, 2, CANVAS_RGBA, NULL);
    canvas_fill_color(&dot, canvas_rect(&dot), (Color){(uint8_t)red, 0, 0, 255});
    write_png(path, &dot);
}

static void tags_become_animations_with_their_direction_and_repeats(void **state)
{
    write_tagged_hero("hero.aseprite");
    ReadSheet sheet = render("{'extends': 'hero.aseprite'}");
    assert_string_equal(summary(sheet),
                        "walk/000=1:10 walk/001=2:20 walk/002=3:30 walk/003=2:20 "
                        "hit/000=2:20 hit/001=1:10 hit/002=2:20 hit/003=1:10 003=4:40 ");
    assert_string_equal(printed(sheet.json, "meta|pixloom|loops"), "['s/walk']");
    assert_string_equal(printed(sheet.frames[1].json, "user_data"), "'step'");
    assert_int_equal(render("{'extends': 'hero.aseprite', 'tags': 'hit'}").frame_count, 4);
    EXPECT_CONTAINS(SH(2, "pixloom render hero.aseprite -s tags=wlak"), "Did you mean \"walk\"");

    AseBuilder ase = hero();
    ase_tag(&ase, "Loop", 1, 3, 3, 3);
    ase_tag(&ase, "Loop", 0, 0, 0, 1);
    write_hero("twice.ase", ase);
    assert_string_equal(summary(render("{'extends': 'twice.ase'}")),
                        "Loop/000=4:40 Loop/001=3:30 Loop/002=2:20 Loop/003=3:30 Loop/004=4:40 "
                        "Loop/005=3:30 Loop/006=2:20 Loop_2=1:10 ");
}

static void keys_choose_layers(void **state)
{
    write_hero("hero.ase", hero());
    static const struct {
        const char *keys;
        int corner, far_corner;
    } cases[] = {{"", 1, 88},
                 {"'layers': ['hat', 'body']", 77, 0},
                 {"'layers': 'extras'", 0, 88},
                 {"'hide_layers': 'extras/shadow'", 1, 0},
                 {"'layers': ['extras', 'hat'], 'hide_layers': 'shadow'", 77, 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Canvas frame = frame_of(PLAN("{'extends': 'hero.ase', %s}", cases[i].keys), 0);
        EXPECT(canvas_color(&frame, 0, 0).r == cases[i].corner &&
                   canvas_color(&frame, 7, 7).r == cases[i].far_corner,
               "%s", cases[i].keys);
    }
    write_dot("dot.png", 1);
    PLAN("{'generator': 'atlas', 'sources': ['dot.png', 'hero.ase'], 'hide_layers': 'hat'}");
    EXPECT_CONTAINS(REFUSAL("{'extends': 'hero.ase', 'layers': 'hats'}"), "Did you mean \"hat\"");
    EXPECT_CONTAINS(REFUSAL("{'extends': 'dot.png', 'layers': 'hat'}"), "only to Aseprite files");
}

static void slices_become_pivots_borders_and_boxes(void **state)
{
    AseBuilder ase = hero();
    ase_chunk(&ase, 0x2022, NO_BYTES, "dd4sddddddd", 1, 2, "pivot", 0, 1, 2, 4, 4, 1, 4);
    ase_chunk(&ase, 0x2022, NO_BYTES, "dd4sddddddddd", 1, 1, "panel", 0, 0, 0, 8, 6, 1, 2, 5, 3);
    ase_chunk(&ase, 0x2022, NO_BYTES, "dd4sdddddddddd", 2, 0, "hit", 1, 5, 1, 6, 2, 2, 0, 0, 0, 0);
    ase_chunk(&ase, 0x2020, NO_BYTES, "ds", 1, "sharp");
    write_hero("hero.ase", ase);
    ReadSheet sheet = render("{'extends': 'hero.ase'}");
    assert_string_equal(printed(sheet.frames[3].json, "pivot"), "{'x':0.25,'y':0.75}");
    assert_string_equal(printed(sheet.frames[0].json, "borders"),
                        "{'left':1,'top':2,'right':2,'bottom':3}");
    assert_string_equal(printed(sheet.frames[1].json, "boxes|hit"),
                        "{'x':5,'y':1,'w':6,'h':2,'user_data':'sharp'}");
    for (int i = 0; i < 4; i++) {
        assert_int_equal(cJSON_GetArraySize(json_at(sheet.frames[i].json, "boxes")),
                         i == 1 ? 2 : 1);
    }
    const Plan *cut = PLAN("{'extends': 'hero.ase', 'cut': 'slices'}");
    assert_string_equal(cut->frames[0].name, "hero/000/panel");
    assert_true(cut->frames[0].height == 6 && cut->frames[0].nine_slice.width == 5);
}

/* Each pixel's red is 10 times its row plus its column. */
static void write_page(const char *path)
{
    Canvas page = canvas_new(test_arena(), 6, 6, CANVAS_RGBA, NULL);
    for (int i = 0; i < 36; i++) {
        canvas_rgba_row(&page, i / 6)[i % 6] = (Color){(uint8_t)(i / 6 * 10 + i % 6), 1, 1, 255};
    }
    write_png(path, &page);
}

static const char *const TURNED =
    "'frame': {'x': 1, 'y': 2, 'w': 3, 'h': 2}, 'rotated': true, 'trimmed': true, "
    "'spriteSourceSize': {'x': 1, 'y': 0, 'w': 3, 'h': 2}, "
    "'sourceSize': {'w': 4, 'h': 3}, 'pivot': {'x': 0.5, 'y': 1}";
static const char *const PLAIN = "'frame': {'x': 5, 'y': 0, 'w': 1, 'h': 1}";

static void a_packers_trimmed_and_rotated_frames_are_restored(void **state)
{
    write_page("page.png");
    const char *const forms[] = {
        FORMAT("{'frames': {'run_10.png': {%s}, 'run_9.png': {%s}}, 'meta': {'image': 'page.png'}}",
               PLAIN, TURNED),
        FORMAT("\xef\xbb\xbf{'frames': [{'filename': 'run_9', %s},\r\n{'filename': 'run_10', %s}],"
               " 'meta': {'image': 'C:\\\\art\\\\page.png'}}",
               TURNED, PLAIN),
        FORMAT("{'textures': [{'image': 'page.png', 'frames': [{'filename': 'run_9', %s}]},"
               " {'image': 'page.png', 'frames': [{'filename': 'run_10', %s}]}]}",
               TURNED, PLAIN)};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        write_file("packed.json", json_of(forms[i]));
        ReadSheet sheet = render("{'extends': 'packed.json'}");
        assert_string_equal(summary(sheet), "run_9=0:100 run_10=5:100 ");
        assert_string_equal(printed(sheet.json, "animations"), "{'s/run':['s/run_9','s/run_10']}");
        assert_string_equal(printed(sheet.frames[0].json, "pivot"), "{'x':0.5,'y':1}");
        static const int reds[] = {0, 22, 32, 42, 0, 21, 31, 41, 0, 0, 0, 0};
        for (int at = 0; at < COUNT_OF(reds); at++) {
            assert_int_equal(canvas_color(&sheet.frames[0].whole, at % 4, at / 4).r, reds[at]);
        }
    }
}

static void aseprites_json_keeps_its_tags_and_slices(void **state)
{
    write_page("hero.png");
    write_file("hero.json",
               json_of(FORMAT(
                   "{'frames': {'hero 0.aseprite': {%s, 'duration': '29.7'}, 'hero 1.aseprite': "
                   "{'frame': {'x': 2, 'y': 2, 'w': 3, 'h': 3},"
                   " 'spriteSourceSize': {'x': 0, 'y': 0, 'w': 1, 'h': 1}, 'sourceSize': {'w': "
                   "1, 'h': 1}, 'duration': 70}},"
                   " 'meta': {'app': 'https://www.aseprite.org/', 'frameTags': [{'name': "
                   "'die', 'from': 0, 'to': 1, 'direction': 'reverse', 'repeat': '1'}],"
                   " 'slices': [{'name': 'feet', 'keys': [{'frame': 0, 'bounds': {'x': 0, 'y': "
                   "0, 'w': 1, 'h': 1}, 'pivot': {'x': 1, 'y': 1}}]}]}}",
                   PLAIN)));
    ReadSheet sheet = render("{'extends': 'hero.json'}");
    assert_string_equal(summary(sheet), "die/000=33:70 die/001=5:30 ");
    assert_string_equal(printed(sheet.json, "meta|pixloom|loops"), "[]");
    assert_string_equal(printed(sheet.frames[0].json, "pivot"), "{'x':1,'y':1}");
}

static void several_sprites_in_aseprites_json_are_told_apart(void **state)
{
    write_page("all.png");
    write_file("all.json",
               json_of(FORMAT("{'frames': {'bat 0.ase': {%s}, 'bat 1.ase': {%s}, 'key.ase': {%s}},"
                              " 'meta': {'app': 'http://www.aseprite.org/', 'frameTags': []}}",
                              PLAIN, PLAIN, PLAIN)));
    assert_string_equal(printed(render("{'extends': 'all.json'}").json, "animations"),
                        "{'s/bat':['s/bat 0','s/bat 1']}");
}

static void a_bad_sheet_says_what_is_wrong(void **state)
{
    write_page("page.png");
    static const char *const cases[][2] = {
        {"{'frames': {'a': {'frame': {'x': 5, 'y': 0, 'w': 2, 'h': 1}}}}",
         "\"a\": `frame` is no rectangle"},
        {"{'frames': {'a': {'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 1}, 'sourceSize': {'w': 1, 'h': "
         "1}}}}",
         "outside its `sourceSize`"},
        {"{'frames': {'a': {'frame': {'x': 0, 'y': 0, 'w': 1, 'h': 1}, 'sourceSize': {'w': 99999, "
         "'h': 1}}}}",
         "16384 a side"},
        {"{'frames': {'a': {'frame': {'x': 0, 'y': 0, 'w': 1, 'h': 1}}}, 'animations': {'go': "
         "['b']}}",
         "\"go\" has a frame"},
        {"{'frames': {'a': {'frame': {'x': 0, 'y': 0, 'w': 1, 'h': 1},\n'rotated': fal",
         "line 2: a sheet's JSON is damaged"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_file("page.json", json_of(cases[i][0]));
        EXPECT_CONTAINS(REFUSAL("{'generator': 'atlas', 'sources': '.'}"), cases[i][1]);
    }
    write_file("lost.json", json_of(cases[0][0]));
    EXPECT_CONTAINS(REFUSAL("{'extends': 'lost.json'}"),
                    "lost.png belongs to this sheet, and is missing");
}

static void pixlooms_own_sheet_comes_back_exactly(void **state)
{
    static const char *const presets[] = {"water -s frames=7 -s fps=30",
                                          "character -s directions=1",
                                          "grass -s variants=2",
                                          "shore -s variants=1",
                                          "autotile -s layout=six -s variants=1",
                                          "atlas -s sources=tree,clouds,grass"};
    static const char *const options[] = {"", "-s sheet.extrude=1 -s sheet.padding=2"};
    for (int i = 0; i < 2 * COUNT_OF(presets); i++) {
        SH(0,
           "rm -rf a b; pixloom render %s %s --name x -o a && pixloom render a/x.sheet.json %s -o b"
           " && pixloom diff a/x.png b/x.png",
           presets[i / 2], options[i % 2], options[i % 2]);
        cJSON *sheets[2];
        for (int side = 0; side < 2; side++) {
            sheets[side] = cJSON_Parse(read_text(side ? "b/x.sheet.json" : "a/x.sheet.json"));
            cJSON *meta = cJSON_GetObjectItem(sheets[side], "meta");
            cJSON_DeleteItemFromObject(meta, "note");
            cJSON_DeleteItemFromObject(cJSON_GetObjectItem(meta, "pixloom"), "generator");
            cJSON_DeleteItemFromObject(cJSON_GetObjectItem(meta, "pixloom"), "seed");
        }
        for (const cJSON *part = sheets[0]->child; part; part = part->next) {
            assert_string_equal(printed(sheets[0], part->string), printed(sheets[1], part->string));
        }
        cJSON_Delete(sheets[0]);
        cJSON_Delete(sheets[1]);
    }
}

static void a_tile_set_that_was_edited_is_used_or_refused(void **state)
{
    SH(0, "pixloom render grass -o a && cp a/grass.sheet.json whole && "
          "sed 's/\"blob\"/\"corners\"/' whole >a/grass.sheet.json && "
          "pixloom render autotile -s source=a/grass.sheet.json && "
          "sed 's/\"frame\":0,\"frames\":1/\"frame\":0,\"frames\":2/; /\"frame\":1,/d' whole "
          ">a/grass.sheet.json");
    EXPECT_CONTAINS(SH(2, "pixloom render patches -s source=a/grass.sheet.json"), "does not match");
}

static void a_sheet_that_came_back_scales_as_it_did(void **state)
{
    static const char *const presets[] = {"font", "waterfall -s frames=2", "panel", "level"};
    for (int i = 0; i < COUNT_OF(presets); i++) {
        SH(0,
           "rm -rf a b c; pixloom render %s --name x -o a && pixloom render %s --name x -s scale=2 "
           "-o b && "
           "pixloom render a/x.sheet.json -s scale=2 -o c && "
           "sed -i '/generated-by-pixloom/d; s/\"generator\":\"[a-z]*\"//' [bc]/x.sheet.json && "
           "cmp b/x.sheet.json c/x.sheet.json",
           presets[i], presets[i]);
    }
}

static void a_tile_set_comes_back_with_its_terrains_and_collision(void **state)
{
    static const char *const presets[] = {"grass", "shore", "extrude", "autotile -s view=side",
                                          "grass -s layout=rpgmaker"};
    for (int i = 0; i < COUNT_OF(presets); i++) {
        SH(0,
           "rm -rf a b; pixloom render %s --name x --export godot,tiled -o a && "
           "pixloom render a/x.sheet.json --export godot,tiled -o b && "
           "sed -i /generated-by-pixloom/d [ab]/x.tsx [ab]/x.tileset.tres && "
           "cmp a/x.tsx b/x.tsx && cmp a/x.tileset.tres b/x.tileset.tres",
           presets[i]);
    }
    SH(0, "pixloom render level --export godot -o c && pixloom render c/level.tiles.sheet.json -o "
          "d && "
          "pixloom diff c/level.tiles.png d/level.tiles.png");
    SH(0, "sed -i 's/\"frame\":0,/\"frame\":9999,/' a/x.sheet.json");
    EXPECT_CONTAINS(REFUSAL("{'extends': 'a/x.sheet.json'}"), "does not match the sheet's frames");
}

/* Seeded sets of sprites, trimmed and dealt onto small pages. */
static void every_packed_frame_is_rebuilt_from_its_pages(void **state)
{
    for (int seed = 1; seed <= 6; seed++) {
        const char *preset = FORMAT("{'extends': 'clouds', 'seed': %d, 'count': 12, 'sheet': "
                                    "{'max_size': %d, 'extrude': %d}}",
                                    seed, 160 + 8 * seed, seed % 3);
        ReadSheet sheet = render(preset);
        const Plan *drawn = plan_of(preset);
        const Plan *back = PLAN("{'extends': 'out/s.sheet.json'}");
        assert_true(seed > 1 || sheet.page_count > 1);
        assert_int_equal(back->frame_count, drawn->frame_count);
        for (int i = 0; i < back->frame_count; i++) {
            Canvas before = frame_of(drawn, i);
            Canvas after = frame_of(back, i);
            assert_string_equal(back->frames[i].name, drawn->frames[i].name);
            assert_true(back->frames[i].pivot.x == drawn->frames[i].pivot.x &&
                        back->frames[i].pivot.y == drawn->frames[i].pivot.y);
            assert_int_equal(count_changes(&before, &after), 0);
        }
    }
}

static void write_mixed_folder(void)
{
    SH(0, "mkdir -p art/old");
    write_tagged_hero("art/hero.aseprite");
    write_blink("art/blink.gif", 2, 7);
    write_blink("art/wink.png", 3, 9);
    write_dot("art/old/rock.png", 9);
    write_dot("art/dot.png", 8);
    write_hero("art/dot.ase", hero());
    write_file("art/old/cover.psd", "8BPS");
    write_page("art/ui-page.png");
    write_file(
        "art/ui.json",
        json_of(FORMAT("{'frames': {'ok.png': {%s}}, 'meta': {'image': 'ui-page.png'}}", PLAIN)));
    write_file("art/tiny.json", json_of("{'extends': 'dot.png'}"));
}

static void a_folder_holds_every_format_and_a_depfile_lists_them(void **state)
{
    write_mixed_folder();
    write_file("s.json",
               json_of("{'generator': 'atlas', 'sources': 'art', 'exclude': ['old', 'her?.*']}"));
    const char *notes = SH(0, "pixloom render s.json --depfile s.d");
    assert_true(strstr(notes, "art/dot.ase: passed over") && !strstr(notes, "cover.psd"));
    assert_string_equal(
        summary(read_sheet("out/s")),
        "blink/000=200:50 blink/001=0:70 dot=8:100 ui/ok=5:100 wink/000=200:50 wink/001=0:90 ");
    SH(0, "for name in blink.gif ui.json ui-page.png wink.png; do grep -q art/$name s.d || exit 1; "
          "done");
    EXPECT_CONTAINS(summary(render("{'generator': 'atlas', 'sources': 'art', 'exclude': "
                                   "'art/*.png', 'sequences': false}")),
                    "dot/003=4:40 hero/walk/000=1:10 ");
    assert_string_equal(summary(render("{'generator': 'atlas', 'sources': 'art/*.json'}")),
                        "ui/ok=5:100 ");
    ReadSheet sheet = render("{'generator': 'atlas', 'sources': ['art/blink.gif', "
                             "'art/hero.aseprite'], 'sequences': false}");
    assert_int_equal(cJSON_GetArraySize(json_at(sheet.json, "anims")), 3);
    EXPECT_CONTAINS(summary(sheet), "blink/001=0:70 hero/walk/000=1:10 ");
    SH(0, "pixloom render art -o built && test -e built/tiny.png && ! test -e built/ui.png");
}

static void a_model_is_stacked_from_the_bottom_up(void **state)
{
    /* The same two voxels as a strip of slices: one at the near left, and one above the far right.
     */
    static const uint8_t voxels[] = {0, 0, 0, 1, 1, 1, 1, 216};
    Canvas strip = canvas_new(test_arena(), 4, 2, CANVAS_RGBA, NULL);
    canvas_rgba_row(&strip, 1)[0] = (Color){255, 255, 255, 255};
    canvas_rgba_row(&strip, 0)[3] = (Color){0xee, 0, 0, 255};
    write_png("strip.png", &strip);
    Text chunks = text_new(test_arena());
    vox_chunk(&chunks, "SIZE", NO_BYTES, "ddd", 4, 2, 1);
    vox_chunk(&chunks, "XYZI", (Bytes){voxels, 4}, "d", 1);
    write_bytes("flat.vox", vox_finish(&chunks, 150));
    vox_chunk(&chunks, "SIZE", NO_BYTES, "ddd", 2, 2, 2);
    vox_chunk(&chunks, "XYZI", BYTES_OF(voxels), "d", 2);
    write_bytes("two.vox", vox_finish(&chunks, 150));
    SH(0, "pixloom render stack -s source=strip.png -o a && pixloom render stack -s source=two.vox "
          "-s animation=model_1 -o b"
          " && pixloom diff a/stack.png b/stack.png");
    SH(0,
       "pixloom render stack -s source=flat.vox -o c && pixloom render stack -s source=two.vox -o d"
       " && pixloom diff c/stack.png d/stack.png");
}

static void diff_compares_every_frame_and_its_timing(void **state)
{
    write_blink("a.png", 2, 7);
    write_blink("later.png", 3, 7);
    write_blink("slower.png", 2, 8);
    write_blink("a.gif", 2, 7);
    SH(0, "pixloom diff a.png a.gif");
    assert_string_equal(SH(1, "pixloom diff a.png later.png -o d.png"),
                        "frame 1: 1 pixel differs at x 0, y 0\n");
    Canvas shown = read_png("d.png");
    assert_int_equal(canvas_color(&shown, 0, 0).g, 0);
    assert_string_equal(SH(1, "pixloom diff a.png slower.png"),
                        "frame 1 lasted 70 ms and lasts 80\n");
    EXPECT_CONTAINS(SH(1, "pixloom diff d.png a.png"), "the number of frames was 1 and is 2");
}

static void a_format_that_is_not_read_is_named(void **state)
{
    static const char *const cases[][3] = {
        {"a.psd", "8BPS and more", "a Photoshop file"},
        {"a.webp", "RIFF....WEBPVP8 ", "a WebP"},
        {"a.ase", "ASEF and more", "an Adobe Swatch Exchange"},
        {"a.gif", "GIF89a..", "a.gif: damaged GIF: the file is cut short"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_file(cases[i][0], cases[i][1]);
        EXPECT_CONTAINS(REFUSAL("{'extends': '%s'}", cases[i][0]), cases[i][2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(tags_become_animations_with_their_direction_and_repeats),
        TEST(keys_choose_layers),
        TEST(slices_become_pivots_borders_and_boxes),
        TEST(a_packers_trimmed_and_rotated_frames_are_restored),
        TEST(aseprites_json_keeps_its_tags_and_slices),
        TEST(several_sprites_in_aseprites_json_are_told_apart),
        TEST(a_bad_sheet_says_what_is_wrong),
        TEST(pixlooms_own_sheet_comes_back_exactly),
        TEST(a_tile_set_that_was_edited_is_used_or_refused),
        TEST(a_sheet_that_came_back_scales_as_it_did),
        TEST(a_tile_set_comes_back_with_its_terrains_and_collision),
        TEST(every_packed_frame_is_rebuilt_from_its_pages),
        TEST(a_folder_holds_every_format_and_a_depfile_lists_them),
        TEST(a_model_is_stacked_from_the_bottom_up),
        TEST(diff_compares_every_frame_and_its_timing),
        TEST(a_format_that_is_not_read_is_named),
    };
    return RUN_TESTS(tests);
}
