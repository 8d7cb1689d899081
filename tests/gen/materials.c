#include "paint/material.h"
#include "sheet/tilemap.h"
#include "support/plans.h"
#include "support/promises.h"

/* Given whole, with nothing built in. */
#define CORAL                                                                                      \
    "{'name': 'coral', 'ramp': 'cloth', 'shade': 2, 'edge': 'stones', "                            \
    "'pattern': {'kind': 'cells', 'joint': {'ramp': 'water', 'steps': -1}}, "                      \
    "'stamps': {'pearl': {'pictures': ['='], 'tone': {'ramp': 'moon'}, 'density': 0.5}}}"

static int count_ramp(const Plan *plan, int frame, Ramp ramp)
{
    Canvas picture = frame_of(plan, frame);
    int count = 0;
    for (int i = 0; i < picture.width * picture.height; i++) {
        count += ink_ramp(picture.palette->inks[picture.pixels[i]]) == ramp;
    }
    return count;
}

static int frame_named(const Plan *plan, const char *name)
{
    for (int i = 0; i < plan->frame_count; i++) {
        if (strcmp(plan->frames[i].name, name) == 0) {
            return i;
        }
    }
    test_fail(__FILE__, __LINE__, "there is no frame %s", name);
}

static void every_built_in_material_serves_both_generators(void **state)
{
    for (const char *const *name = material_names + 1; *name; name++) {
        const Plan *flat = PLAN("{'extends': 'autotile', 'material': '%s'}", *name);
        const Plan *deep = PLAN("{'generator': 'extrude', 'materials': ['%s'], 'variants': 1, "
                                "'shapes': ['block', 'slope']}",
                                *name);
        assert_string_equal(flat->tile_sets[0].terrains[0].name, *name);
        assert_string_equal(deep->frames[0].name, FORMAT("%s/block", *name));
        EXPECT(!broken_drawing(flat) && !broken_drawing(deep), "%s is drawn wrongly", *name);
    }
}

static void a_preset_gives_a_whole_material(void **state)
{
    const Plan *flat = PLAN("{'extends': 'autotile', 'material': " CORAL "}");
    const Plan *deep =
        PLAN("{'generator': 'extrude', 'shapes': ['block'], 'materials': [" CORAL "]}");
    const Ramp ramps[] = {RAMP_CLOTH, RAMP_WATER, RAMP_MOON};
    for (int i = 0; i < COUNT_OF(ramps); i++) {
        assert_true(count_ramp(flat, frame_named(flat, "255-0"), ramps[i]) > 0);
        assert_true(count_ramp(deep, frame_named(deep, "coral/block_nesw"), ramps[i]) > 0);
    }
}

static void a_material_changes_only_what_it_names(void **state)
{
    const char *keys = "'extends': 'autotile', 'flowers': 1, 'material': ";
    const Plan *plain = PLAN("{%s'grass'}", keys);
    const Plan *dry = PLAN("{%s{'extends': 'grass', 'ramp': 'autumn'}}", keys);
    const Plan *bare = PLAN("{%s{'extends': 'grass', 'stamps': {'flowers': null}}}", keys);
    int fill = frame_named(plain, "255-0");
    assert_int_equal(count_ramp(dry, fill, RAMP_AUTUMN), count_ramp(plain, fill, RAMP_GRASS));
    assert_true(count_ramp(dry, fill, RAMP_FLOWER) > 0);
    assert_int_equal(count_ramp(bare, fill, RAMP_FLOWER), 0);
}

static void a_material_is_edited_and_shown_whole(void **state)
{
    const char *edits = "-s material.edge.bands.1.width=1 -s material.stamps.glints=null";
    SH(0, "pixloom render shore -s variants=3 %s -o edited", edits);
    SH(0, "pixloom show shore -s variants=3 %s >shore.json", edits);
    SH(0, "pixloom render shore.json -o shown && pixloom diff edited/shore.png shown/shore.png");
    SH(1, "pixloom render shore -s variants=3 -o plain && pixloom diff edited/shore.png "
          "plain/shore.png");
}

static void released_presets_may_still_switch_materials(void **state)
{
    assert_int_equal(PLAN("{'extends': 'shore', 'material': 'stone'}")->animation_count, 0);
    assert_int_equal(PLAN("{'generator': 'extrude', 'materials': []}")->frame_count,
                     PLAN("{'generator': 'extrude'}")->frame_count);
}

/* Along a terrain's upper edge, only grass that laps over it casts a shadow on it. */
static void the_higher_layer_laps_over_the_lower(void **state)
{
    for (int layer = 0; layer <= 60; layer += 60) {
        const Plan *plan = PLAN("{'extends': 'autotile', 'ground': 'grass', 'material': "
                                "{'ramp': 'cloth', 'layer': %d, 'edge': {'rim': 0}}}",
                                layer);
        Canvas tile = frame_of(plan, frame_named(plan, "124-0"));
        int shaded = 0;
        for (int i = 0; i < tile.width * tile.height; i++) {
            shaded += tile.pixels[i] == ink_of(RAMP_CLOTH, 2);
        }
        EXPECT((shaded >= tile.width) == (layer == 0), "%d pixels are shaded", shaded);
    }
}

static void tones_add_rows_and_cross_tiles(void **state)
{
    const Plan *plain = PLAN("{'extends': 'grass-meadow'}");
    const Plan *toned = PLAN("{'extends': 'grass-field'}");
    for (int i = 0; i < plain->frame_count; i++) {
        assert_string_equal(plain->frames[i].name, toned->frames[i].name);
        assert_int_equal(plain->frames[i].cell, toned->frames[i].cell);
    }
    const Plan *field = PLAN("{'extends': 'patches', 'count': 60}");
    const TileMap *map = field->map;
    Canvas picture = frame_of(field, 0);
    int by_terrain[3] = {0};
    for (int i = 0; i < map->columns * map->rows; i++) {
        by_terrain[max_int(0, map->source->tile_sets[0].tiles[map->cells[i].tile].terrain)]++;
    }
    assert_true(by_terrain[1] > 20);
    for (int line = 16; line < picture.width; line += 16) {
        for (int y = 0; y < picture.height; y++) {
            assert_int_equal(*canvas_at(&picture, line - 1, y), *canvas_at(&picture, line, y));
        }
    }
}

static void a_shadow_is_not_extruded(void **state)
{
    const Plan *plan = PLAN("{'generator': 'extrude', 'source': 'autotile'}");
    for (int frame = 0; frame < plan->frame_count; frame++) {
        Canvas tile = frame_of(plan, frame);
        for (int i = 0; i < tile.width * tile.height; i++) {
            int alpha = canvas_color(&tile, i % tile.width, i / tile.width).a;
            EXPECT(alpha == 0 || alpha == 255, "%s is see-through", plan->frames[frame].name);
        }
    }
}

static void the_largest_and_smallest_patterns_are_drawn(void **state)
{
    static const char *const kinds[] = {"cells", "courses", "net"};
    for (int i = 0; i < 4 * COUNT_OF(kinds); i++) {
        const Plan *plan =
            PLAN("{'generator': 'extrude', 'shapes': ['crate', 'arch'], 'tile_size': %d, "
                 "'materials': [{'extends': 'wood', 'pattern': {'kind': '%s', "
                 "'irregularity': 1, 'cell': [%d, %d]}}]}",
                 i % 2 ? 128 : 8, kinds[i / 4], i & 2 ? 2 : 512, i & 2 ? 2 : 512);
        EXPECT(!broken_drawing(plan), "case %d: %s", i, broken_drawing(plan));
    }
}

static void bad_materials_name_the_key_to_change(void **state)
{
    static const char *const cases[][2] = {
        {"'material': 'gras'", "grass"},
        {"'material': 'none'", "ramp"},
        {"'material': {'shade': 2}", "material.ramp"},
        {"'material': {'ramp': 'ice', 'name': 'a/b'}", "material: name:"},
        {"'material': {'ramp': 'ice', 'edge': 'stones'}", "material: edge:"},
        {"'ground': {'ramp': 'ice', 'stamps': {'a': {}}}", "ground: stamps.a:"},
        {"'material': {'ramp': 'ice', 'stamps': {'a': {'pictures': ['==/=']}}}", "pictures.0"},
        {"'material': {'ramp': 'ice', 'edge': 'blades'}, 'flowers': 1", "flowers:"},
        {"'material': 'stone', 'frames': 4", "material.moves"},
        {"'fps': 12", "fps:"},
        {"'form': 'fence', 'layout': 'edge16', 'density': 1", "density"},
        {"'form': 'fence', 'layout': 'edge16', 'flowers': 1", "flowers:"},
        {"'material': {'ramp': 'ice', 'edge': 'blades'}, 'season': 'spring'", "season:"},
        {"'tones': true, 'layout': 'six'", "tones:"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        EXPECT_CONTAINS(REFUSAL("{'generator': 'autotile', %s}", cases[i][0]), cases[i][1]);
    }
    EXPECT_CONTAINS(REFUSAL("{'generator': 'extrude', 'materials': ['ice', {'extends': 'ice'}]}"),
                    "twice");
}

static void a_change_that_cannot_show_is_refused(void **state)
{
    static const char *const cases[][2] = {
        {"'extrude', 'source': 'grass', 'materials': ['turf', {'extends': 'brick', 'shade': 1}, "
         "'stone', 'wood', 'metal', 'ice']",
         "materials: this concerns the kit"},
        {"'extrude', 'materials': [{'extends': 'ice', 'edge': {'inset': 0.1}}]", "edge.inset:"},
        {"'extrude', 'materials': [{'extends': 'stone', 'pattern': {'fade': 0}}]", "pattern.fade:"},
        {"'extrude', 'materials': [{'extends': 'turf', 'stamps': {'sun': null}}]", "stamps:"},
        {"'autotile', 'form': 'fence', 'layout': 'edge16', 'material': {'extends': 'wood', "
         "'pattern': 'cells'}",
         "material: pattern"},
        {"'autotile', 'view': 'side', 'material': {'extends': 'grass', 'edge': {'stain': 2}}",
         "edge.stain:"},
        {"'autotile', 'ground': {'extends': 'dirt', 'edge': {'inset': 0}}", "ground: edge.inset:"},
        {"'autotile', 'form': 'cliff', 'rock': {'extends': 'crag', 'layer': 1}", "rock: layer:"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        EXPECT_CONTAINS(REFUSAL("{'generator': %s}", cases[i][0]), cases[i][1]);
    }
    assert_non_null(PLAN("{'generator': 'extrude', 'shapes': ['block'], 'materials': [{'extends': "
                         "'ice', 'edge': {'kind': 'plain'}}, {'ramp': 'ice', 'layer': 3}]}"));
}

/* Each quarter had the same stones, which made a grid of half a tile. */
static void one_pattern_spans_the_quarters_of_a_block(void **state)
{
    const Plan *plan = PLAN("{'generator': 'autotile', 'layout': 'rpgmaker', 'density': 0, "
                            "'material': 'stone'}");
    Canvas inner = frame_of(plan, frame_named(plan, "028-0"));
    Canvas beside = frame_of(plan, frame_named(plan, "112-0"));
    bool repeats = true;
    for (int x = 0; x < 8; x++) {
        repeats &= *canvas_at(&inner, 8 + x, 15) == *canvas_at(&beside, x, 15);
    }
    assert_false(repeats);
}

static void fps_retimes_an_animated_source(void **state)
{
    const char *keys = "'generator': 'autotile', 'source': {'extends': 'grass-swaying', 'fps': 4}";
    assert_int_equal(PLAN("{%s}", keys)->frames[0].duration, 250);
    assert_int_equal(PLAN("{%s, 'fps': 20}", keys)->frames[0].duration, 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_built_in_material_serves_both_generators),
        TEST(a_preset_gives_a_whole_material),
        TEST(a_material_changes_only_what_it_names),
        TEST(a_material_is_edited_and_shown_whole),
        TEST(released_presets_may_still_switch_materials),
        TEST(the_higher_layer_laps_over_the_lower),
        TEST(tones_add_rows_and_cross_tiles),
        TEST(a_shadow_is_not_extruded),
        TEST(the_largest_and_smallest_patterns_are_drawn),
        TEST(bad_materials_name_the_key_to_change),
        TEST(fps_retimes_an_animated_source),
        TEST(a_change_that_cannot_show_is_refused),
        TEST(one_pattern_spans_the_quarters_of_a_block),
    };
    return RUN_TESTS(tests);
}
