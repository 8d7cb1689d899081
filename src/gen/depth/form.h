/* The forms of a kit's tiles. They are data, which presets/depth/extrude.json gives. Lengths are in
 * pixels of a tile of 16, from the top left of its cell, and form.c explains each key. */
#pragma once

#include "gen/depth/wall.h"

typedef enum {
    SHAPE_BLOCK,
    SHAPE_PLATFORM = 2,
    SHAPE_SLOPE = 5,
    SHAPE_CEILING = 11, /* from here on, a kit has them only if it asks */
    SHAPE_COUNT = 13
} KitShape;

extern const char *const shape_names[SHAPE_COUNT + 1];

/* Sides of a cell, as bits. Each mix has a name, such as "esw". */
enum {
    SIDE_N = 1,
    SIDE_E = 2,
    SIDE_S = 4,
    SIDE_W = 8,
    SIDES_ALL = 15
};

extern const char *const side_names[];

static inline int mask_of_sides(int sides)
{
    return (sides & SIDE_N) | (sides & SIDE_E) << 1 | (sides & SIDE_S) << 2 | (sides & SIDE_W) << 3;
}

/* `rect` with those of its `sides` where `other` has them. */
static inline Rect sides_moved(Rect rect, int sides, Rect other)
{
    int left = sides & SIDE_W ? other.x : rect.x;
    int top = sides & SIDE_N ? other.y : rect.y;
    return (Rect){left, top, (sides & SIDE_E ? other.x + other.width : rect.x + rect.width) - left,
                  (sides & SIDE_S ? other.y + other.height : rect.y + rect.height) - top};
}

typedef struct FormPart FormPart;
typedef double FormCorner[2];

typedef struct {
    KitShape shape;
    int ends, joins, full; /* sides */
    double top[2], bottom[2];
    LIST_OF(FormPart) parts;
    LIST_OF(FormCorner) collision;
    bool narrows, stands;
} Form;

typedef MAP_OF(Form) Forms;

extern const Param form_item;

/* How a form is fitted to its cell. The rectangles are in pixels from the cell's top left. */
typedef struct {
    Rect room;     /* what ground may fill, when no side joins */
    Rect area;     /* what is carved, which may reach past the sides that join */
    int seam_rows; /* that a joint takes on a side: a steep line needs several to stay unbroken */
} Fit;

Solid form_carve(const Form *form, const KitLook *look, int joins, Fit fit, Arena *arena);
