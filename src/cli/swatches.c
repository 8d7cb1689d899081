#include "cli/swatches.h"

void swatch_add(Text *line, Color color, Color other, int width)
{
    text_printf(line, "\033[48;2;%d;%d;%d;38;2;%d;%d;%dm", color.r, color.g, color.b, other.r,
                other.g, other.b);
    for (int i = 0; i < width; i++) {
        text_add(line, color_equal(color, other) ? " " : "\xe2\x96\x92"); /* a medium shade */
    }
    text_add(line, "\033[m");
}

const char *swatches_text(Arena *arena, ColorList colors, int width)
{
    Text line = text_new(arena);
    for (int i = 0; i < colors.count; i++) {
        swatch_add(&line, colors.items[i], colors.items[i], width);
    }
    return line.chars;
}
