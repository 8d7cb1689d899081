/* The glow round a sun or a moon. Its rings are the sky's own bands, and melt into the level ones
 * where those are as light. */
#include "gen/sky/heavens.h"

#include "raster/dither.h"

/* In pixels. With less room for either, a blend would only look frayed. */
static const double NARROWEST_BLEND = 2;
static const double NARROWEST_BLENDED_RING = 3.75;

/* How far past the disc the glow has faded to `level`. Near a high body it fades fastest. */
static double reach_of(const HaloSpec *spec, double level)
{
    double glow = min_real(level / spec->level, 1);
    return spec->reach * (1 - lerp(sqrt(glow), glow, spec->lowness));
}

/* How far past the disc a band ends. */
static double edge_of(const HaloSpec *spec, int band)
{
    return reach_of(spec, band - 0.5);
}

/* The width in pixels that the sky's dither asks for there. */
static double blend_of(const HaloSpec *spec, int band)
{
    double half = spec->dither * 0.4;
    return reach_of(spec, band - 0.5 - half) - reach_of(spec, band - 0.5 + half);
}

/* Every ring blends or none does. The outermost is the widest. */
static bool has_room_to_blend(const HaloSpec *spec, int ring_count)
{
    int inmost = max_int(ring_count - 1, 2);
    return blend_of(spec, 1) >= NARROWEST_BLEND &&
           edge_of(spec, inmost - 1) - edge_of(spec, inmost) >= NARROWEST_BLENDED_RING;
}

/* On a curve the finer steps of an ordered dither look ragged, so rings take a plain check. */
Halo halo_new(Arena *arena, HaloSpec spec)
{
    uint8_t *odd_columns = ARENA_ARRAY(arena, uint8_t, spec.width);
    for (int x = 0; !spec.lined && x < spec.width; x++) {
        odd_columns[x] = (uint8_t)wrap_int(dither_column(x, spec.width), 2);
    }
    Halo halo = {
        .spec = spec, .ring_count = ceil_int(spec.level + 0.5), .odd_columns = odd_columns};
    bool blends = has_room_to_blend(&spec, halo.ring_count);
    for (int band = 1; band < halo.ring_count; band++) {
        int blend = blends ? round_int(max_real(blend_of(&spec, band), NARROWEST_BLEND)) : 0;
        /* A whole number of pixels keeps it as round as the disc, with no nubs. */
        double inner =
            spec.radius + max_int(round_int(edge_of(&spec, band) - blend / 2.0), 1) + 0.1;
        halo.rings[band] = (Ring){inner, inner + blend};
    }
    return halo;
}

static void check_columns(Ink *restrict row, const uint8_t *restrict odd_columns, int count,
                          uint8_t odd, Ink ink)
{
    for (int x = 0; x < count; x++) {
        Ink own = row[x];
        row[x] = odd_columns[x] == odd ? ink : own;
    }
}

/* The columns of a row within a radius: `count` from `left`, and `wrapped` more from 0. */
typedef struct {
    int left, count, wrapped;
} Chord;

static Chord chord_of(const HaloSpec *spec, int y, double radius)
{
    double down = y + 0.5 - spec->centre.y;
    if (radius <= fabs(down)) {
        return (Chord){0};
    }
    double half = half_chord(radius, down) * (1 + spec->lowness);
    half = min_real(half, spec->width / 2.0);
    int left = round_int(spec->centre.x - half);
    int count = min_int(round_int(spec->centre.x + half) - left, spec->width);
    left = wrap_int(left, spec->width);
    int before_join = min_int(count, spec->width - left);
    return (Chord){left, before_join, count - before_join};
}

void halo_draw_row(const Halo *halo, Ink *row, int y, int darkest)
{
    uint8_t odd = (uint8_t)(y % 2);
    for (int band = max_int(darkest + 1, 1); band < halo->ring_count; band++) {
        Ink ink = (Ink)(halo->spec.first_band + band);
        Chord blend = chord_of(&halo->spec, y, halo->rings[band].outer);
        if (blend.count == 0) {
            return;
        }
        check_columns(row + blend.left, halo->odd_columns + blend.left, blend.count, odd, ink);
        check_columns(row, halo->odd_columns, blend.wrapped, odd, ink);
        Chord solid = chord_of(&halo->spec, y, halo->rings[band].inner);
        memset(row + solid.left, ink, (size_t)solid.count);
        memset(row, ink, (size_t)solid.wrapped);
    }
}
