#include "sheet/pages.h"

Rect grid_cell(const Grid *grid, int cell)
{
    return (Rect){grid->x + cell % grid->columns * (grid->cell_width + grid->spacing),
                  grid->y + cell / grid->columns * (grid->cell_height + grid->spacing),
                  grid->cell_width, grid->cell_height};
}

bool sheet_is_trimmed(const Sheet *sheet, int frame)
{
    Rect stored = sheet->placements[frame].rect;
    const Frame *whole = &sheet->plan->frames[frame];
    return stored.width != whole->width || stored.height != whole->height;
}

Canvas sheet_frame(const Sheet *sheet, int frame, Arena *arena)
{
    Placement place = sheet->placements[frame];
    const Frame *size = &sheet->plan->frames[frame];
    Canvas stored = canvas_window(&sheet->pages[place.page].canvas, place.rect);
    Canvas whole = canvas_like(arena, &stored, size->width, size->height);
    canvas_copy(&whole, &stored, place.offset_x, place.offset_y);
    return whole;
}

const char *sheet_page_name(const Sheet *sheet, int page, Arena *arena)
{
    return page ? string_printf(arena, "%s.p%d", sheet->name, page + 1) : sheet->name;
}
