/* Prints the milliseconds and the bytes that libpng's defaults need to save a PNG's pixels as RGBA,
 * in memory. */
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static void count_bytes(png_structp png, png_bytep data, size_t size) /* NOLINT: libpng's type */
{
    *(size_t *)png_get_io_ptr(png) += size;
}

static double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

int main(int count, char **words)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (count != 2 || !png_image_begin_read_from_file(&image, words[1])) {
        return 2;
    }
    image.format = PNG_FORMAT_RGBA;
    png_bytep pixels = calloc(image.height, PNG_IMAGE_ROW_STRIDE(image));
    if (!pixels || !png_image_finish_read(&image, NULL, pixels, 0, NULL)) {
        free(pixels);
        return 2;
    }
    size_t size = 0;
    double start = now_ms();
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &size, count_bytes, NULL);
    png_set_IHDR(png, info, image.width, image.height, 8, PNG_COLOR_TYPE_RGB_ALPHA,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    for (size_t y = 0; y < image.height; y++) {
        png_write_row(png, pixels + y * PNG_IMAGE_ROW_STRIDE(image));
    }
    png_write_end(png, info);
    printf("%f %zu\n", now_ms() - start, size);
    png_destroy_write_struct(&png, &info);
    free(pixels);
    return 0;
}
