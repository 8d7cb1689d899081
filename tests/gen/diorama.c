#include <stdlib.h>

#include "support/sprites.h"

/* Seen straight on, a level of 4 by 2 tiles lies in the picture pixel for pixel. */
#define HEAD_ON "'generator':'diorama','perspective':0,'length':0,'width':64,'height':32,"
#define WALL "['ssss','ssss']"
#define OWN_TILES "'tiles':{'generator':'extrude','source':'tile.png'},'legend':{'s':'tile'},"

static const Color MAGENTA = {255, 0, 255, 255};

static void a_sprite_shows_only_where_it_is_nearer(void **state)
{
    write_block("sprite.png", 32, 32, MAGENTA);
    const char *level = HEAD_ON "'outline':false,'layers':[[],['.si.'],[]," WALL "]";
    Canvas depths = frame_of(PLAN("{%s,'output':'depth'}", level), 0);
    int last_count = 32 * 32;
    int changes = 0;
    for (int depth = 0; depth < 28; depth++) {
        Canvas frame = frame_of(PLAN("{%s,'sprites':[{'source':'sprite.png','position':[32,16],"
                                     "'layer':%d,'slice':%d,'glow':true}]}",
                                     level, depth / 7, depth % 7),
                                0);
        for (int i = 0; i < 32 * 32; i++) {
            int x = 16 + i % 32, y = i / 32;
            EXPECT(color_equal(canvas_color(&frame, x, y), MAGENTA) ==
                       (3 * depth < canvas_color(&depths, x, y).r),
                   "depth %d at %d,%d", depth, x, y);
        }
        changes += count_color(&frame, MAGENTA) != last_count;
        last_count = count_color(&frame, MAGENTA);
    }
    /* The faces and the mortar of each of the two layers hide it in turn. */
    assert_true(changes >= 4 && last_count == 0);
}

static void light_map_cells_follow_the_stated_formula(void **state)
{
    static const struct {
        double x, y, depth, radius, strength;
        uint8_t color[3];
    } lights[] = {{12, 9, 10, 40, 1, {255, 128, 0}}, {41, 20, 30, 90, 2.5, {16, 64, 240}}};
    Canvas map =
        frame_of(PLAN("{" HEAD_ON "'layers':[" WALL "],'output':'light_map','lights':["
                      "{'position':[12,9],'layer':1,'slice':3,'radius':40,'color':'#ff8000'},"
                      "{'position':[41,20],'layer':4,'slice':2,'radius':90,'strength':2.5,"
                      "'color':'#1040f0'}]}"),
                 0);
    assert_true(map.width == 70 && map.height == 40);
    for (int i = 0; i < 70 * 40 * 3; i++) {
        int channel = i % 3, x = i / 3 % 70, y = i / 3 / 70;
        double sum = 0;
        for (int k = 0; k < COUNT_OF(lights); k++) {
            double distance =
                hypot(hypot(x / 10 * 10 + 5 - lights[k].x, y / 10 * 10 + 5 - lights[k].y),
                      (y % 10 * 10 + x % 10 - lights[k].depth) * 16 / 7);
            sum += lights[k].color[channel] * lights[k].strength *
                   pow(fmax(0, 1 - distance / lights[k].radius), 2);
        }
        EXPECT(fabs(canvas_at(&map, x, y)[channel] - fmin(sum, 255)) < 0.501, "cell %d,%d", x, y);
    }
}

static void map_lighting_is_even_in_a_chunk_and_smooth_lighting_is_not(void **state)
{
    write_block("tile.png", 16, 16, (Color){128, 128, 128, 255});
    const char *scene =
        HEAD_ON OWN_TILES "'layers':[[]," WALL "],'ambient':'#333',"
                          "'lights':[{'position':[15,15],'radius':40,'color':'#f00'}]";
    Canvas mapped = frame_of(PLAN("{%s,'lighting':'map'}", scene), 0);
    Canvas smooth = frame_of(PLAN("{%s,'bands':64}", scene), 0);
    Canvas chunk = canvas_window(&mapped, (Rect){20, 10, 10, 10});
    assert_int_equal(count_color(&chunk, canvas_color(&chunk, 0, 0)), 100);
    assert_true(canvas_color(&smooth, 20, 15).r > canvas_color(&smooth, 29, 15).r);
    Color near = canvas_color(&mapped, 15, 15), far = canvas_color(&mapped, 63, 15);
    assert_true(near.r > far.r + 20 && near.r > 2 * near.b);
}

static void daylight_leaves_the_tiles_their_colours(void **state)
{
    Color color = {201, 77, 13, 255};
    write_block("tile.png", 16, 16, color);
    Canvas frame = frame_of(PLAN("{" HEAD_ON OWN_TILES "'layers':[" WALL "]}"), 0);
    assert_int_equal(count_color(&frame, color), 64 * 32);
}

static void far_layers_are_smaller_and_pan_less(void **state)
{
    for (int layer = 0; layer <= 10; layer += 5) {
        const Plan *plan =
            PLAN("{'generator':'diorama','width':160,'height':64,'perspective':0.1,'length':0,"
                 "'outline':false,'pan':[24,0],'frames':4,'output':'depth','layers':[%.*s['ss']]}",
                 3 * layer, "[],[],[],[],[],[],[],[],[],[],");
        int tile = (int)(16 / (1 + 0.1 * layer) + 0.5);
        for (int frame = 0; frame < 2; frame++) {
            Canvas picture = frame_of(plan, frame);
            Rect box = canvas_bounds(&picture);
            EXPECT(abs(box.x - (80 - tile - frame * 24 * tile / 16)) <= 1, "layer %d is at %d",
                   layer, box.x);
            assert_int_equal(box.height, tile);
        }
    }
}

/* A lone block, seen from far off to one side, is a box: each row of it is one unbroken run. */
static void no_camera_finds_a_gap_between_slices(void **state)
{
    for (int trial = 0; trial < 24; trial++) {
        Canvas depths = frame_of(PLAN("{'generator':'diorama','outline':false,'output':'depth',"
                                      "'perspective':%g,'angle':%d,'length':%d,'camera':[%d,%d],"
                                      "'layers':[['*']]}",
                                      trial % 8 * 0.035, trial * 47 % 360, 64 - trial * 2,
                                      trial * 37 % 400 - 200, trial * 91 % 400 - 200),
                                 0);
        Rect box = canvas_bounds(&depths);
        for (int y = box.y; y < box.y + box.height; y++) {
            int runs = 0;
            for (int x = 0; x < depths.width; x++) {
                runs += canvas_is_set(&depths, x, y) && !canvas_is_set(&depths, x - 1, y);
            }
            EXPECT(runs == 1, "trial %d has %d runs in row %d", trial, runs, y);
        }
    }
}

static void a_sprite_plays_whole_cycles_in_the_loop(void **state)
{
    for (int i = 0; i < 3; i++) {
        write_block(FORMAT("blink%d.png", i), 4, 4, (Color){255, (uint8_t)i, 255, 255});
    }
    /* 300 ms fits 3.3 times into a second, so it plays three times. */
    const Plan *plan = PLAN("{" HEAD_ON "'layers':[[]," WALL "],'frames':18,'fps':18,"
                            "'sprites':[{'source':'blink*.png','position':[8,8]}]}");
    for (int i = 0; i < 18; i++) {
        Canvas frame = frame_of(plan, i);
        assert_int_equal(canvas_color(&frame, 8, 8).g, i / 2 % 3);
    }
}

static void a_grid_scales_positions_and_radii(void **state)
{
    const char *map = HEAD_ON "'layers':[" WALL "],'output':'light_map'";
    Canvas pixels = frame_of(PLAN("{%s,'lights':[{'position':[24,16],'radius':48}]}", map), 0);
    Canvas tiles =
        frame_of(PLAN("{%s,'grid':1,'lights':[{'position':[1.5,1],'radius':3}]}", map), 0);
    assert_int_equal(count_changes(&pixels, &tiles), 0);
}

static void a_view_takes_in_the_same_level_with_any_tiles(void **state)
{
    write_block("sky.png", 40, 24, MAGENTA);
    const char *level =
        "'generator':'diorama','perspective':0,'length':0,'outline':false,'grid':16,"
        "'view':[40,24],'camera':[8,-12],'backdrop':'sky.png','layers':[" WALL "]";
    for (int size = 8; size <= 64; size *= 2) {
        Canvas frame =
            frame_of(PLAN("{%s,'tiles':{'generator':'extrude','tile_size':%d}}", level, size), 0);
        assert_true(frame.width == 40 * size / 16 && frame.height == 24 * size / 16);
        assert_int_equal(count_color(&frame, MAGENTA), frame.width * size / 2);
    }
}

static void torchlight_is_warm_under_a_blue_night(void **state)
{
    write_block("tile.png", 16, 16, (Color){128, 138, 155, 255});
    Canvas frame = frame_of(PLAN("{" HEAD_ON OWN_TILES "'layers':[" WALL "],'ambient':'#4c5888',"
                                 "'lights':[{'position':[0,16],'slice':0,'radius':60}]}"),
                            0);
    Color halfway = canvas_color(&frame, 24, 16), outside = canvas_color(&frame, 63, 16);
    assert_true(3 * halfway.r > 4 * halfway.b && outside.b > outside.r);
}

/* Plain bricks of 7 by 3 pixels, some of which lie across two tiles. */
static void a_lamp_lights_each_brick_as_a_whole(void **state)
{
    const char *wall =
        HEAD_ON "'outline':false,'layers':[['####','####']],'tiles':{'generator':"
                "'extrude','wear':0,'materials':[{'name':'brick','ramp':'brick','pattern':{'kind':"
                "'courses','cell':[8,4],'irregularity':0,'variety':0,'bevel':0}}]}";
    Canvas depths = frame_of(PLAN("{%s,'output':'depth'}", wall), 0);
    Canvas lit =
        frame_of(PLAN("{%s,'ambient':'#333','bands':32,'lights':[{'position':[0,16]}]}", wall), 0);
    int steps = 0;
    for (int i = 0; i < 60 * 24; i++) {
        int x = 1 + i % 60, y = 4 + i / 60;
        bool is_joint = canvas_color(&depths, x + 1, y).r > 0;
        bool differs =
            !color_equal(canvas_color(&lit, x, y), canvas_color(&lit, x + 1 + is_joint, y));
        EXPECT(canvas_color(&depths, x, y).r || is_joint || !differs, "a band ends at %d,%d", x, y);
        steps += !canvas_color(&depths, x, y).r && differs;
    }
    assert_true(steps > 60);
}

static void a_shadow_falls_away_from_its_light(void **state)
{
    write_block("tile.png", 16, 16, (Color){128, 128, 128, 255});
    write_block("post.png", 4, 32, MAGENTA);
    for (int side = -1; side <= 1; side += 2) {
        const char *scene =
            FORMAT(HEAD_ON OWN_TILES "'layers':[[]," WALL "],'ambient':'#333',"
                                     "'sprites':[{'source':'post.png','position':[32,16]}],"
                                     "'lights':[{'position':[%d,16]}]",
                   32 - 30 * side);
        Canvas with = frame_of(PLAN("{%s}", scene), 0);
        Canvas without = frame_of(PLAN("{%s,'shadows':false}", scene), 0);
        assert_true(canvas_color(&with, 32 + 8 * side, 16).r <
                    canvas_color(&without, 32 + 8 * side, 16).r);
        assert_int_equal(canvas_color(&with, 32 - 8 * side, 16).r,
                         canvas_color(&without, 32 - 8 * side, 16).r);
    }
}

static void a_picture_of_no_set_size_holds_its_sprites(void **state)
{
    write_block("sprite.png", 20, 20, MAGENTA);
    Canvas frame = frame_of(PLAN("{'generator':'diorama','layers':[['s']],'sprites':[{'source':"
                                 "'sprite.png','position':[-30,-40],'glow':true}]}"),
                            0);
    assert_int_equal(count_color(&frame, MAGENTA), 20 * 20);
}

static void no_grass_grows_under_a_wall(void **state)
{
    const Plan *plan = PLAN("{" HEAD_ON "'layers':[['ssss','tttt']]}");
    Canvas frame = frame_of(plan, 0);
    assert_int_equal(count_color(&frame, plan->scheme->inks[ink_of(RAMP_GRASS, 3)]), 0);
}

static void a_wrong_tile_is_named_with_its_row(void **state)
{
    EXPECT_CONTAINS(REFUSAL("{'generator':'diorama','layers':[['s'],['s','?']]}"),
                    "layers.1.rows.1: \"?\"");
    EXPECT_CONTAINS(REFUSAL("{'generator':'diorama','legend':{'a':'brick/blok'},'layers':[['a']]}"),
                    "brick/block");
    EXPECT_CONTAINS(REFUSAL("{'generator':'diorama','tiles':'stack'}"), "tiles:");
}

static void a_legend_ignores_case_and_its_last_entry_counts(void **state)
{
    const char *level = "{'generator':'diorama','layers':[['b']],'legend':";
    Canvas both = frame_of(PLAN("%s{'b':'brick/block','B':'ice/block'}}", level), 0);
    Canvas ice = frame_of(PLAN("%s{'b':'ice/block'}}", level), 0);
    assert_int_equal(count_changes(&both, &ice), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_legend_ignores_case_and_its_last_entry_counts),
        TEST(a_sprite_shows_only_where_it_is_nearer),
        TEST(light_map_cells_follow_the_stated_formula),
        TEST(map_lighting_is_even_in_a_chunk_and_smooth_lighting_is_not),
        TEST(daylight_leaves_the_tiles_their_colours),
        TEST(far_layers_are_smaller_and_pan_less),
        TEST(no_camera_finds_a_gap_between_slices),
        TEST(a_sprite_plays_whole_cycles_in_the_loop),
        TEST(a_grid_scales_positions_and_radii),
        TEST(a_view_takes_in_the_same_level_with_any_tiles),
        TEST(torchlight_is_warm_under_a_blue_night),
        TEST(a_lamp_lights_each_brick_as_a_whole),
        TEST(a_shadow_falls_away_from_its_light),
        TEST(a_picture_of_no_set_size_holds_its_sprites),
        TEST(no_grass_grows_under_a_wall),
        TEST(a_wrong_tile_is_named_with_its_row),
    };
    return RUN_TESTS(tests);
}
