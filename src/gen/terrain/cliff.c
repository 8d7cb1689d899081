/* A cliff from above is two terrains on two layers: a plateau with a rim, over a face that fills
 * the same cells and those below them. So it can have any shape and height. */
#include "gen/terrain/style.h"
#include "paint/noise.h"

/* In units. */
static const double RIM_WIDTH = 9;
static const double FOOT_SHADOW = 2.2, FOAM_WIDTH = 1.2;
static const double TREAD = 4, CHEEK = 1.8, LINTEL = 1.8;

static const double RIM_SHARE = 0.72; /* of the room within an edge, at most */
static const float FACING_UP = 0.5F;  /* a side with more slope is the top, and casts no shadow */
static const double STAIRS_TOP = 0.4, CAVE_TOP = 0.06; /* of a tile */

static void paint_top(const TileStyle *style, TileKey key, const Canvas *canvas, Arena *scratch)
{
    Rect area = canvas_rect(canvas);
    TerrainTile top = start_piece(&style->terrain, key, area, key.mask == MASK_FULL, scratch);
    if (key.mask == MASK_FULL) {
        terrain_fill(&top, canvas);
        return;
    }
    TerrainTile rim = start_piece(&style->rim, key, area, false, scratch);
    style_shape_piece(style, key, area, &rim);
    terrain_paint_edge(&rim, NULL, canvas);
    float width = (float)min_real(RIM_WIDTH * style->rim.unit, RIM_SHARE * (double)rim.reach);
    float *depth = ARENA_ARRAY(scratch, float, rect_area(area));
    for (int i = 0; i < rect_area(area); i++) {
        depth[i] = rim.depth[i] - width;
    }
    top.depth = depth;
    top.reach = rim.reach - width;
    top.room = width;
    terrain_paint_edge(&top, &style->rim.material, canvas);
}

/* Its foot stands in its own shadow, or in a line of foam with a broken one beyond. */
static void paint_face(const TileStyle *style, TileKey key, const Canvas *canvas, Arena *scratch)
{
    bool is_wet = key.part == PART_WET_FACE;
    key.part = PART_FACE;
    int size = canvas->width;
    TerrainTile face =
        start_piece(&style->face, key, canvas_rect(canvas), key.mask == MASK_FULL, scratch);
    style_shape_piece(style, key, canvas_rect(canvas), &face);
    terrain_paint_body(&face, canvas);
    const float *noise = terrain_noise(&face, NOISE_FINE, "foam");
    double unit = style->face.unit;
    for (int y = 0; y < size; y++) {
        float slopes[TILE_SIZE_MAX];
        terrain_slopes(&face, y, slopes);
        for (int x = 0; x < size; x++) {
            double out = -(double)face.depth[y * size + x];
            Ink *ink = canvas_at(canvas, x, y);
            if (*ink || out >= style->inset || slopes[x] > FACING_UP) {
                continue;
            }
            bool is_foam = out < FOAM_WIDTH * unit * (1 + (double)noise[y * size + x]);
            *ink = out >= FOOT_SHADOW * unit ? INK_CLEAR
                   : is_wet                  ? ink_of(RAMP_FOAM, 2 * is_foam)
                                             : ink_of(RAMP_SHADOW, 0);
        }
    }
}

/* What a tile of stairs or of a cave fills. It runs well past the sides that join. */
static Rect opening(const TileStyle *style, int mask, double top)
{
    int size = style->tile_size;
    int left = mask & MASK_W ? -size : 1;
    int y = mask & MASK_N ? -size : round_int(top * size);
    return (Rect){left, y, (mask & MASK_E ? 2 * size : size - 1) - left,
                  (mask & MASK_S ? 2 * size : size - max_int(1, style->inset - 1)) - y};
}

/* Lit treads with worn noses over dark risers, between two cheeks. The left one shades them. */
static void paint_stairs(const TileStyle *style, TileKey key, const Canvas *canvas)
{
    const double WORN = 0.7, RISER = 0.55;      /* of a nose, and of a step */
    const double FOOT = 0.8, CHEEK_SHADE = 0.7; /* of a step, where each darkens */
    const TerrainStyle *rock = &style->rim;
    int size = canvas->width;
    Rect box = opening(style, key.mask, STAIRS_TOP);
    int steps = max_int(2, round_int((size - 1) / (TREAD * rock->unit)));
    int cheek = max_int(1, round_int(CHEEK * rock->unit));
    for (int i = 0; i < size * size; i++) {
        int x = i % size;
        int y = i / size;
        int tread = y % (size - 1) * steps / (size - 1);
        double down = fraction(y % (size - 1) * steps / (size - 1.0));
        bool is_worn = noise_line(rock->stream, 4.0 * x / (size - 1), tread, 4) > WORN;
        int step = down < RISER - (is_worn ? RISER / 2 : 0) ? 4 : down < FOOT ? 2 : 1;
        int from_left = x - box.x;
        int from_right = box.x + box.width - 1 - x;
        step -= from_left <= cheek + 1;
        step = min_int(from_left, from_right) == 0 || y == box.y + box.height - 1 ? 0
               : min_int(from_left, from_right) < cheek + 1
                   ? 2 + (from_left < from_right) - (down > CHEEK_SHADE)
                   : step;
        canvas_put(canvas, x, y,
                   rect_holds(box, x, y) ? ink_of(rock->material.ramp, step) : INK_CLEAR);
    }
}

/* An arch of stones around the dark, whose floor catches a little light. */
static void paint_cave(const TileStyle *style, TileKey key, const Canvas *canvas)
{
    const double ARCH = 0.45, STONES = 3; /* its radius, and the stones along it, for a tile */
    const TerrainStyle *rock = &style->rim;
    int size = canvas->width;
    Rect box = opening(style, key.mask, CAVE_TOP);
    double radius = ARCH * size;
    double lintel = LINTEL * rock->unit;
    for (int i = 0; i < size * size; i++) {
        int x = i % size;
        int y = i / size;
        double across = max_real(0, radius - 0.5 - min_int(x - box.x, box.x + box.width - 1 - x));
        double up = max_real(0, radius - 0.5 - (y - box.y));
        double depth = radius - length_of(across, up);
        double along = (up > across ? x : y) % (size - 1) * STONES / (size - 1);
        int step = depth < 1                         ? 0
                   : fraction(along) < STONES / size ? 1
                                                     : 2 + (up > 0 || 2 * x < size);
        Ink ink = depth < 1 + lintel ? ink_of(rock->material.ramp, step)
                  : y >= box.y + box.height - lintel
                      ? ink_of(rock->material.ramp, y + 1 == box.y + box.height)
                      : ink_of(RAMP_LINE, 0);
        canvas_put(canvas, x, y, rect_holds(box, x, y) && depth > 0 ? ink : INK_CLEAR);
    }
}

void paint_cliff_tile(const TileStyle *style, TileKey key, const Canvas *canvas, Arena *scratch)
{
    if (key.part == PART_STAIRS) {
        paint_stairs(style, key, canvas);
    } else if (key.part == PART_CAVE) {
        paint_cave(style, key, canvas);
    } else {
        (key.part == PART_MAIN ? paint_top : paint_face)(style, key, canvas, scratch);
    }
}
