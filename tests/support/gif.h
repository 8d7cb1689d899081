/* GIF files played the way a browser plays them. */
#pragma once

#include "raster/canvas.h"
#include "support/test.h"

typedef struct {
    Canvas *screens; /* RGBA; what is seen at each frame */
    int *delays;     /* in milliseconds */
    int count;
    bool loops;
} PlayedGif;

/* Fails the test unless the bytes are a whole GIF file. */
PlayedGif play_gif(Bytes bytes);
