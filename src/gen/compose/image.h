/* The keys of `image`, and the cells that it cuts its source's pictures into. */
#pragma once

#include "gen/compose/file_keys.h"
#include "sheet/import.h"
#include "sheet/playing.h"

typedef LIST_OF(int) IntList;
typedef MAP_OF(IntList) RectMap; /* each is x, y, width and height */

/* What a frame tells the game. It is given to all frames, to an animation's, or to one cell. */
typedef struct {
    double pivot_x, pivot_y;
    IntList borders;
    RectMap boxes;
    const char *user_data;
    MAP_OF(const char *) properties;
} FrameMarks;

typedef struct {
    IntList frames;
    int from, to;
    int row, column;
    PlayDirection direction;
    double fps;
    IntList durations;
    bool loop;
    FrameMarks marks;
} CellRange;

typedef struct {
    FrameMarks marks;
} CellKeys;

typedef enum {
    CUT_GRID,
    CUT_SPRITES,
    CUT_SLICES
} CutKind;

typedef enum {
    ANIMATE_AUTO,
    ANIMATE_PICTURE,
    ANIMATE_ROWS,
    ANIMATE_COLUMNS,
    ANIMATE_NONE
} Animate;

typedef enum {
    PIVOT_SOURCE,
    PIVOT_TOP_LEFT,
    PIVOT_CENTER,
    PIVOT_BOTTOM
} PivotPlace;

typedef struct {
    Source source;
    FileKeys files;
    TextList tags;
    CutKind cut;
    int frame_width, frame_height;
    int margin, spacing;
    RectMap rectangles;
    int gap;
    bool tile_set;
    Color color_key;
    double fps;
    Animate animate;
    TextList names;
    MAP_OF(CellRange) animations;
    int each;
    PivotPlace pivot;
    FrameMarks marks;
    MAP_OF(CellKeys) cells;
} Image;

/* A rectangle of one of the source's pictures. */
typedef struct {
    int picture;
    Rect rect;
    int row, column;
    const char *name;      /* of a rectangle or a slice; else NULL */
    const NamedBox *slice; /* that it was cut by, or NULL */
    bool is_blank;
    const FrameMarks *marks; /* its own, or NULL */
} ImageCell;

typedef struct {
    const Image *image;
    const Import *import;
    Plan *plan;
    ImageCell *cells; /* picture by picture */
    int cell_count;
    bool is_cut;      /* or else each picture is one cell: all of it within the margin */
    Canvas *pictures; /* drawn ahead when they are cut; else NULL */
    uint8_t keyed_slots[INK_COUNT];
    int *shown; /* the cell that each frame of the plan shows */
    int shown_count;
    bool *marks_used; /* for each entry of `cells` */
} Cutting;

static inline Rect rect_of_list(IntList list)
{
    return (Rect){list.items[0], list.items[1], list.items[2], list.items[3]};
}

/* Finds the cells. */
bool image_cut(Cutting *cutting, Error *error);

/* Makes the colour key clear. */
void image_clear_key(const Cutting *cutting, const Canvas *canvas);

/* Adds the frames and animations of cut pictures, or those that `animations` names. */
bool image_animate(Cutting *cutting, Error *error);

/* Gives the cells from `first` up to `end` their entries of `cells`. */
void image_find_marks(const Cutting *cutting, int first, int end);

/* Gives a frame its pivot and all that the preset says of it. `range` may be NULL. */
bool image_mark_frame(const Cutting *cutting, const ImageCell *cell, const CellRange *range,
                      Frame *frame, Error *error);

extern const Param image_params[];
