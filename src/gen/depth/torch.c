#include "gen/depth/torch.h"

/* In pixels, at a size of 1. The cup's rim lies CUP_DROP under the heart of the flame. */
static const double CUP_DROP = 3, CUP_HEIGHT = 2, CUP_RADIUS = 2.4, HOLDER_HEIGHT = 9;
static const double FLAME_HEIGHT = 10.5, FLAME_LEAP = 1.5, FLAME_RADIUS = 3.3, FLAME_SWAY = 1.7;

/* As shares of the flame's height: where it is widest and hottest, and where its sides would meet.
 */
static const double WIDEST_AT = 0.25, HEART_AT = 0.18, POINT_AT = 1.08;
static const double FOOT_WIDTH = 0.7;  /* of its widest */
static const double SWAY_LAG = 0.8;    /* turns, from its foot to its tip */
static const double COOLING_UP = 1.15; /* over its height, where its radius counts 1 */
static const double COOLER_FROM[] = {0.33, 0.55, 0.76}; /* each a step down from the hottest */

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

/* A drop that narrows to a tip, with a wave running up it, and hotter toward its heart. */
static void draw_flame(const Surface *surface, Torch torch, double turns)
{
    double height = torch.size * (FLAME_HEIGHT + FLAME_LEAP * sin_turns(2 * turns));
    double radius = torch.size * FLAME_RADIUS;
    int foot = torch.y + round_int(CUP_DROP * torch.size) - 1;
    for (int y = 0; y < height; y++) {
        double up = (y + 0.5) / height;
        double half = radius * min_real(lerp(FOOT_WIDTH, 1, up / WIDEST_AT),
                                        (POINT_AT - up) / (POINT_AT - WIDEST_AT));
        double sway = torch.size * FLAME_SWAY * up * sin_turns(turns - SWAY_LAG * up);
        for (int x = round_int(sway - half); x < round_int(sway + half); x++) {
            double cool = length_of((x + 0.5 - sway) / radius, (up - HEART_AT) * COOLING_UP);
            int steps =
                (cool >= COOLER_FROM[0]) + (cool >= COOLER_FROM[1]) + (cool >= COOLER_FROM[2]);
            surface_put(surface, torch.x + x, foot - y,
                        (Fragment){(Ink)(INK_LAST_FIRE - steps), .shade = SHADE_GLOWING,
                                   .depth = (int16_t)torch.depth});
        }
    }
}

void torch_draw(const Surface *surface, Torch torch, double phase, int cycles)
{
    draw_holder(surface, torch);
    draw_flame(surface, torch, phase * cycles + random_unit(torch.stream, 0, 0));
}
