/* A rock is a weathered stone, most often with lesser ones beside it. */
#include "gen/props/stone.h"
#include "paint/noise.h"

enum {
    CRACKS_MAX = 4,
    CRACK_SLANT = 3,     /* rows for which a crack keeps its way */
    STONE_HEIGHT_MIN = 5 /* pixels */
};

/* As shares of the great stone's height. */
static const double SCREE_ROOM = 0.14; /* beside it, in which no lesser stone is laid */
static const double SCREE_HIGHEST = 0.7;
static const double SETBACK = 0.0625;    /* behind lesser stones */
static const double CRACK_MARGIN = 0.15; /* at each side, as a share of a stone's width */

static const double LONE_SHARE = 0.3;   /* of rocks, with no lesser stones */
static const double CRACK_SPACING = 26; /* pixels */
static const Point GRAIN = {5, 2.5};    /* of the noise that wears a stone, in pixels */
static const double WORN_RIDGE = 0.7;   /* the wear at which a ridge is dull */
static const double WORN_PIT = 0.86;

static const double FOOT_LOWEST = 0.08, FOOT_HIGHEST = 0.33; /* of the dark, as shares of a stone */

/* A ridge catches the light unless it is worn; pits and the foot are darker. There is a clear
 * margin around `picture`. */
static void weather(const Canvas *picture, Stream stream, Arena *scratch)
{
    Stream grain = stream_named(stream.key, "grain");
    int width = picture->width;
    /* The lines of noise above and below a row serve several rows. */
    double *upper = ARENA_ARRAY(scratch, double, width);
    double *lower = ARENA_ARRAY(scratch, double, width);
    for (int y = 0, line = -1; y < picture->height; y++) {
        for (; line <= floor_int(y / GRAIN.y); line++) {
            for (int x = 0; x < width; x++) {
                upper[x] = lower[x];
                lower[x] = noise_line(grain, x / GRAIN.x, line + 1, 0);
            }
        }
        double down = smoothstep(0, 1, fraction(y / GRAIN.y));
        /* The wear past which this row is in the dark of the foot. */
        double dark =
            (1 - (double)y / picture->height - FOOT_LOWEST) / (FOOT_HIGHEST - FOOT_LOWEST);
        double pit = min_real(dark, WORN_PIT);
        Ink *row = canvas_row(picture, y);
        const Ink *next = row + picture->stride;
        for (int x = 0; x < width; x++) {
            int step = ink_step(row[x]);
            int right = ink_step(row[x + 1]);
            int below = ink_step(next[x]);
            double wear = lerp(upper[x], lower[x], down);
            bool ridge = step > 2 && ((below && below < step) || (right && right < step - 1));
            row[x] = (Ink)(ridge && wear < WORN_RIDGE ? row[x] + 1
                                                      : row[x] - ((step > 1) & (wear > pit)));
        }
    }
}

/* It runs down in short slants, with a lit lip on the side that faces the light. */
static void crack(const Canvas *picture, double across, Stream stream)
{
    int x = round_int(picture->width * across);
    int top = round_int(picture->height * prop_trait(stream, "top", 0.15, 0.55));
    int length = round_int(picture->height * prop_trait(stream, "length", 0.25, 0.45));
    int way = prop_is_mirrored(stream) ? -1 : 1;
    for (int i = 0; i < length && prop_ink(picture, x, top + i); i++) {
        int step = ink_step(prop_ink(picture, x, top + i));
        canvas_put(picture, x, top + i, ink_of(RAMP_STONE, step - (step > 2 && i > 1 ? 2 : 1)));
        prop_shade(picture, x + 1, top + i, i > 0 && step < 4);
        x += random_chance(stream, i / CRACK_SLANT, 0, 0.5) ? way : 0;
    }
}

static void darken_to_line(const Canvas *canvas, int x, int y)
{
    if (prop_ink(canvas, x, y)) {
        canvas_row(canvas, y)[x] = ink_of(RAMP_STONE, 0);
    }
}

/* A line sets a stone off from those behind it. `padded` has a clear margin. */
static void set_off(const Canvas *canvas, const Canvas *padded, int left, int top)
{
    for (int y = 1; y < padded->height - 1; y++) {
        const Ink *row = canvas_row(padded, y);
        const Ink *above = canvas_row(padded, y - 1);
        for (int x = 1, end = padded->width - 1; x < end; x++) {
            if (row[x] && !(row[x - 1] && row[x + 1] && above[x])) {
                darken_to_line(canvas, left + x - 1, top + y);
                darken_to_line(canvas, left + x + 1, top + y);
                darken_to_line(canvas, left + x, top + y - 1);
            }
        }
    }
}

static void paint_stone(const Canvas *canvas, Rect box, Stream stream, Arena *scratch)
{
    int size = min_int(box.width, box.height);
    Canvas padded = canvas_like(scratch, canvas, box.width + 2, box.height + 2);
    Canvas picture = canvas_window(&padded, rect_grown(canvas_rect(&padded), -1));
    stone_block_in(&picture, stream_named(stream.key, "facets"));
    weather(&picture, stream, scratch);
    int cracks = min_int(round_int(size / CRACK_SPACING), CRACKS_MAX);
    for (int i = 0; i < cracks; i++) {
        Stream own = stream_branch(stream, i);
        double across = (i + prop_trait(own, "place", 0.2, 0.8)) / cracks;
        crack(&picture, lerp(CRACK_MARGIN, 1 - CRACK_MARGIN, across), own);
    }
    set_off(canvas, &padded, box.x - 1, box.y - 1);
    canvas_blit(canvas, &picture, box.x, box.y);
}

/* Lesser stones that step down from a great one of `height`, through `room` pixels to one edge. */
static void paint_scree(const Canvas *canvas, Stream stream, int height, int room, bool rightward,
                        Arena *scratch)
{
    double tall = height;
    for (int i = 0; room > height * SCREE_ROOM; i++) {
        Stream own = stream_branch(stream, i);
        tall = max_real(STONE_HEIGHT_MIN, tall * prop_trait(own, "height", 0.4, 0.62));
        if (room > 2 * tall) {
            tall = min_real(height * SCREE_HIGHEST, tall * prop_trait(own, "rise", 1.2, 2));
        }
        int width = min_int(canvas->width, round_int(tall * prop_trait(own, "width", 1.25, 1.7)));
        /* A third of it overlaps the last. */
        room = max_int(0, room - width * 2 / 3);
        Rect box = {rightward ? canvas->width - room - width : room,
                    canvas->height - round_int(tall), width, round_int(tall)};
        paint_stone(canvas, box, own, scratch);
    }
}

void paint_rock(const Canvas *canvas, Stream stream, int place, Arena *scratch)
{
    (void)place;
    int height = round_int(canvas->height * prop_trait(stream, "height", 0.82, 1));
    bool alone = canvas->width < 2 * height && prop_trait(stream, "company", 0, 1) < LONE_SHARE;
    double share = prop_trait(stream, "width", 0.7, alone ? 1 : 0.85);
    int width = min_int(round_int(canvas->width * share), 2 * height);
    int spare = canvas->width - width;
    int left = round_int(spare * (alone ? 0.5 : prop_trait(stream, "place", 0.1, 0.9)));
    /* With stones in front of it, it stands a little further back. */
    int back =
        alone || spare < 2 * (1 + floor_int(height * SCREE_ROOM)) ? 0 : floor_int(height * SETBACK);
    paint_stone(canvas, (Rect){left, canvas->height - height, width, height - back}, stream,
                scratch);
    if (!alone) {
        paint_scree(canvas, stream_named(stream.key, "left"), height, left, false, scratch);
        paint_scree(canvas, stream_named(stream.key, "right"), height, spare - left, true, scratch);
    }
}
