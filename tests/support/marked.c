#include "support/marked.h"

#include "sheet/clip.h"

enum {
    WIDTH = 44,
    HEIGHT = 36,
    WALK_FRAMES = 4,
    STRIDE = 10, /* pixels that it travels in one loop */
    MARK = 4,
};

static const Rect BODY = {3, 14, 14, 20};

static Rect mark_of(int frame)
{
    return (Rect){34 + frame % 2, 6 + 5 * frame, MARK, MARK};
}

static void draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    canvas_fill(canvas, BODY, ink_of(RAMP_CLOTH, 2));
    canvas_fill(canvas, (Rect){5, 16, 4, 4}, ink_of(RAMP_CLOTH, 4));
    canvas_fill(canvas, mark_of(frame), ink_of(RAMP_JELLY, 3));
}

static void add_marks(Frame *frame, Rect mark)
{
    Arena *arena = test_arena();
    Extras *points = extras_add_object(arena, &frame->extras, "points");
    double *at = extras_add_numbers(arena, points, "mark", 2, UNIT_POINTS);
    at[0] = mark.x + MARK / 2;
    at[1] = mark.y + MARK / 2;
    NamedBox box = {.name = "hit", .rect = mark, .user_data = "damage=3"};
    frame->boxes = arena_copy(arena, &box, 1, sizeof box);
    frame->box_count = 1;
    frame->nine_slice = rect_grown(BODY, -4);
    frame->user_data = "note";
}

const Plan *marked_source(void)
{
    Arena *arena = test_arena();
    Plan *plan = ARENA_NEW(arena, Plan);
    const Plan *real = PLAN("{'extends': 'slime', 'directions': 1}");
    *plan = (Plan){arena,     .name = "marked",       .generator = "test",
                   .seed = 1, .scheme = real->scheme, .draw = draw};
    palette_add_ramps(&plan->palette, plan->scheme, RAMP_BIT(RAMP_CLOTH) | RAMP_BIT(RAMP_JELLY));
    Error error;
    FrameSpec spec = {"walk_east", WIDTH, HEIGHT, {10, 34}, WALK_FRAMES, 12, true};
    assert_true(plan_add_animation(plan, spec, &error));
    spec.name = "idol";
    assert_true(plan_add_still(plan, spec, &error));
    for (int i = 0; i < plan->frame_count; i++) {
        add_marks(&plan->frames[i], mark_of(i));
    }
    double speed = STRIDE * spec.fps / WALK_FRAMES;
    extras_add_number(arena, extras_add_object(arena, &plan->extras, "speeds"), "walk", speed,
                      UNIT_SPEED);
    extras_add_numbers(arena, extras_add_object(arena, &plan->extras, "velocities"), "walk_east", 2,
                       UNIT_VELOCITY)[0] = speed;
    return plan;
}

/* Takes the solid pixels that touch (x, y) off the canvas, and returns their bounds. */
static Rect take_cluster(const Canvas *canvas, int x, int y)
{
    if (!canvas_contains(canvas, x, y) || canvas_color(canvas, x, y).a < 255) {
        return (Rect){0};
    }
    memset(canvas_at(canvas, x, y), 0, (size_t)canvas->depth);
    Rect bounds = {x, y, 1, 1};
    for (int i = 0; i < 9; i++) {
        bounds = rect_union(bounds, take_cluster(canvas, x + i % 3 - 1, y + i / 3 - 1));
    }
    return bounds;
}

static double distance_to_middle(Rect rect, const double *at)
{
    return length_of(rect.x + rect.width / 2.0 - at[0], rect.y + rect.height / 2.0 - at[1]);
}

static const char *lost_in_frame(const Plan *plan, int number, double slack)
{
    const Frame *frame = &plan->frames[number];
    const double *at = extra_of(frame->extras, "points.mark")->numbers;
    Canvas canvas = frame_of(plan, number);
    Rect mark = take_cluster(&canvas, floor_int(at[0]), floor_int(at[1]));
    if (!mark.width || distance_to_middle(mark, at) > slack) {
        return FORMAT("the point of %s is at %g, %g, off its mark", frame->name, at[0], at[1]);
    }
    if (frame->box_count != 1 || distance_to_middle(frame->boxes->rect, at) > 1 ||
        strcmp(frame->boxes->user_data, "damage=3") != 0) {
        return FORMAT("the box of %s", frame->name);
    }
    return frame->user_data ? NULL : FORMAT("the user data of %s", frame->name);
}

const char *lost_by(const Plan *plan, double slack)
{
    for (int i = 0; i < plan->frame_count; i++) {
        const char *lost = lost_in_frame(plan, i, slack);
        if (lost) {
            return lost;
        }
    }
    for (const Animation *clip = plan->animations; clip < plan->animations + plan->animation_count;
         clip++) {
        if (clip_duration(plan, *clip) != round_int(1000 * clip->count / clip->fps)) {
            return FORMAT("the durations of %s do not add up", clip->name);
        }
    }
    const double *velocity = extra_of(plan->extras, "velocities.walk_east")->numbers;
    double speed = extra_of(plan->extras, "speeds.walk")->numbers[0];
    return speed > 0 && fabs(length_of(velocity[0], velocity[1]) - speed) < 1e-3 ? NULL : "speeds";
}
