#include "sheet/sheet.h"

#include "sheet/layout.h"

typedef struct {
    const Sheet *sheet;
    const Sprite *sprites; /* NULL to draw every frame afresh */
} Drawing;

static int edge_source(int at, int size, bool wraps)
{
    return wraps ? wrap_int(at, size) : clamp_int(at, 0, size - 1);
}

static void extrude_edges(const Canvas *page, Rect rect, int extrude, TileAxes tiles)
{
    size_t depth = (size_t)page->depth;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int step = 0; step < 2 * extrude; step++) {
            int x = step < extrude ? step - extrude : rect.width + step - extrude;
            int from = edge_source(x, rect.width, tiles != TILES_NONE);
            memcpy(canvas_at(page, rect.x + x, y), canvas_at(page, rect.x + from, y), depth);
        }
    }
    for (int step = 0; step < 2 * extrude; step++) {
        int y = step < extrude ? step - extrude : rect.height + step - extrude;
        int from = edge_source(y, rect.height, tiles == TILES_XY);
        memcpy(canvas_at(page, rect.x - extrude, rect.y + y),
               canvas_at(page, rect.x - extrude, rect.y + from),
               (size_t)(rect.width + 2 * extrude) * depth);
    }
}

static void draw_frame(void *context, int frame, const Workspace *work)
{
    const Drawing *drawing = context;
    const Sheet *sheet = drawing->sheet;
    const Plan *plan = sheet->plan;
    Placement place = sheet->placements[frame];
    if (place.shared) {
        return;
    }
    const Canvas *page = &sheet->pages[place.page].canvas;
    Canvas window = canvas_window(page, place.rect);
    if (drawing->sprites && drawing->sprites[frame].pixels) {
        Canvas stored = sprite_canvas(&drawing->sprites[frame], plan);
        canvas_copy(&window, &stored, 0, 0);
    } else if (window.width == plan->frames[frame].width &&
               window.height == plan->frames[frame].height) {
        /* It is clear already, but fresh memory that is read before it is written faults twice. */
        canvas_fill(&window, canvas_rect(&window), INK_CLEAR);
        plan->draw(plan->model, frame, &window, work);
    } else {
        Canvas whole = plan_render(plan, frame, work);
        canvas_copy(&window, &whole, -place.offset_x, -place.offset_y);
    }
    if (sheet->options.extrude) {
        extrude_edges(page, place.rect, sheet->options.extrude, plan_frame_tiles(plan, frame));
    }
}

static void draw_pages(Sheet *sheet, const Sprite *sprites, Arena *arena)
{
    const Plan *plan = sheet->plan;
    for (Page *page = sheet->pages; page < sheet->pages + sheet->page_count; page++) {
        page->canvas = plan_canvas(plan, arena, page->canvas.width, page->canvas.height);
    }
    parallel_for(plan->pool, plan->frame_count, draw_frame, &(Drawing){sheet, sprites});
}

static bool check_pixels(const Sheet *sheet, int64_t pixels, Error *error)
{
    for (int i = 0; i < sheet->page_count; i++) {
        pixels += (int64_t)sheet->pages[i].canvas.width * sheet->pages[i].canvas.height;
    }
    return plan_check_pixels(pixels, error);
}

bool sheet_build(Sheet *sheet, const char *name, const Plan *plan, SheetOptions options,
                 int64_t other_pixels, Error *error)
{
    if (!sheet_options_resolve(&options, plan, error)) {
        return false;
    }
    *sheet = (Sheet){.name = name, .plan = plan, .options = options};
    Arena *scratch = arena_new();
    const Sprite *sprites = sprites_cut(plan, &options, scratch);
    bool ok =
        layout_pages(sheet, sprites, scratch, error) && check_pixels(sheet, other_pixels, error);
    if (ok) {
        draw_pages(sheet, sprites, plan->arena);
    }
    arena_free(scratch);
    return ok;
}

Sheet sheet_redrawn(const Sheet *sheet, const Plan *plan, Arena *arena)
{
    Sheet redrawn = *sheet;
    redrawn.plan = plan;
    redrawn.pages = arena_copy(arena, sheet->pages, (size_t)sheet->page_count, sizeof(Page));
    draw_pages(&redrawn, NULL, arena);
    return redrawn;
}
