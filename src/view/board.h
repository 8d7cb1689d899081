/* Stages laid out side by side, zoomed and labelled: what a preview shows. */
#pragma once

#include "view/timing.h"

enum {
    ZOOM_MAX = 32
};

typedef struct {
    int zoom;          /* 0 chooses the largest at which the board fits `width` and `height` */
    int width, height; /* of the window, or of a picture that is easy to look at */
    bool is_window;    /* rows are never wider than `width` if that can be helped */
    bool in_cells;     /* the viewer prints the labels: a character is 1 by 2 pixels */
    bool shrinks;      /* with a `zoom` of 0, what does not fit at 1 is made smaller */
    bool unrolls;      /* a sprite's animation becomes a row of its cels */
} BoardOptions;

/* One clip with its copies. */
typedef struct {
    const Clip *clip;
    int cel; /* or -1 to play */
    Rect rect;
} Slot;

typedef struct {
    const char *text; /* printable ASCII */
    int x, y;
    Color color;
} Label;

typedef struct {
    Rect rect;
    Color color;
} Panel;

/* All positions are in zoomed pixels. */
typedef struct {
    const Stages *stages;
    int width, height;
    Color color; /* between the panels */
    int zoom;
    int percent;    /* unless 0, each clip is shown once, and shrunk to this share of its size */
    int font_scale; /* 0 when the viewer prints the labels */
    Panel *panels;
    Slot *slots;
    Label *labels;
    int panel_count, slot_count, label_count;
} Board;

Board board_lay_out(const Stages *stages, BoardOptions options, Arena *arena);

/* Fills an RGBA canvas with the part of the board whose top left is (x, y). It is opaque. */
void board_draw(const Board *board, Moment moment, const Canvas *canvas, int x, int y);
