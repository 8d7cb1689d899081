#include "gen/character/carving.h"

#include <stdlib.h>

enum {
    CARVING_MARGIN = 2,
    NUB_FREE_SIZE = 3 /* in a smaller ball, every pixel counts */
};

/* The halves of a spheroid overlap by this, so that rounding leaves no gap at its waist. */
static const double SEAM_OVERLAP = 1e-9;

static const Vec3 TOWARD_VIEWER = {0, 0, 1};

/* One part being added. */
typedef struct {
    Carving carving;
    const Part *part;
    const Placed *placed;
    uint8_t owner;
} Carver;

static inline void offer(const Carver *carver, int x, int y, Surface surface)
{
    int index = carving_index(&carver->carving, x, y);
    if (!carver->carving.owners[index] || carver->carving.surfaces[index].z < surface.z) {
        carver->carving.surfaces[index] = surface;
        carver->carving.owners[index] = carver->owner;
    }
}

static void offer_within_box(const Carver *carver, int x, int y, Surface surface)
{
    Rect box = carver->placed->box;
    offer(carver, clamp_int(x, box.x, box.x + box.width - 1),
          clamp_int(y, box.y, box.y + box.height - 1), surface);
}

/* A line between the pixels that hold two points of the part. It has no doubled corners unless it
 * is `stout`, which keeps an outlined slope from looking like a chain. */
static void carve_line(const Carver *carver, Vec3 from, Vec3 to, Vec3 normal, bool stout)
{
    int left = floor_int(from.x);
    int top = floor_int(-from.y);
    int across = floor_int(to.x) - left;
    int down = floor_int(-to.y) - top;
    int steps = max_int(1, max_int(abs(across), abs(down)));
    for (int i = 0, last_x = left, last_y = top; i <= steps; i++) {
        double share = (double)i / steps;
        double z = lerp(from.z, to.z, share);
        int x = left + round_mirrored(across * share);
        int y = top + round_int(down * share);
        offer_within_box(carver, x, y, (Surface){z, normal});
        if (stout && x != last_x && y != last_y) {
            offer_within_box(carver, down > 0 ? last_x : x, max_int(y, last_y),
                             (Surface){z, normal});
        }
        last_x = x;
        last_y = y;
    }
}

/* How far along `ray` from `start` it leaves one layer of the unit ball, or false if it misses. The
 * layer is a disc as wide as the ball is at `middle`, and twice `half` thick. */
static bool leave_layer(Vec3 start, Vec3 ray, double middle, double half, double *distance)
{
    const double slant = 1e-9; /* stands in for a ray that runs along a face or the rim */
    double a = max_real(ray.x * ray.x + ray.y * ray.y, slant * slant);
    double b = start.x * ray.x + start.y * ray.y;
    double room = b * b - a * (start.x * start.x + start.y * start.y - 1 + middle * middle);
    if (room <= 0) {
        return false;
    }
    double rate = fabs(ray.z) < slant ? slant : ray.z;
    double crossing = (middle - start.z) / rate;
    double face = crossing + half / fabs(rate);
    double rim = (sqrt(room) - b) / a;
    *distance = min_real(face, rim);
    return *distance > max_real(2 * crossing - face, (-sqrt(room) - b) / a);
}

static bool leave_layers(Vec3 start, Vec3 ray, int layers, double *distance)
{
    bool hit = false;
    for (int i = 0; i < layers; i++) {
        double far = 0;
        if (leave_layer(start, ray, (2.0 * i + 1) / layers - 1, 1.0 / layers, &far) &&
            (!hit || far > *distance)) {
            hit = true;
            *distance = far;
        }
    }
    return hit;
}

/* These turn a point, taken from the middle of a spheroid, into the normal there. */
static Axes normal_axes(const Axes *ball)
{
    Vec3 x = ball->x;
    Vec3 y = ball->y;
    Vec3 z = ball->z;
    return (Axes){{vec3_dot(x, x), vec3_dot(x, y), vec3_dot(x, z)},
                  {vec3_dot(y, x), vec3_dot(y, y), vec3_dot(y, z)},
                  {vec3_dot(z, x), vec3_dot(z, y), vec3_dot(z, z)}};
}

/* `side` is 1 for the dome above its waist, -1 for the bowl below, and 0 for all of an even one. A
 * point is on it where its product with its normal is 1. Layers are lit as the smooth shape is, or
 * each step would add a sliver of another tone. */
static void carve_half(const Carver *carver, double side)
{
    Placed half = *carver->placed;
    double waist = part_waist(carver->part);
    half.center = vec3_add(half.center, vec3_scale(half.axes.y, waist * half.radii.y));
    half.radii.y *= 1 - side * waist;
    Axes ball = placed_ball_axes(&half);
    Axes normals = normal_axes(&ball);
    Vec3 outward = vec3_scale((Vec3){ball.x.y, ball.y.y, ball.z.y}, side);
    double per_depth = 1 / normals.z.z;
    int layers = carver->part->layers;
    for (int y = half.box.y; y < half.box.y + half.box.height; y++) {
        const uint8_t *owner =
            carver->carving.owners + carving_index(&carver->carving, half.box.x, y);
        for (int x = half.box.x; x < half.box.x + half.box.width; x++, owner++) {
            if (*owner == carver->owner && !layers) {
                continue; /* a smooth shape has one front, and the other half has given it */
            }
            Vec3 at = {x + 0.5 - half.center.x, -y - 0.5 - half.center.y, 0};
            Vec3 normal = vec3_add(vec3_scale(normals.x, at.x), vec3_scale(normals.y, at.y));
            double room =
                normal.z * normal.z - normals.z.z * (normal.x * at.x + normal.y * at.y - 1);
            if (layers ? !leave_layers(axes_turn(&ball, at), ball.z, layers, &at.z) : room <= 0) {
                continue;
            }
            at.z = layers ? at.z : (sqrt(room) - normal.z) * per_depth;
            if (vec3_dot(at, outward) >= -SEAM_OVERLAP) {
                offer(
                    carver, x, y,
                    (Surface){half.center.z + at.z, vec3_add(normal, vec3_scale(normals.z, at.z))});
            }
        }
    }
}

static void carve_spheroid(const Carver *carver)
{
    const Placed *placed = carver->placed;
    if (part_waist(carver->part) == 0) {
        carve_half(carver, 0);
    } else {
        carve_half(carver, 1);
        carve_half(carver, -1);
    }
    /* However thin its halves or layers are, it keeps one pixel. */
    if (min_real(min_real(placed->radii.x, placed->radii.y), placed->radii.z) < 2 * THIN_RADIUS) {
        carve_line(carver, placed->center, placed->center, TOWARD_VIEWER, false);
    }
}

static Rect box_around(const Carver *carver, Vec3 a, Vec3 b, double margin)
{
    return rect_overlap(carver->placed->box, pixels_around(a, b, margin));
}

/* The ball that lies `share` of the way from one bead to the next. */
static inline void offer_ball(const Carver *carver, int x, int y, Bead from, Bead to, double share)
{
    Vec3 center = vec3_lerp(from.center, to.center, share);
    double radius = lerp(from.radius, to.radius, share);
    Vec3 normal = vec3_sub(pixel_center(x, y, center.z), center);
    double room = radius * radius - normal.x * normal.x - normal.y * normal.y;
    if (room > 0) {
        normal.z = sqrt(room);
        offer(carver, x, y, (Surface){center.z + normal.z, normal});
    }
}

/* Of the balls that slide from one bead to the next, each pixel takes the one nearest the viewer:
 * that is the one across from it, moved along by the taper and the slope. Seen end on, it is one
 * of the two beads. */
static void carve_piece(const Carver *carver, Bead from, Bead to)
{
    Vec3 along = vec3_sub(to.center, from.center);
    double growth = to.radius - from.radius;
    double flat = along.x * along.x + along.y * along.y - growth * growth;
    bool end_on = flat < 1e-6;
    double per_flat = end_on ? 0 : 1 / flat;
    double slope = end_on ? 0 : along.z / sqrt(flat * (flat + along.z * along.z));
    Rect box = box_around(carver, from.center, to.center, max_real(from.radius, to.radius));
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            Vec3 at = vec3_sub(pixel_center(x, y, 0), from.center);
            double pull = at.x * along.x + at.y * along.y + from.radius * growth;
            double widest =
                from.radius * from.radius - at.x * at.x - at.y * at.y + pull * pull * per_flat;
            if (end_on) {
                offer_ball(carver, x, y, from, to, 0);
                offer_ball(carver, x, y, from, to, 1);
            } else if (widest > 0) {
                offer_ball(carver, x, y, from, to,
                           clamp_real(pull * per_flat + slope * sqrt(widest), 0, 1));
            }
        }
    }
}

static void carve_limb(const Carver *carver, double zoom)
{
    Bead beads[BEADS_MAX];
    int count = limb_beads(carver->part, carver->placed, zoom, beads);
    for (int i = 1; i < count; i++) {
        Bead from = beads[i - 1];
        Bead to = beads[i];
        if (max_real(from.radius, to.radius) >= THIN_RADIUS) {
            carve_piece(carver, from, to);
        }
        if (min_real(from.radius, to.radius) < THIN_RADIUS) {
            carve_line(carver, from.center, to.center, TOWARD_VIEWER, from.radius + to.radius > 1);
        }
    }
}

/* Gives the triangle's normal, on the viewer's side. */
static Vec3 carve_triangle(const Carver *carver, Vec3 a, Vec3 b, Vec3 c)
{
    Vec3 u = vec3_sub(b, a);
    Vec3 v = vec3_sub(c, a);
    Vec3 normal = {u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};
    double area = normal.z;
    normal = vec3_scale(normal, area < 0 ? -1 : 1);
    Rect box = rect_union(box_around(carver, a, b, 1), box_around(carver, a, c, 1));
    for (int y = box.y; fabs(area) > 1e-6 && y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            Vec3 at = vec3_sub(pixel_center(x, y, 0), a);
            double of_u = (at.x * v.y - at.y * v.x) / area;
            double of_v = (u.x * at.y - u.y * at.x) / area;
            if (of_u >= 0 && of_v >= 0 && of_u + of_v <= 1) {
                offer(carver, x, y, (Surface){a.z + of_u * u.z + of_v * v.z, normal});
            }
        }
    }
    return normal;
}

/* Its rim is drawn as lines, so that it has clean edges and still shows edge on. */
static void carve_fin(const Carver *carver, View view)
{
    int count = carver->part->corners.count;
    Vec3 first = fin_corner(carver->part, carver->placed, view, 0);
    Vec3 from = fin_corner(carver->part, carver->placed, view, 1);
    for (int i = 2; i < count; i++) {
        Vec3 to = fin_corner(carver->part, carver->placed, view, i);
        Vec3 normal = carve_triangle(carver, first, from, to);
        carve_line(carver, from, to, normal, false);
        if (i == 2) {
            carve_line(carver, first, from, normal, false);
        }
        if (i == count - 1) {
            carve_line(carver, first, to, normal, false);
        }
        from = to;
    }
}

/* A ball that just reaches a new row or column would show there as one pixel. */
static void shave_nubs(const Carving *carving, const Placed *placed, uint8_t owner)
{
    Rect box = placed->box;
    int width = carving->box.width;
    if (min_int(box.width, box.height) < NUB_FREE_SIZE) {
        return;
    }
    for (int y = box.y; y < box.y + box.height; y++) {
        uint8_t *at = carving->owners + carving_index(carving, box.x, y);
        for (const uint8_t *end = at + box.width; at < end; at++) {
            if (*at == owner && !at[-1] + !at[1] + !at[-width] + !at[width] == 3) {
                *at = 0;
            }
        }
    }
}

/* The pixels of a row from the first that has an owner to the last, as a box from the pivot. */
static Rect owned_part_of_row(const Carving *carving, int y)
{
    const uint8_t *owners = carving->owners + carving_index(carving, carving->box.x, y);
    int start = 0;
    int end = carving->box.width;
    while (start < end && !owners[start]) {
        start++;
    }
    while (start < end && !owners[end - 1]) {
        end--;
    }
    return (Rect){carving->box.x + start, y, end - start, 1};
}

/* A row's outline may belong to the row above it or to the one below. */
static void find_runs(Carving *carving)
{
    Rect above = {0};
    Rect here = {0};
    for (int y = carving->box.y + 1; y < carving->box.y + carving->box.height - 1; y++) {
        Rect below = owned_part_of_row(carving, y + 1);
        Rect near = rect_union(rect_union(above, here), below);
        if (near.width > 0) {
            int start = carving_index(carving, near.x - 1, y);
            carving->runs[carving->run_count++] =
                (Run){start, start + near.width + 2, near.x - 1, y};
        }
        above = here;
        here = below;
    }
}

Carving carve_pose(const Pose *pose, Arena *arena)
{
    Rect box = rect_grown(pose->box, CARVING_MARGIN);
    int area = box.width * box.height;
    Carving carving = {box, ARENA_ARRAY(arena, uint8_t, area), ARENA_ARRAY(arena, Surface, area),
                       ARENA_ARRAY(arena, Run, box.height), 0};
    for (int i = 0; i < pose->rig->count; i++) {
        Carver carver = {carving, pose->rig->bones[i].part, &pose->parts[i], (uint8_t)(i + 1)};
        if (carver.placed->hidden) {
            continue;
        }
        if (carver.part->shape == SHAPE_SPHEROID) {
            carve_spheroid(&carver);
        } else if (carver.part->shape == SHAPE_LIMB) {
            carve_limb(&carver, pose->zoom);
        } else if (carver.part->shape == SHAPE_FIN) {
            carve_fin(&carver, pose->view);
        }
    }
    for (int i = 0; i < pose->rig->count; i++) {
        if (pose->rig->bones[i].part->shape == SHAPE_SPHEROID && !pose->parts[i].hidden) {
            shave_nubs(&carving, &pose->parts[i], (uint8_t)(i + 1));
        }
    }
    find_runs(&carving);
    return carving;
}
