#include "filter/filter.h"
#include "filter/reframe.h"
#include "filter/slant.h"
#include "sheet/clip.h"

typedef struct {
    double angle;
    int directions;
} Rotate;

enum {
    DEGREES = 360,
    QUARTER_TURN = DEGREES / 4
};

static const Param params[] = {
    {PARAM_REAL(Rotate, angle, -DEGREES, DEGREES), .fallback = "auto",
     .help = "Degrees anticlockwise: at 90, what pointed right points up. Auto is 90, or 0 with "
             "`directions`."},
    {PARAM_INT(Rotate, directions, 1, DEGREES), .fallback = "1",
     .help = "Copies of each animation or still, evenly spaced around a full turn from `angle`."},
    {0},
};

static double degrees_of(const Rotate *rotate, int direction)
{
    double first = OR_AUTO(rotate->angle, rotate->directions > 1 ? 0 : QUARTER_TURN);
    return fmod(first + DEGREES + (double)DEGREES * direction / rotate->directions, DEGREES);
}

static const char *direction_name(const Rotate *rotate, const char *clip, int direction,
                                  Arena *arena)
{
    const int between = DEGREES / DIRECTIONS;
    double degrees = degrees_of(rotate, direction);
    if (DIRECTIONS % rotate->directions == 0 && fmod(degrees, between) == 0) {
        int from_south = (round_int(degrees) + QUARTER_TURN) / between % DIRECTIONS;
        return string_printf(arena, "%s_%s", clip, direction_names[from_south]);
    }
    return string_printf(arena, "%s_%03d", clip, round_int(degrees) % DEGREES);
}

/* A frame turned about its pivot, which stays at the origin. At a slant it shifts by less than a
 * pixel, to put its middle where a sprite that is symmetric stays so. */
static Affine turned(const Frame *frame, double degrees)
{
    Affine affine = affine_then(affine_move(-round_int(frame->pivot.x), -round_int(frame->pivot.y)),
                                affine_turn(degrees / DEGREES));
    if (affine_is_square(affine)) {
        return affine;
    }
    Point middle = affine_point(affine, (Point){frame->width / 2.0, frame->height / 2.0});
    double half = frame->width % 2 || frame->height % 2 ? 0.5 : 0;
    return affine_then(affine, affine_move(round_int(middle.x - half) + half - middle.x,
                                           round_int(middle.y - half) + half - middle.y));
}

/* All the directions of one frame get one size and pivot, so that a grid stays a grid. */
static Rect room_for(const Rotate *rotate, const Frame *frame)
{
    Rect room = {0};
    for (int direction = 0; direction < rotate->directions; direction++) {
        room = rect_union(room, affine_rect(turned(frame, degrees_of(rotate, direction)),
                                            (Rect){0, 0, frame->width, frame->height}));
    }
    return room;
}

static bool add_directions(const Rotate *rotate, Derivation *derivation, Error *error)
{
    const Plan *source = derivation->source;
    Animations clips = lineup_clips(source, source->arena);
    for (const Animation *clip = clips.items; clip < clips.items + clips.count; clip++) {
        for (int direction = 0; direction < rotate->directions; direction++) {
            const char *name = rotate->directions > 1
                                   ? direction_name(rotate, clip->name, direction, source->arena)
                                   : NULL;
            if (!derivation_add(derivation, (DerivedClip){*clip, .name = name}, error)) {
                return FAIL_IN(error, "directions");
            }
        }
    }
    return true;
}

static bool plan_rotate(const void *values, const Plan *source, Plan *plan, Error *error)
{
    const Rotate *rotate = values;
    Derivation derivation = {.source = source};
    if (!add_directions(rotate, &derivation, error)) {
        return false;
    }
    Rect *rooms = ARENA_ARRAY(plan->arena, Rect, source->frame_count);
    for (int i = 0; i < source->frame_count; i++) {
        rooms[i] = room_for(rotate, &source->frames[i]);
    }
    for (int i = 0; i < derivation.frame_count; i++) {
        DerivedFrame *frame = &derivation.frames[i];
        Rect room = rooms[frame->source];
        double degrees = degrees_of(rotate, frame->clip % rotate->directions);
        frame->width = room.width;
        frame->height = room.height;
        frame->affine = affine_then(turned(&source->frames[frame->source], degrees),
                                    affine_move(-room.x, -room.y));
    }
    if (!reframe_plan(plan, &derivation, error)) {
        return false;
    }
    for (int i = 0; i < plan->frame_count; i++) {
        const DerivedFrame *derived = &derivation.frames[i];
        Frame *frame = &plan->frames[i];
        if (!affine_is_square(derived->affine)) {
            frame->pivot = (Point){-rooms[derived->source].x, -rooms[derived->source].y};
        }
        if (rotate->directions > 1) {
            extras_remove(&frame->extras, "angle");
            extras_add_number(plan->arena, &frame->extras, "angle",
                              degrees_of(rotate, derived->clip % rotate->directions), UNIT_PLAIN);
        }
    }
    plan->columns = rotate->directions > 1 ? 0 : plan->columns;
    return true;
}

static void draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    const Derivation *derivation = model;
    const DerivedFrame *derived = &derivation->frames[frame];
    if (affine_is_square(derived->affine)) {
        reframe_draw(model, frame, canvas, work);
        return;
    }
    Canvas picture = plan_render(derivation->source, derived->source, work);
    slant_draw(canvas, &picture, derived->affine, work->scratch);
    reframe_turn_normals(derivation->source, canvas, derived->affine);
}

const Filter rotate_filter = {
    .summary = "Turns each frame about its pivot, or makes copies that face several ways.",
    .details = "Quarter turns are exact. At any other angle, stepped edges are redrawn along the "
               "slopes that they stand for. An outline stays closed and one pixel thick, a detail "
               "of one pixel stays one pixel, and no colour is added.\n\n"
               "To use `directions`, draw the sprite facing right. With two, four or eight "
               "directions, the copies get compass names such as ship_east and ship_north_east, "
               "and a scene can turn the sprite along a path. With any other number they are named "
               "by whole degrees, such as ship_030. The sheet's JSON gives each frame's `angle`.",
    .example = "{\"extends\": \"fish\", \"directions\": 1, \"facing\": \"east\",\n"
               " \"filters\": {\"filter\": \"rotate\", \"directions\": 16}}",
    .params = params,
    .values_size = sizeof(Rotate),
    .plan = plan_rotate,
    .draw = draw,
};
