/* Wearing a picture away, which is how an effect ends: its shape goes, and its alpha stays. */
#pragma once

#include "base/random.h"
#include "paint/wrap.h"

typedef struct {
    Stream stream;
    double amount; /* the share of its pixels that go */
    double grain;  /* the size of the bites, in pixels */
    double inward; /* at 0 holes open anywhere, and at 1 it shrinks from its edge */
    Wrap wrap;
} Erosion;

enum {
    EROSION_LEVELS = 1024 /* of strength that are told apart */
};

/* The order in which a picture's pixels go, for eroding it more than once. */
typedef struct {
    const uint16_t *strengths;      /* of each pixel, row by row, set or not */
    int weaker[EROSION_LEVELS + 1]; /* how many set pixels are below each strength */
} ErosionOrder;

/* The erosion's `amount` is not used. */
const ErosionOrder *erosion_order(const Canvas *canvas, Erosion erosion, Arena *arena,
                                  Arena *scratch);

/* The least strength that is left when `amount` of the pixels have gone. */
int erosion_level(const ErosionOrder *order, double amount);

/* For a canvas of either form. A greater `amount` takes the same pixels, and more. */
void erode(const Canvas *canvas, Erosion erosion, Arena *scratch);
