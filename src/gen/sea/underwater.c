#include "gen/sea/wake.h"

enum {
    SHADES = 8, /* of a picture's colours, from its outline to its highlights */
    SHADE_CLEAR = SHADES,
    PALE_SHADES = 2, /* that a pale ramp lies above the others */
};

/* Steps above the silhouette at full clarity: of an outline, and of a highlight just under the
 * surface and in the deep. */
static const double DARKEST = 0.3, LIGHTEST = 6.8, DEEPEST = 2.45;
/* The share of a picture's height over which light fades. Further down, each step of the fade would
 * draw a straight line across the body. */
static const double FADE_SHARE = 0.55;

static uint8_t shade_of_color(Color color)
{
    return (uint8_t)(color.a ? color_luma(color) * SHADES / 256 : SHADE_CLEAR);
}

/* An ink goes by its step, not its colour, so that a scheme moves no pixel. */
static uint8_t shade_of_ink(Ink ink)
{
    Ramp ramp = ink_ramp(ink);
    if (ramp == RAMP_LINE || ramp == RAMP_SHADOW) {
        return 0;
    }
    bool pale = ramp == RAMP_CREAM || ramp == RAMP_SNOW || ramp == RAMP_CLOUD || ramp == RAMP_FOAM;
    return (uint8_t)((ink_step(ink) + 1) * (SHADES - 1 - PALE_SHADES) / ramp_steps(ramp) +
                     PALE_SHADES * pale);
}

Underwater underwater_new(const Palette *palette, double clarity)
{
    Underwater water = {.clarity = clarity, .shades = {[INK_CLEAR] = SHADE_CLEAR}};
    for (int slot = 1; slot < INK_COUNT; slot++) {
        Ink ink = palette->inks[slot];
        water.shades[slot] = ink ? shade_of_ink(ink) : shade_of_color(palette->colors[slot]);
    }
    return water;
}

void underwater_row(const Underwater *water, const Afloat *afloat, int y, Ink *row)
{
    const Canvas *picture = afloat->picture;
    double fade = min_real(1, (y - afloat->dry_rows) / (picture->height * FADE_SHARE));
    Ink inks[SHADES + 1] = {[SHADE_CLEAR] = INK_CLEAR};
    for (int shade = 0; shade < SHADES; shade++) {
        double steps = lerp(DARKEST, lerp(LIGHTEST, DEEPEST, fade), shade / (SHADES - 1.0));
        inks[shade] = ink_of(RAMP_WATER, STEP_SILHOUETTE + round_int(steps * water->clarity));
    }
    const uint8_t *slots = canvas_row(picture, y);
    for (int x = 0, width = picture->width, depth = picture->depth; x < width; x++) {
        row[x] = inks[depth == CANVAS_INDEXED ? water->shades[slots[x]]
                                              : shade_of_color(canvas_rgba_row(picture, y)[x])];
    }
}
