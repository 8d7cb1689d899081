#include "gen/compose/image.h"

static const char *const cut_kinds[] = {"grid", "sprites", "slices", NULL};
static const char *const animate_names[] = {"auto", "picture", "rows", "columns", "none", NULL};
static const char *const pivot_places[] = {"source", "top_left", "center", "bottom", NULL};

enum {
    NAMES_MAX = 4096,
    MARKS_MAX = 32,
    DURATION_MAX = 3600000
};

static const Param number_item = {ITEM_INT(0, FRAME_COUNT_MAX)};
static const Param length_item = {ITEM_INT(0, FRAME_SIDE_MAX)};
static const Param place_item = {ITEM_INT(-FRAME_SIDE_MAX, FRAME_SIDE_MAX)};
static const Param duration_item = {ITEM_INT(1, DURATION_MAX)};
static const Param rect_item = {ITEM_LIST(&place_item, 4, 4)};

/* For a struct with the member `FrameMarks marks`. */
/* clang-format off */
#define MARK_PARAM(Struct, key) .name = #key, .offset = offsetof(Struct, marks.key)
#define MARK_PARAMS(Struct) \
    {MARK_PARAM(Struct, pivot_x), ITEM_REAL(-FRAME_SIDE_MAX, FRAME_SIDE_MAX), .fallback = "auto", \
     .help = "The pivot in pixels from the left, in place of what `pivot` gives."}, \
    {MARK_PARAM(Struct, pivot_y), ITEM_REAL(-FRAME_SIDE_MAX, FRAME_SIDE_MAX), .fallback = "auto", \
     .help = "The pivot in pixels from the top, in place of what `pivot` gives."}, \
    {MARK_PARAM(Struct, borders), ITEM_LIST(&length_item, 0, 4), .fallback = "[]", \
     .help = "A 9-slice's borders in pixels: left, top, right and bottom, or one for all."}, \
    {MARK_PARAM(Struct, boxes), ITEM_MAP(&rect_item, 0, MARKS_MAX), .fallback = "{}", \
     .help = "Named rectangles such as hit boxes: x, y, width and height in the frame."}, \
    {MARK_PARAM(Struct, user_data), ITEM_TEXT, .fallback = "", \
     .help = "Your own text, as Aseprite's user data."}, \
    {MARK_PARAM(Struct, properties), ITEM_MAP(&text_item, 0, MARKS_MAX), .fallback = "{}", \
     .help = "Your own numbers and texts, by name."}
/* clang-format on */

static const Param range_params[] = {
    {PARAM_LIST(CellRange, frames, &number_item, 0, FRAME_COUNT_MAX), .fallback = "[]",
     .help = "Its frames in order, such as 0,4,8,12, in place of `from` and `to`."},
    {PARAM_INT(CellRange, from, 0, FRAME_COUNT_MAX), .fallback = "0",
     .help = "Its first frame, counted from 0 along the rows."},
    {PARAM_INT(CellRange, to, 0, FRAME_COUNT_MAX), .fallback = "auto",
     .help = "Its last frame; auto is the last with art. Below `from`, it plays backward."},
    {PARAM_INT(CellRange, row, 0, FRAME_SIDE_MAX), .fallback = "auto",
     .help = "Counts its frames within this row, from 0."},
    {PARAM_INT(CellRange, column, 0, FRAME_SIDE_MAX), .fallback = "auto",
     .help = "Counts its frames down this column, from 0."},
    {PARAM_CHOICE(CellRange, direction, play_directions), .fallback = "forward",
     .help = "A ping-pong plays there and back, and shows neither end twice."},
    {PARAM_FPS(CellRange), .fallback = "auto"},
    {PARAM_LIST(CellRange, durations, &duration_item, 0, FRAME_COUNT_MAX), .fallback = "[]",
     .help = "Milliseconds for each frame, or one number for all, in place of `fps`."},
    {PARAM_BOOL(CellRange, loop), .fallback = "true", .help = "Whether it repeats."},
    MARK_PARAMS(CellRange),
    {0},
};

static const Param cell_params[] = {MARK_PARAMS(CellKeys), {0}};
static const Param range_item = {ITEM_OBJECT(CellRange, range_params), .shorthand = true};
static const Param cell_item = {ITEM_OBJECT(CellKeys, cell_params)};

const Param image_params[] = {
    {PARAM_SOURCE(Image, source), .help = "A PNG, GIF, Aseprite or .vox file, a sheet's JSON, a "
                                          "folder or glob of them, or any other source."},
    FILE_PARAMS(Image),
    {PARAM_LIST(Image, tags, &text_item, 0, NAMES_MAX), .fallback = "[]",
     .help = "The only tags, animations or stills of the source to keep."},
    {PARAM_CHOICE(Image, cut, cut_kinds), .fallback = "grid",
     .help = "Cuts each picture by a grid or by `rectangles`; around each sprite of an irregular "
             "sheet; or by its Aseprite slices."},
    {PARAM_INT(Image, frame_width, 1, FRAME_SIDE_MAX), .fallback = "auto", .when = "cut=grid",
     .help = "Cuts each picture into frames this wide. Auto is the whole width."},
    {PARAM_INT(Image, frame_height, 1, FRAME_SIDE_MAX), .fallback = "auto", .when = "cut=grid",
     .help = "Cuts each picture into frames this high. Auto is the whole height."},
    {PARAM_INT(Image, margin, 0, FRAME_SIDE_MAX), .fallback = "0", .when = "cut=grid",
     .help = "Pixels before the first row and column, or around a picture that is not cut."},
    {PARAM_INT(Image, spacing, 0, FRAME_SIDE_MAX), .fallback = "0", .when = "cut=grid",
     .help = "Pixels to leave out between the frames that are cut."},
    {PARAM_MAP(Image, rectangles, &rect_item, 0, NAMES_MAX), .fallback = "{}", .when = "cut=grid",
     .help = "Frames by name, in place of a grid: x, y, width and height in the picture."},
    {PARAM_BOOL(Image, tile_set), .fallback = "false", .when = "cut=grid",
     .help = "Each picture is a plain tile set, whose tiles keep their rows and columns."},
    {PARAM_INT(Image, gap, 0, 256), .fallback = "0", .when = "cut=sprites",
     .help = "Parts with no more clear pixels than this between them are one sprite."},
    {PARAM_COLOR(Image, color_key), .fallback = "none", .help = "A colour to make clear."},
    {PARAM_FPS(Image), .fallback = "auto"},
    {PARAM_CHOICE(Image, animate, animate_names), .fallback = "auto",
     .help = "Makes an animation of each cut picture, of each row or of each column, in place of "
             "`animations`. Auto is picture for a grid that is no tile set, and otherwise none."},
    {PARAM_LIST(Image, names, &text_item, 0, NAMES_MAX), .fallback = "[]",
     .when = "animate=rows|columns",
     .help = "What those with art are called, in order. Any more are row_N or column_N."},
    {PARAM_MAP(Image, animations, &range_item, 0, NAMES_MAX), .fallback = "{}",
     .help =
         "Named ranges or lists of frames, which may overlap. A frame in none becomes a still."},
    {PARAM_SWITCH(Image, each), .fallback = "auto",
     .help = "Gives each picture its own `animations`, with its name before theirs. Auto does so "
             "for several "
             "cut pictures, unless a `from` or `to` runs past the first."},
    {PARAM_CHOICE(Image, pivot, pivot_places), .fallback = "source",
     .help = "Where each frame is held. A file's own pivot is its centre, unless it records one."},
    MARK_PARAMS(Image),
    {PARAM_MAP(Image, cells, &cell_item, 0, NAMES_MAX), .fallback = "{}",
     .help = "Keys for single frames, by number or by name. They win over an animation's, and "
             "those over the preset's."},
    {0},
};
