#include "gen/sky/cloudscape.h"

#include <limits.h>

#include "paint/despeckle.h"
#include "paint/scatter.h"

typedef struct {
    uint8_t steps[CLOUD_TONES]; /* distance takes away contrast */
    double puff_size;
    double scatter_height;  /* as a share of the strip's */
    double highest, lowest; /* where scattered clouds float: 0 is the top edge, 1 the bottom */
    int crowd;              /* scattered clouds for each one in the near layer */
    double stagger;         /* a share of their spacing, which sets them between the nearer ones */
} CloudLayer;

static const CloudLayer layers[DEPTH_COUNT] = {
    [DEPTH_FAR] = {{0, 0, 1, 2, 3}, 0.8, 0.17, 0.68, 1, 2, 0.5},
    [DEPTH_MIDDLE] = {{1, 1, 2, 3, 4}, 0.85, 0.27, 0.2, 0.75, 1, 0.5},
    [DEPTH_NEAR] = {{0, 1, 2, 3, 4}, 1, 0.42, 0, 0.45, 1, 0},
};

typedef struct {
    double height;   /* as a share of the strip's */
    double lowest;   /* ridge, as a share of the tallest */
    double widening; /* about a ridge's width over its height, were its kind square */
    double shade;    /* more than the preset's */
    double sunk;     /* the share of a ridge's height that is below the bottom edge */
    double puff_size;
} Bank;

/* The nearer banks are lit all along their tops, which sets each off from the shade behind it. */
static const Bank banks[DEPTH_COUNT] = {
    [DEPTH_FAR] = {0.85, 0.5, 1.7, 0.3, 0.1, 1},
    [DEPTH_MIDDLE] = {1, 0.3, 1.6, 0.12, 0.02, 1},
    [DEPTH_NEAR] = {0.27, 0.5, 5, 0.65, 0.5, 1.7},
};

/* A ridge's width over the distance between two. */
static const double BANK_OVERLAP = 1.45;

enum {
    /* In pixels. */
    NARROWEST_IN_BANK = 64, /* or a low bank looks busy */
    FOOTING_HEIGHT = 2,     /* of a strip behind a bank, which closes any gap between clouds */
    /* Areas below which a patch of one tone is a leftover. In a loop, a larger one would blink each
     * time that it was cut off from its neighbour. */
    SPECK = 4,
    GAP = 80 /* the same for the sky between two clouds of a bank */
};

typedef struct {
    double flattest, tallest;      /* height over width */
    int least_width, least_height; /* in pixels; any less and it would not read as its kind */
} Build;

static const Build builds[] = {
    [CLOUD_CUMULUS] = {0.27, 0.5, 18, 8},
    [CLOUD_STRATUS] = {0.14, 0.22, 24, 6},
    [CLOUD_CIRRUS] = {0.22, 0.26, 24, 6},
    [CLOUD_STORM] = {0.5, 0.75, 24, 12},
};

/* Below this width in pixels a heap keeps to middling proportions: a flat one would have no room
 * for lobes, and a tall one would look like a stone. */
static const double SMALL_HEAP = 72;
static const double MIDDLING_ASPECT = 0.46;

/* The random choices that place a cloud. */
enum {
    ROLL_SIZE,
    ROLL_ASPECT,
    ROLL_X,
    ROLL_Y
};

static CloudKind kind_at(CloudKind kind, int index)
{
    static const CloudKind mix[] = {CLOUD_STORM,   CLOUD_CUMULUS, CLOUD_STRATUS, CLOUD_CIRRUS,
                                    CLOUD_CUMULUS, CLOUD_STRATUS, CLOUD_CUMULUS, CLOUD_CIRRUS};
    return kind == CLOUD_MIXED ? mix[index % COUNT_OF(mix)] : kind;
}

double cloudscape_aspect(CloudKind kind)
{
    return builds[kind == CLOUD_MIXED ? CLOUD_STORM : kind].tallest;
}

static PlacedCloud cloud_of(const Weather *weather, Stream stream, CloudKind kind, double width,
                            double height)
{
    CloudSpec spec = {.kind = kind,
                      .width = max_int(round_int(width), builds[kind].least_width),
                      .height = max_int(round_int(height), builds[kind].least_height),
                      .steps = layers[DEPTH_NEAR].steps,
                      .style = weather->style};
    return (PlacedCloud){.spec = spec, .stream = stream};
}

/* As large as fits the width and the height. */
static PlacedCloud cloud_afloat(const Weather *weather, Stream stream, int index, CloudKind kind,
                                double width, double height)
{
    const Build *build = &builds[kind];
    double share = fraction(random_unit(stream, -1, ROLL_ASPECT) + index * GOLDEN);
    double aspect = lerp(build->flattest, build->tallest, share);
    if (kind == CLOUD_CUMULUS || kind == CLOUD_STORM) {
        aspect = lerp(MIDDLING_ASPECT, aspect, min_real(width / SMALL_HEAP, 1));
    }
    width = min_real(width, height / aspect);
    return cloud_of(weather, stream_branch(stream, index), kind, width, width * aspect);
}

PlacedCloud cloudscape_single(const Weather *weather, int index)
{
    /* Small clouds outnumber large ones. */
    double rank = weather->count > 1 ? 1 - index / (weather->count - 1.0) : 1;
    double size = lerp(weather->smallest, 1, rank * (0.5 + 0.5 * rank));
    return cloud_afloat(weather, weather->stream, index, kind_at(weather->kind, index),
                        weather->width * size, weather->height * size);
}

static void place(Cloudscape *scape, const Weather *weather, PlacedCloud cloud, CloudDepth depth)
{
    cloud.spec.steps = layers[depth].steps;
    cloud.spec.style.puff_size *= layers[depth].puff_size;
    *ARENA_PUSH(weather->arena, scape->clouds, scape->count) = cloud;
}

void cloudscape_add_bank(Cloudscape *scape, const Weather *weather, CloudDepth depth)
{
    static const CloudKind mix[DEPTH_COUNT] = {CLOUD_STORM, CLOUD_CUMULUS, CLOUD_STRATUS};
    CloudKind kind = weather->kind == CLOUD_MIXED ? mix[depth] : weather->kind;
    const Bank *bank = &banks[depth];
    Stream stream = stream_branch(weather->stream, (int)depth);
    double tallest = weather->height * bank->height;
    double widening = bank->widening / sqrt(cloudscape_aspect(kind));
    double usual = max_real(tallest * (1 + bank->lowest) / 2 * widening, NARROWEST_IN_BANK);
    int count = divide_up(round_int(weather->width * BANK_OVERLAP), round_int(usual));
    double pitch = (double)weather->width / count;
    double start = random_unit(stream, -1, ROLL_X);
    for (int i = 0; i < count; i++) {
        double shown =
            max_real(tallest * lerp(bank->lowest, 1, scatter_share(stream, ROLL_SIZE, i)), 4);
        double width = max_real(shown * widening, pitch * BANK_OVERLAP);
        PlacedCloud cloud =
            cloud_of(weather, stream_branch(stream, i), kind, width, shown / (1 - bank->sunk));
        double x = (start + i + random_real(stream, i, ROLL_X, -0.1, 0.1)) * pitch;
        cloud.x = round_int(x - cloud.spec.width / 2.0);
        cloud.y = weather->height - floor_int(shown);
        cloud.spec.in_bank = true;
        cloud.spec.style.puff_size *= bank->puff_size;
        cloud.spec.style.shade += bank->shade;
        place(scape, weather, cloud, depth);
    }
}

void cloudscape_add_scatter(Cloudscape *scape, const Weather *weather, CloudDepth depth)
{
    const CloudLayer *layer = &layers[depth];
    Stream stream = stream_branch(weather->stream, (int)depth);
    double start = random_unit(weather->stream, -1, ROLL_X) * layer->crowd + layer->stagger;
    int count = weather->count * layer->crowd;
    for (int i = 0; i < count; i++) {
        CloudKind kind = kind_at(weather->kind, i + 1 + (int)depth);
        /* Each kind covers about the same area. */
        double side = weather->height * layer->scatter_height *
                      lerp(0.85, 1.45, scatter_share(stream, ROLL_SIZE, i));
        double squareness = sqrt(cloudscape_aspect(kind));
        PlacedCloud cloud =
            cloud_afloat(weather, stream, i, kind,
                         min_real(side / squareness, weather->width * 0.8), side * squareness);
        double x = (start + i + random_real(stream, i, ROLL_X, -0.16, 0.16)) / count;
        double y = lerp(layer->highest, layer->lowest, scatter_share(stream, ROLL_Y, 2 * i));
        cloud.x = round_int(x * weather->width - cloud.spec.width / 2.0);
        cloud.y = round_int(y * (weather->height - cloud.spec.height));
        place(scape, weather, cloud, depth);
    }
}

static void clean_up(const Canvas *canvas, int smallest_hole, Arena *scratch)
{
    despeckle(canvas, DESPECKLE_NICKS, WRAP_NONE, scratch);
    despeckle_clusters(canvas, SPECK, smallest_hole, scratch);
}

static void paint_cloud(const PlacedCloud *placed, double phase, const Canvas *canvas,
                        Arena *scratch)
{
    const Cloud *cloud =
        placed->cloud ? placed->cloud : cloud_build(scratch, placed->stream, placed->spec);
    Canvas sprite = canvas_like(scratch, canvas, placed->spec.width, placed->spec.height);
    cloud_paint(cloud, phase, &sprite);
    if (!placed->spec.in_bank) {
        clean_up(&sprite, INT_MAX, scratch);
    }
    wrap_blit(canvas, &sprite, placed->x, placed->y, WRAP_X);
}

void cloudscape_paint(const Cloudscape *scape, double phase, const Canvas *canvas, Arena *scratch)
{
    const CloudSpec *first = &scape->clouds[0].spec;
    if (first->in_bank) {
        canvas_fill(canvas,
                    (Rect){0, canvas->height - FOOTING_HEIGHT, canvas->width, FOOTING_HEIGHT},
                    ink_of(RAMP_CLOUD, first->steps[1]));
    }
    paint_cloud(scape->clouds, phase, canvas, scratch);
    /* A strip may hold thousands of clouds, so each of the rest gives its memory back. */
    for (int i = 1; i < scape->count; i++) {
        Arena *own = arena_new();
        paint_cloud(&scape->clouds[i], phase, canvas, own);
        arena_free(own);
    }
    /* Overlapping clouds leave slivers between them, so a bank is cleaned up as one. A margin as
     * wide as any sliver is long lets the clean-up treat both sides of the join alike. */
    if (first->in_bank) {
        Canvas wide = canvas_like(scratch, canvas, canvas->width + 2 * GAP, canvas->height + 1);

        for (int x = GAP - canvas->width; x < wide.width; x += canvas->width) {
            canvas_copy(&wide, canvas, x, 1); /* for a last row like the one above it */
            canvas_copy(&wide, canvas, x, 0);
        }
        clean_up(&wide, GAP, scratch);
        canvas_copy(canvas, &wide, -GAP, 0);
    }
}
