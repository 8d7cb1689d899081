#include "gen/compose/track.h"

#include "base/words.h"

enum {
    PHASE_STEPS = 4096,
    TURN_SAMPLES = 16,
    LEG_WORK = 6,   /* for each leg of a path, in finding one place on it */
    CUE_WORK = 256, /* the steps that a cue is charged, for its memory above all */
};

static const double STAGGER = 1 - GOLDEN;  /* of a cycle between copies: none fall in step */
static const double TURN_TIME = 0.9;       /* seconds over which a layer turns to face a new way */
static const double TURN_SHARE_MAX = 0.25; /* of a loop, so that two turns stay apart */

/* Just short of half a turn, so that rounding cannot send an about-turn either way. */
static const double ANTICLOCKWISE_MAX = 0.499;

bool track_pick(Track *track, const Plan *source, Arena *arena, Error *error)
{
    const Layer *layer = track->layer;
    Animation *turns = ARENA_ARRAY(arena, Animation, DIRECTIONS);
    if (layer->frame != AUTO || !clip_find_directions(source, layer->animation, turns)) {
        bool found = clip_pick(source, layer->animation, layer->frame, &track->clip, error);
        track->span = track->clip;
        track->deals = !source->animation_count && layer->frame == AUTO &&
                       word_equal(layer->animation, "auto");
        if (track->deals) {
            track->span.count = min_int(layer_copy_count(layer), source->frame_count);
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
            track->clip = turns[way];
            first = min_int(first, turns[way].first);
            end = max_int(end, turns[way].first + turns[way].count);
        }
    }
    track->turns = turns;
    track->span = (Animation){.first = first, .count = end - first};
    return true;
}

bool track_crop(Track *track, const Frame *frame, Error *error)
{
    Rect kept =
        rect_overlap(layer_rect(track->layer->crop), (Rect){0, 0, frame->width, frame->height});
    track->box = (Frame){.width = kept.width,
                         .height = kept.height,
                         .pivot = {frame->pivot.x - kept.x, frame->pivot.y - kept.y}};
    return kept.width || FAIL(error, "crop: it keeps none of the source's %d by %d pixels",
                              frame->width, frame->height);
}

static Point waypoint(const Layer *layer, int position)
{
    const double *at = layer->path.items[wrap_int(position, layer->path.count)].at;
    return (Point){at[0], at[1]};
}

static double leg_length(const Layer *layer, int leg)
{
    Point from = waypoint(layer, leg);
    Point to = waypoint(layer, leg + 1);
    return length_of(to.x - from.x, to.y - from.y);
}

/* Each leg takes time in proportion to its length. */
static Point along_path(const Layer *layer, double phase)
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
                                 : (Point){lerp(b.x, c.x, t), lerp(b.y, c.y, t)};
        }
        rest -= length;
    }
    return layer->path.count ? waypoint(layer, 0) : (Point){0};
}

static Point position_at(const Track *track, double phase)
{
    const Layer *layer = track->layer;
    Point step = along_path(layer, phase + layer->phase);
    return (Point){track->start.x + step.x + track->travel.x * phase,
                   track->start.y + step.y + track->travel.y * phase};
}

/* Where it moves to in the next half of a frame. */
static Point step_at(const Track *track, const Stage *stage, double phase)
{
    Point at = position_at(track, phase);
    Point ahead = position_at(track, phase + 0.5 / stage->frames);
    return (Point){ahead.x - at.x, ahead.y - at.y};
}

/* In turns clockwise from east. It is the mean over TURN_TIME, so that a sharp turn passes through
 * the directions between. */
static double heading_at(const Track *track, const Stage *stage, double phase)
{
    double span = min_real(TURN_TIME * stage->fps / stage->frames, TURN_SHARE_MAX);
    double heading = 0;
    double sum = 0;
    for (int i = 0; i < TURN_SAMPLES; i++) {
        Point step = step_at(track, stage, phase + span * ((i + 0.5) / TURN_SAMPLES - 0.5));
        double turn = angle_turns(step.x, step.y) - heading;
        heading += fraction(turn + ANTICLOCKWISE_MAX) - ANTICLOCKWISE_MAX;
        sum += heading;
    }
    return sum / TURN_SAMPLES;
}

/* Of the directions that the source has, the one nearest to `heading`. */
static Animation clip_facing(const Track *track, double heading)
{
    Animation clip = track->clip;
    double best = -1;
    for (int way = 0; way < DIRECTIONS; way++) {
        double along = cos_turns(heading - (double)way / DIRECTIONS);
        if (track->turns[way].count && along > best) {
            clip = track->turns[way];
            best = along;
        }
    }
    return clip;
}

static Point mirrored_pivot(const Track *track, bool mirrored)
{
    const Frame *box = &track->box;
    return (Point){mirrored ? box->width - box->pivot.x : box->pivot.x,
                   layer_flips_y(track->layer) ? box->height - box->pivot.y : box->pivot.y};
}

static Point anchor_point(const Track *track, bool mirrored)
{
    const Frame *box = &track->box;
    switch (track->layer->anchor) {
    case ANCHOR_CENTER:
        return (Point){box->width / 2, box->height / 2};
    case ANCHOR_BOTTOM:
        return (Point){box->width / 2, box->height};
    case ANCHOR_PIVOT:
        return mirrored_pivot(track, mirrored);
    default:
        return (Point){0, 0};
    }
}

/* `frame` may be one past the last, where a loop starts again. */
static Cue cue_at(const Track *track, const Stage *stage, int cycles, int frame, int copy)
{
    const Layer *layer = track->layer;
    double phase = loop_phase(frame, stage->frames);
    Point at = position_at(track, phase);
    if (layer->copies.count) {
        at =
            (Point){at.x + layer->copies.items[copy].at[0], at.y + layer->copies.items[copy].at[1]};
    }
    bool mirrored =
        layer->flip == FLIP_PATH ? step_at(track, stage, phase).x < 0 : layer->flip & AXES_X;
    Point anchor = anchor_point(track, mirrored);
    Point corner = {round_int(at.x - anchor.x), round_int(at.y - anchor.y)};
    if (track->light) {
        Point pivot = mirrored_pivot(track, mirrored);
        Point object = {corner.x + pivot.x, corner.y + pivot.y};
        Point shadow = shadow_light_cast(track->light, object, stage->width, stage->height);
        corner = (Point){shadow.x - pivot.x, shadow.y - pivot.y};
    }
    int whole = stage->frames * PHASE_STEPS;
    int part = frame * cycles % stage->frames * PHASE_STEPS + round_int(layer->phase * whole) +
               round_int(fraction(copy * STAGGER) * whole);
    Animation clip =
        track->turns ? clip_facing(track, heading_at(track, stage, phase)) : track->clip;
    int shown = track->deals ? copy % track->span.count
                             : clip.first - track->span.first +
                                   clip_frame_at(track->import->source, clip, part % whole, whole);
    return (Cue){&track->cels[shown + (mirrored ? track->span.count : 0)], corner};
}

static bool is_outside(const Track *track, Cue cue)
{
    Rect box = {round_int(cue.corner.x), round_int(cue.corner.y), track->box.width,
                track->box.height};
    Rect window = track->window;
    return (track->period.x == 0 &&
            (box.x >= window.x + window.width || box.x + box.width <= window.x)) ||
           (track->period.y == 0 && !track->layer->extend &&
            (box.y >= window.y + window.height || box.y + box.height <= window.y));
}

static bool check_travel(const Track *track, double travel, double period, char axis, Error *error)
{
    if (fabs(travel - (period > 0 ? period * round_int(travel / period) : 0)) < 0.5) {
        return true;
    }
    const char *key = track->layer->scroll[axis - 'x'] != 0 ? "scroll" : "parallax";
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

static bool set_course(Track *track, const Stage *stage, Error *error)
{
    static const LayerAxes tiled[] = {AXES_NONE, AXES_X, AXES_XY};
    const Layer *layer = track->layer;
    track->repeat = layer->repeat == REPEAT_AUTO
                        ? tiled[plan_frame_tiles(layer->source.plan, track->clip.first)]
                        : layer->repeat;
    if ((layer->gap[0] != 0 && !(track->repeat & AXES_X)) ||
        (layer->gap[1] != 0 && !(track->repeat & AXES_Y))) {
        return FAIL(error, "gap: the layer does not repeat along that axis; set its repeat");
    }
    if (layer->extend && track->repeat & AXES_Y) {
        return FAIL(error, "extend: the layer repeats along y, so it has no top or bottom row");
    }
    track->start = (Point){round_int(layer->origin[0] * stage->width) + layer->position[0],
                           round_int(layer->origin[1] * stage->height) + layer->position[1]};
    track->period =
        (Point){track->repeat & AXES_X ? track->box.width + round_int(layer->gap[0]) : 0,
                track->repeat & AXES_Y ? track->box.height + round_int(layer->gap[1]) : 0};
    track->parallax = layer->parallax == AUTO ? track->repeat != AXES_NONE : layer->parallax;
    track->travel = (Point){layer->scroll[0] - stage->pan.x * track->parallax,
                            layer->scroll[1] - stage->pan.y * track->parallax};
    track->window =
        rect_overlap(layer_rect(layer->clip), (Rect){0, 0, stage->width, stage->height});
    return track->window.width || FAIL(error, "clip: it covers none of the scene's %d by %d pixels",
                                       stage->width, stage->height);
}

bool track_direct(Track *track, const Stage *stage, Arena *arena, Error *error)
{
    if (!set_course(track, stage, error)) {
        return false;
    }
    int cycles = track->layer->cycles;
    if (cycles == AUTO) {
        double seconds = (double)clip_duration(track->import->source, track->clip) / 1000;
        double fitting = stage->frames / stage->fps / seconds;
        cycles = round_int(clamp_real(fitting, 1, max_int(1, stage->frames / 2)));
    }
    track->cels = ARENA_ARRAY(arena, Cel, 2 * track->span.count);
    int copies = layer_copy_count(track->layer);
    track->cues = ARENA_ARRAY(arena, Cue, stage->frames * copies);
    for (int i = 0; i < stage->frames * copies; i++) {
        track->cues[i] = cue_at(track, stage, cycles, i / copies, i % copies);
        track->cues[i].cel->shown = true;
    }
    bool wraps_unseen = true;
    for (int copy = 0; copy < copies; copy++) {
        wraps_unseen &= is_outside(track, track->cues[copy]) &&
                        is_outside(track, cue_at(track, stage, cycles, stage->frames, copy));
    }
    if (stage->loops && !wraps_unseen &&
        !(check_travel(track, track->travel.x, track->period.x, 'x', error) &&
          check_travel(track, track->travel.y, track->period.y, 'y', error))) {
        return false;
    }
    /* The light spaces the shadows of a row of repeats as it does any other distance. */
    if (track->light) {
        track->period =
            (Point){track->period.x * track->light->k, track->period.y * track->light->k};
    }
    return true;
}

double track_directing_work(const Track *track)
{
    /* A cue finds its own place, and two more for each step that it measures. */
    double places = 3 + (track->turns ? 2 * TURN_SAMPLES : 0);
    return 2.0 * track->span.count + layer_copy_count(track->layer) *
                                         (CUE_WORK + LEG_WORK * places * track->layer->path.count);
}

bool track_is_still(const Track *track, const Stage *stage)
{
    int copies = layer_copy_count(track->layer);
    for (int i = copies; i < stage->frames * copies; i++) {
        Cue cue = track->cues[i];
        Cue first = track->cues[i % copies];
        if (cue.cel != first.cel || cue.corner.x != first.corner.x ||
            cue.corner.y != first.corner.y) {
            return false;
        }
    }
    return true;
}
