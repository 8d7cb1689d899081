/* A slope's depths are measured straight down from its surface. At its ends they are then those of
 * level ground, so it joins the blocks as they join each other. */
#include "gen/terrain/style.h"

static const double PLATFORM_HEIGHT = 0.95; /* of a tile */

/* The surface at either side, in tiles down from the top of the cell. */
static const struct {
    const char *name;
    double left, right;
} forms[SLOPE_FORMS] = {{"slope_up", 1, 0},           {"slope_down", 0, 1},
                        {"gentle_up_low", 1, 0.5},    {"gentle_up_high", 0.5, 0},
                        {"gentle_down_high", 0, 0.5}, {"gentle_down_low", 0.5, 1}};

static bool is_ceiling(int number)
{
    return number & 2;
}

/* As in `forms`, at `along` from 0 to 1. A ceiling's is measured up from the bottom. */
static double surface_at(int number, double along)
{
    return lerp(forms[number / 4].left, forms[number / 4].right, along) - number % 2;
}

const char *slope_name(TileKey key, Arena *arena)
{
    return string_printf(arena, "%s%s%s%s", key.variant ? "bare_" : "",
                         is_ceiling(key.mask) ? "ceiling_" : "", forms[key.mask / 4].name,
                         key.mask % 2 ? "_foot" : "");
}

/* The cell, cut along the surface. */
void slope_add_collision(TileKey key, int size, int inset, Tile *tile, Arena *arena)
{
    bool is_platform = key.part == PART_PLATFORM;
    double left = is_platform && !(key.mask & MASK_W) ? inset : 0;
    double right = is_platform && !(key.mask & MASK_E) ? size - inset : size;
    double bottom = is_platform ? inset + round_int(PLATFORM_HEIGHT * size / 3) : size;
    const Point corners[] = {{left, 0}, {right, 0}, {right, bottom}, {left, bottom}};
    double depths[COUNT_OF(corners)];
    for (int i = 0; i < COUNT_OF(corners); i++) {
        depths[i] = corners[i].y - inset -
                    (is_platform ? 0 : size * surface_at(key.mask, corners[i].x / size));
    }
    Point *points = ARENA_ARRAY(arena, Point, 2 * COUNT_OF(corners));
    int count = 0;
    for (int i = 0; i < COUNT_OF(corners); i++) {
        int next = (i + 1) % COUNT_OF(corners);
        if (depths[i] >= 0) {
            points[count++] = corners[i];
        }
        if (depths[i] * depths[next] < 0) {
            Point cut =
                point_lerp(corners[i], corners[next], depths[i] / (depths[i] - depths[next]));
            points[count++] = (Point){round_int(cut.x), round_int(cut.y)};
        }
    }
    for (int i = 0; !is_platform && is_ceiling(key.mask) && i < count; i++) {
        points[i].y = size - points[i].y;
    }
    tile->collision = points;
    tile->collision_count = count;
    tile->one_way = is_platform;
}

/* A ledge whose open ends are drawn in below. */
static double platform_depth(const TileStyle *style, int mask, double u, double v)
{
    double size = style->tile_size;
    double end = min_real(mask & MASK_W ? 1 : u, mask & MASK_E ? 1 : 1 - u) * size - style->inset;
    double down = v * size - style->inset;
    return min_real(min_real(down, 2 * (PLATFORM_HEIGHT * size - down)), 2 * end - down + 3);
}

static void shape_slope(const TileStyle *style, TileKey key, TerrainTile *piece)
{
    int size = style->tile_size;
    float *depths = ARENA_ARRAY(piece->scratch, float, size *size);
    int *tops = ARENA_ARRAY(piece->scratch, int, size);
    bool is_platform = key.part == PART_PLATFORM;
    bool hangs = !is_platform && is_ceiling(key.mask);
    piece->room = (float)style->inset;
    piece->reach = (float)(size - style->inset);
    for (int x = 0; x < size; x++) {
        double u = x / (size - 1.0);
        /* Rows are counted in the slope's own cell, so that it and its foot agree exactly. */
        int shift = !is_platform && key.mask % 2 ? size - 1 : 0;
        double surface = is_platform ? 0 : surface_at(key.mask & ~1, u);
        tops[x] = 2 * size;
        for (int y = 2 * (size - 1); y >= 0; y--) {
            double v = y / (size - 1.0);
            float depth = outline_rounded(is_platform ? platform_depth(style, key.mask, u, v)
                                                      : (v - surface) * size - style->inset);
            tops[x] = depth > 0 ? y - shift : tops[x];
            if (y >= shift && y - shift < size) {
                depths[(hangs ? size - 1 - (y - shift) : y - shift) * size + x] =
                    (float)clamp_real((double)depth, -style->inset, size - style->inset);
            }
        }
    }
    piece->depth = depths;
    piece->tops = is_platform || hangs ? NULL : tops;
}

void paint_side_part(const TileStyle *style, TileKey key, const Canvas *canvas, Arena *scratch)
{
    Rect area = canvas_rect(canvas);
    const TerrainStyle *own = key.part == PART_BACK   ? &style->rim
                              : key.part == PART_CORE ? &style->face
                                                      : &style->terrain;
    TerrainTile piece = start_piece(own, key, area, key.mask == MASK_FULL, scratch);
    piece.is_ledge = key.part == PART_PLATFORM;
    if (key.part == PART_SLOPES || piece.is_ledge) {
        shape_slope(style, key, &piece);
    } else {
        style_shape_piece(style, key, area, &piece);
    }
    if (key.part == PART_BACK) {
        terrain_paint_edge(&piece, NULL, canvas);
        return;
    }
    terrain_paint_body(&piece, canvas);
    if (piece.is_ledge || (key.part == PART_SLOPES && !key.variant)) {
        terrain_paint_cap(&piece, canvas);
    }
}
