#include "support/sprites.h"

static const Color RED = {255, 0, 0, 255};

static const char *const PRESETS[] = {"particles", "bubbles",        "wind",         "spray",
                                      "chips",     "smoke",          "smoke-column", "dust",
                                      "rain",      "rain-splashing", "snowfall",     "leaves",
                                      "petals",    "fireflies",      "embers",       "sparks"};
static const char *const SHAPES[] = {"bubble", "gust",  "drop", "chip",  "puff", "mote",
                                     "streak", "flake", "leaf", "petal", "glow", "ember"};

/* Particles that are a block from a file, all alike and on a straight course. */
static const Plan *blocks(int side, const char *keys)
{
    write_block("block.png", side, side, RED);
    return PLAN("{'generator': 'particles', 'shape': 'sprite', 'source': 'block.png', 'variety': "
                "0, 'spread': 0, 'sway': 0, %s}",
                keys);
}

static void every_preset_shows_at_each_of_200_seeds(void **state)
{
    for (int i = 0; i < COUNT_OF(PRESETS); i++) {
        for (int seed = 1; seed <= 200; seed++) {
            const Plan *plan = PLAN("{'extends': '%s', 'seed': %d}", PRESETS[i], seed);
            Canvas canvas = frame_of(plan, plan->frame_count / 3);
            EXPECT(count_set(&canvas) >= 6, "%s at seed %d", PRESETS[i], seed);
        }
    }
}

static void a_particle_flies_by_its_speed_and_gravity(void **state)
{
    const Plan *plan = blocks(1, "'kind': 'burst', 'count': 1, 'radius': 0, 'fps': 10, 'life': 2, "
                                 "'angle': 30, 'speed': 80, 'gravity': 50");
    assert_int_equal(plan->frame_count, 20);
    assert_false(plan->animations[0].loops);
    for (int frame = 0; frame < plan->frame_count; frame++) {
        double time = frame / 10.0;
        Rect at = bounds_from_pivot(plan, frame);
        EXPECT(fabs(at.x - 40 * sqrt(3) * time) < 0.51 &&
                   fabs(at.y - (25 * time - 40) * time) < 0.51,
               "at frame %d it is at %d, %d", frame, at.x, at.y);
    }
}

static void a_particle_bounces_and_settles_on_the_floor(void **state)
{
    const Plan *plan = blocks(1, "'kind': 'burst', 'count': 1, 'radius': 0, 'fps': 20, 'speed': 0, "
                                 "'gravity': 300, 'floor': 40");
    bool rose = false;
    for (int frame = 1; frame < plan->frame_count; frame++) {
        assert_true(bounds_from_pivot(plan, frame).y <= 40);
        rose |= bounds_from_pivot(plan, frame).y < bounds_from_pivot(plan, frame - 1).y;
    }
    assert_true(rose);
    assert_int_equal(bounds_from_pivot(plan, plan->frame_count - 1).y, 40);
}

/* Each particle moves a pixel a frame, so a frame is the one before it, moved, but for the few
 * that are born or die. That must hold across the frame's edges and across the loop's end. */
static void a_field_carries_particles_over_its_edges_and_its_loop(void **state)
{
    for (int seed = 1; seed <= 20; seed++) {
        int width = 37 + seed;
        int height = 61 - seed;
        const Plan *plan =
            blocks(3, FORMAT("'seed': %d, 'width': %d, 'height': %d, 'frames': %d, 'fps': 10, "
                             "'speed': 10, 'angle': %d, 'life': 7.3, 'density': 150",
                             seed, width, height, 20 + seed, seed % 2 ? 0 : -90));
        assert_int_equal(plan->tiles, TILES_XY);
        for (int frame = 0; frame < plan->frame_count; frame++) {
            Canvas now = frame_of(plan, frame);
            Canvas next = frame_of(plan, (frame + 1) % plan->frame_count);
            int lost = 0;
            for (int i = 0; i < width * height; i++) {
                lost += canvas_is_set(&now, i % width, i / width) &&
                        !canvas_is_set(&next, (i % width + seed % 2) % width,
                                       (i / width + 1 - seed % 2) % height);
            }
            EXPECT(lost <= 2 * 9, "seed %d loses %d pixels after frame %d", seed, lost, frame);
        }
    }
}

static void drawn_shapes_wrap_so_that_the_edges_are_as_full_as_the_middle(void **state)
{
    int edge = 0;
    int middle = 0;
    for (int seed = 1; seed <= 400; seed++) {
        Canvas canvas = frame_of(PLAN("{'generator': 'particles', 'shape': 'puff', 'seed': %d, "
                                      "'width': 45, 'height': 45, 'density': 40}",
                                      seed),
                                 0);
        for (int i = 0; i < 45; i++) {
            edge += canvas_is_set(&canvas, 0, i) + canvas_is_set(&canvas, i, 44);
            middle += canvas_is_set(&canvas, 22, i) + canvas_is_set(&canvas, i, 22);
        }
    }
    EXPECT(edge > middle * 0.8 && edge < middle * 1.25, "%d against %d", edge, middle);
}

static void density_counts_what_is_seen_whatever_the_life(void **state)
{
    for (int life = 1; life < 12; life += 5) {
        Canvas canvas = frame_of(
            blocks(1, FORMAT("'width': 300, 'height': 200, 'density': 20, 'life': %d", life)), 7);
        assert_in_range(count_set(&canvas), 108, 132);
    }
}

static void a_stream_or_burst_is_never_cut_by_its_frame(void **state)
{
    for (int i = 0; i < 4 * COUNT_OF(SHAPES); i++) {
        const Plan *plan =
            PLAN("{'generator': 'particles', 'shape': '%s', 'kind': '%s', 'outline': %s, 'spread': "
                 "360, 'seed': %d}",
                 SHAPES[i / 4], i % 2 ? "burst" : "stream", i & 2 ? "true" : "false", i);
        Rect all = {0};
        for (int frame = 0; frame < plan->frame_count; frame++) {
            Canvas canvas = frame_of(plan, frame);
            all = rect_union(all, canvas_bounds(&canvas));
        }
        Rect inside = {1, 1, plan->frames[0].width - 2, plan->frames[0].height - 2};
        assert_memory_equal(&all, &inside, sizeof all);
    }
}

static void each_shape_draws_at_each_size_or_names_its_limit(void **state)
{
    for (int i = 0; i < COUNT_OF(SHAPES); i++) {
        for (int size = 1; size <= 64; size += size < 9 ? 1 : 11) {
            Error error;
            const Plan *plan = try_plan(
                FORMAT("{'generator': 'particles', 'shape': '%s', 'size': %d}", SHAPES[i], size),
                &error);
            if (plan) {
                Canvas canvas = frame_of(plan, 0);
                assert_true(count_set(&canvas) > 0);
            } else {
                assert_true(size > 4);
                EXPECT_CONTAINS(error.message, "size: ");
            }
        }
    }
}

static int count_solid(const Canvas *canvas)
{
    int solid = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        solid += canvas_color(canvas, i % canvas->width, i / canvas->width).a == 255;
    }
    return solid;
}

static void a_hard_fill_has_no_translucent_pixel(void **state)
{
    static const char *const translucent[] = {"bubbles", "wind",     "smoke-column", "dust",
                                              "rain",    "snowfall", "fireflies",    "embers"};
    for (int i = 0; i < COUNT_OF(translucent); i++) {
        Canvas soft = frame_of(PLAN("{'extends': '%s'}", translucent[i]), 3);
        Canvas hard = frame_of(PLAN("{'extends': '%s', 'fill': 'hard'}", translucent[i]), 3);
        EXPECT(count_solid(&soft) < count_set(&soft), "%s is all solid", translucent[i]);
        EXPECT(count_solid(&hard) == count_set(&hard), "%s stays translucent", translucent[i]);
    }
}

/* The same particles, with and without their faintest tone, whose place others must keep. */
static void a_halo_never_hides_a_neighbour(void **state)
{
    const char *crowd = "'extends': 'fireflies', 'width': 48, 'height': 48, 'density': 300";
    Canvas soft = frame_of(PLAN("{%s}", crowd), 0);
    Canvas hard = frame_of(PLAN("{%s, 'fill': 'hard'}", crowd), 0);
    for (int i = 0; i < 48 * 48; i++) {
        assert_int_equal(canvas_color(&soft, i % 48, i / 48).a > 64,
                         canvas_is_set(&hard, i % 48, i / 48));
    }
}

static void smoke_is_solid_until_it_parts_and_ends_translucent(void **state)
{
    for (int seed = 1; seed <= 12; seed++) {
        const Plan *plan = PLAN("{'extends': 'smoke', 'seed': %d}", seed);
        Canvas early = frame_of(plan, plan->frame_count / 3);
        Canvas late = frame_of(plan, plan->frame_count - 3);
        assert_int_equal(count_solid(&early), count_set(&early));
        assert_int_equal(count_solid(&late), 0);
        assert_true(count_set(&late) > 0);
    }
}

/* A line down through a spiral crosses it at least three times. */
static void a_gust_shows_its_curl_for_a_third_of_its_life(void **state)
{
    for (int seed = 1; seed <= 12; seed++) {
        const Plan *plan = PLAN("{'generator': 'particles', 'shape': 'gust', 'kind': 'burst', "
                                "'count': 1, 'angle': %d, 'spread': 0, 'speed': 40, 'seed': %d}",
                                seed % 2 * 180, seed);
        int curled = 0;
        for (int frame = 0; frame < plan->frame_count; frame++) {
            Canvas canvas = frame_of(plan, frame);
            Rect all = canvas_bounds(&canvas);
            int x = seed % 2 ? all.x + 6 : all.x + all.width - 7;
            int crossings = 0;
            for (int y = 0; y < canvas.height; y++) {
                crossings += canvas_is_set(&canvas, x, y) && !canvas_is_set(&canvas, x, y - 1);
            }
            curled += crossings >= 3;
        }
        EXPECT(3 * curled >= plan->frame_count, "seed %d curls in %d frames", seed, curled);
    }
}

static void a_field_too_small_for_a_gust_is_refused(void **state)
{
    EXPECT_CONTAINS(REFUSAL("{'extends': 'wind', 'width': 16, 'height': 16}"), "width: ");
    assert_non_null(PLAN("{'extends': 'wind', 'width': 64, 'height': 16}"));
}

static void a_typed_shape_is_drawn_from_its_stamps_or_refused_by_its_place(void **state)
{
    const char *one = "'generator': 'particles', 'kind': 'burst', 'count': 1";
    const Plan *plan = PLAN(
        "{%s, 'shape': {'ramp': 'cloth', 'size': 2, 'stamps': [['0'], ['2.2/222/.0.']]}}", one);
    Canvas heart = frame_of(plan, 3);
    assert_int_equal(count_color(&heart, plan->scheme->inks[ink_of(RAMP_CLOTH, 3)]), 5);
    assert_int_equal(count_color(&heart, plan->scheme->inks[ink_of(RAMP_CLOTH, 5)]), 1);
    EXPECT_CONTAINS(REFUSAL("{%s, 'shape': {'stamps': [['0'], ['0', '00/0']]}}", one),
                    "shape.stamps.1.1: ");
    EXPECT_CONTAINS(REFUSAL("{%s, 'shape': {'extends': 'leaf', 'stamps': [['a']]}}", one),
                    "may hold only");
}

static void too_many_particles_are_refused(void **state)
{
    EXPECT_CONTAINS(REFUSAL("{'generator': 'particles', 'width': 16000, 'height': 16000, 'frames': "
                            "1, 'density': 500}"),
                    "density: ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_preset_shows_at_each_of_200_seeds),
        TEST(a_particle_flies_by_its_speed_and_gravity),
        TEST(a_particle_bounces_and_settles_on_the_floor),
        TEST(a_field_carries_particles_over_its_edges_and_its_loop),
        TEST(drawn_shapes_wrap_so_that_the_edges_are_as_full_as_the_middle),
        TEST(density_counts_what_is_seen_whatever_the_life),
        TEST(a_stream_or_burst_is_never_cut_by_its_frame),
        TEST(each_shape_draws_at_each_size_or_names_its_limit),
        TEST(a_hard_fill_has_no_translucent_pixel),
        TEST(a_halo_never_hides_a_neighbour),
        TEST(smoke_is_solid_until_it_parts_and_ends_translucent),
        TEST(a_gust_shows_its_curl_for_a_third_of_its_life),
        TEST(a_field_too_small_for_a_gust_is_refused),
        TEST(a_typed_shape_is_drawn_from_its_stamps_or_refused_by_its_place),
        TEST(too_many_particles_are_refused),
    };
    return RUN_TESTS(tests);
}
