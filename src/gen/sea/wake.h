/* What water does around a picture that lies in it: it laps as foam, and carries ripples away.
 * Places are measured from the left end of the waterline. */
#pragma once

#include "gen/sea/shader.h"
#include "paint/brush.h"

/* Where a picture lies in one frame. */
typedef struct {
    const Canvas *picture;
    int x, y;
    double phase;
    const struct Wake *wake; /* its animation's */
} Afloat;

/* One for each animation, so that its ripples hold still while the sprite moves. */
typedef struct Wake {
    Stream stream;
    double squash; /* the height of a ring for each pixel of its width */
    int ripples;
    /* The rest is set by wake_fit(). */
    double middle, radius, travel; /* in pixels: where the ripples start, and how far they go */
    double girth;                  /* of the foam */
    int lip;                       /* pixels that a collar stands out at each side */
    Rect bounds; /* of all that it may draw; empty if no frame crosses the waterline */
} Wake;

void wake_fit(Wake *wake, const Afloat *frames, int count);

/* The brush gives the origin, on an indexed canvas that holds only the sunken part. */
void wake_draw_ripples(const Afloat *afloat, Brush brush);

/* The same on a canvas in the picture's form, which holds all of it. */
void wake_draw_collars(const Afloat *afloat, Brush brush);
