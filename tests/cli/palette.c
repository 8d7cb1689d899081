/* The `palette` command, and the keys that go with a palette. */
#include "preset/palettes.h"
#include "support/plans.h"

static void the_printed_scheme_gives_the_same_sheets(void **state)
{
    write_file("all.json",
               json_of("{'generator': 'atlas', 'new_ramps': {'gem': '#a040c0'}, 'sources': ["
                       "{'extends': 'water', 'frames': 1}, {'extends': 'sky'}, "
                       "'tree', {'extends': 'boulder', 'ramp': 'gem'}]}"));
    for (int i = 0; palette_names[i]; i++) {
        SH(0,
           "P='-s palette=%s' && pixloom palette all.json $P -s scheme=dusk >s.json && "
           "pixloom render all.json $P -s scheme=dusk -o a && pixloom render all.json $P -s "
           "scheme=s.json -o b && "
           "pixloom diff a/all.png b/all.png",
           palette_names[i]);
    }
    EXPECT_CONTAINS(SH(2, "pixloom palette pico8"), "Did you mean \"pico-8\"?");
}

static void an_edited_scheme_is_obeyed(void **state)
{
    SH(0, "pixloom palette pico-8 | sed 's/#00e436/#ff77a8/g' >s.json");
    const Scheme *scheme =
        PLAN("{'extends': 'tree', 'palette': 'pico-8', 'scheme': 's.json'}")->scheme;
    assert_string_equal(color_name(scheme->inks[ink_of(RAMP_GRASS, 4)]).chars, "#ff77a8");
}

static void every_generator_keeps_to_the_palette(void **state)
{
    for (int i = 0; generator_at(i); i++) {
        Arena *outer = test_scope_open();
        const Plan *plan = PLAN("{'extends': '%s', 'palette': 'game-boy'}", generator_at(i)->name);
        Canvas frame = frame_of(plan, 0);
        for (int at = 0; at < frame.width * frame.height; at++) {
            Color color = canvas_color(&frame, at % frame.width, at / frame.width);
            EXPECT(!color.a || strstr("9bbc0f 8bac0f 306230 0f380f",
                                      FORMAT("%.6s", color_name(color).chars + 1)),
                   "%s has %s", plan->name, color_name(color).chars);
        }
        test_scope_close(outer);
    }
}

static void expect_indices(const char *path, const Color *entries, int count)
{
    Bytes png = read_bytes(path);
    const uint8_t *table = png.data + bytes_find(png, "PLTE");
    assert_int_equal(table[-1], 3 * count);
    for (int i = 0; i < count; i++) {
        assert_memory_equal(table + 4 + 3 * i, &entries[i], 3);
    }
}

static void entry_n_stays_index_n(void **state)
{
    static const Color entries[] = {{255, 0, 255, 0}, {255, 255, 255, 255}, {255, 0, 0, 255},
                                    {0, 0, 0, 255},   {255, 255, 255, 255}, {128, 128, 136, 255}};
    write_file("p.hex", "ff00ff00\nffffff\nff0000\n000000\nffffff\n808088\n");
    SH(0, "pixloom render boulder -s palette=p.hex -s sheet.color=palette && "
          "pixloom render boulder -s palette=p.hex -o plain && pixloom diff out/boulder.png "
          "plain/boulder.png");
    expect_indices("out/boulder.png", entries, COUNT_OF(entries));
    Color pico[17] = {0};
    memcpy(pico, preset_of("{'extends': 'tree', 'palette': 'pico-8'}")->common.palette.colors.items,
           16 * sizeof *pico);
    SH(0, "pixloom render tree -s palette=pico-8 -s sheet.color=palette");
    expect_indices("out/tree.png", pico, 17);
    SH(0, "pixloom render level -s palette=pico-8 -s solid=true -s sheet.color=palette --export "
          "godot");
    expect_indices("out/level.tiles.png", pico, 17);
    EXPECT_CONTAINS(SH(2, "pixloom render tree -s sheet.color=palette"), "no `palette`");
    SH(0, "i=0; while [ $i -lt 256 ]; do printf '%%02x8040\\n' $i; i=$((i + 1)); done >full.hex");
    EXPECT_CONTAINS(SH(2, "pixloom render tree -s palette=full.hex -s sheet.color=palette"),
                    "make one entry clear");
    SH(0, "pixloom render sky-plain -s palette=full.hex -s sheet.color=palette");
}

static int count_partly_clear(const Canvas *frame)
{
    int count = 0;
    for (int at = 0; at < frame->width * frame->height; at++) {
        count += canvas_color(frame, at % frame->width, at / frame->width).a % 255 != 0;
    }
    return count;
}

static void solid_leaves_no_partly_clear_pixel_and_keeps_the_opaque_ones(void **state)
{
    static const char *const presets[] = {"'extends': 'shadow'",       "'extends': 'rays-fan'",
                                          "'extends': 'vignette'",     "'extends': 'water-spring'",
                                          "'extends': 'smoke-column'", "'extends': 'fade.png'"};
    Canvas fade = canvas_new(test_arena(), 256, 4, CANVAS_RGBA, NULL);
    for (int i = 0; i < 1024; i++) {
        canvas_rgba_row(&fade, i / 256)[i % 256] = (Color){(uint8_t)(i / 256), 9, 9, (uint8_t)i};
    }
    write_png("fade.png", &fade);
    for (int i = 0; i < COUNT_OF(presets); i++) {
        Canvas soft = frame_of(PLAN("{%s}", presets[i]), 0);
        Canvas solid = frame_of(PLAN("{%s, 'solid': true}", presets[i]), 0);
        int partly = count_partly_clear(&soft);
        EXPECT(partly > 0 && count_partly_clear(&solid) == 0, "%s", presets[i]);
        assert_int_equal(count_changes(&soft, &solid), partly);
        EXPECT(count_set(&solid) > count_set(&soft) - partly, "%s loses all that was soft",
               presets[i]);
    }
    Canvas dithered = frame_of(PLAN("{'extends': 'fade.png', 'solid': true}"), 0);
    Canvas half = canvas_window(&dithered, (Rect){120, 0, 16, 4});
    assert_int_equal(count_set(&half), 32);
    assert_non_null(PLAN("{'extends': 'patches', 'solid': true, 'scale': 2}")->map);
}

static void help_shows_colours_and_credits(void **state)
{
    EXPECT_CONTAINS(SH(0, "pixloom help palette"), "GrafxKid");
    EXPECT_CONTAINS(SH(0, "pixloom help schemes"), "#0e1f4d #15306b");
    EXPECT_CONTAINS(SH(0, "pixloom show tree -s palette=PICO_8"), "\"pico-8\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_printed_scheme_gives_the_same_sheets),
        TEST(an_edited_scheme_is_obeyed),
        TEST(every_generator_keeps_to_the_palette),
        TEST(solid_leaves_no_partly_clear_pixel_and_keeps_the_opaque_ones),
        TEST(help_shows_colours_and_credits),
        TEST(entry_n_stays_index_n),
    };
    return RUN_TESTS(tests);
}
