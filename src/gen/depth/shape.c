#include "gen/depth/shape.h"

#include <stdlib.h>

const char *const shape_names[] = {"block",  "half", "platform", "fence",  "pillar", "slope",
                                   "gentle", "arch", "crate",    "ladder", "vine",   NULL};

static const Texel NOTHING = {0};

static bool holds(Rect rect, int x, int y)
{
    return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

/* A coordinate at most a tile outside the cell, brought into it. */
static int within(const Carving *carving, int at)
{
    int size = carving->look->size;
    return at < 0 ? at + size : at >= size ? at - size : at;
}

static void weather(const Carving *carving, Texel *texel, int x, int below)
{
    if (carving->toppings && below <= look_weathered(carving->look)) {
        cover_apply(carving->look, &carving->toppings[within(carving, x)], texel, below);
    }
}

/* Wall from row `top` down to `bottom`, with its open edges dressed. */
static Texel cut_wall(const Carving *carving, int x, int y, int top, int bottom)
{
    Rect room = carving->room;
    if (y < top || y >= bottom || !holds(room, x, y)) {
        return NOTHING;
    }
    const Texel *plain = solid_at(carving->wall, within(carving, x), within(carving, y));
    if (y < bottom - 1 && x > room.x && y - top > look_weathered(carving->look)) {
        return *plain;
    }
    Texel texel = *plain;
    if (y == bottom - 1) {
        texel = texel_of((Ink)texel.body, SLICES_ALL);
        texel.tilt = TILT_DOWN;
    } else if (x == room.x && texel.slices & 1) {
        texel.tilt = TILT_UP_LEFT;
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

/* A slab on a bracket, which under turf is a clod. */
static Texel carve_platform(const Carving *carving, int x, int y)
{
    const Look *look = carving->look;
    int thickness = max_int(3, look_scaled(look, 5));
    if (y < thickness) {
        return cut_wall(carving, x, y, 0, thickness);
    }
    int below = y - thickness;
    int from_middle = abs(2 * within(carving, x) + 1 - look->size + look_scaled(look, 2)) / 2;
    bool is_bracket =
        look->material == MATERIAL_TURF
            ? from_middle + below * below / look_scaled(look, 2) < look_scaled(look, 6)
            : from_middle < look_scaled(look, 2);
    int steps = (look->material == MATERIAL_TURF) - (below == 0);
    Texel texel = texel_of(ink_shade(material_ink(look->material), steps), slices_between(0, 3));
    texel.tilt = below == look_scaled(look, 3) - 1 ? TILT_DOWN : (Tilt){0};
    return is_bracket && holds(carving->room, x, y) && below < look_scaled(look, 3) ? texel
                                                                                    : NOTHING;
}

/* An opening under a ring of wedge stones. A form that leans is one half of a wide arch. */
static Texel carve_arch(const Carving *carving, int x, int y)
{
    const Look *look = carving->look;
    int size = look->size;
    int lean = carving->form->lean;
    int ring = look_scaled(look, lean ? 4 : 3);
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
        bool is_joint = out >= ring || (up > 1 && pixels < 0.5);
        Ink ink = material_ink(look->material);
        texel = texel_of(ink, is_joint ? SLICES_CARVED : SLICES_ALL);
        texel.face = ink_shade(ink, is_joint ? -1 - (out >= ring) : 1);
        texel.tilt = out < 1 ? TILT_DOWN : (Tilt){0};
    }
    return texel;
}

/* The columns that a pillar may fill. */
static Rect pillar_span(const Carving *carving)
{
    int size = carving->look->size;
    int inset = look_scaled(carving->look, 1);
    return rect_overlap(carving->room, (Rect){inset, size / 2, size - 2 * inset, 1});
}

/* A slab at the head or the foot of a pillar, `y` rows from that end. */
static Texel carve_slab(const Carving *carving, int x, int y, bool is_head)
{
    const Look *look = carving->look;
    int height = look_detail(look, 3);
    bool is_outer = y < height;
    Rect span = pillar_span(carving);
    if (x < span.x + !is_outer || x >= span.x + span.width - !is_outer) {
        return NOTHING;
    }
    Texel texel = texel_of(material_timber(look->material), slices_between(0, 4));
    if (is_head) {
        texel.tilt = y >= height - 1 ? TILT_DOWN : (Tilt){0};
        texel_shade(&texel, is_outer ? 0 : -1);
        weather(carving, &texel, x, y);
    } else {
        texel.tilt = y == 0 ? TILT_DOWN : y >= height - 1 ? TILT_UP : (Tilt){0};
    }
    return texel;
}

static Texel carve_pillar(const Carving *carving, int x, int y)
{
    const Look *look = carving->look;
    int size = look->size;
    int slab = look_detail(look, 3) + 1;
    bool has_head = !(carving->joins & MASK_N);
    bool has_foot = !(carving->joins & MASK_S);
    if ((has_head && y < 0) || (has_foot && y >= size)) {
        return NOTHING;
    }
    if (has_head && y < slab) {
        return carve_slab(carving, x, y, true);
    }
    if (has_foot && y >= size - slab + 1) {
        return carve_slab(carving, x, size - 1 - y, false);
    }
    Rect span = pillar_span(carving);
    int along = x - span.x - (span.width + 1) / 7;
    int width = span.width - (span.width + 1) / 7 * 2;
    double side = (2 * along + 1.0) / width - 1;
    if (fabs(side) > 1) {
        return NOTHING;
    }
    Texel texel = texel_of(material_timber(look->material),
                           fabs(side) < 0.7 ? slices_between(1, 3) : slices_between(1, 2));
    texel.tilt = (Tilt){(int8_t)round_int(side * 0.8 * TILT_FULL), 0};
    bool is_joint = within(carving, y) == size / 2 && !has_head && !has_foot;
    bool is_flute = fabs(side) < 0.8 && along % 3 == 0;
    bool is_under_head = has_head && y == slab;
    texel_shade(&texel, (side > -0.8 && side < -0.2) - (is_joint || is_flute) - is_under_head);
    return texel;
}

static Texel carve_crate(const Carving *carving, int x, int y)
{
    const Look *look = carving->look;
    int last = look->size - 1;
    if (!holds((Rect){0, 0, look->size, look->size}, x, y)) {
        return NOTHING;
    }
    Ink ink = material_timber(look->material);
    int rim = look->size < 12 ? 1 : look_detail(look, 2.6);
    int across = min_int(x, last - x);
    int down = min_int(y, last - y);
    Texel texel = texel_of(ink, SLICES_ALL);
    if (across < rim || down < rim) {
        bool is_corner = across < rim && down < rim;
        texel.tilt = y == last ? TILT_DOWN : x == 0 ? TILT_UP_LEFT : (Tilt){0};
        texel_shade(&texel, is_corner && rim > 1 && across == rim / 2 && down == rim / 2 ? -2 : 0);
        weather(carving, &texel, x, y);
        if (!is_corner && texel.body == ink && !texel.coat) {
            texel.coat = ink_shade(ink, -1);
            texel.coated = slices_between(2, 5);
            texel.dimmed = down < rim ? slices_between(5, 5) : 0;
        }
        return texel;
    }
    int off_brace = x + y - last;
    int brace = rim / 2;
    if (abs(off_brace) <= brace) {
        texel.tilt = off_brace == -brace ? TILT_UP_LEFT : (Tilt){0};
        return texel;
    }
    bool is_shaded = x == rim || y == rim || off_brace == brace + 1;
    bool is_gap = rim > 1 && (x - rim) % look_detail(look, 3) == 0;
    return texel_of(ink_shade(ink, is_shaded || is_gap ? -2 : -1), slices_between(1, 5));
}

static Texel carve_fence(const Carving *carving, int x, int y)
{
    const Look *look = carving->look;
    int size = look->size;
    Ink ink = material_timber(look->material);
    int width = max_int(2, look_scaled(look, 3));
    int along = x - (size - width) / 2 + 1;
    int top = look_scaled(look, 3);
    if (along >= 0 && along < width && y >= top && y < size) {
        Texel texel = texel_of(ink, slices_between(2, 4));
        texel.tilt = along == 0 ? TILT_UP_LEFT : y >= size - 2 ? TILT_DOWN : (Tilt){0};
        weather(carving, &texel, x, y - top);
        return texel;
    }
    bool reaches = carving->joins & (along < 0 ? MASK_W : MASK_E) ||
                   (!carving->joins && abs(2 * along + 1 - width) < size * 3 / 4);
    int rail = look_scaled(look, 2);
    int down = y - look_scaled(look, y < size * 5 / 8 ? 5 : 11);
    Texel texel = texel_of(ink_shade(ink, -1), slices_between(3, 3));
    texel.tilt = down == 0 ? TILT_UP : (Tilt){0};
    return reaches && down >= 0 && down < rail ? texel : NOTHING;
}

static Texel carve_ladder(const Carving *carving, int x, int y)
{
    const Look *look = carving->look;
    Ink ink = material_timber(look->material);
    int rail = look_detail(look, 2);
    int inward = min_int(x, look->size - 2 - x) - look_scaled(look, 1);
    if (inward < 0 || (y < 0 && !(carving->joins & MASK_N))) {
        return NOTHING;
    }
    if (inward < rail) {
        Texel texel = texel_of(ink, slices_between(0, 2));
        texel.tilt = inward == (x < look->size / 2 ? 0 : rail - 1) ? TILT_UP_LEFT : (Tilt){0};
        return texel;
    }
    int rungs = max_int(2, look_detail(look, 2));
    int down = within(carving, y) * rungs % look->size / rungs - look->size / rungs / 2;
    return down >= 0 && down < rail ? texel_of(ink, slices_between(0, rail > 1 ? 2 : 1)) : NOTHING;
}

/* The step of a leaf at (x, y) from its middle, in radii, or -1. Its tip points down and to +x. */
static int leaf_step(double x, double y)
{
    double along = 0.6 * x + 0.8 * y;
    double across = 0.8 * x - 0.6 * y;
    if (length_of(along / 1.3, across / (0.95 - 0.25 * along)) >= 1 || along > 1.3) {
        return -1;
    }
    return y < -0.3 ? 4 : y < 0.45 ? 3 : 2;
}

/* Stems with leaves to either side in turn. They end at different lengths unless more hang below.
 */
static Texel carve_vine(const Carving *carving, int x, int y)
{
    const Look *look = carving->look;
    if (x < 0 || x >= look->size) {
        return NOTHING;
    }
    Ramp ramp = look->cover == COVER_AUTUMN ? RAMP_AUTUMN : RAMP_GRASS;
    int stems = look_detail(look, 1.9);
    int stem = x * stems / look->size;
    int leaves = 2 * max_int(2, look_detail(look, 2.9)); /* on a stem, in a tile */
    double pitch = (double)look->size / leaves;
    double radius = min_real(0.26 * look->size / stems, 0.9 * pitch);
    double aside = x + 0.5 - (2 * stem + 1) * look->size / (2 * stems);
    double down = (y + 0.5) / pitch - 0.5 * (stem % 2); /* in leaves */
    int longest = stem % 2 ? leaves * 2 / 3 : leaves - 1;
    int count = carving->joins & MASK_S
                    ? 2 * leaves
                    : random_int(look->stream, stem, -1, longest - leaves / 4, longest);
    for (int leaf = floor_int(down - 0.5); leaf <= floor_int(down + 0.5) && leaf < count; leaf++) {
        double side = wrap_int(leaf + stem, 2) ? 1 : -1;
        int step = leaf_step(aside * side / radius - 0.6, (down - leaf - 0.5) * pitch / radius);
        if (step >= 0) {
            return texel_of(ink_of(ramp, step - (wrap_int(leaf, leaves) + stem) % 3 / 2), 1);
        }
    }
    return fabs(aside) < 1 && down < count - 0.5 ? texel_of(ink_of(ramp, 1), 1) : NOTHING;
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

const Form forms[] = {
    {"block", SHAPE_BLOCK, .carve = carve_ground, .options = MASK_SIDES, .full = MASK_SIDES,
     BOX(0, 0, 1, 1)},
    {"half", SHAPE_HALF, .carve = carve_ground, .options = ACROSS, .joins = MASK_S, .full = MASK_S,
     .left = 0.5, .right = 0.5, BOX(0, 0.5, 1, 1)},
    {"platform", SHAPE_PLATFORM, .carve = carve_platform, .options = ACROSS, BOX(0, 0, 1, 0.25)},
    {"fence", SHAPE_FENCE, .carve = carve_fence, .options = ACROSS, .stands = true},
    {"pillar", SHAPE_PILLAR, .carve = carve_pillar, .options = UPRIGHT, .stands = true,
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
    {"crate", SHAPE_CRATE, .carve = carve_crate, .stands = true, BOX(0, 0, 1, 1)},
    {"ladder", SHAPE_LADDER, .carve = carve_ladder, .options = MASK_N, .joins = MASK_S},
    {"vine", SHAPE_VINE, .carve = carve_vine, .options = MASK_S, .joins = MASK_N},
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
