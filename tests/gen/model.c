#include "paint/light.h"
#include "support/plans.h"

#define FRONT "{'generator': 'model', 'pitch': 0, 'outline': 'none', "
#define WALL "'wall': {'shape': 'box', 'size': [20, 20, 4]}"

static Canvas front_of(const char *parts)
{
    return frame_of(PLAN(FRONT "'parts': {%s}}", parts), 0);
}

static int count_ramp(const Canvas *canvas, Ramp ramp)
{
    int count = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        count += ink_ramp(*canvas_at(canvas, i % canvas->width, i / canvas->width)) == ramp;
    }
    return count;
}

static void solids_cover_their_true_area_at_any_roll(void **state)
{
    const struct {
        const char *part;
        double area;
    } shapes[] = {
        {"'shape': 'box', 'size': [40, 80, 10]", 40 * 80},
        {"'shape': 'box', 'size': [40, 80, 10], 'taper': [0.5, 0]", 30 * 80},
        {"'shape': 'cylinder', 'size': [40, 80, 10], 'axis': 'z'", TAU / 2 * 20 * 40},
        {"'shape': 'cylinder', 'size': [60, 80, 9], 'profile': [1, 0.5, 1]", 45 * 80},
        {"'shape': 'cylinder', 'size': [80, 80, 9], 'axis': 'z', 'sides': 6", 1600 * 1.5 * sqrt(3)},
        {"'shape': 'cone', 'size': [60, 80, 60]", 30 * 80},
        {"'shape': 'cone', 'size': [80, 80, 20], 'axis': 'z'", TAU / 2 * 40 * 40},
        {"'shape': 'polygon', 'vertices': [[0, 20], [40, 60], [40, 0]], 'symmetric': true", 3200},
        {"'shape': 'limb', 'end': [0, 120, 0], 'along': [0.5, 1], 'thickness': 20",
         60 * 20 + TAU / 2 * 100},
    };
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        for (int roll = 0; roll < 360; roll += 70) {
            Canvas canvas =
                front_of(FORMAT("'a': {%s, 'rotation': [0, 0, %d]}", shapes[i].part, roll));
            EXPECT(fabs(count_set(&canvas) / shapes[i].area - 1) < 0.02, "%s at %d: %d",
                   shapes[i].part, roll, count_set(&canvas));
        }
    }
}

/* A convex solid shows the sum of its faces that are turned to the viewer. */
static void a_box_and_a_polygon_are_right_from_any_side(void **state)
{
    const char *const cubes[] = {"'shape': 'box', 'size': [40, 30, 20]",
                                 "'shape': 'polygon', 'thickness': 20, 'vertices': [[-20, -15], "
                                 "[-20, 15], [20, 15], [20, -15]]"};
    for (int i = 0; i < 2 * 7; i++) {
        int pitch = i / 2 * 15;
        const Plan *plan = PLAN("{'generator': 'model', 'outline': 'none', 'pitch': %d,"
                                "'directions': 7, 'parts': {'a': {%s}}}",
                                pitch, cubes[i % 2]);
        for (int frame = 0; frame < plan->frame_count; frame++) {
            Vec3 eye = view_unturn(view_new(frame / 7.0, pitch / 360.0), (Vec3){0, 0, 1});
            double area = fabs(eye.x) * 600 + fabs(eye.y) * 800 + fabs(eye.z) * 1200;
            Canvas canvas = frame_of(plan, frame);
            EXPECT(fabs(count_set(&canvas) / area - 1) < 0.04, "%s at %d", cubes[i % 2], pitch);
        }
    }
}

static void size_is_the_height_of_the_frame(void **state)
{
    for (int size = 8; size <= 96; size += size < 34 ? 1 : 10) {
        const Plan *sword = PLAN("{'extends': 'sword', 'size': %d}", size);
        const Plan *chest = PLAN("{'generator': 'model', 'size': %d}", size);
        EXPECT(sword->frames->height == size && chest->frames->height == size, "%d: %d and %d",
               size, sword->frames->height, chest->frames->height);
    }
}

static void the_sword_has_its_blade_guard_and_grip_at_every_size(void **state)
{
    const Ramp gold = RAMP_FIRST_SPARE;
    for (int size = 16; size <= 64; size *= 2) {
        Canvas canvas = frame_of(PLAN("{'extends': 'sword', 'size': %d}", size), 0);
        assert_int_equal(canvas.width, size);
        assert_true(count_ramp(&canvas, RAMP_METAL) > count_ramp(&canvas, gold));
        assert_true(count_ramp(&canvas, gold) > size / 2 && count_ramp(&canvas, RAMP_CLOTH) > 2);
    }
}

static void a_cut_opens_only_what_it_hangs_from(void **state)
{
    const char *hole = "'hole': {'shape': 'box', 'action': 'cut', 'size': [4, 4, 40]";
    const char *back = "'back': {'shape': 'box', 'position': [0, 0, -9], 'size': [6, 6, 2]}";
    Canvas own = front_of(FORMAT(WALL ", %s, %s, 'parent': 'wall'}", back, hole));
    Canvas all = front_of(FORMAT(WALL ", %s, %s}", back, hole));
    Canvas earlier = front_of(FORMAT(WALL ", %s}, %s", hole, back));
    assert_int_equal(count_set(&own), 400);
    assert_int_equal(count_set(&all), 400 - 16);
    assert_int_equal(count_set(&earlier), 400);
}

static void a_cut_has_its_own_colour_depth_and_normal(void **state)
{
    const char *parts =
        "'parts': {'block': {'shape': 'box', 'size': [41, 41, 40]}, 'bowl': {"
        "'action': 'cut', 'position': [0, 0, 20], 'size': [26, 26, 26], 'ramp': 'ice'}}";
    Canvas color = frame_of(PLAN(FRONT "%s}", parts), 0);
    Canvas depth = frame_of(PLAN(FRONT "%s, 'output': 'depth'}", parts), 0);
    Canvas normal = frame_of(PLAN(FRONT "%s, 'output': 'normal'}", parts), 0);
    assert_in_range(count_ramp(&color, RAMP_ICE), 520, 545);
    assert_int_equal(canvas_color(&depth, 1, 1).r, 128 - 20);
    assert_int_equal(canvas_color(&depth, 20, 20).r, 128 - 7);
    assert_true(canvas_color(&normal, 30, 20).r < 64 && canvas_color(&normal, 20, 30).g > 192);
}

static void paint_colours_and_the_later_of_two_flush_parts_shows(void **state)
{
    Canvas painted = front_of(WALL ", 'a': {'shape': 'box', 'parent': 'wall', 'action': 'paint',"
                                   "'size': [40, 2, 4], 'ramp': 'ice'}");
    assert_true(count_ramp(&painted, RAMP_ICE) == 40 && count_set(&painted) == 400);
    Canvas flush = front_of("'a': {'shape': 'box', 'size': [6, 6, 4], 'position': [-5, 0, 0], "
                            "'repeat': {'count': 2, 'spacing': [10, 0, 0]}},"
                            "'b': {'shape': 'box', 'size': [20, 2, 4], 'ramp': 'ice'}");
    assert_int_equal(count_ramp(&flush, RAMP_ICE), 40);
}

static void repeats_carry_children_and_multiply(void **state)
{
    Canvas grid =
        front_of("'row': {'shape': 'joint', 'repeat': {'count': 3, 'spacing': [0, 5, 0]}},"
                 "'pane': {'shape': 'box', 'parent': 'row', 'size': [2, 2, 2],"
                 "'repeat': {'count': 4, 'spacing': [5, 0, 0]}},"
                 "'dot': {'shape': 'box', 'parent': 'pane', 'action': 'paint', 'ramp': 'ice',"
                 "'anchor': 'top', 'size': [2, 1, 4]}");
    assert_true(count_set(&grid) == 12 * 4 && count_ramp(&grid, RAMP_ICE) == 12 * 2);
    Canvas cross = front_of("'arm': {'shape': 'box', 'center': [0, 6, 0], 'size': [2, 8, 2],"
                            "'repeat': {'count': 4, 'turn': [0, 0, 90]}}");
    assert_true(cross.width == 20 && cross.height == 20 && count_set(&cross) == 4 * 16);
}

static void joints_are_one_pixel_thick_and_evenly_spaced_at_any_size(void **state)
{
    for (int size = 24; size < 100; size += 7) {
        Canvas canvas = frame_of(
            PLAN("{'generator': 'model', 'outline': 'none', 'size': %d, 'pitch': 10, 'parts':"
                 "{'a': {'shape': 'box', 'size': [9, 30, 1], 'pattern': 'planks'}}}",
                 size),
            0);
        int joints = 0;
        for (int y = canvas.height - 1, last = y, apart = 0; y > 1; y--) {
            if (*canvas_at(&canvas, 2, y) == ink_of(RAMP_WOOD, 2)) {
                apart = ++joints == 2 ? last - y : apart;
                EXPECT(joints < 2 || (last - y == apart && apart > 2), "row %d at size %d", y,
                       size);
                last = y;
            }
        }
        assert_in_range(joints, 5, 7);
    }
}

static void a_thin_solid_never_vanishes(void **state)
{
    for (int size = 8; size < 40; size++) {
        Canvas canvas = frame_of(PLAN(FRONT "'size': %d, 'parts': {'pole': {'shape': 'box', 'size':"
                                            "[0.5, 100, 0.5]}}}",
                                      size),
                                 0);
        assert_int_equal(count_set(&canvas), size);
    }
}

static void a_bevel_and_gloss_catch_the_light_at_the_top_left(void **state)
{
    Canvas box = front_of("'a': {'shape': 'box', 'size': [10, 10, 4], 'bevel': 1}");
    assert_true(*canvas_at(&box, 5, 0) > *canvas_at(&box, 5, 1));
    assert_true(*canvas_at(&box, 5, 9) < *canvas_at(&box, 5, 8));
    Canvas ball = front_of("'a': {'size': [12, 12, 12], 'shade': 1, 'gloss': 0.5}");
    assert_int_equal(*canvas_at(&ball, 3, 2), ink_of(RAMP_WOOD, 5));
    assert_int_equal(*canvas_at(&ball, 7, 6), ink_of(RAMP_WOOD, 1));
}

static void frames_are_named_by_move_and_direction(void **state)
{
    const Plan *still = PLAN("{'generator': 'model'}");
    assert_true(!still->animation_count && strcmp(still->frames->name, "still") == 0);
    assert_string_equal(PLAN("{'extends': 'model'}")->animations->name, "open");
    assert_string_equal(PLAN("{'extends': 'model', 'directions': 4}")->animations[1].name,
                        "open_east");
    assert_string_equal(PLAN("{'generator': 'model', 'directions': 12}")->frames[1].name,
                        "still_030");
}

static void a_move_spins_grows_and_hides_the_root(void **state)
{
    const Plan *plan =
        PLAN(FRONT "'parts': {" WALL "}, 'moves': {'go': {'frames': 4, 'parts': {'root':"
                   "{'yaw': {'sweep': 360}, 'scale': [0, 0, 100, 0], 'visible': [1, 1, 1, 0]}}}}}");
    const int areas[] = {400, 80, 1600, 0};
    for (int i = 0; i < COUNT_OF(areas); i++) {
        Canvas canvas = frame_of(plan, i);
        assert_int_equal(count_set(&canvas), areas[i]);
    }
}

static void it_is_centred_in_a_frame_that_is_given(void **state)
{
    const Plan *plan = PLAN(FRONT "'width': 32, 'height': 24, 'parts': {" WALL "}}");
    Canvas canvas = frame_of(plan, 0);
    Rect bounds = canvas_bounds(&canvas);
    assert_true(bounds.x == 6 && bounds.y == 2 && plan->frames->pivot.x == 16);
}

static void depth_and_normals_are_in_register(void **state)
{
    const Plan *colors = PLAN("{'extends': 'model', 'directions': 3}");
    const char *const outputs[] = {"depth", "normal"};
    for (int i = 0; i < COUNT_OF(outputs); i++) {
        const Plan *data =
            PLAN("{'extends': 'model', 'directions': 3, 'output': '%s'}", outputs[i]);
        for (int frame = 0; frame < data->frame_count; frame++) {
            Canvas a = frame_of(colors, frame);
            Canvas b = frame_of(data, frame);
            for (int at = 0; at < a.width * a.height; at++) {
                assert_true(canvas_is_set(&a, at % a.width, at / a.width) ==
                            canvas_is_set(&b, at % a.width, at / a.width));
            }
        }
    }
}

static void a_mistake_is_an_error_that_names_it(void **state)
{
    const char *const cases[][2] = {
        {"'parts': {'a': {'shape': 'polygon', 'vertices': [[0, 0], [4, 4]]}}", "parts.a.vertices"},
        {"'parts': {'a': {'shape': 'polygon', 'thickness': [1, 2]}}", "parts.a.thickness"},
        {"'parts': {'a': {'repeat': {'count': 2}}}", "parts.a.repeat"},
        {"'parts': {'a': {}, 'b': {'action': 'cut', 'tones': 2}}", "parts.b.tones"},
        {"'parts': {'a': {}, 'b': {'action': 'cut', 'size': [9, 9, 9]}}", "leave nothing"},
        {"'parts': {'a': {'visible': false}}", "nothing to draw"},
        {"'width': 8", "width: the frames need"},
        {"'parts': {'a': {'repeat': {'count': 64, 'turn': [0, 0, 1]}},"
         "'b': {'parent': 'a', 'repeat': {'count': 64, 'turn': [0, 0, 1]}}}",
         "limit of 2048"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        EXPECT_CONTAINS(REFUSAL("{'generator': 'model', %s}", cases[i][0]), cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(solids_cover_their_true_area_at_any_roll),
        TEST(a_box_and_a_polygon_are_right_from_any_side),
        TEST(size_is_the_height_of_the_frame),
        TEST(the_sword_has_its_blade_guard_and_grip_at_every_size),
        TEST(a_cut_opens_only_what_it_hangs_from),
        TEST(a_cut_has_its_own_colour_depth_and_normal),
        TEST(paint_colours_and_the_later_of_two_flush_parts_shows),
        TEST(repeats_carry_children_and_multiply),
        TEST(joints_are_one_pixel_thick_and_evenly_spaced_at_any_size),
        TEST(a_thin_solid_never_vanishes),
        TEST(a_bevel_and_gloss_catch_the_light_at_the_top_left),
        TEST(frames_are_named_by_move_and_direction),
        TEST(a_move_spins_grows_and_hides_the_root),
        TEST(it_is_centred_in_a_frame_that_is_given),
        TEST(depth_and_normals_are_in_register),
        TEST(a_mistake_is_an_error_that_names_it),
    };
    return RUN_TESTS(tests);
}
