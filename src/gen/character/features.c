#include <stdlib.h>

#include "gen/character/painter.h"

/* Model pixels by which a line may lie under the surface and still show. */
static const double LINE_SINKS = 3;

enum {
    MARK_SLIDE_MAX = 2, /* pixels */
    SAMPLES_PER_PIXEL = 3
};

/* Paints a pixel of the pose if the feature's own skin shows there. */
static void dab_on_skin(const Painter *painter, const Bone *feature, int x, int y, Ink ink)
{
    int index = carving_index(&painter->carving, x, y);
    const Bone *bone = bone_at(painter, index);
    if (ink && bone && bone->skin == feature->skin) {
        painter->dabs[index] = (Dab){.ink = ink};
    }
}

/* Whether the stamp, laid at `box`, would put ink past the edge of what it is stamped on. */
static bool overhangs(const Painter *painter, const Bone *mark, const Placed *placed, Rect box)
{
    Rect seen = rect_overlap(box, painter->carving.box);
    for (int y = seen.y; y < seen.y + seen.height; y++) {
        for (int x = seen.x; x < seen.x + seen.width; x++) {
            int index = carving_index(&painter->carving, x, y);
            const Bone *bone = bone_at(painter, index);
            if ((!bone || (bone->skin != mark->skin &&
                           painter->carving.surfaces[index].z < placed->joint.z)) &&
                mark_ink(placed->stamp, box, placed->mirrored, x, y)) {
                return true;
            }
        }
    }
    return false;
}

/* A mark in profile, such as a nose, backs onto its part if that keeps it whole. */
static Rect mark_box(const Painter *painter, const Bone *mark, const Placed *placed)
{
    Rect box = placed->box;
    for (int i = 0; placed->turned && i <= MARK_SLIDE_MAX; i++) {
        if (!overhangs(painter, mark, placed, box)) {
            return box;
        }
        box.x += placed->mirrored ? 1 : -1;
    }
    return placed->box;
}

static void stamp_mark(const Painter *painter, const Bone *mark, const Placed *placed)
{
    Rect box = mark_box(painter, mark, placed);
    Rect seen = rect_overlap(box, painter->pose->box);
    for (int y = seen.y; y < seen.y + seen.height; y++) {
        for (int x = seen.x; x < seen.x + seen.width; x++) {
            dab_on_skin(painter, mark, x, y,
                        mark->part->shape == SHAPE_EYE
                            ? eye_ink(&placed->eye, x - box.x, y - box.y)
                            : mark_ink(placed->stamp, box, placed->mirrored, x, y));
        }
    }
}

/* A place on a line: its pixel, and the bead that it stands for. */
typedef struct {
    int x, y;
    Bead bead;
} Stitch;

/* A point between two pixels goes to the part's own left, so that a pair is alike on both sides. */
static Stitch stitch_at(const Placed *placed, Vec3 point, double radius)
{
    return (Stitch){floor_int(point.x + (placed->axes.x.x < 0 ? -TIE_BREAK : TIE_BREAK)),
                    floor_int(TIE_BREAK - point.y),
                    {point, radius}};
}

static void sew(const Painter *painter, const Bone *line, Stitch stitch)
{
    Vec3 center = stitch.bead.center;
    double radius = stitch.bead.radius;
    bool thin = radius < THIN_RADIUS;
    Rect box = rect_overlap(painter->pose->box, thin ? (Rect){stitch.x, stitch.y, 1, 1}
                                                     : pixels_around(center, center, radius));
    double deepest = center.z + LINE_SINKS * painter->pose->zoom;
    Ink ink = part_ink(line->part);
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            Vec3 away = vec3_sub(pixel_center(x, y, center.z), center);
            if ((thin || vec3_dot(away, away) < radius * radius) &&
                painter->carving.surfaces[carving_index(&painter->carving, x, y)].z < deepest) {
                dab_on_skin(painter, line, x, y, ink);
            }
        }
    }
}

/* Each pixel is held back until the curve leaves the reach of the one before, so that a thin line
 * has no doubled corners. */
static void trace_line(const Painter *painter, const Bone *line, const Placed *placed, Vec3 shift)
{
    int samples = 1 + ceil_int(placed_length(placed) * SAMPLES_PER_PIXEL);
    Stitch sewn = {0};
    Stitch held = {0};
    for (int i = 0; i <= samples; i++) {
        double share = (double)i / samples;
        Stitch next = stitch_at(placed, vec3_add(placed_along(placed, share), shift),
                                part_thickness(line->part, share) * painter->pose->zoom / 2);
        if (i == 0 || next.bead.radius >= THIN_RADIUS) {
            sew(painter, line, sewn = next);
        } else if (abs(next.x - sewn.x) > 1 || abs(next.y - sewn.y) > 1) {
            sew(painter, line, sewn = held);
        }
        held = next;
    }
    sew(painter, line, held);
}

/* The lines of a row are whole pixels apart, so that they are alike and evenly spaced. */
static void trace_row(const Painter *painter, const Bone *line, const Placed *placed)
{
    Vec3 apart = vec3_sub(placed_point(placed, vec3_of(line->part->spacing)), placed->joint);
    apart.x = round_mirrored(apart.x);
    for (int i = 0; i < line->part->count; i++) {
        trace_line(painter, line, placed, (Vec3){apart.x * i, round_int(apart.y * i), apart.z * i});
    }
}

void paint_features(const Painter *painter)
{
    for (int i = 0; i < painter->pose->rig->count; i++) {
        const Bone *bone = &painter->bones[i];
        const Placed *placed = &painter->pose->parts[i];
        if (placed->hidden) {
            continue;
        }
        if (bone->part->shape == SHAPE_LINE) {
            trace_row(painter, bone, placed);
        } else if (bone->part->shape == SHAPE_MARK || bone->part->shape == SHAPE_EYE) {
            stamp_mark(painter, bone, placed);
        }
    }
}
