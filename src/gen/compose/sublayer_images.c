/* A sublayer's pictures, drawn once and made ready to paint. */
#include "gen/compose/sublayer.h"
#include "paint/outline.h"
#include "paint/vector.h"

/* A copy of one row with all its pixels in the colour that most of them have, so that a star or a
 * glint does not become a streak. The colour is found by Boyer and Moore's majority vote. */
static Canvas plain_row(Arena *arena, const Canvas *source, int y)
{
    size_t depth = (size_t)source->depth;
    const uint8_t *leader = canvas_row(source, y);
    for (int x = 0, lead = 0; x < source->width; x++) {
        if (canvas_is_set(source, x, y)) {
            leader = lead ? leader : canvas_at(source, x, y);
            lead += memcmp(leader, canvas_at(source, x, y), depth) == 0 ? 1 : -1;
        }
    }
    Canvas row = canvas_like(arena, source, source->width, 1);
    for (int x = 0; x < source->width; x++) {
        if (canvas_is_set(source, x, y)) {
            memcpy(canvas_at(&row, x, 0), leader, depth);
        }
    }
    return row;
}

/* The pixels are only read where the source's colours leave it open. */
static bool is_translucent(const Plan *source, const Canvas *canvas)
{
    bool may_be = source->kind != PIXELS_INDEXED;
    for (int slot = 1; slot < INK_COUNT; slot++) {
        may_be |= source->palette.used[slot] && source->palette.colors[slot].a < 255;
    }
    for (int y = 0; may_be && y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            if (canvas_color(canvas, x, y).a % 255) {
                return true;
            }
        }
    }
    return false;
}

static void draw_image(void *context, int position, const Workspace *work)
{
    const Sublayer *sublayer = context;
    const Import *import = sublayer->import;
    const SceneLayer *layer = sublayer->layer;
    LayerImage *image = &sublayer->images[position];
    if (!image->shown) {
        return;
    }
    int frame = sublayer->span.first + position % sublayer->span.count;
    Point pivot = import->source->frames[frame].pivot;
    /* In an RGBA scene an indexed source keeps its own slots, which take a quarter of the memory,
     * unless an outline needs the scene's inks. */
    Canvas whole = import->target->kind == PIXELS_INDEXED || layer->outline != RAMP_NONE
                       ? import_render(import, frame, work)
                       : plan_render(import->source, frame, work);
    if (!sublayer->light) {
        Rect kept = rect_overlap(layer_rect(layer->crop), canvas_rect(&whole));
        whole = canvas_window(&whole, kept);
        pivot = (Point){pivot.x - kept.x, pivot.y - kept.y};
    }
    if (layer->outline != RAMP_NONE && !sublayer->light) {
        /* No line is drawn where repeats join. */
        Wrap joins = (sublayer->period.x == sublayer->box.width ? WRAP_X : 0) |
                     (sublayer->period.y == sublayer->box.height ? WRAP_Y : 0);
        OutlineStyle style = {ink_of(layer->outline, 0), .thickness = 1, .wrap = joins};
        whole = outline_around(&whole, style, work->scratch);
        pivot = point_add(pivot, (Point){!(joins & WRAP_X), !(joins & WRAP_Y)});
    }
    Rect bounds = canvas_bounds(&whole);
    Canvas trimmed = canvas_window(&whole, bounds);
    bool along_x = position >= sublayer->span.count;
    bool along_y = layer_flips_y(layer);
    int x = bounds.x + round_int(sublayer->box.pivot.x - pivot.x);
    int y = bounds.y + round_int(sublayer->box.pivot.y - pivot.y);
    image->pixels = canvas_like(import->target->arena, &trimmed, bounds.width, bounds.height);
    affine_copy(&image->pixels, &trimmed,
                affine_flip(bounds.width, bounds.height, along_x, along_y));
    if (layer->extend && bounds.width) {
        image->edge = plain_row(import->target->arena, &image->pixels,
                                layer->extend == EXTEND_UP ? 0 : bounds.height - 1);
    }
    image->mixes = sublayer->blend.mode != BLEND_NORMAL || sublayer->blend.opacity < 255 ||
                   is_translucent(import->source, &trimmed);
    image->x = along_x ? sublayer->box.width - x - bounds.width : x;
    image->y = along_y ? sublayer->box.height - y - bounds.height : y;
}

bool sublayer_draw_images(Sublayer *sublayer, Plan *plan)
{
    parallel_for(plan->pool, 2 * sublayer->span.count, draw_image, sublayer);
    bool mixes = false;
    for (int i = 0; i < 2 * sublayer->span.count; i++) {
        mixes |= sublayer->images[i].mixes;
    }
    return mixes;
}
