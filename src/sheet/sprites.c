#include "sheet/sprites.h"

#include "sheet/twins.h"

typedef struct {
    const Plan *plan;
    const SheetOptions *options;
    Arena *arena;
    Sprite *sprites;
    uint64_t *hashes;
    uint64_t *twin_hashes; /* NULL until the frames have been matched by their own pixels */
    int *doubtful;         /* the frames that matched and have twins */
    Rect common;           /* what a trimmed grid keeps of every frame */
} Cutter;

Canvas sprite_canvas(const Sprite *sprite, const Plan *plan)
{
    int depth = plan->kind == PIXELS_INDEXED ? CANVAS_INDEXED : CANVAS_RGBA;
    Rect size = sprite->bounds;
    return (Canvas){sprite->pixels, size.width,    size.height, (size_t)size.width * (size_t)depth,
                    depth,          &plan->palette};
}

/* Stores `bounds` of a frame, of which `known` shows the part at (x, y). */
static void store(const Cutter *cutter, int frame, Rect bounds, const Canvas *known, int x, int y)
{
    /* Engines cannot hold an empty rectangle, so a blank frame keeps one pixel. */
    Canvas kept =
        canvas_like(cutter->arena, known, max_int(bounds.width, 1), max_int(bounds.height, 1));
    canvas_copy(&kept, known, x - bounds.x, y - bounds.y);
    cutter->sprites[frame].bounds = (Rect){bounds.x, bounds.y, kept.width, kept.height};
    cutter->sprites[frame].pixels = kept.pixels;
    cutter->hashes[frame] = canvas_hash(&kept);
}

/* Engines measure a 9-slice's borders from the edges of what is stored. */
static bool stays_whole(const Frame *frame)
{
    return frame->nine_slice.width > 0 || twin_has_background(frame->twin);
}

static void cut_frame(void *context, int frame, const Workspace *work)
{
    const Cutter *cutter = context;
    if (cutter->sprites[frame].tile_set >= 0) {
        return;
    }
    Canvas whole = plan_render(cutter->plan, frame, work);
    TileAxes tiles = plan_frame_tiles(cutter->plan, frame);
    Rect bounds = canvas_rect(&whole);
    if (cutter->options->trim && tiles != TILES_XY && !stays_whole(&cutter->plan->frames[frame])) {
        Rect used = canvas_bounds(&whole);
        bounds = tiles == TILES_X ? (Rect){0, used.y, whole.width, used.height} : used;
    }
    store(cutter, frame, bounds, &whole, 0, 0);
}

static void widen_frame(void *context, int frame, const Workspace *work)
{
    (void)work;
    const Cutter *cutter = context;
    const Frame *size = &cutter->plan->frames[frame];
    Sprite own = cutter->sprites[frame];
    Canvas known = sprite_canvas(&own, cutter->plan);
    Rect bounds = rect_overlap(cutter->common, (Rect){0, 0, size->width, size->height});
    store(cutter, frame, bounds, &known, own.bounds.x, own.bounds.y);
}

static void trim_alike(Cutter *cutter)
{
    const Plan *plan = cutter->plan;
    for (int i = 0; i < plan->frame_count; i++) {
        Canvas canvas = sprite_canvas(&cutter->sprites[i], plan);
        if (canvas_bounds(&canvas).width) {
            cutter->common = rect_union(cutter->common, cutter->sprites[i].bounds);
        }
    }
    parallel_for(plan->pool, plan->frame_count, widen_frame, cutter);
}

static bool stored_alike(const Cutter *cutter, int a, int b)
{
    const Plan *plan = cutter->plan;
    if (cutter->hashes[a] != cutter->hashes[b] ||
        (cutter->twin_hashes && cutter->twin_hashes[a] != cutter->twin_hashes[b])) {
        return false;
    }
    Canvas first = sprite_canvas(&cutter->sprites[a], plan);
    Canvas second = sprite_canvas(&cutter->sprites[b], plan);
    return plan_frame_tiles(plan, a) == plan_frame_tiles(plan, b) && canvas_equal(&first, &second);
}

static void match_duplicates(const Cutter *cutter)
{
    size_t size = 2 * (size_t)cutter->plan->frame_count + 1;
    int *seen = ARENA_ARRAY(cutter->arena, int, size); /* frames plus one */
    for (int frame = 0; frame < cutter->plan->frame_count; frame++) {
        if (cutter->sprites[frame].pixels) {
            size_t at = cutter->hashes[frame] % size;
            while (seen[at] && !stored_alike(cutter, seen[at] - 1, frame)) {
                at = (at + 1) % size;
            }
            seen[at] = seen[at] ? seen[at] : frame + 1;
            cutter->sprites[frame].original = seen[at] - 1;
        }
    }
}

static void hash_twins(void *context, int index, const Workspace *work)
{
    const Cutter *cutter = context;
    int frame = cutter->doubtful[index];
    /* A grid trims all frames alike, so there a frame that has moved is another frame. */
    bool trims = cutter->options->trim && cutter->options->layout == SHEET_LAYOUT_PACKED;
    cutter->twin_hashes[frame] = twin_hash(cutter->plan->frames[frame].twin, trims, work);
    cutter->hashes[frame] += cutter->twin_hashes[frame];
}

/* Parts the duplicates that differ in another output. */
static void match_twins(Cutter *cutter)
{
    const Plan *plan = cutter->plan;
    bool *is_matched = ARENA_ARRAY(cutter->arena, bool, plan->frame_count);
    for (int frame = 0; frame < plan->frame_count; frame++) {
        int original = cutter->sprites[frame].original;
        is_matched[frame] = is_matched[original] = original != frame;
    }
    int count = 0;
    for (int frame = 0; frame < plan->frame_count; frame++) {
        if (is_matched[frame] && plan->frames[frame].twin.twins) {
            twin_prepare(plan->frames[frame].twin);
            *ARENA_PUSH(cutter->arena, cutter->doubtful, count) = frame;
        }
    }
    if (count) {
        cutter->twin_hashes = ARENA_ARRAY(cutter->arena, uint64_t, plan->frame_count);
        parallel_for(plan->pool, count, hash_twins, cutter);
        match_duplicates(cutter);
    }
}

Sprite *sprites_cut(const Plan *plan, const SheetOptions *options, Arena *arena)
{
    Sprite *sprites = ARENA_ARRAY(arena, Sprite, plan->frame_count);
    for (int i = 0; i < plan->frame_count; i++) {
        sprites[i] = (Sprite){{0, 0, plan->frames[i].width, plan->frames[i].height}, NULL, i, -1};
    }
    for (int set = 0; set < plan->tile_set_count; set++) {
        for (int i = 0; i < plan->tile_sets[set].frame_count; i++) {
            sprites[plan->tile_sets[set].first_frame + i].tile_set = set;
        }
    }
    if (plan_is_tile_set(plan) || (!options->trim && !options->dedupe)) {
        return sprites;
    }
    Cutter cutter = {
        plan,         options, arena, sprites, ARENA_ARRAY(arena, uint64_t, plan->frame_count),
        .common = {0}};
    parallel_for(plan->pool, plan->frame_count, cut_frame, &cutter);
    if (options->trim && options->layout == SHEET_LAYOUT_GRID) {
        trim_alike(&cutter);
    }
    if (options->dedupe) {
        match_duplicates(&cutter);
        match_twins(&cutter);
    }
    return sprites;
}
