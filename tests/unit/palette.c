#include "codec/palette_file.h"
#include "support/plans.h"

static const char TWELVE[] = "['#140c1c', '#1d2b53', '#30346d', '#3b5dc9', '#41a6f6', '#73eff7', "
                             "'#f4f4f4', '#257179', '#38b764', '#a7f070', '#854c30', '#ef7d57']";

static const char *decoded(const char *name, Bytes bytes)
{
    ColorList colors;
    Error error;
    if (!palette_file_decode(test_arena(), bytes, name, &colors, &error)) {
        return FORMAT("%s", error.message);
    }
    Text text = text_new(test_arena());
    for (int i = 0; i < colors.count; i++) {
        text_printf(&text, "%s ", color_name(colors.items[i]).chars);
    }
    return text.chars;
}

static const char *decoded_text(const char *name, const char *text)
{
    return decoded(name, (Bytes){(const uint8_t *)text, strlen(text)});
}

static void every_form_gives_the_same_colours_in_order(void **state)
{
    static const char *const forms[][2] = {
        {"a.hex", "ff0080\n0a141e\n"},
        {"a.hex", "\xef\xbb\xbf#FF0080FF\r\n\r\n  #0A141E  "},
        {"a.txt", ";paint.net Palette File\r\n;Colors: 2\r\nFFFF0080\r\nFF0A141E\r\n"},
        {"a.gpl",
         "GIMP Palette\nName: two\nColumns: 2\n#\n255   0 128 Pink one\n10\t20\t30\t123\n"},
        {"a.gpl", "GIMP Palette\rChannels: RGBA\r255 0 128 255 x\r10 20 30 255\r"},
        {"a.pal", "JASC-PAL\r\n0100\r\n2\r\n255 0 128\r\n10 20 30\r\n"},
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        assert_string_equal(decoded_text(forms[i][0], forms[i][1]), "#ff0080 #0a141e ");
    }
    Canvas swatches = canvas_new(test_arena(), 5, 2, CANVAS_RGBA, NULL);
    for (int i = 0; i < 8; i++) {
        canvas_rgba_row(&swatches, i / 4)[i % 4] =
            i % 4 < 2 ? (Color){255, 0, 128, 255} : (Color){10, 20, 30, 255};
    }
    write_png("a.png", &swatches);
    assert_string_equal(decoded("a.png", read_bytes("a.png")), "#ff0080 #0a141e ");
}

static void a_bad_palette_says_what_it_is(void **state)
{
    EXPECT_CONTAINS(decoded_text("a.pal", "RIFFxxxxPAL data"), "RIFF");
    EXPECT_CONTAINS(decoded_text("a.ase", "ASEF"), "Adobe Swatch Exchange");
    EXPECT_CONTAINS(decoded_text("a.hex", "ff0080\nred\n"), "line 2: \"red\"");
    EXPECT_CONTAINS(decoded_text("a.gpl", "GIMP Palette\n1 2 300\n"), "line 2");
    EXPECT_CONTAINS(decoded_text("a.pal", "JASC-PAL\n0100\n3\n1 2 3\n"), "counts 3 colours, but 1");
    EXPECT_CONTAINS(decoded_text("a.hex", "\n"), "no colours");
    EXPECT_CONTAINS(decoded("a.hex", (Bytes){(const uint8_t *)"\xff\xfe"
                                                              "f\0f\0",
                                             6}),
                    "UTF-16");
}

static void every_colour_comes_from_the_palette_with_its_alpha(void **state)
{
    static const char *const presets[] = {"water", "rays", "clouds", "grass", "extrude", "scene"};
    for (int i = 0; i < COUNT_OF(presets); i++) {
        const Plan *plan = PLAN("{'extends': '%s', 'palette': %s}", presets[i], TWELVE);
        Canvas mapped = frame_of(plan, 0);
        Canvas plain = frame_of(PLAN("{'extends': '%s'}", presets[i]), 0);
        for (int y = 0; y < mapped.height; y++) {
            for (int x = 0; x < mapped.width; x++) {
                Color color = canvas_color(&mapped, x, y);
                assert_int_equal(color.a, canvas_color(&plain, x, y).a);
                ColorName name = color_name((Color){color.r, color.g, color.b, 255});
                EXPECT(!color.a || strstr(TWELVE, name.chars), "%s has %s", presets[i], name.chars);
            }
        }
    }
}

static void a_ramp_stays_distinct_and_maps_alike_in_every_sheet(void **state)
{
    const Plan *water = PLAN("{'extends': 'water', 'palette': %s}", TWELVE);
    const Color *steps = &water->palette.colors[ink_of(RAMP_WATER, 0)];
    for (int i = 1; i < ramp_steps(RAMP_WATER); i++) {
        assert_true(color_luma(steps[i - 1]) < color_luma(steps[i]));
    }
    const Plan *atlas =
        PLAN("{'generator': 'atlas', 'sources': ['water', 'clouds'], 'palette': %s}", TWELVE);
    Canvas alone = frame_of(water, 0);
    Canvas within = frame_of(atlas, 0);
    assert_int_equal(count_changes(&alone, &within), 0);
}

static void data_is_never_recoloured(void **state)
{
    Canvas plain = frame_of(PLAN("{'extends': 'extrude', 'output': 'packed'}"), 0);
    Canvas mapped =
        frame_of(PLAN("{'extends': 'extrude', 'output': 'packed', 'palette': %s}", TWELVE), 0);
    assert_true(count_set(&plain) > 0 && canvas_equal(&plain, &mapped));
}

static void the_png_lists_colours_in_the_palettes_order(void **state)
{
    write_file("p.hex", "ffffff\n000040\n4080ff\n");
    SH(0, "pixloom render water -s palette=p.hex");
    Bytes png = read_bytes("out/water.png");
    assert_memory_equal(png.data + bytes_find(png, "PLTE") + 4,
                        "\0\0\0\xff\xff\xff\0\0\x40\x40\x80\xff", 12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_form_gives_the_same_colours_in_order),
        TEST(a_bad_palette_says_what_it_is),
        TEST(every_colour_comes_from_the_palette_with_its_alpha),
        TEST(a_ramp_stays_distinct_and_maps_alike_in_every_sheet),
        TEST(data_is_never_recoloured),
        TEST(the_png_lists_colours_in_the_palettes_order),
    };
    return RUN_TESTS(tests);
}
