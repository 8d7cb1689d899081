#include "paint/parts/part.h"

const char *const part_shape_names[] = {"box",  "cylinder", "cone",  "polygon", "spheroid",
                                        "limb", "fin",      "patch", "mark",    "eye",
                                        "line", "point",    "joint", "zone",    NULL};
const char *const part_action_names[] = {"add", "paint", "cut", NULL};
static const char *const anchors[] = {"middle", "bottom", "top", NULL};
static const char *const axes[] = {"x", "y", "z", NULL};
static const char *const patterns[] = {"plain",  "spots", "stripes", "patches",  "checks", "planks",
                                       "boards", "tiles", "bricks",  "shingles", NULL};

#define HARD "shape=box|cylinder|cone|polygon"
#define SIZED "shape=box|cylinder|cone|spheroid|patch"
#define SOLID HARD "|spheroid|limb|fin"
#define DRAWN SOLID "|patch|mark|eye|line"
#define CURVED "shape=limb|line"
#define PARAM_OFFSET(Struct, field)                                                                \
    PARAM_VECTOR(Struct, field, -REACH_MAX, REACH_MAX), .fallback = "0,0,0"
#define PARAM_ANGLES(Struct, field) PARAM_VECTOR(Struct, field, -360, 360), .fallback = "0,0,0"

const Param root_params[] = {
    {PARAM_OFFSET(Part, position), .help = "Pixels by which everything is moved from the pivot."},
    {PARAM_ANGLES(Part, rotation), .help = "Pitch, yaw and roll of everything, in degrees."},
    {PARAM_OFFSET(Part, center),
     .help = "The point about which it turns and is scaled, also in a move."},
    {0},
};

static const Param repeat_params[] = {
    {PARAM_INT(PartRepeat, count, 1, 64), .fallback = "1", .help = "How many there are."},
    {PARAM_OFFSET(PartRepeat, spacing), .help = "Pixels from each to the next, as for a fence."},
    {PARAM_ANGLES(PartRepeat, turn),
     .help = "Degrees that each is turned from the last about its joint, as for spokes."},
    {0},
};

static const Param picture_params[] = {
    {PARAM_TEXT(MarkPicture, front),
     .help = "Rows of pixels with / between them: # is dark, + a little lighter, * white, a digit "
             "that step of the ramp, and . clear."},
    {PARAM_TEXT(MarkPicture, side), .fallback = "none",
     .help = "The same when it is turned well to the right; it is mirrored for the left. None "
             "uses `front`."},
    {0},
};

static const Param picture_item = {ITEM_OBJECT(MarkPicture, picture_params), .shorthand = true};
static const Param thickness_item = {ITEM_REAL(0, REACH_MAX)};
static const Param width_item = {ITEM_REAL(0, 1)};
static const Param vertex_item = {ITEM_VECTOR(2, -REACH_MAX, REACH_MAX)};
static const Param corner_item = {ITEM_VECTOR(3, -REACH_MAX, REACH_MAX)};

static const Param part_params[] = {
    {PARAM_CHOICE(Part, shape, part_shape_names), .fallback = "spheroid",
     .help = "A box, cylinder, cone or polygon has faces and edges; a polygon is a flat outline "
             "with a `thickness`. A spheroid is a ball, a limb runs between two points, and a fin "
             "is paper thin. Four shapes are painted on their parent: a patch is an oval of "
             "colour, a mark is typed pixels, an eye gains detail as it grows, and a line is a "
             "curve. The sheet's JSON lists each point, and the rectangle around each zone, such "
             "as a hit box. A joint only carries other parts."},
    {PARAM_TEXT(Part, parent), .fallback = "none",
     .help = "The part that carries it; none is the root."},
    {PARAM_BOOL(Part, visible), .fallback = "true",
     .help = "False leaves it out, with all that hangs from it or ends on it; so does null in "
             "place of the part. Moves may still name it."},
    {PARAM_BOOL(Part, on_cue), .fallback = "false",
     .help = "It shows, with all that it carries, only in the moves that name it: a drawn sword, "
             "or a hit box."},
    {PARAM_BOOL(Part, measured), .fallback = "true",
     .help = "False keeps it and all that it carries out of the measure of `size`, so that a tall "
             "hat does not shrink its wearer."},
    {PARAM_BOOL(Part, pair), .fallback = "false",
     .help = "Makes two parts, left_NAME as given and right_NAME as its mirror image. Each hangs "
             "from its own side of another pair. A move may name one, or NAME for both."},
    {PARAM_OBJECT(Part, repeat, PartRepeat, repeat_params),
     .help = "Makes copies of it and of all that it carries. They move alike."},
    {PARAM_INT(Part, from_size, 0, MODEL_SIZE_MAX), .fallback = "0", .when = DRAWN,
     .help = "Leaves it out of a picture whose `size` is smaller: for details that need room."},
    {PARAM_INT(Part, below_size, 1, MODEL_SIZE_MAX), .fallback = "auto", .when = DRAWN,
     .help = "Leaves it out from this `size` up, where a finer part takes over. Auto never does."},
    {PARAM_OFFSET(Part, position),
     .help = "Its joint, in pixels from its parent's: to its own left, up and forward."},
    {PARAM_ANGLES(Part, rotation),
     .help = "Pitch (nose down), yaw (to its left) and roll (left side up) about its joint, in "
             "degrees. A mark or an eye shows while its forward side is toward the viewer."},
    {PARAM_BOOL(Part, steady), .fallback = "false",
     .help = "It goes where its parent takes it, but does not turn with it. A steady head shows "
             "the same face in every frame of a run."},
    {PARAM_REAL(Part, scale, 0.1, 4), .fallback = "1",
     .help = "Multiplies the size of it and of all that it carries."},
    {PARAM_REAL(Part, small_scale, 0.1, 4), .fallback = "1",
     .help = "Multiplies `scale` at a `size` of 16 or less, and fades out by 32: a "
             "small sprite needs a larger head."},
    {PARAM_REAL(Part, cheat, 0, 45), .fallback = "0",
     .help = "Turns it toward the viewer by up to this many degrees, as an artist does with a "
             "face: it is seen less from above and less in profile than the rest."},
    {PARAM_VECTOR(Part, size, 0.25, REACH_MAX), .fallback = "4,4,4", .when = SIZED "|zone",
     .help = "Width, height and length in pixels. A solid is never drawn thinner than one."},
    {PARAM_OFFSET(Part, center), .when = SIZED "|zone",
     .help = "Its middle, in pixels from its joint."},
    {PARAM_CHOICE(Part, anchor, anchors), .fallback = "middle", .when = SIZED,
     .help = "What lies at `center`. With bottom it stands there, as a wall does."},
    {PARAM_REAL(Part, widest, 0.1, 0.9), .fallback = "0.5", .when = "shape=spheroid",
     .help = "Where it is widest, as a share of its height: low for a pear or a dome."},
    {PARAM_INT(Part, layers, 0, 15), .fallback = "0", .when = "shape=spheroid",
     .help = "Builds it from this many flat layers, front to back. 0 is smooth."},
    {PARAM_SOURCE(Part, texture), .fallback = "none", .when = "shape=spheroid",
     .help = "A picture to wrap around it, with its middle at the front and its sides meeting at "
             "the back. The ramp shows where it is clear."},
    {PARAM_VECTOR(Part, taper, -1, 1), .fallback = "0,0", .when = "shape=box",
     .help = "The share of its width and length that it loses at the top, or at the bottom if "
             "negative. [0, 1] makes a roof."},
    {PARAM_CHOICE(Part, axis, axes), .fallback = "y", .when = "shape=cylinder|cone",
     .help = "The way it runs or points: y for a tower, z for a coin and x for a wheel."},
    {PARAM_INT(Part, sides, 3, 16), .fallback = "auto", .when = "shape=cylinder|cone",
     .help = "Gives it this many facets, as for a gem. Auto is round."},
    {PARAM_LIST(Part, profile, &width_item, 2, WIDTHS_MAX), .fallback = "[1, 1]",
     .when = "shape=cylinder",
     .help = "Shares of its width at even steps along its axis: [0.8, 1, 1, 0.8] is a barrel."},
    {PARAM_LIST(Part, vertices, &vertex_item, 2, VERTICES_MAX),
     .fallback = "[[0,4],[3,-2],[-3,-2]]", .when = "shape=polygon",
     .help = "Its outline, as [x, y] in pixels from its joint. It faces forward."},
    {PARAM_BOOL(Part, symmetric), .fallback = "false", .when = "shape=polygon",
     .help = "The vertices are one half, from top to bottom, and are mirrored for the other."},
    {PARAM_BOOL(Part, curved), .fallback = "false", .when = "shape=polygon",
     .help = "Rounds its outline off. A vertex that is written twice stays sharp."},
    {PARAM_REAL(Part, bevel, 0, 64), .fallback = "0", .when = HARD,
     .help = "Pixels along its edges that are lit as a slope. A wide one gives a blade its ridge."},
    {PARAM_BOOL(Part, smooth), .fallback = "false", .when = HARD,
     .help =
         "Lights it as something round and not as faces, so that a wide `bevel` makes it plump."},
    {PARAM_TEXT(Part, to), .fallback = "none", .when = CURVED,
     .help = "The part that holds its far end; none is itself."},
    {PARAM_OFFSET(Part, end), .when = CURVED,
     .help = "Its far end, in pixels from the joint of the part that holds it."},
    {PARAM_OFFSET(Part, bend), .when = CURVED,
     .help = "How far its middle bows from the straight line, in pixels."},
    {PARAM_REAL(Part, length, 0, REACH_MAX), .fallback = "0", .when = "shape=limb",
     .help = "Gives it a knee or an elbow, which folds so that it keeps this length. `bend` is "
             "then only the way that it points while the limb hangs straight down."},
    {PARAM_VECTOR(Part, along, 0, 1), .fallback = "0,1", .when = "shape=limb",
     .help = "The share of its length to draw: [0, 0.5] of a thicker arm makes a sleeve."},
    {PARAM_LIST(Part, thickness, &thickness_item, 1, WIDTHS_MAX), .fallback = "2",
     .when = CURVED "|polygon",
     .help = "Pixels across, at even steps from its joint to its far end: [4, 1] tapers. Up to 1 "
             "it is a clean line of one pixel, and below 1.5 a limb is that line with its corners "
             "filled. A polygon takes one number, which is its depth."},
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
    {PARAM_REAL(Part, lashes, 0, 16), .fallback = "0", .when = "shape=eye",
     .help = "Pixels of dark lid over it, as on a person. Its white is then only on its own left."},
    {PARAM_CHOICE(Part, action, part_action_names), .fallback = "add", .when = HARD "|spheroid",
     .help = "Paint colours what lies inside it, and cut takes that away. Both act on its parent "
             "and the parts joined to that. With no solid parent they act on all earlier parts."},
    {PARAM_RAMP(Part, ramp), .fallback = "auto", .when = DRAWN,
     .help =
         "Its colours. Auto is fur in a character, and the parent's ramp or wood in a model. "
         "A cut gives it to the faces that it opens, and an eye to its iris, if there is room."},
    {PARAM_INT(Part, shade, 0, RAMP_STEPS_MAX - 1), .fallback = "auto",
     .when = SOLID "|patch|eye|line",
     .help = "Its step of the ramp, from 0 for the darkest. Auto is the middle one."},
    {PARAM_INT(Part, tones, 1, 4), .fallback = "auto", .when = SOLID,
     .help = "1 is flat, 2 adds a shadow, 3 a lit side and 4 a gleam. Auto is 3 for a part with "
             "faces, 1 for a fin, and up to 3 for a round part, as far as there is room. A part "
             "that `size` shrinks to under 4.5 pixels across has at most 2."},
    {PARAM_REAL(Part, gloss, 0, 1), .fallback = "0", .when = SOLID,
     .help = "The size of a hard highlight in the ramp's lightest step, where it is round or "
             "bevelled: for glass, gems and gold."},
    {PARAM_CHOICE(Part, pattern, patterns), .fallback = "plain", .when = SIZED "|polygon",
     .help = "Marks a step darker. Planks lie and boards stand; their joints are one pixel wide at "
             "any size. The seed places spots, stripes and patches, and picks the odd brick. On "
             "paint or a patch, spots and stripes are all that it colours."},
    {PARAM_REAL(Part, pattern_size, 2, 64), .fallback = "5",
     .when = "pattern=spots|stripes|patches|checks|planks|boards|tiles|bricks|shingles",
     .help = "Pixels from one marking or course to the next. A part has at most 400 spots."},
    {PARAM_BOOL(Part, joined), .fallback = "false", .when = SOLID,
     .help = "It is one surface with its parent: no line parts them, and they share stretch and "
             "what is painted on them."},
    {PARAM_BOOL(Part, outline), .fallback = "true", .when = SOLID,
     .help = "Whether lines go around it. Whiskers look best without."},
    {PARAM_BOOL(Part, snap), .fallback = "true", .when = HARD "|spheroid|limb",
     .help = "It moves by whole pixels, and so keeps its shape from frame to frame."},
    {0},
};

const Param part_item = {ITEM_OBJECT(Part, part_params)};

double part_thickest(const Part *part)
{
    double thickest = 0;
    for (int i = 0; i < part->thickness.count; i++) {
        thickest = max_real(thickest, part->thickness.items[i]);
    }
    return thickest;
}

RampSet parts_ramps(Parts parts, Ramp usual)
{
    RampSet ramps = RAMP_BIT(RAMP_LINE);
    for (const Part *part = parts.items; part < parts.items + parts.count; part++) {
        ramps |= part->shape < PART_POINT ? RAMP_BIT(ramp_or(part->ramp, usual)) : 0;
        ramps |= part->shape == PART_MARK || part->shape == PART_EYE ? RAMP_BIT(RAMP_CREAM) : 0;
    }
    return ramps;
}
