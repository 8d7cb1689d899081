#include "sheet/layout.h"

#include "sheet/arrange.h"

enum {
    UNSCALED_SIDE = 2048 /* past this, Unity shrinks a texture unless it is told not to */
};

/* Frames that must share a page: an animation, a tile set or one still. */
typedef struct {
    int first;
    const char *name;
    bool guessed; /* as in Animation */
} Group;

typedef struct {
    Sheet *sheet;
    const Sprite *sprites;
    Group *groups; /* and one more that marks the end */
    int group_count;
    Rect cell;   /* the largest sprite */
    int *box_of; /* by original frame, in the latest attempt; -1 for none */
    Rect *boxes;
    Arena *scratch; /* reset by each attempt */
    PageShape shape;
} Layout;

static void find_groups(Layout *layout, Arena *arena)
{
    const Plan *plan = layout->sheet->plan;
    layout->groups = ARENA_ARRAY(arena, Group, plan->frame_count + 1);
    int animation = 0;
    for (int frame = 0; frame < plan->frame_count;) {
        while (animation < plan->animation_count && plan->animations[animation].first < frame) {
            animation++;
        }
        Group group = {frame, plan->frames[frame].name, false};
        int count = 1;
        if (layout->sprites[frame].tile_set >= 0) {
            const TileSet *set = &plan->tile_sets[layout->sprites[frame].tile_set];
            group.name = set->name;
            count = set->frame_count;
        } else if (animation < plan->animation_count &&
                   plan->animations[animation].first == frame) {
            group.name = plan->animations[animation].name;
            group.guessed = plan->animations[animation].guessed;
            count = plan->animations[animation].count;
        }
        layout->groups[layout->group_count++] = group;
        frame += count;
    }
    layout->groups[layout->group_count].first = plan->frame_count;
}

static int spacing_of(const SheetOptions *options)
{
    return options->padding + 2 * options->extrude;
}

/* The frame whose box holds `frame`: its original, or the first of its tile set. */
static int box_owner(const Layout *layout, int frame)
{
    const Sprite *sprite = &layout->sprites[frame];
    return sprite->tile_set < 0 ? sprite->original
                                : layout->sheet->plan->tile_sets[sprite->tile_set].first_frame;
}

static Rect box_for(const Layout *layout, int frame)
{
    const Sheet *sheet = layout->sheet;
    const Sprite *sprite = &layout->sprites[frame];
    Rect size = sheet->options.layout == SHEET_LAYOUT_GRID ? layout->cell : sprite->bounds;
    int64_t width = size.width + spacing_of(&sheet->options);
    int64_t height = size.height + spacing_of(&sheet->options);
    if (sprite->tile_set >= 0) {
        width *= sheet->plan->tile_sets[sprite->tile_set].columns;
        height *= sheet->plan->tile_sets[sprite->tile_set].rows;
    }
    enum {
        TOO_LARGE = 2 * FRAME_SIDE_MAX
    };
    return (Rect){0, 0, (int)(width < TOO_LARGE ? width : TOO_LARGE),
                  (int)(height < TOO_LARGE ? height : TOO_LARGE)};
}

/* Tries to put the groups from `first` up to `end` on one page. */
static bool attempt(Layout *layout, int first, int end, int side, bool thorough)
{
    const Sheet *sheet = layout->sheet;
    Arrangement arrangement = {&sheet->options,      layout->boxes, 0, side,
                               sheet->plan->columns, thorough};
    for (int frame = layout->groups[first].first; frame < layout->groups[end].first; frame++) {
        layout->box_of[box_owner(layout, frame)] = -1;
    }
    for (int frame = layout->groups[first].first; frame < layout->groups[end].first; frame++) {
        int *box = &layout->box_of[box_owner(layout, frame)];
        if (*box < 0) {
            *box = arrangement.count++;
            layout->boxes[*box] = box_for(layout, frame);
        }
    }
    arena_reset(layout->scratch);
    return sheet->options.layout == SHEET_LAYOUT_GRID
               ? arrange_grid(&arrangement, &layout->shape)
               : arrange_packed(&arrangement, &layout->shape, sheet->plan->pool, layout->scratch);
}

/* Where the page that starts with group `first` ends; `first` itself if nothing fits. */
static int find_page_end(Layout *layout, int first)
{
    int side = layout->sheet->options.max_size;
    int fits = first;
    int fails = layout->group_count + 1;
    for (int reach = 1; fits + 1 < fails;) {
        int end = min_int(fits + reach, (fits + fails) / 2);
        if (attempt(layout, first, end, side, false)) {
            fits = end;
            reach *= 2;
        } else {
            fails = end;
        }
    }
    return fits;
}

static bool refuse_group(Layout *layout, int group, Error *error)
{
    int fails = layout->sheet->options.max_size;
    const char *problem = string_printf(layout->sheet->plan->arena,
                                        "sheet.max_size: \"%s\" does not fit one page of %d by %d",
                                        layout->groups[group].name, fails, fails);
    if (layout->groups[group].guessed) {
        problem = string_printf(
            layout->sheet->plan->arena,
            "sequences: numbered files were taken for an animation, which is never split; "
            "give false if they are stills. As it is, %s",
            problem);
    }
    int fits = FRAME_SIDE_MAX;
    if (!attempt(layout, group, group + 1, fits, false)) {
        return FAIL_AS(error, ERROR_LIMIT, "%s, and no max_size can hold it: the limit is %d",
                       problem, fits);
    }
    while (fails + 1 < fits) {
        int side = (fails + fits) / 2;
        *(attempt(layout, group, group + 1, side, false) ? &fits : &fails) = side;
    }
    return FAIL(error, "%s; a max_size of %d would hold it", problem, fits);
}

/* Keeps the latest attempt as a page. */
static void add_page(Layout *layout, int first, int end)
{
    Sheet *sheet = layout->sheet;
    const Plan *plan = sheet->plan;
    int number = sheet->page_count;
    int margin = sheet->options.border + sheet->options.extrude;
    int spacing = spacing_of(&sheet->options);
    PageShape shape = layout->shape;
    Page *page = ARENA_PUSH(plan->arena, sheet->pages, sheet->page_count);
    *page = (Page){{.width = shape.width, .height = shape.height},
                   layout->groups[first].first,
                   layout->groups[end].first - layout->groups[first].first,
                   {number, margin, margin, shape.columns, shape.rows, layout->cell.width,
                    layout->cell.height, spacing}};
    int boxes_seen = 0;
    for (int frame = page->first_frame; frame < layout->groups[end].first; frame++) {
        const Sprite *sprite = &layout->sprites[frame];
        int box = layout->box_of[box_owner(layout, frame)];
        Rect rect = {margin + layout->boxes[box].x, margin + layout->boxes[box].y,
                     sprite->bounds.width, sprite->bounds.height};
        if (sprite->tile_set >= 0) {
            const TileSet *set = &plan->tile_sets[sprite->tile_set];
            Grid *grid = &sheet->tile_grids[sprite->tile_set];
            *grid = (Grid){number,    rect.x,     rect.y,      set->columns,
                           set->rows, rect.width, rect.height, spacing};
            rect = grid_cell(grid, plan->frames[frame].cell);
            page->grid = plan_is_tile_set(plan) ? *grid : page->grid;
        }
        sheet->placements[frame] = (Placement){number, rect, sprite->bounds.x, sprite->bounds.y,
                                               sprite->tile_set < 0 && box < boxes_seen};
        boxes_seen = max_int(boxes_seen, box + 1);
    }
}

/* A page that is longer than UNSCALED_SIDE is given a squarer shape, if that makes it fit. */
static bool attempt_one_page(Layout *layout)
{
    const Sheet *sheet = layout->sheet;
    int count = layout->group_count;
    if (!attempt(layout, 0, count, sheet->options.max_size, true)) {
        return false;
    }
    PageShape shape = layout->shape;
    bool rows_have_meaning = sheet->options.layout == SHEET_LAYOUT_GRID && sheet->plan->columns;
    return max_int(shape.width, shape.height) <= UNSCALED_SIDE || rows_have_meaning ||
           shape.width * shape.height > UNSCALED_SIDE * UNSCALED_SIDE ||
           attempt(layout, 0, count, UNSCALED_SIDE, true) ||
           attempt(layout, 0, count, sheet->options.max_size, true);
}

static void even_pages(const Sheet *sheet)
{
    Rect all = {0};
    for (int i = 0; i < sheet->page_count; i++) {
        all = rect_union(all, canvas_rect(&sheet->pages[i].canvas));
    }
    for (int i = 0; i < sheet->page_count; i++) {
        sheet->pages[i].canvas.width = all.width;
        sheet->pages[i].canvas.height = all.height;
    }
}

static bool deal_pages(Layout *layout, Error *error)
{
    int side = layout->sheet->options.max_size;
    if (attempt_one_page(layout)) {
        add_page(layout, 0, layout->group_count);
        return true;
    }
    for (int first = 0, end = 0; first < layout->group_count; first = end) {
        end = find_page_end(layout, first);
        if (end == first) {
            return refuse_group(layout, first, error);
        }
        attempt(layout, first, end, side, true);
        add_page(layout, first, end);
    }
    if (layout->sheet->options.even_pages) {
        even_pages(layout->sheet);
    }
    return true;
}

bool layout_pages(Sheet *sheet, const Sprite *sprites, Arena *scratch, Error *error)
{
    const Plan *plan = sheet->plan;
    sheet->placements = ARENA_ARRAY(plan->arena, Placement, plan->frame_count);
    sheet->tile_grids = ARENA_ARRAY(plan->arena, Grid, plan->tile_set_count);
    Layout layout = {.sheet = sheet,
                     .sprites = sprites,
                     .box_of = ARENA_ARRAY(scratch, int, plan->frame_count),
                     .boxes = ARENA_ARRAY(scratch, Rect, plan->frame_count),
                     .scratch = arena_new()};
    for (int i = 0; i < plan->frame_count; i++) {
        Rect size = {0, 0, sprites[i].bounds.width, sprites[i].bounds.height};
        layout.cell = rect_union(layout.cell, size);
    }
    find_groups(&layout, scratch);
    bool ok = deal_pages(&layout, error);
    arena_free(layout.scratch);
    return ok;
}
