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

static bool has_translucent_colors(const Plan *source)
{
    for (int slot = 1; slot < INK_COUNT; slot++) {
        if (source->palette.used[slot] && source->palette.colors[slot].a < 255) {
            return true;
        }
    }
    return source->kind != PIXELS_INDEXED;
}

static bool has_translucent_pixels(const Canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            if (canvas_color(canvas, x, y).a % 255) {
                return true;
            }
        }
    }
    return false;
}

/* In an RGBA scene an indexed source keeps its own slots, which take a quarter of the memory,
 * unless an outline needs the scene's inks. */
static Canvas render_source(const Sublayer *sublayer, int frame, const Workspace *work)
{
    const Import *import = sublayer->import;
    return import->target->kind == PIXELS_INDEXED || sublayer->layer->outline != RAMP_NONE
               ? import_render(import, frame, work)
               : plan_render(import->source, frame, work);
}

static void draw_image(void *context, int position, const Workspace *work)
{
    const Sublayer *sublayer = context;
    LayerImage *image = &sublayer->images[position];
    if (!image->shown) {
        return;
    }
    int frame = sublayer->span.first + position % sublayer->span.count;
    Point pivot = sublayer->import->source->frames[frame].pivot;
    Canvas whole = render_source(sublayer, frame, work);
    if (!sublayer->light) {
        Rect kept = rect_overlap(layer_rect(sublayer->layer->crop), canvas_rect(&whole));
        whole = canvas_window(&whole, kept);
        pivot = (Point){pivot.x - kept.x, pivot.y - kept.y};
    }
    if (sublayer->layer->outline != RAMP_NONE && !sublayer->light) {
        /* No line is drawn where repeats join. */
        Wrap joins = (sublayer->period.x == sublayer->box.width ? WRAP_X : 0) |
                     (sublayer->period.y == sublayer->box.height ? WRAP_Y : 0);
        OutlineStyle style = {ink_of(sublayer->layer->outline, 0), .thickness = 1, .wrap = joins};
        whole = outline_around(&whole, style, work->scratch);
        pivot = point_add(pivot, (Point){!(joins & WRAP_X), !(joins & WRAP_Y)});
    }
    Rect bounds = canvas_bounds(&whole);
    Canvas trimmed = canvas_window(&whole, bounds);
    bool along_x = position >= sublayer->span.count;
    bool along_y = layer_flips_y(sublayer->layer);
    int x = bounds.x + round_int(sublayer->box.pivot.x - pivot.x);
    int y = bounds.y + round_int(sublayer->box.pivot.y - pivot.y);
    image->pixels =
        canvas_like(sublayer->import->target->arena, &trimmed, bounds.width, bounds.height);
    affine_copy(&image->pixels, &trimmed,
                affine_flip(bounds.width, bounds.height, along_x, along_y));
    if (sublayer->layer->extend && bounds.width) {
        image->edge = plain_row(sublayer->import->target->arena, &image->pixels,
                                sublayer->layer->extend == EXTEND_UP ? 0 : bounds.height - 1);
    }
    image->mixes =
        sublayer->blend.mode != BLEND_NORMAL || sublayer->blend.opacity < 255 ||
        (has_translucent_colors(sublayer->import->source) && has_translucent_pixels(&trimmed));
    image->x = along_x ? sublayer->box.width - x - bounds.width : x;
    image->y = along_y ? sublayer->box.height - y - bounds.height : y;
}

void sublayer_draw_images(Sublayer *sublayer, Plan *plan)
{
    parallel_for(plan->pool, 2 * sublayer->span.count, draw_image, sublayer);
    for (int i = 0; i < 2 * sublayer->span.count; i++) {
        sublayer->mixes |= sublayer->images[i].mixes;
    }
}
