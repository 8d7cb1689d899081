#include "gen/depth/torch.h"

#include "paint/flame.h"

/* In pixels, at a size of 1. The cup's rim lies CUP_DROP under the heart of the flame. */
static const double CUP_DROP = 3, CUP_HEIGHT = 2, CUP_RADIUS = 2.4, HOLDER_HEIGHT = 9;
static const double FLAME_HEIGHT = 14, FLAME_WIDTH = 7.4, FLAME_SUNK = 1;
static const double FLAME_VIGOR = 0.7;

static void draw_holder(const Surface *surface, Torch torch)
{
    int top = torch.y + round_int(CUP_DROP * torch.size);
    int cup = max_int(2, round_int(CUP_HEIGHT * torch.size));
    int height = round_int(HOLDER_HEIGHT * torch.size);
    for (int y = 0; y < height; y++) {
        int half =
            y < cup ? round_int(CUP_RADIUS * torch.size) - y / 2 : max_int(1, (int)torch.size);
        for (int x = -half - 1; x <= half; x++) {
            Ink ink = y < cup ? ink_of(RAMP_METAL, 2 - y) : ink_of(RAMP_WOOD, x < 0 ? 2 : 1);
            bool is_line = x < -half || x == half || y == height - 1;
            surface_put(surface, torch.x + x, top + y,
                        (Fragment){is_line ? LINE_INK : ink, .depth = (int16_t)torch.depth});
        }
    }
}

static void draw_flame(const Surface *surface, Torch torch, double turns, Arena *scratch)
{
    Flame flame = {torch.stream,
                   .heading = {0, -1},
                   .width = FLAME_WIDTH * torch.size,
                   .height = FLAME_HEIGHT * torch.size,
                   .phase = turns,
                   .vigor = FLAME_VIGOR,
                   .ramp = RAMP_FIRE};
    int half = ceil_int(flame_reach(&flame));
    Canvas canvas = canvas_new(scratch, 2 * half, ceil_int(flame.height), CANVAS_INDEXED, NULL);
    flame.foot = (Point){half, canvas.height};
    flame_draw(&canvas, &flame, scratch);
    int shown = canvas.height - round_int(FLAME_SUNK * torch.size);
    int top = torch.y + round_int(CUP_DROP * torch.size) - shown;
    for (int y = 0; y < shown; y++) {
        for (int x = 0; x < canvas.width; x++) {
            Ink ink = *canvas_at(&canvas, x, y);
            if (ink) {
                surface_put(surface, torch.x - half + x, top + y,
                            (Fragment){ink, .shade = SHADE_GLOWING, .depth = (int16_t)torch.depth});
            }
        }
    }
}

void torch_draw(const Surface *surface, Torch torch, double phase, int cycles, Arena *scratch)
{
    draw_holder(surface, torch);
    draw_flame(surface, torch, phase * cycles, scratch);
}
