/* Aseprite's blend modes. They are those of the W3C's "Compositing and Blending", but an artist
 * expects the very pixels that the editor shows, so its rounding is kept, which raster/ does not
 * share. */
#include "codec/aseprite_read.h"

enum {
    CHANNELS = 3
};

/* value * share / 255, rounded as Aseprite does; `value` may be negative. */
static int scaled(int value, int share)
{
    int product = value * share + 128;
    return (product + (product >> 8)) >> 8;
}

static int divided(int value, int divisor)
{
    return !value ? 0 : value >= divisor ? 255 : (value * 255 + divisor / 2) / divisor;
}

static int screened(int a, int b)
{
    return a + b - scaled(a, b);
}

static int hard_light(int below, int above)
{
    return above < 128 ? scaled(below, 2 * above) : screened(below, 2 * above - 255);
}

static int soft_light(double below, double above)
{
    double lifted = below <= 0.25 ? ((16 * below - 12) * below + 4) * below : sqrt(below);
    return round_int(255 * (above <= 0.5 ? below - (1 - 2 * above) * below * (1 - below)
                                         : below + (2 * above - 1) * (lifted - below)));
}

static uint8_t mix_channel(AseBlend blend, int below, int above)
{
    const int mixes[ASE_BLEND_COUNT] = {
        [ASE_BLEND_MULTIPLY] = scaled(below, above),
        [ASE_BLEND_SCREEN] = screened(below, above),
        [ASE_BLEND_OVERLAY] = hard_light(above, below),
        [ASE_BLEND_DARKEN] = min_int(below, above),
        [ASE_BLEND_LIGHTEN] = max_int(below, above),
        [ASE_BLEND_COLOR_DODGE] = divided(below, 255 - above),
        [ASE_BLEND_COLOR_BURN] = 255 - divided(255 - below, above),
        [ASE_BLEND_HARD_LIGHT] = hard_light(below, above),
        [ASE_BLEND_DIFFERENCE] = max_int(below - above, above - below),
        [ASE_BLEND_EXCLUSION] = below + above - 2 * scaled(below, above),
        [ASE_BLEND_ADDITION] = min_int(255, below + above),
        [ASE_BLEND_SUBTRACT] = max_int(0, below - above),
        [ASE_BLEND_DIVIDE] = divided(below, above),
    };
    return (uint8_t)(blend == ASE_BLEND_SOFT_LIGHT ? soft_light(below / 255.0, above / 255.0)
                                                   : mixes[blend]);
}

static double luminosity(const double *rgb)
{
    return 0.3 * rgb[0] + 0.59 * rgb[1] + 0.11 * rgb[2];
}

static double lowest(const double *rgb)
{
    return min_real(rgb[0], min_real(rgb[1], rgb[2]));
}

static double highest(const double *rgb)
{
    return max_real(rgb[0], max_real(rgb[1], rgb[2]));
}

static void set_luminosity(double *rgb, double wanted)
{
    double change = wanted - luminosity(rgb);
    for (int i = 0; i < CHANNELS; i++) {
        rgb[i] += change;
    }
    double level = luminosity(rgb);
    double low = lowest(rgb);
    double high = highest(rgb);
    for (int i = 0; low < high && i < CHANNELS; i++) {
        rgb[i] = low < 0 ? level + (rgb[i] - level) * level / (level - low) : rgb[i];
        rgb[i] = high > 1 ? level + (rgb[i] - level) * (1 - level) / (high - level) : rgb[i];
    }
}

/* Of equal channels Aseprite takes the last as the lowest or the highest. Where green ties for the
 * lowest it takes that same one for the middle, and so leaves the other as it was. */
static void set_saturation(double *rgb, double wanted)
{
    int low = 0;
    int high = 0;
    for (int i = 1; i < CHANNELS; i++) {
        low = rgb[i] <= rgb[low] ? i : low;
        high = rgb[i] >= rgb[high] ? i : high;
    }
    bool ties = rgb[1] == rgb[low] && (rgb[0] == rgb[1] || rgb[2] == rgb[1]);
    int middle = low == high ? 1 : ties ? low : CHANNELS - low - high;
    double range = rgb[high] - rgb[low];
    rgb[middle] = range > 0 ? (rgb[middle] - rgb[low]) * wanted / range : 0;
    rgb[high] = range > 0 ? wanted : 0;
    rgb[low] = 0;
}

static uint8_t truncated(double level)
{
    return (uint8_t)clamp_real(255 * level, 0, 255);
}

static Color mix_whole(AseBlend blend, Color under, Color over)
{
    double below[] = {under.r / 255.0, under.g / 255.0, under.b / 255.0};
    double above[] = {over.r / 255.0, over.g / 255.0, over.b / 255.0};
    double *hue = blend == ASE_BLEND_HUE || blend == ASE_BLEND_COLOR ? above : below;
    const double *other = hue == above ? below : above;
    double level = luminosity(blend == ASE_BLEND_LUMINOSITY ? above : below);
    if (blend == ASE_BLEND_HUE || blend == ASE_BLEND_SATURATION) {
        set_saturation(hue, highest(other) - lowest(other));
    }
    set_luminosity(hue, level);
    return (Color){truncated(hue[0]), truncated(hue[1]), truncated(hue[2]), over.a};
}

static Color mix(AseBlend blend, Color under, Color over)
{
    return blend >= ASE_BLEND_HUE && blend <= ASE_BLEND_LUMINOSITY
               ? mix_whole(blend, under, over)
               : (Color){mix_channel(blend, under.r, over.r), mix_channel(blend, under.g, over.g),
                         mix_channel(blend, under.b, over.b), over.a};
}

/* `over` is not clear. */
static Color laid(Color under, Color over)
{
    int alpha = screened(under.a, over.a);
    return (Color){(uint8_t)(under.r + (over.r - under.r) * over.a / alpha),
                   (uint8_t)(under.g + (over.g - under.g) * over.a / alpha),
                   (uint8_t)(under.b + (over.b - under.b) * over.a / alpha), (uint8_t)alpha};
}

/* The two have the same alpha. */
static Color toward(Color from, Color to, int share)
{
    return (Color){(uint8_t)(from.r + scaled(to.r - from.r, share)),
                   (uint8_t)(from.g + scaled(to.g - from.g, share)),
                   (uint8_t)(from.b + scaled(to.b - from.b, share)), from.a};
}

/* The mode counts for as much as lies below. */
static Color blended(AseBlend blend, Color under, Color over)
{
    Color mixed = laid(under, mix(blend, under, over));
    return toward(toward(laid(under, over), mixed, under.a), mixed, scaled(under.a, over.a));
}

void aseprite_blend_row(Color *under, const Color *over, int width, AseBlend blend, int opacity)
{
    for (int x = 0; x < width; x++) {
        Color color = over[x];
        color.a = opacity == 255 ? color.a : (uint8_t)scaled(color.a, opacity);
        if (!color.a) {
            continue;
        }
        under[x] = !under[x].a                 ? color
                   : blend != ASE_BLEND_NORMAL ? blended(blend, under[x], color)
                   : color.a == 255            ? color
                                               : laid(under[x], color);
    }
}
