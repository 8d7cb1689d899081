/* A planned scene: its sublayers, and the frames that are painted from them. */
#pragma once

#include "gen/compose/sublayer.h"

/* A frame of the sheet: a run of sublayers at one moment, over a colour that may be clear. */
typedef struct {
    const Sublayer *sublayers;
    int count, moment;
    Color background;
} SceneFrame;

typedef struct {
    Scene scene;
    Sublayer *sublayers;
    SceneFrame *frames;
    int count, frame_count;
    Mixer mixer;   /* holds every colour of an indexed scene */
    Mixer *shares; /* while those are sought, one for each share of the frames */
} Compositor;

/* Draws the images and settles the plan's palette. Fails if no frame shows anything. */
bool compositor_prepare(Compositor *compositor, Plan *plan, Error *error);

/* The model of the first is a Compositor. That of the second is a SceneFrame, drawn in RGBA. */
DrawFunction compositor_draw, compositor_draw_run;
