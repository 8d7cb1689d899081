/* Connected components, by runs. A clear border lets the rows be taken as one long row. The loops
 * over it avoid branches that depend on the picture, because runs are short and a wrong guess costs
 * more than a run's work. */
#include "paint/despeckle.h"

#include <stdlib.h>

/* Pixels of one ink, from `start` to the next run's. Runs that touch are joined in trees, whose
 * root is the first run of the cluster in reading order. */
typedef struct {
    int start;
    int parent;
    int area; /* of the cluster, in its root */
    Ink ink;
} InkRun;

typedef struct {
    int upper, lower;
} Contact;

enum {
    WORD_BITS = 64
};

/* Bit i is set where pixel i + 1 differs from pixel i. */
static uint64_t edge_bits(const uint8_t *pixels)
{
#define BYTE_BITS 1, 2, 4, 8, 16, 32, 64, 128
    static const uint8_t bits[WORD_BITS] = {BYTE_BITS, BYTE_BITS, BYTE_BITS, BYTE_BITS,
                                            BYTE_BITS, BYTE_BITS, BYTE_BITS, BYTE_BITS};
#undef BYTE_BITS
    uint64_t eights[WORD_BITS / 8];
    uint8_t *flags = (uint8_t *)eights;
    for (int i = 0; i < WORD_BITS; i++) {
        flags[i] = (uint8_t)(bits[i] & -(pixels[i] != pixels[i + 1]));
    }
    uint64_t edges = 0;
    for (int i = 0; i < COUNT_OF(eights); i++) {
        /* The product sums eight bytes in its top one, whatever their order. */
        edges |= (eights[i] * UINT64_C(0x0101010101010101) >> 56) << 8 * i;
    }
    return edges;
}

/* The first run and the last are clear, and one more after them marks the end. */
static InkRun *find_runs(const uint8_t *pixels, int length, int *count, Arena *scratch)
{
    int word_count = divide_up(length, WORD_BITS);
    uint64_t *words = ARENA_ARRAY(scratch, uint64_t, word_count);
    int found = 1;
    for (int i = 0; i < word_count; i++) {
        words[i] = edge_bits(pixels + (size_t)i * WORD_BITS);
        found += words[i] ? __builtin_popcountll(words[i]) : 0;
    }
    InkRun *runs = ARENA_ARRAY(scratch, InkRun, found + 1);
    for (int i = 0, run = 1; i < word_count; i++) {
        for (uint64_t edges = words[i]; edges; edges &= edges - 1, run++) {
            int start = i * WORD_BITS + __builtin_ctzll(edges) + 1;
            runs[run] = (InkRun){start, run, 0, pixels[start]};
        }
    }
    runs[found].start = length;
    *count = found;
    return runs;
}

static int root_of(InkRun *runs, int run)
{
    int root = runs[run].parent;
    while (runs[root].parent != root) {
        root = runs[root].parent = runs[runs[root].parent].parent;
    }
    return root;
}

/* Leaves each run with its root for a parent, and each root with its area. */
static void join_runs(InkRun *runs, int count, int stride, Arena *scratch)
{
    Contact *contacts = ARENA_ARRAY(scratch, Contact, 2 * count);
    int contact_count = 0;
    for (int upper = 0, lower = 0; lower < count;) {
        contacts[contact_count] = (Contact){upper, lower};
        contact_count += runs[upper].ink == runs[lower].ink;
        int lead = runs[upper + 1].start + stride - runs[lower + 1].start;
        upper += lead <= 0;
        lower += lead >= 0;
    }
    for (int i = 0; i < contact_count; i++) {
        int a = root_of(runs, contacts[i].upper);
        int b = root_of(runs, contacts[i].lower);
        runs[max_int(a, b)].parent = min_int(a, b);
    }
    for (int i = 0; i < count; i++) {
        runs[i].parent = runs[runs[i].parent].parent;
        runs[runs[i].parent].area += runs[i + 1].start - runs[i].start;
    }
}

/* Of the other inks that touch a run, the nearest to its own. */
static uint8_t ink_beside(const uint8_t *start, int length, int stride)
{
    const uint8_t neighbours[] = {start[-stride], start[-1], start[length], start[stride]};
    uint8_t nearest = *start;
    for (int i = 0, least = INK_COUNT; i < COUNT_OF(neighbours); i++) {
        int apart = abs(neighbours[i] - *start);
        if (neighbours[i] && apart > 0 && apart < least) {
            nearest = neighbours[i];
            least = apart;
        }
    }
    return nearest;
}

void despeckle_clusters(const Canvas *canvas, int fewest, int fewest_clear, Arena *scratch)
{
    int stride = canvas->width + 2;
    int length = stride * (canvas->height + 2);
    /* The last word of edges reads past the last row. */
    Canvas bordered =
        canvas_like(scratch, canvas, stride, canvas->height + 2 + divide_up(WORD_BITS + 1, stride));
    canvas_copy(&bordered, canvas, 1, 1);
    int count = 0;
    InkRun *runs = find_runs(bordered.pixels, length, &count, scratch);
    join_runs(runs, count, stride, scratch);
    const int limits[] = {fewest_clear, fewest};
    runs[0].area = max_int(fewest, fewest_clear); /* what lies outside is no hole */
    for (int i = 1; i < count; i++) {
        InkRun *root = &runs[runs[i].parent];
        if (root->area >= limits[runs[i].ink != INK_CLEAR]) {
            continue;
        }
        int start = runs[i].start;
        size_t width = (size_t)(runs[i + 1].start - start);
        if (root == &runs[i]) {
            root->ink = ink_beside(bordered.pixels + start, (int)width, stride);
        }
        memset(bordered.pixels + start, root->ink, width);
        memset(canvas_at(canvas, start % stride - 1, start / stride - 1), root->ink, width);
    }
}
