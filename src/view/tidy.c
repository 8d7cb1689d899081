#include "view/tidy.h"

enum {
    COLUMNS_MIN = 3,
    COLUMNS_MAX = 16
};

static bool start_alike(const Clip *a, const Clip *b)
{
    return strncmp(a->name, b->name, strcspn(a->name, "_/") + 1) == 0;
}

int tidy_columns(const Stage *stage)
{
    const Clip *clips = stage->clips;
    int run = 1;
    while (run < stage->clip_count && start_alike(&clips[0], &clips[run])) {
        run++;
    }
    if (run < COLUMNS_MIN || run > COLUMNS_MAX || run == stage->clip_count) {
        return 0;
    }
    for (int i = 1; i < stage->clip_count; i++) {
        if (start_alike(&clips[i - 1], &clips[i]) != (i % run != 0) ||
            clips[i].width != clips[0].width) {
            return 0;
        }
    }
    return run;
}

static Rect bounds_of(const Clip *clip)
{
    Rect bounds = {0};
    for (int i = 0; i < clip->count; i++) {
        Canvas cel = clip_cel(clip, i);
        bounds = rect_union(bounds, canvas_bounds(&cel));
    }
    return bounds;
}

/* The rows move up in place. */
static void cut(Clip *clip, Rect kept)
{
    for (int row = 0; row < kept.height * clip->count; row++) {
        int from = row / kept.height * clip->height + kept.y + row % kept.height;
        memmove(canvas_row(&clip->cels, row), canvas_at(&clip->cels, kept.x, from),
                (size_t)kept.width * sizeof(Color));
    }
    clip->width = clip->cels.width = kept.width;
    clip->height = kept.height;
    clip->cels.height = kept.height * clip->count;
}

static bool share_rows(const Stage *stage, int first, int other)
{
    const Clip *a = &stage->clips[first], *b = &stage->clips[other];
    return a->height == b->height && a->tiles == b->tiles && (!stage->columns || start_alike(a, b));
}

/* Cuts clips to the rows of `rows`, and neighbours of one width to the same columns. */
static void cut_columns(Clip *clips, const Clip *last, Rect rows)
{
    for (Clip *first = clips, *end = clips; first <= last; first = end) {
        Rect kept = {0};
        do {
            kept = rect_union(kept, bounds_of(end++));
        } while (end <= last && end->width == first->width);
        for (Clip *clip = first; clip < end && !clip->tiles; clip++) {
            cut(clip, (Rect){kept.x, rows.y, kept.width ? kept.width : clip->width, rows.height});
        }
    }
}

void tidy_trim(Stage *stage)
{
    for (int first = 0, end = 0; first < stage->clip_count; first = end) {
        Rect rows = {0};
        do {
            rows = rect_union(rows, bounds_of(&stage->clips[end++]));
        } while (end < stage->clip_count && share_rows(stage, first, end));
        if (rows.height) {
            cut_columns(&stage->clips[first], &stage->clips[end - 1], rows);
        }
    }
}
