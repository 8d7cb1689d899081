/* How ramps and loose colours come out in a palette. Hue and lightness are measured here in plain
 * HSV and luma, which the mapping does not use. */
#include "raster/recolor.h"

#include <stdlib.h>

#include "base/random.h"
#include "preset/palettes.h"
#include "support/plans.h"

enum {
    RANDOM_PALETTES = 120
};

static int chroma_of(Color c)
{
    return max_int(c.r, max_int(c.g, c.b)) - min_int(c.r, min_int(c.g, c.b));
}

/* In degrees. */
static double hue_of(Color c)
{
    return 360 * angle_turns(2 * c.r - c.g - c.b, sqrt(3) * (c.g - c.b));
}

static double hue_gap(Color a, Color b)
{
    return fabs(360 * fraction((hue_of(a) - hue_of(b)) / 360 + 0.5) - 180);
}

static Color color_of_hsv(double hue, double saturation, double value)
{
    uint8_t levels[3];
    for (int i = 0; i < 3; i++) {
        double away = fabs(6 * fraction((hue - 120 * i) / 360 + 0.5) - 3);
        levels[i] = (uint8_t)round_int(255 * value * (1 - saturation * clamp_real(away - 1, 0, 1)));
    }
    return (Color){levels[0], levels[1], levels[2], 255};
}

/* As artists make them: black, white, some greys, and short ramps that shift in hue. */
static ColorList random_palette(int seed)
{
    static const double hues[] = {355, 28, 48, 115, 208, 285};
    Stream stream = stream_named((uint32_t)seed, "palette");
    Color *colors = ARENA_ARRAY(test_arena(), Color, 64);
    int count = 0;
    colors[count++] = color_of_hsv(260, 0.4, random_real(stream, 0, -1, 0, 0.12));
    colors[count++] = color_of_hsv(50, random_real(stream, 1, -1, 0, 0.1), 1);
    for (int ramp = 0; ramp <= COUNT_OF(hues); ramp++) {
        bool is_grey = ramp == COUNT_OF(hues);
        double hue = (is_grey ? 225 : hues[ramp]) + random_real(stream, ramp, 0, -10, 10);
        double shift = random_real(stream, ramp, 1, 0, 24) * (hue > 60 && hue < 270 ? -1 : 1);
        double saturation = is_grey ? 0.15 : random_real(stream, ramp, 2, 0.55, 0.9);
        for (int i = 0, steps = random_int(stream, ramp, 3, 2, 5); i < steps; i++) {
            double at = (i + random_real(stream, ramp, 4 + i, 0.25, 0.75)) / steps;
            colors[count++] = color_of_hsv(hue + shift * (at - 0.5), saturation * (1.15 - 0.5 * at),
                                           lerp(0.25, 1, at));
        }
    }
    return (ColorList){colors, count};
}

static ColorList builtin_palette(const char *name)
{
    return preset_of(FORMAT("{'extends': 'sky', 'palette': '%s'}", name))->common.palette.colors;
}

static const Scheme *mapped(ColorList palette, const char *keys)
{
    Scheme *scheme = ARENA_NEW(test_arena(), Scheme);
    preset_scheme(preset_of(FORMAT("{'extends': 'boulder', %s}", keys)), scheme);
    recolor_ramps(recolor_new(test_arena(), palette), scheme, scheme_ramps(scheme), test_arena());
    return scheme;
}

static Color step_of(const Scheme *scheme, Ramp ramp, int step)
{
    return scheme->inks[ink_of(ramp, step)];
}

static bool apart(const Scheme *scheme, Ramp a, int a_step, Ramp b, int b_step)
{
    return !color_equal(step_of(scheme, a, a_step), step_of(scheme, b, b_step));
}

static void bodies_keep_their_hue_in_random_palettes(void **state)
{
    static const Ramp ramps[] = {RAMP_WATER, RAMP_SKY,   RAMP_GRASS, RAMP_DIRT,       RAMP_WOOD,
                                 RAMP_FUR,   RAMP_CLOTH, RAMP_FIRE,  RAMP_FIRST_SPARE};
    int foreign = 0;
    int steps = 0;
    for (int seed = 0; seed < RANDOM_PALETTES; seed++) {
        Arena *outer = test_scope_open();
        /* The last is a ramp that no role was written for. */
        Color own = color_of_hsv((double[]){0, 35, 120, 210, 280}[seed % 5], 0.7, 0.75);
        const Scheme *scheme =
            mapped(random_palette(seed),
                   FORMAT("'ramp': 'x', 'new_ramps': {'x': '%s'}", color_name(own).chars));
        for (int i = 0; i < COUNT_OF(ramps); i++) {
            for (int step = 2; step <= 4; step++, steps++) {
                Color now = step_of(scheme, ramps[i], step);
                Color before = scheme->daylight[ink_of(ramps[i], step)];
                bool is_foreign =
                    hue_gap(now, before) > 45 || chroma_of(now) < chroma_of(before) / 4;
                EXPECT(step != 3 || !is_foreign, "palette %d: %s is %s", seed,
                       scheme->names[ramps[i]], color_name(now).chars);
                foreign += is_foreign;
            }
        }
        test_scope_close(outer);
    }
    EXPECT(foreign * 25 < steps, "%d of %d steps are foreign", foreign, steps);
}

static void expect_contrasts(const Scheme *scheme, const char *palette)
{
    static const Ramp materials[] = {RAMP_GRASS, RAMP_DIRT, RAMP_STONE, RAMP_BRICK,
                                     RAMP_WOOD,  RAMP_FUR,  RAMP_CLOTH};
    EXPECT(apart(scheme, RAMP_GRASS, 2, RAMP_GRASS, 3), "%s: no tufts", palette);
    EXPECT(apart(scheme, RAMP_CLOUD, 3, RAMP_SKY, 2) && apart(scheme, RAMP_CLOUD, 4, RAMP_SKY, 3),
           "%s: no clouds", palette);
    EXPECT(apart(scheme, RAMP_FUR, 3, RAMP_GRASS, 3), "%s: fur is lawn", palette);
    EXPECT(apart(scheme, RAMP_BRICK, 3, RAMP_SKY, 3), "%s: brick is sky", palette);
    for (int i = 0; i < COUNT_OF(materials); i++) {
        Ramp ramp = materials[i];
        EXPECT(apart(scheme, ramp, 0, ramp, 3) && apart(scheme, RAMP_LINE, 0, ramp, 3),
               "%s: %s has no outline", palette, ramp_names[ramp]);
        EXPECT(apart(scheme, ramp, 2, ramp, 4), "%s: %s is flat", palette, ramp_names[ramp]);
    }
}

static void what_carries_a_picture_stays_apart(void **state)
{
    for (int i = 0; palette_names[i]; i++) {
        expect_contrasts(mapped(builtin_palette(palette_names[i]), "'seed': 1"), palette_names[i]);
    }
    for (int seed = 0; seed < RANDOM_PALETTES; seed++) {
        Arena *outer = test_scope_open();
        expect_contrasts(mapped(random_palette(seed), "'seed': 1"), FORMAT("palette %d", seed));
        /* Four values of any hue, over any part of the range. */
        Stream stream = stream_named((uint32_t)seed, "values");
        Color four[4];
        for (int i = 0; i < 4; i++) {
            double value = lerp(random_real(stream, 0, 0, 0.05, 0.3),
                                random_real(stream, 0, 1, 0.8, 1), i / 3.0);
            four[i] =
                color_of_hsv(random_real(stream, 0, 2, 0, 360) + 8 * i, 0.7 - 0.17 * i, value);
        }
        const Scheme *scheme = mapped((ColorList){four, 4}, "'seed': 1");
        expect_contrasts(scheme, FORMAT("four values %d", seed));
        assert_true(color_equal(step_of(scheme, RAMP_LINE, 0), four[0]));
        assert_true(color_equal(step_of(scheme, RAMP_CLOUD, 4), four[3]));
        test_scope_close(outer);
    }
}

static void expect_hue(const char *palette, Ramp ramp, int first, int last, double hue,
                       double reach)
{
    const Scheme *scheme = mapped(builtin_palette(palette), "'seed': 1");
    for (int step = first; step <= last; step++) {
        Color color = step_of(scheme, ramp, step);
        EXPECT(chroma_of(color) > 28 && hue_gap(color, color_of_hsv(hue, 1, 1)) <= reach,
               "%s: step %d of %s is %s", palette, step, ramp_names[ramp], color_name(color).chars);
    }
}

static void the_built_in_palettes_give_no_foreign_hue(void **state)
{
    expect_hue("endesga-32", RAMP_WATER, 2, 6, 205, 25);
    expect_hue("endesga-32", RAMP_SKY, 0, 5, 200, 20);
    expect_hue("sweetie-16", RAMP_FIRE, 0, 1, 300, 5); /* its warm ramp ends in plum */
    expect_hue("sweetie-16", RAMP_FIRE, 2, 4, 15, 35);
    expect_hue("sweetie-16", RAMP_DIRT, 2, 5, 345, 55);
    expect_hue("pico-8", RAMP_WATER, 1, 6, 212, 15);
    expect_hue("pico-8", RAMP_GRASS, 1, 4, 140, 25);
    expect_hue("db16", RAMP_FUR, 2, 5, 0, 35);
    expect_hue("db16", RAMP_DIRT, 2, 5, 0, 35);
}

static void colours_from_the_palette_stay_and_their_mixes_follow_them(void **state)
{
    const char *blues = "#262b44 #124e89 #0095e9 #2ce8f5";
    const Scheme *scheme = mapped(builtin_palette("endesga-32"),
                                  "'colors': {'water': ['262b44', '124e89', '0095e9', '2ce8f5']}");
    for (int step = 0; step < ramp_steps(RAMP_WATER); step++) {
        const char *found = strstr(blues, color_name(step_of(scheme, RAMP_WATER, step)).chars);
        assert_true(found && (step % 2 || found == blues + 4 * step));
    }
    for (int seed = 0; seed < RANDOM_PALETTES; seed++) {
        ColorList palette = random_palette(seed);
        Color picked[6];
        Text list = text_new(test_arena());
        for (int i = 0; i < 6; i++) {
            picked[i] = palette.items[random_int(stream_named((uint32_t)seed, "pick"), i, 0, 0,
                                                 palette.count - 1)];
            text_printf(&list, "'%s',", color_name(picked[i]).chars);
        }
        scheme = mapped(palette, FORMAT("'colors': {'grass': [%s]}", list.chars));
        assert_memory_equal(&scheme->inks[ink_of(RAMP_GRASS, 0)], picked, sizeof picked);
    }
}

static void one_ramps_colours_move_no_other(void **state)
{
    ColorList palette = builtin_palette("db16");
    const Scheme *plain = mapped(palette, "'seed': 1");
    const Scheme *edited = mapped(palette, "'colors': {'grass': '#a2653b', 'sky': '#ffffff'}");
    for (Ramp ramp = 0; ramp < RAMP_FIRST_SPARE; ramp++) {
        bool same = memcmp(&plain->inks[ink_of(ramp, 0)], &edited->inks[ink_of(ramp, 0)],
                           (size_t)ramp_steps(ramp) * sizeof(Color)) == 0;
        assert_int_equal(same, ramp != RAMP_GRASS && ramp != RAMP_SKY);
    }
}

static const char *nearest(ColorList palette, const char *text)
{
    Color color;
    assert_true(color_parse(text, &color));
    return FORMAT("%s",
                  color_name(recolor_nearest(recolor_new(test_arena(), palette), color)).chars);
}

static void a_loose_colour_takes_its_nearest_entry(void **state)
{
    const Color greys[] = {
        {0, 0, 0, 255}, {32, 32, 32, 255}, {128, 128, 128, 255}, {255, 0, 0, 255}};
    assert_string_equal(nearest((ColorList){greys, 4}, "#060606"), "#000000");
    assert_string_equal(nearest((ColorList){greys, 4}, "#1a1a1a80"), "#20202080");
    assert_string_equal(nearest(builtin_palette("db32"), "#060606"), "#000000");
    assert_string_equal(nearest(builtin_palette("game-boy"), "#ffffff"), "#9bbc0f");
    assert_string_equal(nearest(builtin_palette("game-boy"), "#2050c0"), "#306230");
    for (int i = 0; palette_names[i]; i++) {
        ColorList palette = builtin_palette(palette_names[i]);
        for (int at = 0; at < palette.count; at++) {
            ColorName name = color_name(palette.items[at]);
            assert_string_equal(nearest(palette, name.chars), name.chars);
        }
    }
}

static void a_full_palette_changes_little(void **state)
{
    Color cube[1000];
    for (int i = 0; i < 1000; i++) {
        cube[i] = (Color){(uint8_t)(i % 10 * 255 / 9), (uint8_t)(i / 10 % 10 * 255 / 9),
                          (uint8_t)(i / 100 * 255 / 9), 255};
    }
    const Scheme *scheme = mapped((ColorList){cube, 1000}, "'seed': 1");
    int total = 0;
    for (int ink = 1; ink < INK_FIRST_SPARE; ink++) {
        Color a = scheme->inks[ink];
        Color b = scheme->daylight[ink];
        total += abs(a.r - b.r) + abs(a.g - b.g) + abs(a.b - b.b);
    }
    /* The cube's spacing alone makes it 7 a channel. */
    assert_in_range(total / (3 * INK_FIRST_SPARE), 6, 12);
}

static void earth_is_not_taken_for_water(void **state)
{
    const Scheme *pico = PLAN("{'extends': 'pool', 'palette': 'pico-8'}")->scheme;
    const Scheme *boy = PLAN("{'extends': 'pool', 'palette': 'game-boy'}")->scheme;
    assert_true(apart(pico, RAMP_DIRT, 0, RAMP_WATER, 2) &&
                apart(pico, RAMP_DIRT, 1, RAMP_WATER, 2));
    assert_true(boy->dithered[ink_of(RAMP_WATER, 3)] && apart(boy, RAMP_DIRT, 3, RAMP_WATER, 2));
}

static void only_a_small_palette_dithers_the_sea(void **state)
{
    Canvas plain = frame_of(PLAN("{'extends': 'water'}"), 0);
    const Plan *plan = PLAN("{'extends': 'water', 'palette': 'game-boy'}");
    Canvas sea = frame_of(plan, 0);
    int checked = 0;
    for (int y = 0; y < sea.height; y++) {
        for (int x = 0; x < sea.width; x++) {
            Ink ink = *canvas_at(&plain, x, y);
            int shade = !plan->scheme->dithered[ink] ? 0 : (x + y) % 2 ? 1 : -1;
            assert_true(color_equal(canvas_color(&sea, x, y), plan->scheme->inks[ink + shade]));
            assert_false(shade &&
                         color_equal(plan->scheme->inks[ink - 1], plan->scheme->inks[ink + 1]));
            checked += shade != 0;
        }
    }
    assert_in_range(checked, count_set(&sea) / 10, count_set(&sea) * 2 / 3);
    Canvas rich = frame_of(PLAN("{'extends': 'water', 'palette': 'db32'}"), 0);
    assert_true(canvas_equal(&plain, &rich));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(bodies_keep_their_hue_in_random_palettes),
        TEST(what_carries_a_picture_stays_apart),
        TEST(the_built_in_palettes_give_no_foreign_hue),
        TEST(colours_from_the_palette_stay_and_their_mixes_follow_them),
        TEST(one_ramps_colours_move_no_other),
        TEST(a_loose_colour_takes_its_nearest_entry),
        TEST(a_full_palette_changes_little),
        TEST(earth_is_not_taken_for_water),
        TEST(only_a_small_palette_dithers_the_sea),
    };
    return RUN_TESTS(tests);
}
