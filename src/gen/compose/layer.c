#include "gen/compose/layer.h"

enum {
    REACH = 4 * FRAME_SIDE_MAX, /* of any position or distance, in pixels */
};

const char *const layer_repeats[] = {"none", "x", "y", "xy", "auto", NULL};
static const char *const flips[] = {"none", "x", "y", "xy", "path", NULL};
static const char *const extensions[] = {"none", "up", "down", NULL};
static const char *const anchors[] = {"top_left", "center", "bottom", "pivot", NULL};

static const Param waypoint_item = {ITEM_VECTOR(2, -REACH, REACH)};

static const Param ramp_item = {ITEM_RAMP};

const Param layer_params[] = {
    {PARAM_SOURCE(SceneLayer, source),
     .help = "What the layer shows. A source alone may stand for the whole layer."},
    {PARAM_TEXT(SceneLayer, name), .fallback = "auto",
     .help = "Its name in the metadata and among the frames. Auto is the source's name."},
    {PARAM_TEXT(SceneLayer, animation), .fallback = "auto",
     .help = "Which of the source's animations or stills to show. Auto is the first. A move "
             "without its direction, such as walk, turns to face the way that it travels."},
    {PARAM_INT(SceneLayer, frame, 0, FRAME_COUNT_MAX), .fallback = "auto",
     .help = "Holds one frame, counted from 0: of `animation` if that is given, else of the whole "
             "source. Auto plays them."},
    {PARAM_INT(SceneLayer, cycles, 1, 4096), .fallback = "auto",
     .help = "Times the animation plays in the scene's loop. Auto comes nearest its own speed."},
    {PARAM_REAL(SceneLayer, phase, 0, 1), .fallback = "0",
     .help = "How far through its animation and its path the layer starts."},
    {PARAM_VECTOR(SceneLayer, crop, 0, FRAME_SIDE_MAX), .fallback = "0,0,16384,16384",
     .help = "The part of the source's frame to use, as [x, y, width, height]."},
    {PARAM_VECTOR(SceneLayer, origin, 0, 1), .fallback = "0,0",
     .help = "The point that `position` counts from, as shares of the scene's [width, height]. "
             "[0, 1] keeps a layer at the bottom, whatever the scene's size."},
    {PARAM_VECTOR(SceneLayer, position, -REACH, REACH), .fallback = "0,0",
     .help = "Where its anchor lies, as [x, y] in pixels from `origin`."},
    {PARAM_CHOICE(SceneLayer, anchor, anchors), .fallback = "top_left",
     .help = "The point of the source's frame that `position` places."},
    {PARAM_LIST(SceneLayer, copies, &waypoint_item, 0, 256), .fallback = "[]",
     .help = "Places, each [x, y] from `position`, at which it stands instead, from the back. "
             "From a set of stills each takes the next, unless `animation` or `frame` picks one; "
             "an animation plays out of step."},
    {PARAM_LIST(SceneLayer, path, &waypoint_item, 0, 1024), .fallback = "[]",
     .help = "Points, each [x, y] from `position`, that it visits once a loop before it returns "
             "to the first."},
    {PARAM_BOOL(SceneLayer, smooth), .fallback = "true",
     .help = "Curves the path and eases its turns. Otherwise it is straight lines at one speed."},
    {PARAM_CHOICE(SceneLayer, flip, flips), .fallback = "none",
     .help = "Mirrors it along these axes; `path` mirrors it while it moves to the left."},
    {PARAM_CHOICE(SceneLayer, repeat, layer_repeats), .fallback = "auto",
     .help =
         "The axes along which it repeats to fill the scene. Auto is those along which it tiles."},
    {PARAM_VECTOR(SceneLayer, gap, 0, REACH), .fallback = "0,0",
     .help = "Clear pixels between repeats, as [x, y]."},
    {PARAM_CHOICE(SceneLayer, extend, extensions), .fallback = "none",
     .help = "Carries the main colour of its top or bottom row on to the scene's edge, so that a "
             "sky or a sea fills any height."},
    {PARAM_VECTOR(SceneLayer, scroll, -REACH, REACH), .fallback = "0,0",
     .help = "Pixels that it drifts in one loop, as [x, y]."},
    {PARAM_REAL(SceneLayer, parallax, 0, 16), .fallback = "auto",
     .help = "Its scroll factor: the share of the camera's `pan` by which it moves. Auto is 1 if "
             "it repeats and 0 if not."},
    {PARAM_VECTOR(SceneLayer, clip, 0, FRAME_SIDE_MAX), .fallback = "0,0,16384,16384",
     .help = "The part of the scene that it may cover, as [x, y, width, height]."},
    {PARAM_MAP(SceneLayer, ramps, &ramp_item, 0, RAMP_COUNT), .keyed_by_ramp = true,
     .fallback = "{}",
     .help = "Repaints the source's ramps with others of the scene's scheme: {\"stone\": "
             "\"water\"} sinks a rock into the sea."},
    {PARAM_INT(SceneLayer, shade, -7, 7), .fallback = "0",
     .help = "Ramp steps by which it is lighter, or darker when negative."},
    {PARAM_SWITCH(SceneLayer, lit), .fallback = "auto",
     .help = "Whether the scene's `light` falls on it. Auto is true unless its source tiles, as a "
             "sky, a sea or a landscape does."},
    {PARAM_RAMP(SceneLayer, outline), .fallback = "none",
     .help = "Draws a line around it, in the darkest step of this ramp."},
    {PARAM_REAL(SceneLayer, opacity, 0.01, 1), .fallback = "1", .help = "1 is solid."},
    {PARAM_CHOICE(SceneLayer, blend, blend_names), .fallback = "normal",
     .help = "How its colours meet those beneath: covering, as light, or as shade."},
    {0},
};
