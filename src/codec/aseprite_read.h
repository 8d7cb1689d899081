/* An Aseprite file between its parser and its painter. Pixels stay compressed in the file. */
#pragma once

#include "codec/aseprite_format.h"
#include "codec/cursor.h"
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

typedef struct {
    SpriteFile *file;
    Aseprite *ase;
    Arena *arena;
    Error *error;
    bool has_opacity;
    int header_colors;
    bool has_new_palette;
    Color *palette;    /* of the current frame */
    int palette_frame; /* the frame that last made a copy of it */
    int last_chunk;    /* to which user data belongs */
    double steps;
    int64_t held_pixels; /* of tile sets, which are unpacked all at once */
} AseParser;

static inline int ase_word(Cursor *cursor)
{
    return (int)cursor_little(cursor, 2);
}

static inline bool ase_damaged(const AseParser *parser, const char *reason)
{
    return FAIL(parser->error, "damaged Aseprite file: %s", reason);
}

/* Takes a chunk that is no layer, cel or tile set. One of no known type is skipped. */
bool aseprite_read_meta(AseParser *parser, int type, Cursor *data);

/* Lays a row of `over` on `under`, with Aseprite's own rounding. */
void aseprite_blend_row(Color *under, const Color *over, int width, AseBlend blend, int opacity);
