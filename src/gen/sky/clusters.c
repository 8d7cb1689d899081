#include "gen/sky/clusters.h"

/* Pixels of one ink in a row. Runs that touch are joined in trees, whose root is the first run of
 * the cluster in reading order. */
typedef struct {
    int left, right, y;
    int parent;
    int area; /* of the cluster, in its root */
    Ink ink;
} Run;

static int root_of(Run *runs, int run)
{
    while (runs[run].parent != run) {
        runs[run].parent = runs[runs[run].parent].parent;
        run = runs[run].parent;
    }
    return run;
}

static void join(Run *runs, int a, int b)
{
    a = root_of(runs, a);
    b = root_of(runs, b);
    if (a != b) {
        runs[max_int(a, b)].parent = min_int(a, b);
        runs[min_int(a, b)].area += runs[max_int(a, b)].area;
    }
}

static int run_end(const uint8_t *row, int x, int width)
{
    uint64_t eight = row[x] * UINT64_C(0x0101010101010101);
    Ink ink = row[x];
    while (x + 8 <= width && memcmp(row + x, &eight, 8) == 0) {
        x += 8;
    }
    while (x < width && row[x] == ink) {
        x++;
    }
    return x;
}

static Run *find_runs(const Canvas *canvas, int *count, Arena *scratch)
{
    Run *runs = NULL;
    for (int y = 0, above = 0; y < canvas->height; y++) {
        const uint8_t *row = canvas_row(canvas, y);
        int first = *count;
        for (int left = 0, right; left < canvas->width; left = right) {
            right = run_end(row, left, canvas->width);
            int run = *count;
            *ARENA_PUSH(scratch, runs, *count) =
                (Run){left, right, y, run, right - left, row[left]};
            for (; above < first && runs[above].left < right; above++) {
                if (runs[above].ink == row[left]) {
                    join(runs, above, run);
                }
                if (runs[above].right > right) {
                    break;
                }
            }
        }
    }
    return runs;
}

static Ink ink_beside(const Canvas *canvas, const Run *run)
{
    const uint8_t *start = canvas_at(canvas, run->left, run->y);
    const Ink neighbours[] = {*(start - canvas->stride), start[-1], start[run->right - run->left],
                              start[canvas->stride]};
    for (int i = 0; i < COUNT_OF(neighbours); i++) {
        if (neighbours[i] != INK_CLEAR && neighbours[i] != run->ink) {
            return neighbours[i];
        }
    }
    return run->ink;
}

void clusters_absorb_small(const Canvas *canvas, int fewest, int fewest_clear, Arena *scratch)
{
    int count = 0;
    Run *runs = find_runs(canvas, &count, scratch);
    for (int i = 0; i < count; i++) {
        Run *root = &runs[root_of(runs, i)];
        bool outside = root == runs;
        if (root == &runs[i] && !outside && root->area < (root->ink ? fewest : fewest_clear)) {
            root->ink = ink_beside(canvas, root);
        }
        uint8_t *start = canvas_at(canvas, runs[i].left, runs[i].y);
        if (*start != root->ink) {
            memset(start, root->ink, (size_t)(runs[i].right - runs[i].left));
        }
    }
}
