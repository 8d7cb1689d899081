/* The net is the borders between the Voronoi cells of circling points. A border thickens toward its
 * corners, which rounds the cells, and the net shows in drifting patches that fade with depth. */
#include "gen/sea/strip.h"
#include "paint/voronoi.h"

enum {
    CELL_WIDTH = 24, /* pixels */
    CELL_HEIGHT = 8,
    REACH = 24, /* columns within which a point can be the nearest or the next */
    FULL_GLOW = 64,
    LEAST_GLOW = 44, /* with a corner's weight, at which a border shows */
    CORNER_MAX = 30, /* the weight of a corner, which gains one in each CORNER_STEP */
    CORNER_STEP = 7 * VORONOI_UNIT,
    BORDER = 35 * VORONOI_UNIT, /* the least difference of squared distances beside one */
};

static const double PATCH_LENGTH = 110, BEND = 1.2, BEND_ROWS = 13; /* pixels */
static const double JITTER = 0.22, ORBIT = 0.14, ROW_SLIDE = 0.3;   /* cells */
static const double PATCH_SWAY = 0.06;                              /* of a patch */
static const double LEAST_DEPTH = 0.3, MOST_DEPTH = 0.8; /* of the water, by the amount */
static const double LEAST_COVER = 0.4, MOST_COVER = 1.3; /* the mean glow, likewise */

static Voronoi measure_cells(const Strip *strip, Stream stream, int rows)
{
    int width = strip->canvas->width;
    Voronoi cells = voronoi_new(width, rows, WRAP_X, strip->scratch);
    int columns = 2 * wave_cycles(width, 2 * CELL_WIDTH); /* every other one lies lower */
    for (int row = -2; row <= rows / CELL_HEIGHT; row++) {
        for (int column = 0; column < columns; column++) {
            double turn =
                random_unit(stream, -1 - column, row) + (column % 2 ? 1 : -1) * strip->phase;
            Point at =
                point_toward(scatter_grid_point(stream, column, row, JITTER, 0, 0), turn, ORBIT);
            at = (Point){(at.x + ROW_SLIDE * sin_turns(row * GOLDEN / 2)) * width / columns,
                         (at.y + column % 2 * 0.5) * CELL_HEIGHT};
            voronoi_add(&cells, (Site){at, REACH, .squash = (double)CELL_WIDTH / CELL_HEIGHT - 1});
        }
    }
    return cells;
}

void draw_caustics(const Strip *strip, double amount)
{
    Stream stream = stream_named(strip->seed, "caustics");
    int width = strip->canvas->width;
    int rows = round_int(strip->depth * lerp(LEAST_DEPTH, MOST_DEPTH, amount));
    rows = min_int(strip->depth - 1, max_int(CELL_HEIGHT, rows));
    Voronoi cells = measure_cells(strip, stream, rows);
    /* These two hold a row twice over, so that it can be slid. */
    int16_t *patches = ARENA_ARRAY(strip->scratch, int16_t, 2 * width);
    uint8_t *restrict net = ARENA_ARRAY(strip->scratch, uint8_t, 2 * width);
    double start = random_unit(stream, 0, 0) + PATCH_SWAY * sin_turns(strip->phase);
    for (int x = 0, cycles = wave_cycles(width, PATCH_LENGTH); x < width; x++) {
        double glow = sin_turns(start + (double)x * cycles / width) / 2 +
                      lerp(LEAST_COVER, MOST_COVER, amount);
        patches[x] = patches[x + width] = (int16_t)(FULL_GLOW * clamp_real(glow, 0, 1));
    }
    for (int y = 0; y < rows; y++, cells.nearest += width, cells.next += width) {
        const int16_t *patch = patches + wrap_int(-y / 2, width);
        int16_t fade = (int16_t)(FULL_GLOW * ease_in((double)y / rows));
        for (int x = 0; x < width; x++) {
            int16_t glow = (int16_t)(patch[x] - fade);
            int16_t corner = (int16_t)min_int(cells.nearest[x] / CORNER_STEP, CORNER_MAX);
            int16_t border = (int16_t)(BORDER + (int16_t)(corner * corner / 32 * glow));
            net[x] = ((int16_t)(corner + glow) > LEAST_GLOW) &
                     ((int16_t)(cells.next[x] - cells.nearest[x]) < border);
        }
        /* Each row slides a little, which bends the straight borders. */
        memcpy(net + width, net, (size_t)width);
        int bend = wrap_int(round_int(BEND * sin_turns(y / BEND_ROWS - strip->phase)), width);
        uint8_t *restrict row = canvas_row(strip->canvas, strip->line->rest + 1 + y);
        for (int x = 0; x < width; x++) {
            row[x] = water_lit(row[x], net[x + bend]);
        }
    }
}
