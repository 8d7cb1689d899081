/* Water or lava from the side: a pool under a rolling surface, the darker water below that, and a
 * fall. A pool runs on behind its banks, so its other open sides end well inside their cells. */
#include "gen/terrain/style.h"
#include "paint/noise.h"
#include "paint/oval.h"

/* In tiles. */
static const double HIDDEN_INSET = 0.4;   /* of a pool's sides and bottom */
static const double HIGHEST_WAVE = 0.13;  /* at a raggedness of 1 */
static const double DEEP_START = 0.45;    /* where the darker water begins */
static const double FALL_INSET = 0.1;     /* of a fall's open sides, which leaves room for foam */
static const double FALL_SPEED = 2;       /* in a loop */
static const double ROPE_WIDTH = 0.3;     /* a fall is a bundle of ropes */
static const double SCALLOP_DEPTH = 0.28; /* by which a rope's middle leads its sides */

/* In units. */
static const double CREST_WIDTH = 1.2, DASH_LENGTH = 5, DASH_REACH = 2.4, FOAM_RADIUS = 3;

enum {
    DEEP_STEPS = -1,
    FOAM_BALLS = 5 /* across a tile */
};

typedef struct {
    const TileStyle *style;
    const Material *material;
    TerrainTile piece;
    int mask, size;
    double phase;
} LiquidTile;

/* From 0 to 1. The pixels on both sides of a border have the same place. */
static double share_of(const LiquidTile *tile, int at)
{
    return at % (tile->size - 1) / (tile->size - 1.0);
}

/* The lightest ink: that of the outermost band. */
static Ink crest_ink(const Material *material)
{
    return material->edge.bands.count ? material_tone(material, material->edge.bands.items->tone)
                                      : ink_shade(material_ink(material), 2);
}

/* How many pixels a level line has sunk at `x`. Lines with another `lag` roll out of step. */
static double wave_at(const LiquidTile *tile, int x, double lag)
{
    const double RIPPLE = 0.35; /* of the wave, and it runs against it */
    double along = share_of(tile, x);
    return tile->style->raggedness * HIGHEST_WAVE * tile->size *
           (sin_turns(along - tile->phase + lag) + RIPPLE * sin_turns(2 * along + tile->phase));
}

/* How far level dashes, which sway, fray the line between two bands. */
static double dash_at(const LiquidTile *tile, int x, int y)
{
    const TerrainStyle *terrain = &tile->style->terrain;
    int dashes = max_int(1, round_int(tile->size / (DASH_LENGTH * terrain->unit)));
    int row = floor_int(y / terrain->unit);
    double along = share_of(tile, x) * dashes + sin_turns(tile->phase + row * GOLDEN) / 2;
    return DASH_REACH * terrain->unit * (2 * noise_line(terrain->stream, along, row, dashes) - 1);
}

/* In pixels, from the nearest open side but the top, with `inset` left clear. */
static Point room_at(const LiquidTile *tile, int x, int y, double inset)
{
    int last = tile->size - 1;
    int far = 2 * tile->size;
    return (Point){min_int(tile->mask & MASK_W ? far : x, tile->mask & MASK_E ? far : last - x) -
                       inset * last,
                   (tile->mask & MASK_S ? far : last - y) - inset * last};
}

/* The material's bands, squeezed to end within the tile. Any foam is a thin crest. */
static Ink band_ink(const LiquidTile *tile, double depth, double fray, Ink body)
{
    const MaterialEdge *edge = &tile->material->edge;
    double unit = tile->style->terrain.unit;
    double total = 0;
    for (int i = 1; i < edge->bands.count; i++) {
        total += edge->bands.items[i].width;
    }
    double room = tile->size - 2 - tile->style->inset - (CREST_WIDTH + DASH_REACH / 2) * unit;
    double end = CREST_WIDTH * unit;
    if (depth < end) {
        return crest_ink(tile->material);
    }
    for (int i = 1; total > 0 && i < edge->bands.count; i++) {
        end += edge->bands.items[i].width * room / total;
        if (depth + fray < end) {
            return material_tone(tile->material, edge->bands.items[i].tone);
        }
    }
    return body;
}

/* In the busier tiles, a string of bubbles grows as it rises, and bursts. */
static void add_bubbles(const LiquidTile *tile, Ink ink, const Canvas *canvas)
{
    const TerrainTile *piece = &tile->piece;
    int count = floor_int(piece->style->density * 2 * (variant_busyness(piece->variant) - BUSY));
    const double MARGIN = 0.3, START = 0.85, END = 0.2; /* of the tile */
    const double SMALLEST = 0.6, GROWTH = 3;            /* units */
    Canvas window;
    Brush brush = seam_inner_brush(canvas, &window, ink);
    double left = random_real(piece->stream, 0, 0, MARGIN, 1 - MARGIN) * tile->size;
    for (int i = 0; i < count; i++) {
        double age = fraction(tile->phase + (double)i / count + random_unit(piece->stream, 0, 1));
        Point at = {left + piece->style->unit * sin_turns(age + i * GOLDEN),
                    lerp(START, END, age) * tile->size};
        Rect box =
            disc_box(at, max_int(1, round_int(piece->style->unit * (SMALLEST + GROWTH * age))));
        oval_draw_crescent(&brush, box, box.width > 2 ? rect_grown(box, -1) : (Rect){0});
    }
}

static void paint_pool(const LiquidTile *tile, bool is_deep, const Canvas *canvas)
{
    Ink body = material_ink(tile->material);
    int steps = is_deep ? DEEP_STEPS : 0;
    terrain_fill(&tile->piece, canvas);
    if (tile->mask & MASK_N) {
        add_bubbles(tile, ink_shade(body, 2), canvas);
    }
    for (int i = 0; i < tile->size * tile->size; i++) {
        int x = i % tile->size;
        int y = i / tile->size;
        Ink *ink = canvas_at(canvas, x, y);
        Point room = room_at(tile, x, y, HIDDEN_INSET);
        *ink = ink_ramp(*ink) == ink_ramp(body) ? ink_shade(*ink, steps) : *ink;
        if (!(tile->mask & MASK_N) && y < tile->size - 1) {
            double depth = y + 0.5 - (is_deep ? DEEP_START * tile->size : tile->style->inset) -
                           wave_at(tile, x, is_deep ? 0.5 : 0);
            double fray = dash_at(tile, x, y);
            *ink = is_deep     ? (depth + 2 * fray > 0 && y > 0 ? *ink : INK_CLEAR)
                   : depth < 0 ? INK_CLEAR
                               : band_ink(tile, depth, fray, *ink);
        }
        /* A lower corner is cut off, as that of the bank around it is. */
        bool is_inside = min_real(room.x, room.y) >= 0 && room.x + room.y >= tile->size / 4.0;
        *ink = is_inside ? *ink : INK_CLEAR;
    }
}

/* Each rope is a chain of scallops: a white head, and a tail that darkens upward. */
static Ink rope_ink(const LiquidTile *tile, int x, int y)
{
    const double HEAD = 0.86, TAIL = 0.58, GAP = 0.2, STREAK = 0.16; /* of a scallop's length */
    Stream stream = tile->style->terrain.stream;
    int ropes = round_int(1 / ROPE_WIDTH);
    double along = share_of(tile, x) * ropes;
    double side = 2 * fraction(along) - 1;
    double down = fraction(share_of(tile, y) - FALL_SPEED * tile->phase + floor(along) * GOLDEN +
                           SCALLOP_DEPTH * side * side);
    double streak = random_real(stream, x % (tile->size - 1), 0, -STREAK, STREAK);
    int steps = (down + streak > TAIL) + (down + streak > GAP) - (fraction(along) == 0);
    return down + streak / 2 > HEAD && fraction(along) > 0
               ? crest_ink(tile->material)
               : ink_shade(material_ink(tile->material), steps);
}

/* Balls of foam swell and sink along the line where it lands, each lit from above. */
static void add_foam(const LiquidTile *tile, double level, const Canvas *canvas)
{
    double unit = tile->style->terrain.unit;
    Ink crest = crest_ink(tile->material);
    for (int i = 0; i <= FOAM_BALLS; i++) {
        bool is_cut =
            (i == 0 && !(tile->mask & MASK_W)) || (i == FOAM_BALLS && !(tile->mask & MASK_E));
        double swell = sin_turns(FALL_SPEED * tile->phase + i % FOAM_BALLS * GOLDEN);
        int width = round_int(unit * (2 * FOAM_RADIUS + swell)) | 1;
        Rect box = {i * (tile->size - 1) / FOAM_BALLS - width / 2,
                    max_int(1, round_int(level - swell * unit - width / 2.0)), width, width};
        if (!is_cut) {
            oval_fill(canvas, rect_moved(box, 0, 1), ink_shade(crest, -2));
            oval_fill(canvas, box, crest);
        }
    }
}

/* Its lip rounds off from the level of a pool, and its foot lands on that level. */
static void paint_fall(const LiquidTile *tile, const Canvas *canvas)
{
    const double WIDE_LIP = 1.5; /* times as round, where it has only one corner */
    const TileStyle *style = tile->style;
    double radius = style->roundness * (tile->mask & (MASK_W | MASK_E) ? WIDE_LIP : 1) * tile->size;
    radius = min_real(radius, tile->size - 2 - style->inset);
    bool is_lone = !(tile->mask & (MASK_N | MASK_S));
    double level = is_lone ? (tile->size + style->inset) / 2.0 : style->inset + 1;
    for (int i = 0; i < tile->size * tile->size; i++) {
        int x = i % tile->size;
        int y = i / tile->size;
        double across = room_at(tile, x, y, FALL_INSET).x + 0.5;
        double depth = across;
        Ink ink = rope_ink(tile, x, y);
        if (!(tile->mask & MASK_N) && y < tile->size - 1) {
            double down = y + 0.5 - style->inset - wave_at(tile, x, 0);
            depth = across < radius && down < radius
                        ? radius - length_of(radius - across, radius - down)
                        : min_real(across, down);
            ink = down < radius / 2 + dash_at(tile, y, x % (tile->size - 1))
                      ? band_ink(tile, down, 0, ink)
                      : ink;
        }
        ink = depth < 1 ? crest_ink(tile->material) : ink;
        *canvas_at(canvas, x, y) =
            depth > 0 && (tile->mask & MASK_S || y < level) ? ink : INK_CLEAR;
    }
    if (!(tile->mask & MASK_S)) {
        add_foam(tile, level, canvas);
    }
}

void paint_liquid_tile(const TileStyle *style, TileKey key, const Canvas *canvas, Arena *scratch)
{
    bool is_fill = (key.mask & MASK_SIDES) == MASK_SIDES;
    LiquidTile tile = {style,
                       &style->terrain.material,
                       start_piece(&style->terrain, key, canvas_rect(canvas), is_fill, scratch),
                       key.mask,
                       style->tile_size,
                       loop_phase(key.step, style->terrain.frames)};
    if (key.part == PART_FALL) {
        paint_fall(&tile, canvas);
    } else {
        paint_pool(&tile, key.part == PART_DEEP, canvas);
    }
}
