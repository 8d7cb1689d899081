#include "gen/sky/wisps.h"

enum {
    WISPS_MAX = 5,
    STRANDS_MAX = 3, /* in a wisp */
    /* The pixels of the cloud's height that earn a wisp, and of a wisp's length a strand. */
    WISP_ROOM = 22,
    STRAND_ROOM = 32
};

/* A streak that swells from a fine tail, and frays into strands beside it. */
typedef struct {
    Point tail, head;
    double thickness;
    int strands;
    int tone; /* of its underside; its top is one lighter */
} Wisp;

/* Where a wisp is, `along` of the way from its tail. It climbs most in its middle, like a wave. */
static Point wisp_at(const Wisp *wisp, double along)
{
    return (Point){lerp(wisp->tail.x, wisp->head.x, along),
                   lerp(wisp->tail.y, wisp->head.y, smoothstep(0, 1, along))};
}

/* A string of beads that tapers to both ends. It follows part of a wisp, and parts from it by
 * `gap` toward the tail. */
typedef struct {
    double from, to;
    double gap, thickness;
} Strand;

static void add_strand(Builder *builder, Billow *billow, const Wisp *wisp, Strand strand, Puff bead)
{
    double length = fabs(wisp->head.x - wisp->tail.x) / (3 + strand.thickness * 0.3) +
                    fabs(wisp->head.y - wisp->tail.y);
    int beads = max_int(4, round_int(length * (strand.to - strand.from)));
    for (int i = 0; i < beads; i++) {
        double along = (i + 0.5) / beads;
        double peak = along * (1 + along) / 2; /* the thickest part lies toward the head */
        double radius = max_real(strand.thickness * 2 * peak * (1 - peak), 0.5);
        Point at = wisp_at(wisp, lerp(strand.from, strand.to, along));
        at.y += strand.gap * (1 - 0.7 * along * along) -
                bead.light * max_real(1, strand.thickness * 0.3);
        bead.oval = (Oval){at.x, at.y, 2 + strand.thickness * 0.2 + radius * 1.6, radius};
        if (!bead.light || radius >= 0.75) {
            builder_add_puff(builder, billow, bead);
        }
    }
}

static void add_wisp(Builder *builder, Wisp wisp)
{
    Billow *billow = builder_start_billow(builder, builder->cloud->height * 2, wisp.tone);
    billow->steps[1] = builder->steps[wisp.tone + 1];
    Puff bead = {.phase = heading_of(builder_roll(builder, 0, 1))};
    bead.travel_x = ceil_int(builder->style.sway * (2 + fabs(wisp.head.x - wisp.tail.x) / 16));
    for (int i = 1; i < wisp.strands; i++) {
        double from = builder_roll(builder, 0.12, 0.26) * i;
        double gap = (2 + wisp.thickness * 0.55) * (i % 2 ? 1 : -0.9);
        add_strand(builder, billow, &wisp,
                   (Strand){from, i % 2 ? 0.8 : 0.9, gap, wisp.thickness * 0.45}, bead);
    }
    Strand spine = {0, 1, 0, wisp.thickness};
    add_strand(builder, billow, &wisp, spine, bead);
    bead.light = 1;
    add_strand(builder, billow, &wisp, spine, bead);
}

void wisps_comb(Builder *builder)
{
    const Cloud *cloud = builder->cloud;
    int count = min_int(2 + cloud->height / WISP_ROOM, WISPS_MAX);
    double wind = builder_roll(builder, 0, 1) < 0.33 ? -1 : 1;
    bool level = builder_roll(builder, 0, 1) < builder->style.flatness;
    double climb = cloud->height * (level ? 0 : builder_roll(builder, 0.2, 0.45));
    double thickness = (2 + cloud->width / 48.0) * builder->style.puff_size;
    int longest = floor_int(builder_roll(builder, 0.2, 0.8) * count);
    int first_side = builder_roll(builder, 0, 1) < 0.5;
    for (int i = 0; i < count; i++) {
        double share = i == longest ? 0.8 : builder_roll(builder, 0.4, 0.58);
        double from = (1 - share) * fabs((i + first_side) % 2 - builder_roll(builder, 0, 0.2));
        double y = (cloud->height - climb * 0.7 - thickness) * i / (count - 1) - climb * from;
        bool shaded = builder_roll(builder, 0, 1) < builder->style.shade * 2 - (i == longest);
        Wisp wisp = {.tail = {wind * cloud->width * from, y},
                     .head = {wind * cloud->width * (from + share), y - climb * share},
                     .thickness = thickness * (0.2 + share),
                     .strands = min_int(1 + (int)(cloud->width * share / STRAND_ROOM), STRANDS_MAX),
                     .tone = shaded ? 2 : 3};
        add_wisp(builder, wisp);
    }
}
