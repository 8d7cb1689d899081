#include "gen/motion/swarm.h"

static const double FADE_TIME = 0.5; /* seconds in which a particle appears or fades, at most */

static void draw_sprite(const Swarm *swarm, const Brush *brush, const Moment *moment)
{
    const Particle *particle = moment->particle;
    Animation clip = swarm->clip;
    double played =
        clip.loops
            ? fraction(particle->swing + moment->age / swarm->emitter.fps * clip.fps / clip.count)
            : moment->spent;
    int shown = min_int(floor_int(played * clip.count), clip.count - 1);
    Point pivot = swarm->frames[shown].pivot;
    brush_picture(brush, &swarm->pictures[shown], round_int(moment->at.x - pivot.x),
                  round_int(moment->at.y - pivot.y));
}

static void draw_particle(const Swarm *swarm, const Brush *brush, const Particle *particle, int age,
                          int coat)
{
    Point at = particle->places[age];
    Point next = particle->places[age + 1];
    double fade = max_real(1, min_real(FADE_TIME * swarm->emitter.fps, particle->life / 4.0));
    bool bursts = swarm->emitter.kind == EMITTER_BURST;
    int lived = bursts ? particle->life : age + 1;
    Moment moment = {
        .particle = particle,
        .age = age,
        .spent = (age + 0.5) / particle->life,
        .at = at,
        .step = {next.x - at.x, next.y - at.y},
        .swing = particle->swing + min_int(age, particle->rest) * particle->beat,
        .presence = min_real(1, min_int(lived, particle->life - age) / fade),
        .bursts = bursts,
        .pops = swarm->pops,
        .coat = coat,
    };
    if (swarm->shape) {
        swarm->shape->draw(brush, &moment);
    } else {
        draw_sprite(swarm, brush, &moment);
    }
}

/* A particle that outlives the loop is on its way once for each loop that it has lived. */
static void draw_all(const Swarm *swarm, const Brush *brush, int frame, int coat)
{
    const Emitter *emitter = &swarm->emitter;
    for (int i = 0; i < emitter->count; i++) {
        const Particle *particle = &swarm->particles[i];
        int age = frame - particle->birth;
        for (age += age < 0 ? emitter->frames : 0; age < particle->life; age += emitter->frames) {
            draw_particle(swarm, brush, particle, age, coat);
        }
    }
}

static void draw_frame(const Swarm *swarm, Brush brush, int frame)
{
    if (swarm->outlined) {
        brush.outlines = true;
        draw_all(swarm, &brush, frame, 0);
        brush.outlines = false;
    }
    for (int coat = 0; coat <= (swarm->shape ? swarm->shape->undercoats : 0); coat++) {
        draw_all(swarm, &brush, frame, coat);
    }
}

Rect swarm_bounds(const Swarm *swarm)
{
    Rect bounds = {0, 0, 1, 1};
    Brush brush = swarm->brush;
    brush.bounds = &bounds;
    for (int frame = 0; frame < swarm->emitter.frames; frame++) {
        draw_frame(swarm, brush, frame);
    }
    return bounds;
}

void swarm_draw(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    (void)work;
    const Swarm *swarm = model;
    Brush brush = swarm->brush;
    brush.canvas = canvas;
    draw_frame(swarm, brush, frame);
}
