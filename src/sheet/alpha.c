#include "sheet/alpha.h"

static void multiply(Color *colors, size_t count)
{
    for (Color *color = colors; color < colors + count; color++) {
        *color = (Color){channel_times(color->r, color->a), channel_times(color->g, color->a),
                         channel_times(color->b, color->a), color->a};
    }
}

static uint8_t divided(uint8_t level, uint8_t alpha)
{
    return alpha ? (uint8_t)min_int(255, (level * 255 + alpha / 2) / alpha) : 0;
}

void alpha_unmultiply(const Canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++) {
        Color *row = canvas_rgba_row(canvas, y);
        for (Color *color = row; color < row + canvas->width; color++) {
            *color = (Color){divided(color->r, color->a), divided(color->g, color->a),
                             divided(color->b, color->a), color->a};
        }
    }
}

enum {
    STEP_STRAIGHT = 2, /* chamfer distances, so that a side neighbour wins over a corner's */
    STEP_DIAGONAL = 3
};

/* Each pixel takes the colour of a neighbour already passed, if that one's came from nearer. */
static void sweep(const Canvas *canvas, uint16_t *distances, int way)
{
    static const int behind[][3] = {{-1, 0, STEP_STRAIGHT},
                                    {0, -1, STEP_STRAIGHT},
                                    {-1, -1, STEP_DIAGONAL},
                                    {1, -1, STEP_DIAGONAL}};
    Color *colors = canvas_rgba_row(canvas, 0);
    int width = canvas->width;
    for (int y = way > 0 ? 0 : canvas->height - 1; y >= 0 && y < canvas->height; y += way) {
        for (int x = way > 0 ? 0 : width - 1; x >= 0 && x < width; x += way) {
            int at = y * width + x;
            for (int i = 0; distances[at] && i < COUNT_OF(behind); i++) {
                int from = at + way * (behind[i][1] * width + behind[i][0]);
                if (canvas_contains(canvas, x + way * behind[i][0], y + way * behind[i][1]) &&
                    distances[from] + behind[i][2] < distances[at]) {
                    distances[at] = (uint16_t)(distances[from] + behind[i][2]);
                    colors[at] = (Color){colors[from].r, colors[from].g, colors[from].b, 0};
                }
            }
        }
    }
}

/* Every clear pixel takes the colour of the nearest that is not, so mipmaps keep it too. */
static void bleed(const Canvas *canvas)
{
    Arena *scratch = arena_new();
    int count = canvas->width * canvas->height;
    uint16_t *distances = ARENA_ARRAY(scratch, uint16_t, count);
    for (int i = 0; i < count; i++) {
        distances[i] = canvas_rgba_row(canvas, 0)[i].a ? 0 : UINT16_MAX;
    }
    sweep(canvas, distances, 1);
    sweep(canvas, distances, -1);
    arena_free(scratch);
}

Canvas alpha_apply(const Canvas *page, SheetAlpha alpha, Arena *arena)
{
    if (alpha == ALPHA_STRAIGHT) {
        return *page;
    }
    Canvas result = *page;
    if (alpha == ALPHA_PREMULTIPLIED && page->depth == CANVAS_INDEXED) {
        Palette *palette = arena_copy(arena, page->palette, 1, sizeof *palette);
        multiply(palette->colors, INK_COUNT);
        result.palette = palette;
        return result;
    }
    result = canvas_new(arena, page->width, page->height, CANVAS_RGBA, NULL);
    canvas_copy(&result, page, 0, 0);
    if (alpha == ALPHA_BLEED) {
        bleed(&result);
    } else {
        multiply(canvas_rgba_row(&result, 0), (size_t)result.width * (size_t)result.height);
    }
    return result;
}
