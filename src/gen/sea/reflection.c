/* A path of glitter. Each ripple mirrors the sun as dashes, which swell and shrink in place. Far
 * away they run together; toward the viewer they spread out, lengthen and come apart. */
#include "gen/sea/strip.h"
#include "raster/dither.h"

static const double DEPTH_SHARE = 0.94;  /* of the water that the path crosses */
static const double DITHERED_END = 0.16; /* of a dash */
static const double SWAY = 0.2;          /* how far a ripple's width swings, as a share of it */
static const double WIDTH_MAX = 0.8;     /* of the strip, so that the path never meets itself */
static const double LENGTH_MAX = 3.5, FAR_WIDTH = 1.05,
                    NEAR_WIDTH = 1.65; /* in widths of the sun */
/* Shares of the room that each dash has: what it fills, how far it swells, and by how much it is
 * shorter on a weak row and in its bright core. */
static const double FAR_FILL = 2, NEAR_FILL = 0.5, TWINKLE = 0.34, WEAK_LOSS = 0.85,
                    CORE_LOSS = 0.5;
static const double USUAL_SUN = 32, FAR_ROOM = 11, NEAR_ROOM = 19; /* pixels */
static const double SHORTEST = 3; /* dash that takes the sun's colour; less only lights the water */

/* The ends thin out by dither, over lit water. */
static void draw_dash(const Canvas *canvas, double middle, int y, double length, double core)
{
    Rect dash = span_between(middle - length / 2, middle + length / 2, y);
    for (int x = dash.x; y >= 0 && y < canvas->height && x < dash.x + dash.width; x++) {
        int column = wrap_int(x, canvas->width);
        Ink *pixel = canvas_at(canvas, column, y);
        double off = fabs(x + 0.5 - middle);
        double light = length < SHORTEST ? 0 : (length / 2 - off) / (length * DITHERED_END);
        bool bright = core >= SHORTEST && off < core / 2;
        bool shines = (is_water(*pixel) || (bright && *pixel == ink_of(RAMP_SUN, 0))) &&
                      dither_covers(dither_column(column, canvas->width), y, light);
        *pixel = shines ? ink_of(RAMP_SUN, 2 * bright) : water_lit(*pixel, 1);
    }
}

/* Each ripple is a strong row of dashes, and a weak one under it. */
void draw_reflection(const Strip *strip, int middle, int breadth)
{
    Stream stream = stream_named(strip->seed, "reflection");
    int rows = ceil_int(min_real(strip->depth * DEPTH_SHARE, breadth * LENGTH_MAX));
    double scale = sqrt(breadth / USUAL_SUN);
    for (int down = -strip->line->band, ripple = 0; down < rows; ripple++) {
        Stream own = stream_branch(stream, ripple);
        double near = progress(0, rows, down);
        double sway =
            sin_turns(strip->phase + ripple * GOLDEN + random_unit(stream, ripple, 1) / 3);
        double width = breadth * lerp(FAR_WIDTH, NEAR_WIDTH, near) * (1 + SWAY * sway);
        double radius = min_real(width, strip->line->width * WIDTH_MAX) / 2;
        double room = min_real(scale * lerp(FAR_ROOM, NEAR_ROOM, near), breadth / 2.0 + 1);
        for (int count = ceil_int(radius / room) + 1, i = -count; i < count; i++) {
            double across = (i + random_unit(own, 0, 1)) * room;
            double inside = 1 - ease_in(across / radius);
            double fill = lerp(NEAR_FILL, FAR_FILL, ease_in(1 - near)) * inside +
                          min_real(0, inside) +
                          TWINKLE * sin_turns(2 * strip->phase + random_unit(own, i, 2));
            double x = middle + near * scale * 2 * sway + across;
            int y = strip->line->rest + down;
            draw_dash(strip->canvas, x, y, fill * room, (fill - CORE_LOSS) * room);
            draw_dash(strip->canvas, x, y + 1, (fill - WEAK_LOSS) * room, 0);
        }
        /* Near ripples have open water between them. */
        down += 2 + floor_int(near + random_unit(stream, ripple, 0) / 2);
    }
}
