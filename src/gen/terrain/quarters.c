/* Putting tiles together from the quarters of others. */
#include "gen/terrain/drawn.h"

/* The quarter at a corner. Of an odd size, the left and top halves are the smaller ones. */
static Rect quarter_of(int size, Corner corner)
{
    int half = size / 2;
    return (Rect){corner.x * half, corner.y * half, corner.x ? size - half : half,
                  corner.y ? size - half : half};
}

/* A dual grid lies half a tile off, so its halves are the other way round. */
static Rect dual_quarter_of(int size, Corner corner)
{
    Rect rect = quarter_of(size, corner);
    return (Rect){corner.x ? 0 : size - rect.width, corner.y ? 0 : size - rect.height, rect.width,
                  rect.height};
}

static int corner_bit(int x, int y)
{
    return tile_corners[y ? 3 - x : x].bit;
}

/* The quarter at `corner` of a cell whose neighbours are `key.mask`. */
static Canvas find_quarter(const Drawn *drawn, TileKey key, Corner corner)
{
    int mask = mask_reduce(key.mask, MATCH_BLOB);
    Rect rect = quarter_of(drawn->size, corner);
    key.mask = mask;
    if (drawn->match == MATCH_CORNERS) {
        key.mask = corner_bit(!corner.x, !corner.y) | (mask & corner.bit) |
                   (mask & corner.beside ? corner_bit(corner.x, !corner.y) : 0) |
                   (mask & corner.above ? corner_bit(!corner.x, corner.y) : 0);
        rect = dual_quarter_of(drawn->size, corner);
    } else if (drawn->quartered) {
        int quarter = block_quarter(mask, corner);
        int column = quarter % BLOCK_QUARTER_COLUMNS;
        int row = quarter / BLOCK_QUARTER_COLUMNS;
        key.mask = tile_layouts[LAYOUT_RPGMAKER].masks[row / 2 * 2 + column / 2];
        rect.x = column % 2 * rect.width;
        rect.y = row % 2 * rect.height;
    }
    /* A set that was read from a file may lack a tile, which is then left clear. */
    const Canvas *tile = drawn_tile(drawn, key);
    return tile ? canvas_window(tile, rect) : (Canvas){0};
}

/* Each corner of the tile shows the near quarter of the cell that is centred there. */
static void compose_dual(const Drawn *drawn, TileKey key, const Canvas *canvas)
{
    const Canvas *ground = drawn_tile(drawn, (TileKey){NO_MASK, .variant = key.variant});
    for (const Corner *corner = tile_corners; corner < tile_corners + 4; corner++) {
        TileKey cell = key;
        cell.mask = (key.mask & corner_bit(corner->x, !corner->y) ? corner->beside : 0) |
                    (key.mask & corner_bit(!corner->x, corner->y) ? corner->above : 0) |
                    (key.mask & corner->bit);
        Rect place = dual_quarter_of(drawn->size, *corner);
        if (key.mask & corner_bit(!corner->x, !corner->y)) {
            Canvas quarter = find_quarter(drawn, cell, *corner);
            canvas_blit(canvas, &quarter, place.x, place.y);
        } else if (ground) {
            Canvas quarter = canvas_window(ground, quarter_of(drawn->size, *corner));
            canvas_blit(canvas, &quarter, place.x, place.y);
        }
    }
}

static void copy_whole(const Drawn *drawn, TileKey key, const Canvas *canvas, Arena *scratch)
{
    for (int turns = 0; turns < (drawn->rotates ? 4 : 1); turns++) {
        int mask = key.mask == NO_MASK ? NO_MASK : mask_turn(key.mask, -turns);
        const Canvas *tile = drawn_tile(drawn, (TileKey){mask, key.variant, .step = key.step});
        if (tile) {
            Canvas turned = canvas_turned(scratch, tile, turns);
            canvas_blit(canvas, &turned, 0, 0);
            return;
        }
    }
}

void drawn_compose(const Drawn *drawn, TileMatch match, TileKey key, const Canvas *canvas,
                   Arena *scratch)
{
    if (key.mask == NO_MASK || (match == drawn->match && !drawn->quartered)) {
        copy_whole(drawn, key, canvas, scratch);
    } else if (match == MATCH_CORNERS) {
        compose_dual(drawn, key, canvas);
    } else {
        key.mask |= match == MATCH_SIDES ? MASK_CORNERS : 0;
        for (const Corner *corner = tile_corners; corner < tile_corners + 4; corner++) {
            Canvas quarter = find_quarter(drawn, key, *corner);
            Rect place = quarter_of(drawn->size, *corner);
            canvas_blit(canvas, &quarter, place.x, place.y);
        }
    }
}
