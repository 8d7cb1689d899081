#include "raster/scheme.h"

#include <stdlib.h>

#include "base/words.h"
#include "preset/preset.h"
#include "support/test.h"

static void the_promised_worlds_exist(void **state)
{
    static const char *const promised[] = {"ocean", "tropical", "sunset", "night",
                                           "storm", "swamp",    "arctic", "lava"};
    assert_string_equal(scheme_names[0], "ocean");
    for (int i = 0; i < COUNT_OF(promised); i++) {
        EXPECT(word_find(scheme_names, promised[i]) >= 0, "there is no %s", promised[i]);
    }
}

static void every_ramp_runs_from_dark_to_light(void **state)
{
    for (int world = 0; scheme_names[world]; world++) {
        Scheme scheme;
        preset_scheme(&(Preset){.common.scheme.builtin = world}, &scheme);
        for (Ramp ramp = 0; ramp < RAMP_FIRST_SPARE; ramp++) {
            for (int step = 1; step < ramp_steps(ramp); step++) {
                EXPECT(color_luma(scheme.inks[ink_of(ramp, step)]) >
                           color_luma(scheme.inks[ink_of(ramp, step - 1)]),
                       "%s: step %d of %s", scheme_names[world], step, ramp_names[ramp]);
            }
        }
    }
}

static int difference(Color a, Color b)
{
    return abs(a.r - b.r) + abs(a.g - b.g) + abs(a.b - b.b);
}

static void no_cloud_vanishes_into_the_sky(void **state)
{
    for (int world = 0; scheme_names[world]; world++) {
        Scheme scheme;
        preset_scheme(&(Preset){.common.scheme.builtin = world}, &scheme);
        for (int cloud = 0; cloud < ramp_steps(RAMP_CLOUD); cloud++) {
            for (int sky = 0; sky < ramp_steps(RAMP_SKY); sky++) {
                int apart = difference(scheme.inks[ink_of(RAMP_CLOUD, cloud)],
                                       scheme.inks[ink_of(RAMP_SKY, sky)]);
                EXPECT(apart >= 24, "%s: cloud %d is within %d of sky %d", scheme_names[world],
                       cloud, apart, sky);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_promised_worlds_exist),
        TEST(every_ramp_runs_from_dark_to_light),
        TEST(no_cloud_vanishes_into_the_sky),
    };
    return RUN_TESTS(tests);
}
