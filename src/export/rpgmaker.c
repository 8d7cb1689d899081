/* The A1 and A2 sheets of RPG Maker MV and MZ, filled with a sheet's blocks of 2 by 3 tiles. */
#include "export/exporter.h"

enum {
    TILE = 48,
    BLOCK_COLUMNS = 2,
    BLOCK_ROWS = 3,
    SHEET_COLUMNS = 16,
    SHEET_ROWS = 12,
    WATER_FRAMES = 3, /* played 0, 1, 2, 1 */
    HALF_COLUMNS = 4, /* blocks across one half of A2 */
    HALF_BLOCKS = HALF_COLUMNS * SHEET_ROWS / BLOCK_ROWS,
};

/* The first tile of each water of A1. The others are deep sea, which is laid over the first water,
 * decorations and waterfalls. */
static const struct {
    int column, row;
} waters[] = {{0, 0}, {8, 0}, {8, 3}, {0, 6}, {0, 9}, {8, 6}, {8, 9}};

/* In the left half of A2 a block is the ground, and in the right half it is laid over that. */
typedef enum {
    PART_WATER,
    PART_GROUND,
    PART_OVERLAY,
    PART_COUNT
} SheetPart;

typedef struct {
    const Export *export;
    Canvas a1, a2;
    int counts[PART_COUNT];
} RpgSheets;

/* Frames of a block lie side by side. */
typedef struct {
    const Grid *grid;
    int row, frames;
} TileBlock;

static Canvas block_tile(const Sheet *sheet, TileBlock block, int step, int position)
{
    int cell = (block.row + position / BLOCK_COLUMNS) * block.grid->columns + step * BLOCK_COLUMNS +
               position % BLOCK_COLUMNS;
    return canvas_window(&sheet->pages[block.grid->page].canvas, grid_cell(block.grid, cell));
}

static bool is_opaque(const Sheet *sheet, TileBlock block)
{
    for (int position = 0; position < BLOCK_COLUMNS * BLOCK_ROWS; position++) {
        Canvas tile = block_tile(sheet, block, 0, position);
        for (int i = 0; i < tile.width * tile.height; i++) {
            if (canvas_color(&tile, i % tile.width, i / tile.width).a < 255) {
                return false;
            }
        }
    }
    return true;
}

static void draw_block(const Sheet *sheet, TileBlock block, int step, const Canvas *target,
                       int column, int row)
{
    for (int position = 0; position < BLOCK_COLUMNS * BLOCK_ROWS; position++) {
        Canvas tile = block_tile(sheet, block, step, position);
        Canvas place =
            canvas_window(target, (Rect){(column + position % BLOCK_COLUMNS) * TILE,
                                         (row + position / BLOCK_COLUMNS) * TILE, TILE, TILE});
        canvas_upscale(&place, &tile, TILE / tile.width);
    }
}

/* The engine plays its three frames there and back, so they are the first half of a longer loop. */
static int water_step(int frames, int position)
{
    return frames <= WATER_FRAMES ? position % frames : (position * frames + 2) / 4;
}

static bool add_block(RpgSheets *sheets, TileBlock block, Error *error)
{
    static const char *const kinds[] = {"animated", "opaque", "partly clear"};
    const Sheet *sheet = sheets->export->sheet;
    SheetPart part = block.frames > 1          ? PART_WATER
                     : is_opaque(sheet, block) ? PART_GROUND
                                               : PART_OVERLAY;
    int room = part == PART_WATER ? COUNT_OF(waters) : HALF_BLOCKS;
    int place = sheets->counts[part]++;
    if (place == room) {
        return FAIL_AS(error, ERROR_LIMIT, "a tileset has room for %d %s blocks; split the sheet",
                       room, kinds[part]);
    }
    if (part == PART_WATER) {
        for (int i = 0; i < WATER_FRAMES; i++) {
            draw_block(sheet, block, water_step(block.frames, i), &sheets->a1,
                       waters[place].column + i * BLOCK_COLUMNS, waters[place].row);
        }
    } else {
        int column = place % HALF_COLUMNS + (part == PART_OVERLAY ? HALF_COLUMNS : 0);
        draw_block(sheet, block, 0, &sheets->a2, column * BLOCK_COLUMNS,
                   place / HALF_COLUMNS * BLOCK_ROWS);
    }
    return true;
}

static bool add_tile_set(RpgSheets *sheets, int position, Error *error)
{
    const Sheet *sheet = sheets->export->sheet;
    const TileSet *set = &sheet->plan->tile_sets[position];
    const Grid *grid = &sheet->tile_grids[position];
    if (!set->exact || grid->cell_width != set->tile_width ||
        grid->cell_height != grid->cell_width) {
        return FAIL(error, "\"%s\" is no RPG Maker block; give the autotile the layout rpgmaker",
                    set->name);
    }
    if (TILE % grid->cell_width) {
        return FAIL(error,
                    "tiles of %d pixels do not scale to %d by a whole number; use a tile_size of "
                    "16, 24 or 48",
                    grid->cell_width, TILE);
    }
    for (const Tile *tile = set->tiles; tile < set->tiles + set->tile_count; tile++) {
        int cell = sheet->plan->frames[set->first_frame + tile->frame].cell;
        if (cell % (set->columns * BLOCK_ROWS) == 0 &&
            !add_block(sheets, (TileBlock){grid, cell / set->columns, tile->frame_count}, error)) {
            return false;
        }
    }
    return true;
}

static void add_file(const Export *export, const char *kind, const Canvas *canvas)
{
    const char *name = export->sheet->name;
    export_add(export, string_printf(export->arena, "%s.rpgmaker/%s_%s.png", name, name, kind),
               export_png(export, canvas));
}

static bool write_rpgmaker(const Export *export, Error *error)
{
    const Plan *plan = export->sheet->plan;
    if (!plan->tile_set_count) {
        return FAIL(error, "the sheet has no tiles; export an autotile with the layout rpgmaker, "
                           "or an atlas of them");
    }
    RpgSheets sheets = {export,
                        plan_canvas(plan, export->arena, SHEET_COLUMNS * TILE, SHEET_ROWS * TILE),
                        plan_canvas(plan, export->arena, SHEET_COLUMNS * TILE, SHEET_ROWS * TILE),
                        {0}};
    for (int i = 0; i < plan->tile_set_count; i++) {
        if (!add_tile_set(&sheets, i, error)) {
            return false;
        }
    }
    if (sheets.counts[PART_WATER]) {
        add_file(export, "A1", &sheets.a1);
    }
    if (sheets.counts[PART_GROUND] || sheets.counts[PART_OVERLAY]) {
        add_file(export, "A2", &sheets.a2);
    }
    return true;
}

const Exporter rpgmaker_exporter = {
    .summary = "NAME.rpgmaker/NAME_A1.png and NAME_A2.png: whole autotile sheets at 48 pixels, for "
               "RPG Maker MV and MZ",
    .write = write_rpgmaker,
};
