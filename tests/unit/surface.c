/* The surface's passes, on pictures that are typed: a digit is an owner, and also its depth. */
#include "paint/surface.h"
#include "paint/stamp.h"
#include "support/test.h"

enum {
    DEPTH_OF_DIGIT = 10
};

static Surface typed(const char *text, const Owner *owners)
{
    Stamp stamp = stamp_of(text);
    Surface surface = surface_new((Rect){-2, 5, stamp.width, stamp.height}, owners, test_arena());
    for (int i = 0; i < stamp.width * stamp.height; i++) {
        int digit = stamp_mark(&stamp, 0, i % stamp.width, i / stamp.width) - '0';
        if (digit > 0) {
            surface_put(&surface, i % stamp.width - 2, i / stamp.width + 5,
                        (Fragment){ink_of(RAMP_STONE, 3), .owner = (uint8_t)(owners ? digit : 0),
                                   .depth = (int16_t)(digit * DEPTH_OF_DIGIT)});
        }
    }
    return surface;
}

/* Each pixel as its step of the ramp, or # for a dark line. */
static void expect_steps(const Surface *surface, const char *expected)
{
    Canvas canvas =
        canvas_new(test_arena(), surface->box.width, surface->box.height, CANVAS_INDEXED, NULL);
    surface_draw(surface, &(SurfaceOutput){0}, &canvas, -surface->box.x, -surface->box.y);
    Text text = text_new(test_arena());
    for (int y = 0; y < canvas.height; y++) {
        text_add(&text, y ? "/" : "");
        for (int x = 0; x < canvas.width; x++) {
            Ink ink = *canvas_at(&canvas, x, y);
            text_printf(&text, "%c",
                        !ink                         ? '.'
                        : ink_ramp(ink) == RAMP_LINE ? '#'
                                                     : '0' + ink_step(ink));
        }
    }
    assert_string_equal(text.chars, expected);
}

static void the_nearest_fragment_stays_and_none_leaves_the_box(void **state)
{
    Surface surface = typed("22", NULL);
    surface_put(&surface, -2, 5, (Fragment){ink_of(RAMP_STONE, 5), .depth = 19});
    surface_put(&surface, -1, 5, (Fragment){ink_of(RAMP_STONE, 5), .depth = 21});
    surface_put(&surface, 0, 5, (Fragment){ink_of(RAMP_STONE, 5), .depth = 0});
    expect_steps(&surface, "53");
    assert_int_equal(surface_at(&surface, 0, 5)->ink, INK_CLEAR);
    assert_int_equal(surface_bounds(&surface).width, 2);
}

static void lines_go_around_everything_and_behind_what_stands_out(void **state)
{
    const char *picture = "....../.1244./.1244./......";
    Surface plain = typed(picture, NULL);
    surface_outline(&plain, (LineStyle){.gap = 15}, test_arena());
    expect_steps(&plain, ".####./#33#3#/#33#3#/.####.");
    static const Owner owners[] = {{0}, {.group = 1}, {.group = 1}, {0}, {.group = 4}};
    Surface owned = typed(picture, owners);
    surface_outline(&owned, (LineStyle){OUTLINE_TINTED, 5, .fold_gap = 50}, test_arena());
    expect_steps(&owned, ".0000./033130/033130/.0000.");
}

static void a_shadow_falls_under_what_stands_out(void **state)
{
    Surface surface = typed("1555/5555/5555/5555", NULL);
    surface_cast_shadows(&surface, (ShadowStyle){2, true, 20, .gap_growth = 2}, test_arena());
    expect_steps(&surface, "3333/3233/3233/3333");
}

static void the_light_keeps_a_top_lit_at_any_pitch(void **state)
{
    static const Owner owners[] = {{0}, {.tones = 3, .hard = true}};
    for (int degrees = 10; degrees < 90; degrees += 10) {
        Surface surface = typed("111", owners);
        const Vec3 faces[] = {{0, 1, 0}, {0, 0, 1}, {1, 0, 0}};
        for (int i = 0; i < COUNT_OF(faces); i++) {
            surface.pixels[i].tilt = tilt_of(view_turn(view_new(0, degrees / 360.0), faces[i]));
        }
        surface_light(&surface, degrees / 360.0);
        expect_steps(&surface, "432");
    }
}

static void the_rim_is_lit_from_the_upper_left(void **state)
{
    Surface surface = typed("111/111/111", NULL);
    surface_rim_light(&surface);
    expect_steps(&surface, "444/433/333");
}

static void a_lone_ink_or_tone_goes(void **state)
{
    const Owner owners[] = {{0}, {.ink = ink_of(RAMP_STONE, 3)}};
    Surface surface = typed("11111/11111", owners);
    surface.pixels[0].ink = ink_of(RAMP_STONE, 5);
    surface.pixels[2].shade = surface.pixels[4].shade = surface_at(&surface, 2, 6)->shade = -1;
    surface_despeckle(&surface);
    expect_steps(&surface, "33332/33332");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_nearest_fragment_stays_and_none_leaves_the_box),
        TEST(lines_go_around_everything_and_behind_what_stands_out),
        TEST(a_shadow_falls_under_what_stands_out),
        TEST(the_light_keeps_a_top_lit_at_any_pitch),
        TEST(the_rim_is_lit_from_the_upper_left),
        TEST(a_lone_ink_or_tone_goes),
    };
    return RUN_TESTS(tests);
}
