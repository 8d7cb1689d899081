#include "filter/joins.h"

Wrap joins_wrap(const Plan *plan, int frame)
{
    static const Wrap wraps[] = {[TILES_X] = WRAP_X, [TILES_XY] = WRAP_XY};
    return wraps[plan_frame_tiles(plan, frame)];
}

static bool refuse(const Plan *source, const char *what, Error *error)
{
    return FAIL(error,
                "%s of %s would no longer join. To treat it as a plain picture, make it the only "
                "layer of a scene, and filter that",
                what, source->name);
}

static bool refuse_frame(const Plan *source, int frame, Error *error)
{
    return refuse(source,
                  joins_wrap(source, frame) == WRAP_X ? "the left and right edges" : "the edges",
                  error);
}

bool joins_refuse(const Plan *source, Wrap axes, Error *error)
{
    if (source->tile_set_count || source->map) {
        return refuse(source, "the tiles", error);
    }
    for (int i = 0; axes && i < source->frame_count; i++) {
        if ((joins_wrap(source, i) & axes) == axes) {
            return refuse_frame(source, i, error);
        }
    }
    return true;
}

static bool is_upright(Affine affine)
{
    return affine.across.x > 0 && affine.down.y > 0 && affine.across.y == 0;
}

/* The axes along which the source's frame still fills the new one exactly, as they were. */
static Wrap filled_axes(const Plan *source, const DerivedFrame *frame)
{
    const Frame *from = &source->frames[frame->source];
    Rect rect = affine_rect(frame->affine, (Rect){0, 0, from->width, from->height});
    Wrap filled = (rect.x == 0 && rect.width == frame->width ? WRAP_X : 0) |
                  (rect.y == 0 && rect.height == frame->height ? WRAP_Y : 0);
    bool keeps_axes = frame->affine.across.y == 0;
    return affine_is_square(frame->affine) && (keeps_axes || filled == WRAP_XY) ? filled
                                                                                : WRAP_NONE;
}

/* A tile may gain an overhang, but lose nothing. Only a plain terrain may be flipped or turned:
 * other tiles have an order, a layout or a way of overlapping that an engine knows. */
static bool set_survives(const Plan *source, const TileSet *set, const DerivedFrame *frame)
{
    const Frame *from = &source->frames[frame->source];
    Rect rect = affine_rect(frame->affine, (Rect){0, 0, from->width, from->height});
    if (is_upright(frame->affine)) {
        Rect kept = rect_overlap(rect, (Rect){0, 0, frame->width, frame->height});
        return rect_area(kept) == rect_area(rect) &&
               (!set->exact || filled_axes(source, frame) == WRAP_XY);
    }
    bool centred_x = from->width - set->tile_width == 2 * set->offset_x;
    bool flips_x_alone = frame->affine.across.y == 0 && frame->affine.down.y > 0;
    bool overhangs = from->width > set->tile_width || from->height > set->tile_height;
    return set->terrain_count && !set->exact && !set->rotates &&
           filled_axes(source, frame) == WRAP_XY && (!overhangs || (flips_x_alone && centred_x));
}

bool joins_derive(Plan *plan, Derivation *derivation, Error *error)
{
    const Plan *source = derivation->source;
    for (int i = 0; i < derivation->frame_count; i++) {
        const DerivedFrame *frame = &derivation->frames[i];
        Wrap wrap = joins_wrap(source, frame->source);
        Wrap filled = filled_axes(source, frame);
        if ((wrap & filled) != wrap || (wrap == WRAP_X && frame->affine.across.y != 0)) {
            return refuse_frame(source, frame->source, error);
        }
        if (source->map && (filled != WRAP_XY || !is_upright(frame->affine))) {
            return refuse(source, "the tiles", error);
        }
    }
    bool survives = !(source->tile_set_count || source->map) || derivation_keeps_clips(derivation);
    for (const TileSet *set = source->tile_sets; set < source->tile_sets + source->tile_set_count;
         set++) {
        survives = survives && set_survives(source, set, &derivation->frames[set->first_frame]);
    }
    derivation->keeps_tiles = true;
    return (survives || refuse(source, "the tiles", error)) && plan_derive(plan, derivation, error);
}

bool joins_derive_same(Plan *plan, const Plan *source, Error *error)
{
    Derivation derivation = {.source = source};
    return derivation_add_all(&derivation, error) && joins_derive(plan, &derivation, error);
}

bool joins_is_tile(const Plan *plan, int frame)
{
    for (const TileSet *set = plan->tile_sets; set < plan->tile_sets + plan->tile_set_count;
         set++) {
        if (frame >= set->first_frame && frame < set->first_frame + set->frame_count) {
            return true;
        }
    }
    return plan->map != NULL;
}

static void repeat_edges(const Canvas *whole, Rect art, int margin)
{
    Canvas left = canvas_window(whole, (Rect){art.x, art.y, 1, art.height});
    Canvas right = canvas_window(whole, (Rect){art.x + art.width - 1, art.y, 1, art.height});
    for (int i = 0; i < margin; i++) {
        canvas_copy(whole, &left, i, art.y);
        canvas_copy(whole, &right, art.x + art.width + i, art.y);
    }
    Canvas top = canvas_window(whole, (Rect){0, art.y, whole->width, 1});
    Canvas bottom = canvas_window(whole, (Rect){0, art.y + art.height - 1, whole->width, 1});
    for (int i = 0; i < margin; i++) {
        canvas_copy(whole, &top, 0, i);
        canvas_copy(whole, &bottom, 0, art.y + art.height + i);
    }
}

Canvas joins_render(const Plan *source, int frame, int margin, const Workspace *work)
{
    Canvas picture = plan_render(source, frame, work);
    Canvas padded = wrap_padded(&picture, margin, joins_wrap(source, frame), work->scratch);
    if (joins_is_tile(source, frame)) {
        Canvas whole = wrap_whole(&padded, margin);
        repeat_edges(&whole, rect_moved(canvas_rect(&picture), margin, margin), margin);
    }
    return padded;
}
