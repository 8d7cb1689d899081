#include "paint/parts/pose.h"

/* A mark shows while its forward side has this much toward the viewer, and shows its side picture
 * once that points this far across. */
static const double MARK_SHOWS = -0.02, MARK_TURNED = 0.8;

/* A mark on a shrunken rig narrows this many pixels early, since a small face needs the room. */
static const double MARK_NARROWING = 0.25;

/* No part is drawn smaller, larger or further off than this, which keeps its numbers in an int. */
static const double ZOOM_LEAST = 1e-3, ZOOM_MOST = 1024, FURTHEST = 1e7;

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

/* The same axes from a camera moved `degrees` toward the rig's eye level and its front. */
static Axes axes_cheated(Axes axes, const Pose *pose, double degrees)
{
    View view = pose->view;
    if (degrees == 0) {
        return axes;
    }
    View kinder = view_new(pose->from.yaw - view.yaw_sin * max_real(0, degrees) / 360,
                           clamp_real(pose->from.pitch - degrees / 360, 0, 0.25));
    return (Axes){view_turn(kinder, view_unturn(view, axes.x)),
                  view_turn(kinder, view_unturn(view, axes.y)),
                  view_turn(kinder, view_unturn(view, axes.z))};
}

Vec3 posed_point(const PosedPart *posed, Vec3 own)
{
    return vec3_add(posed->joint, axes_turn(&posed->axes, vec3_times(own, posed->scale)));
}

/* The nearest place for the middle of something `size` across at which its edges are whole. */
static double snap_middle(double middle, double size, double lean)
{
    double half = max_int(1, round_int(size - TIE_BREAK)) % 2 * 0.5;
    return round_int(middle - half + lean * TIE_BREAK) + half;
}

/* Ties go the way the rig faces, or else outward, so that left and right are alike. */
static Vec3 snap_point(Vec3 point, double width, double height, View view)
{
    double across = view.yaw_sin != 0 ? view.yaw_sin : point.x + TIE_BREAK;
    return (Vec3){snap_middle(point.x, width, across < 0 ? -1 : 1), snap_middle(point.y, height, 1),
                  point.z};
}

/* How far a spheroid reaches from its middle along a unit vector. */
static double spheroid_reach(const PosedPart *posed, Vec3 way)
{
    double waist = part_waist(posed->bone->part);
    Vec3 radii = vec3_times(axes_unturn(&posed->axes, way), posed->radii);
    Vec3 half = {radii.x, radii.y - waist * fabs(radii.y), radii.z};
    return waist * radii.y + posed->bone->bulge * vec3_length(half);
}

/* The same for any body, along each axis of the view, or with a `sign` of -1 against it. */
static Vec3 reach_of(const PosedPart *posed, double (*along)(const PosedPart *, Vec3), double sign)
{
    return (Vec3){along(posed, (Vec3){.x = sign}), along(posed, (Vec3){.y = sign}),
                  along(posed, (Vec3){.z = sign})};
}

/* Takes in the pixels whose centres lie within `extent` of `center`. */
static void cover(const Pose *pose, PosedPart *posed, Vec3 center, Vec3 extent)
{
    double across = max_real(extent.x, 0.5);
    double down = max_real(extent.y, 0.5) * (1 + pose->from.taller);
    double row = -center.y * (1 + pose->from.taller);
    int left = ceil_int(center.x - across - 0.5);
    int top = ceil_int(row - down - 0.5);
    Rect box = {left, top, floor_int(center.x + across + 0.5) - left,
                floor_int(row + down + 0.5) - top};
    posed->box = rect_union(posed->box, box);
    posed->reach = max_real(posed->reach, fabs(center.z) + extent.z);
}

/* A broad part changes its width by two pixels at a time and its height by one, so that at any zoom
 * it is round and its marks lie on its centre line. */
static Vec3 fitted_size(const Part *part, double zoom)
{
    Vec3 size = vec3_of(part->size);
    if (part->shape == PART_SPHEROID && part->snap && size.x * zoom >= BROAD_WIDTH) {
        size.x = (size.x + 2 * round_int(size.x * (zoom - 1) / 2)) / zoom;
        size.y = max_real(1, size.y + round_int(size.y * (zoom - 1))) / zoom;
    }
    return size;
}

static void place_spheroid(const Pose *pose, PosedPart *posed)
{
    const Part *part = posed->bone->part;
    Vec3 size = fitted_size(part, posed->zoom);
    posed->radii = vec3_scale(vec3_times(size, posed->scale), 0.5);
    Vec3 ahead = reach_of(posed, spheroid_reach, 1);
    Vec3 behind = reach_of(posed, spheroid_reach, -1);
    Vec3 extent = vec3_lerp(ahead, behind, 0.5);
    Vec3 middle = vec3_add(posed->center, vec3_sub(ahead, extent));
    if (part->shape == PART_SPHEROID && part->snap) {
        /* Its width at rest decides, or it would jitter sideways as it turns and stretches. */
        Vec3 shift =
            vec3_sub(snap_point(middle, size.x * posed->zoom, 2 * extent.y, pose->view), middle);
        posed->joint = vec3_add(posed->joint, shift);
        posed->center = vec3_add(posed->center, shift);
        middle = vec3_add(middle, shift);
    }
    cover(pose, posed, middle, extent);
}

static void place_hard(const Pose *pose, PosedPart *posed)
{
    const Part *part = posed->bone->part;
    Vec3 size = vec3_times(posed->bone->size, posed->scale);
    /* So that it holds a pixel's centre, at any angle of the camera. */
    double least = part->action == PART_CUTS ? 0 : 1;
    double least_height =
        least / (1 + pose->from.taller) / max_real(pose->view.pitch_cos, pose->view.pitch_sin);
    posed->radii = (Vec3){max_real(size.x, least) / 2, max_real(size.y, least_height) / 2,
                          max_real(size.z, least) / 2};
    posed->center = vec3_add(posed->center, (Vec3){TIE_BREAK, TIE_BREAK / 2, 0});
    cover(pose, posed, posed->center, reach_of(posed, posed_reach, 1));
}

/* Lays a box of `size` on whole pixels around the joint. */
static void center_box(PosedPart *posed, Rect size, View view)
{
    Vec3 center = snap_point(posed->joint, size.width, size.height, view);
    posed->box = rect_moved(size, round_int(center.x - size.width / 2.0),
                            round_int(-center.y - size.height / 2.0));
    posed->hidden |= posed->axes.z.z < MARK_SHOWS;
}

/* All but the smallest marks change by two pixels at a time, to stay centred on the face. */
static void place_mark(const MarkStamps *stamps, PosedPart *posed, View view)
{
    double across = posed->axes.z.x;
    posed->turned = stamps->side.marks && fabs(across) > MARK_TURNED;
    posed->stamp = posed->turned ? &stamps->side : &stamps->front;
    posed->mirrored = posed->turned && across < 0;
    int width = posed->stamp->width;
    int step = width > 2 ? 2 : 1;
    double steps = width * (posed->zoom - 1) / step - (posed->zoom < 1 ? MARK_NARROWING : 0);
    Rect size = {0, 0, max_int(1, width + step * round_int(steps)),
                 max_int(1, round_int(posed->stamp->height * posed->zoom))};
    center_box(posed, size, view);
}

Vec3 fin_corner(const PosedPart *posed, View view, int corner)
{
    return snap_point(posed_point(posed, posed->bone->part->corners.items[corner]), 1, 1, view);
}

/* The part that holds `bone`, as that sees it. If just one of them is the right of a pair, that is
 * a mirror image, which is made in `spare`. */
static const PosedPart *holder_of(const Pose *pose, const Bone *bone, int holder, PosedPart *spare)
{
    const PosedPart *posed = holder == NO_PART ? &pose->root : &pose->parts[holder];
    bool holder_right = holder != NO_PART && pose->rig->bones[holder].side == SIDE_RIGHT;
    if (holder_right == (bone->side == SIDE_RIGHT)) {
        return posed;
    }
    *spare = *posed;
    spare->axes.x = vec3_scale(posed->axes.x, -1);
    return spare;
}

/* On a shrunken rig a bob of less than a pixel would show from some sides only, as each
 * rounds its own way. This gives what makes it whole pixels on screen, and leans to keeping it. */
static double lift_rounding(const PosedPart *parent, double lift)
{
    const double keenness = 0.1; /* pixels */
    double rise = lift * parent->scale.y * parent->axes.y.y;
    return round_mirrored(rise + (rise < 0 ? -keenness : keenness)) - rise;
}

/* What makes an offset in the parent's space whole pixels on the screen. */
static Vec3 offset_rounding(const PosedPart *parent, Vec3 offset)
{
    Vec3 seen = axes_turn(&parent->axes, vec3_times(offset, parent->scale));
    return (Vec3){round_mirrored(seen.x) - seen.x, round_mirrored(seen.y) - seen.y, 0};
}

/* Its own turns and scale, after its parent's. */
static void set_frame(PosedPart *posed, Axes axes, Vec3 rotation, double zoom, Gesture gesture)
{
    posed->axes = axes_rotated(axes, vec3_add(rotation, gesture.rotation));
    zoom = posed->zoom = clamp_real(zoom * (1 + gesture.scale), ZOOM_LEAST, ZOOM_MOST);
    double girth = zoom / sqrt(1 + gesture.stretch);
    posed->scale = (Vec3){girth, zoom * (1 + gesture.stretch), girth};
}

static void place_joint(const Pose *pose, PosedPart *posed, Gesture gesture)
{
    const Bone *bone = posed->bone;
    const Part *part = bone->part;
    PosedPart spare;
    Axes root_axes = part->steady ? holder_of(pose, bone, NO_PART, &spare)->axes : pose->root.axes;
    const PosedPart *parent = holder_of(pose, bone, bone->parent, &spare);
    Vec3 offset = vec3_add(gesture.offset, vec3_scale(vec3_of(part->repeat.spacing), bone->copy));
    Vec3 joint = posed_point(parent, vec3_add(vec3_of(part->position), offset));
    posed->joint = vec3_scale(
        joint, FURTHEST / max_real(FURTHEST, fabs(joint.x) + fabs(joint.y) + fabs(joint.z)));
    Axes axes = axes_rotated(
        axes_cheated(part->steady ? root_axes : parent->axes, pose, part->cheat + gesture.cheat),
        vec3_scale(vec3_of(part->repeat.turn), bone->copy));
    double scale = part->scale * lerp(1, part->small_scale, pose->from.smallness);
    set_frame(posed, axes, vec3_of(part->rotation), parent->zoom * scale, gesture);
    if (part_shares_stretch(part)) {
        posed->scale = vec3_scale(parent->scale, posed->zoom / parent->zoom);
    }
    if (part_is_hard(part) && part->snap) {
        posed->joint = vec3_add(posed->joint, offset_rounding(parent, offset));
    } else if (posed->zoom < 1 && part_is_solid(part) && part->snap) {
        posed->joint.y += lift_rounding(parent, gesture.offset.y);
    }
}

static void place_part(const Pose *pose, PosedPart *posed, Gesture gesture)
{
    const Bone *bone = posed->bone;
    const Part *part = bone->part;
    View view = pose->view;
    posed->gone = bone->left_out || gesture.hidden || (part->on_cue && !gesture.cued) ||
                  (pose->from.measuring && !part->measured) ||
                  (bone->parent == NO_PART ? pose->root : pose->parts[bone->parent]).gone;
    posed->hidden = posed->gone || !part_shows_at(part, pose->from.size);
    if (posed->hidden && !bone->holds && part->shape != PART_POINT) {
        return;
    }
    place_joint(pose, posed, gesture);
    posed->center = posed_point(posed, bone->center);
    if (part_is_hard(part) || part->shape == PART_ZONE) {
        place_hard(pose, posed);
    } else if (part_has_body(part)) {
        place_spheroid(pose, posed);
    } else if (part->shape == PART_LIMB && part->snap) {
        double thickness = part_thickness(part, 0) * posed->zoom;
        posed->joint = snap_point(posed->joint, thickness, thickness, view);
    } else if (part->shape == PART_FIN) {
        posed->joint = snap_point(posed->joint, 1, 1, view);
        for (int i = 0; i < part->corners.count; i++) {
            cover(pose, posed, fin_corner(posed, view, i), (Vec3){0});
        }
    } else if (part->shape == PART_MARK) {
        place_mark(&bone->stamps[gesture.picture], posed, view);
    } else if (part->shape == PART_EYE) {
        posed->eye = eye_new(part, bone->ink, posed->zoom, posed->axes.x.x, posed->axes.z.z,
                             gesture.picture != 0);
        center_box(posed, posed->eye.whole, view);
    }
}

int limb_beads(const PosedPart *posed, Bead *beads)
{
    const Part *part = posed->bone->part;
    int spans = max_int(part->thickness.count - 1, 1);
    int count = spans * (vec3_length(vec3_of(part->bend)) > 0 ? divide_up(CURVE_PIECES, spans) : 1);
    for (int i = 0; i <= count; i++) {
        double share = (double)i / count;
        beads[i] = (Bead){posed_along(posed, lerp(part->along[0], part->along[1], share)),
                          part_thickness(part, share) * posed->zoom / 2};
    }
    return count + 1;
}

/* Where a limb of a set length folds. It turns about one hinge, so a raised knee points up. */
static Vec3 knee_of(const PosedPart *posed)
{
    const Part *part = posed->bone->part;
    Vec3 span = vec3_sub(posed->end, posed->joint);
    Vec3 hinge = vec3_cross(axes_turn(&posed->axes, vec3_of(part->bend)), posed->axes.y);
    Vec3 out = vec3_cross(hinge, span);
    double length = part->length * posed->zoom;
    double fold = sqrt(max_real(0, length * length - vec3_dot(span, span))) / 2;
    return vec3_add(vec3_lerp(posed->joint, posed->end, 0.5),
                    vec3_scale(out, fold / max_real(vec3_length(out), TIE_BREAK)));
}

/* This follows all joints, since any part may hold the far end. */
static void stretch_limb(const Pose *pose, PosedPart *posed, double more_bend)
{
    const Bone *bone = posed->bone;
    const Part *part = bone->part;
    PosedPart spare;
    const PosedPart *holder = bone->to == NO_PART ? posed : holder_of(pose, bone, bone->to, &spare);
    posed->end = posed_point(holder, vec3_of(part->end));
    if (part->shape == PART_LIMB && part->snap) {
        double thickness = part_thickness(part, 1) * posed->zoom;
        posed->end = snap_point(posed->end, thickness, thickness, pose->view);
    }
    /* A quadratic curve goes half way to its control point. */
    Vec3 bow = vec3_sub(posed_point(posed, vec3_of(part->bend)), posed->joint);
    posed->middle = part->length > 0 ? knee_of(posed)
                                     : vec3_add(vec3_lerp(posed->joint, posed->end, 0.5),
                                                vec3_scale(bow, 2 * (1 + more_bend)));
    Bead beads[BEADS_MAX];
    int count = part->shape == PART_LIMB ? limb_beads(posed, beads) : 0;
    for (int i = 0; i < count; i++) {
        double radius = beads[i].radius;
        cover(pose, posed, beads[i].center, (Vec3){radius, radius, radius});
    }
}

static void place_root(Pose *pose, Gesture gesture)
{
    const Part *rest = &pose->rig->root;
    Viewpoint from = pose->from;
    View view = pose->view;
    PosedPart ground = {
        .joint = {0, -round_int(from.sink * view.pitch_cos), -from.sink * view.pitch_sin},
        .axes = {view_turn(view, (Vec3){from.mirrored ? -1 : 1, 0, 0}),
                 view_turn(view, (Vec3){0, 1, 0}), view_turn(view, (Vec3){0, 0, 1})},
        .scale = {from.zoom, from.zoom, from.zoom}};
    Vec3 center = vec3_of(rest->center);
    Vec3 place = vec3_add(vec3_add(vec3_of(rest->position), center), gesture.offset);
    PosedPart *root = &pose->root;
    root->gone = gesture.hidden;
    root->joint = vec3_add(posed_point(&ground, place), offset_rounding(&ground, gesture.offset));
    set_frame(root, axes_cheated(ground.axes, pose, gesture.cheat), vec3_of(rest->rotation),
              from.zoom, gesture);
    root->joint = posed_point(root, vec3_scale(center, -1));
}

Pose pose_rig(const Rig *rig, Viewpoint from, const Gesture *gestures, Arena *arena)
{
    Pose pose = {rig, from, view_new(from.yaw, from.pitch),
                 .parts = ARENA_ARRAY(arena, PosedPart, rig->count)};
    place_root(&pose, gestures ? gestures[rig->named] : (Gesture){0});
    for (int i = 0; i < rig->count; i++) {
        PosedPart *posed = &pose.parts[rig->order[i]];
        posed->bone = &rig->bones[rig->order[i]];
        place_part(&pose, posed, gestures ? gestures[posed->bone->original] : (Gesture){0});
    }
    for (PosedPart *posed = pose.parts; posed < pose.parts + rig->count; posed++) {
        const Part *part = posed->bone->part;
        if (!posed->hidden && (part->shape == PART_LIMB || part->shape == PART_LINE)) {
            stretch_limb(&pose, posed, gestures ? gestures[posed->bone->original].bend : 0);
        }
        if (!posed->hidden && part_is_solid(part)) {
            pose.box = rect_union(pose.box, posed->box);
            pose.reach = max_real(pose.reach, posed->reach);
        }
    }
    return pose;
}
