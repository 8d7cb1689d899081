/* Broad-leaved trees and bushes. */
#include "gen/props/prop.h"

/* In pixels. */
enum {
    CROWNS_SIDE = 28, /* of the smallest frame with room for more than one crown */
    BOUGHS_MAX = 3,   /* to one crown */
    SMALL_SIDE = 36,  /* below it the outline takes so much of a crown that the rest is lighter */
};

static const double CROWN_STRAY = 0.03;  /* as a share of the frame */
static const double LOOSE_STRAY = 0.17;  /* the same for a habit that is `loose` */
static const double GIRTH_STRAY = 0.1;   /* as a share of itself */
static const double BOUGH_SPREAD = 0.24; /* within a crown, as a share of its width */
static const double BOUGH_END = 0.6;     /* down its crown */
static const Edges BUSH = {0, 0, 1, 1};
static const double SMALL_LIGHT = 1.8; /* ramp steps */
static const double BUSH_STRAY = 0.08;

/* Leaves and clumps grow more slowly than the tree, so a larger one has more of both. */
static Foliage foliage_of(const Prop *prop, int part, double leaf_length, double clump)
{
    LeafStyle leaf = prop->set->leaf;
    leaf.length = OR_AUTO(leaf.length, clamp_real(leaf_length, 2, LEAF_LENGTH_MAX));
    leaf.hang *= prop->canvas->height;
    return (Foliage){stream_branch(prop->stream, part), .ramp = RAMP_GRASS, leaf, clump};
}

void paint_tree(const Prop *prop)
{
    const Canvas *canvas = prop->canvas;
    const Habit *habit = &prop->set->habits.items[prop->place % prop->set->habits.count];
    int side = min_int(canvas->width, canvas->height);
    bool mirrored = prop_is_mirrored(prop->stream);
    int count = habit->crowns.count;
    Foliage *crowns = ARENA_ARRAY(prop->scratch, Foliage, count);
    for (int i = 0; i < count; i++) {
        crowns[i] = foliage_of(prop, i, min_real(0.6 * sqrt(side), 5.4),
                               min_real(3.5 + side * 0.14, 9 + side * 0.07));
        crowns[i].shade = SMALL_LIGHT * progress(SMALL_SIDE, 0, side);
        crowns[i].taper =
            habit->taper * (habit->loose ? prop_trait(prop->stream, "taper", 0, 2.5) : 1);
        crowns[i].box = prop_box(canvas_rect(canvas), habit->crowns.items[i],
                                 habit->loose ? LOOSE_STRAY * (i + 1) / 2 : CROWN_STRAY,
                                 crowns[i].stream, mirrored);
    }
    for (; count > 1 && side < CROWNS_SIDE; count--) {
        crowns[0].box = rect_union(crowns[0].box, crowns[count - 1].box);
    }
    Point *ends = ARENA_ARRAY(prop->scratch, Point, count * BOUGHS_MAX);
    int boughs = 0;
    for (int i = 0; i < count; i++) {
        Rect box = crowns[i].box;
        int own = clamp_int(box.width * 4 / max_int(canvas->width, CROWNS_SIDE), 1, BOUGHS_MAX);
        for (int k = 0; k < own; k++) {
            double across = 0.5 + BOUGH_SPREAD * (k - (own - 1) / 2.0);
            ends[boughs++] = (Point){box.x + box.width * across, box.y + box.height * BOUGH_END};
        }
        foliage_draw_inside(canvas, &crowns[i]);
    }
    Point fork = {canvas->width * (mirrored ? 1 - habit->fork[0] : habit->fork[0]),
                  canvas->height * habit->fork[1]};
    double girth = habit->girth * (1 + prop_trait(prop->stream, "girth", -1, 1) * GIRTH_STRAY);
    paint_wood(prop, fork, max_real(1, side * girth), 1, ends, boughs);
    for (int i = 0; i < count; i++) {
        foliage_draw(canvas, &crowns[i], prop->scratch);
    }
}

void paint_bush(const Prop *prop)
{
    int height = prop->canvas->height;
    Foliage bush =
        foliage_of(prop, 0, min_real(4.6 + height * 0.13, 9.5), min_real(4 + height * 0.46, 21));
    bush.box = prop_box(canvas_rect(prop->canvas), BUSH, BUSH_STRAY, prop->stream, false);
    bush.grounded = true;
    bush.taper = 0.35;
    bush.shade = 0.8;
    foliage_draw_inside(prop->canvas, &bush);
    foliage_draw(prop->canvas, &bush, prop->scratch);
}
