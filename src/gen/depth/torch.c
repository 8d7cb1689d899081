#include "gen/depth/torch.h"

static void draw_holder(const Surface *surface, Torch torch)
{
    int top = round_int(3 * torch.size);
    int cup = max_int(2, round_int(2 * torch.size));
    for (int y = 0; y < round_int(9 * torch.size); y++) {
        int half = y < cup ? round_int(2.4 * torch.size) - y / 2 : max_int(1, (int)torch.size);
        for (int x = -half - 1; x <= half; x++) {
            Ink ink = y < cup ? ink_of(RAMP_METAL, 2 - y) : ink_of(RAMP_WOOD, x < 0 ? 2 : 1);
            bool is_line = x < -half || x == half || y == round_int(9 * torch.size) - 1;
            surface_put(surface, torch.x + x, torch.y + top + y,
                        (Fragment){.ink = is_line ? LINE_INK : ink, .depth = (int16_t)torch.depth});
        }
    }
}

/* A drop that narrows to a tip, with a wave running up it, and hotter toward its heart. */
static void draw_flame(const Surface *surface, Torch torch, double turns)
{
    double height = torch.size * (10.5 + 1.5 * sin_turns(2 * turns));
    int foot = torch.y + round_int(3 * torch.size) - 1;
    for (int y = 0; y < height; y++) {
        double up = (y + 0.5) / height;
        double half = torch.size * 3.3 * (up < 0.25 ? 0.7 + 1.2 * up : (1.08 - up) / 0.83);
        double sway = torch.size * 1.7 * up * sin_turns(turns - 0.8 * up);
        for (int x = round_int(sway - half); x < round_int(sway + half); x++) {
            double cool = length_of((x + 0.5 - sway) / (3.3 * torch.size), (up - 0.18) * 1.15);
            int step = cool < 0.33 ? 5 : cool < 0.55 ? 4 : cool < 0.76 ? 3 : 2;
            surface_put(surface, torch.x + x, foot - y,
                        (Fragment){.ink = ink_of(RAMP_FIRE, step),
                                   .shade = SHADE_GLOWING,
                                   .depth = (int16_t)torch.depth});
        }
    }
}

void torch_draw(const Surface *surface, Torch torch, double phase, int cycles)
{
    draw_holder(surface, torch);
    draw_flame(surface, torch, phase * cycles + random_unit(torch.stream, 0, 0));
}
