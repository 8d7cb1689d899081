/* The shapes of particles, and what they draw with. A shape is data, in shapes/, and its form is
 * the function that draws it. The faint marks a to c never cover anything stronger. */
#pragma once

#include "gen/generator.h"
#include "paint/emitter.h"
#include "paint/puff.h"
#include "paint/shape.h"
#include "paint/stamp.h"
#include "param/library.h"

/* As its keys explain. */
typedef struct {
    LibraryUse library;
    int form;
    Ramp ramp;
    int size, largest;
    Backdrop backdrop;
    LIST_OF(int) translucent, darker;
    LIST_OF(TextList) stamps;
} ParticleShape;

typedef struct {
    const ParticleShape *shape;
    Brush brush;
    Ink legend[STAMP_MARKS];
    Ink ranks[INK_COUNT];
    bool bursts, pops, is_translucent;
    Coat coat; /* for a shape that has them */
} Pen;

typedef void ParticleForm(const Pen *pen, const ParticleState *now);
ParticleForm draw_bubble, draw_drop, draw_streak, draw_puff; /* liquid.c */
ParticleForm draw_flake, draw_blade, draw_chip;              /* flutter.c */
ParticleForm draw_mote, draw_glow, draw_ember;               /* gleam.c */
ParticleForm draw_gust;

#define TRANSLUCENT_FORMS "form=bubble|gust|drop|puff|mote|streak|flake|glow|ember"

/* The files of shapes/, after "none". */
extern const char *const particle_names[], *const particle_texts[];
extern const Param particle_shape_params[];
extern ParticleForm *const particle_forms[]; /* by a shape's `form` */

/* The stamp of a `row`, from 0, for a `pose` from 0 up to 1. Past the last row, that one serves. */
static inline const char *pen_pose(const Pen *pen, int row, double pose)
{
    TextList poses = pen->shape->stamps.items[min_int(row, pen->shape->stamps.count - 1)];
    return poses.items[min_int((int)(pose * poses.count), poses.count - 1)];
}

/* A share of the particle's size, and at least a pixel. */
static inline int particle_size(const ParticleState *now, double share)
{
    return max_int(1, round_int(now->particle->size * share));
}

/* Sets the legend and the ranks. With `hard`, the translucent tones are solid steps. */
void pen_mix(Pen *pen, Ramp ramp, bool hard, Palette *palette);

Brush pen_brush(const Pen *pen, int mark);

/* The brush of a mark, as the painter's shapes take it. */
#define MARK(pen, mark) ((Brush[]){pen_brush((pen), (mark))})

/* Centred on `at`. */
void pen_stamp(const Pen *pen, Point at, const char *marks, int turn);

/* A straight line of `length` pixels that trails `head` as it moves by `step`. The marks are spread
 * along it from the head. */
void pen_trail(const Pen *pen, Point head, Point step, int length, const char *marks);
