/* The sheets that RPG Maker's users have: whole A1 and A2 sheets, and the blocks of RPG Maker XP.
 */
#include "gen/terrain/drawn.h"

enum {
    SHEET_COLUMNS = 16, /* of an A1 or A2 sheet, in tiles */
    SHEET_ROWS = 12,
    XP_COLUMNS = 3,
    XP_ROWS = 4
};

/* The engines step once in 30 ticks of 60, and once in 16 of 40. */
static const double SHEET_FPS = 2;
static const double XP_FPS = 2.5;

/* Counted in half tiles. */
typedef struct {
    int column, row;
} Quarter;

typedef struct {
    Quarter (*quarter)(int mask, Corner corner);
    int column, row; /* of the first frame, in tiles */
    int frames;
    int column_step, row_step; /* to the next frame */
    bool returns;              /* the frames play 0, 1, 2, 1 */
} Autoblock;

static Quarter floor_quarter(int mask, Corner corner)
{
    int quarter = block_quarter(mask, corner);
    return (Quarter){quarter % BLOCK_QUARTER_COLUMNS, quarter / BLOCK_QUARTER_COLUMNS};
}

/* A waterfall has edges only at its left and right. */
static Quarter waterfall_quarter(int mask, Corner corner)
{
    return (Quarter){mask & corner.beside ? 2 - corner.x : 3 * corner.x, corner.y};
}

/* Which of three tiles in a line a half comes from: an open side's, the nearer one first. */
static int third_of(int mask, int start, int end, int half)
{
    bool starts = !(mask & start);
    bool ends = !(mask & end);
    return starts && ends ? 2 * half : starts ? 0 : ends ? 2 : 1;
}

/* A patch of 3 by 3 tiles lies under a row whose last tile has the inner corners. */
static Quarter xp_quarter(int mask, Corner corner)
{
    if (mask & corner.beside && mask & corner.above && !(mask & corner.bit)) {
        return (Quarter){4 + corner.x, corner.y};
    }
    return (Quarter){2 * third_of(mask, MASK_W, MASK_E, corner.x) + corner.x,
                     2 + 2 * third_of(mask, MASK_N, MASK_S, corner.y) + corner.y};
}

/* Numbered as the editor's palette shows them: two seas, their two still overlays, and then a water
 * and its waterfall in turn. */
static Autoblock a1_block(int block)
{
    if (block == 2 || block == 3) {
        return (Autoblock){floor_quarter, 6, 3 * (block - 2), .frames = 1};
    }
    int column = block % 8 / 4 * 8;
    int row = block < 2 ? 3 * block : block / 8 * 6 + block / 2 % 2 * 3;
    return block > 3 && block % 2
               ? (Autoblock){waterfall_quarter, column + 6, row, 3, .row_step = 1}
               : (Autoblock){floor_quarter, column, row, 4, .column_step = 2, .returns = true};
}

int rpgmaker_tile_size(int kind, int width, int height)
{
    int rows = kind == SOURCE_XP ? XP_ROWS : SHEET_ROWS;
    int size = height / rows;
    bool fits = size && size % 2 == 0 && height % rows == 0 &&
                (kind == SOURCE_XP ? width % (XP_COLUMNS * size) == 0 &&
                                         width <= TILE_FRAMES_MAX * XP_COLUMNS * size
                                   : width == SHEET_COLUMNS * size);
    return fits ? size : 0;
}

static Canvas expand_tile(const Canvas *sheet, Autoblock block, TileKey key, int size, Arena *arena)
{
    int half = size / 2;
    int step = block.returns && key.step == 3 ? 1 : key.step;
    int left = (block.column + step * block.column_step) * size;
    int top = (block.row + step * block.row_step) * size;
    Canvas tile = canvas_like(arena, sheet, size, size);
    for (const Corner *corner = tile_corners; corner < tile_corners + 4; corner++) {
        Quarter from = block.quarter(key.mask, *corner);
        Canvas quarter = canvas_window(
            sheet, (Rect){left + from.column * half, top + from.row * half, half, half});
        canvas_copy(&tile, &quarter, corner->x * half, corner->y * half);
    }
    return tile;
}

bool rpgmaker_read(Drawn *drawn, const Canvas *sheet, int kind, int block, Arena *arena,
                   Error *error)
{
    if (kind == SOURCE_A1 && block >= A1_BLOCKS) {
        return FAIL(error, "block: an A1 sheet has the blocks 0 to %d", A1_BLOCKS - 1);
    }
    int size = rpgmaker_tile_size(kind, sheet->width, sheet->height);
    Autoblock place =
        kind == SOURCE_A1 ? a1_block(block)
        : kind == SOURCE_A2
            ? (Autoblock){floor_quarter, block % 8 * 2, block / 8 * 3, .frames = 1}
            : (Autoblock){xp_quarter,
                          .frames = sheet->width * XP_ROWS / (XP_COLUMNS * sheet->height),
                          .column_step = XP_COLUMNS};
    *drawn =
        (Drawn){size, 1, place.frames, kind == SOURCE_XP ? XP_FPS : SHEET_FPS, .match = MATCH_BLOB};
    drawn_allocate(drawn, arena);
    bool is_drawn = false;
    for (int mask = 0; mask < MASK_COUNT; mask++) {
        for (int step = 0; mask == mask_reduce(mask, MATCH_BLOB) && step < place.frames; step++) {
            TileKey key = {mask, .step = step};
            Canvas *tile = drawn_slot(drawn, key);
            *tile = expand_tile(sheet, place, key, size, arena);
            is_drawn |= canvas_bounds(tile).width > 0;
        }
    }
    return is_drawn || FAIL(error, "block: block %d of the source is empty", block);
}
