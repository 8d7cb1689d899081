/* Lit crags, coral and swaying kelp along the bottom of a strip, at three distances. The further,
 * the fewer steps of the water ramp they span, and the nearer those are to the water's own. */
#include "gen/sea/strip.h"

#include "paint/plant.h"
#include "paint/rock.h"

enum {
    DISTANCES = 3,
    TONES = 6,
    KELP_KINDS = 4, /* pictures at each distance */
    CORAL_MIN = 7,  /* pixels high */
};

/* From far to near. Heights are shares of the tallest, and gaps are in the thing's own heights. */
static const struct {
    uint8_t rock[TONES], weed[TONES]; /* the water's step for each of theirs */
    double floor, crag, crag_gap, kelp, kelp_gap;
} distances[DISTANCES] = {
    {{2, 2, 2, 2, 3, 3}, {2, 2, 2, 2, 2, 2}, 0.24, 0.95, 1, 1.15, 0.8},
    {{1, 1, 1, 2, 2, 3}, {1, 1, 1, 1, 1, 1}, 0.19, 0.6, 2.2, 0.9, 1.7},
    {{0, 0, 1, 2, 4, 5}, {0, 0, 0, 0, 0, 1}, 0.11, 0.8, 2.8, 1, 1.9},
};

static const double TALLEST_SHARE = 0.8; /* of the room */
static const double CRAG_SIZES[] = {1, 0.5, 0.78, 0.42, 0.9, 0.6};
static const double CORAL_SHARE = 0.15; /* of the boulders */
static const double GAP_MIN = 24;       /* pixels */
static const double BEND_ROWS =
    44; /* from one bend of kelp to the next, which climb it each loop */

typedef struct {
    Canvas rocks, kelp[KELP_KINDS];
    int stalks;
    Stream stream;
} Distance;

struct Seabed {
    Distance distances[DISTANCES];
};

/* They are painted in stone, whose steps then become the water's. */
static void sink(const Canvas *canvas, const uint8_t *steps)
{
    Ink inks[INK_COUNT] = {0};
    for (int step = 0; step < TONES; step++) {
        inks[ink_of(RAMP_STONE, step)] = ink_of(RAMP_WATER, steps[step]);
        inks[ink_of(RAMP_CORAL, step)] = ink_of(RAMP_CORAL, step > 2);
    }
    canvas_remap(canvas, inks);
}

static Canvas grow(const Species *species, Stream stream, Ramp ramp, Rect size, Arena *arena)
{
    Canvas picture = canvas_new(arena, size.width, size.height, CANVAS_INDEXED, NULL);
    plant_draw(
        &picture,
        &(Plant){
            .species = species, .stream = stream, .ramp = ramp, .size = min_int(size.height, 20)},
        arena);
    return picture;
}

/* The middle of thing `i` of `count` along the strip. */
static int place_along(Stream stream, int i, int count, int width)
{
    return floor_int((i + random_unit(stream, -1, 0) + random_real(stream, i, 0, -0.3, 0.3)) *
                     width / count);
}

static void raise_crags(const Canvas *canvas, Stream stream, double tallest, double gap)
{
    int count = wave_cycles(canvas->width, GAP_MIN + tallest * gap * 0.7);
    for (int i = 0; i < count; i++) {
        Rock pile = {stream_branch(stream, i), .ramp = RAMP_STONE, .wrap = WRAP_X};
        int height = ceil_int(tallest * CRAG_SIZES[i % COUNT_OF(CRAG_SIZES)]);
        int width =
            round_int(lerp(height, tallest, 0.5) * random_real(stream, i, 1, 0.8, 1.25)) + 4;
        pile.box = (Rect){place_along(stream, i, count, canvas->width) - width / 2,
                          canvas->height - height, width, height};
        rock_draw_crag(canvas, pile, random_real(stream, i, 2, 0.35, 0.7), false);
    }
}

/* Boulders, which darken toward the bottom row, and coral among them. */
static void lay_floor(const Canvas *canvas, Stream stream, double highest, bool coral, Arena *arena)
{
    int count = wave_cycles(canvas->width, 5 + highest * 1.3);
    canvas_fill(canvas,
                (Rect){0, canvas->height - ceil_int(highest / 2), canvas->width, canvas->height},
                ink_of(RAMP_STONE, 0));
    for (int i = 0; i < count; i++) {
        Rock rock = {stream_branch(stream, i), .ramp = RAMP_STONE, .wrap = WRAP_X};
        double size = scatter_share(stream, 0, i);
        int height = ceil_int(highest * lerp(0.6, 1.4, size));
        int width = 3 + round_int(height * random_real(stream, i, 1, 1.4, 2.2));
        int middle = place_along(stream, i, count, canvas->width);
        int coral_height =
            round_int((CORAL_MIN + 1 + highest * 0.7) * random_real(stream, i, 2, 0.8, 1.3));
        if (coral && highest * 2 >= CORAL_MIN && scatter_share(stream, 1, i) < CORAL_SHARE) {
            Rect box = {0, 0, coral_height * 3 / 2, coral_height};
            Canvas picture = grow(&species_coral, rock.stream, RAMP_CORAL, box, arena);
            wrap_blit(canvas, &picture, middle - box.width / 2,
                      canvas->height - height * 2 / 3 - coral_height, WRAP_X);
        }
        rock.shade = -(size < 0.82) - (size < 0.25);
        rock.box = (Rect){middle - width / 2, canvas->height - height, width, height * 5 / 4};
        rock_draw(canvas, rock, arena);
    }
    canvas_fill(canvas, (Rect){0, canvas->height - 1, canvas->width, 1}, ink_of(RAMP_STONE, 0));
}

const Seabed *seabed_new(Arena *arena, uint32_t seed, int width, int rows, double amount)
{
    Seabed *seabed = ARENA_NEW(arena, Seabed);
    double tallest = max_real(1, rows * TALLEST_SHARE * amount);
    for (int i = 0; i < DISTANCES; i++) {
        Distance *at = &seabed->distances[i];
        at->stream = stream_branch(stream_named(seed, "seabed"), i);
        at->rocks = canvas_new(arena, width, clamp_int(ceil_int(tallest), 1, max_int(1, rows)),
                               CANVAS_INDEXED, NULL);
        raise_crags(&at->rocks, stream_branch(at->stream, -1), tallest * distances[i].crag,
                    distances[i].crag_gap);
        lay_floor(&at->rocks, stream_branch(at->stream, -2), tallest * distances[i].floor,
                  i + 1 == DISTANCES, arena);
        sink(&at->rocks, distances[i].rock);
        double highest = min_real(tallest * distances[i].kelp, rows);
        at->stalks = wave_cycles(width, GAP_MIN + highest * distances[i].kelp_gap / 2);
        for (int kind = 0; kind < KELP_KINDS; kind++) {
            int height = max_int(1, round_int(highest * (1 - 0.15 * kind)));
            at->kelp[kind] = grow(&species_kelp, stream_branch(at->stream, kind), RAMP_STONE,
                                  (Rect){0, 0, 4 + height / 2, height}, arena);
            sink(&at->kelp[kind], distances[i].weed);
        }
    }
    return seabed;
}

/* Rows slide, so that no leaf changes its shape. */
static void sway_kelp(const Canvas *canvas, const Canvas *kelp, int middle, double phase)
{
    double reach = 0.8 + kelp->height / 32.0;
    for (int up = 0; up < kelp->height; up++) {
        double bend =
            sin_turns(up / BEND_ROWS - phase) * reach * ease_out((double)up / kelp->height);
        Canvas row = canvas_window(kelp, (Rect){0, kelp->height - 1 - up, kelp->width, 1});
        wrap_blit(canvas, &row, middle - kelp->width / 2 + round_int(bend), canvas->height - 1 - up,
                  WRAP_X);
    }
}

void draw_seabed(const Strip *strip, const Seabed *seabed)
{
    const Canvas *canvas = strip->canvas;
    for (const Distance *at = seabed->distances; at < seabed->distances + DISTANCES; at++) {
        for (int i = 0; i < at->stalks; i++) {
            sway_kelp(canvas, &at->kelp[i * 3 % KELP_KINDS],
                      place_along(at->stream, i, at->stalks, canvas->width),
                      strip->phase + random_unit(at->stream, i, 1));
        }
        canvas_blit(canvas, &at->rocks, 0, canvas->height - at->rocks.height);
    }
}
