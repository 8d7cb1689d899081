#include "paint/light.h"
#include "support/plans.h"

#define OTTER "{'extends': 'character', "
#define STILL "{'generator': 'character', 'directions': 1, 'pitch': 0, 'outline': 'none', "

static const char *const compass[] = {"south", "south_east", "east", "north_east",
                                      "north", "north_west", "west", "south_west"};

static const Animation *animation_of(const Plan *plan, const char *name)
{
    int position = 0;
    while (position < plan->animation_count && strcmp(plan->animations[position].name, name) != 0) {
        position++;
    }
    EXPECT(position < plan->animation_count, "there is no animation %s", name);
    return &plan->animations[position];
}

/* From the pivot. */
static Point point_of(const Plan *plan, int frame, const char *name)
{
    const double *at = extra_of(plan->frames[frame].extras, FORMAT("points.%s", name))->numbers;
    return (Point){at[0] - plan->frames[frame].pivot.x, at[1] - plan->frames[frame].pivot.y};
}

static Rect bounds_of_ramp(const Canvas *canvas, Ramp ramp)
{
    Rect bounds = {0};
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        Ink ink = *canvas_at(canvas, i % canvas->width, i / canvas->width);
        if (ink && ink_ramp(ink) == ramp) {
            bounds = rect_union(bounds, (Rect){i % canvas->width, i / canvas->width, 1, 1});
        }
    }
    return bounds;
}

static int count_ink(const Canvas *canvas, Ink ink)
{
    int count = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        count += *canvas_at(canvas, i % canvas->width, i / canvas->width) == ink;
    }
    return count;
}

static void animations_are_named_by_move_and_direction(void **state)
{
    const Plan *all = PLAN("{'generator': 'character'}");
    const char *const moves[] = {"idle", "walk", "jump", "swim", "thrust"};
    assert_int_equal(all->animation_count, 40);
    for (int i = 0; i < 40; i++) {
        assert_string_equal(all->animations[i].name, FORMAT("%s_%s", moves[i / 8], compass[i % 8]));
        assert_int_equal(all->animations[i].loops, i / 8 != 2 && i / 8 != 4);
    }
    const Plan *four = PLAN(OTTER "'directions': 4, 'only': ['Swim', 'idle']}");
    assert_int_equal(four->animation_count, 8);
    assert_string_equal(four->animations[3].name, "swim_west");
    assert_string_equal(four->animations[6].name, "idle_north");
    const Plan *one = PLAN(OTTER "'directions': 1, 'facing': 'north_west', 'only': 'walk'}");
    assert_int_equal(one->animation_count, 1);
    assert_string_equal(one->animations[0].name, "walk_north_west");
}

static void it_faces_the_way_that_its_animation_says(void **state)
{
    const Plan *plan =
        PLAN(OTTER "'only': 'idle', 'pitch': 90,"
                   "'parts': {'ahead': {'shape': 'point', 'position': [0, 0, 20]}}}");
    const Point expected[] = {{0, 20},  {14, 14},   {20, 0},  {14, -14},
                              {0, -20}, {-14, -14}, {-20, 0}, {-14, 14}};
    for (int i = 0; i < 8; i++) {
        Point ahead = point_of(plan, plan->animations[i].first, "ahead");
        EXPECT(ahead.x == expected[i].x && ahead.y == expected[i].y, "%s", compass[i]);
    }
}

/* The outline is the only dark line on the cell's edge, so anything else there has been cut. */
static void no_frame_is_cut_off_and_no_cell_is_loose(void **state)
{
    const char *const presets[] = {"'character'",
                                   "'character', 'size': 41, 'pitch': 60, 'directions': 4",
                                   "'character', 'size': 11, 'pitch': 0",
                                   "'fish', 'directions': 8, 'pitch': 30",
                                   "'slime'",
                                   "'crab'",
                                   "'frog'",
                                   "'fish-reef', 'size': 37, 'pitch': 50",
                                   "'character-layered', 'directions': 4"};
    for (int i = 0; i < COUNT_OF(presets); i++) {
        const Plan *plan = PLAN("{'extends': %s}", presets[i]);
        int width = plan->frames[0].width;
        int height = plan->frames[0].height;
        Rect all = {0};
        for (int frame = 0; frame < plan->frame_count; frame++) {
            Canvas canvas = frame_of(plan, frame);
            assert_true(canvas.width == width && canvas.height == height);
            Canvas inside = canvas_window(&canvas, (Rect){1, 1, width - 2, height - 2});
            Ink line = ink_of(RAMP_LINE, 0);
            EXPECT(count_set(&canvas) - count_set(&inside) ==
                       count_ink(&canvas, line) - count_ink(&inside, line),
                   "%s: %s is cut", presets[i], plan->frames[frame].name);
            all = rect_union(all, canvas_bounds(&canvas));
        }
        EXPECT(all.width >= width - 4 && all.height >= height - 4, "%s is loose", presets[i]);
        assert_true(plan->frames[0].pivot.x * 2 == width);
    }
}

static void shapes_cover_their_true_area_at_any_angle(void **state)
{
    const struct {
        const char *part;
        double area;
    } shapes[] = {
        {"'size': [40, 80, 10]", TAU / 2 * 20 * 40},
        {"'size': [40, 80, 10], 'widest': 0.15", TAU / 2 * 20 * 40},
        {"'shape': 'limb', 'end': [0, 60, 30], 'thickness': 20", 60 * 20 + TAU / 2 * 100},
        {"'shape': 'limb', 'end': [0, 0, 90], 'thickness': [60, 4]", TAU / 2 * 30 * 30},
        {"'shape': 'fin', 'corners': [[0, 0, 0], [200, 0, 9], [0, 200, 0]]", 200 * 200 / 2.0},
    };
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        for (int roll = 0; roll < 360; roll += 50) {
            Canvas canvas = frame_of(PLAN(STILL "'facing': 'south', 'moves': {},"
                                                "'parts': {'a': {%s, 'rotation': [0, 0, %d]}}}",
                                          shapes[i].part, roll),
                                     0);
            EXPECT(fabs(count_set(&canvas) / shapes[i].area - 1) < 0.03, "%s at %d: %d",
                   shapes[i].part, roll, count_set(&canvas));
        }
    }
}

static void five_layers_make_five_steps_in_profile(void **state)
{
    Canvas canvas = frame_of(
        PLAN(STILL "'moves': {}, 'parts': {'ball': {'size': [50, 50, 50], 'layers': 5}}}"), 0);
    Rect bounds = canvas_bounds(&canvas);
    const int heights[] = {30, 46, 50, 46, 30};
    assert_int_equal(bounds.width, 50);
    for (int x = 0; x < 50; x++) {
        Canvas column = canvas_window(&canvas, (Rect){bounds.x + x, 0, 1, canvas.height});
        assert_int_equal(count_set(&column), heights[x / 10]);
    }
}

/* Nothing but the foot is jelly, and it is the near one. It is planted for frames 4 to 8. */
static void a_planted_foot_keeps_its_pixels_on_the_ground(void **state)
{
    const Plan *plan =
        PLAN(OTTER "'only': 'walk', 'parts': {'sock': {'shape': 'patch',"
                   "'parent': 'right_foot', 'size': [20, 20, 20], 'ramp': 'jelly'}}}");
    double speed = extra_of(plan->extras, "speeds.walk")->numbers[0];
    assert_true(speed > 10);
    const Animation *walk = animation_of(plan, "walk_east");
    double ground = 0;
    Point planted = {0};
    for (int i = 4; i <= 8; i++) {
        int frame = walk->first + i % walk->count;
        Canvas canvas = frame_of(plan, frame);
        Rect foot = bounds_of_ramp(&canvas, RAMP_JELLY);
        Point toe = {foot.x + foot.width + ground, foot.y + foot.height};
        planted = i == 4 ? toe : planted;
        EXPECT(foot.width > 0 && fabs(toe.x - planted.x) < 1e-9 && toe.y == planted.y,
               "the foot slides in frame %d", i);
        ground += speed / walk->fps;
    }
}

static void no_step_slides_in_any_direction_at_any_pace(void **state)
{
    const Plan *plan = PLAN(OTTER "'only': 'walk', 'size': 80, 'pitch': 35,"
                                  "'parts': {'heel': {'shape': 'point', 'parent': 'left_foot'}},"
                                  "'moves': {'walk': {'frames': 12, 'fps': 7, 'travel': 19}}}");
    for (int i = 0; i < 8; i++) {
        const Animation *walk = &plan->animations[i];
        const double *velocity =
            extra_of(plan->extras, FORMAT("velocities.%s", walk->name))->numbers;
        Point planted = point_of(plan, walk->first, "heel");
        for (int frame = 1; frame <= 6; frame++) {
            double seconds = frame / walk->fps;
            Point heel = point_of(plan, walk->first + frame, "heel");
            EXPECT(fabs(heel.x + velocity[0] * seconds - planted.x) <= 1 &&
                       fabs(heel.y + velocity[1] * seconds - planted.y) <= 1,
                   "%s slides in frame %d", walk->name, frame);
        }
    }
}

static Canvas face_of(const Plan *plan, int frame)
{
    Canvas canvas = frame_of(plan, frame);
    const double *at = extra_of(plan->frames[frame].extras, "points.face")->numbers;
    return canvas_window(&canvas, (Rect){floor_int(at[0]) - 6, floor_int(at[1]) - 3, 12, 7});
}

static void the_face_is_the_same_pixels_in_every_frame(void **state)
{
    const Plan *plan =
        PLAN(OTTER "'parts': {'face': {'shape': 'point', 'parent': 'head', 'position': [0, 6, 1]}},"
                   "'moves': {'idle': {'parts': {'eye': null}},"
                   "          'jump': {'parts': {'eye': null}}}}");
    const int eyes[] = {2, 2, 1, 0, 0, 0, 1, 2};
    for (int i = 0; i < plan->animation_count; i++) {
        const Animation *animation = &plan->animations[i];
        Canvas rest = face_of(plan, plan->animations[i % 8].first);
        assert_int_equal(count_ink(&rest, ink_of(RAMP_CREAM, 5)), eyes[i % 8]);
        for (int frame = 0; eyes[i % 8] && frame < animation->count; frame++) {
            Canvas face = face_of(plan, animation->first + frame);
            EXPECT(canvas_equal(&face, &rest), "%s shimmers in frame %d", animation->name, frame);
        }
    }
}

static void a_point_lies_on_its_part_and_follows_the_scale(void **state)
{
    const Plan *plan = PLAN(OTTER "'only': 'thrust', 'directions': 2}");
    for (int frame = 0; frame < plan->frame_count; frame++) {
        const double *tip = extra_of(plan->frames[frame].extras, "points.spear_tip")->numbers;
        Canvas canvas = frame_of(plan, frame);
        Rect blade = bounds_of_ramp(&canvas, RAMP_METAL);
        double end = frame < plan->frame_count / 2 ? blade.x + blade.width : blade.x;
        EXPECT(fabs(tip[0] - end) <= 1 && tip[1] >= blade.y && tip[1] <= blade.y + blade.height,
               "%s", plan->frames[frame].name);
    }
    const Plan *twice = PLAN(OTTER "'only': 'thrust', 'directions': 2, 'scale': 2}");
    assert_true(point_of(twice, 4, "hand").y == 2 * point_of(plan, 4, "hand").y);
}

static void curves_ease_between_keys_and_add_a_wave(void **state)
{
    const struct {
        const char *loop, *curve;
        double heights[4];
    } cases[] = {
        {"true", "[0, 32]", {0, 16, 32, 16}},
        {"true", "{'keys': [0, 32], 'ease': 'in'}", {0, 8, 32, 24}},
        {"true", "{'keys': [0, 32], 'ease': 'out'}", {0, 24, 32, 8}},
        {"true", "{'keys': [0, 32], 'ease': 'hold'}", {0, 0, 32, 32}},
        {"true", "{'keys': [0, 30], 'times': [0.25, 0.5], 'ease': 'linear'}", {10, 0, 30, 20}},
        {"true", "{'keys': [0, 32], 'wave': 4, 'phase': 0.25}", {4, 16, 28, 16}},
        {"true", "{'wave': 4, 'cycles': 3}", {0, -4, 0, 4}},
        {"false", "[0, 27]", {0, 7, 20, 27}},
        {"false", "{'keys': [5, 9], 'times': [0.4, 0.6]}", {5, 5, 9, 9}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Plan *plan =
            PLAN(STILL "'parts': {'ball': {}, 'dot': {'shape': 'point'}}, 'moves': {'go':"
                       "{'frames': 4, 'loop': %s, 'parts': {'dot': {'y': %s}}}}}",
                 cases[i].loop, cases[i].curve);
        for (int frame = 0; frame < 4; frame++) {
            EXPECT(-point_of(plan, frame, "dot").y == cases[i].heights[frame], "%s at %d",
                   cases[i].curve, frame);
        }
    }
}

static void depth_and_normals_are_in_register_with_the_colours(void **state)
{
    const Plan *colors = PLAN(OTTER "'directions': 4}");
    const char *const outputs[] = {"depth", "normal"};
    for (int i = 0; i < 2; i++) {
        const Plan *data = PLAN(OTTER "'directions': 4, 'output': '%s'}", outputs[i]);
        assert_true(data->kind == PIXELS_DATA && data->frame_count == colors->frame_count);
        for (int frame = 0; frame < data->frame_count; frame++) {
            Canvas a = frame_of(colors, frame);
            Canvas b = frame_of(data, frame);
            assert_true(a.width == b.width && a.height == b.height);
            for (int at = 0; at < a.width * a.height; at++) {
                assert_true(canvas_is_set(&a, at % a.width, at / a.width) ==
                            canvas_is_set(&b, at % a.width, at / a.width));
            }
        }
    }
}

static void a_ball_has_its_true_depth_and_normals(void **state)
{
    const char *ball = "'moves': {}, 'parts': {'ball': {'size': [101, 101, 101]}}";
    Canvas depth = frame_of(PLAN(STILL "%s, 'output': 'depth'}", ball), 0);
    Canvas up = frame_of(PLAN(STILL "%s, 'output': 'normal'}", ball), 0);
    Canvas down = frame_of(PLAN(STILL "%s, 'output': 'normal', 'green': 'down'}", ball), 0);
    Rect bounds = canvas_bounds(&depth);
    int x = bounds.x + 50 + 24;
    int y = bounds.y + 50 - 18;
    Vec3 normal = vec3_unit((Vec3){24, 18, sqrt(50.5 * 50.5 - 900)});
    assert_int_equal(canvas_color(&depth, x, y).r, 128 - 41);
    assert_true(color_equal(canvas_color(&up, x, y), normal_pixel(normal, GREEN_UP)));
    assert_true(color_equal(canvas_color(&down, x, y), normal_pixel(normal, GREEN_DOWN)));
}

static void a_line_parts_two_balls_unless_they_are_joined(void **state)
{
    const char *const cases[] = {"false}}", "true}}", "false}}, 'inner_lines': false"};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Canvas canvas = frame_of(
            PLAN(STILL "'facing': 'south', 'moves': {}, 'parts': {'far': {'size': [20, 20, 2],"
                       "'tones': 1}, 'near': {'parent': 'far', 'position': [0, 0, 3],"
                       "'size': [4, 4, 2], 'tones': 1, 'joined': %s}",
                 cases[i]),
            0);
        assert_int_equal(count_ink(&canvas, ink_of(RAMP_FUR, 1)), i == 0 ? 12 : 0);
    }
}

static void a_pattern_follows_the_seed_and_rides_on_its_part(void **state)
{
    const char *const patterns[] = {"spots", "stripes"};
    for (int i = 0; i < COUNT_OF(patterns); i++) {
        const char *egg =
            FORMAT(STILL "'parts': {'egg': {'size': [30, 30, 30], 'pattern': '%s'}},"
                         "'moves': {'go': {'frames': 2, 'parts': {'egg': {'z': [0, 7]}}}}",
                   patterns[i]);
        const Plan *plan = PLAN("%s}", egg);
        Canvas frames[] = {frame_of(plan, 0), frame_of(plan, 1),
                           frame_of(PLAN("%s, 'seed': 2}", egg), 0)};
        for (int frame = 0; frame < COUNT_OF(frames); frame++) {
            frames[frame] = canvas_window(&frames[frame], canvas_bounds(&frames[frame]));
        }
        assert_int_equal(count_changes(&frames[0], &frames[1]), 0);
        assert_true(count_changes(&frames[0], &frames[2]) > 20);
    }
}

/* The patch holds the middles of two stripes, and none of the egg's surface. */
static void a_patch_with_a_pattern_colours_only_whole_markings(void **state)
{
    for (int seed = 1; seed <= 8; seed++) {
        Canvas canvas = frame_of(
            PLAN(STILL
                 "'seed': %d, 'moves': {}, 'parts': {'egg': {'size': [20, 20, 80], 'tones': 1},"
                 "'rings': {'shape': 'patch', 'parent': 'egg', 'size': [9, 9, 40],"
                 "'ramp': 'jelly', 'pattern': 'stripes', 'pattern_size': 20}}}",
                 seed),
            0);
        Canvas row = canvas_window(&canvas, (Rect){0, canvas.height / 2, canvas.width, 1});
        assert_in_range(count_ink(&row, ink_of(RAMP_JELLY, 3)), 12, 20);
    }
}

/* Whichever of its three noses shows is made of jelly. */
static void a_face_keeps_its_nose_and_its_symmetry_at_any_size(void **state)
{
    const char *mark = "{'ramp': 'jelly', 'pictures': {'front': '0000', 'side': '....0'}}";
    for (int size = 14; size <= 96; size++) {
        const Plan *plan = PLAN(OTTER "'only': 'idle', 'directions': 4, 'size': %d, 'parts':"
                                      "{'tiny_nose': %s, 'snout': %s, 'nose': {'ramp': 'jelly'}}}",
                                size, mark, mark);
        for (int direction = 0; direction < 2; direction++) {
            Canvas canvas = frame_of(plan, plan->animations[direction].first);
            Rect nose = bounds_of_ramp(&canvas, RAMP_JELLY);
            EXPECT(nose.width > 0, "no nose at size %d", size);
            EXPECT(direction > 0 || 2 * nose.x + nose.width == canvas.width,
                   "a crooked nose at size %d", size);
        }
    }
}

/* A flat egg 20 pixels tall that faces the viewer, with more `parts`. */
static Canvas egg_with(int size, const char *parts)
{
    return frame_of(PLAN(STILL "'facing': 'south', 'size': %d, 'moves': {}, 'parts':"
                               "{'egg': {'size': [20, 20, 4], 'tones': 1}, %s}}",
                         size, parts),
                    0);
}

static bool is_symmetrical(const Canvas *canvas)
{
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        int x = i % canvas->width;
        int y = i / canvas->width;
        if (*canvas_at(canvas, x, y) != *canvas_at(canvas, canvas->width - 1 - x, y)) {
            return false;
        }
    }
    return true;
}

static void a_pair_is_a_mirror_image_at_any_size(void **state)
{
    for (int size = 20; size <= 128; size += 9) {
        Canvas canvas = egg_with(
            size, "'arm': {'shape': 'limb', 'pair': true, 'parent': 'egg', 'position': [9, 0, 0],"
                  "'rotation': [0, 0, 20], 'end': [9, 0, 0], 'thickness': 3, 'tones': 1},"
                  "'paw': {'pair': true, 'parent': 'arm', 'position': [9, 1, 0], 'tones': 1},"
                  "'lip': {'shape': 'line', 'pair': true, 'parent': 'egg', 'position': [0, 0, 2],"
                  "'end': [6, 1, 0], 'bend': [0, -2, 0], 'thickness': 0, 'ramp': 'jelly'}");
        EXPECT(2 * canvas.width > 3 * size && is_symmetrical(&canvas), "at size %d", size);
    }
}

static void a_move_mirrors_a_pair_unless_a_side_has_its_own_track(void **state)
{
    const char *rig = STILL "'facing': 'south', 'parts': {'egg': {},"
                            "'tip': {'shape': 'point', 'pair': true, 'position': [5, 0, 0]}},"
                            "'moves': {'go': {'parts': {";
    const Plan *both = PLAN("%s'tip': {'x': 2}}}}}", rig);
    const Plan *one = PLAN("%s'right_tip': {'x': 4}, 'tip': {'x': 2}}}}}", rig);
    assert_true(point_of(both, 0, "left_tip").x == 7 && point_of(both, 0, "right_tip").x == -7);
    assert_true(point_of(one, 0, "left_tip").x == 7 && point_of(one, 0, "right_tip").x == -9);
}

static void a_detail_shows_only_at_its_sizes_and_leaves_the_scale_alone(void **state)
{
    for (int size = 39; size <= 50; size++) {
        Canvas canvas = egg_with(size, "'hat': {'parent': 'egg', 'position': [0, 20, 0],"
                                       "'ramp': 'jelly', 'from_size': 40, 'below_size': 50}");
        assert_int_equal(bounds_of_ramp(&canvas, RAMP_JELLY).width > 0, size >= 40 && size < 50);
        assert_int_equal(bounds_of_ramp(&canvas, RAMP_FUR).height, size);
    }
}

static void a_part_for_small_sizes_leaves_the_scale_alone(void **state)
{
    Canvas canvas = egg_with(12, "'hat': {'parent': 'egg', 'position': [0, 20, 0],"
                                 "'ramp': 'jelly', 'below_size': 16}");
    assert_true(bounds_of_ramp(&canvas, RAMP_JELLY).width > 0);
    assert_int_equal(bounds_of_ramp(&canvas, RAMP_FUR).height, 12);
}

static void a_part_that_is_shrunk_to_a_few_pixels_has_no_lit_side(void **state)
{
    const char *knob = "'knob': {'position': [0, 0, 9], 'size': [7, 7, 7], 'ramp': 'jelly',"
                       "'tones': 3}";
    Canvas small = egg_with(12, knob);
    Canvas whole = egg_with(20, knob);
    assert_int_equal(count_ink(&small, ink_of(RAMP_JELLY, 4)), 0);
    assert_true(count_ink(&whole, ink_of(RAMP_JELLY, 4)) > 0);
}

/* With no outline and no nose, only the eyes are dark. The ears are the top row, with a gap. */
static void a_small_otter_keeps_its_eyes_and_ears(void **state)
{
    for (int size = 8; size < 26; size++) {
        Canvas canvas = frame_of(PLAN("{'extends': 'otter', 'directions': 4, 'outline': 'none',"
                                      "'size': %d, 'parts': {'tiny_nose': null}}",
                                      size),
                                 0);
        int middle = canvas.width / 2;
        Rect eyes = bounds_of_ramp(&canvas, RAMP_LINE);
        int top = bounds_of_ramp(&canvas, RAMP_FUR).y;
        EXPECT(eyes.x < middle && eyes.x + eyes.width > middle && eyes.y > top + 1,
               "the eyes at size %d", size);
        EXPECT(!canvas_is_set(&canvas, middle, top), "no ears at size %d", size);
    }
}

static void a_small_otter_breathes_in_every_direction(void **state)
{
    for (int size = 12; size <= 24; size++) {
        const Plan *plan = PLAN("{'extends': 'otter', 'size': %d, 'parts':"
                                "{'face': {'shape': 'point', 'parent': 'head'}}}",
                                size);
        for (int i = 0; i < plan->animation_count; i++) {
            int first = plan->animations[i].first;
            EXPECT(point_of(plan, first + 3, "face").y == point_of(plan, first, "face").y + 1,
                   "%s at size %d", compass[i], size);
        }
    }
}

static void an_eye_gains_a_glint_and_then_an_iris_as_it_grows(void **state)
{
    for (int size = 8; size <= 128; size++) {
        Canvas canvas = egg_with(size, "'eye': {'shape': 'eye', 'parent': 'egg', 'ramp': 'jelly'}");
        int dark = count_ink(&canvas, ink_of(RAMP_LINE, 0));
        int glint = count_ink(&canvas, ink_of(RAMP_CREAM, 5));
        int iris = count_ink(&canvas, ink_of(RAMP_JELLY, 3));
        EXPECT(dark > glint && (glint > 0) == (size >= 15), "the glint at size %d", size);
        EXPECT((iris > 0) == (size >= 35), "the iris at size %d", size);
    }
}

/* Each pixel of such a line touches two others, and each end one. */
static void a_thin_line_has_no_gaps_and_no_doubled_corners(void **state)
{
    for (int size = 20; size <= 128; size += 3) {
        Canvas canvas = egg_with(
            size,
            "'smile': {'shape': 'line', 'parent': 'egg', 'position': [-6, 2, 2], 'end': [12, 1, 0],"
            "'bend': [0, -5, 0], 'thickness': 0, 'ramp': 'jelly'}");
        Ink ink = ink_of(RAMP_JELLY, 3);
        Rect box = bounds_of_ramp(&canvas, RAMP_JELLY);
        int ends = 0;
        for (int y = box.y; y < box.y + box.height; y++) {
            for (int x = box.x; x < box.x + box.width; x++) {
                Canvas around = canvas_window(&canvas, (Rect){x - 1, y - 1, 3, 3});
                int touching = *canvas_at(&canvas, x, y) == ink ? count_ink(&around, ink) - 1 : 2;
                EXPECT(touching == 1 || touching == 2, "at size %d", size);
                ends += touching == 1;
            }
        }
        EXPECT(ends == 2, "%d ends at size %d", ends, size);
    }
}

static void a_row_of_lines_shows_only_on_the_near_side(void **state)
{
    const char *row = "'gills': {'shape': 'line', 'parent': 'egg', 'end': [0, 4, 0], 'count': 3,"
                      "'thickness': 0, 'ramp': 'jelly', 'position'";
    Canvas near = egg_with(20, FORMAT("%s: [0, 0, 2]}", row));
    Canvas far = egg_with(20, FORMAT("%s: [0, 0, -2]}", row));
    assert_int_equal(count_ink(&near, ink_of(RAMP_JELLY, 3)), 3 * 5);
    assert_int_equal(count_ink(&far, ink_of(RAMP_JELLY, 3)), 0);
}

/* The wall is a fin, which has no shadow side of its own. */
static void a_large_part_casts_a_shadow_on_what_is_under_it(void **state)
{
    for (int size = 20; size <= 60; size += 40) {
        Canvas canvas =
            egg_with(size, "'wall': {'shape': 'fin', 'position': [0, 0, 4], 'ramp': 'jelly',"
                           "'corners': [[-9, -9, 0], [9, -9, 0], [9, 9, 0], [-9, 9, 0]]},"
                           "'knob': {'position': [0, 0, 9]}");
        assert_int_equal(count_ink(&canvas, ink_of(RAMP_JELLY, 2)) > 0, size > 20);
    }
}

/* A one-frame pop leaves pixels that are alike before and after it. */
static void no_part_of_a_loop_pops_for_one_frame(void **state)
{
    const char *const presets[] = {"character", "crab", "fish", "fish-reef", "frog", "slime"};
    for (int i = 0; i < COUNT_OF(presets); i++) {
        const Plan *plan = PLAN("{'extends': '%s'}", presets[i]);
        for (int at = 0; at < plan->animation_count; at++) {
            const Animation *loop = &plan->animations[at];
            for (int frame = 0;
                 loop->loops && strncmp(loop->name, "hop", 3) != 0 && frame < loop->count;
                 frame++) {
                Canvas before = frame_of(plan, loop->first + wrap_int(frame - 1, loop->count));
                Canvas now = frame_of(plan, loop->first + frame);
                Canvas after = frame_of(plan, loop->first + (frame + 1) % loop->count);
                int pops = 0;
                for (int pixel = 0; pixel < now.width * now.height; pixel++) {
                    Ink was = *canvas_at(&before, pixel % now.width, pixel / now.width);
                    pops += was == *canvas_at(&after, pixel % now.width, pixel / now.width) &&
                            was != *canvas_at(&now, pixel % now.width, pixel / now.width);
                }
                EXPECT(pops * 7 < count_set(&now), "%s: %s pops in frame %d", presets[i],
                       loop->name, frame);
            }
        }
    }
}

static void an_enlarged_mark_has_round_corners(void **state)
{
    Canvas canvas = frame_of(
        PLAN(STILL
             "'facing': 'south', 'size': 20, 'moves': {}, 'parts': {'egg': {'size': [10, 10, 10]},"
             "'eye': {'shape': 'mark', 'parent': 'egg', 'pictures': '##/##'}}}"),
        0);
    assert_int_equal(count_ink(&canvas, ink_of(RAMP_LINE, 0)), 4 * 4 - 4);
}

static void a_swimmer_has_its_pivot_half_way_up(void **state)
{
    const char *egg = "'moves': {}, 'parts': {'egg': {'position': [0, 30, 0], 'size': [8, 8, 8]}}";
    const Plan *land = PLAN(STILL "%s}", egg);
    const Plan *sea = PLAN(STILL "%s, 'habitat': 'sea'}", egg);
    assert_true(land->backdrop == BACKDROP_GROUND && land->frames[0].pivot.y == 35);
    assert_true(sea->backdrop == BACKDROP_SEA && sea->frames[0].pivot.y == 5);
    assert_int_equal(sea->frames[0].height, 10);
}

static void a_texture_wraps_with_its_middle_at_the_front(void **state)
{
    const Color stripes[] = {{200, 0, 0, 255}, {0, 200, 0, 255}, {0, 0, 200, 255}, {0}};
    Canvas texture = canvas_new(test_arena(), 4, 1, CANVAS_RGBA, NULL);
    memcpy(texture.pixels, stripes, sizeof stripes);
    write_png("skin.png", &texture);
    const Plan *plan = PLAN("{'generator': 'character', 'directions': 4, 'pitch': 0, 'moves': {},"
                            "'parts': {'ball': {'size': [20, 20, 20], 'texture': 'skin.png',"
                            "'tones': 1}}}");
    Canvas front = frame_of(plan, 0);
    Canvas back = frame_of(plan, 2);
    assert_true(color_equal(canvas_color(&front, 6, 11), stripes[1]));
    assert_true(color_equal(canvas_color(&front, 16, 11), stripes[2]));
    assert_true(color_equal(canvas_color(&back, 16, 11), stripes[0]));
    assert_true(color_equal(canvas_color(&back, 6, 11), plan->scheme->inks[ink_of(RAMP_FUR, 3)]));
}

static int scarf_in_diorama(const char *layers, int layer)
{
    const Plan *plan = PLAN("{'generator': 'diorama', 'legend': {'s': 'stone/block'},"
                            "'layers': %s, 'frames': 1, 'haze': 0, 'shadows': false, 'sprites':"
                            "[{'source': 'character', 'position': [32, 44], 'layer': %d}]}",
                            layers, layer);
    Canvas canvas = frame_of(plan, 0);
    int count = 0;
    for (int i = 0; i < canvas.width * canvas.height; i++) {
        count += color_equal(canvas_color(&canvas, i % canvas.width, i / canvas.width),
                             plan->scheme->inks[ink_of(RAMP_CLOTH, 3)]);
    }
    return count;
}

static void in_a_diorama_it_is_hidden_by_what_is_in_front(void **state)
{
    Canvas otter = frame_of(PLAN("{'generator': 'character'}"), 0);
    int scarf = count_ink(&otter, ink_of(RAMP_CLOTH, 3));
    assert_true(scarf > 0);
    assert_int_equal(scarf_in_diorama("[['....'], ['ssss', 'ssss', 'ssss']]", 0), scarf);
    assert_int_equal(scarf_in_diorama("[['ssss', 'ssss', 'ssss'], ['....']]", 1), 0);
    assert_in_range(scarf_in_diorama("[['ss..', 'ss..', 'ss..'], ['....']]", 1), 1, scarf - 1);
}

static void extending_changes_one_ear_and_adds_one_move(void **state)
{
    const char *south = OTTER "'directions': 1, 'facing': 'south'";
    const Plan *plain = PLAN("%s}", south);
    const Plan *edited = PLAN("%s, 'parts': {'left_ear': {'ramp': 'jelly'}},"
                              "'moves': {'nod': {'parts': {'head': {'pitch': {'wave': 9}}}}}}",
                              south);
    assert_int_equal(edited->animation_count, plain->animation_count + 1);
    assert_string_equal(edited->animations[plain->animation_count].name, "nod_south");
    Canvas before = frame_of(plain, 0);
    Canvas after = frame_of(edited, 0);
    Rect ear = bounds_of_ramp(&after, RAMP_JELLY);
    assert_true(ear.x > edited->frames[0].pivot.x && ear.width <= 4);
    assert_in_range(count_changes(&before, &after), 4, 16);
}

static void a_new_creature_inherits_nothing_from_the_otter(void **state)
{
    const char *egg = "{'generator': 'character', 'parts': {'egg': {'ramp': 'ice'}}";
    const Plan *plan = PLAN("%s, 'moves': {'rock': {}}}", egg);
    assert_int_equal(plan->animation_count, 8);
    assert_false(plan->palette.used[ink_of(RAMP_FUR, 0)]);
    assert_null(plan->frames[0].extras.first);
    assert_string_equal(PLAN("%s, 'moves': {}}", egg)->animations[0].name, "stand_south");
    EXPECT_CONTAINS(REFUSAL("%s}", egg), "needs its own \"moves\"");
}

/* The spear carries the blade and its tip, and `thrust` names it. */
static void a_part_is_left_out_with_what_it_carries_while_moves_name_it(void **state)
{
    const char *const ways[] = {"null", "{'visible': false}"};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        const Plan *plan = PLAN(OTTER "'only': 'thrust', 'parts': {'spear': %s}}", ways[i]);
        Canvas canvas = frame_of(plan, 0);
        assert_int_equal(bounds_of_ramp(&canvas, RAMP_METAL).width, 0);
        assert_int_equal(bounds_of_ramp(&canvas, RAMP_WOOD).width, 0);
        const Extras *points = &extra_of(plan->frames[0].extras, "points")->members;
        assert_true(points->first == points->last && strcmp(points->first->key, "hand") == 0);
    }
    Canvas footless = frame_of(PLAN(OTTER "'only': 'walk', 'parts': {'foot': null}}"), 0);
    Canvas whole = frame_of(PLAN(OTTER "'only': 'walk'}"), 0);
    assert_true(count_set(&footless) < count_set(&whole));
}

/* The feet have no parent, and must fall with the rest. */
static void the_root_moves_and_tips_every_part(void **state)
{
    const Plan *plan =
        PLAN(STILL "'facing': 'east', 'parts': {'body': {}, 'foot': {'shape': 'point',"
                   "'position': [0, 10, 0]}}, 'moves': {'fall': {'frames': 2, 'loop':"
                   "false, 'parts': {'root': {'pitch': [0, 90], 'y': [0, 3]}}}}}");
    assert_true(point_of(plan, 0, "foot").x == 0 && point_of(plan, 0, "foot").y == -10);
    assert_true(point_of(plan, 1, "foot").x == 10 && point_of(plan, 1, "foot").y == -3);
}

static void a_mistake_in_a_rig_is_an_error_that_names_it(void **state)
{
    const char *const cases[][2] = {
        {"'parts': {'left_ear': {'parent': 'haed'}}",
         "parts.left_ear.parent: there is no part named \"haed\". Did you mean \"head\"?"},
        {"'parts': {'body': {'parent': 'muzzle'}}",
         "cycle: body -> muzzle -> head -> scarf -> body"},
        {"'parts': {'tail': {'to': 'stump'}}", "parts.tail.to: there is no part"},
        {"'parts': {'snout': {'parent': 'none'}}", "parts.snout.parent: a mark needs a parent"},
        {"'parts': {'snout': {'pictures': '##/#'}}", "parts.snout.pictures.0"},
        {"'parts': {'snout': {'pictures': '#/'}}", "parts.snout.pictures.0"},
        {"'parts': {'snout': {'pictures': '#7'}}", "digits 0 to 5"},
        {"'parts': {'tail': {'shade': 6}}", "parts.tail.shade"},
        {"'moves': {'walk': {'parts': {'nkot': {}}}}", "moves.walk.parts.nkot"},
        {"'moves': {'idle': {'parts': {'nose': {'picture': 1}}}}", "nose.picture"},
        {"'moves': {'a': {'parts': {'head': {'x': {'times': [0, 1]}}}}}", "2 times for 1 keys"},
        {"'moves': {'a': {'parts': {'head': {'stretch': -100}}}}", "head.stretch"},
        {"'moves': {'a': {'parts': {'muzzle': {'stretch': 5}}}}", "stretches with its parent"},
        {"'parts': {'hand': {'parent': 'foot'}}", "Did you mean \"left_foot\"?"},
        {"'parts': {'left_foot': {}}", "parts.left_foot: \"left_foot\" names both"},
        {"'parts': {'nose': {'below_size': 31}}", "parts.nose.below_size"},
        {"'moves': {'a': {'parts': {'eye': {'picture': 2}}}}", "eye.picture"},
        {"'only': 'fly'", "only: there is no move named \"fly\"; the moves are idle, walk"},
        {"'only': ['walk', 'Walk']", "listed twice"},
        {"'size': 128, 'moves': {'a': {'parts': {'head': {'x': 700}}}}", "size: the parts"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        EXPECT_CONTAINS(REFUSAL(OTTER "%s}", cases[i][0]), cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(animations_are_named_by_move_and_direction),
        TEST(it_faces_the_way_that_its_animation_says),
        TEST(no_frame_is_cut_off_and_no_cell_is_loose),
        TEST(shapes_cover_their_true_area_at_any_angle),
        TEST(five_layers_make_five_steps_in_profile),
        TEST(a_planted_foot_keeps_its_pixels_on_the_ground),
        TEST(no_step_slides_in_any_direction_at_any_pace),
        TEST(the_face_is_the_same_pixels_in_every_frame),
        TEST(a_point_lies_on_its_part_and_follows_the_scale),
        TEST(curves_ease_between_keys_and_add_a_wave),
        TEST(depth_and_normals_are_in_register_with_the_colours),
        TEST(a_ball_has_its_true_depth_and_normals),
        TEST(a_line_parts_two_balls_unless_they_are_joined),
        TEST(a_pattern_follows_the_seed_and_rides_on_its_part),
        TEST(a_patch_with_a_pattern_colours_only_whole_markings),
        TEST(a_face_keeps_its_nose_and_its_symmetry_at_any_size),
        TEST(a_pair_is_a_mirror_image_at_any_size),
        TEST(a_move_mirrors_a_pair_unless_a_side_has_its_own_track),
        TEST(a_detail_shows_only_at_its_sizes_and_leaves_the_scale_alone),
        TEST(a_part_for_small_sizes_leaves_the_scale_alone),
        TEST(a_part_that_is_shrunk_to_a_few_pixels_has_no_lit_side),
        TEST(a_small_otter_keeps_its_eyes_and_ears),
        TEST(a_small_otter_breathes_in_every_direction),
        TEST(an_eye_gains_a_glint_and_then_an_iris_as_it_grows),
        TEST(a_thin_line_has_no_gaps_and_no_doubled_corners),
        TEST(a_row_of_lines_shows_only_on_the_near_side),
        TEST(a_large_part_casts_a_shadow_on_what_is_under_it),
        TEST(no_part_of_a_loop_pops_for_one_frame),
        TEST(an_enlarged_mark_has_round_corners),
        TEST(a_swimmer_has_its_pivot_half_way_up),
        TEST(a_texture_wraps_with_its_middle_at_the_front),
        TEST(in_a_diorama_it_is_hidden_by_what_is_in_front),
        TEST(extending_changes_one_ear_and_adds_one_move),
        TEST(a_new_creature_inherits_nothing_from_the_otter),
        TEST(a_part_is_left_out_with_what_it_carries_while_moves_name_it),
        TEST(the_root_moves_and_tips_every_part),
        TEST(a_mistake_in_a_rig_is_an_error_that_names_it),
    };
    return RUN_TESTS(tests);
}
