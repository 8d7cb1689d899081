/* Putting colours into a user's palette. Alpha is kept; the palette's own alpha is not used. */
#pragma once

#include "raster/canvas.h"
#include "raster/oklab.h"

enum {
    USER_PALETTE_MAX = 1024
};

typedef struct {
    Color color;
    Oklab look;
    double strength;  /* of its chroma */
    double hue_share; /* how far its hue is noticed, up to 1 */
    /* The lightness that it stands for: its own, stretched so that the palette reaches from black
     * to white and, where colours are few, spaces them evenly. */
    double value;
    bool is_lightest;
} RecolorEntry;

typedef struct Recolor {
    const RecolorEntry *entries; /* distinct and opaque, darkest first */
    int count;
    /* From 0, for a palette that is one run of values, as the Game Boy's is, to 1, for one that
     * offers a choice of hues. */
    double hue_choice;
    LinearLevels levels;
} Recolor;

/* `colors` must hold a colour that is not clear. */
const Recolor *recolor_new(Arena *arena, ColorList colors);

/* The position of the entry with exactly this RGB, or -1. */
int recolor_find(const Recolor *recolor, Color color);

/* How foreign an entry looks in place of `wanted`, on the scale of a squared lightness. */
double recolor_hue_cost(Chroma wanted, const RecolorEntry *entry);

/* For a colour that belongs to no ramp. */
Color recolor_nearest(const Recolor *recolor, Color color);

/* Maps each pixel of an RGBA canvas to its nearest colour. */
void recolor_canvas(const Recolor *recolor, const Canvas *canvas);

/* ramp_fit.c: maps each ramp as a whole, so that it follows one of the palette's own ramps and
 * keeps the contrasts that its role needs. The result depends on that ramp's colours and on
 * `scheme->shared`, and so is the same in every sheet. */
void recolor_ramps(const Recolor *recolor, Scheme *scheme, RampSet ramps, Arena *scratch);
