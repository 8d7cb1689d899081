/* Writes .aseprite files that carry pixloom's mark, as the user data of their first layer. */
#pragma once

#include "codec/sprite_file.h"
#include "raster/blend.h"

enum {
    ASE_WORD_MAX = 65535,    /* frames, milliseconds in one, and bytes in a text */
    ASE_LAYER_NAME_MAX = 512 /* bytes, so that the mark comes early enough */
};

typedef struct {
    Rect rect;         /* on the canvas; no width for no cel */
    Bytes pixels;      /* a zlib stream */
    bool is_first_cel; /* it is linked to the layer's cel in the first frame */
} PackedCel;

typedef struct {
    SpriteFile file; /* all frames have one size; the texts go on the last layer's cels */
    int depth;       /* CANVAS_RGBA, or CANVAS_INDEXED with entry 0 of the palette clear */
    int grid_width, grid_height;
    const BlendMode *blends; /* for each layer */
    const PackedCel *cels;   /* for each layer, those of every frame */
} AsepriteDrawing;

/* Fails where a number or a text does not fit the format. */
bool aseprite_encode(Arena *arena, const AsepriteDrawing *drawing, Bytes *bytes, Error *error);
