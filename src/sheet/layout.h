/* Deals frames onto pages. */
#pragma once

#include "sheet/pages.h"
#include "sheet/sprites.h"

/* Fills in the placements, the grids and the size of each page's canvas. */
bool layout_pages(Sheet *sheet, const Sprite *sprites, Arena *scratch, Error *error);
