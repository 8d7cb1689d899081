#include "gen/compose/islands.h"

#include <stdlib.h>

#include "sheet/plan.h"

enum {
    ART = 1,
    TAKEN /* the whole of an island's rectangle, so that one which reaches it swallows it */
};

static Rect add_span(const Canvas *mask, int y, int from, int end, Rect rect)
{
    const uint8_t *row = canvas_row(mask, y);
    while (from < end && !row[from]) {
        from++;
    }
    while (from < end && !row[end - 1]) {
        end--;
    }
    return from < end ? rect_union(rect, (Rect){from, y, end - from, 1}) : rect;
}

/* Grows a rectangle until nothing lies near it. Each round looks only at what is newly near. */
static Rect grow(const Canvas *mask, Rect rect, int gap)
{
    for (Rect seen = rect;;) {
        Rect near = rect_overlap(rect_grown(rect, gap + 1), canvas_rect(mask));
        if (rect_area(near) == rect_area(seen)) {
            return rect;
        }
        for (int y = near.y; y < near.y + near.height; y++) {
            bool was_seen = y >= seen.y && y < seen.y + seen.height;
            rect = add_span(mask, y, near.x, was_seen ? seen.x : near.x, rect);
            rect = add_span(mask, y, was_seen ? seen.x + seen.width : near.x, near.x + near.width,
                            rect);
        }
        seen = near;
    }
}

static int compare_tops(const void *a, const void *b)
{
    Rect p = ((const Island *)a)->rect;
    Rect q = ((const Island *)b)->rect;
    return p.y != q.y ? p.y - q.y : p.x - q.x;
}

static int compare_places(const void *a, const void *b)
{
    const Island *p = a;
    const Island *q = b;
    return p->row != q->row         ? p->row - q->row
           : p->rect.x != q->rect.x ? p->rect.x - q->rect.x
                                    : p->rect.y - q->rect.y;
}

/* A sprite is in a row if it starts above the lowest edge of those in it. */
static void order_in_rows(Islands islands)
{
    qsort(islands.items, (size_t)islands.count, sizeof(Island), compare_tops);
    for (int i = 0, row = -1, bottom = 0; i < islands.count; i++) {
        Rect rect = islands.items[i].rect;
        row += rect.y >= bottom;
        bottom = max_int(bottom, rect.y + rect.height);
        islands.items[i].row = row;
    }
    qsort(islands.items, (size_t)islands.count, sizeof(Island), compare_places);
    for (Island *island = islands.items + 1; island < islands.items + islands.count; island++) {
        island->column = island->row == island[-1].row ? island[-1].column + 1 : 0;
    }
}

static bool find_all(const Canvas *mask, int gap, Arena *arena, Islands *found, Error *error)
{
    double steps = 0;
    for (int y = 0; y < mask->height; y++) {
        const uint8_t *row = canvas_row(mask, y);
        for (const uint8_t *art; (art = memchr(row, ART, (size_t)mask->width));) {
            Rect rect = grow(mask, (Rect){(int)(art - row), y, 1, 1}, gap);
            canvas_fill(mask, rect, TAKEN);
            ARENA_PUSH(arena, found->items, found->count)->rect = rect;
            steps += (double)rect_area(rect_grown(rect, gap + 1));
            if (!plan_check_work(steps, "gap", error) || !plan_check_frames(found->count, error)) {
                return false;
            }
        }
    }
    return true;
}

bool islands_find(const Canvas *picture, int gap, Arena *arena, Islands *islands, Error *error)
{
    Arena *scratch = arena_new();
    Canvas mask = canvas_new(scratch, picture->width, picture->height, CANVAS_INDEXED, NULL);
    for (int y = 0; y < mask.height; y++) {
        for (int x = 0; x < mask.width; x++) {
            canvas_row(&mask, y)[x] = canvas_is_set(picture, x, y) ? ART : 0;
        }
    }
    Islands found = {0};
    bool ok = find_all(&mask, gap, scratch, &found, error);
    *islands = (Islands){0};
    /* Latest first, so that those which were swallowed are found cleared. */
    for (int i = found.count - 1; ok && i >= 0; i--) {
        Rect rect = found.items[i].rect;
        if (canvas_is_set(&mask, rect.x, rect.y)) {
            canvas_fill(&mask, rect, 0);
            ARENA_PUSH(arena, islands->items, islands->count)->rect = rect;
        }
    }
    if (islands->count) {
        order_in_rows(*islands);
    }
    arena_free(scratch);
    return ok;
}
