/* Walking a row of slots, most of which are often clear. */
#pragma once

#include <stdint.h>
#include <string.h>

/* The first pixel from `x` on that is not clear, or `width`. */
static inline int row_next_set(const uint8_t *row, int x, int width)
{
    static const uint8_t clear[sizeof(uint64_t)] = {0};
    const int word = sizeof clear;
    while (x < width && !row[x]) {
        x += x + word <= width && memcmp(row + x, clear, sizeof clear) == 0 ? word : 1;
    }
    return x;
}
