/* How the seed divides a building into wings, and what it puts around them. */
#include "gen/building/wing.h"

enum {
    BAY = 24,       /* the usual width of wall for one window, at tiles of 16 */
    FLANK = 14,     /* of the width, in a view from the side */
    CROSS_MIN = 64, /* the narrowest front that has room for two wings */
    /* The most that each of these stands out, up or sideways. */
    ROOF_ROOM = 36,
    SPIRE_ROOM = 64,
    CHIMNEY_ROOM = 16,
    SIGN_ROOM = 15,
    BUSH_ROOM = 10
};

static void divide_into_bays(const Facade *facade, Wing *wing, bool has_door)
{
    wing->bays = max_int(1, (wing->width + facade_length(facade, 4)) / facade_length(facade, BAY));
    if (wing->round || facade->keys->kind >= BUILDING_BARN) { /* the door is in the middle */
        wing->bays = wing->round && wing->bays < 4 ? 1 : (wing->bays - 1) | 1;
        wing->door_bay = wing->bays / 2;
    } else {
        wing->door_bay = facade_choice(facade, "door", wing->bays);
    }
    wing->door_bay = has_door ? wing->door_bay : -1;
}

static void add_chimney(Facade *facade, const Wing *wing, int side)
{
    if (facade->keys->kind > BUILDING_SHOP || wing->roof >= ROOF_CONE) {
        return;
    }
    int width = facade_length(facade, 9);
    /* It stands clear of the dormers, which a roof of two bays has on its right. */
    int parts = max_int(wing->bays, 4);
    bool left = side < 0 || (wing->bays == 2 && wing->roof < ROOF_GABLE);
    int x = wing->left - width / 2 + wing->width * (left ? 1 : parts - 1) / parts;
    int top = facade->surface.box.y;
    while (top < 0 && !surface_at(&facade->surface, x + width / 2, top)->ink) {
        top++;
    }
    int foot = top + facade_length(facade, wing->reach ? 14 : wing->roof >= ROOF_GABLE ? 12 : 7);
    facade->depth = surface_at(&facade->surface, x + width / 2, min_int(foot, -1))->depth - 1;
    facade->depth = min_int(facade->depth, wing->depth + wing->width);
    chimney_paint(facade, x, foot, top - facade_length(facade, wing->reach ? 3 : 9));
}

static void paint_wing(Facade *facade, const Wing *wing)
{
    walls_paint(facade, wing);
    roof_paint(facade, wing);
    if (facade->keys->kind == BUILDING_HOUSE && wing->storeys > 1 &&
        facade_choice(facade, "porch", 3)) {
        facade->depth = wing->depth;
        porch_paint(facade, facade->door);
    }
    if (facade->keys->kind == BUILDING_SHOP) {
        awning_paint(facade, (Rect){wing->left + 1, wing->foot - facade_length(facade, 30),
                                    wing->width - 2, facade_length(facade, 9)});
    }
}

/* A gabled wing stands forward at one end, or in the middle of a long front. */
static void paint_cross(Facade *facade, Wing body, int side)
{
    Wing wing = body;
    int forward = body.reach ? facade_length(facade, 5) : 0;
    wing.width = min_int(body.width / 2, facade_length(facade, 48)) & ~1;
    wing.roof = ROOF_GABLE;
    wing.joins = true;
    wing.reach = forward;
    body.roof = facade_choice(facade, "hipped", 2) ? ROOF_HIP : ROOF_RIDGE;
    body.foot -= forward;
    body.depth = facade_length(facade, 5);
    body.joins = true;
    if (body.storeys > 1 && facade_choice(facade, "annex", 2)) {
        body.storeys--;
        wing.joins = false;
        wing.reach = body.reach * 2 / 3;
        side = body.flank ? 1 : side; /* where its flank is free */
        body.flank = 0;
    }
    wing.left = side < 0 ? 0 : body.width - wing.width;
    wing.flank *= side > 0;
    /* Its roof runs on behind the wing, and its windows do not. */
    Wing front = body;
    front.flank *= side < 0;
    front.width -= wing.width - facade_length(facade, 3);
    front.left = side < 0 ? body.width - front.width : 0;
    divide_into_bays(facade, &front, false);
    divide_into_bays(facade, &wing, true);
    body.left += side < 0 ? facade_length(facade, 6) : 0;
    body.width -= side > 0 && body.flank ? 0 : facade_length(facade, 6);
    walls_paint(facade, &front);
    if (wing.flank && wing.joins) { /* which lies under the long roof */
        walls_paint(facade, &wing);
        wing.flank = 0;
    }
    roof_paint(facade, &body);
    add_chimney(facade, &body, -side);
    int top = wing_level(facade, &wing, wing.storeys);
    facade_shade(facade, (Rect){wing.left - 1, top, wing.width + facade_length(facade, 6), -top},
                 1);
    paint_wing(facade, &wing);
}

static bool clears_door(const Facade *facade, Rect box)
{
    return rect_area(rect_overlap(rect_grown(facade->door, 1), box)) == 0;
}

/* Ivy climbs one corner, and a bush or a barrel stands at each. */
static void add_surroundings(Facade *facade, const Wing *body, int side)
{
    const BuildingKeys *keys = facade->keys;
    Stream stream = stream_named(facade->stream.key, "plants");
    int size = facade_length(facade, 12);
    facade->depth = -facade_length(facade, 3);
    Rect corner = {side < 0 ? 0 : body->width - size * 5 / 4, -size, size * 5 / 4, size};
    bool ivied = clears_door(facade, corner) && random_chance(stream, 0, 0, keys->plants);
    int climb = ivied ? 1 + 2 * body->storeys : 0;
    for (int i = climb - 1; i >= 0; i--) {
        int width = size - i * size / (2 * climb);
        int x = (side < 0 ? -1 : body->width - width + 1) - side * (i % 2) * size / 4;
        Rect ivy = {x, -size - i * size * 2 / 5 - size / 3, width, size};
        leaves_paint(facade, ivy, false);
    }
    for (int end = -1; end <= 1; end += 2) {
        Rect box = {(end < 0 ? 0 : body->width) - size * 3 / 4, -size, size * 3 / 2, size};
        if (!clears_door(facade, box)) {
            continue;
        }
        if ((climb && end == side) || random_chance(stream, end, 1, keys->plants / 2)) {
            leaves_paint(facade, box, true);
        } else if (!body->round && facade_choice(facade, "barrel", 3) == end + 1) {
            barrel_paint(facade, box.x + size / 4, 0);
        }
    }
}

static int reach_of(const BuildingKeys *keys)
{
    const double FORESHORTENING = 0.62; /* of a roof's length, which keeps walls in view */
    return keys->view == SEEN_FROM_ABOVE ? round_int(keys->rows * keys->tile_size * FORESHORTENING)
                                         : 0;
}

static bool is_gabled(RoofForm roof)
{
    return roof == ROOF_GABLE || roof == ROOF_GAMBREL;
}

int building_slope(const Facade *facade)
{
    const BuildingKeys *keys = facade->keys;
    return is_gabled(keys->roof) ? keys->columns * keys->tile_size / 2 + facade_length(facade, 5)
           : keys->roof == ROOF_CONE ? facade_length(facade, SPIRE_ROOM)
                                     : max_int(facade_length(facade, 30), reach_of(keys));
}

Rect building_room(const Facade *facade)
{
    const double STEEPEST = 0.4; /* the rise of a wide gable, over its width */
    const BuildingKeys *keys = facade->keys;
    int width = keys->columns * keys->tile_size;
    int roof = keys->roof == ROOF_CONE
                   ? facade_length(facade, SPIRE_ROOM)
                   : max_int(facade_length(facade, ROOF_ROOM),
                             is_gabled(keys->roof) * ceil_int(STEEPEST * width));
    int height = -wing_level(facade, &(Wing){0}, keys->storeys) + roof + reach_of(keys) +
                 facade_length(facade, CHIMNEY_ROOM);
    int margin = 2 + facade_length(facade, keys->kind == BUILDING_SHOP ? SIGN_ROOM : BUSH_ROOM);
    return (Rect){-margin, -height, width + 2 * margin, height};
}

Rect building_paint(Facade *facade)
{
    const BuildingKeys *keys = facade->keys;
    int length = keys->view == SEEN_FROM_ABOVE ? keys->rows * keys->tile_size : 0;
    int side = facade_choice(facade, "chimney", 2) * 2 - 1;
    Wing body = {.width = keys->columns * keys->tile_size,
                 .reach = reach_of(keys),
                 .storeys = keys->storeys,
                 .roof = keys->roof,
                 .round = keys->roof == ROOF_CONE ||
                          (keys->roof == ROOF_FLAT && keys->kind == BUILDING_TOWER)};
    int width = body.width;
    if (!length && keys->roof < ROOF_CONE && keys->columns > 2) {
        body.flank = facade_length(facade, FLANK);
        body.width -= body.flank;
    }
    body.reach = body.round ? min_int(body.reach * 2 / 3, body.width / 2) : body.reach;
    if (body.roof == ROOF_CROSS && width >= facade_length(facade, CROSS_MIN)) {
        paint_cross(facade, body, side);
    } else {
        body.roof = body.roof == ROOF_CROSS ? ROOF_GABLE : body.roof;
        divide_into_bays(facade, &body, true);
        paint_wing(facade, &body);
        add_chimney(facade, &body, side);
        if (!length && is_gabled(body.roof)) {
            paint_wing(facade, &body); /* again, since the chimney is behind its gable */
        }
    }
    facade->depth = -1;
    int lantern = facade->door.x + facade->door.width + facade_length(facade, 7);
    if (keys->kind == BUILDING_SHOP) {
        sign_paint(facade, side < 0 ? width : 0,
                   -facade_length(facade, keys->storeys > 1 ? 48 : 20), -side);
    } else if (lantern < body.width - facade_length(facade, 3) && keys->kind == BUILDING_TOWER) {
        lantern_paint(facade, lantern, facade->door.y + facade_length(facade, 2));
    }

    add_surroundings(facade, &body, side);
    int height = length ? length : -wing_level(facade, &body, body.storeys);
    return (Rect){0, -height, width, height};
}
