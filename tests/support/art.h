/* Builds small art files field by field, from their formats' specifications. */
#pragma once

#include "raster/canvas.h"
#include "support/test.h"

/* Appends a field for each letter of `form`: b, w and d are ints of 1, 2 and 4 bytes, the lowest
 * first; W and D the highest first; s and S a string after a length of 2 or 4 bytes; and a digit
 * that many zeros. */
void put_fields(Text *out, const char *form, ...);

/* Start with ase_start(); chunks go into the frame that the next ase_end_frame() closes. */
typedef struct {
    Text header, frames, chunks;
    int frame_count, chunk_count;
} AseBuilder;

AseBuilder ase_start(int width, int height, int depth, int flags);
void ase_chunk(AseBuilder *ase, int type, Bytes tail, const char *form, ...);
void ase_layer(AseBuilder *ase, const char *name, int flags, int type, int level, int blend,
               int opacity);
void ase_cel(AseBuilder *ase, int layer, Rect rect, int z, Bytes pixels);
void ase_fill(AseBuilder *ase, int layer, Rect rect, Color color);
void ase_tag(AseBuilder *ase, const char *name, int from, int to, int direction, int repeats);
void ase_end_frame(AseBuilder *ase, int duration);
Bytes ase_finish(const AseBuilder *ase);

Bytes deflated(Bytes bytes);

/* A frame of a GIF or an APNG. Its pixels are entries of PATCH_COLORS, of which 0 is clear. */
typedef struct {
    Rect rect;
    const uint8_t *pixels;
    int disposal;    /* 0 keeps, 1 clears and 2 restores */
    bool replaces;   /* APNG alone: clear pixels erase */
    bool interlaced; /* GIF alone */
    int delay;       /* in hundredths of a second */
} Patch;

extern const Color PATCH_COLORS[4];

Bytes build_gif(int width, int height, const Patch *patches, int count, bool loops);
Bytes build_apng(int width, int height, const Patch *patches, int count, bool loops);

void vox_chunk(Text *chunks, const char *type, Bytes tail, const char *form, ...);
Bytes vox_finish(const Text *chunks, int version);

#define NO_BYTES ((Bytes){(const uint8_t *)"", 0})
#define BYTES_OF(array) ((Bytes){(const uint8_t *)(array), sizeof(array)})
