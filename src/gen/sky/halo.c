/* The glow round a sun or a moon. Its rings are the sky's own bands, and melt into the level ones
 * where those are as light. */
#include "gen/sky/heavens.h"

#include "paint/brush.h"
#include "raster/dither.h"

/* In pixels. With less room for either, a blend would only look frayed. */
static const double NARROWEST_BLEND = 2;
static const double NARROWEST_BLENDED_RING = 3.75;

/* How far past the disc the glow has faded to `level`. Near a high body it fades fastest. */
static double reach_of(const Halo *halo, double level)
{
    double glow = min_real(level / halo->level, 1);
    return halo->reach * (1 - lerp(sqrt(glow), glow, halo->lowness));
}

/* How far past the disc a band ends. */
static double edge_of(const Halo *halo, int band)
{
    return reach_of(halo, band - 0.5);
}

/* The width in pixels that the sky's dither asks for there. */
static double blend_of(const Halo *halo, int band)
{
    double half = halo->dither * 0.4;
    return reach_of(halo, band - 0.5 - half) - reach_of(halo, band - 0.5 + half);
}

/* Every ring blends or none does. The outermost is the widest. */
static bool has_room_to_blend(const Halo *halo, int ring_count)
{
    int inmost = max_int(ring_count - 1, 2);
    return blend_of(halo, 1) >= NARROWEST_BLEND &&
           edge_of(halo, inmost - 1) - edge_of(halo, inmost) >= NARROWEST_BLENDED_RING;
}

/* On a curve the finer steps of an ordered dither look ragged, so rings take a plain check. */
void halo_draw_row(const Halo *halo, const Canvas *sky, int y, int darkest)
{
    int ring_count = ceil_int(halo->level + 0.5);
    double down = y + 0.5 - halo->centre.y;
    bool blends = has_room_to_blend(halo, ring_count);
    for (int band = max_int(darkest + 1, 1); band < ring_count; band++) {
        int blend = blends ? round_int(max_real(blend_of(halo, band), NARROWEST_BLEND)) : 0;
        /* A whole number of pixels keeps it as round as the disc, with no nubs. */
        double radius =
            halo->radius + max_int(round_int(edge_of(halo, band) - blend / 2.0), 1) + 0.1;
        double inner = min_real(half_chord(radius, down) * (1 + halo->lowness), sky->width / 2.0);
        double outer =
            min_real(half_chord(radius + blend, down) * (1 + halo->lowness), sky->width / 2.0);
        Brush brush = {sky, .ink = (Ink)(halo->first_band + band), .wrap = WRAP_X};
        int left = round_int(halo->centre.x - inner);
        int right = round_int(halo->centre.x + inner);
        brush_span(&brush, left, right, y);
        for (int x = round_int(halo->centre.x - outer); x < round_int(halo->centre.x + outer);
             x++) {
            x = x == left ? max_int(x, right - 1) : x;
            int column = wrap_int(x, sky->width);
            if (((halo->lined ? 0 : dither_column(column, sky->width)) + y) % 2 == 0) {
                canvas_row(sky, y)[column] = brush.ink;
            }
        }
    }
}
