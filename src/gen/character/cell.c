#include "gen/character/cell.h"

enum {
    CELL_SIDE_MAX = 1024, /* a frame's carving takes 36 bytes a pixel */
    /* In the steps that plan_check_work() counts. */
    STEPS_TO_CARVE_PIXEL = 8
};

/* What a frame needs of the sheet. */
typedef struct {
    Rect box;
    double reach, steps;
    Point *points; /* one for each point of the rig, from the pivot */
} Survey;

typedef struct {
    const Model *model;
    Survey *surveys;
} Surveyor;

/* A line is a disc of its thickness, laid at each step along it. */
static double line_steps(const Part *part, const Placed *placed, double zoom)
{
    double side = 1 + part_thickest(part) * zoom;
    return part->count * placed_length(placed) * side * side * STEPS_TO_CARVE_PIXEL;
}

static void survey_frame(void *context, int frame, const Workspace *work)
{
    (void)work;
    const Surveyor *surveyor = context;
    const Rig *rig = &surveyor->model->rig;
    Survey *survey = &surveyor->surveys[frame];
    Pose pose;
    pose_rig(&pose, rig, &surveyor->model->shots[frame]);
    survey->box = pose.box;
    survey->reach = pose.reach;
    for (int i = 0, points = 0; i < rig->count; i++) {
        const Part *part = rig->bones[i].part;
        const Placed *placed = &pose.parts[i];
        int passes = part->layers + part->thickness.count + part->corners.count;
        survey->steps += part->shape == SHAPE_LINE
                             ? line_steps(part, placed, pose.zoom)
                             : (double)rect_area(placed->box) * passes * STEPS_TO_CARVE_PIXEL;
        survey->steps += (double)rect_area(pose.box) * rig->bones[i].markings.spot_count;
        if (part->shape == SHAPE_POINT) {
            survey->points[points++] = (Point){placed->joint.x, -placed->joint.y};
        }
    }
}

static void list_points(const Model *model, const Survey *survey, Frame *frame, Arena *arena)
{
    Extras *points = NULL;
    for (int i = 0, listed = 0; i < model->rig.count; i++) {
        if (model->rig.bones[i].part->shape == SHAPE_POINT) {
            points = points ? points : extras_add_object(arena, &frame->extras, "points");
            double *at = extras_add_numbers(arena, points, model->rig.names[i], 2, UNIT_POINTS);
            Point point = survey->points[listed++];
            at[0] = frame->pivot.x + round_int(point.x * 2) / 2.0;
            at[1] = frame->pivot.y + round_int(point.y * 2) / 2.0;
        }
    }
}

static Survey *survey_frames(const Model *model, const Plan *plan)
{
    int points = 0;
    for (int i = 0; i < model->rig.count; i++) {
        points += model->rig.bones[i].part->shape == SHAPE_POINT;
    }
    Surveyor surveyor = {model, ARENA_ARRAY(plan->arena, Survey, plan->frame_count)};
    for (int i = 0; i < plan->frame_count; i++) {
        surveyor.surveys[i].points = ARENA_ARRAY(plan->arena, Point, points);
    }
    parallel_for(plan->pool, plan->frame_count, survey_frame, &surveyor);
    return surveyor.surveys;
}

/* One cell holds every frame, its outline and the pivot. The pivot is centred from side to side, so
 * that a game may flip the frames. */
bool cell_fit(Model *model, Plan *plan, Error *error)
{
    const Survey *surveys = survey_frames(model, plan);
    Survey all = {0};
    for (int i = 0; i < plan->frame_count; i++) {
        all.box = rect_union(all.box, surveys[i].box);
        all.reach = max_real(all.reach, surveys[i].reach);
        all.steps += surveys[i].steps;
    }
    Style *style = &model->style;
    style->pivot_x = max_int(-all.box.x, all.box.x + all.box.width) + 1;
    style->pivot_y = max_int(0, 1 - all.box.y);
    style->pixels_per_grey = max_int(1, ceil_int(all.reach / (DEPTH_OF_PIVOT - 1)));
    int width = 2 * style->pivot_x;
    int height = style->pivot_y + max_int(0, all.box.y + all.box.height + 1);
    if (max_int(width, height) > CELL_SIDE_MAX) {
        return FAIL_AS(error, ERROR_LIMIT,
                       "size: the parts and moves need frames of %d by %d, past the limit of %d a "
                       "side",
                       width, height, CELL_SIDE_MAX);
    }
    for (int i = 0; i < plan->frame_count; i++) {
        Frame *frame = &plan->frames[i];
        frame->width = width;
        frame->height = height;
        frame->pivot = (Point){style->pivot_x, style->pivot_y};
        list_points(model, &surveys[i], frame, plan->arena);
    }
    return plan_check_work(all.steps, "size, directions or the number of frames", error);
}
