#include "sheet/level.h"
#include "base/random.h"
#include "support/plans.h"

#define TILES(material)                                                                            \
    "{'source': {'generator': 'autotile', 'variants': 1, 'material': '" material "'}"
#define FIELDS                                                                                     \
    "'generator': 'level', 'legend': {'a': 'a', 'b': 'b', 'c': 'c', 'd': 'd', '7': 'b'}, "         \
    "'terrains': {"                                                                                \
    "'a': " TILES("dirt") "}, 'b': " TILES("sand") "}, 'c': " TILES("grass") "}, 'd': " TILES(     \
        "water") "}}"

enum {
    SIDE = 14
};

static const int steps[8][2] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};

static const LevelLayer *layer_of(const TileMap *map, const char *name)
{
    for (int i = 0; i < map->level->layer_count; i++) {
        if (strcmp(map->level->layers[i].name, name) == 0) {
            return &map->level->layers[i];
        }
    }
    test_fail(__FILE__, __LINE__, "there is no layer %s", name);
}

static const Tile *tile_at(const TileMap *map, const LevelLayer *layer, int x, int y)
{
    bool is_inside = x >= 0 && y >= 0 && x < map->columns && y < map->rows;
    LevelCell cell = is_inside ? layer->cells[y * map->columns + x] : (LevelCell){.tile = NO_TILE};
    return cell.tile == NO_TILE ? NULL : &map->source->tile_sets[cell.set].tiles[cell.tile];
}

static const char *name_at(const TileMap *map, const char *layer, int x, int y)
{
    LevelCell cell = layer_of(map, layer)->cells[y * map->columns + x];
    return cell.tile == NO_TILE ? ""
                                : map->source->frames[level_frame(map, cell.set, cell.tile)].name;
}

/* Two tiles of one terrain side by side agree on the side and the two corners between them. */
static void expect_joins(const TileMap *map, const LevelLayer *layer)
{
    for (int i = 0; i < map->columns * map->rows; i++) {
        int x = i % map->columns;
        int y = i / map->columns;
        const Tile *own = tile_at(map, layer, x, y);
        for (int bit = 2; own && own->terrain >= 0 && bit <= 4; bit += 2) {
            const Tile *next = tile_at(map, layer, x + steps[bit][0], y + steps[bit][1]);
            const Terrain *terrain =
                &map->source->tile_sets[layer->cells[i].set].terrains[own->terrain];
            for (int k = -1; next && next->terrain == own->terrain && !terrain->is_tone && k <= 1;
                 k++) {
                EXPECT((own->mask >> (bit + k) & 1) == (next->mask >> (bit + 4 - k) % 8 & 1) &&
                           own->mask >> bit & 1,
                       "%s does not join at %d, %d", layer->name, x, y);
            }
        }
    }
}

static void any_terrains_meet_with_no_hole_and_no_stranger(void **state)
{
    for (int seed = 0; seed < 8; seed++) {
        char cells[SIDE][SIDE + 1] = {{0}};
        Text rows = text_new(test_arena());
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                int grain = 1 + seed % 3;
                cells[y][x] =
                    (char)random_int(stream_named(seed, "map"), x / grain, y / grain, 'a', 'd');
            }
            text_printf(&rows, "%s'%s'", y ? "," : "", cells[y]);
        }
        const Plan *plan = PLAN("{" FIELDS ", 'seed': %d, 'rows': [%s]}", seed, rows.chars);
        Canvas picture = frame_of(plan, 0);
        for (int i = 0; i < picture.width * picture.height; i++) {
            assert_int_equal(canvas_color(&picture, i % picture.width, i / picture.width).a, 255);
        }
        for (int name = 'a'; name <= 'd'; name++) {
            const LevelLayer *layer = layer_of(plan->map, FORMAT("%c", name));
            expect_joins(plan->map, layer);
            for (int i = 0; i < SIDE * SIDE; i++) {
                char own = cells[i / SIDE][i % SIDE];
                bool is_near = own == name;
                for (int k = 0; k < 8; k++) {
                    int x = clamp_int(i % SIDE + steps[k][0], 0, SIDE - 1);
                    int y = clamp_int(i / SIDE + steps[k][1], 0, SIDE - 1);
                    is_near |= cells[y][x] == name && cells[y][i % SIDE] >= name &&
                               cells[i / SIDE][x] >= name;
                }
                assert_int_equal(layer->cells[i].tile != NO_TILE, is_near && own >= name);
            }
        }
    }
}

static int flood(const TileMap *map, const LevelLayer *solid, bool *seen, int x, int y)
{
    if (x < 0 || y < 0 || x >= map->columns || y >= map->rows || seen[y * map->columns + x] ||
        tile_at(map, solid, x, y)) {
        return 0;
    }
    seen[y * map->columns + x] = true;
    int count = 1;
    for (int bit = 0; bit < 8; bit += 2) {
        count += flood(map, solid, seen, x + steps[bit][0], y + steps[bit][1]);
    }
    return count;
}

static void grown_maps_join_and_all_that_is_open_is_in_reach(void **state)
{
    for (int seed = 0; seed < 12; seed++) {
        Arena *outer = test_scope_open();
        const TileMap *map = PLAN("{'extends': 'level-%s', 'seed': %d, 'feature_size': 4}",
                                  seed % 3 ? "cave" : "island", seed)
                                 ->map;
        const LevelLayer *solid = layer_of(map, "collision");
        bool *seen = ARENA_ARRAY(test_arena(), bool, map->columns * map->rows);
        int places = 0;
        int open = 0;
        for (int i = 0; i < map->columns * map->rows; i++) {
            int size = flood(map, solid, seen, i % map->columns, i / map->columns);
            places += size > 0;
            open += size;
        }
        EXPECT(places == 1 && open > map->columns * map->rows / 5, "seed %d: %d cells in %d places",
               seed, open, places);
        expect_joins(map, layer_of(map, "top 1"));
        expect_joins(map, layer_of(map, "face 1"));
        test_scope_close(outer);
    }
}

static void chambers_are_joined_by_digging_and_not_walled_off(void **state)
{
    for (int seed = 0; seed < 6; seed++) {
        const TileMap *map = PLAN("{'generator': 'level', 'grow': 'cave', 'feature_size': 3, "
                                  "'seed': %d, 'bands': ['.', '#', '#'], 'passage': '.', "
                                  "'legend': {'.': 'floor', '#': {'height': 1}}, 'terrains': "
                                  "{'floor': 'grass'}, 'cliff': 'walls'}",
                                  seed)
                                 ->map;
        for (int i = 0; i < map->columns * map->rows; i++) {
            bool is_rock = layer_of(map, "top 1")->cells[i].tile != NO_TILE ||
                           layer_of(map, "face 1")->cells[i].tile != NO_TILE;
            EXPECT(is_rock == (layer_of(map, "collision")->cells[i].tile != NO_TILE),
                   "seed %d, cell %d", seed, i);
        }
    }
}

static void a_shore_is_a_beach_on_sand_and_a_bank_elsewhere(void **state)
{
    const TileMap *map = PLAN("{'extends': 'level', 'rows': ['__----..', '__----..']}")->map;
    EXPECT_CONTAINS(name_at(map, "water", 2, 0), "water-sand/");
    EXPECT_CONTAINS(name_at(map, "water", 5, 0), "water/");
    assert_string_equal(name_at(map, "sand", 5, 0), "");
}

static void slopes_take_their_way_their_pitch_and_their_feet(void **state)
{
    const TileMap *map =
        PLAN("{'extends': 'level-side', 'rows': ['##########', '##########', '..../##//.',"
             " '', './/##/.//.', '##########', '##########']}")
            ->map;
    static const char *const floor[] = {"", "gentle_up_low", "gentle_up_high", "", "", "slope_down",
                                        "", "slope_up",      "slope_down"};
    for (int x = 0; x < COUNT_OF(floor); x++) {
        if (floor[x][0]) {
            assert_string_equal(name_at(map, "blocks", x, 4), FORMAT("ground/%s", floor[x]));
            assert_string_equal(name_at(map, "blocks", x, 5), FORMAT("ground/%s_foot", floor[x]));
        }
    }
    assert_string_equal(name_at(map, "blocks", 4, 2), "ground/ceiling_slope_up");
    assert_string_equal(name_at(map, "blocks", 8, 1), "ground/ceiling_gentle_down_low_foot");
}

static void a_kit_gives_its_feet_and_its_joining_tiles(void **state)
{
    const TileMap *map = PLAN("{'extends': 'level-side', 'terrains': {'ground': {'source': "
                              "'extrude'}}, 'legend': {'H': "
                              "{'terrain': 'ground', 'part': 'ladder'}}, 'rows': ['...H===.', "
                              "'./#H', '########', '########']}")
                             ->map;
    EXPECT_CONTAINS(name_at(map, "blocks", 1, 2), "/foot_up");
    EXPECT_CONTAINS(name_at(map, "parts", 3, 1), "/ladder_n");
    EXPECT_CONTAINS(name_at(map, "parts", 5, 0), "/platform_ew");
    EXPECT_CONTAINS(name_at(map, "parts", 6, 0), "/platform_w");
}

#define SIDE_VIEW "'extends': 'level-side', 'objects': {'tree': null, 'bush': null, 'flower': null"

/* Wherever there is water or a block under a pool's surface, nothing shows through. */
static void a_pool_of_any_shape_leaves_no_gap_at_its_banks(void **state)
{
    for (int seed = 0; seed < 6; seed++) {
        Text rows = text_new(test_arena());
        for (int y = 0; y < SIDE; y++) {
            text_add(&rows, ", '#");
            for (int x = 0; x < SIDE; x++) {
                bool is_rock =
                    y == SIDE - 1 || random_chance(stream_named(seed, "pool"), x, y, 0.3);
                text_add_char(&rows, is_rock && y ? '#' : '~');
            }
            text_add(&rows, "#'");
        }
        Canvas picture =
            frame_of(PLAN("{" SIDE_VIEW "}, 'seed': %d, 'rows': ['.'%s]}", seed, rows.chars), 0);
        int holes = 0;
        for (int i = 2 * 16 * picture.width; i < picture.width * picture.height; i++) {
            holes += canvas_color(&picture, i % picture.width, i / picture.width).a < 255;
        }
        EXPECT(holes == 0, "seed %d: %d pixels are clear", seed, holes);
    }
}

static void a_pool_stays_level_and_within_its_banks_and_a_fall_feeds_it(void **state)
{
    const Plan *plan = PLAN("{" SIDE_VIEW "}, 'rows': ['.....|..', '.##..|..', '.#~~o~#.', "
                            "'.#~~~~#.', '.#~~~~#.', '.######.', '.']}");
    const TileMap *map = plan->map;
    for (int x = 2; x <= 5; x++) {
        assert_int_equal(tile_at(map, layer_of(map, "water"), x, 2)->mask,
                         MASK_E | MASK_S | MASK_W);
        assert_true(tile_at(map, layer_of(map, "water"), x, 2)->frame_count > 1);
        EXPECT_CONTAINS(name_at(map, "blocks", x, 5), "bare");
    }
    assert_string_equal(name_at(map, "water", 2, 1), "");
    assert_string_equal(name_at(map, "water deep", 3, 3), "");
    EXPECT_CONTAINS(name_at(map, "water deep", 3, 4), "deep");
    assert_int_equal(tile_at(map, layer_of(map, "water fall"), 5, 2)->mask, MASK_N);
    assert_true(layer_of(map, "water") < layer_of(map, "blocks"));
    Canvas picture = frame_of(plan, 0);
    for (int i = 0; i < picture.width * picture.height; i++) {
        Color color = canvas_color(&picture, i % picture.width, i / picture.width);
        bool is_within = rect_holds((Rect){16 + 5, 0, 6 * 16 - 10, 6 * 16 - 5}, i % picture.width,
                                    i / picture.width);
        assert_true(is_within || color.b <= color.r + 40);
    }
    assert_int_equal(map->level->area_count, 1);
    Rect area = level_area_box(map, map->level->areas);
    const Extra *listed = plan->extras.first->members.last->members.first;
    assert_string_equal(listed->key, "water");
    assert_memory_equal(listed->numbers, ((double[]){32, 38, 64, 42}), 4 * sizeof(double));
    assert_memory_equal(&area, (&(Rect){32, 38, 64, 42}), sizeof area);
}

static void objects_take_their_offset_and_their_box_at_any_scale(void **state)
{
    const char *keys = "'rows': ['o.C', '###']";
    const TileMap *plain = PLAN("{" SIDE_VIEW "}, %s}", keys)->map;
    const TileMap *moved =
        PLAN("{" SIDE_VIEW
             ", 'coin': {'offset': [3, -2]}, 'chest': {'box': [10, 6]}}, 'scale': 2, %s}",
             keys)
            ->map;
    Point coin = level_place(moved, moved->level->objects);
    assert_true(coin.x == 2 * (8 + 3) && coin.y == 2 * (8 - 2));
    Rect fitted = level_body_box(plain, plain->level->objects);
    Rect given = level_body_box(moved, &moved->level->objects[1]);
    assert_memory_equal(&fitted, (&(Rect){-6, -6, 12, 12}), sizeof fitted);
    assert_memory_equal(&given, (&(Rect){-10, -12, 20, 12}), sizeof given);
    const TileMap *slim = PLAN("{" SIDE_VIEW ", 'coin': {'box': [4, 0]}}, %s}", keys)->map;
    Rect mixed = level_body_box(slim, slim->level->objects);
    assert_memory_equal(&mixed, (&(Rect){-2, -6, 4, 12}), sizeof mixed);
}

static void a_level_and_its_sources_share_their_scale(void **state)
{
    static const int widths[][2] = {{1, 24}, {2, 24}, {4, 48}};
    for (int i = 0; i < COUNT_OF(widths); i++) {
        const TileMap *map =
            PLAN("{" SIDE_VIEW ", 'coin': {'source': {'scale': %d}}}, 'scale': 2, 'rows': ['o']}",
                 widths[i][0])
                ->map;
        assert_int_equal(level_body_box(map, map->level->objects).width, widths[i][1]);
    }
    EXPECT_CONTAINS(REFUSAL("{" SIDE_VIEW ", 'coin': {'source': {'scale': 3}}}, 'scale': 2}"),
                    "not a multiple");
    const Plan *atlas = PLAN("{'generator': 'atlas', 'scale': 2, 'sources': [{'extends': 'coin', "
                             "'size': 12, 'scale': 2}]}");
    assert_int_equal(atlas->frames->width, 48);
}

static void solid_leaves_no_dots_along_a_terrain(void **state)
{
    const Plan *soft = PLAN("{'generator': 'autotile', 'variants': 1}");
    const Plan *solid = PLAN("{'generator': 'autotile', 'variants': 1, 'solid': true}");
    int shaded = 0;
    for (int frame = 0; frame < soft->frame_count; frame++) {
        Canvas before = frame_of(soft, frame);
        Canvas after = frame_of(solid, frame);
        for (int i = 0; i < 16 * 16; i++) {
            int alpha = canvas_color(&before, i % 16, i / 16).a;
            shaded += alpha > 0 && alpha < 255;
            assert_int_equal(canvas_is_set(&after, i % 16, i / 16), alpha == 255);
        }
    }
    assert_true(shaded > 100);
}

static void nothing_is_scattered_on_a_path_or_over_it(void **state)
{
    const char *row = "'..........::..........'";
    const TileMap *map = PLAN("{'extends': 'level', 'rows': [%s, %s, %s, %s, %s, %s], 'objects': {"
                              "'tree': {'density': 1}, 'flower': {'density': 1, 'clumping': 0}}}",
                              row, row, row, row, row, row)
                             ->map;
    assert_true(map->level->object_count > 60);
    for (int i = 0; i < map->level->object_count; i++) {
        const LevelObject *object = &map->level->objects[i];
        const Frame *frame = &map->source->frames[level_frame(map, object->set, object->tile)];
        double left = object->x - frame->pivot.x;
        assert_true(left + frame->width <= 10 * 16 || left >= 12 * 16);
    }
}

static void a_bad_map_is_refused_with_its_place(void **state)
{
    static const char *const cases[][3] = {
        {"level", "'...', '.?.'", "rows: row 2, column 2: \"?\" is not in the legend"},
        {"level", "'..\u00e9'", "row 1, column 3: \"\u00e9\" is not"},
        {"level", "'...', '..'", "row 2 has 2 characters, and row 1 has 3"},
        {"level", "'...', '..H'", "row 2, column 3: \"H\" must lie on a cliff's face"},
        {"level", "'@T'", "row 1, column 1: \"@\" has no terrain"},
        {"level-side", "'./#', '..#'", "row 1, column 2: \"/\" is a slope with no block"},
        {"level-side", "'.///#', '#####'", "row 1, column 2: \"/\" starts a slope that is longer"},
        {"level-side", "'./.', '###'", "needs a block on just one side"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        EXPECT_CONTAINS(REFUSAL("{'extends': '%s', 'rows': [%s]}", cases[i][0], cases[i][1]),
                        cases[i][2]);
    }
    EXPECT_CONTAINS(REFUSAL("{'extends': 'level', 'legend': {'x': 'gras'}}"),
                    "Did you mean \"grass\"");
}

static void write_tmx(const char *path, const char *data)
{
    write_file(
        path, json_of(FORMAT("<map orientation='orthogonal' width='2' height='1' tilewidth='8' "
                             "tileheight='8'><layer name='a' width='2'><data encoding='csv'>1,\n1"
                             "</data></layer><layer name='Tile Layer 1' width='2'>%s</layer></map>",
                             data)));
}

static void a_tiled_map_is_read_in_each_encoding(void **state)
{
    static const char *const encodings[] = {
        "<data encoding='csv'>0,2147483655</data>",
        "<data encoding='base64'>\n AAAAAAcAAAA=\n</data>",
        "<data encoding='base64' compression='zlib'>eJxjYGBgYAdiAAAkAAg=</data>",
        "<data encoding='base64' compression='gzip'>H4sIAAAAAAACA2NgYGBgB2IA0Of1+AgAAAA=</data>",
        "<data><tile/><tile gid='7'/></data>"};
    Canvas typed = frame_of(PLAN("{" FIELDS ", 'rows': ['ab']}"), 0);
    for (int i = 0; i < COUNT_OF(encodings); i++) {
        write_tmx("m.tmx", encodings[i]);
        Canvas read = frame_of(PLAN("{" FIELDS ", 'map': 'm.tmx'}"), 0);
        assert_int_equal(count_changes(&typed, &read), 0);
    }
    write_tmx("m.tmx", "<data encoding='csv'>0,9</data>");
    EXPECT_CONTAINS(REFUSAL("{" FIELDS ", 'map': 'm.tmx'}"),
                    "row 1, column 2: \"9\" is not in the legend");
    write_tmx("m.tmx", "<data encoding='csv'>0,7,7</data>");
    EXPECT_CONTAINS(REFUSAL("{" FIELDS ", 'map': 'm.tmx'}"), "cannot read 2 by 1 tiles");
    write_tmx("m.tmx", "<data>");
    EXPECT_CONTAINS(REFUSAL("{" FIELDS ", 'map': 'm.tmx'}"), "line 2: mismatched tag");
}

/* Its whole picture would have four times the pixels that a sheet may. */
static void a_map_of_512_cells_a_side_exports(void **state)
{
    write_file(
        "big.json",
        json_of(
            "{'generator': 'level', 'grow': 'island', 'width': 512, 'height': 512, 'bands': "
            "['a'], 'passage': 'a', 'legend': {'a': 'a'}, 'picture_size': 256, 'terrains': {'a': "
            "{'source': {'generator': 'autotile', 'tile_size': 64, 'variants': 1}}}}"));
    EXPECT_CONTAINS(SH(0, "pixloom render big.json -s export=tiled,godot -o out"),
                    "top left 4 by 4");
    EXPECT_CONTAINS(read_text("out/big.tmx"), "name=\"a\" width=\"512\" height=\"512\"");
    assert_true(read_bytes("out/big.tscn").size > (size_t)512 * 512 * 16);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(any_terrains_meet_with_no_hole_and_no_stranger),
        TEST(grown_maps_join_and_all_that_is_open_is_in_reach),
        TEST(chambers_are_joined_by_digging_and_not_walled_off),
        TEST(a_shore_is_a_beach_on_sand_and_a_bank_elsewhere),
        TEST(slopes_take_their_way_their_pitch_and_their_feet),
        TEST(a_kit_gives_its_feet_and_its_joining_tiles),
        TEST(a_pool_of_any_shape_leaves_no_gap_at_its_banks),
        TEST(a_pool_stays_level_and_within_its_banks_and_a_fall_feeds_it),
        TEST(objects_take_their_offset_and_their_box_at_any_scale),
        TEST(a_level_and_its_sources_share_their_scale),
        TEST(solid_leaves_no_dots_along_a_terrain),
        TEST(nothing_is_scattered_on_a_path_or_over_it),
        TEST(a_bad_map_is_refused_with_its_place),
        TEST(a_tiled_map_is_read_in_each_encoding),
        TEST(a_map_of_512_cells_a_side_exports),
    };
    return RUN_TESTS(tests);
}
