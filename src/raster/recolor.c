#include "raster/recolor.h"

#include <stdlib.h>

/* Björn Ottosson's Oklab, in which distance follows how different two colours look. */
typedef struct {
    double lightness, a, b;
    Color color;
    int position;
} Lab;

struct Recolor {
    Lab *entries; /* by lightness */
    int count;
    double linear[256];
};

/* Hue and saturation count for more than in plain Oklab: a blue that is too dark still reads as
 * water, and a grey of the right lightness does not. */
static const double CHROMA_WEIGHT = 7;

/* What it costs two steps to share a colour, in squared distance: more than a colour of a kindred
 * hue at another lightness, and less than one of a foreign hue. So steps merge only where keeping
 * them apart would turn a sky grey or a cloud pink, and the closest steps merge first. */
static const double SHARING_COST = 0.025;
static const double SHARING_COST_PER_DISTANCE = 2;

static Lab lab_of(const Recolor *recolor, Color color, int position)
{
    double r = recolor->linear[color.r];
    double g = recolor->linear[color.g];
    double b = recolor->linear[color.b];
    double l = pow_real(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b, 1.0 / 3);
    double m = pow_real(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b, 1.0 / 3);
    double s = pow_real(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b, 1.0 / 3);
    return (Lab){0.2104542553 * l + 0.7936177850 * m - 0.0040720468 * s,
                 1.9779984951 * l - 2.4285922050 * m + 0.4505937099 * s,
                 0.0259040371 * l + 0.7827717662 * m - 0.8086757660 * s, color, position};
}

static double lab_distance(const Lab *p, const Lab *q)
{
    double lightness = p->lightness - q->lightness;
    double a = p->a - q->a;
    double b = p->b - q->b;
    return lightness * lightness + CHROMA_WEIGHT * (a * a + b * b);
}

static int compare_lightness(const void *a, const void *b)
{
    const Lab *p = a;
    const Lab *q = b;
    if (p->lightness != q->lightness) {
        return p->lightness < q->lightness ? -1 : 1;
    }
    return p->position - q->position;
}

static Color with_alpha(Color color, uint8_t alpha)
{
    color.a = alpha;
    return color_visible(color);
}

const Recolor *recolor_new(Arena *arena, ColorList colors)
{
    Recolor *recolor = ARENA_NEW(arena, Recolor);
    for (int level = 0; level < 256; level++) {
        double share = level / 255.0;
        recolor->linear[level] =
            share <= 0.04045 ? share / 12.92 : pow_real((share + 0.055) / 1.055, 2.4);
    }
    recolor->entries = ARENA_ARRAY(arena, Lab, colors.count);
    for (int i = 0; i < colors.count; i++) {
        Color color = with_alpha(colors.items[i], 255);
        bool wanted = colors.items[i].a != 0;
        for (int earlier = 0; wanted && earlier < recolor->count; earlier++) {
            wanted = !color_equal(recolor->entries[earlier].color, color);
        }
        if (wanted) {
            recolor->entries[recolor->count++] = lab_of(recolor, color, i);
        }
    }
    qsort(recolor->entries, (size_t)recolor->count, sizeof(Lab), compare_lightness);
    return recolor;
}

Color recolor_nearest(const Recolor *recolor, Color color)
{
    Lab lab = lab_of(recolor, color, 0);
    const Lab *nearest = recolor->entries;
    double least = DBL_MAX;
    for (const Lab *entry = nearest; entry < recolor->entries + recolor->count; entry++) {
        double distance = lab_distance(entry, &lab);
        if (distance < least) {
            least = distance;
            nearest = entry;
        }
    }
    return with_alpha(nearest->color, color.a);
}

/* The cheapest way to place the steps so far with the last one on a given entry. */
typedef struct {
    double cost;
    int previous;
} Choice;

static void place_step(const Recolor *recolor, const Lab *step, const Choice *before, Choice *now)
{
    Choice darker = {DBL_MAX, 0};
    double sharing =
        before ? SHARING_COST + SHARING_COST_PER_DISTANCE * lab_distance(step, step - 1) : 0;
    for (int entry = 0; entry < recolor->count; entry++) {
        if (before) {
            Choice shared = {before[entry].cost + sharing, entry};
            now[entry] = shared.cost < darker.cost ? shared : darker;
            darker =
                before[entry].cost < darker.cost ? (Choice){before[entry].cost, entry} : darker;
        }
        now[entry].cost += lab_distance(&recolor->entries[entry], step);
    }
}

static void recolor_ramp(const Recolor *recolor, Color *colors, int count, Arena *scratch)
{
    Lab steps[RAMP_STEPS_MAX];
    for (int i = 0; i < count; i++) {
        steps[i] = lab_of(recolor, colors[i], i);
    }
    qsort(steps, (size_t)count, sizeof *steps, compare_lightness);
    Choice *row = ARENA_ARRAY(scratch, Choice, count * recolor->count);
    place_step(recolor, &steps[0], NULL, row);
    for (int i = 1; i < count; i++, row += recolor->count) {
        place_step(recolor, &steps[i], row, row + recolor->count);
    }
    int entry = 0;
    for (int other = 1; other < recolor->count; other++) {
        entry = row[other].cost < row[entry].cost ? other : entry;
    }
    for (int i = count - 1; i >= 0; i--) {
        colors[steps[i].position] = with_alpha(recolor->entries[entry].color, steps[i].color.a);
        entry = row[entry].previous;
        row -= i ? recolor->count : 0;
    }
}

static bool is_in_palette(const Recolor *recolor, const Color *colors, int count)
{
    for (int i = 0; i < count; i++) {
        if (!color_equal(recolor_nearest(recolor, colors[i]), colors[i])) {
            return false;
        }
    }
    return true;
}

void recolor_ramps(const Recolor *recolor, Scheme *scheme, RampSet ramps, Arena *scratch)
{
    for (Ramp ramp = 0; ramp < RAMP_COUNT; ramp++) {
        Color *colors = &scheme->inks[ink_of(ramp, 0)];
        /* A ramp that the user picked from the palette stays as picked, repeats included. */
        if (ramps & RAMP_BIT(ramp) && !is_in_palette(recolor, colors, ramp_steps(ramp))) {
            recolor_ramp(recolor, colors, ramp_steps(ramp), scratch);
        }
    }
}

void recolor_canvas(const Recolor *recolor, const Canvas *canvas)
{
    enum {
        CACHE_BITS = 11
    };
    struct {
        Color from, to;
    } cache[1 << CACHE_BITS] = {0};
    for (int y = 0; y < canvas->height; y++) {
        Color *row = canvas_rgba_row(canvas, y);
        for (int x = 0; x < canvas->width; x++) {
            uint32_t at = color_bits(row[x]) * 0x9e3779b1U >> (32 - CACHE_BITS);
            if (!color_equal(cache[at].from, row[x])) {
                cache[at].from = row[x];
                cache[at].to = recolor_nearest(recolor, row[x]);
            }
            row[x] = cache[at].to;
        }
    }
}
