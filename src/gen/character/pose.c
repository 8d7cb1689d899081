#include "gen/character/pose.h"

/* A mark shows while its forward side has this much toward the viewer, and shows its side picture
 * once that points this far across. */
static const double MARK_SHOWS = -0.02, MARK_TURNED = 0.8;

enum {
    CURVE_PIECES = 6, /* the fewest in a limb that bends */
    BROAD_WIDTH = 4   /* pixels */
};

/* Turns `from` toward `toward`, and that away from where `from` was. */
static void turn_pair(Vec3 *from, Vec3 *toward, double degrees)
{
    if (degrees != 0) {
        double cosine = cos_turns(degrees / 360);
        double sine = sin_turns(degrees / 360);
        Vec3 turned = vec3_add(vec3_scale(*from, cosine), vec3_scale(*toward, sine));
        *toward = vec3_sub(vec3_scale(*toward, cosine), vec3_scale(*from, sine));
        *from = turned;
    }
}

static Axes axes_rotated(Axes axes, Vec3 rotation)
{
    turn_pair(&axes.z, &axes.x, rotation.y);
    turn_pair(&axes.y, &axes.z, rotation.x);
    turn_pair(&axes.x, &axes.y, rotation.z);
    return axes;
}

/* The same axes from a camera moved `degrees` toward the creature's eye level and its front. */
static Axes axes_cheated(Axes axes, const Shot *shot, View view, double degrees)
{
    if (degrees == 0) {
        return axes;
    }
    View kinder = view_new(shot->yaw - view.yaw_sin * max_real(0, degrees) / 360,
                           clamp_real(shot->pitch - degrees / 360, 0, 0.25));
    return (Axes){view_turn(kinder, view_unturn(view, axes.x)),
                  view_turn(kinder, view_unturn(view, axes.y)),
                  view_turn(kinder, view_unturn(view, axes.z))};
}

Vec3 placed_point(const Placed *placed, Vec3 own)
{
    return vec3_add(placed->joint, axes_turn(&placed->axes, vec3_times(own, placed->scale)));
}

/* The nearest place for the middle of something `size` across at which its edges are whole. */
static double snap_middle(double middle, double size, double lean)
{
    double half = max_int(1, round_int(size - TIE_BREAK)) % 2 * 0.5;
    return round_int(middle - half + lean * TIE_BREAK) + half;
}

/* Ties go the way the creature faces, or else outward, so that left and right are alike. */
static Vec3 snap_point(Vec3 point, double width, double height, View view)
{
    double across = view.yaw_sin != 0 ? view.yaw_sin : point.x + TIE_BREAK;
    return (Vec3){snap_middle(point.x, width, across < 0 ? -1 : 1), snap_middle(point.y, height, 1),
                  point.z};
}

/* How far a spheroid reaches from its middle along a line of the view. The vector holds its three
 * radii as they show along that line, and `waist` is its widest place, from -1 to 1. */
static double reach_along(Vec3 radii, double waist, double bulge)
{
    Vec3 half = {radii.x, radii.y - waist * fabs(radii.y), radii.z};
    return waist * radii.y + bulge * vec3_length(half);
}

/* The same along each axis of the view, or with a `sign` of -1 against it. */
static Vec3 spheroid_reach(const Part *part, const Placed *placed, double sign)
{
    Vec3 x = vec3_scale(placed->axes.x, placed->radii.x);
    Vec3 y = vec3_scale(placed->axes.y, placed->radii.y * sign);
    Vec3 z = vec3_scale(placed->axes.z, placed->radii.z);
    /* The rims of flat layers stand out of the smooth shape. */
    double layers = part->layers;
    double bulge = part->layers ? sqrt(1 + (2 * layers - 1) / (layers * layers)) : 1;
    double waist = part_waist(part);
    return (Vec3){reach_along((Vec3){x.x, y.x, z.x}, waist, bulge),
                  reach_along((Vec3){x.y, y.y, z.y}, waist, bulge),
                  reach_along((Vec3){x.z, y.z, z.z}, waist, bulge)};
}

/* Takes in the pixels whose centres lie within `extent` of `center`. */
static void cover(Placed *placed, Vec3 center, Vec3 extent)
{
    double across = max_real(extent.x, 0.5);
    double down = max_real(extent.y, 0.5);
    int left = ceil_int(center.x - across - 0.5);
    int top = ceil_int(-center.y - down - 0.5);
    Rect box = {left, top, floor_int(center.x + across + 0.5) - left,
                floor_int(-center.y + down + 0.5) - top};
    placed->box = rect_union(placed->box, box);
    placed->reach = max_real(placed->reach, fabs(center.z) + extent.z);
}

/* A broad part changes its width by two pixels at a time and its height by one, so that at any zoom
 * it is round and its marks lie on its centre line. */
static Vec3 fitted_size(const Part *part, double zoom)
{
    Vec3 size = vec3_of(part->size);
    if (part->shape == SHAPE_SPHEROID && part->snap && size.x * zoom >= BROAD_WIDTH) {
        size.x = (size.x + 2 * round_int(size.x * (zoom - 1) / 2)) / zoom;
        size.y = max_real(1, size.y + round_int(size.y * (zoom - 1))) / zoom;
    }
    return size;
}

static void place_spheroid(const Part *part, Placed *placed, View view, double zoom)
{
    Vec3 size = fitted_size(part, zoom);
    placed->radii = vec3_scale(vec3_times(size, placed->scale), 0.5);
    placed->center = placed_point(placed, vec3_of(part->center));
    placed->ball = placed_ball_axes(placed);
    Vec3 ahead = spheroid_reach(part, placed, 1);
    Vec3 behind = spheroid_reach(part, placed, -1);
    Vec3 extent = vec3_lerp(ahead, behind, 0.5);
    Vec3 middle = vec3_add(placed->center, vec3_sub(ahead, extent));
    if (part->shape == SHAPE_SPHEROID && part->snap) {
        /* Its width at rest decides, or it would jitter sideways as it turns and stretches. */
        Vec3 shift = vec3_sub(snap_point(middle, size.x * zoom, 2 * extent.y, view), middle);
        placed->joint = vec3_add(placed->joint, shift);
        placed->center = vec3_add(placed->center, shift);
        middle = vec3_add(middle, shift);
    }
    cover(placed, middle, extent);
}

/* Lays a box of `size` on whole pixels around the joint. */
static void center_box(Placed *placed, Rect size, View view)
{
    placed->center = snap_point(placed->joint, size.width, size.height, view);
    placed->box = (Rect){round_int(placed->center.x - size.width / 2.0),
                         round_int(-placed->center.y - size.height / 2.0), size.width, size.height};
    placed->hidden |= placed->axes.z.z < MARK_SHOWS;
}

static void place_mark(const Pose *pose, const Stamps *stamps, Placed *placed)
{
    double across = placed->axes.z.x;
    placed->turned = stamps->side.inks && fabs(across) > MARK_TURNED;
    placed->stamp = placed->turned ? &stamps->side : &stamps->front;
    placed->mirrored = placed->turned && across < 0;
    center_box(placed, stamp_size(placed->stamp, pose->zoom), pose->view);
}

static void place_eye(const Pose *pose, const Part *part, bool shut, Placed *placed)
{
    placed->eye = eye_new(part, pose->zoom, placed->axes.z.z, shut);
    center_box(placed, eye_size(&placed->eye), pose->view);
}

Vec3 fin_corner(const Part *part, const Placed *placed, View view, int corner)
{
    return snap_point(placed_point(placed, vec3_of(part->corners.items[corner])), 1, 1, view);
}

/* The part that holds `bone`, as that sees it. If just one of them is the right of a pair, that is
 * a mirror image, which is made in `spare`. */
static const Placed *holder_of(const Pose *pose, const Bone *bone, int holder, Placed *spare)
{
    const Placed *placed = holder == NO_PART ? &pose->ground : &pose->parts[holder];
    bool holder_right = holder != NO_PART && pose->rig->bones[holder].side == SIDE_RIGHT;
    if (holder_right == (bone->side == SIDE_RIGHT)) {
        return placed;
    }
    *spare = *placed;
    spare->axes.x = vec3_scale(placed->axes.x, -1);
    return spare;
}

/* On a shrunken creature a bob of less than a pixel would show from some sides only, as each
 * rounds its own way. This gives what makes it whole pixels on screen, and leans to keeping it. */
static double lift_rounding(const Placed *parent, double lift)
{
    const double keenness = 0.1; /* pixels */
    double rise = lift * parent->scale.y * parent->axes.y.y;
    return round_mirrored(rise + (rise < 0 ? -keenness : keenness)) - rise;
}

static void place_part(Pose *pose, int position, const Shot *shot)
{
    const Bone *bone = &pose->rig->bones[position];
    const Part *part = bone->part;
    Placed *placed = &pose->parts[position];
    bool hidden = !part_shows_at(part, shot->size);
    if (hidden && !bone->holds) {
        *placed = (Placed){.hidden = true};
        return;
    }
    Placed spare;
    const Placed *parent = holder_of(pose, bone, bone->parent, &spare);
    View view = pose->view;
    Gesture gesture =
        shot->action ? action_gesture(shot->action, position, shot->frame) : GESTURE_AT_REST;
    Axes axes = axes_cheated(parent->axes, shot, view, part->cheat + gesture.cheat);
    double girth = pose->zoom / sqrt(gesture.stretch);
    *placed = (Placed){
        .joint = placed_point(parent, vec3_add(vec3_of(part->position), gesture.offset)),
        .axes = axes_rotated(axes, vec3_add(vec3_of(part->rotation), gesture.rotation)),
        .scale = part_shares_stretch(part) ? parent->scale
                                           : (Vec3){girth, pose->zoom * gesture.stretch, girth},
        .hidden = hidden};
    if (pose->zoom < 1 && shape_is_solid(part->shape) && part->snap) {
        placed->joint.y += lift_rounding(parent, gesture.offset.y);
    }
    if (part->shape == SHAPE_SPHEROID || part->shape == SHAPE_PATCH) {
        place_spheroid(part, placed, view, pose->zoom);
    } else if (part->shape == SHAPE_LIMB && part->snap) {
        double thickness = part_thickness(part, 0) * pose->zoom;
        placed->joint = snap_point(placed->joint, thickness, thickness, view);
    } else if (part->shape == SHAPE_FIN) {
        placed->joint = snap_point(placed->joint, 1, 1, view);
        for (int i = 0; i < part->corners.count; i++) {
            cover(placed, fin_corner(part, placed, view, i), (Vec3){0});
        }
    } else if (part->shape == SHAPE_MARK) {
        place_mark(pose, &bone->stamps[gesture.picture], placed);
    } else if (part->shape == SHAPE_EYE) {
        place_eye(pose, part, gesture.picture != 0, placed);
    }
}

int limb_beads(const Part *part, const Placed *placed, double zoom, Bead *beads)
{
    int spans = max_int(part->thickness.count - 1, 1);
    bool bends = part->bend[0] != 0 || part->bend[1] != 0 || part->bend[2] != 0;
    int cuts = bends ? divide_up(CURVE_PIECES, spans) : 1;
    for (int i = 0; i <= spans * cuts; i++) {
        double share = (double)i / (spans * cuts);
        beads[i] = (Bead){placed_along(placed, share), part_thickness(part, share) * zoom / 2};
    }
    return spans * cuts + 1;
}

/* This follows all joints, since any part may hold the far end. */
static void stretch_limb(Pose *pose, const Bone *bone, Placed *placed, View view)
{
    const Part *part = bone->part;
    Placed spare;
    const Placed *holder = bone->to == NO_PART ? placed : holder_of(pose, bone, bone->to, &spare);
    placed->end = placed_point(holder, vec3_of(part->end));
    if (part->shape == SHAPE_LIMB && part->snap) {
        double thickness = part_thickness(part, 1) * pose->zoom;
        placed->end = snap_point(placed->end, thickness, thickness, view);
    }
    /* A quadratic curve goes half way to its control point. */
    Vec3 bow = vec3_sub(placed_point(placed, vec3_of(part->bend)), placed->joint);
    placed->middle = vec3_add(vec3_lerp(placed->joint, placed->end, 0.5), vec3_scale(bow, 2));
    Bead beads[BEADS_MAX];
    int count = part->shape == SHAPE_LIMB ? limb_beads(part, placed, pose->zoom, beads) : 0;
    for (int i = 0; i < count; i++) {
        double radius = beads[i].radius;
        cover(placed, beads[i].center, (Vec3){radius, radius, radius});
    }
}

void pose_rig(Pose *pose, const Rig *rig, const Shot *shot)
{
    View view = pose->view = view_new(shot->yaw, shot->pitch);
    double zoom = shot->zoom;
    pose->rig = rig;
    pose->zoom = zoom;
    pose->box = (Rect){0};
    pose->reach = 0;
    pose->ground = (Placed){
        .joint = {0, -round_int(shot->sink * view.pitch_cos), -shot->sink * view.pitch_sin},
        .axes = {view_turn(view, (Vec3){shot->mirrored ? -1 : 1, 0, 0}),
                 view_turn(view, (Vec3){0, 1, 0}), view_turn(view, (Vec3){0, 0, 1})},
        .scale = {zoom, zoom, zoom}};
    for (int i = 0; i < rig->count; i++) {
        place_part(pose, rig->order[i], shot);
    }
    for (int i = 0; i < rig->count; i++) {
        Shape shape = rig->bones[i].part->shape;
        if (pose->parts[i].hidden) {
            continue;
        }
        if (shape == SHAPE_LIMB || shape == SHAPE_LINE) {
            stretch_limb(pose, &rig->bones[i], &pose->parts[i], view);
        }
        if (shape_is_solid(shape)) {
            pose->box = rect_union(pose->box, pose->parts[i].box);
            pose->reach = max_real(pose->reach, pose->parts[i].reach);
        }
    }
}
