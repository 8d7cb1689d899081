/* The painter's kernels, each against the plain statement of what it does. */
#include "paint/bevel.h"
#include "paint/clusters.h"
#include "paint/despeckle.h"
#include "paint/erode.h"
#include "paint/noise.h"
#include "paint/oval.h"
#include "paint/scatter.h"
#include "paint/shape.h"
#include "paint/stamp.h"
#include "paint/voronoi.h"
#include "support/test.h"

static Canvas blank(int width, int height)
{
    return canvas_new(test_arena(), width, height, CANVAS_INDEXED, NULL);
}

static Canvas typed(const char *text)
{
    Stamp stamp = stamp_of(text);
    Canvas canvas = blank(stamp.width, stamp.height);
    stamp_draw(BRUSH_OF(&canvas, ink_of(RAMP_STONE, 3)), &stamp, 0, 0, 0);
    return canvas;
}

static void expect_picture(const Canvas *canvas, const char *expected)
{
    Text text = text_new(test_arena());
    for (int y = 0; y < canvas->height; y++) {
        text_add(&text, y ? "/" : "");
        for (int x = 0; x < canvas->width; x++) {
            Ink ink = *canvas_at(canvas, x, y);
            text_printf(&text, "%c", ink ? '0' + ink_step(ink) : '.');
        }
    }
    assert_string_equal(text.chars, expected);
}

static int count_set(const Canvas *canvas)
{
    int count = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        count += canvas->pixels[i] != 0;
    }
    return count;
}

static void each_brush_takes_its_own_pixels(void **state)
{
    const char *const expected[] = {"555", "513", ".55", ".53", "553", ".02"};
    Ink ranks[INK_COUNT] = {0};
    ranks[ink_of(RAMP_STONE, 3)] = 1;
    for (BrushMode mode = BRUSH_PAINT; mode <= BRUSH_SHADE; mode++) {
        Canvas canvas = typed(".13");
        Brush brush = {&canvas,     mode, ink_of(RAMP_STONE, 5), ink_of(RAMP_STONE, 1),
                       .steps = -1, ranks};
        brush_box(&brush, (Rect){-2, -2, 9, 9});
        expect_picture(&canvas, expected[mode]);
    }
}

static void a_wrapping_brush_comes_in_at_the_far_side(void **state)
{
    Canvas canvas = typed("1111/1111/1111");
    brush_box(&(Brush){&canvas, BRUSH_SHADE, .steps = 1, .wrap = WRAP_XY}, (Rect){-1, 2, 2, 2});
    expect_picture(&canvas, "2112/1111/2112");
    brush_span(&(Brush){&canvas, BRUSH_SHADE, .steps = 1, .wrap = WRAP_X}, -5, 9, 1);
    expect_picture(&canvas, "2112/2222/2112");
}

static void a_rim_lies_on_the_side_that_is_asked(void **state)
{
    Canvas canvas = typed(".22./2222/.22.");
    brush_rim(&(Brush){&canvas, BRUSH_SHADE, .steps = 2}, &canvas, 0, -1);
    expect_picture(&canvas, ".44./4224/.22.");
}

static void ovals_fill_their_box_and_mirror(void **state)
{
    for (int width = 1; width < 40; width++) {
        for (int height = 1; height < 40; height += 3) {
            Canvas canvas = blank(width, height);
            oval_fill(&canvas, canvas_rect(&canvas), 9);
            assert_int_equal(rect_area(canvas_bounds(&canvas)), width * height);
            for (int i = 0; i < width * height; i++) {
                assert_int_equal(canvas.pixels[i], canvas.pixels[width * height - 1 - i]);
                assert_int_equal(canvas.pixels[i] != 0,
                                 oval_holds(canvas_rect(&canvas), i % width, i / width));
            }
        }
    }
}

static void a_line_has_equal_runs(void **state)
{
    Canvas canvas = blank(6, 3);
    line_draw(BRUSH_OF(&canvas, ink_of(RAMP_STONE, 1)), (Point){5.5, 0.5}, (Point){0.5, 2.5});
    expect_picture(&canvas, "....11/..11../11....");
}

static void polygons_that_share_an_edge_share_no_pixel(void **state)
{
    Stream stream = stream_named(1, "polygons");
    for (int i = 0; i < 50; i++) {
        Canvas canvas = typed("1111111/1111111/1111111/1111111");
        Point top = {random_real(stream, i, 0, 0, 7), 0};
        Point middle = {random_int(stream, i, 1, 0, 14) / 2.0, 2.5};
        Brush brush = {&canvas, BRUSH_SHADE, .steps = 1};
        polygon_draw(&brush, (Point[]){{0, 0}, top, middle, {3, 4}, {0, 4}}, 5);
        polygon_draw(&brush, (Point[]){top, {7, 0}, {7, 4}, {3, 4}, middle}, 5);
        expect_picture(&canvas, "2222222/2222222/2222222/2222222");
    }
}

static void a_taper_is_unbroken_to_its_tip(void **state)
{
    Canvas canvas = blank(60, 12);
    taper_draw(BRUSH_OF(&canvas, 9), (Taper){{{4, 6}, {30, -2}, {59.5, 11.5}}, 4, 0});
    for (int x = 0; x < 60; x++) {
        Canvas column = canvas_window(&canvas, (Rect){x, 0, 1, 12});
        int thickness = canvas_bounds(&column).height;
        EXPECT(thickness >= (x == 4 ? 8 : 1) && thickness <= (x > 55 ? 1 : 9), "column %d", x);
    }
}

static void stamps_turn_and_shade(void **state)
{
    Canvas canvas = blank(2, 3);
    Stamp stamp = stamp_of("l=./D05");
    stamp_draw(BRUSH_OF(&canvas, ink_of(RAMP_STONE, 3)), &stamp, STAMP_TRANSPOSE | STAMP_MIRROR_X,
               0, 0);
    expect_picture(&canvas, "14/03/5.");
    Error error;
    assert_true(stamp_read("l=./D05", RAMP_STONE, 3, &stamp, &error));
    const char *const bad[] = {"", "11/1", "1/11", "11/11/", "1111", "1x", "7", "11/1/111"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        EXPECT(!stamp_read(bad[i], RAMP_STONE, 3, &stamp, &error), "\"%s\" was read", bad[i]);
    }
}

static void despeckle_keeps_what_it_is_told_to(void **state)
{
    static const struct {
        int options;
        const char *after;
    } cases[] = {
        {0, "2222222.../2222222.../2222222.../2222222..."},
        {DESPECKLE_KEEP_LINES, "2222222.../2422222.../2242222.../2222222..."},
        {DESPECKLE_KEEP_SHAPE, "2222222.../22222.2.1./2222222.../2222222..."},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Canvas canvas = typed("2222222.../24222.2.1./2242222.../2222222...");
        despeckle(&canvas, cases[i].options, WRAP_NONE, test_arena());
        expect_picture(&canvas, cases[i].after);
    }
    Canvas canvas = typed("22222/24422/22222/22.../22.1.");
    despeckle_clusters(&canvas, 3, 0, test_arena());
    expect_picture(&canvas, "22222/22222/22222/22.../22.1.");
}

static void small_clusters_are_found_by_sides_or_by_corners(void **state)
{
    Canvas canvas = typed("22222./21222./22122./22212./2.222./222221");
    const char *const wanted[] = {"1 1 1 1 1 ", "3 1 1 "};
    for (int corners = 0; corners < 2; corners++) {
        const char *sizes = "";
        for (Cluster at = cluster_search(&canvas, 4, 9, corners, test_arena());
             cluster_next(&at);) {
            sizes = FORMAT("%s%d ", sizes, at.count);
        }
        assert_string_equal(sizes, wanted[corners]);
    }
}

static void a_dithering_brush_covers_its_share_wherever_a_span_starts(void **state)
{
    Canvas canvas = blank(7, 2);
    Brush brush = {&canvas, BRUSH_DITHER, ink_of(RAMP_STONE, 1), .cover = 0.5};
    brush_box(&brush, (Rect){1, 0, 6, 2});
    expect_picture(&canvas, "..1.1.1/.1.1.1.");
}

static void distances_are_exact(void **state)
{
    for (Wrap wrap = WRAP_NONE; wrap <= WRAP_XY; wrap++) {
        Canvas canvas = blank(13, 9);
        for (int i = 0; i < 13 * 9; i++) {
            canvas.pixels[i] = random_chance(stream_named(wrap, "holes"), i, 0, 0.95);
        }
        const float *distances = bevel_distances(&canvas, 20, wrap, test_arena());
        for (int i = 0; i < 13 * 9; i++) {
            double least = 20;
            for (int j = 0; j < 39 * 27; j++) {
                int x = j % 39 - 13;
                int y = j / 39 - 9;
                if (!canvas_is_set(&canvas, wrap & WRAP_X ? wrap_int(x, 13) : x,
                                   wrap & WRAP_Y ? wrap_int(y, 9) : y)) {
                    least = min_real(least, length_of(x - i % 13, y - i / 13));
                }
            }
            EXPECT(fabs(distances[i] - least) < 1e-5, "wrap %d, pixel %d", wrap, i);
        }
    }
}

static void a_bevel_faces_out_at_its_edge(void **state)
{
    Canvas canvas = blank(15, 15);
    oval_fill(&canvas, canvas_rect(&canvas), 9);
    Bevel bevel = bevel_new(&canvas, 3, WRAP_NONE, test_arena());
    assert_true(bevel_normal(&bevel, 7, 0).y > 0.5 && bevel_normal(&bevel, 0, 7).x < -0.5 &&
                bevel_normal(&bevel, 7, 7).z == 1);
}

static void erosion_takes_its_share_and_gives_nothing_back(void **state)
{
    Canvas before = blank(40, 40);
    oval_fill(&before, canvas_rect(&before), 9);
    int whole = count_set(&before);
    for (int tenths = 1; tenths <= 10; tenths++) {
        Canvas canvas = blank(40, 40);
        oval_fill(&canvas, canvas_rect(&canvas), 9);
        erode(&canvas, (Erosion){stream_named(1, "bites"), tenths / 10.0, 5, 0.4, WRAP_NONE},
              test_arena());
        assert_true(fabs(1 - (double)count_set(&canvas) / whole - tenths / 10.0) < 0.02);
        for (int i = 0; i < 40 * 40; i++) {
            assert_true(canvas.pixels[i] <= before.pixels[i]);
        }
        before = canvas;
    }
}

static void a_noise_field_is_the_plain_noise(void **state)
{
    Stream stream = stream_named(3, "noise");
    const float *field =
        noise_field((NoiseSpec){stream, {7, 0.4}, 0, WRAP_X}, 30, 20, test_arena());
    for (int i = 0; i < 30 * 20; i++) {
        assert_true(fabs(field[i] - noise_plane(stream, i % 30 * 4 / 30.0, i / 30 * 2.5, 4, 0)) <
                    1e-6);
    }
}

static void a_pixel_belongs_to_the_nearest_site_round_the_wrap(void **state)
{
    enum {
        SIDE = 24,
        SITES = 9
    };
    Point sites[SITES];
    for (int i = 0; i < SITES; i++) {
        sites[i] = point_scale(scatter_point(stream_named(5, "sites"), i), SIDE);
    }
    Voronoi cells = voronoi_new(SIDE, SIDE, WRAP_XY, test_arena());
    for (int i = 0; i < SITES; i++) {
        voronoi_add(&cells, (Site){sites[i], .reach = SIDE / 2, .owner = (uint16_t)i});
    }
    for (int i = 0; i < SIDE * SIDE; i++) {
        double distances[SITES];
        for (int j = 0; j < SITES; j++) {
            distances[j] = length_of(wrap_offset(i % SIDE + 0.5 - sites[j].x, SIDE),
                                     wrap_offset(i / SIDE + 0.5 - sites[j].y, SIDE));
        }
        for (int j = 0; j < SITES; j++) {
            assert_true(distances[cells.owners[i]] < distances[j] + 0.05);
        }
        assert_true(distances[cells.owners[i]] < 8); /* the sites leave no hole */
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(each_brush_takes_its_own_pixels),
        TEST(a_wrapping_brush_comes_in_at_the_far_side),
        TEST(a_rim_lies_on_the_side_that_is_asked),
        TEST(ovals_fill_their_box_and_mirror),
        TEST(a_line_has_equal_runs),
        TEST(polygons_that_share_an_edge_share_no_pixel),
        TEST(a_taper_is_unbroken_to_its_tip),
        TEST(stamps_turn_and_shade),
        TEST(despeckle_keeps_what_it_is_told_to),
        TEST(small_clusters_are_found_by_sides_or_by_corners),
        TEST(a_dithering_brush_covers_its_share_wherever_a_span_starts),
        TEST(distances_are_exact),
        TEST(a_bevel_faces_out_at_its_edge),
        TEST(erosion_takes_its_share_and_gives_nothing_back),
        TEST(a_noise_field_is_the_plain_noise),
        TEST(a_pixel_belongs_to_the_nearest_site_round_the_wrap),
    };
    return RUN_TESTS(tests);
}
