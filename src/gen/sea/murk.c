#include "gen/sea/murk.h"

enum {
    SHADES = 8, /* of a picture's colours, from its outline to its highlights */
    SHADE_CLEAR = SHADES,
    PALE_SHADES = 2, /* that a pale ramp lies above the others */
};

/* Steps above the silhouette, at full clarity. */
#define DARKEST 0.3  /* of an outline */
#define LIGHTEST 6.8 /* of a highlight just under the surface */
#define DEEPEST 2.45 /* of a highlight in the deep */

/* The share of a picture's height over which light fades. Further down, each step of the fade would
 * draw a straight line across the body. */
#define FADE_SHARE 0.55

static uint8_t shade_of_color(Color color)
{
    return (uint8_t)(color_luma(color) * SHADES / 256);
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

Murk murk_new(const Palette *palette, double clarity)
{
    Murk murk = {.clarity = clarity, .shades = {[INK_CLEAR] = SHADE_CLEAR}};
    for (int slot = 1; slot < INK_COUNT; slot++) {
        Ink ink = palette->inks[slot];
        murk.shades[slot] = ink ? shade_of_ink(ink) : shade_of_color(palette->colors[slot]);
    }
    return murk;
}

void murk_draw_row(const Murk *murk, const Afloat *afloat, int y, int shift)
{
    const Canvas *picture = &afloat->picture;
    double fade = min_real(1, (y - afloat->dry_rows) / (picture->height * FADE_SHARE));
    double lightest = lerp(LIGHTEST, DEEPEST, fade);
    Ink inks[SHADES + 1] = {[SHADE_CLEAR] = INK_CLEAR};
    for (int shade = 0; shade < SHADES; shade++) {
        double steps = lerp(DARKEST, lightest, shade / (SHADES - 1.0));
        inks[shade] = ink_of(RAMP_WATER, STEP_SILHOUETTE + round_int(steps * murk->clarity));
    }
    Rect art = afloat->art;
    Canvas row =
        canvas_window(&afloat->canvas, (Rect){afloat->x + shift, afloat->y + y, picture->width, 1});
    if (picture->depth == CANVAS_RGBA) {
        const Color *colors = canvas_rgba_row(picture, y);
        for (int x = art.x; x < art.x + art.width; x++) {
            canvas_put(&row, x, 0, inks[colors[x].a ? shade_of_color(colors[x]) : SHADE_CLEAR]);
        }
        return;
    }
    const uint8_t *slots = canvas_row(picture, y);
    for (int x = art.x; x < art.x + art.width; x++) {
        row.pixels[x] = inks[murk->shades[slots[x]]];
    }
}
