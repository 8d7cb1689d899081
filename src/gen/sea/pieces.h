/* An animated picture, cut into pieces that are each an animation: parts to stack, or tiles. */
#pragma once

#include "sheet/plan.h"

typedef struct {
    int width, height; /* of the picture */
    int frames;
    double fps;
    bool loops, wraps; /* the second if it tiles sideways */
    Point *corners;    /* of each piece so far */
    int count;
    const Canvas *pictures; /* set by pieces_render() */
} Pieces;

/* `pivot` is measured in the picture. */
bool pieces_add(Pieces *pieces, const char *name, Rect box, Point pivot, Plan *plan, Error *error);

/* Rows of tiles that go together. They are called NAME_ROW_COLUMN. */
typedef struct {
    const char *name;
    int rows;
    int first; /* the number of its first row in those names; below 0, they leave it out */
    int shown; /* how often the map for previews lays them */
} TileBand;

/* Fails unless tiles of `size` fill a picture. */
bool pieces_check_tiles(int size, int width, int height, Error *error);

/* Cuts the whole picture into a tile set, in which each tile's frames fill a row. The bands run
 * from the top, and end with {0}. */
bool pieces_add_tiles(Pieces *pieces, const char *name, int size, const TileBand *bands, Plan *plan,
                      Error *error);

/* Draws each frame of the picture once. `pieces` must live as long as the plan. */
void pieces_render(Pieces *pieces, DrawFunction *draw, const void *model, Plan *plan);

/* Draws a frame of the plan. */
void pieces_draw(const Pieces *pieces, int frame, const Canvas *canvas);
