/* The parts that `form` and `slopes` add to an autotile sheet. */
#include "sheet/tilemap.h"
#include "support/plans.h"

enum {
    COLUMNS = 28,
    ROWS = 16
};

static int tile_named(const Plan *plan, const char *name)
{
    const TileSet *set = plan->tile_sets;
    for (int i = 0; i < set->tile_count; i++) {
        if (strcmp(plan->frames[set->tiles[i].frame].name, name) == 0) {
            return i;
        }
    }
    test_fail(__FILE__, __LINE__, "there is no tile %s", name);
}

static Canvas paint(const TileMap *map)
{
    Rect extent = tilemap_extent(map);
    Canvas picture = plan_canvas(map->source, test_arena(), extent.width, extent.height);
    Import tiles = import_self(map->source);
    tilemap_paint(map, &tiles, 0, &picture, &(Workspace){test_arena(), NULL});
    return picture;
}

/* Between tiles that know only their sides, only where both are there. */
static void expect_seamless(const TileMap *map, bool everywhere, const char *name)
{
    Canvas picture = paint(map);
    int size = map->source->tile_sets[0].tile_width;
    assert_true(count_set(&picture) > picture.width * picture.height / 20);
    for (int i = 0; i < 2 * COLUMNS * ROWS; i++) {
        int x = i / 2 % COLUMNS;
        int y = i / 2 / COLUMNS;
        int across = i % 2;
        int down = !across;
        if (x < across || y < down ||
            (!everywhere && (map->cells[i / 2].tile == NO_TILE ||
                             map->cells[i / 2 - across - down * COLUMNS].tile == NO_TILE))) {
            continue;
        }
        for (int at = 0; at < size; at++) {
            int column = x * size + down * at;
            int row = y * size + across * at;
            EXPECT(*canvas_at(&picture, column, row) ==
                       *canvas_at(&picture, column - across, row - down),
                   "%s: a seam at cell %d,%d, pixel %d,%d", name, x, y, column % size, row % size);
        }
    }
}

static TileMap *fill(const Plan *plan, const char *name, const uint8_t *filled)
{
    const TileSet *set = plan->tile_sets;
    TileMap *map = tilemap_new(test_arena(), plan, COLUMNS, ROWS);
    int terrain = 0;
    while (strcmp(set->terrains[terrain].name, name) != 0) {
        assert_true(++terrain < set->terrain_count);
    }
    tilemap_fill(map, terrain, (TerrainGrid){filled, COLUMNS, ROWS}, (Stream){1}, test_arena());
    return map;
}

static void every_part_joins_on_random_maps(void **state)
{
    static const char *const cases[][2] = {{"cliff", "grass"},       {"cliff", "face"},
                                           {"cliff", "wet-face"},    {"walls", "wall"},
                                           {"walls", "face"},        {"hedge", "hedge"},
                                           {"grass-slopes", "back"}, {"fence", "wood"},
                                           {"grass-slopes", "core"}, {"grass-slopes", "bare"}};
    for (int i = 0; i < 3 * COUNT_OF(cases); i++) {
        uint8_t filled[COLUMNS * ROWS];
        for (int at = 0; at < COUNT_OF(filled); at++) {
            filled[at] = random_chance((Stream){3}, at, i, 0.72);
        }
        const char *const *names = cases[i / 3];
        const char *keys = FORMAT("'extends': '%s', 'seed': %d, 'tile_size': %d, 'variants': 2",
                                  names[0], i, (int[]){10, 16, 27}[i % 3]);
        const Plan *plan = PLAN("{%s}", keys);
        expect_seamless(fill(plan, names[1], filled),
                        plan->tile_sets[0].terrains[0].match == MATCH_BLOB,
                        FORMAT("%s, %s", keys, names[1]));
    }
}

static void stairs_caves_bridges_and_pools_have_any_size(void **state)
{
    static const char *const cases[][2] = {
        {"cliff", "stairs"}, {"cliff", "cave"}, {"bridge", "wood"}, {"bridge", "north-south"},
        {"pool", "water"},   {"pool", "deep"},  {"pool", "fall"},   {"pool-lava", "lava"}};
    uint8_t filled[COLUMNS * ROWS];
    for (int at = 0; at < COUNT_OF(filled); at++) {
        filled[at] = !strchr("\1\4\10", at % COLUMNS) && !strchr("\1\4\10", at / COLUMNS);
    }
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        const Plan *plan =
            PLAN("{'extends': '%s', 'tile_size': %d}", cases[i / 2][0], i % 2 ? 16 : 25);
        expect_seamless(fill(plan, cases[i / 2][1], filled), false, cases[i / 2][1]);
    }
}

/* Ground of random slopes with level ends, standing on the map's bottom or hanging from its top. */
static TileMap *lay_hills(const Plan *plan, Stream stream, bool hangs)
{
    static const char *const runs[][2] = {{"", NULL},
                                          {"slope_up", NULL},
                                          {"slope_down", NULL},
                                          {"gentle_up_low", "gentle_up_high"},
                                          {"gentle_down_high", "gentle_down_low"}};
    const char *names[COLUMNS];
    int tops[COLUMNS];
    for (int x = 0, ground = ROWS / 2; x < COLUMNS;) {
        int run = x > 1 && x < COLUMNS - 4 ? random_int(stream, x, 0, 0, COUNT_OF(runs) - 1) : 0;
        run = (run % 2 ? ground < 3 : ground > ROWS - 5) ? 0 : run;
        ground -= run % 2;
        for (int i = 0; i < 2 && runs[run][i]; i++, x++) {
            names[x] = runs[run][i];
            tops[x] = ground;
        }
        ground += run && run % 2 == 0;
    }
    uint8_t filled[COLUMNS * ROWS];
    for (int at = 0; at < COUNT_OF(filled); at++) {
        filled[at] = (hangs ? ROWS - 1 - at / COLUMNS : at / COLUMNS) >= tops[at % COLUMNS];
    }
    TileMap *map = fill(plan, plan->tile_sets[0].name, filled);
    for (int i = 0; i < 2 * COLUMNS; i++) {
        int y = tops[i / 2] + i % 2;
        if (names[i / 2][0]) {
            map->cells[(hangs ? ROWS - 1 - y : y) * COLUMNS + i / 2].tile =
                tile_named(plan, FORMAT("%s%s%s", hangs ? "ceiling_" : "", names[i / 2],
                                        i % 2 ? "_foot" : ""));
        }
    }
    return map;
}

static void slopes_and_ceilings_are_one_body_with_the_blocks(void **state)
{
    static const char *const materials[] = {"grass", "snow", "stone", "brick", "ice"};
    for (int i = 0; i < 30; i++) {
        Stream stream = stream_named((uint32_t)i, "hills");
        const char *keys =
            FORMAT("'extends': 'grass-slopes', 'material': '%s', 'tile_size': %d, 'seed': %d",
                   materials[i % 5], i < 10 ? 16 : random_int(stream, 0, 1, 8, 40), i);
        expect_seamless(lay_hills(PLAN("{%s}", keys), stream, i % 2), true, keys);
    }
}

/* The least y at which a column of the map collides, in pixels. */
static double floor_at(const TileMap *map, double x)
{
    const TileSet *set = map->source->tile_sets;
    int column = floor_int(x / set->tile_width);
    double least = DBL_MAX;
    for (int y = 0; y < ROWS; y++) {
        int index = map->cells[y * COLUMNS + column].tile;
        for (int i = 0; index != NO_TILE && i < set->tiles[index].collision_count; i++) {
            Point a = set->tiles[index].collision[i];
            Point b = set->tiles[index].collision[(i + 1) % set->tiles[index].collision_count];
            double share = (x - column * set->tile_width - a.x) / (b.x - a.x);
            least = a.x != b.x && share >= 0 && share <= 1
                        ? min_real(least, y * set->tile_height + lerp(a.y, b.y, share))
                        : least;
        }
    }
    return least;
}

static void a_hill_has_no_step_to_stumble_on(void **state)
{
    for (int seed = 0; seed < 6; seed++) {
        const TileMap *map =
            lay_hills(PLAN("{'extends': 'grass-slopes'}"), (Stream){(uint32_t)seed}, false);
        Canvas picture = paint(map);
        for (int x = 16; x < picture.width - 16; x++) {
            double floor = floor_at(map, x + 0.5);
            EXPECT(fabs(floor - floor_at(map, x - 0.5)) <= 1, "a step at %d", x);
            EXPECT(canvas_is_set(&picture, x, (int)floor + 3) &&
                       !canvas_is_set(&picture, x, (int)floor - 6),
                   "the ground is not drawn where it collides, at %d", x);
        }
    }
}

static void parts_collide_as_they_should_and_move_no_tile(void **state)
{
    const Plan *plain = PLAN("{'extends': 'grass-side'}");
    const Plan *plan = PLAN("{'extends': 'grass-slopes'}");
    for (int i = 0; i < plain->frame_count; i++) {
        assert_string_equal(plain->frames[i].name, plan->frames[i].name);
        assert_int_equal(plain->frames[i].cell, plan->frames[i].cell);
    }
    const Tile *tiles = plan->tile_sets[0].tiles;
    assert_true(tiles[tile_named(plan, "platform-068-0")].one_way);
    assert_false(tiles[tile_named(plan, "slope_up")].one_way);
    assert_int_equal(tiles[tile_named(plan, "back-255-0")].collision_count, 0);
    plan = PLAN("{'extends': 'cliff'}");
    tiles = plan->tile_sets[0].tiles;
    assert_int_equal(tiles[tile_named(plan, "face-255-0")].collision_count, 4);
    assert_int_equal(tiles[tile_named(plan, "255-0")].collision_count, 0);
    assert_int_equal(tiles[tile_named(plan, "stairs-017-0")].collision_count, 0);
    assert_true(PLAN("{'extends': 'fence'}")->tile_sets[0].tiles[0].collision_count > 0);
}

static void a_kit_has_ceilings_and_a_back_wall_if_it_asks(void **state)
{
    const Plan *plan =
        PLAN("{'generator': 'extrude', 'materials': ['stone'], 'shapes': ['ceiling', 'back'], "
             "'output': 'packed'}");
    Canvas ceiling = frame_of(plan, tile_named(plan, "stone/ceiling_slope_up"));
    assert_true(canvas_is_set(&ceiling, 13, 10) && !canvas_is_set(&ceiling, 2, 10));
    Canvas back = frame_of(plan, tile_named(plan, "stone/back"));
    assert_int_equal(count_set(&back), 16 * 16);
    assert_int_equal(canvas_color(&back, 8, 8).b, 1 << 6);
}

static void parts_name_the_layout_that_they_need(void **state)
{
    EXPECT_CONTAINS(REFUSAL("{'extends': 'cliff', 'layout': 'corner16'}"), "blob47");
    EXPECT_CONTAINS(REFUSAL("{'extends': 'grass-slopes', 'layout': 'rpgmaker'}"), "blob47");
    EXPECT_CONTAINS(REFUSAL("{'generator': 'autotile', 'form': 'fence'}"), "edge16");
    EXPECT_CONTAINS(REFUSAL("{'generator': 'autotile', 'slopes': true}"), "view");
    EXPECT_CONTAINS(REFUSAL("{'extends': 'cliff', 'rock': 'none'}"), "ramp");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_part_joins_on_random_maps),
        TEST(stairs_caves_bridges_and_pools_have_any_size),
        TEST(slopes_and_ceilings_are_one_body_with_the_blocks),
        TEST(a_hill_has_no_step_to_stumble_on),
        TEST(parts_collide_as_they_should_and_move_no_tile),
        TEST(a_kit_has_ceilings_and_a_back_wall_if_it_asks),
        TEST(parts_name_the_layout_that_they_need),
    };
    return RUN_TESTS(tests);
}
