#include "support/promises.h"

#include <stdlib.h>

#include "base/words.h"
#include "sheet/tilemap.h"

enum {
    SAMPLE_PIXELS = 1 << 20,
    GUARD = 0xa5
};

/* Odd, so that a sample does not fall on one phase of a cycle. */
static int sample_step(const Plan *plan)
{
    return (int)(plan->pixels / SAMPLE_PIXELS) | 1;
}

static const char *broken_pixel(const Plan *plan, const Canvas *canvas, int x, int y)
{
    if (canvas->depth == CANVAS_INDEXED) {
        uint8_t slot = canvas_row(canvas, y)[x];
        return slot && !plan->palette.used[slot] ? "uses a colour that it did not declare" : NULL;
    }
    Color color = canvas_rgba_row(canvas, y)[x];
    return !color.a && color_bits(color) ? "has a clear pixel that is not all zeros" : NULL;
}

static const char *broken_frame(const Plan *plan, int frame, bool *any_set)
{
    Rect inner = {1, 1, plan->frames[frame].width, plan->frames[frame].height};
    Canvas page = plan_canvas(plan, test_arena(), inner.width + 2, inner.height + 2);
    memset(page.pixels, GUARD, page.stride * (size_t)page.height);
    canvas_fill(&page, inner, INK_CLEAR);
    Canvas window = canvas_window(&page, inner);
    plan->draw(plan->model, frame, &window, &(Workspace){test_arena(), NULL});
    for (int y = 0; y < page.height; y++) {
        for (int x = 0; x < page.width; x++) {
            const char *broken = canvas_contains(&window, x - 1, y - 1)
                                     ? broken_pixel(plan, &page, x, y)
                                 : *canvas_at(&page, x, y) != GUARD ? "draws outside its window"
                                                                    : NULL;
            if (broken) {
                return broken;
            }
        }
    }
    *any_set |= canvas_bounds(&window).width > 0;
    return NULL;
}

const char *broken_drawing(const Plan *plan)
{
    bool any_set = false;
    for (int frame = 0; frame < plan->frame_count; frame += any_set ? sample_step(plan) : 1) {
        Arena *outer = test_scope_open();
        const char *broken = broken_frame(plan, frame, &any_set);
        test_scope_close(outer);
        if (broken) {
            return FORMAT("frame %s %s", plan->frames[frame].name, broken);
        }
    }
    return any_set ? NULL : "every frame is blank";
}

/* Whether the last of `count` changes is clearly above all the others. */
static bool stands_out(const int64_t *changes, int count, int64_t slack)
{
    int64_t largest = 0;
    for (int i = 0; i + 1 < count; i++) {
        largest = changes[i] > largest ? changes[i] : largest;
    }
    return count > 3 && changes[count - 1] > largest + largest / 2 + slack;
}

static const char *broken_axis(const Plan *plan, int turns)
{
    int length = turns ? plan->frames[0].height : plan->frames[0].width;
    int64_t *changes = ARENA_ARRAY(test_arena(), int64_t, length);
    int sampled = 0;
    for (int frame = 0; frame < plan->frame_count; frame += sample_step(plan), sampled++) {
        Canvas upright = frame_of(plan, frame);
        Canvas canvas = canvas_turned(test_arena(), &upright, turns);
        for (int y = 0; canvas.width == length && y < canvas.height; y++) {
            for (int x = 0; x < length; x++) {
                changes[x] += !color_equal(canvas_color(&canvas, x, y),
                                           canvas_color(&canvas, (x + 1) % length, y));
            }
        }
    }
    return stands_out(changes, length, 3 * sampled)
               ? FORMAT("there is a seam along %s", turns ? "y" : "x")
               : NULL;
}

const char *broken_tiling(const Plan *plan)
{
    const char *broken = plan->tiles != TILES_NONE ? broken_axis(plan, 0) : NULL;
    return broken || plan->tiles != TILES_XY ? broken : broken_axis(plan, 1);
}

static bool jumps(const Plan *plan, const Animation *animation)
{
    enum {
        SLACK = 12
    }; /* pixels: a sparse loop may happen to move most at its end */
    int64_t *changes = ARENA_ARRAY(test_arena(), int64_t, animation->count);
    Canvas before = frame_of(plan, animation->first);
    for (int i = 0; i < animation->count; i++) {
        Canvas after = frame_of(plan, animation->first + (i + 1) % animation->count);
        changes[i] = count_changes(&before, &after);
        before = after;
    }
    return stands_out(changes, animation->count, SLACK);
}

const char *broken_loop(const Plan *plan)
{
    for (int i = 0; plan->pixels < 16 * SAMPLE_PIXELS && i < plan->animation_count;
         i += sample_step(plan)) {
        if (plan->animations[i].loops && jumps(plan, &plan->animations[i])) {
            return FORMAT("the loop %s jumps", plan->animations[i].name);
        }
    }
    return NULL;
}

static uint64_t fold(uint64_t digest, double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    digest = (digest ^ bits) * 0x9e3779b97f4a7c15U;
    return digest ^ digest >> 31;
}

static uint64_t fold_extras(uint64_t digest, Extras extras)
{
    for (const Extra *extra = extras.first; extra; extra = extra->next) {
        digest = fold_extras(fold(digest, word_hash(extra->text ? extra->text : extra->key)),
                             extra->members);
        for (int i = 0; i < extra->count; i++) {
            digest = fold(digest, extra->numbers[i]);
        }
    }
    return digest;
}

static uint64_t fold_tiles(uint64_t digest, const TileSet *set)
{
    for (const Tile *tile = set->tiles; tile < set->tiles + set->tile_count; tile++) {
        digest = fold(fold(fold(digest, tile->weight), tile->mask),
                      tile->collision_count + 0.5 * tile->one_way);
        for (int i = 0; i < tile->collision_count; i++) {
            digest = fold(fold(digest, tile->collision[i].x), tile->collision[i].y);
        }
    }
    return digest;
}

uint64_t plan_digest(const Plan *plan)
{
    uint64_t digest = fold_extras(plan->tiles + 1, plan->extras);
    for (int i = 0; i < plan->animation_count; i++) {
        digest = fold(fold(digest, plan->animations[i].loops), plan->animations[i].count);
    }
    for (int i = 0; i < plan->tile_set_count; i++) {
        digest = fold_tiles(digest, &plan->tile_sets[i]);
    }
    for (int i = 0; plan->sample && i < plan->sample->columns * plan->sample->rows; i++) {
        digest = fold(digest, plan->sample->cells[i].tile);
    }
    for (const Frame *frame = plan->frames; frame < plan->frames + plan->frame_count; frame++) {
        digest = fold(fold(fold(digest, frame->duration), frame->pivot.x), frame->pivot.y);
        digest =
            fold_extras(fold(fold(digest, word_hash(frame->name)), frame->cell), frame->extras);
    }
    for (int frame = 0; frame < plan->frame_count; frame += sample_step(plan)) {
        Arena *outer = test_scope_open();
        Canvas own = frame_of(plan, frame);
        Canvas rgba = rgba_of(&own);
        digest = fold(digest, (double)canvas_hash(&rgba));
        test_scope_close(outer);
    }
    return digest;
}

bool is_under_test(const Generator *generator)
{
    const char *only = getenv("ONLY");
    return !only || strcmp(only, generator->name) == 0;
}
