/* What `character` and `model` share: a rig, its moves, and the frames that show them. */
#pragma once

#include "gen/character/moves.h"
#include "gen/generator.h"
#include "paint/parts/render.h"

/* The keys of both. Each table names those that it has. */
typedef struct {
    int directions, facing;
    bool mirror, dim_far_side;
    LIST_OF(const char *) only;
    int size, width, height;
    double pitch, yaw, shadow;
    int habitat, blend;
    OutlineKind outline;
    bool inner_lines, rim_light;
    Showing output;
    GreenAxis green;
    Part root;
    Parts parts;
    MAP_OF(Move) moves;
} FigureKeys;

extern const Param figure_name_item;

#define FIGURE_PARAMS                                                                              \
    {PARAM_LIST(FigureKeys, only, &figure_name_item, 0, MOVES_MAX), .fallback = "[]",              \
     .help = "The moves to render, in this order. An empty list renders all."},                    \
        {PARAM_CHOICE(FigureKeys, outline, outline_kinds), .fallback = "dark",                     \
         .help = "The line around it. Tinted takes the darkest step of each part's ramp."},        \
        {PARAM_BOOL(FigureKeys, inner_lines), .fallback = "true",                                  \
         .help = "Draws a line where one part passes in front of another."},                       \
        {PARAM_BOOL(FigureKeys, rim_light), .fallback = "false",                                   \
         .help = "Lightens its top and left edges."},                                              \
        {PARAM_CHOICE(FigureKeys, output, SHOWING_NAMES), .fallback = "baked",                     \
         .help =                                                                                   \
             "Baked colours, or a depth or normal sheet with the same cells and silhouettes."},    \
        {PARAM_GREEN(FigureKeys), .when = "output=normal"},                                        \
    {                                                                                              \
        PARAM_OBJECT(FigureKeys, root, Part, root_params),                                         \
            .help =                                                                                \
                "Moves and tips the whole rig. A move can too, by naming `root` among its parts."  \
    }

typedef struct {
    const char *name; /* or NULL, to name animations by their moves alone */
    double yaw;
    bool mirrored;
} Facing;

typedef struct {
    const LinkedMove *move;
    Facing facing;
    int frame;
    Rect box; /* these are what it needs of the sheet */
    double reach, steps;
    NamedBox *boxes;
} FigureFrame;

typedef struct {
    const FigureKeys *keys;
    Plan *plan;      /* only while it is being planned */
    bool has_stills; /* without moves, its frames are stills and not animations */
    Rig rig;
    Viewpoint from; /* but for what each frame gives */
    PoseStyle style;
    Rect box;          /* around it at rest, from the front; and then around all its frames */
    LinkedMove *moves; /* those that are rendered */
    int move_count;
    FigureFrame *frames;
    int frame_count;
    Extras *speeds, *velocities;
} Figure;

/* Links the rig, whose ramps are set, and the moves. With none, it holds one named `still`. */
bool figure_link(Figure *figure, const char *still, Plan *plan, Error *error);

/* Adds each move in each facing, and lists the frames' points and boxes from the pivot. */
bool figure_add_frames(Figure *figure, const Facing *facings, int count, Plan *plan, Error *error);

Pose figure_pose(const Figure *figure, int frame, Arena *arena);

/* Refuses a box that is too large for a frame. */
bool figure_check_box(Rect box, Error *error);

/* Gives all frames this cell, which is measured from the pivot. */
void figure_set_cell(Figure *figure, Rect cell, Plan *plan);

bool figure_makes_data(const void *values);

/* Its model is a Figure. */
DrawFunction figure_draw;
