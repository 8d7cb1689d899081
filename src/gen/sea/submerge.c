#include "gen/sea/water.h"
#include "sheet/import.h"

typedef struct {
    Source source;
    const char *animation;
    int level;
    int waver;
    double wavelength;
    double opacity;
    bool wake;
    int frames;
    double fps;
} Submerge;

static const Param params[] = {
    {PARAM_SOURCE(Submerge, source), .borrowed = true, .help = "What is in the water."},
    {PARAM_TEXT(Submerge, animation), .fallback = "all",
     .help = "One of the source's animations, or all of them and its stills."},
    {PARAM_INT(Submerge, level, 1, FRAME_SIDE_MAX), .fallback = "auto",
     .help = "Pixels from the bottom of the frame up to the waterline. The frame's height or more "
             "sinks everything. Auto leaves the top half of the first picture dry."},
    {PARAM_INT(Submerge, waver, 0, 16), .fallback = "1",
     .help = "Pixels that a row of the silhouette slides each way, as far as the frame has room."},
    {PARAM_REAL(Submerge, wavelength, 4, 256), .fallback = "20",
     .help = "Rows from one ripple of the silhouette to the next."},
    {PARAM_REAL(Submerge, opacity, 0.05, 1), .fallback = "1", .help = "Of the silhouette."},
    {PARAM_BOOL(Submerge, wake), .fallback = "false",
     .help = "Draws a lapping line of foam on the first row under the waterline, around what "
             "crosses it."},
    {PARAM_INT(Submerge, frames, 1, 4096), .fallback = "12",
     .help = "Frames in one ripple. A still becomes a loop of this many, and a shorter loop is "
             "repeated until it has at least as many."},
    {PARAM_REAL(Submerge, fps, 0.1, 240), .fallback = "auto",
     .help = "Frames per second. Auto keeps the source's timing, and is 8 for a still."},
    {0},
};

enum {
    STILL_FPS = 8,
    EASE_ROWS = 3, /* below the waterline, over which the waver grows, so that no gap opens */
};

#define DRY_SHARE 0.5

/* What one frame shows. */
typedef struct {
    int source_frame;
    double phase;
} Pose;

typedef struct {
    Submerge submerge;
    const Import *import;
    Pose *poses;
    int pose_count;
} Sunken;

static bool add_animation(Sunken *sunken, Animation from, bool still, Plan *plan, Error *error)
{
    const Submerge *submerge = &sunken->submerge;
    int count = from.count * (from.loops ? divide_up(submerge->frames, from.count) : 1);
    /* A loop must hold whole ripples. */
    double ripples = (double)count / submerge->frames;
    ripples = from.loops ? round_int(ripples) : ripples;
    double fps = submerge->fps == AUTO ? from.fps : submerge->fps;
    *ARENA_PUSH(plan->arena, plan->animations, plan->animation_count) =
        (Animation){from.name, plan->frame_count, count, fps, from.loops};
    for (int i = 0; i < count; i++) {
        Pose pose = {from.first + i % from.count, ripples * loop_phase(i, count)};
        *ARENA_PUSH(plan->arena, sunken->poses, sunken->pose_count) = pose;
        Frame frame = submerge->source.plan->frames[pose.source_frame];
        frame.name = plan_frame_name(plan->arena, from.name, i);
        frame.duration = still || submerge->fps != AUTO ? duration_of(fps) : frame.duration;
        frame.tiles = TILES_NONE;
        if (!plan_add_frame(plan, frame, error)) {
            return false;
        }
    }
    return true;
}

static bool add_everything(Sunken *sunken, Plan *plan, Error *error)
{
    const Plan *source = sunken->submerge.source.plan;
    for (int frame = 0, next = 0; frame < source->frame_count;) {
        bool still = next == source->animation_count || source->animations[next].first != frame;
        Animation from = still ? (Animation){source->frames[frame].name, frame, 1, STILL_FPS, true}
                               : source->animations[next++];
        if (!add_animation(sunken, from, still, plan, error)) {
            return false;
        }
        frame += from.count;
    }
    return true;
}

static bool add_frames(Sunken *sunken, Plan *plan, Error *error)
{
    const Plan *source = sunken->submerge.source.plan;
    if (word_equal(sunken->submerge.animation, "all")) {
        return add_everything(sunken, plan, error);
    }
    int position = 0;
    if (!plan_find_animation(source, sunken->submerge.animation, &position, error)) {
        return FAIL_IN(error, "animation");
    }
    return add_animation(sunken, source->animations[position], false, plan, error);
}

static int usual_level(const Sunken *sunken, Pool *pool)
{
    Workspace work = {arena_new(), pool};
    Canvas first = plan_render(sunken->submerge.source.plan, sunken->poses[0].source_frame, &work);
    Rect art = canvas_bounds(&first);
    arena_free(work.scratch);
    art = art.height ? art : canvas_rect(&first);
    return first.height - art.y - floor_int(art.height * DRY_SHARE);
}

static bool plan_submerge(const void *values, Plan *plan, Error *error)
{
    Sunken *sunken = ARENA_NEW(plan->arena, Sunken);
    sunken->submerge = *(const Submerge *)values;
    Submerge *submerge = &sunken->submerge;
    if (!import_check_colors(submerge->source.plan, "source", error) ||
        !add_frames(sunken, plan, error)) {
        return false;
    }
    if (submerge->level == AUTO) {
        submerge->level = usual_level(sunken, plan->pool);
    }
    palette_fade(&plan->palette, ink_of(RAMP_WATER, STEP_SILHOUETTE), submerge->opacity);
    sunken->import = import_source(plan, submerge->source.plan);
    for (Frame *frame = plan->frames; frame < plan->frames + plan->frame_count; frame++) {

        frame->pivot.y =
            submerge->level < frame->height ? frame->height - submerge->level : frame->pivot.y;
    }
    extras_add_number(plan->arena, &plan->extras, "level", submerge->level, UNIT_PIXELS);
    plan->backdrop = BACKDROP_SEA;
    plan->packs = submerge->source.plan->packs;
    plan->model = sunken;
    return true;
}

/* Replaces a row by its silhouette, slid by up to `shift` pixels. */
static void sink_row(const Canvas *row, int shift, uint8_t *solid)
{
    Rect art = canvas_bounds(row);
    shift = clamp_int(shift, -art.x, row->width - art.x - art.width);
    for (int x = art.x; x < art.x + art.width; x++) {
        solid[x] = canvas_at(row, x, 0)[row->depth - 1];
    }
    canvas_fill(row, art, INK_CLEAR);
    for (int x = art.x; x < art.x + art.width; x++) {
        if (solid[x]) {
            canvas_put(row, x + shift, 0, ink_of(RAMP_WATER, STEP_SILHOUETTE));
        }
    }
}

/* Foam covers the row wherever the sprite crosses it, and laps a little further each way. */
static void draw_wake(const Canvas *row, double phase, uint8_t *crossed)
{
    for (int x = 0; x < row->width; x++) {
        crossed[x] = canvas_is_set(row, x, 0);
    }
    int left = 2 + round_int(sin_turns(phase));
    int right = 2 + round_int(cos_turns(phase));
    for (int x = 0; x < row->width; x++) {
        if (crossed[x]) {
            canvas_fill(row, (Rect){x - left, 0, left + 1 + right, 1}, ink_of(RAMP_FOAM, 2));
        }
    }
}

static void draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    const Sunken *sunken = model;
    const Submerge *submerge = &sunken->submerge;
    Pose pose = sunken->poses[frame];
    import_draw(sunken->import, pose.source_frame, canvas, work);
    uint8_t *solid = ARENA_ARRAY(work->scratch, uint8_t, canvas->width);
    int waterline = canvas->height - submerge->level;
    for (int y = max_int(0, waterline); y < canvas->height; y++) {
        int depth = y - waterline;
        double swing = sin_turns(depth / submerge->wavelength - pose.phase);
        /* Just over half of the last pixel, so that a waver of 1 leaves most rows at home. */
        double reach = max_real(0, submerge->waver - 0.3) * min_int(depth, EASE_ROWS) / EASE_ROWS;
        Canvas row = canvas_window(canvas, (Rect){0, y, canvas->width, 1});
        sink_row(&row, round_int(swing * reach), solid);
        if (depth == 0 && submerge->wake) {
            draw_wake(&row, pose.phase, solid);
        }
    }
}

const Generator submerge_generator = {
    .name = "submerge",
    .summary = "A sprite that is a dark, wavering silhouette below a waterline.",
    .details = "Above the waterline every pixel stays as it is. Frames keep their size, and "
               "animations their names. Where the waterline crosses a frame, the pivot moves onto "
               "it, so that the sprite can be placed at the water's surface. Draw it in front of "
               "water of the same scheme. The metadata holds `level`.",
    .example = "{\"generator\": \"submerge\", \"source\": \"clouds\", \"waver\": 2}",
    .params = params,
    .values_size = sizeof(Submerge),
    .ramps = RAMP_BIT(RAMP_WATER) | RAMP_BIT(RAMP_FOAM),
    .plan = plan_submerge,
    .draw = draw,
};
