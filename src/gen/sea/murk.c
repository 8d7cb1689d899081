#include "gen/sea/murk.h"

enum {
    SHADES = 8 /* of a picture's colours, from its outline to its highlights */
};

/* Steps above the silhouette, at full clarity. */
#define DARKEST 0.3  /* of an outline just under the surface */
#define LIGHTEST 6.8 /* of a highlight there */
#define DEEPEST 1.5  /* that both tend to with depth */
#define FADE_MAX 0.7 /* how far they have come at the bottom of the picture */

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
    return (uint8_t)((ink_step(ink) + 1) * (SHADES - 3) / ramp_steps(ramp) + 2 * pale);
}

Murk murk_new(const Palette *palette, double clarity)
{
    Murk murk = {.clarity = clarity};
    for (int slot = 1; slot < INK_COUNT; slot++) {
        Ink ink = palette->inks[slot];
        murk.shades[slot] = ink ? shade_of_ink(ink) : shade_of_color(palette->colors[slot]);
    }
    return murk;
}

void murk_draw_row(const Murk *murk, const Afloat *afloat, int y, int shift)
{
    const Canvas *picture = afloat->picture;
    double fade = FADE_MAX * (y - afloat->dry_rows) / (picture->height - afloat->dry_rows);
    Ink inks[SHADES];
    for (int shade = 0; shade < SHADES; shade++) {
        double steps = lerp(lerp(DARKEST, LIGHTEST, shade / (SHADES - 1.0)), DEEPEST, fade);
        inks[shade] = ink_of(RAMP_WATER, STEP_SILHOUETTE + round_int(steps * murk->clarity));
    }
    Canvas row =
        canvas_window(afloat->canvas, (Rect){afloat->x + shift, afloat->y + y, picture->width, 1});
    if (picture->depth == CANVAS_RGBA) {
        const Color *colors = canvas_rgba_row(picture, y);
        for (int x = 0; x < row.width; x++) {
            canvas_put(&row, x, 0, colors[x].a ? inks[shade_of_color(colors[x])] : INK_CLEAR);
        }
        return;
    }
    const uint8_t *slots = canvas_row(picture, y);
    Canvas source = canvas_window(picture, (Rect){0, y, picture->width, 1});
    Rect art = canvas_bounds(&source);
    uint8_t *restrict pixels = row.pixels;
    for (int x = art.x; x < art.x + art.width; x++) {
        pixels[x] = slots[x] ? inks[murk->shades[slots[x]]] : INK_CLEAR;
    }
}
