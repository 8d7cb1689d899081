/* A layer's keys, and where they put each of its marks. */
#include "gen/effect/effect.h"
#include "paint/scatter.h"

enum {
    KEYFRAMES_MAX = 64
};

enum {
    ROLL_SIZE,
    ROLL_DISTANCE,
    ROLL_ANGLE,
    ROLL_PACE,
    ROLL_SHADE
};

static const char *const shapes[] = {"flash",  "ring",  "star",  "arc",   "puffs",  "bolt", "beam",
                                     "sparks", "spike", "shard", "cross", "sprite", NULL};
static const char *const easings[] = {"linear", "out", "in", "smooth", NULL};

static const Param length_item = {ITEM_REAL(0, 4)};
static const Param place_item = {ITEM_REAL(-2, 2)};
static const Param share_item = {ITEM_REAL(0, 1)};
static const Param angle_item = {ITEM_REAL(-1440, 1440)};
static const Param sweep_item = {ITEM_REAL(-360, 360)};
static const Param shade_item = {ITEM_REAL(-5, 10)};

#define PARAM_KEYFRAMES(field, item) PARAM_LIST(EffectLayer, field, &(item), 1, KEYFRAMES_MAX)

const Param effect_layer_params[] = {
    {PARAM_CHOICE(EffectLayer, shape, shapes),
     .help = "What it draws. A flash is a disc, an arc the crescent of a blade, and sparks are "
             "streaks along their flight. A bolt, a beam, a spike and a shard start at their place "
             "and point along `angle`."},
    {PARAM_SOURCE(EffectLayer, source), .when = "shape=sprite", .fallback = "none",
     .help = "The sprite, whose first animation plays once in its life. It keeps its own colours "
             "unless the layer has a `ramp` or a `shade`."},
    {PARAM_INT(EffectLayer, start, 0, 255), .fallback = "0",
     .help = "The frame in which it appears, counted from 0."},
    {PARAM_INT(EffectLayer, life, 1, 256), .fallback = "auto",
     .help = "The frames for which it shows. Auto is all that are left, or a whole loop."},
    {PARAM_INT(EffectLayer, count, 1, COPIES_MAX), .fallback = "1",
     .help =
         "Copies of the shape. A layer has at most two puffs or sparks for every five pixels of "
         "the effect's `size`, and below a size of 24 at most five of anything that is not "
         "staggered."},
    {PARAM_REAL(EffectLayer, stagger, 0, 256), .fallback = "0",
     .help = "The frames over which the copies appear."},
    {PARAM_REAL(EffectLayer, variety, 0, 1), .fallback = "0.3",
     .help = "How much the seed makes copies differ in size, way and life, and a star's points in "
             "length."},
    {PARAM_CHOICE(EffectLayer, ease, easings), .fallback = "linear",
     .help = "The pace of `size`, `distance` and `angle`. `out` snaps open and then slows."},
    {PARAM_LIST(EffectLayer, size, &length_item, 0, KEYFRAMES_MAX), .fallback = "[]",
     .help = "Its diameter or length; with no values, 0.5. For a sprite it is a scale; with no "
             "values, 1."},
    {PARAM_KEYFRAMES(thickness, share_item), .fallback = "0.25",
     .when = "shape=ring|star|arc|bolt|beam|sparks|spike|shard|cross",
     .help = "As a share of `size`."},
    {PARAM_KEYFRAMES(x, place_item), .fallback = "0", .help = "Its place, right of the origin."},
    {PARAM_KEYFRAMES(y, place_item), .fallback = "0", .help = "Its place, above the origin."},
    {PARAM_KEYFRAMES(distance, place_item), .fallback = "0",
     .help = "How far each copy has flown from that place, along its angle."},
    {PARAM_KEYFRAMES(angle, angle_item), .fallback = "90",
     .help = "Where it points and flies, in degrees: 0 is right and 90 is up. An arc's head is "
             "there."},
    {PARAM_KEYFRAMES(sweep, sweep_item), .when = "shape=arc", .fallback = "180",
     .help = "Degrees from the arc's tail to its head: anticlockwise, or clockwise if negative."},
    {PARAM_LIST(EffectLayer, shade, &shade_item, 0, KEYFRAMES_MAX), .fallback = "[]",
     .help = "The step of its brightest tone, from 0 to 5 whatever the ramp's length. Above 5 the "
             "lightest step spreads. With no values it is 5."},
    {PARAM_KEYFRAMES(erosion, share_item), .fallback = "0",
     .help = "How much has worn away. Rings, arcs and beams tear into strands, puffs are bitten "
             "to crescents, and the rest crumble."},
    {PARAM_REAL(EffectLayer, spread, 0, 360), .fallback = "360",
     .help = "The degrees over which the copies fan out."},
    {PARAM_REAL(EffectLayer, fill, 0, 1), .fallback = "0",
     .help = "At 0 the copies fly the whole `distance`, in a ring. At 1 they fill it, in a heap."},
    {PARAM_VECTOR(EffectLayer, scatter, 0, 2), .fallback = "0,0",
     .help = "The [width, height] over which the copies' places are strewn."},
    {PARAM_REAL(EffectLayer, gravity, -2, 2), .fallback = "0",
     .help = "How far it has fallen by the end of its life, or risen if negative."},
    {PARAM_REAL(EffectLayer, flatten, 0, 0.95), .fallback = "0",
     .help = "Squashes flights, flashes, rings and arcs, as if they lay on the ground."},
    {PARAM_REAL(EffectLayer, tilt, -180, 180), .fallback = "0",
     .help = "Degrees by which the layer is turned about its place, once flattened."},
    {PARAM_REAL(EffectLayer, bend, -1, 1), .when = "shape=spike", .fallback = "0",
     .help = "How far its tip droops, as a share of its length."},
    {PARAM_INT(EffectLayer, points, 2, 16), .when = "shape=star", .fallback = "4",
     .help = "The star's points."},
    {PARAM_INT(EffectLayer, tones, 1, 4), .fallback = "3",
     .help = "Nested tones, each a step darker than the one inside it."},
    {PARAM_REAL(EffectLayer, core, 0, 5), .fallback = "0",
     .help = "Steps by which the middle of a heap is brighter than its edge."},
    {PARAM_RAMP(EffectLayer, ramp), .fallback = "auto", .help = "Auto is the effect's."},
    {PARAM_RAMP(EffectLayer, smoke), .when = "shape=puffs", .fallback = "none",
     .help = "The ramp that puffs turn to as their `shade` sinks to the darkest steps."},
    {PARAM_BOOL(EffectLayer, glows), .fallback = "true",
     .help = "It gives light, and so shows on the glow sheet. Its `smoke` never does."},
    {PARAM_INT(EffectLayer, from_size, 8, 512), .fallback = "auto",
     .help = "The layer is left out of an effect whose `size` is less. Auto keeps it."},
    {0},
};

/* At a variety of 1. */
static const double SIZE_VARIETY = 0.75, DISTANCE_VARIETY = 0.5, PACE_VARIETY = 0.45;
static const double SHADE_VARIETY = 0.75;

static const double USUAL_SIZE = 0.5;
static const double LOPSIDED = 0.34, BULGES = 3;
static const double HEART_SWELL = 0.25;    /* how much larger the middle copy of a heap is */
static const double STAGGER_STEP = 0.4143; /* neighbours are born far apart in time */
static const double HEAP_SLOPE = 0.9;      /* how much nearer the foot of a heap is than its top */
static const double GLANCE = 0.02;         /* of a life, over which a spark's way is taken */

static double keyframes_at(Keyframes keys, double spent)
{
    return curve_at(keys.items, keys.count, spent);
}

static double eased_at(const EffectLayer *layer, Keyframes keys, double spent)
{
    const double paces[] = {spent, 1 - ease_in(1 - spent) * (1 - spent), ease_in(spent),
                            smoothstep(0, 1, spent)};
    return keyframes_at(keys, paces[layer->ease]);
}

/* What sets one copy apart. */
typedef struct {
    double turn;  /* from the layer's angle */
    double reach; /* its share of the distance */
    Point offset;
} MarkCourse;

/* A heap is a sunflower's spiral. */
static MarkCourse course_of(const EffectLayer *layer, Stream stream, int copy)
{
    MarkCourse course = {0, 1, {0, 0}};
    Point strewn = scatter_point(stream, copy);
    course.offset =
        (Point){(strewn.x - 0.5) * layer->scatter[0], (strewn.y - 0.5) * layer->scatter[1]};
    if (layer->count == 1) {
        return course;
    }
    double jitter = layer->variety * random_real(stream, copy, ROLL_ANGLE, -0.7, 0.7);
    double share =
        (copy + jitter + (layer->spread < 360 ? 0.5 : layer->count / 2.0)) / layer->count;
    if (layer->fill > 0) {
        share = fraction(scatter_share(stream, 0, 0) + GOLDEN * copy + jitter / layer->count);
    }
    course.turn = (share - 0.5) * layer->spread / 360;
    course.reach = lerp(1, sqrt(1 - (copy + 0.7) / layer->count), layer->fill) *
                   (1 - DISTANCE_VARIETY * layer->variety * (1 - layer->fill / 2) *
                            random_unit(stream, copy, ROLL_DISTANCE));
    /* A heap bulges to some sides. */
    course.reach *= 1 + LOPSIDED * layer->variety * layer->fill *
                            sin_turns(BULGES * share + random_unit(stream, -1, ROLL_ANGLE));
    return course;
}

/* A vector of the layer, flattened and tilted. */
static Point laid(const EffectLayer *layer, Point vector)
{
    vector.y *= 1 - layer->flatten;
    return point_turn(vector, heading_of(-layer->tilt / 360));
}

static Point way_at(const EffectLayer *layer, MarkCourse course, double spent)
{
    return heading_of(-eased_at(layer, layer->angle, spent) / 360 - course.turn);
}

static Point place_at(const EffectLayer *layer, MarkCourse course, double spent)
{
    Point place = {keyframes_at(layer->x, spent),
                   layer->gravity * ease_in(spent) - keyframes_at(layer->y, spent)};
    double distance = eased_at(layer, layer->distance, spent) * course.reach;
    return point_add(point_add(place, course.offset),
                     laid(layer, point_scale(way_at(layer, course, spent), distance)));
}

static Point heading_at(const EffectLayer *layer, MarkCourse course, double spent)
{
    Point way = laid(layer, way_at(layer, course, spent));
    if (layer->shape == MARK_SPARKS) {
        Point step = point_sub(place_at(layer, course, min_real(1, spent + GLANCE)),
                               place_at(layer, course, max_real(0, spent - GLANCE)));
        way = point_dot(step, step) > 0 ? step : way;
    }
    return point_scale(way, 1 / length_of(way.x, way.y));
}

/* The share of its life that has passed. In a loop the last keyframe is that of the frame after the
 * last, so that a turn of 360 degrees closes. */
static bool find_age(const EffectLayer *layer, const Staging *staging, Stream stream, int copy,
                     double time, EffectMark *mark)
{
    int life = OR_AUTO(layer->life, staging->frames - (staging->loops ? 0 : layer->start));
    double delay = layer->stagger * fraction(STAGGER_STEP * copy);
    mark->age = time - layer->start - floor(delay);
    if (staging->loops) {
        mark->age -= staging->frames * floor(mark->age / staging->frames);
        mark->spent = mark->age / life;
        return mark->spent < 1;
    }
    double haste =
        (layer->count > 1) * PACE_VARIETY * layer->variety * random_unit(stream, copy, ROLL_PACE);
    double last = (life - 1) / (1 + haste);
    mark->spent = last > 0 ? min_real(1, mark->age / last) : 0;
    return mark->age >= 0 && mark->age < max_real(last + 0.5, min_int(life, 2));
}

bool mark_at(const EffectLayer *layer, const Staging *staging, Stream stream, int copy, double time,
             EffectMark *mark)
{
    *mark = (EffectMark){layer, stream_branch(stream, copy),
                         .ramp = ramp_or(layer->ramp, staging->ramp)};
    if (!find_age(layer, staging, stream, copy, time, mark)) {
        return false;
    }
    double spent = mark->spent;
    double variety = layer->count > 1 ? layer->variety : 0;
    MarkCourse course = course_of(layer, stream, copy);
    double inward = layer->fill * max_real(0, 1 - course.reach);
    Point place = point_scale(place_at(layer, course, spent), staging->unit);
    Point way = way_at(layer, course, spent);
    mark->centre = point_add(staging->origin, point_turn(place, staging->heading));
    mark->heading = point_turn(heading_at(layer, course, spent), staging->heading);
    mark->along = point_turn(laid(layer, way), staging->heading);
    mark->across = point_turn(laid(layer, (Point){-way.y, way.x}), staging->heading);
    double usual = layer->shape == MARK_SPRITE ? 1 : USUAL_SIZE;
    mark->size = (layer->size.count ? eased_at(layer, layer->size, spent) : usual) *
                 (1 + HEART_SWELL * inward) *
                 (1 - SIZE_VARIETY * variety * random_unit(stream, copy, ROLL_SIZE)) *
                 (layer->shape == MARK_SPRITE ? 1 : staging->unit);
    mark->thickness = keyframes_at(layer->thickness, spent) * mark->size;
    mark->sweep = keyframes_at(layer->sweep, spent) / 360;
    mark->shade =
        (layer->shade.count ? keyframes_at(layer->shade, spent) : SHADE_TOP) + layer->core * inward;
    if (layer->shape == MARK_STAR && layer->count > 1) {
        mark->heading = (Point){0, -1}; /* a small star is crisp only when upright */
    }
    if (layer->shape == MARK_PUFFS) {
        Point flown = point_turn(way_at(layer, course, 0), staging->heading);
        mark->nearness = inward + HEAP_SLOPE * flown.y * course.reach;
        mark->shade += SHADE_VARIETY * variety * random_real(stream, copy, ROLL_SHADE, -1, 1);
    }
    mark->erosion = keyframes_at(layer->erosion, spent);
    return mark->size > 0 && mark->erosion < 1;
}
