/* A file of frames, in any format that is read. */
#pragma once

#include "codec/formats.h"
#include "raster/canvas.h"

typedef struct {
    int width, height;
    int duration; /* in milliseconds; 0 where the file gives none */
} SpriteFrame;

typedef struct {
    const char *name;
    int from, to;
    int direction; /* forward, reverse, ping-pong or ping-pong reverse, from 0 */
    int repeats;   /* 0 for a loop */
} SpriteTag;

/* Holds from its frame until the next key. Bounds with no width hide the slice. */
typedef struct {
    int frame;
    Rect bounds;
    Rect center; /* these two are measured from the bounds' corner */
    Point pivot;
} SliceKey;

typedef struct {
    const char *name;
    bool has_center, has_pivot;
    const char *text; /* what the artist typed on it, or NULL */
    SliceKey *keys;
    int key_count;
} SpriteSlice;

/* What the artist typed on a cel. */
typedef struct {
    int frame;
    const char *text;
} CelText;

typedef struct {
    const char *name;
    int parent; /* an earlier layer, or -1 */
    bool shown; /* by itself; a hidden group hides it too. It may be changed before decoding */
} SpriteLayer;

typedef struct {
    SpriteFormat format;
    bool loops;
    int64_t pixels; /* of all frames */
    SpriteFrame *frames;
    SpriteTag *tags;
    SpriteSlice *slices;
    CelText *texts; /* in frame order */
    SpriteLayer *layers;
    int frame_count, tag_count, slice_count, text_count, layer_count;
    ColorList palette;
    const void *parsed; /* the format's own */
} SpriteFile;

/* Is given each frame in turn, as RGBA that lasts until it returns. */
typedef void FrameSink(void *context, int frame, const Canvas *picture);

/* For the readers. It refuses what passes a limit. */
bool sprite_file_add_frame(SpriteFile *file, Arena *arena, SpriteFrame frame, Error *error);
