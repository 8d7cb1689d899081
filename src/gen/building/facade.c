#include "gen/building/facade.h"

void facade_face(Facade *facade, Vec3 normal)
{
    const double RELIEF_TIP = 0.21; /* the angle of a step, in radians */
    normal = vec3_unit(normal);
    facade->tilt = tilt_of(normal);
    facade->tip = round_int(RELIEF_TIP * TILT_FULL * normal.z);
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
    Ramp glass = facade->keys->glass;
    box = rect_overlap(box, facade->surface.box);
    for (int y = box.y; y < box.y + box.height; y++) {
        Fragment *row = surface_at(&facade->surface, box.x, y);
        for (Fragment *at = row; at < row + box.width; at++) {
            if (at->ink && ink_ramp((Ink)at->ink) != glass) {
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
    int length = lies ? box.width : box.height;
    for (int across = 0; across < thickness; across++) {
        bool is_edge = across == thickness - 1 && thickness > 2;
        for (int along = 0, end = 0, relief = 0; along < length; along++) {
            if (along == end) { /* a dash of the grain starts */
                int number = (along + across * (dash - 1)) / dash;
                bool marked =
                    random_chance(facade->stream, number + box.x, across + box.y, grain_share);
                end = (number + 1) * dash - across * (dash - 1);
                relief = across == 0 ? !marked : -(is_edge || (marked && thickness > 3));
            }
            facade_dot(facade, box.x + (lies ? along : across), box.y + (lies ? across : along),
                       ink, relief);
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
    facade_face(facade, (Vec3){across, rise, half_chord(1, across)});
    return (across > lit_from && across < lit_to) - (across > shaded) - (across > dark);
}
