/* Reading presets: forms that people type, merging, inheritance and errors. */
#include "support/plans.h"
#include "support/promises.h"

static void save(const char *path, const char *json)
{
    write_file(path, json_of(json));
}

static const Preset *source_of(const Preset *preset, int position)
{
    assert_true(position < preset->source_count);
    return preset->sources[position]->spec->preset;
}

static const char *scheme_of(const Preset *preset)
{
    return scheme_names[preset->common.scheme.builtin];
}

static void typed_forms_read_like_the_clean_one(void **state)
{
    uint64_t clean = plan_digest(PLAN("{'generator': 'water', 'width': 48, 'surface': 'walk', "
                                      "'step_chance': 0.25, 'colors': {'outline': '#ff8800'}}"));
    uint64_t typed = plan_digest(
        PLAN("\xef\xbb\xbf// my sea, with 'quotes'\r\n{ /* } */ 'Generator': 'WATER',\r\n"
             " 'width': '48.0', 'Surface': 'Walk', 'step-chance': 2.5e-1,\r\n"
             " 'description': 'http://x /* , ]', 'colors': {'Outline': ['F80',],},\r\n}\r\n"));
    assert_true(clean == typed);
    assert_true(
        clean !=
        plan_digest(
            PLAN("{'generator': 'water', 'width': 48, 'surface': 'walk', 'step_chance': 0.25}")));
}

static void errors_name_the_key_the_value_and_the_way_out(void **state)
{
    static const char *const cases[][2] = {
        {"{'generator': 'water', 'widht': 9}", "widht: unknown key. Did you mean \"width\"?"},
        {"{'generator': 'watr'}", "Did you mean \"water\"?"},
        {"{'extends': 'cloud'}", "Did you mean \"clouds\"?"},
        {"{'width': 9}", "no \"generator\" or \"extends\""},
        {"{'extends': 'water', 'surface': 'wave'}", "Did you mean \"waves\"?"},
        {"{'extends': 'water', 'scale': 0}",
         "scale: 0 is not allowed; expected a whole number from 1 to 64"},
        {"{'extends': 'water', 'scale': 1.5}", "scale: 1.5 is not allowed"},
        {"{'extends': 'water', 'scale': 1e999}", "scale: inf is not allowed"},
        {"{'extends': 'water', 'seed': 4294967296}", "from 0 to 4294967295"},
        {"{'extends': 'water', 'format': 2}", "format: 2 is not allowed"},
        {"{'extends': 'water', 'fps': '7,5'}", "decimal comma"},
        {"{'extends': 'water', 'sheet': {'padding': [1]}}", "sheet.padding: a list of 1 is not"},
        {"{'extends': 'water', 'sheet': {'trim': 1, 'Trim': 0}}",
         "sheet: Trim: this key is repeated"},
        {"{'extends': 'water', 'colors': {'watter': '#123'}}", "Did you mean \"water\"?"},
        {"{'extends': 'water', 'colors': {'outline': 112233}}", "Put it in quotes"},
        {"{'extends': 'water', 'colors': {'outline': ['123', '456']}}", "this ramp has 1"},
        {"{'extends': 'water', 'name': '../up'}", "no folder"},
        {"{'generator': 'image'}", "source: this key is required"},
        {"{'generator': 'scene', 'layers': [{'source': {'extends': 'water', 'hieght': 3}}]}",
         "layers.0.source.hieght: unknown key"},
        {"{'generator': 'image', 'source': {'extends': 'water', 'vary': {'seed': [1]}}}",
         "a source cannot vary"},
        {"{'generator': 'water', 'sheet': {}} x", "line 1, column 37"},
        {"{\n  'generator': 'water'\n  'seed': 1\n}", "line 3, column 3"},
        {"{'generator': 'water', 'fps': 7,5}", "decimal comma"},
        {"{\xe2\x80\x9cgenerator\xe2\x80\x9d: 'water'}", "column 2: this is a curly quote"},
        {"{'generator': \xe2\x80\x9cwater\xe2\x80\x9d}", "curly quote"},
        {"```json\n{'generator': 'water'}\n```", "Markdown fence"},
        {"{generator: 'water'}", "need double quotes"},
        {"{'generator': 'water'", "ends too soon"},
        {"{'generator': 'image', 'source': 'art\\hero.png'}", "write / between folders"},
        {"{'generator': 'water', 'name': 'a\\u0000b'}", "cannot hold"},
        {"/* open", "comment is not closed"},
        {" ", "no JSON"},
        {"[1]", "not an object"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        EXPECT_CONTAINS(refusal_of(cases[i][0]), cases[i][1]);
    }
}

static void objects_merge_lists_replace_and_null_restores(void **state)
{
    SH(0, "mkdir sub");
    save("sub/base.json", "{'extends': 'water', 'name': 'base', 'seed': 5, 'scale': 2,"
                          " 'export': ['lua', 'c'], 'sheet': {'padding': 2, 'border': 3}}");
    save("sub/mixin.json", "{'seed': 6, 'sheet': {'border': 4}}");
    save("sub/both.json", "{'extends': ['base.json', 'mixin.json']}");
    const Common *common = &preset_of("{'extends': 'sub/both.json', 'scale': null, 'export': 'gif',"
                                      " 'sheet': {'extrude': 1}}")
                                ->common;
    assert_int_equal(common->seed, 6);
    assert_int_equal(common->scale, 1);
    assert_int_equal(common->export.count, 1);
    assert_int_equal(common->sheet.padding, 2);
    assert_int_equal(common->sheet.border, 4);
    assert_int_equal(common->sheet.extrude, 1);
    assert_string_equal(common->name, "both");
}

static void an_error_names_the_file_that_holds_the_key(void **state)
{
    save("base.json", "{'extends': 'water', 'scale': -1}");
    EXPECT_CONTAINS(REFUSAL("{'extends': 'base.json'}"), "base.json: scale: -1");
}

static void a_cycle_is_named(void **state)
{
    save("a.json", "{'extends': 'b.json'}");
    save("b.json", "{'generator': 'image', 'source': './a.json'}");
    EXPECT_CONTAINS(REFUSAL("{'extends': 'a.json'}"), "a cycle: a.json -> b.json -> ./a.json");
}

static void a_key_of_another_mode_is_refused_unless_inherited(void **state)
{
    save("spring.json", "{'generator': 'water', 'surface': 'spring', 'springs': {}}");
    EXPECT_CONTAINS(REFUSAL("{'generator': 'water', 'springs': {}}"),
                    "applies only when surface is spring");
    assert_non_null(preset_of("{'extends': 'spring.json', 'surface': 'walk'}"));
}

static void a_scheme_passes_down_except_where_set_in_place(void **state)
{
    save("red.json", "{'extends': 'water', 'scheme': 'lava'}");
    save("inner.json",
         "{'generator': 'atlas', 'sources': [{'extends': 'water', 'scheme': 'swamp'}]}");
    const char *sources =
        "'sources': ['red.json', {'extends': 'water', 'scheme': 'arctic'}, 'inner.json']";
    const Preset *plain = preset_of(FORMAT("{'generator': 'atlas', %s}", sources));
    assert_string_equal(scheme_of(source_of(plain, 0)), "lava");
    assert_string_equal(scheme_of(source_of(source_of(plain, 2), 0)), "swamp");
    const Preset *night =
        preset_of(FORMAT("{'generator': 'atlas', 'scheme': 'night', %s}", sources));
    assert_string_equal(scheme_of(source_of(night, 0)), "night");
    assert_string_equal(scheme_of(source_of(night, 1)), "arctic");
    assert_string_equal(scheme_of(source_of(source_of(night, 2), 0)), "night");
}

static void a_seed_passes_down_only_from_a_scene_or_an_atlas(void **state)
{
    const char *inner = "{'generator': 'image', 'source': 'water'}";
    const Preset *atlas =
        preset_of(FORMAT("{'generator': 'atlas', 'seed': 9, 'sources': [%s]}", inner));
    assert_int_equal(source_of(source_of(atlas, 0), 0)->common.seed, 9);
    const Preset *image = preset_of("{'generator': 'image', 'seed': 9, 'source': 'water'}");
    assert_int_equal(source_of(image, 0)->common.seed, 1);
}

static void a_child_can_set_keys_inside_a_source_given_as_a_string(void **state)
{
    save("base.json", "{'generator': 'image', 'source': 'clouds'}");
    const Preset *source =
        source_of(preset_of("{'extends': 'base.json', 'source': {'seed': 4}}"), 0);
    assert_string_equal(source->generator->name, "clouds");
    assert_int_equal(source->common.seed, 4);
    save("other.json", "{'generator': 'image', 'source': 'sky'}");
    save("child.json", "{'extends': 'base.json', 'source': {'seed': 4}}");
    source = source_of(preset_of("{'extends': ['other.json', 'child.json']}"), 0);
    assert_string_equal(source->generator->name, "clouds");
    save("wide.json", "{'generator': 'image', 'source': {'extends': 'water', 'level': 9}}");
    source = source_of(preset_of("{'extends': 'wide.json', 'source': {'extends': 'clouds'}}"), 0);
    assert_string_equal(source->generator->name, "clouds");
}

static void given_colours_are_the_pixels(void **state)
{
    save("mine.json", "{'extends': 'night', 'water': ['#010203', '#f0f1f2'], 'outline': '#111'}");
    const Plan *plan =
        PLAN("{'extends': 'water', 'scheme': 'mine.json', 'colors': {'outline': '#aabbcc80'}}");
    const Color *inks = plan->scheme->inks;
    assert_string_equal(color_name(inks[ink_of(RAMP_WATER, 0)]).chars, "#010203");
    assert_string_equal(color_name(inks[ink_of(RAMP_WATER, RAMP_STEPS_MAX)]).chars, "#f0f1f2");
    assert_string_equal(color_name(inks[ink_of(RAMP_OUTLINE, 0)]).chars, "#aabbcc80");
    const Plan *night = PLAN("{'extends': 'water', 'scheme': 'night'}");
    assert_true(color_equal(inks[ink_of(RAMP_SKY, 2)], night->scheme->inks[ink_of(RAMP_SKY, 2)]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(typed_forms_read_like_the_clean_one),
        TEST(errors_name_the_key_the_value_and_the_way_out),
        TEST(objects_merge_lists_replace_and_null_restores),
        TEST(an_error_names_the_file_that_holds_the_key),
        TEST(a_cycle_is_named),
        TEST(a_key_of_another_mode_is_refused_unless_inherited),
        TEST(a_scheme_passes_down_except_where_set_in_place),
        TEST(a_seed_passes_down_only_from_a_scene_or_an_atlas),
        TEST(a_child_can_set_keys_inside_a_source_given_as_a_string),
        TEST(given_colours_are_the_pixels),
    };
    return RUN_TESTS(tests);
}
