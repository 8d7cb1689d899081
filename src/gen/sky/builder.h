/* A cloud in the making. Only proportions matter until it is fitted to its frame. */
#pragma once

#include "gen/sky/cloud.h"

typedef struct {
    Cloud *cloud;
    Arena *arena;
    Stream stream;
    CloudStyle style;
    const uint8_t *steps; /* as in CloudSpec */
    int rolls;
    int room; /* for puffs in the last billow */
} Builder;

typedef struct {
    double left, top, right, bottom;
} Extent;

/* The cloud's next random number. Call it once in a statement: C leaves the order within one
 * open. */
double builder_roll(Builder *builder, double low, double high);

/* It stands in front of those before it, and only the last takes puffs. */
Billow *builder_start_billow(Builder *builder, double base, int tone);
void builder_add_puff(Builder *builder, Billow *billow, Puff puff);

/* A puff that swings when the cloud billows. */
void builder_add_lobe(Builder *builder, Billow *billow, Oval oval, int light);

/* Of its body, above its base. */
Extent billow_extent(const Billow *billow);

/* Stretches the cloud to its frame, less the room that its lobes need to swing. */
void builder_fit_frame(const Builder *builder);
