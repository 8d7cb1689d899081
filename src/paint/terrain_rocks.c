/* Angular rocks, and the crust of them that sinks into a dark core or makes the face of a cliff. */
#include "paint/light.h"
#include "paint/scatter.h"
#include "paint/shape.h"
#include "paint/terrain.h"

enum {
    ROCK_CORNERS = 6,
    ROCKS_MAX = 256,
    BRIGHTEST_ROCK = 3 /* its step; the core has step 0 */
};

static const double TIERS = 2.9;  /* of brightness, through the crust */
static const double UNEVEN = 0.1; /* of the crust: how much deeper or shallower a rock may look */
static const double CORE_NEAR = 0.8, CORE_FAR = 1.7; /* the depths that the core's rocks look */

/* In units. */
static const double THICKEST_CRUST = 13;
static const double LARGEST_ROCK = 14, SMALLEST_ROCK = 6, BORDER_ROCK = 7;

void stone_draw(const Brush *brush, Rect box, Stream stream)
{
    const double LIT = 0.35, SHADED = -0.5; /* how far a side faces the light */
    const double SHAKE = 0.3, BULGE = 1.3;  /* of a corner's turn, and of its reach */
    const Point PEAK_FIRST = {0.8, 0.7}, PEAK_LAST = {1.3, 1.1}; /* of half the box */
    Point half = {box.width / 2.0, box.height / 2.0};
    Point corners[ROCK_CORNERS];
    double start = random_unit(stream, -2, 0);
    for (int i = 0; i < ROCK_CORNERS; i++) {
        double turns = start + (i + random_real(stream, i, 5, -SHAKE, SHAKE)) / ROCK_CORNERS;
        Point way = point_scale(heading_of(turns), random_real(stream, i, 6, 1, BULGE));
        corners[i] =
            point_times(half, (Point){1 + clamp_real(way.x, -1, 1), 1 + clamp_real(way.y, -1, 1)});
    }
    Point peak = {half.x * random_real(stream, -2, 1, PEAK_FIRST.x, PEAK_LAST.x),
                  half.y * random_real(stream, -2, 2, PEAK_FIRST.y, PEAK_LAST.y)};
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
    const Point COLUMN = {0.95, 1.8};            /* how a cliff's rocks are stretched */
    const double FLATTEST = 0.7, TALLEST = 1.05; /* of its width */
    Point stretch = style->is_cliff ? COLUMN : (Point){1, 1};
    double height = width * stretch.y * random_real(stream, -3, 0, FLATTEST, TALLEST);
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

/* A rock juts from a wall by less than half, and not at all through a cap or a cliff's foot. */
static bool holds_rock(const TerrainTile *tile, Rect box, int x, int y, bool has_cap)
{
    const double HELD = 0.22; /* of its width: how far within the edge its middle must be */
    const double JUT = 2.2;   /* units that it may stick out */
    const TerrainStyle *style = tile->style;
    int end = seam_step(y, style->is_cliff ? box.height / 2 : -1 - box.height / 2, style->size);
    double least = style->is_core ? HELD * box.width / 2
                                  : max_real(HELD * box.width, box.width / 2.0 - JUT * style->unit);
    return (double)tile->depth[y * style->size + x] >= least &&
           !((has_cap || style->is_cliff) && tile->depth[end * style->size + x] <= 0);
}

/* How deep a rock looks, and so how dim. Those turned from the light count as deeper, and those
 * under a cap as shallower, so that they show. */
static double apparent_depth(const Crust *crust, Stream stream, int x, int y, bool has_cap)
{
    const double UNDER_CAP = 0.33, UNLIT = 0.14, OVERHUNG = 1.5, CORE_SWELL = 0.4;
    const double CLIFF_DEPTH = 0.46, SHARED_DEPTH = 0.18;
    const TerrainTile *tile = crust->tile;
    int size = tile->style->size;
    double depth = (double)tile->depth[y * size + x];
    double chance = random_real(stream, -3, 3, -UNEVEN, UNEVEN);
    Point slope = slope_at(tile, x, y);
    if (tile->style->is_cliff) {
        /* Every tile has the same rocks on its borders, so those stay in the background. */
        bool is_shared = x % (size - 1) == 0 || y % (size - 1) == 0;
        double foot = 1 - depth / (double)tile->reach;
        return CLIFF_DEPTH + (is_shared ? SHARED_DEPTH : 2 * chance) -
               foot * (slope.x / 2 + min_real(0, slope.y));
    }
    if (crust->swells) {
        return lerp(CORE_NEAR, CORE_FAR, depth / crust->thickness) + 2 * chance +
               CORE_SWELL * (double)crust->swells[y * size + x];
    }
    return depth / crust->thickness - UNDER_CAP * (has_cap * clamp_real(slope.y, 0, 1)) -
           UNLIT * (min_real(0, slope.x) + OVERHUNG * min_real(0, slope.y)) + chance;
}

/* A buried rock brings its own depth. The core's rocks thin out before the end of their tile. */
static void add_rock(Crust *crust, CrustRock rock, int x, int y)
{
    const TerrainStyle *style = crust->tile->style;
    bool has_cap = style->material.core != RAMP_NONE && !style->is_core;
    bool is_buried = rock.depth != 0;
    if (!holds_rock(crust->tile, rock.box, x, y, has_cap) || crust->count == ROCKS_MAX ||
        (!is_buried && (double)crust->tile->depth[y * style->size + x] >= crust->thickness)) {
        return;
    }
    rock.depth = is_buried ? rock.depth : apparent_depth(crust, rock.stream, x, y, has_cap);
    if (style->is_core && rock.depth > CORE_FAR - 2 * UNEVEN) {
        return;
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
    const double LEAST = 0.8, MOST = 1.1; /* of the usual width */
    const double WIDEST = 0.45;           /* of a tile */
    const TerrainTile *tile = crust->tile;
    int last = tile->style->size - 1;
    if (tile->style->seams && (double)tile->depth[y * (last + 1) + x] >= (last + 1) / 4.0) {
        return; /* the neighbour may know nothing of this edge */
    }
    double width = BORDER_ROCK * tile->style->unit * random_real(stream, -3, 1, LEAST, MOST);
    int aside = random_int(stream, -3, 2, -1, 1);
    Rect box = rock_box(tile->style, min_real(width, WIDEST * last), x + (x % last ? 0 : aside),
                        y + (y % last ? 0 : aside), stream);
    Rect clip = {x > 0, y > 0, last - (x % last > 0), last - (y % last > 0)};
    add_rock(crust, (CrustRock){box, clip, 0, stream}, x, y);
}

static void add_border_rocks(Crust *crust)
{
    const double PITCH = 0.75; /* of their width, so that they overlap */
    const TerrainStyle *style = crust->tile->style;
    int last = style->size - 1;
    int count = clamp_int(round_int(last / (PITCH * BORDER_ROCK * style->unit)), 1, last);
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
    const double AREA_PER_TRY = 7;  /* square units */
    const double LEAST_SHARE = 0.3; /* of the width that its turn allows */
    const TerrainTile *tile = crust->tile;
    const TerrainStyle *style = tile->style;
    int size = style->size;
    Rect inner = {1, 1, size - 2, size - 2};
    int tries = round_int(size * size / (AREA_PER_TRY * style->unit * style->unit));
    for (int i = 0; i < tries; i++) {
        Stream stream = stream_branch(tile->stream, i);
        double early = 1 - (double)i / tries;
        double width =
            style->unit * lerp(SMALLEST_ROCK, LARGEST_ROCK,
                               early * early * random_real(stream, -3, 1, LEAST_SHARE, 1));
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
    float backing = style->seams ? 0 : (float)(style->unit * (style->is_core ? 2 : 1));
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
