/* Laying one canvas on another with an opacity and a blend mode, in either form. On an indexed
 * canvas each pair of slots is mixed once, and the result is given a slot of its own. */
#pragma once

#include "raster/canvas.h"

typedef enum {
    BLEND_NORMAL,
    BLEND_ADD,
    BLEND_MULTIPLY
} BlendMode;

extern const char *const blend_names[]; /* NULL-terminated */

typedef struct {
    BlendMode mode;
    uint8_t opacity;
} Blend;

/* A palette that grows by the colours that blending makes. One thread may use it at a time. */
typedef struct {
    Palette palette;
    ColorTable table;
    uint8_t slots[INK_COUNT]; /* of each number in `table` */
    int next_slot;            /* none below it is free */
    bool overflowed;          /* a colour found no slot, so the pixels are wrong */
} Mixer;

/* One blend in use, with the pairs that it has met. Start with the first three fields. */
typedef struct {
    Blend blend;
    Mixer *mixer;
    Arena *arena;
    uint8_t *mixes[INK_COUNT]; /* by the upper slot, then the lower; 0 until it is mixed */
} Blender;

/* The mode counts as far as `under` is opaque, as in the W3C's "Compositing and Blending". */
Color blend_colors(Blend blend, Color under, Color over);

void mixer_start(Mixer *mixer, const Palette *palette);

/* The slot that holds `color`, taking a free one if none does. */
uint8_t mixer_slot(Mixer *mixer, Color color);

/* As canvas_blit(). An indexed target needs a source in the slots of the mixer's palette. */
void blender_blit(Blender *blender, const Canvas *target, const Canvas *source, int x, int y);
