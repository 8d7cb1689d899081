#include "gen/compose/sublayer.h"

#include "base/words.h"
#include "paint/vector.h"

enum {
    PHASE_STEPS = 4096,
    TURN_SAMPLES = 16,
    LEG_WORK = 6,    /* for each leg of a path, in finding one place on it */
    POSE_WORK = 256, /* the steps that a pose is charged, for its memory above all */
};

static const double STAGGER = 1 - GOLDEN;  /* of a cycle between copies: none fall in step */
static const double TURN_TIME = 0.9;       /* seconds over which a layer turns to face a new way */
static const double TURN_SHARE_MAX = 0.25; /* of a loop, so that two turns stay apart */

/* Just short of half a turn, so that rounding cannot send an about-turn either way. */
static const double ANTICLOCKWISE_MAX = 0.499;

bool sublayer_pick(Sublayer *sublayer, const Plan *source, Arena *arena, Error *error)
{
    const SceneLayer *layer = sublayer->layer;
    Animation *turns = ARENA_ARRAY(arena, Animation, DIRECTIONS);
    if (layer->frame != AUTO || !clip_find_directions(source, layer->animation, turns)) {
        bool found = clip_pick(source, layer->animation, layer->frame, &sublayer->clip, error);
        sublayer->span = sublayer->clip;
        sublayer->deals = !source->animation_count && layer->frame == AUTO &&
                          word_equal(layer->animation, "auto");
        if (sublayer->deals) {
            sublayer->span.count = min_int(layer_copy_count(layer), source->frame_count);
        }
        return found;
    }
    if (layer->flip != AXES_NONE) {
        return FAIL(error, "flip: the layer already turns to face its way; name one direction's "
                           "animation to mirror it");
    }
    int first = source->frame_count;
    int end = 0;
    for (int way = DIRECTIONS - 1; way >= 0; way--) {
        if (turns[way].count) {
            sublayer->clip = turns[way];
            first = min_int(first, turns[way].first);
            end = max_int(end, turns[way].first + turns[way].count);
        }
    }
    sublayer->turns = turns;
    sublayer->span = (Animation){.first = first, .count = end - first};
    return true;
}

static Point waypoint(const SceneLayer *layer, int position)
{
    return layer->path.items[wrap_int(position, layer->path.count)];
}

static double leg_length(const SceneLayer *layer, int leg)
{
    return point_distance(waypoint(layer, leg + 1), waypoint(layer, leg));
}

/* Each leg takes time in proportion to its length. */
static Point along_path(const SceneLayer *layer, double phase)
{
    double rest = 0;
    for (int leg = 0; leg < layer->path.count; leg++) {
        rest += leg_length(layer, leg) * fraction(phase);
    }
    for (int leg = 0; leg < layer->path.count; leg++) {
        double length = leg_length(layer, leg);
        if (rest < length) {
            Point a = waypoint(layer, leg - 1);
            Point b = waypoint(layer, leg);
            Point c = waypoint(layer, leg + 1);
            Point d = waypoint(layer, leg + 2);
            double t = rest / length;
            return layer->smooth ? (Point){catmull_rom(a.x, b.x, c.x, d.x, t),
                                           catmull_rom(a.y, b.y, c.y, d.y, t)}
                                 : point_lerp(b, c, t);
        }
        rest -= length;
    }
    return layer->path.count ? waypoint(layer, 0) : (Point){0};
}

static Point position_at(const Sublayer *sublayer, double phase)
{
    Point step = along_path(sublayer->layer, phase + sublayer->layer->phase);
    return point_add(point_add(sublayer->start, step), point_scale(sublayer->travel, phase));
}

/* Where it moves to in the next half of a frame. */
static Point step_at(const Sublayer *sublayer, double phase)
{
    return point_sub(position_at(sublayer, phase + 0.5 / sublayer->scene->frames),
                     position_at(sublayer, phase));
}

/* In turns clockwise from east. It is the mean over TURN_TIME, so that a sharp turn passes through
 * the directions between. */
static double heading_at(const Sublayer *sublayer, double phase)
{
    double span =
        min_real(TURN_TIME * sublayer->scene->fps / sublayer->scene->frames, TURN_SHARE_MAX);
    double heading = 0;
    double sum = 0;
    for (int i = 0; i < TURN_SAMPLES; i++) {
        Point step = step_at(sublayer, phase + span * ((i + 0.5) / TURN_SAMPLES - 0.5));
        double turn = angle_turns(step.x, step.y) - heading;
        heading += fraction(turn + ANTICLOCKWISE_MAX) - ANTICLOCKWISE_MAX;
        sum += heading;
    }
    return sum / TURN_SAMPLES;
}

/* Of the directions that the source has, the one nearest to `heading`. */
static Animation clip_facing(const Sublayer *sublayer, double heading)
{
    Animation clip = sublayer->clip;
    double best = -1;
    for (int way = 0; way < DIRECTIONS; way++) {
        double along = cos_turns(heading - (double)way / DIRECTIONS);
        if (sublayer->turns[way].count && along > best) {
            clip = sublayer->turns[way];
            best = along;
        }
    }
    return clip;
}

/* `frame` may be one past the last, where a loop starts again. */
static LayerPose pose_at(const Sublayer *sublayer, int cycles, int frame, int copy)
{
    const Scene *scene = sublayer->scene;
    const SceneLayer *layer = sublayer->layer;
    double phase = loop_phase(frame, scene->frames);
    Point at = position_at(sublayer, phase);
    if (layer->copies.count) {
        at = point_add(at, layer->copies.items[copy]);
    }
    bool mirrored =
        layer->flip == FLIP_PATH ? step_at(sublayer, phase).x < 0 : layer->flip & AXES_X;
    const Frame *box = &sublayer->box;
    Point pivot = affine_point(affine_flip(box->width, box->height, mirrored, layer_flips_y(layer)),
                               box->pivot);
    Point anchor = (Point[]){[ANCHOR_CENTER] = {box->width >> 1, box->height >> 1},
                             [ANCHOR_BOTTOM] = {box->width >> 1, box->height},
                             [ANCHOR_PIVOT] = pivot}[layer->anchor];
    Point corner = {round_int(at.x - anchor.x), round_int(at.y - anchor.y)};
    if (sublayer->light) {
        corner = point_sub(shadow_light_cast(sublayer->light, point_add(corner, pivot),
                                             scene->width, scene->height),
                           pivot);
    }
    int whole = scene->frames * PHASE_STEPS;
    int part = frame * cycles % scene->frames * PHASE_STEPS + round_int(layer->phase * whole) +
               round_int(fraction(copy * STAGGER) * whole);
    Animation clip =
        sublayer->turns ? clip_facing(sublayer, heading_at(sublayer, phase)) : sublayer->clip;
    int shown = sublayer->deals
                    ? copy % sublayer->span.count
                    : clip.first - sublayer->span.first +
                          clip_frame_at(sublayer->import->source, clip, part % whole, whole);
    return (LayerPose){&sublayer->images[shown + (mirrored ? sublayer->span.count : 0)], corner};
}

static bool is_outside(const Sublayer *sublayer, LayerPose pose)
{
    Rect box = {round_int(pose.corner.x), round_int(pose.corner.y), sublayer->box.width,
                sublayer->box.height};
    Rect window = sublayer->window;
    return (sublayer->period.x == 0 &&
            (box.x >= window.x + window.width || box.x + box.width <= window.x)) ||
           (sublayer->period.y == 0 && !sublayer->layer->extend &&
            (box.y >= window.y + window.height || box.y + box.height <= window.y));
}

static bool check_travel(const Sublayer *sublayer, double travel, double period, char axis,
                         Error *error)
{
    if (fabs(travel - (period > 0 ? period * round_int(travel / period) : 0)) < 0.5) {
        return true;
    }
    const char *key = sublayer->layer->scroll[axis - 'x'] != 0 ? "scroll" : "parallax";
    if (period > 0) {
        return FAIL(error,
                    "%s: the layer moves %g pixels along %c in a loop but repeats every %g, so it "
                    "would jump; move it by whole repeats, or set the scene's loop to false",
                    key, travel, axis, period);
    }
    return FAIL(error,
                "%s: the layer moves %g pixels along %c and would jump back; repeat it, start and "
                "end it outside the picture, or set the scene's loop to false",
                key, travel, axis);
}

static bool set_travel(Sublayer *sublayer, Error *error)
{
    const Scene *scene = sublayer->scene;
    static const LayerAxes tiled[] = {AXES_NONE, AXES_X, AXES_XY};
    const SceneLayer *layer = sublayer->layer;
    sublayer->repeat = layer->repeat == REPEAT_AUTO
                           ? tiled[plan_frame_tiles(layer->source.plan, sublayer->clip.first)]
                           : layer->repeat;
    if ((layer->gap[0] != 0 && !(sublayer->repeat & AXES_X)) ||
        (layer->gap[1] != 0 && !(sublayer->repeat & AXES_Y))) {
        return FAIL(error, "gap: the layer does not repeat along that axis; set its repeat");
    }
    if (layer->extend && sublayer->repeat & AXES_Y) {
        return FAIL(error, "extend: the layer repeats along y, so it has no top or bottom row");
    }
    sublayer->start = (Point){round_int(layer->origin[0] * scene->width) + layer->position[0],
                              round_int(layer->origin[1] * scene->height) + layer->position[1]};
    sublayer->period =
        (Point){sublayer->repeat & AXES_X ? sublayer->box.width + round_int(layer->gap[0]) : 0,
                sublayer->repeat & AXES_Y ? sublayer->box.height + round_int(layer->gap[1]) : 0};
    sublayer->parallax = layer->parallax == AUTO ? sublayer->repeat != AXES_NONE : layer->parallax;
    sublayer->travel = (Point){layer->scroll[0] - scene->pan[0] * sublayer->parallax,
                               layer->scroll[1] - scene->pan[1] * sublayer->parallax};
    sublayer->window =
        rect_overlap(layer_rect(layer->clip), (Rect){0, 0, scene->width, scene->height});
    return sublayer->window.width ||
           FAIL(error, "clip: it covers none of the scene's %d by %d pixels", scene->width,
                scene->height);
}

bool sublayer_place(Sublayer *sublayer, Arena *arena, Error *error)
{
    const Scene *scene = sublayer->scene;
    if (!set_travel(sublayer, error)) {
        return false;
    }
    int cycles = sublayer->layer->cycles;
    if (cycles == AUTO) {
        double seconds = (double)clip_duration(sublayer->import->source, sublayer->clip) / 1000;
        double fitting = scene->frames / scene->fps / seconds;
        cycles = round_int(clamp_real(fitting, 1, max_int(1, scene->frames / 2)));
    }
    sublayer->images = ARENA_ARRAY(arena, LayerImage, 2 * sublayer->span.count);
    int copies = layer_copy_count(sublayer->layer);
    sublayer->poses = ARENA_ARRAY(arena, LayerPose, scene->frames * copies);
    for (int i = 0; i < scene->frames * copies; i++) {
        sublayer->poses[i] = pose_at(sublayer, cycles, i / copies, i % copies);
        sublayer->poses[i].image->shown = true;
    }
    bool wraps_unseen = true;
    for (int copy = 0; copy < copies; copy++) {
        wraps_unseen &= is_outside(sublayer, sublayer->poses[copy]) &&
                        is_outside(sublayer, pose_at(sublayer, cycles, scene->frames, copy));
    }
    if (scene->loop && !wraps_unseen &&
        !(check_travel(sublayer, sublayer->travel.x, sublayer->period.x, 'x', error) &&
          check_travel(sublayer, sublayer->travel.y, sublayer->period.y, 'y', error))) {
        return false;
    }
    /* The light spaces the shadows of a row of repeats as it does any other distance. */
    if (sublayer->light) {
        sublayer->period = point_scale(sublayer->period, sublayer->light->k);
    }
    return true;
}

double sublayer_placing_work(const Sublayer *sublayer)
{
    /* A pose finds its own place, and two more for each step that it measures. */
    double places = 3 + (sublayer->turns ? 2 * TURN_SAMPLES : 0);
    return 2.0 * sublayer->span.count +
           layer_copy_count(sublayer->layer) *
               (POSE_WORK + LEG_WORK * places * sublayer->layer->path.count);
}

bool sublayer_is_still(const Sublayer *sublayer)
{
    int copies = layer_copy_count(sublayer->layer);
    for (int i = copies; i < sublayer->scene->frames * copies; i++) {
        LayerPose pose = sublayer->poses[i];
        LayerPose first = sublayer->poses[i % copies];
        if (pose.image != first.image || pose.corner.x != first.corner.x ||
            pose.corner.y != first.corner.y) {
            return false;
        }
    }
    return true;
}
