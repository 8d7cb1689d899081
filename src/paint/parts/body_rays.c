#include "paint/parts/body.h"

/* Half of it, which points outward. */
static inline Vec3 gradient_at(const Quadric *quadric, Vec3 at)
{
    return vec3_add(axes_turn(&quadric->square, at), quadric->linear);
}

static inline double quadric_at(const Quadric *quadric, Vec3 at)
{
    return vec3_dot(vec3_add(gradient_at(quadric, at), quadric->linear), at) + quadric->constant;
}

void convex_row(const Convex *piece, double y, double *left, double *right)
{
    const BodyFace *backs = piece->faces + piece->front_count;
    for (const BodyFace *front = piece->faces; front < backs; front++) {
        for (const BodyFace *back = backs; back < piece->faces + piece->face_count; back++) {
            Vec3 depth = vec3_sub(front->z_at, back->z_at);
            double at_zero = depth.y * y + depth.z;
            if (depth.x * *left + at_zero <= 0) {
                *left = depth.x > 0 ? -at_zero / depth.x : *right;
            } else if (depth.x * *right + at_zero < 0) {
                *right = -at_zero / depth.x;
            }
        }
    }
    if (!piece->curved || piece->per_square < 0) {
        return;
    }
    /* Each ray comes nearest to the curve on a plane, along which that is a parabola in x. */
    const Quadric *curve = &piece->curve;
    Vec3 middle = {0, y, -(curve->square.y.z * y + curve->linear.z) * piece->per_square};
    double lean = curve->square.x.z * piece->per_square;
    double a = curve->square.x.x - curve->square.x.z * lean;
    double b = gradient_at(curve, middle).x;
    if (a > TIE_BREAK * curve->square.x.x && fabs(lean) < 1 / TIE_BREAK) {
        double half = sqrt(max_real(0, b * b - a * quadric_at(curve, middle)));
        *left = max_real(*left, (-b - half) / a);
        *right = min_real(*right, (half - b) / a);
    }
}

/* Where the edges of a polygon cross a line in its plane, in order along that. */
static int cross_outline(const Bone *bone, Point start, Point way, Crossing *crossings)
{
    int found = 0;
    Point from = point_sub(bone->outline[bone->outline_count - 1], start);
    for (int i = 0; i < bone->outline_count && found < 2 * SPANS_MAX; i++) {
        Point to = point_sub(bone->outline[i], start);
        double before = way.x * from.y - way.y * from.x;
        double after = way.x * to.y - way.y * to.x;
        if ((before < 0) != (after < 0)) {
            double z = point_dot(point_lerp(from, to, before / (before - after)), way) /
                       point_dot(way, way);
            int at = found++;
            for (; at > 0 && crossings[at - 1].z > z; at--) {
                crossings[at] = crossings[at - 1];
            }
            crossings[at] = (Crossing){z, NULL, FACE_EDGE - i};
        }
        from = to;
    }
    return found;
}

/* What the outline leaves of the ray's way from the polygon's front to its back. */
static int polygon_spans(const PosedPart *posed, double x, double y, RaySpan *spans)
{
    Vec3 start = posed_unit(posed, (Vec3){x, y, posed->center.z});
    Point way = {posed->axes.x.z / posed->radii.x, posed->axes.y.z / posed->radii.y};
    way.x = fabs(way.x) + fabs(way.y) < TINY ? TINY : way.x; /* it is met squarely */
    Crossing crossings[2 * SPANS_MAX];
    int found = cross_outline(posed->bone, (Point){start.x, start.y}, way, crossings);
    RaySpan through = spans[0];
    int count = 0;
    for (int i = 0; i + 1 < found; i += 2) {
        crossings[i].piece = crossings[i + 1].piece = through.near.piece;
        spans[count] =
            (RaySpan){crossings[i + 1].z < through.near.z ? crossings[i + 1] : through.near,
                      crossings[i].z > through.far.z ? crossings[i] : through.far};
        count += spans[count].near.z > spans[count].far.z;
    }
    return count;
}

int body_spans(const Body *body, double x, double y, RaySpan *spans)
{
    Vec3 center = body->posed->center;
    int count = 0;
    for (int i = 0; i < body->count; i++) {
        spans[count].near = convex_front(&body->pieces[i], x - center.x, y - center.y);
        count += convex_span(&body->pieces[i], x - center.x, y - center.y, &spans[count]);
    }
    count = count && body->posed->bone->outline ? polygon_spans(body->posed, x, y, spans) : count;
    for (int i = 0; i < count; i++) {
        spans[i].near.z += center.z;
        spans[i].far.z += center.z;
    }
    return count;
}

static bool convex_holds(const Convex *piece, Vec3 at)
{
    for (int i = 0; i < piece->face_count; i++) {
        if (linear_at(piece->faces[i].out, at) > 0) {
            return false;
        }
    }
    return !piece->curved || quadric_at(&piece->curve, at) < 0;
}

/* Whether the box around a body lies to one side of `point`, or of the box around `other` if that
 * is there. If so, `side` is set to that side of the box, with its value at the view's origin. */
static inline bool lies_beside(const PosedPart *posed, Vec3 point, const PosedPart *other,
                               Linear *side)
{
    const Vec3 *axes[] = {&posed->axes.x, &posed->axes.y, &posed->axes.z};
    const double radii[] = {posed->radii.x, posed->radii.y, posed->radii.z};
    for (int i = 0; i < COUNT_OF(axes); i++) {
        double along = vec3_dot(*axes[i], vec3_sub(point, posed->center));
        double reach = radii[i] * posed->bone->bulge + (other ? posed_reach(other, *axes[i]) : 0);
        if (fabs(along) > reach) {
            side->slope = vec3_scale(*axes[i], along < 0 ? -1 : 1);
            side->value = -reach - vec3_dot(side->slope, posed->center);
            return true;
        }
    }
    return false;
}

bool body_holds_within_fence(Body *body, const Vec3 *point)
{
    const Bone *bone = body->posed->bone;
    if (lies_beside(body->posed, *point, NULL, &body->fence)) {
        return false;
    }
    bool holds = false;
    for (int i = 0; !holds && i < body->count; i++) {
        holds = convex_holds(&body->pieces[i], vec3_sub(*point, body->posed->center));
    }
    if (!holds || !bone->outline) {
        return holds;
    }
    Vec3 own = posed_unit(body->posed, *point);
    Crossing crossings[2 * SPANS_MAX];
    int behind = cross_outline(bone, (Point){own.x, own.y}, (Point){1, 0}, crossings);
    while (behind && crossings[behind - 1].z > 0) {
        behind--;
    }
    return behind % 2;
}

bool bodies_may_meet(const Body *body, const Body *other)
{
    return rect_area(rect_overlap(body->posed->box, other->posed->box)) > 0 &&
           (!body->count || !other->count ||
            !lies_beside(body->posed, other->posed->center, other->posed, &(Linear){0}));
}

/* The end of an edge of a polygon, in the picture's pixels along the polygon's own axes. */
static Point vertex_of(const PosedPart *posed, int edge)
{
    return point_times(posed->bone->outline[wrap_int(edge, posed->bone->outline_count)],
                       (Point){posed->radii.x, posed->radii.y});
}

static Vec3 in_plane(const PosedPart *posed, Point own)
{
    return vec3_unit(axes_turn(&posed->axes, (Vec3){own.x, own.y, 0}));
}

Vec3 body_normal(const Body *body, const Crossing *crossing, double x, double y)
{
    const PosedPart *posed = body->posed;
    if (crossing->face <= FACE_EDGE) {
        int edge = FACE_EDGE - crossing->face;
        Point along = point_sub(vertex_of(posed, edge), vertex_of(posed, edge - 1));
        return in_plane(posed, (Point){along.y, -along.x});
    }
    if (crossing->face >= 0 && part_is_hard(posed->bone->part)) {
        return crossing->piece->faces[crossing->face].out.slope;
    }
    Vec3 at = vec3_sub((Vec3){x, y, crossing->z}, posed->center);
    return vec3_unit(gradient_at(&crossing->piece->lit_as, at));
}

/* `nearest` is the nearest other face so far: its normal, and its distance. */
static void find_near_edge(const PosedPart *posed, Vec3 at, Linear *nearest)
{
    Vec3 own = axes_unturn(&posed->axes, at);
    for (int i = 0; i < posed->bone->outline_count; i++) {
        Point from = point_sub(vertex_of(posed, i - 1), (Point){own.x, own.y});
        Point along = point_sub(vertex_of(posed, i), vertex_of(posed, i - 1));
        double share = -point_dot(from, along) / max_real(point_dot(along, along), TINY);
        Point out = point_add(from, point_scale(along, clamp_real(share, 0, 1)));
        if (point_dot(out, out) < nearest->value * nearest->value) {
            *nearest = (Linear){in_plane(posed, out), length_of(out.x, out.y)};
        }
    }
}

Vec3 body_bevel(const Body *body, Crossing crossing, Vec3 point, Vec3 normal)
{
    const double plumpness = 1.6; /* the slope at the very edge of a smooth bevel */
    const PosedPart *posed = body->posed;
    const Part *part = posed->bone->part;
    const Convex *piece = crossing.piece;
    Vec3 at = vec3_sub(point, posed->center);
    double width = max_real(1, part->bevel * posed->zoom);
    Linear nearest = {.value = width};
    if (posed->bone->outline && crossing.face >= 0) {
        find_near_edge(posed, at, &nearest);
    }
    for (int i = 0; !posed->bone->outline && i < piece->face_count; i++) {
        const BodyFace *face = &piece->faces[i];
        if (i != crossing.face && !face->inner && -linear_at(face->out, at) < nearest.value &&
            vec3_dot(face->out.slope, normal) > -1 + TIE_BREAK) {
            nearest = (Linear){face->out.slope, -linear_at(face->out, at)};
        }
    }
    if (piece->curved && crossing.face >= 0) {
        /* The quadric is the square of the distance from the axis, less that of the radius. */
        Vec3 out = gradient_at(&piece->curve, at);
        double inside = -quadric_at(&piece->curve, at);
        double steepness = vec3_length(out);
        double bend = vec3_dot(vec3_unit(out), axes_turn(&piece->curve.square, vec3_unit(out)));
        double distance =
            inside /
            (steepness + sqrt(max_real(TINY * TINY, steepness * steepness + bend * inside)));
        nearest = distance < nearest.value ? (Linear){vec3_unit(out), distance} : nearest;
    }
    double lean = part->smooth ? plumpness * (1 - nearest.value / width) : 1;
    return vec3_unit(vec3_add(normal, vec3_scale(nearest.slope, lean)));
}
