/* A stone is what lies behind a few planes, seen from the front and a little above. */
#include "gen/props/prop.h"
#include "raster/noise.h"

enum {
    SIDES_MAX = 9,
    FACETS_MAX = 2 * SIDES_MAX + 2,
    CRACKS_MAX = 4,
    STONE_HEIGHT_MIN = 5
};

static const double PITCH = 0.07;       /* of the view, in turns */
static const double LONE_SHARE = 0.3;   /* of rocks, with no lesser stones */
static const double CRACK_SPACING = 26; /* pixels */
static const Point GRAIN = {5, 2.5};    /* of the noise that wears a stone, in pixels */
static const double WORN_RIDGE = 0.7;   /* the wear at which a ridge is dull */
static const double WORN_PIT = 0.86;

typedef struct {
    double x, y, z; /* right, down, and toward the viewer */
} Vector;

typedef struct {
    Vector normal;
    double distance;
    int step;
} Facet;

typedef struct {
    Facet facets[FACETS_MAX];
    int count;
    Point low, high; /* the corners of its picture */
} Stone;

static double dot(Vector a, Vector b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static Vector cross(Vector a, Vector b)
{
    return (Vector){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/* `turn` is 0 for a facet that faces the viewer, and `rise` a quarter for one that faces up. */
static void add_facet(Stone *stone, double turn, double rise, double distance)
{
    static const Vector light = {-0.55, -0.72, 0.42};
    double ahead = cos_turns(turn) * cos_turns(rise);
    double up = sin_turns(rise);
    Vector normal = {sin_turns(turn) * cos_turns(rise),
                     ahead * sin_turns(PITCH) - up * cos_turns(PITCH),
                     ahead * cos_turns(PITCH) + up * sin_turns(PITCH)};
    double lit = dot(normal, light);
    stone->facets[stone->count++] =
        (Facet){normal, distance, 1 + (lit > -0.05) + (lit > 0.36) + (lit > 0.68)};
}

/* Takes in the point where three facets meet, if it is a corner of the stone. */
static void bound_corner(Stone *stone, const Facet *a, const Facet *b, const Facet *c)
{
    Vector u = cross(b->normal, c->normal);
    Vector v = cross(c->normal, a->normal);
    Vector w = cross(a->normal, b->normal);
    double volume = dot(a->normal, u);
    if (fabs(volume) < 1e-6) {
        return;
    }
    Vector weights = {a->distance / volume, b->distance / volume, c->distance / volume};
    Vector at = {dot(weights, (Vector){u.x, v.x, w.x}), dot(weights, (Vector){u.y, v.y, w.y}),
                 dot(weights, (Vector){u.z, v.z, w.z})};
    for (int i = 0; i < stone->count; i++) {
        if (dot(stone->facets[i].normal, at) > stone->facets[i].distance + 1e-6) {
            return;
        }
    }
    stone->low = (Point){min_real(stone->low.x, at.x), min_real(stone->low.y, at.y)};
    stone->high = (Point){max_real(stone->high.x, at.x), max_real(stone->high.y, at.y)};
}

/* Walls, the shoulders between them, a top and the ground. */
static Stone cut_stone(Stream stream, int size)
{
    Stone stone = {0};
    int sides = clamp_int(5 + size / 14, 5, SIDES_MAX);
    double start = prop_trait(stream, "turn", 0, 1);
    for (int i = 0; i < sides; i++) {
        add_facet(&stone, start + (i + random_real(stream, i, 0, -0.25, 0.25)) / sides,
                  random_real(stream, i, 1, -0.005, 0.04), random_real(stream, i, 2, 0.85, 1));
        add_facet(&stone, start + (i + random_real(stream, i, 3, 0.2, 0.8)) / sides,
                  random_real(stream, i, 4, 0.07, 0.14), random_real(stream, i, 5, 0.92, 1.08));
    }
    add_facet(&stone, prop_trait(stream, "tilt", -0.4, 0.1), 0.225,
              prop_trait(stream, "top", 0.6, 0.88));
    add_facet(&stone, 0, -0.25 + PITCH * 0.35, 0.5);
    const Facet *end = stone.facets + stone.count;
    for (const Facet *a = stone.facets; a < end; a++) {
        for (const Facet *b = a + 1; b < end; b++) {
            for (const Facet *c = b + 1; c < end; c++) {
                bound_corner(&stone, a, b, c);
            }
        }
    }
    return stone;
}

/* The ramp step of the facet seen at a point of the stone's picture, or 0 beside it. */
static int step_at(const Stone *stone, double x, double y)
{
    double front = DBL_MAX;
    double back = -DBL_MAX;
    int step = 0;
    for (const Facet *facet = stone->facets; facet < stone->facets + stone->count; facet++) {
        double depth =
            (facet->distance - facet->normal.x * x - facet->normal.y * y) / facet->normal.z;
        if (facet->normal.z < 0) {
            back = max_real(back, depth);
        } else if (depth < front) {
            front = depth;
            step = facet->step;
        }
    }
    return back <= front ? step : 0;
}

/* The stone in flat tones, stretched to fill the canvas. Its lowest row is in the ground. */
static void block_in(const Canvas *flat, const Stone *stone)
{
    for (int y = 0; y < flat->height; y++) {
        for (int x = 0; x < flat->width; x++) {
            int step = step_at(stone, lerp(stone->low.x, stone->high.x, (x + 0.5) / flat->width),
                               lerp(stone->low.y, stone->high.y, (y + 0.5) / (flat->height + 1)));
            canvas_row(flat, y)[x] = step ? ink_of(RAMP_STONE, step) : INK_CLEAR;
        }
    }
}

/* A ridge catches the light unless it is worn; pits and the foot are darker. */
static void weather(const Canvas *picture, Stream stream)
{
    Stream grain = stream_named(stream.key, "grain");
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            int step = ink_step(prop_ink(picture, x, y));
            int right = ink_step(prop_ink(picture, x + 1, y));
            int below = ink_step(prop_ink(picture, x, y + 1));
            double wear = noise_plane(grain, x / GRAIN.x, y / GRAIN.y, 0, 0);
            bool ridge = step > 2 && ((below && below < step) || (right && right < step - 1));
            bool foot = picture->height - y < picture->height * lerp(0.08, 0.33, wear);
            if (ridge && wear < WORN_RIDGE) {
                prop_shade(picture, x, y, 1);
            } else if (foot || wear > WORN_PIT) {
                prop_shade(picture, x, y, -1);
            }
        }
    }
}

/* It runs down in short slants, with a lit lip on the side that faces the light. */
static void crack(const Canvas *picture, double across, Stream stream)
{
    int x = round_int(picture->width * across);
    int top = round_int(picture->height * prop_trait(stream, "top", 0.15, 0.55));
    int length = round_int(picture->height * prop_trait(stream, "length", 0.25, 0.45));
    int way = prop_trait(stream, "way", -1, 1) < 0 ? -1 : 1;
    for (int i = 0; i < length && prop_ink(picture, x, top + i); i++) {
        int step = ink_step(prop_ink(picture, x, top + i));
        canvas_put(picture, x, top + i, ink_of(RAMP_STONE, step - (step > 2 && i > 1 ? 2 : 1)));
        prop_shade(picture, x + 1, top + i, i > 0 && step < 4);
        x += random_chance(stream, i / 3, 0, 0.5) ? way : 0;
    }
}

static void paint_stone(const Canvas *canvas, Rect box, Stream stream, Arena *scratch)
{
    int size = min_int(box.width, box.height);
    Stone stone = cut_stone(stream, size);
    Canvas picture = canvas_like(scratch, canvas, box.width, box.height);
    block_in(&picture, &stone);
    weather(&picture, stream);
    int cracks = min_int(round_int(size / CRACK_SPACING), CRACKS_MAX);
    for (int i = 0; i < cracks; i++) {
        Stream own = stream_branch(stream, i);
        crack(&picture, lerp(0.15, 0.85, (i + prop_trait(own, "place", 0.2, 0.8)) / cracks), own);
    }
    /* A line sets it off from the stones behind. */
    for (int y = -1; y < box.height; y++) {
        for (int x = -1; x <= box.width; x++) {
            if (prop_ink(canvas, box.x + x, box.y + y) &&
                (prop_ink(&picture, x - 1, y) || prop_ink(&picture, x + 1, y) ||
                 prop_ink(&picture, x, y + 1))) {
                canvas_put(canvas, box.x + x, box.y + y, ink_of(RAMP_STONE, 0));
            }
        }
    }
    canvas_blit(canvas, &picture, box.x, box.y);
}

/* Lesser stones that step down from a great one of `height`, through `room` pixels to one edge. */
static void paint_scree(const Canvas *canvas, Stream stream, int height, int room, bool rightward,
                        Arena *scratch)
{
    double tall = height;
    for (int i = 0; room > height / 7; i++) {
        Stream own = stream_branch(stream, i);
        tall = max_real(STONE_HEIGHT_MIN, tall * prop_trait(own, "height", 0.4, 0.62));
        if (room > 2 * tall) {
            tall = min_real(height * 0.7, tall * prop_trait(own, "rise", 1.2, 2));
        }
        int width = min_int(canvas->width, round_int(tall * prop_trait(own, "width", 1.25, 1.7)));
        room = max_int(0, room - width * 2 / 3);
        Rect box = {rightward ? canvas->width - room - width : room,
                    canvas->height - round_int(tall), width, round_int(tall)};
        paint_stone(canvas, box, own, scratch);
    }
}

void paint_rock(const Canvas *canvas, Stream stream, Arena *scratch)
{
    int height = round_int(canvas->height * prop_trait(stream, "height", 0.82, 1));
    bool alone = canvas->width < 2 * height && prop_trait(stream, "company", 0, 1) < LONE_SHARE;
    double share = prop_trait(stream, "width", 0.7, alone ? 1 : 0.85);
    int width = min_int(round_int(canvas->width * share), 2 * height);
    int spare = canvas->width - width;
    int left = round_int(spare * (alone ? 0.5 : prop_trait(stream, "place", 0.1, 0.9)));
    /* With stones in front of it, it stands a little further back. */
    int back = alone || spare / 2 <= height / 7 ? 0 : height / 16;
    paint_stone(canvas, (Rect){left, canvas->height - height, width, height - back}, stream,
                scratch);
    if (!alone) {
        paint_scree(canvas, stream_named(stream.key, "left"), height, left, false, scratch);
        paint_scree(canvas, stream_named(stream.key, "right"), height, spare - left, true, scratch);
    }
}
