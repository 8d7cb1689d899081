#include "gen/sea/strip.h"
#include "gen/sea/water.h"

enum {
    HIGH_BAND = 6, /* pixels; behind higher waves the far one is darker, so that they stand out */
    LIP_DISCS = 20
};

/* The size of the largest lip, against the band and against the wavelength. */
static const double LIP_BAND_SHARE = 0.7, LIP_WAVE_SHARE = 0.14;
/* In that size: its arc's centre from the crest, its outer radius, and the radii of its ends. */
static const double LIP_CENTRE = 0.35, LIP_ARC = 1.15, LIP_ROOT = 0.7, LIP_TIP = 0.13;
static const double LIP_STRETCH = 1.5; /* the arc's width for each of its height */
static const double LIP_FROM = -0.17, LIP_LEAST = 0.15, LIP_MOST = 0.32; /* turns from upright */

/* Light raises the water by one step. A shaft's core has tones of its own, the ramp's lightest, so
 * that the bands do not chop it up. */
static void add_rays(const Strip *strip, const Sunlight *light, RayKind kind)
{
    Ink unlit = ink_of(RAMP_WATER, kind == RAYS_SHAFTS ? STEP_SUNLIT - TONES_MAX : 0);
    int width = strip->canvas->width;
    int rows = min_int(sunlight_rows(light), strip->canvas->height);
    Canvas map = canvas_new(strip->scratch, width, rows, CANVAS_INDEXED, NULL);
    sunlight_cast(light, strip->phase, strip->tops, &map, strip->scratch);
    for (int y = strip->line->crest; y < rows; y++) {
        const uint8_t *tones = canvas_row(&map, y);
        uint8_t *restrict row = canvas_row(strip->canvas, y);
        for (int x = 0; x < width; x++) {
            Ink lit = water_lit(row[x], tones[x] != 0);
            Ink core = tones[x] ? (Ink)(tones[x] + unlit) : 0;
            row[x] = lit && core > lit ? core : lit;
        }
    }
}

/* Water from the line down to `rows`. With `curl`, each crest has a lip, which tapers along an arc
 * that leaves the wave's back and falls over its front. */
static Canvas mask_waves(const Waterline *line, int frame, double curl, int rows, Arena *scratch)
{
    const int16_t *tops = waterline_tops(line, frame);
    Canvas mask = shader_mask(scratch, tops, line->width, line->crest, rows);
    for (int i = 0; curl > 0 && i < line->peak_count; i++) {
        Peak peak = waterline_peaks(line, frame)[i];
        double size =
            min_real(line->band * LIP_BAND_SHARE, LIP_WAVE_SHARE * line->width / line->peak_count);
        size = max_real(2, size) * lerp(0.7, 1, peak.strength) * (1 + curl) / 2;
        double sweep = lerp(LIP_LEAST, LIP_MOST, curl * (1 + peak.strength) / 2);
        int behind = wrap_int(round_int(peak.x - line->heading * size), line->width);
        /* It never springs from so low that the crest's point shows above it. */
        double foot = min_real(tops[behind], tops[(int)peak.x % line->width] + size * LIP_ROOT);
        for (int disc = 0; disc <= LIP_DISCS; disc++) {
            double along = (double)disc / LIP_DISCS;
            double radius = lerp(size * LIP_ROOT, max_real(0.9, size * LIP_TIP), along);
            Point out =
                point_scale(heading_of(lerp(LIP_FROM, sweep, along)), size * LIP_ARC - radius);
            Point centre = {peak.x + line->heading * (size * LIP_CENTRE + LIP_STRETCH * out.y),
                            foot + size * LIP_CENTRE - out.x};
            ellipse_draw(&(Brush){&mask, .ink = 1, .wrap = WRAP_X},
                         (Ellipse){centre, {radius, radius}});
        }
    }
    return mask;
}

/* A darker swell with a lit rim, seen in the troughs of the near one. Where it breaks, its lips
 * are brighter still. */
static void add_far_wave(const Sea *sea, int frame, const Canvas *canvas, Arena *scratch)
{
    const Waterline *far = &sea->far_line;
    const int16_t *tops = waterline_tops(far, frame);
    Canvas mask = mask_waves(far, frame, sea->water.curl, sea->line.trough, scratch);
    Ink rim = ink_shade(sea->shader->inks[0], -(sea->water.band > HIGH_BAND));
    Ink body = ink_shade(rim, -1);
    Ink lip = ink_shade(rim, 2);
    for (int y = sea->water.curl > 0 ? 0 : far->crest, width = far->width; y < mask.height; y++) {
        uint8_t *restrict row = canvas_row(canvas, y);
        const uint8_t *here = canvas_row(&mask, y);
        const uint8_t *above = y ? here - mask.stride : ARENA_ARRAY(scratch, uint8_t, width);
        for (int x = 0; x < width; x++) {
            Ink edge = (int16_t)y < tops[x] ? lip : rim;
            Ink ink = (above[x] ? body : edge) & (Ink)-here[x];
            row[x] = row[x] ? row[x] : ink;
        }
    }
}

void water_draw_strip(const Sea *sea, int frame, const Canvas *canvas, Arena *scratch)
{
    const Water *water = &sea->water;
    Strip strip = {canvas,
                   &sea->line,
                   waterline_tops(&sea->line, frame),
                   water->level,
                   loop_phase(frame, water->frames),
                   sea->seed,
                   scratch};
    Canvas mask = mask_waves(&sea->line, frame, water->curl, sea->line.trough, scratch);
    shader_paint(sea->shader, &mask, canvas, scratch);
    if (water->caustics > 0) {
        draw_caustics(&strip, water->caustics);
    }
    draw_glints(&strip, water->glints);
    if (sea->light) {
        add_rays(&strip, sea->light, water->rays.kind);
    }
    if (sea->seabed) {
        draw_seabed(&strip, sea->seabed);
    }
    draw_motes(&strip, water->motes, sea->line.rest + water->level / 3);
    if (water->foam > 0) {
        draw_foam(&strip, water->foam, &mask);
    }
    if (sea->far_line.tops) {
        add_far_wave(sea, frame, canvas, scratch);
    }
    if (water->reflection) {
        draw_reflection(&strip, water->sun_x, water->sun_width);
    }
}

void water_draw_tiled(const void *model, int frame, const Canvas *canvas, const Workspace *work)
{
    const Sea *sea = model;
    const Water *water = &sea->water;
    Canvas strip = canvas_window(canvas, (Rect){0, 0, water->width, water->height});
    water_draw_strip(sea, frame, &strip, work->scratch);
    Canvas deep = canvas_window(canvas, (Rect){0, water->height, water->width, water->tile_size});
    canvas_fill(&deep, canvas_rect(&deep),
                water->seabed > 0 ? ink_of(RAMP_WATER, STEP_SILHOUETTE)
                                  : sea->shader->inks[BANDS_MAX - 1]);
    Strip below = {&deep, .phase = loop_phase(frame, water->frames), ~sea->seed};
    draw_motes(&below, water->motes / 2, 0);
}
