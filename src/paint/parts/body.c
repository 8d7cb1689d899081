#include "paint/parts/body.h"

static Linear linear_mix(Linear a, double of_a, Linear b, double of_b, double more)
{
    return (Linear){vec3_add(vec3_scale(a.slope, of_a), vec3_scale(b.slope, of_b)),
                    a.value * of_a + b.value * of_b + more};
}

static Linear linear_scale(Linear a, double factor, double more)
{
    return linear_mix(a, factor, a, 0, more);
}

static void add_face(Convex *piece, Linear out, bool inner)
{
    out = linear_scale(out, 1 / vec3_length(out.slope), 0);
    double per_z = -1 / (fabs(out.slope.z) < TINY ? TINY : out.slope.z);
    int at = per_z < 0 ? piece->front_count++ : piece->face_count;
    piece->faces[piece->face_count++] = piece->faces[at];
    piece->faces[at] =
        (BodyFace){out, vec3_scale((Vec3){out.slope.x, out.slope.y, out.value}, per_z),
                   tilt_of(out.slope), inner};
}

/* Keeps what lies from `low` to `high` along an axis that runs from -1 to 1. */
static void add_slab(Convex *piece, Linear axis, double low, double high)
{
    add_face(piece, linear_scale(axis, -1, low), low > -1);
    add_face(piece, linear_scale(axis, 1, -high), high < 1);
}

/* Where the squares of `u`, `v` and `w` add up to less than that of `radius`. */
static Quadric quadric_of(Linear u, Linear v, Linear w, Linear radius)
{
    const Linear terms[] = {u, v, w, radius};
    Quadric sum = {0};
    for (int i = 0; i < COUNT_OF(terms); i++) {
        Linear term = linear_scale(terms[i], i == COUNT_OF(terms) - 1 ? -1 : 1, 0);
        sum.square.x = vec3_add(sum.square.x, vec3_scale(term.slope, terms[i].slope.x));
        sum.square.y = vec3_add(sum.square.y, vec3_scale(term.slope, terms[i].slope.y));
        sum.square.z = vec3_add(sum.square.z, vec3_scale(term.slope, terms[i].slope.z));
        sum.linear = vec3_add(sum.linear, vec3_scale(term.slope, terms[i].value));
        sum.constant += term.value * terms[i].value;
    }
    return sum;
}

static void set_curve(Convex *piece, Quadric curve)
{
    const double slant = 1e-12; /* stands in for a ray along a cylinder */
    curve.square.z.z = fabs(curve.square.z.z) < slant ? slant : curve.square.z.z;
    piece->curved = true;
    piece->curve = curve;
    piece->per_square = 1 / curve.square.z.z;
}

static Convex *add_piece(Body *body, int most_faces, Arena *arena)
{
    Convex *piece = &body->pieces[body->count++];
    piece->faces = ARENA_ARRAY(arena, BodyFace, most_faces);
    return piece;
}

/* An uneven one is a dome on a bowl. Layers are lit as the smooth shape is, or each step would add
 * a sliver of another tone. */
static void build_spheroid(Body *body, const Linear *unit, Arena *arena)
{
    const Part *part = body->posed->bone->part;
    double waist = part_waist(part);
    int layers = max_int(1, part->layers);
    body->pieces = ARENA_ARRAY(arena, Convex, 2 * layers);
    for (int i = 0; i < (waist == 0 ? 1 : 2) * layers; i++) {
        double side = i < layers ? 1 : -1;
        Linear up = linear_scale(unit[1], 1 / (1 - side * waist), -waist / (1 - side * waist));
        Convex *piece = add_piece(body, 3, arena);
        piece->lit_as = quadric_of(unit[0], up, unit[2], (Linear){.value = 1});
        set_curve(piece, piece->lit_as);
        if (waist != 0) {
            add_face(piece, linear_scale(up, -side, -TIE_BREAK / REACH_MAX), true);
        }
        if (part->layers) {
            double middle = (2.0 * (i % layers) + 1) / layers - 1;
            set_curve(piece, quadric_of(unit[0], up, (Linear){0},
                                        (Linear){.value = half_chord(1, middle)}));
            add_slab(piece, unit[2], middle - 1.0 / layers, middle + 1.0 / layers);
        }
    }
}

/* One of them faces along `v`, and together they are as wide as a circle of `radius`. */
static void add_facets(Convex *piece, int sides, Linear u, Linear v, Linear radius)
{
    double widest = 0;
    for (int i = 0; i < sides; i++) {
        widest = max_real(widest, sin_turns((i + 0.5) / sides));
    }
    double apothem = cos_turns(0.5 / sides) / widest;
    for (int i = 0; i < sides; i++) {
        Point out = heading_of((double)i / sides);
        add_face(piece, linear_mix(linear_mix(u, out.y, v, out.x, 0), 1, radius, -apothem, 0),
                 false);
    }
}

/* The two sides across `axis`, which lean in toward the top, or the bottom if `taper` is below 0.
 */
static void add_sides(Convex *piece, Linear axis, Linear up, double taper)
{
    for (int sign = -1; sign <= 1; sign += 2) {
        add_face(piece, linear_mix(axis, sign, up, taper / 2, fabs(taper) / 2 - 1), false);
    }
}

/* A frustum for each step of its profile. */
static void build_cylinder(Body *body, const Linear *unit, Arena *arena)
{
    static const double cone[] = {1, 0};
    const Part *part = body->posed->bone->part;
    const double *widths = part->shape == PART_CONE ? cone : part->profile.items;
    int steps = part->shape == PART_CONE ? 1 : part->profile.count - 1;
    Linear along = unit[part->axis];
    Linear u = unit[part->axis == 0 ? 2 : 0];
    Linear v = unit[part->axis == 1 ? 2 : 1];
    body->pieces = ARENA_ARRAY(arena, Convex, steps);
    for (int i = 0; i < steps; i++) {
        double low = 2.0 * i / steps - 1;
        double growth = (widths[i + 1] - widths[i]) * steps / 2;
        Linear radius = linear_scale(along, growth, widths[i] - growth * low);
        Convex *piece = add_piece(body, 6 + OR_AUTO(part->sides, 0), arena);
        add_slab(piece, along, low, 2.0 * (i + 1) / steps - 1);
        if (part->sides == AUTO) {
            piece->lit_as = quadric_of(u, v, (Linear){0}, radius);
            set_curve(piece, piece->lit_as);
        } else {
            add_facets(piece, part->sides, u, v, radius);
        }
        for (int k = 0; k < 2; k++) {
            if (part->taper[k] != 0) {
                add_sides(piece, unit[2 * k], unit[1], part->taper[k]);
            }
        }
    }
}

Body body_new(const PosedPart *posed, Arena *arena)
{
    const Part *part = posed->bone->part;
    const Linear unit[] = {{vec3_scale(posed->axes.x, 1 / posed->radii.x), 0},
                           {vec3_scale(posed->axes.y, 1 / posed->radii.y), 0},
                           {vec3_scale(posed->axes.z, 1 / posed->radii.z), 0}};
    const double slack = 0.01; /* for rounding, and for what soaks in */
    Body body = {posed, .front = posed->center.z + posed_reach(posed, (Vec3){.z = 1}) + slack};
    if (!part_is_hard(part)) {
        build_spheroid(&body, unit, arena);
    } else if (part->shape == PART_CYLINDER || part->shape == PART_CONE) {
        build_cylinder(&body, unit, arena);
    } else {
        body.pieces = ARENA_NEW(arena, Convex);
        Convex *piece = add_piece(&body, 6, arena);
        add_sides(piece, unit[2], unit[1], part->taper[1]);
        if (part->shape == PART_BOX) {
            add_sides(piece, unit[0], unit[1], part->taper[0]);
            add_slab(piece, unit[1], -1, 1);
        }
    }
    return body;
}
