/* A flood fill from each pixel that could be a cluster's first. It stops as soon as the cluster
 * proves large, or meets a part that did, so most pixels are never visited. */
#include "paint/clusters.h"

enum {
    MARK_NONE,
    MARK_FIRST, /* no pixel just before it is in its cluster */
    MARK_TAKEN, /* by this cluster, or a small one before it */
    MARK_LARGE, /* or outside the picture */
};

Cluster cluster_search(const Canvas *picture, int fewest, int fewest_clear, bool corners,
                       Arena *scratch)
{
    Canvas padded = wrap_padded(picture, 1, WRAP_NONE, scratch);
    int down = (int)padded.stride;
    int most = min_int(max_int(fewest, fewest_clear), picture->width * picture->height);
    Cluster cluster = {wrap_whole(&padded, 1),
                       ARENA_ARRAY(scratch, int, most + 8),
                       .ways = corners ? 8 : 4,
                       {-down, -1, 1, down, -down - 1, -down + 1, down - 1, down + 1},
                       {fewest_clear, fewest}};
    size_t area = padded.stride * (size_t)cluster.copy.height;
    cluster.marks = memset(ARENA_ARRAY(scratch, uint8_t, area), MARK_LARGE, area);
    for (int y = 0, width = padded.width; y < padded.height; y++) {
        const Ink *row = canvas_row(&padded, y);
        uint8_t *restrict marks = cluster.marks + (row - cluster.copy.pixels);
        for (int x = 0; x < width; x++) {
            marks[x] = (row[x] != row[x - 1]) & (row[x] != row[x - down]) &
                       ((row[x] != row[x + 1]) | (row[x] != row[x + 1 - down]));
        }
    }
    return cluster;
}

bool cluster_next(Cluster *cluster)
{
    const Ink *inks = cluster->copy.pixels;
    uint8_t *marks = cluster->marks;
    const uint8_t *end = marks + cluster->copy.stride * (size_t)cluster->copy.height;
    int *pixels = cluster->pixels;
    for (uint8_t *at = marks + *pixels; (at = memchr(at, MARK_FIRST, (size_t)(end - at)));) {
        Ink ink = inks[ *pixels = (int)(at - marks)];
        int limit = cluster->limits[ink != INK_CLEAR];
        int count = 1;
        *at = MARK_TAKEN;
        for (int i = 0; i < count && count < limit; i++) {
            for (int way = 0; way < cluster->ways; way++) {
                int near = pixels[i] + cluster->steps[way];
                if (inks[near] == ink && marks[near] < MARK_TAKEN) {
                    marks[pixels[count++] = near] = MARK_TAKEN;
                }
                limit = inks[near] == ink && marks[near] == MARK_LARGE ? 0 : limit;
            }
        }
        if ((cluster->count = count) < limit) {
            return true;
        }
        while (count > 0) {
            marks[pixels[--count]] = MARK_LARGE;
        }
    }
    return false;
}
