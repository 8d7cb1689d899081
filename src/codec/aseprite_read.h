/* An Aseprite file between its parser and its painter. Pixels stay compressed in the file. */
#pragma once

#include "codec/aseprite_format.h"
#include "codec/readers.h"

/* Beside the SpriteLayer of the same number. */
typedef struct {
    int type, flags, level;
    AseBlend blend;
    int opacity;
    uint32_t tileset;
    int end; /* the first layer after it that is not within it */
} AseLayer;

typedef struct {
    uint32_t id;
    int tile_count, width, height;
    bool zero_is_empty;
    Bytes packed; /* none when the tiles are in another file */
} AseTileset;

typedef struct {
    int type;
    int width, height; /* in pixels, or in tiles */
    Bytes packed;
    int tileset;   /* a position in the file's list */
    int tile_size; /* in bytes */
    uint32_t id_bits, flip_x, flip_y, flip_diagonal;
} AseImage;

typedef struct {
    int layer;
    int x, y, z;
    int opacity;
    AseImage image;
} AseCel;

typedef struct {
    int first_cel, cel_count;
    const Color *palette; /* INK_COUNT entries */
} AseFrame;

typedef struct {
    int pixel_size; /* in bytes */
    int clear_index;
    bool composes_groups;
    AseLayer *layers;
    int layer_count;
    AseTileset *tilesets;
    int tileset_count;
    AseCel *cels;
    int cel_count;
    AseFrame *frames;
    int frame_count;
} Aseprite;

/* Lays a row of `over` on `under`, with Aseprite's own rounding. */
void aseprite_blend_row(Color *under, const Color *over, int width, AseBlend blend, int opacity);
