#include "export/survey.h"

#include "export/names.h"

/* How many animations start before `frame`. */
static int animations_before(const Plan *plan, int frame)
{
    int low = 0;
    for (int high = plan->animation_count; low < high;) {
        int middle = (low + high) / 2;
        if (plan->animations[middle].first < frame) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

Animations survey_page_animations(const Sheet *sheet, int page)
{
    const Page *own = &sheet->pages[page];
    int first = animations_before(sheet->plan, own->first_frame);
    int count = animations_before(sheet->plan, own->first_frame + own->frame_count) - first;
    return (Animations){count ? sheet->plan->animations + first : NULL, count};
}

const Tile **survey_terrain_tiles(const Plan *plan, int first, int count, Arena *arena)
{
    const Tile **tiles = ARENA_ARRAY(arena, const Tile *, count);
    for (int i = 0; i < plan->tile_set_count; i++) {
        const TileSet *set = &plan->tile_sets[i];
        int start = set->first_frame - first;
        if (start < 0 || start >= count) {
            continue;
        }
        for (const Tile *tile = set->tiles; tile < set->tiles + set->tile_count; tile++) {
            for (int step = 0; tile->terrain >= 0 && step < tile->frame_count; step++) {
                tiles[start + tile->frame + step] = tile;
            }
        }
    }
    return tiles;
}

Margins survey_borders(const Frame *frame)
{
    Rect middle = frame->nine_slice;
    return (Margins){middle.x, middle.y, frame->width - middle.x - middle.width,
                     frame->height - middle.y - middle.height};
}

static void add_rect(Arena *arena, Extras *extras, Rect rect)
{
    extras_add_number(arena, extras, "x", rect.x, UNIT_PLAIN);
    extras_add_number(arena, extras, "y", rect.y, UNIT_PLAIN);
    extras_add_number(arena, extras, "w", rect.width, UNIT_PLAIN);
    extras_add_number(arena, extras, "h", rect.height, UNIT_PLAIN);
}

static void add_boxes(Arena *arena, Extras *boxes, const Frame *frame)
{
    const char **names = ARENA_ARRAY(arena, const char *, frame->box_count);
    for (int i = 0; i < frame->box_count; i++) {
        names[i] = frame->boxes[i].name;
    }
    names_make_distinct(arena, names, frame->box_count, NAME_TEXT);
    for (int i = 0; i < frame->box_count; i++) {
        const NamedBox *box = &frame->boxes[i];
        Extras *members = extras_add_object(arena, boxes, names[i]);
        add_rect(arena, members, box->rect);
        if (box->nine_slice.width) {
            add_rect(arena, extras_add_object(arena, members, "center"), box->nine_slice);
        }
        if (box->has_pivot) {
            Extras *pivot = extras_add_object(arena, members, "pivot");
            extras_add_number(arena, pivot, "x", box->pivot.x, UNIT_PLAIN);
            extras_add_number(arena, pivot, "y", box->pivot.y, UNIT_PLAIN);
        }
        if (box->user_data) {
            extras_add_text(arena, members, "user_data", box->user_data);
        }
    }
}

Extras survey_frame_extras(const Frame *frame, Arena *arena)
{
    if (!frame->box_count && !frame->user_data) {
        return frame->extras;
    }
    Extras extras = extras_copy(arena, frame->extras);
    if (frame->box_count) {
        add_boxes(arena, extras_add_object(arena, &extras, "boxes"), frame);
    }
    if (frame->user_data) {
        extras_add_text(arena, &extras, "user_data", frame->user_data);
    }
    return extras;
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

Canvas survey_regrid(const Sheet *sheet, const Grid *grid, const Grid *target, Arena *arena)
{
    const Canvas *page = &sheet->pages[grid->page].canvas;
    Rect extent = survey_grid_extent(target);
    Canvas copy = canvas_like(arena, page, extent.width, extent.height);
    for (int cell = 0; cell < grid->columns * grid->rows; cell++) {
        Canvas tile = canvas_window(page, grid_cell(grid, cell));
        Rect place = grid_cell(target, cell);
        canvas_copy(&copy, &tile, place.x, place.y);
    }
    return copy;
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
