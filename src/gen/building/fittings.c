/* What is fixed to a building or stands by it. */
#include "gen/building/texture.h"
#include "gen/building/wing.h"
#include "paint/foliage.h"
#include "paint/oval.h"

void awning_paint(Facade *facade, Rect box)
{
    int stripe = facade_length(facade, 4);
    int valance = facade_length(facade, 3);
    int flare = facade_length(facade, 3);
    facade_shade(facade, rect_moved(box, 0, valance), 1);
    for (int y = 0; y < box.height; y++) {
        bool hangs = y >= box.height - valance;
        int out = min_int(flare, y * flare / max_int(1, box.height - valance));
        facade->depth = -y;
        facade_face(facade, (Vec3){0, !hangs, 1});
        for (int x = -out; x < box.width + out; x++) {
            int along = (x + out) * (box.width + 2 * flare) / (box.width + 2 * out);
            Ink ink = along / stripe % 2 ? ink_of(RAMP_CREAM, 4) : ink_of(facade->keys->trim, 3);
            if (y < box.height - 1 || (along % stripe && along % stripe < stripe - 1)) {
                facade_dot(facade, box.x + x, box.y + y, ink_shade(ink, -(hangs || y == 0)),
                           y == box.height - valance - 1);
            }
        }
    }
    facade_face(facade, FACING_VIEWER);
}

void chimney_paint(Facade *facade, int x, int foot, int top)
{
    int width = facade_length(facade, 9);
    int cap = facade_length(facade, 3);
    Walling walling = facade->keys->walls == WALLS_BRICK ? WALLS_BRICK : WALLS_CHIMNEY;
    facade_shade(facade, (Rect){x + 1, top, width + cap, foot - top + 2}, 1);
    facade_shade(facade, (Rect){x - 1, top, width + 2, foot - top + 1}, 2);
    for (int i = 0; i < width; i++) {
        walling_fill(facade, walling, (Rect){x + i, top, 1, foot - top}, i, top,
                     (i == 0) - (i >= width - cap));
    }
    if (facade->keys->view == SEEN_FROM_ABOVE) {
        facade_box(facade, (Rect){x - 1, top - cap, width + 2, cap}, ink_of(RAMP_STONE, 4));
        facade_box(facade, (Rect){x + 1, top - cap + 1, width - 2, cap - 1}, ink_of(RAMP_STONE, 0));
    } else {
        facade_beam(facade, (Rect){x + cap, top - cap - 1, cap, cap + 1}, ink_of(RAMP_BRICK, 3));
    }
    facade_beam(facade, (Rect){x - 1, top, width + 2, cap}, ink_of(RAMP_STONE, 4));
}

void pennant_paint(Facade *facade, int x, int foot)
{
    int height = facade_length(facade, 13);
    int length = facade_length(facade, 12);
    facade_shade(facade, (Rect){x - 1, foot - height - 1, 3, height + 2}, 3);
    facade_box(facade, (Rect){x, foot - height, 1, height}, ink_of(RAMP_WOOD, 3));
    for (int i = 0; i < length; i++) {
        double phase = (double)i / length;
        int drop = max_int(1, round_int(facade_length(facade, 6) * (1 - phase)));
        int y = foot - height + facade_length(facade, 4) - drop / 2 +
                round_int(sin_turns(phase) * facade_length(facade, 1));
        facade_shade(facade, (Rect){x + 1 + i, y - 1, 2, drop + 2}, 3);
        facade_box(facade, (Rect){x + 1 + i, y, 1, drop},
                   ink_of(facade->keys->trim, 3 - (cos_turns(phase) < 0)));
    }
}

void sign_paint(Facade *facade, int x, int y, int side)
{
    int size = facade_length(facade, 11);
    int gap = facade_length(facade, 3);
    int arm = size + gap + 1;
    Rect board = {side < 0 ? x - gap - size : x + gap, y + gap, size, size};
    facade_box(facade, (Rect){side < 0 ? x - arm : x, y, arm, facade_length(facade, 1)},
               ink_of(RAMP_STONE, 2));
    facade_box(facade, (Rect){board.x + 1, y, 1, gap}, ink_of(RAMP_STONE, 3));
    facade_box(facade, (Rect){board.x + size - 2, y, 1, gap}, ink_of(RAMP_STONE, 3));
    facade_beam(facade, board, ink_of(RAMP_WOOD, 3));
    facade_box(facade, rect_grown(board, -1), ink_of(RAMP_WOOD, 1));
    Rect coin = rect_grown(board, -facade_length(facade, 2));
    for (int row = coin.y; row < coin.y + coin.height; row++) {
        facade_box(facade, oval_row(coin, row), ink_of(RAMP_AUTUMN, 4 + (row < coin.y + gap - 1)));
    }
    facade_box(facade,
               (Rect){coin.x + coin.width / 2, coin.y + gap - 1, 1, coin.height - 2 * gap + 2},
               ink_of(RAMP_AUTUMN, 2));
}

void lantern_paint(Facade *facade, int x, int y)
{
    int width = facade_length(facade, 3);
    Rect glass = {x - width / 2, y, width, facade_length(facade, 4)};
    facade_box(facade, rect_grown(glass, 1), ink_of(RAMP_STONE, 0));
    facade_box(facade, (Rect){x, y - width, 1, width}, ink_of(RAMP_STONE, 0));
    facade_box(facade, (Rect){glass.x - 2, y - 1, width + 4, 1}, ink_of(RAMP_STONE, 0));
    facade_box(facade, glass, ink_of(RAMP_FIRE, 3));
    facade_box(facade, rect_grown(glass, -1), ink_of(RAMP_FIRE, 5));
}

void barrel_paint(Facade *facade, int x, int foot)
{
    const double HOOP_AT = 0.5, HOOP_WIDTH = 0.09; /* of half its height */
    int width = facade_length(facade, 11);
    int height = facade_length(facade, 13);
    int stave = facade_grain(facade, 3);
    for (int y = 0; y < height; y++) {
        double along = span_across(0, height, y);
        int inset = round_int(along * along * width / 7);
        bool hoop = fabs(fabs(along) - HOOP_AT) < HOOP_WIDTH;
        facade_shade(facade, (Rect){x + inset + 1, foot - height + y, width - 2 * inset, 1}, 1);
        for (int i = inset; i < width - inset; i++) {
            int light = facade_turn(facade, span_across(inset, width - 2 * inset, i), 0);
            bool rim = i == inset || i == width - inset - 1 || y == 0;
            Ink ink = ink_of(hoop ? RAMP_STONE : RAMP_WOOD, 3 + light + (y == 1));
            facade_dot(facade, x + i, foot - height + y, rim ? ink_of(RAMP_WOOD, 0) : ink,
                       -(!hoop && y > 1 && i % stave == 1));
        }
    }
    facade_face(facade, FACING_VIEWER);
}

void leaves_paint(Facade *facade, Rect box, bool grounded)
{
    const double WIDTH = 0.6, BUSH_DROOP = 0.3, IVY_DROOP = 0.8; /* of a leaf */
    Canvas leaves = canvas_new(facade->arena, box.width, box.height, CANVAS_INDEXED, NULL);
    Foliage foliage = {
        .stream = stream_branch(facade->stream, box.x + box.y * box.width),
        .box = canvas_rect(&leaves),
        .ramp = RAMP_GRASS,
        .leaf = {facade_grain(facade, 3), WIDTH, grounded ? BUSH_DROOP : IVY_DROOP, 0},
        .clump = facade_grain(facade, 4),
        .grounded = grounded};
    if (grounded) {
        foliage_draw_inside(&leaves, &foliage);
    }
    foliage_draw(&leaves, &foliage, facade->arena);
    facade_lay(facade, &leaves, box.x, box.y);
}

void weeds_paint(Facade *facade, int left, int right, int foot)
{
    const double WEEDY = 0.7; /* of `plants` */
    int spacing = facade_length(facade, 9);
    int tall = facade_length(facade, 4);
    for (int x = left; x + tall < right; x += spacing) {
        bool grows = random_chance(facade->stream, x, 3, facade->keys->plants * WEEDY);
        for (int i = 0; grows && i <= tall; i++) {
            int height = i % 2 ? tall / 3 : random_int(facade->stream, x + i, 4, tall / 2, tall);
            facade_box(facade, (Rect){x + i, foot - height, 1, height}, ink_of(RAMP_GRASS, 2));
            facade_box(facade, (Rect){x + i, foot - height, 1, (height + 1) / 2},
                       ink_of(RAMP_GRASS, 3 + (i % 4 == 0)));
        }
    }
}
