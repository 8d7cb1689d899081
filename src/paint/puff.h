/* Clusters of round, lit lobes: smoke, foam, and the heap of an explosion. */
#pragma once

#include "base/random.h"
#include "paint/oval.h"

/* Lay each coat on all the lobes before the next. They then merge, and only the whole heap has a
 * dark underside. */
typedef enum {
    COAT_SHADE,
    COAT_BODY,
    COAT_LIGHT,
    COAT_COUNT
} Coat;

typedef struct {
    Ink shade, body, light;
} LobeInks;

typedef struct {
    Rect box, bite; /* two ovals; the bite may be empty */
    double melted;  /* from 0 to 1: how far its body has drawn back toward the light */
} Lobe;

void lobe_draw(const Brush *brush, Lobe lobe, LobeInks inks, Coat coat);

/* A few lobes that roll about each other. They swell, part, melt and shrink away. */
typedef struct {
    Stream stream;
    Point centre, heading;
    double size;  /* pixels across, when it is full */
    double spent; /* of its life */
    bool bursts;  /* it is born large, in a crowd, and stays solid until the crowd parts */
    LobeInks inks;
    Ink thin, faint; /* what it melts into, and ends as */
} Puff;

void puff_draw(const Brush *brush, const Puff *puff, Coat coat);
