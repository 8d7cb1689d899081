#include "raster/ramp.h"

#include "base/words.h"

#define RAMP_NAME(constant, name, steps) name,
const char *const ramp_names[RAMP_FIRST_SPARE + 1] = {RAMPS(RAMP_NAME)};

/* The places of a ramp's inks: PLACES_n lists the last n. */
#define PLACES_1(ramp, steps) {ramp, (steps)-1, 0},
#define PLACES_2(ramp, steps) {ramp, (steps)-2, 1}, PLACES_1(ramp, steps)
#define PLACES_3(ramp, steps) {ramp, (steps)-3, 2}, PLACES_2(ramp, steps)
#define PLACES_4(ramp, steps) {ramp, (steps)-4, 3}, PLACES_3(ramp, steps)
#define PLACES_5(ramp, steps) {ramp, (steps)-5, 4}, PLACES_4(ramp, steps)
#define PLACES_6(ramp, steps) {ramp, (steps)-6, 5}, PLACES_5(ramp, steps)
#define PLACES_7(ramp, steps) {ramp, (steps)-7, 6}, PLACES_6(ramp, steps)
#define NAMED_PLACES(constant, name, steps) PLACES_##steps(RAMP_##constant, steps)
#define SPARE(nth) PLACES_6(RAMP_FIRST_SPARE + (nth), SPARE_RAMP_STEPS)
#define FIVE_SPARES(nth)                                                                           \
    SPARE(nth) SPARE((nth) + 1) SPARE((nth) + 2) SPARE((nth) + 3) SPARE((nth) + 4)

const InkPlace ink_places[] = {{RAMP_NONE, 0, 0},
                               RAMPS(NAMED_PLACES) FIVE_SPARES(0) FIVE_SPARES(5) FIVE_SPARES(10)
                                   FIVE_SPARES(15) FIVE_SPARES(20)};

_Static_assert(COUNT_OF(ink_places) >= INK_COUNT, "every byte needs a place");
_Static_assert(RAMP_COUNT < 64, "every ramp needs a bit of a RampSet");

int ramp_steps_by_name(const char *name)
{
    int ramp = word_find(ramp_names, name);
    return ramp < 0 ? SPARE_RAMP_STEPS : ramp_steps((Ramp)ramp);
}
