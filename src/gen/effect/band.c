/* Rings, arcs and beams: bands that are hottest along a line, and tear into strands along it. */
#include "gen/effect/effect.h"
#include "paint/noise.h"

enum {
    EDGE_SAMPLES = 96
};

static const double FATTEST_AT = 0.6;    /* of an arc, from its tail */
static const double ARC_HOTTEST = 0.4;   /* across an arc, from its outer edge */
static const double STRAND_LENGTH = 0.3; /* of the size */
static const double STRAND_WIDTH = 0.85; /* in pixels, times the root of the size */
static const double STRAND_LEAST = 3;    /* pixels */
static const double WANDER = 0.8;        /* lanes by which strands wander */
static const double FRAYING = 0.6;       /* of an arc's tail and inner edge, before it erodes */
static const double STREAKING = 0.75;    /* how far strands move the borders of tones */
static const double PEEL = 0.3;       /* of its size, by which an arc's strands fan out in a turn */
static const double TAIL_COOLING = 2; /* steps, once it erodes */
static const double BEAM_FLOW = 0.45; /* strand lengths a frame */

/* A pixel's place in the band. */
typedef struct {
    double along;  /* in strand lengths */
    int period;    /* after which those repeat, or 0 */
    double across; /* in pixels */
    double depth;  /* 0 at its edge and 1 where it is hottest */
    double frayed; /* erosion to add */
    double cooled; /* steps to take off */
} BandPlace;

/* From 0 to 1. It falls to each side of a lane, so that what is above any level is needles. */
static double strand_strength(const EffectMark *mark, BandPlace place)
{
    double width = max_real(STRAND_LEAST, STRAND_WIDTH * sqrt(mark->size));
    double lanes =
        place.across / width + WANDER * noise_line(mark->stream, place.along, -1, place.period);
    int lane = floor_int(lanes);
    double along = place.along + random_unit(mark->stream, lane, -2);
    double strength = noise_line(mark->stream, along, lane, place.period);
    return lerp(0.2, 1, strength) * (1 - 0.8 * fabs(2 * (lanes - lane) - 1));
}

static void draw_place(const Brush *brush, const EffectMark *mark, BandPlace place, int x, int y)
{
    double strand = strand_strength(mark, place);
    double worn = mark->erosion + place.frayed * (1 - mark->erosion);
    if (worn > 0 && strand + 0.3 * place.depth < worn * lerp(0.85, 1.1, worn * worn)) {
        return;
    }
    int tones = mark->layer->tones;
    double heat = place.depth + STREAKING * (strand - 0.4) * min_real(1, 0.5 + 2 * worn) -
                  0.45 * place.frayed - 0.75 * mark->erosion;
    double cooler = clamp_real((0.76 - heat) * tones * 1.15, 0, tones - 0.5) + place.cooled;
    double darker = min_real(floor(cooler), max_real(tones - 1, floor(mark->shade) - 1));
    Brush pen = *brush;
    pen.ink = mark_ink(mark->ramp, mark->shade - darker);
    brush_dot(&pen, x, y);
}

static double peaked(double share, double peak)
{
    return share < peak ? share / peak : (1 - share) / (1 - peak);
}

/* `at` is from the centre, with x toward the head. */
static bool place_in_arc(const EffectMark *mark, Point at, double pixel, BandPlace *place)
{
    bool is_ring = mark->layer->shape == MARK_RING;
    double inside = mark->size / 2 - length_of(at.x, at.y);
    double width = max_real(mark->thickness, pixel);
    if (inside < 0 || inside >= width) {
        return false;
    }
    double turns = fraction(angle_turns(at.x, mark->sweep < 0 ? -at.y : at.y));
    const int strands = round_int(TAU / 2 / STRAND_LENGTH);
    if (is_ring) {
        double depth = width < 2.5 ? 1 : peaked(inside / width, 0.4);
        *place = (BandPlace){turns * strands, strands, inside, depth, 0, 0};
        return true;
    }
    double share = 1 - turns / max_real(fabs(mark->sweep), 1e-3);
    if (share <= 0) {
        return false;
    }
    double swell = peaked(share, FATTEST_AT);
    swell =
        share < FATTEST_AT ? lerp(swell, ease_out(swell), 0.55 + 0.45 * swell) : ease_out(swell);
    width = max_real(mark->thickness * swell, pixel * min_real(1, 0.6 + 4 * swell));
    double across = inside / width;
    double frayed = FRAYING * progress(0.25, 1, across) * progress(0.6, 0.15, share) +
                    mark->erosion * 0.15 * (0.6 - share);
    double strewn = lerp(inside, across * mark->thickness, 0.35) - PEEL * turns * mark->size;
    *place = (BandPlace){
        turns * strands,
        0,
        strewn,
        ease_out(peaked(across, ARC_HOTTEST)) * lerp(0.45, 1.15, swell),
        frayed,
        progress(FATTEST_AT, 0, share) * min_real(TAIL_COOLING, 0.9 + 8 * mark->erosion)};
    return across < 1;
}

/* It has a round foot, and frays toward its far end. */
static bool place_in_beam(const EffectMark *mark, Point at, BandPlace *place)
{
    double radius = max_real(0.5, mark->thickness / 2);
    double foot = min_real(radius, mark->size / 2);
    double half = radius * half_chord(1, 1 - min_real(1, at.x / foot));
    double share = at.x / mark->size;
    if (share <= 0 || share >= 1 || fabs(at.y) >= half) {
        return false;
    }
    double depth = 1 - fabs(at.y) / half;
    *place = (BandPlace){share / STRAND_LENGTH - BEAM_FLOW * mark->age,    0, at.y, depth,
                         progress(0.45, 1, share) * lerp(1.1, 0.9, depth), 0};
    return true;
}

static Rect band_bounds(const EffectMark *mark)
{
    Rect bounds = {0};
    for (int i = 0; i <= EDGE_SAMPLES; i++) {
        double turns = (mark->layer->shape == MARK_ARC ? mark->sweep : 1) * i / EDGE_SAMPLES;
        Point way = heading_of(turns);
        Point at = point_add(point_scale(mark->along, way.x), point_scale(mark->across, way.y));
        for (int side = 0; side < 2; side++) {
            Point edge =
                point_scale(at, mark->size / 2 - side * min_real(mark->thickness, mark->size / 2));
            if (mark->layer->shape == MARK_BEAM) {
                edge = point_turn((Point){i % 2 * mark->size, (side - 0.5) * mark->thickness},
                                  mark->heading);
            }
            edge = point_add(mark->centre, edge);
            bounds = rect_union(bounds, (Rect){floor_int(edge.x), floor_int(edge.y), 1, 1});
        }
    }
    return bounds;
}

void band_draw(const Brush *brush, const EffectMark *mark)
{
    Rect box = band_bounds(mark);
    if (brush->mode == BRUSH_MEASURE) {
        brush_box(brush, box);
        return;
    }
    box = rect_overlap(rect_grown(box, 1), canvas_rect(brush->canvas));
    bool is_beam = mark->layer->shape == MARK_BEAM;
    Point along = is_beam ? mark->heading : mark->along;
    Point across = is_beam ? (Point){-along.y, along.x} : mark->across;
    double area = along.x * across.y - along.y * across.x;
    Point to_x = {across.y / area, -across.x / area};
    Point to_y = {-along.y / area, along.x / area};
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            Point off = point_sub((Point){x + 0.5, y + 0.5}, mark->centre);
            Point at = {point_dot(off, to_x), point_dot(off, to_y)};
            /* How much the radius grows over one pixel, which is the thinnest unbroken band. */
            Point slope = point_add(point_scale(to_x, at.x), point_scale(to_y, at.y));
            double pixel =
                max_real(fabs(slope.x), fabs(slope.y)) / max_real(length_of(at.x, at.y), 0.5);
            BandPlace place;
            if (is_beam ? place_in_beam(mark, at, &place) : place_in_arc(mark, at, pixel, &place)) {
                draw_place(brush, mark, place, x, y);
            }
        }
    }
}
