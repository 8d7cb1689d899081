#include "paint/parts/body.h"

static const double FAR_OFF = 1e30;

static inline double linear_at(Linear linear, Vec3 at)
{
    return linear.value + vec3_dot(linear.slope, at);
}

/* Half of it, which points outward. */
static inline Vec3 gradient_at(const Quadric *quadric, Vec3 at)
{
    return vec3_add(axes_turn(&quadric->square, at), quadric->linear);
}

static double quadric_at(const Quadric *quadric, Vec3 at)
{
    return vec3_dot(vec3_add(gradient_at(quadric, at), quadric->linear), at) + quadric->constant;
}

static inline void clip_near(RaySpan *span, double z, int face)
{
    span->near.face = z < span->near.z ? face : span->near.face;
    span->near.z = min_real(span->near.z, z);
}

static inline void clip_far(RaySpan *span, double z, int face)
{
    span->far.face = z > span->far.z ? face : span->far.face;
    span->far.z = max_real(span->far.z, z);
}

/* A steep ray through a cone is inside it before one root and after the other, and the piece's ends
 * leave only one of those. */
static inline bool clip_to_curve(RaySpan *span, const Quadric *curve, double x, double y)
{
    const double slant = 1e-12; /* stands in for a ray along a cylinder */
    const Axes *square = &curve->square;
    double a = fabs(square->z.z) < slant ? slant : square->z.z;
    double b = square->x.z * x + square->y.z * y + curve->linear.z;
    double c = x * (square->x.x * x + 2 * (square->x.y * y + curve->linear.x)) +
               y * (square->y.y * y + 2 * curve->linear.y) + curve->constant;
    double room = b * b - a * c;
    if (room <= 0) {
        return a < 0;
    }
    double root = sqrt(room);
    double near = (root - b) / a;
    double far = (-root - b) / a;
    if (a > 0 || span->near.z <= far) {
        clip_near(span, near, FACE_CURVE);
    }
    if (a > 0 || span->near.z > far) {
        clip_far(span, far, FACE_CURVE);
    }
    return true;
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
    const double slant = 1e-9; /* stands in for a ray that meets it squarely */
    Vec3 start = posed_unit(posed, (Vec3){x, y, posed->center.z});
    Point way = {posed->axes.x.z / posed->radii.x, posed->axes.y.z / posed->radii.y};
    way.x = fabs(way.x) + fabs(way.y) < slant ? slant : way.x;
    Crossing crossings[2 * SPANS_MAX];
    int found = cross_outline(posed->bone, (Point){start.x, start.y}, way, crossings);
    RaySpan through = spans[0];
    int count = 0;
    for (int i = 0; i + 1 < found; i += 2) {
        spans[count] = through;
        clip_far(&spans[count], crossings[i].z, crossings[i].face);
        clip_near(&spans[count], crossings[i + 1].z, crossings[i + 1].face);
        count += spans[count].near.z > spans[count].far.z;
    }
    return count;
}

int body_spans(const Body *body, double x, double y, RaySpan *spans)
{
    Vec3 center = body->posed->center;
    double right = x - center.x;
    double up = y - center.y;
    int count = 0;
    for (const Convex *piece = body->pieces; piece < body->pieces + body->count; piece++) {
        RaySpan span = {{FAR_OFF, piece, 0}, {-FAR_OFF, piece, 0}};
        for (int i = 0; i < piece->face_count; i++) {
            const BodyFace *face = &piece->faces[i];
            double z = -(face->out.value + face->out.slope.x * right + face->out.slope.y * up) *
                       face->per_z;
            if (face->per_z > 0) {
                clip_near(&span, z, i);
            } else {
                clip_far(&span, z, i);
            }
        }
        if (span.near.z > span.far.z &&
            (!piece->curved || clip_to_curve(&span, &piece->curve, right, up)) &&
            span.near.z > span.far.z) {
            spans[count++] = span;
        }
    }
    count = count && body->posed->bone->outline ? polygon_spans(body->posed, x, y, spans) : count;
    for (int i = 0; i < count; i++) {
        spans[i].near.z += center.z;
        spans[i].far.z += center.z;
    }
    return count;
}

bool body_holds(const Body *body, Vec3 point)
{
    RaySpan spans[SPANS_MAX];
    for (int i = body_spans(body, point.x, point.y, spans) - 1; i >= 0; i--) {
        if (point.z < spans[i].near.z && point.z > spans[i].far.z) {
            return true;
        }
    }
    return false;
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

Vec3 body_normal(const Body *body, Crossing crossing, double x, double y)
{
    const PosedPart *posed = body->posed;
    if (crossing.face <= FACE_EDGE) {
        int edge = FACE_EDGE - crossing.face;
        Point along = point_sub(vertex_of(posed, edge), vertex_of(posed, edge - 1));
        return in_plane(posed, (Point){along.y, -along.x});
    }
    if (crossing.face >= 0 && part_is_hard(posed->bone->part)) {
        return crossing.piece->faces[crossing.face].out.slope;
    }
    Vec3 at = vec3_sub((Vec3){x, y, crossing.z}, posed->center);
    return vec3_unit(gradient_at(&crossing.piece->lit_as, at));
}

/* The nearest other face so far. */
typedef struct {
    double distance;
    Vec3 normal;
} NearFace;

static void find_near_edge(const PosedPart *posed, Vec3 at, NearFace *nearest)
{
    Vec3 own = axes_unturn(&posed->axes, at);
    for (int i = 0; i < posed->bone->outline_count; i++) {
        Point from = point_sub(vertex_of(posed, i - 1), (Point){own.x, own.y});
        Point along = point_sub(vertex_of(posed, i), vertex_of(posed, i - 1));
        double share = -point_dot(from, along) / max_real(point_dot(along, along), 1e-9);
        Point out = point_add(from, point_scale(along, clamp_real(share, 0, 1)));
        if (point_dot(out, out) < nearest->distance * nearest->distance) {
            *nearest = (NearFace){length_of(out.x, out.y), in_plane(posed, out)};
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
    NearFace nearest = {width, {0, 0, 0}};
    if (posed->bone->outline && crossing.face >= 0) {
        find_near_edge(posed, at, &nearest);
    }
    for (int i = 0; !posed->bone->outline && i < piece->face_count; i++) {
        const BodyFace *face = &piece->faces[i];
        if (i != crossing.face && !face->inner && -linear_at(face->out, at) < nearest.distance &&
            vec3_dot(face->out.slope, normal) > -1 + TIE_BREAK) {
            nearest = (NearFace){-linear_at(face->out, at), face->out.slope};
        }
    }
    if (piece->curved && crossing.face >= 0) {
        /* The quadric is the square of the distance from the axis, less that of the radius. */
        Vec3 out = gradient_at(&piece->curve, at);
        double inside = -quadric_at(&piece->curve, at);
        double steepness = vec3_length(out);
        double bend = vec3_dot(vec3_unit(out), axes_turn(&piece->curve.square, vec3_unit(out)));
        double distance =
            inside / (steepness + sqrt(max_real(1e-18, steepness * steepness + bend * inside)));
        nearest = distance < nearest.distance ? (NearFace){distance, vec3_unit(out)} : nearest;
    }
    double lean = part->smooth ? plumpness * (1 - nearest.distance / width) : 1;
    return vec3_unit(vec3_add(normal, vec3_scale(nearest.normal, lean)));
}
