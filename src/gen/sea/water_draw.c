#include "gen/sea/water.h"

/* A streak lightens whatever it crosses. A shaft has tones of its own, the ramp's lightest, so
 * that the bands do not show through and chop it up. */
static void add_rays(const Moment *moment, const Light *light, LightKind kind)
{
    int width = moment->canvas->width;
    Ink unlit = ink_of(RAMP_WATER, STEP_SUNLIT - TONES_MAX);
    int rows = light_rows(light, moment->surface->trough);
    Canvas map = canvas_new(moment->scratch, width, rows, CANVAS_INDEXED, NULL);
    light_cast(light, moment->phase, moment->tops, &map, moment->scratch);
    for (int y = moment->surface->crest; y < rows; y++) {
        const uint8_t *tones = canvas_row(&map, y);
        uint8_t *restrict row = canvas_row(moment->canvas, y);
        for (int x = 0; x < width; x++) {
            Ink ink = row[x];
            Ink shaft = (Ink)(tones[x] + unlit);
            Ink lit = tones[x] && is_water(ink) && shaft > ink ? shaft : ink;
            row[x] = kind == LIGHT_STREAKS ? water_lit(ink, tones[x]) : lit;
        }
    }
}

/* A darker swell with a lit rim, seen in the troughs of the near one. */
static void add_far_wave(const Sea *sea, int frame, const Canvas *canvas)
{
    const int16_t *tops = surface_tops(&sea->far_surface, frame);
    Ink rim = sea->shader->inks[0];
    Ink body = ink_shade(sea->shader->inks[0], -1);
    int width = canvas->width;
    Ink foam = ink_of(RAMP_FOAM, 1);
    int16_t foam_end = (int16_t)(sea->water.foam > 0 ? sea->far_surface.rest : 0);
    int bottom = sea->surface.trough;
    for (int y = sea->far_surface.rest - sea->far_surface.band; y < bottom; y++) {
        uint8_t *restrict row = canvas_row(canvas, y);
        int16_t here = (int16_t)y;
        for (int x = 0; x < width; x++) {
            Ink far = here == tops[x] ? rim : body;
            far = here < foam_end && here == tops[x] ? foam : far;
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
    if (water->foam > 0) {
        draw_foam(&moment, sea->foam, water->foam);
    }
    if (sea->far_surface.tops) {
        add_far_wave(sea, frame, canvas);
    }
    if (water->reflection) {
        draw_reflection(&moment, sea->reflection, water->sun_x, water->sun_width);
    }
}
