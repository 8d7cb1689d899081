#include "paint/parts/raster.h"

#include <stdlib.h>

enum {
    NUB_FREE_SIZE = 3 /* in a smaller ball, every pixel counts */
};

static const Vec3 TOWARD_VIEWER = {0, 0, 1};

static inline void offer(const PartCoat *coat, int x, int y, double z, double thickness,
                         Vec3 normal)
{
    Rect box = coat->body->posed->box;
    coat_offer(coat, clamp_int(x, box.x, box.x + box.width - 1),
               clamp_int(y, box.y, box.y + box.height - 1), &(Crossing){.z = z}, z - thickness,
               &normal);
}

/* A line between the pixels that hold two points of the part. It has no doubled corners unless it
 * is `stout`, which keeps an outlined slope from looking like a chain. */
static void add_line(const PartCoat *coat, Vec3 from, Vec3 to, Vec3 normal, bool stout)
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
        offer(coat, x, y, z, 0, normal);
        if (stout && x != last_x && y != last_y) {
            offer(coat, down > 0 ? last_x : x, max_int(y, last_y), z, 0, normal);
        }
        last_x = x;
        last_y = y;
    }
}

/* The ball that lies `share` of the way from one bead to the next. */
static inline void offer_ball(const PartCoat *coat, int x, int y, Bead from, Bead to, double share)
{
    Vec3 center = vec3_lerp(from.center, to.center, share);
    double radius = lerp(from.radius, to.radius, share);
    Vec3 normal = {x + 0.5 - center.x, -y - 0.5 - center.y, 0};
    double room = radius * radius - normal.x * normal.x - normal.y * normal.y;
    if (room > 0) {
        normal.z = sqrt(room);
        offer(coat, x, y, center.z + normal.z, 2 * normal.z, normal);
    }
}

/* Of the balls that slide from one bead to the next, each pixel takes the one nearest the viewer:
 * that is the one across from it, moved along by the taper and the slope. Seen end on, it is one
 * of the two beads. */
static void add_piece(const PartCoat *coat, Bead from, Bead to)
{
    Vec3 along = vec3_sub(to.center, from.center);
    double growth = to.radius - from.radius;
    double flat = along.x * along.x + along.y * along.y - growth * growth;
    bool end_on = flat < TIE_BREAK;
    double per_flat = end_on ? 0 : 1 / flat;
    double slope = end_on ? 0 : along.z / sqrt(flat * (flat + along.z * along.z));
    Rect box =
        rect_overlap(coat->body->posed->box,
                     pixels_around(from.center, to.center, max_real(from.radius, to.radius)));
    int nearest = raster_nearest(coat->raster,
                                 max_real(from.center.z + from.radius, to.center.z + to.radius));
    for (int y = box.y; y < box.y + box.height; y++) {
        const Fragment *there = surface_at(&coat->raster->surface, box.x, y);
        for (int x = box.x; x < box.x + box.width; x++, there++) {
            if (there->depth < nearest) {
                continue;
            }
            Point at = {x + 0.5 - from.center.x, -y - 0.5 - from.center.y};
            double pull = at.x * along.x + at.y * along.y + from.radius * growth;
            double widest = from.radius * from.radius - point_dot(at, at) + pull * pull * per_flat;
            if (end_on) {
                offer_ball(coat, x, y, from, to, 0);
                offer_ball(coat, x, y, from, to, 1);
            } else if (widest > 0) {
                offer_ball(coat, x, y, from, to,
                           clamp_real(pull * per_flat + slope * sqrt(widest), 0, 1));
            }
        }
    }
}

static void add_limb(const PartCoat *coat)
{
    Bead beads[BEADS_MAX];
    int count = limb_beads(coat->body->posed, beads);
    for (int i = 1; i < count; i++) {
        Bead from = beads[i - 1];
        Bead to = beads[i];
        if (max_real(from.radius, to.radius) >= THIN_RADIUS) {
            add_piece(coat, from, to);
        }
        if (min_real(from.radius, to.radius) < THIN_RADIUS) {
            add_line(coat, from.center, to.center, TOWARD_VIEWER, from.radius + to.radius > 1);
        }
    }
}

/* Gives the triangle's normal, on the viewer's side. */
static Vec3 add_triangle(const PartCoat *coat, Vec3 a, Vec3 b, Vec3 c)
{
    Vec3 u = vec3_sub(b, a);
    Vec3 v = vec3_sub(c, a);
    Vec3 normal = vec3_cross(u, v);
    double area = normal.z;
    normal = vec3_scale(normal, area < 0 ? -1 : 1);
    Rect box = rect_union(pixels_around(a, b, 1), pixels_around(a, c, 1));
    for (int y = box.y; fabs(area) > TIE_BREAK && y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            Point at = {x + 0.5 - a.x, -y - 0.5 - a.y};
            double of_u = (at.x * v.y - at.y * v.x) / area;
            double of_v = (u.x * at.y - u.y * at.x) / area;
            if (of_u >= 0 && of_v >= 0 && of_u + of_v <= 1) {
                offer(coat, x, y, a.z + of_u * u.z + of_v * v.z, 0, normal);
            }
        }
    }
    return normal;
}

/* Its rim is drawn as lines, so that it has clean edges and still shows edge on. */
static void add_fin(const PartCoat *coat)
{
    const PosedPart *posed = coat->body->posed;
    View view = coat->raster->pose->view;
    int count = posed->bone->part->corners.count;
    Vec3 first = fin_corner(posed, view, 0);
    Vec3 from = fin_corner(posed, view, 1);
    for (int i = 2; i < count; i++) {
        Vec3 to = fin_corner(posed, view, i);
        Vec3 normal = add_triangle(coat, first, from, to);
        add_line(coat, from, to, normal, false);
        if (i == 2) {
            add_line(coat, first, from, normal, false);
        }
        if (i == count - 1) {
            add_line(coat, first, to, normal, false);
        }
        from = to;
    }
}

/* A ball that just reaches a new row or column would show there as one pixel. */
static void shave_nubs(const Surface *surface, Rect box, uint8_t owner)
{
    int stride = surface->stride;
    for (int y = box.y; min_int(box.width, box.height) >= NUB_FREE_SIZE && y < box.y + box.height;
         y++) {
        Fragment *at = surface_at(surface, box.x, y);
        for (const Fragment *end = at + box.width; at < end; at++) {
            if (at->owner == owner &&
                !at[-1].ink + !at[1].ink + !at[-stride].ink + !at[stride].ink == 3) {
                *at = NO_FRAGMENT;
            }
        }
    }
}

static bool acts_on(const Rig *rig, const PosedPart *tool, const PosedPart *solid)
{
    const Bone *skin = &rig->bones[tool->bone->skin];
    bool free = !part_is_solid(skin->part) && tool->bone->part->shape != PART_PATCH;
    return tool->bone->skin == solid->bone->skin ||
           (free && solid->bone->original < tool->bone->original);
}

/* `tools` are the bodies that paint or cut. */
static void add_solid(PartCoat coat, Body *tools, int tool_count)
{
    const PosedPart *posed = coat.body->posed;
    for (Body *tool = tools; tool < tools + tool_count; tool++) {
        const Part *part = tool->posed->bone->part;
        if (acts_on(coat.raster->pose->rig, tool->posed, posed) &&
            (part->pattern || bodies_may_meet(tool, coat.body))) {
            *(part->action == PART_CUTS ? &coat.cuts[coat.cut_count++]
                                        : &coat.paints[coat.paint_count++]) = tool;
        }
    }
    const Part *own = posed->bone->part;
    coat.plain = !coat.cut_count && !coat.paint_count && !own->pattern && own->bevel == 0 &&
                 !own->texture.plan;
    (own->shape == PART_LIMB  ? add_limb
     : own->shape == PART_FIN ? add_fin
                              : coat_offer_body)(&coat);
    /* However thin a spheroid's halves or layers are, it keeps one pixel. */
    Vec3 radii = posed->radii;
    if (own->shape == PART_SPHEROID &&
        min_real(min_real(radii.x, radii.y), radii.z) < 2 * THIN_RADIUS) {
        add_line(&coat, posed->center, posed->center, TOWARD_VIEWER, false);
    }
}

/* What is nearer comes first, so that little is painted and then covered. */
static int compare_nearness(const void *a, const void *b)
{
    const PosedPart *first = *(const PosedPart *const *)a;
    const PosedPart *second = *(const PosedPart *const *)b;
    return first->center.z != second->center.z ? (first->center.z < second->center.z ? 1 : -1)
                                               : (first > second) - (first < second);
}

Raster raster_pose(const Pose *pose, const Owner *owners, Rect skipped, Arena *arena)
{
    const Rig *rig = pose->rig;
    Raster raster = {pose, surface_new(rect_grown(pose->box, 1), owners, arena),
                     DEPTH_FAR / (pose->reach + 1), NULL};
    /* Its rim is drawn, since that decides whether a pixel just outside is a nub. */
    skipped = rect_overlap(rect_grown(skipped, -1), pose->box);
    for (int y = skipped.y; y < skipped.y + skipped.height; y++) {
        for (int x = skipped.x; x < skipped.x + skipped.width; x++) {
            surface_at(&raster.surface, x, y)->depth = -DEPTH_FAR;
        }
    }
    const PosedPart **solids = ARENA_ARRAY(arena, const PosedPart *, rig->count);
    int solid_count = 0;
    Body *tools = NULL;
    int tool_count = 0;
    for (int i = 0; i < rig->count; i++) {
        const PosedPart *posed = &pose->parts[rig->written[i]];
        if (!posed->hidden && part_is_solid(posed->bone->part)) {
            solids[solid_count++] = posed;
        } else if (!posed->hidden && part_has_body(posed->bone->part)) {
            *ARENA_PUSH(arena, tools, tool_count) = body_new(posed, arena);
        }
        if (posed->bone->texture.pixels && !raster.texels) {
            raster.texels =
                ARENA_ARRAY(arena, Color, raster.surface.stride * raster.surface.box.height);
        }
    }
    if (rig->named <= PARTS_MAX) { /* or owners cannot tell which was written later */
        qsort((void *)solids, (size_t)solid_count, sizeof(const PosedPart *), compare_nearness);
    }
    Body **lists = ARENA_ARRAY(arena, Body *, 2 * tool_count);
    for (int i = 0; i < solid_count; i++) {
        Body body = part_has_body(solids[i]->bone->part) ? body_new(solids[i], arena)
                                                         : (Body){.posed = solids[i]};
        PartCoat coat = {&raster, &body, raster_owner(rig, (int)(solids[i] - pose->parts)),
                         .cuts = lists, lists + tool_count};
        add_solid(coat, tools, tool_count);
    }
    for (int i = 0; i < rig->count; i++) {
        const Part *part = rig->bones[i].part;
        if (part->shape == PART_SPHEROID && part_is_solid(part) && !pose->parts[i].hidden) {
            shave_nubs(&raster.surface, pose->parts[i].box, raster_owner(rig, i));
        }
    }
    return raster;
}
