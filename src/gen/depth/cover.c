/* What grows or settles on the open top of a material. */
#include "gen/depth/look.h"

#include "paint/noise.h"

const char *const cover_names[] = {"auto", "none", "grass", "autumn", "moss",
                                   "snow", "sand", "frost", NULL};

typedef struct {
    Ramp ramp;
    int step;
    EdgeKind edge;
    bool is_patchy; /* it lies in cushions, on only some tiles */
} CoverStyle;

/* How a cover hangs, by its edge. Lengths are in pixels of a tile of 16. */
static const struct {
    double thickness, swell; /* at least, and how much more in places */
    double teeth, tooth_length;
} hangs[] = {[EDGE_PLAIN] = {0.5, 2, 4, 3},     [EDGE_BLADES] = {2, 1.5, 4, 4},
             [EDGE_LOBES] = {1.5, 2.5, 2, 2.5}, [EDGE_STONES] = {2, 1, 3, 2},
             [EDGE_SHORE] = {2, 3, 1, 0},       [EDGE_ICICLES] = {1.6, 1.5, 3, 5}};

/* Rows of the tile's random numbers. */
enum {
    ROW_SWELL = 1,
    ROW_MOSS,
    ROW_LIGHT_DASHES = 8,
    ROW_DARK_DASHES = 16
};

/* A material with a core is its own cover, on which no moss grows. */
static CoverStyle cover_on(const Material *material, Cover cover)
{
    static const CoverStyle styles[] = {[COVER_AUTO] = {.ramp = RAMP_NONE},
                                        [COVER_NONE] = {.ramp = RAMP_NONE},
                                        [COVER_GRASS] = {RAMP_GRASS, 3, .edge = EDGE_BLADES},
                                        [COVER_AUTUMN] = {RAMP_AUTUMN, 3, .edge = EDGE_BLADES},
                                        [COVER_MOSS] = {RAMP_GRASS, 2, .is_patchy = true},
                                        [COVER_SNOW] = {RAMP_SNOW, 3, .edge = EDGE_LOBES},
                                        [COVER_SAND] = {RAMP_SAND, 3, .edge = EDGE_LOBES},
                                        [COVER_FROST] = {RAMP_ICE, 4, .edge = EDGE_ICICLES}};
    EdgeKind edge = material->edge.kind;
    if (material->core != RAMP_NONE && (cover == COVER_AUTO || cover == COVER_MOSS)) {
        return (CoverStyle){material->ramp, material->shade - (edge == EDGE_LOBES), .edge = edge};
    }
    return cover == COVER_AUTO && edge == EDGE_ICICLES
               ? (CoverStyle){material->ramp, material->shade + 2, .edge = edge}
               : styles[cover];
}

RampSet cover_ramps(const Material *material, Cover cover)
{
    return RAMP_BIT(cover_on(material, cover).ramp);
}

/* Noise along a tile that is 0.5 at both ends, so that any two variants meet. */
static double noise_along(const KitLook *look, int x, int row)
{
    int cells = look_detail(look, 3);
    double at = (x + 0.5) * cells / look->size;
    double inside = min_real(1, min_real(at, cells - at));
    return lerp(0.5, noise_line(look->stream, at, row, cells), inside);
}

static double cover_depth(const KitLook *look, EdgeKind edge, int x)
{
    double tooth = terrain_tooth(edge, look->stream, look_detail(look, hangs[edge].teeth),
                                 (x + 0.5) / look->size);
    return hangs[edge].thickness + hangs[edge].swell * noise_along(look, x, ROW_SWELL) +
           hangs[edge].tooth_length * tooth;
}

/* Marks on a top are short dashes within one slice. */
static uint8_t dashes(const KitLook *look, int x, int row, double share)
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
static void grow_moss(const KitLook *look, int x, Topping *topping)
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

Topping *cover_toppings(const KitLook *look, Arena *arena)
{
    const double SCUFFED = 0.1, SUNLIT = 0.06; /* shares of a top */
    CoverStyle cover = cover_on(look->material, look->cover);
    bool is_bare = cover.ramp == RAMP_NONE || cover.is_patchy;
    double plump = sqrt(terrain_unit(look->size)); /* covers grow faster than other details */
    Topping *toppings = ARENA_ARRAY(arena, Topping, look->size);
    for (int x = 0; x < look->size; x++) {
        Topping *topping = &toppings[x];
        *topping = (Topping){.is_drift = cover.edge == EDGE_LOBES, .is_patchy = cover.is_patchy};
        topping->dimmed = dashes(look, x, ROW_DARK_DASHES, SCUFFED * (is_bare ? look->wear : 1));
        if (cover.ramp != RAMP_NONE) {
            topping->ink = ink_of(cover.ramp, cover.step);
            topping->depth = look_detail(look, cover_depth(look, cover.edge, x) * plump);
            topping->brightened = dashes(look, x, ROW_LIGHT_DASHES, SUNLIT);
        }
        if (cover.is_patchy) {
            grow_moss(look, x, topping);
        }
    }
    return toppings;
}

static void dress_top(const Topping *topping, Texel *texel)
{
    const int least_step = 3; /* a darker top would not stand out from its face */
    texel->body =
        ink_shade((Ink)texel->body, ink_step((Ink)texel->body) < least_step || topping->is_drift);
    texel->dimmed = (texel->dimmed & ~topping->coated) | topping->dimmed;
    texel->brightened |= topping->brightened;
    texel->coat = topping->coated ? ink_shade(topping->ink, -1) : 0;
    texel->coated = topping->coated;
}

void cover_apply(const KitLook *look, const Topping *topping, Texel *texel, int below)
{
    int depth = topping->depth;
    if (below < depth) {
        *texel = (Texel){.face = topping->ink,
                         .body = topping->is_patchy ? texel->body : topping->ink,
                         .tilt = below > 0 && below == depth - 1 ? TILT_DOWN : (Tilt){0},
                         .slices = texel->slices | (texel->slices >> 1 & 1)};
    } else if (depth && below < depth + look_detail(look, 1.1)) {
        texel->tilt = (Tilt){0};
        texel->face = ink_of(ink_ramp((Ink)texel->face),
                             min_int(ink_step((Ink)texel->face), ink_step((Ink)texel->body) - 1));
    } else if (below == 0 && texel->slices & 1) {
        texel->tilt = TILT_UP;
        texel->brightened = 1;
    }
    if (below < 2) {
        dress_top(topping, texel);
    }
}
