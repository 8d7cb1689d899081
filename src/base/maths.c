#include "base/maths.h"

#define LN_2 0.6931471805599453

/* Each function reduces its argument to a short range and sums a Taylor series there. */

double sin_turns(double turns)
{
    double t = turns - round_int(turns);
    if (fabs(t) > 0.25) {
        t = (t > 0 ? 0.5 : -0.5) - t;
    }
    if (fabs(t) == 0.25) {
        return 4 * t;
    }
    double x = t * TAU;
    double xx = x * x;
    double sum = 1.0 / 6227020800;
    sum = sum * xx - 1.0 / 39916800;
    sum = sum * xx + 1.0 / 362880;
    sum = sum * xx - 1.0 / 5040;
    sum = sum * xx + 1.0 / 120;
    sum = sum * xx - 1.0 / 6;
    return clamp_real(x * (1 + sum * xx), -1, 1);
}

double cos_turns(double turns)
{
    return sin_turns(turns + 0.25);
}

double angle_turns(double x, double y)
{
    if (x == 0 && y == 0) {
        return 0;
    }
    double slope = min_real(fabs(x), fabs(y)) / max_real(fabs(x), fabs(y));
    double angle = 0;
    if (slope > 0.4142) {
        slope = (slope - 1) / (slope + 1);
        angle = 0.125;
    }
    double sum = 0;
    for (int n = 19; n > 0; n -= 2) {
        sum = 1.0 / n - sum * slope * slope;
    }
    angle += slope * sum / TAU;
    angle = fabs(y) > fabs(x) ? 0.25 - angle : angle;
    angle = x < 0 ? 0.5 - angle : angle;
    return y < 0 ? -angle : angle;
}

double exp_real(double value)
{
    value = clamp_real(value, -700, 700);
    int doublings = round_int(value / LN_2);
    double rest = value - doublings * LN_2;
    double sum = 1;
    for (int n = 11; n > 0; n--) {
        sum = 1 + sum * rest * (1.0 / n);
    }
    return ldexp(sum, doublings);
}

double log_real(double value)
{
    int doublings = 0;
    double mantissa = frexp(value, &doublings);
    double z = (mantissa - 1) / (mantissa + 1);
    double sum = 0;
    for (int n = 23; n > 0; n -= 2) {
        sum = 1.0 / n + sum * z * z;
    }
    return 2 * z * sum + doublings * LN_2;
}

double pow_real(double base, double exponent)
{
    return base > 0 ? exp_real(exponent * log_real(base)) : 0;
}
