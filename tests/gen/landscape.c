#include <stdlib.h>

#include "support/promises.h"

static const char *const BUILT_INS[] = {"landscape", "mountains", "hills",  "forest",
                                        "dunes",     "cave",      "seabed", "skyline"};

static void the_layers_stack_up_to_the_merged_picture_which_is_solid(void **state)
{
    for (int i = 0; i < COUNT_OF(BUILT_INS); i++) {
        const Plan *plan =
            PLAN("{'extends':'%s','width':%d,'height':%d}", BUILT_INS[i], 97 + 9 * i, 60 + 7 * i);
        Canvas merged = frame_of(plan, 0);
        Canvas stack = canvas_like(test_arena(), &merged, merged.width, merged.height);
        double factor = -1;
        for (int frame = 1; frame < plan->frame_count; frame++) {
            Canvas layer = frame_of(plan, frame);
            canvas_blit(&stack, &layer, 0, 0);
            const Extra *own =
                extra_of(plan->extras, FORMAT("parallax.%s", plan->frames[frame].name));
            EXPECT(own->numbers[0] > factor && count_set(&layer), "%s's %s", BUILT_INS[i],
                   own->key);
            factor = own->numbers[0];
        }
        assert_int_equal(count_changes(&stack, &merged), 0);
        assert_int_equal(count_set(&merged), merged.width * merged.height);
    }
}

static void a_small_palette_loses_no_far_land_in_the_sky(void **state)
{
    const char *const palettes[] = {"game-boy", "pico-8", "sweetie-16", "db16", "endesga-32"};
    for (int i = 0; i < COUNT_OF(palettes); i++) {
        const Plan *plan = PLAN("{'extends':'hills','layer':'each','palette':'%s'}", palettes[i]);
        Canvas sky = frame_of(plan, 0);
        for (int frame = 1; frame < plan->frame_count; frame++) {
            Canvas layer = frame_of(plan, frame);
            Canvas both = frame_of(plan, 0);
            canvas_blit(&both, &layer, 0, 0);
            /* The shade of a cloud bank may melt into the horizon. */
            EXPECT(!strcmp(plan->frames[frame].name, "clouds") ||
                       count_changes(&both, &sky) > count_set(&layer) * 0.9,
                   "%s: %s is lost", palettes[i], plan->frames[frame].name);
        }
    }
}

static void a_layer_alone_is_the_same_as_among_the_others(void **state)
{
    const Plan *all = PLAN("{'extends':'mountains','height':90,'layer':'each'}");
    for (int i = 0; i < all->frame_count; i++) {
        const Plan *one =
            PLAN("{'extends':'mountains','height':90,'layer':'%s'}", all->frames[i].name);
        Canvas among = frame_of(all, i);
        Canvas alone = frame_of(one, 0);
        assert_int_equal(one->frame_count, 1);
        assert_int_equal(count_changes(&among, &alone), 0);
    }
}

/* Something cut off at the edge would stand out there at every seed. */
static void every_kind_tiles_at_any_width(void **state)
{
    static const char *const kinds[] = {"hills",  "peaks", "dunes",  "pines",    "foliage",
                                        "trunks", "crags", "spikes", "buildings"};
    enum {
        SEEDS = 24
    };
    for (int k = 0; k < COUNT_OF(kinds); k++) {
        int join = 0;
        int beside = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Canvas layer = frame_of(
                PLAN("{'generator':'landscape','width':%d,'height':64,'seed':%d,'layers':{'a':{"
                     "'parts':{'b':{'kind':'%s','rise':[0.4,0.8],'spacing':0.3}}}}}",
                     41 + 3 * seed, seed, kinds[k]),
                0);
            for (int i = -2; i <= 2; i++) {
                Canvas left = canvas_window(&layer, (Rect){wrap_int(i - 1, layer.width), 0, 1, 64});
                Canvas right = canvas_window(&layer, (Rect){wrap_int(i, layer.width), 0, 1, 64});
                *(i ? &beside : &join) += count_changes(&left, &right);
            }
        }
        EXPECT(join < beside / 2, "%s: %d changes at the join, %d in the four beside it", kinds[k],
               join, beside);
    }
}

static void full_haze_leaves_only_the_schemes_horizon(void **state)
{
    for (int i = 0; scheme_names[i]; i++) {
        const Plan *plan =
            PLAN("{'generator':'landscape','scheme':'%s','height':40,'horizon':4,'layers':{'a':{"
                 "'haze':1,'parts':{'b':{'kind':'peaks','rise':[0.5,0.9],'snow':0.5}}}}}",
                 scheme_names[i]);
        Canvas layer = frame_of(plan, 0);
        assert_true(count_set(&layer) > layer.width);
        for (int at = 0; at < layer.width * layer.height; at++) {
            Color color = canvas_color(&layer, at % layer.width, at / layer.width);
            assert_true(!color.a || color_equal(color, plan->scheme->inks[ink_of(RAMP_SKY, 4)]));
        }
    }
}

static int top_of(const Canvas *canvas, int x)
{
    int y = 0;
    while (y < canvas->height && !canvas_is_set(canvas, x, y)) {
        y++;
    }
    return y;
}

/* The outline of a plain pyramid would rise once and fall once. */
static void a_peak_has_lesser_summits_and_its_light_on_the_left(void **state)
{
    for (int seed = 1; seed <= 12; seed++) {
        Canvas peak =
            frame_of(PLAN("{'generator':'landscape','width':400,'height':150,'seed':%d,'layers':{'"
                          "a':{'parts':{"
                          "'b':{'kind':'peaks','rise':[0.9,0.9],'tallest_at':0.5,'spacing':9}}}}}",
                          seed),
                     0);
        int summits = 0;
        double light[2] = {0};
        for (int x = 1, rising = false; x < peak.width; x++) {
            int step = top_of(&peak, x - 1) - top_of(&peak, x);
            summits += rising && step < 0;
            rising = step ? step > 0 : rising;
            for (int y = 70; y < 120 && abs(x - peak.width / 2) < 40; y++) {
                light[x > peak.width / 2] += color_luma(canvas_color(&peak, x, y));
            }
        }
        EXPECT(summits >= 3 && light[0] > light[1], "seed %d: %d summits", seed, summits);
    }
}

static void mist_hides_the_land_in_a_small_palette_too(void **state)
{
    const Plan *plan =
        PLAN("{'generator':'landscape','palette':'pico-8','height':80,'layers':{'a':{'parts':{"
             "'b':{'kind':'peaks','rise':[0.9,0.9]},'c':{'kind':'mist','level':0.2}}}}}");
    Canvas layer = frame_of(plan, 0);
    for (int x = 0; x < layer.width; x++) {
        assert_true(color_equal(canvas_color(&layer, x, 72), canvas_color(&layer, 0, 72)));
    }
}

static void a_lake_without_water_is_a_squashed_reflection_alone(void **state)
{
    Canvas layer = frame_of(PLAN("{'generator':'landscape','height':100,'layers':{'a':{'parts':{"
                                 "'b':{'kind':'peaks','level':0.5,'rise':[0.4,0.4],'spacing':9},"
                                 "'c':{'kind':'lake','level':0.5,'water':false,'squash':2}}}}}"),
                            0);
    Rect bounds = canvas_bounds(&layer);
    assert_in_range(bounds.y + bounds.height, 66, 71);
}

static void mistakes_are_named(void **state)
{
    assert_non_null(strstr(REFUSAL("{'extends':'mountains','layer':'pekas'}"), "peaks, "));
    const char *layer = "'generator':'landscape','layers'";
    assert_non_null(strstr(REFUSAL("{%s:{'a':{'parts':{'b':{'kind':'scatter'}}}}}", layer),
                           "layers.a.parts.b.source"));
    assert_non_null(strstr(REFUSAL("{%s:{'merged':{'parts':{'b':{}}}}}", layer), "layers.merged"));
    assert_non_null(strstr(REFUSAL("{%s:{'a':{'parts':{'b':{'kind':'peaks','spacing':0.005,"
                                   "'rise':[1,1]}}}},'height':1000,'width':4000}",
                                   layer),
                           "rise"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_layers_stack_up_to_the_merged_picture_which_is_solid),
        TEST(a_small_palette_loses_no_far_land_in_the_sky),
        TEST(a_layer_alone_is_the_same_as_among_the_others),
        TEST(every_kind_tiles_at_any_width),
        TEST(full_haze_leaves_only_the_schemes_horizon),
        TEST(a_peak_has_lesser_summits_and_its_light_on_the_left),
        TEST(mist_hides_the_land_in_a_small_palette_too),
        TEST(a_lake_without_water_is_a_squashed_reflection_alone),
        TEST(mistakes_are_named),
    };
    return RUN_TESTS(tests);
}
