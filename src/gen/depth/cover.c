/* What grows or settles on the open top of a material. */
#include "gen/depth/material.h"
#include "raster/noise.h"

const char *const cover_names[] = {"auto", "none", "grass", "autumn", "moss",
                                   "snow", "sand", "frost", NULL};

static const struct {
    Ramp ramp;
    int step;
    double thickness, swell; /* in pixels of a tile of 16: at least, and how much more in places */
    bool blades;
} covers[] = {
    [COVER_GRASS] = {RAMP_GRASS, 3, 2, 2, true},   [COVER_AUTUMN] = {RAMP_AUTUMN, 3, 2, 2, true},
    [COVER_MOSS] = {RAMP_GRASS, 2, -4.5, 9, true}, [COVER_SNOW] = {RAMP_SNOW, 3, 2, 3.5, false},
    [COVER_SAND] = {RAMP_SAND, 3, 1.5, 3, false},  [COVER_FROST] = {RAMP_ICE, 4, 2, 1, false},
};

static Cover cover_on(Material material, Cover cover)
{
    if (material == MATERIAL_TURF && (cover == COVER_AUTO || cover == COVER_MOSS)) {
        return COVER_GRASS;
    }
    return cover != COVER_AUTO ? cover : material == MATERIAL_ICE ? COVER_FROST : COVER_NONE;
}

RampSet material_ramps(Material material, Cover cover)
{
    cover = cover_on(material, cover);
    return RAMP_BIT(ink_ramp(material_ink(material))) |
           (cover == COVER_NONE ? 0 : RAMP_BIT(covers[cover].ramp));
}

/* Noise along a tile that is 0.5 at both ends, so that any two variants meet. */
static double noise_along(const Look *look, int x, int row)
{
    int cells = look_detail(look, 3);
    double at = (x + 0.5) * cells / look->size;
    double inside = min_real(1, min_real(at, cells - at));
    return lerp(0.5, noise_line(look->stream, at, row, cells), inside);
}

/* Marks on a top are short dashes within one slice: anything that ran from front to back would
 * turn into diagonal hatching. */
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

enum {
    ROW_SWELL = 1,
    ROW_BLADES,
    ROW_ICICLES,
    ROW_PATCHES = 32,
    ROW_LIGHT_DASHES = 8,
    ROW_DARK_DASHES = 16
};

static int cover_depth(const Look *look, Cover cover, int x)
{
    static const int tooth[] = {0, 1, 2, 0};
    double depth = covers[cover].thickness + covers[cover].swell * noise_along(look, x, ROW_SWELL);
    if (covers[cover].blades && depth > 1) {
        int teeth = x / COUNT_OF(tooth);
        depth +=
            tooth[x % COUNT_OF(tooth)] * random_real(look->stream, teeth, ROW_BLADES, 0.4, 1.2);
    }
    if (cover == COVER_FROST) {
        static const double icicle[] = {0, 0.35, 1, 0.5, 0};
        int number = x / COUNT_OF(icicle);
        depth +=
            icicle[x % COUNT_OF(icicle)] * random_real(look->stream, number, ROW_ICICLES, 0, 6);
    }
    return depth < 0.5 ? 0 : look_detail(look, depth);
}

/* The slices of a top that moss has reached. Its patches are round, not stripes to the back. */
static uint8_t moss_patches(const Look *look, int x)
{
    const double bare = 0.52; /* the noise below which nothing grows */
    int coated = 0;
    double front = noise_along(look, x, ROW_SWELL);
    double middle = noise_along(look, x, ROW_PATCHES);
    for (int slice = 1; slice < SLICE_COUNT; slice++) {
        double back = (slice - 1) / 2.5;
        coated |= ((back < 1 ? lerp(front, middle, back) : lerp(middle, 0.35, back - 1)) > bare)
                  << slice;
    }
    return (uint8_t)coated;
}

static void dress_top(const Look *look, Cover cover, Texel *texel, int x)
{
    bool is_soft = cover != COVER_NONE && cover != COVER_MOSS;
    bool is_drift = is_soft && !covers[cover].blades;
    texel->body = ink_shade((Ink)texel->body,
                            ink_step((Ink)texel->body) < 3 || (is_drift && cover != COVER_FROST));
    texel->dimmed |= dashes(look, x, ROW_DARK_DASHES, is_soft ? 0.14 : 0.05 + 0.15 * look->wear);
    texel->brightened |= is_soft ? dashes(look, x, ROW_LIGHT_DASHES, 0.08) : 0;
}

void material_weather(const Look *look, Texel *texel, int x, int below)
{
    if (below > look_weathered(look)) {
        return;
    }
    Cover cover = cover_on(look->material, look->cover);
    int depth = cover == COVER_NONE ? 0 : cover_depth(look, cover, x);
    Ink ink = ink_of(covers[cover].ramp, covers[cover].step);
    if (below < depth) {
        *texel = (Texel){.face = ink,
                         .body = cover == COVER_MOSS ? texel->body : ink,
                         .tilt = below > 0 && below == depth - 1 ? TILT_DOWN : (Tilt){0},
                         .slices = texel->slices | (texel->slices >> 1 & 1)};
    } else if (depth && below <= depth + (look->size > 24)) {
        texel->tilt = (Tilt){0};
        texel->face = ink_shade((Ink)texel->body, look->material == MATERIAL_ICE ? -1 : -2);
    } else if (below == 0 && texel->slices & 1) {
        texel->tilt = TILT_UP;
        texel->brightened = 1;
    }
    if (below < 2) {
        dress_top(look, cover, texel, x);
    }
    if (below < 2 && cover == COVER_MOSS) {
        texel->coat = ink;
        texel->coated = moss_patches(look, x);
    }
}
