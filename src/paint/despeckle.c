#include "paint/despeckle.h"

#include <stdlib.h>

#include "paint/clusters.h"
#include "raster/row.h"

/* The commonest ink at its sides. It takes three clear ones to clear it. */
static Ink commonest_side(const Ink *at, ptrdiff_t stride, int options)
{
    const Ink sides[] = {at[-1], at[-stride], at[1], at[stride]};
    Ink best = *at;
    for (int i = 0, most = 0; i < COUNT_OF(sides); i++) {
        int votes = 0;
        for (int j = i; j < COUNT_OF(sides); j++) {
            votes += sides[j] == sides[i];
        }
        bool reshapes = !sides[i] != !*at;
        if (votes > most &&
            (!reshapes || (!(options & DESPECKLE_KEEP_SHAPE) && (votes > 2 || !*at)))) {
            best = sides[i];
            most = votes;
        }
    }
    return best;
}

static inline bool is_stray(const Ink *at, ptrdiff_t stride, bool nicks)
{
    Ink own = *at;
    Ink left = at[-1];
    Ink right = at[1];
    Ink up = at[-stride];
    Ink down = at[stride];
    bool lone = (own != left) & (own != right) & (own != up) & (own != down);
    bool nick = (left == right) & (own != left) & ((up == left) | (down == left));
    return lone | (nicks & nick);
}

static bool is_in_line(const Ink *at, ptrdiff_t stride)
{
    return *at && (*at == at[-stride - 1] || *at == at[-stride + 1] || *at == at[stride - 1] ||
                   *at == at[stride + 1]);
}

/* Strays are rare, so a whole row is searched at once, and each is then judged again after those
 * before it have changed. */
void despeckle(const Canvas *canvas, int options, Wrap wrap, Arena *scratch)
{
    Canvas copy = wrap_padded(canvas, 1, wrap, scratch);
    ptrdiff_t stride = (ptrdiff_t)copy.stride;
    int width = copy.width;
    bool nicks = options & DESPECKLE_NICKS;
    uint8_t *restrict strays = ARENA_ARRAY(scratch, uint8_t, width);
    for (int y = 0; y < copy.height; y++) {
        Ink *row = canvas_row(&copy, y);
        for (int x = 0; x < width; x++) {
            strays[x] = is_stray(row + x, stride, nicks);
        }
        const uint8_t *end = strays + width;
        for (const uint8_t *flag = strays; (flag = memchr(flag, 1, (size_t)(end - flag))); flag++) {
            Ink *at = row + (flag - strays);
            if (is_stray(at, stride, nicks) &&
                !(options & DESPECKLE_KEEP_LINES && is_in_line(at, stride))) {
                canvas_row(canvas, y)[at - row] = *at = commonest_side(at, stride, options);
            }
        }
    }
}

void despeckle_slits(const Canvas *canvas)
{
    for (int y = 1, width = canvas->width; y < canvas->height - 1; y++) {
        const uint8_t *above = canvas_row(canvas, y - 1);
        const uint8_t *below = canvas_row(canvas, y + 1);
        uint8_t *row = canvas_row(canvas, y);
        for (int x = 0; x < width; x++) {
            row[x] |= above[x] & below[x];
        }
        for (int x = 0; (x = row_next_set(row, x, width) + 1) < width - 1;) {
            row[x] |= row[x - 1] & row[x + 1];
        }
    }
}

/* Of the other inks that touch the run which starts at `at`, the nearest to its own. */
static Ink ink_beside(const Ink *at, ptrdiff_t stride, int most)
{
    int length = 1;
    while (length < most && at[length] == *at) {
        length++;
    }
    const Ink neighbours[] = {at[-stride], at[-1], at[length], at[stride]};
    Ink nearest = *at;
    for (int i = 0, least = INK_COUNT; i < COUNT_OF(neighbours); i++) {
        int apart = abs(neighbours[i] - *at);
        if (neighbours[i] && apart > 0 && apart < least) {
            nearest = neighbours[i];
            least = apart;
        }
    }
    return nearest;
}

void despeckle_clusters(const Canvas *canvas, int fewest, int fewest_clear, Arena *scratch)
{
    Cluster cluster = cluster_search(canvas, fewest, fewest_clear, false, scratch);
    Ink *inks = cluster.copy.pixels;
    while (cluster_next(&cluster)) {
        Ink ink = ink_beside(inks + *cluster.pixels, (ptrdiff_t)cluster.copy.stride, cluster.count);
        for (int i = 0; i < cluster.count; i++) {
            inks[cluster.pixels[i]] = ink;
        }
    }
    canvas_copy(canvas, &cluster.copy, -1, -1);
}
