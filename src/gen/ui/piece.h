/* One nine-slice: concentric bands around a flat middle, with a picture on each corner. */
#pragma once

#include "base/random.h"
#include "gen/generator.h"

/* What the marks 0 to 5, a to f, A to F and p to u are steps of. */
typedef struct {
    Ramp ramp, trim, fill, accent;
} PanelRamps;

typedef struct {
    PanelRamps ramps;
    int shade, sink;
} PieceState;

typedef struct {
    int width, height;
    const char *inside;
    PanelRamps ramps;
    int radius;
    TextList bands;
    const char *middle;
    LIST_OF(TextList) corners;
    const char *grain;
    MAP_OF(PieceState) states;
} PanelPiece;

/* A piece in one state. */
typedef struct {
    const PanelPiece *piece;
    PieceState state; /* with every ramp chosen */
    Rect box;         /* what the bands go around, in the frame */
    Stream stream;
} PieceView;

/* The error starts with the key. */
bool piece_check(const PanelPiece *piece, Error *error);

/* What the bands leave of the box, and the part of that which is free to stretch. */
Rect piece_content(const PieceView *view);
Rect piece_middle(const PieceView *view);

void piece_draw(const PieceView *view, const Canvas *canvas, Arena *scratch);
