/* Rock, as merged blocks with flat facets: a light top, a middle front and a dark side. */
#pragma once

#include "base/random.h"
#include "paint/wrap.h"

typedef struct {
    Stream stream;
    Rect box; /* which it fills */
    Ramp ramp;
    int shade; /* added to its steps, which are 1 to 5 */
    Wrap wrap;
} Rock;

/* One block, seen from a little above, with a crease where it meets what is on the indexed canvas.
 * A large one has ledges and cracks. */
void rock_draw(const Canvas *canvas, Rock rock, Arena *scratch);

/* A stack of worn ledges. The light belongs to the whole, so their shadows join in one dark core.
 * `summit` is the width of its top, as a share of its foot's. */
void rock_draw_crag(const Canvas *canvas, Rock rock, double summit, bool arch);
