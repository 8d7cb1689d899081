/* Randomness by coordinate. There is no sequence: a value depends on the seed, the name of the
 * feature that asks and two numbers, so that no feature can move another. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/words.h"

typedef struct {
    uint32_t key;
} Stream;

/* Chris Wellons's "lowbias32" constants, from his hash prospector. */
static inline uint32_t mix_bits(uint32_t bits)
{
    bits = (bits ^ bits >> 16) * 0x7feb352dU;
    bits = (bits ^ bits >> 15) * 0x846ca68bU;
    return bits ^ bits >> 16;
}

/* This hashes the name, so call it outside pixel loops. */
static inline Stream stream_named(uint32_t seed, const char *name)
{
    return (Stream){mix_bits(mix_bits(seed) + word_hash(name))};
}

/* An unrelated stream for each `number`: one for each cloud, tile or variant. */
static inline Stream stream_branch(Stream stream, int number)
{
    return (Stream){mix_bits(stream.key ^ mix_bits((uint32_t)number + 0x632be5abU))};
}

static inline uint32_t random_bits(Stream stream, int x, int y)
{
    return mix_bits(mix_bits(stream.key + (uint32_t)y * 0x85ebca6bU) + (uint32_t)x * 0x9e3779b1U);
}

/* From 0 up to but not including 1. */
static inline double random_unit(Stream stream, int x, int y)
{
    return random_bits(stream, x, y) * 0x1p-32;
}

static inline double random_real(Stream stream, int x, int y, double low, double high)
{
    return low + (high - low) * random_unit(stream, x, y);
}

/* From `low` to `high`, both included. */
static inline int random_int(Stream stream, int x, int y, int low, int high)
{
    return low + (int)((uint64_t)random_bits(stream, x, y) * (uint32_t)(high - low + 1) >> 32);
}

static inline bool random_chance(Stream stream, int x, int y, double chance)
{
    return random_unit(stream, x, y) < chance;
}
