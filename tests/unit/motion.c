/* The painter's parts for effects, each against the plain statement of what it does. */
#include <stdlib.h>

#include "paint/emitter.h"
#include "paint/puff.h"
#include "support/plans.h"

static Canvas blank(int width, int height)
{
    return canvas_new(test_arena(), width, height, CANVAS_INDEXED, NULL);
}

static void a_flight_is_the_sum_of_many_small_steps(void **state)
{
    for (int i = 0; i < 4; i++) {
        Flight flight = {{3, 4}, {50, -80}, {-5, 120}, i * i * 0.7};
        Flight stepped = flight;
        for (int step = 0; step < 100000; step++) {
            Point pull = point_sub(flight.acceleration, point_scale(stepped.velocity, flight.drag));
            stepped.at = point_add(stepped.at, point_scale(stepped.velocity, 1e-5));
            stepped.velocity = point_add(stepped.velocity, point_scale(pull, 1e-5));
        }
        flight = flight_after(flight, 1);
        assert_true(point_distance(flight.at, stepped.at) < 0.01);
        assert_true(point_distance(flight.velocity, stepped.velocity) < 0.01);
    }
    Flight lob = flight_lob((Point){1, 2}, 10, 7);
    assert_true(point_distance(flight_after(lob, 0.5).at, (Point){6, -5}) < 1e-9);
    assert_true(point_distance(flight_after(lob, 1).at, (Point){11, 2}) < 1e-9);
}

static void a_loop_shows_each_age_of_each_particle_once(void **state)
{
    Emitter emitter = {EMITTER_STREAM, 5, 7, .fps = 10, .variety = 1, .life = 2.3, .sway_time = 1};
    emitter_launch(&emitter, stream_named(1, "loop"), test_arena());
    int shown[5][23] = {{0}};
    for (int frame = 0; frame < emitter.frames; frame++) {
        for (ParticleState now = {0}; emitter_next(&emitter, frame, &now);) {
            shown[now.particle - emitter.particles][now.age]++;
        }
    }
    for (int i = 0; i < 5 * 23; i++) {
        assert_int_equal(shown[i / 23][i % 23], i % 23 < emitter.particles[i / 23].life);
    }
}

/* Of 100 points at random, about 39 have a neighbour within 0.4 of the mean gap. */
static void a_field_does_not_clump(void **state)
{
    Emitter emitter = {EMITTER_FIELD, 100,       20,           10,          200,
                       200,           .life = 2, .spread = 40, .speed = 30, .sway_time = 1};
    emitter_launch(&emitter, stream_named(1, "field"), test_arena());
    int crowded = 0;
    for (ParticleState a = {0}; emitter_next(&emitter, 5, &a);) {
        bool near = false;
        for (ParticleState b = {0}; emitter_next(&emitter, 5, &b);) {
            Point gap = point_sub(a.at, b.at);
            near |= a.particle != b.particle &&
                    length_of(wrap_offset(gap.x, 200), wrap_offset(gap.y, 200)) < 8;
        }
        crowded += near;
    }
    assert_in_range(crowded, 0, 25);
}

static void a_ring_is_the_edge_of_its_oval_and_dashes_share_it(void **state)
{
    for (int i = 0; i < 400; i++) {
        Rect box = {1, 1, 1 + i % 20 * 3, 1 + i / 20};
        Canvas oval = blank(64, 24);
        Canvas ring = blank(64, 24);
        oval_fill(&oval, box, 1);
        oval_draw_ring(BRUSH_OF(&ring, 1), box, (Dashes){.share = 1});
        for (int at = 0; at < 64 * 24; at++) {
            int x = at % 64;
            int y = at / 64;
            bool inside = canvas_is_set(&oval, x - 1, y) && canvas_is_set(&oval, x + 1, y) &&
                          canvas_is_set(&oval, x, y - 1) && canvas_is_set(&oval, x, y + 1);
            assert_int_equal(canvas_is_set(&ring, x, y), canvas_is_set(&oval, x, y) && !inside);
        }
    }
    Canvas arc = blank(20, 20);
    oval_draw_ring(BRUSH_OF(&arc, 1), canvas_rect(&arc), (Dashes){1, 0.25, 0.25});
    Rect bounds = canvas_bounds(&arc);
    assert_memory_equal(&bounds, (&(Rect){0, 10, 10, 10}), sizeof bounds);
}

static void a_ranked_brush_covers_nothing_stronger(void **state)
{
    const Ink ranks[] = {0, 2, 1, 1};
    Canvas canvas = blank(4, 1);
    memcpy(canvas.pixels, "\0\1\2\3", 4);
    brush_span(&(Brush){&canvas, BRUSH_RANKED, 3, .table = ranks}, 0, 4, 0);
    assert_memory_equal(canvas.pixels, "\3\1\3\3", 4);
}

static void a_lobe_is_lit_from_the_upper_left_within_its_oval(void **state)
{
    for (int size = 6; size < 30; size++) {
        Canvas canvas = blank(48, 32);
        Lobe lobe = {.box = {0, 0, size * 3 / 2, size}};
        for (Coat coat = 0; coat < COAT_COUNT; coat++) {
            lobe_draw(BRUSH_OF(&canvas, 0), lobe, (LobeInks){1, 2, 3}, coat);
        }
        Rect bounds = canvas_bounds(&canvas);
        assert_memory_equal(&bounds, &lobe.box, sizeof bounds);
        assert_int_equal(*canvas_at(&canvas, size / 2, size / 4), 3);
        assert_int_equal(*canvas_at(&canvas, size * 3 / 4, size - 1), 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_flight_is_the_sum_of_many_small_steps),
        TEST(a_loop_shows_each_age_of_each_particle_once),
        TEST(a_field_does_not_clump),
        TEST(a_ring_is_the_edge_of_its_oval_and_dashes_share_it),
        TEST(a_ranked_brush_covers_nothing_stronger),
        TEST(a_lobe_is_lit_from_the_upper_left_within_its_oval),
    };
    return RUN_TESTS(tests);
}
