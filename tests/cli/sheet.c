/* Layout: every frame can be rebuilt from the files, whatever the sheet options. */
#include "base/random.h"
#include "support/sheets.h"

/* Stills and short animations of mixed sizes, with margins, duplicates, blanks and alpha. */
static void write_sprites(Stream stream, int count, int colors)
{
    SH(0, "rm -rf art && mkdir art");
    for (int i = 0; i < count; i++) {
        Stream own = stream_branch(stream, random_chance(stream, i, 0, 0.25) ? 0 : i);
        Canvas sprite = canvas_new(test_arena(), random_int(own, 0, 0, 1, 14),
                                   random_int(own, 1, 0, 1, 14), CANVAS_RGBA, NULL);
        int left = random_int(own, 2, 0, 0, 4);
        int top = random_int(own, 3, 0, 0, 4);
        for (int y = top; y < sprite.height - top / 2; y++) {
            for (int x = left; x < sprite.width - left / 2; x++) {
                uint32_t bits = mix_bits((uint32_t)random_int(own, x, y + 1, 1, colors));
                canvas_rgba_row(&sprite, y)[x] =
                    (Color){bits, bits >> 8, bits >> 16, bits >> 24 < 200 ? 255 : 77};
            }
        }
        write_png(FORMAT(i % 5 < 3 ? "art/%c_%d.png" : "art/%c%dx.png", 'a' + i / 5, i), &sprite);
    }
}

static void expect_frames_match(const ReadSheet *sheet, const Plan *plan, const char *what)
{
    assert_int_equal(sheet->frame_count, plan->frame_count);
    for (int i = 0; i < plan->frame_count; i++) {
        const ReadFrame *frame = &sheet->frames[i];
        Canvas drawn = frame_of(plan, i);
        assert_string_equal(strchr(frame->name, '/') + 1, plan->frames[i].name);
        EXPECT(count_changes(&drawn, &frame->whole) == 0, "%s differs in %s", frame->name, what);
        assert_true(fabs(json_at(frame->json, "pivot|x")->valuedouble * drawn.width -
                         plan->frames[i].pivot.x) < 0.01);
    }
}

static Rect grown(Rect rect, int before, int after)
{
    return (Rect){rect.x - before, rect.y - before, rect.width + before + after,
                  rect.height + before + after};
}

static void expect_spacing(const ReadSheet *sheet, int padding, int border, int extrude)
{
    for (const ReadFrame *a = sheet->frames; a < sheet->frames + sheet->frame_count; a++) {
        Rect outer = grown(a->rect, extrude + border, extrude + border);
        assert_true(
            outer.x >= 0 && outer.y >= 0 &&
            canvas_contains(&a->page, outer.x + outer.width - 1, outer.y + outer.height - 1));
        for (const ReadFrame *b = sheet->frames; b < a; b++) {
            assert_true(a->page_number != b->page_number ||
                        memcmp(&a->rect, &b->rect, sizeof(Rect)) == 0 ||
                        !rect_overlap(grown(a->rect, extrude, extrude + padding),
                                      grown(b->rect, extrude, extrude + padding))
                             .width);
        }
        for (int y = -extrude; y < a->rect.height + extrude; y++) {
            for (int x = -extrude; x < a->rect.width + extrude; x++) {
                assert_true(color_equal(
                    canvas_color(&a->page, a->rect.x + x, a->rect.y + y),
                    canvas_color(&a->page, a->rect.x + clamp_int(x, 0, a->rect.width - 1),
                                 a->rect.y + clamp_int(y, 0, a->rect.height - 1))));
            }
        }
    }
}

static void frames_rebuild_under_any_mix_of_options(void **state)
{
    int paged = 0;
    for (int round = 0; round < 120; round++) {
        Stream stream = stream_named((uint32_t)round, "mix");
        if (round % 10 == 0) {
            write_sprites(stream, 30, round % 20 ? 5 + round : 4000);
        }
        int pick[12];
        for (int i = 0; i < COUNT_OF(pick); i++) {
            pick[i] = random_int(stream, i, 1, 0, 5);
        }
        int padding = pick[0] % 3;
        int border = pick[1] % 3;
        int extrude = pick[2] % 3;
        int side = pick[3] < 3 ? 128 + 9 * pick[3] : 1024;
        bool is_grid = pick[4] % 2;
        const char *json =
            FORMAT("{'generator': 'atlas', 'sources': ['art'], 'scale': %d, 'sheet': {'layout': "
                   "'%s', 'padding': %d,"
                   " 'border': %d, 'extrude': %d, 'max_size': %d, 'trim': %d, 'dedupe': %d, "
                   "'power_of_two': %d,"
                   " 'color': '%s', 'compression': '%s', 'columns': %s}}",
                   1 + pick[5] % 2, is_grid ? "grid" : "packed", padding, border, extrude, side,
                   pick[6] % 2, pick[7] % 2, pick[8] % 2, pick[9] ? "auto" : "rgba",
                   pick[10] ? "default" : "smallest", is_grid && pick[11] % 2 ? "3" : "null");
        write_file("mix.json", json_of(json));
        SH(0, "pixloom render mix.json");
        ReadSheet sheet = read_sheet("out/mix");
        expect_frames_match(&sheet, plan_of(json), json);
        expect_spacing(&sheet, padding, border, extrude);
        for (int i = 0; i < sheet.frame_count; i++) {
            Canvas page = sheet.frames[i].page;
            assert_true(page.width <= side && page.height <= side);
            assert_true(!(pick[8] % 2) ||
                        !((page.width & (page.width - 1)) | (page.height & (page.height - 1))));
        }
        paged += sheet.page_count > 1;
    }
    assert_true(paged > 15);
}

static void the_headline_sheets_rebuild(void **state)
{
    static const char *const names[] = {"water", "rays", "clouds", "grass", "extrude", "atlas"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        SH(0, "pixloom render %s", names[i]);
        ReadSheet sheet = read_sheet(FORMAT("out/%s", names[i]));
        expect_frames_match(&sheet, PLAN("{'extends': '%s'}", names[i]), names[i]);
    }
}

static void a_grid_can_be_cut_from_its_metadata(void **state)
{
    SH(0, "pixloom render water -s width=20 -s frames=7 -s "
          "sheet={\\\"columns\\\":3,\\\"extrude\\\":1,\\\"padding\\\":2,\\\"border\\\":4}");
    ReadSheet sheet = read_sheet("out/water");
    const cJSON *meta = json_at(sheet.json, "meta|pixloom");
    assert_int_equal(json_int(meta, "margin"), 5);
    assert_int_equal(json_int(meta, "spacing"), 4);
    for (int i = 0; i < 7; i++) {
        const ReadFrame *frame = &sheet.frames[i];
        assert_int_equal(frame->rect.x, 5 + i % json_int(meta, "columns") * (20 + 4));
        assert_int_equal(frame->rect.y, 5 + i / 3 * (json_int(meta, "cell|h") + 4));
        for (int y = 0; y < frame->rect.height; y++) { /* the edge wraps, since water tiles */
            assert_true(
                color_equal(canvas_color(&frame->page, frame->rect.x - 1, frame->rect.y + y),
                            canvas_color(&frame->whole, 19, y)));
        }
    }
}

static void a_tile_set_stays_a_grid_inside_an_atlas(void **state)
{
    SH(0,
       "pixloom render grass && pixloom render atlas -s sources=clouds,grass -s sheet.extrude=1");
    ReadSheet alone = read_sheet("out/grass");
    ReadSheet atlas = read_sheet("out/atlas");
    const cJSON *set = json_at(atlas.json, "meta|pixloom|tile_sets")->child;
    for (int i = 0; i < alone.frame_count; i++) {
        Rect own = alone.frames[i].rect;
        const cJSON *frame =
            json_at(json_at(atlas.json, "frames"), FORMAT("atlas/%s", alone.frames[i].name));
        int step = own.width + json_int(set, "spacing");
        assert_int_equal(json_int(frame, "frame|x"),
                         json_int(set, "origin|x") + own.x / own.width * step);
        assert_int_equal(json_int(frame, "frame|y"),
                         json_int(set, "origin|y") + own.y / own.height * step);
        assert_int_equal(json_int(frame, "mask"), json_int(alone.frames[i].json, "mask"));
    }
}

static ReadSheet sheet_of(const char *name, const char *members, const char *options)
{
    write_file("s.json", json_of(FORMAT("{%s, 'sheet': {%s}}", members, options)));
    SH(0, "pixloom render s.json -q --name %s", name);
    return read_sheet(FORMAT("out/%s", name));
}

/* Returns how many frames are stored with an earlier one. */
static int expect_register(const ReadSheet *a, const ReadSheet *b, const char *what)
{
    int shared = 0;
    assert_int_equal(a->frame_count, b->frame_count);
    for (int i = 0; i < a->frame_count; i++) {
        const ReadFrame *frame = &a->frames[i];
        EXPECT(frame->page_number == b->frames[i].page_number &&
                   memcmp(&frame->rect, &b->frames[i].rect, sizeof(Rect)) == 0 &&
                   cJSON_Compare(json_at(frame->json, "spriteSourceSize"),
                                 json_at(b->frames[i].json, "spriteSourceSize"), true),
               "%s is out of register in %s", frame->name, what);
        bool is_shared = false;
        for (const ReadFrame *earlier = a->frames; earlier < frame; earlier++) {
            is_shared |= earlier->page_number == frame->page_number &&
                         memcmp(&frame->rect, &earlier->rect, sizeof(Rect)) == 0;
        }
        shared += is_shared;
    }
    return shared;
}

static void colors_depths_and_normals_are_in_register(void **state)
{
    static const char *const layouts[] = {
        "'layout': 'packed'",
        "'layout': 'packed', 'trim': false, 'extrude': 1, 'max_size': 300",
        "'layout': 'grid', 'trim': true, 'dedupe': true",
    };
    /* Each @ stands for the output. */
    static const char *const presets[] = {
        "'extends': 'character', 'output': '@'",
        "'extends': 'otter', 'output': '@', 'palette': ['#000', '#fff'], 'scale': 2",
        "'extends': 'stack-spin', 'output': '@'",
        "'generator': 'stack', 'output': '@', 'source': {'extends': 'extrude', 'output': 'slices'}",
        ("'generator': 'atlas', 'sources': [{'extends': 'slime', 'output': '@'}, "
         "{'extends': 'slime', 'name': 'twin', 'scheme': 'night', 'output': '@'}]"),
    };
    static const char *const outputs[] = {"baked", "depth", "normal"};
    int shared = 0;
    for (int i = 0; i < COUNT_OF(presets) * COUNT_OF(layouts); i++) {
        ReadSheet sheets[COUNT_OF(outputs)];
        for (int output = 0; output < COUNT_OF(outputs); output++) {
            Text members = text_new(test_arena());
            for (const char *c = presets[i / COUNT_OF(layouts)]; *c; c++) {
                text_add(&members, *c == '@' ? outputs[output] : FORMAT("%c", *c));
            }
            const char *layout = layouts[i % COUNT_OF(layouts)];
            sheets[output] = sheet_of(outputs[output], members.chars, layout);
            expect_frames_match(&sheets[output], PLAN("{%s}", members.chars), members.chars);
            shared += expect_register(&sheets[0], &sheets[output], members.chars);
        }
    }
    assert_true(shared > 100);
    const char *diorama = "'extends': 'diorama', 'frames': 1";
    ReadSheet lit = sheet_of("lit", FORMAT("%s, 'background': '#123'", diorama), layouts[0]);
    ReadSheet normal = sheet_of("map", FORMAT("%s, 'output': 'normal'", diorama), layouts[0]);
    expect_register(&lit, &normal, diorama);
}

/* Frames of one shape have the same normals, whatever their colours. */
static void the_normal_filter_is_packed_as_its_source_is(void **state)
{
    static const int reds[] = {1, 2, 1};
    Canvas strip = canvas_new(test_arena(), 24, 8, CANVAS_RGBA, NULL);
    for (int i = 0; i < COUNT_OF(reds); i++) {
        canvas_fill_color(&strip, (Rect){8 * i + i, 1, 5, 5}, (Color){(uint8_t)reds[i], 0, 0, 255});
    }
    write_png("strip.png", &strip);
    const char *image = "'generator': 'image', 'source': 'strip.png', 'frame_width': 8";
    ReadSheet flat = sheet_of("flat", image, "'layout': 'packed'");
    ReadSheet map =
        sheet_of("map", FORMAT("%s, 'filters': ['normal']", image), "'layout': 'packed'");
    assert_int_equal(expect_register(&flat, &map, image), 1);
}

static void a_page_stays_within_2048_where_it_can(void **state)
{
    const char *water = "'extends': 'water', 'width': 320, 'height': 180, 'frames': 24";
    Canvas page = sheet_of("a", water, "").frames[0].page;
    assert_true(page.width == 1920 && page.height == 720);
    assert_int_equal(sheet_of("b", water, "'columns': 8").frames[0].page.width, 2560);
    page = sheet_of("c", "'extends': 'water', 'width': 320, 'height': 180, 'frames': 72", "")
               .frames[0]
               .page;
    assert_true(page.width == 3840 && page.height == 1080);
}

static void what_cannot_be_laid_out_is_refused(void **state)
{
    const char *water = "pixloom render water -s width=100 -s height=100 -s frames=9";
    EXPECT_CONTAINS(SH(2, "%s -s sheet.max_size=256", water), "a max_size of 300 would hold it");
    SH(0, "%s -s sheet.max_size=300", water);
    EXPECT_CONTAINS(SH(2, "%s -s width=9000 -s frames=200", water), "no max_size can hold it");
    EXPECT_CONTAINS(SH(2, "pixloom render grass -s sheet.trim=true"),
                    "sheet.trim: a tile set stays");
    EXPECT_CONTAINS(SH(2, "pixloom render clouds -s sheet.layout=packed -s sheet.columns=2"),
                    "sheet.columns");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(frames_rebuild_under_any_mix_of_options),
        TEST(the_headline_sheets_rebuild),
        TEST(a_grid_can_be_cut_from_its_metadata),
        TEST(a_tile_set_stays_a_grid_inside_an_atlas),
        TEST(colors_depths_and_normals_are_in_register),
        TEST(the_normal_filter_is_packed_as_its_source_is),
        TEST(a_page_stays_within_2048_where_it_can),
        TEST(what_cannot_be_laid_out_is_refused),
    };
    return RUN_TESTS(tests);
}
