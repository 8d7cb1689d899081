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
        TEST(mistakes_are_named),
    };
    return RUN_TESTS(tests);
}
