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

/* A crag of stones about `stone` pixels high, which sink into a dark core away from the light.
 * `top` is the width of its summit, as a share of its foot. */
void rock_draw_pile(const Canvas *canvas, Rock pile, double stone, double top, Arena *scratch);
