#include "gen/props/stone.h"

enum {
    SIDES_MIN = 5,
    SIDES_MAX = 9,
    SIDE_SPACING = 14, /* pixels of size for each side more */
    FACETS_MAX = 2 * SIDES_MAX + 2,
    CORNERS_MAX = 3 * FACETS_MAX /* more than a solid has edges */
};

static const double PITCH = 0.07; /* of the view, in turns */
static const double REACH = 4;    /* past any corner of a stone, whose facets lie about 1 away */
static const double TONE_EDGES[] = {-0.05, 0.36, 0.68}; /* the light that lifts a facet a step */

/* The range in which a kind of facet is cut. */
typedef struct {
    double turn[2]; /* from the start of its side, in sides */
    double rise[2], distance[2];
} Cut;

static const Cut side_cuts[] = {
    {{-0.25, 0.25}, {-0.005, 0.04}, {0.85, 1}}, /* a wall */
    {{0.2, 0.8}, {0.07, 0.14}, {0.92, 1.08}},   /* the shoulder between it and the next */
};
static const Cut top_cut = {{-0.4, 0.1}, {0.225, 0.225}, {0.6, 0.88}};
static const double GROUND_TILT = 0.35; /* as a share of the pitch, for a flatter foot */
static const double GROUND_DISTANCE = 0.5;

typedef struct {
    double x, y, z; /* right, down, and toward the viewer */
} Vector;

/* A plane, by how near the viewer it is at each point of the picture. */
typedef struct {
    double depth;
    Point slope;
    int step;
} Facet;

typedef struct {
    Facet facets[FACETS_MAX];
    int count;
} Facets;

typedef struct {
    Point corners[CORNERS_MAX]; /* clockwise */
    int count;
} Outline;

typedef struct {
    Facets front, back;
    Outline outline;
    Point low, high; /* the corners of its picture */
} Stone;

/* `turn` is 0 for a facet that faces the viewer, and `rise` a quarter for one that faces up. */
static void add_facet(Stone *stone, double turn, double rise, double distance)
{
    static const Vector light = {-0.55, -0.72, 0.42};
    double ahead = cos_turns(turn) * cos_turns(rise);
    double up = sin_turns(rise);
    Vector normal = {sin_turns(turn) * cos_turns(rise),
                     ahead * sin_turns(PITCH) - up * cos_turns(PITCH),
                     ahead * cos_turns(PITCH) + up * sin_turns(PITCH)};
    double lit = normal.x * light.x + normal.y * light.y + normal.z * light.z;
    Facets *side = normal.z < 0 ? &stone->back : &stone->front;
    /* One that is edge on has no depth. */
    double facing = normal.z < 0 ? min_real(normal.z, -1e-6) : max_real(normal.z, 1e-6);
    side->facets[side->count++] =
        (Facet){distance / facing,
                {-normal.x / facing, -normal.y / facing},
                1 + (lit > TONE_EDGES[0]) + (lit > TONE_EDGES[1]) + (lit > TONE_EDGES[2])};
}

static double depth_at(const Facet *facet, Point at)
{
    return facet->depth + facet->slope.x * at.x + facet->slope.y * at.y;
}

/* Cuts away what lies beyond the line on which `front` meets `back`. */
static void trim_outline(Outline *outline, const Facet *front, const Facet *back)
{
    Facet thickness = {front->depth - back->depth,
                       {front->slope.x - back->slope.x, front->slope.y - back->slope.y},
                       0};
    Point kept[CORNERS_MAX + 1];
    int count = 0;
    Point from = outline->corners[outline->count - 1];
    double before = depth_at(&thickness, from);
    for (int i = 0; i < outline->count && count < CORNERS_MAX; i++) {
        Point to = outline->corners[i];
        double after = depth_at(&thickness, to);
        if ((before < 0) != (after < 0)) {
            double share = before / (before - after);
            kept[count++] = (Point){lerp(from.x, to.x, share), lerp(from.y, to.y, share)};
        }
        kept[count] = to;
        count += after >= 0;
        from = to;
        before = after;
    }
    outline->count = min_int(count, CORNERS_MAX);
    memcpy(outline->corners, kept, (size_t)outline->count * sizeof *kept);
}

static void find_outline(Stone *stone)
{
    Outline *outline = &stone->outline;
    *outline = (Outline){{{-REACH, -REACH}, {REACH, -REACH}, {REACH, REACH}, {-REACH, REACH}}, 4};
    for (int front = 0; front < stone->front.count; front++) {
        for (int back = 0; back < stone->back.count; back++) {
            trim_outline(outline, &stone->front.facets[front], &stone->back.facets[back]);
        }
    }
    for (const Point *at = outline->corners; at < outline->corners + outline->count; at++) {
        stone->low = (Point){min_real(stone->low.x, at->x), min_real(stone->low.y, at->y)};
        stone->high = (Point){max_real(stone->high.x, at->x), max_real(stone->high.y, at->y)};
    }
}

static void cut_facet(Stone *stone, const Cut *cut, Stream stream, double side, int sides)
{
    add_facet(stone, (side + random_real(stream, 0, 0, cut->turn[0], cut->turn[1])) / sides,
              random_real(stream, 1, 0, cut->rise[0], cut->rise[1]),
              random_real(stream, 2, 0, cut->distance[0], cut->distance[1]));
}

static Stone cut_stone(Stream stream, int size)
{
    Stone stone = {0};
    int sides = min_int(SIDES_MIN + size / SIDE_SPACING, SIDES_MAX);
    double start = prop_trait(stream, "turn", 0, 1);
    for (int i = 0; i < 2 * sides; i++) {
        int side = i / 2;
        cut_facet(&stone, &side_cuts[i % 2], stream_branch(stream, i), start + side, sides);
    }
    cut_facet(&stone, &top_cut, stream_named(stream.key, "top"), 0, 1);
    add_facet(&stone, 0, -0.25 + PITCH * GROUND_TILT, GROUND_DISTANCE);
    find_outline(&stone);
    return stone;
}

/* The pixels of a row that lie in the outline, where the stone spans `width`. */
static Rect span_at(const Stone *stone, double y, int width)
{
    const Outline *outline = &stone->outline;
    double scale = width / (stone->high.x - stone->low.x);
    int left = 0;
    int right = 0;
    Point from = outline->corners[outline->count - 1];
    for (int i = 0; i < outline->count; from = outline->corners[i++]) {
        Point to = outline->corners[i];
        if ((from.y < y) != (to.y < y)) {
            double x = lerp(from.x, to.x, (y - from.y) / (to.y - from.y));
            *(to.y < y ? &left : &right) = round_int((x - stone->low.x) * scale);
        }
    }
    return (Rect){left, 0, right - left, 1};
}

/* The facet that is seen at `at`. Sets `run` to how far to the right it goes. */
static const Facet *facet_at(const Facets *front, Point at, double *run)
{
    double depths[FACETS_MAX] = {0};
    int seen = 0;
    for (int i = 0; i < front->count; i++) {
        depths[i] = depth_at(&front->facets[i], at);
        seen = depths[i] < depths[seen] ? i : seen;
    }
    *run = 2 * REACH;
    for (int i = 0; i < front->count; i++) {
        double closing = front->facets[seen].slope.x - front->facets[i].slope.x;
        *run = closing > 0 ? min_real(*run, (depths[i] - depths[seen]) / closing) : *run;
    }
    return &front->facets[seen];
}

void stone_block_in(const Canvas *flat, Stream stream)
{
    Stone stone = cut_stone(stream, min_int(flat->width, flat->height));
    double pixel = (stone.high.x - stone.low.x) / flat->width;
    for (int y = 0; y < flat->height; y++) {
        double down = lerp(stone.low.y, stone.high.y, (y + 0.5) / (flat->height + 1));
        Rect span = span_at(&stone, down, flat->width);
        for (int x = span.x, end = span.x + span.width; x < end;) {
            double run = 0;
            const Facet *facet =
                facet_at(&stone.front, (Point){stone.low.x + (x + 0.5) * pixel, down}, &run);
            int length = min_int(1 + floor_int(run / pixel), end - x);
            memset(canvas_at(flat, x, y), ink_of(RAMP_STONE, facet->step), (size_t)length);
            x += length;
        }
    }
}
