#include "gen/depth/packed.h"
#include "sheet/tilemap.h"
#include "support/plans.h"

static int frame_named(const Plan *plan, const char *name)
{
    for (int i = 0; i < plan->frame_count; i++) {
        if (strcmp(plan->frames[i].name, name) == 0) {
            return i;
        }
    }
    test_fail(__FILE__, __LINE__, "there is no frame %s", name);
}

static Canvas rgba_frame(const Plan *plan, int frame)
{
    Canvas own = frame_of(plan, frame);
    return rgba_of(&own);
}

static const uint8_t levels[] = {0, 64, 128, 191, 255};

/* Every alpha across and every colour of the cube down, in one tile. */
static void write_every_pixel(const char *path)
{
    Canvas art = canvas_new(test_arena(), 256, 125, CANVAS_RGBA, NULL);
    for (int y = 0; y < art.height; y++) {
        for (int x = 1; x < art.width; x++) {
            canvas_rgba_row(&art, y)[x] =
                (Color){levels[y / 25], levels[y / 5 % 5], levels[y % 5], (uint8_t)x};
        }
    }
    write_png(path, &art);
}

static void every_slice_byte_and_colour_survives_packing(void **state)
{
    write_every_pixel("art.png");
    SH(0, "pixloom render extrude -s source=art.png -s profile=alpha -s output=packed -o .");
    Canvas packed = read_png("extrude.png");
    const char *again = "{'generator':'extrude','source':'extrude.png','profile':'packed',";
    Canvas repacked = frame_of(PLAN("%s'output':'packed'}", again), 0);
    assert_int_equal(count_changes(&packed, &repacked), 0);

    const Plan *sliced = PLAN("%s'output':'slices','shading':false}", again);
    for (int slice = 0; slice < 7; slice++) {
        Canvas seen = rgba_frame(sliced, slice);
        for (int i = 0; i < 256 * 125; i++) {
            int bits = i % 256, number = i / 256;
            Color pixel = bits & 127 ? (Color){0, (uint8_t)number, (uint8_t)bits, 255} : (Color){0};
            EXPECT(color_equal(canvas_color(&packed, bits, number), pixel), "packed %d", i);
            Color color = {levels[number / 25], levels[number / 5 % 5], levels[number % 5], 255};
            color = slice == 0 && bits & 128 ? color_shade(color, -1) : color;
            EXPECT(color_equal(canvas_color(&seen, bits, number),
                               bits >> slice & 1 ? color : (Color){0}),
                   "slice %d of bits %d in colour %d", slice, bits, number);
        }
    }
}

static void channels_round_to_the_nearest_level(void **state)
{
    assert_int_equal(packed_pixel((Color){31, 32, 224, 255}, 1, 5).g, 0 * 25 + 1 * 5 + 4);
    Color six = packed_pixel((Color){255, 51, 102, 255}, 0xff, 6);
    assert_true(color_equal(six, (Color){0, 5 * 36 + 1 * 6 + 2, 0x7f, 255}));
}

static void ordinary_art_is_not_taken_for_packed(void **state)
{
    write_every_pixel("art.png");
    EXPECT_CONTAINS(REFUSAL("{'generator':'extrude','source':'art.png','profile':'packed'}"),
                    "no packed pixel");
}

static void plain_tiles_are_their_slices_at_the_stated_offsets(void **state)
{
    const char *kit = "{'generator':'extrude','materials':['brick'],'variants':1,'autotile':false,";
    for (int angle = 0; angle < 360; angle += 75) {
        const Plan *baked = PLAN("%s'angle':%d,'length':5}", kit, angle);
        const Plan *sliced = PLAN("%s'angle':%d,'length':5,'output':'slices'}", kit, angle);
        const double *offsets = extra_of(sliced->extras, "slice_offsets")->numbers;
        assert_int_equal(sliced->frame_count, 7 * baked->frame_count);
        for (int tile = 0; tile < baked->frame_count; tile++) {
            Canvas wanted = rgba_frame(baked, tile);
            Canvas piled = canvas_like(test_arena(), &wanted, wanted.width, wanted.height);
            Point pivot = baked->frames[tile].pivot;
            for (int slice = 6; slice >= 0; slice--) {
                Canvas picture = frame_of(sliced, 7 * tile + slice);
                canvas_blit(&piled, &picture, (int)(pivot.x + offsets[2 * slice]),
                            (int)(pivot.y + offsets[2 * slice + 1]));
            }
            EXPECT(count_changes(&wanted, &piled) == 0, "%s at %d degrees",
                   baked->frames[tile].name, angle);
        }
    }
}

static void colour_depth_and_normals_are_in_register(void **state)
{
    const char *kit = "{'generator':'extrude','materials':['stone'],'variants':1,'output':";
    const Plan *baked = PLAN("%s'baked'}", kit);
    const Plan *packed = PLAN("%s'packed'}", kit);
    const Plan *maps[] = {PLAN("%s'depth'}", kit), PLAN("%s'normal'}", kit)};
    for (int i = 0; i < baked->frame_count * 2; i++) {
        Canvas color = frame_of(baked, i / 2);
        Canvas map = frame_of(maps[i % 2], i / 2);
        assert_int_equal(packed->frames[i / 2].cell, baked->frames[i / 2].cell);
        assert_true(count_set(&color) > 0 && map.width == color.width &&
                    map.height == color.height);
        for (int k = 0; k < map.width * map.height; k++) {
            int x = k % map.width, y = k / map.width;
            EXPECT(canvas_is_set(&color, x, y) == canvas_is_set(&map, x, y), "%s at %d,%d",
                   baked->frames[i / 2].name, x, y);
        }
    }
}

static void a_top_faces_up_and_recedes(void **state)
{
    const char *kit = "{'generator':'extrude','materials':['turf'],'shapes':['block'],'output':";
    const Plan *plan = PLAN("%s'normal'}", kit);
    int frame = frame_named(plan, "turf/block_esw");
    int x = (int)plan->frames[frame].pivot.x + 8, y = (int)plan->frames[frame].pivot.y;
    Canvas up = frame_of(plan, frame);
    Canvas down = frame_of(PLAN("%s'normal','green':'down'}", kit), frame);
    Canvas depth = frame_of(PLAN("%s'depth'}", kit), frame);
    assert_true(color_equal(canvas_color(&up, x, y - 2), (Color){128, 255, 128, 255}));
    assert_true(color_equal(canvas_color(&down, x, y - 2), (Color){128, 0, 128, 255}));
    assert_true(color_equal(canvas_color(&up, x, y + 15), (Color){128, 128, 255, 255}));
    assert_int_equal(canvas_color(&depth, x, y + 15).r, 0);
    assert_int_equal(canvas_color(&depth, x, y - 5).r, 6 * 32);
}

enum {
    WALL_SIDE = 12
};

/* How many tiles draw each pixel of a random wall. */
static Canvas count_cover(const Plan *plan, const uint8_t *filled)
{
    const TileSet *set = &plan->tile_sets[0];
    TileMap *map = tilemap_new(test_arena(), plan, WALL_SIDE, WALL_SIDE);
    tilemap_fill(map, 0, (TerrainGrid){filled, WALL_SIDE, WALL_SIDE}, (Stream){1}, test_arena());
    Rect extent = tilemap_extent(map);
    Canvas counts = canvas_new(test_arena(), extent.width, extent.height, CANVAS_INDEXED, NULL);
    for (int cell = 0; cell < WALL_SIDE * WALL_SIDE; cell++) {
        assert_int_equal(map->cells[cell].tile != NO_TILE, filled[cell]);
        Canvas tile =
            filled[cell] ? frame_of(plan, set->tiles[map->cells[cell].tile].frame) : (Canvas){0};
        for (int i = 0; i < tile.width * tile.height; i++) {
            *canvas_at(&counts, cell % WALL_SIDE * set->tile_width + i % tile.width,
                       cell / WALL_SIDE * set->tile_height + i / tile.width) +=
                canvas_is_set(&tile, i % tile.width, i / tile.width);
        }
    }
    return counts;
}

static void a_painted_wall_has_no_overlap_and_no_gap(void **state)
{
    uint8_t filled[WALL_SIDE * WALL_SIDE];
    for (int trial = 0; trial < 24; trial++) {
        for (int i = 0; i < COUNT_OF(filled); i++) {
            filled[i] = random_chance((Stream){7}, i, trial, 0.65);
        }
        int size = 8 + trial;
        const Plan *plan = PLAN("{'generator':'extrude','materials':['stone'],'shapes':['block'],"
                                "'tile_size':%d,'angle':%d,'length':%d}",
                                size, trial * 15, size / (2 + trial % 2));
        const TileSet *set = &plan->tile_sets[0];
        Canvas counts = count_cover(plan, filled);
        for (int i = 0; i < counts.width * counts.height; i++) {
            EXPECT(*canvas_at(&counts, i % counts.width, i / counts.width) < 2, "trial %d overlaps",
                   trial);
        }
        /* Where four blocks meet, the square between their middles is solid. */
        for (int cell = 0; cell < WALL_SIDE * (WALL_SIDE - 1) - 1; cell++) {
            const uint8_t *at = filled + cell;
            Rect between = {set->offset_x + cell % WALL_SIDE * size + size / 2 + 1,
                            set->offset_y + cell / WALL_SIDE * size + size / 2, size - 2, size};
            if (cell % WALL_SIDE < WALL_SIDE - 1 && at[0] && at[1] && at[WALL_SIDE] &&
                at[WALL_SIDE + 1]) {
                Canvas window = canvas_window(&counts, between);
                EXPECT(count_set(&window) == between.width * between.height, "trial %d has a gap",
                       trial);
            }
        }
    }
}

/* A course of mortar must run on from any variant into any other. */
static void variants_differ_but_their_courses_meet(void **state)
{
    for (int seed = 1; seed <= 6; seed++) {
        const Plan *plan = PLAN("{'generator':'extrude','shapes':['block'],'output':'depth',"
                                "'materials':['stone','brick'],'wear':0,'seed':%d}",
                                seed);
        Canvas first = frame_of(plan, frame_named(plan, "stone/block_nesw"));
        Point pivot = plan->frames[0].pivot;
        int differing = 0;
        for (int variant = 2; variant <= 6; variant++) {
            Canvas other =
                frame_of(plan, frame_named(plan, FORMAT("stone/block_nesw_%d", variant)));
            differing += count_changes(&first, &other) > 0;
            for (int y = (int)pivot.y; y < pivot.y + 16; y++) {
                assert_int_equal(canvas_color(&first, (int)pivot.x + 15, y).r,
                                 canvas_color(&other, (int)pivot.x, y).r);
            }
        }
        EXPECT(differing >= 4, "seed %d repeats its stones", seed);
    }
}

static void more_variants_move_no_tile(void **state)
{
    const Plan *few = PLAN("{'generator':'extrude','variants':2}");
    const Plan *many = PLAN("{'generator':'extrude','variants':5}");
    assert_int_equal(few->tile_sets[0].columns, many->tile_sets[0].columns);
    for (int i = 0; i < few->frame_count; i += 5) {
        int same = frame_named(many, few->frames[i].name);
        Canvas before = frame_of(few, i), after = frame_of(many, same);
        assert_int_equal(few->frames[i].cell, many->frames[same].cell);
        assert_int_equal(count_changes(&before, &after), 0);
    }
}

static void tiles_collide_as_their_shapes(void **state)
{
    const Plan *plan = PLAN("{'generator':'extrude','materials':['wood'],'tile_size':24}");
    const Tile *tiles = plan->tile_sets[0].tiles;
    const Tile *slope = &tiles[frame_named(plan, "wood/slope_up")];
    assert_int_equal(slope->collision_count, 3);
    assert_true(slope->collision[0].y == 24 && slope->collision[1].x == 24 &&
                slope->collision[1].y == 0);
    assert_true(tiles[frame_named(plan, "wood/platform_ew")].one_way && !slope->one_way);
    assert_int_equal(tiles[frame_named(plan, "wood/ladder")].collision_count, 0);
    assert_int_equal(tiles[frame_named(plan, "wood/block_ns_3")].mask, MASK_N | MASK_S);
}

static void profiles_shape_ordinary_art(void **state)
{
    Canvas art = canvas_new(test_arena(), 32, 16, CANVAS_RGBA, NULL);
    for (int i = 0; i < 16 * 16; i++) {
        uint8_t grey = i % 16 < 12 ? 200 : 20;
        canvas_rgba_row(&art, i / 16)[16 + i % 16] = (Color){grey, grey, grey, 255};
    }
    write_png("art.png", &art);
    static const struct {
        const char *profile;
        int middle, edge; /* the slices at x = 8 and x = 15 */
    } cases[] = {
        {"flat", 127, 127}, {"bevel", 127, 62}, {"round", 127, 28}, {"brightness", 127, 124}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Plan *plan = PLAN("{'generator':'extrude','source':'art.png','output':'packed',"
                                "'profile':'%s'}",
                                cases[i].profile);
        Canvas packed = frame_of(plan, 0);
        assert_true(plan->frame_count == 1 && plan->frames[0].cell == 1);
        assert_int_equal(canvas_color(&packed, 8, 8).b, cases[i].middle);
        assert_int_equal(canvas_color(&packed, 15, 8).b, cases[i].edge);
    }
    EXPECT_CONTAINS(REFUSAL("{'generator':'extrude','source':'art.png','wear':1}"), "wear:");
    EXPECT_CONTAINS(REFUSAL("{'generator':'extrude','source':'art.png','tile_size':12}"),
                    "tile_size:");
}

static void brightness_leaves_specks_in_place(void **state)
{
    Canvas art = canvas_new(test_arena(), 16, 16, CANVAS_RGBA, NULL);
    for (int i = 0; i < 16 * 16; i++) {
        uint8_t grey = random_chance((Stream){5}, i, 0, 0.6) ? 200 : 20;
        canvas_rgba_row(&art, i / 16)[i % 16] = (Color){grey, grey, grey, 255};
    }
    write_png("art.png", &art);
    const Plan *plan = PLAN("{'generator':'extrude','source':'art.png','profile':'brightness'}");
    Canvas baked = rgba_frame(plan, 0);
    Point pivot = plan->frames[0].pivot;
    Canvas face = canvas_window(&baked, (Rect){(int)pivot.x, (int)pivot.y, 16, 16});
    assert_int_equal(count_changes(&art, &face), 0);
}

static void a_half_block_has_no_edge_below(void **state)
{
    const Plan *plan =
        PLAN("{'generator':'extrude','materials':['turf'],'cover':'none','output':'normal'}");
    int frame = frame_named(plan, "turf/half_ew");
    Canvas half = frame_of(plan, frame);
    Point pivot = plan->frames[frame].pivot;
    for (int y = 14; y < 16; y++) {
        Color normal = canvas_color(&half, (int)pivot.x + 8, (int)pivot.y + y);
        assert_int_equal(normal.g, 128);
    }
    assert_false(canvas_is_set(&half, (int)pivot.x + 8, (int)pivot.y + 16));
}

static void frames_overhang_by_an_even_amount(void **state)
{
    for (int size = 8; size < 20; size++) {
        const Frame *frame = PLAN("{'generator':'extrude','tile_size':%d}", size)->frames;
        EXPECT((frame->width - size) % 2 == 0 && (frame->height - size) % 2 == 0, "at %d", size);
    }
}

static void an_extruded_autotile_keeps_its_terrain(void **state)
{
    const char *source = "{'generator':'autotile','view':'side','variants':2}";
    const TileSet *flat = PLAN("%s", source)->tile_sets;
    const TileSet *deep = PLAN("{'generator':'extrude','source':%s}", source)->tile_sets;
    assert_true(deep->terrain_count == 1 && deep->tile_count == flat->tile_count);
    for (const Tile *tile = flat->tiles; tile < flat->tiles + flat->tile_count; tile++) {
        assert_int_equal(deep->tiles[tile->frame].mask, tile->mask);
        assert_int_equal(deep->tiles[tile->frame].terrain, tile->terrain);
    }
}

static void imported_mortar_does_not_hatch_the_top(void **state)
{
    Canvas art = canvas_new(test_arena(), 16, 16, CANVAS_RGBA, NULL);
    for (int i = 0; i < 16 * 16; i++) {
        uint8_t grey = i % 4 == 2 ? 20 : 200;
        canvas_rgba_row(&art, i / 16)[i % 16] = (Color){grey, grey, grey, 255};
    }
    write_png("art.png", &art);
    Canvas baked = rgba_frame(PLAN("{'generator':'extrude','source':'art.png','angle':90}"), 0);
    for (int x = 1; x < 16; x++) {
        assert_true(color_equal(canvas_color(&baked, x, 2), canvas_color(&baked, 0, 2)));
    }
}

/* A slice of a large tile is several pixels deep, and a mark on it must not fill them all. */
static void marks_on_a_top_are_thin_at_any_size(void **state)
{
    const Plan *plan = PLAN("{'generator':'extrude','materials':['brick'],'shapes':['block'],"
                            "'tile_size':96,'angle':90,'wear':1}");
    int frame = frame_named(plan, "brick/block_esw");
    Canvas tile = frame_of(plan, frame);
    Rect top = {(int)plan->frames[frame].pivot.x, 1, 96, (int)plan->frames[frame].pivot.y - 1};
    int marked = 0, ends = 0;
    for (int y = top.y + 1; y < top.y + top.height; y++) {
        for (int x = top.x; x < top.x + top.width; x++) {
            bool is_marked = *canvas_at(&tile, x, y) != ink_of(RAMP_BRICK, 4);
            marked += is_marked;
            ends += is_marked && *canvas_at(&tile, x, y) != *canvas_at(&tile, x, y - 1);
        }
    }
    EXPECT(marked > 0 && marked < 2 * ends, "%d pixels in %d runs", marked, ends);
}

static void courses_run_on_round_a_side(void **state)
{
    const Plan *plan = PLAN("{'generator':'extrude','materials':['wood'],'shapes':['block'],"
                            "'tile_size':32,'angle':0,'length':8}");
    int frame = frame_named(plan, "wood/block_nsw");
    Canvas tile = frame_of(plan, frame);
    Point pivot = plan->frames[frame].pivot;
    int joints = 0;
    for (int y = (int)pivot.y; y < pivot.y + 32; y++) {
        bool is_joint = *canvas_at(&tile, (int)pivot.x, y) == ink_of(RAMP_WOOD, 1);
        assert_int_equal(*canvas_at(&tile, (int)pivot.x + 27, y), ink_of(RAMP_WOOD, 2 - is_joint));
        joints += is_joint;
    }
    assert_int_equal(joints, 4);
}

static void a_vine_is_unbroken_at_any_size(void **state)
{
    for (int size = 8; size <= 64; size++) {
        const Plan *plan = PLAN("{'generator':'extrude','materials':['turf'],'shapes':['vine'],"
                                "'output':'packed','tile_size':%d}",
                                size);
        Canvas upper = frame_of(plan, frame_named(plan, "turf/vine_s"));
        Canvas end = frame_of(plan, frame_named(plan, "turf/vine"));
        for (int y = 0; y < size; y++) {
            const Canvas *next = y + 1 < size ? &upper : &end;
            int links = 0;
            for (int i = 0; i < 3 * size; i++) {
                links += canvas_is_set(&upper, i / 3, y) &&
                         canvas_is_set(next, i / 3 + i % 3 - 1, (y + 1) % size);
            }
            EXPECT(links > 0, "at %d it breaks under row %d", size, y);
        }
    }
}

#define SHELF(keys)                                                                                \
    "{'extends':'extrude','materials':['wood'],'shapes':['crate'],'output':'packed',"              \
    "'tile_size':32,'forms':{'shelf':{'shape':'crate'," keys "}}}"

static void a_preset_adds_a_form_of_its_own(void **state)
{
    const Plan *plan = PLAN(SHELF("'ends':'e','collision':[[2,4],[14,4],[14,6]],'parts':["
                                  "{'from':[2,4],'to':[14,6],'slices':[1,3]},"
                                  "{'from':[14,4],'to':[32,6],'joined':'e'},"
                                  "{'from':[2,4],'to':[3,6],'fill':'cut'}]"));
    assert_int_equal(plan->frame_count, 3);
    Canvas alone = frame_of(plan, frame_named(plan, "wood/shelf"));
    Canvas joined = frame_of(plan, frame_named(plan, "wood/shelf_e"));
    Rect box = canvas_bounds(&alone);
    assert_true(box.x == 6 && box.y == 8 && box.width == 22 && box.height == 4);
    assert_int_equal(canvas_color(&alone, 10, 9).b, 2 | 4 | 8);
    assert_int_equal(count_set(&joined), 26 * 4);
    assert_true(plan->tile_sets[0].tiles[1].collision[2].x == 28);
    EXPECT_CONTAINS(REFUSAL(SHELF("'collision':[[0,0],[1,1]]")), "forms.shelf.collision:");
    EXPECT_CONTAINS(REFUSAL("{'extends':'extrude','forms':{'block':{'ends':'ew'}}}"),
                    "forms.block:");
    EXPECT_CONTAINS(REFUSAL("{'extends':'extrude','shapes':['vine'],'forms':{'vine':null}}"),
                    "shapes:");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_slice_byte_and_colour_survives_packing),
        TEST(channels_round_to_the_nearest_level),
        TEST(ordinary_art_is_not_taken_for_packed),
        TEST(plain_tiles_are_their_slices_at_the_stated_offsets),
        TEST(colour_depth_and_normals_are_in_register),
        TEST(a_top_faces_up_and_recedes),
        TEST(a_painted_wall_has_no_overlap_and_no_gap),
        TEST(variants_differ_but_their_courses_meet),
        TEST(more_variants_move_no_tile),
        TEST(tiles_collide_as_their_shapes),
        TEST(profiles_shape_ordinary_art),
        TEST(brightness_leaves_specks_in_place),
        TEST(a_half_block_has_no_edge_below),
        TEST(frames_overhang_by_an_even_amount),
        TEST(an_extruded_autotile_keeps_its_terrain),
        TEST(imported_mortar_does_not_hatch_the_top),
        TEST(marks_on_a_top_are_thin_at_any_size),
        TEST(courses_run_on_round_a_side),
        TEST(a_vine_is_unbroken_at_any_size),
        TEST(a_preset_adds_a_form_of_its_own),
    };
    return RUN_TESTS(tests);
}
