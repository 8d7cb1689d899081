/* The forms that are built or grown, not cut from a wall. */
#include "gen/depth/shape.h"

#include <stdlib.h>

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
    const KitLook *look = carving->look;
    int height = look_detail(look, 3);
    bool is_outer = y < height;
    Rect span = pillar_span(carving);
    if (x < span.x + !is_outer || x >= span.x + span.width - !is_outer) {
        return NOTHING;
    }
    Texel texel = texel_of(look_timber(look), slices_between(0, 4));
    if (is_head) {
        texel.tilt = y >= height - 1 ? TILT_DOWN : (Tilt){0};
        texel_shade(&texel, is_outer ? 0 : -1);
        weather(carving, &texel, x, y);
    } else {
        texel.tilt = y == 0 ? TILT_DOWN : y >= height - 1 ? TILT_UP : (Tilt){0};
    }
    return texel;
}

Texel fitting_pillar(const Carving *carving, int x, int y)
{
    const KitLook *look = carving->look;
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
    Texel texel =
        texel_of(look_timber(look), fabs(side) < 0.7 ? slices_between(1, 3) : slices_between(1, 2));
    texel.tilt = (Tilt){(int8_t)round_int(side * 0.8 * TILT_FULL), 0};
    bool is_joint = within(carving, y) == size / 2 && !has_head && !has_foot;
    bool is_flute = fabs(side) < 0.8 && along % 3 == 0;
    bool is_under_head = has_head && y == slab;
    texel_shade(&texel, (side > -0.8 && side < -0.2) - (is_joint || is_flute) - is_under_head);
    return texel;
}

Texel fitting_crate(const Carving *carving, int x, int y)
{
    const KitLook *look = carving->look;
    int last = look->size - 1;
    if (!rect_holds((Rect){0, 0, look->size, look->size}, x, y)) {
        return NOTHING;
    }
    Ink ink = look_timber(look);
    int rim = look->size < TILE_SIZE_SMALL ? 1 : look_detail(look, 2.6);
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

Texel fitting_fence(const Carving *carving, int x, int y)
{
    const KitLook *look = carving->look;
    int size = look->size;
    Ink ink = look_timber(look);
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

Texel fitting_ladder(const Carving *carving, int x, int y)
{
    const KitLook *look = carving->look;
    Ink ink = look_timber(look);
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

typedef enum {
    LEAF_NONE,
    LEAF_UNDERSIDE = 2, /* these are steps of its ramp */
    LEAF_MIDDLE,
    LEAF_TOP
} VinePart;

/* (x, y) is from the leaf's stalk, in leaf lengths. It points to +x, and droops. */
static VinePart leaf_part(double x, double y)
{
    const double droop = 0.45, breadth = 0.56;
    double across = y - droop * x * x;
    double half = x > 0 && x < 1 ? breadth * sqrt(x) * (1 - x * x) : 0;
    if (fabs(across) >= half) {
        return LEAF_NONE;
    }
    return across < -half / 4 ? LEAF_TOP : across < half / 2 ? LEAF_MIDDLE : LEAF_UNDERSIDE;
}

/* Stems that wind down, with leaves to either side in turn. They end at different lengths unless
 * more hang below. */
Texel fitting_vine(const Carving *carving, int x, int y)
{
    static const double lengths[] = {0.38, 0.44, 0.44, 0.32}; /* of leaves, in a stem's widths */
    const double winding = 0.06;                              /* the same, of the stem */
    const KitLook *look = carving->look;
    if (x < 0 || x >= look->size) {
        return NOTHING;
    }
    Ramp ramp = look->cover == COVER_AUTUMN ? RAMP_AUTUMN : RAMP_GRASS;
    int stems = look_detail(look, 1.2);
    int stem = x * stems / look->size;
    int leaves = look->size < TILE_SIZE_SMALL ? 2 : 2 * stems + 2; /* on a stem, in a tile */
    double width = (double)look->size / stems;
    double pitch = (double)look->size / leaves;
    double aside = x + 0.5 - round_int((stem + 0.5) * width);
    double down = (y + 0.5) / pitch - 0.5 * (stem % 2); /* in leaves */
    int longest = stem % 2 ? leaves * 2 / 3 : max_int(2, leaves - 1);
    int count = carving->joins & MASK_S ? 2 * leaves : longest;
    int leaf = aside < 0 ? 2 * floor_int(down / 2 + 0.25) : 2 * floor_int(down / 2 - 0.25) + 1;
    double length = width * lengths[(wrap_int(leaf, leaves) + stem) % COUNT_OF(lengths)];
    VinePart part = leaf < count
                        ? leaf_part(fabs(aside) / length, (down - leaf - 0.35) * pitch / length)
                        : LEAF_NONE;
    if (part != LEAF_NONE) {
        bool is_snowy = part == LEAF_TOP && look->cover == COVER_SNOW;
        return texel_of(ink_of(is_snowy ? RAMP_SNOW : ramp, (int)part), 1);
    }
    double bend = -winding * width * sin_turns(down / 2);
    bool is_stem = fabs(aside - bend) < max_real(0.6, width / 20) && down < count - 0.3;
    return is_stem ? texel_of(ink_of(ramp, LEAF_UNDERSIDE), 1) : NOTHING;
}
