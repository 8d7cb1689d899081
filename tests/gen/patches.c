#include <stdlib.h>

#include "sheet/tilemap.h"
#include "support/plans.h"

#define GROWN                                                                                      \
    "'generator': 'patches', 'source': {'extends': 'autotile', 'tile_size': 8}, 'smooth': 0"

static bool is_terrain(const TileMap *map, int x, int y)
{
    int tile = map->cells[y * map->columns + x].tile;
    return tile != NO_TILE && map->source->tile_sets[0].tiles[tile].terrain == 0;
}

static int count_terrain(const TileMap *map)
{
    int count = 0;
    for (int i = 0; i < map->columns * map->rows; i++) {
        count += is_terrain(map, i % map->columns, i / map->columns);
    }
    return count;
}

enum {
    SIDE = 40,
    SIZE = 6,
    RUNS = 400
};

/* The rule as it is usually written, with a fresh roll for every attempt. */
static int grow_by_recursion(bool grass[SIDE][SIDE], int x, int y, int size, int *rolls)
{
    grass[y][x] = true;
    int count = 1;
    for (int side = 0; side < 4 && size > 0; side++) {
        int next_x = x + (side == 1) - (side == 3);
        int next_y = y + (side == 2) - (side == 0);
        if (min_int(next_x, next_y) >= 0 && max_int(next_x, next_y) < SIDE &&
            !grass[next_y][next_x] && random_chance(stream_named(1, "rule"), ++*rolls, 0, 0.5)) {
            count += grow_by_recursion(grass, next_x, next_y, size - 1, rolls);
        }
    }
    return count;
}

static void patches_are_as_large_as_the_rule_makes_them(void **state)
{
    int expected = 0;
    int grown = 0;
    int rolls = 0;
    for (int seed = 0; seed < RUNS; seed++) {
        bool grass[SIDE][SIDE] = {0};
        Stream places = stream_named(1, "places");
        expected += grow_by_recursion(grass, random_int(places, seed, 0, 0, SIDE - 1),
                                      random_int(places, seed, 1, 0, SIDE - 1), SIZE, &rolls);
        grown += count_terrain(
            PLAN("{" GROWN ", 'columns': %d, 'rows': %d, 'count': 1, 'size': %d, 'seed': %d}", SIDE,
                 SIDE, SIZE, seed)
                ->map);
    }
    EXPECT(abs(grown - expected) < expected / 8, "%d cells grew, and the rule gives %d", grown,
           expected);
}

static void a_patch_reaches_as_many_steps_as_its_size(void **state)
{
    const char *keys = GROWN ", 'columns': 400, 'rows': 1, 'count': 1";
    assert_int_equal(count_terrain(PLAN("{%s, 'chance': 1, 'size': 0}", keys)->map), 1);
    assert_int_equal(count_terrain(PLAN("{%s, 'chance': 1, 'size': 3}", keys)->map), 7);
    assert_int_equal(count_terrain(PLAN("{%s, 'chance': 0, 'size': 3}", keys)->map), 1);
}

static void the_classic_patches_each_grow_one_size_more(void **state)
{
    const Plan *plan = PLAN("{'extends': 'patches-classic', 'source': 'autotile', 'margin': 0, "
                            "'columns': 1000, 'rows': 1, 'chance': 1}");
    int expected = 0;
    for (int size = 0; size < 10; size++) {
        expected += 2 * size + 1;
    }
    assert_int_equal(count_terrain(plan->map), expected);
}

static void a_million_cells_grow_from_one(void **state)
{
    const Plan *plan = PLAN(
        "{" GROWN ", 'columns': 1000, 'rows': 1000, 'count': 1, 'size': 1000000, 'chance': 1}");
    assert_int_equal(count_terrain(plan->map), 1000000);
}

static void rows_of_text_are_the_map(void **state)
{
    const Plan *plan =
        PLAN("{'generator': 'patches', 'source': 'autotile', 'map': ['##.#', '##', ' #']}");
    const double expected[] = {8, 11, -1, 36, 44, 31, -1, -1, -1, 24, -1, -1};
    const Extra *tiles = extra_of(plan->extras, "map.tiles");
    assert_int_equal(tiles->count, COUNT_OF(expected));
    assert_memory_equal(tiles->numbers, expected, sizeof expected);
}

static void the_picture_is_rebuilt_from_the_numbers_and_the_sheet(void **state)
{
    static const char *const sources[] = {"grass-meadow", "grass-six", "grass-dual", "shore"};
    for (int i = 0; i < COUNT_OF(sources); i++) {
        SH(0, "pixloom render %s -o .", sources[i]);
        Canvas sheet = read_png(FORMAT("%s.png", sources[i]));
        const Plan *plan = PLAN("{'generator': 'patches', 'source': '%s'}", sources[i]);
        int step = plan->frame_count - 1;
        Canvas frame = frame_of(plan, step);
        Canvas picture = rgba_of(&frame);
        Canvas rebuilt = canvas_like(test_arena(), &picture, picture.width, picture.height);
        const TileMap *map = plan->map;
        const Extra *tiles = extra_of(plan->extras, "map.tiles");
        for (int at = 0; at < tiles->count; at++) {
            int x = at % map->columns;
            int y = at / map->columns;
            int cell = (int)tiles->numbers[at] + (is_terrain(map, x, y) ? 12 * step : 0);
            int turns = map->source->tile_sets[0].rotates
                            ? (int)extra_of(plan->extras, "map.turns")->numbers[at]
                            : 0;
            if (cell >= 0) {
                int columns = sheet.width / 16;
                Canvas tile =
                    canvas_window(&sheet, (Rect){cell % columns * 16, cell / columns * 16, 16, 16});
                Canvas turned = canvas_turned(test_arena(), &tile, turns);
                canvas_copy(&rebuilt, &turned, 16 * x, 16 * y);
            }
        }
        EXPECT(count_changes(&picture, &rebuilt) == 0, "%s: the numbers give another picture",
               sources[i]);
    }
}

static void a_variant_seldom_lies_beside_itself(void **state)
{
    const TileMap *map =
        PLAN("{'generator': 'patches', 'count': 0, 'columns': 60, 'rows': 60}")->map;
    int repeats = 0;
    for (int i = 60; i < 60 * 60; i++) {
        repeats += map->cells[i].tile == map->cells[i - 1].tile ||
                   map->cells[i].tile == map->cells[i - 60].tile;
    }
    EXPECT(repeats < 60 * 60 / 50, "%d cells repeat a neighbour", repeats);
}

static void smoothing_never_leaves_nothing(void **state)
{
    const Plan *plan =
        PLAN("{'generator': 'patches', 'source': 'grass', 'columns': 1, 'count': 32, "
             "'chance': 0, 'smooth': 8, 'seed': 4294967295}");
    assert_true(count_terrain(plan->map) > 0);
}

static void bad_maps_name_the_key_to_change(void **state)
{
    static const char *const cases[][2] = {
        {"'map': ['#', '#x']", "map.1: character 2"},
        {"'map': ['###'], 'columns': 2", "map.0:"},
        {"'map': ['#', '#'], 'rows': 1", "rows:"},
        {"'count': 0, 'chance': 1", "chance:"},
        {"'margin': 7", "margin:"},
        {"'columns': 2000", "columns:"},
        {"'source': 'patches'", "source:"},
        {"'map': ['#'], 'size': 3", "size:"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        EXPECT_CONTAINS(REFUSAL("{'generator': 'patches', %s}", cases[i][0]), cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(patches_are_as_large_as_the_rule_makes_them),
        TEST(a_patch_reaches_as_many_steps_as_its_size),
        TEST(the_classic_patches_each_grow_one_size_more),
        TEST(a_million_cells_grow_from_one),
        TEST(rows_of_text_are_the_map),
        TEST(the_picture_is_rebuilt_from_the_numbers_and_the_sheet),
        TEST(a_variant_seldom_lies_beside_itself),
        TEST(smoothing_never_leaves_nothing),
        TEST(bad_maps_name_the_key_to_change),
    };
    return RUN_TESTS(tests);
}
