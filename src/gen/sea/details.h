/* What is added to shaded water. Each amount runs from 0, for none, to 1. */
#pragma once

#include "gen/sea/shader.h"
#include "gen/sea/surface.h"
#include "paint/wave.h"

/* One frame of a strip. */
typedef struct {
    const Canvas *canvas;
    const Surface *surface;
    const int16_t *tops;
    double phase;
    Arena *scratch;
} Moment;

/* The pixel at a column that wraps, or NULL above or below the canvas. */
static inline uint8_t *moment_pixel(const Moment *moment, int x, int y)
{
    const Canvas *canvas = moment->canvas;
    if (y < 0 || y >= canvas->height) {
        return NULL;
    }
    return canvas_row(canvas, y) + wrap_int(x, canvas->width);
}

static inline void moment_lighten(const Moment *moment, int x, int y, int steps)
{
    uint8_t *pixel = moment_pixel(moment, x, y);
    if (pixel) {
        *pixel = water_lit(*pixel, (uint8_t)steps);
    }
}

/* Covers water, but neither air nor outline. */
static inline void moment_paint(const Moment *moment, int x, int y, Ink ink)
{
    uint8_t *pixel = moment_pixel(moment, x, y);
    if (pixel && is_water(*pixel)) {
        *pixel = ink;
    }
}

/* Rows from rest to the bottom. */
static inline int moment_depth(const Moment *moment)
{
    return moment->canvas->height - moment->surface->rest;
}

/* Short horizontal strokes that grow and shrink in place. */
void draw_glints(const Moment *moment, Stream stream, double amount);

/* Specks that circle slowly within the rows from `top` down. */
void draw_motes(const Moment *moment, Stream stream, double amount, int top);

/* A wavering net of light. */
void draw_caustics(const Moment *moment, Stream stream, double amount);

/* Mounds and swaying kelp along the bottom, as silhouettes at three distances. */
void draw_seabed(const Moment *moment, Stream stream, double amount);

/* A path of glitter under a sun that is `breadth` pixels wide, at column `middle`. */
void draw_reflection(const Moment *moment, Stream stream, int middle, int breadth);
