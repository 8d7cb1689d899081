#include "gen/character/pattern.h"

/* These are shares of the spacing. */
static const double SPOT_RADIUS_LEAST = 0.22, SPOT_RADIUS_MOST = 0.33, SPOT_SCATTER = 0.16;
static const double STRIPE_WIDTH_LEAST = 0.32, STRIPE_WIDTH_MOST = 0.5;
static const double STRIPE_SWAY = 0.15, STRIPE_WAVELENGTH = 3;

enum {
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
    markings->spots = ARENA_ARRAY(arena, Spot, count);
    for (int i = 0; i < count; i++) {
        double y = 1 - 2 * (i + random_unit(stream, 0, 0)) / count;
        double turn = i * (1 - GOLDEN) + random_unit(stream, 1, 0);
        double ring = half_chord(1, y);
        Vec3 even = {ring * cos_turns(turn), y, ring * sin_turns(turn)};
        Vec3 jostle = {random_real(stream, i, 1, -scatter, scatter),
                       random_real(stream, i, 2, -scatter, scatter),
                       random_real(stream, i, 3, -scatter, scatter)};
        double radius = random_real(stream, i, 4, SPOT_RADIUS_LEAST, SPOT_RADIUS_MOST);
        markings->spots[i] = (Spot){vec3_unit(vec3_add(even, jostle)), radius * markings->spacing};
    }
}

Markings markings_new(Pattern pattern, Vec3 radii, double spacing, Stream stream, Arena *arena)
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
    for (const Spot *spot = markings->spots; spot < markings->spots + markings->spot_count;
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
