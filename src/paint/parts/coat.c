/* What one solid shows at a pixel, once it has been cut, patterned and painted. */
#include "paint/parts/raster.h"

#include "paint/shape.h"

/* Pixels under the surface at which paint is looked for, so that a flush side is no matter of
 * chance. */
static const double PAINT_SOAKS = 1e-3;

/* A face that is turned further from the viewer than this has its pattern drawn as if it were not.
 */
static const double LEAST_FACING = 0.05;

enum {
    TEXEL_OPAQUE = 128 /* the least alpha that shows */
};

/* Moves the near end of the span back until no cut holds it, and gives the last that did. */
static inline const Body *cut_span(const PartCoat *coat, double x, double y, Crossing *near,
                                   double far)
{
    const Body *last = NULL;
    for (int i = 0, unmoved = 0; unmoved++ < coat->cut_count && near->z > far - TIE_BREAK;
         i = i + 1 < coat->cut_count ? i + 1 : 0) {
        RaySpan holes[SPANS_MAX];
        Body *cut = coat->cuts[i];
        Vec3 under = {x, y, near->z - PAINT_SOAKS};
        int count = body_holds(cut, &under) ? body_spans(cut, x, y, holes) : 0;
        for (const RaySpan *hole = holes; hole < holes + count; hole++) {
            if (near->z < hole->near.z + PAINT_SOAKS && near->z > hole->far.z) {
                *near = hole->far;
                last = cut;
                unmoved = cut->count == 1 && count == 1;
            }
        }
    }
    return last;
}

/* `gradient` is how `at` changes in space. */
static FaceAxis face_axis(const PartCoat *coat, double at, Vec3 gradient, Vec3 normal)
{
    double into = gradient.z / max_real(normal.z, LEAST_FACING);
    double down = fabs(gradient.y - normal.y * into) / (1 + coat->raster->pose->from.taller);
    double pace = max_real(fabs(gradient.x - normal.x * into), down);
    return (FaceAxis){at, pace, pace};
}

/* Courses lie level on a face, from the part's base up, and follow the curve of what is round. */
static int face_pattern(const PartCoat *coat, const PosedPart *posed, Vec3 point, Vec3 normal,
                        bool curved)
{
    const Bone *bone = posed->bone;
    const Axes *axes = &posed->axes;
    Vec3 at = vec3_sub(point, posed->center);
    Vec3 from_corner = vec3_add(at, axes_turn(axes, posed->radii));
    int axis = bone->part->shape == PART_BOX ? 1 : bone->part->axis;
    Vec3 pole = !curved || axis == 1 ? axes->y : axis == 0 ? axes->x : axes->z;
    Vec3 level = vec3_cross(pole, normal);
    level = vec3_length(level) > LEAST_FACING ? vec3_unit(level) : axes->x;
    Vec3 rise = curved ? pole : vec3_cross(normal, level);
    FaceAxis across = face_axis(coat, vec3_dot(from_corner, level), level, normal);
    FaceAxis up = face_axis(coat, vec3_dot(from_corner, rise), rise, normal);
    if (curved) {
        Vec3 own = axes_unturn(axes, at);
        Point round = {axis == 1 ? own.z : own.y, axis == 0 ? own.z : own.x};
        double radius = axis == 0 ? posed->radii.z : posed->radii.x;
        double height = length_of(pole.x, pole.y * (1 + coat->raster->pose->from.taller));
        up.usual_pace = 1 / max_real(height, LEAST_FACING);
        across.usual_pace = 0;
        across.at = TAU * radius * angle_turns(round.x, round.y);
        across.pace *= radius / max_real(length_of(round.x, round.y), LEAST_FACING);
    }
    bool lies = curved && axis != 1;
    return pattern_shade(bone, lies ? up : across, lies ? across : up, posed->zoom);
}

static inline Ink patterned_ink(const PartCoat *coat, const PosedPart *posed, Vec3 point,
                                Vec3 normal, bool curved)
{
    const Bone *bone = posed->bone;
    Vec3 middle;
    if (bone->part->pattern > PATTERN_STRIPES) {
        return ink_shade(bone->ink, face_pattern(coat, posed, point, normal, curved));
    }
    return bone->part->pattern && posed == coat->body->posed &&
                   pattern_covers(bone, posed_unit(posed, point), &middle)
               ? ink_shade(bone->ink, -1)
               : bone->ink;
}

/* Spots and stripes are painted whole if their middles are inside, so that none is cut. */
static bool paint_covers(Body *paint, int x, int y, Vec3 point)
{
    const PosedPart *posed = paint->posed;
    PartPattern pattern = posed->bone->part->pattern;
    if (pattern != PATTERN_SPOTS && pattern != PATTERN_STRIPES) {
        return rect_holds(posed->box, x, y) && body_holds(paint, &point);
    }
    Vec3 middle;
    if (!pattern_covers(posed->bone, posed_unit(posed, point), &middle)) {
        return false;
    }
    middle = vec3_add(posed->center, axes_turn(&posed->axes, vec3_times(middle, posed->radii)));
    return body_holds(paint, &middle);
}

static Color texel_at(const Canvas *texture, Vec3 own)
{
    double across = 0.5 + angle_turns(own.z, own.x);
    double down = 2 * angle_turns(own.y, length_of(own.x, own.z));
    return canvas_color(texture,
                        clamp_int(floor_int(across * texture->width), 0, texture->width - 1),
                        clamp_int(floor_int(down * texture->height), 0, texture->height - 1));
}

/* `cut` is what opened the face, or NULL. */
static uint16_t ink_at(const PartCoat *coat, int x, int y, Vec3 point, Vec3 normal, const Body *cut,
                       bool curved)
{
    const PosedPart *posed = coat->body->posed;
    Vec3 under = vec3_sub(point, vec3_scale(normal, PAINT_SOAKS));
    if (cut && cut->posed->bone->part->ramp != RAMP_NONE) {
        return cut->posed->bone->ink;
    }
    for (int i = coat->paint_count - 1; i >= 0; i--) {
        if (paint_covers(coat->paints[i], x, y, under)) {
            return patterned_ink(coat, coat->paints[i]->posed, point, normal, curved);
        }
    }
    Ink ink = patterned_ink(coat, posed, point, normal, curved);
    if (posed->bone->texture.pixels) {
        const Surface *surface = &coat->raster->surface;
        Color *texel = &coat->raster->texels[surface_at(surface, x, y) - surface->pixels];
        *texel = texel_at(&posed->bone->texture, posed_unit(posed, point));
        return texel->a >= TEXEL_OPAQUE ? posed->bone->ink + INK_TEXTURED : ink;
    }
    return ink;
}

/* Of the body's face, the face that a cut opens, or a limb. */
static void put_dressed(const PartCoat *coat, int x, int y, double up, Crossing *near, double far,
                        const Vec3 *normal)
{
    const Bone *bone = coat->body->posed->bone;
    Fragment *there = surface_at(&coat->raster->surface, x, y);
    const Body *cut = coat->cut_count ? cut_span(coat, x + 0.5, up, near, far) : NULL;
    Vec3 point = {x + 0.5, up, near->z};
    int depth = raster_depth(coat->raster, point.z);
    if (cut && (point.z < far + PAINT_SOAKS || !coat_shows(coat, there, depth))) {
        return;
    }
    if (!coat->raster->surface.owners) {
        *there = (Fragment){bone->ink, .owner = coat->owner, .depth = -DEPTH_FAR};
        return; /* in a silhouette, nothing else need be tried here */
    }
    Vec3 out = normal && !cut ? vec3_unit(*normal)
                              : body_normal(cut ? cut : coat->body, near, point.x, point.y);
    out = cut ? vec3_scale(out, -1) : out;
    uint16_t ink = coat->plain
                       ? bone->ink
                       : ink_at(coat, x, y, point, out, cut, !cut && near->face == FACE_CURVE);
    if (!cut && bone->part->bevel > 0) {
        out = body_bevel(coat->body, *near, point, out);
    }
    *there = (Fragment){ink, tilt_of(out), .owner = coat->owner, .depth = (int16_t)depth};
}

void coat_offer(const PartCoat *coat, int x, int y, Crossing *near, double far, const Vec3 *normal)
{
    const Raster *raster = coat->raster;
    if (coat_shows(coat, surface_at(&raster->surface, x, y), raster_depth(raster, near->z))) {
        put_dressed(coat, x, y, (-y - 0.5) / (1 + raster->pose->from.taller), near, far, normal);
    }
}

/* Only a curve or a cut needs the far side. No ray is cast behind a depth under `nearest`. */
static void offer_row(const PartCoat *coat, const Convex *piece, int y, int nearest)
{
    const Raster *raster = coat->raster;
    const PosedPart *posed = coat->body->posed;
    Vec3 center = posed->center;
    double up = (-y - 0.5) / (1 + raster->pose->from.taller);
    double left = posed->box.x - center.x;
    double right = left + posed->box.width;
    convex_row(piece, up - center.y, &left, &right);
    if (left >= right) {
        return;
    }
    bool has_faces = coat->plain && part_is_hard(posed->bone->part);
    Rect row = span_between(left + center.x, right + center.x, y);
    Fragment *there = surface_at(&raster->surface, row.x, y);
    for (int x = row.x; x < row.x + row.width; x++, there++) {
        if (there->depth < nearest) {
            continue;
        }
        RaySpan span;
        span.near = convex_front(piece, x + 0.5 - center.x, up - center.y);
        span.far.z = 0;
        if ((piece->curved || coat->cut_count) &&
            !convex_span(piece, x + 0.5 - center.x, up - center.y, &span)) {
            continue;
        }
        span.near.z += center.z;
        span.far.z += center.z;
        int depth = raster_depth(raster, span.near.z);
        if (!coat_shows(coat, there, depth)) {
            continue;
        }
        if (has_faces && span.near.face >= 0) {
            *there = (Fragment){posed->bone->ink, piece->faces[span.near.face].tilt,
                                .owner = coat->owner, .depth = (int16_t)depth};
        } else {
            put_dressed(coat, x, y, up, &span.near, span.far.z, NULL);
        }
    }
}

void coat_offer_body(const PartCoat *coat)
{
    const Body *body = coat->body;
    Rect box = body->posed->box;
    bool is_polygon = body->posed->bone->outline;
    int nearest = raster_nearest(coat->raster, body->front);
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int i = 0; !is_polygon && i < body->count; i++) {
            offer_row(coat, &body->pieces[i], y, nearest);
        }
        for (int x = box.x; is_polygon && x < box.x + box.width; x++) {
            RaySpan spans[SPANS_MAX];
            for (int i = body_spans(body, x + 0.5, -y - 0.5, spans) - 1; i >= 0; i--) {
                coat_offer(coat, x, y, &spans[i].near, spans[i].far.z, NULL);
            }
        }
    }
}
