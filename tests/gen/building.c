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

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_door_and_footprint_fit_the_tiles),
        TEST(from_the_side_its_walls_fill_the_footprint),
        TEST(windows_are_lit_after_dark_alone),
        TEST(a_roof_runs_back_and_faces_up),
    };
    return RUN_TESTS(tests);
}
