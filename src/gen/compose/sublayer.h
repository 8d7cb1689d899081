/* A scene's layers in motion: where each is in every frame, and how it is painted there. */
#pragma once

#include "gen/compose/layer.h"
#include "sheet/clip.h"

/* A frame of a source, drawn once and trimmed. (x, y) is from the corner of its sublayer's box. */
typedef struct {
    Canvas pixels;
    Canvas edge; /* the row with which the layer is extended */
    int x, y;
    bool shown;
    bool mixes; /* painting it can make colours that its source does not have */
} LayerImage;

/* What a copy of a sublayer shows in one frame of the scene. */
typedef struct {
    LayerImage *image;
    Point corner; /* of the box, in the scene */
} LayerPose;

/* One run of pictures that moves through the scene. A layer is one, or a shadow and its sprite. */
typedef struct {
    const Scene *scene; /* with no auto left, once its layers are picked */
    const SceneLayer *layer;
    const Import *import;
    Animation clip;
    Animation *turns; /* a clip for each direction if it faces its way, of which `clip` is one */
    bool deals;       /* each copy shows the next still of `span` */
    Frame box;        /* the cropped frame by which the sublayer is placed and repeated */
    const ShadowLight *light; /* that casts it, if it is a shadow */
    Blend blend;

    LayerAxes repeat;
    double parallax;
    Point start;        /* its position in the scene, before any movement */
    Point travel;       /* in one loop */
    Point period;       /* from one repeat to the next; 0 along an axis with none */
    Rect window;        /* the part of the scene that it may touch */
    LayerImage *images; /* the frames of `span`, then the same mirrored left to right */
    Animation span;     /* the source's frames from the first that it may show to the last */
    LayerPose *poses;   /* for each frame of the scene, one for each copy */
} Sublayer;

/* Picks the sublayer's clip from `source`. An error starts with a key of the layer. */
bool sublayer_pick(Sublayer *sublayer, const Plan *source, Arena *arena, Error *error);

/* Works out where the sublayer is in each frame. An error starts with a key of the layer. */
bool sublayer_place(Sublayer *sublayer, Arena *arena, Error *error);

/* The steps that sublayer_place() takes for each frame. */
double sublayer_placing_work(const Sublayer *sublayer);

/* An upper bound on the pixels that painting one frame of it touches. */
double sublayer_work(const Sublayer *sublayer);

/* Draws the images that are shown, once the plan knows whether its sources fit a palette.
 * True if any mixes. */
bool sublayer_draw_images(Sublayer *sublayer, Plan *plan);

bool sublayer_is_still(const Sublayer *sublayer);

void sublayer_paint(const Sublayer *sublayer, int frame, const Canvas *canvas, Mixer *mixer,
                    Arena *scratch);
