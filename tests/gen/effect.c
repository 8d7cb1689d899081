/* The rules of `fire` and `effect`, held against each of their built-in presets. */
#include "preset/builtin.h"
#include "sheet/twins.h"
#include "support/promises.h"

static const int SIZES[] = {16, 32, 64, 256};

static bool is_builtin_of(int builtin, const char *generator)
{
    return !strcmp(builtin_generator(test_arena(), builtin)->name, generator);
}

static void expect_clear_border(const Plan *plan, const char *what)
{
    for (int i = 0; i < plan->frame_count; i++) {
        Canvas frame = frame_of(plan, i);
        Rect inside = rect_grown(canvas_rect(&frame), -1);
        inside.height += plan->frames[i].pivot.y >= frame.height - 1; /* it stands on the edge */
        Rect bounds = canvas_bounds(&frame);
        EXPECT(rect_area(rect_overlap(bounds, inside)) == rect_area(bounds),
               "%s touches the edge of frame %d", what, i);
    }
}

static void nothing_leaves_its_frame_at_any_size(void **state)
{
    int effects = 0;
    for (int i = 0; builtin_names[i]; i++) {
        bool is_effect = is_builtin_of(i, "effect");
        effects += is_effect;
        for (int size = 0; size < COUNT_OF(SIZES) && (is_effect || is_builtin_of(i, "fire"));
             size++) {
            Arena *outer = test_scope_open();
            const char *json = FORMAT("{'extends':'%s','size':%d,'seed':%d}", builtin_names[i],
                                      SIZES[size], i + size);
            const Plan *plan = plan_of(json);
            if (is_effect) {
                assert_int_equal(plan->frames[0].height, SIZES[size]);
            }
            if (plan->tiles == TILES_NONE && strcmp(builtin_names[i], "fire-sprite") != 0) {
                expect_clear_border(plan, json);
            }
            test_scope_close(outer);
        }
    }
    assert_true(effects >= 20);
}

static void whatever_is_turned_blown_or_too_large_still_fits(void **state)
{
    static const char *const presets[] = {
        "{'extends':'fireball','size':40,'girth':0.8,'angle':%d}",
        "{'extends':'fireball','size':40,'wind':-1,'angle':%d}",
        "{'extends':'muzzle-flash','angle':%d}",
        "{'extends':'hit','layers':{'ring':{'size':4,'x':1},'spikes':{'angle':%d,'distance':2}}}",
        ("{'generator':'effect','layers':{'a':{'shape':'sprite','source':'sprite','size':[1,4],"
         "'distance':2,'angle':%d}}}")};
    for (int i = 0; i < 8 * COUNT_OF(presets); i++) {
        const char *preset = presets[i / 8];
        const char *mark = strstr(preset, "%d");
        const char *json = FORMAT("%.*s%d%s", (int)(mark - preset), preset, i % 8 * 45, mark + 2);
        expect_clear_border(plan_of(json), json);
    }
}

/* The pixels of `now` with nothing within `reach` of them in either of the frames beside it. */
static int count_blips(const Canvas *before, const Canvas *now, const Canvas *after, int reach)
{
    int blips = 0;
    for (int y = 0; y < now->height; y++) {
        for (int x = 0; x < now->width; x++) {
            bool alone = canvas_is_set(now, x, y);
            for (int i = 0, side = 2 * reach + 1; alone && i < side * side; i++) {
                int near_x = x - reach + i % side;
                int near_y = y - reach + i / side;
                alone =
                    !canvas_is_set(before, near_x, near_y) && !canvas_is_set(after, near_x, near_y);
            }
            blips += alone;
        }
    }
    return blips;
}

/* Something flickers if it shows in one frame alone, or if much is missing from one alone. The
 * frame of impact is meant to stand out. */
static const char *flicker_in(const Plan *plan)
{
    int count = plan->frame_count;
    bool loops = plan->animations[0].loops;
    int impact = loops ? -1 : (int)extra_of(plan->extras, "impact_frame")->numbers[0];
    for (int i = !loops; i < count - !loops; i++) {
        Canvas before = frame_of(plan, (i + count - 1) % count);
        Canvas now = frame_of(plan, i);
        Canvas after = frame_of(plan, (i + 1) % count);
        if (3 * count_set(&now) < 2 * min_int(count_set(&before), count_set(&after))) {
            return FORMAT("frame %d dips", i);
        }
        if (i != impact && count_blips(&before, &now, &after, max_int(now.width, now.height) / 6)) {
            return FORMAT("frame %d has a blip", i);
        }
    }
    return NULL;
}

static void nothing_flickers_for_one_frame(void **state)
{
    for (int i = 0; builtin_names[i]; i++) {
        for (int seed = 0; seed < 4 && (is_builtin_of(i, "effect") || is_builtin_of(i, "fire"));
             seed++) {
            Arena *outer = test_scope_open();
            const char *flicker =
                flicker_in(PLAN("{'extends':'%s','seed':%d}", builtin_names[i], seed));
            EXPECT(!flicker, "%s --seed %d: %s", builtin_names[i], seed, flicker);
            test_scope_close(outer);
        }
    }
    assert_non_null(
        flicker_in(PLAN("{'generator':'effect','layers':{'a':{'shape':'flash','size':0.1},"
                        "'b':{'shape':'flash','size':0.05,'x':0.4,'start':3,'life':1}}}")));
    assert_non_null(
        flicker_in(PLAN("{'generator':'effect','frames':3,'layers':{'a':{'shape':'flash',"
                        "'size':[0.5,0.2,0.5]}}}")));
}

static void an_effect_opens_early_and_wears_away_in_solid_pixels(void **state)
{
    for (int i = 0; builtin_names[i]; i++) {
        const Plan *plan =
            is_builtin_of(i, "effect") ? PLAN("{'extends':'%s'}", builtin_names[i]) : NULL;
        int most = 0;
        int fullest = 0;
        int last = 0;
        for (int f = 0; plan && !plan->animations[0].loops && f < plan->frame_count; f++) {
            Canvas frame = frame_of(plan, f);
            last = count_set(&frame);
            EXPECT(last > 0, "frame %d of %s is blank", f, builtin_names[i]);
            fullest = last > most ? f : fullest;
            most = max_int(most, last);
            for (int at = 0; at < frame.width * frame.height; at++) {
                uint8_t alpha = canvas_color(&frame, at % frame.width, at / frame.width).a;
                assert_true(alpha == 0 || alpha == 255);
            }
        }
        EXPECT(!most || (2 * fullest <= plan->frame_count && 4 * last < most), "%s",
               builtin_names[i]);
    }
}

static void the_seed_varies_each_built_in(void **state)
{
    for (int i = 0; builtin_names[i]; i++) {
        EXPECT(!(is_builtin_of(i, "effect") || is_builtin_of(i, "fire")) ||
                   plan_digest(PLAN("{'extends':'%s','seed':1}", builtin_names[i])) !=
                       plan_digest(PLAN("{'extends':'%s','seed':2}", builtin_names[i])),
               "%s", builtin_names[i]);
    }
}

static void the_glow_sheet_keeps_the_fire_and_blackens_the_rest(void **state)
{
    static const char *const presets[] = {"explosion", "fire-camp"};
    for (int i = 0; i < COUNT_OF(presets); i++) {
        Canvas plain = frame_of(PLAN("{'extends':'%s'}", presets[i]), 6);
        Canvas glow = frame_of(PLAN("{'extends':'%s','output':'glow'}", presets[i]), 6);
        int counts[2] = {0};
        for (int y = 0; y < plain.height; y++) {
            for (int x = 0; x < plain.width; x++) {
                Color color = canvas_color(&plain, x, y);
                bool burns = ink_ramp(*canvas_at(&plain, x, y)) == RAMP_FIRE;
                counts[burns] += color.a > 0;
                assert_true(
                    color_equal(canvas_color(&glow, x, y), burns ? color : (Color){.a = color.a}));
            }
        }
        assert_true(counts[0] > 50 && counts[1] > 50);
    }
}

static void the_glow_sheet_is_packed_as_the_plain_one(void **state)
{
    /* Two frames of one shape and two colours are both black on the glow sheet. */
    const Plan *glow = PLAN("{'generator':'effect','output':'glow','frames':2,'layers':{'a':"
                            "{'shape':'flash','shade':[5,3],'glows':false}}}");
    Workspace work = {test_arena(), NULL};
    Canvas first = frame_of(glow, 0);
    Canvas second = frame_of(glow, 1);
    assert_true(canvas_equal(&first, &second));
    twin_prepare(glow->frames[0].twin);
    assert_int_not_equal(twin_hash(glow->frames[0].twin, true, &work),
                         twin_hash(glow->frames[1].twin, true, &work));
}

static void inbetweens_keep_the_time_and_the_impact(void **state)
{
    const char *keys = "'extends':'hit','fps':10,'holds':[0.5,2]";
    const Plan *plain = PLAN("{%s}", keys);
    const Plan *smooth = PLAN("{%s,'inbetweens':1}", keys);
    assert_int_equal(smooth->frame_count, 2 * plain->frame_count);
    for (int i = 0; i < plain->frame_count; i++) {
        assert_int_equal(plain->frames[i].duration, i == 0 ? 50 : i == 1 ? 200 : 100);
        assert_int_equal(2 * smooth->frames[2 * i + 1].duration, plain->frames[i].duration);
    }
    assert_int_equal((int)extra_of(plain->extras, "impact_frame")->numbers[0], 1);
    assert_int_equal((int)extra_of(smooth->extras, "impact_frame")->numbers[0], 2);
    assert_int_equal((int)extra_of(smooth->frames[2].extras, "impact")->numbers[0], 1);
}

static void a_sprite_layer_keeps_its_pixels(void **state)
{
    Canvas own = frame_of(PLAN("{'extends':'sprite'}"), 0);
    Canvas frame = frame_of(
        PLAN("{'generator':'effect','layers':{'a':{'shape':'sprite','source':'sprite'}}}"), 0);
    Canvas a = canvas_window(&own, canvas_bounds(&own));
    Canvas b = canvas_window(&frame, canvas_bounds(&frame));
    assert_true(a.width == b.width && a.height == b.height);
    assert_int_equal(count_changes(&a, &b), 0);
}

static void a_flames_foot_holds_still_while_flecks_leave_its_tip(void **state)
{
    const Plan *plan = PLAN("{'extends':'fire'}");
    Canvas first = frame_of(plan, 0);
    Rect foot = {0, first.height * 7 / 8, first.width, first.height / 8};
    int gaps = 0;
    for (int i = 0; i < plan->frame_count; i++) {
        Canvas frame = frame_of(plan, i);
        Canvas a = canvas_window(&first, foot);
        Canvas b = canvas_window(&frame, foot);
        assert_in_range(count_set(&b), count_set(&a) * 9 / 10, count_set(&a) * 11 / 10);
        for (int y = canvas_bounds(&frame).y; y < frame.height; y++) {
            Canvas row = canvas_window(&frame, (Rect){0, y, frame.width, 1});
            gaps += !count_set(&row);
        }
    }
    assert_true(gaps > 0);
}

static int count_ramp_colors(const Plan *plan, Ramp ramp, int first)
{
    int colors = 1;
    for (int step = first + 1; step < ramp_steps(ramp); step++) {
        colors += !color_equal(plan->palette.colors[ink_of(ramp, step)],
                               plan->palette.colors[ink_of(ramp, step - 1)]);
    }
    return colors;
}

static void a_flame_keeps_five_tones_and_soot_stays_grey_in_sixteen_colours(void **state)
{
    static const char *const palettes[] = {"sweetie-16", "pico-8", "db16"};
    for (int i = 0; i < COUNT_OF(palettes); i++) {
        const Plan *fire = PLAN("{'extends':'fire','palette':'%s'}", palettes[i]);
        assert_int_equal(count_ramp_colors(fire, RAMP_FIRE, 1), 5);
        Canvas smoke = frame_of(PLAN("{'extends':'smoke-burst','palette':'%s'}", palettes[i]), 2);
        for (int at = 0; at < smoke.width * smoke.height; at++) {
            Color color = canvas_color(&smoke, at % smoke.width, at / smoke.width);
            EXPECT(color.r < color.b + 80, "%s in %s", color_name(color).chars, palettes[i]);
        }
    }
}

static void what_cannot_show_is_refused_by_its_key(void **state)
{
    EXPECT_CONTAINS(REFUSAL("{'extends':'hit','impact':6}"), "impact: ");
    EXPECT_CONTAINS(REFUSAL("{'extends':'hit','frames':2}"), "layers.ring.start: ");
    EXPECT_CONTAINS(REFUSAL("{'extends':'hit','holds':[1,1,1,1,1,1,1]}"), "holds: ");
    EXPECT_CONTAINS(REFUSAL("{'extends':'hit','layers':{'a':{'shape':'sprite'}}}"),
                    "layers.a.source: ");
    EXPECT_CONTAINS(REFUSAL("{'extends':'zap','layers':{'core':{'life':10}}}"),
                    "layers.core.life: ");
    EXPECT_CONTAINS(REFUSAL("{'generator':'fire','kind':'sprite'}"), "source: ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(nothing_leaves_its_frame_at_any_size),
        TEST(whatever_is_turned_blown_or_too_large_still_fits),
        TEST(nothing_flickers_for_one_frame),
        TEST(an_effect_opens_early_and_wears_away_in_solid_pixels),
        TEST(the_seed_varies_each_built_in),
        TEST(the_glow_sheet_keeps_the_fire_and_blackens_the_rest),
        TEST(the_glow_sheet_is_packed_as_the_plain_one),
        TEST(inbetweens_keep_the_time_and_the_impact),
        TEST(a_sprite_layer_keeps_its_pixels),
        TEST(a_flames_foot_holds_still_while_flecks_leave_its_tip),
        TEST(a_flame_keeps_five_tones_and_soot_stays_grey_in_sixteen_colours),
        TEST(what_cannot_show_is_refused_by_its_key),
    };
    return RUN_TESTS(tests);
}
