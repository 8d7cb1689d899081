#include "gen/generator.h"
#include "gen/motion/pen.h"
#include "paint/outline.h"
#include "sheet/clip.h"
#include "sheet/import.h"

typedef struct {
    Emitter emitter; /* first, so that its fields can be keys */
    ParticleShape shape;
    Source source;
    const char *animation;
    double density, opacity;
    Ramp ramp;
    bool pop, outline;
    enum {
        FILL_TRANSLUCENT,
        FILL_HARD
    } fill;

    Pen pen;                /* these are set by the plan */
    Animation clip;         /* of a sprite */
    const Canvas *pictures; /* of the clip */
    double cost;            /* roughly, the work of drawing its largest stamp */
} Particles;

enum {
    DENSITY_AREA = 100 * 100,
    STAMP_SIDE_MAX = 64,
    GUST_ROOM = 3,        /* of its sizes, that a gust needs along a field */
    PLACES_MAX = 1 << 23, /* particles times the frames that each lives; 16 bytes each */
    PARTICLE_PLACES = 8,  /* as much memory as a particle itself takes */
    REACH_MAX = 1 << 24,  /* pixels of flight, so that every place fits an int */
};

#define DRAWN_SHAPES "shape.form=bubble|gust|drop|chip|puff|mote|streak|flake|blade|glow|ember"

static const char *const fills[] = {"translucent", "hard", NULL};
static const char *const kinds[] = {"field", "stream", "burst", NULL};

static const Param params[] = {
    {PARAM_OBJECT(Particles, shape, ParticleShape, particle_shape_params), .shorthand = true,
     .library = particle_texts, .fallback = "bubble",
     .help = "What each particle is: a built-in shape, or one of your own. `sprite` takes it from "
             "`source`."},
    {PARAM_SOURCE(Particles, source), .when = "shape.form=sprite", .fallback = "none",
     .help = "The picture of a particle, held by its pivot."},
    {PARAM_TEXT(Particles, animation), .when = "shape.form=sprite", .fallback = "auto",
     .help = "The source's animation or still. One that loops plays at its own speed, and any "
             "other once in a life. Auto is the first."},
    {PARAM_CHOICE(Emitter, kind, kinds), .fallback = "field",
     .help = "A field fills a frame that tiles and loops. A stream flows from one point and "
             "loops. A burst leaves one point and plays once."},
    {PARAM_INT(Emitter, width, 16, FRAME_SIDE_MAX), .when = "kind=field", .fallback = "256",
     .help = "Width in pixels."},
    {PARAM_INT(Emitter, height, 16, FRAME_SIDE_MAX), .when = "kind=field", .fallback = "144",
     .help = "Height in pixels."},
    {PARAM_REAL(Particles, density, 0.01, 500), .when = "kind=field", .fallback = "8",
     .help = "About how many are seen at once in 100 by 100 pixels. A loop has at least one."},
    {PARAM_INT(Emitter, count, 1, 4096), .when = "kind=stream|burst", .fallback = "12",
     .help = "Particles in the burst, or in one loop of the stream."},
    {PARAM_REAL(Emitter, radius, 0, 512), .when = "kind=stream|burst", .fallback = "2",
     .help = "Pixels from the point within which they start."},
    {PARAM_REAL(Emitter, floor, 1, 1024), .when = "kind=stream|burst", .fallback = "auto",
     .help = "Pixels below the point at which they bounce and come to rest. Auto is no floor."},
    {PARAM_INT(Emitter, frames, 1, 4096), .when = "kind=field|stream", .fallback = "48",
     .help = "Frames in the loop. A burst lasts for one `life`."},
    {PARAM_FPS(Emitter), .fallback = "12"},
    {PARAM_REAL(Emitter, life, 0.05, 60), .fallback = "3",
     .help = "Seconds that a particle lasts at most. It may be longer than the loop."},
    {PARAM_INT(Emitter, size, 1, 64), .when = DRAWN_SHAPES, .fallback = "auto",
     .help =
         "Pixels across the largest particle, along a streak, or across a gust's curl. Auto suits "
         "the shape. "
         "The limit is 4 for a mote, 6 for a petal, 7 for a flake, 8 for an ember, 9 for a leaf, "
         "16 for a drop and 32 for a chip or a glow."},
    {PARAM_REAL(Emitter, variety, 0, 1), .fallback = "0.8",
     .help = "How much they differ in size, speed and life."},
    {PARAM_REAL(Emitter, angle, -360, 360), .fallback = "90",
     .help = "Where they head, in degrees: 0 is right, 90 is up and -90 is down."},
    {PARAM_REAL(Emitter, spread, 0, 360), .fallback = "10",
     .help = "Degrees over which they fan out around `angle`."},
    {PARAM_REAL(Emitter, speed, 0, 2000), .fallback = "20",
     .help = "Pixels a second at which the fastest start."},
    {PARAM_REAL(Emitter, gravity, -2000, 2000), .fallback = "0",
     .help = "Pixels a second that they gain downward each second. Below 0 they rise."},
    {PARAM_REAL(Emitter, drag, 0, 30), .fallback = "0",
     .help = "How quickly the air slows them: at 1, to about a third in a second."},
    {PARAM_REAL(Emitter, sway, 0, 64), .fallback = "1.5",
     .help = "Pixels by which they swing to each side of their course."},
    {PARAM_REAL(Emitter, sway_time, 0.1, 60), .fallback = "1.4",
     .help = "Seconds that one swing there and back takes. Leaves rock, motes glint and gusts wave "
             "in time."},
    {PARAM_BOOL(Particles, pop), .when = "shape.form=bubble|streak", .fallback = "true",
     .help = "The larger bubbles end by popping, and the larger streaks in a splash."},
    {PARAM_RAMP(Particles, ramp), .when = DRAWN_SHAPES, .fallback = "auto",
     .help = "The ramp that colours them. Auto suits the shape."},
    {PARAM_BOOL(Particles, outline), .when = DRAWN_SHAPES, .fallback = "false",
     .help = "A line around their solid pixels in the ramp's darkest step. Smoke needs the hard "
             "`fill` for a whole one."},
    {PARAM_CHOICE(Particles, fill, fills), .when = "shape." TRANSLUCENT_FORMS,
     .fallback = "translucent",
     .help = "Halos, tails and thin smoke are see-through, or every pixel is solid. "
             "A GIF can only dither what is see-through."},
    {PARAM_REAL(Particles, opacity, 0.05, 1), .when = DRAWN_SHAPES, .fallback = "1",
     .help = "Below 1, all of each particle is see-through."},
    {0},
};

static RampSet choose_ramps(const void *values)
{
    const Particles *keys = values;
    return particle_forms[keys->shape.form] ? RAMP_BIT(ramp_or(keys->ramp, keys->shape.ramp)) : 0;
}

static bool take_shape(Particles *particles, Plan *plan, Error *error)
{
    const ParticleShape *shape = &particles->shape;
    ParticleForm *form = particle_forms[shape->form];
    particles->pen.is_translucent = form != draw_chip && form != draw_blade;
    for (int row = 0; row < shape->stamps.count; row++) {
        for (int i = 0; i < shape->stamps.items[row].count; i++) {
            const char *text = shape->stamps.items[row].items[i];
            if (!stamp_check(text, particles->pen.is_translucent ? " a b c" : "", 10,
                             STAMP_SIDE_MAX, error)) {
                return FAIL_IN(error, "shape.stamps.%d.%d", row, i);
            }
            particles->cost = max_real(particles->cost, 20.0 * (double)strlen(text));
        }
    }
    Emitter *emitter = &particles->emitter;
    Ramp ramp = ramp_or(particles->ramp, shape->ramp);
    for (int step = 0; step < ramp_steps(ramp); step++) {
        palette_fade(&plan->palette, ink_of(ramp, step), particles->opacity);
    }
    pen_mix(&particles->pen, ramp, particles->fill == FILL_HARD, &plan->palette);
    plan->backdrop = shape->backdrop;
    emitter->straight = form == draw_gust; /* it draws its own sway */
    emitter->size = OR_AUTO(emitter->size, shape->size);
    if (form == draw_gust && emitter->kind == EMITTER_FIELD &&
        max_int(emitter->width, emitter->height) < GUST_ROOM * emitter->size) {
        return FAIL(error,
                    "width: gusts of this size would tangle in a field under %d pixels; raise it "
                    "or lower size",
                    GUST_ROOM * emitter->size);
    }
    return emitter->size <= shape->largest ||
           FAIL(error, "size: this shape is at most %d pixels; for more, use scale or a sprite",
                shape->largest);
}

static bool take_sprite(Particles *particles, Plan *plan, Error *error)
{
    const Plan *source = particles->source.plan;
    if (!(source || FAIL(error, "source: the sprite shape needs one")) ||
        !import_check_colors(source, "source", error) ||
        !(clip_find(source, particles->animation, &particles->clip, error) ||
          FAIL_IN(error, "animation"))) {
        return false;
    }
    plan->backdrop = BACKDROP_DARK;
    particles->emitter.size = 1;
    particles->pictures = clip_render(import_source(plan, source), particles->clip);
    return true;
}

static bool check_cost(const Particles *particles, Error *error)
{
    const Emitter *emitter = &particles->emitter;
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
    double each = max_real(particles->cost, 20.0 * emitter->size * emitter->size);
    double waves = 4 * emitter->sway * life / emitter->sway_time;
    each += emitter->straight ? 100 * (reach + waves + 10 * emitter->size) : 0;
    for (int i = 0; i < particles->clip.count; i++) {
        each = max_real(each, 4.0 * particles->pictures[i].width * particles->pictures[i].height);
    }
    return plan_check_work(places * each, "it, life or size", error) || FAIL_IN(error, "%s", key);
}

static void draw_sprite(const Particles *particles, const Brush *brush, const ParticleState *now)
{
    Animation clip = particles->clip;
    double plays = now->age / particles->emitter.fps * clip.fps / clip.count;
    double played = clip.loops ? fraction(now->particle->swing + plays) : now->spent;
    int shown = min_int(floor_int(played * clip.count), clip.count - 1);
    const Canvas *picture = &particles->pictures[shown];
    Point at = point_sub(now->at, particles->source.plan->frames[clip.first + shown].pivot);
    Rect box = rect_moved(canvas_rect(picture), round_int(at.x), round_int(at.y));
    if (brush->mode == BRUSH_MEASURE) {
        brush_box(brush, box);
    } else {
        wrap_blit(brush->canvas, picture, brush->x + box.x, brush->y + box.y, brush->wrap);
    }
}

static void draw_all(const Particles *particles, Pen pen, int frame)
{
    ParticleForm *form = particle_forms[particles->shape.form];
    /* The first coat is as large as any. */
    bool coats = form == draw_puff && pen.brush.mode != BRUSH_MEASURE;
    for (pen.coat = 0; pen.coat < (coats ? COAT_COUNT : 1); pen.coat++) {
        for (ParticleState now = {0}; emitter_next(&particles->emitter, frame, &now);) {
            form ? form(&pen, &now) : draw_sprite(particles, &pen.brush, &now);
        }
    }
}

/* What the outline goes around. */
static void draw_solid(const Particles *particles, Pen pen, int frame)
{
    if (particles->fill != FILL_HARD) {
        pen.legend['a'] = pen.legend['b'] = pen.legend['c'] = INK_CLEAR;
    }
    draw_all(particles, pen, frame);
}

static void draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    const Particles *particles = model;
    Pen pen = particles->pen;
    pen.brush.canvas = canvas;
    if (particles->outline) {
        draw_solid(particles, pen, frame);
        Canvas body = wrap_padded(canvas, 1, pen.brush.wrap, work->scratch);
        body = wrap_whole(&body, 1);
        outline_trace(canvas, &body, -1, -1, pen.legend['9']);
    }
    draw_all(particles, pen, frame);
}

/* A stream or a burst gets the frame that just holds it, with the pivot at its point. */
static bool fit_frame(Particles *particles, FrameSpec *spec, Error *error)
{
    Rect solid = {0};
    Rect bounds = {0, 0, 1, 1};
    Pen pen = particles->pen;
    pen.brush.mode = BRUSH_MEASURE;
    for (int frame = 0; frame < spec->count; frame++) {
        pen.brush.bounds = &bounds;
        draw_all(particles, pen, frame);
        if (particles->outline) {
            pen.brush.bounds = &solid;
            draw_solid(particles, pen, frame);
        }
    }
    bounds = rect_grown(rect_union(bounds, rect_grown(solid, solid.width > 0)), 1);
    spec->width = bounds.width;
    spec->height = bounds.height;
    spec->pivot = (Point){particles->pen.brush.x = -bounds.x, particles->pen.brush.y = -bounds.y};
    return max_int(spec->width, spec->height) <= FRAME_SIDE_MAX ||
           FAIL(error,
                "life: the particles fly past a frame's limit of %d pixels; lower it, speed or "
                "gravity",
                FRAME_SIDE_MAX);
}

static bool plan_particles(const void *values, Plan *plan, Error *error)
{
    Particles *particles = arena_copy(plan->arena, values, 1, sizeof *particles);
    Emitter *emitter = &particles->emitter;
    bool field = emitter->kind == EMITTER_FIELD;
    bool bursts = emitter->kind == EMITTER_BURST;
    emitter->frames = bursts ? emitter_life(emitter) : emitter->frames;
    if (field) {
        double seen =
            max_real(1, particles->density * emitter->width * emitter->height / DENSITY_AREA);
        emitter->count =
            ceil_int(min_real(seen * emitter->frames / emitter_mean_life(emitter), PLACES_MAX));
    }
    particles->pen = (Pen){&particles->shape,
                           {.mode = BRUSH_RANKED, .wrap = field ? WRAP_XY : WRAP_NONE},
                           .bursts = bursts,
                           particles->pop};
    plan->model = particles;
    plan->tiles = field ? TILES_XY : TILES_NONE;
    if (!(particle_forms[particles->shape.form] ? take_shape : take_sprite)(particles, plan,
                                                                            error) ||
        !check_cost(particles, error)) {
        return false;
    }
    emitter_launch(emitter, stream_named(plan->seed, "particles"), plan->arena);
    FrameSpec spec = {kinds[emitter->kind],     emitter->width, emitter->height,
                      .count = emitter->frames, emitter->fps,   !bursts};
    return (field || fit_frame(particles, &spec, error)) && plan_add_animation(plan, spec, error);
}

const Generator particles_generator = {
    .name = "particles",
    .summary = "Bubbles, wind, spray, chips, smoke, dust and weather, from one emitter.",
    .details = "Any shape works with any kind of emitter. A field tiles both ways and loops at any "
               "speed, because each particle appears, travels and fades within its `life`. Make it "
               "as large as the screen, and no particle shows twice. A "
               "stream or a burst gets the frame that just holds it, with the pivot at the point "
               "that the particles leave. The animation is named after the kind.\n\n"
               "A shape is data: `pixloom show snowfall` prints one. Hearts that grow and rock "
               "would be {\"ramp\": \"ruby\", \"size\": 2, \"stamps\": [[\"2\"], [\"2.2/122/.3.\", "
               "\"1.2/222/.3.\"]]}.",
    .example =
        "{\"generator\": \"particles\", \"shape\": \"leaf\", \"ramp\": \"grass\", \"size\": 7,\n"
        " \"angle\": -50, \"sway\": 6, \"life\": 8}",
    .params = params,
    .values_size = sizeof(Particles),
    .choose_ramps = choose_ramps,
    .plan = plan_particles,
    .draw = draw,
};
