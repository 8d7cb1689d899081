/* A stone is what lies behind a few planes, seen from the front and a little above. */
#include "gen/props/prop.h"
#include "raster/noise.h"

enum {
    SIDES_MAX = 9,
    FACETS_MAX = 2 * SIDES_MAX + 2,
    CRACKS_MAX = 4,
    STONE_HEIGHT_MIN = 5,
    NO_FACET = -1
};

static const double PITCH = 0.07;     /* of the view, in turns */
static const double LONE_SHARE = 0.3; /* of rocks, with no lesser stones */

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

/* The facet seen at a pixel, when the stone fills `box`. */
static int facet_at(const Stone *stone, Rect box, int x, int y)
{
    Vector at = {lerp(stone->low.x, stone->high.x, (x - box.x + 0.5) / box.width),
                 lerp(stone->low.y, stone->high.y, (y - box.y + 0.5) / (box.height + 1)), 0};
    double front = DBL_MAX;
    double back = -DBL_MAX;
    int seen = NO_FACET;
    for (int i = 0; i < stone->count; i++) {
        const Facet *facet = &stone->facets[i];
        double depth = (facet->distance - dot(facet->normal, at)) / facet->normal.z;
        if (facet->normal.z < 0) {
            back = max_real(back, depth);
        } else if (depth < front) {
            front = depth;
            seen = i;
        }
    }
    return back <= front && y < box.y + box.height ? seen : NO_FACET;
}

/* It runs down in short slants, with a lit lip on the side that faces the light. */
static void crack(const Canvas *canvas, const Stone *stone, Rect box, double across, Stream stream)
{
    int x = box.x + round_int(box.width * across);
    int top = box.y + round_int(box.height * prop_trait(stream, "y", 0.15, 0.55));
    int length = round_int(box.height * prop_trait(stream, "length", 0.25, 0.45));
    int way = prop_trait(stream, "way", -1, 1) < 0 ? -1 : 1;
    for (int y = top; y < top + length && facet_at(stone, box, x, y) != NO_FACET; y++) {
        int step = ink_step(prop_ink(canvas, x, y));
        canvas_put(canvas, x, y, ink_of(RAMP_STONE, step - (step > 2 && y > top + 1 ? 2 : 1)));
        if (facet_at(stone, box, x + 1, y) != NO_FACET && y > top) {
            prop_shade(canvas, x + 1, y, step < 4);
        }
        x += random_chance(stream, (y - top) / 3, 0, 0.5) ? way : 0;
    }
}

static void paint_stone(const Canvas *canvas, Rect box, Stream stream)
{
    int size = min_int(box.width, box.height);
    Stone stone = cut_stone(stream, size);
    Stream grain = stream_named(stream.key, "grain");
    for (int y = box.y - 1; y < box.y + box.height; y++) {
        for (int x = box.x - 1; x <= box.x + box.width; x++) {
            int facet = facet_at(&stone, box, x, y);
            int right = facet_at(&stone, box, x + 1, y);
            int below = facet_at(&stone, box, x, y + 1);
            if (facet == NO_FACET) {
                /* A line sets it off from the stones behind. */
                if (prop_ink(canvas, x, y) && (right != NO_FACET || below != NO_FACET ||
                                               facet_at(&stone, box, x - 1, y) != NO_FACET)) {
                    canvas_put(canvas, x, y, ink_of(RAMP_STONE, 0));
                }
                continue;
            }
            int step = stone.facets[facet].step;
            double wear = noise_plane(grain, x / 5.0, y / 2.5, 0, 0);
            bool ridge = (below != NO_FACET && stone.facets[below].step < step) ||
                         (right != NO_FACET && stone.facets[right].step < step - 1);
            if (ridge && step > 2 && wear < 0.7) {
                step++;
            } else if (step > 1 && (wear > 0.86 ||
                                    box.y + box.height - y < box.height * (0.08 + 0.25 * wear))) {
                step--;
            }
            canvas_put(canvas, x, y, ink_of(RAMP_STONE, step));
        }
    }
    int cracks = min_int((size + 8) / 22, CRACKS_MAX);
    for (int i = 0; i < cracks; i++) {
        double across = lerp(0.15, 0.85, (i + random_real(grain, i, -1, 0.2, 0.8)) / cracks);
        crack(canvas, &stone, box, across, stream_branch(stream, i));
    }
}

/* Lesser stones that step down from a great one of `height`, through `room` pixels to one edge. */
static void paint_scree(const Canvas *canvas, Stream stream, int height, int room, bool rightward)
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
        paint_stone(canvas, box, own);
    }
}

void paint_rock(const Canvas *canvas, Stream stream)
{
    int height = round_int(canvas->height * prop_trait(stream, "height", 0.82, 1));
    bool alone = canvas->width < 2 * height && prop_trait(stream, "company", 0, 1) < LONE_SHARE;
    double share = prop_trait(stream, "width", 0.7, alone ? 1 : 0.85);
    int width = min_int(round_int(canvas->width * share), 2 * height);
    int spare = canvas->width - width;
    int left = round_int(spare * (alone ? 0.5 : prop_trait(stream, "place", 0.1, 0.9)));
    /* With stones in front of it, it stands a little further back. */
    int back = alone || spare / 2 <= height / 7 ? 0 : height / 16;
    paint_stone(canvas, (Rect){left, canvas->height - height, width, height - back}, stream);
    if (!alone) {
        paint_scree(canvas, stream_named(stream.key, "left"), height, left, false);
        paint_scree(canvas, stream_named(stream.key, "right"), height, spare - left, true);
    }
}
