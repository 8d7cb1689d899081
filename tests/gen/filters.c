/* What every filter must do. A new one inherits these tests. */
#include "base/words.h"
#include "sheet/tilemap.h"
#include "support/keys.h"
#include "support/marked.h"
#include "support/promises.h"
#include "support/sprites.h"

#define SLIME "'extends': 'slime', 'directions': 1, 'only': 'idle'"

/* The keys without which a filter is refused. */
static const char *least_keys(int filter)
{
    static const char *const needy[] = {"recolor", "tint", "crop", "pad", NULL};
    static const char *const keys[] = {"", ", 'lighten': -1", ", 'color': '#f08'",
                                       ", 'x': 2, 'y': 1", ", 'margin': 1, 'left': 5"};
    return FORMAT("'filter': '%s'%s", filter_names[filter],
                  keys[1 + word_find(needy, filter_names[filter])]);
}

static const Plan *filtered(const char *source, int filter)
{
    return PLAN("{%s, 'filters': {%s}}", source, least_keys(filter));
}

static bool same_silhouettes(const Plan *a, const Plan *b)
{
    bool same = a->frame_count == b->frame_count;
    for (int frame = 0; same && frame < a->frame_count; frame++) {
        Canvas first = frame_of(a, frame);
        Canvas second = frame_of(b, frame);
        same = first.width == second.width && first.height == second.height;
        for (int i = 0; same && i < first.width * first.height; i++) {
            same = canvas_is_set(&first, i % first.width, i / first.width) ==
                   canvas_is_set(&second, i % first.width, i / first.width);
        }
    }
    return same;
}

static void every_filter_documents_its_keys_and_has_an_example(void **state)
{
    for (int i = 0; filter_names[i]; i++) {
        const Filter *filter = filters[i];
        EXPECT(filter->summary && filter->details && strstr(filter->example, filter_names[i]), "%s",
               filter_names[i]);
        for (const Param *key = filter->params; key->name; key++) {
            EXPECT(key->help && key->fallback && param_find(filter->params, key->name) == key,
                   "%s.%s", filter_names[i], key->name);
        }
        const char *broken = broken_drawing(plan_of(filter->example));
        EXPECT(!broken, "%s's example: %s", filter_names[i], broken);
    }
}

static const Plan *marked_after(const char *keys)
{
    Plan *plan = arena_copy(test_arena(), marked_source(), 1, sizeof *plan);
    Error error;
    EXPECT(filters_apply(preset_of(FORMAT("{" SLIME ", 'filters': {%s}}", keys))->common.filters,
                         &plan, &error),
           "%s: %s", keys, error.message);
    return plan;
}

static void every_filter_keeps_points_boxes_and_speeds_on_the_pixels(void **state)
{
    for (int i = 0; filter_names[i]; i++) {
        /* What has dissolved cannot be found, so that is given only the still, and left out. */
        bool eats = strcmp(filter_names[i], "dissolve") == 0;
        Plan plan =
            *marked_after(FORMAT("%s%s", least_keys(i), eats ? ", 'animation': 'idol'" : ""));
        plan.frame_count = eats ? 5 : plan.frame_count;
        plan.animation_count = eats ? 1 : plan.animation_count;
        const char *lost = lost_by(&plan, strcmp(filter_names[i], "sway") == 0 ? 0.5 : 0);
        EXPECT(!lost, "%s: %s", filter_names[i], lost);
        assert_string_equal(plan.animations->name, "walk_east");
        assert_true(plan.animations->count == 4 && plan.animations->loops);
    }
    static const char *const harder[] = {
        "'filter': 'rotate', 'directions': 7", "'filter': 'flip', 'axis': 'xy'",
        "'filter': 'sway', 'reach': 9, 'frames': 8, 'fps': 30", "'filter': 'upscale', 'factor': 3",
        "'filter': 'outline', 'thickness': 3"};
    for (int i = 0; i < COUNT_OF(harder); i++) {
        const char *lost = lost_by(marked_after(harder[i]), 1);
        EXPECT(!lost, "%s: %s", harder[i], lost);
    }
}

static void a_turn_takes_the_pivot_the_9_slice_and_the_velocity_along(void **state)
{
    const Plan *plan = marked_after("'filter': 'rotate'");
    assert_true(plan->frames->width == 36 && plan->frames->height == 44);
    assert_true(plan->frames->pivot.x == 34 && plan->frames->pivot.y == 34);
    assert_memory_equal(&plan->frames->nine_slice, (&(Rect){18, 31, 12, 6}), sizeof(Rect));
    const double *up = extra_of(plan->extras, "velocities.walk_east")->numbers;
    assert_true(up[0] == 0 && up[1] == -30);
    const Plan *ways = marked_after("'filter': 'rotate', 'directions': 4");
    assert_true(extra_of(ways->extras, "velocities.walk_east_west")->numbers[0] == -30);
    assert_int_equal(marked_after("'filter': 'rotate', 'angle': 30")->frames->nine_slice.width, 0);
}

static uint64_t digest_with(const char *json, const char *key, const char *value)
{
    Edits edits = {0};
    key_assign(&edits, &(Key){.path = key}, value);
    Error error;
    const Plan *plan = try_edited_plan(json, &edits, &error);
    const char *fault = plan ? broken_drawing(plan) : NULL;
    EXPECT(!fault || strstr(fault, "blank"), "%s %s=%s: %s", json, key, value, fault);
    return plan ? plan_digest(plan) : 0;
}

static void every_key_changes_the_output(void **state)
{
    static const double shares[] = {0.9, 0.55, 0.3, 0.12, 0};
    /* What a key needs beside it in order to show. */
    static const char *const needs[][2] = {{"shade", "'ramp': 'fire'"}, {"anchor", "'height': 64"}};
    for (int i = 0; filter_names[i]; i++) {
        for (const Param *param = filters[i]->params; param->name; param++) {
            if (!param_is_scalar(param) || param->kind == KIND_TEXT) {
                continue;
            }
            Arena *outer = test_scope_open();
            const char *keys = least_keys(i);
            for (int n = 0; n < COUNT_OF(needs); n++) {
                if (word_equal(param->name, needs[n][0]) && !word_equal(filter_names[i], "sway")) {
                    keys = FORMAT("'filter': '%s', %s", filter_names[i], needs[n][1]);
                }
            }
            keys = word_equal(param->name, "ramp")
                       ? FORMAT("'filter': '%s', 'ramp': 'ice'", filter_names[i])
                       : keys;
            const char *json = FORMAT("{'extends': 'sprite', 'filters': {%s}}", keys);
            Key key = {FORMAT("filters.0.%s", param->name), param, .value = "auto"};
            uint64_t before = digest_with(json, key.path, NULL);
            bool changes = false;
            for (int s = 0; s < COUNT_OF(shares); s++) {
                uint64_t after = digest_with(json, key.path, key_value(&key, shares[s]));
                changes |= after && after != before;
            }
            EXPECT(before && changes, "%s.%s changes nothing", filter_names[i], param->name);
            digest_with(json, key.path, key_extreme(&key, false));
            digest_with(json, key.path, param->max <= 1024 ? key_extreme(&key, true) : NULL);
            test_scope_close(outer);
        }
    }
}

static void depths_normals_and_any_number_of_colours_keep_one_silhouette(void **state)
{
    write_creature("few.png", false);
    write_creature("many.png", true);
    for (int i = 0; filter_names[i]; i++) {
        const Plan *many = filtered("'extends': 'many.png'", i);
        EXPECT(many->kind != PIXELS_INDEXED && !broken_drawing(many) &&
                   same_silhouettes(many, filtered("'extends': 'few.png'", i)),
               "%s", filter_names[i]);
        EXPECT(filters[i]->makes_data ||
                   same_silhouettes(filtered(SLIME, i), filtered(SLIME ", 'output': 'normal'", i)),
               "%s is out of register", filter_names[i]);
    }
    const char *slant = "{" SLIME ", 'output': '%s', 'filters': {'filter': 'rotate', 'angle': 33}}";
    assert_true(same_silhouettes(PLAN(slant, "baked"), PLAN(slant, "depth")));
    EXPECT_CONTAINS(REFUSAL("{" SLIME ", 'filters': 'normal, normal'}"), "filters.1 (normal): ");
}

static void a_scheme_moves_no_pixel(void **state)
{
    static const char *const lists[] = {"'upscale'",
                                        "{'filter': 'rotate', 'angle': 45}",
                                        "'sway'",
                                        "'dissolve'",
                                        "{'filter': 'normal', 'relief': 1}",
                                        "[{'filter': 'tint', 'color': '#000'}, 'upscale']"};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        Canvas day = frame_of(PLAN("{" SLIME ", 'filters': %s}", lists[i]), 1);
        Canvas night = frame_of(PLAN("{" SLIME ", 'scheme': 'lava', 'filters': %s}", lists[i]), 1);
        EXPECT(canvas_equal(&day, &night), "%s", lists[i]);
    }
}

static void frames_that_tile_still_join_or_the_filter_is_refused(void **state)
{
    const char *strip = "'extends': 'water', 'width': 64, 'height': 40, 'frames': 8";
    Text refused = text_new(test_arena());
    for (int i = 0; filter_names[i]; i++) {
        Error error;
        const Plan *plan = try_plan(FORMAT("{%s, 'filters': {%s}}", strip, least_keys(i)), &error);
        if (plan) {
            EXPECT(plan->tiles == TILES_X && !broken_tiling(plan), "%s", filter_names[i]);
        } else {
            EXPECT_CONTAINS(error.message, "would no longer join");
            text_printf(&refused, "%s ", filter_names[i]);
        }
    }
    assert_string_equal(refused.chars, "rotate crop pad shine ");
    const Plan *plain = PLAN("{%s}", strip);
    const Plan *deeper = PLAN("{%s, 'filters': {'filter': 'pad', 'bottom': 5}}", strip);
    assert_true(extra_of(deeper->extras, "level")->numbers[0] ==
                extra_of(plain->extras, "level")->numbers[0] + 5);
    assert_int_equal(
        PLAN("{'generator': 'scene', 'layers': {'source': {%s}}, 'filters': 'rotate'}", strip)
            ->tiles,
        TILES_NONE);
}

/* The tile that a game would lay for `mask`. */
static Canvas tile_for(const Plan *plan, int mask, const Tile **tile)
{
    const TileSet *set = plan->tile_sets;
    int cell = (int)extra_of(plan->extras, "mask_tiles")->numbers[mask];
    for (*tile = set->tiles; plan->frames[(*tile)->frame].cell != cell;) {
        ++*tile;
    }
    assert_int_equal((*tile)->mask, mask_reduce(mask, set->terrains->match));
    return frame_of(plan, (*tile)->frame);
}

static void a_turned_or_flipped_terrain_paints_the_turned_or_flipped_map(void **state)
{
    const char *terrain = "'extends': 'autotile', 'variants': 1";
    const Plan *plain = PLAN("{%s}", terrain);
    const Plan *turned = PLAN("{%s, 'filters': {'filter': 'rotate', 'angle': -90}}", terrain);
    const Plan *flipped = PLAN("{%s, 'filters': 'flip'}", terrain);
    int side = plain->tile_sets->tile_width;
    for (int mask = 0; mask < MASK_COUNT; mask++) {
        const Tile *tile = NULL;
        const Tile *other = NULL;
        Canvas picture = tile_for(plain, mask, &tile);
        Canvas expected = canvas_turned(test_arena(), &picture, 1);
        Canvas found = tile_for(turned, mask_turn(mask, 1), &other);
        assert_int_equal(count_changes(&expected, &found), 0);
        assert_int_equal(other->collision_count, tile->collision_count);
        for (int i = 0; i < tile->collision_count; i++) {
            assert_true(other->collision[i].x == side - tile->collision[i].y &&
                        other->collision[i].y == tile->collision[i].x);
        }
    }
    assert_memory_equal(extra_of(flipped->extras, "mask_tiles")->numbers,
                        extra_of(plain->extras, "mask_tiles")->numbers,
                        MASK_COUNT * sizeof(double));
    const Tile *tile = NULL;
    Canvas corner = tile_for(plain, MASK_E | MASK_SE | MASK_S, &tile);
    Canvas mirrored = tile_for(flipped, MASK_W | MASK_SW | MASK_S, &tile);
    for (int i = 0; i < side * side; i++) {
        assert_int_equal(*canvas_at(&corner, i % side, i / side),
                         *canvas_at(&mirrored, side - 1 - i % side, i / side));
    }
}

static void tile_sets_and_maps_survive_or_the_filter_is_refused(void **state)
{
    static const char *const cases[][2] = {
        {"'extends': 'autotile'", "outline crop flash dissolve shine sway "},
        {"'extends': 'autotile', 'layout': 'rpgmaker'",
         "outline flip rotate crop pad flash dissolve shine sway "},
        {"'extends': 'patches'", "outline flip rotate crop pad flash dissolve shine sway "},
    };
    for (int c = 0; c < COUNT_OF(cases); c++) {
        const Plan *plain = PLAN("{%s}", cases[c][0]);
        Text refused = text_new(test_arena());
        for (int i = 0; filter_names[i]; i++) {
            Error error;
            const Plan *plan =
                try_plan(FORMAT("{%s, 'filters': {%s}}", cases[c][0], least_keys(i)), &error);
            text_add(&refused, plan ? "" : FORMAT("%s ", filter_names[i]));
            assert_true(!plan || (plan->tile_set_count == plain->tile_set_count &&
                                  !plan->map == !plain->map));
            if (plan && plan->map) {
                assert_int_equal(tilemap_extent(plan->map).width, plan->frames->width);
                assert_int_equal(plan->map->source->kind == PIXELS_DATA, plan->kind == PIXELS_DATA);
            }
        }
        assert_string_equal(refused.chars, cases[c][1]);
    }
    const TileSet *padded =
        PLAN("{'extends': 'autotile', 'tile_size': 16, 'filters': {'filter': 'pad', 'top': 3}}")
            ->tile_sets;
    assert_true(padded->offset_y == 3 && padded->tile_height == 16);
}

static void filters_come_before_the_palette_and_the_scale(void **state)
{
    const Plan *plain = PLAN("{'extends': 'sprite'}");
    const Plan *plan = PLAN("{'extends': 'sprite', 'scale': 3, 'palette': ['#000', '#f00', '#00f'],"
                            " 'filters': {'filter': 'outline', 'color': '#12d'}}");
    Canvas canvas = frame_of(plan, 0);
    assert_int_equal(canvas.width, 3 * (plain->frames->width + 2));
    assert_int_equal(color_bounds(&canvas, (Color){0, 0, 255, 255}).width,
                     canvas_bounds(&canvas).width);
    /* A colour is named as the sheet has it with no palette. */
    Canvas own = frame_of(plain, 0);
    ColorName cap = color_name(canvas_color(&own, own.width / 2, 2));
    canvas = frame_of(
        PLAN("{'extends': 'sprite', 'palette': ['#000', '#f00', '#fff', '#00f'], 'filters':"
             " {'filter': 'recolor', 'colors': {'%s': '#00f'}}}",
             cap.chars),
        0);
    assert_true(color_equal(canvas_color(&canvas, own.width / 2, 2), (Color){0, 0, 255, 255}));
    Canvas normals = frame_of(PLAN("{'extends': 'sprite', 'filters': 'normal'}"), 0);
    canvas = frame_of(PLAN("{'extends': 'sprite', 'palette': ['#000'], 'filters': 'normal'}"), 0);
    assert_true(canvas_equal(&normals, &canvas));
}

static void normals_turn_with_the_picture(void **state)
{
    /* A round thing's normals are the same after any flip or quarter turn. */
    write_creature("ball.png", false);
    static const char *const moves[] = {"'flip'", "{'filter': 'flip', 'axis': 'y'}", "'rotate'"};
    for (int i = 0; i < 2 * COUNT_OF(moves); i++) {
        const char *normal = FORMAT("{'filter': 'normal', 'green': '%s'}", i % 2 ? "up" : "down");
        Canvas plain = frame_of(PLAN("{'extends': 'ball.png', 'filters': %s}", normal), 0);
        Canvas moved =
            frame_of(PLAN("{'extends': 'ball.png', 'filters': [%s, %s]}", normal, moves[i / 2]), 0);
        for (size_t at = 0; at < plain.stride * (size_t)plain.height; at++) {
            EXPECT(fabs((double)plain.pixels[at] - moved.pixels[at]) <= 1, "%s", moves[i / 2]);
        }
    }
}

static void every_generator_says_when_it_draws_normals(void **state)
{
    int tried = 0;
    for (int i = 0; generator_at(i); i++) {
        const Param *output = param_find(generator_at(i)->params, "output");
        if (output && word_find(output->choices, "normal") >= 0) {
            const char *keys = FORMAT("{'extends': '%s', 'output': 'normal', 'green': 'down'}",
                                      generator_at(i)->name);
            Normals normals = PLAN("{'generator': 'image', 'source': %s}", keys)->facts.normals;
            EXPECT(normals.present && normals.green_down, "%s", generator_at(i)->name);
            tried++;
        }
    }
    assert_true(tried >= 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_filter_documents_its_keys_and_has_an_example),
        TEST(every_filter_keeps_points_boxes_and_speeds_on_the_pixels),
        TEST(a_turn_takes_the_pivot_the_9_slice_and_the_velocity_along),
        TEST(every_key_changes_the_output),
        TEST(depths_normals_and_any_number_of_colours_keep_one_silhouette),
        TEST(a_scheme_moves_no_pixel),
        TEST(frames_that_tile_still_join_or_the_filter_is_refused),
        TEST(a_turned_or_flipped_terrain_paints_the_turned_or_flipped_map),
        TEST(tile_sets_and_maps_survive_or_the_filter_is_refused),
        TEST(filters_come_before_the_palette_and_the_scale),
        TEST(normals_turn_with_the_picture),
        TEST(every_generator_says_when_it_draws_normals),
    };
    return RUN_TESTS(tests);
}
