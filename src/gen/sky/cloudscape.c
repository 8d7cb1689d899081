#include "gen/sky/cloudscape.h"

#include <limits.h>

#include "gen/sky/draft.h"

typedef struct {
    uint8_t steps[CLOUD_TONES]; /* distance takes away contrast */
    double puff_size;
    double bank_height; /* these are shares of the strip's height */
    double scatter_height;
    double highest, lowest; /* where scattered clouds float: 0 is the top edge, 1 the bottom */
    double crowd;           /* scattered clouds for each one in the near layer */
} Layer;

static const Layer layers[DEPTH_COUNT] = {
    [DEPTH_FAR] = {{1, 1, 1, 1, 2}, 0.75, 1, 0.17, 0.6, 1, 2},
    [DEPTH_MIDDLE] = {{1, 1, 2, 2, 3}, 0.9, 0.64, 0.27, 0.25, 0.85, 1.4},
    [DEPTH_NEAR] = {{0, 1, 2, 3, 4}, 1, 0.36, 0.42, 0, 0.5, 1},
};

enum {
    /* In pixels. */
    NARROWEST_IN_BANK = 64, /* or a low bank looks busy */
    TWO_ROW_HEIGHT = 32,    /* a lower layer has no room for peaks behind its feet */
    FOOTING_HEIGHT = 2,     /* of a strip behind a bank, which closes any gap between clouds */
    SLIVER_MAX = 40,
    MOVING_SLIVER_MAX = 4 /* larger ones would be seen to come and go */
};

/* The random choices that place a cloud. */
enum {
    ROLL_FIGURE,
    ROLL_SIZE,
    ROLL_ASPECT,
    ROLL_X,
    ROLL_Y
};

/* Multiples of the golden ratio: however many are taken, they spread evenly from 0 to 1, and
 * neighbours lie far apart. */
static double spread(Stream stream, int roll, int index)
{
    return fraction(random_unit(stream, -1, roll) + index * 0.6180339887);
}

static CloudKind kind_at(CloudKind kind, int index)
{
    static const CloudKind mix[] = {CLOUD_STORM,   CLOUD_CUMULUS, CLOUD_STRATUS, CLOUD_CIRRUS,
                                    CLOUD_CUMULUS, CLOUD_STRATUS, CLOUD_CUMULUS, CLOUD_CIRRUS};
    return kind == CLOUD_MIXED ? mix[index % COUNT_OF(mix)] : kind;
}

static Placed cloud_of(const Weather *weather, Stream stream, int index, CloudKind kind,
                       double width, double height)
{
    bool thin = kind == CLOUD_STRATUS || kind == CLOUD_CIRRUS;
    CloudSpec spec = {.kind = kind,
                      .width = max_int(round_int(width), CLOUD_WIDTH_MIN * (thin ? 2 : 1)),
                      .height = max_int(round_int(height), CLOUD_HEIGHT_MIN + (thin ? 2 : 0)),
                      .figure = random_int(stream, -1, ROLL_FIGURE, 0, 999) + index,
                      .steps = layers[DEPTH_NEAR].steps,
                      .style = weather->style};
    return (Placed){.spec = spec, .stream = stream_branch(stream, index)};
}

Placed cloudscape_single(const Weather *weather, int index)
{
    /* Small clouds outnumber large ones. */
    double rank = weather->count > 1 ? 1 - index / (weather->count - 1.0) : 1;
    double size = lerp(weather->smallest, 1, rank * (0.5 + 0.5 * rank));
    CloudKind kind = kind_at(weather->kind, index);
    double width = weather->width * size;
    double height = weather->height * size;
    if (weather->kind == CLOUD_MIXED) {
        height = min_real(height, width * cloud_aspect(kind));
    }
    /* From long and low to short and tall. */
    double build = spread(weather->stream, ROLL_ASPECT, index);
    return cloud_of(weather, weather->stream, index, kind, width * min_real(1, 1.35 - 0.45 * build),
                    height * min_real(1, 0.68 + 0.4 * build));
}

static void place(Cloudscape *scape, const Weather *weather, Placed cloud, Depth depth)
{
    cloud.spec.steps = layers[depth].steps;
    cloud.spec.style.puff_size *= layers[depth].puff_size;
    *ARENA_PUSH(weather->arena, scape->clouds, scape->count) = cloud;
}

/* Clouds side by side, with their bases sunk below the bottom edge. */
typedef struct {
    CloudKind kind;
    double low, high; /* the range of their heights above the edge, in pixels */
    double sunk;      /* as a share of a cloud's height */
    double overlap;   /* their width over the distance between them */
    double buried;    /* as in CloudSpec */
    bool plain;
} Row;

static void add_row(Cloudscape *scape, const Weather *weather, Stream stream, Depth depth, Row row)
{
    double widening = 1 / (1 - row.sunk) / (cloud_aspect(row.kind) * 0.9);
    double usual = max_real((row.low + row.high) / 2 * widening, NARROWEST_IN_BANK);
    int count = divide_up(round_int(weather->width * row.overlap), round_int(usual));
    double pitch = (double)weather->width / count;
    double start = random_unit(stream, -1, ROLL_X);
    for (int i = 0; i < count; i++) {
        double shown = max_real(lerp(row.low, row.high, spread(stream, ROLL_SIZE, i)), 4);
        double width = max_real(shown * widening, pitch * row.overlap);
        Placed cloud = cloud_of(weather, stream, i, row.kind, width, shown / (1 - row.sunk));
        double x = (start + i + random_real(stream, i, ROLL_X, -0.1, 0.1)) * pitch;
        cloud.x = round_int(x - cloud.spec.width / 2.0);
        cloud.y = weather->height - floor_int(shown);
        cloud.spec.style.flatness = 1; /* no underside would show */
        cloud.spec.plain = row.plain;
        cloud.spec.buried = row.buried;
        cloud.spec.style.puff_size *= row.plain ? 1.2 : 1;
        place(scape, weather, cloud, depth);
    }
}

void cloudscape_add_bank(Cloudscape *scape, const Weather *weather, Depth depth)
{
    static const CloudKind mix[DEPTH_COUNT] = {CLOUD_STORM, CLOUD_CUMULUS, CLOUD_CUMULUS};
    CloudKind kind = weather->kind == CLOUD_MIXED ? mix[depth] : weather->kind;
    Stream stream = stream_branch(weather->stream, (int)depth);
    double height = weather->height * layers[depth].bank_height;
    Row peaks = {kind, height * 0.66, height, 0.15, 0.95, 0.25, false};
    Row feet = {kind == CLOUD_STORM ? CLOUD_CUMULUS : kind,
                height * 0.34,
                height * 0.5,
                0.3,
                1.45,
                0.2,
                true};
    if (depth == DEPTH_NEAR || height < TWO_ROW_HEIGHT) {
        feet.low = height * 0.5;
        feet.high = height;
        feet.buried = depth == DEPTH_NEAR ? 0.06 : 0.2;
    } else {
        add_row(scape, weather, stream_branch(stream, -1), depth, peaks);
    }
    add_row(scape, weather, stream_branch(stream, -2), depth, feet);
    scape->is_bank = true;
}

void cloudscape_add_scatter(Cloudscape *scape, const Weather *weather, Depth depth)
{
    const Layer *layer = &layers[depth];
    Stream stream = stream_branch(weather->stream, (int)depth);
    double start = random_unit(stream, -1, ROLL_X);
    int count = round_int(weather->count * layer->crowd);
    for (int i = 0; i < count; i++) {
        CloudKind kind = kind_at(weather->kind, i + 1 + (int)depth);
        /* Each kind covers about the same area. */
        double side =
            weather->height * layer->scatter_height * lerp(0.8, 1.4, spread(stream, ROLL_SIZE, i));
        double squareness = sqrt(cloud_aspect(kind) * random_real(stream, i, ROLL_ASPECT, 0.75, 1));
        side = min_real(side, weather->width * 0.8 * squareness);
        Placed cloud = cloud_of(weather, stream, i, kind, side / squareness, side * squareness);
        double x = (start + i + random_real(stream, i, ROLL_X, -0.2, 0.2)) / count;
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
    if (cloud->smallest_cluster > 0) {
        draft_absorb_clusters(&draft, cloud->smallest_cluster, INT_MAX, scratch);
    }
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
    int sliver = min_int(canvas->height / 3, moves ? MOVING_SLIVER_MAX : SLIVER_MAX);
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
    draft_absorb_clusters(&draft, sliver, sliver, scratch);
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
