#include "gen/sea/water.h"

static void add_rays(const Moment *moment, const Light *light)
{
    int width = moment->canvas->width;
    int rows = light_rows(light, moment->surface->band);
    Canvas map = canvas_new(moment->scratch, width, rows, CANVAS_INDEXED, NULL);
    light_cast(light, moment->phase, moment->tops, &map, moment->scratch);
    for (int y = moment->surface->rest - moment->surface->band; y < rows; y++) {
        const uint8_t *tones = canvas_row(&map, y);
        uint8_t *restrict row = canvas_row(moment->canvas, y);
        for (int x = 0; x < width; x++) {
            row[x] = water_lit(row[x], tones[x]);
        }
    }
}

/* A darker swell with a lit rim, seen in the troughs of the near one. */
static void add_far_wave(const Sea *sea, int frame, const Canvas *canvas)
{
    const int16_t *tops = surface_tops(&sea->far_surface, frame);
    Ink rim = ink_shade(sea->shader->inks[0], 0);
    Ink body = ink_shade(sea->shader->inks[0], -1);
    int width = canvas->width;
    int bottom = sea->surface.rest + sea->surface.band;
    for (int y = sea->far_surface.rest - sea->far_surface.band; y < bottom; y++) {
        uint8_t *restrict row = canvas_row(canvas, y);
        int16_t here = (int16_t)y;
        for (int x = 0; x < width; x++) {
            Ink far = here > tops[x] ? body : here == tops[x] ? rim : INK_CLEAR;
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
    Canvas mask = shader_mask(scratch, moment.tops, water->width, surface->rest + surface->band);
    shader_paint(sea->shader, &mask, canvas, scratch);
    if (sea->light) {
        add_rays(&moment, sea->light);
    }
    if (water->caustics > 0) {
        draw_caustics(&moment, &sea->caustics);
    }
    draw_glints(&moment, sea->glints, water->glints);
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
