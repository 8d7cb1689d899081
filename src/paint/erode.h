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

/* For a canvas of either form. A greater `amount` takes the same pixels, and more. */
void erode(const Canvas *canvas, Erosion erosion, Arena *scratch);
