/* A scene's layers as the preset gives them, and the tracks that they become. */
#pragma once

#include "gen/motion/light.h"
#include "raster/blend.h"
#include "sheet/import.h"

typedef enum {
    ANCHOR_TOP_LEFT,
    ANCHOR_CENTER,
    ANCHOR_BOTTOM,
    ANCHOR_PIVOT
} LayerAnchor;

/* Below "auto" and "path", the values are bits. */
typedef enum {
    AXES_NONE,
    AXES_X,
    AXES_Y,
    AXES_XY,
    REPEAT_AUTO,
    FLIP_PATH = REPEAT_AUTO
} LayerAxes;

typedef struct {
    double at[2];
} Waypoint;

typedef struct {
    Source source;
    const char *name;
    const char *animation;
    int frame;
    int cycles;
    double phase;
    double position[2];
    LayerAnchor anchor;
    LIST_OF(Waypoint) path;
    bool smooth;
    LayerAxes flip;
    LayerAxes repeat;
    double gap[2];
    double scroll[2];
    double parallax;
    double clip[4];
    MAP_OF(Ramp) ramps;
    int shade;
    double opacity;
    BlendMode blend;
} Layer;

extern const Param layer_params[];
extern const char *const layer_blends[];
extern const char *const layer_repeats[];

/* The colours of the layer's source after its `ramps` and `shade`. Slots stay as they are. */
bool layer_recolor(const Layer *layer, const Scheme *scheme, Palette *palette, Error *error);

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
    int x, y;
    bool shown;
} Cel;

/* What a track shows in one frame of the scene. */
typedef struct {
    Cel *cel;
    Point corner; /* of the box, in the scene */
} Cue;

/* One run of pictures that moves through the scene. A layer is one, or a shadow and its sprite. */
typedef struct {
    const Layer *layer;
    const Import *import;
    Animation clip;
    const Frame *box;   /* the frame by which the track is placed and repeated */
    const Light *light; /* that casts it, if it is a shadow */
    Blend blend;

    LayerAxes repeat;
    double parallax;
    Point travel; /* in one loop */
    Point period; /* from one repeat to the next; 0 along an axis with none */
    Rect window;  /* the part of the scene that it may touch */
    Cel *cels;    /* the clip's frames, then the same mirrored left to right */
    Cue *cues;
    bool mixes; /* painting it can make colours that its source does not have */
} Track;

/* Works out where the track is in each frame. An error starts with a key of the layer. */
bool track_direct(Track *track, const Stage *stage, Arena *arena, Error *error);

/* An upper bound on the pixels that painting one frame of it touches. */
double track_work(const Track *track);

/* Draws the cels that are shown, in the form that the plan has by now. */
void track_draw_cels(Track *track, Plan *plan);

bool track_is_seen(const Track *track, const Stage *stage);
bool track_is_still(const Track *track, const Stage *stage);

void track_paint(const Track *track, int frame, const Canvas *canvas, Mixer *mixer, Arena *scratch);
