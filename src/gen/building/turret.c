/* The tops of towers. */
#include "gen/building/roof.h"

void cone_paint(Facade *facade, const Wing *wing)
{
    const double flare = 0.45; /* 0 would be a straight cone */
    int overhang = facade_length(facade, 5);
    int width = wing->width + 2 * overhang;
    int left = wing->left - overhang;
    int eaves = wing_level(facade, wing, wing->storeys) + facade_length(facade, 3);
    int height = min_int(width, facade_length(facade, 64)) + wing->reach / 2;
    for (int x = left; x < left + width; x++) {
        int y = eaves - wing_bow(wing, span_across(left, width, x));
        facade_shade(facade, (Rect){x, y - overhang, 1, 2 * overhang}, 1);
        facade_shade(facade, (Rect){x, y - overhang, 1, overhang + 2}, 2);
    }
    for (int up = 0; up < height; up++) {
        double down = 1 - (double)up / height;
        double girth = lerp(down, down * down, flare);
        int inset = min_int(round_int(width * (1 - girth) / 2), (width - 1) / 2);
        for (int x = left + inset; x < left + width - inset; x++) {
            double across = span_across(left + inset, width - 2 * inset, x);
            int along = x + round_int(across * across * across * width * girth / 6);
            int light = facade_turn(facade, across, SLOPE_TIP);
            int y = eaves - 1 - up - round_int(wing_bow(wing, across) * girth);
            facade->depth = wing->depth - overhang + inset +
                            round_int((1 - half_chord(1, across)) * (width / 2.0 - inset));
            roofing_dot(facade, x, y, along, up, light);
            roofing_dot(facade, x, y - 1, along, up, light);
        }
    }
    facade_face(facade, FACING_VIEWER);
    pennant_paint(facade, left + width / 2, eaves - height + 1);
}

/* One column of a parapet, which stands on `foot`. */
static void add_parapet(const Facade *facade, int x, int foot, int along, int light)
{
    Walling walling = facade->keys->walls == WALLS_BRICK ? WALLS_BRICK : WALLS_STONE;
    int merlon = facade_length(facade, 5);
    bool raised = wrap_int(along + merlon * 3 / 5, 2 * merlon) <= merlon;
    int height = facade_length(facade, raised ? 12 : 7);
    int coping = facade_length(facade, facade->keys->view == SEEN_FROM_ABOVE ? 2 : 1);
    walling_fill(facade, walling, (Rect){x, foot - height, 1, height}, along, -height, light);
    facade_box(facade, (Rect){x, foot - height, 1, coping},
               ink_shade(facade->textures[walling].plain, light + 2));
}

void battlements_paint(Facade *facade, const Wing *wing)
{
    int overhang = facade_length(facade, 3);
    int width = wing->width + 2 * overhang;
    int left = wing->left - overhang;
    int top = wing_level(facade, wing, wing->storeys) + facade_length(facade, 2);
    for (int x = left; x < left + width; x++) {
        double across = span_across(left, width, x);
        int bow = wing_bow(wing, across);
        int along = x - left - width / 2;
        int back = top - wing->reach + bow;
        bool end = min_int(x - left, left + width - 1 - x) < overhang;
        facade->depth = wing->depth + wing->reach;
        add_parapet(facade, x, back, along, -1);
        facade_face(facade, (Vec3){0, 1, SLOPE_TIP});
        for (int y = back - overhang * (end ? 3 : 1); wing->reach && y < top - bow; y++) {
            facade->depth = wing->depth + top - y;
            int board = facade_grain(facade, 4);
            facade_dot(facade, x, y,
                       end ? ink_shade(facade->textures[WALLS_STONE].plain, 1)
                           : roof_ink(facade, -1),
                       end ? 0 : (wrap_int(y, board) == 0) - (wrap_int(y, board) == board - 1));
        }
        facade_face(facade, FACING_VIEWER);
        facade->depth = wing->depth - overhang;
        facade_shade(facade, (Rect){x, top - bow, 1, facade_length(facade, 4)}, 1);
        facade_shade(
            facade,
            (Rect){x, top - bow, 1, wrap_int(along, 2 * overhang) < overhang ? overhang : 1}, 2);
        add_parapet(facade, x, top - bow, along, wing->round ? facade_turn(facade, across, 0) : 0);
    }
    facade_face(facade, FACING_VIEWER);
    facade->depth = wing->depth + wing->reach / 2;
    pennant_paint(facade, left + width / 2, top - wing->reach / 2 - facade_length(facade, 11));
}
