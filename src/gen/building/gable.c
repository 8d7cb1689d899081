/* Roofs whose end faces the viewer. */
#include "gen/building/roof.h"

/* A gable's span, with its overhang. Its y is that of the eaves, and its height its rise. */
static int gable_rise(Rect span, RoofForm form, int x)
{
    const double knee = 0.6, knee_rise = 0.68;
    double across = fabs(span_across(span.x, span.width, x));
    double share = form != ROOF_GAMBREL ? 1 - across
                   : across < knee      ? lerp(1, knee_rise, across / knee)
                                        : knee_rise * (1 - across) / (1 - knee);
    return floor_int(span.height * share + 0.25);
}

static void fill_gable(Facade *facade, const Wing *wing, Rect span, int overhang)
{
    Walling walling = facade->keys->walls;
    int post = facade_length(facade, 3);
    int middle = span.x + span.width / 2;
    int top = wing_level(facade, wing, wing->storeys);
    for (int x = span.x + overhang; x < span.x + span.width - overhang; x++) {
        int y = span.y - gable_rise(span, wing->roof, x);
        walling_fill(facade, walling, (Rect){x, y, 1, top - y}, x, y - wing->foot, 0);
    }
    int rise = top - (span.y - span.height);
    int width = facade_length(facade, 5) | 1;
    int height = facade_length(facade, 7);
    bool glazed = rise >= facade_length(facade, 19);
    int studs = max_int(1, span.width / facade_length(facade, 34));
    for (int side = -studs; walling == WALLS_TIMBER && side <= studs; side++) {
        int x = middle + side * facade_length(facade, 11) - post / 2;
        int y = span.y - gable_rise(span, wing->roof, x + (side > 0) * post);
        int end = side || !glazed ? top : top - facade_length(facade, 14);
        if (end - y > post) {
            facade_beam(facade, (Rect){x, y, post, end - y}, ink_of(RAMP_WOOD, 2));
        }
    }
    int collar = top - facade_length(facade, 16);
    int half = (collar - span.y + span.height) * span.width / (2 * span.height);
    if (walling == WALLS_TIMBER && half > 2 * post) {
        facade_beam(facade, (Rect){middle - half, collar, 2 * half, post}, ink_of(RAMP_WOOD, 2));
    }
    if (glazed) {
        window_paint(facade,
                     (Rect){middle - width / 2, top - facade_length(facade, 11), width, height},
                     walling, false);
    }
}

/* The two slopes that run back from a gable, and the board along its edge. */
static void cover_gable(Facade *facade, const Wing *wing, Rect span)
{
    const double valley = 0.25; /* rows that a joining roof runs back for each that it rises */
    int board = facade_length(facade, is_thatched(facade) ? 4 : 3);
    int half = span.width / 2;
    Ink edge = is_thatched(facade)                   ? roof_ink(facade, -1)
               : facade->keys->walls == WALLS_BOARDS ? ink_of(RAMP_CREAM, 3)
                                                     : ink_of(RAMP_WOOD, 3);
    for (int x = span.x; x < span.x + span.width; x++) {
        int side = x < span.x + half ? -1 : 1;
        int up = side < 0 ? x - span.x : span.x + span.width - 1 - x;
        int rise = gable_rise(span, wing->roof, x);
        int verge = span.y - rise;
        int steep = max_int(0, gable_rise(span, wing->roof, x - side) - rise - 1);
        int reach = facade_length(facade, 3) + wing->reach;
        reach += wing->joins && wing->reach ? round_int(rise * valley) : 0;
        facade_shade(facade, (Rect){x, verge, 1, board + facade_length(facade, side < 0 ? 5 : 3)},
                     1);
        facade_shade(facade, (Rect){x, verge, 1, board + facade_length(facade, 1.5)}, 2);
        facade_shade(facade, (Rect){x, verge - reach - steep - 2, 1, 2}, 1 + (side > 0));
        facade_shade(facade, (Rect){x, verge - reach - steep - 1, 1, 1}, 3);
        facade_shade(facade, (Rect){x - 1, verge - reach, up == 0, reach + board}, 3);
        facade_shade(facade, (Rect){x + 1, verge - reach, side > 0 ? board + 1 : 0, reach}, 1);
        facade_face(facade, (Vec3){side * SLOPE_TIP, SLOPE_TIP, 1});
        for (int back = 0; back < reach + steep; back++) {
            bool ridge = up >= half - facade_length(facade, 1.5);
            int relief = ridge ? 1 - (back % facade->course == 0)
                               : max_int(-1 - (up > 1), roofing_relief(facade, back, up));
            facade->depth = wing->depth - board + back;
            facade_dot(facade, x, verge - 1 - back, roof_ink(facade, -(side > 0)),
                       back ? relief : -2);
        }
        facade_face(facade, FACING_VIEWER);
        facade->depth = wing->depth - board;
        for (int y = -steep; y < board; y++) {
            facade_dot(facade, x, verge + y, ink_shade(edge, -(side > 0)),
                       y == board - 1 ? -1 : y == -steep);
        }
    }
    facade->depth = wing->depth;
}

/* The right slope, as it runs back along the flank. */
static void cover_flank(Facade *facade, const Wing *wing, Rect span)
{
    int lift = facade_length(facade, 3);
    facade_face(facade, (Vec3){SLOPE_TIP, SLOPE_TIP, 1});
    for (int x = span.x + span.width / 2; x < span.x + span.width; x++) {
        int rise = gable_rise(span, wing->roof, x) + lift;
        int next = x + 1 < span.x + span.width ? gable_rise(span, wing->roof, x + 1) : -lift;
        for (int up = next; up <= rise; up++) {
            for (int back = 0; back < wing->flank; back++) {
                facade->depth = wing->depth + back;
                facade_dot(facade, x + back, span.y - up, roof_ink(facade, -1),
                           roofing_relief(facade, x + back, up + lift));
            }
        }
    }
}

void porch_paint(Facade *facade, Rect door)
{
    int out = facade_length(facade, 7);
    Wing porch = {.depth = facade->depth, .roof = ROOF_GABLE};
    Rect span = {door.x - out, door.y + facade_length(facade, 2), door.width + 2 * out, 0};
    span.height = span.width / 3;
    cover_gable(facade, &porch, span);
}

void gable_paint(Facade *facade, const Wing *wing)
{
    int overhang = facade_length(facade, 5);
    int width = wing->width + 2 * overhang;
    const double GAMBREL_SLOPE = 0.8;
    /* Slopes of 1 in 1, 2 in 3 or 1 in 2 make clean lines. */
    double slope = wing->roof == ROOF_GAMBREL                                   ? GAMBREL_SLOPE
                   : wing->width < facade_length(facade, wing->reach ? 60 : 84) ? 1
                   : wing->width < facade_length(facade, 100)                   ? 2.0 / 3
                                                                                : 0.5;
    Rect span = {wing->left - overhang,
                 wing_level(facade, wing, wing->storeys) + facade_length(facade, 1), width,
                 round_int(width * slope / 2)};
    fill_gable(facade, wing, span, overhang);
    if (!wing->joins) {
        cover_flank(facade, wing, span);
    }
    cover_gable(facade, wing, span);
}

void dormer_paint(Facade *facade, const Wing *wing, int middle, int foot)
{
    int width = facade_length(facade, 6) * 2 + 1;
    int height = facade_length(facade, 11);
    int overhang = facade_length(facade, 3);
    Rect front = {middle - width / 2, foot - height - width / 2, width, height + width / 2};
    Wing dormer = {.depth = wing->depth + overhang,
                   .reach = wing->reach > 0,
                   .joins = true,
                   .roof = ROOF_GABLE};
    Rect span = {front.x - overhang, foot - height + 1, width + 2 * overhang, width / 2 + overhang};
    facade->depth = dormer.depth;
    facade_shade(facade, (Rect){front.x + 1, span.y, width + overhang, height + 1}, 1);
    for (int x = front.x; x < front.x + width; x++) {
        int y = span.y - gable_rise(span, ROOF_GABLE, x);
        bool post = x == front.x || x == front.x + width - 1;
        facade_box(facade, (Rect){x, y, 1, foot - y},
                   post ? ink_of(RAMP_WOOD, 1) : walling_ink(facade->keys, facade->keys->walls));
    }
    int glass = facade_length(facade, 5) | 1;
    window_paint(facade,
                 (Rect){middle - glass / 2, foot - facade_length(facade, 9), glass,
                        facade_length(facade, 7)},
                 WALLS_TIMBER, false);
    cover_gable(facade, &dormer, span);
}
