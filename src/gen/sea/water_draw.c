#include "gen/sea/water.h"

enum {
    HIGH_BAND = 6 /* pixels; behind higher waves the far one is darker, so that they stand out */
};

#define LIP_BAND_SHARE 0.7  /* the size of the largest lip, against the band */
#define LIP_WAVE_SHARE 0.14 /* and against the wavelength */

/* Light raises the water by one step. A shaft's core has tones of its own, the ramp's lightest, so
 * that the bands do not chop it up. */
static void add_rays(const Moment *moment, const Light *light, LightKind kind)
{
    Ink unlit = ink_of(RAMP_WATER, kind == LIGHT_SHAFTS ? STEP_SUNLIT - TONES_MAX : 0);
    int width = moment->canvas->width;
    int rows = light_rows(light, moment->surface->trough);
    Canvas map = canvas_new(moment->scratch, width, rows, CANVAS_INDEXED, NULL);
    light_cast(light, moment->phase, moment->tops, &map, moment->scratch);
    for (int y = moment->surface->crest; y < rows; y++) {
        const uint8_t *tones = canvas_row(&map, y);
        uint8_t *restrict row = canvas_row(moment->canvas, y);
        for (int x = 0; x < width; x++) {
            Ink veiled = water_lit(row[x], tones[x] != 0);
            Ink core = (Ink)(tones[x] + unlit);
            row[x] = tones[x] && is_water(veiled) && core > veiled ? core : veiled;
        }
    }
}

static void add_disc(const Canvas *mask, Point centre, double radius)
{
    int bottom = min_int(mask->height, round_int(centre.y + radius));
    for (int y = max_int(0, round_int(centre.y - radius)); y < bottom; y++) {
        double half = half_chord(radius, y + 0.5 - centre.y);
        for (int x = round_int(centre.x - half); x < round_int(centre.x + half); x++) {
            *canvas_at(mask, wrap_int(x, mask->width), y) = 1;
        }
    }
}

/* A lip tapers along an arc, which leaves the back of the crest and falls over its front. */
static void add_lips(const Surface *surface, int frame, double curl, const Canvas *mask)
{
    enum {
        DISCS = 20
    };
    const Peak *peaks = surface_peaks(surface, frame);
    const int16_t *tops = surface_tops(surface, frame);
    double largest = min_real(surface->band * LIP_BAND_SHARE,
                              LIP_WAVE_SHARE * surface->width / surface->peak_count);
    for (const Peak *peak = peaks; peak < peaks + surface->peak_count; peak++) {
        double size = max_real(2, largest) * lerp(0.7, 1, peak->vigour) * lerp(0.5, 1, curl);
        double sweep = lerp(0.15, 0.32, curl * lerp(0.5, 1, peak->vigour));
        int behind = wrap_int(round_int(peak->x - surface->heading * size), surface->width);
        /* It springs from the wave's back, but never so low that the point shows above it. */
        double foot = min_real(tops[behind], tops[(int)peak->x % surface->width] + size * 0.7);
        for (int i = 0; i <= DISCS; i++) {
            double along = (double)i / DISCS;
            double turn = lerp(-0.17, sweep, along);
            double radius = lerp(size * 0.7, max_real(0.9, size * 0.13), along);
            double reach = size * 1.15 - radius;
            Point centre = {peak->x +
                                surface->heading * (size * 0.35 + 1.5 * reach * sin_turns(turn)),
                            foot + size * 0.35 - reach * cos_turns(turn)};
            add_disc(mask, centre, radius);
        }
    }
}

/* Far waves break too; as plain peaks they would pass for mountains. */
static void add_far_lips(const Sea *sea, int frame, const Canvas *canvas, Ink rim, Arena *scratch)
{
    const Surface *far = &sea->far_surface;
    const int16_t *tops = surface_tops(far, frame);
    Canvas lips = canvas_new(scratch, far->width, sea->surface.trough, CANVAS_INDEXED, NULL);
    add_lips(far, frame, sea->water.curl, &lips);
    Rect box = canvas_bounds(&lips);
    for (int y = box.y; y < box.y + box.height; y++) {
        const uint8_t *lip = canvas_row(&lips, y);
        uint8_t *row = canvas_row(canvas, y);
        for (int x = box.x; x < box.x + box.width; x++) {
            if (lip[x] && !row[x]) {
                bool top = y <= tops[x] && !canvas_is_set(&lips, x, y - 1);
                row[x] = ink_shade(rim, top ? 2 : -1);
            }
        }
    }
}

/* A darker swell with a lit rim, seen in the troughs of the near one. */
static void add_far_wave(const Sea *sea, int frame, const Canvas *canvas, Arena *scratch)
{
    const int16_t *tops = surface_tops(&sea->far_surface, frame);
    int distance = sea->water.band > HIGH_BAND;
    Ink rim = ink_shade(sea->shader->inks[0], -distance);
    Ink body = ink_shade(rim, -1);
    if (sea->water.curl > 0) {
        add_far_lips(sea, frame, canvas, rim, scratch);
    }
    int width = canvas->width;
    int bottom = sea->surface.trough;
    for (int y = sea->far_surface.rest - sea->far_surface.band; y < bottom; y++) {
        uint8_t *restrict row = canvas_row(canvas, y);
        int16_t here = (int16_t)y;
        for (int x = 0; x < width; x++) {
            Ink far = here == tops[x] ? rim : body;
            far = here < tops[x] ? INK_CLEAR : far;
            row[x] = row[x] ? row[x] : far;
        }
    }
}

void water_draw_strip(const Sea *sea, int frame, const Canvas *canvas, Arena *scratch)
{
    const Water *water = &sea->water;
    const Surface *surface = &sea->surface;
    Moment moment = {canvas, surface, surface_tops(surface, frame),
                     loop_phase(frame, water->frames), scratch};
    Canvas mask = shader_mask(scratch, moment.tops, water->width, surface->trough);
    if (water->curl > 0) {
        add_lips(surface, frame, water->curl, &mask);
    }
    shader_paint(sea->shader, &mask, canvas, scratch);

    if (water->caustics > 0) {
        draw_caustics(&moment, sea->caustics, water->caustics);
    }
    draw_glints(&moment, sea->glints, water->glints);
    if (sea->light) {
        add_rays(&moment, sea->light, water->rays.kind);
    }
    if (water->seabed > 0) {
        draw_seabed(&moment, sea->seabed, water->seabed);
    }
    draw_motes(&moment, sea->motes, water->motes, surface->rest + water->level / 3);
    if (sea->foam) {
        foam_draw(sea->foam, &moment, &mask);
    }
    if (sea->far_surface.tops) {
        add_far_wave(sea, frame, canvas, scratch);
    }
    if (water->reflection) {
        draw_reflection(&moment, sea->reflection, water->sun_x, water->sun_width);
    }
}
