#include "view/font.h"

static char printable(char character)
{
    return (char)(character >= ' ' && character <= '~' ? character : '?');
}

static Glyph glyph_of(char character)
{
    Glyph glyph = {0};
    glyph_find((uint32_t)printable(character), &glyph);
    return glyph;
}

int font_width(const char *text)
{
    int width = 0;
    for (; *text; text++) {
        width += glyph_of(*text).width + (text[1] != '\0');
    }
    return width;
}

void font_draw(const Canvas *canvas, const char *text, int x, int y, int scale, Color color)
{
    for (; *text; text++) {
        Glyph glyph = glyph_of(*text);
        for (int row = 0; row < FONT_HEIGHT * scale; row++) {
            for (int column = 0; column < glyph.width * scale; column++) {
                if (glyph_has_dot(&glyph, column / scale, GLYPH_ACCENT + row / scale) &&
                    canvas_contains(canvas, x + column, y + row)) {
                    canvas_rgba_row(canvas, y + row)[x + column] = color;
                }
            }
        }
        x += (glyph.width + 1) * scale;
    }
}

const char *font_printable(Arena *arena, const char *text)
{
    char *copy = ARENA_ARRAY(arena, char, strlen(text) + 1);
    for (char *out = copy; *text; text++) {
        bool continues_character = ((uint8_t)*text & 0xc0) == 0x80;
        if (!continues_character) {
            *out++ = printable(*text);
        }
    }
    return copy;
}
