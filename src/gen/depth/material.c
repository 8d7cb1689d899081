#include "gen/depth/material.h"

#include "gen/depth/earth.h"

const char *const material_names[] = {"turf", "brick", "stone", "wood", "metal", "ice", NULL};

enum {
    TIMBER_STEP = 3,
};

static void lay_brick(Wall *wall, Rect rect)
{
    const Look *look = wall->look;
    if (rect.x < 0 || rect.x + rect.width > look->size) {
        wall_lay(wall, rect, (Dressing){0});
        return;
    }
    /* A large tile has more bricks, but no more odd ones. */
    double rarity = 1.0 / look_detail(look, 2);
    if (rect.y > 0 && wall_chance(wall, (0.04 + 0.4 * look->wear) * rarity)) {
        wall_carve(wall, rect, -1);
        wall_carve(wall, (Rect){rect.x, rect.y, rect.width, 1}, -2);
        return;
    }
    Dressing dressing = {.steps = wall_chance(wall, 0.18 * rarity)};
    dressing.lit = wall_chance(wall, 0.7) ? wall_roll(wall, rect.width / 2, rect.width) : 0;
    bool is_chipped = wall_chance(wall, look->wear);
    dressing.corners[1][1] = is_chipped * wall_roll(wall, 1, rect.height / 2 + 1);
    wall_lay(wall, rect, dressing);
}

static void paint_bricks(Wall *wall)
{
    int size = wall->look->size;
    int halves = 2 * look_detail(wall->look, 2); /* of bricks in a course, and as many courses */
    wall_carve(wall, (Rect){0, 0, size, size}, -1);
    for (int course = 0; course < halves; course++) {
        int top = wall_split(wall, course, halves);
        int height = wall_split(wall, course + 1, halves) - top - 1;
        for (int half = -(course % 2); half < halves; half += 2) {
            int left = wall_split(wall, half, halves);
            int width = wall_split(wall, half + 2, halves) - left - 1;
            lay_brick(wall, (Rect){left, top, width, height});
            wall_carve(wall, (Rect){left + width, top + height, 1, 1}, -2);
        }
        wall->is_seam[top + height] = course % 2; /* all of them would look like hatching */
    }
}

/* Each corner is knocked off by its own amount, but stays clear of the tile's border. */
static void hew(Wall *wall, Rect rect, int steps)
{
    Rect seen = wall_inside(wall, rect);
    int most = min_int(rect.height / 3, seen.width / 2);
    Dressing dressing = {
        .steps = steps, .lit = rect.width - 2, .bevel = steps == 0 && rect.height > 3};
    for (int i = 0; i < 4; i++) {
        dressing.corners[i / 2][i % 2] = wall_chance(wall, 0.3) ? most : min_int(most, 1);
    }
    wall_lay(wall, rect, dressing);
}

static void lay_stone(Wall *wall, Rect rect, bool whole)
{
    const Look *look = wall->look;
    if (whole && rect.height > 10 && wall_chance(wall, 0.3)) {
        int upper = wall_roll(wall, rect.height * 2 / 5, rect.height / 2);
        hew(wall, (Rect){rect.x, rect.y, rect.width, upper}, 0);
        hew(wall, (Rect){rect.x, rect.y + upper + 1, rect.width, rect.height - upper - 1},
            -wall_chance(wall, 0.5));
        return;
    }
    int steps = -(whole && wall_chance(wall, 7.0 / look->size));
    hew(wall, rect, steps);
    Rect seen = wall_inside(wall, rect);
    if (seen.width < 7 || rect.height < 6) {
        return;
    }
    int height = wall_roll(wall, rect.height / 2, rect.height - 2);
    if (wall_chance(wall, 0.4 * look->wear)) {
        wall_crack(wall, (Rect){seen.x + 2, seen.y, seen.width - 4, height}, steps - 1);
    } else if (wall_chance(wall, 0.35)) {
        Rect pit = {0, seen.y + height - rect.height / 6, look_detail(look, 2.4),
                    max_int(1, rect.height / 9)};
        pit.x = seen.x + wall_roll(wall, 2, seen.width - pit.width - 2);
        wall_dab_oval(wall, pit, steps - 1);
    }
}

static void paint_stones(Wall *wall)
{
    const Look *look = wall->look;
    wall_lay_courses(wall, (Bond){.courses = look_detail(look, 2),
                                  .swell = look->size / 12,
                                  .shortest = look_detail(look, 6),
                                  .longest = look_detail(look, 12),
                                  .joint_steps = -2,
                                  .lay = lay_stone});
    /* A joint along the back of the top makes flagstones of a floor that is many tiles deep. */
    for (int x = 0; x < look->size; x++) {
        solid_at(&wall->solid, x, 0)->dimmed |= slices_between(SLICE_COUNT - 1, SLICE_COUNT - 1);
    }
}

/* A long streak that drops by a row part of the way along, and now and then a knot. */
static void grain(Wall *wall, Rect board)
{
    int length = wall_roll(wall, board.width / 2, board.width - 2);
    int x = board.x + wall_roll(wall, 1, board.width - length - 1);
    int y = board.y + wall_roll(wall, 2, board.height - 2);
    int bend = board.height > 5 ? wall_roll(wall, length / 3, length) : length;
    wall_dab(wall, (Rect){x, y, bend, 1}, -1);
    wall_dab(wall, (Rect){x + bend, y + (y > board.y + 2 ? -1 : 1), length - bend, 1}, -1);
    if (board.height > 5 && length > 9 && wall_chance(wall, 0.15 + 0.3 * wall->look->wear)) {
        wall_dab_oval(wall, (Rect){x + length / 3, y - 1, 6, 3}, -1);
        wall_dab(wall, (Rect){x + length / 3 + 2, y, 2, 1}, -2);
    }
}

static void lay_plank(Wall *wall, Rect rect, bool whole)
{
    (void)whole;
    wall_lay(wall, rect, (Dressing){.lit = rect.height > 2 ? rect.width : 0});
    Rect seen = wall_inside(wall, rect);
    for (int i = 0; seen.width > 6 && i < rect.height / 4; i++) {
        if (wall_chance(wall, 0.6 + 0.4 * wall->look->wear)) {
            grain(wall, seen);
        }
    }
    int nails = rect.height > 6 ? 2 : rect.height > 3;
    for (int i = 1; i <= nails; i++) {
        int y = rect.y + i * rect.height / (nails + 1) + (i == 2);
        wall_dab(wall, (Rect){rect.x + nails, y, 1, 1}, -2);
        wall_dab(wall, (Rect){rect.x + rect.width - 1 - nails, y, 1, 1}, -2);
    }
}

static void paint_planks(Wall *wall)
{
    const Look *look = wall->look;
    wall_lay_courses(wall, (Bond){.courses = look_detail(look, 3),
                                  .shortest = look->size / 2,
                                  .longest = look->size * 4,
                                  .unbroken = 0.6,
                                  .joint_steps = -2,
                                  .lay = lay_plank});
}

/* Rivets stand along the top and the bottom, or along the middle of a narrow plate. */
static void lay_plate(const Wall *wall, Rect rect)
{
    const Look *look = wall->look;
    wall_lay(wall, rect, (Dressing){.lit = rect.width, .bevel = true});
    int inset = look_detail(look, 2);
    int head = look_detail(look, 1.1);
    int columns = rect.width > 4 * inset + 2 ? look_detail(look, 2) : 0;
    int rows = rect.height > 5 * inset ? 2 : 1;
    for (int i = 0; columns > 1 && i < rows * columns; i++) {
        int x = rect.x + inset + i % columns * (rect.width - 2 * inset - head) / (columns - 1);
        int y = rect.y + (rows == 1     ? (rect.height - head - 1) / 2
                          : i < columns ? inset
                                        : rect.height - inset - head - 1);
        wall_dab(wall, (Rect){x, y + 1, head, head}, -1);
        wall_dab(wall, (Rect){x, y, head, head}, head > 1 ? 1 : 2);
        wall_dab(wall, (Rect){x, y, 1, 1}, 2);
    }
}

/* Light on a smooth face: a band that rises to the right, `from` pixels along the top of `rect`. */
static void gleam(const Wall *wall, Rect rect, int from, int width, int steps)
{
    for (int y = 0; y < rect.height; y++) {
        wall_dab(wall, rect_overlap(rect, (Rect){rect.x + from - y, rect.y + y, width, 1}), steps);
    }
}

static void paint_plates(Wall *wall)
{
    enum {
        PLAIN,
        HALVED,
        SUNKEN,
        VENTED,
        KINDS
    };
    const Look *look = wall->look;
    int side = look->size - 1;
    int kind = look->size < TILE_SIZE_SMALL ? PLAIN : look->variant % KINDS;
    int inset = look_detail(look, 4.4);
    Rect panel = {inset, inset, side - 2 * inset, side - 2 * inset};
    wall_carve(wall, (Rect){0, 0, look->size, look->size}, -2);
    wall_score(wall, side);
    wall->is_seam[side] = true;
    lay_plate(wall, (Rect){0, 0, side, kind == HALVED ? side / 2 : side});
    if (kind == HALVED) {
        lay_plate(wall, (Rect){0, side / 2 + 1, side, side - side / 2 - 1});
    } else if (kind == SUNKEN) {
        wall_dab(wall, panel, 1);
        wall_carve(wall, (Rect){inset, inset, panel.width - 1, panel.height - 1}, -1);
        wall_carve(wall, (Rect){inset + 1, inset + 1, panel.width - 2, panel.height - 2}, 0);
    } else if (kind == VENTED) {
        int slot = look_detail(look, 1.1);
        for (int y = inset + 1; y + slot < side - inset; y += 2 * slot + 1) {
            wall_carve(wall, (Rect){inset, y, panel.width, slot}, -2);
            wall_dab(wall, (Rect){inset, y + slot, panel.width, 1}, 1);
        }
    } else if (wall_chance(wall, 0.3 + 0.7 * look->wear)) {
        int length = look_detail(look, 3);
        Rect scratch = {inset + wall_roll(wall, 0, panel.width - length - 2), inset, length + 2,
                        length};
        scratch.y += wall_roll(wall, 0, panel.height - length);
        gleam(wall, scratch, length - 1, 1, 1);
        gleam(wall, scratch, length + 2, length > 3, 1);
    }
}

/* A block is pale along its top, and that light runs down into it in slanting streaks. */
static void lay_ice(Wall *wall, Rect rect, bool whole)
{
    (void)whole;
    const Look *look = wall->look;
    int corner = rect.height > 8 ? 2 : 1;
    int pale = rect.height / 3;
    wall_lay(wall, rect, (Dressing){.corners = {{1, corner}, {corner, corner}}, .bevel = true});
    wall_lay(wall, (Rect){rect.x, rect.y, rect.width, pale},
             (Dressing){1, {{1, corner}}, rect.width - 2, false});
    Rect seen = wall_inside(
        wall, (Rect){rect.x + 1, rect.y + pale, rect.width - 2, rect.height - pale - 2});
    for (int x = wall_roll(wall, 1, 4); x + 2 < seen.width;) {
        int width = min_int(seen.width - x, look_detail(look, wall_roll(wall, 2, 4)));
        int length = wall_roll(wall, seen.height / 3, seen.height);
        gleam(wall, (Rect){seen.x, seen.y, seen.width, min_int(length, x + 1)}, x, width, 1);
        x += width + look_detail(look, wall_roll(wall, 3, 7));
    }
    if (rect.x >= 0 && seen.width > 3 && pale > 2) {
        wall_dab(wall, (Rect){rect.x + 1, rect.y + 1, look_detail(look, 2), 1}, 3);
        wall_dab(wall, (Rect){rect.x + 1, rect.y + 2, 1, look_detail(look, 1)}, 3);
    }
    if (seen.width > 5 && wall_chance(wall, 0.5 * look->wear)) {
        wall_crack(
            wall,
            (Rect){seen.x, rect.y + 1, seen.width, wall_roll(wall, pale + 2, rect.height - 2)}, 2);
    }
}

static void paint_ice(Wall *wall)
{
    const Look *look = wall->look;
    wall_lay_courses(wall, (Bond){.courses = look_detail(look, 1.1),
                                  .swell = look->size / 10,
                                  .shortest = look_detail(look, 9),
                                  .longest = look_detail(look, 20),
                                  .joint_steps = -1,
                                  .lay = lay_ice});
}

static const struct {
    Ramp ramp;
    int step;
    void (*paint)(Wall *wall);
} materials[MATERIAL_COUNT] = {
    [MATERIAL_TURF] = {RAMP_DIRT, 2, earth_paint},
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

Wall material_wall(const Look *look, Arena *arena)
{
    Wall wall = {.look = look,
                 .solid = solid_new(arena, look->size, look->size),
                 .ink = material_ink(look->material)};
    wall_dab(&wall, (Rect){0, 0, look->size, look->size}, 0);
    materials[look->material].paint(&wall);
    return wall;
}
