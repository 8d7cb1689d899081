#include "gen/sea/water.h"
#include "sheet/clip.h"

typedef struct {
    Source source;
    const char *animation;
    double sunk;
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
    {PARAM_REAL(Submerge, sunk, 0.05, 1), .fallback = "auto",
     .help = "The share of the first picture's height that is under water; 1 sinks every frame "
             "whole. Auto is 0.36, unless `level` is given."},
    {PARAM_INT(Submerge, level, 1, FRAME_SIDE_MAX), .fallback = "auto",
     .help = "Pixels from the bottom of the frame up to the waterline, in place of `sunk`."},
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

#define USUAL_SUNK 0.36

/* What one frame shows. */
typedef struct {
    int picture;
    double phase;
} Pose;

typedef struct {
    Submerge submerge;
    const Canvas *pictures; /* of the source, each drawn once however often it is shown */
    int picture_count;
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
        Pose pose = {sunken->picture_count + i % from.count, ripples * loop_phase(i, count)};
        *ARENA_PUSH(plan->arena, sunken->poses, sunken->pose_count) = pose;
        Frame frame = submerge->source.plan->frames[from.first + i % from.count];
        frame.name = plan_frame_name(plan->arena, from.name, i);
        frame.duration = still || submerge->fps != AUTO ? duration_of(fps) : frame.duration;
        frame.tiles = TILES_NONE;
        if (!plan_add_frame(plan, frame, error)) {
            return false;
        }
    }
    sunken->picture_count += from.count;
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

/* Sets `used` to the source's frames that are shown. */
static bool add_frames(Sunken *sunken, Animation *used, Plan *plan, Error *error)
{
    const Plan *source = sunken->submerge.source.plan;
    if (word_equal(sunken->submerge.animation, "all")) {
        *used = (Animation){.count = source->frame_count};
        return add_everything(sunken, plan, error);
    }
    int position = 0;
    if (!plan_find_animation(source, sunken->submerge.animation, &position, error)) {
        return FAIL_IN(error, "animation");
    }
    *used = source->animations[position];
    return add_animation(sunken, *used, false, plan, error);
}

static int usual_level(const Sunken *sunken)
{
    double sunk = sunken->submerge.sunk == AUTO ? USUAL_SUNK : sunken->submerge.sunk;
    if (sunk == 1) {
        int tallest = 0;
        for (int i = 0; i < sunken->picture_count; i++) {
            tallest = max_int(tallest, sunken->pictures[i].height);
        }
        return tallest;
    }
    const Canvas *first = &sunken->pictures[0];
    Rect art = canvas_bounds(first);
    art = art.height ? art : canvas_rect(first);
    return first->height - art.y - floor_int(art.height * (1 - sunk));
}

static bool plan_submerge(const void *values, Plan *plan, Error *error)
{
    Sunken *sunken = ARENA_NEW(plan->arena, Sunken);
    sunken->submerge = *(const Submerge *)values;
    Submerge *submerge = &sunken->submerge;
    if (submerge->level != AUTO && submerge->sunk != AUTO) {
        return FAIL(error, "level: it takes the place of sunk; set one of the two to auto");
    }
    Animation used = {0};
    if (!import_check_colors(submerge->source.plan, "source", error) ||
        !add_frames(sunken, &used, plan, error)) {
        return false;
    }
    palette_fade(&plan->palette, ink_of(RAMP_WATER, STEP_SILHOUETTE), submerge->opacity);
    sunken->pictures = clip_render(import_source(plan, submerge->source.plan), used);
    submerge->level = or_auto(submerge->level, usual_level(sunken));
    for (Frame *frame = plan->frames; frame < plan->frames + plan->frame_count; frame++) {
        if (submerge->level < frame->height) {
            frame->pivot.y = frame->height - submerge->level;
        }
    }
    extras_add_number(plan->arena, &plan->extras, "level", submerge->level, UNIT_PIXELS);
    plan->backdrop = BACKDROP_SEA;
    plan->packs = submerge->source.plan->packs;
    plan->model = sunken;
    return true;
}

/* Draws the silhouette of one row of a picture, slid by up to `shift` pixels. */
static void sink_row(const Canvas *picture, int y, int shift, const Canvas *canvas)
{
    Canvas row = canvas_window(picture, (Rect){0, y, picture->width, 1});
    Rect art = canvas_bounds(&row);
    shift = clamp_int(shift, -art.x, row.width - art.x - art.width);
    for (int x = art.x; x < art.x + art.width; x++) {
        int start = x;
        while (canvas_is_set(&row, x, 0)) {
            x++;
        }
        if (x > start) {
            canvas_fill(canvas, (Rect){start + shift, y, x - start, 1},
                        ink_of(RAMP_WATER, STEP_SILHOUETTE));
        }
    }
}

/* Foam rings what stands from `left` up to `right`. At each end it laps up, and sheds a fleck that
 * drifts away and shrinks. */
static void draw_ring(const Canvas *canvas, int left, int right, int y, double phase)
{
    canvas_fill(canvas, (Rect){left, y, right - left, 1}, ink_of(RAMP_FOAM, 2));
    for (int side = -1; side <= 1; side += 2) {
        int edge = side < 0 ? left : right - 1;
        double age = fraction(phase + side * 0.2);
        int lap = 2 + (age < 0.25 || age > 0.75);
        int fleck = 3 + (int)(age * 5);
        for (int away = 1; away <= lap; away++) {
            canvas_put(canvas, edge + side * away, y, ink_of(RAMP_FOAM, away < lap ? 2 : 1));
        }
        for (int away = fleck; away < fleck + (age < 0.65 ? 2 : 1); away++) {
            canvas_put(canvas, edge + side * away, y, ink_of(RAMP_FOAM, age < 0.5));
        }
    }
}

/* Only what stands out of the water has a wake, not what lies just under it. */
static void draw_wake(const Canvas *picture, int y, double phase, const Canvas *canvas)
{
    for (int x = 0; x < picture->width; x++) {
        int start = x;
        while (canvas_is_set(picture, x, y) && canvas_is_set(picture, x, y - 1)) {
            x++;
        }
        if (x > start) {
            draw_ring(canvas, start, x, y, phase);
        }
    }
}

static void draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    (void)work;
    const Sunken *sunken = model;
    const Submerge *submerge = &sunken->submerge;
    Pose pose = sunken->poses[frame];
    const Canvas *picture = &sunken->pictures[pose.picture];
    int waterline = canvas->height - submerge->level;
    if (waterline > 0) {
        Canvas dry = canvas_window(picture, (Rect){0, 0, picture->width, waterline});
        canvas_copy(canvas, &dry, 0, 0);
    }
    for (int y = max_int(0, waterline); y < canvas->height; y++) {
        int depth = y - waterline;
        double swing = sin_turns(depth / submerge->wavelength - pose.phase);
        /* Just over half of the last pixel, so that a waver of 1 leaves most rows at home. */
        double reach = max_real(0, submerge->waver - 0.3) * min_int(depth, EASE_ROWS) / EASE_ROWS;
        sink_row(picture, y, round_int(swing * reach), canvas);
    }
    if (submerge->wake) {
        draw_wake(picture, waterline, pose.phase, canvas);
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
