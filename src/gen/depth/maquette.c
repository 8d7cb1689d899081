#include "gen/depth/maquette.h"

#include "paint/noise.h"
#include "paint/view.h"

enum {
    REACH_MAX = 128, /* pixels */
    VOXEL_COST = 20, /* steps of work */
    COURSE = 3,      /* the height of a plank or a brick */
    BRICK_LENGTH = 6,
    PATCH_SIDE = 3,
};

static const char *const shape_names[] = {"box", "ball", "column", "wheel", NULL};
static const char *const mirror_names[] = {"none", "x", "z", "both", NULL};
static const char *const action_names[] = {"add", "paint", "cut", NULL};
static const char *const pattern_names[] = {"plain", "planks", "bricks", "patches", NULL};

static const Param params[] = {
    {PARAM_CHOICE(Part, shape, shape_names), .fallback = "box",
     .help = "A column stands upright, and a wheel's axle runs along z."},
    {PARAM_VECTOR(Part, position, -REACH_MAX, REACH_MAX), .fallback = "[0, 0, 0]",
     .help = "The middle of its base, in pixels from the foot of the axis: x is right, y up and z "
             "toward the viewer."},
    {PARAM_VECTOR(Part, size, 1, REACH_MAX), .fallback = "[8, 8, 8]",
     .help = "Pixels along x, y and z."},
    {PARAM_VECTOR(Part, taper, -1, 1), .fallback = "[0, 0]",
     .help = "The share of its size along x and z that it loses at the top, or at the base if "
             "negative. [0, 1] makes a roof."},
    {PARAM_CHOICE(Part, mirror, mirror_names), .fallback = "none",
     .help = "Repeats it on the other side, along these axes."},
    {PARAM_CHOICE(Part, action, action_names), .fallback = "add",
     .help = "Adds to the parts before it, only colours them, or cuts them away."},
    {PARAM_RAMP(Part, ramp), .fallback = "wood", .help = "Its colours."},
    {PARAM_INT(Part, shade, 0, RAMP_STEPS_MAX - 1), .fallback = "auto",
     .help = "The colour of its top, from 0, the ramp's darkest; auto is just above the middle."},
    {PARAM_CHOICE(Part, pattern, pattern_names), .fallback = "plain",
     .help = "Marks in the next darker colour. Bricks and patches follow the seed."},
    {0},
};

const Param maquette_part = {ITEM_OBJECT(Part, params)};

RampSet maquette_ramps(PartList parts)
{
    RampSet ramps = 0;
    for (int i = 0; i < parts.count; i++) {
        ramps |= RAMP_BIT(parts.items[i].ramp);
    }
    return ramps;
}

/* The share of its size that a part keeps, `up` of the way from its base to its top. */
static double tapered(double taper, double up)
{
    return 1 - fabs(taper) * (taper > 0 ? up : 1 - up);
}

/* `at` is in pixels from the middle of the part's base, and between that and its top. */
static bool holds(const Part *part, Vec3 at)
{
    double up = at.y / part->size[1];
    double x = 2 * at.x / (part->size[0] * tapered(part->taper[0], up));
    double y = 2 * up - 1;
    double z = 2 * at.z / (part->size[2] * tapered(part->taper[1], up));
    bool is_in_box = x > -1 && x <= 1 && z > -1 && z <= 1;
    double out = part->shape == PART_BALL     ? x * x + y * y + z * z
                 : part->shape == PART_COLUMN ? x * x + z * z
                 : part->shape == PART_WHEEL  ? x * x + y * y
                                              : 0;
    return is_in_box && out <= 1;
}

static bool is_marked(Pattern pattern, Stream stream, int x, int y, int z)
{
    const double dark_bricks = 0.3, dark_patches = 0.4; /* shares */
    int course = y / COURSE;
    int brick = (x + z + course * BRICK_LENGTH / 2) / BRICK_LENGTH;
    switch (pattern) {
    case PATTERN_PLANKS:
        return y % COURSE == 0;
    case PATTERN_BRICKS:
        return random_chance(stream, brick, course, dark_bricks);
    case PATTERN_PATCHES:
        return noise_plane(stream_branch(stream, course), (double)x / PATCH_SIDE,
                           (double)z / PATCH_SIDE, 0, 0) < dark_patches;
    default:
        return false;
    }
}

static int top_of(const Part *part)
{
    return ceil_int(part->position[1] + part->size[1] - 0.5);
}

/* Pixels from the axis to the far side of a part, along x or z. */
static int reach_of(const Part *part, int axis)
{
    return ceil_int(fabs(part->position[axis]) + part->size[axis] / 2);
}

/* A mirrored coordinate is taken to the side that the part is on. */
static double offset_from(double middle, double at, bool is_mirrored)
{
    return is_mirrored ? fabs(at) - fabs(middle) : at - middle;
}

static void apply(const Part *part, Stream stream, const Picture *slice, int y)
{
    Ink ink = ink_of(part->ramp, OR_AUTO(part->shade, ramp_steps(part->ramp) / 2));
    for (int z = 0; z < slice->height; z++) {
        Vec3 at = {0, y + 0.5 - part->position[1],
                   offset_from(part->position[2], z + 0.5 - slice->height / 2.0, part->mirror & 2)};
        for (int x = 0; 2 * fabs(at.z) <= part->size[2] && x < slice->width; x++) {
            Paint *paint = &slice->paints[z * slice->width + x];
            at.x = offset_from(part->position[0], x + 0.5 - slice->width / 2.0, part->mirror & 1);
            if (2 * fabs(at.x) <= part->size[0] && (*paint || part->action == PART_ADDS) &&
                holds(part, at)) {
                *paint = part->action == PART_CUTS
                             ? 0
                             : ink_shade(ink, -is_marked(part->pattern, stream, x, y, z));
            }
        }
    }
}

bool maquette_slice(PartList parts, const Plan *plan, Picture **slices, int *count, Error *error)
{
    Picture size = {0};
    double layers = 0;
    *count = 0;
    for (int i = 0; i < parts.count; i++) {
        const Part *part = &parts.items[i];
        if (part->shade >= ramp_steps(part->ramp)) {
            return FAIL(error, "parts.%d.shade: the last step of %s is %d", i,
                        plan->scheme->names[part->ramp], ramp_steps(part->ramp) - 1);
        }
        if (part->action == PART_ADDS) {
            size.width = max_int(size.width, 2 * reach_of(part, 0));
            size.height = max_int(size.height, 2 * reach_of(part, 2));
            *count = max_int(*count, top_of(part));
        }
        layers += part->size[1];
    }
    if (!*count) {
        return FAIL(error, "parts: none of them adds anything above the ground");
    }
    if (!plan_check_work((layers + *count) * size.width * size.height * VOXEL_COST, "parts",
                         error)) {
        return false;
    }
    Stream stream = stream_named(plan->seed, "patterns");
    *slices = ARENA_ARRAY(plan->arena, Picture, *count);
    for (int y = 0; y < *count; y++) {
        size.paints = ARENA_ARRAY(plan->arena, Paint, size.width * size.height);
        (*slices)[y] = size;
        for (const Part *part = parts.items; part < parts.items + parts.count; part++) {
            if (y + 0.5 > part->position[1] && y < top_of(part)) {
                apply(part, stream, &size, y);
            }
        }
    }
    return true;
}
