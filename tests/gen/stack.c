#include "base/random.h"
#include "support/sprites.h"

enum {
    SIDE = 12,
    SLICES = 5
};

static Color color_of_slice(int slice)
{
    return (Color){(uint8_t)(40 + 40 * slice), 90, 30, 255};
}

/* Full squares, numbered from the left or the top. */
static void write_strip(const char *path, bool is_tall)
{
    Canvas strip = canvas_new(test_arena(), is_tall ? SIDE : SIDE * SLICES,
                              is_tall ? SIDE * SLICES : SIDE, CANVAS_RGBA, NULL);
    for (int y = 0; y < strip.height; y++) {
        for (int x = 0; x < strip.width; x++) {
            canvas_rgba_row(&strip, y)[x] = color_of_slice((is_tall ? y : x) / SIDE);
        }
    }
    write_png(path, &strip);
}

static void flat_slices_lie_a_pixel_apart_in_either_order(void **state)
{
    write_strip("wide.png", false);
    write_strip("tall.png", true);
    static const struct {
        const char *keys;
        bool first_is_lowest;
    } cases[] = {{"'source':'wide.png'", true},
                 {"'source':'wide.png','order':'top_first'", false},
                 {"'source':'tall.png'", false},
                 {"'source':'tall.png','order':'bottom_first'", true}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Plan *plan =
            PLAN("{'generator':'stack','shading':false,'outline':false,%s}", cases[i].keys);
        Canvas frame = frame_of(plan, 0);
        Rect box = canvas_bounds(&frame);
        assert_true(box.width == SIDE && box.height == SIDE + SLICES);
        for (int up = 0; up < box.height; up++) {
            int level = min_int(up, SLICES - 1);
            Color seen = canvas_color(&frame, box.x + 3, box.y + box.height - 1 - up);
            EXPECT(color_equal(
                       seen, color_of_slice(cases[i].first_is_lowest ? level : SLICES - 1 - level)),
                   "%s, %d up", cases[i].keys, up);
        }
    }
}

static int count_runs(const Canvas *canvas, int y)
{
    int runs = 0;
    for (int x = 0; x < canvas->width; x++) {
        runs += canvas_is_set(canvas, x, y) && !canvas_is_set(canvas, x - 1, y);
    }
    return runs;
}

/* A box is convex, and its area on the screen is known at any angle. */
static void no_angle_has_holes_or_leaves_the_frame(void **state)
{
    write_strip("box.png", false);
    const Plan *plan =
        PLAN("{'generator':'stack','source':'box.png','frames':61,'spacing':3,'outline':false}");
    for (int i = 0; i < plan->frame_count; i++) {
        Canvas frame = frame_of(plan, i);
        double angle = extra_of(plan->frames[i].extras, "angle")->numbers[0] / 360 * TAU;
        double area = SIDE * SIDE + SIDE * (fabs(cos(angle)) + fabs(sin(angle))) * SLICES * 3;
        EXPECT(fabs(count_set(&frame) / area - 1) < 0.07, "frame %d has %d pixels", i,
               count_set(&frame));
        for (int y = 0; y < frame.height; y++) {
            EXPECT(count_runs(&frame, y) <= 1, "frame %d has a hole in row %d", i, y);
        }
    }
}

static void a_quarter_turn_brings_the_front_to_the_right(void **state)
{
    Canvas slice = canvas_new(test_arena(), 8, 8, CANVAS_RGBA, NULL);
    canvas_rgba_row(&slice, 7)[4] = color_of_slice(0);
    write_png("dot.png", &slice);
    const Plan *plan =
        PLAN("{'generator':'stack','source':'dot.png','frames':4,'pitch':90,'outline':false}");
    Canvas turned = frame_of(plan, 1);
    assert_int_equal(canvas_bounds(&turned).x - (int)plan->frames[1].pivot.x, 3);
}

static void thickness_is_seven_copies_behind_the_sprite(void **state)
{
    Canvas sprite = canvas_new(test_arena(), 9, 11, CANVAS_RGBA, NULL);
    for (int i = 0; i < 9 * 11; i++) {
        bool is_set = random_chance((Stream){3}, i, 0, 0.7);
        canvas_rgba_row(&sprite, i / 9)[i % 9] = is_set ? color_of_slice(i % 5) : (Color){0};
    }
    write_png("sprite.png", &sprite);
    const Plan *plan = PLAN("{'generator':'stack','kind':'thickness','source':'sprite.png',"
                            "'angle':45,'length':9.9,'shading':false}");
    Canvas wanted = canvas_new(test_arena(), 9 + 7, 11 + 7, CANVAS_RGBA, NULL);
    for (int copy = 7; copy >= 0; copy--) {
        canvas_blit(&wanted, &sprite, copy, 7 - copy);
    }
    Canvas frame = frame_of(plan, 0);
    assert_int_equal(count_changes(&wanted, &frame), 0);
    assert_true(plan->frames[0].pivot.x == 4 && plan->frames[0].pivot.y == 5 + 7);
}

static void an_uneven_strip_is_refused(void **state)
{
    write_strip("wide.png", false);
    EXPECT_CONTAINS(REFUSAL("{'generator':'stack','source':'wide.png','count':7}"), "count:");
}

#define FROM_ABOVE "{'generator':'stack','frames':1,'pitch':90,'outline':false,'parts':"

static void parts_add_paint_cut_and_mirror(void **state)
{
    static const struct {
        const char *part;
        int area, changes;
    } cases[] = {{"'position':[7,0,0],'size':[2,2,2]", 64 + 4, 0},
                 {"'position':[7,0,7],'size':[2,2,2],'mirror':'both'", 64 + 16, 0},
                 {"'size':[2,8,20],'action':'paint','ramp':'ice'", 64, 16},
                 {"'size':[2,8,20],'action':'cut'", 64 - 16, 16}};
    Canvas cube = frame_of(PLAN(FROM_ABOVE "[{}]}"), 0);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Canvas frame = frame_of(PLAN(FROM_ABOVE "[{},{%s}]}", cases[i].part), 0);
        EXPECT(count_set(&frame) == cases[i].area, "%s", cases[i].part);
        EXPECT(!cases[i].changes || count_changes(&cube, &frame) == cases[i].changes, "%s",
               cases[i].part);
    }
    EXPECT_CONTAINS(REFUSAL(FROM_ABOVE "[{},{'action':'cut'}]}"), "parts:");
    EXPECT_CONTAINS(REFUSAL("{'generator':'stack','kind':'spin'}"), "source:");
}

static void parts_beside_a_source_are_refused(void **state)
{
    write_strip("wide.png", false);
    EXPECT_CONTAINS(REFUSAL("{'generator':'stack','source':'wide.png','parts':[{}]}"),
                    "parts: this key applies only when source is none");
    /* A preset may still extend the car and give it slices instead. */
    assert_int_equal(PLAN("{'extends':'stack','source':'wide.png'}")->frame_count, 16);
}

/* A step of 4 by 2 by 6 on a block of 8 by 3 by 6, of which one row is under the ground. */
static void the_keys_of_slices_apply_to_parts(void **state)
{
    static const struct {
        const char *keys;
        int height, top_row, area;
    } cases[] = {{"'count':'auto'", 4, 4, 24},        {"'count':3", 3, 4, 20},
                 {"'spacing':2", 8, 4, 48},           {"'order':'top_first'", 4, 8, 24},
                 {"'order':'front_first'", 6, 8, 48}, {"'order':'back_first'", 6, 8, 48}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Canvas frame = frame_of(PLAN("{'generator':'stack','pitch':0,'outline':false,%s,'parts':["
                                     "{'position':[0,-1,0],'size':[8,3,6]},"
                                     "{'position':[0,2,0],'size':[4,2,6]}]}",
                                     cases[i].keys),
                                0);
        Canvas top = canvas_window(&frame, (Rect){0, 0, frame.width, 1});
        EXPECT(frame.height == cases[i].height && count_set(&top) == cases[i].top_row &&
                   count_set(&frame) == cases[i].area,
               "%s", cases[i].keys);
    }
}

static void a_roof_is_lit_as_one_slope(void **state)
{
    const Plan *plan =
        PLAN("{'generator':'stack','pitch':45,'parts':[{'size':[20,12,24],'taper':[0,1]}]}");
    Canvas frame = frame_of(plan, 0);
    Point foot = plan->frames[0].pivot;
    for (int y = (int)foot.y - 4; y < foot.y + 4; y++) {
        assert_true(canvas_is_set(&frame, (int)foot.x, y));
        assert_true(color_equal(canvas_color(&frame, (int)foot.x, y),
                                canvas_color(&frame, (int)foot.x, y + 1)));
    }
}

static void an_overhang_shades_the_wall_below_it(void **state)
{
    const Plan *plan = PLAN("{'generator':'stack','pitch':0,'parts':[{'size':[12,12,12]},"
                            "{'position':[0,12,0],'size':[16,2,16]}]}");
    Canvas frame = frame_of(plan, 0);
    int x = (int)plan->frames[0].pivot.x, y = (int)plan->frames[0].pivot.y;
    assert_true(color_luma(canvas_color(&frame, x, y - 11)) <
                color_luma(canvas_color(&frame, x, y - 4)));
}

static void a_line_sets_a_near_part_off_from_a_far_one(void **state)
{
    const Plan *plan = PLAN("{'generator':'stack','pitch':0,'parts':[{'size':[20,12,2]},"
                            "{'position':[0,0,10],'size':[4,12,2]}]}");
    Canvas frame = frame_of(plan, 0);
    int x = (int)plan->frames[0].pivot.x, y = (int)plan->frames[0].pivot.y - 6;
    assert_true(color_equal(canvas_color(&frame, x + 1, y), canvas_color(&frame, x + 3, y)));
    assert_true(color_luma(canvas_color(&frame, x + 2, y)) <
                color_luma(canvas_color(&frame, x + 3, y)));
}

static void peeling_never_doubles_an_outline(void **state)
{
    write_creature("creature.png", false);
    Canvas flat = read_png("creature.png");
    Rect box = canvas_bounds(&flat);
    const char *peeled = "{'generator':'stack','source':'creature.png','peel':true,";
    Canvas spun = frame_of(PLAN("%s'kind':'spin'}", peeled), 0);
    Canvas thick = frame_of(PLAN("%s'kind':'thickness','angle':0,'length':4}", peeled), 0);
    assert_int_equal(canvas_bounds(&spun).width, box.width);
    assert_int_equal(canvas_bounds(&thick).width, box.width + 4 + 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(flat_slices_lie_a_pixel_apart_in_either_order),
        TEST(no_angle_has_holes_or_leaves_the_frame),
        TEST(a_quarter_turn_brings_the_front_to_the_right),
        TEST(thickness_is_seven_copies_behind_the_sprite),
        TEST(an_uneven_strip_is_refused),
        TEST(parts_add_paint_cut_and_mirror),
        TEST(parts_beside_a_source_are_refused),
        TEST(the_keys_of_slices_apply_to_parts),
        TEST(a_roof_is_lit_as_one_slope),
        TEST(an_overhang_shades_the_wall_below_it),
        TEST(a_line_sets_a_near_part_off_from_a_far_one),
        TEST(peeling_never_doubles_an_outline),
    };
    return RUN_TESTS(tests);
}
