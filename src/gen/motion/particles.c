#include "base/words.h"
#include "gen/generator.h"
#include "gen/motion/shapes.h"
#include "sheet/clip.h"
#include "sheet/import.h"

typedef struct {
    ShapeKind shape;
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
    int ramp; /* 0 for auto, then the ramps */
    bool outline;
    double opacity;
} Particles;

enum {
    DENSITY_AREA = 100 * 100,
    PLACES_MAX = 1 << 23, /* particles times the frames that each lives; 16 bytes each */
};

#define DRAWN_SHAPES "shape=bubble|gust|drop|chip|puff|mote|streak|flake|leaf|glow|ember"
#define RAMP_CHOICE(constant, name, steps, use) name,

static const char *const shape_names[] = {"bubble", "gust",   "drop",  "chip", "puff",
                                          "mote",   "streak", "flake", "leaf", "glow",
                                          "ember",  "sprite", NULL};
static const char *const kinds[] = {"field", "stream", "burst", NULL};
static const char *const ramp_choices[] = {"auto", RAMPS(RAMP_CHOICE) NULL};

static const double FADE_TIME = 0.5; /* seconds in which a particle appears or fades, at most */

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
    {PARAM_INT(Particles, width, 8, FRAME_SIDE_MAX), .when = "kind=field", .fallback = "128",
     .help = "Width in pixels."},
    {PARAM_INT(Particles, height, 8, FRAME_SIDE_MAX), .when = "kind=field", .fallback = "128",
     .help = "Height in pixels."},
    {PARAM_REAL(Particles, density, 0.01, 500), .when = "kind=field", .fallback = "12",
     .help = "About how many are seen at once in 100 by 100 pixels. There is always at least one."},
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
     .help = "Pixels across the largest particle, or across a gust's curl. Auto suits the shape. "
             "The limit is 4 for a mote, 7 for a flake, leaf or glow, 8 for an ember, 16 for a "
             "drop and 32 for a chip."},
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
     .help = "Seconds that one swing there and back takes. Leaves rock and motes glint in time."},
    {PARAM_BOOL(Particles, pop), .when = "shape=bubble|streak", .fallback = "true",
     .help = "The larger bubbles end by popping, and the larger streaks in a splash."},
    {PARAM_CHOICE(Particles, ramp, ramp_choices), .when = DRAWN_SHAPES, .fallback = "auto",
     .help = "The ramp that colours them. Auto suits the shape."},
    {PARAM_BOOL(Particles, outline), .when = DRAWN_SHAPES, .fallback = "false",
     .help = "A line around them in the ramp's darkest step."},
    {PARAM_REAL(Particles, opacity, 0.05, 1), .when = DRAWN_SHAPES, .fallback = "1",
     .help = "1 is solid."},
    {0},
};

typedef struct {
    const Particles *keys;
    Emitter emitter;
    const Particle *particles;
    Brush brush;
    const Import *import; /* these three are for sprites */
    Animation clip;
    Canvas *pictures;
} Model;

static Ramp ramp_of(const Particles *keys)
{
    return keys->ramp ? (Ramp)(keys->ramp - 1) : shapes[keys->shape].ramp;
}

static RampSet choose_ramps(const void *values)
{
    const Particles *keys = values;
    return keys->shape == SHAPE_SPRITE ? 0 : RAMP_BIT(ramp_of(keys));
}

static void draw_sprite(const Model *model, const Brush *brush, const Moment *moment)
{
    const Particle *particle = moment->particle;
    Animation clip = model->clip;
    double played =
        clip.loops
            ? fraction(particle->swing + moment->age / model->emitter.fps * clip.fps / clip.count)
            : moment->spent;
    int shown = min_int(floor_int(played * clip.count), clip.count - 1);
    Point pivot = model->import->source->frames[clip.first + shown].pivot;
    brush_picture(brush, &model->pictures[shown], round_int(moment->at.x - pivot.x),
                  round_int(moment->at.y - pivot.y));
}

static void draw_particle(const Model *model, const Brush *brush, const Particle *particle, int age)
{
    Point at = particle->places[age];
    Point next = particle->places[age + 1];
    double fade = max_real(1, min_real(FADE_TIME * model->emitter.fps, particle->life / 4.0));
    int lived = model->emitter.kind == EMITTER_BURST ? particle->life : age + 1;
    Moment moment = {
        .particle = particle,
        .age = age,
        .spent = (age + 0.5) / particle->life,
        .at = at,
        .step = {next.x - at.x, next.y - at.y},
        .swing = particle->swing + min_int(age, particle->rest) * particle->beat,
        .presence = min_real(1, min_int(lived, particle->life - age) / fade),
        .pops = model->keys->pop,
    };
    if (model->keys->shape == SHAPE_SPRITE) {
        draw_sprite(model, brush, &moment);
    } else {
        shapes[model->keys->shape].draw(brush, &moment);
    }
}

/* A particle that outlives the loop is on its way once for each loop that it has lived. */
static void draw_all(const Model *model, const Brush *brush, int frame)
{
    const Emitter *emitter = &model->emitter;
    for (int i = 0; i < emitter->count; i++) {
        const Particle *particle = &model->particles[i];
        int age = frame - particle->birth;
        for (age += age < 0 ? emitter->frames : 0; age < particle->life; age += emitter->frames) {
            draw_particle(model, brush, particle, age);
        }
    }
}

static void draw_frame(const Model *model, Brush brush, int frame)
{
    if (model->keys->outline) {
        brush.outlines = true;
        draw_all(model, &brush, frame);
        brush.outlines = false;
    }
    draw_all(model, &brush, frame);
}

static bool choose_size(const Particles *keys, int *size, Error *error)
{
    if (keys->shape == SHAPE_SPRITE) {
        *size = 1;
        return true;
    }
    const Shape *shape = &shapes[keys->shape];
    *size = keys->size == AUTO ? shape->usual_size : keys->size;
    return *size <= shape->largest_size ||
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
        .variety = keys->variety,
        .life = keys->life,
        .angle = keys->angle,
        .spread = keys->spread,
        .speed = keys->speed,
        .gravity = keys->gravity,
        .drag = keys->drag,
        .sway = keys->sway,
        .sway_time = keys->sway_time,
        .floor = keys->floor == AUTO ? 0 : keys->floor,
    };
    if (keys->kind == EMITTER_BURST) {
        emitter.frames = emitter_life(&emitter);
    } else if (keys->kind == EMITTER_FIELD) {
        double seen = max_real(1, keys->density * keys->width * keys->height / DENSITY_AREA);
        double mean_life = max_real(1, emitter_life(&emitter) * (1 - keys->variety / 4));
        emitter.count = ceil_int(min_real(seen * keys->frames / mean_life, PLACES_MAX));
    }
    return emitter;
}

static bool check_cost(const Model *model, Error *error)
{
    const Emitter *emitter = &model->emitter;
    const char *key = emitter->kind == EMITTER_FIELD ? "density" : "count";
    double places = (double)emitter->count * (emitter_life(emitter) + 8);
    if (places > PLACES_MAX) {
        return FAIL_AS(error, ERROR_LIMIT,
                       "%s: the particles, times the frames that each lives, pass the limit of %d",
                       key, PLACES_MAX);
    }
    double life = emitter_life(emitter) / emitter->fps;
    double reach = (emitter->speed + fabs(emitter->gravity) * life) * life;
    if (reach > 1 << 24) {
        return FAIL(error, "life: the particles would fly too far; lower it, speed or gravity");
    }
    double each = 20.0 * emitter->size * emitter->size;
    each += model->keys->shape == SHAPE_GUST ? 100 * (reach + 10 * emitter->size) : 0;
    for (int i = 0; model->import && i < model->clip.count; i++) {
        const Frame *frame = &model->import->source->frames[model->clip.first + i];
        each = max_real(each, 4.0 * frame->width * frame->height);
    }
    return plan_check_work(places * each, "it, life or size", error) || FAIL_IN(error, "%s", key);
}

static bool import_sprite(Model *model, Plan *plan, Error *error)
{
    const Plan *source = model->keys->source.plan;
    if (!source) {
        return FAIL(error, "source: the sprite shape needs one");
    }
    if (!import_check_colors(source, "source", error) ||
        !(clip_find(source, model->keys->animation, &model->clip, error) ||
          FAIL_IN(error, "animation"))) {
        return false;
    }
    model->import = import_source(plan, source);
    model->pictures = clip_render(model->import, model->clip);
    return true;
}

/* A stream or a burst gets the frame that just holds it, with the pivot at its point. */
static bool fit_frame(Model *model, FrameSpec *spec, Error *error)
{
    Rect bounds = {0, 0, 1, 1};
    Brush brush = model->brush;
    brush.bounds = &bounds;
    for (int frame = 0; frame < model->emitter.frames; frame++) {
        draw_frame(model, brush, frame);
    }
    spec->width = bounds.width + 2;
    spec->height = bounds.height + 2;
    model->brush.x = 1 - bounds.x;
    model->brush.y = 1 - bounds.y;
    spec->pivot = (Point){model->brush.x, model->brush.y};
    return max_int(spec->width, spec->height) <= FRAME_SIDE_MAX ||
           FAIL(error,
                "life: the particles fly past a frame's limit of %d pixels; lower it, speed or "
                "gravity",
                FRAME_SIDE_MAX);
}

static Backdrop backdrop_of(ShapeKind shape)
{
    switch (shape) {
    case SHAPE_BUBBLE:
        return BACKDROP_SEA;
    case SHAPE_GUST:
    case SHAPE_LEAF:
        return BACKDROP_SKY;
    case SHAPE_CHIP:
    case SHAPE_PUFF:
        return BACKDROP_GROUND;
    default:
        return BACKDROP_DARK;
    }
}

static bool plan_particles(const void *values, Plan *plan, Error *error)
{
    const Particles *keys = values;
    Model *model = ARENA_NEW(plan->arena, Model);
    *model = (Model){.keys = keys, .emitter = emitter_of(keys)};
    model->brush.wraps = keys->kind == EMITTER_FIELD;
    plan->model = model;
    plan->tiles = model->brush.wraps ? TILES_XY : TILES_NONE;
    plan->backdrop = backdrop_of(keys->shape);
    if (!choose_size(keys, &model->emitter.size, error) ||
        (keys->shape == SHAPE_SPRITE && !import_sprite(model, plan, error)) ||
        !check_cost(model, error)) {
        return false;
    }
    if (keys->shape != SHAPE_SPRITE) {
        model->brush.ramp = ramp_of(keys);
        for (int step = 0; step < ramp_steps(model->brush.ramp); step++) {
            palette_fade(&plan->palette, ink_of(model->brush.ramp, step), keys->opacity);
        }
    }
    model->particles =
        emitter_launch(&model->emitter, stream_named(plan->seed, "particles"), plan->arena);
    FrameSpec spec = {kinds[keys->kind], keys->width,
                      keys->height,      .count = model->emitter.frames,
                      keys->fps,         keys->kind != EMITTER_BURST};
    return (keys->kind == EMITTER_FIELD || fit_frame(model, &spec, error)) &&
           plan_add_animation(plan, spec, error);
}

static void draw(const void *context, int frame, const Canvas *canvas, const Workspace *work)
{
    (void)work;
    const Model *model = context;
    Brush brush = model->brush;
    brush.canvas = canvas;
    draw_frame(model, brush, frame);
}

const Generator particles_generator = {
    .name = "particles",
    .summary = "Bubbles, wind, spray, chips, smoke, dust and weather, from one emitter.",
    .details = "Any shape works with any kind of emitter. A field tiles both ways and loops at any "
               "speed, because each particle appears, travels and fades within its `life`. A "
               "stream or a burst gets the frame that just holds it, with the pivot at the point "
               "that the particles leave. The animation is named after the kind.",
    .example =
        "{\"generator\": \"particles\", \"shape\": \"leaf\", \"ramp\": \"flower\", \"size\": 5,\n"
        " \"angle\": -50, \"sway\": 6, \"life\": 8}",
    .params = params,
    .values_size = sizeof(Particles),
    .choose_ramps = choose_ramps,
    .plan = plan_particles,
    .draw = draw,
};
