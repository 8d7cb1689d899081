/* A mountain is drawn as an artist draws one. A horn is two faces, lit and shaded, that meet in a
 * zigzag ridge. Lesser horns stand on its edges and before it, and ribs run down every face. */
#include "gen/landscape/feature.h"
#include "paint/despeckle.h"

typedef enum {
    FACE_LEFT,
    FACE_RIGHT,
    FACE_COUNT
} HornSide;

/* Steps of the rock's ramp. */
enum {
    TONE_DEEP = 1,
    TONE_SHADE,
    TONE_HALF,
    TONE_LIT,
    TONE_GLEAM
};
static const int SNOW_STEPS[] = {[TONE_DEEP] = 1, 2, 3, 5, 5};

static const int CLUSTER_MIN = 5; /* pixels */

/* Slopes are pixels across for each one down. */
static const double EDGE_SLOPES[] = {0.62, 0.95},
                    FLARE = 0.7; /* and how they grow toward the foot */
static const double RIDGE_STRAY = 0.12, RIDGE_SWING = 0.75;
static const double RIDGE_ROOM = 0.7; /* of the way to an edge that it may swing */
static const double RIB_SLOPES[] = {0.45, 0.8}, RIB_SWING = 0.35;
static const double VALLEY_SLOPE = 0.25, TOOTH_SLANT = 0.75;

/* A line falls in cliffs and ledges by turns. Each has a length in strides, and bends its slope. */
static const struct {
    double length[2], swing[2];
} pitches[] = {{{0.7, 1.5}, {-0.75, -0.3}}, {{0.2, 0.6}, {0.7, 2.1}}};
static const double STRIDE = 1.35; /* in roots of the mountain's height */
static const double CHIP = 3.5,
                    CHIP_SWING = 0.9;   /* the finest stride, in pixels, at full `rough` */
static const double FIRST_SWING = 0.25; /* a cliff at the very top would make a needle */

/* In heights of the mountain. */
static const double TOOTH_WIDTH = 0.04, TOOTH_LENGTH = 0.13; /* in which two tones meet */
static const double SNOW_STRAY = 0.12;                       /* from one face to the next */
static const double RIB_LENGTHS[] = {0.1, 0.36};

/* In heights of the horn. */
static const double TURNS[] = {0.5, 0.7}; /* where a face turns to its lower tone */
static const double VALLEYS[] = {0.6, 1}; /* where a face that is turned to the great horn ends */
static const double RIB_TOPS[] = {0.03, 0.8};

static const double RIB_WIDTHS[] = {0.1, 0.2}; /* in its own lengths */
static const double RIBS[] = {0.01, 0.22};     /* for each row of a horn, from smooth to rough */
static const double LIT_RIBS = 0.62;           /* the share of the great horn's */
static const double GULLY_SIZE = 0.5, GLEAM_SIZE = 0.03; /* a larger rib is dark, a lesser bright */
static const int SHOULDERS = 2;          /* the first lesser horns, which every mountain has */
static const double CRAGGY_HEIGHT = 130; /* pixels, of the least mountain with all its horns */

typedef enum {
    HORN_GREAT,
    HORN_SUNNY,  /* on the lit side of that */
    HORN_SHADED, /* in its shadow, so that only its tip is lit */
} HornKind;

static const struct {
    double lean;               /* of its ridge */
    double reach[FACE_COUNT];  /* of each face's upper tone, as a share of the usual */
    double slants[FACE_COUNT]; /* of its teeth */
} horn_kinds[] = {{-0.05, {1, 1}, {-1, 1}}, {-0.3, {1, 0.4}, {-1, -1}}, {0.25, {0.4, 1}, {1, 1}}};

/* The lesser horns, from the back: on an edge of the great one or on its ridge, how far down, and
 * how far to the right. */
static const struct {
    bool on_edge;
    double down[2], aside[2];
} lesser_horns[] = {
    {true, {0.06, 0.16}, {0.03, 0.07}}, {true, {0.16, 0.32}, {-0.08, -0.03}},
    {true, {0.28, 0.44}, {0.04, 0.1}},  {true, {0.46, 0.62}, {-0.12, -0.05}},
    {false, {0.38, 0.54}, {0.14, 0.3}}, {false, {0.5, 0.68}, {-0.25, -0.05}},
};

typedef struct {
    const Easel *easel;
    const double *teeth; /* for each column, from -0.5 to 0.5 */
    double height;       /* of the mountain that is being drawn, in pixels */
    double snow_line;    /* a row */
    int foot;            /* the row below its last */
} Massif;

typedef struct {
    int tone, low_tone;
    double turn;      /* the row about which it turns from the one to the other */
    double snow_line; /* likewise */
    double slant;     /* of the teeth in which they end */
} RockFace;

typedef struct {
    Point apex;
    HornKind kind;
    Stream stream;
    double *ridge, *edges[FACE_COUNT]; /* for each row from the apex, pixels to the right of it */
    RockFace faces[FACE_COUNT];
    int rows;
} Horn;

static void add_zigzag(double *line, int rows, Stream stream, double stride, double swing)
{
    double x = 0;
    for (int y = 0, i = random_int(stream, -1, 0, 0, 1); y < rows; i++) {
        const double *lengths = pitches[i & 1].length;
        const double *swings = pitches[i & 1].swing;
        int end = y + ceil_int(stride * random_real(stream, i, 0, lengths[0], lengths[1]));

        double slope =
            swing * random_real(stream, i, 1, swings[0], swings[1]) * (y ? 1 : FIRST_SWING);
        for (; y < min_int(end, rows); y++) {
            line[y] += x += slope;
        }
    }
}

static double *trace_line(const Massif *range, int rows, Stream stream, double slope, double swing)
{
    const Feature *keys = range->easel->keys;
    double *line = ARENA_ARRAY(range->easel->work->scratch, double, rows);
    for (int y = 0; y < rows; y++) {
        line[y] = keys->aspect * slope * (y + 1) * (1 + FLARE * y / range->height / 2);
    }
    add_zigzag(line, rows, stream, max_real(CHIP, sqrt(range->height) * STRIDE),
               keys->aspect * swing);
    add_zigzag(line, rows, stream_branch(stream, 0), CHIP, keys->rough * CHIP_SWING * swing);
    return line;
}

/* `mode` is BRUSH_PAINT, BRUSH_BEHIND or BRUSH_WITHIN. */
static void fill_face(const Massif *range, const RockFace *face, Rect row, BrushMode mode)
{
    const Easel *easel = range->easel;
    int width = easel->canvas->width;
    if (row.y < 0 || row.y >= easel->canvas->height) {
        return;
    }
    const Ink inks[] = {easel_ink(easel, face->tone), easel_ink(easel, face->low_tone),
                        ink_of(RAMP_SNOW, SNOW_STEPS[face->tone])};
    double per_tooth = 1 / (TOOTH_LENGTH * range->height);
    double low = (row.y - face->turn) * per_tooth;
    double bare = (row.y - face->snow_line) * per_tooth;
    Ink *pixels = canvas_row(easel->canvas, row.y);
    int x = wrap_int(row.x, width);
    int along = wrap_int(row.x - round_int(row.y * face->slant), width);
    for (int i = min_int(row.width, width); i > 0; i--) {
        if (mode == BRUSH_PAINT || (mode == BRUSH_BEHIND) == !pixels[x]) {
            double tooth = range->teeth[along];
            pixels[x] = inks[bare < tooth ? 2 : low > tooth];
        }
        x = x + 1 < width ? x + 1 : 0;
        along = along + 1 < width ? along + 1 : 0;
    }
}

static RockFace face_of(const Massif *range, Stream stream, int tone, double way)
{
    double stray = range->height * SNOW_STRAY * random_real(stream, tone, 9, -1, 1);
    return (RockFace){tone, tone, 0, range->snow_line + stray,
                      way * TOOTH_SLANT * range->easel->keys->aspect};
}

static Rect horn_span(const Horn *horn, double from, double width, int row)
{
    return span_between(horn->apex.x + from, horn->apex.x + from + width, (int)horn->apex.y + row);
}

/* From 0 at both ends to 1 near the top. */
static double kite(double along)
{
    const double widest_at = 0.25;
    return max_real(0, min_real(along / widest_at, (1 - along) / (1 - widest_at)));
}

/* A rib shows as a sliver that runs down the face, in a tone near the face's own. */
static void draw_rib(const Massif *range, const Horn *horn, Stream stream)
{
    int top = floor_int(horn->rows * random_real(stream, 0, 0, RIB_TOPS[0], RIB_TOPS[1]));
    bool right = horn->kind == HORN_GREAT ? !random_chance(stream, 1, 0, LIT_RIBS)
                                          : horn->kind == HORN_SHADED;
    double way = right ? 1 : -1;
    double out = random_unit(stream, 2, 0);
    double size = ease_in(random_unit(stream, 3, 0));
    int rows = ceil_int(range->height * lerp(RIB_LENGTHS[0], RIB_LENGTHS[1], size));
    double start = lerp(horn->ridge[top], horn->edges[right][top], out);
    const double *line = trace_line(range, rows, stream,
                                    way * lerp(RIB_SLOPES[0], RIB_SLOPES[1], out), way * RIB_SWING);
    double width = rows * random_real(stream, 4, 0, RIB_WIDTHS[0], RIB_WIDTHS[1]);
    bool dark = right || horn->apex.y + top >= horn->faces[FACE_LEFT].turn || size > GULLY_SIZE;
    RockFace face = face_of(range, stream,
                            dark                ? TONE_SHADE
                            : size > GLEAM_SIZE ? TONE_HALF
                                                : TONE_GLEAM,
                            way);
    for (int y = top; y < min_int(top + rows, horn->rows); y++) {
        double outer = way * (start + line[y - top]);
        double inner = max_real(outer - width * kite((y - top + 0.5) / rows), way * horn->ridge[y]);
        outer = min_real(outer, way * horn->edges[right][y]);
        fill_face(range, &face, horn_span(horn, right ? inner : -outer, outer - inner, y),
                  BRUSH_WITHIN);
    }
}

static void draw_face(const Massif *range, const Horn *horn, HornSide side)
{
    bool ends = horn->kind == (side == FACE_LEFT ? HORN_SHADED : HORN_SUNNY);
    double valley = horn->rows * random_real(horn->stream, 4, 0, VALLEYS[0], VALLEYS[1]);
    for (int y = 0; y < horn->rows; y++) {
        double width = fabs(horn->edges[side][y] - horn->ridge[y]);
        if (ends) {
            fill_face(range, &horn->faces[side],
                      horn_span(horn, horn->ridge[y] - !side * width, width, y), BRUSH_BEHIND);
            width = min_real(width, (valley - y) * VALLEY_SLOPE);
        }
        fill_face(range, &horn->faces[side],
                  horn_span(horn, horn->ridge[y] - !side * width, width, y), BRUSH_PAINT);
    }
}

static void draw_horn(const Massif *range, Horn *horn)
{
    Stream stream = horn->stream;
    int rows = horn->rows = max_int(1, range->foot - (int)horn->apex.y);
    double lean =
        horn_kinds[horn->kind].lean + random_real(stream, 0, 0, -RIDGE_STRAY, RIDGE_STRAY);
    horn->ridge = trace_line(range, rows, stream_branch(stream, -1), lean,
                             random_chance(stream, 1, 0, 0.5) ? RIDGE_SWING : -RIDGE_SWING);
    for (int side = 0; side < FACE_COUNT; side++) {
        double way = side == FACE_LEFT ? -1 : 1;
        double slope = way * random_real(stream, 2, side, EDGE_SLOPES[0], EDGE_SLOPES[1]);
        double *edge = horn->edges[side] =
            trace_line(range, rows, stream_branch(stream, -2 - side), slope, slope);
        for (int y = 0; y < rows; y++) {
            edge[y] = way * max_real(way * edge[y], 1);
            horn->ridge[y] = way * min_real(way * horn->ridge[y], way * edge[y] * RIDGE_ROOM);
        }
        RockFace *face = &horn->faces[side];
        *face = face_of(range, stream, side == FACE_LEFT ? TONE_LIT : TONE_DEEP,
                        horn_kinds[horn->kind].slants[side]);
        face->low_tone = side == FACE_LEFT && horn->kind != HORN_SHADED ? TONE_HALF : TONE_SHADE;
        face->turn = horn->apex.y + rows * random_real(stream, 3, side, TURNS[0], TURNS[1]) *
                                        horn_kinds[horn->kind].reach[side];
    }
    draw_face(range, horn, FACE_LEFT);
    draw_face(range, horn, FACE_RIGHT);
    for (int i = round_int(rows * lerp(RIBS[0], RIBS[1], range->easel->keys->rough)); i > 0; i--) {
        draw_rib(range, horn, stream_branch(stream, i));
    }
}

static void draw_mountain(const Massif *range, const Spot *spot)
{
    Horn great = {{spot->foot.x, floor(spot->foot.y - spot->height)}, .stream = spot->stream};
    draw_horn(range, &great);
    for (int i = 0; i < COUNT_OF(lesser_horns); i++) {
        const double *downs = lesser_horns[i].down;
        const double *asides = lesser_horns[i].aside;
        Stream stream = stream_branch(spot->stream, -9 - i);
        int row = floor_int(spot->height * random_real(stream, 0, 8, downs[0], downs[1]));
        double aside = spot->height * random_real(stream, 1, 8, asides[0], asides[1]);
        const double *line = lesser_horns[i].on_edge ? great.edges[aside > 0] : great.ridge;
        Point apex =
            point_add(great.apex, (Point){line[row] + aside * range->easel->keys->aspect, row});
        if (i < SHOULDERS || random_chance(stream, 2, 8, sqrt(spot->height / CRAGGY_HEIGHT))) {
            draw_horn(range, &(Horn){apex, aside > 0 ? HORN_SHADED : HORN_SUNNY, .stream = stream});
        }
    }
}

void paint_peaks(const Easel *easel)
{
    const Feature *keys = easel->keys;
    const Canvas *canvas = easel->canvas;
    double tallest = canvas->height * max_real(keys->rise[0], keys->rise[1]);
    int count = max_int(1, round_int(canvas->width / max_real(3, tallest * TOOTH_WIDTH) / 2)) * 2;
    double *teeth = ARENA_ARRAY(easel->work->scratch, double, canvas->width);
    for (int x = 0; x < canvas->width; x++) {
        double at = (double)x * count / canvas->width;
        int tooth = floor_int(at);
        double way = tooth & 1 ? 0.5 : -0.5;
        teeth[x] = way * lerp(random_unit(easel->stream, tooth, 1),
                              -random_unit(easel->stream, (tooth + 1) % count, 1), at - tooth);
    }
    double snow_line =
        keys->snow > 0 ? easel_level(easel) - tallest * (1 - keys->snow) : -FRAME_SIDE_MAX;
    int plain = round_int(easel_level(easel));
    canvas_fill(canvas, (Rect){0, plain, canvas->width, canvas->height - plain},
                easel_ink(easel, TONE_SHADE));
    Spots spots = easel_spots(easel);
    for (const Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        draw_mountain(&(Massif){easel, teeth, spot->height, snow_line, (int)spot->foot.y + 1},
                      spot);
    }
    Canvas painted = easel_painted(easel);
    for (int x = 0; x < canvas->width; x++) {
        int top = canvas->height - painted.height;
        while (top < canvas->height && !canvas_row(canvas, top)[x]) {
            top++;
        }
        easel->ground[x] = min_real(easel->ground[x], top + 1);
    }
    despeckle_clusters(&painted, CLUSTER_MIN, CLUSTER_MIN, easel->work->scratch);
}
