/* Marks, eyes and lines, which are painted on the skin of a part. */
#include <stdlib.h>

#include "paint/parts/raster.h"

/* Model pixels by which a line may lie under the surface and still show. */
static const double LINE_SINKS = 3;

enum {
    MARK_SLIDE_MAX = 2, /* pixels */
    SAMPLES_PER_PIXEL = 3
};

static bool is_own_skin(const Raster *raster, const PosedPart *decal, const Fragment *at)
{
    return at->owner && raster->surface.owners[at->owner].group ==
                            raster_owner(raster->pose->rig, decal->bone->skin);
}

static void paint_on_skin(const Raster *raster, const PosedPart *decal, int x, int y, Ink ink)
{
    Fragment *at = surface_at(&raster->surface, x, y);
    if (ink && is_own_skin(raster, decal, at)) {
        at->ink = ink;
        at->shade = 0;
    }
}

/* Where a pixel lies along one axis of a stamp, in its cells. It is alike from both ends, so that a
 * symmetrical stamp stays so. */
static double stamp_place(int at, int shown, int count)
{
    double tie = 2 * at >= shown ? -TIE_BREAK : TIE_BREAK;
    return (at + 0.5) * count / shown + tie;
}

/* The ink at (x, y) of a mark that fills `box`. An enlarged one has the corners of its shape cut
 * and its diagonals filled, as by Scale2x, or its pixels would look coarser than the rest. */
static Ink mark_ink(const PosedPart *mark, Rect box, int x, int y)
{
    const Stamp *stamp = mark->stamp;
    int turn = mark->mirrored ? STAMP_MIRROR_X : 0;
    Point at = {stamp_place(x - box.x, box.width, stamp->width),
                stamp_place(y - box.y, box.height, stamp->height)};
    int column = floor_int(at.x);
    int row = floor_int(at.y);
    Point off = {at.x - column - 0.5, at.y - row - 0.5};
    int right = off.x < 0 ? -1 : 1;
    int down = off.y < 0 ? -1 : 1;
    char own = stamp_mark(stamp, turn, column, row);
    char beside = stamp_mark(stamp, turn, column + right, row);
    bool clear = beside == '.';
    bool is_corner = box.width >= 2 * stamp->width &&
                     fabs(off.x) + fabs(off.y) > 0.5 - 4 * TIE_BREAK && clear != (own == '.') &&
                     clear == (stamp_mark(stamp, turn, column, row + down) == '.') &&
                     clear != (stamp_mark(stamp, turn, column - right, row) == '.') &&
                     clear != (stamp_mark(stamp, turn, column, row - down) == '.');
    return stamp_ink(stamp, (char)(is_corner ? beside : own), mark->bone->ink);
}

/* Whether the mark, laid at `box`, would put ink past the edge of what it is stamped on. */
static bool overhangs(const Raster *raster, const PosedPart *mark, Rect box)
{
    Rect seen = rect_overlap(box, rect_grown(raster->surface.box, 1));
    for (int y = seen.y; y < seen.y + seen.height; y++) {
        for (int x = seen.x; x < seen.x + seen.width; x++) {
            const Fragment *at = surface_at(&raster->surface, x, y);
            if ((!at->owner ||
                 (!is_own_skin(raster, mark, at) && raster_z(raster, at) < mark->joint.z)) &&
                mark_ink(mark, box, x, y)) {
                return true;
            }
        }
    }
    return false;
}

/* A mark in profile, such as a nose, backs onto its part if that keeps it whole. */
static Rect mark_box(const Raster *raster, const PosedPart *mark)
{
    for (int i = 0; mark->turned && i <= MARK_SLIDE_MAX; i++) {
        Rect box = rect_moved(mark->box, mark->mirrored ? i : -i, 0);
        if (!overhangs(raster, mark, box)) {
            return box;
        }
    }
    return mark->box;
}

static void draw_mark(const Raster *raster, const PosedPart *mark)
{
    Rect box = mark_box(raster, mark);
    Rect seen = rect_overlap(box, raster->pose->box);
    for (int y = seen.y; y < seen.y + seen.height; y++) {
        for (int x = seen.x; x < seen.x + seen.width; x++) {
            paint_on_skin(raster, mark, x, y,
                          mark->stamp ? mark_ink(mark, box, x, y)
                                      : eye_ink(&mark->eye, x - box.x, y - box.y));
        }
    }
}

/* A place on a line: its pixel, and the bead that it stands for. */
typedef struct {
    int x, y;
    Bead bead;
} LinePoint;

/* A point between two pixels goes to the part's own left, so that a pair is alike on both sides. */
static LinePoint line_point(const PosedPart *line, Vec3 point, double radius)
{
    return (LinePoint){floor_int(point.x + (line->axes.x.x < 0 ? -TIE_BREAK : TIE_BREAK)),
                       floor_int(TIE_BREAK - point.y),
                       {point, radius}};
}

static void draw_point(const Raster *raster, const PosedPart *line, LinePoint place)
{
    Vec3 center = place.bead.center;
    double radius = place.bead.radius;
    bool thin = radius < THIN_RADIUS;
    Rect box = rect_overlap(raster->pose->box, thin ? (Rect){place.x, place.y, 1, 1}
                                                    : pixels_around(center, center, radius));
    double deepest = center.z + LINE_SINKS * line->zoom;
    Ink ink = line->bone->ink;
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            Point away = {x + 0.5 - center.x, -y - 0.5 - center.y};
            if ((thin || point_dot(away, away) < radius * radius) &&
                raster_z(raster, surface_at(&raster->surface, x, y)) < deepest) {
                paint_on_skin(raster, line, x, y, ink);
            }
        }
    }
}

/* Each pixel is held back until the curve leaves the reach of the one before, so that a thin line
 * has no doubled corners. */
static void trace_line(const Raster *raster, const PosedPart *line, Vec3 shift)
{
    int samples = 1 + ceil_int(posed_length(line) * SAMPLES_PER_PIXEL);
    LinePoint drawn = {0};
    LinePoint held = {0};
    for (int i = 0; i <= samples; i++) {
        double share = (double)i / samples;
        LinePoint next = line_point(line, vec3_add(posed_along(line, share), shift),
                                    part_thickness(line->bone->part, share) * line->zoom / 2);
        if (i == 0 || next.bead.radius >= THIN_RADIUS) {
            draw_point(raster, line, drawn = next);
        } else if (abs(next.x - drawn.x) > 1 || abs(next.y - drawn.y) > 1) {
            draw_point(raster, line, drawn = held);
        }
        held = next;
    }
    draw_point(raster, line, held);
}

/* The lines of a row are whole pixels apart, so that they are alike and evenly spaced. */
static void trace_row(const Raster *raster, const PosedPart *line)
{
    Vec3 apart = vec3_sub(posed_point(line, vec3_of(line->bone->part->spacing)), line->joint);
    apart.x = round_mirrored(apart.x);
    for (int i = 0; i < line->bone->part->count; i++) {
        trace_line(raster, line, (Vec3){apart.x * i, round_int(apart.y * i), apart.z * i});
    }
}

void raster_add_decals(const Raster *raster)
{
    const Pose *pose = raster->pose;
    for (const PosedPart *posed = pose->parts; posed < pose->parts + pose->rig->count; posed++) {
        PartShape shape = posed->bone->part->shape;
        if (!posed->hidden && shape >= PART_MARK && shape <= PART_LINE) {
            (shape == PART_LINE ? trace_row : draw_mark)(raster, posed);
        }
    }
}
