#include "gen/character/parts.h"

const char *const part_shape_names[] = {"spheroid", "limb", "fin",   "patch", "mark",
                                        "eye",      "line", "point", "joint", NULL};
static const char *const patterns[] = {"plain", "spots", "stripes", NULL};

#define SOLID "shape=spheroid|limb|fin"
#define DRAWN SOLID "|patch|mark|eye|line"
#define CURVED "shape=limb|line"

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
    {PARAM_CHOICE(Part, shape, part_shape_names), .fallback = "spheroid",
     .help = "A limb is stretched between two points and a fin is flat. Four are painted on their "
             "parent: a patch colours it inside a spheroid, a mark is stamped pixel for pixel, an "
             "eye gains detail as it grows, and a line is a curve on its surface. A point is "
             "listed in the metadata, and a joint only carries other parts."},
    {PARAM_TEXT(Part, parent), .fallback = "none",
     .help = "The part that carries it; none is the ground under the creature."},
    {PARAM_BOOL(Part, pair), .fallback = "false",
     .help = "Makes two parts, left_NAME as given and right_NAME as its mirror image. Each hangs "
             "from its own side of another pair. A move may name one, or NAME for both."},
    {PARAM_INT(Part, from_size, 0, CREATURE_SIZE_MAX), .fallback = "0", .when = DRAWN,
     .help = "Leaves it out of a creature whose `size` is smaller: for details that need room."},
    {PARAM_INT(Part, below_size, 1, CREATURE_SIZE_MAX), .fallback = "auto", .when = DRAWN,
     .help = "Leaves it out from this `size` up, where a finer part takes over. Auto never does."},
    {PARAM_VECTOR(Part, position, -REACH_MAX, REACH_MAX), .fallback = "0,0,0",
     .help = "Its joint, in pixels from its parent's: to the creature's left, up and forward."},
    {PARAM_VECTOR(Part, rotation, -360, 360), .fallback = "0,0,0",
     .help = "Pitch (nose down), yaw (to its left) and roll (left side up) about its joint, in "
             "degrees. A mark or an eye shows while its forward side is toward the viewer."},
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
    {PARAM_TEXT(Part, to), .fallback = "none", .when = CURVED,
     .help = "The part that holds its far end; none is itself."},
    {PARAM_VECTOR(Part, end, -REACH_MAX, REACH_MAX), .fallback = "0,0,0", .when = CURVED,
     .help = "Its far end, in pixels from the joint of the part that holds it."},
    {PARAM_VECTOR(Part, bend, -REACH_MAX, REACH_MAX), .fallback = "0,0,0", .when = CURVED,
     .help = "How far its middle bows from the straight line, in pixels."},
    {PARAM_LIST(Part, thickness, &thickness_item, 1, THICKNESSES_MAX), .fallback = "2",
     .when = CURVED,
     .help = "Pixels across, at even steps from its joint to its far end. Up to 1 it is a "
             "clean line of one pixel, and below 1.5 a limb is that line with its corners filled."},
    {PARAM_INT(Part, count, 1, 16), .fallback = "1", .when = "shape=line",
     .help = "How many lines there are in a row, as for gills, toes or teeth."},
    {PARAM_VECTOR(Part, spacing, -REACH_MAX, REACH_MAX), .fallback = "2,0,0", .when = "shape=line",
     .help = "Pixels from one line of the row to the next."},
    {PARAM_LIST(Part, corners, &corner_item, 3, CORNERS_MAX),
     .fallback = "[[0,0,2],[0,4,-2],[0,0,-2]]", .when = "shape=fin",
     .help = "Its corners, in pixels from its joint. It fans out from the first."},
    {PARAM_LIST(Part, pictures, &picture_item, 1, 16), .fallback = "[\"#\"]", .when = "shape=mark",
     .help = "What is stamped: the first, unless a move picks another, as for a blink."},
    {PARAM_VECTOR(Part, pupil, 1, 32), .fallback = "2,3", .when = "shape=eye",
     .help = "Width and height of its dark middle, in pixels."},
    {PARAM_REAL(Part, white, 0, 16), .fallback = "0", .when = "shape=eye",
     .help = "Pixels of white around the pupil."},
    {PARAM_RAMP(Part, ramp), .fallback = "fur", .when = DRAWN,
     .help = "Its colours. Those of an eye are its iris, which shows once there is room."},
    {PARAM_INT(Part, shade, 0, RAMP_STEPS_MAX - 1), .fallback = "auto",
     .when = SOLID "|patch|eye|line",
     .help = "Its step of the ramp, from 0 for the darkest. Auto is the middle one."},
    {PARAM_INT(Part, tones, 1, 4), .fallback = "auto", .when = SOLID,
     .help = "1 is flat, 2 adds a shadow, 3 a lit side and 4 a gleam. Auto gives up to 3, as far "
             "as there is room at this size, and a fin 1. A part that `size` shrinks to under 4.5 "
             "pixels across has at most 2."},
    {PARAM_CHOICE(Part, pattern, patterns), .fallback = "plain", .when = "shape=spheroid|patch",
     .help = "Markings that the seed places. They are a step darker, or on a patch they are all "
             "that it colours."},
    {PARAM_REAL(Part, pattern_size, 2, 64), .fallback = "5", .when = "pattern=spots|stripes",
     .help = "Pixels from one marking to the next. A part has at most 400 spots."},
    {PARAM_BOOL(Part, joined), .fallback = "false", .when = SOLID,
     .help = "It is one surface with its parent: no line parts them, and they share stretch and "
             "what is painted on them."},
    {PARAM_BOOL(Part, outline), .fallback = "true", .when = SOLID,
     .help = "Whether lines go around it. Whiskers look best without."},
    {PARAM_BOOL(Part, snap), .fallback = "true", .when = "shape=spheroid|limb",
     .help = "It moves by whole pixels, and so keeps its shape from frame to frame."},
    {0},
};

const Param part_item = {ITEM_OBJECT(Part, part_params)};

double part_thickness(const Part *part, double share)
{
    int last = part->thickness.count - 1;
    int before = floor_int(share * last);
    return lerp(part->thickness.items[before], part->thickness.items[min_int(before + 1, last)],
                share * last - before);
}

double part_thickest(const Part *part)
{
    double thickest = 0;
    for (int i = 0; i < part->thickness.count; i++) {
        thickest = max_real(thickest, part->thickness.items[i]);
    }
    return thickest;
}

RampSet parts_ramps(Parts parts)
{
    RampSet ramps = RAMP_BIT(RAMP_LINE);
    for (int i = 0; i < parts.count; i++) {
        Shape shape = parts.items[i].shape;
        ramps |=
            shape_is_solid(shape) || shape_is_painted(shape) ? RAMP_BIT(parts.items[i].ramp) : 0;
        ramps |= shape == SHAPE_MARK || shape == SHAPE_EYE ? RAMP_BIT(RAMP_CREAM) : 0;
    }
    return ramps;
}
