/* The net is the borders between the cells of circling points. A border thickens toward its
 * corners, which rounds the cells, and the net shows in drifting patches that fade with depth. */
#include "gen/sea/details.h"

enum {
    CELL_WIDTH = 24, /* pixels */
    CELL_HEIGHT = 8,
    SQUASH = 3,  /* a row counts as this many columns, which flattens the cells */
    REACH = 27,  /* columns within which a point can be the nearest or the next */
    FAR = 16000, /* more than any squared distance within reach */
    SUBPIXELS = 2,
};

/* In pixels. */
#define PATCH_LENGTH 110.0
#define BEND 1.2
#define BEND_ROWS 13.0

/* For each pixel of some rows, the squared distances to the nearest point and to the next. */
typedef struct {
    int width, rows;
    int16_t *nearest, *next;
} Cells;

static void add_point(const Cells *cells, Point point)
{
    int from = max_int(0, floor_int(point.x) - REACH);
    int count = min_int(cells->width, floor_int(point.x) + REACH) - from;
    int16_t across[2 * REACH];
    for (int i = 0; i < count; i++) {
        double dx = (from + i - point.x) * SUBPIXELS;
        across[i] = (int16_t)(dx * dx);
    }
    int bottom = min_int(cells->rows, floor_int(point.y) + REACH / SQUASH);
    for (int y = max_int(0, floor_int(point.y) - REACH / SQUASH); count > 0 && y < bottom; y++) {
        double dy = (y - point.y) * SUBPIXELS * SQUASH;
        int16_t down = (int16_t)(dy * dy);
        int16_t *restrict nearest = cells->nearest + (size_t)y * (size_t)cells->width + from;
        int16_t *restrict next = cells->next + (size_t)y * (size_t)cells->width + from;
        for (int i = 0; i < count; i++) {
            int16_t distance = (int16_t)(across[i] + down);
            next[i] = (int16_t)min_int(next[i], max_int(nearest[i], distance));
            nearest[i] = (int16_t)min_int(nearest[i], distance);
        }
    }
}

static Cells measure_cells(const Moment *moment, Stream stream, int rows)
{
    int width = moment->canvas->width;
    size_t area = (size_t)width * (size_t)rows;
    Cells cells = {width, rows, ARENA_ARRAY(moment->scratch, int16_t, area),
                   ARENA_ARRAY(moment->scratch, int16_t, area)};
    for (size_t i = 0; i < area; i++) {
        cells.nearest[i] = cells.next[i] = FAR;
    }
    int columns = 2 * wave_cycles(width, 2 * CELL_WIDTH); /* every other one lies lower */
    for (int row = -1; row <= rows / CELL_HEIGHT + 1; row++) {
        Stream points = stream_branch(stream, row);
        for (int column = -2; column <= columns + 1; column++) {
            int own = wrap_int(column, columns);
            double turn = random_unit(points, own, 0) + (own % 2 ? moment->phase : -moment->phase);
            double x = column + 0.3 * sin_turns(row * 0.27) +
                       random_real(points, own, 1, -0.25, 0.25) + 0.13 * cos_turns(turn);
            double y = row + own % 2 * 0.5 + random_real(points, own, 2, -0.18, 0.18) +
                       0.15 * sin_turns(turn);
            add_point(&cells, (Point){x * width / columns, y * CELL_HEIGHT});
        }
    }
    return cells;
}

/* How strongly the net shows, from 0 to 64, along a row that is given twice over. */
static const int16_t *measure_patches(const Moment *moment, Stream stream, double amount)
{
    int width = moment->canvas->width;
    int16_t *patches = ARENA_ARRAY(moment->scratch, int16_t, 2 * width);
    double cycles = wave_cycles(width, PATCH_LENGTH);
    double start = random_unit(stream, 0, 0) + 0.06 * sin_turns(moment->phase);
    for (int x = 0; x < width; x++) {
        double patch = sin_turns(start + x * cycles / width) * 0.5 + lerp(0.4, 1.3, amount);
        patches[x] = patches[x + width] = (int16_t)(64 * clamp_real(patch, 0, 1));
    }
    return patches;
}

void draw_caustics(const Moment *moment, Stream stream, double amount)
{
    int width = moment->canvas->width;
    int top = moment->surface->rest + 1;
    int rows =
        min_int(moment_depth(moment) - 1,
                max_int(CELL_HEIGHT, round_int(moment_depth(moment) * lerp(0.3, 0.8, amount))));
    Cells cells = measure_cells(moment, stream, rows);
    const int16_t *patches = measure_patches(moment, stream, amount);
    uint8_t *net = ARENA_ARRAY(moment->scratch, uint8_t, 2 * width);
    for (int y = 0; y < rows; y++) {
        const int16_t *nearest = cells.nearest + (size_t)y * (size_t)width;
        const int16_t *next = cells.next + (size_t)y * (size_t)width;
        const int16_t *patch = patches + wrap_int(-y / 2, width);
        int16_t fade = (int16_t)(64 * y * y / rows / rows);
        for (int x = 0; x < width; x++) {
            int16_t glow = (int16_t)(patch[x] - fade);
            int16_t corner = (int16_t)(min_int(nearest[x] / 28, 30));
            int16_t thickness =
                (int16_t)(glow > 0 && corner + glow > 44 ? 140 + corner * corner / 2 * glow / 64
                                                         : 0);
            net[x] = (int16_t)(next[x] - nearest[x]) < thickness;
        }
        /* Each row slides a little, which bends the straight borders. */
        memcpy(net + width, net, (size_t)width);
        double bend = BEND * sin_turns(y / BEND_ROWS - moment->phase);
        const uint8_t *bent = net + wrap_int(round_int(bend), width);
        uint8_t *restrict row = canvas_row(moment->canvas, top + y);
        for (int x = 0; x < width; x++) {
            row[x] = water_lit(row[x], bent[x]);
        }
    }
}
