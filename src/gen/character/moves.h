/* A rig's moves as a preset gives them, and what they do to a part at a given frame. */
#pragma once

#include "paint/parts/pose.h"

enum {
    MOVES_MAX = 64
};

typedef enum {
    EASE_SMOOTH,
    EASE_LINEAR,
    EASE_IN,
    EASE_OUT,
    EASE_HOLD
} Ease;

/* One number over time: keyframes plus a sine wave. */
typedef struct {
    LIST_OF(double) keys, times;
    Ease ease;
    double wave;
    int cycles;
    double phase, sweep;
} Curve;

typedef struct {
    double lift, phase, stance;
} Step;

typedef struct {
    Curve x, y, z, pitch, yaw, roll, stretch, scale, cheat, bend;
    LIST_OF(int) picture, visible;
    Step step;
} Track;

typedef struct {
    int frames;
    double fps;
    bool loop;
    double travel;
    MAP_OF(Track) parts;
} Move;

extern const Param move_item;

/* A move with its tracks in the order of the rig. */
typedef struct {
    const char *name;
    const Move *move;
    const Track *
        *tracks; /* for each named bone and then the root; NULL for one that it leaves alone */
} LinkedMove;

/* An error starts with the key to change. */
bool move_link(LinkedMove *linked, const Rig *rig, Arena *arena, Error *error);

/* As pose_rig() takes them. */
Gesture *move_gestures(const LinkedMove *linked, const Rig *rig, int frame, Arena *arena);
