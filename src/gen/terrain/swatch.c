#include "gen/terrain/swatch.h"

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
    if (!piece_claim(swatch, rect)) {
        return;
    }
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

void swatch_crescent(const Piece *swatch, Rect rect, double thickness, Ink ink)
{
    enum {
        CURVED_WIDTH = 5 /* the least that has room to bend */
    };
    for (int x = 0; x < rect.width; x++) {
        double across = (2.0 * x + 1) / rect.width - 1;
        double belly = rect.width < CURVED_WIDTH ? 1 : 1 - across * across;
        int far = round_int((rect.height - 1) * belly);
        for (int y = far; y >= far - floor_int(max_real(0, fabs(thickness) * belly - 0.6)); y--) {
            piece_put(swatch, rect.x + x, rect.y + (thickness < 0 ? rect.height - 1 - y : y), ink);
        }
    }
}
