/* The keys that describe a plant, and the plants that C itself needs. */
#include "paint/plant.h"

static const char *const shape_names[] = {"stem", "log",  "leaf", "crystal",
                                          "cap",  "disc", "hole", NULL};
static const Param thickness_item = {ITEM_REAL(0, 256)};

const Param organ_params[] = {
    {PARAM_CHOICE(Organ, shape, shape_names), .fallback = "stem",
     .help = "A stem is round, and a ball if it is short; a log is a stem with square ends. A leaf "
             "is flat, and a crystal has facets. A cap is a dome, a disc a sawn end and a hole the "
             "mouth of a tube: these three lie across their parent."},
    {PARAM_TEXT(Organ, parent), .fallback = "none",
     .help = "The earlier part that it grows on; none is the ground."},
    {PARAM_VECTOR(Organ, count, 0, 64), .fallback = "1,1",
     .help = "The fewest and the most on each parent."},
    {PARAM_VECTOR(Organ, along, 0, 1), .fallback = "1,1",
     .help = "Where the first and the last grow, from 0 at the parent's root to 1 at its tip."},
    {PARAM_VECTOR(Organ, position, -256, 256), .fallback = "0,0",
     .help = "Moves its root from there, to the side and up."},
    {PARAM_REAL(Organ, scatter, 0, 256), .fallback = "0",
     .help = "How far to each side of the parent their roots are spread."},
    {PARAM_REAL(Organ, angle, -180, 180), .fallback = "0",
     .help = "Degrees by which they turn from the parent, to each side in turn."},
    {PARAM_REAL(Organ, fan, 0, 360), .fallback = "0",
     .help = "Degrees over which they spread, as a fern's fronds or a daisy's petals do."},
    {PARAM_REAL(Organ, length, 0.01, 256), .fallback = "10",
     .help = "Its length, in any unit that the parts share. The plant is scaled to its frame."},
    {PARAM_LIST(Organ, thickness, &thickness_item, 1, KNOTS_MAX), .fallback = "1",
     .help = "Its widths, evenly spaced from the root to the tip. 0 is a line of one pixel."},
    {PARAM_REAL(Organ, taper, 0.1, 4), .fallback = "1",
     .help = "The size of the last against the first, or of a fan's sides against its middle."},
    {PARAM_REAL(Organ, variety, 0, 1), .fallback = "0.4",
     .help = "How much they differ in size, place and angle."},
    {PARAM_REAL(Organ, droop, -360, 360), .fallback = "0",
     .help = "Degrees by which it bends toward the ground, or toward the sky if negative."},
    {PARAM_REAL(Organ, wave, 0, 90), .fallback = "0", .help = "Degrees by which it snakes."},
    {PARAM_REAL(Organ, gnarl, 0, 90), .fallback = "0", .help = "Degrees by which it kinks."},
    {PARAM_INT(Organ, forks, 0, 7), .fallback = "0",
     .help = "Times that it branches in two. Other parts grow on the last branches."},
    {PARAM_REAL(Organ, fork_angle, 0, 120), .fallback = "45",
     .help = "Degrees by which a branch turns at a fork."},
    {PARAM_RAMP(Organ, ramp), .fallback = "auto", .help = "Its ramp. Auto is the set's `ramp`."},
    {PARAM_REAL(Organ, shade, 0, 6), .fallback = "3",
     .help = "The step of the ramp for its middle tone, from 0 for the darkest."},
    {PARAM_REAL(Organ, tip_shade, 0, 6), .fallback = "auto",
     .help = "The same at its tip. Auto is `shade`."},
    {PARAM_REAL(Organ, depth, -64, 64), .fallback = "0",
     .help = "Pixels by which it lies behind its parent, or in front if negative."},
    {PARAM_REAL(Organ, grain, 0, 1), .fallback = "0",
     .help = "Bark on a stem or a log, or folds in a cap."},
    {PARAM_REAL(Organ, teeth, 0, 1), .fallback = "0",
     .help = "Notches in a leaf, which at 1 make a frond, or rings around a stem or a log."},
    {PARAM_REAL(Organ, curl, 0, 1), .fallback = "0",
     .help = "How far a leaf twists. One half narrows, and the tip turns over to show its darker "
             "underside."},
    {PARAM_INT(Organ, from_size, 0, 256), .fallback = "0",
     .help = "Leaves it out where `size` is smaller: for details that need room."},
    {PARAM_INT(Organ, below_size, 1, 257), .fallback = "auto",
     .help = "Leaves it out from this `size` up, where a finer part takes over. Auto never does."},
    {0},
};

#define WIDTHS(...)                                                                                \
    {                                                                                              \
        (const double[]){__VA_ARGS__}, COUNT_OF(((const double[]){__VA_ARGS__}))                   \
    }

/* clang-format off */
static const Organ kelp[] = {
    {RIBBON_STEM, .count = {1, 1}, .length = 60, .thickness = WIDTHS(1.2, 0), .taper = 1,
     .wave = 14, .ramp = RAMP_NONE, .shade = 2, .tip_shade = 3},
    {RIBBON_LEAF, "stalk", {12, 14}, {0.1, 1}, .angle = 62, .length = 11,
     .thickness = WIDTHS(0, 3.6, 3.2, 0), .taper = 0.65, .variety = 0.5, .droop = -45,
     .ramp = RAMP_NONE, .shade = 2.6, .tip_shade = 3.6},
};

static const Organ coral[] = {
    {RIBBON_STEM, .count = {1, 1}, .length = 3, .thickness = WIDTHS(2.4), .taper = 1,
     .ramp = RAMP_NONE, .shade = 2},
    {RIBBON_STEM, "foot", {3, 3}, {1, 1}, .fan = 135, .length = 8, .thickness = WIDTHS(1.9, 1.7),
     .taper = 0.9, .variety = 0.5, .droop = -55, .forks = 1, .fork_angle = 55, .ramp = RAMP_NONE,
     .shade = 2, .tip_shade = 3.6},
};
/* clang-format on */

const Species species_kelp = {kelp, COUNT_OF(kelp),
                              .keys = (const char *const[]){"stalk", "leaf", NULL}};
const Species species_coral = {coral, COUNT_OF(coral),
                               .keys = (const char *const[]){"foot", "branch", NULL}};
