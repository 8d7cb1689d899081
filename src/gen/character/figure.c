#include "gen/character/figure.h"

#include "base/words.h"
#include "sheet/import.h"

enum {
    CELL_SIDE_MAX = 1024,
    SMALL_SIZE = 16,           /* `small_scale` applies in full up to here, */
    FULL_SIZE = 32,            /* and not at all from here */
    DEPTH_OF_PIVOT = 128,      /* its grey in a depth sheet */
    STEPS_TO_PLACE_PART = 1000 /* as plan_check_work() counts them */
};

/* Model pixels by which a part must stand out to earn a line, so that an arm melts into its
 * shoulder. */
static const double LINE_DEPTH = 0.9;

const Param figure_name_item = {ITEM_TEXT};

bool figure_makes_data(const void *values)
{
    return ((const FigureKeys *)values)->output != SHOW_COLOR;
}

static bool load_textures(const Rig *rig, Plan *plan, Error *error)
{
    for (Bone *bone = rig->bones; bone < rig->bones + rig->count; bone++) {
        const Plan *texture = bone->part->texture.plan;
        bone->texture = rig->bones[bone->original].texture;
        if (!texture || bone->texture.pixels) {
            continue;
        }
        if (!import_check_colors(texture, string_printf(plan->arena, "parts.%s.texture", bone->key),
                                 error)) {
            return false;
        }
        bone->texture = plan_render(texture, 0, &(Workspace){plan->arena, plan->pool});
        plan->kind = plan->kind == PIXELS_DATA ? PIXELS_DATA : PIXELS_RGBA;
    }
    return true;
}

/* Links every move, so that a mistake in one shows even while `only` leaves it out. */
static bool choose_moves(Figure *figure, const char *still, Arena *arena, Error *error)
{
    static const Move stand = {.frames = 1, .fps = 10, .loop = true};
    const FigureKeys *keys = figure->keys;
    const char *const *names = keys->moves.count ? keys->moves.keys : (const char *[]){still, NULL};
    int count = max_int(1, keys->moves.count);
    LinkedMove *all = ARENA_ARRAY(arena, LinkedMove, count);
    for (int i = 0; i < count; i++) {
        all[i] = (LinkedMove){names[i], keys->moves.count ? &keys->moves.items[i] : &stand, NULL};
        if (!move_link(&all[i], &figure->rig, arena, error)) {
            return false;
        }
    }
    WordSet taken = {.arena = arena};
    for (int i = 0; i < (keys->only.count ? keys->only.count : count); i++) {
        int move = keys->only.count ? word_find(names, keys->only.items[i]) : i;
        if (move < 0) {
            return FAIL(error, "only: there is no move named \"%s\"; the moves are %s",
                        keys->only.items[i], words_join(arena, names));
        }
        if (word_set_add(&taken, names[move])) {
            return FAIL(error, "only: \"%s\" is listed twice", names[move]);
        }
        *ARENA_PUSH(arena, figure->moves, figure->move_count) = all[move];
    }
    return true;
}

bool figure_link(Figure *figure, const char *still, Plan *plan, Error *error)
{
    const FigureKeys *keys = figure->keys;
    Rig *rig = &figure->rig;
    *rig = (Rig){keys->parts,         keys->root, rig->usual_ramp,
                 rig->inherits_ramps, plan->seed, .scheme = plan->scheme};
    plan->model = figure;
    figure->plan = plan;
    plan->facts.normals = (Normals){keys->output == SHOW_NORMAL, keys->green};
    figure->from = (Viewpoint){.pitch = keys->pitch / 360, .zoom = 1, .size = AUTO};
    double short_by = FULL_SIZE - OR_AUTO(keys->size, FULL_SIZE);
    figure->from.smallness = clamp_real(short_by / (FULL_SIZE - SMALL_SIZE), 0, 1);
    figure->style =
        (PoseStyle){keys->outline,
                    keys->inner_lines ? LINE_DEPTH : 0,
                    .blend = keys->blend,
                    keys->rim_light,
                    keys->dim_far_side,
                    .output = {keys->output, .grey_at_zero = DEPTH_OF_PIVOT, keys->green}};
    if (!rig_link(rig, plan->arena, error)) {
        return false;
    }
    if (rig->named > PARTS_MAX) {
        return FAIL_AS(error, ERROR_LIMIT,
                       "parts: with both of each pair there are %d, past the limit of %d",
                       rig->named, PARTS_MAX);
    }
    Viewpoint level = {
        .zoom = 1, .size = AUTO, .smallness = figure->from.smallness, .measuring = true};
    figure->box = pose_rig(rig, level, NULL, plan->arena).box;
    if (!figure->box.width) {
        return FAIL(error, "parts: there is nothing to draw; add a solid that shows at every size "
                           "and is measured");
    }
    bool travels = !figure->has_stills;
    for (int i = 0; i < keys->moves.count; i++) {
        travels |= keys->moves.items[i].travel != 0;
    }
    if (travels) {
        figure->speeds = extras_add_object(plan->arena, &plan->extras, "speeds");
        figure->velocities = extras_add_object(plan->arena, &plan->extras, "velocities");
    }
    return load_textures(rig, plan, error) && choose_moves(figure, still, plan->arena, error);
}

static bool add_move(Figure *figure, const LinkedMove *linked, const Facing *facings, int count,
                     Plan *plan, Error *error)
{
    const Move *move = linked->move;
    Arena *arena = plan->arena;
    double speed = move->travel * move->fps / move->frames * figure->from.zoom;
    if (figure->speeds) {
        extras_add_number(arena, figure->speeds, linked->name, speed, UNIT_SPEED);
    }
    for (const Facing *facing = facings; facing < facings + count; facing++) {
        const char *name =
            facing->name ? string_printf(arena, "%s_%s", linked->name, facing->name) : linked->name;
        FrameSpec spec = {name, 1, 1, .count = move->frames, .fps = move->fps, .loops = move->loop};
        bool is_still = figure->has_stills && !figure->keys->moves.count;
        if (!(is_still ? plan_add_still : plan_add_animation)(plan, spec, error)) {
            return FAIL_IN(error, "moves");
        }
        if (move->travel != 0) {
            Projected ahead =
                view_project(view_new(facing->yaw, figure->from.pitch), (Vec3){0, 0, speed});
            double *velocity =
                extras_add_numbers(arena, figure->velocities, name, 2, UNIT_VELOCITY);
            velocity[0] = ahead.x;
            velocity[1] = ahead.y;
        }
        for (int i = 0; i < move->frames; i++) {
            *ARENA_PUSH(arena, figure->frames, figure->frame_count) =
                (FigureFrame){linked, *facing, .frame = i};
        }
    }
    return plan_check_work((double)plan->frame_count * figure->rig.count * STEPS_TO_PLACE_PART,
                           "directions, or the number of parts or frames", error);
}

Pose figure_pose(const Figure *figure, int frame, Arena *arena)
{
    const FigureFrame *shown = &figure->frames[frame];
    Viewpoint from = figure->from;
    from.yaw = shown->facing.yaw;
    from.mirrored = shown->facing.mirrored;
    return pose_rig(&figure->rig, from,
                    move_gestures(shown->move, &figure->rig, shown->frame, arena), arena);
}

bool figure_check_box(Rect box, Error *error)
{
    return max_int(box.width, box.height) <= CELL_SIDE_MAX ||
           FAIL_AS(error, ERROR_LIMIT,
                   "size: the parts and moves need frames of %d by %d, past the limit of %d a side",
                   box.width, box.height, CELL_SIDE_MAX);
}

static void survey_frame(void *context, int frame, const Workspace *work)
{
    const Figure *figure = context;
    Arena *arena = figure->plan->arena;
    Frame *own = &figure->plan->frames[frame];
    FigureFrame *shown = &figure->frames[frame];
    Pose pose = figure_pose(figure, frame, work->scratch);
    *shown = (FigureFrame){shown->move, shown->facing,    shown->frame, pose.box,
                           pose.reach,  pose_cost(&pose), NULL};
    Extras *points = NULL;
    for (int i = 0; i < pose.rig->count; i++) {
        const PosedPart *posed = &pose.parts[i];
        PartShape shape = posed->bone->part->shape;
        if (shape == PART_ZONE && !posed->hidden) {
            *ARENA_PUSH(arena, shown->boxes, own->box_count) =
                (NamedBox){posed->bone->name, .rect = posed->box};
            own->boxes = shown->boxes;
        } else if (shape == PART_POINT && i < pose.rig->named && !posed->bone->left_out) {
            points = points ? points : extras_add_object(arena, &own->extras, "points");
            double *at = extras_add_numbers(arena, points, posed->bone->name, 2, UNIT_POINTS);
            at[0] = round_int(posed->joint.x * 2) / 2.0;
            at[1] = round_int(-posed->joint.y * 2) / 2.0;
        }
    }
}

bool figure_add_frames(Figure *figure, const Facing *facings, int count, Plan *plan, Error *error)
{
    for (int i = 0; i < figure->move_count; i++) {
        if (!add_move(figure, &figure->moves[i], facings, count, plan, error)) {
            return false;
        }
    }
    parallel_for(plan->pool, plan->frame_count, survey_frame, figure);
    FigureFrame all = {0};
    for (const FigureFrame *own = figure->frames; own < figure->frames + plan->frame_count; own++) {
        all.box = figure->box = rect_union(all.box, own->box);
        all.reach = max_real(all.reach, own->reach);
        all.steps += own->steps;
    }
    int pixels_per_grey = max_int(1, ceil_int(all.reach / (DEPTH_OF_PIVOT - 1)));
    figure->style.output.greys_per_depth = 1.0 / pixels_per_grey;
    if (figure->keys->output == SHOW_DEPTH) {
        extras_add_number(plan->arena, &plan->extras, "depth_of_pivot", DEPTH_OF_PIVOT, UNIT_PLAIN);
        extras_add_number(plan->arena, &plan->extras, "pixels_per_grey", pixels_per_grey,
                          UNIT_PIXELS);
    }
    return figure_check_box(all.box, error) &&
           plan_check_work(all.steps, "size, directions or the number of frames", error);
}

void figure_set_cell(Figure *figure, Rect cell, Plan *plan)
{
    figure->style.pivot_x = -cell.x;
    figure->style.pivot_y = -cell.y;
    for (Frame *frame = plan->frames; frame < plan->frames + plan->frame_count; frame++) {
        frame->width = cell.width;
        frame->height = cell.height;
        frame->pivot = (Point){-cell.x, -cell.y};
        NamedBox *boxes = figure->frames[frame - plan->frames].boxes;
        for (int i = 0; i < frame->box_count; i++) {
            boxes[i].rect = rect_moved(boxes[i].rect, -cell.x, -cell.y);
        }
        const Extra *points = frame->extras.first;
        for (const Extra *point = points ? points->members.first : NULL; point;
             point = point->next) {
            point->numbers[0] -= cell.x;
            point->numbers[1] -= cell.y;
        }
    }
}

void figure_draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    const Figure *figure = model;
    Pose pose = figure_pose(figure, frame, work->scratch);
    pose_render(&pose, &figure->style, canvas, work->scratch);
}
