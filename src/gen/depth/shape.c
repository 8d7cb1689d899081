#include "gen/depth/shape.h"

#include <stdlib.h>

const char *const shape_names[] = {"block", "half",    "platform", "fence", "pillar",
                                   "slope", "gentle",  "arch",     "crate", "ladder",
                                   "vine",  "ceiling", "back",     NULL};

static bool is_on_seam(const Carving *carving, int y)
{
    for (int row = y; row < y + carving->seam_rows; row++) {
        if (carving->wall->is_seam[wrap_int(row, carving->look->size)]) {
            return true;
        }
    }
    return false;
}

/* Wall from row `top` down to `bottom`, with its open edges dressed. */
static Texel cut_wall(const Carving *carving, int x, int y, int top, int bottom)
{
    Rect room = carving->room;
    if (y < top || y >= bottom || !rect_holds(room, x, y)) {
        return NOTHING;
    }
    const Texel *plain = solid_at(&carving->wall->solid, within(carving, x), within(carving, y));
    bool is_side = x == room.x || x == room.x + room.width - 1;
    if (y < bottom - 1 && !is_side && y - top > look_weathered(carving->look)) {
        return *plain;
    }
    Texel texel = *plain;
    if (y == bottom - 1) {
        texel = texel_of((Ink)texel.body, SLICES_ALL);
        texel.tilt = TILT_DOWN;
    } else if (x == room.x && texel.slices & 1) {
        texel.tilt = TILT_UP_LEFT;
    }
    if (is_side && y > top + 1 && is_on_seam(carving, y)) {
        texel.dimmed |= slices_between(1, SLICE_COUNT - 1);
    }
    weather(carving, &texel, x, y - top);
    return texel;
}

static Texel carve_ground(const Carving *carving, int x, int y)
{
    const Form *form = carving->form;
    int size = carving->look->size;
    int top = floor_int(form->left * size + (form->right - form->left) * (x + 0.5));
    if (form->shape == SHAPE_BLOCK) {
        top = carving->joins & MASK_N ? -2 * size : carving->room.y;
    }
    Texel texel = cut_wall(carving, x, y, top, carving->room.y + carving->room.height);
    /* A falling top is turned from the light, and would be the same colour as its cover's face. */
    if (form->right > form->left && texel.face == carving->toppings[within(carving, x)].ink) {
        texel_shade(&texel, -1);
    }
    return texel;
}

/* A slope upside down: its `left` and `right` are measured up from the bottom of its cell. */
static Texel carve_ceiling(const Carving *carving, int x, int y)
{
    const Form *form = carving->form;
    int size = carving->look->size;
    int rise = floor_int(form->left * size + (form->right - form->left) * (x + 0.5));
    return cut_wall(carving, x, y, -2 * size, size - rise);
}

/* The last slice alone, in shadow. */
static Texel carve_back(const Carving *carving, int x, int y)
{
    Texel texel = cut_wall(carving, x, y, -2 * carving->look->size, 2 * carving->look->size);
    Ink face = (Ink)texel.face;
    return texel_of(ink_of(ink_ramp(face), (ink_step(face) + 1) / 3), 1 << (SLICE_COUNT - 1));
}

/* A sod with a clod hanging under it. */
static Texel carve_sod(const Carving *carving, int x, int y, int thickness)
{
    const KitLook *look = carving->look;
    double across = (2 * within(carving, x) + 1.0) / look->size - 1;
    double belly = look->size * random_real(look->stream, 0, -1, 0.15, 0.3);
    return cut_wall(carving, x, y, 0, thickness + round_int(belly * (1 - across * across)));
}

/* A slab on a bracket. */
static Texel carve_platform(const Carving *carving, int x, int y)
{
    const KitLook *look = carving->look;
    int thickness = max_int(3, look_scaled(look, 5));
    if (look->material->core != RAMP_NONE) {
        return carve_sod(carving, x, y, thickness + look->size / 16);
    }
    if (y < thickness) {
        return cut_wall(carving, x, y, 0, thickness);
    }
    int below = y - thickness;
    int from_middle = abs(2 * within(carving, x) + 1 - look->size + look_scaled(look, 2)) / 2;
    bool is_bracket = from_middle < look_scaled(look, 2) && below < look_scaled(look, 3);
    Texel texel =
        texel_of(ink_shade(material_body(look->material), below ? 0 : -1), slices_between(0, 3));
    texel.tilt = below == look_scaled(look, 3) - 1 ? TILT_DOWN : (Tilt){0};
    return is_bracket && rect_holds(carving->room, x, y) ? texel : NOTHING;
}

/* An opening under a ring of wedge stones. A form that leans is one half of a wide arch. */
static Texel carve_arch(const Carving *carving, int x, int y)
{
    const KitLook *look = carving->look;
    int size = look->size;
    int lean = carving->form->lean;
    int ring = look_scaled(look, lean ? 4 : 2.8);
    double across = x + 0.5 - size * (1 - lean) / 2.0;
    double radius = lean ? size : size / 2.0;
    double spring = lean ? size : radius + 1; /* the row of the circle's centre */
    double up = max_real(0, spring - y - 0.5);
    double out = length_of(across, up) - (radius - ring);
    Texel texel = cut_wall(carving, x, y, -2 * size, 2 * size);
    if (out < 0 || !texel.slices) {
        return NOTHING;
    }
    if (out < ring + 1) {
        double wedges = (lean ? 7 : 5) * 2;
        double along = angle_turns(across, up) * wedges;
        double pixels = fabs(along - round_int(along)) / wedges * TAU * (radius - ring + out);
        bool has_wedges = size >= TILE_SIZE_SMALL;
        bool is_joint = out >= ring || (has_wedges && up > 1 && pixels < 0.5);
        Ink ink = material_body(look->material);
        texel = texel_of(ink, is_joint ? SLICES_CARVED : SLICES_ALL);
        texel.face = ink_shade(ink, is_joint ? -1 - (out >= ring) : 1);
        texel.tilt = out < 1 ? TILT_DOWN : (Tilt){0};
    }
    return texel;
}

enum {
    ACROSS = MASK_E | MASK_W,
    UPRIGHT = MASK_N | MASK_S,
    BEDDED = MASK_E | MASK_S | MASK_W,
};

#define POLYGON(...)                                                                               \
    .collision = {__VA_ARGS__}, .collision_count = COUNT_OF(((Point[]){__VA_ARGS__}))
#define BOX(left, top, right, bottom)                                                              \
    POLYGON({left, top}, {right, top}, {right, bottom}, {left, bottom})
#define SLOPE(from, to) .carve = carve_ground, .joins = BEDDED, .left = (from), .right = (to)
#define CEILING(from, to)                                                                          \
    SHAPE_CEILING, .carve = carve_ceiling, .joins = MASK_N | ACROSS, .left = (from), .right = (to)

const Form forms[] = {
    {"block", SHAPE_BLOCK, .carve = carve_ground, .options = MASK_SIDES, .full = MASK_SIDES,
     BOX(0, 0, 1, 1)},
    {"half", SHAPE_HALF, .carve = carve_ground, .options = ACROSS, .joins = MASK_S, .full = MASK_S,
     .left = 0.5, .right = 0.5, BOX(0, 0.5, 1, 1)},
    {"platform", SHAPE_PLATFORM, .carve = carve_platform, .options = ACROSS, BOX(0, 0, 1, 0.25)},
    {"fence", SHAPE_FENCE, .carve = fitting_fence, .options = ACROSS, .stands = true},
    {"pillar", SHAPE_PILLAR, .carve = fitting_pillar, .options = UPRIGHT, .stands = true,
     BOX(0.125, 0, 0.875, 1)},
    {"slope_up", SHAPE_SLOPE, SLOPE(1, 0), .full = MASK_E | MASK_S,
     POLYGON({0, 1}, {1, 0}, {1, 1})},
    {"slope_down", SHAPE_SLOPE, SLOPE(0, 1), .full = MASK_W | MASK_S,
     POLYGON({0, 0}, {1, 1}, {0, 1})},
    {"foot_up", SHAPE_SLOPE, .carve = carve_ground, .joins = MASK_SIDES, .full = MASK_SIDES,
     .right = -1, .lean = -1, BOX(0, 0, 1, 1)},
    {"foot_down", SHAPE_SLOPE, .carve = carve_ground, .joins = MASK_SIDES, .full = MASK_SIDES,
     .left = -1, .lean = 1, BOX(0, 0, 1, 1)},
    {"gentle_up_low", SHAPE_GENTLE, SLOPE(1, 0.5), .full = MASK_S,
     POLYGON({0, 1}, {1, 0.5}, {1, 1})},
    {"gentle_up_high", SHAPE_GENTLE, SLOPE(0.5, 0), .full = MASK_E | MASK_S,
     POLYGON({0, 0.5}, {1, 0}, {1, 1}, {0, 1})},
    {"gentle_down_high", SHAPE_GENTLE, SLOPE(0, 0.5), .full = MASK_W | MASK_S,
     POLYGON({0, 0}, {1, 0.5}, {1, 1}, {0, 1})},
    {"gentle_down_low", SHAPE_GENTLE, SLOPE(0.5, 1), .full = MASK_S,
     POLYGON({0, 0.5}, {1, 1}, {0, 1})},
    {"arch", SHAPE_ARCH, .carve = carve_arch, .joins = MASK_N | ACROSS, .full = MASK_N | ACROSS,
     BOX(0, 0, 1, 0.25)},
    {"arch_left", SHAPE_ARCH, .carve = carve_arch, .joins = MASK_N | ACROSS,
     .full = MASK_N | MASK_W, .lean = -1,
     POLYGON({0, 0}, {1, 0}, {1, 0.25}, {0.5, 0.5}, {0.25, 1}, {0, 1})},
    {"arch_right", SHAPE_ARCH, .carve = carve_arch, .joins = MASK_N | ACROSS,
     .full = MASK_N | MASK_E, .lean = 1,
     POLYGON({0, 0}, {1, 0}, {1, 1}, {0.75, 1}, {0.5, 0.5}, {0, 0.25})},
    {"crate", SHAPE_CRATE, .carve = fitting_crate, .stands = true, BOX(0, 0, 1, 1)},
    {"ladder", SHAPE_LADDER, .carve = fitting_ladder, .options = MASK_N, .joins = MASK_S},
    {"vine", SHAPE_VINE, .carve = fitting_vine, .options = MASK_S, .joins = MASK_N},
    {"ceiling_slope_up", CEILING(1, 0), .full = MASK_N | MASK_E, POLYGON({0, 0}, {1, 0}, {1, 1})},
    {"ceiling_slope_down", CEILING(0, 1), .full = MASK_N | MASK_W, POLYGON({0, 0}, {1, 0}, {0, 1})},
    {"ceiling_gentle_up_low", CEILING(1, 0.5), .full = MASK_N, POLYGON({0, 0}, {1, 0}, {1, 0.5})},
    {"ceiling_gentle_up_high", CEILING(0.5, 0), .full = MASK_N | MASK_E,
     POLYGON({0, 0}, {1, 0}, {1, 1}, {0, 0.5})},
    {"ceiling_gentle_down_high", CEILING(0, 0.5), .full = MASK_N | MASK_W,
     POLYGON({0, 0}, {1, 0}, {1, 0.5}, {0, 1})},
    {"ceiling_gentle_down_low", CEILING(0.5, 1), .full = MASK_N, POLYGON({0, 0}, {1, 0}, {0, 0.5})},
    {"back", SHAPE_BACK, .carve = carve_back, .joins = MASK_SIDES},
};

const int form_count = COUNT_OF(forms);

Solid shape_carve(const Carving *carving, Rect area, Arena *arena)
{
    Solid solid = solid_new(arena, area.width, area.height);
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            *solid_at(&solid, x, y) = carving->form->carve(carving, area.x + x, area.y + y);
        }
    }
    return solid;
}
