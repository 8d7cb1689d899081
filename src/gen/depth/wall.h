/* A square of wall while it is painted, and the strokes that all materials are made of. Colours are
 * given in steps from the material's own. */
#pragma once

#include "gen/depth/look.h"

typedef struct {
    const Look *look;
    Solid solid;
    Ink ink;
    int rolls;                   /* how many random numbers the wall has taken */
    bool is_seam[TILE_SIZE_MAX]; /* the rows whose joint runs on round an open side */
} Wall;

/* Never less than `low`. Take one number in a statement: C leaves the order within one open. */
int wall_roll(Wall *wall, int low, int high);
bool wall_chance(Wall *wall, double share);

/* The part of `rect` that lies in the tile. */
Rect wall_inside(const Wall *wall, Rect rect);

/* Where part `index` of `count` equal ones starts. */
int wall_split(const Wall *wall, int index, int count);

/* Paints the front slice, or cuts it away and paints the second. */
void wall_dab(const Wall *wall, Rect rect, int steps);
void wall_carve(const Wall *wall, Rect rect, int steps);

/* Makes the joint in column `x` run back across the top. Close joints would look like hatching. */
void wall_score(const Wall *wall, int x);

/* The ellipse that fills `rect`. */
void wall_dab_oval(const Wall *wall, Rect rect, int steps);

/* A line that wanders down through `rect`. */
void wall_crack(Wall *wall, Rect rect, int steps);

typedef struct {
    int steps;
    int corners[2][2]; /* pixels cut from each, by row and column */
    int lit;           /* pixels of the top edge, from the left, that catch the light */
    bool bevel;        /* the left edge is lit as well, and the bottom is shaded */
} Dressing;

/* Lays a brick, a stone or a plate. Its corners keep what was there. */
void wall_lay(const Wall *wall, Rect rect, Dressing dressing);

/* A piece that runs into the next tile is only partly known here, so it is not `whole` and must
 * look the same at the border in every variant. */
typedef void LayFunction(Wall *wall, Rect rect, bool whole);

typedef struct {
    int courses;
    int swell;             /* pixels by which every other course is taller */
    int shortest, longest; /* pieces, in pixels */
    double unbroken;       /* the chance that a course crosses the tile with no joint */
    int joint_steps;
    LayFunction *lay;
} Bond;

/* Fills the wall with courses that are cut at random. */
void wall_lay_courses(Wall *wall, Bond bond);
