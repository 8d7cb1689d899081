/* A map from the seed: bands of a height field, then passages and stairs that join its open places.
 */
#include <stdlib.h>

#include "gen/level/site.h"
#include "paint/noise.h"

enum {
    BORDER_CELLS = 3,
    FIELD_STEPS = 4096
};

static const double DETAIL_SHARE = 0.25, DETAIL_PITCH = 2.3; /* of the finer noise */
static const double COAST_WEIGHT = 0.55; /* of the distance from the middle, against the noise */

typedef struct {
    int *labels; /* for each cell, the first cell of its place, or NOTHING where it is solid */
    int *sizes;  /* under that first cell */
    int *queue;
    int largest; /* of the places on the ground */
} OpenPlaces;

static int beside(const LevelSite *site, int cell, int side)
{
    return site_neighbour(site, cell, 2 * side + 1);
}

static void find_places(LevelSite *site, OpenPlaces *places)
{
    site_survey(site);
    places->largest = NOTHING;
    memset(places->labels, 0xff, (size_t)site_area(site) * sizeof(int));
    for (int first = 0; first < site_area(site); first++) {
        if (site->squares[first].is_solid || places->labels[first] != NOTHING) {
            continue;
        }
        int count = 1;
        bool has_ground = false;
        places->queue[0] = places->labels[first] = first;
        for (int next = 0; next < count; next++) {
            has_ground |= site->squares[places->queue[next]].height == 0;
            for (int side = 0; side < 4; side++) {
                int near = beside(site, places->queue[next], side);
                if (!site->squares[near].is_solid && places->labels[near] == NOTHING) {
                    places->labels[near] = first;
                    places->queue[count++] = near;
                }
            }
        }
        places->sizes[first] = count;
        if (has_ground && (places->largest == NOTHING || count > places->sizes[places->largest])) {
            places->largest = first;
        }
    }
}

/* From 0 to 1. An island falls away to its border, and a cave's walls rise there. */
static double field_at(const LevelSite *site, Stream stream, int x, int y)
{
    double size = site->keys->feature_size;
    double noise = (1 - DETAIL_SHARE) * noise_plane(stream, x / size, y / size, 0, 0) +
                   DETAIL_SHARE * noise_plane(stream_branch(stream, 1), DETAIL_PITCH * x / size,
                                              DETAIL_PITCH * y / size, 0, 0);
    int border = min_int(min_int(x, site->columns - 1 - x), min_int(y, site->rows - 1 - y));
    if (site->keys->grow == GROW_ISLAND) {
        double across = 2 * (x + 0.5) / site->columns - 1;
        double down = 2 * (y + 0.5) / site->rows - 1;
        double middle = 1 - sqrt((across * across + down * down) / 2);
        return smoothstep(-2, BORDER_CELLS + 1, border) * lerp(noise, middle, COAST_WEIGHT);
    }
    return lerp(1, noise, smoothstep(0, BORDER_CELLS, border));
}

/* Each cell takes the middle one of the bands around it, which leaves no specks or hairs. */
static void smooth_bands(LevelSite *site, const uint8_t *from, uint8_t *to)
{
    for (int cell = 0; cell < site_area(site); cell++) {
        uint8_t bands[9];
        for (int i = 0; i < 9; i++) {
            int at = i;
            uint8_t band = from[site_neighbour(site, cell, i)];
            for (; at > 0 && bands[at - 1] > band; at--) {
                bands[at] = bands[at - 1];
            }
            bands[at] = band;
        }
        to[cell] = bands[4];
    }
}

static bool find_cell(const LevelSite *site, const char *key, const char *name,
                      const Square **meaning, Error *error)
{
    *meaning = site_meaning(site, name);
    return *meaning || FAIL(error, "%s: \"%s\" is not in the legend", key, name);
}

static bool lay_bands(LevelSite *site, Error *error)
{
    const LevelKeys *keys = site->keys;
    const Square **meanings = ARENA_ARRAY(site->scratch, const Square *, keys->bands.count);
    double total = 0;
    for (int i = 0; i < keys->bands.count; i++) {
        if (!find_cell(site, "bands", keys->bands.items[i].cell, &meanings[i], error)) {
            return false;
        }
        total += keys->bands.items[i].share;
    }
    Stream stream = stream_named(site->plan->seed, "grow");
    int *steps = ARENA_ARRAY(site->scratch, int, site_area(site));
    int *bands = ARENA_ARRAY(site->scratch, int, FIELD_STEPS + 1); /* first, counts of cells */
    for (int i = 0; i < site_area(site); i++) {
        double value = field_at(site, stream, i % site->columns, i / site->columns);
        bands[steps[i] = clamp_int(floor_int(FIELD_STEPS * value), 0, FIELD_STEPS)]++;
    }
    double reach = keys->bands.items[0].share;
    for (int step = 0, band = 0, below = 0; step <= FIELD_STEPS; step++) {
        int count = bands[step];
        while (band + 1 < keys->bands.count &&
               (below + count / 2.0) * total > reach * site_area(site)) {
            reach += keys->bands.items[++band].share;
        }
        below += count;
        bands[step] = band;
    }
    uint8_t *smooth = ARENA_ARRAY(site->scratch, uint8_t, site_area(site));
    for (int i = 0; i < site_area(site); i++) {
        site->marks[i] = (uint8_t)bands[steps[i]];
    }
    smooth_bands(site, site->marks, smooth);
    smooth_bands(site, smooth, site->marks);
    for (int i = 0; i < site_area(site); i++) {
        site->squares[i] = *meanings[site->marks[i]];
    }
    site_settle(site);
    return true;
}

/* A hollow that is all rock face has no floor to show, so it is filled. */
static void fill_pits(LevelSite *site)
{
    site_survey(site);
    for (int cell = site_area(site) - site->columns - 1; cell >= 0; cell--) {
        const Square *below = &site->squares[cell + site->columns];
        if (site->squares[cell].is_face && below->height > site->squares[cell].height) {
            site->squares[cell] = *below;
        }
    }
}

/* It also takes down what would hang a face over the passage, and makes it two cells wide. */
static void dig(LevelSite *site, int cell, const Square *passage)
{
    int x = cell % site->columns;
    int y = cell / site->columns;
    for (int i = 0; i < 2 * (2 + HEIGHT_MAX * site->keys->cliff_height); i++) {
        int up = i / 2 - 1;
        Square *square = site_at(site, x + i % 2, y - up);
        if (square->height > 0 ? up <= square->height * site->keys->cliff_height
                               : up <= 0 && square->is_solid && !square->is_face) {
            *square = *passage;
        }
    }
}

/* A search spreads from the largest place, and digs back from each other one as it gets there. */
static void dig_passages(LevelSite *site, const OpenPlaces *places, const Square *passage)
{
    int *from = ARENA_ARRAY(site->scratch, int, site_area(site));
    bool *joined = ARENA_ARRAY(site->scratch, bool, site_area(site));
    bool *dug = ARENA_ARRAY(site->scratch, bool, site_area(site));
    int count = 0;
    for (int i = 0; i < site_area(site); i++) {
        dug[i] = places->labels[i] == places->largest;
        from[i] = dug[i] ? places->queue[count++] = i : NOTHING;
    }
    for (int next = 0; next < count; next++) {
        int cell = places->queue[next];
        int label = places->labels[cell];
        if (label != NOTHING && !joined[label] && site->squares[label].height == 0) {
            joined[label] = true;
            for (int at = cell; !dug[at]; at = from[at]) {
                dug[at] = true;
                if (places->labels[at] == NOTHING || site->squares[at].height > 0) {
                    dig(site, at, passage);
                }
            }
        }
        for (int side = 0; side < 4; side++) {
            int near = beside(site, cell, side);
            if (from[near] == NOTHING) {
                from[near] = cell;
                places->queue[count++] = near;
            }
        }
    }
}

static int root_of(int *parents, int label)
{
    while (parents[label] != label) {
        label = parents[label] = parents[parents[label]];
    }
    return label;
}

/* Where a face parts two places, first on straight stretches and then anywhere. */
static void build_stairs(LevelSite *site, const OpenPlaces *places, const Square *stairs)
{
    int *parents = places->queue;
    for (int i = 0; i < site_area(site); i++) {
        parents[i] = i;
    }
    for (int step = 0; step < 2 * site_area(site); step++) {
        int top = step % site_area(site);
        int foot = top + site->columns;
        while (places->labels[top] != NOTHING && foot < site_area(site) &&
               site->squares[foot].is_face) {
            foot += site->columns;
        }
        if (foot == top + site->columns || foot >= site_area(site) ||
            places->labels[foot] == NOTHING) {
            continue;
        }
        bool is_straight = true;
        for (int i = 3; i <= 5; i += 2) {
            is_straight &= site_near(site, top, i)->height == site->squares[top].height &&
                           site_near(site, top, i + 3)->is_face &&
                           !site_near(site, foot, i)->is_face;
        }
        int upper = root_of(parents, places->labels[top]);
        int lower = root_of(parents, places->labels[foot]);
        if (upper != lower && (is_straight || step >= site_area(site))) {
            parents[upper] = lower;
            square_merge(&site->squares[top + site->columns], stairs);
        }
    }
}

/* Each goes on a cell with open ones all around it, as far as it can from those before it. */
static bool place_cells(LevelSite *site, Error *error)
{
    TextList place = site->keys->place;
    int *distances = ARENA_ARRAY(site->scratch, int, site_area(site));
    Stream stream = stream_named(site->plan->seed, "place");
    for (int cell = 0; cell < site_area(site); cell++) {
        distances[cell] = random_int(stream, cell, 0, 1 << 24, 1 << 25);
        for (int i = 0; i < 9; i++) {
            distances[cell] *= !site_near(site, cell, i)->is_solid;
        }
    }
    for (int k = 0; k < place.count; k++) {
        const Square *meaning = NULL;
        if (!find_cell(site, "place", place.items[k], &meaning, error)) {
            return false;
        }
        if (meaning->object == NOTHING || meaning->height != NOTHING || meaning->part ||
            meaning->overlay != NOTHING) {
            return FAIL(error, "place: \"%s\" must stand for an object alone", meaning->key);
        }
        const ObjectKeys *object = &site->keys->objects.items[meaning->object];
        int best = NOTHING;
        int farthest = 2; /* squared, and so not beside another */
        for (int i = 0; i < site_area(site); i++) {
            if (distances[i] > farthest && !site->squares[i].is_solid &&
                site_has_room(site, object, i)) {
                best = i;
                farthest = distances[i];
            }
        }
        if (best == NOTHING) {
            return FAIL(error, "place: the map has no open room for \"%s\"; make it larger",
                        meaning->key);
        }
        square_merge(&site->squares[best], meaning);
        site_block(site, object, best);
        for (int i = 0; i < site_area(site); i++) {
            int across = i % site->columns - best % site->columns;
            int down = i / site->columns - best / site->columns;
            distances[i] = min_int(distances[i], across * across + down * down);
        }
    }
    return true;
}

bool site_grow(LevelSite *site, Error *error)
{
    const LevelKeys *keys = site->keys;
    const Square *passage = NULL;
    const Square *stairs = NULL;
    site_allocate(site, keys->width, keys->height);
    if (!lay_bands(site, error) || !find_cell(site, "passage", keys->passage, &passage, error) ||
        (!word_equal(keys->stairs, "none") &&
         !find_cell(site, "stairs", keys->stairs, &stairs, error))) {
        return false;
    }
    if (passage->terrain == NOTHING || passage->height != 0) {
        return FAIL(error, "passage: \"%s\" must stand for a terrain with no height", passage->key);
    }
    if (stairs && !square_is(stairs, "stairs")) {
        return FAIL(error, "stairs: \"%s\" must have the `part` stairs", stairs->key);
    }
    OpenPlaces places = {ARENA_ARRAY(site->scratch, int, site_area(site)),
                         ARENA_ARRAY(site->scratch, int, site_area(site)),
                         ARENA_ARRAY(site->scratch, int, site_area(site)), NOTHING};
    fill_pits(site);
    find_places(site, &places);
    if (places.largest == NOTHING) {
        return FAIL(error, "bands: they leave no open ground");
    }
    dig_passages(site, &places, passage);
    find_places(site, &places);
    if (stairs) {
        build_stairs(site, &places, stairs);
        find_places(site, &places);
    }
    for (int i = 0; i < site_area(site); i++) {
        site->squares[i].is_solid = places.labels[i] != places.largest;
    }
    return place_cells(site, error);
}
