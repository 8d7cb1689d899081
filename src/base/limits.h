/* The limits that the manual promises. Sizes are checked against these before they are used. */
#pragma once

#include <stdint.h>

enum {
    TEXT_FILE_MAX = 4 << 20, /* bytes in a preset, scheme or palette file */
    NESTING_MAX = 32,        /* levels of `extends` and sources */
    FRAME_SIDE_MAX = 16384,  /* side of a frame, an input image or a page */
    FRAME_COUNT_MAX = 100000,
    SHEET_PIXELS_MAX = 1 << 28, /* after scale and padding, sources included */
    SOURCE_USES_MAX = 100000,
    COMBINATIONS_MAX = 10000,
};

/* Simple steps (a pixel touched, a spring moved) that one sheet may cost: some seconds' worth. */
#define WORK_MAX 4e9
