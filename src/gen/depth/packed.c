#include "gen/depth/packed.h"

static int cube_level(int channel, int cube)
{
    return (channel * (cube - 1) + 127) / 255;
}

static int cube_number(Color color, int cube)
{
    return (cube_level(color.r, cube) * cube + cube_level(color.g, cube)) * cube +
           cube_level(color.b, cube);
}

static uint8_t cube_channel(int level, int cube)
{
    return (uint8_t)((level * 255 + (cube - 1) / 2) / (cube - 1));
}

static Color cube_color(int number, int cube, uint8_t alpha)
{
    return (Color){cube_channel(number / cube / cube, cube),
                   cube_channel(number / cube % cube, cube), cube_channel(number % cube, cube),
                   alpha};
}

Color cube_round(Color color, int cube)
{
    return cube_color(cube_number(color, cube), cube, color.a);
}

Color packed_pixel(Color color, int bits, int cube)
{
    int slices = bits & ~PACKED_DARKEN;
    uint8_t kept = (uint8_t)(cube == CUBE_PLAIN ? slices : bits);
    return slices ? (Color){0, (uint8_t)cube_number(color, cube), kept, 255} : (Color){0};
}

bool packed_read(Color pixel, int cube, Color *color, int *bits)
{
    *color = cube_color(pixel.g, cube, pixel.a);
    *bits = pixel.b;
    return pixel.a == 0 || (pixel.r == 0 && pixel.a == 255 && pixel.g < cube * cube * cube);
}
