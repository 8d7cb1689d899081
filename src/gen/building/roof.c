#include "gen/building/roof.h"

#include <stdlib.h>

/* One row of a roof whose ridge runs across: the front slope is from `left` up to `right`, and
 * its ends reach out to `start` and `end`. */
typedef struct {
    int up, y;
    int start, left, right, end;
} RoofRow;

static void cover_front(Facade *facade, RoofRow row)
{
    int cap = is_thatched(facade) ? 0 : facade_length(facade, 2);
    facade_face(facade, (Vec3){0, SLOPE_TIP, 1});
    for (int x = row.left; x < row.right; x++) {
        if (x < row.left + cap || x >= row.right - cap) {
            facade_dot(facade, x, row.y, roof_ink(facade, -(x >= row.left + cap)),
                       row.up % facade->course > 0);
        } else {
            roofing_dot(facade, x, row.y, x, row.up, -(x == row.left + cap));
        }
    }
}

static void cover_hips(Facade *facade, RoofRow row)
{
    for (int side = -1; side <= 1; side += 2) {
        facade_face(facade, (Vec3){side * SLOPE_TIP, SLOPE_TIP, 1});
        for (int in = 0; in < (side < 0 ? row.left - row.start : row.end - row.right); in++) {
            facade_dot(facade, side < 0 ? row.start + in : row.end - 1 - in, row.y,
                       roof_ink(facade, -side),
                       clamp_int(roofing_relief(facade, row.up + in, in), -1, 0));
        }
    }
}

/* The wall between the two slopes, in shade, and the boards along their edges. */
static void cover_end(Facade *facade, RoofRow row)
{
    int board = facade_length(facade, 2);
    Walling walling = facade->keys->walls;
    facade_face(facade, FACING_FLANK);
    for (int x = row.right; x < row.end; x++) {
        bool edge = x < row.right + board || x >= row.end - board;
        bool post = abs(2 * x + 1 - row.right - row.end + board) < board + 1;
        if (edge || (post && walling == WALLS_TIMBER)) {
            facade_dot(facade, x, row.y, ink_of(RAMP_WOOD, x >= row.end - board), 0);
        } else {
            walling_fill(facade, walling, (Rect){x, row.y, 1, 1}, 2 * x, row.y,
                         walling_shade(facade, walling));
        }
    }
}

/* A row of capping tiles, with a knob at each end or a crest all along. */
static void add_ridge(Facade *facade, int left, int right, int y)
{
    int cap = facade_length(facade, 3);
    int knob = facade_length(facade, 2);
    int out = facade_length(facade, is_thatched(facade) ? 3 : 1);
    Rect ridge = {left - out, y - 1, right - left + 2 * out, cap};
    bool crested = facade_choice(facade, "crest", 2);
    facade_shade(facade, rect_moved(ridge, 0, 1), 2);
    facade_beam(facade, ridge, roof_ink(facade, 1));
    for (int i = 0, count = max_int(1, ridge.width / (2 * cap)); i <= count; i++) {
        int x = ridge.x + (ridge.width - knob) * i / count;
        bool end = i == 0 || i == count;
        facade_box(facade, (Rect){x, y, !end, cap - 1}, roof_ink(facade, -1));
        if (!is_thatched(facade) && (end || crested)) {
            int height = end ? cap : knob - 1;
            facade_beam(facade, (Rect){x, ridge.y - height, knob, height}, roof_ink(facade, 0));
        }
    }
}

static void paint_ridge(Facade *facade, const Wing *wing)
{
    const double hip_shoulder = 0.62; /* the share of the height at which the far eaves are */
    const double thatch_curve = 0.98; /* the share of a quarter circle that its ends follow */
    int overhang = facade_length(facade, 5);
    int eaves = wing_level(facade, wing, wing->storeys) + facade_length(facade, 3);
    int height = facade_length(facade, wing->reach ? 12 : 30) + wing->reach * 3 / 4;
    Rect box = {wing->left - overhang, eaves - height, wing->width + 2 * overhang, height};
    int hip = min_int(wing->roof == ROOF_HIP ? height / 2 : height / 6, box.width * 2 / 5);
    int fascia = facade_length(facade, 2);
    int right_hip = !wing->flank ? hip : wing->roof == ROOF_HIP ? hip / 2 : -wing->flank / 3;
    facade_shade(facade, (Rect){box.x, eaves, box.width, facade_length(facade, 6)}, 1);
    facade_shade(facade, (Rect){box.x, eaves, box.width, 2 * fascia}, 2);
    facade->depth = wing->depth - overhang;
    facade_box(facade, (Rect){box.x + 1, eaves - fascia, box.width + wing->flank - 2, fascia + 1},
               is_thatched(facade) ? roof_ink(facade, -2) : ink_of(RAMP_WOOD, 0));
    for (int up = 0; up < height; up++) {
        double share = (double)up / height;
        double drawn = is_thatched(facade) ? 1 - half_chord(1, share * thatch_curve) : share;
        int inset = round_int(hip * drawn);
        int outer = wing->roof == ROOF_HIP && wing->reach && !is_thatched(facade)
                        ? round_int(hip * max_real(0, (share - hip_shoulder) / (1 - hip_shoulder)))
                        : inset;
        facade->depth = wing->depth - overhang + up;
        int right = box.x + box.width;
        RoofRow row = {up,           eaves - 1 - up, box.x + outer, box.x + inset, right - inset,
                       right - outer};
        if (wing->flank) {
            row.right = right - round_int(right_hip * drawn);
            row.end = right + wing->flank - round_int((wing->flank + right_hip) * drawn);
        }
        if (wing->flank && wing->roof == ROOF_RIDGE) {
            cover_end(facade, row);
        } else {
            cover_hips(facade, row);
        }
        cover_front(facade, row);
    }
    add_ridge(facade, box.x + hip, box.x + box.width - right_hip, box.y);
    facade_face(facade, FACING_VIEWER);
    bool lived_in = facade->keys->kind <= BUILDING_SHOP && height >= facade_length(facade, 28);
    for (int bay = 0; lived_in && !wing->joins && bay < wing->bays; bay++) {
        int middle = wing->left + wing->width * (2 * bay + 1) / (2 * wing->bays);
        bool fits =
            min_int(middle - box.x, box.x + box.width - middle) > hip + facade_length(facade, 8);
        if (fits && facade_choice(facade, "dormers", 8) && (bay + wing->bays / 2) % 2 == 0) {
            dormer_paint(facade, wing, middle, eaves - facade_length(facade, 6));
        }
    }
}

void roof_paint(Facade *facade, const Wing *wing)
{
    static void (*const painters[])(Facade *, const Wing *) = {
        [ROOF_RIDGE] = paint_ridge,   [ROOF_HIP] = paint_ridge, [ROOF_GABLE] = gable_paint,
        [ROOF_GAMBREL] = gable_paint, [ROOF_CONE] = cone_paint, [ROOF_FLAT] = battlements_paint};
    painters[wing->roof](facade, wing);
}
