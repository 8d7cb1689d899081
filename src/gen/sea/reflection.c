/* A path of glitter. Each ripple mirrors the sun as dashes, which swell and shrink in place. Far
 * away they run together; toward the viewer they spread out, lengthen and come apart. */
#include "gen/sea/details.h"
#include "raster/dither.h"

#define DEPTH_SHARE 0.94  /* of the water that the path crosses */
#define DITHERED_END 0.16 /* of a dash */
#define SWAY 0.2          /* how far a ripple's width swings, as a share of it */
#define WIDTH_MAX 0.8     /* of the strip, so that the path never meets itself */

/* In widths of the sun. */
#define LENGTH_MAX 3.5
#define FAR_WIDTH 1.05
#define NEAR_WIDTH 1.65

/* Shares of the room that each dash has. Above 1, dashes overlap. */
#define FAR_FILL 2.0
#define NEAR_FILL 0.5
#define TWINKLE 0.34   /* how far a dash swells */
#define WEAK_LOSS 0.85 /* by which it is shorter on a weak row */
#define CORE_LOSS 0.5  /* by which its bright core is shorter */

/* In pixels. */
#define FAR_ROOM 11.0 /* under a sun of the usual width */
#define NEAR_ROOM 19.0
#define USUAL_SUN 32.0
#define SHORTEST 3.0 /* dash that takes the sun's colour; a shorter one only lights the water */

/* The ends thin out by dither, over lit water. */
static void draw_dash(const Moment *moment, double middle, int y, double length)
{
    int width = moment->canvas->width;
    for (int x = round_int(middle - length / 2); x < round_int(middle + length / 2); x++) {
        double light = (length / 2 - fabs(x + 0.5 - middle)) / (length * DITHERED_END);
        int column = dither_column(wrap_int(x, width), width);
        if (length >= SHORTEST && dither_covers(column, y, light)) {
            moment_paint(moment, x, y, ink_of(RAMP_SUN, 0));
        } else {
            moment_lighten(moment, x, y, 1);
        }
    }
}

static void draw_core(const Moment *moment, double middle, int y, double length)
{
    for (int x = round_int(middle - length / 2); x < round_int(middle + length / 2); x++) {
        uint8_t *pixel = moment_pixel(moment, x, y);
        if (pixel && *pixel == ink_of(RAMP_SUN, 0) && length >= SHORTEST) {
            *pixel = ink_of(RAMP_SUN, 2);
        }
    }
}

/* A strong row of dashes, and a weak one under it. */
typedef struct {
    Stream stream;
    int y;
    double middle, radius, room; /* in pixels */
    double fill;                 /* of a dash in the middle */
} Ripple;

static void draw_ripple(const Moment *moment, Ripple ripple)
{
    double start = random_unit(ripple.stream, 0, 1);
    int count = ceil_int(ripple.radius / ripple.room) + 1;
    for (int i = -count; i < count; i++) {
        double across = (i + start) * ripple.room;
        double inside = 1 - across * across / (ripple.radius * ripple.radius);
        double twinkle = sin_turns(2 * moment->phase + random_unit(ripple.stream, i, 2));
        double fill = ripple.fill * inside + min_real(0, inside) + TWINKLE * twinkle;
        double x = ripple.middle + across;
        draw_dash(moment, x, ripple.y, fill * ripple.room);
        draw_core(moment, x, ripple.y, (fill - CORE_LOSS) * ripple.room);
        draw_dash(moment, x, ripple.y + 1, (fill - WEAK_LOSS) * ripple.room);
    }
}

void draw_reflection(const Moment *moment, Stream stream, int middle, int breadth)
{
    const Surface *surface = moment->surface;
    int rows = ceil_int(min_real(moment_depth(moment) * DEPTH_SHARE, breadth * LENGTH_MAX));
    double scale = sqrt(breadth / USUAL_SUN);
    for (int down = -surface->band, i = 0; down < rows; i++) {
        double far = 1 - (double)max_int(down, 0) / rows;
        double sway = sin_turns(moment->phase + i * GOLDEN + random_real(stream, i, 1, 0, 0.3));
        double width = breadth * lerp(NEAR_WIDTH, FAR_WIDTH, far) * (1 + SWAY * sway);
        double room = min_real(scale * lerp(NEAR_ROOM, FAR_ROOM, far), breadth / 2.0 + 1);
        draw_ripple(moment, (Ripple){.stream = stream_branch(stream, i),
                                     .y = surface->rest + down,
                                     .middle = middle + (1 - far) * scale * 2 * sway,
                                     .radius = min_real(width, surface->width * WIDTH_MAX) / 2,
                                     .room = room,
                                     .fill = lerp(NEAR_FILL, FAR_FILL, far * far)});
        /* Near ripples have open water between them. */
        down += 2 + floor_int((1 - far) + random_real(stream, i, 0, 0, 0.5));
    }
}
