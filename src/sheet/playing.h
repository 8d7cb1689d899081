/* The order in which an animation shows its frames, by Aseprite's names and rules. */
#pragma once

#include <stdint.h>

typedef enum {
    PLAY_FORWARD,
    PLAY_REVERSE,
    PLAY_PINGPONG,
    PLAY_PINGPONG_REVERSE
} PlayDirection;

extern const char *const play_directions[];

typedef struct {
    int count; /* of frames */
    PlayDirection direction;
    int passes; /* a ping-pong turns after each; 0 for one round of a loop */
} Playing;

/* A ping-pong does not show a frame twice where it turns. */
int64_t playing_length(Playing playing);

/* The frame, counted from 0, that shows at a step. */
int playing_frame(Playing playing, int step);
