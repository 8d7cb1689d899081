#include "gen/effect/holder.h"

#include "paint/oval.h"
#include "paint/rock.h"
#include "paint/shape.h"

enum {
    STONES = 5
};

static const HolderFit FITS[] = {
    [HOLDER_NONE] = {1, 0.54, 0, 1},
    [HOLDER_CANDLE] = {0.5, 0.48, 0.5, 0},
    [HOLDER_TORCH] = {0.64, 0.5, 0.35, 0.8},
    [HOLDER_LOGS] = {0.88, 0.6, 0.92, 1},
};

/* A block that is round across, in shares of the frame's height. */
typedef struct {
    double top, bottom, half;
    Ramp ramp;
    int shade;
} Drum;

/* From the back. */
static const Drum CANDLE[] = {{0.45, 0.55, 0.01, RAMP_WOOD, 0},
                              {0.54, 0.92, 0.11, RAMP_CREAM, 3},
                              {0.54, 0.6, 0.13, RAMP_CREAM, 4},
                              {0.88, 0.94, 0.24, RAMP_METAL, 3},
                              {0.94, 1, 0.17, RAMP_METAL, 1}};
static const Drum TORCH[] = {{0.7, 0.93, 0.06, RAMP_WOOD, 2},   {0.93, 1, 0.04, RAMP_WOOD, 1},
                             {0.68, 0.73, 0.09, RAMP_METAL, 1}, {0.63, 0.69, 0.125, RAMP_METAL, 2},
                             {0.6, 0.63, 0.155, RAMP_METAL, 3}, {0.82, 0.85, 0.06, RAMP_METAL, 2}};

/* Logs, as places across from the middle and down from the top. */
static const struct {
    Point near, far;
} LOGS[] = {{{-0.3, 0.85}, {-0.12, 0.74}},
            {{0.31, 0.84}, {0.13, 0.75}},
            {{-0.14, 0.88}, {0.03, 0.74}},
            {{0.15, 0.88}, {0.02, 0.8}}};
static const double LOG_RADIUS = 0.06, STONE_WIDTH = 0.19, STONE_HEIGHT = 0.11;

#define FIRELIGHT ink_of(RAMP_AUTUMN, 3)

HolderFit holder_fit(Holder holder)
{
    return FITS[holder];
}

static void draw_drums(const Canvas *canvas, const Drum *drums, int count)
{
    static const int tones[] = {0, 1, 0, 0, -1, -1}; /* from the left */
    for (const Drum *drum = drums; drum < drums + count; drum++) {
        int half = max_int(1, round_int(drum->half * canvas->height));
        int top = round_int(drum->top * canvas->height);
        int height = max_int(1, round_int(drum->bottom * canvas->height) - top);
        for (int x = 0; x < 2 * half; x++) {
            int tone = tones[(2 * x + 1) * COUNT_OF(tones) / (4 * half)];
            brush_box(BRUSH_OF(canvas, ink_of(drum->ramp, drum->shade + tone)),
                      (Rect){canvas->width / 2 - half + x, top, 1, height});
        }
    }
}

static void draw_log(const Canvas *canvas, Point near, Point far, double radius)
{
    for (int shade = 0; shade < 3; shade++) {
        Point lift = {0, -radius * 0.3 * shade};
        Point from = point_add(near, lift);
        Point to = point_add(point_lerp(far, near, 0.12 * shade), lift);
        double own = radius * (1 - 0.33 * shade);
        taper_draw(BRUSH_OF(canvas, shade < 2 ? ink_of(RAMP_WOOD, shade) : FIRELIGHT),
                   (Taper){{from, point_lerp(from, to, 0.5), to}, own, own * 0.7});
    }
    int end = round_int(radius * 1.6);
    oval_fill(canvas, disc_box(near, end), ink_of(RAMP_WOOD, 4));
    oval_fill(canvas, rect_grown(disc_box(near, end), -max_int(1, end / 4)), ink_of(RAMP_WOOD, 3));
}

static void draw_logs(const Canvas *canvas, Stream stream, Arena *scratch)
{
    double size = canvas->height;
    Point middle = {canvas->width / 2.0, 0};
    for (int i = 0; i < COUNT_OF(LOGS); i++) {
        draw_log(canvas, point_add(middle, point_scale(LOGS[i].near, size)),
                 point_add(middle, point_scale(LOGS[i].far, size)), LOG_RADIUS * size);
    }
    static const double places[STONES][2] = {
        {-0.33, 0.96}, {0.33, 0.96}, {-0.18, 1}, {0.18, 1}, {0, 1}};
    Canvas stones = canvas_like(scratch, canvas, canvas->width, canvas->height);
    for (int i = 0; i < STONES && STONE_HEIGHT * size >= 3; i++) {
        int width = round_int(STONE_WIDTH * size * random_real(stream, i, 0, 0.85, 1.05));
        int height = round_int(STONE_HEIGHT * size * random_real(stream, i, 1, 0.8, 1));
        Rect box = {round_int(middle.x + places[i][0] * size - width / 2.0),
                    round_int(places[i][1] * size) - height, width, height};
        rock_draw(&stones, (Rock){stream_branch(stream, i), box, RAMP_STONE, -1, WRAP_NONE},
                  scratch);
    }
    brush_rim(BRUSH_OF(&stones, ink_shade(FIRELIGHT, -1)), &stones, 0, -1);
    canvas_blit(canvas, &stones, 0, 0);
}

void holder_draw(const Canvas *canvas, Holder holder, Stream stream, Arena *scratch)
{
    if (holder == HOLDER_CANDLE) {
        draw_drums(canvas, CANDLE, COUNT_OF(CANDLE));
    } else if (holder == HOLDER_TORCH) {
        draw_drums(canvas, TORCH, COUNT_OF(TORCH));
    } else if (holder == HOLDER_LOGS) {
        draw_logs(canvas, stream, scratch);
    }
}
