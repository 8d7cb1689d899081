/* A material seen from the side: a crust of rocks, or a wall, that sinks into a dark core, and a
 * cap of turf, sand, snow or frost. */
#include "paint/light.h"
#include "paint/scatter.h"
#include "paint/shape.h"
#include "paint/terrain.h"

enum {
    ROCK_CORNERS = 6,
    ROCKS_MAX = 256,
    BRIGHTEST_ROCK = 3, /* its step; the core has step 0 */
    SIDE_MAX = 256,
    NO_TOP = INT_MIN
};

static const double TIERS = 2.9; /* of brightness, through the crust */
static const double CORE_NEAR = 0.8, CORE_FAR = 1.7, CORE_SWELL = 0.4; /* its depths, in crusts */

/* In units. */
static const double THICKEST_CRUST = 13;
static const double LARGEST_ROCK = 14, SMALLEST_ROCK = 6, BORDER_ROCK = 7;

void stone_draw(const Brush *brush, Rect box, Stream stream)
{
    const double LIT = 0.35, SHADED = -0.5; /* how far a side faces the light */
    Point half = {box.width / 2.0, box.height / 2.0};
    Point corners[ROCK_CORNERS];
    double start = random_unit(stream, -2, 0);
    for (int i = 0; i < ROCK_CORNERS; i++) {
        double turns = start + (i + random_real(stream, i, 5, -0.3, 0.3)) / ROCK_CORNERS;
        Point way = point_scale(heading_of(turns), random_real(stream, i, 6, 1, 1.3));
        corners[i] =
            point_times(half, (Point){1 + clamp_real(way.x, -1, 1), 1 + clamp_real(way.y, -1, 1)});
    }
    Point peak = {half.x * random_real(stream, -2, 1, 0.8, 1.3),
                  half.y * random_real(stream, -2, 2, 0.7, 1.1)};
    Brush own = *brush;
    own.x += box.x;
    own.y += box.y;
    for (int i = 0; i < ROCK_CORNERS; i++) {
        Point facet[] = {peak, corners[i], corners[(i + 1) % ROCK_CORNERS]};
        Point side = point_sub(facet[2], facet[1]);
        double facing = point_dot((Point){side.y, -side.x}, LIGHT_TOWARD) /
                        max_real(DBL_EPSILON, length_of(side.x, side.y));
        own.ink =
            ink_shade(brush->ink, (facing > LIT) - (facing < SHADED && ink_step(brush->ink) > 1));
        polygon_draw(&own, facet, COUNT_OF(facet));
    }
}

typedef struct {
    Rect box, clip;
    double depth; /* from 0 for the brightest to 1 for the dimmest; given for a buried one */
    Stream stream;
} CrustRock;

typedef struct {
    const TerrainTile *tile;
    double thickness;
    const float *swells;        /* of a core: where its rocks reach further in */
    CrustRock rocks[ROCKS_MAX]; /* the deepest first, for the others lie over it */
    int count;
} Crust;

static Rect rock_box(const TerrainStyle *style, double width, int x, int y, Stream stream)
{
    const Point COLUMN = {0.95, 1.8}; /* how a cliff's rocks are stretched */
    Point stretch = style->is_cliff ? COLUMN : (Point){1, 1};
    double height = width * stretch.y * random_real(stream, -3, 0, 0.7, 1.05);
    int across = max_int(2, round_int(width * stretch.x));
    int down = clamp_int(round_int(height), 2, max_int(2, style->size - 3));
    return (Rect){x - across / 2, y - down / 2, across, down};
}

/* How far the edge nearest a pixel faces the light, from -1 to 1 along each axis. */
static Point slope_at(const TerrainTile *tile, int x, int y)
{
    int size = tile->style->size;
    const float *row = tile->depth + y * size;
    const float *column = tile->depth + x;
    return (Point){
        (double)(row[seam_step(x, 1, size)] - row[seam_step(x, -1, size)]) / 2,
        (double)(column[seam_step(y, 1, size) * size] - column[seam_step(y, -1, size) * size]) / 2};
}

/* A rock juts from a wall by less than half, and not at all through a cap or a cliff's foot. Those
 * under a cap count as shallower, so that they show, and those turned from the light as deeper. */
static void add_rock(Crust *crust, CrustRock rock, int x, int y)
{
    const double UNDER_CAP = 0.33, UNLIT = 0.14, UNEVEN = 0.1, CLIFF_DEPTH = 0.46,
                 SHARED_DEPTH = 0.18;    /* of the thickness */
    const double HELD = 0.22, JUT = 2.2; /* of its width, its middle is within; units stick out */
    const TerrainTile *tile = crust->tile;
    int size = tile->style->size;
    int end =
        seam_step(y, tile->style->is_cliff ? rock.box.height / 2 : -1 - rock.box.height / 2, size);
    bool has_cap = tile->style->material.core != RAMP_NONE && !tile->style->is_core;
    double depth = (double)tile->depth[y * size + x];
    Point slope = slope_at(tile, x, y);
    double capped = has_cap * clamp_real(slope.y, 0, 1);
    double least = tile->style->is_core ? HELD * rock.box.width / 2
                                        : max_real(HELD * rock.box.width,
                                                   rock.box.width / 2.0 - JUT * tile->style->unit);
    if (depth < least || ((has_cap || tile->style->is_cliff) && tile->depth[end * size + x] <= 0) ||
        crust->count == ROCKS_MAX || (depth >= crust->thickness && rock.depth == 0)) {
        return;
    }
    if (tile->style->is_cliff) {
        double foot = 1 - depth / (double)tile->reach;
        /* Every tile has the same rocks on its borders, so those stay in the background. */
        bool is_shared = x % (size - 1) == 0 || y % (size - 1) == 0;
        rock.depth =
            CLIFF_DEPTH +
            (is_shared ? SHARED_DEPTH : random_real(rock.stream, -3, 3, -2 * UNEVEN, 2 * UNEVEN)) -
            foot * (slope.x / 2 + min_real(0, slope.y));
    } else if (crust->swells && rock.depth == 0) {
        rock.depth = lerp(CORE_NEAR, CORE_FAR, depth / crust->thickness) +
                     random_real(rock.stream, -3, 3, -2 * UNEVEN, 2 * UNEVEN) +
                     CORE_SWELL * (double)crust->swells[y * size + x];
        if (rock.depth > CORE_FAR - 2 * UNEVEN) {
            return;
        }
    } else if (rock.depth == 0) {
        rock.depth = depth / crust->thickness - UNDER_CAP * capped -
                     UNLIT * (min_real(0, slope.x) + 1.5 * min_real(0, slope.y)) +
                     random_real(rock.stream, -3, 3, -UNEVEN, UNEVEN);
    }
    int at = crust->count++;
    for (; at > 0 && crust->rocks[at - 1].depth < rock.depth; at--) {
        crust->rocks[at] = crust->rocks[at - 1];
    }
    crust->rocks[at] = rock;
}

/* The tiles on both sides of a border draw their halves of the same rock. */
static void add_border_rock(Crust *crust, int x, int y, Stream stream)
{
    const TerrainTile *tile = crust->tile;
    int last = tile->style->size - 1;
    if (tile->style->seams && (double)tile->depth[y * (last + 1) + x] >= (last + 1) / 4.0) {
        return; /* the neighbour may know nothing of this edge */
    }
    double width = BORDER_ROCK * tile->style->unit * random_real(stream, -3, 1, 0.8, 1.1);
    int aside = random_int(stream, -3, 2, -1, 1);
    Rect box = rock_box(tile->style, min_real(width, 0.45 * last), x + (x % last ? 0 : aside),
                        y + (y % last ? 0 : aside), stream);
    Rect clip = {x > 0, y > 0, last - (x % last > 0), last - (y % last > 0)};
    add_rock(crust, (CrustRock){box, clip, 0, stream}, x, y);
}

static void add_border_rocks(Crust *crust)
{
    const TerrainStyle *style = crust->tile->style;
    int last = style->size - 1;
    int count = clamp_int(round_int(last / (0.75 * BORDER_ROCK * style->unit)), 1, last);
    for (int i = 0; i < 4 * count; i++) {
        int along = i / 4 * last / count;
        int x = !along || i % 4 < 2 ? i % 2 * last : along;
        int y = !along ? i % 4 / 2 * last : i % 4 < 2 ? along : i % 2 * last;
        add_border_rock(crust, x, y, stream_branch(style->stream, along ? i / 2 : 0));
    }
    /* One more lies wherever the edge crosses a border, so that it has no notch there. */
    float level = (float)(BORDER_ROCK * style->unit / 4);
    for (int i = 4; i < 4 * last; i++) {
        int x = i % 4 < 2 ? i % 2 * last : i / 4;
        int y = i % 4 < 2 ? i / 4 : i % 2 * last;
        const float *at = &crust->tile->depth[y * style->size + x];
        int next = i % 4 < 2 ? style->size : 1;
        if (*at > level && (at[-next] <= level || at[next] <= level)) {
            add_border_rock(crust, x, y, stream_branch(style->stream, -i / 2));
        }
    }
}

static bool is_crowded(const Crust *crust, Rect box)
{
    const double CLOSEST = 0.33; /* of the two widths */
    for (const CrustRock *rock = crust->rocks; rock < crust->rocks + crust->count; rock++) {
        Rect other = rock->box;
        double across = box.x - other.x + (box.width - other.width) / 2.0;
        double down = box.y - other.y + (box.height - other.height) / 2.0;
        if (length_of(across, crust->tile->style->is_cliff ? down / 2 : down) <
            CLOSEST * (box.width + other.width)) {
            return true;
        }
    }
    return false;
}

static Rect kept_inside(Rect box, int size)
{
    box.x = clamp_int(box.x, 1, size - 1 - box.width);
    box.y = clamp_int(box.y, 1, size - 2 - box.height);
    return box;
}

/* In the core of a showy tile lies a heap: one large rock, and dimmer ones that lean on it. */
static void add_buried_rocks(Crust *crust)
{
    const int FEWEST = 3;
    const double WIDEST = 9, NARROWEST = 3.5, SPREAD = 4.5; /* units */
    const double HEART_DEPTH = 0.75, SIDE_DEPTH = 1.2;      /* of the thickness */
    const TerrainTile *tile = crust->tile;
    const TerrainStyle *style = tile->style;
    int size = style->size;
    int count = floor_int(style->density * (variant_busyness(tile->variant) - BUSY) * 4);
    for (int i = 0; !style->is_cliff && count >= FEWEST && i < count; i++) {
        Stream stream = stream_branch(tile->stream, -1 - i);
        Point at = point_toward((Point){size / 2.0, size / 2.0},
                                random_unit(tile->stream, -4, 0) + i * GOLDEN,
                                i ? SPREAD * style->unit : 1);
        double width =
            style->unit *
            lerp(NARROWEST, WIDEST, (i ? random_unit(stream, -3, 1) / 2 : count / (count + 2.0)));
        Rect box = kept_inside(
            rock_box(style, min_real(width, size - 3), (int)at.x, (int)at.y, stream), size);
        int x = box.x + box.width / 2;
        int y = box.y + box.height / 2;
        if (tile->depth[y * size + x] >= tile->reach) {
            add_rock(crust,
                     (CrustRock){box,
                                 {1, 1, size - 2, size - 2},
                                 i || count == FEWEST ? SIDE_DEPTH : HEART_DEPTH,
                                 stream},
                     x, y);
        }
    }
}

/* Large ones first, and then smaller ones in the gaps. */
static void add_own_rocks(Crust *crust)
{
    const double AREA_PER_TRY = 7; /* square units */
    const TerrainTile *tile = crust->tile;
    const TerrainStyle *style = tile->style;
    int size = style->size;
    Rect inner = {1, 1, size - 2, size - 2};
    int tries = round_int(size * size / (AREA_PER_TRY * style->unit * style->unit));
    for (int i = 0; i < tries; i++) {
        Stream stream = stream_branch(tile->stream, i);
        double early = 1 - (double)i / tries;
        double width = style->unit * lerp(SMALLEST_ROCK, LARGEST_ROCK,
                                          early * early * random_real(stream, -3, 1, 0.3, 1));
        Point at = point_scale(scatter_point(tile->stream, i), size);
        Rect box = kept_inside(
            rock_box(style, min_real(width, size - 3), (int)at.x, (int)at.y, stream), size);
        if (!is_crowded(crust, box)) {
            add_rock(crust, (CrustRock){box, inner, 0, stream}, box.x + box.width / 2,
                     box.y + box.height / 2);
        }
    }
}

/* A rock of a cliff catches the sky on its head, and darkens toward its foot. */
static void shade_column(const Canvas *rock)
{
    const double HEAD = 0.2, FOOT = 0.55; /* of its height */
    for (int x = 0; x < rock->width; x++) {
        for (int y = 0, down = 0; y < rock->height; y++) {
            Ink *ink = canvas_at(rock, x, y);
            down += *ink != INK_CLEAR;
            *ink = ink_shade(*ink, down <= HEAD * rock->height ? 1 : -(down > FOOT * rock->height));
        }
    }
}

/* Each rock lies on its own shadow, and is dimmer the deeper it lies. */
void terrain_paint_rocks(const TerrainTile *tile, const Canvas *canvas)
{
    const TerrainStyle *style = tile->style;
    Ramp ramp = ramp_or(style->material.core, style->material.ramp);
    Ink core = style->is_core ? ink_of(RAMP_LINE, 0) : ink_of(ramp, 0);
    float backing = style->seams ? 0 : (float)style->unit * (style->is_core ? 2 : 1);
    for (int y = 0, at = 0; y < style->size; y++) {
        for (int x = 0; x < style->size; x++, at++) {
            *canvas_at(canvas, x, y) = tile->depth[at] > backing ? core : INK_CLEAR;
        }
    }
    Crust crust;
    crust.tile = tile;
    crust.thickness =
        style->is_cliff ? DBL_MAX : min_real(THICKEST_CRUST * style->unit, (double)tile->reach);
    crust.swells = style->is_core ? terrain_noise(tile, NOISE_BROAD, "swells") : NULL;
    crust.count = 0;
    add_own_rocks(&crust);
    add_border_rocks(&crust);
    add_buried_rocks(&crust);
    for (const CrustRock *rock = crust.rocks; rock < crust.rocks + crust.count; rock++) {
        int step = BRIGHTEST_ROCK - clamp_int(floor_int(TIERS * rock->depth), 0, BRIGHTEST_ROCK);
        Canvas window = canvas_window(canvas, rock->clip);
        Rect box = rect_moved(rock->box, -rock->clip.x, -rock->clip.y);
        Canvas picture = canvas_like(tile->scratch, canvas, box.width, box.height);
        stone_draw(BRUSH_OF(&picture, ink_of(ramp, step)), canvas_rect(&picture), rock->stream);
        const Brush *shadow = BRUSH_OF(&window, step ? ink_of(ramp, 0) : core);
        brush_silhouette(shadow, &picture, box.x, box.y + 1);
        if (style->is_cliff) {
            shade_column(&picture);
            brush_silhouette(shadow, &picture, box.x + 1, box.y);
        }
        canvas_blit(&window, &picture, box.x, box.y);
    }
}

/* Block by block, the wall is a step darker within. */
static void paint_wall(const TerrainTile *tile, const Canvas *canvas)
{
    const TerrainStyle *style = tile->style;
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
                           !style->seams && tile->depth[anchor] > 0.7F * tile->reach;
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

double terrain_tooth(EdgeKind edge, Stream stream, int count, double along)
{
    const double SHAKE = 0.25; /* of the mean width */
    double at = along * count;
    double left = 0;
    for (int i = 1;; i++) {
        double right = i + (i < count ? random_real(stream, i, 0, -SHAKE, SHAKE) : 0);
        if (at < right || i >= count) {
            double out = fabs(2 * (at - left) / (right - left) - 1);
            double shape = edge == EDGE_BLADES    ? 1 - out
                           : edge == EDGE_ICICLES ? (1 - out) * (1 - out)
                                                  : half_chord(1, out);
            return shape * random_real(stream, i, 1, 0.3, 1);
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
    int ground[SIDE_MAX];
    for (int x = 0; x < size; x++) {
        tops[x] = ground[x] = tile->tops ? tile->tops[x] : top_of(tile, x);
    }
    for (int x = 1; x + 1 < size; x++) {
        for (int way = 1; tops[x] == NO_TOP && way <= round_int(2.6 * tile->style->unit); way++) {
            int beside = max_int(ground[seam_step(x, -way, size)], ground[seam_step(x, way, size)]);
            bool laps = beside != NO_TOP && tile->depth[max_int(0, beside - 1) * size + x] <= 0;
            tops[x] = laps ? beside + way / 2 : NO_TOP;
        }
    }
}

static void add_blades(const TerrainTile *tile, const int *tops, const Canvas *canvas)
{
    const TerrainStyle *style = tile->style;
    Stream stream = stream_named(tile->stream.key, "blades");
    Canvas window;
    Brush brush = seam_inner_brush(canvas, &window, INK_CLEAR);
    for (int x = 1; x < style->size - 1; x += round_int(2 * style->unit)) {
        if (tops[x] < 0 || !random_chance(stream, x, 0, 0.3 + 0.35 * style->density)) {
            continue;
        }
        double gust = loop_phase(tile->step, style->frames) - (double)x / style->size / 2;
        double lean = random_real(stream, x, 1, -1.2, 1.2) + (style->frames > 1) * sin_turns(gust);
        double height = style->blade_height * random_real(stream, x, 2, 0.1, 0.9);
        Point root = {x + 0.5, tops[x] + 1};
        Point tip = {root.x + lean * style->unit, max_real(1, tops[x] - height)};
        brush.ink =
            ink_shade(material_ink(&style->material), random_int(stream, x, 3, 0, 3) ? 1 : 0);
        polygon_draw(&brush,
                     (Point[]){{tip.x, tip.y - 1},
                               {root.x + 1.5 * style->unit, root.y},
                               {root.x - 1.5 * style->unit, root.y}},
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
    const double THIN = 0.62; /* of those depths, on a ledge or as frost */
    const TerrainStyle *style = tile->style;
    const Material *material = &style->material;
    EdgeKind edge = material->edge.kind;
    if (material->core == RAMP_NONE && edge != EDGE_ICICLES) {
        return;
    }
    int size = style->size;
    int tops[SIDE_MAX] = {0};
    find_tops(tile, tops);
    /* A slope's cap runs on into the tile below, so it has the same teeth in both. */
    Stream teeth = tile->tops ? style->stream : tile->stream;
    int rows = tile->tops ? size : size - 1;
    double unit = min_real(style->unit, size / (style->seams ? 20.0 : 14.0));
    unit *= tile->is_ledge || edge == EDGE_ICICLES ? THIN : 1;
    Ink ink = ink_shade(material_ink(material), edge == EDGE_ICICLES ? 2 : 0);
    for (int x = 0; x < size; x++) {
        if (tops[x] == NO_TOP) {
            continue;
        }
        brush_box(BRUSH_OF(canvas, INK_CLEAR), (Rect){x, 0, 1, tile->tops ? tops[x] : 0});
        for (int i = edge == EDGE_ICICLES ? 2 : 0; i < COUNT_OF(layers); i++) {
            double width = layers[i].width * unit * (edge == EDGE_LOBES ? 1.7 : 1);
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
