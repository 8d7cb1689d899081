/* A frame while it is painted, and the passes that paint_pose() runs over it. */
#pragma once

#include "gen/character/carving.h"

enum {
    SIDES = 4
};

/* What is painted at one pixel of the carving. */
typedef struct {
    Ink ink;       /* before lighting */
    int8_t tone;   /* ramp steps to add */
    bool lined;    /* an inner line runs here */
    bool textured; /* the part's texture shows in place of the ink */
} Dab;

typedef struct {
    const Pose *pose;
    const Bone *bones;
    Carving carving;
    Dab *dabs;
    int sides[SIDES]; /* from an index to those above, left, right and below */
} Painter;

static inline const Bone *bone_at(const Painter *painter, int index)
{
    uint8_t owner = painter->carving.owners[index];
    return owner ? &painter->bones[owner - 1] : NULL;
}

/* The colours, markings, light and shadow of the solid parts. */
void paint_coats(const Painter *painter);

/* The texture of the part at a pixel, which must have one. */
Color coat_texel(const Painter *painter, int x, int y);

/* Lines, marks and eyes, which take no light. */
void paint_features(const Painter *painter);
