#include "gen/character/parts.h"

#include "base/words.h"
#include "sheet/import.h"

static const char *const shapes[] = {"spheroid", "limb",  "fin",   "patch",
                                     "mark",     "point", "joint", NULL};
static const char *const patterns[] = {"plain", "spots", "stripes", NULL};

#define SOLID "shape=spheroid|limb|fin"

static const Param picture_params[] = {
    {PARAM_TEXT(Picture, front),
     .help = "Rows of pixels with / between them: # is dark, + a little lighter, * white, a digit "
             "that step of the ramp, and . clear."},
    {PARAM_TEXT(Picture, side), .fallback = "none",
     .help = "The same when it is turned well to the right; it is mirrored for the left. None "
             "uses `front`."},
    {0},
};

static const Param picture_item = {ITEM_OBJECT(Picture, picture_params), .shorthand = true};
static const Param thickness_item = {ITEM_REAL(0, REACH_MAX)};
static const Param corner_item = {ITEM_VECTOR(3, -REACH_MAX, REACH_MAX)};

static const Param part_params[] = {
    {PARAM_CHOICE(Part, shape, shapes), .fallback = "spheroid",
     .help = "A limb is stretched between two points and a fin is flat. A patch colours its "
             "parent inside a spheroid, and a mark is stamped on its parent pixel for pixel. A "
             "point is listed in the metadata, and a joint only carries other parts."},
    {PARAM_TEXT(Part, parent), .fallback = "none",
     .help = "The part that carries it; none is the ground under the creature."},
    {PARAM_VECTOR(Part, position, -REACH_MAX, REACH_MAX), .fallback = "0,0,0",
     .help = "Its joint, in pixels from its parent's: to the creature's left, up and forward."},
    {PARAM_VECTOR(Part, rotation, -360, 360), .fallback = "0,0,0",
     .help = "Pitch (nose down), yaw (to its left) and roll (left side up) about its joint, in "
             "degrees. A mark shows while its forward side is toward the viewer."},
    {PARAM_REAL(Part, cheat, 0, 45), .fallback = "0",
     .help = "Up to this many degrees, it is seen less from above and less in profile than the "
             "rest, as an artist draws a face."},
    {PARAM_VECTOR(Part, size, 1, REACH_MAX), .fallback = "4,4,4", .when = "shape=spheroid|patch",
     .help = "Width, height and length in pixels."},
    {PARAM_VECTOR(Part, center, -REACH_MAX, REACH_MAX), .fallback = "0,0,0",
     .when = "shape=spheroid|patch", .help = "Its middle, in pixels from its joint."},
    {PARAM_REAL(Part, widest, 0.1, 0.9), .fallback = "0.5", .when = "shape=spheroid",
     .help = "Where it is widest, as a share of its height: low for a pear or a dome."},
    {PARAM_INT(Part, layers, 0, 15), .fallback = "0", .when = "shape=spheroid",
     .help = "Builds it from this many flat layers, front to back. 0 is smooth."},
    {PARAM_SOURCE(Part, texture), .fallback = "none", .when = "shape=spheroid",
     .help = "A picture to wrap around it, with its middle at the front and its sides meeting at "
             "the back. The ramp shows where it is clear."},
    {PARAM_TEXT(Part, to), .fallback = "none", .when = "shape=limb",
     .help = "The part that holds its far end; none is the limb itself."},
    {PARAM_VECTOR(Part, end, -REACH_MAX, REACH_MAX), .fallback = "0,0,0", .when = "shape=limb",
     .help = "Its far end, in pixels from the joint of the part that holds it."},
    {PARAM_VECTOR(Part, bend, -REACH_MAX, REACH_MAX), .fallback = "0,0,0", .when = "shape=limb",
     .help = "How far its middle bows from the straight line, in pixels."},
    {PARAM_LIST(Part, thickness, &thickness_item, 1, THICKNESSES_MAX), .fallback = "2",
     .when = "shape=limb",
     .help = "Pixels across, at even steps from its joint to its far end. Up to 1 it is a "
             "clean line of one pixel, and below 1.5 a line with its corners filled."},
    {PARAM_LIST(Part, corners, &corner_item, 3, CORNERS_MAX),
     .fallback = "[[0,0,2],[0,4,-2],[0,0,-2]]", .when = "shape=fin",
     .help = "Its corners, in pixels from its joint. It fans out from the first."},
    {PARAM_LIST(Part, pictures, &picture_item, 1, 16), .fallback = "[\"#\"]", .when = "shape=mark",
     .help = "What is stamped: the first, unless a move picks another, as for a blink."},
    {PARAM_CHOICE(Part, ramp, ramp_names), .fallback = "fur",
     .when = "shape=spheroid|limb|fin|patch|mark", .help = "Its colours."},
    {PARAM_INT(Part, shade, 0, RAMP_SLOTS - 1), .fallback = "auto",
     .when = "shape=spheroid|limb|fin|patch",
     .help = "Its step of the ramp, from 0 for the darkest. Auto is the middle one."},
    {PARAM_INT(Part, tones, 1, 4), .fallback = "3", .when = SOLID,
     .help = "1 is flat, 2 adds a shadow, 3 a lit side and 4 a gleam."},
    {PARAM_CHOICE(Part, pattern, patterns), .fallback = "plain", .when = "shape=spheroid|patch",
     .help = "Markings that the seed places. They are a step darker, or on a patch they are all "
             "that it colours."},
    {PARAM_REAL(Part, pattern_size, 2, 64), .fallback = "5", .when = "pattern=spots|stripes",
     .help = "Pixels from one marking to the next. A part has at most 400 spots."},
    {PARAM_BOOL(Part, joined), .fallback = "false", .when = SOLID,
     .help = "It is one surface with its parent: no line parts them, and they share patches, marks "
             "and stretch."},
    {PARAM_BOOL(Part, outline), .fallback = "true", .when = SOLID,
     .help = "Whether lines go around it. Whiskers look best without."},
    {PARAM_BOOL(Part, snap), .fallback = "true", .when = "shape=spheroid|limb",
     .help = "It moves by whole pixels, and so keeps its shape from frame to frame."},
    {0},
};

const Param part_item = {ITEM_OBJECT(Part, part_params)};

RampSet parts_ramps(Parts parts)
{
    RampSet ramps = RAMP_BIT(RAMP_LINE);
    for (int i = 0; i < parts.count; i++) {
        Shape shape = parts.items[i].shape;
        ramps |= shape <= SHAPE_MARK ? RAMP_BIT(parts.items[i].ramp) : 0;
        ramps |= shape == SHAPE_MARK ? RAMP_BIT(RAMP_CREAM) : 0;
    }
    return ramps;
}

bool rig_find(const Rig *rig, const char *name, Arena *arena, int *position, Error *error)
{
    *position = word_find(rig->names, name);
    return *position >= 0 || FAIL(error, "there is no part named \"%s\".%s", name,
                                  word_suggestion(arena, word_nearest(rig->names, name)));
}

static bool find_or_none(const Rig *rig, const char *name, Arena *arena, int *position,
                         Error *error)
{
    *position = NO_PART;
    return word_equal(name, "none") || rig_find(rig, name, arena, position, error);
}

static bool read_stamps(Bone *bone, Arena *arena, Error *error)
{
    const Part *part = bone->part;
    Stamps *stamps = ARENA_ARRAY(arena, Stamps, part->pictures.count);
    bone->stamps = stamps;
    for (int i = 0; i < part->pictures.count; i++) {
        Picture picture = part->pictures.items[i];
        if (!stamp_read(&stamps[i].front, picture.front, part->ramp, arena, error) ||
            (!word_equal(picture.side, "none") &&
             !stamp_read(&stamps[i].side, picture.side, part->ramp, arena, error))) {
            return FAIL_IN(error, "parts.%s.pictures.%d", bone->name, i);
        }
    }
    return true;
}

static bool read_texture(Bone *bone, const Plan *plan, Error *error)
{
    const Plan *texture = bone->part->texture.plan;
    if (!import_check_colors(texture, string_printf(plan->arena, "parts.%s.texture", bone->name),
                             error)) {
        return false;
    }
    bone->texture = plan_render(texture, 0, &(Workspace){plan->arena, plan->pool});
    return true;
}

static bool link_bone(const Rig *rig, Bone *bone, const Plan *plan, Error *error)
{
    const Part *part = bone->part;
    if (!find_or_none(rig, part->parent, plan->arena, &bone->parent, error)) {
        return FAIL_IN(error, "parts.%s.parent", bone->name);
    }
    if (!find_or_none(rig, part->to, plan->arena, &bone->to, error)) {
        return FAIL_IN(error, "parts.%s.to", bone->name);
    }
    if (part->shade != AUTO && part->shade >= ramp_steps(part->ramp)) {
        return FAIL(error, "parts.%s.shade: the steps of %s run from 0 to %d", bone->name,
                    ramp_names[part->ramp], ramp_steps(part->ramp) - 1);
    }
    bool needs_parent = part->joined || part->shape == SHAPE_PATCH || part->shape == SHAPE_MARK;
    if (needs_parent && bone->parent == NO_PART) {
        return FAIL(error, "parts.%s.parent: a %s needs a parent", bone->name,
                    part->joined ? "joined part" : shapes[part->shape]);
    }
    bone->markings =
        markings_new(part->pattern, vec3_scale(vec3_of(part->size), 0.5), part->pattern_size,
                     stream_named(plan->seed, bone->name), plan->arena);
    return (part->shape != SHAPE_MARK || read_stamps(bone, plan->arena, error)) &&
           (!part->texture.plan || read_texture(bone, plan, error));
}

/* `inside` must lie on the cycle. */
static bool refuse_cycle(const Rig *rig, int inside, Arena *arena, Error *error)
{
    Text cycle = text_new(arena);
    int at = inside;
    do {
        text_printf(&cycle, "%s -> ", rig->names[at]);
        at = rig->bones[at].parent;
    } while (at != inside);
    return FAIL(error, "parts.%s.parent: the parents form a cycle: %s%s", rig->names[inside],
                cycle.chars, rig->names[inside]);
}

static bool order_bones(Rig *rig, Arena *arena, Error *error)
{
    int *depths = ARENA_ARRAY(arena, int, rig->count);
    for (int i = 0; i < rig->count; i++) {
        for (int at = rig->bones[i].parent; at != NO_PART; at = rig->bones[at].parent) {
            if (++depths[i] > rig->count) {
                return refuse_cycle(rig, at, arena, error);
            }
        }
    }
    for (int depth = 0, placed = 0; placed < rig->count; depth++) {
        for (int i = 0; i < rig->count; i++) {
            if (depths[i] == depth) {
                rig->order[placed++] = i;
            }
        }
    }
    return true;
}

static void join_skins(Rig *rig)
{
    for (int i = 0; i < rig->count; i++) {
        Bone *bone = &rig->bones[rig->order[i]];
        bool shares = bone->part->joined || !shape_is_solid(bone->part->shape);
        bone->skin =
            shares && bone->parent != NO_PART ? rig->bones[bone->parent].skin : rig->order[i];
    }
}

bool rig_link(Rig *rig, Parts parts, const Plan *plan, Error *error)
{
    *rig = (Rig){ARENA_ARRAY(plan->arena, Bone, parts.count), parts.count,
                 ARENA_ARRAY(plan->arena, int, parts.count), parts.keys};
    bool any_solid = false;
    for (int i = 0; i < parts.count; i++) {
        rig->bones[i] = (Bone){.part = &parts.items[i], .name = parts.keys[i]};
        if (!link_bone(rig, &rig->bones[i], plan, error)) {
            return false;
        }
        any_solid |= shape_is_solid(parts.items[i].shape);
    }
    if (!order_bones(rig, plan->arena, error)) {
        return false;
    }
    join_skins(rig);
    return any_solid || FAIL(error, "parts: there is nothing to draw; add a spheroid, limb or fin");
}
