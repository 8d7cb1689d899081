#include "codec/quantize.h"

enum {
    CHANNELS = 3,
    BIN_COUNT = 1 << 16
};

/* Pixels that agree in the top 5, 6 and 5 bits of red, green and blue. */
typedef struct {
    double pixels, sums[CHANNELS];
    uint8_t number;
} Bin;

/* Bins that will share a colour. */
typedef struct {
    Bin **bins;
    int count;
    double mean[CHANNELS];
    int widest;    /* the channel along which the pixels are most spread */
    double spread; /* their squared error along it, as the eye weighs it */
} Box;

static int bin_of(Color color)
{
    return (color.r >> 3) << 11 | (color.g >> 2) << 5 | color.b >> 3;
}

static Box box_around(Bin **bins, int count)
{
    static const double weights[CHANNELS] = {3, 4, 2};
    Box box = {.bins = bins, .count = count};
    for (int channel = 0; channel < CHANNELS; channel++) {
        double pixels = 0, sum = 0, squares = 0;
        for (int i = 0; i < count; i++) {
            pixels += bins[i]->pixels;
            sum += bins[i]->sums[channel];
            squares += bins[i]->sums[channel] * bins[i]->sums[channel] / bins[i]->pixels;
        }
        box.mean[channel] = sum / pixels;
        double spread = count > 1 ? weights[channel] * (squares - sum * sum / pixels) : 0;
        if (spread > box.spread) {
            box.spread = spread;
            box.widest = channel;
        }
    }
    return box;
}

/* Moves the bins below the mean of the widest channel to the front, and counts them. */
static int partition(const Box *box)
{
    int below = 0;
    for (int i = 0; i < box->count; i++) {
        Bin *bin = box->bins[i];
        if (bin->sums[box->widest] < box->mean[box->widest] * bin->pixels) {
            box->bins[i] = box->bins[below];
            box->bins[below++] = bin;
        }
    }
    return clamp_int(below, 1, box->count - 1);
}

static int split_boxes(Box *boxes, int limit)
{
    int count = 1;
    while (count < limit) {
        Box *worst = boxes;
        for (int i = 1; i < count; i++) {
            worst = boxes[i].spread > worst->spread ? &boxes[i] : worst;
        }
        if (worst->spread <= 0) {
            break;
        }
        int below = partition(worst);
        boxes[count++] = box_around(worst->bins + below, worst->count - below);
        *worst = box_around(worst->bins, below);
    }
    return count;
}

int quantize(const Canvas *canvas, int limit, Color *colors, const Canvas *numbers, Arena *scratch)
{
    Bin *bins = ARENA_ARRAY(scratch, Bin, BIN_COUNT);
    Bin **used = ARENA_ARRAY(scratch, Bin *, BIN_COUNT);
    int used_count = 0;
    for (int y = 0; y < canvas->height; y++) {
        const Color *row = canvas_rgba_row(canvas, y);
        for (int x = 0, end = 0; x < canvas->width; x = end) {
            while (end < canvas->width && color_equal(row[end], row[x])) {
                end++;
            }
            if (!row[x].a) {
                continue;
            }
            Bin *bin = &bins[bin_of(row[x])];
            if (bin->pixels == 0) {
                used[used_count++] = bin;
            }
            bin->pixels += end - x;
            bin->sums[0] += (end - x) * row[x].r;
            bin->sums[1] += (end - x) * row[x].g;
            bin->sums[2] += (end - x) * row[x].b;
        }
    }
    if (used_count == 0) {
        return 0;
    }

    Box *boxes = ARENA_ARRAY(scratch, Box, limit);
    boxes[0] = box_around(used, used_count);
    int count = split_boxes(boxes, limit);
    for (int i = 0; i < count; i++) {
        const double *mean = boxes[i].mean;
        colors[i] = (Color){(uint8_t)round_int(mean[0]), (uint8_t)round_int(mean[1]),
                            (uint8_t)round_int(mean[2]), UINT8_MAX};
        for (int j = 0; j < boxes[i].count; j++) {
            boxes[i].bins[j]->number = (uint8_t)i;
        }
    }

    for (int y = 0; y < canvas->height; y++) {
        const Color *row = canvas_rgba_row(canvas, y);
        for (int x = 0; x < canvas->width; x++) {
            if (row[x].a) {
                canvas_row(numbers, y)[x] = bins[bin_of(row[x])].number;
            }
        }
    }
    return count;
}
