/* The glow round a sun or a moon. Its rings are the sky's own bands, and melt into the level ones
 * where those are as light. */
#include "gen/sky/heavens.h"

#include "paint/brush.h"
#include "raster/dither.h"

/* In pixels. With less room for either, a blend would only look frayed. */
static const double NARROWEST_BLEND = 2;
static const double NARROWEST_BLENDED_RING = 3.75;

static const double REACHES[] = {3.3, 4.9}; /* of a full halo, in discs: high and on the horizon */
static const double LOW_FROM = 0.6, LOW_AT = 0.9; /* down the sky, where a glow spreads sideways */
static const double BLEND_HALF = 0.4;             /* in bands, at full `dither` */

/* The share of its reach at which a glow has faded to `left`. A high one fades fastest at first. */
static double fading(double left, double lowness)
{
    return 1 - lerp(sqrt(min_real(left, 1)), min_real(left, 1), lowness);
}

void halo_add_rings(SkyModel *model, double behind)
{
    const Sky *sky = model->sky;
    double lowness = smoothstep(LOW_FROM, LOW_AT, model->centre.y / sky->height);
    double reach = 2 + min_real(model->disc.width, sky->height / 5.0) * sky->halo *
                           lerp(REACHES[0], REACHES[1], lowness);
    double level = sky->bands - 0.7; /* at the disc's edge */
    if (sky->body == BODY_MOON) {    /* its glow stops short of the warm band on the horizon */
        level = min_real(level * 0.8, behind + 1.5 + 1.3 * sky->fullness);
    }
    model->widening = 1 + lowness;
    model->ring_count = ceil_int(level + 0.5);
    double edges[BANDS_MAX] = {0}, widths[BANDS_MAX] = {0}; /* of each band and of its blend */
    for (int band = 1; band < BANDS_MAX; band++) {
        double half = sky->dither * BLEND_HALF;
        edges[band] = reach * fading((band - 0.5) / level, lowness);
        widths[band] = reach * fading((band - 0.5 - half) / level, lowness) -
                       reach * fading((band - 0.5 + half) / level, lowness);
    }
    /* Every ring blends or none does. The outermost is the widest. */
    int inmost = clamp_int(model->ring_count - 1, 2, BANDS_MAX - 1);
    bool blends =
        widths[1] >= NARROWEST_BLEND && edges[inmost - 1] - edges[inmost] >= NARROWEST_BLENDED_RING;
    for (int band = 1; band < BANDS_MAX; band++) {
        int blend = blends ? round_int(max_real(widths[band], NARROWEST_BLEND)) : 0;
        /* A whole number of pixels keeps it as round as the disc, with no nubs. */
        model->rings[band][0] =
            model->disc.width / 2.0 + max_int(round_int(edges[band] - blend / 2.0), 1) + 0.1;
        model->rings[band][1] = model->rings[band][0] + blend;
    }
}

/* On a curve the finer steps of an ordered dither look ragged, so rings take a plain check. */
void halo_draw_row(const SkyModel *model, int y, int darkest)
{
    const Canvas *sky = &model->backdrop;
    Point centre = model->centre;
    bool lined = model->sky->pattern == PATTERN_LINES;
    for (int band = max_int(darkest + 1, 1); band < model->ring_count; band++) {
        double inner =
            min_real(half_chord(model->rings[band][0], y + 0.5 - centre.y) * model->widening,
                     sky->width / 2.0);
        double outer =
            min_real(half_chord(model->rings[band][1], y + 0.5 - centre.y) * model->widening,
                     sky->width / 2.0);
        Brush brush = {sky, .ink = (Ink)(model->first_band + band), .wrap = WRAP_X};
        int left = round_int(centre.x - inner);
        int right = round_int(centre.x + inner);
        brush_span(&brush, left, right, y);
        for (int x = round_int(centre.x - outer); x < round_int(centre.x + outer); x++) {
            x = x == left ? max_int(x, right - 1) : x;
            int column = wrap_int(x, sky->width);
            if (((lined ? 0 : dither_column(column, sky->width)) + y) % 2 == 0) {
                canvas_row(sky, y)[column] = brush.ink;
            }
        }
    }
}
