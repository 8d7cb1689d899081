#include "paint/terrain.h"

#include "paint/noise.h"

enum {
    NOISE_TILES = 3 /* along a side of the noise that tiles take windows of */
};

static const double NOISE_WIDTHS[] = {[NOISE_BROAD] = 0.55, [NOISE_FINE] = 0.28}; /* in tiles */
static const float NOISE_GAIN = 2.6F; /* blending has flattened it */
static const double SWAY = 0.9;       /* units */

double variant_busyness(int variant)
{
    static const double turns[VARIANT_KINDS] = {0.7, 0.2, 1.6, 0.45, 1.1, 0.3, 2.2, 0.9};
    return turns[variant % VARIANT_KINDS];
}

static MosaicSpec spec_of(const TerrainStyle *style, const char *name, Stream own, int step)
{
    return (MosaicSpec){.size = style->size,
                        .unit = style->unit,
                        .seams = style->seams,
                        .shared = stream_named(style->stream.key, name),
                        .own = stream_named(own.key, name),
                        .phase = loop_phase(step, style->frames),
                        .sway = style->frames > 1 ? SWAY * style->unit : 0};
}

static Mosaic make_pattern(const TerrainStyle *style, Stream own, int step, Arena *arena,
                           Arena *scratch)
{
    MosaicSpec spec = spec_of(style, "pattern", own, step);
    spec.pattern = style->is_upright ? *material_wall(&style->material) : style->material.pattern;
    return spec.pattern.kind ? mosaic_new(&spec, arena, scratch) : (Mosaic){0};
}

static Mosaic make_quarter(const TerrainStyle *style, int quarter, int step, Arena *arena,
                           Arena *scratch)
{
    TerrainStyle whole = *style;
    whole.size = 2 * style->size - 1;

    whole.unit = terrain_unit(whole.size);
    /* Every tile has the same pieces, so an odd one or a wide gap would stand out in rows. */
    whole.material.pattern.variety = whole.material.wall.variety = 0;
    whole.material.pattern.irregularity /= 2;
    Mosaic pattern = make_pattern(&whole, style->stream, step, scratch, scratch);
    return pattern.facets ? mosaic_quarter(pattern, style->size, quarter, arena) : pattern;
}

static Mosaic make_fringe(const TerrainStyle *style, Stream own, int step, Arena *arena,
                          Arena *scratch)
{
    static const Pattern lobes = {.cell = {5, 4}, .irregularity = 0.7};
    const double BLADE_WIDTH = 3, BLADE_ROW = 0.8; /* in units, and of a blade's height */
    static const Pattern lace = {PATTERN_CELLS, {4, 3.4}, .irregularity = 0.8, .roundness = 0.3};
    EdgeKind edge = style->material.edge.kind;
    MosaicSpec spec = spec_of(style, "fringe", own, step);
    spec.pattern = edge == EDGE_SHORE ? lace : lobes;
    spec.pieces = edge == EDGE_BLADES ? PIECES_BLADES : edge == EDGE_LOBES ? PIECES_LOBES : 0;
    if (edge == EDGE_BLADES) {
        spec.pattern.cell[0] = BLADE_WIDTH;
        spec.pattern.cell[1] = max_real(1, BLADE_ROW * style->blade_height) / style->unit;
    }
    return spec.pieces || edge == EDGE_SHORE ? mosaic_new(&spec, arena, scratch) : (Mosaic){0};
}

typedef struct {
    const TerrainStyle *style;
    Mosaic *patterns, *fringes;
    Arena *arena;
} Preparation;

static void prepare_mosaics(void *context, int index, const Workspace *work)
{
    const Preparation *job = context;
    const TerrainStyle *style = job->style;
    Stream own = stream_branch(style->stream, index / style->frames);
    int step = index % style->frames;
    job->patterns[index] =
        style->is_quarter
            ? make_quarter(style, index / style->frames % 4, step, job->arena, work->scratch)
            : make_pattern(style, own, step, job->arena, work->scratch);
    if (!style->is_upright) {
        job->fringes[index] = style->material.edge.kind == EDGE_STONES
                                  ? job->patterns[index]
                                  : make_fringe(style, own, step, job->arena, work->scratch);
    }
}

void terrain_prepare(TerrainStyle *style, Arena *arena, Pool *pool)
{
    int count = VARIANT_KINDS * style->frames;
    Preparation job = {style, ARENA_ARRAY(arena, Mosaic, count), ARENA_ARRAY(arena, Mosaic, count),
                       arena};
    parallel_for(pool, count, prepare_mosaics, &job);
    style->patterns = job.patterns;
    style->fringes = job.fringes;
    int size = style->size;
    for (int i = 0; i < COUNT_OF(style->noises); i++) {
        Point cell = {NOISE_WIDTHS[i] * size, NOISE_WIDTHS[i] * size};
        style->noises[i] =
            noise_field((NoiseSpec){stream_branch(style->stream, -1 - i), .cell = cell},
                        NOISE_TILES * size, NOISE_TILES * size, arena);
    }
    float *freedom = ARENA_ARRAY(arena, float, size);
    for (int at = 0; at < size; at++) {
        double inward = min_int(at, size - 1 - at) / ((size - 1) / 2.0);
        freedom[at] = (float)sin_turns(smoothstep(0, 1, inward) / 4);
    }
    style->freedom = freedom;
}

TerrainTile terrain_tile(const TerrainStyle *style, Stream stream, int variant, int step,
                         Arena *scratch)
{
    TerrainTile tile = {style, stream, variant, step % style->frames, .scratch = scratch};
    if (style->patterns) {
        int index = variant % VARIANT_KINDS * style->frames + tile.step;
        tile.pattern = style->patterns[index];
        tile.fringe = style->fringes[index];
    } else {
        tile.pattern = make_pattern(style, stream, tile.step, scratch, scratch);
    }
    return tile;
}

double terrain_gust(const TerrainTile *tile, int x)
{
    const TerrainStyle *style = tile->style;
    return style->frames > 1
               ? sin_turns(loop_phase(tile->step, style->frames) - (double)x / style->size / 2)
               : 0;
}

const float *terrain_noise(const TerrainTile *tile, NoiseWidth width, const char *name)
{
    const TerrainStyle *style = tile->style;
    int size = style->size;
    Stream stream = stream_named(tile->stream.key, name);
    int left = random_int(stream, 0, 0, 0, (NOISE_TILES - 1) * size);
    int top = random_int(stream, 0, 1, 0, (NOISE_TILES - 1) * size);
    const float *freedom = style->freedom;
    float *noise = ARENA_ARRAY(tile->scratch, float, size *size);
    for (int y = 0; y < size; y++) {
        const float *from = style->noises[width] + (top + y) * NOISE_TILES * size + left;
        float *restrict to = noise + y * size;
        float gain = NOISE_GAIN * freedom[y];
        for (int x = 0; x < size; x++) {
            to[x] = (from[x] - 0.5F) * gain * freedom[x];
        }
    }
    return noise;
}

void terrain_slopes(const TerrainTile *tile, int y, float *slopes)
{
    int size = tile->style->size;
    const float *above = tile->depth + seam_step(y, -1, size) * size;
    const float *below = tile->depth + seam_step(y, 1, size) * size;
    for (int x = 0; x < size; x++) {
        slopes[x] = (below[x] - above[x]) * 0.5F;
    }
}
