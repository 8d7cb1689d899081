#include "gen/sky/cloud.h"

enum {
    WISPS_MAX = 5,
    STRANDS_MAX = 4, /* in a wisp */
    /* The pixels of the cloud's height that earn a wisp, and of a wisp's length a strand. */
    WISP_ROOM = 22,
    STRAND_ROOM = 24
};

static const double BEAD_CONTRAST = 1.1; /* tones, which leave a thin shade underneath */
static const double STRAND_GIRTH = 0.45; /* as a share of the spine's */

/* A streak that swells from a fine tail, and frays into strands beside it. */
typedef struct {
    Point tail, head;
    double thickness;
    double tone;
    Swing swing;
} Wisp;

/* A string of beads that tapers to both ends. It follows part of a wisp, and parts from it by
 * `gap` toward the tail. */
typedef struct {
    double from, to;
    double gap, thickness;
} WispStrand;

static void add_strand(Cloud *cloud, const Wisp *wisp, WispStrand strand)
{
    Point way = point_sub(wisp->head, wisp->tail);
    double room = fabs(way.x) / (3 + strand.thickness * 0.3) + fabs(way.y);
    int beads = max_int(4, round_int(room * (strand.to - strand.from)));
    for (int i = 0; i < beads; i++) {
        double along = (i + 0.5) / beads;
        /* The thickest part lies toward the head. */
        double radius = max_real(strand.thickness / 2 * ease_arch(along * (1 + along) / 2), 0.5);
        double share = lerp(strand.from, strand.to, along);
        /* It climbs most in its middle, like a wave. */
        Point at = point_add(wisp->tail, point_times(way, (Point){share, smoothstep(0, 1, share)}));
        at.y += strand.gap * (1 - 0.7 * along * along);
        Ellipse bead = {at, {2 + strand.thickness * 0.2 + radius * 1.6, radius}};
        cloud_add_puff(cloud, (CloudPuff){bead, wisp->tone - (radius < 1),
                                          radius < 1 ? 0 : BEAD_CONTRAST, wisp->swing});
    }
}

static void add_wisp(Cloud *cloud, Wisp wisp)
{
    double length = fabs(wisp.head.x - wisp.tail.x);
    wisp.swing =
        (Swing){ceil_int(cloud->spec.style.sway * (2 + length / 16)), 0, cloud_roll(cloud, 0, 1)};
    for (int i = 1; i < min_int(1 + (int)(length / STRAND_ROOM), STRANDS_MAX); i++) {
        double from = cloud_roll(cloud, 0.08, 0.2) * i;
        double gap = (2 + wisp.thickness * 0.55) * (i % 2 ? (i + 1) / 2 : -0.9);
        add_strand(cloud, &wisp,
                   (WispStrand){from, i % 2 ? 0.8 : 0.9, gap, wisp.thickness * STRAND_GIRTH});
    }
    add_strand(cloud, &wisp, (WispStrand){0, 1, 0, wisp.thickness});
}

void cloud_add_wisps(Cloud *cloud)
{
    const CloudSpec *spec = &cloud->spec;
    int count = min_int(2 + spec->height / WISP_ROOM, WISPS_MAX);
    double run = cloud_roll(cloud, -1, 2) < 0 ? -spec->width : spec->width;
    bool level = cloud_roll(cloud, 0, 1) < spec->style.flatness;
    double climb = spec->height * (level ? 0 : cloud_roll(cloud, 0.2, 0.45));
    double thickness = (2 + spec->width / 48.0) * spec->style.puff_size;
    int longest = floor_int(cloud_roll(cloud, 0.2, 0.8) * count);
    int first_side = cloud_roll(cloud, 0, 1) < 0.5;
    cloud->darkest = 2;
    for (int i = 0; i < count; i++) {
        double share = i == longest ? 0.8 : cloud_roll(cloud, 0.4, 0.58);
        double from = (1 - share) * fabs((i + first_side) % 2 - cloud_roll(cloud, 0, 0.2));
        double y = (spec->height - climb * 0.7 - thickness) * i / (count - 1) - climb * from;
        bool shaded = cloud_roll(cloud, 0, 1) < spec->style.shade * 2 - (i == longest);
        add_wisp(cloud, (Wisp){.tail = {run * from, y},
                               .head = {run * (from + share), y - climb * share},
                               .thickness = thickness * (0.2 + share),
                               .tone = CLOUD_TONES - 0.5 - shaded});
    }
}
