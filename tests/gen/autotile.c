#include "gen/terrain/layouts.h"
#include "sheet/tilemap.h"
#include "support/plans.h"

static const char *const materials[] = {"grass", "dirt", "sand", "snow", "stone",
                                        "brick", "ice",  "soil", "water"};

/* A tile as it lies on a map. */
typedef struct {
    Canvas picture;
    int mask; /* NO_MASK for the ground, or for an empty cell */
} Laid;

typedef struct {
    Laid *items;
    int count;
    TileMatch match;
} LaidTiles;

/* Every tile at one frame and at every turn that it may take, and an empty cell if need be. */
static LaidTiles lay_out(const Plan *plan, int step)
{
    const TileSet *set = &plan->tile_sets[0];
    LaidTiles laid = {.match = set->terrains[0].match};
    bool has_ground = false;
    for (const Tile *tile = set->tiles; tile < set->tiles + set->tile_count; tile++) {
        Canvas frame = frame_of(plan, tile->frame + step % tile->frame_count);
        Canvas picture = rgba_of(&frame);
        has_ground |= tile->terrain == TERRAIN_GROUND;
        for (int turns = 0; turns < (set->rotates ? 4 : 1); turns++) {
            *ARENA_PUSH(test_arena(), laid.items, laid.count) =
                (Laid){canvas_turned(test_arena(), &picture, turns),
                       tile->terrain == 0 ? mask_turn(tile->mask, turns) : NO_MASK};
        }
    }
    if (!has_ground) {
        Canvas empty =
            canvas_like(test_arena(), &laid.items[0].picture, set->tile_width, set->tile_height);
        *ARENA_PUSH(test_arena(), laid.items, laid.count) = (Laid){empty, NO_MASK};
    }
    return laid;
}

/* Whether a tile with the mask `b` may lie east of one with `a`. */
static bool may_meet(int a, int b, TileMatch match)
{
    a = a == NO_MASK ? 0 : a;
    b = b == NO_MASK ? 0 : b;
    if (match == MATCH_SIDES) {
        return a & MASK_E && b & MASK_W;
    }
    return !(a & MASK_NE) == !(b & MASK_NW) && !(a & MASK_E) == !(b & MASK_W) &&
           !(a & MASK_SE) == !(b & MASK_SW);
}

/* Without inner corners, an edge ends against a neighbour that knows nothing of it: there only
 * the outline has to match, and `loose` pixels at each end of the line may differ in colour. */
static void expect_same_line(const Laid *a, const Laid *b, bool is_below, int loose,
                             const char *name)
{
    int last = a->picture.width - 1;
    for (int i = 0; i <= last; i++) {
        Color own = canvas_color(&a->picture, is_below ? i : last, is_below ? last : i);
        Color other = canvas_color(&b->picture, is_below ? i : 0, is_below ? 0 : i);
        EXPECT(i < loose || i > last - loose ? own.a == 255 && other.a == 255
                                             : color_equal(own, other),
               "%s: tile %d and tile %d %s it differ at pixel %d", name, a->mask, b->mask,
               is_below ? "below" : "beside", i);
    }
}

static void expect_joins(const char *keys, int loose)
{
    const Plan *tiles = PLAN("{'generator': 'autotile', %s}", keys)->sample->source;
    for (int step = 0; step < tiles->tile_sets[0].tiles[0].frame_count; step++) {
        LaidTiles laid = lay_out(tiles, step);
        int pairs = 0;
        for (const Laid *a = laid.items; a < laid.items + laid.count; a++) {
            for (const Laid *b = laid.items; b < laid.items + laid.count; b++) {
                for (int is_below = 0; is_below < 2; is_below++) {
                    if (may_meet(a->mask == NO_MASK ? 0 : mask_turn(a->mask, -is_below),
                                 b->mask == NO_MASK ? 0 : mask_turn(b->mask, -is_below),
                                 laid.match)) {
                        expect_same_line(a, b, is_below, laid.match == MATCH_SIDES ? loose : 0,
                                         keys);
                        pairs++;
                    }
                }
            }
        }
        EXPECT(pairs >= 128, "%s: only %d pairs were compared", keys, pairs);
    }
}

static void every_legal_pair_joins_from_above(void **state)
{
    static const int sizes[] = {8, 11, 16, 21, 33};
    static const char *const grounds[] = {"none", "dirt", "grass", "none", "sand", "snow", "water"};
    int seed = 0;
    for (int layout = 0; layout < LAYOUT_COUNT; layout++) {
        for (int material = 0; material < COUNT_OF(materials); material++) {
            for (int i = 0; i < COUNT_OF(sizes); i++, seed++) {
                int size = sizes[i] + (layout == LAYOUT_RPGMAKER && sizes[i] % 2);
                expect_joins(
                    FORMAT("'layout': '%s', 'material': '%s', 'tile_size': %d, 'ground': '%s', "
                           "'variants': 2, 'seed': %d",
                           layout_names[layout], materials[material], size,
                           grounds[seed % COUNT_OF(grounds)], seed),
                    (size + 2) / 4);
            }
        }
    }
}

static void every_legal_pair_joins_from_the_side(void **state)
{
    static const int sizes[] = {8, 13, 16, 27};
    for (int layout = 0; layout < LAYOUT_SIX; layout++) {
        for (int material = 0; material < COUNT_OF(materials) - 1; material++) {
            for (int i = 0; i < COUNT_OF(sizes); i++) {
                int size = sizes[i] + (layout == LAYOUT_RPGMAKER && sizes[i] % 2);
                expect_joins(
                    FORMAT("'view': 'side', 'layout': '%s', 'material': '%s', 'tile_size': %d, "
                           "'variants': 2, 'seed': %d",
                           layout_names[layout], materials[material], size, layout + i),
                    size / 2);
            }
        }
    }
}

static void tiles_join_in_every_frame_and_at_the_extremes(void **state)
{
    static const char *const looks[] = {
        "'frames': 3, 'flowers': 1",
        "'frames': 3, 'material': 'water'",
        "'frames': 3, 'material': 'water', 'ground': 'grass', 'raggedness': 1, 'inset': 1",
        "'material': 'water', 'ground': 'sand', 'raggedness': 1, 'inset': 6",
        "'ground': 'grass', 'flowers': 1",
        "'raggedness': 1, 'density': 1, 'blade_height': 6, 'inset': 6, 'roundness': 0",
        "'raggedness': 1, 'inset': 1, 'roundness': 0.6",
        "'inset': 0, 'material': 'stone'",
        "'frames': 2, 'material': 'lava', 'ground': 'cobbles'",
        "'material': 'metal', 'ground': 'wood'",
    };
    for (int layout = 0; layout < LAYOUT_COUNT; layout++) {
        for (int i = 0; i < COUNT_OF(looks); i++) {
            expect_joins(FORMAT("'layout': '%s', 'tile_size': 18, 'variants': 2, %s",
                                layout_names[layout], looks[i]),
                         5);
        }
    }
    expect_joins("'tile_size': 64, 'variants': 2, 'ground': 'dirt'", 0);
    expect_joins("'tile_size': 16", 0);
}

/* The layouts without inner corners are left out, since how far theirs may differ follows the keys.
 */
static void tiles_join_under_any_mix_of_keys(void **state)
{
    static const char *const layouts[] = {"blob47", "rpgmaker", "corner16"};
    static const char *const grounds[] = {"none", "grass", "dirt", "sand", "snow"};
    Stream stream = stream_named(1, "mixes");
    for (int i = 0; i < 36; i++) {
        Arena *outer = test_scope_open();
        int size = random_int(stream, i, 0, 8, 64) & (i % 3 == 1 ? ~1 : ~0);
        int material = random_int(stream, i, 1, 0, COUNT_OF(materials) - 1);
        bool is_side = material < COUNT_OF(materials) - 1 && random_chance(stream, i, 2, 0.4);
        expect_joins(
            FORMAT("'layout': '%s', 'tile_size': %d, 'material': '%s', '%s': '%s', 'variants': 3, "
                   "'inset': %d, 'raggedness': %.1f, 'roundness': %.1f, 'density': %s, 'seed': %d",
                   layouts[i % 3], size, materials[material], is_side ? "view" : "ground",
                   is_side ? "side" : grounds[i % COUNT_OF(grounds)],
                   random_int(stream, i, 3, 0, size * 3 / 8), random_unit(stream, i, 4),
                   random_unit(stream, i, 5),
                   strcmp(materials[material], "brick") ? FORMAT("%.1f", random_unit(stream, i, 6))
                                                        : "null",
                   i),
            0);
        test_scope_close(outer);
    }
}

static const Tile *tile_in_cell(const Plan *plan, int cell)
{
    const TileSet *set = &plan->tile_sets[0];
    for (const Tile *tile = set->tiles; tile < set->tiles + set->tile_count; tile++) {
        if (plan->frames[tile->frame].cell == cell) {
            return tile;
        }
    }
    test_fail(__FILE__, __LINE__, "cell %d holds no tile", cell);
}

/* The middle of each side, or each corner, shows whether the terrain goes on there. */
static int mask_in_pixels(const Canvas *tile, TileMatch match)
{
    int last = tile->width - 1;
    const int places[8][2] = {{last / 2, 0},    {last, 0}, {last, last / 2}, {last, last},
                              {last / 2, last}, {0, last}, {0, last / 2},    {0, 0}};
    int mask = 0;
    for (int bit = 0; bit < 8; bit++) {
        mask |= (canvas_color(tile, places[bit][0], places[bit][1]).a == 255) << bit;
    }
    return mask & (match == MATCH_BLOB    ? MASK_FULL
                   : match == MATCH_SIDES ? MASK_SIDES
                                          : MASK_CORNERS);
}

static void the_published_table_leads_to_a_tile_of_each_shape(void **state)
{
    for (int layout = 0; layout < LAYOUT_COUNT; layout++) {
        const Plan *plan =
            PLAN("{'extends': 'autotile', 'layout': '%s'}", layout_names[layout])->sample->source;
        TileMatch match = plan->tile_sets[0].terrains[0].match;
        const double *cells = extra_of(plan->extras, "mask_tiles")->numbers;
        for (int mask = 0; mask < MASK_COUNT; mask++) {
            int reduced = mask_reduce(mask, match);
            if (layout == LAYOUT_CORNER16 && reduced == 0) {
                assert_int_equal((int)cells[mask], NO_TILE);
                continue;
            }
            int turns =
                layout == LAYOUT_SIX ? (int)extra_of(plan->extras, "mask_turns")->numbers[mask] : 0;
            Canvas upright = frame_of(plan, tile_in_cell(plan, (int)cells[mask])->frame);
            Canvas tile = canvas_turned(test_arena(), &upright, turns);
            EXPECT(mask_in_pixels(&tile, match) == reduced, "%s: the tile for %d looks like %d",
                   layout_names[layout], reduced, mask_in_pixels(&tile, match));
        }
    }
}

static void layouts_have_the_shapes_that_engines_expect(void **state)
{
    static const struct {
        const char *name;
        int columns, rows, tiles, cell, mask;
    } layouts[] = {
        {"blob47", 12, 4, 47, 33, 255},  {"blob47_cr31", 7, 7, 49, 32, 255},
        {"gamemaker", 8, 6, 47, 1, 255}, {"rpgmaker", 2, 3, 6, 1, 85},
        {"edge16", 4, 4, 16, 6, 85},     {"corner16", 4, 4, 15, 0, MASK_SW},
        {"six", 6, 1, 6, 3, 17},
    };
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        const Plan *plan = PLAN("{'extends': 'autotile', 'layout': '%s'}", layouts[i].name);
        assert_int_equal(plan->tile_sets[0].columns, layouts[i].columns);
        assert_int_equal(plan->tile_sets[0].rows, layouts[i].rows);
        assert_int_equal(plan->tile_sets[0].tile_count, layouts[i].tiles);
        assert_int_equal(tile_in_cell(plan, layouts[i].cell)->mask, layouts[i].mask);
    }
    const Plan *block = PLAN("{'extends': 'autotile', 'layout': 'rpgmaker'}");
    const double *quarters = extra_of(block->extras, "mask_quarters")->numbers;
    const int expected[][5] = {{0, 8, 11, 20, 23},
                               {85, 2, 3, 6, 7},
                               {255, 18, 17, 14, 13},
                               {68, 10, 9, 22, 21},
                               {17, 16, 19, 12, 15}};
    for (int i = 0; i < 4 * COUNT_OF(expected); i++) {
        assert_int_equal((int)quarters[4 * expected[i / 4][0] + i % 4], expected[i / 4][1 + i % 4]);
    }
}

static void a_block_of_quarters_claims_no_terrain(void **state)
{
    const TileSet *set = PLAN("{'extends': 'autotile', 'layout': 'rpgmaker'}")->tile_sets;
    assert_int_equal(set->terrain_count, 0);
    for (int i = 0; i < set->tile_count; i++) {
        assert_int_equal(set->tiles[i].terrain, TERRAIN_NONE);
    }
}

static void adding_variants_moves_and_changes_no_tile(void **state)
{
    for (int layout = 0; layout < LAYOUT_COUNT; layout++) {
        const char *keys =
            FORMAT("'extends': 'grass-meadow', 'layout': '%s'", layout_names[layout]);
        const Plan *few = PLAN("{%s, 'variants': 1}", keys);
        const Plan *many = PLAN("{%s, 'variants': 3}", keys);
        int step = (int)extra_of(many->extras, "variant_step")->numbers[0];
        int changes = 0;
        for (int i = 0; i < few->frame_count; i++) {
            Canvas before = frame_of(few, i);
            Canvas after = frame_of(many, i);
            Canvas variant = frame_of(many, tile_in_cell(many, few->frames[i].cell + step)->frame);
            assert_string_equal(few->frames[i].name, many->frames[i].name);
            assert_int_equal(few->frames[i].cell, many->frames[i].cell);
            assert_int_equal(count_changes(&before, &after), 0);
            changes += count_changes(&before, &variant) > 0;
        }
        EXPECT(2 * changes >= few->frame_count, "%s: the variants are alike", layout_names[layout]);
    }
}

static void animations_loop_without_a_jump(void **state)
{
    static const char *const presets[] = {"grass-swaying", "shore"};
    for (int i = 0; i < COUNT_OF(presets); i++) {
        enum {
            FRAMES = 8
        };
        const Plan *plan =
            PLAN("{'extends': '%s', 'frames': %d, 'variants': 2}", presets[i], FRAMES);
        assert_int_equal(plan->animation_count, 2 * 47);
        int changes[FRAMES] = {0};
        for (int n = 0; n < plan->animation_count; n++) {
            int first = plan->animations[n].first;
            for (int step = 0; step < FRAMES; step++) {
                Canvas now = frame_of(plan, first + step);
                Canvas next = frame_of(plan, first + (step + 1) % FRAMES);
                changes[step] += count_changes(&now, &next);
                assert_int_equal(plan->frames[first + step].cell,
                                 plan->frames[first].cell + 12 * step);
            }
        }
        int most = 0;
        for (int step = 0; step < FRAMES - 1; step++) {
            most = max_int(most, changes[step]);
        }
        EXPECT(changes[FRAMES - 1] > 0 && changes[FRAMES - 1] < 1.25 * most,
               "%s: %d pixels change at the wrap and at most %d elsewhere", presets[i],
               changes[FRAMES - 1], most);
    }
}

static bool polygon_holds(const Tile *tile, double x, double y)
{
    bool inside = false;
    for (int i = 0; i < tile->collision_count; i++) {
        Point a = tile->collision[i];
        Point b = tile->collision[(i + 1) % tile->collision_count];
        inside ^= (a.y > y) != (b.y > y) && x < lerp(a.x, b.x, (y - a.y) / (b.y - a.y));
    }
    return inside;
}

static void collision_shapes_follow_the_earth(void **state)
{
    static const char *const layouts[] = {"'blob47'", "'corner16'", "'corner16', 'inset': 2"};
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        const Plan *plan =
            PLAN("{'extends': 'autotile', 'view': 'side', 'material': 'dirt', 'tile_size': 32, "
                 "'raggedness': 0, 'roundness': 0, 'layout': %s}",
                 layouts[i]);
        const TileSet *set = &plan->tile_sets[0];
        for (const Tile *tile = set->tiles; tile < set->tiles + set->tile_count; tile++) {
            Canvas picture = frame_of(plan, tile->frame);
            int wrong = 0;
            for (int at = 0; at < 32 * 32; at++) {
                wrong += canvas_is_set(&picture, at % 32, at / 32) !=
                         polygon_holds(tile, at % 32 + 0.5, at / 32 + 0.5);
            }
            EXPECT(wrong <= 32 * 32 / 8, "%s: the shape of tile %d is wrong at %d pixels",
                   layouts[i], tile->mask, wrong);
        }
    }
    assert_int_equal(PLAN("{'extends': 'grass'}")->tile_sets[0].tiles[0].collision_count, 0);
}

static void worn_undersides_do_not_collide(void **state)
{
    const Plan *plan = PLAN("{'extends': 'grass-side', 'tile_size': 32, 'raggedness': 0}");
    const Tile *tile = tile_in_cell(plan, 3 * 12 + 8);
    assert_int_equal(tile->mask, MASK_N | MASK_NE | MASK_E);
    Canvas picture = frame_of(plan, tile->frame);
    assert_false(canvas_is_set(&picture, 8, 23) || polygon_holds(tile, 8.5, 23.5));
    assert_true(canvas_is_set(&picture, 16, 15) && polygon_holds(tile, 16.5, 15.5));
}

/* How many pixels of the fill, within `rect`, differ from its corner. */
static int count_marks(const Canvas *tile, Rect rect)
{
    int count = 0;
    for (int i = 0; i < rect.width * rect.height; i++) {
        count +=
            *canvas_at(tile, rect.x + i % rect.width, rect.y + i / rect.width) != *tile->pixels;
    }
    return count;
}

/* A fill that may be repeated alone draws a grid if a band across it is bare. */
static void the_first_fill_is_marked_evenly(void **state)
{
    for (int seed = 1; seed <= 24; seed++) {
        int size = 16 << seed % 3;
        const Plan *plan = PLAN("{'extends': 'autotile', 'tile_size': %d, 'seed': %d}", size, seed);
        Canvas fill = frame_of(plan, tile_in_cell(plan, 33)->frame);
        int band = size / 4;
        for (int at = 0; at < size; at += band) {
            EXPECT(count_marks(&fill, (Rect){at, 0, band, size}) > 0 &&
                       count_marks(&fill, (Rect){0, at, size, band}) > 0,
                   "seed %d: a band at %d of %d pixels is bare", seed, at, size);
        }
    }
}

static Canvas fill_of(const Plan *plan, int variant)
{
    int step = (int)extra_of(plan->extras, "variant_step")->numbers[0];
    return frame_of(plan, tile_in_cell(plan, 33 + variant * step)->frame);
}

static int count_ink(const Canvas *tile, Ink ink)
{
    int count = 0;
    for (int i = 0; i < tile->width * tile->height; i++) {
        count += *canvas_at(tile, i % tile->width, i / tile->width) == ink;
    }
    return count;
}

static void sand_has_smooth_tiles_and_rippled_ones(void **state)
{
    for (int size = 12; size <= 64; size += 13) {
        const Plan *plan = PLAN("{'extends': 'sand', 'tile_size': %d, 'seed': %d}", size, size);
        int rippled = 0;
        for (int variant = 0; variant < 8; variant++) {
            Canvas fill = fill_of(plan, variant);
            rippled += count_ink(&fill, ink_of(RAMP_SAND, 5)) > 0;
        }
        EXPECT(rippled >= 2 && rippled <= 5, "%d fills of %d pixels have crests", rippled, size);
    }
}

static void grass_on_grass_is_a_darker_tone(void **state)
{
    const Plan *plan = PLAN("{'extends': 'grass-deep'}");
    int ground = (int)extra_of(plan->extras, "ground_tile")->numbers[0];
    Canvas lawn = frame_of(plan, tile_in_cell(plan, ground)->frame);
    Canvas deep = fill_of(plan, 0);
    assert_true(count_ink(&lawn, ink_of(RAMP_GRASS, 3)) > 16 * 16 / 2);
    assert_true(count_ink(&deep, ink_of(RAMP_GRASS, 2)) > 16 * 16 / 2);
}

static void the_far_bank_of_a_pond_shows_and_shades_the_water(void **state)
{
    for (int size = 16; size <= 64; size *= 2) {
        const Plan *plan = PLAN("{'extends': 'shore', 'ground': 'grass', 'tile_size': %d}", size);
        const double *cells = extra_of(plan->extras, "mask_tiles")->numbers;
        int far_mask = MASK_FULL & ~(MASK_NW | MASK_N | MASK_NE);
        Canvas far = frame_of(plan, tile_in_cell(plan, (int)cells[far_mask])->frame);
        Canvas near = frame_of(plan, tile_in_cell(plan, (int)cells[mask_turn(far_mask, 2)])->frame);
        const Ink inks[] = {ink_of(RAMP_DIRT, 2), ink_of(RAMP_WATER, 2)};
        for (int i = 0; i < COUNT_OF(inks); i++) {
            EXPECT(count_ink(&far, inks[i]) > count_ink(&near, inks[i]) + size / 4,
                   "the banks of %d pixels are alike in ink %d", size, inks[i]);
        }
    }
}

static void impossible_sets_name_the_key_to_change(void **state)
{
    static const char *const cases[][2] = {
        {"'layout': 'rpgmaker', 'tile_size': 17", "tile_size:"},
        {"'layout': 'six', 'view': 'side'", "view:"},
        {"'material': 'water', 'view': 'side', 'layout': 'corner16'", "layout:"},
        {"'material': 'lava', 'view': 'side', 'slopes': true", "slopes:"},
        {"'material': 'brick', 'density': 0.2", "density:"},
        {"'material': 'brick', 'view': 'side', 'density': 0.2", "density:"},
        {"'form': 'fence', 'layout': 'edge16', 'season': 'spring'", "season:"},
        {"'inset': 7", "inset:"},
        {"'blade_height': 6", "blade_height:"},
        {"'color_key': '#f0f'", "color_key:"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        EXPECT_CONTAINS(REFUSAL("{'generator': 'autotile', %s}", cases[i][0]), cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_legal_pair_joins_from_above),
        TEST(every_legal_pair_joins_from_the_side),
        TEST(tiles_join_in_every_frame_and_at_the_extremes),
        TEST(tiles_join_under_any_mix_of_keys),
        TEST(the_published_table_leads_to_a_tile_of_each_shape),
        TEST(layouts_have_the_shapes_that_engines_expect),
        TEST(a_block_of_quarters_claims_no_terrain),
        TEST(adding_variants_moves_and_changes_no_tile),
        TEST(animations_loop_without_a_jump),
        TEST(collision_shapes_follow_the_earth),
        TEST(worn_undersides_do_not_collide),
        TEST(the_first_fill_is_marked_evenly),
        TEST(sand_has_smooth_tiles_and_rippled_ones),
        TEST(grass_on_grass_is_a_darker_tone),
        TEST(the_far_bank_of_a_pond_shows_and_shades_the_water),
        TEST(impossible_sets_name_the_key_to_change),
    };
    return RUN_TESTS(tests);
}
