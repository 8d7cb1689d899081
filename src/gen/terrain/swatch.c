#include "gen/terrain/swatch.h"

#include "raster/noise.h"

static const double FULL_LATTICE = 5; /* the fewest knots in 16 units a side that show no rows */

Piece swatch_new(const Look *look, Shot shot, Ink plain, Arena *arena)
{
    int size = look->tile_size;
    Piece swatch = {.look = look,
                    .inks = canvas_new(arena, size, size, CANVAS_INDEXED, NULL),
                    .size = size,
                    .unit = look_unit(look),
                    .ramp = ink_ramp(plain),
                    .mask = MASK_FULL,
                    .variant = shot.variant,
                    .kind = shot.variant,
                    .phase = loop_phase(shot.step, look->frames),
                    .is_fill = true,
                    .stream = stream_branch(stream_named(look->seed, "swatches"), shot.variant),
                    .claims = ARENA_NEW(arena, Claims),
                    .scratch = arena};
    canvas_fill(&swatch.inks, canvas_rect(&swatch.inks), plain);
    return swatch;
}

double swatch_count(const Piece *swatch)
{
    return 2 * swatch->look->density * FULL_LATTICE *
           min_real(1, variant_busyness(swatch->kind) / variant_busyness(0));
}

Spots swatch_knots(const Piece *swatch, const char *name, double count)
{
    const double SHAKE = 0.22; /* of the distance between knots */
    Stream stream = piece_stream(swatch, name);
    double side = swatch->size / (16 * max_real(1, swatch->unit));
    /* Knot i lies in column i and row i * stride, which is most even for Fibonacci numbers. */
    int stride = 1;
    int total = 2;
    while (total + stride / 2.0 < max_real(count, FULL_LATTICE) * side * side) {
        total += stride;
        stride = total - stride;
    }
    stride = random_chance(stream, 0, 0, 0.5) ? stride : total - stride;
    int first = random_int(stream, 0, 1, 0, total - 1);
    /* The first variant may have to fill a map alone, where any unevenness would draw a grid. */
    double shake = swatch->kind ? SHAKE * swatch->size / sqrt(total) : 0;
    double step = (double)swatch->size / total;
    Spots spots = {ARENA_ARRAY(swatch->scratch, Spot, total), 0};
    for (int i = 0; i < total; i++) {
        if (fraction(random_unit(stream, 0, 2) + GOLDEN * i) < count / FULL_LATTICE) {
            double x = (i + 0.5) * step + random_real(stream, i, 3, -shake, shake);
            double y = ((first + i * stride) % total + 0.5) * step +
                       random_real(stream, i, 4, -shake, shake);
            spots_insert(&spots,
                         (Spot){floor_int(x), floor_int(y), .stream = stream_branch(stream, i)});
        }
    }
    return spots;
}

/* How full a ripple is, at or below 0 where it breaks off. At a border it is the same in every
 * tile, and slight so that it marks no grid. */
static double shared_swell(const Piece *swatch, double turns, double cover)
{
    const double FULLEST = 0.14;
    double swell = 0.3 * sin_turns(turns) + cover * sqrt(2 * swatch->look->density) - 0.58;
    return min_real(FULLEST, swell);
}

/* For tiles that are too small for ripples, or that are turned. */
static void add_dashes(const Piece *swatch, const char *name, Ink ink)
{
    Spots spots = swatch_knots(swatch, name, swatch_count(swatch));
    for (Spot *spot = spots.items; spot < spots.items + spots.count; spot++) {
        swatch_stain(swatch, spot, 3 / min_real(1, swatch->unit), 1, ink);
    }
}

/* Each line sinks across the tile to where the next one starts, so they are one long line wound
 * round the swatch. */
void swatch_ripples(const Piece *swatch, const char *name, Ripples ripples)
{
    const double SWELL_LENGTH = 8; /* in units, as are the next two */
    const double SWAY = 0.55;
    const double FADE = 3.5; /* how far from a border a line becomes free */
    if (swatch->size < TINY_TILE || swatch->look->layout->rotates) {
        add_dashes(swatch, name, ripples.body);
        return;
    }
    int period = swatch->size - 1;
    double unit = swatch->unit;
    int lines = max_int(1, round_int(period / (ripples.spacing * unit)));
    Stream shared = stream_named(swatch->look->seed, name);
    Stream own = piece_stream(swatch, name);
    double start = random_unit(shared, 0, 0);
    double cover = ripples.cover * sqrt(sqrt(piece_busyness(swatch) * 2 * swatch->look->density));
    for (int i = 0; i < lines * period; i++) {
        int x = i % period;
        double turns = (double)i / period + start;
        double along = i / (SWELL_LENGTH * unit);
        double rest = period * fraction(turns / lines + SWAY * unit / period * sin_turns(turns));
        double margin = min_real(min_int(x, period - x), min_real(rest, period - rest) - unit);
        double freedom = smoothstep(0, FADE * unit, margin);
        int y = round_int(rest + freedom * unit * (2 * noise_line(own, along, 0, 0) - 1));
        double swell = lerp(
            shared_swell(swatch, turns + turns / lines + random_unit(shared, 1, 0), ripples.cover),
            noise_line(own, along, 1, 0) + cover - 1, freedom);
        int thickness = ceil_int(min_real(1, 2 * swell) * ripples.thickness * unit);
        Piece pen = *swatch;
        pen.wraps = freedom == 0;
        for (int down = 0; down < thickness; down++) {
            piece_put(&pen, x, y + down, ripples.body);
        }
        if (swell > 0.1) {
            piece_put(&pen, x, y - 1, ripples.crest);
        }
    }
}

void piece_lay_swatch(const Piece *piece, Ink plain)
{
    for (int y = 0, size = piece->size; y < size && !piece->is_bare; y++) {
        const Ink *grain = canvas_at(piece->swatch, piece->left, piece->top + y);
        Ink *row = piece_at(piece, 0, y);
        for (int x = 0; x < size; x++) {
            Ink own = row[x];
            Ink mark = grain[x];
            row[x] = own == plain ? mark : own;
        }
    }
}

void swatch_stain(const Piece *swatch, const Spot *spot, double width, double height, Ink ink)
{
    Rect rect = spot_rect(swatch, spot, piece_length(swatch, width), piece_length(swatch, height));
    Stream stream = spot->stream;
    for (int y = 0; y < rect.height; y++) {
        double down = (2.0 * y + 1) / rect.height - 1;
        int length =
            round_int(rect.width * (1 - 0.9 * down * down) * random_real(stream, y, 0, 0.65, 1));
        int left = round_int((rect.width - length) * random_real(stream, y, 1, 0.1, 0.9));
        for (int x = left; x < left + length; x++) {
            piece_put(swatch, rect.x + x, rect.y + y, ink);
        }
    }
}
