/* A plan laid out and drawn on pages. This is all that an exporter sees. */
#pragma once

#include "sheet/options.h"

/* Where a frame is stored. The rectangle excludes any extruded edge. */
typedef struct {
    int page;
    Rect rect;
    int offset_x, offset_y; /* of the rectangle within the untrimmed frame */
    bool shared;            /* an earlier frame has the same rectangle */
} Placement;

/* Cell (column, row) starts at x + column * (cell_width + spacing), and likewise down. */
typedef struct {
    int page;
    int x, y;
    int columns, rows;
    int cell_width, cell_height;
    int spacing;
} Grid;

/* A page holds consecutive frames. */
typedef struct {
    Canvas canvas;
    int first_frame, frame_count;
    Grid grid; /* has no columns on a packed page */
} Page;

typedef struct Sheet {
    const char *name;
    const Plan *plan;
    SheetOptions options; /* resolved */
    Page *pages;
    int page_count;
    Placement *placements; /* one for each frame */
    Grid *tile_grids;      /* one for each tile set */
} Sheet;

/* True when less than the whole frame is stored. */
bool sheet_is_trimmed(const Sheet *sheet, int frame);

/* The untrimmed frame, rebuilt from its page. */
Canvas sheet_frame(const Sheet *sheet, int frame, Arena *arena);

/* The files of a page are this and a suffix: "NAME", then "NAME.p2" and so on. */
const char *sheet_page_name(const Sheet *sheet, int page, Arena *arena);

Rect grid_cell(const Grid *grid, int cell);
