#include "gen/terrain/layouts.h"
#include "sheet/tilemap.h"
#include "support/plans.h"

static const Color KEY = {255, 0, 255, 255};

static Canvas rgba_frame(const Plan *plan, int frame)
{
    Canvas picture = frame_of(plan, frame);
    return rgba_of(&picture);
}

/* The whole tile for a mask, from the plan or from what its block of quarters makes. */
static Canvas tile_for(const Plan *plan, int mask)
{
    const Plan *tiles = plan->sample->source;
    const TileSet *set = &tiles->tile_sets[0];
    for (const Tile *tile = set->tiles; tile < set->tiles + set->tile_count; tile++) {
        int turns = tile_fit(set, tile, mask_reduce(mask, set->terrains[0].match));
        if (tile->terrain == 0 && turns >= 0) {
            Canvas upright = rgba_frame(tiles, tile->frame);
            return canvas_turned(test_arena(), &upright, turns);
        }
    }
    test_fail(__FILE__, __LINE__, "no tile fits the mask %d", mask);
}

/* The picture of a map of islands, in which variants play no part. */
static Canvas paint(const char *keys)
{
    return rgba_frame(
        PLAN("{'generator': 'patches', 'margin': 1, 'smooth': 0, 'columns': 30, 'rows': 20, "
             "'source': {'generator': 'autotile', 'variants': 1, %s}}",
             keys),
        0);
}

static void render_sheet(const char *name, const char *options)
{
    SH(0, "pixloom render autotile --name %s -o . %s", name, options);
}

/* A picture in which no two pixels are alike. */
static Canvas write_gradient(const char *path, int width, int height)
{
    Canvas picture = canvas_new(test_arena(), width, height, CANVAS_RGBA, NULL);
    for (int i = 0; i < width * height; i++) {
        canvas_rgba_row(&picture, i / width)[i % width] =
            (Color){(uint8_t)(60 + 2 * (i % width)), (uint8_t)(60 + 2 * (i / width)), 90, 255};
    }
    write_png(path, &picture);
    return picture;
}

static void an_rpg_maker_block_expands_by_that_engines_table(void **state)
{
    /* A mask, then the column and row of its four quarters in reading order. */
    static const int expected[][9] = {{0, 0, 2, 3, 2, 0, 5, 3, 5},   {68, 2, 2, 1, 2, 2, 5, 1, 5},
                                      {17, 0, 4, 3, 4, 0, 3, 3, 3},  {85, 2, 0, 3, 0, 2, 1, 3, 1},
                                      {255, 2, 4, 1, 4, 2, 3, 1, 3}, {23, 0, 4, 1, 4, 0, 3, 3, 1}};
    Canvas block = write_gradient("block.png", 24, 36);
    const Plan *plan = PLAN("{'generator': 'autotile', 'source': 'block.png'}");
    for (int i = 0; i < 4 * COUNT_OF(expected); i++) {
        const int *place = &expected[i / 4][1 + i % 4 * 2];
        Canvas tile = tile_for(plan, expected[i / 4][0]);
        Canvas got = canvas_window(&tile, (Rect){i % 2 * 6, i % 4 / 2 * 6, 6, 6});
        Canvas wanted = canvas_window(&block, (Rect){6 * place[0], 6 * place[1], 6, 6});
        assert_int_equal(count_changes(&got, &wanted), 0);
    }
}

/* Each quarter of a tile has its column as red and its row as green. */
static void write_quarters(const char *path, int columns, int rows, int tile_size)
{
    int half = tile_size / 2;
    Canvas sheet =
        canvas_new(test_arena(), columns * tile_size, rows * tile_size, CANVAS_RGBA, NULL);
    for (int i = 0; i < 4 * columns * rows; i++) {
        int column = i % (2 * columns);
        int row = i / (2 * columns);
        canvas_fill_color(&sheet, (Rect){column * half, row * half, half, half},
                          (Color){(uint8_t)column, (uint8_t)row, 90, 255});
    }
    write_png(path, &sheet);
}

/* Where the four quarters of a mask's tile come from, frame after frame. */
static const char *quarters_of(const char *keys, int mask)
{
    const Plan *plan = PLAN("{'generator': 'autotile', %s}", keys);
    const Tile *tile = plan->tile_sets[0].tiles;
    while (tile->mask != mask) {
        tile++;
    }
    Text text = text_new(test_arena());
    for (int i = 0; i < 4 * tile->frame_count; i++) {
        Canvas picture = rgba_frame(plan, tile->frame + i / 4);
        Color color = canvas_color(&picture, i % 2 * 4, i / 2 % 2 * 4);
        text_printf(&text, "%s%d,%d", !i ? "" : i % 4 ? " " : " | ", color.r, color.g);
    }
    return text.chars;
}

static void any_block_of_an_a1_or_a2_sheet_is_read(void **state)
{
    write_quarters("a.png", 16, 12, 8);
    static const struct {
        const char *sheet;
        int block, mask;
        const char *quarters;
    } cases[] = {
        {"a2", 0, 0, "0,2 3,2 0,5 3,5"},
        {"a2", 10, 85, "10,6 11,6 10,7 11,7"},
        {"a2", 31, 255, "30,22 29,22 30,21 29,21"},
        {"a1", 1, 85, "2,6 3,6 2,7 3,7 | 6,6 7,6 6,7 7,7 | 10,6 11,6 10,7 11,7 | 6,6 7,6 6,7 7,7"},
        {"a1", 3, 85, "14,6 15,6 14,7 15,7"},
        {"a1", 14, 85,
         "18,18 19,18 18,19 19,19 | 22,18 23,18 22,19 23,19 | 26,18 27,18 26,19 27,19 | "
         "22,18 23,18 22,19 23,19"},
        {"a1", 5, 17, "28,0 31,0 28,1 31,1 | 28,2 31,2 28,3 31,3 | 28,4 31,4 28,5 31,5"},
        {"a1", 11, 68,
         "14,18 13,18 14,19 13,19 | 14,20 13,20 14,21 13,21 | 14,22 13,22 14,23 13,23"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *keys = FORMAT("'source': 'a.png', 'source_layout': 'rpgmaker_%s', 'block': %d",
                                  cases[i].sheet, cases[i].block);
        assert_string_equal(quarters_of(keys, cases[i].mask), cases[i].quarters);
    }
    EXPECT_CONTAINS(REFUSAL("{'generator': 'autotile', 'source': 'a.png', 'source_layout': "
                            "'rpgmaker_a1', 'block': 16}"),
                    "0 to 15");
}

static void an_xp_block_expands_by_that_engines_table(void **state)
{
    write_quarters("xp.png", 3, 4, 8);
    write_quarters("two.png", 6, 4, 8);
    const char *keys = "'source': 'xp.png', 'source_layout': 'rpgmaker_xp'";
    assert_string_equal(quarters_of(keys, 255), "2,4 3,4 2,5 3,5");
    assert_string_equal(quarters_of(keys, 85), "4,0 5,0 4,1 5,1");
    assert_string_equal(quarters_of(keys, 0), "0,2 5,2 0,7 5,7");
    assert_string_equal(quarters_of(keys, 4), "0,2 1,2 0,7 1,7");
    assert_string_equal(quarters_of(keys, 20), "0,2 1,2 0,3 5,1");
    assert_string_equal(quarters_of("'source': 'two.png', 'source_layout': 'rpgmaker_xp'", 17),
                        "0,4 5,4 0,5 5,5 | 6,4 11,4 6,5 11,5");
}

static void a_size_that_several_kinds_have_is_asked_about(void **state)
{
    write_quarters("vx.png", 16, 12, 32);
    write_quarters("mv.png", 16, 12, 48);
    write_quarters("xp.png", 3, 4, 32);
    write_quarters("sea.png", 12, 4, 32);
    static const char *const cases[][2] = {{"vx", "which: gamemaker, rpgmaker_a1, rpgmaker_a2"},
                                           {"mv", "which: rpgmaker_a1, rpgmaker_a2"},
                                           {"xp", "six, rpgmaker_xp"},
                                           {"sea", "which: blob47, rpgmaker_xp"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        EXPECT_CONTAINS(REFUSAL("{'generator': 'autotile', 'source': '%s.png'}", cases[i][0]),
                        cases[i][1]);
    }
    /* Their clear spare cells tell these apart. */
    render_sheet("maker", "-s layout=gamemaker -s tile_size=64");
    render_sheet("blob", "-s variants=1 -s tile_size=32");
    assert_int_equal(PLAN("{'generator': 'autotile', 'source': 'maker.png'}")->frames->width, 64);
    assert_int_equal(PLAN("{'generator': 'autotile', 'source': 'blob.png'}")->frames->width, 32);
}

static void a_sheet_paints_the_same_map_in_every_layout_that_it_expands_to(void **state)
{
    static const struct {
        const char *from, *to;
        int size;
    } cases[] = {{"rpgmaker", "blob47", 16},    {"rpgmaker", "blob47_cr31", 10},
                 {"blob47", "gamemaker", 13},   {"gamemaker", "blob47", 9},
                 {"blob47_cr31", "blob47", 16}, {"six", "edge16", 11},
                 {"edge16", "edge16", 16},      {"corner16", "corner16", 15}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        render_sheet("own", FORMAT("-s layout=%s -s tile_size=%d", cases[i].from, cases[i].size));
        Canvas before =
            paint(FORMAT("'layout': '%s', 'tile_size': %d", cases[i].from, cases[i].size));
        Canvas after = paint(FORMAT("'source': 'own.png', 'source_layout': '%s', 'layout': '%s'",
                                    cases[i].from, cases[i].to));
        EXPECT(count_changes(&before, &after) == 0, "%s changes as %s", cases[i].from, cases[i].to);
    }
}

static void a_dual_grid_shows_the_same_map_half_a_tile_off(void **state)
{
    /* The dual grid's first tile begins in the middle of the first cell. */
    for (int size = 12; size <= 13; size++) {
        render_sheet("dual", FORMAT("-s layout=corner16 -s tile_size=%d", size));
        const char *cut = "'source': {'generator': 'autotile', 'source': 'dual.png', "
                          "'source_layout': 'corner16'}";
        Canvas cells = paint(cut);
        Canvas dual = paint(FORMAT("%s, 'layout': 'corner16'", cut));
        int shift = size / 2;
        Canvas a =
            canvas_window(&cells, (Rect){shift, shift, cells.width - size, cells.height - size});
        Canvas b = canvas_window(&dual, (Rect){0, 0, a.width, a.height});
        assert_true(count_set(&a) > a.width * a.height / 10);
        assert_int_equal(count_changes(&a, &b), 0);
    }
}

static void six_separate_files_are_the_six_tiles(void **state)
{
    SH(0, "mkdir six");
    Canvas strip = write_gradient("strip.png", 60, 10);
    for (int i = 0; i < 6; i++) {
        Canvas tile = canvas_window(&strip, (Rect){10 * i, 0, 10, 10});
        write_png(FORMAT("six/tile%d.png", i), &tile);
    }
    Canvas from_strip = paint("'source': 'strip.png', 'layout': 'edge16'");
    Canvas from_files = paint("'source': 'six', 'layout': 'edge16'");
    assert_int_equal(count_changes(&from_strip, &from_files), 0);
}

static void a_texture_fills_the_terrain_within_a_ragged_edge(void **state)
{
    Canvas texture = write_gradient("moss.png", 20, 20);
    const Plan *plan = PLAN("{'generator': 'autotile', 'source': 'moss.png'}");
    Canvas full = tile_for(plan, MASK_FULL);
    assert_int_equal(count_changes(&full, &texture), 0);
    Canvas islet = tile_for(plan, 0);
    assert_int_equal(canvas_color(&islet, 0, 0).a, 0);
    assert_true(color_equal(canvas_color(&islet, 10, 10), canvas_color(&texture, 10, 10)));
}

static void a_grey_sheet_with_a_key_takes_the_schemes_colours(void **state)
{
    Canvas sheet = canvas_new(test_arena(), 48, 8, CANVAS_RGBA, NULL);
    for (int i = 0; i < 48 * 8; i++) {
        uint8_t grey = i % 8 < 4 ? 120 : 200;
        canvas_rgba_row(&sheet, i / 48)[i % 48] = i < 48 ? KEY : (Color){grey, grey, grey, 255};
    }
    write_png("grey.png", &sheet);
    const char *keys =
        "'generator': 'autotile', 'source': 'grey.png', 'layout': 'six', 'color_key': '#f0f'";
    const Plan *plan = PLAN("{%s, 'material': 'sand', 'scheme': 'night'}", keys);
    Canvas tile = tile_for(plan, 0);
    assert_int_equal(canvas_color(&tile, 0, 0).a, 0);
    assert_true(color_equal(canvas_color(&tile, 0, 1), plan->scheme->inks[ink_of(RAMP_SAND, 2)]));
    assert_true(color_equal(canvas_color(&tile, 7, 1), plan->scheme->inks[ink_of(RAMP_SAND, 3)]));
    tile = tile_for(PLAN("{%s, 'recolor': false}", keys), 0);
    assert_int_equal(canvas_color(&tile, 0, 1).r, 120);
}

static void variants_frames_and_ground_of_a_source_are_kept(void **state)
{
    const Plan *source = PLAN("{'extends': 'shore', 'variants': 3}");
    const Plan *plan =
        PLAN("{'generator': 'autotile', 'source': {'extends': 'shore', 'variants': 3}}");
    assert_int_equal(plan->frame_count, source->frame_count);
    for (int i = 0; i < plan->frame_count; i++) {
        Canvas before = rgba_frame(source, i);
        Canvas after = rgba_frame(plan, i);
        assert_int_equal(count_changes(&before, &after), 0);
        assert_int_equal(plan->frames[i].duration, source->frames[i].duration);
    }
}

static void what_a_source_cannot_give_is_refused(void **state)
{
    write_gradient("six.png", 48, 8);
    write_gradient("square.png", 64, 64);
    write_gradient("odd.png", 50, 21);
    static const char *const cases[][2] = {
        {"'source': 'six.png'", "layout: blob47 needs inner corners"},
        {"'source': 'six.png'", "read as six with tiles of 8 pixels"},
        {"'source': 'six.png', 'layout': 'six', 'variants': 2", "variants:"},
        {"'source': 'six.png', 'layout': 'six', 'raggedness': 1", "raggedness:"},
        {"'source': 'six.png', 'layout': 'six', 'tile_size': 16", "source:"},
        {"'source': 'square.png'", "edge16, corner16, texture"},
        {"'source': 'odd.png'", "source:"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        EXPECT_CONTAINS(REFUSAL("{'generator': 'autotile', %s}", cases[i][0]), cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(an_rpg_maker_block_expands_by_that_engines_table),
        TEST(any_block_of_an_a1_or_a2_sheet_is_read),
        TEST(an_xp_block_expands_by_that_engines_table),
        TEST(a_size_that_several_kinds_have_is_asked_about),
        TEST(a_sheet_paints_the_same_map_in_every_layout_that_it_expands_to),
        TEST(a_dual_grid_shows_the_same_map_half_a_tile_off),
        TEST(six_separate_files_are_the_six_tiles),
        TEST(a_texture_fills_the_terrain_within_a_ragged_edge),
        TEST(a_grey_sheet_with_a_key_takes_the_schemes_colours),
        TEST(variants_frames_and_ground_of_a_source_are_kept),
        TEST(what_a_source_cannot_give_is_refused),
    };
    return RUN_TESTS(tests);
}
