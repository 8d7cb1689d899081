/* Cuts pictures into cells: by a grid, by rectangles, by slices, or around their sprites. */
#include "gen/compose/image.h"
#include "gen/compose/islands.h"
#include "sheet/clip.h"

static bool add_cell(Cutting *cutting, ImageCell cell, Error *error)
{
    *ARENA_PUSH(cutting->plan->arena, cutting->cells, cutting->cell_count) = cell;
    return plan_check_frames(cutting->cell_count, error);
}

/* As Tiled counts them: whole cells, after a margin at the start alone. Where they fit exactly
 * between two margins, the second is left out however wide it is. */
static bool count_cells(int length, int *size, const Image *image, const char *key, int *count,
                        Error *error)
{
    int inner = length - 2 * image->margin;
    if (*size == AUTO && inner < 1) {
        return FAIL(error, "margin: %d on both sides leaves nothing of %d pixels", image->margin,
                    length);
    }
    *size = OR_AUTO(*size, inner);
    int step = *size + image->spacing;
    bool fits = inner > 0 && (inner + image->spacing) % step == 0;
    *count = ((fits ? inner : length - image->margin) + image->spacing) / step;
    return *count > 0 || FAIL(error, "%s: %d pixels hold no frame of %d after a margin of %d", key,
                              length, *size, image->margin);
}

static bool cut_grid(Cutting *cutting, int picture, Error *error)
{
    const Image *image = cutting->image;
    const Frame *whole = &image->source.plan->frames[picture];
    int width = image->frame_width;
    int height = image->frame_height;
    int columns = 0;
    int rows = 0;
    if (!count_cells(whole->width, &width, image, "frame_width", &columns, error) ||
        !count_cells(whole->height, &height, image, "frame_height", &rows, error)) {
        return false;
    }
    cutting->is_cut |=
        width != whole->width - 2 * image->margin || height != whole->height - 2 * image->margin;
    for (int i = 0; i < columns * rows; i++) {
        Rect rect = {image->margin + i % columns * (width + image->spacing),
                     image->margin + i / columns * (height + image->spacing), width, height};
        if (!add_cell(cutting, (ImageCell){picture, rect, i / columns, .column = i % columns},
                      error)) {
            return FAIL_IN(error, "frame_width");
        }
    }
    return true;
}

static bool cut_rectangles(Cutting *cutting, int picture, Error *error)
{
    RectMap rectangles = cutting->image->rectangles;
    const Frame *whole = &cutting->image->source.plan->frames[picture];
    for (int i = 0; i < rectangles.count; i++) {
        Rect rect = rect_of_list(rectangles.items[i]);
        Rect inside = rect_overlap(rect, (Rect){0, 0, whole->width, whole->height});
        if (!inside.width || rect_area(inside) != rect_area(rect)) {
            return FAIL(error,
                        "rectangles.%s: [x, y, width, height] must lie within the picture, which "
                        "is %d by %d",
                        rectangles.keys[i], whole->width, whole->height);
        }
        if (!add_cell(cutting, (ImageCell){picture, rect, 0, i, .name = rectangles.keys[i]},
                      error)) {
            return false;
        }
    }
    return true;
}

static bool cut_slices(Cutting *cutting, int picture, Error *error)
{
    const Frame *whole = &cutting->image->source.plan->frames[picture];
    for (int i = 0; i < whole->box_count; i++) {
        const NamedBox *box = &whole->boxes[i];
        if (!add_cell(cutting, (ImageCell){picture, box->rect, 0, i, box->name, .slice = box},
                      error)) {
            return false;
        }
    }
    return true;
}

static bool cut_sprites(Cutting *cutting, int picture, Error *error)
{
    const Canvas *canvas = &cutting->pictures[picture];
    Islands islands;
    if (!islands_find(canvas, cutting->image->gap, cutting->plan->arena, &islands, error)) {
        return false;
    }
    if (islands.count == 1 && rect_area(islands.items->rect) == rect_area(canvas_rect(canvas))) {
        return FAIL(error,
                    "cut: nothing clear parts its sprites; a `color_key` makes a background clear");
    }
    for (const Island *island = islands.items; island && island < islands.items + islands.count;
         island++) {
        if (!add_cell(cutting,
                      (ImageCell){picture, island->rect, island->row, .column = island->column},
                      error)) {
            return false;
        }
    }
    return true;
}

static bool is_key(Color color, Color key)
{
    return key.a && color.r == key.r && color.g == key.g && color.b == key.b;
}

void image_clear_key(const Cutting *cutting, const Canvas *canvas)
{
    Color key = cutting->image->color_key;
    if (key.a && canvas->depth == CANVAS_INDEXED) {
        canvas_remap(canvas, cutting->keyed_slots);
    }
    for (int y = 0; key.a && canvas->depth == CANVAS_RGBA && y < canvas->height; y++) {
        Color *row = canvas_rgba_row(canvas, y);
        for (int x = 0; x < canvas->width; x++) {
            row[x] = is_key(row[x], key) ? (Color){0} : row[x];
        }
    }
}

static void draw_ahead(Cutting *cutting)
{
    int count = cutting->import->source->frame_count;
    cutting->pictures = clip_render(cutting->import, (Animation){.count = count});
    for (int i = 0; i < count; i++) {
        image_clear_key(cutting, &cutting->pictures[i]);
    }
}

static Rect art_in(const Canvas *picture, Rect rect)
{
    rect = rect_overlap(rect, canvas_rect(picture));
    Canvas window = canvas_window(picture, rect);
    return rect_moved(canvas_bounds(&window), rect.x, rect.y);
}

/* A last gap or margin is no art, since it may hold the lines of the grid. */
static void note_left_out(const Cutting *cutting, const ImageCell *last)
{
    const Image *image = cutting->image;
    const Canvas *picture = &cutting->pictures[last->picture];
    int gap = max_int(image->margin, image->spacing);
    int right = last->rect.x + last->rect.width + gap;
    int bottom = last->rect.y + last->rect.height + gap;
    Rect beside = art_in(picture, (Rect){right, 0, picture->width, picture->height});
    Rect below = art_in(picture, (Rect){0, bottom, picture->width, picture->height});
    if (beside.width || below.width) {
        Arena *arena = cutting->plan->arena;
        notes_add(cutting->plan->notes,
                  string_printf(
                      arena,
                      "%s: art is left out %s %d whole cells of %d by %d, in a picture of %d by %d",
                      image->source.plan->frames[last->picture].name,
                      !below.width    ? "to the right of its"
                      : !beside.width ? "below its"
                                      : "below and to the right of its",
                      (last->row + 1) * (last->column + 1), last->rect.width, last->rect.height,
                      picture->width, picture->height));
    }
}

bool image_cut(Cutting *cutting, Error *error)
{
    const Image *image = cutting->image;
    const Plan *source = image->source.plan;
    for (int slot = 0; slot < INK_COUNT; slot++) {
        cutting->keyed_slots[slot] =
            is_key(cutting->plan->palette.colors[slot], image->color_key) ? 0 : (uint8_t)slot;
    }
    bool is_grid = image->cut == CUT_GRID && !image->rectangles.count;
    cutting->is_cut = !is_grid || image->tile_set;
    if (image->cut == CUT_SPRITES) {
        draw_ahead(cutting);
    }
    for (int picture = 0; picture < source->frame_count; picture++) {
        if (!(is_grid                     ? cut_grid
              : image->cut == CUT_SPRITES ? cut_sprites
              : image->cut == CUT_SLICES  ? cut_slices
                                          : cut_rectangles)(cutting, picture, error)) {
            return FAIL_IN(error, "%s", source->frames[picture].name);
        }
    }
    if (!cutting->cell_count) {
        return FAIL(error, "cut: the source has no %s",
                    image->cut == CUT_SLICES ? "slices" : "sprites");
    }
    if (cutting->is_cut && !cutting->pictures) {
        draw_ahead(cutting);
    }
    const ImageCell *end = cutting->cells + cutting->cell_count;
    for (ImageCell *cell = cutting->cells; is_grid && cutting->is_cut && cell < end; cell++) {
        cell->is_blank = !art_in(&cutting->pictures[cell->picture], cell->rect).width;
        if (cell + 1 == end || cell[1].picture != cell->picture) {
            note_left_out(cutting, cell);
        }
    }
    return true;
}
