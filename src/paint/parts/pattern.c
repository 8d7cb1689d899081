#include "paint/parts/pattern.h"

#include "paint/noise.h"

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
static void scatter_spots(Markings *markings, Arena *arena)
{
    Vec3 radii = markings->radii;
    Stream stream = markings->stream;
    double mean = (radii.x + radii.y + radii.z) / 3 / markings->spacing;
    int count = markings->spot_count = clamp_int(round_int(2 * TAU * mean * mean), 1, SPOTS_MAX);
    double scatter = SPOT_SCATTER / mean;
    markings->spots = ARENA_ARRAY(arena, SkinSpot, count);
    for (int i = 0; i < count; i++) {
        double y = 1 - 2 * (i + random_unit(stream, 0, 0)) / count;
        double turn = i * (1 - GOLDEN) + random_unit(stream, 1, 0);
        double ring = half_chord(1, y);
        Vec3 even = {ring * cos_turns(turn), y, ring * sin_turns(turn)};
        Vec3 jostle = {random_real(stream, i, 1, -scatter, scatter),
                       random_real(stream, i, 2, -scatter, scatter),
                       random_real(stream, i, 3, -scatter, scatter)};
        double radius = random_real(stream, i, 4, SPOT_RADIUS_LEAST, SPOT_RADIUS_MOST);
        markings->spots[i] =
            (SkinSpot){vec3_unit(vec3_add(even, jostle)), radius * markings->spacing};
    }
}

Markings markings_new(PartPattern pattern, Vec3 radii, double spacing, Stream stream, Arena *arena)
{
    Markings markings = {pattern, radii, spacing, stream, NULL, 0};
    if (pattern == PATTERN_SPOTS) {
        scatter_spots(&markings, arena);
    }
    return markings;
}

/* A spot is a cone from the middle, so it is round on a surface at any depth. */
static bool in_spot(const Markings *markings, Vec3 at, Vec3 *middle)
{
    double depth = vec3_length(at);
    for (const SkinSpot *spot = markings->spots; spot < markings->spots + markings->spot_count;
         spot++) {
        *middle = vec3_scale(spot->direction, depth);
        Vec3 away = vec3_times(vec3_sub(at, *middle), markings->radii);
        if (vec3_dot(away, away) < spot->radius * spot->radius * depth * depth) {
            return true;
        }
    }
    return false;
}

static bool in_stripe(const Markings *markings, Vec3 at, Vec3 *middle)
{
    Stream stream = markings->stream;
    Vec3 spacings = vec3_scale(markings->radii, 1 / markings->spacing);
    double wave = at.y * spacings.y / STRIPE_WAVELENGTH + random_unit(stream, 0, 0);
    double shift = random_unit(stream, 1, 0);
    double along = at.z * spacings.z + STRIPE_SWAY * sin_turns(wave) + shift;
    double width = random_real(stream, floor_int(along), 1, STRIPE_WIDTH_LEAST, STRIPE_WIDTH_MOST);
    *middle = (Vec3){0, 0, (floor(along) + 0.5 - shift) / spacings.z};
    return fabs(fraction(along) - 0.5) < width / 2;
}

bool markings_cover(const Markings *markings, Vec3 at, Vec3 *middle)
{
    return markings->pattern == PATTERN_STRIPES ? in_stripe(markings, at, middle)
                                                : in_spot(markings, at, middle);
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

int pattern_shade(const Markings *markings, FaceAxis across, FaceAxis up, double zoom)
{
    PartPattern pattern = markings->pattern;
    double spacing = markings->spacing * zoom;
    if (pattern == PATTERN_PATCHES) {
        return -(noise_plane(markings->stream, across.at / spacing, up.at / spacing, 0, 0) <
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
    double odd = bonded ? random_unit(markings->stream, column.number, row.number) : 0.5;
    return jointed ? odd > 1 - LIGHT_BRICKS : -(odd < DARK_BRICKS);
}
