#include "base/words.h"
#include "gen/generator.h"
#include "gen/motion/swarm.h"
#include "sheet/clip.h"
#include "sheet/import.h"

typedef enum {
    FILL_TRANSLUCENT,
    FILL_HARD
} Fill;

typedef struct {
    int shape; /* a position in `shapes` */
    Source source;
    const char *animation;
    EmitterKind kind;
    int width, height;
    double density;
    int count;
    double radius;
    double floor;
    int frames;
    double fps;
    double life;
    int size;
    double variety;
    double angle, spread, speed;
    double gravity, drag;
    double sway, sway_time;
    bool pop;
    Ramp ramp;
    bool outline;
    Fill fill;
    double opacity;
} Particles;

enum {
    DENSITY_AREA = 100 * 100,
    GUST_ROOM = 3,        /* of its sizes, that a gust needs along a field */
    PLACES_MAX = 1 << 23, /* particles times the frames that each lives; 16 bytes each */
    PARTICLE_PLACES = 8,  /* as much memory as a particle itself takes */
    REACH_MAX = 1 << 24,  /* pixels of flight, so that every place fits an int */
};

#define DRAWN_SHAPES "shape=bubble|gust|drop|chip|puff|mote|streak|flake|leaf|petal|glow|ember"
#define VEILED_SHAPES "shape=bubble|gust|drop|puff|mote|streak|flake|glow|ember"

static const char *const shape_names[] = {"bubble", "gust",   "drop",   "chip", "puff",
                                          "mote",   "streak", "flake",  "leaf", "petal",
                                          "glow",   "ember",  "sprite", NULL};
/* In the same order. A sprite is drawn from its source, so it has none. */
static const Shape *const shapes[] = {
    &bubble_shape, &gust_shape, &drop_shape,  &chip_shape, &puff_shape,  &mote_shape, &streak_shape,
    &flake_shape,  &leaf_shape, &petal_shape, &glow_shape, &ember_shape, NULL};
_Static_assert(COUNT_OF(shapes) + 1 == COUNT_OF(shape_names), "each shape needs a name");

static const char *const fills[] = {"translucent", "hard", NULL};
static const char *const kinds[] = {"field", "stream", "burst", NULL};

static const double VEIL_OPACITIES[VEILS] = {0.66, 0.38, 0.16};

static const Param params[] = {
    {PARAM_CHOICE(Particles, shape, shape_names), .fallback = "bubble",
     .help = "What each particle is. `sprite` takes it from `source`."},
    {PARAM_SOURCE(Particles, source), .when = "shape=sprite", .fallback = "none",
     .help = "The picture of a particle, held by its pivot."},
    {PARAM_TEXT(Particles, animation), .when = "shape=sprite", .fallback = "auto",
     .help = "The source's animation or still. One that loops plays at its own speed, and any "
             "other once in a life. Auto is the first."},
    {PARAM_CHOICE(Particles, kind, kinds), .fallback = "field",
     .help = "A field fills a frame that tiles and loops. A stream flows from one point and "
             "loops. A burst leaves one point and plays once."},
    {PARAM_INT(Particles, width, 16, FRAME_SIDE_MAX), .when = "kind=field", .fallback = "256",
     .help = "Width in pixels."},
    {PARAM_INT(Particles, height, 16, FRAME_SIDE_MAX), .when = "kind=field", .fallback = "144",
     .help = "Height in pixels."},
    {PARAM_REAL(Particles, density, 0.01, 500), .when = "kind=field", .fallback = "8",
     .help = "About how many are seen at once in 100 by 100 pixels. A loop has at least one."},
    {PARAM_INT(Particles, count, 1, 4096), .when = "kind=stream|burst", .fallback = "12",
     .help = "Particles in the burst, or in one loop of the stream."},
    {PARAM_REAL(Particles, radius, 0, 512), .when = "kind=stream|burst", .fallback = "2",
     .help = "Pixels from the point within which they start."},
    {PARAM_REAL(Particles, floor, 1, 1024), .when = "kind=stream|burst", .fallback = "auto",
     .help = "Pixels below the point at which they bounce and come to rest. Auto is no floor."},
    {PARAM_INT(Particles, frames, 1, 4096), .when = "kind=field|stream", .fallback = "48",
     .help = "Frames in the loop. A burst lasts for one `life`."},
    {PARAM_FPS(Particles), .fallback = "12"},
    {PARAM_REAL(Particles, life, 0.05, 60), .fallback = "3",
     .help = "Seconds that a particle lasts at most. It may be longer than the loop."},
    {PARAM_INT(Particles, size, 1, 64), .when = DRAWN_SHAPES, .fallback = "auto",
     .help =
         "Pixels across the largest particle, along a streak, or across a gust's curl. Auto suits "
         "the shape. "
         "The limit is 4 for a mote, 6 for a petal, 7 for a flake, 8 for an ember, 9 for a leaf, "
         "16 for a drop and 32 for a chip or a glow."},
    {PARAM_REAL(Particles, variety, 0, 1), .fallback = "0.8",
     .help = "How much they differ in size, speed and life."},
    {PARAM_REAL(Particles, angle, -360, 360), .fallback = "90",
     .help = "Where they head, in degrees: 0 is right, 90 is up and -90 is down."},
    {PARAM_REAL(Particles, spread, 0, 360), .fallback = "10",
     .help = "Degrees over which they fan out around `angle`."},
    {PARAM_REAL(Particles, speed, 0, 2000), .fallback = "20",
     .help = "Pixels a second at which the fastest start."},
    {PARAM_REAL(Particles, gravity, -2000, 2000), .fallback = "0",
     .help = "Pixels a second that they gain downward each second. Below 0 they rise."},
    {PARAM_REAL(Particles, drag, 0, 30), .fallback = "0",
     .help = "How quickly the air slows them: at 1, to about a third in a second."},
    {PARAM_REAL(Particles, sway, 0, 64), .fallback = "1.5",
     .help = "Pixels by which they swing to each side of their course."},
    {PARAM_REAL(Particles, sway_time, 0.1, 60), .fallback = "1.4",
     .help = "Seconds that one swing there and back takes. Leaves rock, motes glint and gusts wave "
             "in time."},
    {PARAM_BOOL(Particles, pop), .when = "shape=bubble|streak", .fallback = "true",
     .help = "The larger bubbles end by popping, and the larger streaks in a splash."},
    {PARAM_RAMP(Particles, ramp), .when = DRAWN_SHAPES, .fallback = "auto",
     .help = "The ramp that colours them. Auto suits the shape."},
    {PARAM_BOOL(Particles, outline), .when = DRAWN_SHAPES, .fallback = "false",
     .help = "A line around their solid pixels in the ramp's darkest step. Smoke needs the hard "
             "`fill` for a whole one."},
    {PARAM_CHOICE(Particles, fill, fills), .when = VEILED_SHAPES, .fallback = "translucent",
     .help = "Halos, tails and thin smoke are see-through, or every pixel is solid. "
             "A GIF can only dither what is see-through."},
    {PARAM_REAL(Particles, opacity, 0.05, 1), .when = DRAWN_SHAPES, .fallback = "1",
     .help = "Below 1, all of each particle is see-through."},
    {0},
};

static Ramp ramp_of(const Particles *keys)
{
    return ramp_or(keys->ramp, shapes[keys->shape]->ramp);
}

static RampSet choose_ramps(const void *values)
{
    const Particles *keys = values;
    return shapes[keys->shape] ? RAMP_BIT(ramp_of(keys)) : 0;
}

static void mix_inks(const Particles *keys, Swarm *swarm, Palette *palette)
{
    Brush *brush = &swarm->brush;
    brush->ramp = ramp_of(keys);
    brush->hard = keys->fill == FILL_HARD;
    int steps = ramp_steps(brush->ramp);
    for (int step = 0; step < steps; step++) {
        palette_fade(palette, ink_of(brush->ramp, step), keys->opacity);
    }
    for (int veil = 0; swarm->shape->veils && veil < VEILS; veil++) {
        int step = steps - 1 - (swarm->shape->veils[veil] - '0');
        Ink ink = ink_of(brush->ramp, step);
        Color color = palette->colors[ink];
        color.a = (uint8_t)ceil_int(color.a * VEIL_OPACITIES[veil]);
        /* A hard veil is a darker solid step, and the faintest is left out. */
        if (!brush->hard) {
            brush->veils[veil] =
                (uint8_t)palette_add_ink(palette, color, palette->schemes[ink], ink);
        } else if (veil + VEIL_THICK < VEIL_FAINT) {
            brush->veils[veil] = ink_shade(ink, -1 - veil);
        }
    }
}

static bool take_shape(const Particles *keys, Swarm *swarm, Plan *plan, Error *error)
{
    const Shape *shape = swarm->shape;
    plan->backdrop = shape->backdrop;
    mix_inks(keys, swarm, &plan->palette);
    swarm->emitter.straight = shape->draws_sway;
    swarm->emitter.size = OR_AUTO(keys->size, shape->usual_size);
    int least = GUST_ROOM * swarm->emitter.size;
    if (shape == &gust_shape && keys->kind == EMITTER_FIELD &&
        max_int(keys->width, keys->height) < least) {
        return FAIL(error,
                    "width: gusts of this size would tangle in a field under %d pixels; raise it "
                    "or lower size",
                    least);
    }
    return swarm->emitter.size <= shape->largest_size ||
           FAIL(error, "size: the %s shape is at most %d pixels; for more, use scale or a sprite",
                shape_names[keys->shape], shape->largest_size);
}

static Emitter emitter_of(const Particles *keys)
{
    Emitter emitter = {
        .kind = keys->kind,
        .count = keys->count,
        .frames = keys->frames,
        .fps = keys->fps,
        .width = keys->width,
        .height = keys->height,
        .radius = keys->radius,
        .size = 1,
        .variety = keys->variety,
        .life = keys->life,
        .angle = keys->angle,
        .spread = keys->spread,
        .speed = keys->speed,
        .gravity = keys->gravity,
        .drag = keys->drag,
        .sway = keys->sway,
        .sway_time = keys->sway_time,
        .floor = OR_AUTO(keys->floor, 0),
    };
    if (keys->kind == EMITTER_BURST) {
        emitter.frames = emitter_life(&emitter);
    } else if (keys->kind == EMITTER_FIELD) {
        double seen = max_real(1, keys->density * keys->width * keys->height / DENSITY_AREA);
        emitter.count =
            ceil_int(min_real(seen * keys->frames / emitter_mean_life(&emitter), PLACES_MAX));
    }
    return emitter;
}

static bool check_cost(const Swarm *swarm, Error *error)
{
    const Emitter *emitter = &swarm->emitter;
    const char *key = emitter->kind == EMITTER_FIELD ? "density" : "count";
    double places = (double)emitter->count * (emitter_life(emitter) + PARTICLE_PLACES);
    if (places > PLACES_MAX) {
        return FAIL_AS(error, ERROR_LIMIT,
                       "%s: the particles, times the frames that each lives, pass the limit of %d",
                       key, PLACES_MAX);
    }
    double life = emitter_life(emitter) / emitter->fps;
    double reach = (emitter->speed + fabs(emitter->gravity) * life) * life;
    if (reach > REACH_MAX) {
        return FAIL(error, "life: the particles would fly too far; lower it, speed or gravity");
    }
    /* Roughly the work of drawing one particle once. A gust draws its whole flight. */
    double each = 20.0 * emitter->size * emitter->size;
    double waves = 4 * emitter->sway * life / emitter->sway_time;
    each += swarm->shape == &gust_shape ? 100 * (reach + waves + 10 * emitter->size) : 0;
    for (int i = 0; i < swarm->clip.count; i++) {
        const Frame *frame = &swarm->frames[i];
        each = max_real(each, 4.0 * frame->width * frame->height);
    }
    return plan_check_work(places * each, "it, life or size", error) || FAIL_IN(error, "%s", key);
}

static bool import_sprite(const Particles *keys, Swarm *swarm, Plan *plan, Error *error)
{
    const Plan *source = keys->source.plan;
    if (!source) {
        return FAIL(error, "source: the sprite shape needs one");
    }
    if (!import_check_colors(source, "source", error) ||
        !(clip_find(source, keys->animation, &swarm->clip, error) || FAIL_IN(error, "animation"))) {
        return false;
    }
    plan->backdrop = BACKDROP_DARK;
    swarm->frames = source->frames + swarm->clip.first;
    swarm->pictures = clip_render(import_source(plan, source), swarm->clip);
    return true;
}

/* A stream or a burst gets the frame that just holds it, with the pivot at its point. */
static bool fit_frame(Swarm *swarm, FrameSpec *spec, Error *error)
{
    Rect bounds = swarm_bounds(swarm);
    spec->width = bounds.width + 2;
    spec->height = bounds.height + 2;
    swarm->brush.x = 1 - bounds.x;
    swarm->brush.y = 1 - bounds.y;
    spec->pivot = (Point){swarm->brush.x, swarm->brush.y};
    return max_int(spec->width, spec->height) <= FRAME_SIDE_MAX ||
           FAIL(error,
                "life: the particles fly past a frame's limit of %d pixels; lower it, speed or "
                "gravity",
                FRAME_SIDE_MAX);
}

static bool plan_particles(const void *values, Plan *plan, Error *error)
{
    const Particles *keys = values;
    Swarm *swarm = ARENA_NEW(plan->arena, Swarm);
    *swarm = (Swarm){emitter_of(keys), .shape = shapes[keys->shape], .pops = keys->pop,
                     .outlined = keys->outline};
    swarm->brush.wraps = keys->kind == EMITTER_FIELD;
    plan->model = swarm;
    plan->tiles = swarm->brush.wraps ? TILES_XY : TILES_NONE;
    if (!(swarm->shape ? take_shape : import_sprite)(keys, swarm, plan, error) ||
        !check_cost(swarm, error)) {
        return false;
    }
    swarm->particles =
        emitter_launch(&swarm->emitter, stream_named(plan->seed, "particles"), plan->arena);
    FrameSpec spec = {kinds[keys->kind], keys->width,
                      keys->height,      .count = swarm->emitter.frames,
                      keys->fps,         keys->kind != EMITTER_BURST};
    return (keys->kind == EMITTER_FIELD || fit_frame(swarm, &spec, error)) &&
           plan_add_animation(plan, spec, error);
}

const Generator particles_generator = {
    .name = "particles",
    .summary = "Bubbles, wind, spray, chips, smoke, dust and weather, from one emitter.",
    .details = "Any shape works with any kind of emitter. A field tiles both ways and loops at any "
               "speed, because each particle appears, travels and fades within its `life`. Make it "
               "as large as the screen, and no particle shows twice. A "
               "stream or a burst gets the frame that just holds it, with the pivot at the point "
               "that the particles leave. The animation is named after the kind.",
    .example =
        "{\"generator\": \"particles\", \"shape\": \"leaf\", \"ramp\": \"grass\", \"size\": 7,\n"
        " \"angle\": -50, \"sway\": 6, \"life\": 8}",
    .params = params,
    .values_size = sizeof(Particles),
    .choose_ramps = choose_ramps,
    .plan = plan_particles,
    .draw = swarm_draw,
};
