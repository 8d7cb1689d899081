#include <stdlib.h>

#include "gen/sea/shader.h"
#include "support/promises.h"
#include "support/waters.h"

static const int odd_widths[] = {8, 9, 17, 31, 101, 255};

/* Checks one frame against the walk's rule, and returns its steps. */
static int count_steps(const int *heights, int width, int level, int band)
{
    int steps = 0;
    for (int x = 0; x < width; x++) {
        int step = abs(heights[x] - heights[(x + 1) % width]);
        EXPECT(step <= 1, "a step of %d after column %d of %d", step, x, width);
        EXPECT(abs(heights[x] - level) <= band, "a height of %d", heights[x]);
        steps += step;
    }
    return steps;
}

static void the_classic_walk_steps_in_a_tenth_of_its_columns_and_fills_its_band(void **state)
{
    int steps = 0;
    int low = 64;
    int high = 64;
    for (int seed = 0; seed < 200; seed++) {
        const int *heights =
            water_heights(PLAN("{'extends':'water-classic','frames':3,'seed':%d}", seed), seed % 3);
        steps += count_steps(heights, 256, 64, 4);
        for (int x = 0; x < 256; x++) {
            low = min_int(low, heights[x]);
            high = max_int(high, heights[x]);
        }
    }
    EXPECT(fabs(steps / (200.0 * 256) - 0.1) < 0.006, "%d steps", steps);
    EXPECT(low == 60 && high == 68, "heights from %d to %d", low, high);
}

static void a_walk_closes_and_keeps_its_steps_at_any_width_chance_and_sway(void **state)
{
    static const double chances[] = {0.01, 0.1, 0.5, 0.9, 1};
    for (int seed = 0; seed < 300; seed++) {
        int width = odd_widths[seed % 6];
        int band = 1 + seed % 7;
        const Plan *plan =
            PLAN("{" BARE_WATER ",'surface':'walk','width':%d,'height':31,'level':20,"
                 "'band':%d,'step_chance':%g,'sway':%d,'frames':5,'seed':%d}",
                 width, band, chances[seed % 5], seed % 65, seed);
        int first = count_steps(water_heights(plan, 0), width, 20, band);
        assert_true(first >= 2);
        for (int frame = 1; frame < 5; frame++) {
            assert_int_equal(count_steps(water_heights(plan, frame), width, 20, band), first);
        }
    }
}

static void waves_keep_to_their_band_and_the_metadata_gives_their_heights(void **state)
{
    for (int seed = 0; seed < 60; seed++) {
        int band = seed % 12;
        const Plan *plan = PLAN("{'extends':'water','far_wave':false,'heights':true,'width':%d,"
                                "'band':%d,'chop':%g,'frames':4,'seed':%d}",
                                odd_widths[seed % 6], band, seed % 5 / 4.0, seed);
        for (int frame = 0; frame < 4; frame++) {
            const int *heights = water_heights(plan, frame);
            const Extra *listed = extra_of(plan->frames[frame].extras, "heights");
            assert_int_equal(listed->count, odd_widths[seed % 6]);
            for (int x = 0; x < listed->count; x++) {
                assert_true(abs(heights[x] - 64) <= band && listed->numbers[x] == heights[x]);
            }
        }
    }
}

static void breaking_crests_overhang_in_the_way_that_they_travel(void **state)
{
    for (int seed = 0; seed < 200; seed++) {
        Arena *outer = test_scope_open();
        int heading = seed % 2 ? 1 : -1;
        Canvas canvas = frame_of(PLAN("{'extends':'water-storm','far_wave':false,'foam':0,'frames':"
                                      "3,'speed':%d,'seed':%d}",
                                      heading, seed),
                                 seed % 3);
        int open_ahead = 0;
        for (int i = 0; i < canvas.width * canvas.height; i++) {
            int x = i % canvas.width;
            int y = i / canvas.width;
            bool under_lip = !canvas_is_set(&canvas, x, y) && canvas_is_set(&canvas, x, y - 4);
            open_ahead += under_lip * (canvas_is_set(&canvas, x - heading * 3, y + 2) -
                                       canvas_is_set(&canvas, x + heading * 3, y + 2));
        }
        EXPECT(open_ahead > 0, "no lip leans forward with seed %d", seed);
        test_scope_close(outer);
    }
}

static bool mask_has_water(const Canvas *mask, int x, int y)
{
    return y >= mask->height || canvas_is_set(mask, wrap_int(x, mask->width), y);
}

/* NULL if the pixel keeps the shader's rule. */
static const char *shading_fault(const Canvas *mask, int x, int y, Ink ink, int shallow)
{
    if (!mask_has_water(mask, x, y)) {
        return ink == INK_CLEAR ? NULL : "air is painted";
    }
    if (!mask_has_water(mask, x - 1, y) || !mask_has_water(mask, x + 1, y) ||
        !mask_has_water(mask, x, y - 1) || !mask_has_water(mask, x, y + 1)) {
        return ink == ink_of(RAMP_OUTLINE, 0) ? NULL : "no outline beside air";
    }
    int above = 0;
    while (mask_has_water(mask, x, y - above - 1)) {
        above++;
    }
    bool is_shallow = ink == ink_of(RAMP_WATER, 5) && above <= shallow + 1;
    bool is_deep = ink == ink_of(RAMP_WATER, 3) && above > shallow;
    return is_shallow || is_deep ? NULL : "the wrong band";
}

static void the_shader_outlines_any_mask_and_is_deep_only_under_water(void **state)
{
    for (int seed = 0; seed < 30; seed++) {
        Stream stream = stream_named((uint32_t)seed, "mask");
        int width = odd_widths[seed % 6];
        Canvas mask = canvas_new(test_arena(), width, 24, CANVAS_INDEXED, NULL);
        for (int i = 0; i < width * 24; i++) {
            *canvas_at(&mask, i % width, i / width) = random_chance(stream, i, 0, i / width / 20.0);
        }
        Shading shading = {.bands = 2, .shallow = 1 + seed % 4, .outline = true, .depth = 28};
        Canvas canvas = canvas_new(test_arena(), width, 40, CANVAS_INDEXED, NULL);
        shader_paint(shader_new(test_arena(), stream, shading, width, 12), &mask, &canvas,
                     test_arena());
        for (int i = 0; i < width * 40; i++) {
            int x = i % width;
            int y = i / width;
            const char *fault =
                shading_fault(&mask, x, y, *canvas_at(&canvas, x, y), shading.shallow);
            EXPECT(!fault, "%s at %d,%d with seed %d", fault, x, y, seed);
        }
    }
}

static void every_band_shows_and_they_darken_downward(void **state)
{
    for (int bands = 1; bands <= 5; bands++) {
        Canvas canvas = frame_of(
            PLAN("{" BARE_WATER ",'far_wave':false,'dither':'none','bands':%d}", bands), 3);
        for (int x = 0; x < canvas.width; x++) {
            int seen = 0;
            for (int y = 0, last = UINT8_MAX; y < canvas.height; y++) {
                Ink ink = *canvas_at(&canvas, x, y);
                if (is_water(ink)) {
                    assert_true(ink <= last);
                    seen += ink < last;
                    last = ink;
                }
            }
            assert_int_equal(seen, bands);
        }
    }
}

static void each_look_tiles_and_loops_at_odd_sizes(void **state)
{
    static const char *const looks[] = {
        "'water'",      "'water-classic'", "'water-spring'",
        "'water-deep'", "'water-storm'",   "'water','reflection':true,'sun_x':1,'dither':'bayer'"};
    for (int seed = 0; seed < 48; seed++) {
        const Plan *plan =
            PLAN("{'extends':%s,'width':%d,'height':%d,'frames':%d,'seed':%d}", looks[seed % 6],
                 61 + seed * 2, 47 + seed % 5 * 6, 9 + seed % 7, seed);
        assert_true(plan->tiles == TILES_X && plan->animations[0].loops);
        const char *fault = broken_tiling(plan);
        fault = fault ? fault : broken_loop(plan);
        EXPECT(!fault, "%s with seed %d: %s", looks[seed % 6], seed, fault);
    }
}

static void a_reflection_that_crosses_the_join_is_whole(void **state)
{
    int lit[2] = {0, 0};
    for (int i = 0; i < 2; i++) {
        Canvas canvas = frame_of(
            PLAN("{'extends':'water-sunset','band':0,'sun_width':40,'sun_x':%d}", i * 128), 0);
        for (int at = 0; at < canvas.width * canvas.height; at++) {
            Ink ink = *canvas_at(&canvas, at % canvas.width, at / canvas.width);
            if (ink && ink_ramp(ink) == RAMP_SUN) {
                lit[i]++;
                assert_true(wrap_int(at % canvas.width - i * 128 + 40, 256) <= 80);
            }
        }
    }
    EXPECT(lit[0] > 500 && lit[0] == lit[1], "%d and %d pixels", lit[0], lit[1]);
}

/* The width over which the sun's colours lie in some rows, and the share of it that they cover. */
static Point measure_glitter(const Canvas *canvas, int top, int rows)
{
    Rect all = {0};
    int lit = 0;
    for (int at = 0; at < canvas->width * rows; at++) {
        Ink ink = *canvas_at(canvas, at % canvas->width, top + at / canvas->width);
        if (ink && ink_ramp(ink) == RAMP_SUN) {
            all = rect_union(all, (Rect){at % canvas->width, 0, 1, 1});
            lit++;
        }
    }
    return (Point){all.width, (double)lit / rows / all.width};
}

static void a_reflection_widens_and_breaks_up_toward_the_viewer(void **state)
{
    double widening = 0;
    for (int seed = 0; seed < 20; seed++) {
        Canvas canvas =
            frame_of(PLAN("{'extends':'water-sunset','level':160,'seed':%d}", seed), seed);
        Point far = measure_glitter(&canvas, 20, 30);
        Point near = measure_glitter(&canvas, 130, 30);
        widening += near.x / far.x / 20;
        EXPECT(far.y > 0.4 && near.y < 0.2, "%g and %g with seed %d", far.y, near.y, seed);
    }
    EXPECT(widening > 1.1, "it widens by %g", widening);
}

static void whatever_is_asked_for_shows_at_every_seed(void **state)
{
    static const char *const wishes[] = {
        "'glints':0.05",   "'motes':0.05",
        "'foam':0.1",      "'caustics':0.05",
        "'seabed':0.1",    "'reflection':true",
        "'rays':'shafts'", "'rays':{'kind':'streaks','chance':0.01}",
        "'far_wave':true"};
    write_file("bare.json",
               json_of("{" BARE_WATER ",'far_wave':false,'width':48,'height':40,'frames':4}"));
    for (int seed = 0; seed < 200; seed++) {
        Arena *outer = test_scope_open();
        const Plan *bare = PLAN("{'extends':'bare.json','seed':%d}", seed);
        for (int i = 0; i < COUNT_OF(wishes); i++) {
            const Plan *plan = PLAN("{'extends':'bare.json','seed':%d,%s}", seed, wishes[i]);
            EXPECT(frames_differ(bare, plan, 4), "%s does not show with seed %d", wishes[i], seed);
        }
        test_scope_close(outer);
    }
}

static void a_scheme_moves_no_pixel(void **state)
{
    static const char *const presets[] = {"water-deep", "water-storm", "water-sunset",
                                          "rays-shafts", "splash"};
    for (int i = 0; i < COUNT_OF(presets); i++) {
        const Plan *ocean = PLAN("{'extends':'%s','scheme':'ocean','frames':4}", presets[i]);
        for (int scheme = 1; scheme_names[scheme]; scheme++) {
            const Plan *other =
                PLAN("{'extends':'%s','scheme':'%s','frames':4}", presets[i], scheme_names[scheme]);
            EXPECT(!frames_differ(ocean, other, 4), "%s under %s", presets[i],
                   scheme_names[scheme]);
        }
    }
}

static void opacity_fades_the_body_but_not_the_outline(void **state)
{
    const Plan *plan = PLAN("{'extends':'water','band':0,'opacity':0.5}");
    Canvas canvas = frame_of(plan, 0);
    assert_int_equal(canvas_color(&canvas, 5, 16).a, 255);
    assert_int_equal(canvas_color(&canvas, 5, 17).a, 128);
    assert_int_equal(canvas_color(&canvas, 5, 79).a, 128);
}

static void tiles_laid_in_order_are_the_strip(void **state)
{
    const Plan *tiles = PLAN("{'extends':'water-tiles'}");
    const Plan *strip =
        PLAN("{'extends':'water-tiles','output':'strip','width':64,'height':64,'level':56}");
    const TileSet *set = &tiles->tile_sets[0];
    assert_int_equal(set->tile_count, 4 * 5);
    assert_string_equal(tiles->animations[1].name, "surface_0_1");
    assert_string_equal(tiles->animations[4].name, "body_1_0");
    assert_string_equal(tiles->animations[19].name, "deep_3");
    for (int frame = 0; frame < strip->frame_count; frame++) {
        Canvas whole = frame_of(strip, frame);
        for (int i = 0; i < 4 * 4; i++) {
            Canvas part = canvas_window(&whole, (Rect){i % 4 * 16, i / 4 * 16, 16, 16});
            Canvas tile = frame_of(tiles, set->tiles[i].frame + frame);
            assert_int_equal(count_changes(&part, &tile), 0);
        }
        Canvas deep = frame_of(tiles, set->tiles[16].frame + frame);
        Canvas deep_top = canvas_window(&deep, (Rect){0, 0, 16, 1});
        Canvas strip_bottom = canvas_window(&whole, (Rect){0, 63, 16, 1});
        assert_int_equal(count_changes(&deep_top, &strip_bottom), 0);
    }
}

static void height_and_level_follow_each_other(void **state)
{
    const Frame *frame = PLAN("{'extends':'water','level':100}")->frames;
    assert_true(frame->height == 116 && frame->pivot.y == 16);
    frame = PLAN("{'extends':'water','height':32}")->frames;
    assert_true(frame->height == 32 && frame->pivot.y == 8);
    frame = PLAN("{'extends':'water','band':30}")->frames;
    assert_true(frame->height == 94 && frame->pivot.y == 30);
    for (int size = 7; size < 40; size += 3) {
        const Plan *tiles = PLAN("{'extends':'water-tiles','frames':1,'tile_size':%d}", size);
        assert_int_equal(tiles->tile_sets[0].tile_count, 4 * 5);
    }
}

static void what_does_not_fit_is_refused_by_its_key(void **state)
{
    EXPECT_CONTAINS(REFUSAL("{'extends':'water','height':80,'level':81}"), "level: 81");
    EXPECT_CONTAINS(REFUSAL("{'extends':'water','height':80,'level':78,'band':3}"), "band: 3");
    EXPECT_CONTAINS(REFUSAL("{'extends':'water','height':80,'band':39}"), "at most 38");
    assert_non_null(PLAN("{'extends':'water','height':80,'band':38}"));
    EXPECT_CONTAINS(REFUSAL("{'extends':'water-storm','width':16}"), "band: 14");
    EXPECT_CONTAINS(REFUSAL("{'extends':'water-sunset','sun_x':300}"), "sun_x: 300");
    EXPECT_CONTAINS(REFUSAL("{'extends':'water-tiles','width':70}"), "tile_size: 16");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_classic_walk_steps_in_a_tenth_of_its_columns_and_fills_its_band),
        TEST(a_walk_closes_and_keeps_its_steps_at_any_width_chance_and_sway),
        TEST(waves_keep_to_their_band_and_the_metadata_gives_their_heights),
        TEST(breaking_crests_overhang_in_the_way_that_they_travel),
        TEST(the_shader_outlines_any_mask_and_is_deep_only_under_water),
        TEST(every_band_shows_and_they_darken_downward),
        TEST(each_look_tiles_and_loops_at_odd_sizes),
        TEST(a_reflection_that_crosses_the_join_is_whole),
        TEST(a_reflection_widens_and_breaks_up_toward_the_viewer),
        TEST(whatever_is_asked_for_shows_at_every_seed),
        TEST(a_scheme_moves_no_pixel),
        TEST(opacity_fades_the_body_but_not_the_outline),
        TEST(tiles_laid_in_order_are_the_strip),
        TEST(height_and_level_follow_each_other),
        TEST(what_does_not_fit_is_refused_by_its_key),
    };
    return RUN_TESTS(tests);
}
