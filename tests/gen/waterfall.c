#include "gen/sea/shader.h"
#include "support/promises.h"
#include "support/waters.h"

static const char *const VIEWS[] = {"'view':'front'", "'view':'side'", "'margin':0"};

static Canvas rows_of(const Canvas *canvas, int top, int rows)
{
    return canvas_window(canvas, (Rect){0, top, canvas->width, rows});
}

/* The pixels that differ between a row of one picture and a row of another. */
static int row_changes(const Canvas *a, int y, const Canvas *b, int other)
{
    Canvas first = rows_of(a, y, 1);
    Canvas second = rows_of(b, other, 1);
    return count_changes(&first, &second);
}

static void parts_stack_up_to_the_whole(void **state)
{
    for (int i = 0; i < 30; i++) {
        const char *keys = FORMAT("'generator':'waterfall',%s,'width':%d,'height':%d,'seed':%d",
                                  VIEWS[i % 3], 9 + 5 * i, 144 + 7 * i, i);
        const Plan *parts = PLAN("{%s,'layout':'parts'}", keys);
        Canvas whole = frame_of(PLAN("{%s}", keys), i % 4);
        int top = 0;
        for (int part = 0; part < 3; part++) {
            assert_string_equal(parts->animations[part].name,
                                ((const char *[]){"lip", "shaft", "foot"})[part]);
            Canvas piece = frame_of(parts, parts->animations[part].first + i % 4);
            Canvas place = rows_of(&whole, top, piece.height);
            assert_int_equal(count_changes(&piece, &place), 0);
            top += piece.height;
        }
        assert_int_equal(top, whole.height);
    }
}

static void tiles_laid_in_order_are_the_whole(void **state)
{
    /* At this size the whole has the same rows in its lip and its foot. */
    const char *keys = "'generator':'waterfall','width':80,'height':136,'frames':4";
    const Plan *tiles = PLAN("{%s,'layout':'tiles','tile_size':8}", keys);
    Canvas whole = frame_of(PLAN("{%s}", keys), 3);
    assert_string_equal(tiles->animations[0].name, "lip_0_0");
    assert_string_equal(tiles->animations[41].name, "shaft_0_1");
    assert_string_equal(tiles->animations[169].name, "foot_4_9");
    for (int i = 0; i < 170; i++) {
        Canvas tile = frame_of(tiles, tiles->tile_sets[0].tiles[i].frame + 3);
        Canvas place = canvas_window(&whole, (Rect){i % 10 * 8, i / 10 * 8, 8, 8});
        assert_int_equal(count_changes(&tile, &place), 0);
    }
}

/* Summed over a loop, no join between parts, or between two shafts, stands out from the shaft's
 * rows. */
static void any_number_of_shafts_fit_between_the_lip_and_the_foot(void **state)
{
    for (int seed = 0; seed < 24; seed++) {
        const Plan *plan =
            PLAN("{'generator':'waterfall','layout':'parts',%s,'seed':%d}", VIEWS[seed % 3], seed);
        int frames = plan->animations[0].count;
        int joins[3] = {0};
        int inside = 0;
        for (int frame = 0; frame < frames; frame++) {
            Canvas lip = frame_of(plan, frame);
            Canvas shaft = frame_of(plan, frames + frame);
            Canvas foot = frame_of(plan, 2 * frames + frame);
            joins[0] += row_changes(&lip, lip.height - 1, &shaft, 0);
            joins[1] += row_changes(&shaft, shaft.height - 1, &shaft, 0);
            joins[2] += row_changes(&shaft, shaft.height - 1, &foot, 0);
            for (int y = 1; y < shaft.height; y++) {
                inside += row_changes(&shaft, y - 1, &shaft, y);
            }
        }
        double usual = (double)inside / (plan->frames[frames].height - 1);
        for (int i = 0; i < COUNT_OF(joins); i++) {
            EXPECT(joins[i] < 1.6 * usual, "join %d with seed %d: %d against %g", i, seed, joins[i],
                   usual);
        }
    }
}

/* The changes between the shaft in one frame and that in another, moved up by `rows`. */
static int slid_changes(const Canvas *a, const Canvas *b, int rows)
{
    int changes = 0;
    for (int y = 0; y < a->height; y++) {
        changes += row_changes(a, y, b, (y + rows) % a->height);
    }
    return changes;
}

static void the_shaft_falls_four_pixels_a_frame_and_has_no_shorter_repeat(void **state)
{
    for (int seed = 0; seed < 12; seed++) {
        const Plan *plan = PLAN("{'generator':'waterfall','layout':'parts','seed':%d}", seed);
        Animation shaft = plan->animations[1];
        Canvas last = frame_of(plan, shaft.first + shaft.count - 1);
        Canvas first = frame_of(plan, shaft.first);
        int fallen = slid_changes(&last, &first, 4);
        for (int rows = 0; rows < first.height; rows++) {
            assert_true(rows == 4 || slid_changes(&last, &first, rows) > fallen);
            assert_true(rows < 8 || rows > first.height - 8 ||
                        slid_changes(&first, &first, rows) > count_set(&first) / 4);
        }
    }
}

static void it_loops_and_keeps_inside_its_frame_or_tiles_at_any_width(void **state)
{
    for (int i = 0; i < 90; i++) {
        const Plan *plan =
            PLAN("{'generator':'waterfall',%s,'width':%d,'seed':%d}", VIEWS[i % 3], 16 + i, i);
        const char *fault = broken_tiling(plan);
        fault = fault ? fault : broken_loop(plan);
        EXPECT(!fault, "seed %d: %s", i, fault);
        Canvas canvas = frame_of(plan, i % 16);
        assert_int_equal(plan->tiles, i % 3 == 2 ? TILES_X : TILES_NONE);
        if (plan->tiles) {
            assert_int_equal(count_set(&canvas), canvas.width * canvas.height);
        }
        for (int y = 0; !plan->tiles && y < canvas.height; y++) {
            Ink ink = *canvas_at(&canvas, canvas.width - 1, y);
            EXPECT(ink != ink_of(RAMP_FOAM, 2), "foam is cut off in row %d with seed %d", y, i);
        }
    }
}

static void what_does_not_fit_is_refused_by_its_key(void **state)
{
    EXPECT_CONTAINS(REFUSAL("{'generator':'waterfall','width':20,'margin':9}"), "at most 8");
    EXPECT_CONTAINS(REFUSAL("{'extends':'waterfall-tiles','width':50}"), "tile_size: ");
    EXPECT_CONTAINS(REFUSAL("{'extends':'waterfall-tiles','height':32}"), "height: ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(parts_stack_up_to_the_whole),
        TEST(tiles_laid_in_order_are_the_whole),
        TEST(any_number_of_shafts_fit_between_the_lip_and_the_foot),
        TEST(the_shaft_falls_four_pixels_a_frame_and_has_no_shorter_repeat),
        TEST(it_loops_and_keeps_inside_its_frame_or_tiles_at_any_width),
        TEST(what_does_not_fit_is_refused_by_its_key),
    };
    return RUN_TESTS(tests);
}
