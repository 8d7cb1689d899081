/* The key `filters` from the command line. */
#include "support/sheets.h"
#include "support/sprites.h"

static void set_and_vary_reach_the_list_and_each_filter_s_keys(void **state)
{
    write_block("box.png", 4, 4, (Color){255, 0, 0, 255});
    SH(0, "pixloom render box.png -s filters=outline,flash --vary filters.0.thickness=1,3");
    ReadSheet thick = read_sheet("out/box_3");
    assert_true(thick.frame_count == 4 && thick.frames->whole.width == 10);
    assert_int_equal(read_sheet("out/box_1").frames->whole.width, 6);
    SH(0, "pixloom render box.png --vary filters=none,upscale");
    assert_int_equal(read_sheet("out/box_none").frames->whole.width, 4);
    assert_int_equal(read_sheet("out/box_upscale").frames->whole.width, 8);
    SH(0, "pixloom render shadow -s source=box.png -s source.filters=upscale -s kind=fixed -s "
          "filters.0=flip");
    assert_int_equal(read_sheet("out/shadow").frames->whole.width, 10);
    EXPECT_CONTAINS(SH(2, "pixloom render box.png -s filters=flip -s filters.0.thickness=2"),
                    "The keys here are filter, axis");
}

static void show_gives_a_preset_that_renders_the_same(void **state)
{
    write_file("a.json",
               json_of("{'extends': 'sprite', 'new_ramps': {'team': '#38c'}, 'filters': ['upscale',"
                       " {'filter': 'recolor', 'ramps': {'cloth': 'team'}}, 'shine'],"
                       " 'vary': {'filters.2': ['shine', 'sway']}}"));
    SH(0, "pixloom render a.json -o first && mkdir shown && pixloom show a.json >shown/a.json &&"
          " pixloom check shown/a.json --golden first");
    EXPECT_CONTAINS(read_text("shown/a.json"), "\"factor\"");
}

static void help_and_the_schema_know_every_filter(void **state)
{
    const char *help = SH(0, "pixloom help filters");
    const char *schema = SH(0, "pixloom schema");
    for (int i = 0; filter_names[i]; i++) {
        EXPECT_CONTAINS(help, filters[i]->params->name);
        EXPECT_CONTAINS(SH(0, "pixloom help %s", filter_names[i]), filters[i]->params->name);
        EXPECT_CONTAINS(schema, FORMAT("\"const\": \"%s\"", filter_names[i]));
    }
}

static void expect_packed_alike(const char *first, const char *second)
{
    ReadSheet a = read_sheet(first);
    ReadSheet b = read_sheet(second);
    assert_int_equal(a.frame_count, b.frame_count);
    for (int i = 0; i < a.frame_count; i++) {
        assert_memory_equal(&a.frames[i].rect, &b.frames[i].rect, sizeof(Rect));
    }
}

static void a_packed_normal_map_is_in_register_with_its_picture(void **state)
{
    const char *render = "pixloom render slime -s directions=2 -s sheet.layout=packed";
    SH(0, "%s -s filters=flash,shine --vary output=baked,normal", render);
    expect_packed_alike("out/slime_baked", "out/slime_normal");
    SH(0, "%s -s filters=flash,shine,normal", render);
    expect_packed_alike("out/slime_baked", "out/slime");
}

static void one_vector_stands_for_a_list_of_them(void **state)
{
    write_block("box.png", 4, 4, (Color){255, 0, 0, 255});
    write_file("s.json", json_of("{'generator': 'scene', 'width': 20, 'height': 20,"
                                 " 'layers': {'source': 'box.png', 'copies': [5, 6]}}"));
    SH(0, "pixloom render s.json && pixloom render s.json -s layers.0.copies=7,8 -o set");
    assert_int_equal(canvas_bounds(&read_sheet("out/s").frames->whole).y, 6);
    assert_int_equal(canvas_bounds(&read_sheet("set/s").frames->whole).y, 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(set_and_vary_reach_the_list_and_each_filter_s_keys),
        TEST(show_gives_a_preset_that_renders_the_same),
        TEST(help_and_the_schema_know_every_filter),
        TEST(a_packed_normal_map_is_in_register_with_its_picture),
        TEST(one_vector_stands_for_a_list_of_them),
    };
    return RUN_TESTS(tests);
}
