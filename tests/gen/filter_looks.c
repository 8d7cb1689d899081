/* Each filter's own rules. */
#include "sheet/clip.h"
#include "support/sprites.h"

static const Color RED = {255, 0, 0, 255}, BLUE = {0, 0, 255, 255}, WHITE = {255, 255, 255, 255},
                   BLACK = {0, 0, 0, 255};

#define ROCKET                                                                                     \
    "'..oo..', '.orro.', '.orro.', 'orwrro', 'orrrro', 'orrrro', 'orrrro', 'orrrro', 'orrrro', "   \
    "'oooooo'"

/* A picture typed in black, red, blue and white, after some filters. */
static const Plan *typed(const char *rows, const char *filters)
{
    return PLAN(
        "{'generator': 'sprite', 'shading': 'none', 'outline': 'none', 'rows': [%s], 'legend':"
        " {'o': '#000', 'r': '#f00', 'b': '#00f', 'w': '#fff'}, 'filters': %s}",
        rows, filters);
}

/* The first frame in the same letters, with rows parted by slashes. */
static const char *letters_of(const Plan *plan)
{
    const Color colors[] = {{0}, BLACK, RED, BLUE, WHITE};
    Canvas canvas = frame_of(plan, 0);
    Text text = text_new(test_arena());
    for (int y = 0; y < canvas.height; y++) {
        for (int x = 0; x < canvas.width; x++) {
            int found = 0;
            while (found < COUNT_OF(colors) &&
                   !color_equal(canvas_color(&canvas, x, y), colors[found])) {
                found++;
            }
            text_append(&text, &".orbw?"[found], 1);
        }
        text_add(&text, y + 1 < canvas.height ? "/" : "");
    }
    return text.chars;
}

static void small_pictures_come_out_exactly(void **state)
{
    static const char *const cases[][3] = {
        {"'rb', 'o.'", "'flip'", "br/.o"},
        {"'rb', 'o.'", "{'filter': 'flip', 'axis': 'y'}", "o./rb"},
        {"'rrb', 'o..'", "'rotate'", "b./r./ro"},
        {"'rrb', 'o..'", "{'filter': 'rotate', 'angle': 180}", "..o/brr"},
        {"'rrb', 'o.w'", "{'filter': 'crop', 'x': 1, 'height': 1, 'width': 9}", "rb"},
        {"'r'", "{'filter': 'pad', 'left': 2, 'bottom': 1}", "..r/..."},
        {"'r'", "{'filter': 'pad', 'width': 3, 'height': 3, 'anchor': 'bottom'}", ".../.../.r."},
        {"'r'", "{'filter': 'outline', 'color': '#00f'}", ".b./brb/.b."},
        {"'r'", "{'filter': 'outline', 'color': '#00f', 'corners': true}", "bbb/brb/bbb"},
        {"'r'", "{'filter': 'outline', 'color': '#00f', 'thickness': 2}",
         ".bbb./bbbbb/bbrbb/bbbbb/.bbb."},
        {"'rbw'",
         "{'filter': 'recolor', 'colors': {'#f00': '#00f', '00f': 'f00', '#fff': '#00000000'}}",
         "br."},
        {"'r.w'", "{'filter': 'tint', 'color': '#00f', 'amount': 1}", "b.b"},
        {"'r.w'", "{'filter': 'tint', 'color': '#00f', 'amount': 1, 'blend': 'multiply'}", "o.b"},
        {"'r.o'", "'flash'", "w.w"},
        {"'r..', 'rr.', 'rrr'", "'upscale'", "rr..../rrr.../rrrr../rrrrr./rrrrrr/rrrrrr"},
        {"'rr', 'rr'", "{'filter': 'upscale', 'factor': 3}",
         "rrrrrr/rrrrrr/rrrrrr/rrrrrr/rrrrrr/rrrrrr"},
        {"'rb', 'o.'", "['flip', {'filter': 'crop', 'width': 1}]", "b/."},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *found = letters_of(typed(cases[i][0], cases[i][1]));
        EXPECT(strcmp(found, cases[i][2]) == 0, "%s gives %s", cases[i][1], found);
    }
}

static bool is_edge(const Canvas *canvas, int x, int y)
{
    return !canvas_is_set(canvas, x - 1, y) || !canvas_is_set(canvas, x + 1, y) ||
           !canvas_is_set(canvas, x, y - 1) || !canvas_is_set(canvas, x, y + 1);
}

/* Black is on the edge and nowhere else. */
static void expect_outlined(const Canvas *canvas, const char *name)
{
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        int x = i % canvas->width;
        int y = i / canvas->width;
        EXPECT(!canvas_is_set(canvas, x, y) ||
                   color_equal(canvas_color(canvas, x, y), BLACK) == is_edge(canvas, x, y),
               "%s: the outline is open or doubled at %d, %d", name, x, y);
    }
}

static void a_sprite_of_6_by_10_stays_clean_at_every_degree(void **state)
{
    const Plan *plan = typed(ROCKET, "{'filter': 'rotate', 'directions': 360}");
    for (int i = 0; i < plan->frame_count; i++) {
        Canvas canvas = frame_of(plan, i);
        const char *name = plan->frames[i].name;
        expect_outlined(&canvas, name);
        int area = count_set(&canvas);
        EXPECT(area >= 46 && area <= 58, "%s has %d of its 52 pixels", name, area);
        EXPECT(count_color(&canvas, WHITE) == 1, "%s has %d eyes", name,
               count_color(&canvas, WHITE));
        assert_int_equal(count_color(&canvas, RED) + count_color(&canvas, BLACK) + 1, area);
        assert_true(plan->frames[i].width == plan->frames->width &&
                    plan->frames[i].pivot.y == plan->frames->pivot.y);
    }
}

static void a_symmetric_sprite_stays_so_on_a_diagonal(void **state)
{
    static const char *const arrows[] = {"'..oo..', '.orro.', 'orrrro', 'orrrro', 'oooooo'",
                                         "'..o..', '.oro.', 'orrro', 'orrro', 'orrro', 'ooooo'"};
    for (int i = 0; i < COUNT_OF(arrows); i++) {
        Canvas canvas = frame_of(typed(arrows[i], "{'filter': 'rotate', 'angle': 45}"), 0);
        Canvas art = canvas_window(&canvas, canvas_bounds(&canvas));
        assert_int_equal(art.width, art.height);
        for (int at = 0; at < art.width * art.height; at++) {
            assert_int_equal(*canvas_at(&art, at % art.width, at / art.width),
                             *canvas_at(&art, at / art.width, at % art.width));
        }
    }
}

static void directions_are_named_so_that_a_scene_can_turn_them(void **state)
{
    write_block("dart.png", 9, 3, RED);
    const Plan *plan =
        PLAN("{'extends': 'dart.png', 'filters': {'filter': 'rotate', 'directions': 8}}");
    Animation ways[DIRECTIONS];
    assert_true(clip_find_directions(plan, "dart", ways));
    assert_string_equal(plan->frames[2].name, "dart_north");
    assert_true(extra_of(plan->frames[2].extras, "angle")->numbers[0] == 90);
    assert_int_equal(bounds_from_pivot(plan, 2).height, 9);
    plan = PLAN("{'extends': 'dart.png', 'filters': {'filter': 'rotate', 'directions': 12}}");
    assert_string_equal(plan->frames[1].name, "dart_030");
}

static void upscale_adds_no_colour_and_evens_a_slope(void **state)
{
    for (int factor = 2; factor <= 8; factor++) {
        const char *filter = FORMAT("{'filter': 'upscale', 'factor': %d}", factor);
        assert_null(strchr(letters_of(typed(ROCKET, filter)), '?'));
        Canvas slope = frame_of(typed("'r....', 'rr...', 'rrr..', 'rrrr.', 'rrrrr'", filter), 0);
        for (int y = 2 * factor; y < 3 * factor; y++) {
            Canvas row = canvas_window(&slope, (Rect){0, y, slope.width, 1});
            Canvas next = canvas_window(&slope, (Rect){0, y + 1, slope.width, 1});
            assert_int_equal(count_set(&next), count_set(&row) + 1);
        }
    }
}

static void recolor_puts_a_team_on_a_ramp(void **state)
{
    const Plan *plan =
        typed("'obrw'", "{'filter': 'recolor', 'from': ['#f00', '#00f'], 'ramp': 'grass'}");
    Canvas canvas = frame_of(plan, 0);
    assert_string_equal(letters_of(plan), "o??w");
    assert_true(
        color_equal(canvas_color(&canvas, 1, 0), plan->scheme->inks[ink_of(RAMP_GRASS, 2)]));
    assert_true(
        color_equal(canvas_color(&canvas, 2, 0), plan->scheme->inks[ink_of(RAMP_GRASS, 3)]));

    const char *team = "'new_ramps': {'team': ['#003', '#88f']}";
    Canvas swapped = frame_of(PLAN("{'extends': 'sprite', %s, 'filters': {'filter': 'recolor', "
                                   "'ramps': {'cloth': 'team'}}}",
                                   team),
                              0);
    Canvas drawn = frame_of(PLAN("{'extends': 'sprite', %s, 'legend': {'r': 'team'}}", team), 0);
    assert_int_equal(count_changes(&swapped, &drawn), 0);
}

static void a_tint_holds_through_a_later_step_along_a_ramp(void **state)
{
    const char *darker = "{'filter': 'recolor', 'lighten': -1}";
    const char *tint = "{'filter': 'tint', 'color': '#0f0'}";
    Canvas before = frame_of(PLAN("{'extends': 'sprite', 'filters': [%s, %s]}", darker, tint), 0);
    Canvas after = frame_of(PLAN("{'extends': 'sprite', 'filters': [%s, %s]}", tint, darker), 0);
    assert_int_equal(count_changes(&before, &after), 0);
}

static void a_bevel_faces_outward_and_is_flat_inside(void **state)
{
    write_block("slab.png", 15, 15, RED);
    Canvas up = frame_of(PLAN("{'extends': 'slab.png', 'filters': 'normal'}"), 0);
    Canvas down = frame_of(
        PLAN("{'extends': 'slab.png', 'filters': {'filter': 'normal', 'green': 'down'}}"), 0);
    assert_true(color_equal(canvas_color(&up, 7, 7), (Color){128, 128, 255, 255}));
    assert_true(canvas_color(&up, 0, 7).r < 64 && canvas_color(&up, 14, 7).r > 192);
    assert_true(canvas_color(&up, 7, 0).g > 192 && canvas_color(&down, 7, 0).g < 64);
}

static void a_flash_fades_back_to_the_picture(void **state)
{
    const Plan *plan = typed("'o'", "'flash'");
    assert_true(plan->animation_count == 1 && !plan->animations->loops);
    for (int i = 0, last = 256; i < plan->frame_count; i++) {
        Canvas canvas = frame_of(plan, i);
        assert_true(canvas_color(&canvas, 0, 0).r < last);
        last = canvas_color(&canvas, 0, 0).r;
        assert_true(i + 1 < plan->frame_count || last == 0);
    }
}

static void a_dissolve_runs_from_whole_to_nothing_and_closes_no_hole(void **state)
{
    write_creature("blob.png", false);
    const Plan *plan = PLAN("{'extends': 'blob.png', 'filters': 'dissolve'}");
    Canvas before = frame_of(PLAN("{'extends': 'blob.png'}"), 0);
    int whole = count_set(&before);
    for (int i = 0; i < plan->frame_count; i++) {
        Canvas after = frame_of(plan, i);
        assert_int_equal(count_changes(&before, &after), count_set(&before) - count_set(&after));
        assert_true(fabs(count_set(&after) - whole * (1 - i / 7.0)) < 8);
        before = after;
    }
    assert_int_equal(count_set(&before), 0);
    Canvas other = frame_of(PLAN("{'extends': 'blob.png', 'filters': 'dissolve', 'seed': 2}"), 3);
    Canvas own = frame_of(plan, 3);
    assert_true(count_changes(&own, &other) > 0);
}

static void a_shine_crosses_inside_the_outline_and_then_rests(void **state)
{
    write_creature("blob.png", false);
    const Plan *plan = PLAN("{'extends': 'blob.png', 'filters': {'filter': 'shine', 'angle': 0}}");
    Canvas plain = frame_of(PLAN("{'extends': 'blob.png'}"), 0);
    double last = 0;
    for (int i = 0; i < plan->frame_count; i++) {
        Canvas canvas = frame_of(plan, i);
        assert_int_equal(count_color(&canvas, SPRITE_LINE), count_color(&plain, SPRITE_LINE));
        assert_int_equal(count_changes(&canvas, &plain) > 0, i < 7);
        int front = 0;
        for (int x = 0; x < canvas.width; x++) {
            front =
                color_luma(canvas_color(&canvas, x, 12)) > color_luma(canvas_color(&plain, x, 12))
                    ? x
                    : front;
        }
        assert_true(i >= 7 || front >= last);
        last = front;
    }
}

static void a_sway_keeps_the_foot_the_area_and_the_outline(void **state)
{
    const Plan *plan = typed(ROCKET, "{'filter': 'sway', 'reach': 2}");
    int left = 0;
    int right = 0;
    for (int i = 0; i < plan->frame_count; i++) {
        Canvas canvas = frame_of(plan, i);
        Canvas foot = canvas_window(&canvas, (Rect){0, 9, canvas.width, 1});
        Canvas tip = canvas_window(&canvas, (Rect){0, 0, canvas.width, 1});
        assert_true(count_set(&canvas) == 52 && canvas_bounds(&foot).x == 2);
        expect_outlined(&canvas, plan->frames[i].name);
        left = min_int(left, canvas_bounds(&tip).x - 4);
        right = max_int(right, canvas_bounds(&tip).x - 4);
    }
    assert_true(left == -2 && right == 2 && plan->animations->loops);
}

static void an_effect_can_stand_beside_the_plain_animation(void **state)
{
    const char *slime = "'extends': 'slime', 'directions': 1, 'facing': 'south'";
    const Plan *plain = PLAN("{%s}", slime);
    const Plan *plan =
        PLAN("{%s, 'filters': {'filter': 'dissolve', 'animation': 'idle_south', 'suffix': 'gone'}}",
             slime);
    const Animation *added = &plan->animations[plain->animation_count];
    assert_string_equal(added->name, "idle_south_gone");
    assert_true(!added->loops && plan->animations->loops);
    Canvas kept = frame_of(plan, 1);
    Canvas own = frame_of(plain, 1);
    assert_int_equal(count_changes(&kept, &own), 0);
}

static void a_scene_casts_a_scaled_or_tinted_shadow_itself(void **state)
{
    write_block("box.png", 4, 4, RED);
    const char *scene = "{'generator': 'scene', 'width': 40, 'height': 40, 'layers': {'source': "
                        "{'generator': 'shadow',"
                        " 'source': 'box.png', 'kind': 'fixed', 'offset': [5, 0], 'scale': 2,"
                        " 'filters': {'filter': 'tint', 'color': '#00f', 'amount': 1}}}}";
    Canvas canvas = frame_of(plan_of(scene), 0);
    assert_int_equal(canvas_bounds(&canvas).width, 18);
    assert_int_equal(count_color(&canvas, BLUE), 64);
}

static void no_key_is_ignored(void **state)
{
    static const char *const cases[][2] = {
        {"'recolor'", "give it `ramps`"},
        {"'tint'", "give it a `color`"},
        {"'crop'", "give it `x`"},
        {"'pad'", "give it a `margin`"},
        {"'outlin'", "Did you mean \"outline\"?"},
        {"{'filter': 'flip', 'angle': 3}", "filters.0.angle: unknown key"},
        {"{'thickness': 2}", "filters.0.filter: this key is required"},
        {"{'filter': 'outline', 'color': '#fff', 'ramp': 'ice'}", "color: it takes the place"},
        {"{'filter': 'outline', 'tinted': true, 'shade': 1}", "tinted: it takes the place"},
        {"{'filter': 'outline', 'shade': 4}", "shade: this ramp's steps run from 0 to 1"},
        {"{'filter': 'flash', 'shade': 1}", "shade: it is a step of a `ramp`"},
        {"{'filter': 'flash', 'animation': 'run'}", "has no animation or still \"run\""},
        {"{'filter': 'recolor', 'ramps': {'ice': 'fire'}}", "ramps.ice: "},
        {"{'filter': 'recolor', 'colors': {'#123456': '#fff'}}", "has no colour #123456"},
        {"{'filter': 'recolor', 'colors': {'cloth': '#fff'}}", "for a ramp, use `ramps`"},
        {"{'filter': 'recolor', 'from': '#123'}", "from: name the `ramp`"},
        {"{'filter': 'crop', 'y': 400}", "y: it keeps none"},
        {"{'filter': 'pad', 'width': 2}", "crop it first"},
        {"{'filter': 'pad', 'margin': 16384}", "past the limit"},
        {"[{'filter': 'rotate', 'directions': 360}, {'filter': 'sway', 'frames': 400}]",
         "limit of 100000 frames"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        EXPECT_CONTAINS(REFUSAL("{'extends': 'sprite', 'filters': %s}", cases[i][0]), cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(small_pictures_come_out_exactly),
        TEST(a_sprite_of_6_by_10_stays_clean_at_every_degree),
        TEST(a_symmetric_sprite_stays_so_on_a_diagonal),
        TEST(directions_are_named_so_that_a_scene_can_turn_them),
        TEST(upscale_adds_no_colour_and_evens_a_slope),
        TEST(recolor_puts_a_team_on_a_ramp),
        TEST(a_tint_holds_through_a_later_step_along_a_ramp),
        TEST(a_bevel_faces_outward_and_is_flat_inside),
        TEST(a_flash_fades_back_to_the_picture),
        TEST(a_dissolve_runs_from_whole_to_nothing_and_closes_no_hole),
        TEST(a_shine_crosses_inside_the_outline_and_then_rests),
        TEST(a_sway_keeps_the_foot_the_area_and_the_outline),
        TEST(an_effect_can_stand_beside_the_plain_animation),
        TEST(a_scene_casts_a_scaled_or_tinted_shadow_itself),
        TEST(no_key_is_ignored),
    };
    return RUN_TESTS(tests);
}
