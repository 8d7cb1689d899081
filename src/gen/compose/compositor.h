/* A planned scene: its sublayers, and the frames that are painted from them. */
#pragma once

#include "gen/compose/sublayer.h"

/* A frame of the sheet: a run of sublayers at one moment. */
typedef struct {
    int first_sublayer, sublayer_count;
    int moment;
} SceneFrame;

typedef struct {
    SceneSettings settings;
    Color background;
    bool flat; /* a frame holds every sublayer, and not those of one layer */
    Sublayer *sublayers;
    int sublayer_count;
    SceneFrame *frames;
    int frame_count;
    Mixer mixer; /* holds every colour of an indexed scene */
} Compositor;

/* Draws the images and settles the plan's palette. Fails if no frame shows anything. */
bool compositor_prepare(Compositor *compositor, Plan *plan, Error *error);

/* Offers a run of sublayers, or with none the background, as a layer among the facts of a flat
 * scene that has its frames. */
void compositor_add_layer(const Compositor *compositor, Plan *plan, const char *name,
                          int first_sublayer, int sublayer_count);

DrawFunction compositor_draw;
