#include <stdlib.h>

#include "gen/building/texture.h"
#include "gen/building/wing.h"
#include "paint/noise.h"

/* One storey's front. */
typedef struct {
    const Wing *wing;
    int number;
    Rect box;
    Walling walling;
} Storey;

/* On a round wall stones narrow as they turn away, and the light is ragged from course to course.
 */
static void fill_wall(Facade *facade, const Wing *wing, Rect box, Walling walling)
{
    const double RAGGED = 0.1;
    int course = facade_grain(facade, 5);
    int edge = facade_length(facade, 2);
    for (int shaded = 0; !wing->round && shaded < 2; shaded++) {
        Rect part = {box.x + shaded * (box.width - edge), box.y, shaded ? edge : box.width,
                     box.height};
        walling_fill(facade, walling, part, part.x, box.y - wing->foot, -shaded);
    }
    for (int x = box.x; wing->round && x < box.x + box.width; x++) {
        double across = span_across(box.x, box.width, x);
        int along = x + round_int(across * across * across * box.width / 6);
        facade->depth = wing->depth + round_int((1 - half_chord(1, across)) * box.width / 2);
        for (int y = box.y; y < box.y + box.height; y += course) {
            double ragged = random_real(facade->stream, y, 0, -RAGGED, RAGGED);
            Rect part = {x, y - wing_bow(wing, across), 1, min_int(course, box.y + box.height - y)};
            walling_fill(facade, walling, part, along, y - wing->foot,
                         facade_turn(facade, clamp_real(across + ragged, -1, 1), 0));
        }
    }
    facade_face(facade, FACING_VIEWER);
    facade->depth = wing->depth;
}

static Rect bay_of(const Facade *facade, const Storey *storey, int bay)
{
    const Wing *wing = storey->wing;
    int post = facade_length(facade, 3);
    int left = wing->left + (wing->width - post) * bay / wing->bays + post;
    int right = wing->left + (wing->width - post) * (bay + 1) / wing->bays;
    return (Rect){left, storey->box.y, right - left, storey->box.height};
}

/* A slanting timber from (x, y), `side` pixels across for each one down. */
static void add_brace(const Facade *facade, int x, int y, int length, double side)
{
    int thickness = facade_length(facade, 2.8);
    for (int i = 0; i < length; i++) {
        int left = x + round_int(i * side) - thickness / 2;
        facade_shade(facade, (Rect){left + 1, y + i, thickness, 1}, 1);
        facade_box(facade, (Rect){left, y + i, thickness, 1}, ink_of(RAMP_WOOD, 2));
        facade_dot(facade, left + thickness - 1, y + i, ink_of(RAMP_WOOD, 2), -1);
        if (thickness > 2 && (y + i) % thickness) {
            facade_dot(facade, left, y + i, ink_of(RAMP_WOOD, 2), 1);
        }
    }
}

/* It runs in from a post, and fades. Small walls have no room for much of one. */
static void add_crack(const Facade *facade, Stream stream, int x, int y, int side)
{
    const double turning = 0.6;
    int length = random_int(stream, 0, 2, 0, facade_length(facade, 12) - 7);
    int rise = random_int(stream, 0, 3, 0, 1) * 2 - 1;
    for (int step = 0; step < length; step++) {
        facade_shade(facade, (Rect){x + side * step, y, 1, 1 + (step < length / 4)},
                     1 + (step < length * 2 / 3));
        if (step == length / 2) {
            facade_shade(facade,
                         (Rect){x + side * step, y - (rise > 0) * length / 4, 1, length / 4}, 1);
        }
        y += rise * random_chance(stream, step, 4, turning);
    }
}

/* Plaster is stained where it meets the frame, and cracks run in from there. */
static void add_cracks(const Facade *facade, const Storey *storey)
{
    const double CLEAN = 0.4; /* the share of a bay's middle that has no stain */
    Stream stream = stream_branch(stream_named(facade->stream.key, "cracks"), storey->number);
    int stain = facade_length(facade, 3);

    for (int i = 0; !storey->wing->round && i < storey->wing->bays; i++) {
        Rect bay = bay_of(facade, storey, i);
        int floor = bay.y + bay.height - facade_length(facade, storey->number ? 3 : 5);
        for (int x = bay.x; x < bay.x + bay.width; x++) {
            double across = span_across(bay.x, bay.width, x);
            int height = round_int(
                stain * (across * across + noise_line(stream, (double)x / stain, 0, 0) - CLEAN));
            facade_shade(facade, (Rect){x, floor - height, 1, max_int(0, height)}, 1);
        }
        for (int side = -1; side <= 1; side += 2) {
            Stream crack = stream_branch(stream, bay.x + side);
            add_crack(facade, crack, side > 0 ? bay.x : bay.x + bay.width - 1,
                      random_int(crack, 0, 1, bay.y + 2 * stain, floor - 1), side);
        }
    }
}

static void add_frame(Facade *facade, const Storey *storey)
{
    Rect box = storey->box;
    int post = facade_length(facade, 3);
    bool timber = storey->walling == WALLS_TIMBER;
    Ink ink = storey->walling == WALLS_BOARDS ? ink_of(RAMP_CREAM, 3) : ink_of(RAMP_WOOD, 2);
    for (int i = 1; timber && i < storey->wing->bays; i++) {
        facade_beam(facade, (Rect){bay_of(facade, storey, i).x - post, box.y, post, box.height},
                    ink);
    }
    facade_beam(facade, (Rect){box.x, box.y, post, box.height}, ink);
    facade_beam(facade, (Rect){box.x + box.width - post, box.y, post, box.height}, ink);
    facade_beam(facade, (Rect){box.x, box.y, box.width, post}, ink);
}

/* The dressed stones at the corners of masonry, long and short in turn. */
static void add_quoins(Facade *facade, Rect box)
{
    int height = facade_grain(facade, 5);
    for (int i = 0; (i + 1) * height <= box.height; i++) {
        int width = facade_grain(facade, i % 2 ? 4 : 6);
        int y = box.y + box.height - (i + 1) * height;
        facade_beam(facade, (Rect){box.x, y, width, height - 1}, ink_of(RAMP_STONE, 4));
        facade_beam(facade, (Rect){box.x + box.width - width, y, width, height - 1},
                    ink_of(RAMP_STONE, 3));
    }
}

static Rect centred(Rect bay, int y, int width, int height)
{
    return (Rect){bay.x + (bay.width - width) / 2, y, width, height};
}

static void fill_bay(Facade *facade, const Storey *storey, int number)
{
    const Wing *wing = storey->wing;
    BuildingKind kind = facade->keys->kind;
    Rect bay = bay_of(facade, storey, number);
    int floor = bay.y + bay.height;
    bool ground = storey->number == 0;
    if (ground && number == wing->door_bay) {
        bool barn = kind == BUILDING_BARN;
        int height = facade_length(facade, barn ? 26 : 21);
        int width =
            min_int(facade_length(facade, barn ? 30 : 13), wing->width - facade_length(facade, 10));
        facade->door = centred(bay, floor - height, width, height);
    } else if (ground && kind == BUILDING_SHOP) {
        shop_window_paint(facade,
                          centred(bay, floor - facade_length(facade, 21),
                                  bay.width - facade_length(facade, 4), facade_length(facade, 13)));
    } else if (storey->walling == WALLS_TIMBER && !ground && wing->bays > 2 &&
               number % 2 == (wing->bays % 2 || facade_choice(facade, "braces", 2))) {
        double slant = (bay.width - 2.0) / bay.height;
        add_brace(facade, bay.x + 1, bay.y, bay.height, slant);
        add_brace(facade, bay.x + bay.width - 1, bay.y, bay.height, -slant);
    } else {
        bool small = kind == BUILDING_BARN || kind == BUILDING_TOWER;
        int width = facade_length(facade, small ? 5 : 7) | 1;
        int height = facade_length(facade, kind == BUILDING_BARN ? 6 : 9);
        window_paint(facade,
                     centred(bay, floor - facade_length(facade, ground ? 20 : 16), width, height),
                     storey->walling, !small && bay.width >= facade_length(facade, 17));
    }
}

/* The right side of a storey, foreshortened and in shade. */
static void add_flank(Facade *facade, const Storey *storey)
{
    Rect box = storey->box;
    Rect flank = {box.x + box.width, box.y, storey->wing->flank, box.height};
    int post = facade_length(facade, 2);
    int footing = storey->number ? 0 : facade_length(facade, 5);
    int height = flank.height - footing;
    facade_face(facade, FACING_FLANK);
    for (int x = 0; x < flank.width; x++) {
        facade->depth = storey->wing->depth + x;
        walling_fill(facade, storey->walling, (Rect){flank.x + x, flank.y, 1, height}, 2 * x,
                     -flank.height, walling_shade(facade, storey->walling));
        walling_fill(facade, WALLS_STONE, (Rect){flank.x + x, flank.y + height, 1, footing}, 2 * x,
                     -footing, walling_shade(facade, WALLS_STONE));
        for (int y = 0; storey->walling == WALLS_TIMBER && y < height; y++) {
            if (x >= flank.width - post || y >= flank.height - post - 1 ||
                abs(x - y * flank.width / flank.height) < (post + 1) / 2) {
                facade_dot(facade, flank.x + x, flank.y + y, ink_of(RAMP_WOOD, 0), 0);
            }
        }
    }
    facade_face(facade, FACING_VIEWER);
    facade->depth = storey->wing->depth;
}

/* Some courses of stone stand proud of the corners. */
static void roughen_corners(const Facade *facade, Rect box)
{
    int course = facade_grain(facade, 5);
    for (int y = box.y + box.height - course; y >= box.y; y -= course) {
        for (int side = -1; side <= 1; side += 2) {
            int x = side < 0 ? box.x : box.x + box.width - 1;
            bool proud = random_chance(facade->stream, y, side, 0.5);
            for (int row = y; proud && row < y + course - 1; row++) {
                Fragment *corner = surface_at(&facade->surface, x, row);
                corner[side] = corner[side].ink ? corner[side] : *corner;
            }
        }
    }
}

static void paint_storey(Facade *facade, const Wing *wing, int number)
{
    Walling walling = facade->keys->walls;
    bool framed = walling != WALLS_STONE && walling != WALLS_BRICK;
    int jetty = number && walling == WALLS_TIMBER ? facade_length(facade, 3) : 0;
    int top = wing_level(facade, wing, number + 1);
    Rect box = {wing->left - jetty, top, wing->width + 2 * jetty,
                wing_level(facade, wing, number) - top};
    if (!number && walling == WALLS_TIMBER && wing->storeys > 1 &&
        facade_choice(facade, "base", 3)) {
        walling = WALLS_STONE;
        framed = false;
    }
    Storey storey = {wing, number, box, walling};
    fill_wall(facade, wing, box, walling);
    add_flank(facade, &storey);
    if (walling == WALLS_TIMBER) {
        add_cracks(facade, &storey);
    }
    for (int bay = 0; bay < wing->bays; bay++) {
        fill_bay(facade, &storey, bay);
    }
    if (framed && !wing->round) {
        add_frame(facade, &storey);
    } else if (walling == WALLS_BRICK && !wing->round) {
        add_quoins(facade, box);
    }
    int band = facade_length(facade, number ? 3 : 5);
    Rect foot = {box.x - 1, box.y + box.height - band, box.width + 2, band};
    if (!number) {
        fill_wall(facade, wing, foot, WALLS_STONE);
        facade_shade(facade, wing->round ? (Rect){0} : foot, walling == WALLS_STONE);
    } else if (!wing->round) {
        facade_shade(facade, rect_moved(foot, 0, facade_length(facade, jetty ? 5 : 2)), 1);
        facade_shade(facade, rect_moved(foot, 0, facade_length(facade, jetty ? 2 : 1)), 2);
        facade_beam(facade, foot, framed ? ink_of(RAMP_WOOD, 2) : ink_of(RAMP_STONE, 4));
        for (int x = box.x + band; jetty && x < box.x + box.width - band; x += 3 * band) {
            facade_beam(facade, (Rect){x, foot.y + band - 1, band, band}, ink_of(RAMP_WOOD, 2));
        }
    }
    if (!number && walling == WALLS_STONE && !wing->round) {
        roughen_corners(facade, (Rect){box.x, box.y, box.width + wing->flank, box.height});
    }
    if (!number) {
        int curve = wing->round ? box.width / 3 : 0;
        weeds_paint(facade, box.x + curve, box.x + box.width + wing->flank - curve, wing->foot);
    }
    if (!number && wing->door_bay >= 0) {
        door_paint(facade, facade->door, walling);
    }
}

void walls_paint(Facade *facade, const Wing *wing)
{
    facade->depth = wing->depth;
    facade_face(facade, FACING_VIEWER);
    for (int i = 0; i < wing->storeys; i++) {
        paint_storey(facade, wing, i);
    }
}
