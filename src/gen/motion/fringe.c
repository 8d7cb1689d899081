#include "gen/motion/fringe.h"

#include "paint/noise.h"
#include "paint/oval.h"
#include "paint/vector.h"

enum {
    CORNERS = 96 /* of the polygon that stands for the superellipse */
};

static const double SMALLEST = 0.45; /* of the largest lobe */
static const double SPACING = 0.36;  /* from one lobe to the next, as a share of both their sizes */
static const double SWELL = 0.5;     /* of the largest lobe, from the ring's bays to its banks */
static const double BANK = 2.5;      /* lobes from one bay or bank to the next */
static const double BOB = 0.05;      /* of its size that a lobe swings each way */
static const double RIPPLES = 3;     /* of bobbing that run around the ring at once */

static Point corner_at(Point radii, double power, int corner)
{
    double x = cos_turns((double)corner / CORNERS);
    double y = sin_turns((double)corner / CORNERS);
    double out = pow_real(pow_real(fabs(x), power) + pow_real(fabs(y), power), -1 / power);
    return (Point){radii.x * x * out, radii.y * y * out};
}

/* Large and small ones take turns, since a row of equals would be a doily. */
static int lobe_size(int largest, Stream stream, int number)
{
    double share = random_real(stream, number, 0, 0, 0.55) + (number % 2 ? 0 : 0.45);
    return round_int(largest * lerp(SMALLEST, 1, share));
}

/* A lobe on the ring at `on`, and `turn` of the way round it. */
static FringeLobe lobe_at(Point on, double turn, int largest, Stream stream, int number)
{
    int size = lobe_size(largest, stream, number);
    /* It never comes so far in that a gap opens behind it. */
    double in = size / 5.0 - SWELL * largest * noise_line(stream, number / BANK, 2, 0);
    double out = 1 - in / max_real(1, length_of(on.x, on.y));
    return (FringeLobe){point_scale(on, out), size,
                        RIPPLES * turn + random_unit(stream, -1, 0) +
                            random_real(stream, number, 1, 0, 0.3)};
}

Fringe fringe_new(Point radii, double power, int size, Stream stream, Arena *arena)
{
    Fringe fringe = {0};
    double ahead = 0; /* pixels along the ring to the next lobe */
    Point from = corner_at(radii, power, 0);
    for (int corner = 1; corner <= CORNERS; corner++) {
        Point to = corner_at(radii, power, corner);
        double length = point_distance(to, from);
        while (ahead < length) {
            Point on = point_lerp(from, to, ahead / length);
            FringeLobe lobe = lobe_at(on, (double)corner / CORNERS, size, stream, fringe.count);
            *ARENA_PUSH(arena, fringe.lobes, fringe.count) = lobe;
            ahead += SPACING * (lobe.size + lobe_size(size, stream, fringe.count));
        }
        ahead -= length;
        from = to;
    }
    return fringe;
}

void fringe_draw(Fringe fringe, const Canvas *canvas, Ink ink, const FringeFrame *moment)
{
    /* The darker a band, the higher it ranks. */
    Ink ranks[INK_COUNT] = {0};
    for (int step = 0, steps = ramp_steps(ink_ramp(ink)); step < steps; step++) {
        ranks[ink_of(ink_ramp(ink), step)] = (Ink)(steps - step);
    }
    Brush brush = {canvas, BRUSH_RANKED, ink, .table = ranks};
    Point centre = {canvas->width / 2.0, canvas->height / 2.0};
    for (int i = 0; i < fringe.count; i++) {
        const FringeLobe *lobe = &fringe.lobes[i];
        Point at = {lobe->at.x / (1 + moment->creeps[lobe->at.x > 0]),
                    lobe->at.y / (1 + moment->creeps[2 + (lobe->at.y > 0)])};
        /* Outward, since a gap would open behind a lobe that came further in. */
        double bob =
            moment->bobs ? BOB * lobe->size * (1 + sin_turns(moment->phase + lobe->phase)) : 0;
        double out = 1 + bob / max_real(1, length_of(at.x, at.y));
        oval_draw(&brush, disc_box(point_add(centre, point_scale(at, out)), lobe->size));
    }
}
