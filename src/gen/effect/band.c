/* Rings, arcs and beams: bands that are hottest along a line, and tear into strands along it. */
#include "gen/effect/effect.h"
#include "paint/noise.h"

enum {
    EDGE_SAMPLES = 96,
    RING_STRANDS = 10, /* lengths of a strand round a ring */
    FEWEST_SLICES = 96
};

static const double FATTEST_AT = 0.6;    /* of an arc, from its tail */
static const double STRAND_LENGTH = 0.3; /* of the size */
static const double STRAND_WIDTH = 0.85; /* in pixels, times the root of the size */
static const double STRAND_LEAST = 3;    /* pixels */
static const double WANDER = 0.8;        /* lanes by which strands wander */
static const double FRAYING = 0.6;       /* of an arc's tail and inner edge, before it erodes */
static const double STREAKING = 0.75;    /* how far strands move the borders of tones */
static const double PEEL = 0.3;       /* of its size, by which an arc's strands fan out in a turn */
static const double TAIL_COOLING = 2; /* steps, once it erodes */
static const double BEAM_FLOW = 0.45; /* strand lengths a frame */

static const double ARC_HOTTEST = 0.4; /* across an arc or a ring, from its outer edge */
static const double THIN_RING = 2.5;   /* pixels; it has one tone */
static const double BEAM_FRAYS = 0.45; /* of its length, from its foot */
static const double ERODED_COOLING = 0.75, FRAYED_COOLING = 0.45, HOTTEST = 0.76; /* in heat */

/* A cut across the band, about a pixel long: all that its pixels share. A pixel's depth is 0 at the
 * band's edge and 1 where it is hottest. */
typedef struct {
    bool is_made;
    int lane; /* of the latest pixel, and the strength there */
    double strength;
    double start, scale;     /* in pixels, its first edge; and 1 over its width, or 0 for none */
    double along;            /* in strand lengths */
    double lanes, lane_step; /* at the first edge, and from there to the other */
    double least, depth;     /* at its edges, and where it is hottest */
    double frayed, inner_fray, deep_fray; /* erosion to add: all over, at one edge, and by depth */
    double cooled;                        /* steps to take off */
} BandSlice;

static double peaked(double share, double peak)
{
    return min_real(share * (1 / peak), (1 - share) * (1 / (1 - peak)));
}

/* `way` is a unit vector, with x toward the head. A band of `pixel` is the thinnest unbroken one.
 */
static BandSlice slice_of_arc(const EffectMark *mark, Point way, double pixel)
{
    double turns = fraction(angle_turns(way.x, mark->sweep < 0 ? -way.y : way.y));
    double width = max_real(mark->thickness, pixel);
    BandSlice slice = {.scale = 1 / width,
                       turns * RING_STRANDS,
                       .lane_step = width,
                       .least = width < THIN_RING,
                       1};
    if (mark->layer->shape == MARK_RING) {
        return slice;
    }
    double share = 1 - turns / max_real(fabs(mark->sweep), 1e-3);
    double swell = max_real(0, peaked(share, FATTEST_AT));
    swell =
        share < FATTEST_AT ? lerp(swell, ease_out(swell), 0.55 + 0.45 * swell) : ease_out(swell);
    width = max_real(mark->thickness * swell, pixel * min_real(1, 0.6 + 4 * swell));
    return (BandSlice){.scale = (share > 0) / width,
                       .along = slice.along,
                       .lanes = -PEEL * turns * mark->size,
                       .lane_step = lerp(width, mark->thickness, 0.35),
                       .depth = lerp(0.45, 1.15, swell),
                       .frayed = mark->erosion * 0.15 * (FATTEST_AT - share),
                       .inner_fray = FRAYING * progress(FATTEST_AT, 0.15, share),
                       .cooled = progress(FATTEST_AT, 0, share) *
                                 min_real(TAIL_COOLING, 0.9 + 8 * mark->erosion)};
}

/* It has a round foot, and frays toward its far end. */
static BandSlice slice_of_beam(const EffectMark *mark, double share)
{
    double radius = max_real(0.5, mark->thickness / 2);
    double foot = min_real(radius, mark->size / 2);
    double half = radius * half_chord(1, 1 - min_real(1, share * mark->size / foot));
    double frayed = progress(BEAM_FRAYS, 1, share);
    return (BandSlice){.start = -half,
                       .scale = 0.5 / half,
                       .along = share / STRAND_LENGTH - BEAM_FLOW * mark->age,
                       .lanes = -half,
                       .lane_step = 2 * half,
                       .depth = 1,
                       .frayed = 1.1 * frayed,
                       .deep_fray = -0.2 * frayed};
}

/* One mark, as it is drawn. */
typedef struct {
    const EffectMark *mark;
    Point to_x, to_y; /* from the canvas to the band's own x and y */
    BandSlice *slices;
    int count;
    int period;              /* of its strands, or 0 */
    double peak;             /* where it is hottest, across it */
    Ink inks[SHADE_TOP + 1]; /* from the hottest */
} MarkBand;

/* A ring's slices are counted round a diamond, which needs no angle. */
static BandSlice make_slice(const MarkBand *band, int number)
{
    const EffectMark *mark = band->mark;
    double share = (number + 0.5) / band->count;
    double across = 4 * fabs(share - 0.5) - 1;
    Point way = {across, (1 - fabs(across)) * (share < 0.5 ? 1 : -1)};
    way = point_scale(way, 1 / length_of(way.x, way.y));
    Point slope = point_add(point_scale(band->to_x, way.x), point_scale(band->to_y, way.y));
    BandSlice slice = mark->layer->shape == MARK_BEAM
                          ? slice_of_beam(mark, share)
                          : slice_of_arc(mark, way, max_real(fabs(slope.x), fabs(slope.y)));
    double lane_width = max_real(STRAND_LEAST, STRAND_WIDTH * sqrt(mark->size));
    slice.lanes =
        slice.lanes / lane_width + WANDER * noise_line(mark->stream, slice.along, -1, band->period);
    slice.lane_step /= lane_width;
    slice.lane = INT_MIN;
    slice.is_made = true;
    return slice;
}

/* A strand's strength falls to each side of its lane, so that what is above any level is needles.
 */
static Ink ink_across(const MarkBand *band, BandSlice *slice, double across, double depth)
{
    const EffectMark *mark = band->mark;
    double lanes = slice->lanes + slice->lane_step * across;
    int lane = floor_int(lanes);
    if (lane != slice->lane) {
        double along = slice->along + random_unit(mark->stream, lane, -2);
        slice->strength = lerp(0.2, 1, noise_line(mark->stream, along, lane, band->period));
        slice->lane = lane;
    }
    double strand = slice->strength * (1 - 1.6 * fabs(lanes - lane - 0.5));
    depth = max_real(slice->least, depth * slice->depth);
    double frayed = slice->frayed + slice->deep_fray * depth +
                    slice->inner_fray * max_real(0, (across - 0.25) * (1 / 0.75));
    double worn = mark->erosion + frayed * (1 - mark->erosion);
    if (strand + 0.3 * depth < worn * lerp(0.85, 1.1, worn * worn)) {
        return INK_CLEAR;
    }
    double tones = mark->layer->tones;
    double heat = depth + STREAKING * (strand - 0.4) * min_real(1, 0.5 + 2 * worn) -
                  FRAYED_COOLING * frayed - ERODED_COOLING * mark->erosion;
    return band
        ->inks[(int)(clamp_real((HOTTEST - heat) * tones * 1.15, 0, tones - 0.5) + slice->cooled)];
}

static void draw_band_row(const MarkBand *band, Ink *restrict row, Point first, int width)
{
    const EffectMark *mark = band->mark;
    MarkShape shape = mark->layer->shape;
    Point step = {band->to_x.x, band->to_y.x};
    double pixels = 1 / length_of(step.x, step.y); /* along the row, for each of the band's */
    double thickest = max_real(mark->thickness, 1 / (1 - mark->layer->flatten));
    for (int x = 0; x < width; x++) {
        Point at = point_add(first, point_scale(step, x));
        double inside = shape == MARK_BEAM ? at.y : mark->size / 2 - length_of(at.x, at.y);
        double away =
            shape == MARK_BEAM ? fabs(at.y) - thickest / 2 : max_real(-inside, inside - thickest);
        if (away > 0) {
            x += (int)min_real(away * pixels, width);
            continue;
        }
        double round = (1 - at.x / (fabs(at.x) + fabs(at.y) + DBL_EPSILON)) / 4;
        double share = shape == MARK_BEAM ? at.x / mark->size : at.y < 0 ? 1 - round : round;
        if (share < 0 || share > 1) {
            continue;
        }
        int number = min_int((int)(share * band->count), band->count - 1);
        BandSlice *slice = &band->slices[number];
        if (!slice->is_made) {
            *slice = make_slice(band, number);
        }
        double across = (inside - slice->start) * slice->scale;
        if (across > 0 && across < 1) {
            double depth = peaked(across, band->peak);
            row[x] = ink_across(band, slice, across, shape == MARK_ARC ? ease_out(depth) : depth);
        }
    }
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

void band_draw(const Brush *brush, const EffectMark *mark, Arena *scratch)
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
    int count = FEWEST_SLICES + 4 * ceil_int(mark->size / 2);
    MarkBand band = {mark,
                     {across.y / area, -across.x / area},
                     {-along.y / area, along.x / area},
                     ARENA_ARRAY(scratch, BandSlice, count),
                     count,
                     mark->layer->shape == MARK_RING ? RING_STRANDS : 0,
                     .peak = is_beam ? 0.5 : ARC_HOTTEST};
    for (int i = 0, most = max_int(mark->layer->tones, floor_int(mark->shade)) - 1; i <= SHADE_TOP;
         i++) {
        band.inks[i] = mark_ink(mark->ramp, mark->shade - min_int(i, most));
    }
    for (int y = box.y; y < box.y + box.height; y++) {
        Point off = point_sub((Point){box.x + 0.5, y + 0.5}, mark->centre);
        draw_band_row(&band, canvas_at(brush->canvas, box.x, y),
                      (Point){point_dot(off, band.to_x), point_dot(off, band.to_y)}, box.width);
    }
}
