#include "base/maths.h"

#include "support/test.h"

static void portable_functions_agree_with_libm(void **state)
{
    for (int i = -4000; i <= 4000; i++) {
        double x = i / 617.0;
        EXPECT(fabs(sin_turns(x) - sin(x * TAU)) < 1e-8, "sine of %g", x);
        EXPECT(fabs(cos_turns(x) - cos(x * TAU)) < 1e-8, "cosine of %g", x);
        EXPECT(fabs(exp_real(x) / exp(x) - 1) < 1e-10, "exp of %g", x);
        EXPECT(fabs(pow_real(exp(x), 2.4) / pow(exp(x), 2.4) - 1) < 1e-9, "pow at %g", x);
        EXPECT(fabs(angle_turns(cos(x), sin(x)) * TAU - atan2(sin(x), cos(x))) < 1e-8, "angle %g",
               x);
    }
}

static void quarter_turns_are_exact(void **state)
{
    assert_true(sin_turns(0.25) == 1 && sin_turns(0.5) == 0 && sin_turns(-0.25) == -1);
    assert_true(cos_turns(0) == 1 && cos_turns(0.75) == 0 && cos_turns(3.5) == -1);
}

static void rounding_goes_down_below_zero_too(void **state)
{
    assert_int_equal(floor_int(-0.5), -1);
    assert_int_equal(floor_int(-2), -2);
    assert_int_equal(ceil_int(-0.5), 0);
    assert_int_equal(wrap_int(-1, 7), 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(portable_functions_agree_with_libm),
        TEST(quarter_turns_are_exact),
        TEST(rounding_goes_down_below_zero_too),
    };
    return RUN_TESTS(tests);
}
