/* Views of a sheet that several formats share. */
#pragma once

#include "sheet/lineup.h"
#include "sheet/sheet.h"

Animations survey_page_animations(const Sheet *sheet, int page);

/* For each frame, the terrain tile that it shows, or NULL. */
const Tile **survey_terrain_tiles(const Plan *plan, Arena *arena);

const char *survey_image_name(const Sheet *sheet, int page, Arena *arena);

/* The cell of `grid` in which a frame is stored. */
int survey_cell(const Sheet *sheet, const Grid *grid, int frame);

/* The cells of a grid and the gaps between them. */
Rect survey_grid_extent(const Grid *grid);

bool survey_has_ground(const TileSet *set);

/* What stands, in an editor, for all that is not a terrain. */
#define GROUND_NAME "ground"
#define GROUND_COLOR ((Color){120, 85, 50, 255})
