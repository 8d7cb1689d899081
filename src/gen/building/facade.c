#include "gen/building/facade.h"

static const double RELIEF_TIP = 0.22; /* what a step of relief adds to a normal's y */

void facade_dot(const Facade *facade, int x, int y, Ink ink, int relief)
{
    if (rect_holds(facade->surface.box, x, y)) {
        Vec3 normal = facade->normal;
        normal.y += RELIEF_TIP * relief;
        *surface_at(&facade->surface, x, y) = (Fragment){
            ink_shade(ink, relief), tilt_of(vec3_unit(normal)), .depth = (int16_t)facade->depth};
    }
}

void facade_box(const Facade *facade, Rect box, Ink ink)
{
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            facade_dot(facade, x, y, ink, 0);
        }
    }
}

void facade_shade(const Facade *facade, Rect box, int steps)
{
    box = rect_overlap(box, facade->surface.box);
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            Fragment *at = surface_at(&facade->surface, x, y);
            if (at->ink && ink_ramp((Ink)at->ink) != facade->keys->glass) {
                at->shade = (int8_t)min_int(at->shade, -steps);
            }
        }
    }
}

void facade_beam(Facade *facade, Rect box, Ink ink)
{
    const double grain_share = 0.22;
    bool lies = box.width >= box.height;
    int thickness = lies ? box.height : box.width;
    int dash = facade_grain(facade, 4);
    int cast = facade_length(facade, 1);
    facade_shade(facade, rect_moved(box, !lies * cast, lies * cast), 1);
    facade->depth--;
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            int across = lies ? y : x;
            int along = (lies ? x : y) + across * (dash - 1);
            bool marked =
                random_chance(facade->stream, along / dash + box.x, across + box.y, grain_share);
            int relief = across == 0                                ? !marked
                         : across == thickness - 1 && thickness > 2 ? -1
                                                                    : -(marked && thickness > 3);
            facade_dot(facade, box.x + x, box.y + y, ink, relief);
        }
    }
    facade->depth++;
}

void facade_lay(const Facade *facade, const Canvas *picture, int x, int y)
{
    for (int row = 0; row < picture->height; row++) {
        for (int column = 0; column < picture->width; column++) {
            Ink ink = *canvas_at(picture, column, row);
            if (ink) {
                facade_dot(facade, x + column, y + row, ink, 0);
                facade_shade(facade, (Rect){x + column + 1, y + row + 1, 1, 1}, 1);
            }
        }
    }
}

int facade_turn(Facade *facade, double across, double rise)
{
    const double lit_from = -0.8, lit_to = -0.3, shaded = 0.38, dark = 0.8;
    facade->normal = (Vec3){across, rise, half_chord(1, across)};
    return (across > lit_from && across < lit_to) - (across > shaded) - (across > dark);
}
