#include "gen/sky/cloudscape.h"

#include <limits.h>

#include "gen/sky/draft.h"

typedef struct {
    uint8_t steps[CLOUD_TONES]; /* distance takes away contrast */
    double puff_size;
    double scatter_height;  /* as a share of the strip's */
    double highest, lowest; /* where scattered clouds float: 0 is the top edge, 1 the bottom */
    int crowd;              /* scattered clouds for each one in the near layer */
    double stagger;         /* a share of their spacing, which sets them between the nearer ones */
} Layer;

static const Layer layers[DEPTH_COUNT] = {
    [DEPTH_FAR] = {{1, 1, 1, 1, 2}, 0.75, 0.17, 0.68, 1, 2, 0.5},
    [DEPTH_MIDDLE] = {{1, 2, 2, 2, 3}, 0.9, 0.27, 0.2, 0.75, 1, 0.5},
    [DEPTH_NEAR] = {{0, 1, 2, 3, 4}, 1, 0.42, 0, 0.45, 1, 0},
};

typedef struct {
    double height;   /* as a share of the strip's */
    double lowest;   /* ridge, as a share of the tallest */
    double widening; /* about a ridge's width over its height, were its kind square */
    Shading shading;
} Bank;

/* The nearer banks are lit all along their tops, which sets each off from the shade behind it. */
static const Bank banks[DEPTH_COUNT] = {
    [DEPTH_FAR] = {1, 0.56, 1.75, {.share = 0.2, .slant = 1}},
    [DEPTH_MIDDLE] = {0.62, 0.64, 2.3, {.share = 0.22, .slant = 0.45}},
    [DEPTH_NEAR] = {0.33, 0.72, 2.7, {.share = 0.17, .slant = 0.3}},
};

/* A ridge's width over the distance between two, and the share of its height that is below the
 * bottom edge. */
static const double BANK_OVERLAP = 1.45;
static const double BANK_SUNK = 0.25;

enum {
    /* In pixels. */
    NARROWEST_IN_BANK = 64, /* or a low bank looks busy */
    FOOTING_HEIGHT = 2,     /* of a strip behind a bank, which closes any gap between clouds */
    SLIVER_SCALE = 160, /* a sliver has less than this part of the square of the strip's height */
    SLIVER_MAX = 96,
    MOVING_SLIVER_MAX = 4 /* of a tone; larger ones would be seen to come and go */
};

static const double STORM_GLOOM = 0.08; /* more of a bank's height in shade */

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

/* Evenly from 0 to 1, however many are taken. */
static double spread(Stream stream, int roll, int index)
{
    return fraction(random_unit(stream, -1, roll) + index * GOLDEN);
}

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

static Placed cloud_of(const Weather *weather, Stream stream, CloudKind kind, double width,
                       double height)
{
    CloudSpec spec = {.kind = kind,
                      .width = max_int(round_int(width), builds[kind].least_width),
                      .height = max_int(round_int(height), builds[kind].least_height),
                      .steps = layers[DEPTH_NEAR].steps,
                      .style = weather->style};
    return (Placed){.spec = spec, .stream = stream};
}

/* As large as fits the width and the height. */
static Placed cloud_afloat(const Weather *weather, Stream stream, int index, CloudKind kind,
                           double width, double height)
{
    const Build *build = &builds[kind];
    double aspect = lerp(build->flattest, build->tallest, spread(stream, ROLL_ASPECT, index));
    if (kind == CLOUD_CUMULUS || kind == CLOUD_STORM) {
        aspect = lerp(MIDDLING_ASPECT, aspect, min_real(width / SMALL_HEAP, 1));
    }
    width = min_real(width, height / aspect);
    return cloud_of(weather, stream_branch(stream, index), kind, width, width * aspect);
}

Placed cloudscape_single(const Weather *weather, int index)
{
    /* Small clouds outnumber large ones. */
    double rank = weather->count > 1 ? 1 - index / (weather->count - 1.0) : 1;
    double size = lerp(weather->smallest, 1, rank * (0.5 + 0.5 * rank));
    return cloud_afloat(weather, weather->stream, index, kind_at(weather->kind, index),
                        weather->width * size, weather->height * size);
}

static void place(Cloudscape *scape, const Weather *weather, Placed cloud, Depth depth)
{
    cloud.spec.steps = layers[depth].steps;
    cloud.spec.style.puff_size *= layers[depth].puff_size;
    *ARENA_PUSH(weather->arena, scape->clouds, scape->count) = cloud;
}

void cloudscape_add_bank(Cloudscape *scape, const Weather *weather, Depth depth)
{
    static const CloudKind mix[DEPTH_COUNT] = {CLOUD_STORM, CLOUD_CUMULUS, CLOUD_STRATUS};
    CloudKind kind = weather->kind == CLOUD_MIXED ? mix[depth] : weather->kind;
    const Bank *bank = &banks[depth];
    Stream stream = stream_branch(weather->stream, (int)depth);
    double tallest = weather->height * bank->height;
    double widening = bank->widening / sqrt(cloudscape_aspect(kind));
    double usual = max_real(tallest * (1 + bank->lowest) / 2 * widening, NARROWEST_IN_BANK);
    int count = divide_up(round_int(weather->width * BANK_OVERLAP), round_int(usual));
    /* Between two other banks its dark rim would show as slivers, and its foot is hidden. */
    bool sandwiched = depth == DEPTH_MIDDLE && scape->count > 0;
    double pitch = (double)weather->width / count;
    double start = random_unit(stream, -1, ROLL_X);
    for (int i = 0; i < count; i++) {
        double shown = max_real(tallest * lerp(bank->lowest, 1, spread(stream, ROLL_SIZE, i)), 4);
        double width = max_real(shown * widening, pitch * BANK_OVERLAP);
        Placed cloud =
            cloud_of(weather, stream_branch(stream, i), kind, width, shown / (1 - BANK_SUNK));
        double x = (start + i + random_real(stream, i, ROLL_X, -0.1, 0.1)) * pitch;
        cloud.x = round_int(x - cloud.spec.width / 2.0);
        cloud.y = weather->height - floor_int(shown);
        cloud.spec.in_bank = true;
        cloud.spec.shading = bank->shading;
        cloud.spec.shading.crested = sandwiched;
        cloud.spec.shading.share += kind == CLOUD_STORM ? STORM_GLOOM : 0;
        place(scape, weather, cloud, depth);
    }
    scape->is_bank = true;
}

void cloudscape_add_scatter(Cloudscape *scape, const Weather *weather, Depth depth)
{
    const Layer *layer = &layers[depth];
    Stream stream = stream_branch(weather->stream, (int)depth);
    double start = random_unit(weather->stream, -1, ROLL_X) * layer->crowd + layer->stagger;
    int count = weather->count * layer->crowd;
    for (int i = 0; i < count; i++) {
        CloudKind kind = kind_at(weather->kind, i + 1 + (int)depth);
        /* Each kind covers about the same area. */
        double side = weather->height * layer->scatter_height *
                      lerp(0.85, 1.45, spread(stream, ROLL_SIZE, i));
        double squareness = sqrt(cloudscape_aspect(kind));
        Placed cloud =
            cloud_afloat(weather, stream, i, kind,
                         min_real(side / squareness, weather->width * 0.8), side * squareness);
        double x = (start + i + random_real(stream, i, ROLL_X, -0.16, 0.16)) / count;
        double y = lerp(layer->highest, layer->lowest, spread(stream, ROLL_Y, 2 * i));
        cloud.x = round_int(x * weather->width - cloud.spec.width / 2.0);
        cloud.y = round_int(y * (weather->height - cloud.spec.height));
        place(scape, weather, cloud, depth);
    }
}

static const Cloud *cloud_at(const Placed *placed, Arena *arena)
{
    return placed->cloud ? placed->cloud : cloud_build(arena, placed->stream, placed->spec);
}

/* The leftmost of the places, `period` apart, at which a cloud shows. */
static int first_repeat(int x, int width, int period)
{
    return wrap_int(x + width - 1, period) - width + 1;
}

static void paint_afloat(const Cloudscape *scape, int index, double phase, const Canvas *canvas,
                         Arena *scratch)
{
    const Placed *placed = &scape->clouds[index];
    const Cloud *cloud = cloud_at(placed, scratch);
    Canvas draft = draft_new(scratch, cloud->width, cloud->height);
    cloud_paint(cloud, phase, &draft, 0, 0);
    draft_absorb_clusters(&draft, cloud->smallest_cluster, INT_MAX, scratch);
    Canvas sprite = draft_finish(&draft, canvas->palette, scratch);
    int period = canvas->width;
    for (int x = first_repeat(placed->x, cloud->width, period); x < period; x += period) {
        (index == 0 ? canvas_copy : canvas_blit)(canvas, &sprite, x, placed->y);
    }
}

/* Overlapping clouds leave slivers between them, so a bank is cleaned up as one. A margin as wide
 * as any sliver is long lets the clean-up treat both sides of the join alike. */
static void paint_bank(const Cloudscape *scape, double phase, const Canvas *canvas, Arena *scratch)
{
    bool moves = scape->clouds[0].spec.style.sway > 0;
    int sliver =
        min_int(canvas->height * canvas->height / SLIVER_SCALE + MOVING_SLIVER_MAX, SLIVER_MAX);
    int top = canvas->height - FOOTING_HEIGHT;
    for (int i = 0; i < scape->count; i++) {
        top = min_int(top, scape->clouds[i].y);
    }
    Canvas draft = draft_new(scratch, canvas->width + 2 * sliver, canvas->height - top);
    canvas_fill(&draft, (Rect){0, draft.height - FOOTING_HEIGHT, draft.width, FOOTING_HEIGHT},
                scape->clouds[0].spec.steps[2] + 1);
    Arena *own = arena_new();
    for (int i = 0; i < scape->count; i++) {
        const Placed *placed = &scape->clouds[i];
        const Cloud *cloud = cloud_at(placed, own);
        int x = first_repeat(placed->x + sliver, cloud->width, canvas->width);
        for (; x < draft.width; x += canvas->width) {
            cloud_paint(cloud, phase, &draft, x, placed->y - top);
        }
        arena_reset(own);
    }
    arena_free(own);
    draft_absorb_clusters(&draft, moves ? MOVING_SLIVER_MAX : sliver, sliver, scratch);
    Canvas bank = draft_finish(&draft, canvas->palette, scratch);
    canvas_copy(canvas, &bank, -sliver, top);
}

void cloudscape_paint(const Cloudscape *scape, double phase, const Canvas *canvas, Arena *scratch)
{
    if (scape->is_bank) {
        paint_bank(scape, phase, canvas, scratch);
        return;
    }
    if (scape->count == 1) {
        paint_afloat(scape, 0, phase, canvas, scratch);
        return;
    }
    /* A strip may hold thousands of clouds, so each gives its memory back. */
    Arena *own = arena_new();
    for (int i = 0; i < scape->count; i++) {
        paint_afloat(scape, i, phase, canvas, own);
        arena_reset(own);
    }
    arena_free(own);
}
