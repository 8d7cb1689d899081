/* What every generator and built-in preset must do. A new one inherits these tests.
 * ONLY=GENERATOR narrows the slow ones. */
#include "base/words.h"
#include "preset/builtin.h"
#include "support/keys.h"
#include "support/promises.h"

static void check_table(const char *owner, const Param *table)
{
    for (const Param *param = table; param->name; param++) {
        EXPECT(param->help && param->help[strlen(param->help) - 1] == '.',
               "%s.%s needs a sentence of help", owner, param->name);
        EXPECT(param_find(table, param->name) == param, "%s.%s is declared twice", owner,
               param->name);
        EXPECT(!param->when || (param_mode(table, param) && param_mode(table, param) < param),
               "%s.%s names no earlier key as its mode", owner, param->name);
        const Param *inner = param;
        while (inner->item) {
            inner = inner->item;
        }
        if (inner->fields) {
            check_table(FORMAT("%s.%s", owner, param->name), inner->fields);
        }
    }
}

static void every_generator_documents_its_keys(void **state)
{
    check_table("common", common_params);
    for (int i = 0; generator_at(i); i++) {
        const Generator *generator = generator_at(i);
        EXPECT(generator->summary && generator->details && generator->example, "%s",
               generator->name);
        check_table(generator->name, generator->params);
        for (const Param *param = generator->params; param->name; param++) {
            EXPECT(!param_find(common_params, param->name) &&
                       !param_find(header_params, param->name),
                   "%s.%s hides a common key", generator->name, param->name);
        }
    }
}

static void every_generator_has_a_built_in_and_an_example(void **state)
{
    for (int i = 0; generator_at(i); i++) {
        const Generator *generator = generator_at(i);
        int builtin = word_find(builtin_names, generator->name);
        EXPECT(builtin >= 0 && builtin_generator(test_arena(), builtin) == generator, "%s",
               generator->name);
        const Plan *plan = plan_of(generator->example);
        assert_string_equal(plan->generator, generator->name);
        EXPECT(!broken_drawing(plan), "%s's example: %s", generator->name, broken_drawing(plan));
    }
}

static void every_built_in_keeps_its_promises(void **state)
{
    for (int i = 0; builtin_names[i]; i++) {
        if (!is_under_test(builtin_generator(test_arena(), i))) {
            continue;
        }
        EXPECT(builtin_description(test_arena(), i)[0], "%s has no description", builtin_names[i]);
        Arena *outer = test_scope_open();
        const Plan *plan = PLAN("{'extends': '%s', 'seed': %d}", builtin_names[i], i);
        const char *broken = broken_drawing(plan);
        broken = broken ? broken : broken_tiling(plan);
        broken = broken ? broken : broken_loop(plan);
        EXPECT(!broken, "%s --seed %d: %s", builtin_names[i], i, broken);
        test_scope_close(outer);
    }
}

/* Slots can be numbered differently, so a pixel is compared by whether it is set and by the ramp
 * step that it stands for. */
static bool same_shapes(const Canvas *a, const Canvas *b)
{
    bool indexed = a->depth == CANVAS_INDEXED && b->depth == CANVAS_INDEXED;
    for (int y = 0; y < a->height; y++) {
        for (int x = 0; x < a->width; x++) {
            if (canvas_is_set(a, x, y) != canvas_is_set(b, x, y) ||
                (indexed &&
                 a->palette->inks[canvas_row(a, y)[x]] != b->palette->inks[canvas_row(b, y)[x]])) {
                return false;
            }
        }
    }
    return a->width == b->width && a->height == b->height;
}

static void a_scheme_moves_no_pixel(void **state)
{
    for (int i = 0, scheme = 1; builtin_names[i];
         i++, scheme = scheme_names[scheme + 1] ? scheme + 1 : 1) {
        if (!is_under_test(builtin_generator(test_arena(), i))) {
            continue;
        }
        Arena *outer = test_scope_open();
        const Plan *day = PLAN("{'extends': '%s', 'scheme': 'ocean'}", builtin_names[i]);
        const Plan *other =
            PLAN("{'extends': '%s', 'scheme': '%s'}", builtin_names[i], scheme_names[scheme]);
        assert_int_equal(day->frame_count, other->frame_count);
        for (int frame = 0; frame < day->frame_count; frame += 1 + day->frame_count / 5) {
            Canvas a = frame_of(day, frame);
            Canvas b = frame_of(other, frame);
            EXPECT(same_shapes(&a, &b), "%s moves under %s", builtin_names[i],
                   scheme_names[scheme]);
        }
        test_scope_close(outer);
    }
}

/* 0 when the preset is refused. */
static uint64_t digest_with(const char *json, const Key *key, const char *value)
{
    Arena *outer = test_scope_open();
    Edits edits = {0};
    key_assign(&edits, key, value);
    Error error;
    const Plan *plan = try_edited_plan(json, &edits, &error);
    uint64_t digest = plan ? plan_digest(plan) : 0;
    test_scope_close(outer);
    return digest;
}

static bool changes_output(const char *json, const Key *key, uint64_t unedited)
{
    static const double shares[] = {0.9, 0, 0.55, 0.3, 0.12, 0.5};
    uint64_t before = key->mode.key ? digest_with(json, key, NULL) : unedited;
    for (int i = 0; before && i < COUNT_OF(shares); i++) {
        uint64_t after = digest_with(json, key, key_value(key, shares[i]));
        if (after && after != before) {
            return true;
        }
    }
    return false;
}

typedef struct {
    const Param *param;
    const char *generator, *path;
    bool proven;
} Trial;

static Trial *trial_of(Trial **trials, int *count, const Key *key)
{
    for (int i = 0; i < *count; i++) {
        if ((*trials)[i].param == key->param) {
            return &(*trials)[i];
        }
    }
    Trial *trial = ARENA_PUSH(test_arena(), *trials, *count);
    *trial = (Trial){.param = key->param, .path = key->path};
    return trial;
}

/* Tried first: small presets that settle most keys quickly, and those that show only with a source.
 */
static const char *const starters[] = {
    "{'extends': 'autotile', 'layout': 'corner16', 'variants': 3, 'ground': 'dirt', 'material': "
    "{'extends': 'stone', 'layer': 0, 'pattern': {'kind': 'courses', 'wear': 0.5}}}",
    "{'extends': 'autotile', 'layout': 'corner16', 'ground': 'water', 'material': 'sand'}",
    "{'extends': 'shore', 'layout': 'corner16', 'variants': 1, 'frames': 2, 'ground': 'grass'}",
    "{'extends': 'grass-swaying', 'material': 'grass', 'layout': 'corner16', 'variants': 1}",
    "{'extends': 'autotile', 'layout': 'corner16', 'tones': true, 'flowers': 1}",
    "{'extends': 'autotile', 'source': {'extends': 'autotile', 'layout': 'edge16',"
    " 'colors': {'grass': ['#000', '#000', '#000', '#333', '#999', '#fff']}}, 'source_layout': "
    "'edge16', 'layout': 'six'}",
    "{'generator': 'autotile', 'source': {'extends': 'sky', 'width': 128, 'height': 96},"
    " 'source_layout': 'rpgmaker_a2', 'block': 0}",
    "{'generator': 'extrude', 'source': 'autotile'}",
    "{'generator': 'extrude', 'materials': ['wood'], 'variants': 1, 'forms': {'half': {'shape': "
    "'half', 'joins': 'e', 'full': 's', 'collision': [[0, 0], [9, 0], [9, 9]], 'parts': [{'from': "
    "[2, 4], 'to': [12, 16]}, {'shape': 'stroke', 'from': [0, 0], 'to': [9, 9]}]}, 'block': "
    "{'shape': 'block', 'ends': 'nesw', 'top': [0, 0]}}}",
    "{'generator': 'level', 'rows': 'a.', 'legend': {'a': 'a', '.': {}}, 'terrains': {'a': "
    "'grass'}}",
    "{'generator': 'submerge', 'source': 'fish'}",
    "{'generator': 'sprite', 'rows': 'a', 'legend': {'a': '#123'}}",
    "{'generator': 'character', 'directions': 1, 'facing': 'south_east', 'parts': {'body': "
    "{'size': [12, 16, 9]},"
    " 'eye': {'shape': 'mark', 'parent': 'body', 'position': [0, 0, 5], 'pictures': ['##', '*']}},"
    " 'moves': {'go': {'parts': {'body': {'x': {'keys': [0, 6], 'times': [0, 0.5], 'wave': 3}},"
    " 'eye': {'picture': [0, 1]}}}}}",
    "{'generator': 'character', 'directions': 1, 'size': 16, 'moves': {}, 'parts': {'head': "
    "{'position': [0, 16, 0], 'center': [0, 2, 0], 'repeat': {'count': 2, 'spacing': [0, 0, 9], "
    "'turn': [20, 0, 0]}}, 'leg': {'shape': 'limb', 'pair': true, 'position': [2, 12, 0], "
    "'end': [0, -12, 0], 'length': 16, 'bend': [0, 0, 1]}}}",
    "{'extends': 'character', 'directions': 1, 'facing': 'south_east', 'only': 'walk'}",
    "{'extends': 'frog', 'directions': 1}",
    "{'generator': 'model', 'parts': {'arm': {'shape': 'limb', 'end': [0, 20, 0], 'repeat': "
    "{'count': 2,"
    " 'spacing': [9, 0, 0], 'turn': [0, 0, 20]}}}}",
    "{'generator': 'stack', 'source': {'extends': 'sky', 'width': 20, 'height': 120}}",
    "{'generator': 'scene', 'layers': [{'source': 'water', 'repeat': 'x', 'scroll': [256, 0]}, "
    "'slime']}",
};

static void try_keys(const char *json, bool changing_modes, Trial **trials, int *count)
{
    const Preset *preset = preset_of(json);
    /* What `image` and `atlas` do shows on files; tests/cli/import.c has those. */
    if (!is_under_test(preset->generator) ||
        word_find((const char *const[]){"image", "atlas", NULL}, preset->generator->name) >= 0) {
        return;
    }
    Keys keys = keys_of(preset);
    uint64_t unedited = 0;
    for (int k = 0; k < keys.count; k++) {
        Trial *trial = trial_of(trials, count, &keys.items[k]);
        trial->generator = preset->generator->name;
        if (!trial->proven && changing_modes == (keys.items[k].mode.key != NULL)) {
            unedited = unedited ? unedited : plan_digest(plan_of(json));
            trial->proven = changes_output(json, &keys.items[k], unedited);
        }
    }
}

/* Each key must show in at least one preset of its generator. */
static void every_key_changes_the_output(void **state)
{
    Trial *trials = NULL;
    int count = 0;
    for (int changing_modes = 0; changing_modes <= 1; changing_modes++) {
        for (int i = 0; i < COUNT_OF(starters); i++) {
            try_keys(starters[i], changing_modes, &trials, &count);
        }
        for (int i = 0; builtin_names[i]; i++) {
            try_keys(builtin_json(builtin_names[i]), changing_modes, &trials, &count);
        }
    }
    Text idle = text_new(test_arena());
    for (int i = 0; i < count; i++) {
        text_add(&idle,
                 trials[i].proven ? "" : FORMAT(" %s:%s", trials[i].generator, trials[i].path));
    }
    EXPECT(!idle.length, "these keys change nothing:%s", idle.chars);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_generator_documents_its_keys),
        TEST(every_generator_has_a_built_in_and_an_example),
        TEST(every_built_in_keeps_its_promises),
        TEST(a_scheme_moves_no_pixel),
        TEST(every_key_changes_the_output),
    };
    return RUN_TESTS(tests);
}
