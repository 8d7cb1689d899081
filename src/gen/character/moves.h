/* A creature's moves as a preset gives them, and what they do to a part at a given frame. */
#pragma once

#include "gen/character/rig.h"
#include "paint/view.h"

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
    double phase;
} Curve;

typedef struct {
    double lift, phase, stance;
} Step;

typedef struct {
    Curve x, y, z, pitch, yaw, roll, stretch, cheat;
    LIST_OF(int) picture;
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
    const Track **tracks; /* NULL for a part that it leaves alone */
} Action;

/* What a move adds to a part's rest. */
typedef struct {
    Vec3 offset;
    Vec3 rotation;  /* pitch, yaw and roll in degrees */
    double stretch; /* multiplies its height */
    double cheat;
    int picture;
} Gesture;

#define GESTURE_AT_REST ((Gesture){.stretch = 1})

/* An error starts with the key to change. */
bool action_link(Action *action, const Rig *rig, Arena *arena, Error *error);

Gesture action_gesture(const Action *action, int bone, int frame);

/* Model pixels a second at which the creature must advance for its steps not to slide. */
double move_speed(const Move *move);
