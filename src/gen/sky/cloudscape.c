/* Where clouds go: each on a frame of its own, or many along a strip that tiles. */
#include "gen/sky/cloud.h"
#include "paint/scatter.h"

static const struct {
    uint8_t steps[CLOUD_TONES]; /* distance takes away contrast */
    double puff_size;
    double scatter_height;  /* as a share of the strip's */
    double highest, lowest; /* where scattered clouds float: 0 is the top edge, 1 the bottom */
    int crowd;              /* scattered clouds for each one in the near layer */
    double stagger;         /* a share of their spacing, which sets them between the nearer ones */
} layers[] = {
    [LAYER_FAR] = {{0, 0, 1, 2, 3}, 0.8, 0.17, 0.68, 1, 2, 0.5},
    [LAYER_MIDDLE] = {{1, 1, 2, 3, 4}, 0.85, 0.27, 0.2, 0.75, 1, 0.5},
    [LAYER_NEAR] = {{0, 1, 2, 3, 4}, 1, 0.42, 0, 0.45, 1, 0},
};

/* The nearer banks are lit all along their tops, which sets each off from the shade behind it. */
static const struct CloudBank {
    double height;   /* as a share of the strip's */
    double lowest;   /* ridge, as a share of the tallest */
    double widening; /* about a ridge's width over its height, were its kind square */
    double shade;    /* more than the preset's */
    double sunk;     /* the share of a ridge's height that is below the bottom edge */
    double puff_size;
    CloudKind mixed; /* its kind in a mixed sky */
} banks[] = {
    [LAYER_FAR] = {0.85, 0.5, 1.7, 0.3, 0.1, 1, CLOUD_STORM},
    [LAYER_MIDDLE] = {1, 0.3, 1.6, 0.12, 0.02, 1, CLOUD_CUMULUS},
    [LAYER_NEAR] = {0.27, 0.5, 5, 0.65, 0.5, 1.7, CLOUD_STRATUS},
};

static const double BANK_OVERLAP = 1.45;    /* a ridge's width over the distance between two */
static const double NARROWEST_IN_BANK = 64; /* pixels, or a low bank looks busy */

static const struct {
    double flattest, tallest;      /* height over width */
    int least_width, least_height; /* in pixels; any less and it would not read as its kind */
} builds[] = {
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

double cloud_aspect(CloudKind kind)
{
    return builds[kind == CLOUD_MIXED ? CLOUD_STORM : kind].tallest;
}

static Cloud *add_cloud(Cloudscape *scape, Stream stream, CloudKind kind, Point size,
                        CloudLayer layer)
{
    Rect box = {0, 0, max_int(round_int(size.x), builds[kind].least_width),
                max_int(round_int(size.y), builds[kind].least_height)};
    scape->pixels += (double)rect_area(box);
    Cloud *cloud = ARENA_PUSH(scape->arena, scape->clouds, scape->count);
    *cloud = (Cloud){&scape->keys,
                     kind,
                     stream,
                     box,
                     .steps = layers[layer].steps,
                     scape->keys.puff_size * layers[layer].puff_size,
                     scape->keys.shade,
                     .base = DBL_MAX};
    return cloud;
}

/* As large as fits the room. */
static Cloud *add_afloat(Cloudscape *scape, Stream stream, int index, CloudKind kind, Point room,
                         CloudLayer layer)
{
    double share = fraction(random_unit(stream, -1, ROLL_ASPECT) + index * GOLDEN);
    double aspect = lerp(builds[kind].flattest, builds[kind].tallest, share);
    if (kind == CLOUD_CUMULUS || kind == CLOUD_STORM) {
        aspect = lerp(MIDDLING_ASPECT, aspect, min_real(room.x / SMALL_HEAP, 1));
    }
    double width = min_real(room.x, room.y / aspect);
    return add_cloud(scape, stream_branch(stream, index), kind, (Point){width, width * aspect},
                     layer);
}

const Cloud *cloudscape_add_single(Cloudscape *scape, int index)
{
    const Clouds *keys = &scape->keys;
    /* Small clouds outnumber large ones. */
    double rank = keys->count > 1 ? 1 - index / (keys->count - 1.0) : 1;
    double size = lerp(keys->smallest, 1, rank * (0.5 + 0.5 * rank));
    return add_afloat(scape, scape->stream, index, kind_at(keys->kind, index),
                      (Point){keys->width * size, keys->height * size}, LAYER_NEAR);
}

void cloudscape_add_bank(Cloudscape *scape, CloudLayer layer)
{
    const Clouds *keys = &scape->keys;
    const struct CloudBank *bank = &banks[layer];
    CloudKind kind = keys->kind == CLOUD_MIXED ? bank->mixed : keys->kind;
    Stream stream = stream_branch(scape->stream, (int)layer);
    double tallest = keys->height * bank->height;
    double widening = bank->widening / sqrt(cloud_aspect(kind));
    double usual = max_real(tallest * (1 + bank->lowest) / 2 * widening, NARROWEST_IN_BANK);
    int count = divide_up(round_int(keys->width * BANK_OVERLAP), round_int(usual));
    double pitch = (double)keys->width / count;
    double start = random_unit(stream, -1, ROLL_X);
    for (int i = 0; i < count; i++) {
        double shown =
            max_real(tallest * lerp(bank->lowest, 1, scatter_share(stream, ROLL_SIZE, i)), 4);
        Point size = {max_real(shown * widening, pitch * BANK_OVERLAP), shown / (1 - bank->sunk)};
        Cloud *cloud = add_cloud(scape, stream_branch(stream, i), kind, size, layer);
        double x = (start + i + random_real(stream, i, ROLL_X, -0.1, 0.1)) * pitch;
        cloud->box.x = round_int(x - cloud->box.width / 2.0);
        cloud->box.y = keys->height - floor_int(shown);
        cloud->in_bank = true;
        cloud->puff_size *= bank->puff_size;
        cloud->shade += bank->shade;
    }
}

void cloudscape_add_scatter(Cloudscape *scape, CloudLayer layer)
{
    const Clouds *keys = &scape->keys;
    Stream stream = stream_branch(scape->stream, (int)layer);
    double start =
        random_unit(scape->stream, -1, ROLL_X) * layers[layer].crowd + layers[layer].stagger;
    int count = keys->count * layers[layer].crowd;
    for (int i = 0; i < count; i++) {
        CloudKind kind = kind_at(keys->kind, i + 1 + (int)layer);
        /* Each kind covers about the same area. */
        double side = keys->height * layers[layer].scatter_height *
                      lerp(0.85, 1.45, scatter_share(stream, ROLL_SIZE, i));
        double squareness = sqrt(cloud_aspect(kind));
        Point room = {min_real(side / squareness, keys->width * 0.8), side * squareness};
        Cloud *cloud = add_afloat(scape, stream, i, kind, room, layer);
        double x = (start + i + random_real(stream, i, ROLL_X, -0.16, 0.16)) / count;
        double y =
            lerp(layers[layer].highest, layers[layer].lowest, scatter_share(stream, ROLL_Y, 2 * i));
        cloud->box.x = round_int(x * keys->width - cloud->box.width / 2.0);
        cloud->box.y = round_int(y * (keys->height - cloud->box.height));
    }
}
