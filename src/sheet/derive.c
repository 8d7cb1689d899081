#include "sheet/derive.h"

#include "sheet/clip.h"
#include "sheet/derive_extras.h"

/* A bent rectangle is moved as a whole, with its middle, so that a hit box keeps its size. */
static Rect derive_rect(const Derivation *derivation, int frame, Rect rect)
{
    if (derivation->bend) {
        Point middle = {rect.x + rect.width / 2.0, rect.y + rect.height / 2.0};
        Point bent = derivation->bend(derivation->context, frame, middle);
        rect = rect_moved(rect, round_int(bent.x - middle.x), round_int(bent.y - middle.y));
    }
    return affine_rect(derivation->frames[frame].affine, rect);
}

/* What is left of a 9-slice's middle within `bounds`. A slanted picture has none. */
static Rect derive_nine_slice(const Derivation *derivation, int frame, Rect middle, Rect bounds)
{
    return middle.width && affine_is_square(derivation->frames[frame].affine)
               ? rect_overlap(derive_rect(derivation, frame, middle), bounds)
               : (Rect){0};
}

static const NamedBox *derive_boxes(const Derivation *derivation, int frame, const Frame *from)
{
    if (!from->box_count) {
        return NULL;
    }
    NamedBox *boxes =
        arena_copy(derivation->source->arena, from->boxes, (size_t)from->box_count, sizeof *boxes);
    for (NamedBox *box = boxes; box < boxes + from->box_count; box++) {
        box->rect = derive_rect(derivation, frame, box->rect);
        box->nine_slice = derive_nine_slice(derivation, frame, box->nine_slice, box->rect);
        box->pivot = box->has_pivot ? derive_point(derivation, frame, box->pivot) : box->pivot;
    }
    return boxes;
}

static Frame derive_frame(const Derivation *derivation, int number)
{
    const DerivedFrame *derived = &derivation->frames[number];
    const Frame *from = &derivation->source->frames[derived->source];
    Frame frame = *from;
    frame.width = derived->width;
    frame.height = derived->height;
    frame.pivot = affine_held(affine_point(derived->affine, from->pivot));
    frame.tiles = derivation->keeps_tiles ? from->tiles : TILES_NONE;
    frame.cell = derivation->keeps_tiles ? from->cell : 0;
    frame.nine_slice = derive_nine_slice(derivation, number, from->nine_slice,
                                         (Rect){0, 0, frame.width, frame.height});
    frame.boxes = derive_boxes(derivation, number, from);
    frame.extras = derive_frame_extras(derivation, number);
    return frame;
}

static bool add_clip(Plan *plan, const Derivation *derivation, DerivedClip clip, Error *error)
{
    const Plan *source = derivation->source;
    bool is_still = !clip.count && clip_is_still(source, clip.from);
    Animation played = clip.from;
    played.first = plan->frame_count;
    played.name = clip.name ? clip.name : played.name;
    played.count = clip.count ? clip.count : played.count;
    played.loops = clip.count ? clip.loops : played.loops;
    played.fps = clip.fps > 0 ? clip.fps : played.fps;
    bool retimed = clip.fps > 0 || (clip.count && clip_is_even(source, clip.from));
    for (int i = 0; i < played.count; i++) {
        Frame frame = derive_frame(derivation, plan->frame_count);
        if (clip.name || clip.count) {
            frame.name = is_still ? played.name : plan_frame_name(plan->arena, played.name, i);
        }
        frame.duration = retimed ? duration_at(played.fps, i) : frame.duration;
        if (!plan_add_frame(plan, frame, error)) {
            return false;
        }
    }
    if (!is_still) {
        *ARENA_PUSH(plan->arena, plan->animations, plan->animation_count) = played;
    }
    return true;
}

static TileSet derive_tile_set(const Derivation *derivation, TileSet set)
{
    Arena *arena = derivation->source->arena;
    Affine affine = derivation->frames[set.first_frame].affine;
    Rect cell =
        affine_rect(affine, (Rect){set.offset_x, set.offset_y, set.tile_width, set.tile_height});
    Affine in_cell = affine_then(affine_then(affine_move(set.offset_x, set.offset_y), affine),
                                 affine_move(-cell.x, -cell.y));
    bool mirrors = affine_determinant(affine) < 0;
    Tile *tiles = arena_copy(arena, set.tiles, (size_t)set.tile_count, sizeof *tiles);
    for (Tile *tile = tiles; tile < tiles + set.tile_count; tile++) {
        int count = tile->collision_count;
        Point *points = ARENA_ARRAY(arena, Point, count);
        for (int i = 0; i < count; i++) {
            /* A polygon keeps its winding. */
            points[mirrors ? count - 1 - i : i] = affine_point(in_cell, tile->collision[i]);
        }
        tile->collision = points;
        tile->mask = mask_transform(tile->mask, affine);
    }
    set.tiles = tiles;
    set.offset_x = cell.x;
    set.offset_y = cell.y;
    set.tile_width = cell.width;
    set.tile_height = cell.height;
    return set;
}

static int tile_key(const Tile *tile)
{
    return (tile->terrain - TERRAIN_GROUND) * MASK_COUNT + tile->mask;
}

/* Moves each flipped or turned tile to the cell of the tile that had its new mask, variant for
 * variant, so that a standard layout stays standard. In a set that lacks such a tile, none moves.
 */
static void keep_layout(Plan *plan, const Plan *source, const TileSet *set, const TileSet *old)
{
    Arena *scratch = arena_new();
    /* For each key, a list of the old tiles that are not yet taken: positions plus one. */
    int *heads = ARENA_ARRAY(scratch, int, (set->terrain_count - TERRAIN_GROUND) * MASK_COUNT);
    int *nexts = ARENA_ARRAY(scratch, int, set->tile_count);
    int *places = ARENA_ARRAY(scratch, int, set->tile_count);
    for (int i = set->tile_count - 1; i >= 0; i--) {
        nexts[i] = heads[tile_key(&old->tiles[i])];
        heads[tile_key(&old->tiles[i])] = i + 1;
    }
    bool whole = plan->frame_count > 0;
    for (int i = 0; whole && i < set->tile_count; i++) {
        int *head = &heads[tile_key(&set->tiles[i])];
        places[i] = *head - 1;
        whole = *head && old->tiles[places[i]].frame_count == set->tiles[i].frame_count;
        *head = whole ? nexts[places[i]] : 0;
    }
    for (int i = 0; whole && i < set->tile_count; i++) {
        for (int step = 0; step < set->tiles[i].frame_count; step++) {
            plan->frames[set->first_frame + set->tiles[i].frame + step].cell =
                source->frames[set->first_frame + old->tiles[places[i]].frame + step].cell;
        }
    }
    arena_free(scratch);
}

bool plan_derive(Plan *plan, const Derivation *derivation, Error *error)
{
    const Plan *source = derivation->source;
    plan->frames = NULL;
    plan->animations = NULL;
    plan->tile_sets = NULL;
    plan->frame_count = plan->animation_count = plan->tile_set_count = 0;
    plan->pixels = 0;
    for (int i = 0; i < derivation->clip_count; i++) {
        if (!add_clip(plan, derivation, derivation->clips[i], error)) {
            return false;
        }
    }
    for (int i = 0; derivation->keeps_tiles && i < source->tile_set_count; i++) {
        *ARENA_PUSH(plan->arena, plan->tile_sets, plan->tile_set_count) =
            derive_tile_set(derivation, source->tile_sets[i]);
        keep_layout(plan, source, &plan->tile_sets[i], &source->tile_sets[i]);
    }
    plan->tiles = derivation->keeps_tiles ? source->tiles : TILES_NONE;
    plan->map = plan->sample = NULL;
    plan->extras = derive_plan_extras(derivation, plan);
    plan->facts = (Facts){.normals = source->facts.normals};
    if (derivation_keeps_clips(derivation)) {
        plan->facts.slices = source->facts.slices;
        plan->facts.slices.depth *= affine_factor(derivation->frames[0].affine);
    }
    return true;
}
