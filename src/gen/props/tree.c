/* Broad-leaved trees and bushes. */
#include "gen/props/foliage.h"
#include "gen/props/wood.h"

enum {
    LOBES_MAX = 3
};

/* In pixels. */
enum {
    LOBED_SIDE = 28, /* of the smallest frame with room for more than one crown */
    CROWN_SIDE_MIN = 9,
    BARE_TRUNK_MIN = 3
};

/* One crown of a tree, by its edges as shares of the frame. */
typedef struct {
    double left, top, right, bottom;
} Lobe;

/* The shape in which a tree grows. */
typedef struct {
    Point fork;   /* where the trunk parts, as shares of the frame */
    double girth; /* the trunk's radius, as a share of the frame */
    double taper;
    Lobe lobes[LOBES_MAX]; /* from the back */
} Habit;

static const Habit habits[] = {
    /* Round, tall, forked, leaning, young, spreading, tiered and old. */
    {{0.5, 0.76}, 0.078, 0.38, {{0.02, 0, 0.98, 0.72}}},
    {{0.5, 0.84}, 0.052, 0.6, {{0.22, 0, 0.78, 0.81}}},
    {{0.5, 0.76}, 0.068, 0.45, {{0.32, 0, 1, 0.52}, {0, 0.2, 0.5, 0.62}}},
    {{0.6, 0.64}, 0.064, 0.45, {{0.18, 0.03, 1, 0.62}}},
    {{0.5, 0.72}, 0.036, 0.45, {{0.23, 0.24, 0.77, 0.72}}},
    {{0.5, 0.73}, 0.07, 0.5, {{0, 0.08, 1, 0.62}}},
    {{0.46, 0.4}, 0.056, 0.5, {{0.12, 0, 0.84, 0.42}, {0.5, 0.2, 1, 0.54}, {0, 0.36, 0.46, 0.68}}},
    {{0.52, 0.6}, 0.09, 0.4, {{0.06, 0, 0.94, 0.6}, {0.54, 0.2, 1, 0.6}, {0, 0.28, 0.48, 0.66}}},
};

static const double LOBE_STRAY = 0.04; /* by which each edge may draw in, as a share of the frame */
static const double GIRTH_STRAY = 0.1; /* as a share of itself */
static const double TRUNK_RADIUS_MIN = 1; /* pixels */
static const double BOUGH_SPREAD = 0.22;  /* within a lone crown, as a share of its width */
static const double BOUGH_END = 0.62;     /* down its crown, as a share of the height */
static const double DROOP = 0.085;        /* turns */

static const double BUSH_NARROWEST = 0.8; /* as shares of the frame */
static const double BUSH_LOWEST = 0.82;
static const double BUSH_SINK = 0.22; /* into the ground, which gives it a broad foot */
static const double BUSH_TAPER = 0.5;

static int count_lobes(const Habit *habit)
{
    int count = 0;
    while (count < LOBES_MAX && habit->lobes[count].bottom > 0) {
        count++;
    }
    return count;
}

static Rect lobe_box(Lobe lobe, const Canvas *canvas, Stream stream, bool mirrored)
{
    int left = round_int(canvas->width * (lobe.left + prop_trait(stream, "left", 0, LOBE_STRAY)));
    int right =
        round_int(canvas->width * (lobe.right - prop_trait(stream, "right", 0, LOBE_STRAY)));
    int top = round_int(canvas->height * (lobe.top + prop_trait(stream, "top", 0, LOBE_STRAY)));
    int bottom = round_int(canvas->height * lobe.bottom);
    Rect box = {mirrored ? canvas->width - right : left, top, right - left, bottom - top};
    int lacking = max_int(0, CROWN_SIDE_MIN - min_int(box.width, box.height));
    return rect_overlap(rect_grown(box, divide_up(lacking, 2)),
                        (Rect){0, 0, canvas->width, canvas->height - BARE_TRUNK_MIN});
}

static Point bough_end(Rect box, double across)
{
    return (Point){box.x + (box.width - 1) * (0.5 + across), box.y + box.height * BOUGH_END};
}

/* A bough for each crown. A lone crown has two, and a third if they would part by only a chink. */
static void paint_wood(const Canvas *canvas, Wood wood, const Rect *boxes, int count)
{
    Limb trunk = wood.limbs[0];
    if (count == 1) {
        wood_add_bough(&wood, bough_end(boxes[0], -BOUGH_SPREAD));
        wood_add_bough(&wood, bough_end(boxes[0], BOUGH_SPREAD));
    }
    bool chink = trunk.to.y - trunk.thick < boxes[0].y + boxes[0].height;
    for (int i = 0; i < count && (count > 1 || chink); i++) {
        wood_add_bough(&wood, bough_end(boxes[i], 0));
    }
    wood_paint(&wood, canvas);
}

void paint_tree(const Canvas *canvas, Stream stream, int place, Arena *scratch)
{
    const Habit *habit = &habits[place % COUNT_OF(habits)];
    int side = min_int(canvas->width, canvas->height);
    bool mirrored = prop_is_mirrored(stream);
    int count = count_lobes(habit);
    Rect boxes[LOBES_MAX] = {0};
    for (int i = 0; i < count; i++) {
        boxes[i] = lobe_box(habit->lobes[i], canvas, stream_branch(stream, i), mirrored);
    }
    for (; count > 1 && side < LOBED_SIDE; count--) {
        boxes[0] = rect_union(boxes[0], boxes[count - 1]);
    }

    Point fork = {(canvas->width - 1) * (mirrored ? 1 - habit->fork.x : habit->fork.x),
                  canvas->height * habit->fork.y};
    double radius = side * habit->girth * (1 + prop_trait(stream, "girth", -1, 1) * GIRTH_STRAY);
    paint_wood(canvas, wood_grow(canvas, stream, fork, max_real(TRUNK_RADIUS_MIN, radius)), boxes,
               count);
    for (int i = 0; i < count; i++) {
        Crown *crown = crown_grow(scratch, stream_branch(stream, i), boxes[i], habit->taper);
        crown->droop = DROOP;
        crown_paint(crown, canvas);
    }
}

void paint_bush(const Canvas *canvas, Stream stream, int place, Arena *scratch)
{
    (void)place;
    int width = round_int(canvas->width * prop_trait(stream, "width", BUSH_NARROWEST, 1));
    int height = round_int(canvas->height * prop_trait(stream, "height", BUSH_LOWEST, 1));
    Rect box = {(canvas->width - width) / 2, canvas->height - height, width,
                1 + round_int(height * (1 + BUSH_SINK))};
    crown_paint(crown_grow(scratch, stream, box, BUSH_TAPER), canvas);
}
