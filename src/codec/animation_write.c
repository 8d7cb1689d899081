#include "codec/animation_write.h"

#include <pthread.h>

typedef struct {
    Patcher patcher;
    Arena *arena;
    Bytes *packed;
    int count;
    pthread_mutex_t lock; /* over cutting and `count` */
} PatchLine;

static void make_patch(void *context, int index, const Workspace *work)
{
    (void)index; /* tasks take the lock in any order */
    PatchLine *line = context;
    Patcher patcher = line->patcher;
    pthread_mutex_lock(&line->lock);
    const void *patch = patcher.cut(patcher.writer, work->scratch);
    Bytes *packed = &line->packed[line->count++];
    pthread_mutex_unlock(&line->lock);
    if (patch) {
        *packed = patcher.compress(patcher.writer, patch, work->scratch);
        packed->data = arena_copy(line->arena, packed->data, packed->size, 1);
    }
}

const Bytes *animation_patches(Patcher patcher, const Workspace *work)
{
    PatchLine line = {patcher, work->scratch, ARENA_ARRAY(work->scratch, Bytes, patcher.most), 0,
                      PTHREAD_MUTEX_INITIALIZER};
    parallel_for(work->pool, patcher.most, make_patch, &line);
    pthread_mutex_destroy(&line.lock);
    return line.packed;
}

Rect animation_changes(const Canvas *before, const Canvas *after)
{
    size_t depth = (size_t)before->depth;
    size_t size = (size_t)before->width * depth;
    Rect area = {0};
    for (int y = 0; y < before->height; y++) {
        const uint8_t *old = canvas_row(before, y), *row = canvas_row(after, y);
        if (memcmp(old, row, size) == 0) {
            continue;
        }
        /* Only what lies beside the area so far can widen it. */
        size_t left = area.width ? (size_t)area.x * depth : size;
        size_t right = (size_t)(area.x + area.width) * depth;
        size_t first = memcmp(old, row, left) == 0 ? left : 0;
        size_t end = memcmp(old + right, row + right, size - right) == 0 ? right : size;
        while (first < left && old[first] == row[first]) {
            first++;
        }
        while (end > right && old[end - 1] == row[end - 1]) {
            end--;
        }
        int x = (int)(first / depth);
        area = rect_union(area, (Rect){x, y, divide_up((int)end, (int)depth) - x, 1});
    }
    return area;
}
