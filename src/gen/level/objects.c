/* Standing the map's objects on their cells, and scattering decoration. */
#include <stdlib.h>

#include "gen/level/site.h"
#include "paint/noise.h"
#include "sheet/lineup.h"

static const double USUAL_DENSITY = 0.1, USUAL_CLUMPING = 0.7;
static const double CLUMP_CELLS = 4, CLUMP_START = 0.5,
                    CLUMP_FULL = 0.7;     /* the last two of noise */
static const double FOOT_HEIGHT = 0.75;   /* where an object stands in its cell, from above */
static const double FLOATING_PIVOT = 0.6; /* one whose pivot is no lower than this floats */
static const double JITTER = 0.25;        /* of a scattered one, in cells */

typedef struct {
    const ObjectKeys *keys;
    Tile *tiles; /* of its set, which get their bodies as they are placed */
    int set;
    int clip; /* NOTHING for any */
    int columns, rows;
    uint32_t terrains; /* a bit for each that it is scattered on */
    Rect box;          /* of its frames, around the pivot */
    Stream stream;
} Kind;

static bool read_kind(const LevelSite *site, int position, Kind *kind, Error *error)
{
    const ObjectKeys *keys = &site->keys->objects.items[position];
    const Plan *source = keys->source.plan;
    TileSet *set = &site->tiles->tile_sets[site->level->first_sprite_set + position];
    Tile *tiles = arena_copy(site->plan->arena, set->tiles, (size_t)set->tile_count, sizeof *tiles);
    set->tiles = tiles;
    site->level->roles[position] =
        (LevelRole){word_equal(keys->group, "none") ? NULL : keys->group, keys->body};
    *kind = (Kind){keys,
                   tiles,
                   site->level->first_sprite_set + position,
                   NOTHING,
                   round_int(keys->footprint[0]),
                   round_int(keys->footprint[1]),
                   .box = lineup_box(source->frames, source->frame_count),
                   .stream = stream_named(site->plan->seed, site->keys->objects.keys[position])};
    Animations clips = lineup_clips(source, site->scratch);
    bool is_auto = word_equal(keys->animation, "auto");
    for (int i = clips.count - 1; i >= 0; i--) {
        if (is_auto ? source->animation_count && !keys->on.count &&
                          clips.items[i].first == source->animations->first
                    : word_equal(clips.items[i].name, keys->animation)) {
            kind->clip = i;
        }
    }
    if (!is_auto && kind->clip == NOTHING) {
        return FAIL(error, "animation: the source has no \"%s\"; its first is \"%s\"",
                    keys->animation, clips.items->name);
    }
    if (site->keys->view == LEVEL_SIDE && (kind->columns || kind->rows || keys->shadow)) {
        return FAIL(error, "%s: this key applies only when view is top",
                    keys->shadow ? "shadow" : "footprint");
    }
    if (!keys->group[0]) {
        return FAIL(error, "group: give a name, or none");
    }
    if (!keys->on.count && (keys->density != AUTO || keys->clumping != AUTO)) {
        return FAIL(error, "on: name the terrains that it is scattered on");
    }
    for (int i = 0; i < keys->on.count; i++) {
        int terrain = NOTHING;
        if (!site_find(site, site->keys->terrains.keys, keys->on.items[i], &terrain, error)) {
            return FAIL_IN(error, "on");
        }
        kind->terrains |= terrain == NOTHING ? 0 : 1U << terrain;
    }
    return true;
}

/* From the side: how far below its top a cell's tiles collide at `x`, or NOTHING. */
static int surface_at(const LevelSite *site, int cell, double x)
{
    double top = HUGE_VAL;
    for (int i = 0; cell < site_area(site) && i < site->level->layer_count; i++) {
        LevelCell own = site->level->layers[i].cells[cell];
        if (own.tile == NO_TILE || !site->level->layers[i].collides) {
            continue;
        }
        const Tile *tile = &site->tiles->tile_sets[own.set].tiles[own.tile];
        for (int k = 0; k < tile->collision_count; k++) {
            Point a = tile->collision[k];
            Point b = tile->collision[(k + 1) % tile->collision_count];
            if ((a.x <= x) != (b.x <= x)) {
                top = min_real(top, lerp(a.y, b.y, (x - a.x) / (b.x - a.x)));
            }
        }
    }
    return isinf(top) ? NOTHING : round_int(top);
}

static bool floats(const Kind *kind)
{
    return -kind->box.y <= FLOATING_PIVOT * kind->box.height;
}

static LevelObject stand(const LevelSite *site, const Kind *kind, int cell, double jitter)
{
    int size = site->level->tile_size;
    int column = cell % site->columns;
    int row = cell / site->columns;
    bool is_even = kind->columns && kind->columns % 2 == 0;
    int x = round_int(size *
                      ((is_even ? 1 : 0.5) + random_real(kind->stream, cell, 1, -jitter, jitter)));
    int y =
        round_int(size * (FOOT_HEIGHT + random_real(kind->stream, cell, 2, -jitter, jitter / 2)));
    if (floats(kind)) {
        y = size / 2;
    } else if (site->keys->view == LEVEL_SIDE) {
        y = size + max_int(0, surface_at(site, cell + site->columns, x));
    }
    int last = site->tiles->tile_sets[kind->set].tile_count - 1;
    return (LevelObject){
        kind->set, kind->clip == NOTHING ? random_int(kind->stream, cell, 3, 0, last) : kind->clip,
        column * size + x + round_int(kind->keys->offset[0]),
        row * size + y + round_int(kind->keys->offset[1])};
}

static Rect footprint_at(const LevelSite *site, const ObjectKeys *keys, int cell)
{
    int columns = round_int(keys->footprint[0]);
    int rows = round_int(keys->footprint[1]);
    return (Rect){cell % site->columns - (columns - 1) / 2, cell / site->columns - rows + 1,
                  columns, rows};
}

bool site_has_room(const LevelSite *site, const ObjectKeys *keys, int cell)
{
    Rect feet = footprint_at(site, keys, cell);
    Rect ring = rect_grown(feet, 1);
    bool fits = true;
    for (int i = 0; fits && rect_area(feet) && i < ring.width * ring.height; i++) {
        fits = !site_at(site, ring.x + i % ring.width, ring.y + i / ring.width)->is_solid;
    }
    return fits;
}

void site_block(LevelSite *site, const ObjectKeys *keys, int cell)
{
    Rect feet = footprint_at(site, keys, cell);
    for (int i = 0; i < feet.width * feet.height; i++) {
        site_at(site, feet.x + i % feet.width, feet.y + i / feet.width)->is_solid = true;
    }
}

static void add_object(LevelSite *site, const Kind *kind, int cell, LevelObject object)
{
    site_block(site, kind->keys, cell);
    site_shape_body(site, kind->keys, floats(kind), &kind->tiles[object.tile]);
    site->squares[cell].is_taken = true;
    *ARENA_PUSH(site->plan->arena, site->level->objects, site->level->object_count) = object;
}

static bool is_way(const LevelSite *site, const Square *square)
{
    return square->object != NOTHING || square->is_stairs || square->part ||
           (square->terrain != NOTHING && site->keys->terrains.items[square->terrain].path) ||
           (square->overlay != NOTHING && site->keys->terrains.items[square->overlay].path);
}

/* It hides no path and no placed object, and closes no way. */
static bool fits_from_above(const LevelSite *site, const Kind *kind, int cell, LevelObject object)
{
    const Square *square = &site->squares[cell];
    int size = site->level->tile_size;
    bool fits = !square->is_face && !square->is_edge && square->overlay == NOTHING &&
                (!square->is_solid || site->keys->terrains.items[square->terrain].solid);
    for (int i = 1; fits && i < 9; i += 2) {
        int terrain = site_near(site, cell, i)->terrain;
        fits = terrain == NOTHING || kind->terrains >> terrain & 1;
    }
    fits = fits && site_has_room(site, kind->keys, cell);
    Rect box = rect_moved(kind->box, object.x, object.y);
    for (int y = max_int(0, box.y) / size; fits && y * size < box.y + box.height; y++) {
        for (int x = max_int(0, box.x) / size; fits && x * size < box.x + box.width; x++) {
            fits = !is_way(site, site_at(site, x, y));
        }
    }
    return fits;
}

/* It stands on level blocks that reach as far as it does, in the open. */
static bool fits_from_side(const LevelSite *site, const Kind *kind, int cell, LevelObject object)
{
    int size = site->level->tile_size;
    int row = cell / site->columns;
    int reach = kind->box.width / 4;
    bool fits = row + 1 < site->rows;
    for (int x = max_int(0, object.x - reach) / size; fits && x * size <= object.x + reach; x++) {
        fits = site_at(site, x, row + 1)->terrain != NOTHING && !site_at(site, x, row + 1)->part;
        for (int y = max_int(0, object.y + kind->box.y) / size; fits && y <= row; y++) {
            const Square *square = site_at(site, x, y);
            fits = square->terrain == NOTHING && square->overlay == NOTHING &&
                   square->object == NOTHING && !square->is_wet;
        }
    }
    return fits && site->squares[cell].terrain == NOTHING && !site->squares[cell].is_wet;
}

static void scatter(LevelSite *site, const Kind *kind)
{
    bool is_side = site->keys->view == LEVEL_SIDE;
    double density = OR_AUTO(kind->keys->density, USUAL_DENSITY);
    double clumping = OR_AUTO(kind->keys->clumping, USUAL_CLUMPING);
    Stream clumps = stream_branch(kind->stream, 0);
    for (int cell = 0; kind->terrains && cell < site_area(site); cell++) {
        int x = cell % site->columns;
        int y = cell / site->columns;
        int terrain = site_at(site, x, y + is_side)->terrain;
        if (terrain == NOTHING || !(kind->terrains >> terrain & 1) ||
            site->squares[cell].is_taken) {
            continue;
        }
        /* A third of the ground has three times its share. */
        double clump = 3 * smoothstep(CLUMP_START, CLUMP_FULL,
                                      noise_plane(clumps, x / CLUMP_CELLS, y / CLUMP_CELLS, 0, 0));
        if (random_chance(kind->stream, cell, 0, density * lerp(1, clump, clumping))) {
            LevelObject object = stand(site, kind, cell, JITTER);
            if ((is_side ? fits_from_side : fits_from_above)(site, kind, cell, object)) {
                add_object(site, kind, cell, object);
            }
        }
    }
}

static int compare_objects(const void *left, const void *right)
{
    const LevelObject *a = left;
    const LevelObject *b = right;
    return a->y != b->y       ? a->y - b->y
           : a->set != b->set ? a->set - b->set
           : a->x != b->x     ? a->x - b->x
                              : a->tile - b->tile;
}

bool site_place_objects(LevelSite *site, Error *error)
{
    int count = site->keys->objects.count;
    Kind *kinds = ARENA_ARRAY(site->scratch, Kind, count);
    site->level->roles = ARENA_ARRAY(site->plan->arena, LevelRole, count);
    for (int i = 0; i < count; i++) {
        if (!read_kind(site, i, &kinds[i], error)) {
            return FAIL_IN(error, "objects.%s", site->keys->objects.keys[i]);
        }
    }
    for (int cell = 0; cell < site_area(site); cell++) {
        if (site->squares[cell].object != NOTHING) {
            const Kind *kind = &kinds[site->squares[cell].object];
            add_object(site, kind, cell, stand(site, kind, cell, 0));
        }
    }
    for (int i = 0; i < count; i++) {
        scatter(site, &kinds[i]);
    }
    Level *level = site->level;
    double pixels = 0;
    for (int i = 0; i < level->object_count; i++) {
        pixels += (double)rect_area(kinds[level->objects[i].set - level->first_sprite_set].box);
    }
    if (level->object_count) {
        qsort(level->objects, (size_t)level->object_count, sizeof(LevelObject), compare_objects);
    }
    return plan_check_work(pixels, "the number or the size of the objects", error);
}
