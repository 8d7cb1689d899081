#include "gen/character/carving.h"

#include <stdlib.h>

enum {
    CARVING_MARGIN = 2,
    NUB_FREE_SIZE = 3 /* in a smaller ball, every pixel counts */
};

/* Below this radius a ball can slip between the centres of pixels. */
static const double THIN_RADIUS = 0.75;

static const Vec3 TOWARD_VIEWER = {0, 0, 1};

/* One part being added. */
typedef struct {
    Carving *carving;
    const Part *part;
    const Placed *placed;
    uint8_t owner;
} Carver;

static inline bool is_nearest(const Carver *carver, int x, int y, double z)
{
    int index = carving_index(carver->carving, x, y);
    return !carver->carving->owners[index] || carver->carving->surfaces[index].z < z;
}

static inline void offer(const Carver *carver, int x, int y, Surface surface)
{
    if (is_nearest(carver, x, y, surface.z)) {
        int index = carving_index(carver->carving, x, y);
        carver->carving->surfaces[index] = surface;
        carver->carving->owners[index] = carver->owner;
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
        int x = left + round_int(abs(across) * share) * (across < 0 ? -1 : 1);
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

/* How far along `ray` from `start` it leaves the unit ball, or false if it misses. */
static inline bool leave_ball(Vec3 start, Vec3 ray, double *distance, Vec3 *normal)
{
    double a = vec3_dot(ray, ray);
    double b = vec3_dot(start, ray);
    double room = b * b - a * (vec3_dot(start, start) - 1);
    if (room <= 0) {
        return false;
    }
    *distance = (sqrt(room) - b) / a;
    *normal = vec3_add(start, vec3_scale(ray, *distance));
    return true;
}

/* The same for one layer: a disc as wide as the ball is at `middle`, and twice `half` thick. */
static bool leave_layer(Vec3 start, Vec3 ray, double middle, double half, double *distance,
                        Vec3 *normal)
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
    /* It is lit as the ball is, or each step would add a sliver of another tone. */
    *normal = vec3_add(start, vec3_scale(ray, *distance));
    return *distance > max_real(2 * crossing - face, (-sqrt(room) - b) / a);
}

static bool leave_layers(Vec3 start, Vec3 ray, int layers, double *distance, Vec3 *normal)
{
    bool hit = false;
    for (int i = 0; i < layers; i++) {
        double far = 0;
        Vec3 facing;
        if (leave_layer(start, ray, (2.0 * i + 1) / layers - 1, 1.0 / layers, &far, &facing) &&
            (!hit || far > *distance)) {
            hit = true;
            *distance = far;
            *normal = facing;
        }
    }
    return hit;
}

/* `side` is 1 for the dome above its waist, -1 for the bowl below, and 0 for all of an even one. */
static void carve_half(const Carver *carver, double side)
{
    Placed half = *carver->placed;
    double waist = part_waist(carver->part);
    half.center = vec3_add(half.center, vec3_scale(half.axes.y, waist * half.radii.y));
    half.radii.y *= 1 - side * waist;
    Axes ball = placed_ball_axes(&half);
    Vec3 right = ball.x;
    Vec3 up = ball.y;
    Vec3 ray = ball.z;
    int layers = carver->part->layers;
    for (int y = half.box.y; y < half.box.y + half.box.height; y++) {
        Vec3 row = vec3_scale(up, -y - 0.5 - half.center.y);
        const uint8_t *owner =
            carver->carving->owners + carving_index(carver->carving, half.box.x, y);
        for (int x = half.box.x; x < half.box.x + half.box.width; x++, owner++) {
            if (*owner == carver->owner && !layers) {
                continue; /* a smooth shape has one front, and the other half has given it */
            }
            Vec3 start = vec3_add(row, vec3_scale(right, x + 0.5 - half.center.x));
            double distance = 0;
            Vec3 own = {0};
            bool hit = layers ? leave_layers(start, ray, layers, &distance, &own)
                              : leave_ball(start, ray, &distance, &own);
            if (hit && own.y * side >= -1e-9 &&
                is_nearest(carver, x, y, half.center.z + distance)) {
                Vec3 normal = {vec3_dot(own, right), vec3_dot(own, up), vec3_dot(own, ray)};
                offer(carver, x, y, (Surface){half.center.z + distance, normal});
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

/* The pixels of the part around two points, and `margin` beyond. */
static Rect box_around(const Carver *carver, Vec3 a, Vec3 b, double margin)
{
    int left = round_int(min_real(a.x, b.x) - margin);
    int top = round_int(-max_real(a.y, b.y) - margin);
    return rect_overlap(carver->placed->box,
                        (Rect){left, top, round_int(max_real(a.x, b.x) + margin) - left,
                               round_int(-min_real(a.y, b.y) + margin) - top});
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

Carving carve_pose(const Pose *pose, Arena *arena)
{
    Rect box = rect_grown(pose->box, CARVING_MARGIN);
    int area = box.width * box.height;
    Carving carving = {box, ARENA_ARRAY(arena, uint8_t, area), ARENA_ARRAY(arena, Surface, area)};
    for (int i = 0; i < pose->rig->count; i++) {
        Carver carver = {&carving, pose->rig->bones[i].part, &pose->parts[i], (uint8_t)(i + 1)};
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
    return carving;
}
