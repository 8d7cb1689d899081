/* A torch on a bracket, to show where a light is. */
#include "gen/depth/diorama.h"
#include "paint/flame.h"

/* In pixels, at a size of 1. The cup's rim lies CUP_DROP under the light. */
static const double CUP_DROP = 3, CUP_HEIGHT = 2, CUP_RADIUS = 2.4, HOLDER_HEIGHT = 8;
static const double FLAME_HEIGHT = 14, FLAME_WIDTH = 7.4, FLAME_SUNK = 1;
static const double FLAME_VIGOR = 0.7;

void torch_draw(const Surface *surface, const Lamp *lamp, double size, Stream stream, double turns,
                Arena *scratch)
{
    Flame flame = {stream, .heading = {0, -1}, FLAME_WIDTH * size, FLAME_HEIGHT * size,
                   turns,  FLAME_VIGOR,        .ramp = RAMP_FIRE};
    int middle = ceil_int(flame_reach(&flame)) + 1;
    int rim = ceil_int(flame.height) - round_int(FLAME_SUNK * size);
    int height = round_int(HOLDER_HEIGHT * size);
    Canvas canvas = canvas_new(scratch, 2 * middle, rim + height + 1, CANVAS_INDEXED, NULL);
    flame.foot = (Point){middle, ceil_int(flame.height)};
    flame_draw(&canvas, &flame, scratch);
    for (int y = 0; y <= height; y++) {
        bool is_cup = y < max_int(2, round_int(CUP_HEIGHT * size));
        int half = is_cup ? round_int(CUP_RADIUS * size) - y / 2 : max_int(1, (int)size);
        for (int x = -half - 1; x <= half; x++) {
            Ink ink = is_cup ? ink_of(RAMP_METAL, 2 - y) : ink_of(RAMP_WOOD, x < 0 ? 2 : 1);
            bool is_line = x < -half || x == half || y == height;
            canvas_put(&canvas, middle + x, rim + y, is_line ? ink_of(RAMP_LINE, 0) : ink);
        }
    }
    int left = round_int(lamp->at.x) - middle;
    int top = round_int(lamp->at.y) + round_int(CUP_DROP * size) - rim;
    for (int i = 0; i < canvas.width * canvas.height; i++) {
        Fragment dot = {canvas.pixels[i], .depth = (int16_t)lamp->depth};
        dot.shade = ink_ramp(canvas.pixels[i]) == RAMP_FIRE ? SHADE_GLOWING : 0;
        if (dot.ink) {
            surface_put(surface, left + i % canvas.width, top + i / canvas.width, dot);
        }
    }
}
