#include "job/stored.h"

#include "codec/census.h"

StoredPicture stored_new(Canvas whole, Arena *arena, Arena *scratch)
{
    ColorTable table = {0};
    color_table_number(&table, (Color){0});
    if (whole.depth == CANVAS_INDEXED && !census_number(&table, &whole, &whole)) {
        Canvas indexed = whole;
        whole = canvas_new(scratch, whole.width, whole.height, CANVAS_RGBA, NULL);
        canvas_copy(&whole, &indexed, 0, 0);
    }
    Rect bounds = canvas_bounds(&whole);
    Canvas trimmed = canvas_window(&whole, bounds);
    StoredPicture picture = {
        bounds.x, bounds.y,
        .pixels = canvas_new(arena, bounds.width, bounds.height, CANVAS_INDEXED, NULL)};
    if (whole.depth == CANVAS_INDEXED) {
        canvas_copy(&picture.pixels, &trimmed, 0, 0);
    } else if (!census_number(&table, &trimmed, &picture.pixels)) {
        picture.pixels = canvas_like(arena, &trimmed, bounds.width, bounds.height);
        canvas_copy(&picture.pixels, &trimmed, 0, 0);
        return picture;
    }
    picture.colors = arena_copy(arena, table.colors, (size_t)table.count, sizeof(Color));
    picture.color_count = table.count;
    return picture;
}

static bool share_palette(StoredPicture *pictures, int count, Plan *plan)
{
    ColorTable table = {0};
    color_table_number(&table, (Color){0});
    for (StoredPicture *picture = pictures; picture < pictures + count; picture++) {
        picture->slots = ARENA_ARRAY(plan->arena, uint8_t, picture->color_count);
        for (int i = 0; i < picture->color_count; i++) {
            int slot = color_table_number(&table, picture->colors[i]);
            if (slot < 0) {
                return false;
            }
            picture->slots[i] = (uint8_t)slot;
            picture->renumbered |= slot != i;
        }
        if (!picture->colors) {
            return false;
        }
    }
    for (int slot = 1; slot < table.count; slot++) {
        plan->palette.colors[slot] = table.colors[slot];
        plan->palette.used[slot] = true;
    }
    return true;
}

typedef struct {
    const StoredPicture *pictures;
    const int *shown;
} StoredFrames;

static void draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    (void)work;
    const StoredFrames *frames = model;
    const StoredPicture *picture = &frames->pictures[frames->shown[frame]];
    Canvas stored = picture->pixels;
    Canvas window =
        canvas_window(canvas, (Rect){picture->x, picture->y, stored.width, stored.height});
    Palette own;
    if (picture->colors && canvas->depth == CANVAS_RGBA) {
        memcpy(own.colors, picture->colors, (size_t)picture->color_count * sizeof(Color));
        stored.palette = &own;
    }
    canvas_copy(&window, &stored, 0, 0);
    if (canvas->depth == CANVAS_INDEXED && picture->renumbered) {
        canvas_remap(&window, picture->slots);
    }
}

void stored_attach(Plan *plan, StoredPicture *pictures, int count, const int *shown)
{
    plan->kind = share_palette(pictures, count, plan) ? PIXELS_INDEXED : PIXELS_RGBA;
    plan->model =
        arena_copy(plan->arena, &(StoredFrames){pictures, shown}, 1, sizeof(StoredFrames));
    plan->draw = draw;
}
