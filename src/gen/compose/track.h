/* A scene's layers in motion: where each is in every frame, and how it is painted there. */
#pragma once

#include "gen/compose/layer.h"
#include "sheet/clip.h"

/* What all layers share. */
typedef struct {
    int width, height;
    int frames;
    double fps;
    bool loops;
    Point pan;
} Stage;

/* A frame of a source, drawn once and trimmed. (x, y) is from the corner of its track's box. */
typedef struct {
    Canvas pixels;
    Canvas edge; /* the row with which the layer is extended */
    int x, y;
    bool shown;
    bool mixes; /* painting it can make colours that its source does not have */
} Cel;

/* What a copy of a track shows in one frame of the scene. */
typedef struct {
    Cel *cel;
    Point corner; /* of the box, in the scene */
} Cue;

/* One run of pictures that moves through the scene. A layer is one, or a shadow and its sprite. */
typedef struct {
    const Layer *layer;
    const Import *import;
    Animation clip;
    Animation *turns; /* a clip for each direction if it faces its way, of which `clip` is one */
    bool deals;       /* each copy shows the next still of `span` */
    Frame box;        /* the cropped frame by which the track is placed and repeated */
    const ShadowLight *light; /* that casts it, if it is a shadow */
    Blend blend;

    LayerAxes repeat;
    double parallax;
    Point start;    /* its position in the scene, before any movement */
    Point travel;   /* in one loop */
    Point period;   /* from one repeat to the next; 0 along an axis with none */
    Rect window;    /* the part of the scene that it may touch */
    Cel *cels;      /* the frames of `span`, then the same mirrored left to right */
    Animation span; /* the source's frames from the first that it may show to the last */
    Cue *cues;      /* for each frame of the scene, one for each copy */
    bool mixes;     /* as any of its cels does */
} Track;

/* Picks the track's clip from `source`. An error starts with a key of the layer. */
bool track_pick(Track *track, const Plan *source, Arena *arena, Error *error);

/* Cuts the track's box from a frame of its clip. */
bool track_crop(Track *track, const Frame *frame, Error *error);

/* Works out where the track is in each frame. An error starts with a key of the layer. */
bool track_direct(Track *track, const Stage *stage, Arena *arena, Error *error);

/* The steps that track_direct() takes for each frame. */
double track_directing_work(const Track *track);

/* An upper bound on the pixels that painting one frame of it touches. */
double track_work(const Track *track);

/* Draws the cels that are shown, once the plan knows whether its sources fit a palette. */
void track_draw_cels(Track *track, Plan *plan);

bool track_is_still(const Track *track, const Stage *stage);

void track_paint(const Track *track, int frame, const Canvas *canvas, Mixer *mixer, Arena *scratch);
