#include "support/sprites.h"

static const Color RED = {200, 0, 0, 255};
static const Color GREY = {100, 100, 100, 255};

static const char *const BUILT_INS[] = {"scene", "scene-sunset", "scene-meadow", "scene-ruin"};

static Rect red_in(const Plan *plan, int frame)
{
    Canvas canvas = frame_of(plan, frame);
    return color_bounds(&canvas, RED);
}

/* A red block of 4 by 2 as the one layer of a scene of 40 by 20 and 8 frames. */
static const char *block_scene(const char *scene_keys, const char *layer_keys)
{
    write_block("block.png", 4, 2, RED);
    return FORMAT("{'generator': 'scene', 'width': 40, 'height': 20, 'frames': 8, %s 'layers': "
                  "[{'source': 'block.png', %s}]}",
                  scene_keys, layer_keys);
}

static void a_layer_lies_where_its_anchor_is_placed(void **state)
{
    static const char *const anchors[] = {"top_left", "center", "bottom"};
    static const Rect wanted[] = {{10, 7, 4, 2}, {8, 6, 4, 2}, {8, 5, 4, 2}};
    for (int i = 0; i < COUNT_OF(anchors); i++) {
        Rect at = red_in(
            plan_of(block_scene("", FORMAT("'position': [10, 7], 'anchor': '%s'", anchors[i]))), 0);
        assert_memory_equal(&at, &wanted[i], sizeof at);
    }
}

static void the_rim_lies_on_the_side_of_the_light_however_the_layer_is_flipped(void **state)
{
    static const char *const flips[] = {"none", "x", "y", "xy"};
    static const struct {
        int angle;
        Rect unlit;
    } lights[] = {{135, {1, 1, 3, 1}}, {0, {0, 0, 3, 2}}, {-90, {0, 0, 4, 1}}};
    for (int i = 0; i < COUNT_OF(flips) * COUNT_OF(lights); i++) {
        write_block("block.png", 4, 2, GREY);
        Canvas canvas = frame_of(PLAN("{'generator': 'scene', 'light': {'rim': 0.5, 'angle': %d}, "
                                      "'layers': {'source': 'block.png', 'flip': '%s'}}",
                                      lights[i / 4].angle, flips[i % 4]),
                                 0);
        Rect at = color_bounds(&canvas, GREY);
        assert_memory_equal(&at, &lights[i / 4].unlit, sizeof at);
        assert_int_equal(count_set(&canvas), 8);
    }
}

static void a_dark_silhouette_has_a_rim_all_along_its_lit_side(void **state)
{
    const Color dark = {20, 20, 30, 255};
    write_block("block.png", 6, 5, dark);
    Canvas canvas = frame_of(
        PLAN("{'generator': 'scene', 'light': {'rim': 0.5, 'angle': 0}, 'layers': 'block.png'}"),
        0);
    for (int y = 0; y < canvas.height; y++) {
        assert_true(color_equal(canvas_color(&canvas, 5, y), dark));
        assert_true(color_luma(canvas_color(&canvas, 4, y)) > 2 * color_luma(dark));
    }
}

/* In RGBA it takes three times as long. */
static void the_default_scene_fits_a_palette(void **state)
{
    for (int seed = 1; seed <= 3; seed++) {
        assert_int_equal(PLAN("{'extends': 'scene', 'seed': %d}", seed)->kind, PIXELS_INDEXED);
    }
}

static void shadows_take_the_hue_of_the_sky_on_lit_layers_alone(void **state)
{
    write_block("block.png", 4, 2, GREY);
    const char *scene = "'generator': 'scene', 'light': {'shadow': 0.5}, 'layers'";
    Canvas day = frame_of(PLAN("{%s: 'block.png'}", scene), 0);
    Canvas lava = frame_of(PLAN("{%s: 'block.png', 'scheme': 'lava'}", scene), 0);
    Canvas unlit = frame_of(PLAN("{%s: {'source': 'block.png', 'lit': false}}", scene), 0);
    assert_true(canvas_color(&day, 1, 1).b > canvas_color(&day, 1, 1).r + 20);
    assert_true(canvas_color(&lava, 1, 1).r > canvas_color(&lava, 1, 1).b + 5);
    assert_true(color_equal(canvas_color(&unlit, 1, 1), GREY));
    Canvas sky = frame_of(PLAN("{%s: 'sky'}", scene), 0);
    Canvas own = frame_of(PLAN("{'extends': 'sky'}"), 0);
    assert_int_equal(count_changes(&sky, &own), 0);
    assert_non_null(strstr(REFUSAL("%s", block_scene("", "'lit': true")), "layers.0.lit"));
}

static void copies_take_the_stills_of_a_set_in_turn(void **state)
{
    SH(0, "mkdir set");
    write_block("set/narrow.png", 1, 1, RED);
    write_block("set/wide.png", 3, 1, RED);
    static const char *const picks[] = {"", ", 'animation': 'wide'", ", 'frame': 0"};
    static const int pixels[] = {1 + 3 + 1, 3 * 3, 3 * 1};
    for (int i = 0; i < COUNT_OF(picks); i++) {
        const Plan *plan =
            PLAN("{'generator': 'scene', 'width': 40, 'height': 8, 'layers': [{'source': "
                 "'set', 'position': [4, 1], 'copies': [[0, 0], [10, 2], [20, 4]]%s}]}",
                 picks[i]);
        Canvas canvas = frame_of(plan, 0);
        assert_int_equal(count_set(&canvas), pixels[i]);
        assert_true(canvas_is_set(&canvas, 14, 3) && canvas_is_set(&canvas, 24, 5));
    }
}

static void copies_of_an_animation_play_out_of_step(void **state)
{
    Canvas canvas = frame_of(PLAN("{'generator': 'scene', 'width': 128, 'layers': [{'source': "
                                  "'kelp', 'copies': [[0, 0], [64, 0]]}]}"),
                             0);
    Canvas left = canvas_window(&canvas, (Rect){0, 0, 64, canvas.height});
    Canvas right = canvas_window(&canvas, (Rect){64, 0, 64, canvas.height});
    assert_true(count_set(&right) > 0 && count_changes(&left, &right) > 0);
}

static void a_path_is_travelled_once_and_closes(void **state)
{
    static const int xs[] = {1, 9, 17, 25, 33, 25, 17, 9};
    const Plan *plan =
        plan_of(block_scene("", "'position': [1, 0], 'path': [[0, 0], [32, 0]], 'smooth': false"));
    for (int frame = 0; frame < COUNT_OF(xs); frame++) {
        assert_int_equal(red_in(plan, frame).x, xs[frame]);
    }
}

static void layers_scroll_by_their_share_of_the_pan(void **state)
{
    const Plan *plan = plan_of(block_scene(
        "'pan': [80, 0],", "'name': 'far', 'repeat': 'x', 'gap': [36, 0], 'parallax': 0.5"));
    for (int frame = 1; frame < 8; frame++) {
        assert_int_equal(red_in(plan, frame).x, 40 - 5 * frame);
    }
    assert_true(extra_of(plan->extras, "layers.far.parallax")->numbers[0] == 0.5);
}

static void a_movement_that_would_jump_is_refused(void **state)
{
    EXPECT_CONTAINS(refusal_of(block_scene("", "'repeat': 'x', 'scroll': [6, 0]")),
                    "layers.0.scroll: ");
    EXPECT_CONTAINS(refusal_of(block_scene("", "'scroll': [0, 30]")), "layers.0.scroll: ");
    EXPECT_CONTAINS(refusal_of(block_scene("'pan': [6, 0],", "'repeat': 'x'")),
                    "layers.0.parallax: ");
    assert_int_equal(
        red_in(plan_of(block_scene("", "'position': [-4, 0], 'scroll': [48, 0]")), 2).x, 8);
    assert_int_equal(red_in(plan_of(block_scene("'loop': false,", "'scroll': [8, 0]")), 7).x, 7);
}

static void repeats_fill_the_clip_and_no_more(void **state)
{
    Canvas canvas = frame_of(
        plan_of(block_scene("", "'position': [-101, 333], 'repeat': 'xy', 'clip': [3, 5, 30, 9]")),
        0);
    Rect at = canvas_bounds(&canvas);
    assert_memory_equal(&at, (&(Rect){3, 5, 30, 9}), sizeof at);
    assert_int_equal(count_set(&canvas), 30 * 9);
}

static void a_layer_plays_whole_cycles_of_its_source(void **state)
{
    const char *source =
        "{'generator': 'particles', 'frames': 6, 'width': 32, 'height': 32, 'density': 80}";
    const Plan *alone = plan_of(source);
    const Plan *plan = PLAN(
        "{'generator': 'scene', 'frames': 18, 'layers': [{'source': %s, 'phase': 0.5}]}", source);
    for (int frame = 0; frame < 18; frame++) {
        Canvas shown = frame_of(plan, frame);
        Canvas wanted = frame_of(alone, (frame + 3) % 6);
        assert_int_equal(count_changes(&shown, &wanted), 0);
    }
}

static void blends_give_the_same_colours_in_either_form(void **state)
{
    static const char *const blends[] = {"normal", "add", "multiply"};
    static const Color wanted[] = {{150, 50, 50, 255}, {178, 100, 100, 255}, {89, 50, 50, 255}};
    write_block("under.png", 40, 40, GREY);
    write_block("over.png", 11, 2, RED);
    for (int i = 0; i < 2 * COUNT_OF(blends); i++) {
        write_creature("hero.png", i % 2);
        const Plan *plan =
            PLAN("{'generator': 'scene', 'layers': ['under.png', {'source': 'hero.png', "
                 "'position': [9, 9]}, {'source': 'over.png', 'opacity': 0.5, 'blend': '%s'}]}",
                 blends[i / 2]);
        assert_int_equal(plan->kind, i % 2 ? PIXELS_RGBA : PIXELS_INDEXED);
        Canvas canvas = frame_of(plan, 0);
        EXPECT(count_color(&canvas, wanted[i / 2]) == 22, "%s gives %s", blends[i / 2],
               color_name(canvas_color(&canvas, 0, 0)).chars);
    }
}

static void a_scene_turns_rgba_when_its_mixes_do_not_fit(void **state)
{
    write_block("veil.png", 300, 1, GREY);
    Canvas steps = canvas_new(test_arena(), 200, 2, CANVAS_RGBA, NULL);
    for (int x = 0; x < 200; x++) {
        canvas_rgba_row(&steps, 0)[x] = canvas_rgba_row(&steps, 1)[x] =
            (Color){(uint8_t)x, 0, 0, 255};
    }
    write_png("steps.png", &steps);
    const Plan *plan = PLAN(
        "{'generator': 'scene', 'layers': ['steps.png', {'source': 'veil.png', 'blend': 'add'}]}");
    Canvas canvas = frame_of(plan, 0);
    assert_int_equal(plan->kind, PIXELS_RGBA);
    for (int x = 0; x < 200; x++) {
        assert_int_equal(canvas_color(&canvas, x, 0).r, min_int(255, x + 100));
    }
}

static void the_layers_stack_up_to_the_flat_picture(void **state)
{
    write_creature("hero.png", false);
    const char *keys = "'generator': 'scene', 'frames': 4, 'background': '#135', 'layers': "
                       "['particles', {'source': 'hero.png', 'opacity': 0.6}, {'source': "
                       "'hero.png', 'path': [[0, 0], [9, 9]], 'flip': 'y'}]";
    const Plan *flat = PLAN("{%s}", keys);
    const Plan *split = PLAN("{%s, 'output': 'layers'}", keys);
    assert_int_equal(split->animation_count, 4);
    assert_int_equal(split->frame_count, 1 + 4 + 1 + 4);
    for (int frame = 0; frame < 4; frame++) {
        Canvas wanted = frame_of(flat, frame);
        Canvas stack = canvas_new(test_arena(), wanted.width, wanted.height, CANVAS_RGBA, NULL);
        for (const Animation *run = split->animations; run < split->animations + 4; run++) {
            Canvas layer = frame_of(split, run->first + frame % run->count);
            canvas_blit(&stack, &layer, 0, 0);
        }
        assert_int_equal(count_changes(&stack, &wanted), 0);
    }
}

static void a_repainted_layer_follows_the_scheme(void **state)
{
    const Plan *plan = PLAN("{'generator': 'scene', 'scheme': 'night', 'layers': [{'source': "
                            "'smoke', 'frame': 3, 'ramps': {'smoke': 'grass'}, 'shade': -1}]}");
    const Plan *smoke = PLAN("{'extends': 'smoke'}");
    Canvas before = frame_of(smoke, 3);
    Canvas after = frame_of(plan, 0);
    for (int step = 2; step < 5; step++) {
        int count = count_color(&before, smoke->scheme->inks[ink_of(RAMP_SMOKE, step)]);
        assert_true(count > 0);
        assert_int_equal(count_color(&after, plan->scheme->inks[ink_of(RAMP_GRASS, step - 1)]),
                         count);
    }
    EXPECT_CONTAINS(refusal_of(block_scene("", "'ramps': {'fur': 'ice'}")), "layers.0.ramps.fur: ");
}

static void an_outline_goes_around_a_layer_but_not_between_its_copies(void **state)
{
    Canvas one = frame_of(plan_of(block_scene("", "'position': [5, 5], 'outline': 'line'")), 0);
    Canvas row = frame_of(
        plan_of(block_scene("", "'position': [5, 5], 'outline': 'line', 'repeat': 'x'")), 0);
    assert_int_equal(count_set(&one), 8 + 12);
    assert_int_equal(color_bounds(&one, RED).x, 5);
    assert_int_equal(count_set(&row), 40 * 4);
    assert_int_equal(count_color(&row, RED), 40 * 2);
}

static void a_layer_keeps_its_origin_and_extends_to_the_edge(void **state)
{
    const char *keys = "'origin': [0.5, 0.25], 'position': [1, 1], 'extend'";
    Rect down = red_in(plan_of(block_scene("", FORMAT("%s: 'down'", keys))), 0);
    Rect up = red_in(plan_of(block_scene("", FORMAT("%s: 'up'", keys))), 0);
    assert_memory_equal(&down, (&(Rect){21, 6, 4, 14}), sizeof down);
    assert_memory_equal(&up, (&(Rect){21, 0, 4, 8}), sizeof up);
}

static void a_cropped_layer_repeats_by_what_is_kept(void **state)
{
    Canvas canvas =
        frame_of(plan_of(block_scene("", "'crop': [1, 1, 9, 9], 'repeat': 'x', 'gap': [2, 0]")), 0);
    assert_int_equal(count_set(&canvas), 3 * 40 / 5);
}

/* Each direction is a block of another width. */
static void write_ways(void)
{
    static const char *const ways[] = {"east", "south", "west", "north"};
    SH(0, "mkdir ways");
    for (int way = 0; way < COUNT_OF(ways); way++) {
        write_block(FORMAT("ways/swim_%s.png", ways[way]), 1 + way, 1, RED);
    }
}

static void an_about_turn_goes_round_one_way(void **state)
{
    write_ways();
    for (int drop = 1; drop < 6; drop++) {
        const Plan *plan = PLAN("{'generator': 'scene', 'width': 40, 'height': 8, 'frames': 48, "
                                "'layers': [{'source': 'ways', 'animation': 'swim', "
                                "'path': [[4, 0], [28, %d]]}]}",
                                drop);
        int changes = 0;
        for (int frame = 0; frame < 48; frame++) {
            changes += red_in(plan, frame).width != red_in(plan, (frame + 1) % 48).width;
        }
        assert_int_equal(changes, 4);
    }
}

static void a_move_turns_through_the_directions_between(void **state)
{
    write_ways();
    const Plan *plan =
        PLAN("{'generator': 'scene', 'width': 40, 'height': 8, 'frames': 48, 'layers': [{'source': "
             "'ways', 'animation': 'swim', 'path': [[4, 0], [30, 0]]}]}");
    assert_int_equal(red_in(plan, 12).width, 1);
    assert_int_equal(red_in(plan, 24).width % 2, 0);
    assert_int_equal(red_in(plan, 36).width, 3);
    assert_int_equal(red_in(plan, 0).width % 2, 0);
}

static void a_scene_that_shows_only_clear_pixels_is_refused(void **state)
{
    write_creature("hero.png", false);
    EXPECT_CONTAINS(REFUSAL("{'generator': 'scene', 'width': 4, 'height': 4, 'layers': "
                            "['hero.png']}"),
                    "layers: ");
}

static void built_in_scenes_fill_other_sizes(void **state)
{
    for (int i = 0; i < 2 * COUNT_OF(BUILT_INS); i++) {
        int width = i % 2 ? 480 : 256;
        Canvas canvas = frame_of(PLAN("{'extends': '%s', 'width': %d, 'height': %d, 'frames': 2}",
                                      BUILT_INS[i / 2], width, width * 9 / 16),
                                 0);
        assert_int_equal(count_set(&canvas), canvas.width * canvas.height);
    }
}

static void the_drifting_clouds_fill_a_taller_scene(void **state)
{
    Canvas canvas = frame_of(PLAN("{'extends': 'scene-drift', 'height': 270, 'frames': 2}"), 1);
    assert_int_equal(count_set(&canvas), canvas.width * canvas.height);
}

static void set_and_seed_reach_into_a_bare_layer(void **state)
{
    write_file("s.json", json_of("{'generator': 'scene', 'layers': ['snowfall']}"));
    SH(0, "pixloom render s.json --set layers.0.source.seed=3 --name nested && pixloom render "
          "s.json --seed 3 && pixloom render snowfall --seed 3");
    Canvas wanted = read_png("out/snowfall.png");
    Canvas nested = read_png("out/nested.png");
    Canvas seeded = read_png("out/s.png");
    assert_int_equal(count_changes(&nested, &wanted), 0);
    assert_int_equal(count_changes(&seeded, &wanted), 0);
}

static void errors_name_the_layer_and_its_key(void **state)
{
    EXPECT_CONTAINS(REFUSAL("{'generator': 'scene', 'layers': ['snowfall', {'source': 'snowfall', "
                            "'animation': 'feild'}]}"),
                    "layers.1.animation: ");
    EXPECT_CONTAINS(refusal_of(block_scene("", "'frame': 1")), "layers.0.frame: ");
    EXPECT_CONTAINS(refusal_of(block_scene("", "'gap': [1, 0]")), "layers.0.gap: ");
    EXPECT_CONTAINS(refusal_of(block_scene("", "'position': [40, 0]")), "layers: ");
}

static void built_in_scenes_are_solid_and_loop_with_no_jump(void **state)
{
    for (int i = 0; i < COUNT_OF(BUILT_INS); i++) {
        const Plan *plan = PLAN("{'extends': '%s'}", BUILT_INS[i]);
        Canvas before = frame_of(plan, 0);
        assert_int_equal(count_set(&before), before.width * before.height);
        int most = 0;
        for (int frame = 1; frame <= plan->frame_count; frame++) {
            Canvas canvas = frame_of(plan, frame % plan->frame_count);
            int changes = count_changes(&before, &canvas);
            EXPECT(frame < plan->frame_count || changes < most * 1.2, "%s jumps", BUILT_INS[i]);
            most = max_int(most, changes);
            before = canvas;
        }
    }
}

static void night_falls_on_the_whole_of_each_built_in_scene(void **state)
{
    for (int i = 0; i < COUNT_OF(BUILT_INS); i++) {
        Canvas day = frame_of(PLAN("{'extends': '%s'}", BUILT_INS[i]), 0);
        Canvas night = frame_of(PLAN("{'extends': '%s', 'scheme': 'night'}", BUILT_INS[i]), 0);
        int darker = 0;
        for (int at = 0; at < day.width * day.height; at++) {
            darker += color_luma(canvas_color(&night, at % day.width, at / day.width)) <
                      color_luma(canvas_color(&day, at % day.width, at / day.width));
        }
        EXPECT(darker > day.width * day.height * 0.9, "%s: %d pixels", BUILT_INS[i], darker);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_layer_lies_where_its_anchor_is_placed),
        TEST(the_rim_lies_on_the_side_of_the_light_however_the_layer_is_flipped),
        TEST(a_dark_silhouette_has_a_rim_all_along_its_lit_side),
        TEST(the_default_scene_fits_a_palette),
        TEST(shadows_take_the_hue_of_the_sky_on_lit_layers_alone),
        TEST(copies_take_the_stills_of_a_set_in_turn),
        TEST(copies_of_an_animation_play_out_of_step),
        TEST(a_path_is_travelled_once_and_closes),
        TEST(layers_scroll_by_their_share_of_the_pan),
        TEST(a_movement_that_would_jump_is_refused),
        TEST(repeats_fill_the_clip_and_no_more),
        TEST(a_layer_plays_whole_cycles_of_its_source),
        TEST(blends_give_the_same_colours_in_either_form),
        TEST(a_scene_turns_rgba_when_its_mixes_do_not_fit),
        TEST(the_layers_stack_up_to_the_flat_picture),
        TEST(a_repainted_layer_follows_the_scheme),
        TEST(an_outline_goes_around_a_layer_but_not_between_its_copies),
        TEST(a_layer_keeps_its_origin_and_extends_to_the_edge),
        TEST(a_cropped_layer_repeats_by_what_is_kept),
        TEST(an_about_turn_goes_round_one_way),
        TEST(a_move_turns_through_the_directions_between),
        TEST(a_scene_that_shows_only_clear_pixels_is_refused),
        TEST(built_in_scenes_fill_other_sizes),
        TEST(the_drifting_clouds_fill_a_taller_scene),
        TEST(set_and_seed_reach_into_a_bare_layer),
        TEST(errors_name_the_layer_and_its_key),
        TEST(built_in_scenes_are_solid_and_loop_with_no_jump),
        TEST(night_falls_on_the_whole_of_each_built_in_scene),
    };
    return RUN_TESTS(tests);
}
