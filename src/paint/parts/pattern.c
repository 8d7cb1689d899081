/* Patterns on a part. They lie in its own space, so that they stay put as it moves. */
#include "paint/noise.h"
#include "paint/parts/rig.h"

/* These are shares of the spacing. */
static const double SPOT_RADIUS_LEAST = 0.22, SPOT_RADIUS_MOST = 0.33, SPOT_SCATTER = 0.16;
static const double STRIPE_WIDTH_LEAST = 0.32, STRIPE_WIDTH_MOST = 0.5;
static const double STRIPE_SWAY = 0.15, STRIPE_WAVELENGTH = 3;

/* Shares: of the bricks and shingles that are darker, and lighter; and of the area in patches. */
static const double DARK_BRICKS = 0.2, LIGHT_BRICKS = 0.08, DARK_PATCHES = 0.4;

static const double LEAST_PACE = 1e-9;

enum {
    ROOM_FOR_JOINT = 3, /* pixels in a course; a plank needs one fewer */
    SPOTS_MAX = 400
};

/* Spots are spread as a sunflower's seeds are, on a spiral from pole to pole, then jostled. */
void pattern_scatter_spots(Bone *bone, Arena *arena)
{
    Stream stream = bone->stream;
    double mean = (bone->size.x + bone->size.y + bone->size.z) / 6 / bone->part->pattern_size;
    int count = bone->spot_count = clamp_int(round_int(2 * TAU * mean * mean), 1, SPOTS_MAX);
    double scatter = SPOT_SCATTER / mean;
    bone->spots = ARENA_ARRAY(arena, Bead, count);
    for (int i = 0; i < count; i++) {
        double y = 1 - 2 * (i + random_unit(stream, 0, 0)) / count;
        double turn = i * (1 - GOLDEN) + random_unit(stream, 1, 0);
        double ring = half_chord(1, y);
        Vec3 even = {ring * cos_turns(turn), y, ring * sin_turns(turn)};
        Vec3 jostle = {random_real(stream, i, 1, -scatter, scatter),
                       random_real(stream, i, 2, -scatter, scatter),
                       random_real(stream, i, 3, -scatter, scatter)};
        double radius = random_real(stream, i, 4, SPOT_RADIUS_LEAST, SPOT_RADIUS_MOST);
        bone->spots[i] =
            (Bead){vec3_unit(vec3_add(even, jostle)), radius * bone->part->pattern_size};
    }
}

/* A spot is a cone from the middle, so it is round on a surface at any depth. */
static bool in_spot(const Bone *bone, Vec3 at, Vec3 *middle)
{
    double depth = vec3_length(at);
    for (const Bead *spot = bone->spots; spot < bone->spots + bone->spot_count; spot++) {
        *middle = vec3_scale(spot->center, depth);
        Vec3 away = vec3_times(vec3_sub(at, *middle), bone->size);
        if (vec3_dot(away, away) < 4 * spot->radius * spot->radius * depth * depth) {
            return true;
        }
    }
    return false;
}

static bool in_stripe(const Bone *bone, Vec3 at, Vec3 *middle)
{
    Stream stream = bone->stream;
    Vec3 spacings = vec3_scale(bone->size, 0.5 / bone->part->pattern_size);
    double wave = at.y * spacings.y / STRIPE_WAVELENGTH + random_unit(stream, 0, 0);
    double shift = random_unit(stream, 1, 0);
    double along = at.z * spacings.z + STRIPE_SWAY * sin_turns(wave) + shift;
    double width = random_real(stream, floor_int(along), 1, STRIPE_WIDTH_LEAST, STRIPE_WIDTH_MOST);
    *middle = (Vec3){0, 0, (floor(along) + 0.5 - shift) / spacings.z};
    return fabs(fraction(along) - 0.5) < width / 2;
}

bool pattern_covers(const Bone *bone, Vec3 at, Vec3 *middle)
{
    return bone->part->pattern == PATTERN_STRIPES ? in_stripe(bone, at, middle)
                                                  : in_spot(bone, at, middle);
}

/* Where a pixel lies among courses that run across one direction of a face. */
typedef struct {
    int number;
    double pixels; /* from one to the next */
    double inside; /* pixels from the start of its own */
} Course;

static Course course_at(FaceAxis axis, double spacing, double shift)
{
    if (axis.usual_pace > 0 && spacing >= axis.usual_pace) {
        spacing = round_int(spacing / axis.usual_pace) * axis.usual_pace;
    }
    double pixels = spacing / max_real(axis.pace, LEAST_PACE) + LEAST_PACE;
    double courses = axis.at / spacing + shift;
    return (Course){floor_int(courses), pixels, fraction(courses) * pixels};
}

static bool is_joint(Course course, int room)
{
    return course.pixels >= room && course.inside < 1;
}

int pattern_shade(const Bone *bone, FaceAxis across, FaceAxis up, double zoom)
{
    PartPattern pattern = bone->part->pattern;
    double spacing = bone->part->pattern_size * zoom;
    if (pattern == PATTERN_PATCHES) {
        return -(noise_plane(bone->stream, across.at / spacing, up.at / spacing, 0, 0) <
                 DARK_PATCHES);
    }
    Course row = course_at(pattern == PATTERN_BOARDS ? across : up, spacing, 0);
    if (pattern == PATTERN_PLANKS || pattern == PATTERN_BOARDS) {
        return -is_joint(row, ROOM_FOR_JOINT - 1);
    }
    bool bonded = pattern >= PATTERN_BRICKS;
    Course column = course_at(across, pattern == PATTERN_BRICKS ? 2 * spacing : spacing,
                              bonded ? wrap_int(row.number, 2) / 2.0 : 0);
    if (pattern == PATTERN_CHECKS) {
        return -wrap_int(row.number + column.number, 2);
    }
    bool jointed = row.pixels >= ROOM_FOR_JOINT;
    /* A shingle's lower corners are rounded off, and the course above covers its top. */
    bool parted = pattern != PATTERN_SHINGLES || row.inside < row.pixels / 2 + 0.5;
    if (jointed && (is_joint(row, 0) || (parted && is_joint(column, ROOM_FOR_JOINT)))) {
        return -1;
    }
    double odd = bonded ? random_unit(bone->stream, column.number, row.number) : 0.5;
    return jointed ? odd > 1 - LIGHT_BRICKS : -(odd < DARK_BRICKS);
}
