/* Where a sprite can be stretched, squeezed or sheared without spoiling it. */
#include "gen/motion/warp.h"

#include <stdlib.h>

#include "paint/clusters.h"

/* What a run of one colour adds to the cost of changing the lines that cross it. */
enum {
    COST_EDGE = 1,     /* it differs from the run before or after */
    COST_DETAIL = 5,   /* from both: a belt, a limb */
    COST_OUTLINE = 2,  /* and one of them is clear */
    COST_FEATURE = 60, /* or it is short, and stands out inside the sprite: an eye, a nose */
    FEATURE_LENGTH = 6,
};

/* Times more that a rare colour counts, like an eye's white. */
static const double RARITY = 8;
/* Of a sprite's pixels, up to which a colour is wholly rare. */
static const double RARE_SHARE = 0.02;
/* Of the sprite's height, up to which a patch can be a feature. */
static const double FEATURE_SHARE = 0.15;
/* The least, around its edge. */
static const double FEATURE_CONTRAST = 0.7;
/* What a tip adds to the cost of its line, in usual lines. */
static const double TIP_WEIGHT = 0.6;

/* Shapes are read by light and dark, so a sprite is judged in greys, of which 0 is clear. Every
 * scheme gives the same. */
static Canvas greys_of(const Cutout *cutout, Rect body, double *rarities, Arena *scratch)
{
    Canvas greys = canvas_new(scratch, body.width, body.height, CANVAS_INDEXED, NULL);
    Rect at = rect_moved(cutout->held, -body.x, -body.y);
    int counts[INK_COUNT] = {0};
    for (int y = 0; y < at.height; y++) {
        for (int x = 0; x < at.width; x++) {
            Color color = canvas_daylight(&cutout->picture, x, y);
            uint8_t grey = (uint8_t)(color.a ? max_int(1, color_luma(color)) : 0);
            counts[*canvas_at(&greys, at.x + x, at.y + y) = grey]++;
        }
    }
    double rare = RARE_SHARE * (at.width * at.height - counts[0]);
    for (int grey = 0; grey < INK_COUNT; grey++) {
        rarities[grey] = 1 + (grey ? RARITY * min_real(1, rare / max_int(1, counts[grey])) : 0);
    }
    return greys;
}

/* From 0 to 1. */
static double contrast(int a, int b)
{
    return !a || !b ? 0.5 * (a != b) : min_real(1, 0.2 + abs(a - b) / 128.0);
}

/* Follows a row to cost the columns, or a column to cost the rows. A line more or less matters less
 * to a longer run. Returns its tips: two pixels that cap a tail or an ear, and doubled are a blot.
 */
static int cost_runs(const uint8_t *line, ptrdiff_t step, const double *rarities, WarpAxis crossed)
{
    int tips = 0;
    for (int start = 0, end = 0, set = 0; start < crossed.count; start = end) {
        int own = line[start * step];
        while (end < crossed.count && line[end * step] == own) {
            end++;
        }
        int length = end - start;
        int before = line[(start - 1) * step];
        int after = line[end * step];
        bool inside = before && own && after;
        double both = min_real(contrast(own, before), contrast(own, after));
        double cost = COST_EDGE * (contrast(own, before) + contrast(own, after)) +
                      (COST_DETAIL + (inside ? 0 : COST_OUTLINE)) * both;
        double feature = inside && length <= FEATURE_LENGTH ? COST_FEATURE * both * both : 0;
        cost = (cost * rarities[own] / length + feature * sqrt(rarities[own])) / length;
        while (start < end) {
            crossed.costs[start++] += cost;
        }
        set = own ? set + length : 0;
        tips += set == 2 && !after;
    }
    return tips;
}

/* A feature is a small cluster that stands out inside the sprite: an eye, a nose, a buckle. */
static void guard_feature(const Warp *guards, const Cluster *cluster, int largest)
{
    const uint8_t *greys = cluster->copy.pixels;
    int stride = (int)cluster->copy.stride;
    Rect box = {0};
    double sum = 0;
    int edges = 0;
    for (const int *at = cluster->pixels; at < cluster->pixels + cluster->count; at++) {
        box = rect_union(box, (Rect){*at % stride - 1, *at / stride - 1, 1, 1});
        for (int way = 0; way < cluster->ways; way++) {
            int other = greys[*at + cluster->steps[way]];
            sum += !other ? -HUGE_VAL : other != greys[*at] ? contrast(greys[*at], other) : 0;
            edges += other != greys[*at];
        }
    }
    if (max_int(box.width, box.height) <= largest && sum >= FEATURE_CONTRAST * edges) {
        for (int x = box.x; x < box.x + box.width; x++) {
            guards->across.costs[x] += sqrt(edges);
        }
        for (int y = box.y; y < box.y + box.height; y++) {
            guards->down.costs[y] += sqrt(edges);
            guards->tied[y] |= y + 1 < box.y + box.height;
        }
    }
}

static WarpAxis new_axis(int count, Arena *arena)
{
    return (WarpAxis){count, .costs = ARENA_ARRAY(arena, double, count)};
}

/* The guards are in usual lines already, and summed over `count` pictures. */
static void add_guards(WarpAxis axis, WarpAxis guards, int count)
{
    double usual = 1;
    for (int line = 0; line < axis.count; line++) {
        usual += axis.costs[line] / axis.count;
    }
    for (int line = 0; line < axis.count; line++) {
        axis.costs[line] = axis.costs[line] / usual + guards.costs[line] / count;
    }
}

Warp strain_measure(const Cutout *cutouts, int count, Rect body, Arena *arena)
{
    bool *tied = ARENA_ARRAY(arena, bool, body.height);
    Warp warp = {new_axis(body.width, arena), new_axis(body.height, arena), tied, 0};
    Warp guards = {new_axis(body.width, arena), new_axis(body.height, arena), tied, 0};
    int largest = max_int(FEATURE_LENGTH, (int)(FEATURE_SHARE * body.height));
    Arena *scratch = arena_new();
    for (int i = 0; i < count; i++, arena_reset(scratch)) {
        double rarities[INK_COUNT];
        Canvas greys = greys_of(&cutouts[i], body, rarities, scratch);
        Cluster cluster = cluster_search(&greys, largest * largest + 1, 0, true, scratch);
        while (cluster_next(&cluster)) {
            guard_feature(&guards, &cluster, largest);
        }
        for (int y = 0; y < body.height; y++) {
            guards.down.costs[y] += TIP_WEIGHT * cost_runs(canvas_at(&cluster.copy, 1, y + 1), 1,
                                                           rarities, warp.across);
        }
        for (int x = 0; x < body.width; x++) {
            guards.across.costs[x] += TIP_WEIGHT * cost_runs(canvas_at(&cluster.copy, x + 1, 1),
                                                             body.width + 2, rarities, warp.down);
        }
    }
    arena_free(scratch);
    add_guards(warp.across, guards.across, count);
    add_guards(warp.down, guards.down, count);
    return warp;
}
