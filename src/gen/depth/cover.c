#include "gen/depth/cover.h"

#include "paint/noise.h"

const char *const cover_names[] = {"auto", "none", "grass", "autumn", "moss",
                                   "snow", "sand", "frost", NULL};

/* Lengths are in pixels of a tile of 16. */
static const struct {
    Ramp ramp;
    int step;
    double thickness, swell; /* at least, and how much more in places */
    double points;           /* how many blades or icicles hang from it */
    double point_length;     /* of the longest */
} covers[] = {
    [COVER_GRASS] = {RAMP_GRASS, 3, 2, 1.5, 3.4, 3},
    [COVER_AUTUMN] = {RAMP_AUTUMN, 3, 2, 1.5, 3.4, 3},
    [COVER_MOSS] = {RAMP_GRASS, 2, 0.5, 2, 4, 3},
    [COVER_SNOW] = {RAMP_SNOW, 3, 2, 3.5, 0, 0},
    [COVER_SAND] = {RAMP_SAND, 3, 1.5, 3, 0, 0},
    [COVER_FROST] = {RAMP_ICE, 4, 1.6, 1.5, 3, 4},
};

/* Rows of the tile's random numbers; the wall has row 0. */
enum {
    ROW_SWELL = 1,
    ROW_POINTS,
    ROW_CLODS,
    ROW_MOSS,
    ROW_LIGHT_DASHES = 8,
    ROW_DARK_DASHES = 16
};

static Cover cover_on(Material material, Cover cover)
{
    if (material == MATERIAL_TURF && (cover == COVER_AUTO || cover == COVER_MOSS)) {
        return COVER_GRASS;
    }
    return cover != COVER_AUTO ? cover : material == MATERIAL_ICE ? COVER_FROST : COVER_NONE;
}

RampSet cover_ramps(Material material, Cover cover)
{
    cover = cover_on(material, cover);
    return cover == COVER_NONE ? 0 : RAMP_BIT(covers[cover].ramp);
}

/* Noise along a tile that is 0.5 at both ends, so that any two variants meet. */
static double noise_along(const Look *look, int x, int row)
{
    int cells = look_detail(look, 3);
    double at = (x + 0.5) * cells / look->size;
    double inside = min_real(1, min_real(at, cells - at));
    return lerp(0.5, noise_line(look->stream, at, row, cells), inside);
}

/* One of a row of things of uneven widths that fill the tile. */
typedef struct {
    double across; /* from -1 at its left to 1 at its right */
    double length; /* from 0 to 1 */
} Lobe;

static Lobe lobe_at(const Look *look, int x, int row, int count)
{
    const double shake = 0.25; /* of the mean width */
    double at = (x + 0.5) * count / look->size;
    double left = 0;
    for (int i = 1;; i++) {
        double right = i + (i < count ? random_real(look->stream, -i, row, -shake, shake) : 0);
        if (at < right) {
            return (Lobe){2 * (at - left) / (right - left) - 1, random_unit(look->stream, i, row)};
        }
        left = right;
    }
}

static double cover_depth(const Look *look, Cover cover, int x)
{
    double depth = covers[cover].thickness + covers[cover].swell * noise_along(look, x, ROW_SWELL);
    if (covers[cover].points > 0) {
        Lobe lobe = lobe_at(look, x, ROW_POINTS, look_detail(look, covers[cover].points));
        double point = 1 - fabs(lobe.across);
        depth +=
            covers[cover].point_length * (cover == COVER_FROST ? 1.5 * point * point * lobe.length
                                                               : point * lerp(0.4, 1, lobe.length));
    }
    return depth;
}

/* Round clods hang under the cover. */
static int soil_depth(const Look *look, int x, int room)
{
    const double shortest = 2, longest = 4.5; /* pixels of a tile of 16 */
    Lobe clod = lobe_at(look, x, ROW_CLODS, look_detail(look, 2));
    double hang = half_chord(1, clod.across) * lerp(shortest, longest, clod.length);
    return room - round_int((longest - hang) * look->size / 16);
}

/* Marks on a top are short dashes within one slice. */
static uint8_t dashes(const Look *look, int x, int row, double share)
{
    int length = look_detail(look, 3);
    int marked = 0;
    for (int slice = 3; slice < SLICE_COUNT; slice++) {
        int dash = (x + slice * 2) / length;
        marked |= random_chance(look->stream, dash, row + slice, share) << slice;
    }
    return (uint8_t)marked;
}

/* Half the tiles have a cushion of moss, which lies on the top and hangs over the front. */
static void grow_moss(const Look *look, int x, Topping *topping)
{
    static const double widths[SLICE_COUNT] = {0.8, 0.8, 1, 0.9, 0.55, 0, 0}; /* in each slice */
    const double mossy = 0.5;
    double half = random_real(look->stream, 0, ROW_MOSS, 0.15, 0.5) * look->size;
    double middle = random_real(look->stream, 1, ROW_MOSS, half, look->size - half);
    double out =
        random_chance(look->stream, 2, ROW_MOSS, mossy) ? fabs(x + 0.5 - middle) / half : 1;
    for (int slice = 1; slice < SLICE_COUNT; slice++) {
        topping->coated |= (uint8_t)((out < widths[slice]) << slice);
    }
    double front = min_real(1, out / widths[0]);
    topping->depth = round_int(topping->depth * half_chord(1, front));
    topping->brightened = topping->coated & (dashes(look, x, ROW_LIGHT_DASHES, 0.45) | 1 << 2);
}

Topping *cover_toppings(const Look *look, int room, Arena *arena)
{
    Cover cover = cover_on(look->material, look->cover);
    bool is_bare = cover == COVER_NONE || cover == COVER_MOSS;
    double scuffed = is_bare ? 0.1 * look->wear : 0.1;
    double plump = sqrt(sqrt(look->size / 16.0)); /* covers grow faster than other details */
    Topping *toppings = ARENA_ARRAY(arena, Topping, look->size);
    for (int x = 0; x < look->size; x++) {
        Topping *topping = &toppings[x];
        topping->dimmed = dashes(look, x, ROW_DARK_DASHES, scuffed);
        topping->soil_depth = look->material == MATERIAL_TURF ? soil_depth(look, x, room) : 0;
        if (cover != COVER_NONE) {
            topping->ink = ink_of(covers[cover].ramp, covers[cover].step);
            topping->depth = look_detail(look, cover_depth(look, cover, x) * plump);
            topping->brightened = dashes(look, x, ROW_LIGHT_DASHES, 0.06);
        }
        if (cover == COVER_MOSS) {
            grow_moss(look, x, topping);
        }
    }
    return toppings;
}

static void dress_top(Cover cover, const Topping *topping, Texel *texel)
{
    const int least_step = 3; /* a darker top would not stand out from its face */
    bool is_drift = cover == COVER_SNOW || cover == COVER_SAND;
    texel->body = ink_shade((Ink)texel->body, ink_step((Ink)texel->body) < least_step || is_drift);
    texel->dimmed = (texel->dimmed & ~topping->coated) | topping->dimmed;
    texel->brightened |= topping->brightened;
    texel->coat = topping->coated ? ink_shade(topping->ink, -1) : 0;
    texel->coated = topping->coated;
}

void cover_apply(const Look *look, const Topping *topping, Texel *texel, int below)
{
    Cover cover = cover_on(look->material, look->cover);
    int depth = topping->depth;
    if (below < depth) {
        *texel = (Texel){.face = topping->ink,
                         .body = cover == COVER_MOSS ? texel->body : topping->ink,
                         .tilt = below > 0 && below == depth - 1 ? TILT_DOWN : (Tilt){0},
                         .slices = texel->slices | (texel->slices >> 1 & 1)};
    } else if (depth && below < depth + look_detail(look, 1.1)) {
        texel->tilt = (Tilt){0};
        texel->face = ink_shade((Ink)texel->body, -1);
    } else if (below < topping->soil_depth) {
        texel_shade(texel, texel->face <= texel->body); /* a clod's light keeps its colour */
        texel->body = ink_shade((Ink)texel->body, 1);
    } else if (below == 0 && texel->slices & 1) {
        texel->tilt = TILT_UP;
        texel->brightened = 1;
    }
    if (below < 2) {
        dress_top(cover, topping, texel);
    }
}
