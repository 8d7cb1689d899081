/* A track's pictures, drawn once and made ready to paint. */
#include "gen/compose/track.h"
#include "paint/outline.h"

static Canvas flipped(Arena *arena, const Canvas *source, bool along_x, bool along_y)
{
    Canvas copy = canvas_like(arena, source, source->width, source->height);
    size_t depth = (size_t)copy.depth;
    for (int y = 0; y < copy.height; y++) {
        int from = along_y ? copy.height - 1 - y : y;
        memcpy(canvas_row(&copy, y), canvas_row(source, from), (size_t)copy.width * depth);
        for (int x = 0; along_x && x < copy.width; x++) {
            memcpy(canvas_at(&copy, x, y), canvas_at(source, copy.width - 1 - x, from), depth);
        }
    }
    return copy;
}

/* A copy with a line around it, and `margin` more pixels on each side. */
static Canvas outlined(Arena *arena, const Canvas *source, int margin_x, int margin_y, Ink ink)
{
    Canvas copy =
        canvas_like(arena, source, source->width + 2 * margin_x, source->height + 2 * margin_y);
    canvas_copy(&copy, source, margin_x, margin_y);
    outline_trace(&copy, source, margin_x, margin_y, ink);
    return copy;
}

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
static Canvas render_source(const Track *track, int frame, const Workspace *work)
{
    const Import *import = track->import;
    return import->target->kind == PIXELS_INDEXED || track->layer->outline != RAMP_NONE
               ? import_render(import, frame, work)
               : plan_render(import->source, frame, work);
}

static void draw_cel(void *context, int position, const Workspace *work)
{
    const Track *track = context;
    Cel *cel = &track->cels[position];
    if (!cel->shown) {
        return;
    }
    int frame = track->span.first + position % track->span.count;
    Point pivot = track->import->source->frames[frame].pivot;
    Canvas whole = render_source(track, frame, work);
    if (!track->light) {
        Rect kept = rect_overlap(layer_rect(track->layer->crop), canvas_rect(&whole));
        whole = canvas_window(&whole, kept);
        pivot = (Point){pivot.x - kept.x, pivot.y - kept.y};
    }
    if (track->layer->outline != RAMP_NONE && !track->light) {
        /* No line is drawn where repeats join. */
        int margin_x = track->period.x != track->box.width;
        int margin_y = track->period.y != track->box.height;
        whole =
            outlined(work->scratch, &whole, margin_x, margin_y, ink_of(track->layer->outline, 0));
        pivot = (Point){pivot.x + margin_x, pivot.y + margin_y};
    }
    Rect bounds = canvas_bounds(&whole);
    Canvas trimmed = canvas_window(&whole, bounds);
    bool along_x = position >= track->span.count;
    bool along_y = layer_flips_y(track->layer);
    int x = bounds.x + round_int(track->box.pivot.x - pivot.x);
    int y = bounds.y + round_int(track->box.pivot.y - pivot.y);
    cel->pixels = flipped(track->import->target->arena, &trimmed, along_x, along_y);
    if (track->layer->extend && bounds.width) {
        cel->edge = plain_row(track->import->target->arena, &cel->pixels,
                              track->layer->extend == EXTEND_UP ? 0 : bounds.height - 1);
    }
    cel->mixes =
        track->blend.mode != BLEND_NORMAL || track->blend.opacity < 255 ||
        (has_translucent_colors(track->import->source) && has_translucent_pixels(&trimmed));
    cel->x = along_x ? track->box.width - x - bounds.width : x;
    cel->y = along_y ? track->box.height - y - bounds.height : y;
}

void track_draw_cels(Track *track, Plan *plan)
{
    parallel_for(plan->pool, 2 * track->span.count, draw_cel, track);
    for (int i = 0; i < 2 * track->span.count; i++) {
        track->mixes |= track->cels[i].mixes;
    }
}
