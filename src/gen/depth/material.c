#include "gen/depth/material.h"

#include <stdlib.h>

const char *const material_names[] = {"turf", "brick", "stone", "wood", "metal", "ice", NULL};

enum {
    SLICES_CARVED = SLICES_ALL - 1,
    TIMBER_STEP = 3,
};

typedef struct {
    const Look *look;
    Solid solid;
    Ink ink;
    int rolls; /* how many random numbers the wall has taken */
} Wall;

static int roll(Wall *wall, int low, int high)
{
    return random_int(wall->look->stream, wall->rolls++, 0, low, max_int(low, high));
}

static bool chance(Wall *wall, double share)
{
    return random_chance(wall->look->stream, wall->rolls++, 0, share);
}

static Rect inside(const Wall *wall, Rect rect)
{
    return rect_overlap(rect, (Rect){0, 0, wall->look->size, wall->look->size});
}

static void fill(const Wall *wall, Rect rect, int steps, int slices)
{
    Texel texel = texel_of(wall->ink, slices);
    texel_shade(&texel, steps);
    rect = inside(wall, rect);
    for (int y = 0; rect.width > 0 && y < rect.height; y++) {
        Texel *row = solid_at(&wall->solid, rect.x, rect.y + y);
        for (int x = 0; x < rect.width; x++) {
            row[x] = texel;
        }
    }
}

static void dab(const Wall *wall, Rect rect, int steps)
{
    fill(wall, rect, steps, SLICES_ALL);
}

static void carve(const Wall *wall, Rect rect, int steps)
{
    fill(wall, rect, steps, SLICES_CARVED);
}

typedef struct {
    int steps;  /* from the material's own */
    int corner; /* pixels cut from each corner */
    int lit;    /* pixels of the top edge, from the left, that catch the light */
    bool bevel; /* the left edge is lit as well, and the bottom is shaded */
} Dressing;

/* Lays a brick, a stone or a plate. Its corners keep what was there. */
static void lay(const Wall *wall, Rect rect, Dressing dressing)
{
    Texel texel = texel_of(wall->ink, SLICES_ALL);
    texel_shade(&texel, dressing.steps);
    Rect seen = inside(wall, rect);
    for (int y = seen.y - rect.y; y < seen.y - rect.y + seen.height; y++) {
        for (int x = seen.x - rect.x; x < seen.x - rect.x + seen.width; x++) {
            int right = rect.width - 1 - x;
            int bottom = rect.height - 1 - y;
            if (min_int(x, right) + min_int(y, bottom) < dressing.corner) {
                continue;
            }
            Texel *laid = solid_at(&wall->solid, rect.x + x, rect.y + y);
            *laid = texel;
            if (y == 0 && x < dressing.lit) {
                laid->tilt = TILT_UP;
            } else if (dressing.bevel && (bottom == 0 || right + bottom == dressing.corner)) {
                laid->tilt = TILT_DOWN;
            } else if (dressing.bevel && (x + y == dressing.corner || (x == 0 && y < bottom))) {
                laid->tilt = TILT_UP_LEFT;
            }
        }
    }
}

/* A line that wanders down through `rect`. */
static void crack(Wall *wall, Rect rect, int steps)
{
    int x = rect.x + roll(wall, 1, rect.width - 2);
    int lean = x < rect.x + rect.width / 2 ? 1 : -1;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        carve(wall, (Rect){x, y, 1, 1}, steps);
        x = clamp_int(x + ((y - rect.y) % 2 ? lean : 0), rect.x, rect.x + rect.width - 1);
    }
}

/* Where part `index` of `count` equal ones starts. */
static int split(const Wall *wall, int index, int count)
{
    return round_int((double)index * wall->look->size / count);
}

/* A rectangle of this size, somewhere clear of the tile's border. */
static Rect somewhere(Wall *wall, int width, int height)
{
    int x = roll(wall, 1, wall->look->size - width - 1);
    return (Rect){x, roll(wall, 1, wall->look->size - height - 1), width, height};
}

static void paint_earth(Wall *wall)
{
    const Look *look = wall->look;
    int patches = look_detail(look, 1) * look_detail(look, 1) + (look->size > 24);
    for (int i = 0; i < patches * 2; i++) {
        Rect seam = somewhere(wall, look_detail(look, roll(wall, 2, 4)), 2);
        dab(wall, (Rect){seam.x, seam.y, seam.width, 1}, -1);
        dab(wall, (Rect){seam.x + 1, seam.y + 1, seam.width - 3, 1}, -1);
    }
    for (int i = 0; i < patches * 2; i++) {
        bool is_large = i % 2 == 0;
        if (!chance(wall, (is_large ? 0.1 : 0.45) + 0.55 * look->wear)) {
            continue;
        }
        int width = look_detail(look, is_large ? roll(wall, 5, 7) : roll(wall, 2, 3));
        int height = max_int(1, width * 2 / 3);
        Rect stone = somewhere(wall, width + 1, height + 1);
        int corner = height > 2 ? 1 + (height > 5) : 0;
        lay(wall, (Rect){stone.x + (width > 3), stone.y + 1, width, height},
            (Dressing){-1, corner, 0, false});
        lay(wall, (Rect){stone.x, stone.y, width, height},
            (Dressing){1, corner, height > 2 ? width - 2 : 0, false});
    }
}

static void lay_brick(Wall *wall, Rect rect)
{
    const Look *look = wall->look;
    Dressing dressing = {.lit = rect.width - 2};
    if (rect.x < 0 || rect.x + rect.width > look->size) {
        dressing.lit = 0;
        lay(wall, rect, dressing);
        return;
    }
    int pick = roll(wall, 0, 9);
    dressing.steps = pick == 0 ? 1 : 0;
    dressing.lit = pick < 7 ? roll(wall, rect.width / 2, rect.width) : 0;
    if (rect.y > 0 && chance(wall, 0.04 + 0.2 * look->wear)) {
        carve(wall, rect, -1);
        carve(wall, (Rect){rect.x, rect.y, rect.width, 1}, -2);
        return;
    }
    lay(wall, rect, dressing);
    if (chance(wall, look->wear)) {
        carve(wall, (Rect){rect.x + rect.width - 2, rect.y + rect.height - 1, 2, 1}, -1);
    }
}

static void paint_bricks(Wall *wall)
{
    int size = wall->look->size;
    int across = look_detail(wall->look, 2);
    carve(wall, (Rect){0, 0, size, size}, -1);
    for (int course = 0; course < 2 * across; course++) {
        int top = split(wall, course, 2 * across);
        int height = split(wall, course + 1, 2 * across) - top - 1;
        for (int half = -(course % 2); half < 2 * across; half += 2) {
            int left = split(wall, half, 2 * across);
            int width = split(wall, half + 2, 2 * across) - left - 1;
            lay_brick(wall, (Rect){left, top, width, height});
            carve(wall, (Rect){left + width, top + height, 1, 1}, -2);
        }
    }
}

typedef void LayFunction(Wall *wall, Rect rect, bool whole);

/* Courses cut at random. A piece that runs into the next tile is only partly known here, so it
 * is not `whole` and must look the same at the border in every variant. */
static void lay_courses(Wall *wall, int courses, int shortest, int longest, LayFunction *lay_piece)
{
    int size = wall->look->size;
    int end = min_int(shortest / 2, size / 2 - 1); /* no joint is nearer the border */
    for (int course = 0; course < courses; course++) {
        int top = split(wall, course, courses);
        int height = split(wall, course + 1, courses) - top - 1;
        int left = -size;
        for (int joint = roll(wall, end, min_int(longest - end, size - 1 - end));
             joint < size - end; joint = left + roll(wall, shortest, longest)) {
            lay_piece(wall, (Rect){left, top, joint - left, height}, left >= 0);
            left = joint + 1;
        }
        lay_piece(wall, (Rect){left, top, 2 * size, height}, false);
    }
}

static void lay_stone(Wall *wall, Rect rect, bool whole)
{
    const Look *look = wall->look;
    int corner = rect.height > 8 ? 2 : rect.height > 3;
    if (whole && rect.height > 8 && rect.width > 8 && chance(wall, 0.15)) {
        int upper = rect.height / 2;
        lay(wall, (Rect){rect.x, rect.y, rect.width, upper},
            (Dressing){0, 1, rect.width - 1, true});
        lay(wall, (Rect){rect.x, rect.y + upper + 1, rect.width, rect.height - upper - 1},
            (Dressing){-1, 1, rect.width - 1, false});
        return;
    }
    int steps = whole && chance(wall, 9.0 / look->size) ? -1 : 0;
    lay(wall, rect, (Dressing){steps, corner, rect.width - 2, steps == 0});
    Rect seen = inside(wall, rect);
    if (seen.width > 5 && rect.height > 4) {
        int height = roll(wall, rect.height / 2, rect.height - 1);
        if (chance(wall, 0.4 * look->wear)) {
            crack(wall, (Rect){seen.x + 1, seen.y, seen.width - 2, height}, -1);
        } else if (chance(wall, 0.3)) {
            int x = seen.x + roll(wall, 2, seen.width - 4);
            dab(wall, (Rect){x, seen.y + height - 1, 2, 1}, steps - 1);
        }
    }
}

static void paint_stones(Wall *wall)
{
    const Look *look = wall->look;
    carve(wall, (Rect){0, 0, look->size, look->size}, -2);
    lay_courses(wall, look_detail(look, 2), look_detail(look, 5), look_detail(look, 10), lay_stone);
}

static void lay_plank(Wall *wall, Rect rect, bool whole)
{
    (void)whole;
    const Look *look = wall->look;
    lay(wall, rect, (Dressing){0, 0, rect.height > 2 ? rect.width : 0, false});
    Rect seen = inside(wall, rect);
    for (int i = 0; rect.height > 2 && i < seen.width / 7; i++) {
        int length = roll(wall, 3, seen.width / 2);
        int x = seen.x + roll(wall, 1, seen.width - length - 1);
        if (chance(wall, 0.6 + 0.4 * look->wear)) {
            dab(wall, (Rect){x, rect.y + roll(wall, 2, rect.height - 1), length, 1}, -1);
        }
    }
    if (rect.height > 3) {
        dab(wall, (Rect){rect.x + 1, rect.y + rect.height / 2, 1, 1}, -2);
    }
}

static void paint_planks(Wall *wall)
{
    const Look *look = wall->look;
    carve(wall, (Rect){0, 0, look->size, look->size}, -2);
    lay_courses(wall, look_detail(look, 3), look->size / 2, look->size * 2, lay_plank);
}

static void lay_plate(Wall *wall, Rect rect)
{
    lay(wall, rect, (Dressing){0, 0, rect.width, true});
    int inset = look_detail(wall->look, 2);
    bool is_tall = rect.height > 4 * inset;
    for (int i = 0; rect.width > 4 * inset && i < (is_tall ? 4 : 2); i++) {
        int x = rect.x + (i % 2 ? rect.width - inset - 1 : inset);
        int y = !is_tall ? rect.height / 2 - 1 : i / 2 ? rect.height - inset - 2 : inset;
        dab(wall, (Rect){x, rect.y + y, 1, 1}, 2);
        dab(wall, (Rect){x, rect.y + y + 1, 1, 1}, -1);
    }
}

static void paint_plates(Wall *wall)
{
    const Look *look = wall->look;
    int side = look->size - 1;
    int half = side / 2;
    int inset = look_scaled(look, 4);
    carve(wall, (Rect){0, 0, look->size, look->size}, -2);
    if (look->variant % 4 == 1) {
        lay_plate(wall, (Rect){0, 0, side, half});
        lay_plate(wall, (Rect){0, half + 1, side, side - half - 1});
        return;
    }
    lay_plate(wall, (Rect){0, 0, side, side});
    for (int y = inset; look->variant % 4 == 3 && y < side - inset; y += 3) {
        carve(wall, (Rect){inset, y, side - 2 * inset, 1}, -2);
        dab(wall, (Rect){inset, y + 1, side - 2 * inset, 1}, 1);
    }
    if (look->variant % 4 != 3 && chance(wall, 0.3 + 0.7 * look->wear)) {
        int x = roll(wall, inset, side - inset - 3);
        int y = roll(wall, inset + 2, side - inset - 1);
        for (int i = 0; i < look_detail(look, 3); i++) {
            dab(wall, (Rect){x + i, y - i, 1, 1}, 1);
        }
    }
}

/* Ice is cut into facets, each the pixels nearest to one point of a shaken grid. */
typedef struct {
    int x, y;
    int steps;
} Facet;

enum {
    FACETS_MAX = 7, /* along a side of the largest tile */
    FACET_ROW = -1, /* of the wall's random numbers, apart from its rolls */
};

/* Those on the tile's border are the same in every variant. */
static Facet facet_at(const Look *look, int column, int row, int count)
{
    const double shake = 0.35; /* of the grid's pitch */
    bool is_shared = column % count == 0 || row % count == 0;
    Stream stream = stream_branch(is_shared ? (Stream){0} : look->stream, FACET_ROW);
    int number = row % count * count + column % count;
    double x = column + (column % count ? random_real(stream, number, 0, -shake, shake) : 0);
    double y = row + (row % count ? random_real(stream, number, 1, -shake, shake) : 0);
    return (Facet){round_int(x * look->size / count), round_int(y * look->size / count),
                   is_shared ? 0 : random_int(stream, number, 2, -1, 1)};
}

/* For a row from one pixel left of the tile, the nearest facet in the low byte. Distance is
 * skewed, so that the facets are shards that lean to the right. */
static void find_facets(const Facet *facets, int count, int y, int size, int *nearest)
{
    for (int x = 0; x <= size; x++) {
        nearest[x] = INT32_MAX;
    }
    for (int i = 0; i < count; i++) {
        int down = y - facets[i].y;
        for (int x = 0; abs(down) <= size * 5 / 8 && x <= size; x++) {
            int across = 2 * (x - 1 - facets[i].x) + down;
            nearest[x] = min_int(nearest[x], (across * across + 2 * down * down) << 8 | i);
        }
    }
}

static void cut_facets(const Wall *wall)
{
    int size = wall->look->size;
    int side = clamp_int(look_detail(wall->look, 1.8) + 1, 3, FACETS_MAX);
    Facet facets[FACETS_MAX * FACETS_MAX] = {0};
    for (int i = 0; i < side * side; i++) {
        facets[i] = facet_at(wall->look, i % side, i / side, side - 1);
    }
    int rows[2][TILE_SIZE_MAX + 1] = {0};
    find_facets(facets, side * side, -1, size, rows[1]);
    for (int y = 0; y < size; y++) {
        int *row = rows[y % 2];
        const int *above = rows[1 - y % 2];
        find_facets(facets, side * side, y, size, row);
        for (int x = 0; x < size; x++) {
            uint8_t own = (uint8_t)row[x + 1];
            bool is_edge = own != (uint8_t)row[x] || own != (uint8_t)above[x + 1];
            int steps = facets[own].steps;
            solid_at(&wall->solid, x, y)->face =
                ink_shade(wall->ink, is_edge ? max_int(steps, 0) + 1 : steps);
        }
    }
}

static void paint_ice(Wall *wall)
{
    const Look *look = wall->look;
    cut_facets(wall);
    if (look->variant % 3 == 1) {
        Rect glint = somewhere(wall, 3, 3);
        dab(wall, (Rect){glint.x, glint.y + 1, 3, 1}, 2);
        dab(wall, (Rect){glint.x + 1, glint.y, 1, 3}, 2);
        dab(wall, (Rect){glint.x + 1, glint.y + 1, 1, 1}, 3);
    }
    if (chance(wall, 0.6 * look->wear)) {
        crack(wall, somewhere(wall, look_scaled(look, 5), look_scaled(look, 6)), -1);
    }
}

static const struct {
    Ramp ramp;
    int step;
    void (*paint)(Wall *wall);
} materials[MATERIAL_COUNT] = {
    [MATERIAL_TURF] = {RAMP_DIRT, 2, paint_earth},
    [MATERIAL_BRICK] = {RAMP_BRICK, 3, paint_bricks},
    [MATERIAL_STONE] = {RAMP_STONE, 3, paint_stones},
    [MATERIAL_WOOD] = {RAMP_WOOD, 3, paint_planks},
    [MATERIAL_METAL] = {RAMP_METAL, 2, paint_plates},
    [MATERIAL_ICE] = {RAMP_ICE, 2, paint_ice},
};

Ink material_ink(Material material)
{
    return ink_of(materials[material].ramp, materials[material].step);
}

Ink material_timber(Material material)
{
    return ink_of(materials[material].ramp, TIMBER_STEP);
}

Solid material_wall(const Look *look, Arena *arena)
{
    Wall wall = {look, solid_new(arena, look->size, look->size), material_ink(look->material), 0};
    dab(&wall, (Rect){0, 0, look->size, look->size}, 0);
    materials[look->material].paint(&wall);
    return wall.solid;
}
