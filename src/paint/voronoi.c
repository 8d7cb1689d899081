#include "paint/voronoi.h"

Voronoi voronoi_new(int width, int height, Wrap wrap, Arena *arena)
{
    size_t area = (size_t)width * (size_t)height;
    Voronoi voronoi = {width,
                       height,
                       wrap,
                       ARENA_ARRAY(arena, uint16_t, area),
                       ARENA_ARRAY(arena, int16_t, area),
                       ARENA_ARRAY(arena, int16_t, area)};
    for (size_t i = 0; i < area; i++) {
        voronoi.nearest[i] = voronoi.next[i] = INT16_MAX;
    }
    return voronoi;
}

static void claim_row(const Voronoi *voronoi, size_t start, int count,
                      const int16_t *restrict across, int16_t down, uint16_t owner)
{
    uint16_t *restrict owners = voronoi->owners + start;
    int16_t *restrict nearest = voronoi->nearest + start;
    int16_t *restrict next = voronoi->next + start;
    for (int i = 0; i < count; i++) {
        int16_t distance = (int16_t)(across[i] + down);
        int16_t best = nearest[i];
        uint16_t old = owners[i];
        owners[i] = distance < best ? owner : old;
        next[i] = (int16_t)min_int(next[i], max_int(best, distance));
        nearest[i] = (int16_t)min_int(best, distance);
    }
}

void voronoi_add(const Voronoi *voronoi, Site site)
{
    double reach = min_real(site.reach, VORONOI_REACH_MAX);
    int left = round_int(site.centre.x - reach);
    int count = round_int(site.centre.x + reach) - left;
    int16_t across[2 * VORONOI_REACH_MAX + 1];
    for (int i = 0; i < count; i++) {
        double offset = left + i + 0.5 - site.centre.x;
        across[i] = (int16_t)(offset * offset * VORONOI_UNIT);
    }
    int width = voronoi->width;
    int first = voronoi->wrap & WRAP_X ? wrap_first(left, count, width) : left;
    int end = voronoi->wrap & WRAP_X ? width : min_int(width, left + 1);
    double rows = reach / (1 + site.squash);
    for (int y = round_int(site.centre.y - rows); y < round_int(site.centre.y + rows); y++) {
        double offset = (y + 0.5 - site.centre.y) * (1 + site.squash);
        int row = voronoi->wrap & WRAP_Y ? wrap_int(y, voronoi->height) : y;
        for (int x = first; row >= 0 && row < voronoi->height && x < end; x += width) {
            int from = max_int(x, 0);
            claim_row(voronoi, (size_t)row * (size_t)width + (size_t)from,
                      min_int(x + count, width) - from, across + min_int(from - x, count),
                      (int16_t)(offset * offset * VORONOI_UNIT), site.owner);
        }
    }
}
