/* A plan says what a sheet holds, and can draw any frame of it on demand, on any thread. */
#pragma once

#include "base/limits.h"
#include "base/notes.h"
#include "base/pool.h"
#include "sheet/extras.h"
#include "sheet/facts.h"
#include "sheet/tileset.h"

typedef enum {
    PIXELS_INDEXED, /* slots of the plan's palette */
    PIXELS_RGBA,    /* more colours than a palette holds, or blended ones */
    PIXELS_DATA,    /* four bytes that are no colour: never recoloured or blended */
} PixelKind;

/* The axes along which a frame joins a copy of itself. */
typedef enum {
    TILES_NONE,
    TILES_X,
    TILES_XY
} TileAxes;

/* What the frames are meant to be seen against. */
typedef enum {
    BACKDROP_PLAIN,
    BACKDROP_SKY,
    BACKDROP_SEA,
    BACKDROP_GROUND,
    BACKDROP_DARK,
} Backdrop;

/* A rectangle with a name, such as a hit box: what Aseprite calls a slice. All of its measures are
 * in pixels from the top left of the frame, which it may reach beyond. */
typedef struct {
    const char *name;
    Rect rect;
    Rect nine_slice; /* as a frame's */
    bool has_pivot;
    Point pivot;
    const char *user_data; /* NULL for none */
} NamedBox;

/* A frame in its generator's other outputs: see twins.h. */
typedef struct {
    struct Twins *twins; /* NULL for none */
    int frame;
} Twin;

typedef struct {
    const char *name; /* without the sheet's: "walk/003" or "crate" */
    int width, height;
    int duration;    /* in milliseconds */
    Point pivot;     /* in pixels from the top left */
    int cell;        /* in a tile set: row * columns + column */
    TileAxes tiles;  /* where it differs from the plan's, as in an atlas */
    Rect nine_slice; /* the middle, which stretches between the borders; no width for none */
    const NamedBox *boxes;
    int box_count;
    const char *user_data; /* the artist's own text; NULL for none */
    Twin twin;
    Extras extras;
} Frame;

/* Consecutive frames. Animations are listed in frame order and never overlap. */
typedef struct {
    const char *name;
    int first, count;
    double fps; /* what the durations were made from */
    bool loops;
    bool guessed; /* from the numbers in its frames' names */
} Animation;

/* `canvas` is clear, has the frame's size and is often a window on a page. Drawing cannot fail,
 * changes nothing but the canvas, and gives the same pixels in any order. */
typedef void DrawFunction(const void *model, int frame, const Canvas *canvas,
                          const Workspace *work);

struct TileMap;

typedef struct Plan {
    /* Set before a generator plans. */
    Arena *arena; /* lives as long as the plan */
    Pool *pool;
    Notes *notes; /* for the user; may be NULL */
    const char *name;
    const char *generator;
    uint32_t seed;
    const Scheme *scheme;
    Palette palette; /* holds the generator's ramps */
    DrawFunction *draw;

    /* Set by the generator. */
    const void *model; /* read-only from here on */
    PixelKind kind;
    TileAxes tiles;
    Backdrop backdrop;
    bool packs;  /* the sheet defaults to `packed` */
    int columns; /* a default for a grid; 0 leaves it to the layout */
    Frame *frames;
    int frame_count;
    struct {
        const Frame *frames;
        int count;
    } reserved; /* see plan_reserve_frames() */
    Animation *animations;
    int animation_count;
    TileSet *tile_sets;
    int tile_set_count;
    const struct TileMap *map;    /* the frames are pictures of this map */
    const struct TileMap *sample; /* a map that shows the tile set in use, for previews */
    Extras extras;
    Facts facts;

    const char **layer_names; /* of its Aseprite files, if the preset chose among them */
    int layer_name_count;
    bool from_files; /* frames are named after files, and animations guessed from those names */
    bool own_names;  /* but here one file names them, by its tags or its JSON */
    ColorList order; /* an order of colours that the PNG's palette keeps */
    int64_t pixels;  /* of all frames */
    int64_t other_pixels; /* of the sheet's plans before this one, its sources among them */
} Plan;

/* What plan_add_still() and plan_add_animation() make frames from. Frames may be edited later. */
typedef struct {
    const char *name;
    int width, height;
    Point pivot;
    int count; /* these three are for an animation */
    double fps;
    bool loops;
} FrameSpec;

enum {
    STILL_DURATION = 100
};

/* These fail past a limit, so add the frames before building a costly model. */
bool plan_add_frame(Plan *plan, Frame frame, Error *error);
bool plan_add_still(Plan *plan, FrameSpec spec, Error *error);
bool plan_add_animation(Plan *plan, FrameSpec spec, Error *error);

/* Makes room at once in a plan with no frames yet, which saves the smaller copies that a list of
 * thousands leaves behind as it grows. */
void plan_reserve_frames(Plan *plan, int count);

/* The name of an animation's frame: "walk/003". */
const char *plan_frame_name(Arena *arena, const char *animation, int position);

/* The milliseconds of the frame at `position` in an animation. Each frame ends on the millisecond
 * nearest to its true time, so they differ by one at most and add up to the loop. */
int duration_at(double fps, int position);

/* Times every animation, and every still as one frame, at `fps`. */
void plan_set_fps(Plan *plan, double fps);

/* Appends the frames, animations and tile sets of `source`, with `prefix` before their names. */
bool plan_add_plan(Plan *plan, const Plan *source, const char *prefix, Error *error);

/* Refuses more than WORK_MAX steps. `keys` names what the user can lower. */
bool plan_check_work(double steps, const char *keys, Error *error);
bool plan_check_pixels(int64_t pixels, Error *error);
bool plan_check_frames(int64_t count, Error *error);

/* Checks the limits again after any edits, and that names are distinct and valid text. */
bool plan_finish(Plan *plan, Error *error);

TileAxes plan_frame_tiles(const Plan *plan, int frame);

/* A clear canvas in the plan's form. */
Canvas plan_canvas(const Plan *plan, Arena *arena, int width, int height);

/* Draws a frame on a new canvas in `work->scratch`. */
Canvas plan_render(const Plan *plan, int frame, const Workspace *work);
