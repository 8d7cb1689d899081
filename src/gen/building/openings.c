/* Windows and doors: dark recesses with a frame. */
#include "gen/building/wing.h"
#include "paint/noise.h"
#include "paint/oval.h"

static bool is_masonry(Walling walling)
{
    return walling == WALLS_STONE || walling == WALLS_BRICK;
}

static bool opening_holds(Rect box, bool arched, int x, int y)
{
    return rect_holds(box, x, y) && (!arched || y >= box.y + box.width / 2 ||
                                     oval_holds((Rect){box.x, box.y, box.width, box.width}, x, y));
}

/* A frame of that thickness, with a dark line inside it. One of stone has joints. */
static void add_surround(const Facade *facade, Rect box, bool arched, int thickness, Ink ink)
{
    Rect line = rect_grown(box, 1);
    Rect outer = rect_grown(line, thickness);
    int stone = facade_grain(facade, 4);
    for (int y = outer.y; y < box.y + box.height; y++) {
        for (int x = outer.x; x < outer.x + outer.width; x++) {
            if (opening_holds(line, arched, x, y)) {
                facade_dot(facade, x, y, ink_of(RAMP_WOOD, 0), 0);
            } else if (opening_holds(outer, arched, x, y)) {
                bool joint = ink_ramp(ink) == RAMP_STONE &&
                             (y < box.y + 1 ? x - outer.x : y - outer.y) % stone == stone - 1;
                facade_dot(facade, x, y, ink,
                           joint ? -1
                                 : !opening_holds(outer, arched, x, y - 1) -
                                       (x >= box.x + box.width));
                facade_shade(facade, (Rect){x + 1, y, 1, 1}, 1);
            }
        }
    }
}

/* Darker under the lintel, with a slanting glint. */
static void add_glass(Facade *facade, Rect box, bool arched)
{
    int glint = facade_length(facade, 2);
    facade->depth++;
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            if (opening_holds(box, arched, box.x + x, box.y + y)) {
                bool top = !opening_holds(box, arched, box.x + x, box.y + y - glint);
                bool gleams = (x + y) / glint % 6 == 2;
                int step = top ? 1 : gleams ? 4 : 2 + (y > box.height / 2);
                facade_dot(facade, box.x + x, box.y + y, ink_of(facade->keys->glass, step), 0);
            }
        }
    }
    facade->depth--;
}

static void add_shutter(const Facade *facade, Rect box)
{
    Ink ink = ink_of(facade->keys->trim, 2);
    facade_shade(facade, rect_moved(box, 1, 1), 1);
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            bool slat = y % 2 && x > 0 && (x < box.width - 1 || box.width < 4);
            facade_dot(facade, box.x + x, box.y + y, ink, y == box.height - 1 ? -1 : !slat);
        }
    }
}

static void add_flowers(Facade *facade, Rect sill)
{
    int size = facade_grain(facade, 1.4);
    for (int x = 0; x < sill.width; x++) {
        int height = random_int(facade->stream, sill.x + x, sill.y, 1, facade_length(facade, 2));
        facade_box(facade, (Rect){sill.x + x, sill.y - height, 1, height + x % 2},
                   ink_of(RAMP_GRASS, 2 + x % 3));
    }
    for (int x = 1; x < sill.width - size; x += 2 * size + 1) {
        int y = sill.y - random_int(facade->stream, sill.x + x, 0, 1, facade_length(facade, 3));
        facade_box(facade, (Rect){sill.x + x, y, size + 1, size}, ink_of(RAMP_FLOWER, 1));
        facade_dot(facade, sill.x + x, y, ink_of(RAMP_FLOWER, 2 + x % 2), 0);
    }
}

void window_paint(Facade *facade, Rect box, Walling walling, bool dressed)
{
    bool masonry = is_masonry(walling);
    bool shuttered = dressed && facade_choice(facade, "shutters", 3);
    bool arched = masonry && !shuttered;
    Ink frame = masonry                   ? ink_of(RAMP_STONE, 4)
                : walling == WALLS_TIMBER ? ink_of(RAMP_WOOD, 3)
                                          : ink_of(RAMP_CREAM, 3);
    int edge = facade_length(facade, 1);
    add_surround(facade, box, arched, edge, frame);
    add_glass(facade, box, arched);
    Ink bar = ink_of(RAMP_WOOD, 1);
    if (box.width > 4) {
        facade_box(facade, (Rect){box.x + box.width / 2, box.y, 1, box.height}, bar);
    }
    for (int i = 1, panes = box.height > 14 ? 3 : 2; i < panes; i++) {
        facade_box(facade, (Rect){box.x, box.y + box.height * i / panes, box.width, 1}, bar);
    }
    if (shuttered) {
        const double ajar = 0.2; /* the share of windows with one shutter closed */
        Rect shutter = {0, box.y - 1, facade_length(facade, 3), box.height + 1};
        add_shutter(facade, random_chance(facade->stream, box.y, box.x, ajar)
                                ? (Rect){box.x, box.y, box.width / 2, box.height}
                                : rect_moved(shutter, box.x - 1 - shutter.width, 0));
        add_shutter(facade, rect_moved(shutter, box.x + box.width + 1, 0));
    }
    Rect sill = {box.x - edge - 1, box.y + box.height, box.width + 2 * edge + 2,
                 facade_length(facade, 2)};
    bool planted = dressed && random_chance(facade->stream, box.x, box.y, facade->keys->plants);
    sill.height += planted * edge;
    facade_beam(facade, sill, planted ? ink_of(RAMP_WOOD, 2) : frame);
    if (planted) {
        add_flowers(facade, sill);
    }
}

void shop_window_paint(Facade *facade, Rect box)
{
    const Ink wares[] = {ink_of(RAMP_CLOTH, 3), ink_of(RAMP_AUTUMN, 4), ink_of(RAMP_GRASS, 4),
                         ink_of(RAMP_CREAM, 4)};
    int size = facade_length(facade, 3);
    int shelf = box.y + box.height;
    add_surround(facade, box, false, facade_length(facade, 1), ink_of(RAMP_WOOD, 3));
    add_glass(facade, box, false);
    for (int x = box.x + 1; x + size <= box.x + box.width; x += size + 1) {
        Ink ink = wares[random_int(facade->stream, x, 1, 0, COUNT_OF(wares) - 1)];
        int height = size + random_int(facade->stream, x, 2, 0, size - 1);
        facade_box(facade, (Rect){x + size / 3, shelf - height - 1, (size + 1) / 3, 1}, ink);
        facade_beam(facade, (Rect){x, shelf - height, size, height}, ink);
    }
    facade_beam(facade, (Rect){box.x - 2, shelf, box.width + 4, size}, ink_of(RAMP_WOOD, 3));
}

static void add_leaf(const Facade *facade, Rect box, bool arched, Ink ink)
{
    const double scuffs = 0.45; /* the share of its foot that is worn dark */
    int board = facade_grain(facade, 3.4);
    int recess = facade_length(facade, 2);
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            if (opening_holds(box, arched, x, y)) {
                bool shaded = !opening_holds(box, arched, x - 1, y - recess);
                bool joint = (x - box.x) % board == board - 1 && x < box.x + box.width - 1;
                double wear = noise_line(facade->stream, (double)y / (2 * board), x, 0);
                bool scuffed = board > 3 && wear < scuffs * (y - box.y) / box.height;
                bool lit = (x - box.x) % board == 0 && wear > 0.5;
                int relief = facade->keys->open ? 0 : joint || scuffed ? -1 : lit;
                facade_dot(facade, x, y, facade->keys->open ? ink_of(RAMP_LINE, 1) : ink,
                           shaded ? -1 : relief);
            }
        }
    }
}

/* Two leaves, each with a pale border and a cross. */
static void add_barn_braces(Facade *facade, Rect box)
{
    Ink ink = ink_of(RAMP_CREAM, 3);
    int half = box.width / 2;
    int thick = facade_length(facade, 2);
    for (int left = box.x; left < box.x + 2 * half; left += half) {
        for (int y = 0; y < box.height; y++) {
            int x = y * (half - thick) / box.height;
            facade_box(facade, (Rect){left + x, box.y + y, thick, 1}, ink);
            facade_box(facade, (Rect){left + half - thick - x, box.y + y, thick, 1},
                       ink_shade(ink, 1));
        }
    }
    facade_beam(facade, (Rect){box.x, box.y + box.height - thick, box.width, thick}, ink);
    facade_box(facade, (Rect){box.x + half - 1, box.y, 1, box.height}, ink_of(RAMP_WOOD, 0));
}

static void add_ironwork(Facade *facade, Rect box)
{
    int thick = facade_length(facade, 1);
    for (int i = 0; i < 2; i++) {
        Rect strap = {box.x, box.y + box.height * (3 + 5 * i) / 10, box.width * 3 / 5, thick};
        facade_shade(facade, rect_moved(strap, 0, 1), 1);
        facade_box(facade, strap, ink_of(RAMP_STONE, 1));
        facade_dot(facade, strap.x + 1, strap.y, ink_of(RAMP_STONE, 4), 0);
    }
    int knob = facade_grain(facade, 2);
    facade_beam(facade, (Rect){box.x + box.width - 2 * knob, box.y + box.height / 2, knob, knob},
                ink_of(RAMP_AUTUMN, 4));
}

void door_paint(Facade *facade, Rect box, Walling walling)
{
    bool barn = facade->keys->kind == BUILDING_BARN;
    bool arched = !barn && (is_masonry(walling) || facade_choice(facade, "arch", 2));
    Ink frame = is_masonry(walling) ? ink_of(RAMP_STONE, 4)
                : barn              ? ink_of(RAMP_CREAM, 3)
                                    : ink_of(RAMP_WOOD, 3);
    int edge = facade_length(facade, 2);
    add_surround(facade, box, arched, edge, frame);
    facade->depth += edge;
    add_leaf(facade, box, arched, ink_of(facade->keys->trim, 2));
    if (!facade->keys->open) {
        (barn ? add_barn_braces : add_ironwork)(facade, box);
    }
    facade->depth -= edge;
    if (!barn) {
        facade_beam(facade,
                    (Rect){box.x - edge, box.y + box.height - edge, box.width + 2 * edge, edge},
                    ink_of(RAMP_STONE, 4));
    }
}
