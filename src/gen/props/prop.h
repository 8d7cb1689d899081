/* The painters of props. Each fills its canvas and stands on the bottom row. */
#pragma once

#include "paint/foliage.h"
#include "paint/plant.h"

/* Its left, top, right and bottom edges, as shares of the frame. */
typedef double Edges[4];

/* The shape in which a broad-leaved tree grows. */
typedef struct {
    double fork[2];
    double girth, taper;
    bool loose;
    LIST_OF(Edges) crowns;
} Habit;

typedef enum {
    PROP_TREE,
    PROP_PINE,
    PROP_BUSH,
    PROP_ROCK,
    PROP_CRAG,
    PROP_PLANT
} PropKind;

typedef struct {
    PropKind kind;
    int count;
    int size;
    double aspect;
    Ramp ramp, bark;
    bool outline;
    LIST_OF(Habit) habits;
    LeafStyle leaf; /* but its `hang` is a share of the size */
    MAP_OF(Species) species;
    bool sway;
    double wind;
    int frames;
    double fps;
} Props;

/* One of a set. All but plants are painted in six steps of grass, wood and stone. */
typedef struct {
    const Props *set;
    const Canvas *canvas;
    Stream stream;
    int place;    /* in the set. It chooses a shape, so that even a small set has a range of them */
    double phase; /* of its sway */
    Arena *scratch;
} Prop;

typedef void PropPainter(const Prop *prop);

PropPainter paint_tree, paint_pine, paint_bush, paint_rock, paint_crag;

/* A trunk with roots, from the middle of the bottom row to `top`, and a bough to each of `ends`. */
void paint_wood(const Prop *prop, Point top, double radius, double gnarl, const Point *ends,
                int count);

/* A number of a prop's own, by name. */
static inline double prop_trait(Stream stream, const char *name, double low, double high)
{
    return random_real(stream_named(stream.key, name), 0, 0, low, high);
}

static inline bool prop_is_mirrored(Stream stream)
{
    return prop_trait(stream, "way", -1, 1) < 0;
}

/* The part of `frame` inside `edges`. Its sides and top draw in by up to `stray` of the frame. */
static inline Rect prop_box(Rect frame, const Edges edges, double stray, Stream own, bool mirrored)
{
    int left = round_int(frame.width * (edges[0] + prop_trait(own, "left", 0, stray)));
    int right = round_int(frame.width * (edges[2] - prop_trait(own, "right", 0, stray)));
    int top = round_int(frame.height * (edges[1] + prop_trait(own, "top", 0, stray)));
    return (Rect){frame.x + (mirrored ? frame.width - right : left), frame.y + top,
                  max_int(1, right - left), max_int(1, round_int(frame.height * edges[3]) - top)};
}
