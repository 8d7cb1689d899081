/* A material seen from the side: a body of rocks or a wall, and a cap of turf, sand, snow or frost.
 */
#include "paint/shape.h"
#include "paint/terrain.h"

enum {
    NO_TOP = INT_MIN
};

/* Block by block, the wall is a step darker within. */
static void paint_wall(const TerrainTile *tile, const Canvas *canvas)
{
    const TerrainStyle *style = tile->style;
    const float DEEP = 0.7F; /* of the reach */
    int size = style->size;
    terrain_fill(tile, canvas);
    for (int y = 0, at = 0; y < size; y++) {
        for (int x = 0; x < size; x++, at++) {
            Ink *ink = canvas_at(canvas, x, y);
            int anchor = tile->pattern.anchors ? tile->pattern.anchors[at] : at;
            float depth = tile->depth[at];
            bool is_top = tile->depth[seam_step(y, -1, size) * size + x] <= 0;
            *ink = style->is_bare ? material_body(&style->material) : *ink;
            bool is_deep = tile->pattern.anchors && !style->is_bare && !style->is_cliff &&
                           !style->seams && tile->depth[anchor] > DEEP * tile->reach;
            *ink = depth <= 0 ? INK_CLEAR
                              : ink_shade(*ink, is_top       ? 1
                                                : depth <= 1 ? -2
                                                             : -is_deep);
        }
    }
}

bool terrain_is_rocky(const Material *material)
{
    bool is_built = material->edge.kind == EDGE_PLAIN || material->edge.kind == EDGE_ICICLES;
    return !is_built || material->core != RAMP_NONE;
}

void terrain_paint_body(const TerrainTile *tile, const Canvas *canvas)
{
    bool is_wall = tile->style->is_bare || !terrain_is_rocky(&tile->style->material);
    (is_wall ? paint_wall : terrain_paint_rocks)(tile, canvas);
    for (int y = 0, at = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++, at++) {
            *canvas_at(canvas, x, y) = tile->depth[at] > -tile->room ? *canvas_at(canvas, x, y) : 0;
        }
    }
}

/* How far a cap hangs at `along`, which runs from 0 to 1 over `count` teeth; from 0 to 1. */
static double terrain_tooth(EdgeKind edge, Stream stream, int count, double along)
{
    const double SHAKE = 0.25; /* of the mean width */
    const double SHORTEST = 0.3;
    double at = along * count;
    double left = 0;
    for (int i = 1;; i++) {
        double right = i + (i < count ? random_real(stream, i, 0, -SHAKE, SHAKE) : 0);
        if (at < right || i >= count) {
            double out = fabs(2 * (at - left) / (right - left) - 1);
            double shape = edge == EDGE_BLADES    ? 1 - out
                           : edge == EDGE_ICICLES ? (1 - out) * (1 - out)
                                                  : half_chord(1, out);
            return shape * random_real(stream, i, 1, SHORTEST, 1);
        }
        left = right;
    }
}

/* The first row of a column where ground that faces up begins. */
static int top_of(const TerrainTile *tile, int x)
{
    const float LEAST_SLOPE = 0.6F;
    int size = tile->style->size;
    const float *depth = tile->depth + x;
    for (int y = tile->style->seams ? 0 : 1; y < size - 2; y++) {
        bool begins = depth[y * size] > 0 && (y ? depth[(y - 1) * size] <= 0 : depth[0] < 1);
        if (begins && depth[(y + 1) * size] - depth[y * size] > LEAST_SLOPE) {
            return y;
        }
    }
    return NO_TOP;
}

/* The cap laps over each end of the ground, and droops there. */
static void find_tops(const TerrainTile *tile, int *tops)
{
    int size = tile->style->size;
    const double LAP = 2.6; /* units */
    int ground[TERRAIN_SIDE_MAX];
    for (int x = 0; x < size; x++) {
        tops[x] = ground[x] = tile->tops ? tile->tops[x] : top_of(tile, x);
    }
    for (int x = 1; x + 1 < size; x++) {
        for (int way = 1; tops[x] == NO_TOP && way <= round_int(LAP * tile->style->unit); way++) {
            int beside = max_int(ground[seam_step(x, -way, size)], ground[seam_step(x, way, size)]);
            bool laps = beside != NO_TOP && tile->depth[max_int(0, beside - 1) * size + x] <= 0;
            tops[x] = laps ? beside + way / 2 : NO_TOP;
        }
    }
}

static void add_blades(const TerrainTile *tile, const int *tops, const Canvas *canvas)
{
    const double FEWEST = 0.3, PER_DENSITY = 0.35; /* the chance of a blade */
    const double LEAN = 1.2, HALF_WIDTH = 1.5;     /* units */
    const double SHORTEST = 0.1, TALLEST = 0.9;    /* of the blade height */
    const TerrainStyle *style = tile->style;
    Stream stream = stream_named(tile->stream.key, "blades");
    Canvas window;
    Brush brush = seam_inner_brush(canvas, &window, INK_CLEAR);
    for (int x = 1; x < style->size - 1; x += round_int(2 * style->unit)) {
        if (tops[x] < 0 || !random_chance(stream, x, 0, FEWEST + PER_DENSITY * style->density)) {
            continue;
        }
        double lean = random_real(stream, x, 1, -LEAN, LEAN) + terrain_gust(tile, x);
        double height = style->blade_height * random_real(stream, x, 2, SHORTEST, TALLEST);
        Point root = {x + 0.5, tops[x] + 1};
        Point tip = {root.x + lean * style->unit, max_real(1, tops[x] - height)};
        brush.ink =
            ink_shade(material_ink(&style->material), random_int(stream, x, 3, 0, 3) ? 1 : 0);
        polygon_draw(&brush,
                     (Point[]){{tip.x, tip.y - 1},
                               {root.x + HALF_WIDTH * style->unit, root.y},
                               {root.x - HALF_WIDTH * style->unit, root.y}},
                     3);
    }
}

/* Layers from light to dark, each with teeth that hang over the next, and a shadow below. */
void terrain_paint_cap(const TerrainTile *tile, const Canvas *canvas)
{
    static const struct {
        double depth, hang, width; /* in units */
        int steps;
    } layers[] = {{6.4, 4.4, 5, -2}, {5, 4.4, 5, -1}, {3.4, 3.6, 4, 0}, {1.8, 2.8, 3.4, 1}};
    const double LOBE_WIDTH = 1.7;                       /* of a blade's */
    const double TILE_UNITS = 14, LOOSE_TILE_UNITS = 20; /* the least that a tile must span */
    const double THIN = 0.62; /* of those depths, on a ledge or as frost */
    const TerrainStyle *style = tile->style;
    const Material *material = &style->material;
    EdgeKind edge = material->edge.kind;
    if (material->core == RAMP_NONE && edge != EDGE_ICICLES) {
        return;
    }
    int size = style->size;
    int tops[TERRAIN_SIDE_MAX] = {0};
    find_tops(tile, tops);
    /* A slope's cap runs on into the tile below, so it has the same teeth in both. */
    Stream teeth = tile->tops ? style->stream : tile->stream;
    int rows = tile->tops ? size : size - 1;
    double unit = min_real(style->unit, size / (style->seams ? LOOSE_TILE_UNITS : TILE_UNITS));
    unit *= tile->is_ledge || edge == EDGE_ICICLES ? THIN : 1;
    Ink ink = ink_shade(material_ink(material), edge == EDGE_ICICLES ? 2 : 0);
    for (int x = 0; x < size; x++) {
        if (tops[x] == NO_TOP) {
            continue;
        }
        brush_box(BRUSH_OF(canvas, INK_CLEAR), (Rect){x, 0, 1, tile->tops ? tops[x] : 0});
        for (int i = edge == EDGE_ICICLES ? 2 : 0; i < COUNT_OF(layers); i++) {
            double width = layers[i].width * unit * (edge == EDGE_LOBES ? LOBE_WIDTH : 1);
            double hang = terrain_tooth(edge, stream_branch(teeth, -1 - max_int(i, 1)),
                                        max_int(1, round_int(size / width)), x / (size - 1.0));
            int end =
                tops[x] + max_int(1, round_int(unit * (layers[i].depth + layers[i].hang * hang)));
            if (i == 0 && end >= 0 && end < rows) {
                *canvas_at(canvas, x, end) = ink_shade(*canvas_at(canvas, x, end), -2);
            }
            brush_box(BRUSH_OF(canvas, ink_shade(ink, layers[i].steps)),
                      (Rect){x, tops[x], 1, min_int(end, rows) - tops[x]});
        }
    }
    if (edge == EDGE_BLADES) {
        add_blades(tile, tops, canvas);
    }
    terrain_plant(tile, tops, canvas);
}
