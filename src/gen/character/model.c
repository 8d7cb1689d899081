#include "gen/character/figure.h"
#include "sheet/clip.h"

enum {
    MEASURED_SIDE = 128, /* pixels, at which its true height is taken */
    FITTING_TRIES = 16,
    MEASURING_RUNS = 4, /* more would use more cores, but draw more */
    DIRECTIONS_MAX = 64
};

static const double FITTING_STEP = 0.2; /* pixels of height from one try to the next */

static const Param params[] = {
    {PARAM_INT(FigureKeys, size, 4, MODEL_SIZE_MAX), .fallback = "auto",
     .help = "Its height on the screen at rest, with the outline; it is drawn afresh at that size. "
             "Auto takes the parts' numbers as pixels."},
    {PARAM_INT(FigureKeys, width, 1, 1024), .fallback = "auto",
     .help = "Width of the frame, in which it is centred. Auto fits it."},
    {PARAM_INT(FigureKeys, height, 1, 1024), .fallback = "auto",
     .help = "Height of the frame, in which it is centred. Auto fits it."},
    {PARAM_REAL(FigureKeys, pitch, 0, 90), .fallback = "30",
     .help = "Degrees that the camera looks down: 0 for a side view, 90 from straight above. With "
             "a `yaw` of 45, 30 is isometric."},
    {PARAM_REAL(FigureKeys, yaw, -360, 360), .fallback = "0",
     .help = "Degrees that it is turned: at 0 it faces the viewer, and at 90 right."},
    {PARAM_INT(FigureKeys, directions, 1, DIRECTIONS_MAX), .fallback = "1",
     .help = "How many ways it faces, at even steps from `yaw`."},
    {PARAM_REAL(FigureKeys, shadow, 0, 16), .fallback = "1",
     .help = "How far a part's shadow falls on what is under it, in the parts' pixels."},
    FIGURE_PARAMS,
    {PARAM_MAP(FigureKeys, parts, &part_item, 1, PARTS_MAX), .borrowed = true,
     .help =
         "The parts, by name. Where two are flush, the later one shows. The default is a chest."},
    {PARAM_MAP(FigureKeys, moves, &move_item, 0, MOVES_MAX), .fallback = "{}",
     .help = "The animations, by name. With none it is a still, named still."},
    {0},
};

static RampSet choose_ramps(const void *values)
{
    return parts_ramps(((const FigureKeys *)values)->parts, RAMP_WOOD);
}

/* Of the parts that show at every size, at rest. */
static bool measure_height(const Figure *figure, double zoom, int *height, Arena *arena,
                           Error *error)
{
    Viewpoint from = {figure->keys->yaw / 360, figure->from.pitch, zoom, AUTO,
                      figure->from.smallness,  .measuring = true};
    Pose pose = pose_rig(&figure->rig, from, NULL, arena);
    if (!figure_check_box(pose.box, error) ||
        !plan_check_work(pose_cost(&pose) * FITTING_TRIES, "size", error)) {
        return false;
    }
    *height = pose_bounds(&pose, (Rect){0}, arena).height;
    return true;
}

/* Tips, cuts and rounding decide its height, so zooms near the right one are drawn and measured. */
static bool fit_size(Figure *figure, Arena *arena, Error *error)
{
    Rect box = pose_rig(&figure->rig, figure->from, NULL, arena).box;
    double large = (double)MEASURED_SIDE / max_int(box.width, box.height);
    int margin = 2 * (figure->keys->outline != OUTLINE_NONE);
    int wanted = OR_AUTO(figure->keys->size, 0) - margin;
    int height = 0;
    int measured = 0;
    if (!measure_height(figure, large, &measured, arena, error) ||
        (figure->keys->size == AUTO && !measure_height(figure, 1, &height, arena, error))) {
        return false;
    }
    figure->from.size = OR_AUTO(figure->keys->size, height + margin);
    double per_pixel = large / max_int(1, measured);
    double zoom = wanted * per_pixel;
    zoom = fabs(zoom - round_int(zoom)) < per_pixel / 2 ? round_int(zoom) : zoom;
    for (int i = 0, best = 0; figure->keys->size != AUTO && best != wanted && i < FITTING_TRIES;
         i++) {
        if (!measure_height(figure, zoom, &height, arena, error)) {
            return false;
        }
        if (!best || (height <= wanted ? height > best || best > wanted : height < best)) {
            best = height;
            figure->from.zoom = zoom;
        }
        zoom = max_real(zoom / 2,
                        zoom + (height < wanted ? FITTING_STEP : -FITTING_STEP / 2) * per_pixel);
    }
    return measured || FAIL(error, "parts: the cuts leave nothing to draw");
}

/* By the compass where that has a name for each, and else in degrees. */
static const char *name_direction(int direction, int count, Arena *arena)
{
    return DIRECTIONS % count ? string_printf(arena, "%03d", round_int(360.0 * direction / count))
           : count > 1        ? direction_names[direction * DIRECTIONS / count]
                              : NULL;
}

/* Centres the cell in a side that is given. */
static bool fit_side(int given, int *start, int *length, const char *key, Error *error)
{
    if (given != AUTO && given < *length) {
        return FAIL(error, "%s: the frames need %d pixels; raise it, or lower `size`", key,
                    *length);
    }
    *start -= (OR_AUTO(given, *length) - *length) / 2;
    *length = OR_AUTO(given, *length);
    return true;
}

/* Each frame of a run is only drawn where it may reach past the earlier ones. Its box becomes that
 * around itself and them. */
static void measure_run(void *context, int run, const Workspace *work)
{
    const Figure *figure = context;
    Rect known = {0};
    for (int frame = run; frame < figure->frame_count; frame += MEASURING_RUNS) {
        Pose pose = figure_pose(figure, frame, work->scratch);
        bool inside = rect_area(rect_overlap(pose.box, known)) == rect_area(pose.box);
        figure->frames[frame].box = known =
            inside ? known : pose_bounds(&pose, known, work->scratch);
        arena_reset(work->scratch);
    }
}

static bool plan_model(const void *values, Plan *plan, Error *error)
{
    const FigureKeys *keys = values;
    Figure *figure = ARENA_NEW(plan->arena, Figure);
    *figure = (Figure){keys, .has_stills = true,
                       .rig = {.usual_ramp = RAMP_WOOD, .inherits_ramps = true}};
    Arena *scratch = arena_new();
    bool ok = figure_link(figure, "still", plan, error) && fit_size(figure, scratch, error);
    arena_free(scratch);
    figure->style.shadow_reach =
        keys->shadow > 0 ? 1 + floor_int(keys->shadow * figure->from.zoom) : 0;
    Facing facings[DIRECTIONS_MAX];
    for (int i = 0; i < keys->directions; i++) {
        facings[i] = (Facing){name_direction(i, keys->directions, plan->arena),
                              .yaw = keys->yaw / 360 + loop_phase(i, keys->directions)};
    }
    if (!ok || !figure_add_frames(figure, facings, keys->directions, plan, error)) {
        return false;
    }
    parallel_for(plan->pool, MEASURING_RUNS, measure_run, figure);
    Rect cell = {0};
    for (int i = 0; i < figure->frame_count; i++) {
        cell = rect_union(cell, figure->frames[i].box);
    }
    cell = rect_grown(cell.width ? cell : (Rect){0, 0, 1, 1}, keys->outline != OUTLINE_NONE);
    int short_by = cell.height + 1 == keys->size; /* its top and bottom may grow at one zoom */
    cell = (Rect){cell.x, cell.y - short_by, cell.width, cell.height + short_by};
    if (!fit_side(keys->width, &cell.x, &cell.width, "width", error) ||
        !fit_side(keys->height, &cell.y, &cell.height, "height", error)) {
        return false;
    }
    figure_set_cell(figure, cell, plan);
    return true;
}

const Generator model_generator = {
    .name = "model",
    .summary = "An object built from boxes, cylinders, polygons and balls, at any size and angle.",
    .details =
        "A model has `parts` and `moves`, as a `character` does. Positions count from the parent's "
        "joint: x is right, y is up and z is toward the viewer while `yaw` is 0. A pixel belongs "
        "to a part if its middle is inside, so make the widths of centred parts all even or all "
        "odd. For an icon, set `pitch` to 0 and tip a long thing with `root`. To make a part "
        "shine, give it a `bevel` and set `tones` to 4.\n\n"
        "All frames have the smallest size that holds them, and the pivot is the origin. Each move "
        "is an animation of its name. With 2, 4 or 8 `directions`, the names are like open_south. "
        "With any other number they end in degrees, like open_030. Points, speeds, depths and "
        "normals are as in `character`.",
    .example = "{\"generator\": \"model\", \"size\": 32, \"parts\": {\n"
               "  \"barrel\": {\"shape\": \"cylinder\", \"size\": [14, 16, 14],\n"
               "    \"profile\": [0.8, 1, 1, 0.8], \"pattern\": \"boards\", \"pattern_size\": 3},\n"
               "  \"hoop\": {\"shape\": \"box\", \"parent\": \"barrel\", \"action\": \"paint\",\n"
               "    \"position\": [0, -4, 0], \"size\": [16, 2, 16], \"ramp\": \"metal\",\n"
               "    \"repeat\": {\"count\": 2, \"spacing\": [0, 8, 0]}}}}",
    .params = params,
    .values_size = sizeof(FigureKeys),
    .choose_ramps = choose_ramps,
    .makes_data = figure_makes_data,
    .plan = plan_model,
    .draw = figure_draw,
};
