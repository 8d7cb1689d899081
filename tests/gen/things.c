#include "support/plans.h"

static const char *const things[] = {
    "apple",  "arrow",  "axe",         "barrel",    "bomb",    "book",   "bow",    "bread",
    "carrot", "cheese", "cherries",    "chest",     "coin",    "crate",  "crops",  "crown",
    "dagger", "door",   "elixir",      "emerald",   "flag",    "gem",    "goblet", "hammer",
    "heart",  "helmet", "key",         "lamp-post", "lantern", "lever",  "meat",   "pickaxe",
    "pot",    "potion", "pouch",       "pumpkin",   "ring",    "ruby",   "scroll", "shield",
    "shovel", "sickle", "sign",        "signpost",  "spikes",  "spring", "staff",  "star",
    "sword",  "torch",  "watering-can"};

static void a_thing_is_no_wider_than_a_tile_at_rest(void **state)
{
    for (int i = 0; i < COUNT_OF(things); i++) {
        Canvas picture = frame_of(PLAN("{'extends': '%s'}", things[i]), 0);
        int width = canvas_bounds(&picture).width;
        EXPECT(width <= 16, "%s is %d wide", things[i], width);
    }
}

static void a_crop_grows_with_each_stage(void **state)
{
    const Plan *plan = PLAN("{'extends': 'crops'}");
    assert_int_equal(plan->frame_count, 5);
    for (int i = 1; i < plan->frame_count - 1; i++) {
        Canvas before = frame_of(plan, i - 1);
        Canvas after = frame_of(plan, i);
        assert_true(canvas_bounds(&after).height > canvas_bounds(&before).height);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_thing_is_no_wider_than_a_tile_at_rest),
        TEST(a_crop_grows_with_each_stage),
    };
    return RUN_TESTS(tests);
}
