#include "base/random.h"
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

static void a_jasc_entry_with_an_alpha_of_0_is_clear(void **state)
{
    assert_string_equal(decoded_text("a.pal", "JASC-PAL\n0100\n3\n9 9 9 0\n1 2 3 255\n4 5 6\n"),
                        "#09090900 #010203 #040506 ");
    assert_string_equal(decoded_text("a.pal", "JASC-PAL\n0100\n2\n9 9 9 0\n1 2 3 0\n"),
                        "#090909 #010203 ");
    write_file("a.pal", "JASC-PAL\n0100\n2\n0 0 0 0\n255 255 255 255\n");
    Canvas frame = frame_of(PLAN("{'extends': 'boulder', 'palette': 'a.pal'}"), 0);
    Canvas white = frame_of(PLAN("{'extends': 'boulder', 'palette': '#fff'}"), 0);
    assert_int_equal(count_changes(&frame, &white), 0);
}

static void put_number(Text *file, uint32_t number, int size, bool big_endian)
{
    for (int i = 0; i < size; i++) {
        text_append(file, &(uint8_t){(uint8_t)(number >> 8 * (big_endian ? size - 1 - i : i))}, 1);
    }
}

static void put_swatch(Text *file, const char *model, const float *values, int count)
{
    put_number(file, 1, 2, true);
    put_number(file, 12 + 4 * (uint32_t)count, 4, true);
    text_append(file, "\0\2\0x\0\0", 6);
    text_add(file, model);
    for (int i = 0; i < count; i++) {
        uint32_t bits;
        memcpy(&bits, &values[i], sizeof bits);
        put_number(file, bits, 4, true);
    }
    put_number(file, 2, 2, true);
}

/* The colours follow a group's start. */
static Text swatch_file(int count)
{
    Text file = text_new(test_arena());
    text_append(&file, "ASEF\0\1\0\0", 8);
    put_number(&file, (uint32_t)count + 1, 4, true);
    text_append(&file, "\xc0\1\0\0\0\4\0\1\0\0", 10);
    return file;
}

enum {
    FORM_RIFF,
    FORM_SWATCHES,
    FORM_ACT,
    FORM_RAW,
    FORM_COUNT
};

static Bytes binary_palette(int form, const Color *colors, int count)
{
    Text file = form == FORM_SWATCHES ? swatch_file(count) : text_new(test_arena());
    if (form == FORM_RIFF) {
        text_append(&file, "RIFF\0\0\0\0PAL note\1\0\0\0x\0data", 26);
        put_number(&file, 4 + 4 * (uint32_t)count, 4, false);
        put_number(&file, 0x300 + ((uint32_t)count << 16), 4, false);
    }
    for (int i = 0; i < (form >= FORM_ACT ? 256 : count); i++) {
        Color c = i < count ? colors[i] : (Color){0};
        if (form == FORM_SWATCHES) {
            put_swatch(&file, "RGB ",
                       (float[]){(float)c.r / 255, (float)c.g / 255, (float)c.b / 255}, 3);
        } else {
            text_append(&file, (uint8_t[]){c.r, c.g, c.b, 0}, form == FORM_RIFF ? 4 : 3);
        }
    }
    put_number(&file, (uint32_t)count << 16 | 0xffff, form == FORM_ACT ? 4 : 0, true);
    return text_bytes(&file);
}

static void random_binary_palettes_read_back_and_cut_ones_are_refused(void **state)
{
    static const char *const names[FORM_COUNT] = {"a.pal", "a.ase", "a.act", "a.pal"};
    Stream stream = stream_named(1, "binary palettes");
    for (int round = 0; round < 200; round++) {
        int form = round % FORM_COUNT;
        Color colors[256];
        int count = 2 * random_int(stream, round, -1, 1, 128);
        Text names_of_colors = text_new(test_arena());
        for (int i = 0; i < count; i++) {
            uint32_t bits = random_bits(stream, round, i);
            colors[i] =
                (Color){(uint8_t)bits | 64, (uint8_t)(bits >> 8), (uint8_t)(bits >> 16), 255};
            text_printf(&names_of_colors, "%s ", color_name(colors[i]).chars);
        }
        Bytes file = binary_palette(form, colors, count);
        assert_string_equal(decoded(names[form], file), names_of_colors.chars);
        size_t cut = (size_t)random_int(stream, round, -2, 1, (int)file.size - 5);
        Text part = text_new(test_arena());
        text_append(&part, file.data, cut);
        EXPECT(decoded(names[form], text_bytes(&part))[0] != '#', "round %d reads %zu bytes", round,
               cut);
    }
}

static void binary_palettes_keep_their_quirks_to_themselves(void **state)
{
    Text file = swatch_file(3);
    put_swatch(&file, "Gray", (float[]){0.2F}, 1);
    put_swatch(&file, "CMYK", (float[]){1, 0, 1, 0.2F}, 4);
    put_swatch(&file, "LAB ", (float[]){0.5429F, 80.81F, 69.89F}, 3);
    assert_string_equal(decoded("a.ase", text_bytes(&file)), "#333333 #00cc00 #ff0000 ");

    const Color vga[] = {{63, 0, 21, 255}, {1, 2, 3, 255}, {42, 42, 42, 255}};
    assert_string_equal(decoded("a.pal", binary_palette(FORM_RAW, vga, 3)),
                        "#ff0055 #04080c #aaaaaa #000000 ");
    Bytes act = binary_palette(FORM_ACT, vga, 3);
    memcpy((uint8_t *)act.data + 770, "\0\1", 2);
    assert_string_equal(decoded("a.act", act), "#3f0015 #01020300 #2a2a2a ");

    Text text = text_new(test_arena());
    for (int i = 0; i < 96; i++) {
        text_add(&text, "ff0080\r\n");
    }
    assert_int_equal(text.length, 768);
    assert_int_equal(strncmp(decoded("a.pal", text_bytes(&text)), "#ff0080 #ff0080 ", 16), 0);
}

static void a_bad_palette_says_what_it_is(void **state)
{
    EXPECT_CONTAINS(decoded_text("a.pal", "RIFFxxxxPAL data"), "RIFF palette is cut short");
    static const char *const strangers[] = {"a.aco", "a.pal", "a.act", "a.hex"};
    for (int i = 0; i < COUNT_OF(strangers); i++) {
        const char *message = decoded(strangers[i], (Bytes){(const uint8_t *)"\0\1\0\x90", 4});
        EXPECT_CONTAINS(message, PALETTE_FORMS);
        assert_null(strstr(message, "UTF-8"));
    }
    EXPECT_CONTAINS(REFUSAL("{'extends': 'water', 'palette': 'pico8'}"),
                    "Did you mean \"pico-8\"?");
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
    int distinct = 1;
    const Color *steps = &water->palette.colors[ink_of(RAMP_WATER, 0)];
    for (int i = 1; i < ramp_steps(RAMP_WATER); i++) {
        assert_true(color_luma(steps[i - 1]) <= color_luma(steps[i]));
        distinct += !color_equal(steps[i - 1], steps[i]);
    }
    assert_in_range(distinct, 5, 7);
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
        TEST(a_jasc_entry_with_an_alpha_of_0_is_clear),
        TEST(random_binary_palettes_read_back_and_cut_ones_are_refused),
        TEST(binary_palettes_keep_their_quirks_to_themselves),
        TEST(a_bad_palette_says_what_it_is),
        TEST(every_colour_comes_from_the_palette_with_its_alpha),
        TEST(a_ramp_stays_distinct_and_maps_alike_in_every_sheet),
        TEST(data_is_never_recoloured),
        TEST(the_png_lists_colours_in_the_palettes_order),
    };
    return RUN_TESTS(tests);
}
