#include "base/random.h"
#include "paint/material.h"
#include "support/plans.h"

static const char *const kinds[] = {"house", "shop", "barn", "tower"};
static const char *const roofs[] = {"ridge", "hip", "gable", "cross", "gambrel", "cone", "flat"};

static void the_door_and_footprint_fit_the_tiles(void **state)
{
    for (int i = 0; i < COUNT_OF(kinds) * COUNT_OF(roofs); i++) {
        int tile = 10 + i % 5 * 6;
        int columns = 2 + i % 6;
        int rows = 1 + i % 3;
        const Plan *plan =
            PLAN("{'generator': 'building', 'kind': '%s', 'roof': '%s', 'tile_size': %d, "
                 "'columns': %d, 'rows': %d, 'seed': %d, 'open': true, 'plants': 1}",
                 kinds[i % COUNT_OF(kinds)], roofs[i % COUNT_OF(roofs)], tile, columns, rows, i);
        const Frame *frame = &plan->frames[0];
        Rect footprint = frame->boxes[0].rect;
        Rect door = frame->boxes[1].rect;
        EXPECT(footprint.width == columns * tile && footprint.height == rows * tile,
               "%d: the footprint is not whole tiles", i);
        EXPECT(footprint.y + footprint.height == frame->height && frame->pivot.y == frame->height &&
                   frame->pivot.x == footprint.x + footprint.width / 2.0,
               "%d: it does not stand on its pivot", i);
        EXPECT(door.x > footprint.x && door.x + door.width < footprint.x + footprint.width &&
                   door.y + door.height == frame->height,
               "%d: the door is not in the front wall", i);
        const double *point = frame->extras.first->members.first->numbers;
        Canvas picture = frame_of(plan, 0);
        Ink inside = *canvas_at(&picture, (int)point[0], (int)point[1] - door.height / 2);
        EXPECT(ink_ramp(inside) == RAMP_LINE, "%d: the door's point is not at the doorway", i);
    }
}

static void from_the_side_its_walls_fill_the_footprint(void **state)
{
    for (int i = 0; i < COUNT_OF(kinds) * COUNT_OF(roofs); i++) {
        const Plan *plan =
            PLAN("{'generator': 'building', 'view': 'side', 'kind': '%s', 'roof': '%s', 'columns': "
                 "%d, 'storeys': %d, 'seed': %d}",
                 kinds[i % COUNT_OF(kinds)], roofs[i % COUNT_OF(roofs)], 2 + i % 6, 1 + i % 3, i);
        Rect footprint = plan->frames[0].boxes[0].rect;
        Canvas picture = frame_of(plan, 0);
        for (int x = footprint.x; x < footprint.x + footprint.width; x++) {
            for (int y = picture.height - 28; y < picture.height; y++) {
                EXPECT(canvas_is_set(&picture, x, y), "%d: a hole at %d, %d", i, x, y);
            }
        }
    }
}

static int count_warm_panes(const char *scheme)
{
    const Plan *plan = PLAN("{'generator': 'building', 'scheme': '%s'}", scheme);
    Canvas picture = frame_of(plan, 0);
    int count = 0;
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) {
            Ink ink = *canvas_at(&picture, x, y);
            Color color = plan->palette.colors[ink];
            count += ink_ramp(ink) >= RAMP_FIRST_SPARE && color.r > 200 && color.r > color.b;
        }
    }
    return count;
}

static void windows_are_lit_after_dark_alone(void **state)
{
    assert_int_equal(count_warm_panes("ocean"), 0);
    assert_true(count_warm_panes("dusk") > 40);
    assert_true(count_warm_panes("night") > 40);
}

static void a_roof_runs_back_and_faces_up(void **state)
{
    const char *keys = "'generator': 'building', 'kind': 'barn', 'roof': 'ridge', 'plants': 0";
    Canvas depths = frame_of(PLAN("{%s, 'output': 'depth'}", keys), 0);
    Canvas normals = frame_of(PLAN("{%s, 'output': 'normal'}", keys), 0);
    int x = depths.width / 2;
    assert_true(canvas_rgba_row(&depths, 8)[x].r > canvas_rgba_row(&depths, 24)[x].r + 8);
    int roof = 0;
    int wall = 0;
    for (int i = 0; i < 16; i++) {
        roof += canvas_rgba_row(&normals, 8 + i)[x].g;
        wall += canvas_rgba_row(&normals, normals.height - 6 - i)[x].g;
    }
    assert_true(roof > wall + 16 * 30);
}

/* What reached past the surface would be cut off, with no outline there. */
static void no_roof_or_sign_is_cut_off(void **state)
{
    for (int i = 0; i < 6 * COUNT_OF(kinds) * COUNT_OF(roofs); i++) {
        Stream stream = {(uint32_t)i};
        const Plan *plan =
            PLAN("{'generator': 'building', 'kind': '%s', 'roof': '%s', 'seed': %d, "
                 "'tile_size': %d, 'columns': %d, 'storeys': %d, 'plants': 1, %s}",
                 kinds[i % COUNT_OF(kinds)], roofs[i % COUNT_OF(roofs)], i,
                 random_int(stream, 0, 0, 10, 24), random_int(stream, 1, 0, 2, i % 3 ? 7 : 16),
                 random_int(stream, 2, 0, 1, 3),
                 i % 5 < 2   ? "'view': 'side'"
                 : i % 5 < 4 ? "'rows': 1"
                             : "'rows': 8");
        Canvas picture = frame_of(plan, 0);
        for (int k = 0; k < picture.width + 2 * picture.height; k++) {
            int down = k - picture.width;
            Ink ink = down < 0 ? *canvas_at(&picture, k, 0)
                               : *canvas_at(&picture, down % 2 * (picture.width - 1), down / 2);
            EXPECT(!ink || ink_ramp(ink) == RAMP_LINE, "%d is cut off at its %s", i,
                   down < 0 ? "top" : "side");
        }
    }
}

static int count_ramp(const Plan *plan, Ramp ramp)
{
    Canvas picture = frame_of(plan, 0);
    int count = 0;
    for (int i = 0; i < picture.width * picture.height; i++) {
        count += ink_ramp(*canvas_at(&picture, i % picture.width, i / picture.width)) == ramp;
    }
    return count;
}

static void any_material_makes_a_wall(void **state)
{
    const char *house =
        "'extends': 'building', 'walls': 'stone', 'trim': 'wood', 'materials': {'stone'";
    for (int i = 1; material_names[i]; i++) {
        const Plan *plan = PLAN("{%s: '%s'}, 'wall_ramp': 'ice'}", house, material_names[i]);
        EXPECT(count_ramp(plan, RAMP_ICE) > 400, "%s", material_names[i]);
    }
    assert_true(count_ramp(PLAN("{%s: 'snow'}}", house), RAMP_SNOW) > 400);
    EXPECT_CONTAINS(REFUSAL("{%s: {'extends': 'ice', 'edge': {'inset': 0.1}}}}", house),
                    "materials.stone: edge");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_door_and_footprint_fit_the_tiles),
        TEST(from_the_side_its_walls_fill_the_footprint),
        TEST(windows_are_lit_after_dark_alone),
        TEST(a_roof_runs_back_and_faces_up),
        TEST(no_roof_or_sign_is_cut_off),
        TEST(any_material_makes_a_wall),
    };
    return RUN_TESTS(tests);
}
