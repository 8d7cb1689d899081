#include "paint/plant.h"

#include "base/words.h"

static const double UP = 0.75, DOWN = 0.25; /* in turns */
static const double DEGREE = 1.0 / 360;
static const double FORK_LENGTHS[] = {0.55, 0.9}; /* of a branch, as a share of the one before */
static const double FORK_GIRTHS[] = {0.95, 0.72}; /* of the two branches of a fork */
static const double REAR_SHADE = 1.3; /* steps by which the rearmost of a fan is darker */
static const double FAN_DEPTH = 3;    /* pixels from one of a fan to the next */
static const double WAVE_CYCLES = 1.6;
static const double SWAY_LAG = 0.7; /* turns by which the top follows the root */
static const int LINED_SIZE = 24;   /* of the least plant with room for lines between its parts */
static const int SHADOW_SIZE = 18;  /* of a plant, for each further pixel of its contact shadows */
static const int SHADOW_GROWTH = 3;
static const Owner OWNERS[] = {{0}, {.hard = true}};
static const LineStyle LINES = {OUTLINE_NONE, .gap = 2 * RIBBON_DEPTH,
                                .fold_gap = 2 * RIBBON_DEPTH};

typedef struct {
    const Plant *plant;
    Ribbon *shoots;
    int count;
    Arena *arena;
} Growth;

/* Where a shoot starts, and what it takes from its parent. */
typedef struct {
    Stream stream;
    Point at;
    double heading; /* in turns */
    double scale, girth, stretch;
    double shade, depth;
    int generation;
} Bud;

static bool is_parent(const Species *species, int parent, const Organ *organ)
{
    bool grounded = !organ->parent || word_equal(organ->parent, "none");
    return parent < 0 ? grounded : !grounded && word_equal(organ->parent, species->keys[parent]);
}

static bool grows_at(const Organ *organ, int size)
{
    return size >= organ->from_size && (organ->below_size <= 0 || size < organ->below_size);
}

bool species_check(const Species *species, const char *name, int size, Arena *arena, Error *error)
{
    double tips[ORGANS_MAX];
    double shoots = 0;
    bool grows = false;
    for (int i = 0; i < species->count; i++) {
        const Organ *organ = &species->items[i];
        int parent = i - 1;
        while (parent >= -1 && !is_parent(species, parent, organ)) {
            parent--;
        }
        if (parent < -1) {
            return FAIL(error, "%s.%s.parent: no earlier part is named \"%s\".%s", name,
                        species->keys[i], organ->parent,
                        word_suggestion(arena, word_nearest(species->keys, organ->parent)));
        }
        tips[i] = (parent < 0 ? 1 : tips[parent]) * max_real(organ->count[0], organ->count[1]) *
                  (1 << organ->forks);
        grows |=
            parent < 0 && grows_at(organ, size) && min_real(organ->count[0], organ->count[1]) >= 1;
        shoots += tips[i] * (organ->forks ? 2 : 1);
        if (shoots > SHOOTS_MAX) {
            return FAIL(error, "%s.%s.count: the plant could have more than %d shoots.", name,
                        species->keys[i], SHOOTS_MAX);
        }
    }
    return grows ||
           FAIL(error, "%s: at size %d it needs a part with no parent and a count of 1 or more.",
                name, size);
}

static double thickness_at(const Organ *organ, double share)
{
    return curve_at(organ->thickness.items, organ->thickness.count, share);
}

static Ribbon shape_shoot(const Growth *growth, const Organ *organ, Bud bud)
{
    double rise = (OR_AUTO(organ->tip_shade, organ->shade) - organ->shade) / (organ->forks + 1);
    Ribbon shoot = {.shape = organ->shape,
                    .stream = bud.stream,
                    .ramp = ramp_or(organ->ramp, growth->plant->ramp),
                    .shade = bud.shade + organ->shade + rise * bud.generation,
                    .depth = bud.depth,
                    .grain = organ->grain,
                    .teeth = organ->teeth,
                    .curl = organ->curl * random_real(bud.stream, 1, 1, 0.5, 1) *
                            (random_chance(bud.stream, 2, 1, 0.5) ? 1 : -1)};
    shoot.tip_shade = shoot.shade + rise;
    int pieces = organ->wave != 0 ? KNOTS_MAX - 1 : organ->droop != 0 && !organ->forks ? 8 : 4;
    bool straight = organ->wave == 0 && organ->droop == 0 && organ->gnarl == 0;
    pieces = straight ? clamp_int(organ->thickness.count - 1, 1, KNOTS_MAX - 1) : pieces;
    double phase = random_unit(bud.stream, 0, 1);
    Point at = bud.at;
    for (int i = 0; i <= pieces; i++) {
        double share = (double)i / pieces;
        shoot.knots[shoot.count++] = (Knot){at, thickness_at(organ, share) * bud.girth / 2};
        double fall = wrap_offset((organ->droop > 0 ? DOWN : UP) - bud.heading, 1);
        double most = fabs(organ->droop) * DEGREE * 2 * share / pieces;
        bud.heading += clamp_real(fall, -most, most);
        double stray = organ->wave * sin_turns(phase + share * WAVE_CYCLES) +
                       organ->gnarl * random_real(bud.stream, i, 2, -1, 1);
        at = point_toward(at, bud.heading + stray * DEGREE, organ->length * bud.stretch / pieces);
        at.y = min_real(at.y, 0); /* it lies on the ground */
    }
    return shoot;
}

/* The knot at `share` of the way along, and the heading there. */
static Knot knot_at(const Ribbon *shoot, double share, double *heading)
{
    double place = share * (shoot->count - 1);
    int before = min_int(floor_int(place), shoot->count - 2);
    Knot from = shoot->knots[before];
    Knot to = shoot->knots[before + 1];
    *heading = angle_turns(to.at.x - from.at.x, to.at.y - from.at.y);
    return (Knot){point_lerp(from.at, to.at, place - before),
                  lerp(from.radius, to.radius, place - before)};
}

static void sprout_children(Growth *growth, int parent, const Ribbon *on, Bud base);

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than the organs and their forks */
static void grow_shoot(Growth *growth, int which, Bud bud)
{
    const Organ *organ = &growth->plant->species->items[which];
    if (growth->count >= SHOOTS_MAX) {
        return;
    }
    Ribbon shoot = shape_shoot(growth, organ, bud);
    *ARENA_PUSH(growth->arena, growth->shoots, growth->count) = shoot;
    if (bud.generation == organ->forks) {
        sprout_children(growth, which, &shoot, bud);
        return;
    }
    double way = random_chance(bud.stream, 0, 3, 0.5) ? 1 : -1;
    for (int i = 0; i < COUNT_OF(FORK_GIRTHS); i++) {
        /* The first goes on from the tip, and the second leaves lower down and turns further. */
        Bud branch = bud;
        branch.stream = stream_branch(bud.stream, -1 - i);
        Knot fork = knot_at(&shoot, i ? random_real(bud.stream, 1, 3, 0.5, 1) : 1, &branch.heading);
        branch.at = fork.at;
        branch.heading += (i ? way : -way / 2) * organ->fork_angle * DEGREE *
                          random_real(branch.stream, 2, 3, 0.7, 1.3);
        branch.girth =
            FORK_GIRTHS[i] *
            min_real(bud.girth, 2 * fork.radius / max_real(thickness_at(organ, 0), 1e-3));
        branch.stretch *= random_real(branch.stream, 3, 3, FORK_LENGTHS[0], FORK_LENGTHS[1]);
        branch.generation++;
        grow_shoot(growth, which, branch);
    }
}

/* Bud `i` of `count`. They fan out from one side to the other, or turn to each side in turn. */
static Bud place_bud(const Organ *organ, const Ribbon *on, Bud base, int i, int count)
{
    Bud bud = {.stream = stream_branch(base.stream, i)};
    double jitter = random_real(bud.stream, 0, 0, -0.5, 0.5) * organ->variety;
    double share = count > 1 ? clamp_real((i + jitter) / (count - 1), 0, 1) : 0.5;
    double across = count > 1 ? 2 * (i + 0.5 + jitter) / count - 1 : jitter * 2;
    bool fans = organ->fan > 0;
    Knot root = knot_at(on, lerp(organ->along[0], organ->along[1], share), &bud.heading);
    double aside = fans ? across : 2 * fraction(random_unit(base.stream, 0, 4) + i * GOLDEN) - 1;
    double way = random_chance(base.stream, 1, 4, 0.5) == (i & 1) ? 1 : -1;
    bud.at = point_toward(root.at, bud.heading + 0.25, aside * organ->scatter * base.scale);
    bud.at.x += organ->position[0] * base.scale;
    bud.at.y = min_real(0, bud.at.y - organ->position[1] * base.scale);
    bud.heading +=
        (organ->angle * (count > 1 ? way : 1) * (1 + jitter) + organ->fan / 2 * across) * DEGREE;
    bud.scale = base.scale *
                lerp(1, organ->taper,
                     fans        ? fabs(across)
                     : count > 1 ? share
                                 : 0) *
                (1 - organ->variety * random_real(bud.stream, 1, 0, 0, 0.5));
    bud.girth = bud.stretch = bud.scale;
    /* Every other one of a fan is behind the rest, and in their shade. */
    bool behind = fans && count > 3 && organ->fan < 360 && (i + count / 2) & 1;
    bud.depth = base.depth + organ->depth +
                (fans ? FAN_DEPTH * (3 * behind - fabs(across) * 2 + across / 2) : 0);
    bud.shade = base.shade - REAR_SHADE * behind;
    return bud;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void sprout_children(Growth *growth, int parent, const Ribbon *on, Bud base)
{
    const Plant *plant = growth->plant;
    for (int which = parent + 1; which < plant->species->count; which++) {
        const Organ *organ = &plant->species->items[which];
        if (!is_parent(plant->species, parent, organ) || !grows_at(organ, plant->size)) {
            continue;
        }
        Bud own = base;
        own.stream = stream_named(base.stream.key, plant->species->keys[which]);
        int count = round_int(random_real(own.stream, 2, 4, organ->count[0], organ->count[1]));
        for (int i = 0; i < count; i++) {
            grow_shoot(growth, which, place_bud(organ, on, own, i, count));
        }
    }
}

/* How far it reaches to either side of its root, and above it. */
static Point measure(const Growth *growth)
{
    Point reach = {0.01, 0.01}; /* the least length of an organ */
    for (const Ribbon *shoot = growth->shoots; shoot < growth->shoots + growth->count; shoot++) {
        for (int i = 0; i < shoot->count; i++) {
            Knot knot = shoot->knots[i];
            bool round =
                shoot->shape <= RIBBON_LEAF &&
                !(shoot->shape == RIBBON_LOG &&
                  fabs(knot.at.x - shoot->knots[0].at.x) < fabs(knot.at.y - shoot->knots[0].at.y));
            reach = point_max(
                reach, (Point){fabs(knot.at.x) + knot.radius, knot.radius * round - knot.at.y});
        }
    }
    return reach;
}

void plant_draw(const Canvas *canvas, const Plant *plant, Arena *scratch)
{
    Growth growth = {.plant = plant, .arena = scratch};
    const Ribbon ground = {.knots = {{{0, 1e-3}, 0}, {{0, 0}, 0}}, .count = 2};
    sprout_children(&growth, -1, &ground, (Bud){.stream = plant->stream, .scale = 1});
    Point reach = measure(&growth);
    double scale = min_real(max_real(1, canvas->width / 2.0 - plant->sway) / reach.x,
                            canvas->height / reach.y);
    double way = random_chance(plant->stream, 0, 5, 0.5) ? scale : -scale;
    Surface surface = surface_new(canvas_rect(canvas), OWNERS, scratch);
    for (Ribbon *shoot = growth.shoots; shoot < growth.shoots + growth.count; shoot++) {
        for (Knot *knot = shoot->knots; knot < shoot->knots + shoot->count; knot++) {
            double up = clamp_real(-knot->at.y / reach.y, 0, 1);
            double sway =
                plant->sway > 0 ? plant->sway * up * sin_turns(plant->phase - up * SWAY_LAG) : 0;
            /* A little off the middle, or an upright hair would lie between two columns. */
            knot->at = (Point){canvas->width / 2.0 + knot->at.x * way + sway - 0.01,
                               canvas->height + knot->at.y * scale};
            knot->radius *= scale;
        }
        ribbon_put(&surface, shoot);
    }
    ShadowStyle shadows = {.reach = 1 + min_int(plant->size / SHADOW_SIZE, SHADOW_GROWTH),
                           .gap = LINES.gap};
    surface_cast_shadows(&surface, shadows, scratch);
    if (plant->size >= 2 * SHADOW_SIZE) { /* room for a darker core */
        shadows.reach--;
        surface_cast_shadows(&surface, shadows, scratch);
    }
    if (plant->size >= LINED_SIZE) {
        surface_outline(&surface, LINES, scratch);
    }
    surface_draw(&surface, &(SurfaceOutput){0}, canvas, 0, 0);
}
