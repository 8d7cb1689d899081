#include "export/survey.h"

Animations survey_page_animations(const Sheet *sheet, int page)
{
    Animations found = {0};
    for (int i = 0; i < sheet->plan->animation_count; i++) {
        const Animation *animation = &sheet->plan->animations[i];
        if (sheet->placements[animation->first].page == page && !found.count++) {
            found.items = animation;
        }
    }
    return found;
}

const Tile **survey_terrain_tiles(const Plan *plan, Arena *arena)
{
    const Tile **tiles = ARENA_ARRAY(arena, const Tile *, plan->frame_count);
    for (int i = 0; i < plan->tile_set_count; i++) {
        const TileSet *set = &plan->tile_sets[i];
        for (const Tile *tile = set->tiles; tile < set->tiles + set->tile_count; tile++) {
            for (int step = 0; tile->terrain >= 0 && step < tile->frame_count; step++) {
                tiles[set->first_frame + tile->frame + step] = tile;
            }
        }
    }
    return tiles;
}

const char *survey_image_name(const Sheet *sheet, int page, Arena *arena)
{
    return string_printf(arena, "%s.png", sheet_page_name(sheet, page, arena));
}

int survey_cell(const Sheet *sheet, const Grid *grid, int frame)
{
    Rect rect = sheet->placements[frame].rect;
    return (rect.y - grid->y) / (grid->cell_height + grid->spacing) * grid->columns +
           (rect.x - grid->x) / (grid->cell_width + grid->spacing);
}

Rect survey_grid_extent(const Grid *grid)
{
    return rect_union(grid_cell(grid, 0), grid_cell(grid, grid->columns * grid->rows - 1));
}

bool survey_has_ground(const TileSet *set)
{
    for (int i = 0; i < set->tile_count; i++) {
        if (set->tiles[i].terrain == TERRAIN_GROUND) {
            return true;
        }
    }
    return false;
}
