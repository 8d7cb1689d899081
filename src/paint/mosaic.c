#include "paint/mosaic.h"

#include <stdlib.h>

#include "paint/despeckle.h"
#include "paint/noise.h"
#include "paint/shape.h"
#include "paint/voronoi.h"

enum {
    PIECES_MAX = 255, /* their numbers are the pixels of a canvas */
    KNOTS_MAX = 14,   /* along a side, so that all have a number */
    NO_PIECE = 0
};

/* These are shares of a cell. */
static const double STAGGER = 0.22; /* by which neighbours are pushed out of line */
static const double SHAKE = 0.3;    /* at the greatest irregularity */
static const double SPLIT = 0.3;    /* from a knot to the two small pieces that may replace one */

static const double SWELL_WIDTH = 5; /* units over which light and joints come and go */

typedef struct {
    Point centre;
    Stream stream;
    bool on_side, on_end; /* it is shared along the upright borders, or the level ones */
    int tone;
    Rect block; /* of a course */
} MosaicPiece;

typedef struct {
    const MosaicSpec *spec;
    int period;
    Point cell; /* in pixels */
    MosaicPiece pieces[PIECES_MAX + 1];
    int count;
    Arena *scratch;
} MosaicLayout;

Brush seam_inner_brush(const Canvas *tile, Canvas *window, Ink ink)
{
    *window = canvas_window(tile, rect_grown(canvas_rect(tile), -1));
    return (Brush){window, .ink = ink, .x = -1, .y = -1};
}

static Ink add_piece(MosaicLayout *layout, MosaicPiece piece)
{
    bool is_odd = !piece.on_side && !piece.on_end &&
                  random_chance(piece.stream, -1, 0, layout->spec->pattern.variety);
    piece.tone = !is_odd ? 0 : random_chance(piece.stream, -1, 1, 0.5) ? 1 : -1;
    layout->count = min_int(layout->count + 1, PIECES_MAX);
    layout->pieces[layout->count] = piece;
    return (Ink)layout->count;
}

/* Places are rounded so that a shared piece and its twin a tile away cover the very same pixels. */
static double to_eighths(double at)
{
    return round_int(8 * at) / 8.0;
}

static void add_knot(MosaicLayout *layout, int column, int row, int columns, int rows)
{
    const MosaicSpec *spec = layout->spec;
    int x = wrap_int(column, columns);
    int y = wrap_int(row, rows);
    MosaicPiece piece = {.on_side = x == 0, .on_end = y == 0};
    bool is_shared = piece.on_side || piece.on_end;
    bool is_net = spec->pattern.kind == PATTERN_NET;
    if ((!is_shared && (column != x || row != y)) || (is_net && (x + y) % 2)) {
        return;
    }
    piece.stream = stream_branch(is_shared ? spec->shared : spec->own, y * columns + x);
    double shake = SHAKE * spec->pattern.irregularity * (is_net && !is_shared ? 2 : 1);
    double stagger = is_net ? 0 : STAGGER;
    Point off = {y % 2 ? stagger : -stagger, (x % 2 ? -stagger : stagger) / 2};
    off.x += random_real(piece.stream, 0, 0, -shake, shake);
    off.y += random_real(piece.stream, 0, 1, -shake, shake);
    off = is_shared && spec->seams == SEAMS_TURNED ? (Point){0, 0} : off;
    Point at = point_times(point_add((Point){x, y}, off), layout->cell);
    bool has_cells = spec->pieces == PIECES_PATTERN;
    if (has_cells) {
        at = point_toward(at, spec->phase + random_unit(piece.stream, 0, 2), spec->sway);
    }
    piece.centre = (Point){to_eighths(at.x) + 0.5 + (column - x) / columns * layout->period,
                           to_eighths(at.y) + 0.5 + (row - y) / rows * layout->period};
    if (has_cells && !is_net && !is_shared && columns * rows < PIECES_MAX / 3 &&
        random_chance(piece.stream, 0, 3, spec->pattern.irregularity / 2)) {
        Point way = point_times(heading_of(random_unit(piece.stream, 0, 4)),
                                point_scale(layout->cell, SPLIT));
        add_piece(layout, (MosaicPiece){point_sub(piece.centre, way),
                                        .stream = stream_branch(piece.stream, 0)});
        piece.centre = point_add(piece.centre, way);
    }
    add_piece(layout, piece);
}

/* A point above a body that the next row hides. Tiles that are turned have no up. */
static void draw_blade(const MosaicLayout *layout, const MosaicPiece *piece, const Brush *brush,
                       Point root)
{
    const double HALF_WIDTH = 0.62, LEAN = 0.55, SHORTEST = 1.1, TALLEST = 1.75; /* of a cell */
    const MosaicSpec *spec = layout->spec;
    Point cell = layout->cell;
    double gust = spec->phase - fraction(piece->centre.x / layout->period);
    Point tip = {cell.x * random_real(piece->stream, 1, 0, -LEAN, LEAN) +
                     to_eighths(spec->sway * sin_turns(to_eighths(gust))),
                 -cell.y * random_real(piece->stream, 1, 1, SHORTEST, TALLEST)};
    double half = HALF_WIDTH * cell.x;
    Point corners[] = {
        tip, {half, cell.y / 4}, {half, cell.y}, {-half, cell.y}, {-half, cell.y / 4}};
    Point up = heading_of(spec->seams == SEAMS_TURNED ? random_unit(piece->stream, 1, 2) : 0);
    for (int i = 0; i < COUNT_OF(corners); i++) {
        corners[i] = point_add(root, point_turn(corners[i], up));
    }
    polygon_draw(brush, corners, COUNT_OF(corners));
}

static Canvas draw_pieces(const MosaicLayout *layout, bool only_shared)
{
    const double LOBE_RADIUS = 0.72, ROUNDEST = 0.5; /* of a cell */
    const MosaicSpec *spec = layout->spec;
    Canvas owners = canvas_new(layout->scratch, spec->size, spec->size, CANVAS_INDEXED, NULL);
    bool has_cells = spec->pieces == PIECES_PATTERN;
    int side = has_cells ? spec->size : 0;
    Voronoi voronoi = voronoi_new(side, side, WRAP_NONE, layout->scratch);
    double spacing = layout->cell.x * (spec->pattern.kind == PATTERN_NET ? 2 : 1);
    double reach =
        min_real(spacing * lerp(1, ROUNDEST, sqrt(spec->pattern.roundness)), VORONOI_REACH_MAX - 2);
    for (int i = 1; i <= layout->count; i++) {
        const MosaicPiece *piece = &layout->pieces[i];
        Brush brush = {&owners, .ink = (Ink)i, .x = floor_int(piece->centre.x),
                       .y = floor_int(piece->centre.y)};
        Point local = {fraction(piece->centre.x), fraction(piece->centre.y)};
        if (only_shared && !piece->on_side && !piece->on_end) {
            continue;
        }
        if (has_cells) {
            voronoi_add(&voronoi, (Site){piece->centre, reach + 2,
                                         layout->cell.x / layout->cell.y - 1, .owner = (Ink)i});
        } else if (spec->pieces == PIECES_BLADES) {
            draw_blade(layout, piece, &brush, local);
        } else {
            ellipse_draw(&brush, (Ellipse){local, point_scale(layout->cell, LOBE_RADIUS)});
        }
    }
    for (int i = 0, most = (int)(reach * reach * VORONOI_UNIT); i < side * side; i++) {
        owners.pixels[i] = voronoi.nearest[i] <= most ? (Ink)voronoi.owners[i] : NO_PIECE;
    }
    return owners;
}

/* Pieces around the knots of a staggered and shaken lattice. A net has every other knot. */
static Canvas lay_lattice(MosaicLayout *layout)
{
    int period = layout->period;
    int knots = layout->spec->pattern.kind == PATTERN_NET ? 2 : 1; /* along a cell */
    int columns = clamp_int(knots * round_int(period / layout->cell.x), 2, KNOTS_MAX);
    int rows = clamp_int(knots * round_int(period / layout->cell.y), 2, KNOTS_MAX);
    columns = layout->spec->seams == SEAMS_TURNED ? rows : columns;
    layout->cell = (Point){(double)period / columns, (double)period / rows};
    for (int row = -1; row <= rows + 1; row++) {
        for (int column = -1; column <= columns + 1; column++) {
            add_knot(layout, column, row, columns, rows);
        }
    }
    Canvas borders = draw_pieces(layout, true);
    Canvas owners = draw_pieces(layout, false);
    despeckle(&owners, DESPECKLE_KEEP_LINES, WRAP_NONE, layout->scratch);
    Canvas inner = canvas_window(&owners, rect_grown(canvas_rect(&owners), -1));
    canvas_copy(&borders, &inner, 1, 1);
    return borders;
}

/* Each corner is knocked off by its own amount, and an edge may be nicked or cracked. */
static void chip_block(const MosaicLayout *layout, const Canvas *owners, Rect block, Stream stream)
{
    const double DEEPEST_CHIP = 0.3, CRACKED = 0.45; /* of its height, and of the worn ones */
    const double LEAST_CHIP = 0.3, ROUNDING = 0.6;   /* of the deepest */
    const double CHIP_SLACK = 0.3;                   /* pixels that cut nothing */
    const double CRACK_LEAN = 0.3;
    const Pattern *pattern = &layout->spec->pattern;
    int margin = min_int(2, owners->width / 4); /* so that courses run on cleanly */
    Canvas window =
        canvas_window(owners, (Rect){margin, 0, owners->width - 2 * margin, owners->height});
    Brush brush = {&window, .ink = NO_PIECE, .x = -margin};
    for (int corner = 0; corner < 4; corner++) {
        double chip = random_chance(stream, corner, 0, pattern->wear / 2)
                          ? random_real(stream, corner, 1, LEAST_CHIP, 1)
                          : random_real(stream, corner, 1, 0, ROUNDING) * pattern->roundness;
        int cut = ceil_int(chip * DEEPEST_CHIP * block.height - CHIP_SLACK);
        for (int row = 0; row < cut; row++) {
            int left = corner % 2 ? block.x + block.width - (cut - row) : block.x;
            brush_span(&brush, left, left + cut - row,
                       corner / 2 ? block.y + block.height - 1 - row : block.y + row);
        }
    }
    Rect seen = rect_overlap(block, canvas_rect(owners));
    if (seen.width < 7 || block.height < 4 || !random_chance(stream, 4, 0, pattern->wear)) {
        return;
    }
    Point from = {seen.x + random_int(stream, 4, 1, 2, seen.width - 4), block.y};
    brush_span(&brush, (int)from.x, (int)from.x + 2, block.y);
    if (random_chance(stream, 4, 2, CRACKED)) {
        double lean = random_real(stream, 4, 3, -CRACK_LEAN, CRACK_LEAN) * block.height;
        line_draw(&brush, from, (Point){from.x + lean, from.y + block.height / 2});
    }
}

/* From `left` up to the joint at `right`. */
static void lay_block(MosaicLayout *layout, const Canvas *owners, Rect course, int left, int right)
{
    Rect block = {left, course.y, right - left, course.height};
    MosaicPiece piece = {{(left + right) / 2.0, course.y + course.height / 2.0},
                         stream_branch(layout->spec->own, layout->count),
                         .on_side = left <= 0 || right > layout->period,
                         .block = block};
    brush_box(BRUSH_OF(owners, add_piece(layout, piece)), block);
    chip_block(layout, owners, block, piece.stream);
}

static void lay_course(MosaicLayout *layout, const Canvas *owners, int row, Rect course)
{
    const double SHORT_BLOCK = 0.45, WANDER = 0.2; /* of the usual length */
    const MosaicSpec *spec = layout->spec;
    const Pattern *pattern = &spec->pattern;
    int period = layout->period;
    int joints = clamp_int(round_int(period / layout->cell.x), 1, KNOTS_MAX / 2);
    double pitch = (double)period / joints;
    int left = pattern->stagger ? -period : 1;
    bool is_late = course.height == period - 1 ? random_chance(spec->own, -1, -1, 0.5) : row % 2;
    for (int i = 0; i < joints; i++) {
        double shake = pattern->irregularity * random_real(spec->own, i, row, -WANDER, WANDER);
        int joint = !pattern->stagger
                        ? round_int((i + 1) * pitch)
                        : clamp_int(round_int((i + (is_late ? 0.75 : 0.25) + shake) * pitch),
                                    min_int(2, period / 2), period - 2);
        /* Pieces that are longer than a tile cross some tiles whole. */
        if (pattern->stagger &&
            !random_chance(spec->own, i, -1 - row, 1.5 * pitch / layout->cell.x)) {
            continue;
        }
        int extra = round_int(joint + (is_late ? -SHORT_BLOCK : SHORT_BLOCK) * pitch);
        if (pattern->stagger && abs(extra - joint) > 3 && min_int(extra, period - extra) > 1 &&
            random_chance(spec->own, -1 - i, row, pattern->irregularity - 0.5)) {
            lay_block(layout, owners, course, left, min_int(joint, extra));
            left = min_int(joint, extra) + 1;
            joint = max_int(joint, extra);
        }
        lay_block(layout, owners, course, left, joint);
        left = joint + 1;
    }
    if (pattern->stagger) {
        lay_block(layout, owners, course, left, 2 * period);
    }
}

/* The level borders are joints. Joints alternate, so staggered courses come in pairs. */
static Canvas lay_courses(MosaicLayout *layout)
{
    const MosaicSpec *spec = layout->spec;
    int period = layout->period;
    int group = spec->pattern.stagger && layout->cell.x < 2 * period ? 2 : 1;
    int rows = clamp_int(group * round_int(period / layout->cell.y / group - 0.05), 1,
                         clamp_int(period / 2, 1, KNOTS_MAX));
    Canvas owners = canvas_new(layout->scratch, spec->size, spec->size, CANVAS_INDEXED, NULL);
    for (int row = 0, top = 0; row < rows; row++) {
        double swell = row % 2 || row == rows - 1 ? 0 : spec->pattern.irregularity / 8;
        int bottom = round_int((row + 1 + swell) * period / rows);
        lay_course(layout, &owners, row, (Rect){0, top + 1, 0, bottom - top - 1});
        top = bottom;
    }
    return owners;
}

/* The nearest border where the piece is shared along one, and otherwise the middle of the piece. */
static int anchor_along(int at, double centre, bool is_shared, int period)
{
    return at == 0 || at == period ? at
           : is_shared             ? (2 * centre > period) * period
                                   : clamp_int(floor_int(centre), 0, period);
}

static const uint16_t *find_anchors(const MosaicLayout *layout, const Canvas *owners, Arena *arena)
{
    int period = layout->period;
    int size = period + 1;
    uint16_t hearts[PIECES_MAX + 1];
    for (int i = 1; i <= layout->count; i++) {
        const MosaicPiece *piece = &layout->pieces[i];
        hearts[i] = (uint16_t)(anchor_along(-1, piece->centre.y, piece->on_end, period) * size +
                               anchor_along(-1, piece->centre.x, piece->on_side, period));
    }
    uint16_t *anchors = ARENA_ARRAY(arena, uint16_t, size * size);
    for (int i = 0; i < size * size; i++) {
        anchors[i] = owners->pixels[i] ? hearts[owners->pixels[i]] : (uint16_t)i;
    }
    for (int i = 0; i < 4 * size; i++) {
        int x = i % 4 < 2 ? i / 4 : i % 2 * period;
        int y = i % 4 < 2 ? i % 2 * period : i / 4;
        int heart = layout->spec->seams ? y * size + x : anchors[y * size + x];
        anchors[y * size + x] = (uint16_t)(anchor_along(y, heart / size, false, period) * size +
                                           anchor_along(x, heart % size, false, period));
    }
    return anchors;
}

/* A joint runs below and to the right of each piece, where no gap does so already. The lines of a
 * net are thinned, so that they have no doubled corners. */
static const uint8_t *find_joints(const Canvas *owners, bool thins, Arena *scratch)
{
    int size = owners->width;
    uint8_t *joints = ARENA_ARRAY(scratch, uint8_t, size * size);
    for (int y = 0; y < size; y++) {
        const Ink *row = canvas_row(owners, y);
        const Ink *below = canvas_row(owners, seam_step(y, 1, size));
        uint8_t *restrict out = joints + y * size;
        for (int x = 0; x < size; x++) {
            out[x] = (row[x] == 0) | ((below[x] != 0) & (below[x] != row[x]));
        }
        for (int x = 1; x < size - 1; x++) {
            out[x] |= (row[x + 1] != 0) & (row[x + 1] != row[x]);
        }
    }
    for (int i = size + 1; thins && i < size * (size - 1) - 1; i++) {
        uint8_t *at = joints + i;
        bool is_elbow = at[-1] != at[1] && at[-size] != at[size] &&
                        !at[(at[1] ? 1 : -1) + (at[size] ? size : -size)];
        *at &= !(is_elbow && i % size > 0 && i % size < size - 1);
    }
    return joints;
}

static uint8_t *find_facets(const MosaicLayout *layout, const Canvas *owners, Arena *arena)
{
    const MosaicSpec *spec = layout->spec;
    int size = spec->size;
    const uint8_t *joints = find_joints(owners, spec->pattern.kind == PATTERN_NET, layout->scratch);
    Point swell = {SWELL_WIDTH * spec->unit, SWELL_WIDTH * spec->unit};
    float *noise = noise_field((NoiseSpec){spec->own, .cell = swell}, size, size, layout->scratch);
    for (int ring = 0; ring < 2; ring++) {
        for (int i = 0; i < 4 * size; i++) {
            int across = i % 2 ? size - 1 - ring : ring;
            float *at = &noise[i % 4 < 2 ? across * size + i / 4 : i / 4 * size + across];
            *at = 0.5F + (*at - 0.5F) * (float)ring / 2; /* all tiles agree on their borders */
        }
    }
    float lit = spec->seams == SEAMS_TURNED || spec->pattern.kind == PATTERN_NET
                    ? 0
                    : (float)spec->pattern.bevel;
    float firm = (float)(1 - spec->pattern.fade);
    int width = max_int(1, floor_int(spec->unit));
    uint8_t *facets = ARENA_ARRAY(arena, uint8_t, size * size);
    for (int y = 0; y < size; y++, noise += size) {
        const uint8_t *own = joints + y * size;
        const uint8_t *above = joints + seam_step(y, -1, size) * size;
        const uint8_t *higher = joints + seam_step(y, -width, size) * size;
        const uint8_t *below = joints + seam_step(y, 1, size) * size;
        for (int x = 0; x < size; x++) {
            uint8_t facet = (below[x] & (noise[x] > 2 - 2 * lit)) ? FACET_SHADE : FACET_FLAT;
            facet = ((above[x] | higher[x]) & (noise[x] < lit)) ? FACET_LIGHT : facet;
            uint8_t joint = noise[x] > firm ? FACET_FAINT_JOINT : FACET_JOINT;
            facets[y * size + x] = own[x] ? joint : facet;
        }
    }
    for (int i = 0; spec->seams == SEAMS_TURNED && i < size; i++) {
        facets[i] = facets[(size - 1) * size + i] = facets[i * size] = facets[i * size + size - 1] =
            facets[min_int(i, size - 1 - i)];
    }
    return facets;
}

/* One at each end of a narrow block, and one in each corner of a tall one. */
static void add_studs(const MosaicLayout *layout, Rect block, uint8_t *facets, int8_t *tones)
{
    const MosaicSpec *spec = layout->spec;
    int inset = round_int(2 * spec->unit);
    int head = spec->pattern.studs > 0 ? max_int(1, round_int(1.1 * spec->unit)) : 1;
    bool is_tall = block.height > 4 * inset;
    for (int i = 0; block.height > 3 && i < (is_tall ? 4 : 2) * head * head; i++) {
        int stud = i / (head * head);
        int x = block.x + i % head + (stud % 2 ? block.width - inset - head : inset - !is_tall);
        int y = block.y + i / head % head +
                (!is_tall   ? block.height / 2
                 : stud / 2 ? block.height - inset - head - 1
                            : inset);
        if (rect_holds((Rect){1, 1, spec->size - 2, spec->size - 3}, x, y)) {
            tones[y * spec->size + x] = (int8_t)spec->pattern.studs;
            facets[y * spec->size + x] = FACET_FLAT;
            facets[(y + 1) * spec->size + x] = spec->pattern.studs > 0 ? FACET_SHADE : FACET_FLAT;
        }
    }
}

Mosaic mosaic_new(const MosaicSpec *spec, Arena *arena, Arena *scratch)
{
    const Pattern *pattern = &spec->pattern;
    MosaicLayout layout;
    layout.spec = spec;
    layout.period = spec->size - 1;
    layout.cell = (Point){pattern->cell[0] * spec->unit, pattern->cell[1] * spec->unit};
    layout.pieces[NO_PIECE] = (MosaicPiece){0};
    layout.count = 0;
    layout.scratch = scratch;
    Canvas owners = pattern->kind == PATTERN_COURSES ? lay_courses(&layout) : lay_lattice(&layout);
    Mosaic mosaic = {.anchors = find_anchors(&layout, &owners, arena)};
    if (spec->pieces == PIECES_PATTERN) {
        uint8_t *facets = find_facets(&layout, &owners, arena);
        int8_t *tones = ARENA_ARRAY(arena, int8_t, spec->size * spec->size);
        for (int i = 0; i < spec->size * spec->size; i++) {
            tones[i] = (int8_t)layout.pieces[owners.pixels[i]].tone;
        }
        for (int i = 1; pattern->studs && i <= layout.count; i++) {
            add_studs(&layout, layout.pieces[i].block, facets, tones);
        }
        mosaic.facets = facets;
        mosaic.tones = tones;
    }
    return mosaic;
}

Mosaic mosaic_quarter(Mosaic whole, int size, int quarter, Arena *arena)
{
    int period = size - 1;
    int stride = size + period;
    int left = quarter % 2 * period;
    int top = quarter / 2 * period;
    uint16_t *anchors = ARENA_ARRAY(arena, uint16_t, size * size);
    uint8_t *facets = ARENA_ARRAY(arena, uint8_t, size * size);
    int8_t *tones = ARENA_ARRAY(arena, int8_t, size * size);
    for (int i = 0; i < size * size; i++) {
        int from = (top + i / size) * stride + left + i % size;
        int heart = whole.anchors[from];
        anchors[i] = (uint16_t)(anchor_along(i / size, heart / stride - top, false, period) * size +
                                anchor_along(i % size, heart % stride - left, false, period));
        facets[i] = whole.facets[from];
        tones[i] = whole.tones[from];
    }
    return (Mosaic){anchors, facets, tones};
}
