/* What the filters share that animate: which clips they take, and in how many frames. */
#pragma once

#include "param/param.h"
#include "sheet/derive.h"
#include "sheet/import.h"

/* The first member of such a filter's values. */
typedef struct {
    const char *animation;
    const char *suffix;
    int frames;
    double fps;
    int loop;
} EffectKeys;

/* `usual` says what an auto `frames` and `fps` are for a still. */
#define PARAMS_OF_EFFECT(usual)                                                                    \
    {PARAM_TEXT(EffectKeys, animation), .fallback = "all",                                         \
     .help = "The name of one animation or still to change, or all. The others are kept."},        \
        {PARAM_TEXT(EffectKeys, suffix), .fallback = "",                                           \
         .help = "Keep the originals too, and add the changed ones as NAME_SUFFIX."},              \
        {PARAM_INT(EffectKeys, frames, 2, 4096), .fallback = "auto",                               \
         .help = "How many frames a still becomes. A shorter loop is repeated to fill them. "      \
                 "Auto keeps the frames of an animation, and gives a still " usual "."},           \
        {PARAM_REAL(EffectKeys, fps, 0.1, 240), .fallback = "auto",                                \
         .help = "Frames per second. Auto keeps an animation's timing."},                          \
    {                                                                                              \
        PARAM_SWITCH(EffectKeys, loop), .fallback = "auto",                                        \
                                        .help = "Whether it loops. Auto suits the filter."         \
    }

/* How a filter plays a still. */
typedef struct {
    int frames;
    double fps;
    bool loops;
    bool ends; /* even a loop then plays only once */
} EffectTiming;

typedef struct {
    Derivation derivation;
    Import source; /* in the form of the plan */
    int *lengths;  /* for each clip, its frames if the filter changes it, and else 0 */
} Effect;

/* Lists the clips. The caller may then edit the derivation, and derives the plan from it. */
bool effect_start(Effect *effect, const EffectKeys *keys, EffectTiming usual, const Plan *source,
                  Plan *plan, Error *error);

/* Where a frame stands in its clip. A `count` of 0 says that it stays as it is. */
typedef struct {
    int position, count;
} EffectStep;

static inline EffectStep effect_step(const Effect *effect, int frame)
{
    const DerivedFrame *derived = &effect->derivation.frames[frame];
    return (EffectStep){derived->position, effect->lengths[derived->clip]};
}

/* Draws what the frame shows of the source, on a canvas of that size. */
static inline void effect_draw_source(const Effect *effect, int frame, const Canvas *canvas,
                                      const Workspace *work)
{
    import_draw(&effect->source, effect->derivation.frames[frame].source, canvas, work);
}
