/* Views of a sheet that several formats share. */
#pragma once

#include "sheet/derive.h"
#include "sheet/lineup.h"
#include "sheet/sheet.h"

Animations survey_page_animations(const Sheet *sheet, int page);

/* For each of `count` frames from `first`, the terrain tile that it shows, or NULL. The range
 * must not cut a tile set. */
const Tile **survey_terrain_tiles(const Plan *plan, int first, int count, Arena *arena);

/* The borders around the middle of a frame's 9-slice. */
Margins survey_borders(const Frame *frame);

/* A frame's extras, followed by its `boxes` and its `user_data`. */
Extras survey_frame_extras(const Frame *frame, Arena *arena);

const char *survey_image_name(const Sheet *sheet, int page, Arena *arena);

/* The cell of `grid` in which a frame is stored. */
int survey_cell(const Sheet *sheet, const Grid *grid, int frame);

/* The cells of a grid and the gaps between them. */
Rect survey_grid_extent(const Grid *grid);

/* A copy of a grid's cells, each at the top left of its cell in `target`, which starts at 0, 0. */
Canvas survey_regrid(const Sheet *sheet, const Grid *grid, const Grid *target, Arena *arena);

bool survey_has_ground(const TileSet *set);

/* What stands, in an editor, for all that is not a terrain. */
#define GROUND_NAME "ground"
#define GROUND_COLOR ((Color){120, 85, 50, 255})
