/* What the PNG and APNG writers make is read back exactly. */
#include <png.h>

#include "base/random.h"
#include "codec/apng_write.h"
#include "codec/png_read.h"
#include "codec/sprite_read.h"
#include "support/test.h"

enum {
    FRAMES = 12,
    COLOR_TYPE_AT = 25
};

/* Runs of random colours, from the `first` of an endless list on. */
static Canvas mottled(int width, int height, int first, int colors)
{
    Canvas canvas = canvas_new(test_arena(), width, height, CANVAS_RGBA, NULL);
    for (int i = 0; i < width * height; i++) {
        int color = first + (int)(mix_bits((uint32_t)(first + i / 3)) % (uint32_t)colors);
        canvas_rgba_row(&canvas, 0)[i] = (Color){(uint8_t)color, (uint8_t)(color >> 8), 7, 200};
    }
    return canvas;
}

static void expect_picture(Bytes png, const Canvas *expected)
{
    Canvas read;
    Error error;
    assert_true(pngfile_decode(test_arena(), png, &read, &error));
    assert_true(canvas_equal(&read, expected));
}

static void a_page_in_parts_is_the_same_on_any_number_of_threads(void **state)
{
    Pool *pool = pool_new(3);
    for (int colors = 100; colors <= 1000; colors *= 10) {
        Canvas page = mottled(701, 503, 0, colors);
        Bytes png = pngfile_encode(test_arena(), &page, (PngOptions){0}, pool);
        assert_true(bytes_equal(png, pngfile_encode(test_arena(), &page, (PngOptions){0}, NULL)));
        expect_picture(png, &page);
    }
    pool_free(pool);
}

static void draw_frame(const void *frames, int frame, const Canvas *canvas)
{
    canvas_copy(canvas, (const Canvas *)frames + frame, 0, 0);
}

static void expect_frame(void *frames, int frame, const Canvas *picture)
{
    assert_true(canvas_equal(picture, (const Canvas *)frames + frame));
}

/* Each frame changes a box of the one before, to new colours. */
static void expect_apng(int colors_in_frame, int color_type)
{
    Canvas frames[FRAMES];
    int durations[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        Canvas box = mottled(3 * i + 5, 29 - 2 * i, i * colors_in_frame, colors_in_frame);
        frames[i] = canvas_new(test_arena(), 50, 40, CANVAS_RGBA, NULL);
        if (i) {
            canvas_copy(&frames[i], &frames[i - 1], 0, 0);
        }
        canvas_copy(&frames[i], &box, i * 7 % 31, i * 5 % 23);
        durations[i] = 10 + i;
    }
    Workspace work = {test_arena(), pool_new(3)};
    Bytes apng =
        apng_encode(&(AnimationFrames){*frames, durations, FRAMES, true, draw_frame, frames},
                    (PngOptions){0}, &work);
    pool_free(work.pool);
    assert_int_equal(apng.data[COLOR_TYPE_AT], color_type);
    SpriteFile file;
    Error error;
    assert_true(sprite_file_open(&file, test_arena(), apng, &error));
    assert_int_equal(file.frame_count, FRAMES);
    assert_int_equal(file.frames[FRAMES - 1].duration, durations[FRAMES - 1]);
    assert_true(sprite_file_decode(&file, test_arena(), expect_frame, frames, &error));
}

static void an_apng_is_indexed_unless_a_late_frame_has_too_many_colours(void **state)
{
    expect_apng(20, PNG_COLOR_TYPE_PALETTE);
    expect_apng(40, PNG_COLOR_TYPE_RGB_ALPHA);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_page_in_parts_is_the_same_on_any_number_of_threads),
        TEST(an_apng_is_indexed_unless_a_late_frame_has_too_many_colours),
    };
    return RUN_TESTS(tests);
}
